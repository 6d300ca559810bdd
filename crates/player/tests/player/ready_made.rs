//! The library's screens, as the platformer template uses them.

use glam::UVec2;
use playproof_level::{MemoryFiles, Value};
use playproof_player::{Happening, ScreenSession};
use playproof_render::Headless;
use playproof_script::Program;
use playproof_sim::screens::{Recording, Saved, ScreenInput};

use crate::{
    course::{key, level, program, template},
    theatre::Theatre,
};

const OWL: &str = r#"return require("@kit/screens/dialogue")({ people = { owl = { name = "Owl", portrait = "player" } }, scenes = {
    start = { { when = "met", go = "again" }, { who = "owl", say = "Lost?", set = "met", choices = {
        { say = "Yes", go = "way" }, { say = "Secret", when = "told" }, { say = "No", result = "proud" } } } },
    way = { { say = "North.", set = "told" } },
    again = { { say = "Still here?", result = "twice" } },
} })"#;

fn two_levels(files: MemoryFiles) -> Program {
    let files =
        files.with("screens/owl.luau", OWL).with("screens/slots.luau", "return require('@kit/screens/slots')()");
    program(files, &[level(&["s.o..g", "######"]), level(&["x.s.o.g", "#######"])])
}

fn started() -> Theatre {
    let mut game = Theatre::open(&two_levels(template()), Saved::default());
    assert_eq!(game.play("1 menu:accept; 80").stack(), "play");
    game
}

fn level_of(game: &Theatre) -> (String, u32, String) {
    let run = game.0.shown_run().unwrap();
    (run.rules.name.clone(), run.state.tick.0, run.state.carried[0].to_string())
}

#[test]
fn the_levels_lead_to_the_ending_and_from_there_to_another_game() {
    let mut game = started();
    game.play("50 right; 150");
    assert_eq!((game.in_slot("level"), game.0.play.finished), ("\"2\"".to_owned(), false));
    assert_eq!((game.play("50 right; 150").stack(), game.0.play.finished), ("ending".to_owned(), true));
    let (name, _, coins) = level_of(game.play("1 choose:again; 80"));
    assert_eq!((name.as_str(), coins.as_str()), ("1", "0"));
}

#[test]
fn another_start_continues_with_what_was_carried_and_a_death_gives_it_back() {
    let saved = started().play("50 right; 150").0.play.saved.clone();
    let mut game = Theatre::open(&two_levels(template()), saved);
    let (name, _, coins) = level_of(game.play("1 choose:continue; 80"));
    assert_eq!((name.as_str(), coins.as_str()), ("2", "1"));
    assert_eq!(level_of(game.play("15 right")).2, "2");
    assert_eq!(level_of(game.play("50 left; 60")).2, "1");
}

#[test]
fn pausing_stops_the_level_and_can_restart_it_and_so_does_looking_away() {
    let mut game = started();
    let paused_at = level_of(game.play("1 menu:pause menu:back")).1;
    assert_eq!((level_of(game.play("50")).1, game.stack()), (paused_at, "play pause".to_owned()));
    assert_eq!(level_of(game.play("1 menu:pause menu:back; 5")).1, paused_at + 5);
    assert_eq!(level_of(game.play("1 menu:pause; 1 choose:restart; 5")).1, 5);
    game.0.handle(Happening::LostFocus);
    let input = game.0.take_input(UVec2::new(800, 600));
    game.0.tick(&input);
    assert_eq!(game.stack(), "play pause");
}

#[test]
fn level_select_opens_a_level_once_the_one_before_is_finished() {
    let mut fresh = Theatre::open(&two_levels(template()), Saved::default());
    assert!(fresh.attempt("1 choose:levels; 30; 1 choose:2").unwrap_err().message.contains("this screen has: 1, back"));
    let mut game = Theatre::open(&two_levels(template()), started().play("50 right; 150").0.play.saved.clone());
    assert_eq!(level_of(game.play("1 choose:levels; 30; 1 choose:2; 80")).0, "2");
}

#[test]
fn each_slot_has_its_own_progress_and_is_erased_only_when_asked_twice() {
    let mut game = Theatre::open(&two_levels(template()), started().play("50 right; 150").0.play.saved.clone());
    assert_eq!(game.play("1 choose:slots; 30; 1 choose:slot%202; 30").in_slot("level"), "\"\"");
    assert!(game.play("1 choose:slots; 30; 1 choose:erase%201").0.play.saved.has_slot(1));
    assert!(!game.play("1 choose:erase%201").0.play.saved.has_slot(1));
}

#[test]
fn loading_rises_by_real_work_and_then_gives_way_to_play() {
    let (mut game, window) = (Theatre::open(&two_levels(template()), Saved::default()), UVec2::new(64, 36));
    game.play("1 choose:play");
    let tick = |game: &mut Theatre| {
        let input = game.0.take_input(window);
        game.0.tick(&input);
        input.loading
    };
    (0..200).for_each(|_| _ = tick(&mut game));
    assert_eq!((game.stack(), tick(&mut game)), ("loading".to_owned(), Some(0)));
    let (mut headless, mut seen) = (Headless::new().unwrap(), vec![0]);
    while seen.len() < 100 && seen.last() != Some(&100) {
        headless.capture(window, |renderer, target| game.0.draw(renderer, target, window)).unwrap();
        seen.push(tick(&mut game).unwrap_or(100));
    }
    assert!(seen.is_sorted() && seen.last() == Some(&100), "{seen:?}");
    assert_eq!(game.play("40").stack(), "play");
}

#[test]
fn options_change_volumes_fullscreen_and_language() {
    let mut game = Theatre::open(&two_levels(template()), Saved::default());
    game.play("1 choose:options; 30; 1 menu:down; 1 menu:left; 1; 1 menu:left; 1 choose:fullscreen; 1 choose:language");
    assert_eq!(
        ["volume", "music", "fullscreen", "language"].map(|name| game.setting(name)),
        [1.0.into(), 0.9.into(), true.into(), Value::from("de")]
    );
    assert_eq!(game.play("1 choose:Zur%C3%BCck; 30").stack(), "title");
}

fn held_by(game: &mut Theatre, name: &str) -> Vec<String> {
    game.0.take_input(UVec2::ONE);
    game.0.handle(Happening::Key { key: key(name), down: true });
    let buttons = game.0.take_input(UVec2::ONE).players[0].buttons;
    game.0.handle(Happening::Key { key: key(name), down: false });
    buttons.names(&game.0.screens.game.manifest.controls).map(str::to_owned).collect()
}

#[test]
fn a_rebound_key_replaces_those_of_its_device_and_leaves_no_control_without_one() {
    let mut game = Theatre::open(&two_levels(template()), Saved::default());
    game.play("1 choose:options; 30; 1 choose:controls; 30; 1 choose:jump; 1 down:J; 1 choose:left; 1 down:Escape menu:pause menu:back; 30");
    assert_eq!(game.stack(), "title options controls");
    assert_eq!(["J", "Space", "PadA", "A"].map(|name| held_by(&mut game, name).join("")), ["jump", "", "jump", "left"]);
    game.play("1 choose:left; 1 down:J");
    assert_eq!(["J", "Left", "A"].map(|name| held_by(&mut game, name).join("")), ["left", "jump", ""]);
    game.play("1 choose:reset");
    assert_eq!(["J", "Space"].map(|name| held_by(&mut game, name).join("")), ["", "jump"]);
}

#[test]
fn a_saved_key_that_does_not_exist_leaves_that_control_as_the_game_has_it() {
    let (program, mut saved) = (two_levels(template()), Saved::default());
    let keys = Value::map([
        ("jump", Value::list(["Hyper".into()])),
        ("left", Value::list(["Q".into()])),
        ("gone", 5.0.into()),
    ]);
    saved.set_setting(&program.screens, "keys", &keys).unwrap();
    let mut game = Theatre::open(&program, saved);
    assert_eq!(["Space", "Q"].map(|name| held_by(&mut game, name).join("")), ["jump", "left"]);
}

#[test]
fn a_dialogue_branches_on_choices_and_on_flags_that_are_saved() {
    let asker = "return screen({ on_tick = function() if menu.chosen() then screens.push('owl') end end,
        on_return = function(_, result) print(result) end })";
    let program = two_levels(template().with("screens/title.luau", asker));
    let mut game = Theatre::open(&program, Saved::default());
    assert_eq!(game.play("1 choose:owl; 30; 1 menu:down; 1 menu:accept").printed(), "proud");
    assert_eq!(game.play("1 choose:owl; 1 menu:accept; 1").stack(), "title owl");
    assert_eq!(game.play("1 menu:accept").printed(), "twice");

    let mut game = Theatre::open(&program, Saved::default());
    game.play("1 choose:owl; 30; 1 menu:accept; 30; 1 menu:accept");
    assert_eq!((game.printed(), game.in_slot("flags")), ("nil".into(), "{ met = true, told = true }".into()));

    let broken = crate::theatre::load(template().with("screens/owl.luau", OWL.replace("go = \"way\"", "go = \"wya\"")));
    assert!(broken.broken().unwrap().message.contains("goes to \"wya\""));
}

#[test]
fn every_screen_draws_in_every_language_for_every_device() {
    let (program, mut headless) = (two_levels(template()), Headless::new().unwrap());
    let looks = [
        ("en", "keyboard", UVec2::new(160, 90)),
        ("de", "pad", UVec2::new(90, 160)),
        ("de", "touch", UVec2::new(90, 90)),
    ];
    for (screen, (language, device, window)) in
        program.screens.all.iter().flat_map(|screen| looks.map(|look| (screen, look)))
    {
        let mut opening = Recording { screen: screen.name.clone(), ..Recording::default() };
        opening.saved.set_setting(&program.screens, "language", &language.into()).unwrap();
        let mut game = Theatre(ScreenSession::new(&program, &opening).unwrap());
        game.play(&format!("30 device:{device} loading:40 window:{},{}", window.x, window.y));
        game.0.tick(&ScreenInput { loading: Some(40), ..ScreenInput::default() });
        let picture = headless.capture(window, |renderer, target| game.0.draw(renderer, target, window)).unwrap();
        assert_eq!((&game.0.fault, headless.renderer.take_problems()), (&None, Vec::new()), "{}", screen.name);
        assert!(picture.pixels().any(|pixel| pixel.0[0] > 120), "{} is blank", screen.name);
    }
}

#[test]
fn a_score_is_kept_as_the_result_opens_and_is_named_as_the_name_is_typed() {
    let files = template()
        .with(
            "screens/title.luau",
            "return screen({ on_start = function() screens.push('result', { score = 70 }) end })",
        )
        .with("screens/result.luau", "return require('@kit/screens/result')()");
    let mut game = Theatre::open(&two_levels(files), Saved::default());
    let best =
        |game: &Theatre| game.0.play.saved.scores("best").into_iter().map(|it| (it.score, it.name)).collect::<Vec<_>>();
    assert_eq!(best(game.play("60")), [(70.0, String::new())]);
    assert_eq!(best(game.play("1 typed:Ab; 1")), [(70.0, "Ab".to_owned())]);
}
