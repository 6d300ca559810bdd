//! `print`, read back by Poppler.

use std::process::Command;

use crate::{scratch::Scratch, table_games::table_games};

/// A card that is red, and a board whose halves are green and blue.
const PIECES: &str = "return require('@kit/table/screens/print')({ topics = { { 'Aim', 'Win.' } }, pieces = {
    { name = 'Card', size = { 60, 85 }, count = 10, draw = function(w, h) draw.rect(0, 0, w, h, '#ff0000') end },
    { name = 'Board', size = { 300, 200 }, draw = function(w, h)
        draw.rect(0, 0, w / 2, h, '#00ff00') draw.rect(w / 2, 0, w / 2, h, '#0000ff') end },
} })";

/// By page: its size in millimetres, and the square centimetres that are red, green and blue.
fn measured(scratch: &Scratch, paper: &str) -> Vec<([u32; 2], [u32; 3])> {
    scratch.run(&["print", "game", "--paper", paper, "--out", "game.pdf"]).exits(0);
    // Two pixels a millimetre.
    let flags = ["-r", "50.8", "-png", "game.pdf", paper];
    let drawn = Command::new("pdftoppm").args(flags).current_dir(scratch.path("")).output().unwrap();
    assert!(drawn.status.success() && drawn.stderr.is_empty());
    let pages = (1..).map_while(|page| image::open(scratch.path(&format!("{paper}-{page}.png"))).ok());
    let measure = |page: image::RgbImage| {
        let area = |color: usize| {
            page.pixels().filter(|pixel| (0..3).all(|part| (pixel[part] > 127) == (part == color))).count()
        };
        ([page.width() / 2, page.height() / 2], [0, 1, 2].map(|color| area(color) as u32 / 400))
    };
    pages.map(|page| measure(page.into_rgb8())).collect()
}

#[test]
fn pieces_are_their_true_size_on_either_paper_and_a_board_is_split() {
    let scratch = Scratch::empty();
    scratch.write("game/game.toml", "format = 1\nname = 'Trial'");
    scratch.write("game/screens/print.luau", PIECES);
    for (paper, size) in [("a4", [210, 297]), ("Letter", [216, 279])] {
        let pages = measured(&scratch, paper);
        assert!(pages.iter().all(|(page, _)| *page == size), "{pages:?}");
        let areas: Vec<[u32; 3]> = pages.into_iter().map(|(_, areas)| areas).collect();
        // Ten cards of 51 square centimetres, and two halves of 300.
        let near = |area: u32, wanted: u32| area.abs_diff(wanted) * 40 <= wanted;
        assert!(areas[0] == [0; 3] && near(areas[1][1], 300) && near(areas[2][2], 300), "{areas:?}");
        assert!(areas.len() == 5 && near(areas[3][0] + areas[4][0], 510), "{areas:?}");
    }
}

#[test]
fn a_piece_with_no_size_and_a_game_with_no_pieces_are_refused() {
    let scratch = Scratch::with_game();
    assert!(scratch.run(&["print", "game", "--out", "a.pdf"]).exits(2).stderr.contains("nothing to print"));
    scratch.write("game/screens/print.luau", PIECES.replace("{ 60, 85 }", "{ 0, 85 }"));
    assert!(scratch.run(&["print", "game", "--out", "a.pdf"]).exits(2).stderr.contains("sides from 3 to 2000 mm"));
    assert!(!scratch.path("a.pdf").exists());
}

#[test]
fn each_table_game_prints_with_no_warning() {
    for (folder, _) in table_games() {
        assert!(!Scratch::empty().run(&["print", &folder, "--out", "a.pdf"]).exits(0).stderr.contains("warning"));
    }
}
