//! `playproof balance`

mod facts;
mod json;
mod page;
mod prose;

use std::{
    io::{self, IsTerminal},
    num::NonZeroUsize,
    path::PathBuf,
    thread,
};

use indicatif::{ProgressBar, ProgressStyle};
use playproof_level::{Fields, Problem};
use playproof_prove::balance::{self, Bot, Plan, Tally};
use playproof_script::{Program, RULES_FILE, Terms};

use super::Answer;
use crate::{html, output};

#[derive(clap::Args)]
pub struct Args {
    /// The game's folder, or a pack
    game: PathBuf,
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = clap::value_parser!(u32).range(1..=10_000_000))]
    games: u32,
    /// How many seats [default: the most]
    #[arg(long, value_name = "N")]
    players: Option<usize>,
    /// By seat: random, greedy or search; a shorter list repeats
    #[arg(long, value_name = "BOT,…", default_value = "greedy", value_delimiter = ',', value_parser = Bot::named)]
    bots: Vec<Bot>,
    /// The moves that `search` tries for each of its own
    #[arg(long, value_name = "N", default_value_t = Bot::USUAL_EFFORT, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    effort: u32,
    /// Sets one of the game's options; may be repeated
    #[arg(long, value_name = "NAME=VALUE", value_delimiter = ',')]
    option: Vec<String>,
    /// Plays the same games again with this option changed; may be repeated
    #[arg(long, value_name = "NAME=VALUE", value_delimiter = ',')]
    compare: Vec<String>,
    /// Another number gives other games
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Plays only this part of the games, such as 2/4
    #[arg(long, value_name = "PART/PARTS", default_value = "1/1", value_parser = shard)]
    shard: [u32; 2],
    /// How many games to play at once [default: one for each core]
    #[arg(long, value_name = "N")]
    jobs: Option<NonZeroUsize>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    /// Also write a page with graphs
    #[arg(long, value_name = "FILE.html")]
    out: Option<PathBuf>,
}

/// One set of options, and how its games went.
struct Side {
    plan: Plan,
    tally: Tally,
    shard: [u32; 2],
}

fn shard(typed: &str) -> Result<[u32; 2], String> {
    let parts =
        typed.split_once('/').and_then(|(part, parts)| Some([part.trim().parse().ok()?, parts.trim().parse().ok()?]));
    parts
        .filter(|[part, parts]| (1..=*parts).contains(part))
        .ok_or_else(|| "give a part from 1, such as 2/4".to_owned())
}

pub fn run(args: &Args) -> Result<Answer, Problem> {
    args.out.as_deref().map_or(Ok(()), html::check_name)?;
    let program = super::open_game(&args.game)?;
    let plans = plans(args, &program.table()?.terms).map_err(|why| Problem::error(RULES_FILE, why))?;
    let sides = measure(&program, plans, args)?;
    if let Some(file) = &args.out {
        playproof_level::save(file, page::write(&program.game.manifest.name, &sides).as_bytes())?;
        output::note(format_args!("wrote {}", file.display()));
    }
    match args.json {
        true => output::json(&json::write(&sides)),
        false => output::say(prose::write(&sides)),
    }
    Ok(if sides.iter().all(|side| side.tally.stalled.is_empty()) { Answer::Yes } else { Answer::No })
}

fn plans(args: &Args, terms: &Terms) -> Result<Vec<Plan>, String> {
    let [fewest, most] = terms.players;
    let players = args.players.unwrap_or(most);
    if !(fewest..=most).contains(&players) || args.bots.len() > players {
        return Err(format!(
            "the game is for {fewest} to {most} players, and cannot seat {} at a table of {players}",
            output::count(args.bots.len().max(players), "bot")
        ));
    }
    let with_effort = |bot: &Bot| if let Bot::Search(_) = bot { Bot::Search(args.effort) } else { *bot };
    let changed = |mut options: Fields, typed: &[String]| {
        options.extend(typed.iter().map(|typed| terms.option(typed)).collect::<Result<Vec<_>, _>>()?);
        Ok::<_, String>(options)
    };
    let [part, parts] = args.shard;
    let first = Plan {
        bots: args.bots.iter().map(with_effort).cycle().take(players).collect(),
        options: changed(
            terms.options.iter().map(|option| (option.name.clone(), option.default.clone())).collect(),
            &args.option,
        )?,
        seed: args.seed,
        numbers: (part..=args.games).step_by(parts as usize).collect(),
    };
    let second = Plan { options: changed(first.options.clone(), &args.compare)?, ..first.clone() };
    Ok(if args.compare.is_empty() { vec![first] } else { vec![first, second] })
}

/// Shows a bar in a terminal, and a line for each tenth in a log.
fn measure(program: &Program, plans: Vec<Plan>, args: &Args) -> Result<Vec<Side>, Problem> {
    let all = plans.iter().map(|plan| plan.numbers.len() as u64).sum::<u64>();
    let style = ProgressStyle::with_template("{bar:24.cyan/238} {pos}/{len} games, {eta:.dim} left");
    let bar =
        ProgressBar::new(all).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()).progress_chars("━━"));
    let (done, is_logged) = (std::sync::atomic::AtomicU64::new(0), !io::stderr().is_terminal());
    let after_each = || {
        bar.inc(1);
        let done = done.fetch_add(1, std::sync::atomic::Ordering::Relaxed) + 1;
        if is_logged && done.is_multiple_of(all.div_ceil(10)) {
            output::note(format_args!("{done} of {all} games"));
        }
    };
    let jobs = args.jobs.or(thread::available_parallelism().ok()).unwrap_or(NonZeroUsize::MIN);
    let side =
        |plan: Plan| Ok(Side { tally: balance::measure(program, &plan, jobs, &after_each)?, plan, shard: args.shard });
    let sides = plans.into_iter().map(side).collect();
    bar.finish_and_clear();
    sides
}
