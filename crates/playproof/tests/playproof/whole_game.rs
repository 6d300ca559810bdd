//! The template from its title to its ending.

use playproof_player::ScreenSession;
use playproof_script::Program;
use playproof_sim::{
    Replay,
    screens::{Notice, Playthrough, Recording, ScreenInput, ScreenLog},
};

use crate::{desktop::Desktop, scratch::Scratch};

/// Chooses Play, and then follows each level's proof from the tick in which the level starts.
fn by_its_proofs(scratch: &Scratch, program: &Program) -> Recording {
    scratch.run(&["check", "game", "--budget", "120"]).exits(0);
    let mut session = ScreenSession::new(program, &ScreenSession::opening(program, None).unwrap()).unwrap();
    session.tick(&ScreenInput::default());
    session.tick(&ScreenInput { notices: vec![Notice::Choose("play".to_owned())], ..ScreenInput::default() });
    for name in &program.game.manifest.levels {
        let text = scratch.read(&format!("game/replays/{name}.replay"));
        let proof = Replay::parse(name, &text, &program.game.manifest.controls).unwrap();
        while session.shown_run().is_none_or(|run| run.rules.name != *name) {
            assert!(
                session.fault.is_none() && session.play.tick.0 < 100_000,
                "{name} is not reached: {:?}",
                session.fault
            );
            session.tick(&ScreenInput::default());
        }
        proof
            .inputs()
            .for_each(|input| session.tick(&ScreenInput { players: input.players.clone(), ..ScreenInput::default() }));
    }
    (0..200).for_each(|_| session.tick(&ScreenInput::default()));
    session.recorded()
}

/// Runs it, going over to a copy of the state in fresh scripts after each so many ticks.
pub fn restored_midway(program: &Program, recording: &Recording, period: usize) -> Playthrough {
    let (screens, mut log) = (&program.screens, ScreenLog::default());
    let (mut play, mut scripts) = (recording.start(screens).unwrap(), program.scripts_with_screens().unwrap());
    for (tick, input) in recording.inputs().enumerate() {
        if tick % period == 7 {
            play = Playthrough::from_bytes(screens, &play.to_bytes()).unwrap();
            scripts = program.scripts_with_screens().unwrap();
        }
        play.advance(screens, &mut scripts, &input, &mut log).unwrap();
    }
    play
}

#[test]
fn a_replay_finishes_it_with_no_window_also_when_restored_midway_into_fresh_scripts() {
    let scratch = Scratch::with_game();
    let program = Program::open(&scratch.path("game")).unwrap();
    let recording = by_its_proofs(&scratch, &program);
    scratch.write("game/replays/all.replay", recording.to_text(&program.game.manifest.controls));
    let answer = scratch.run(&["replay", "game", "game/replays/all.replay", "--json"]).exits(0).json();
    assert_eq!(answer["outcome"], "finished");
    assert_eq!(scratch.run(&["check", "game", "--json"]).exits(0).json()["problems"], serde_json::json!([]));

    assert_eq!(answer["hash"], format!("{:016x}", restored_midway(&program, &recording, 97).hash()));
}

#[test]
fn in_the_real_window_keys_change_a_setting_that_is_saved_and_the_visit_replays() {
    let scratch = Scratch::with_game();
    scratch.write("game/game.toml", scratch.read("game/game.toml").replace("name = \"game\"", "name = \"Playproof\""));
    let title = "return screen({ on_tick = function()
        if menu.pressed('accept') then settings.music = 0.5 screens.finish() end
        if menu.pressed('back') then screens.quit() end end })";
    scratch.write("game/screens/title.luau", title);
    let mut desktop = Desktop::open(&scratch, &["play", "game", "--save-replay", "visit.replay"]);
    let settings = "home/playproof/saves/Playproof/settings.toml";
    desktop.press_until("Return", || scratch.path(settings).exists());
    desktop.send("key Escape");
    assert_eq!(desktop.wait_for_exit(), Some(0));
    assert!(scratch.read(settings).contains("music = 0.5"));
    assert_eq!(scratch.run(&["replay", "game", "visit.replay", "--json"]).exits(0).json()["outcome"], "finished");
}
