//! `playproof check`

mod findings;
mod jobs;
mod json;
mod junit;
mod line;
mod prose;
mod rehearsal;
mod sketch;
mod store;

use std::{
    num::NonZeroUsize,
    path::{Path, PathBuf},
    time::Duration,
};

use playproof_level::Problem;
use playproof_prove::{Budget, Campaign, Verdict, lint, prove_campaign};
use playproof_script::Program;

use super::Answer;
use crate::output;
use findings::{Checked, Checker};
use store::Store;

#[derive(clap::Parser)]
pub struct Args {
    /// The game's folder, or a pack
    game: PathBuf,
    /// Check only this level; may be given more than once
    #[arg(long, value_name = "NAME")]
    level: Vec<String>,
    /// The most time to spend on each level's proof, and again on its traps and on its margin
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    budget: Duration,
    /// How many levels to check at once [default: one for each core]
    #[arg(long, value_name = "N")]
    jobs: Option<NonZeroUsize>,
    /// Also look for places where the player can get stuck
    #[arg(long)]
    traps: bool,
    /// Also measure how exact each input has to be
    #[arg(long)]
    margin: bool,
    /// Search again, even where a stored replay still finishes
    #[arg(long)]
    fresh: bool,
    /// Where to write replays [default: proofs to the game's replays/, the rest to its out/]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
    /// The most memory for all searches together
    #[arg(long, value_name = "MIB", default_value = "1024")]
    memory: NonZeroUsize,
    /// Check only the Ith of N shares of the levels, counting from 1
    #[arg(long, value_name = "I/N", value_parser = shard)]
    shard: Option<(usize, usize)>,
    /// Prove only the campaign, which --level and --shard leave out, and write its replays
    #[arg(long, conflicts_with_all = ["level", "shard", "traps", "margin"])]
    campaign: bool,
    /// Also write the result as JUnit XML
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
}

impl Args {
    /// As for `playproof check GAME`.
    pub fn usual(game: &Path, traps: bool) -> Self {
        Self { traps, ..clap::Parser::parse_from([Path::new("check"), Path::new("--"), game]) }
    }
}

fn seconds(typed: &str) -> Result<Duration, String> {
    let number = typed.trim().trim_end_matches('s').trim().parse().ok();
    number.and_then(|number| Duration::try_from_secs_f64(number).ok()).ok_or("expected seconds, such as 2.5".to_owned())
}

fn shard(typed: &str) -> Result<(usize, usize), String> {
    let numbers = typed.split_once('/').and_then(|(one, of)| one.trim().parse().ok().zip(of.trim().parse().ok()));
    numbers
        .filter(|(one, of)| (1..=*of).contains(one))
        .ok_or("expected a share from 1/N to N/N, such as 2/4".to_owned())
}

/// All that one run found.
struct Outcome {
    levels: Vec<Checked>,
    campaign: Option<Campaign>,
    campaign_files: Vec<PathBuf>,
    is_table_game: bool,
    /// Those of no level's search.
    problems: Vec<Problem>,
}

impl Outcome {
    fn all_problems(&self) -> impl Iterator<Item = &Problem> {
        self.problems.iter().chain(self.levels.iter().flat_map(|level| &level.problems))
    }
}

pub fn run(args: &Args) -> Result<Answer, Problem> {
    let program = super::open_game(&args.game)?;
    let names = chosen_levels(args, &program)?;
    let findings = lint::game_with_levels(&program, &names);
    let mut is_usable = !findings.iter().any(|finding| finding.rule == "unreadable" && finding.problem.is_error());
    let mut problems: Vec<Problem> = findings.into_iter().map(|finding| finding.problem).collect();
    problems.extend(playproof_render::effect_problems(&program.game));
    if !problems.iter().any(Problem::is_error) {
        problems.extend(rehearsal::rehearse(&program).err());
    }
    problems.sort_by_key(|problem| !problem.is_error());
    let store = Store::open(args, &program, &mut problems)?;
    problems.iter().for_each(output::tell);
    let told = problems.len();

    let budget = Budget { time: args.budget, memory: args.memory.get().saturating_mul(1 << 20), ..Budget::default() };
    let checker = Checker { args, program: &program, store: &store, budget: budget.clone() };
    let levels = jobs::check_all(&checker, if args.campaign { &[] } else { &names });
    is_usable &= levels.iter().all(|level| level.is_saved);
    let mut outcome = Outcome {
        levels,
        campaign: None,
        campaign_files: Vec::new(),
        is_table_game: program.is_table_game(),
        problems,
    };
    let is_whole = args.level.is_empty() && args.shard.is_none();
    if is_whole && is_usable && outcome.levels.iter().all(|level| level.verdict() == Verdict::Proven) {
        let proofs = outcome.levels.iter().filter_map(|level| Some(level.proof()?.replay.clone()));
        let known: Vec<_> = proofs.chain(store.all().cloned()).collect();
        match prove_campaign(&program, &budget, &known) {
            Ok(campaign) => outcome.campaign = campaign,
            Err(fault) => outcome.problems.push(fault),
        }
        outcome.problems.extend(outcome.campaign.iter().flat_map(|campaign| campaign.problems.clone()));
        if let Some(campaign) = outcome.campaign.as_ref().filter(|_| args.campaign) {
            outcome.campaign_files = store.save_series("campaign", "leg", campaign.route.iter())?;
        }
    }

    outcome.all_problems().skip(told).for_each(output::tell);
    if let Some(file) = &args.junit {
        playproof_level::save(file, junit::write(&program.game.manifest.name, &outcome).as_bytes())?;
    }
    if args.json {
        output::json(&json::write(&outcome));
    } else {
        prose::write(&outcome).iter().for_each(line::Line::print);
    }
    let is_well = outcome.levels.iter().all(Checked::passes) && !outcome.all_problems().any(Problem::is_error);
    Ok(match (is_usable, is_well) {
        (false, _) => Answer::Unusable,
        (true, false) => Answer::No,
        (true, true) => Answer::Yes,
    })
}

fn chosen_levels(args: &Args, program: &Program) -> Result<Vec<String>, Problem> {
    let asked: Vec<String> = args.level.iter().map(|typed| program.game.find_level(typed)).collect::<Result<_, _>>()?;
    let (one, of) = args.shard.unwrap_or((1, 1));
    let names = program.game.level_names().into_iter().filter(|name| asked.is_empty() || asked.contains(name));
    Ok(names.skip(one - 1).step_by(of).collect())
}
