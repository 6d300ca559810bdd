//! The `table` template, played through its screens.

use std::time::{Duration, Instant};

use playproof_level::{Fields, Value};
use playproof_player::ScreenSession;
use playproof_script::Program;
use playproof_sim::screens::{Notice, Recording, Saved, ScreenInput};

use crate::{scratch::Scratch, whole_game::restored_midway};

struct Sitting {
    program: Program,
    session: ScreenSession,
    _scratch: Scratch,
}

impl Sitting {
    /// At the table, in calm water, where only drawing a card uses chance.
    fn new(seats: &str) -> Self {
        let scratch = Scratch::empty();
        scratch.run(&["new", "game", "--template", "table"]).exits(0);
        let program = Program::open(&scratch.path("game")).unwrap();
        let table =
            Value::parse(&format!("{{ seats = {seats}, pace = 3, options = {{ calm = true, rounds = 6 }} }}")).unwrap();
        let mut saved = Saved::default();
        saved.0.insert("slot-1".to_owned(), Fields::from([("table".to_owned(), table)]).into());
        let mut sitting = Self { session: Self::opened(&program, saved), program, _scratch: scratch };
        sitting.choose("setup").choose("start");
        sitting
    }

    fn opened(program: &Program, saved: Saved) -> ScreenSession {
        let mut session =
            ScreenSession::new(program, &Recording { screen: "title".to_owned(), saved, ..Recording::default() })
                .unwrap();
        session.tick(&ScreenInput::default());
        session
    }

    fn choose(&mut self, id: &str) -> &mut Self {
        self.session.tick(&ScreenInput { notices: vec![Notice::Choose(id.to_owned())], ..ScreenInput::default() });
        (0..70).for_each(|_| self.session.tick(&ScreenInput::default()));
        assert_eq!(self.session.fault, None);
        self
    }

    /// Of what the table shows, by keys and by positions from 1.
    fn shown(&self, path: &str) -> String {
        let top = self.session.play.stack.last().unwrap();
        let field = self.program.screens.all[top.kind].fields.iter().position(|field| field.name == "shown").unwrap();
        let inside = |value: Value, key: &str| match key.parse::<usize>() {
            Ok(position) => value.as_list().unwrap()[position - 1].clone(),
            Err(_) => value.as_map().unwrap()[key].clone(),
        };
        path.split('.').fold(top.fields[field].clone(), inside).to_string()
    }
}

#[test]
fn undo_takes_back_a_move_with_the_bots_answer_but_not_one_that_drew_a_card() {
    let mut sitting = Sitting::new("['person', 'greedy']");
    let before = sitting.shown("view");
    assert_eq!((sitting.shown("may_undo"), sitting.choose("sail 2").shown("scores.1")), ("false".into(), "2".into()));
    assert_eq!((sitting.shown("turn"), sitting.shown("view.round")), ("1".into(), "2".into()));
    assert_eq!((sitting.choose("undo").shown("view"), sitting.shown("log")), (before, "[]".into()));

    sitting.choose("sail 2").choose("sail 1");
    assert_eq!(sitting.shown("may_undo"), "false");
}

#[test]
fn people_who_share_a_screen_see_no_hand_until_it_is_passed() {
    let mut sitting = Sitting::new("['person', 'person']");
    let hidden = |sitting: &Sitting| [1, 2].map(|seat| sitting.shown(&format!("view.hands.{seat}")).contains('?'));
    assert_eq!(hidden(&sitting), [true, true]);
    assert_eq!(hidden(sitting.choose("ready")), [false, true]);
    assert_eq!(hidden(sitting.choose("sail 2")), [true, true]);
    assert_eq!(hidden(sitting.choose("ready")), [true, false]);
}

#[test]
fn a_game_goes_on_from_its_save_file() {
    let mut sitting = Sitting::new("['person', 'random']");
    let before = sitting.choose("sail 2").choose("sail 6").shown("view");
    let mut saved = sitting.session.play.saved.clone();
    for (name, part) in &mut saved.0 {
        *part = Saved::parse_part(name, &Saved::part_to_text(part)).unwrap().into();
    }
    sitting.session = Sitting::opened(&sitting.program, saved);
    assert_eq!(sitting.choose("continue").shown("view"), before);
}

#[test]
fn the_strong_bot_answers_between_ticks_and_its_game_replays_without_it() {
    let mut sitting = Sitting::new("['search', 'random']");
    assert_eq!(sitting.shown("made"), "0");
    let began = Instant::now();
    while !sitting.session.play.finished {
        assert!(began.elapsed() < Duration::from_secs(300) && sitting.session.fault.is_none(), "it never ends");
        sitting.session.advance(Duration::from_millis(17), [1280, 720].into(), &mut |_, _| {});
        std::thread::sleep(Duration::from_millis(10));
    }
    let controls = &sitting.program.game.manifest.controls;
    let text = sitting.session.recorded().to_text(controls);
    let recording = Recording::parse("replay", &text, controls).unwrap().unwrap();
    assert!(text.contains("thought:"));
    assert_eq!(restored_midway(&sitting.program, &recording, 31).hash(), sitting.session.play.hash());
}

#[test]
fn check_finds_a_fault_in_drawing_the_table_or_in_describing_a_move() {
    for (file, right, wrong, told) in [
        ("lib/painting.luau", "64, line.roll)", "64, line.roll.pips)", "lib/painting.luau:"),
        ("screens/match.luau", "{ label = `Sail", "{ lable = `Sail", "gives no label for the move"),
    ] {
        let (scratch, file) = (Scratch::empty(), format!("game/{file}"));
        scratch.run(&["new", "game", "--template", "table"]).exits(0);
        scratch.write(&file, scratch.read(&file).replace(right, wrong));
        assert!(scratch.run(&["check", "game"]).exits(1).stderr.contains(told), "{wrong}");
    }
}
