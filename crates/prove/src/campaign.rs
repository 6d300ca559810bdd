//! Proves that the levels, played in order with what is carried between them, lead to the ending.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use playproof_level::{FieldType, Fields, Level, Manifest, Problem, Value};
use playproof_script::Program;
use playproof_sim::{Outcome, Replay, Rules, State};

use crate::{
    Budget, Verdict,
    proof::{Rerun, rerun},
    prover::search_and_confirm,
    search::{Deadline, Ending, Quest, Searcher, Stop, Visit, within_budget},
};

#[derive(Clone, Debug)]
pub struct Campaign {
    pub verdict: Verdict,
    /// From the first level to the ending. Each replay starts with what the one before ended with.
    pub route: Vec<Replay>,
    /// Why it is not proven; or, as warnings, the levels of the order of play that nothing leads to.
    pub problems: Vec<Problem>,
}

/// Enough for a hub that is left and come back to for each of its levels.
const MOST_EARLY_RETURNS: usize = 12;

/// A way of coming into a level.
struct Arrival {
    level: String,
    carry: Fields,
    /// The arrival before, and the run that led from it.
    from: Option<(usize, Option<Replay>)>,
    /// The ways out that are known, and whether those are all.
    exits: Vec<Exit>,
    is_dry: bool,
    /// How many arrivals at its level came before it.
    rank: usize,
}

/// Where an exit leads, or `None` for the ending; and what is carried there.
type Exit = (Option<String>, Fields);

struct Tour<'a> {
    program: &'a Program,
    known: &'a [Replay],
    deadline: Deadline,
    /// The positions in the manifest's `carry` of what a level declares or a script mentions.
    slots: Vec<usize>,
    arrivals: Vec<Arrival>,
    /// What each level declares, until some arrival has it.
    demands: BTreeMap<String, Fields>,
    /// The levels that each one's objects name.
    links: BTreeMap<String, Vec<String>>,
    route: Option<Vec<Replay>>,
}

/// Tries the `known` replays before it searches, for as long as `budget` allows for each level.
/// `None` for a game with no order of play, or no level with a goal. An error is a script's fault, or a level that cannot be read.
pub fn prove_campaign(program: &Program, budget: &Budget, known: &[Replay]) -> Result<Option<Campaign>, Problem> {
    let (game, names) = (&program.game, program.game.level_names());
    let Some(first) = game.manifest.levels.first().filter(|first| names.contains(first)) else { return Ok(None) };
    let (mut demands, mut linked) = (BTreeMap::new(), BTreeSet::from_iter(game.manifest.levels.iter().cloned()));
    let (mut has_goal, mut links, mut never_go_on) = (false, BTreeMap::new(), BTreeSet::new());
    for name in &names {
        let level = game.level(name)?;
        has_goal |= level.goal;
        let named: Vec<String> = levels_named_in(program, &level).filter(|other| names.contains(other)).collect();
        if !named.is_empty() && levels_named_in(program, &level).all(|other| !other.is_empty()) {
            never_go_on.insert(name.as_str());
        }
        linked.extend(named.clone());
        links.insert(name.clone(), named);
        demands.extend((!level.carry.is_empty()).then(|| (name.clone(), level.carry)));
    }
    if !has_goal {
        return Ok(None);
    }
    // A level that nothing leads to is no part of the campaign.
    demands.retain(|name, _| linked.contains(name));
    let matters = |slot: &usize| {
        let name = &game.manifest.carry[*slot].field.name;
        let uses = [format!("carry.{name}"), "carry[".to_owned()];
        let mut rules = game.scripts.iter().filter(|(path, _)| !path.starts_with("screens/"));
        demands.values().any(|declared| declared.contains_key(name))
            || rules.any(|(_, source)| uses.iter().any(|text| source.contains(text)))
    };
    let time = budget.time.saturating_mul(names.len() as u32);
    let mut tour = Tour {
        program,
        known,
        deadline: Deadline::new(&Budget { time, ..budget.clone() }),
        slots: (0..game.manifest.carry.len()).filter(matters).collect(),
        arrivals: Vec::new(),
        demands,
        links,
        route: None,
    };
    let rules = program.rules(first, &game.level(first)?)?;
    tour.arrive((Some(first.clone()), State::start(&rules, 0, &Fields::new()).carry(&rules)), None);
    let ended = within_budget(tour.explore())?.is_some();
    let mut problems = tour.problems(ended);
    let verdict = match (problems.is_empty(), ended) {
        (true, _) => Verdict::Proven,
        (false, true) => Verdict::Blocked,
        (false, false) => Verdict::Unknown,
    };
    if verdict == Verdict::Proven {
        let passed_over = game.manifest.levels.windows(2).filter(|pair| never_go_on.contains(pair[0].as_str()));
        problems.extend(passed_over.filter_map(|pair| tour.left_out(&pair[0], &pair[1])));
    }
    Ok(Some(Campaign { verdict, route: tour.route.unwrap_or_default(), problems }))
}

fn levels_named_in<'a>(program: &'a Program, level: &'a Level) -> impl Iterator<Item = String> + 'a {
    level.objects().flat_map(|object| {
        let fields = program.kinds.named(&object.kind).into_iter().flat_map(|kind| &kind.schema.fields);
        let links = fields.filter(|field| field.ty == FieldType::Level);
        links.filter_map(|field| Some(field.usable(object.fields.get(&field.name)).as_text()?.to_owned()))
    })
}

/// More of a number is as good, and so is a flag that is set.
fn covers(own: Option<&Value>, wanted: &Value) -> bool {
    match (own, wanted) {
        (Some(Value::Number(own)), Value::Number(wanted)) => own >= wanted,
        (Some(Value::Flag(own)), Value::Flag(wanted)) => own >= wanted,
        _ => own == Some(wanted),
    }
}

impl Tour<'_> {
    /// Each exit of `before` names a level, so only a name can lead to the one that follows it.
    fn left_out(&self, before: &str, name: &str) -> Option<Problem> {
        let is_reached = self.arrivals.iter().any(|arrival| arrival.level == name)
            || self.links.values().flatten().any(|linked| linked == name)
            || self.program.game.scripts.values().any(|source| source.contains(&format!("\"{name}\"")));
        let problem = Problem::warning(Manifest::FILE, format!("`levels` has `{name}`, and no exit leads there"));
        (!is_reached).then(|| {
            problem.with_help(format!("name it in an exit, or clear the level that an exit of `{before}` names"))
        })
    }

    fn is_as_good(&self, own: &Fields, other: &Fields) -> bool {
        let mut names = self.slots.iter().map(|slot| &self.program.game.manifest.carry[*slot].field.name);
        names.all(|name| other.get(name).is_none_or(|wanted| covers(own.get(name), wanted)))
    }

    /// To find that a level has no further way out is slow, so what is likely to lead on goes first. Going round and
    /// round for more must not keep the other ways from their turn.
    fn turn_of(&self, arrival: &Arrival) -> usize {
        let is_unvisited = |level: &String| self.arrivals.iter().all(|other| other.level != *level);
        match arrival.exits.len() {
            _ if arrival.rank > MOST_EARLY_RETURNS => 2 + arrival.exits.len() + arrival.rank,
            0 => 0,
            ..=MOST_EARLY_RETURNS if self.links.get(&arrival.level).into_iter().flatten().any(is_unvisited) => 1,
            exits => 2 + exits + arrival.rank,
        }
    }

    fn explore(&mut self) -> Result<(), Stop> {
        while self.route.is_none() || !self.demands.is_empty() {
            let open = self.arrivals.iter().enumerate().rev().filter(|(_, arrival)| !arrival.is_dry);
            let Some((index, _)) = open.min_by_key(|(_, arrival)| self.turn_of(arrival)) else { break };
            match self.new_exit(index)? {
                Some((exit, replay)) => {
                    self.arrivals[index].exits.push(exit.clone());
                    self.arrive(exit, Some((index, replay)));
                }
                None => self.arrivals[index].is_dry = true,
            }
        }
        Ok(())
    }

    fn arrive(&mut self, (to, carry): Exit, from: Option<(usize, Option<Replay>)>) {
        let Some(level) = to else {
            let legs = std::iter::successors(from.as_ref(), |(before, _)| self.arrivals[*before].from.as_ref());
            let route: Vec<Replay> = legs.filter_map(|(_, replay)| replay.clone()).collect();
            self.route.get_or_insert(route.into_iter().rev().collect());
            return;
        };
        // Lint tells of an exit that leads nowhere.
        if !self.program.game.files.exists(&Level::file(&level)) {
            return;
        }
        if self.demands.get(&level).is_some_and(|declared| self.is_as_good(&carry, declared)) {
            self.demands.remove(&level);
        }
        let earlier: Vec<&Arrival> = self.arrivals.iter().filter(|arrival| arrival.level == level).collect();
        if !earlier.iter().any(|arrival| self.is_as_good(&arrival.carry, &carry)) {
            let rank = earlier.len();
            self.arrivals.push(Arrival { level, carry, from, exits: Vec::new(), is_dry: false, rank });
        }
    }

    fn exit_of(&self, rules: &Rules, end: &State) -> Option<Exit> {
        let Outcome::Finished { to } = &end.outcome else { return None };
        Some((to.as_deref().or(self.program.game.level_after(&rules.name)).map(str::to_owned), end.carry(rules)))
    }

    /// A way out that leads somewhere else than those known, or with more.
    fn new_exit(&self, index: usize) -> Result<Option<(Exit, Option<Replay>)>, Stop> {
        self.deadline.check()?;
        let (program, Arrival { level: name, carry, exits, .. }) = (self.program, &self.arrivals[index]);
        let level = program.game.level(name)?;
        if !level.goal {
            let onward = (program.game.level_after(name).map(str::to_owned), carry.clone());
            return Ok(exits.is_empty().then_some((onward, None)));
        }
        let rules: Arc<Rules> = program.rules(name, &level)?;
        let is_new = |(to, carry): &Exit| {
            !exits.iter().any(|(known, had)| known == to && (to.is_none() || self.is_as_good(had, carry)))
        };
        let taken = |run: Rerun| {
            let exit = self.exit_of(&rules, &run.end).filter(is_new)?;
            Some((exit, Some(run.sealed(&rules).replay)))
        };
        for replay in self.known.iter().filter(|replay| replay.level == *name) {
            let replay = Replay { carry: carry.clone(), ..replay.clone() };
            if let Some(found) = taken(rerun(program, &rules, replay, &self.deadline)?) {
                return Ok(Some(found));
            }
        }

        let Some(mut searcher) = Searcher::new(program, &rules, self.deadline.clone())? else { return Ok(None) };
        searcher.relevance.insist_on(&rules, self.slots.clone());
        let start = State::start(&rules, 0, carry);
        let wanted = |visit: &Visit<'_>| self.exit_of(&rules, visit.state).as_ref().is_some_and(is_new);
        let (report, run) =
            search_and_confirm(program, &mut searcher, &Quest { wanted: &wanted, ..Quest::to_finish(&start) }, carry)?;
        match report.ending {
            Ending::Dry => Ok(None),
            _ => run.and_then(taken).map(Some).ok_or(Stop::Spent),
        }
    }

    fn problems(&self, ended: bool) -> Vec<Problem> {
        let (no_way, help) = match ended {
            true => ("there is no way", "place what is missing in an earlier level, or change the level's `carry`"),
            false => ("the budget ran out before a way was found", "raise --budget, or record a run that does so"),
        };
        let lacking = |(level, declared): (&String, &Fields)| {
            let wanted: Vec<String> =
                declared.iter().map(|(name, value)| format!("{name} = {}", value.quoted())).collect();
            let message = format!("it starts with {}, but {no_way} to bring that here", wanted.join(", "));
            Problem::error(Level::file(level), message).with_help(help)
        };
        let mut problems: Vec<Problem> = self.demands.iter().map(lacking).collect();
        if self.route.is_none() {
            let firsts = self.arrivals.iter().filter(|arrival| arrival.rank == 0);
            let reached: Vec<&str> = firsts.map(|arrival| arrival.level.as_str()).collect();
            let message =
                format!("{no_way} from the first level to the ending: play gets only to {}", reached.join(", "));
            problems.push(Problem::error(Manifest::FILE, message));
        }
        problems
    }
}
