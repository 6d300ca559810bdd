//! A host and its players as processes, over UDP on this machine.

use std::{
    io::{BufRead, BufReader},
    process::{Child, Stdio},
    thread,
    time::{Duration, Instant},
};

use serde_json::{Value, json};

use crate::{bundled::names_in, scratch::Scratch};

/// Only so that a match which never ends fails the test instead of hanging it.
const PATIENCE: Duration = Duration::from_secs(300);

struct Running(Child);

impl Running {
    fn start(scratch: &Scratch, arguments: &[&str]) -> Self {
        Self(scratch.command(arguments).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap())
    }

    fn winners(mut self) -> Value {
        let began = Instant::now();
        while self.0.try_wait().unwrap().is_none() {
            assert!(began.elapsed() < PATIENCE, "the match has no end");
            thread::sleep(Duration::from_millis(50));
        }
        serde_json::from_reader::<_, Value>(self.0.stdout.take().unwrap()).unwrap()["winners"].take()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = (self.0.kill(), self.0.wait());
    }
}

#[test]
fn two_bots_go_from_the_lobby_to_one_winner_through_bad_networks() {
    let scratch = Scratch::empty();
    let games = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../../games");
    let game = names_in("games")
        .into_iter()
        .find(|name| {
            games.join(name).join("screens/match.luau").exists() && !games.join(name).join("rules.luau").exists()
        })
        .unwrap();
    scratch.run(&["new", "game", "--template", &game]).exits(0);
    scratch.write("game/game.toml", scratch.read("game/game.toml").replace("health = 30", "health = 4"));

    for [delay, loss] in [["100", "5"], ["300", "20"]] {
        let winner = winner_among_bots(&scratch, "game", &["--delay", delay, "--jitter", "20", "--loss", loss]);
        assert!(winner == json!(1) || winner == json!(2), "{winner}");
    }
}

/// Of one match between two bots that join with these flags. All three processes must agree on it.
pub fn winner_among_bots(scratch: &Scratch, game: &str, flags: &[&str]) -> Value {
    let mut host = Running::start(scratch, &["host", game, "--bind", "127.0.0.1:0", "--matches", "1", "--json"]);
    let mut notes = BufReader::new(host.0.stderr.take().unwrap()).lines().map(Result::unwrap);
    let address = notes.find_map(|note| Some(note.split_once("listening on ")?.1.to_owned())).unwrap();
    let bots =
        [(); 2].map(|()| Running::start(scratch, &[&["join", game, &address, "--bot", "--json"], flags].concat()));

    let winners = host.winners();
    assert_eq!(bots.map(Running::winners), [winners.clone(), winners.clone()]);
    assert_eq!(winners.as_array().unwrap().len(), 1);
    winners[0].clone()
}
