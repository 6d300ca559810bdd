//! Proves one level.

use std::sync::Arc;

use playproof_level::{Fields, Problem};
use playproof_script::Program;
use playproof_sim::{Entity, Handler, Placed, Replay, Rules, Solidity, State, units};

use crate::{
    Answer, Approach, Budget, Reach, Source, Unreached, Verdict,
    proof::{Rerun, rerun},
    search::{Deadline, Ending, Quest, Report, Searcher, Stop, within_budget},
};

/// Tries each of the `earlier` replays, then searches. An error is a script's fault.
pub fn prove(program: &Program, rules: &Arc<Rules>, budget: &Budget, earlier: &[Replay]) -> Result<Answer, Problem> {
    let deadline = Deadline::new(budget);
    let mut answer = Answer {
        verdict: Verdict::Unknown,
        proof: None,
        reach: Reach::new(rules.level.bounds),
        nearest: None,
        unreached: Vec::new(),
        unopened: Vec::new(),
        simulated_ticks: 0,
        elapsed: Default::default(),
    };
    within_budget(answer_for(program, rules, &deadline, earlier, &mut answer))?;
    if let Some(proof) = &answer.proof {
        answer.verdict = Verdict::Proven;
        proof.route.iter().for_each(|point| answer.reach.insert(point.floor().as_ivec2()));
    }
    answer.elapsed = deadline.started.elapsed();
    Ok(answer)
}

fn answer_for(
    program: &Program,
    rules: &Arc<Rules>,
    deadline: &Deadline,
    earlier: &[Replay],
    answer: &mut Answer,
) -> Result<(), Stop> {
    for replay in earlier {
        let fresh = Replay { runs: replay.runs.clone(), ..Replay::new(&rules.name, replay.seed, Fields::new()) };
        let run = rerun(program, rules, fresh, deadline)?;
        answer.simulated_ticks += u64::from(run.end.tick.0);
        answer.proof = run.into_proof(rules, Source::Recorded);
        if answer.proof.is_some() {
            return Ok(());
        }
    }

    let start = State::start(rules, 0, &Fields::new());
    let Some(mut searcher) = Searcher::new(program, rules, deadline.clone())? else {
        answer.verdict = Verdict::Blocked;
        return Ok(());
    };
    let (report, run) = search_and_confirm(program, &mut searcher, &Quest::to_finish(&start), &Fields::new())?;
    answer.simulated_ticks += searcher.ticks();
    answer.proof = run.and_then(|run| run.into_proof(rules, Source::Search));
    if answer.proof.is_none() {
        answer.verdict = if report.ending == Ending::Dry { Verdict::Blocked } else { Verdict::Unknown };
        answer.unreached = unreached(rules, &searcher);
        answer.unopened = unopened(rules, &searcher);
        answer.nearest = within_budget(nearest(program, &searcher, &report, &deadline.extended()))?.flatten();
    }
    answer.reach = searcher.reach;
    Ok(())
}

/// Settles a quest from the start of the level, with `carry`, and runs what it finds in a fresh script state.
pub(crate) fn search_and_confirm(
    program: &Program,
    searcher: &mut Searcher,
    quest: &Quest<'_>,
    carry: &Fields,
) -> Result<(Report, Option<Rerun>), Problem> {
    loop {
        let report = searcher.settle(quest)?;
        let Ending::Found(node) = report.ending else { return Ok((report, None)) };
        let (rules, deadline) = (searcher.runner.rules.clone(), searcher.runner.deadline.extended());
        let mut replay = Replay::new(&rules.name, 0, carry.clone());
        report.append_to(&mut replay, node);
        let run = within_budget(rerun(program, &rules, replay, &deadline))?;
        searcher.runner.ticks += run.as_ref().map_or(0, |run| u64::from(run.end.tick.0));
        if run.as_ref().is_none_or(|run| run.end.outcome.is_finished()) || !searcher.stop_parking() {
            return Ok((report, run));
        }
    }
}

fn goals(rules: &Rules) -> impl Iterator<Item = &Entity> {
    rules.placed.iter().map(|placed| &placed.entity).filter(|entity| rules.first_setup(entity).is_goal)
}

fn nearest(
    program: &Program,
    searcher: &Searcher,
    report: &Report,
    deadline: &Deadline,
) -> Result<Option<Approach>, Stop> {
    /// Enough for any level made by hand.
    const MOST_GOALS: usize = 16;
    deadline.check()?;
    let rules = &searcher.runner.rules;
    let pairs =
        goals(rules).take(MOST_GOALS).flat_map(|goal| report.tree.iter().map(move |(id, node)| (goal, id, node)));
    let apart = |goal: &Entity, at: glam::IVec2| {
        let way = units::position(goal.place() - searcher.folded(at));
        way.with_z(if rules.level.is_3d() { way.z } else { 0 }).as_i64vec3().length_squared()
    };
    // A node on the way to a kept one has its parent's place, and comes later.
    let Some((goal, node, _)) = pairs.min_by_key(|(goal, _, node)| apart(goal, node.at)) else { return Ok(None) };
    let mut replay = Replay::new(&rules.name, 0, Fields::new());
    report.append_to(&mut replay, node);
    let Rerun { replay, route, heights, .. } = rerun(program, rules, replay, deadline)?.sealed(rules);
    let at = route.last().copied().unwrap_or(units::in_cells(report.tree[node].at));
    Ok(Some(Approach { at, goal: goal.centre(), replay, route, heights }))
}

fn unreached(rules: &Rules, searcher: &Searcher) -> Vec<Unreached> {
    let mut unreached = Vec::new();
    for placed in rules.placed.iter().filter(|placed| !searcher.touched.contains(placed.entity.id.0 as usize)) {
        let setup = rules.first_setup(&placed.entity);
        let answers = setup.handlers.has(Handler::Touch) || setup.handlers.has(Handler::Enter);
        if setup.is_goal || setup.pickup.is_some() || (answers && setup.hazard.is_none() && !setup.is_player) {
            let (object, kind) = (placed.object.id, placed.object.kind.clone());
            unreached.push(Unreached { object, kind, at: placed.entity.centre(), is_goal: setup.is_goal });
        }
    }
    unreached.sort_by_key(|thing| !thing.is_goal);
    unreached
}

fn unopened(rules: &Rules, searcher: &Searcher) -> Vec<Unreached> {
    let stays_shut = |placed: &&Placed| {
        let (id, handlers) = (placed.entity.id.0 as usize, rules.first_setup(&placed.entity).handlers);
        let answers = handlers.has(Handler::Touch) || handlers.has(Handler::Enter);
        placed.entity.solidity == Solidity::Solid
            && answers
            && searcher.touched.contains(id)
            && !searcher.yielded.contains(id)
    };
    let named = |Placed { object, entity, .. }: &Placed| Unreached {
        object: object.id,
        kind: object.kind.clone(),
        at: entity.centre(),
        is_goal: false,
    };
    rules.placed.iter().filter(stays_shut).map(named).collect()
}
