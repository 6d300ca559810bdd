//! The result in words, for people.

use std::{path::PathBuf, time::Duration};

use console::{Alignment, measure_text_width, pad_str};
use playproof_prove::{Answer, Campaign, Margin, Source, TrapSearch, Traps, Unreached, Verdict};
use playproof_sim::Tick;

use super::{
    Outcome,
    findings::Checked,
    line::{Line, Tone},
};
use crate::output::count;

/// Any more of one sort are only counted.
const MOST_LISTED: usize = 5;

pub fn write(outcome: &Outcome) -> Vec<Line> {
    let width = outcome.levels.iter().map(|level| measure_text_width(&level.name)).max().unwrap_or(0);
    let mut lines: Vec<Line> = outcome.levels.iter().flat_map(|checked| level(checked, width)).collect();
    lines.extend(lines.last().is_some_and(|last| !last.plain().is_empty()).then(Line::default));
    lines.extend(outcome.campaign.iter().map(campaign));
    lines.extend(outcome.campaign_files.iter().map(|file| Line::of(Tone::Faint, file.to_string_lossy()).indented()));
    lines.extend((outcome.campaign.is_none() || !outcome.levels.is_empty()).then(|| summary(outcome)));
    lines
}

fn summary(outcome: &Outcome) -> Line {
    let proven = outcome.levels.iter().filter(|level| level.verdict() == Verdict::Proven).count();
    let traps = outcome.levels.iter().flat_map(|level| &level.traps).map(|found| found.traps.len()).sum();
    let errors = outcome.all_problems().filter(|problem| problem.is_error()).count();
    let warnings = outcome.all_problems().count() - errors;
    let is_well = proven == outcome.levels.len() && traps + errors == 0;
    let proven = match outcome.levels.len() {
        0 if outcome.is_table_game => "Played some games, and ran the tests of the rules".to_owned(),
        0 => "No level to prove".to_owned(),
        levels => format!("{proven} of {} proven", count(levels, "level")),
    };
    let mut line = sign(if is_well { Tone::Good } else { Tone::Bad }).and(Tone::Strong, proven);
    let tallies = [(traps, "trap", Tone::Bad), (errors, "error", Tone::Bad), (warnings, "warning", Tone::Doubt)];
    for (number, thing, tone) in tallies.into_iter().filter(|(number, ..)| *number > 0) {
        line = line.and(Tone::Plain, ", ").and(tone, count(number, thing));
    }
    let folders = outcome.levels.iter().filter_map(|level| level.proof_file.as_ref()?.parent());
    match folders.min_by_key(|folder| folder.as_os_str().len()).filter(|folder| !folder.as_os_str().is_empty()) {
        Some(folder) => line.and(Tone::Faint, format!("  (proofs are in {})", folder.display())),
        None => line,
    }
}

fn sign(tone: Tone) -> Line {
    let sign = match tone {
        Tone::Good => "✓ ",
        Tone::Doubt => "? ",
        _ => "✗ ",
    };
    Line::of(tone, sign)
}

fn tone_of(verdict: Verdict) -> Tone {
    match verdict {
        Verdict::Proven => Tone::Good,
        Verdict::Blocked => Tone::Bad,
        Verdict::Unknown => Tone::Doubt,
    }
}

pub fn campaign(campaign: &Campaign) -> Line {
    let tone = tone_of(campaign.verdict);
    let line = sign(tone).and(Tone::Strong, "The campaign is ").and(tone, campaign.verdict.word());
    let mut route: Vec<&str> = campaign.route.iter().map(|replay| replay.level.as_str()).collect();
    if route.len() > 2 * MOST_LISTED {
        route.splice(MOST_LISTED..route.len() - 2, ["…"]);
    }
    match campaign.verdict == Verdict::Proven && !route.is_empty() {
        true => line.and(Tone::Plain, format!(": {}", route.join(" → "))),
        false => line,
    }
}

/// The verdict, with the name `width` wide, and then a line for each detail.
pub fn level(checked: &Checked, width: usize) -> Vec<Line> {
    let (verdict, tone) = (checked.verdict(), tone_of(checked.verdict()));
    let first = sign(if tone == Tone::Good && !checked.passes() { Tone::Bad } else { tone })
        .and(Tone::Strong, pad_str(&checked.name, width, Alignment::Left, None))
        .and(tone, format!("  {:7}  ", verdict.word()));
    let Some(answer) = &checked.answer else { return vec![first.and(Tone::Plain, "an error stopped the search")] };
    let took = duration(answer.elapsed);
    let (what, how) = match checked.proof() {
        Some(proof) => {
            let is_stored = answer.proof.as_ref().is_some_and(|first| first.source == Source::Recorded);
            let how = if is_stored { "run again in" } else { "found in" };
            let (route, seconds) =
                (if is_stored { "stored route" } else { "route" }, Tick(proof.replay.ticks()).seconds());
            (format!("a {route} of {seconds:.1} s"), format!("{how} {took}"))
        }
        None if verdict == Verdict::Blocked => {
            ("found no way to finish".to_owned(), format!("and ran out of things to try in {took}"))
        }
        None => {
            let (lack, flag) = if checked.lacked_memory { ("memory", "--memory") } else { ("time", "--budget") };
            (format!("out of {lack} after {took}"), format!("so raise {flag} or record a run"))
        }
    };

    let mut details = if answer.proof.is_none() { why_not(checked, answer) } else { Vec::new() };
    details.extend(checked.traps.iter().flat_map(|found| traps(checked, found)));
    details.extend(checked.margin.iter().flat_map(margin));
    let first = first.and(Tone::Plain, what).and(Tone::Faint, format!(", {how}"));
    std::iter::once(first).chain(details.into_iter().map(Line::indented)).collect()
}

fn why_not(checked: &Checked, answer: &Answer) -> Vec<Line> {
    let mut lines = Vec::new();
    if let Some(nearest) = &answer.nearest {
        let (cell, short) = (cell_at(nearest.at), nearest.at.distance(nearest.goal));
        let words = format!("nearest approach: {cell}, {short:.1} cells from the goal");
        lines.push(with_file(Line::of(Tone::Plain, words), checked.nearest_file.as_ref()));
    }
    let mut kinds: Vec<(String, Vec<&Unreached>)> = Vec::new();
    let unopened = answer.unopened.iter().map(|thing| (thing, "opened"));
    for (thing, never) in unopened.chain(answer.unreached.iter().map(|thing| (thing, "reached"))) {
        let heading = format!("never {never}: {}", thing.kind);
        match kinds.iter_mut().find(|(known, _)| *known == heading) {
            Some((_, things)) => things.push(thing),
            None => kinds.push((heading, vec![thing])),
        }
    }
    for (heading, things) in kinds {
        let place = |thing: &&Unreached| cell_at(thing.at).to_string();
        let places: Vec<String> = things.iter().take(MOST_LISTED).map(place).collect();
        let words = format!("{heading} at {}{}", places.join(", "), and_more(things.len()));
        lines.push(Line::of(Tone::Plain, words));
    }
    if !checked.sketch.is_empty() {
        lines.extend([&[Line::default()], &checked.sketch[..], &[Line::default()]].concat());
    }
    lines
}

fn traps(checked: &Checked, found: &Traps) -> Vec<Line> {
    let listed = found.traps.iter().enumerate().map(|(index, trap)| {
        let place = format!(" at {}, over {}", trap.cell, count(trap.area.len(), "cell"));
        with_file(Line::of(Tone::Bad, "trap").and(Tone::Plain, place), checked.trap_files.get(index))
    });
    let explored = format!("{} over {}", count(found.states, "state"), count(found.reach.count(), "cell"));
    let extent = match (found.search, found.traps.is_empty()) {
        (TrapSearch::Complete, true) => Line::of(Tone::Plain, "no traps").and(Tone::Faint, format!(" in {explored}")),
        (TrapSearch::Complete, false) => Line::of(Tone::Faint, format!("no other traps in {explored}")),
        (TrapSearch::CutShort, _) => {
            let flag = if checked.lacked_memory { "--memory" } else { "--budget" };
            Line::of(Tone::Doubt, "the trap search was cut short")
                .and(Tone::Faint, format!(" after {explored}, so raise {flag}"))
        }
    };
    listed.chain([extent]).collect()
}

fn margin(margin: &Margin) -> Vec<Line> {
    let (ticks, inputs) = (count(margin.ticks() as usize, "tick"), count(margin.inputs.len(), "input"));
    let mut lines = vec![match margin.complete {
        true => Line::of(Tone::Plain, format!("margin: {ticks} early or late"))
            .and(Tone::Faint, format!(", at the least, over {inputs}")),
        false => Line::of(Tone::Doubt, "measuring the margin was cut short")
            .and(Tone::Faint, format!(" after {inputs}, so raise --budget")),
    }];
    let mut tight: Vec<_> = margin.tight_spots().collect();
    tight.sort_by_key(|input| input.early + input.late);
    for (index, input) in tight.iter().take(MOST_LISTED).enumerate() {
        let window = match input.early + input.late + 1 {
            1 => "on one exact tick".to_owned(),
            ticks => format!("within {ticks} ticks"),
        };
        let rest = if index + 1 == MOST_LISTED { and_more(tight.len()) } else { String::new() };
        let words = format!(" at {}: {} {window}{rest}", cell_at(input.at), input.change);
        lines.push(Line::of(Tone::Doubt, "tight").and(Tone::Plain, words));
    }
    lines
}

/// As the editor and the level's file number it.
fn cell_at(point: glam::Vec2) -> playproof_level::Cell {
    point.floor().as_ivec2()
}

fn and_more(all: usize) -> String {
    if all > MOST_LISTED { format!(", and {} more", all - MOST_LISTED) } else { String::new() }
}

fn with_file(line: Line, file: Option<&PathBuf>) -> Line {
    file.iter().fold(line, |line, file| line.and(Tone::Faint, format!("  ({})", file.display())))
}

fn duration(time: Duration) -> String {
    match time.as_secs_f64() {
        seconds if seconds < 1.0 => format!("{:.0} ms", (seconds * 1e3).ceil()),
        seconds => format!("{seconds:.1} s"),
    }
}
