//! The line of a saved level that a finding is on.

use std::ops::Range;

use playproof_level::{Level, Place};
use rustc_hash::FxHashMap;

use super::{Finding, Spot};

/// Whether the line gives `key` its value.
pub(super) fn sets(line: &str, key: &str) -> bool {
    let plain = |key: &str| key.replace([' ', '\t', '"', '\''], "").replace('-', "_").to_lowercase();
    line.split_once('=').is_some_and(|(typed, _)| plain(typed) == plain(key))
}

/// The lines, from 0, of each table under `[[header]]`.
fn tables(lines: &[&str]) -> FxHashMap<String, Vec<Range<usize>>> {
    let mut in_block = false;
    let mut headers = Vec::new();
    for (number, line) in lines.iter().enumerate() {
        if !in_block && let Some((name, _)) = line.trim().strip_prefix("[[").and_then(|rest| rest.split_once("]]")) {
            headers.push((
                number,
                name.to_lowercase().replace(' ', "").replace("s.", ".").trim_end_matches('s').to_owned(),
            ));
        }
        in_block ^= (line.matches("'''").count() + line.matches("\"\"\"").count()) % 2 == 1;
    }
    let ends = headers.iter().map(|(start, _)| *start).chain([lines.len()]);
    let mut tables: FxHashMap<String, Vec<Range<usize>>> = FxHashMap::default();
    for ((start, name), end) in std::iter::once(&(0, String::new())).chain(&headers).zip(ends) {
        tables.entry(name.clone()).or_default().push(*start..end);
    }
    tables
}

/// Gives each finding its line in `text`, which `level` was read from. One in an inline table keeps its place.
pub(super) fn place(findings: &mut [Finding], level: &Level, text: &str) {
    if findings.is_empty() {
        return;
    }
    let lines: Vec<&str> = text.lines().collect();
    let tables = tables(&lines);
    let nth =
        |header: &str, index: usize, count: usize| tables.get(header).filter(|all| all.len() == count)?.get(index);
    let objects: FxHashMap<_, _> = level.objects().zip(0..).map(|(object, index)| (object.id, index)).collect();
    let line_of = |spot: &Spot| {
        let table = match (spot.conflict, spot.object, spot.layer) {
            (Some(index), ..) => return Some(nth("conflict", index, level.conflicts.len())?.start),
            (_, Some(id), _) => nth("layer.object", *objects.get(&id)?, objects.len())?,
            (_, _, Some(id)) => nth("layer", level.layers.iter().position(|each| each.id == id)?, level.layers.len())?,
            _ => spot.key.as_ref().and(nth("", 0, 1))?,
        };
        let line_setting = |key: &str| table.clone().find(|number| sets(lines[*number], key));
        let row = || {
            let (cell, tiles) = (spot.cell?, level.layer(spot.layer?)?.tiles()?);
            tiles.tiles.get(cell)?;
            Some(line_setting("tiles")? + 1 + (cell.y - tiles.bounds.origin.y) as usize)
        };
        // `fields.speed` may also be written `fields = { speed = … }`.
        let key = || line_setting(spot.key.as_ref()?).or_else(|| line_setting(spot.key.as_ref()?.split('.').next()?));
        Some(key().or_else(row).unwrap_or(table.start))
    };
    for finding in findings {
        if let Some(line) = line_of(&finding.spot) {
            finding.problem.place = Place::Line { line: line as u32 + 1, column: 1 };
        }
    }
}
