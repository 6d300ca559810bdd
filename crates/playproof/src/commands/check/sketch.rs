//! A small map in letters of where a search got to, around its nearest approach to the goal.

use glam::{IVec2, Vec2};
use playproof_level::{Cell, CellRect};
use playproof_prove::Answer;
use playproof_sim::{CellFlags, Rules};

use super::line::{Line, Tone};

/// In cells.
const LARGEST: IVec2 = IVec2::new(72, 16);

type Mark = (Tone, &'static str);

const NEAREST: Mark = (Tone::Doubt, "@");
const GOAL: Mark = (Tone::Good, "G");
const MISSED: Mark = (Tone::Doubt, "?");
const BARRIER: Mark = (Tone::Strong, "H");
const REACHED: Mark = (Tone::Accent, "·");
const KEY: [(Mark, &str); 5] =
    [(REACHED, "reached"), (NEAREST, "nearest"), (GOAL, "goal"), (MISSED, "never reached"), (BARRIER, "solid object")];

/// Nothing where there was no player, or no goal to be near to.
pub fn draw(rules: &Rules, answer: &Answer) -> Vec<Line> {
    let Some(nearest) = &answer.nearest else { return Vec::new() };
    let cell_of = |point: Vec2| point.floor().as_ivec2();
    let (bounds, at, goal) = (rules.level.bounds, cell_of(nearest.at), cell_of(nearest.goal));
    let size = bounds.size.as_ivec2().min(LARGEST);
    let centre = at + ((goal - at) / 2).clamp(-size / 4, size / 4);
    let view =
        CellRect { origin: (centre - size / 2).clamp(bounds.origin, bounds.end() - size), size: size.as_uvec2() };
    // The player may be above the open top, or falling out of the bottom.
    let at = at.min(view.end() - 1).max(view.origin);

    let things: Vec<_> = answer.unreached.iter().filter(|thing| view.contains(cell_of(thing.at))).collect();
    let mark = |cell: Cell| {
        let flags = rules.terrain.flags(cell);
        match things.iter().find(|thing| cell_of(thing.at) == cell) {
            _ if cell == at => NEAREST,
            Some(thing) if thing.is_goal => GOAL,
            _ if flags.has(CellFlags::SOLID_OBJECT) => BARRIER,
            Some(_) => MISSED,
            None if flags.has(CellFlags::DEADLY) => (Tone::Bad, "^"),
            None if flags.has(CellFlags::WALL) || flags.has(CellFlags::FULL) => (Tone::Faint, "#"),
            None if flags.has(CellFlags::SUPPORT) => (Tone::Faint, "="),
            None if answer.reach.contains(cell) => REACHED,
            None => (Tone::Plain, " "),
        }
    };
    let marks: Vec<Mark> = view.cells().map(mark).collect();
    let line = |row: &[Mark]| {
        let used = row.iter().rposition(|(_, letter)| *letter != " ").map_or(0, |last| last + 1);
        row[..used].iter().fold(Line::default(), |line, (tone, letter)| line.and(*tone, letter))
    };
    let rows = marks.chunks(size.x.max(1) as usize).map(line).skip_while(|line| line.plain().is_empty());

    let (first, last) = (view.origin - bounds.origin, view.end() - bounds.origin - 1);
    let explain = |line: Line, ((tone, letter), meaning): &(Mark, &str)| {
        line.and(*tone, letter).and(Tone::Faint, format!(" {meaning}   "))
    };
    let key = KEY.iter().filter(|(mark, _)| marks.contains(mark)).fold(Line::default(), explain);
    rows.chain([key.and(Tone::Faint, format!("cells {first} to {last}"))]).collect()
}
