//! `playproof host` and `playproof join`, and the flags that `play` shares with them

use std::{net::SocketAddr, path::PathBuf, sync::atomic::AtomicBool, time::Duration};

use playproof_level::Problem;
use playproof_player::network::{self, Conditions, Host, Reach};
use serde_json::json;

use super::Answer;
use crate::output;

#[derive(clap::Args)]
pub struct HostArgs {
    /// The game's folder, or a pack
    game: PathBuf,
    /// Where to listen, such as 0.0.0.0:47810 for anyone, or 127.0.0.1:47810 for this machine
    #[arg(long, value_name = "ADDRESS:PORT")]
    bind: SocketAddr,
    /// End after this many matches
    #[arg(long, value_name = "N")]
    matches: Option<usize>,
    /// What those who look for a game see
    #[arg(long, default_value = "Open game")]
    name: String,
    #[arg(long, default_value = "")]
    password: String,
    /// Print the winners as JSON
    #[arg(long)]
    json: bool,
}

#[derive(clap::Args)]
pub struct JoinArgs {
    /// The game's folder, or a pack
    game: PathBuf,
    #[arg(value_name = "ADDRESS:PORT")]
    address: String,
    /// Let the game play one match by itself, with no window
    #[arg(long)]
    bot: bool,
    /// Print the winner as JSON
    #[arg(long, requires = "bot")]
    json: bool,
    #[command(flatten)]
    line: Line,
}

#[derive(clap::Args, Clone, Default)]
pub struct Line {
    /// The player's name in a network game
    #[arg(long, default_value = "", hide_default_value = true)]
    pub name: String,
    /// The password of a network game
    #[arg(long, default_value = "", hide_default_value = true)]
    pub password: String,
    /// Host, find and join games on this machine alone
    #[arg(long)]
    local: bool,
    /// Join through a bad network: this many more milliseconds for a round trip
    #[arg(long, value_name = "MS", default_value_t = 0, hide_default_value = true)]
    delay: u16,
    /// Each packet takes up to this many milliseconds more or less
    #[arg(long, value_name = "MS", default_value_t = 0, hide_default_value = true)]
    jitter: u16,
    /// So many packets in a hundred are lost, each way
    #[arg(long, value_name = "PERCENT", default_value_t = 0, hide_default_value = true, value_parser = clap::value_parser!(u8).range(..=100))]
    loss: u8,
}

impl Line {
    pub fn reach(&self, is_trusted: bool) -> Reach {
        let [round_trip, jitter] = [self.delay, self.jitter].map(|time| Duration::from_millis(time.into()));
        Reach {
            is_local: self.local,
            is_trusted,
            conditions: Conditions { round_trip, jitter, loss: f32::from(self.loss) / 100.0 },
        }
    }
}

fn in_words(winner: Option<u8>) -> String {
    winner.map_or("a draw".to_owned(), |number| format!("player {number} won"))
}

pub fn host(args: &HostArgs) -> Result<Answer, Problem> {
    let program = super::open_game(&args.game)?;
    network::opening(&program)?;
    let terms = network::terms(&program, &args.name, &args.password, None);
    let mut host = Host::open(args.bind, terms, true)
        .map_err(|error| Problem::error(args.bind, format!("cannot listen here: {error}")))?;
    output::note(format_args!("listening on {}", host.address()));
    let (mut told, mut names) = (0, Vec::new());
    network::serve(&mut host, |host| {
        host.problems.drain(..).for_each(|problem| output::tell(&problem));
        if !host.room().players.iter().map(|player| &player.name).eq(&names) {
            names = host.room().players.iter().map(|player| player.name.clone()).collect();
            output::note(format_args!(
                "players: {}",
                if names.is_empty() { "none".to_owned() } else { names.join(", ") }
            ));
        }
        for winner in &host.winners[told..] {
            told += 1;
            let line = format!("match {told}: {}", in_words(*winner));
            if args.json { output::note(line) } else { output::say(line) }
        }
        args.matches.is_none_or(|matches| told < matches)
    });
    if args.json {
        output::json(&json!({ "winners": host.winners }));
    }
    Ok(Answer::Yes)
}

pub fn join(args: &JoinArgs) -> Result<Answer, Problem> {
    let address = network::resolve(&args.address).map_err(|why| Problem::error(&args.address, why))?;
    if !args.bot {
        return super::play::joined(&args.game, address, &args.line);
    }
    let (program, never) = (super::open_game(&args.game)?, AtomicBool::new(false));
    let (winners, why) =
        network::play_as_bot(&program, address, args.line.reach(false), &args.line.password, (1, &never))?;
    why.iter().for_each(|why| output::tell(&Problem::error(address, why)));
    match args.json {
        true => output::json(&json!({ "winners": winners, "reason": why })),
        false => winners.iter().for_each(|winner| output::say(in_words(*winner))),
    }
    Ok(if why.is_some() { Answer::No } else { Answer::Yes })
}
