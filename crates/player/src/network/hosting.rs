//! Runs a host, or a bot, against the clock and with no window.

use std::{
    net::SocketAddr,
    sync::atomic::{AtomicBool, Ordering},
    time::{Duration, Instant},
};

use playproof_level::{Manifest, Problem};
use playproof_net::{Host, Referee, Standing, Terms};
use playproof_script::Program;
use playproof_sim::screens::{Recording, ScreenInput};

use super::{Link, Reach};
use crate::{ScreenSession, fresh_seed, session::TICK};

const NAP: Duration = Duration::from_millis(2);
/// How long a host that closes goes on trying to say so.
const FAREWELL: Duration = Duration::from_secs(3);

/// Where a player who hosts or joins from outside the game begins.
pub fn opening(program: &Program) -> Result<Recording, Problem> {
    program.broken().cloned().map_or(Ok(()), Err)?;
    let settings = &program.game.manifest.net;
    if settings.arenas.is_empty() {
        return Err(
            Problem::error(Manifest::FILE, "the game has no network play").with_help("list its `arenas` under [net]")
        );
    }
    settings.arenas.iter().try_for_each(|arena| program.screens.rules(arena).map(drop))?;
    Ok(Recording { screen: settings.screen.clone(), seed: fresh_seed(), ..Recording::default() })
}

pub fn terms(program: &Program, name: &str, password: &str, owner: Option<u64>) -> Terms {
    let (manifest, own) = (&program.game.manifest, program.clone());
    Terms {
        game: manifest.name.clone(),
        name: name.to_owned(),
        content: content(program),
        password: password.to_owned(),
        owner,
        settings: manifest.net.clone(),
        open_arena: Box::new(move |arena| {
            Ok(Referee::new(own.screens.rules(arena)?, Box::new(own.scripts()?), fresh_seed()))
        }),
    }
}

pub(super) fn content(program: &Program) -> u64 {
    let settings = format!("{:?}", program.game.manifest.net);
    settings
        .bytes()
        .fold(program.screens.content_hash(), |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}

/// Until `goes_on` says no, and the players have then been told.
pub fn serve(host: &mut Host, mut goes_on: impl FnMut(&mut Host) -> bool) {
    let mut last = Instant::now();
    let mut update = |host: &mut Host| {
        std::thread::sleep(NAP);
        host.update(std::mem::replace(&mut last, Instant::now()).elapsed());
    };
    while goes_on(host) {
        update(host);
    }
    host.close();
    let closed = Instant::now();
    while !host.is_heard() && closed.elapsed() < FAREWELL {
        update(host);
    }
}

/// Plays so many matches, or until it is told to stop. Gives the winner of each, and why it was cut short if it was.
pub fn play_as_bot(
    program: &Program,
    host: SocketAddr,
    reach: Reach,
    password: &str,
    (matches, stop): (usize, &AtomicBool),
) -> Result<(Vec<Option<u8>>, Option<String>), Problem> {
    let (mut session, mut link) = (ScreenSession::new(program, &opening(program)?)?, Link::new(program, reach));
    link.is_bot = true;
    link.join(host, "Bot", password);
    let (mut winners, mut playing, mut due) = (Vec::new(), None, Instant::now());
    while winners.len() < matches && !stop.load(Ordering::Relaxed) {
        due = (due + TICK).max(Instant::now() - crate::session::LONGEST_FRAME);
        std::thread::sleep(due.saturating_duration_since(Instant::now()));
        let notices = link.exchange(&session.play, TICK);
        session.tick(&ScreenInput { notices, ..ScreenInput::default() });
        session.forget_output();
        session.fault.take().map_or(Ok(()), Err)?;
        let Some(client) = &link.client else { return Ok((winners, Some(link.why.clone()))) };
        if client.room.in_match {
            playing = Some(client.room.round);
        } else if playing.take().is_some() {
            winners.push(client.room.winner);
        } else if let Standing::Out(why) = &client.standing {
            return Ok((winners, Some(why.clone())));
        }
    }
    Ok((winners, None))
}
