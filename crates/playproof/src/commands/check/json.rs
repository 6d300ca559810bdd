//! The result as JSON, for scripts.

use std::path::PathBuf;

use playproof_prove::{Margin, Source, TrapSearch};
use serde_json::{Value, json};

use super::{Outcome, findings::Checked};
use crate::output;

pub fn write(outcome: &Outcome) -> Value {
    let levels: Vec<Value> = outcome.levels.iter().map(level).collect();
    let problems: Vec<Value> = outcome.all_problems().map(output::problem_json).collect();
    let mut object = json!({ "levels": levels, "problems": problems });
    if let Some(campaign) = &outcome.campaign {
        let route: Vec<&str> = campaign.route.iter().map(|replay| replay.level.as_str()).collect();
        object["campaign"] = json!({ "verdict": campaign.verdict.word(), "route": route });
        if !outcome.campaign_files.is_empty() {
            object["campaign"]["replays"] = outcome.campaign_files.iter().map(|file| path(Some(file))).collect();
        }
    }
    object
}

fn path(file: Option<&PathBuf>) -> Value {
    file.map(|file| file.to_string_lossy()).into()
}

fn level(checked: &Checked) -> Value {
    let answer = checked.answer.as_ref();
    let traps = checked.traps.iter().flat_map(|found| &found.traps).enumerate().map(|(index, trap)| {
        json!({ "cell": checked.cell(trap.cell), "replay": path(checked.trap_files.get(index)), "cells": trap.area.len() })
    });
    let mut object = json!({
        "name": checked.name,
        "verdict": checked.verdict().word(),
        "source": checked.proof().map_or(Source::Search, |proof| proof.source).word(),
        "replay": path(checked.proof_file.as_ref()),
        "ticks": checked.proof().map(|proof| proof.replay.ticks()),
        "simulated_ticks": answer.map_or(0, |answer| answer.simulated_ticks),
        "seconds": answer.map_or(0.0, |answer| answer.elapsed.as_micros() as f64 / 1e6),
        "traps": traps.collect::<Vec<_>>(),
    });
    if checked.wants_traps {
        let found = checked.traps.as_ref();
        object["trap_search"] = found.map_or(TrapSearch::CutShort, |found| found.search).word().into();
        let (states, cells) = found.map_or((0, 0), |found| (found.states, found.reach.count()));
        object["explored"] = json!({ "states": states, "cells": cells });
    }
    if let Some(measured) = &checked.margin {
        object["margin"] = margin(checked, measured);
    }
    if let Some(answer) = answer.filter(|answer| answer.proof.is_none()) {
        object["reached_cells"] = answer.reach.count().into();
        object["nearest"] = answer.nearest.as_ref().map_or(Value::Null, |nearest| {
            let (cell, goal) = (checked.cell_at(nearest.at), checked.cell_at(nearest.goal));
            json!({ "cell": cell, "goal": goal, "replay": path(checked.nearest_file.as_ref()) })
        });
        let unreached = answer.unreached.iter();
        object["unreached"] = unreached
            .map(|thing| json!({ "kind": thing.kind, "object": thing.object.as_str(), "cell": checked.cell_at(thing.at) }))
            .collect();
    }
    object
}

fn margin(checked: &Checked, margin: &Margin) -> Value {
    let inputs = margin.inputs.iter().map(|input| {
        json!({
            "tick": input.tick.0,
            "cell": checked.cell_at(input.at),
            "input": input.change,
            "early": input.early,
            "late": input.late,
            "tight": input.ticks() < Margin::TIGHT,
        })
    });
    json!({ "ticks": margin.ticks(), "complete": margin.complete, "inputs": inputs.collect::<Vec<_>>() })
}
