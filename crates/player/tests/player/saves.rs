//! What is saved, and the files that keep it.

use std::{fs, path::Path};

use playproof_player::Store;
use playproof_script::Program;

use crate::theatre::{MANIFEST, Theatre, files, load};

/// `choose:NAME` adds one to that field of the slot.
fn declaring(fields: &str) -> Program {
    let adder = "return screen({ on_tick = function() if menu.chosen() then save[menu.chosen()] += 1 end end })";
    load(files(&[("title", adder)]).with("game.toml", format!("{MANIFEST}[save]\n{fields}")))
}

/// One start of the game.
fn visit(folder: &Path, program: &Program, lines: &str) -> (Theatre, Vec<String>) {
    let mut store = Store::open(folder);
    let mut game = Theatre::open(program, store.saved().clone());
    store.keep(&game.play(lines).0.play.saved);
    (game, store.take_troubles().into_iter().map(|trouble| trouble.problem.to_string()).collect())
}

#[test]
fn a_save_opens_after_the_game_gains_loses_or_retypes_a_field() {
    let folder = tempfile::tempdir().unwrap();
    visit(folder.path(), &declaring("gems = 0\nlives = 3\nrank = 0"), "1 choose:gems; 1 choose:lives; 1 choose:rank");
    let (game, troubles) =
        visit(folder.path(), &declaring("arrows = 7\nlives = 0\nrank = { type = \"list\" }"), "1 choose:lives");
    assert_eq!(
        (["arrows", "lives", "rank"].map(|name| game.in_slot(name)), troubles),
        (["7", "5", "[]"].map(String::from), vec![])
    );
    assert_eq!(visit(folder.path(), &declaring("gems = 0"), "1").0.in_slot("gems"), "1");
}

#[test]
fn a_save_cut_short_anywhere_gives_way_to_the_one_before_and_says_so_once() {
    let (folder, program) = (tempfile::tempdir().unwrap(), declaring("gems = 10"));
    let file = folder.path().join("slot-1.toml");
    (0..2).for_each(|_| drop(visit(folder.path(), &program, "1 choose:gems")));
    let whole = fs::read(&file).unwrap();
    let cuts = (0..whole.len() - 1).map(|length| whole[..length].to_vec());
    for damaged in cuts.chain([vec![0; 64], vec![0xc3, 0x28]]) {
        fs::write(&file, &damaged).unwrap();
        let (game, troubles) = visit(folder.path(), &program, "1");
        assert_eq!(game.in_slot("gems"), "11");
        assert!(
            troubles.len() == 1 && troubles[0].contains("slot-1.toml") && troubles[0].contains("before it is used"),
            "{troubles:?}"
        );
        assert_eq!(fs::read(folder.path().join("slot-1.damaged")).unwrap(), damaged);
    }
    let (game, troubles) = visit(folder.path(), &program, "1");
    assert_eq!((game.in_slot("gems"), troubles), ("11".to_owned(), vec![]));
}

#[test]
fn a_folder_that_cannot_be_written_is_told_of_once_and_written_when_it_can_be() {
    let folder = tempfile::tempdir().unwrap();
    let blocked = folder.path().join("saves");
    fs::write(&blocked, "").unwrap();
    let (mut store, program) = (Store::open(&blocked), declaring("gems = 0"));
    let saved = Theatre::open(&program, store.saved().clone()).play("1 choose:gems").0.play.saved.clone();
    (0..3).for_each(|_| store.keep(&saved));
    assert_eq!(store.take_troubles().len(), 1);
    fs::remove_file(&blocked).unwrap();
    store.keep(&saved);
    assert_eq!(Store::open(&blocked).saved(), &saved);
}

#[test]
fn no_name_of_a_game_leads_out_of_the_folder_of_saves() {
    let saves = Store::folder_of("Plain").unwrap().parent().unwrap().to_owned();
    for name in ["..", "../../x", "/etc", "", " ", "C:\\x", &"long".repeat(200)] {
        let folder = Store::folder_of(name).unwrap();
        assert!(
            folder.parent() == Some(&saves) && folder.file_name().is_some_and(|name| name.len() < 255),
            "{folder:?}"
        );
    }
}

#[test]
fn a_board_keeps_its_ten_best_in_order_across_starts() {
    let source = "return screen({ on_tick = function()
        if menu.chosen() then print(scores.add('high', tonumber(menu.chosen()), 'Zoë \"Z\"'), scores.add('fast', tonumber(menu.chosen()), nil, true)) end
        if menu.pressed('back') then print(#scores.list('high'), scores.best('high'), scores.best('fast'), scores.list('high')[1].name) end end })";
    let (folder, program) = (tempfile::tempdir().unwrap(), load(files(&[("title", source)])));
    visit(folder.path(), &program, &(1..=10).map(|score| format!("1 choose:{};", score * 10)).collect::<String>());
    let (mut game, _) = visit(folder.path(), &program, "1 choose:5; 1 choose:90; 1 menu:back");
    assert_eq!(game.printed(), "nil\t1; 3\tnil; 10\t100\t5\tZoë \"Z\"");
}
