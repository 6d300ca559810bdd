//! The report as text, with a column for each side.

use std::collections::BTreeSet;

use console::{Alignment, measure_text_width, pad_str};

use super::{Side, facts};

/// A cell that is longer than this does not widen its column.
const WIDEST: usize = 40;

pub fn write(sides: &[Side]) -> String {
    let mut rows: Vec<(String, Vec<String>)> = Vec::new();
    let mut add = |label: &str, cell: &dyn Fn(&Side) -> Option<String>| {
        let cells: Vec<Option<String>> = sides.iter().map(cell).collect();
        if cells.iter().any(Option::is_some) {
            rows.push((label.to_owned(), cells.into_iter().map(Option::unwrap_or_default).collect()));
        }
    };
    let heading = |_: &Side| Some(String::new());
    add("options", &|side| Some(side.options_beside(sides)));
    add("games", &|side| Some(side.games()));
    add("\nWins (95% interval)", &heading);
    for (index, (label, _)) in sides[0].seats().enumerate() {
        add(&format!("  {label}"), &|side| Some(facts::rate(&side.tally.seats[index].0)));
    }
    add("  nobody", &|side| Some(facts::percent(side.tally.without_winner as f64 / side.tally.games.max(1) as f64)));
    let characters: BTreeSet<&String> = sides.iter().flat_map(|side| side.tally.characters.keys()).collect();
    add("\nWins by character", &|_| (!characters.is_empty()).then(String::new));
    for name in characters {
        add(&format!("  {name}"), &|side| side.tally.characters.get(name).map(facts::rate));
    }
    add("\nMean (9 in 10 lie within)", &heading);
    add("  moves", &|side| Some(facts::spread(&side.tally.moves)));
    add("  rounds", &|side| (side.tally.rounds.count() > 0).then(|| facts::spread(&side.tally.rounds)));
    add("  score", &|side| Some(facts::spread(&side.tally.scores)));
    add("  first less last", &|side| Some(facts::spread(&side.tally.gaps)));
    add("", &heading);
    add("deaths in round 1", &|side| {
        facts::early_deaths(&side.tally).map(|share| facts::percent(share) + " of players")
    });
    add("moves never made", &|side| Some(facts::listed(&side.tally.unused_sorts())));
    add("cards never used", &|side| (!side.tally.cards.is_empty()).then(|| facts::listed(&side.tally.unused_cards())));
    add("stalled", &|side| Some(facts::stalled(&side.tally)));

    let label_width = rows.iter().map(|(label, _)| measure_text_width(label)).max().unwrap_or(0);
    let width = rows.iter().map(|(_, cells)| measure_text_width(&cells[0])).filter(|width| *width <= WIDEST).max();
    let line = |(label, cells): &(String, Vec<String>)| {
        let cells = cells.iter().map(|cell| pad_str(cell, width.unwrap_or(0), Alignment::Left, None));
        let line = format!(
            "{}   {}",
            pad_str(label, label_width, Alignment::Left, None),
            cells.collect::<Vec<_>>().join("   ")
        );
        line.trim_end().to_owned()
    };
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}
