//! A level with no start, or with more starts than the game has players.

use std::sync::Arc;

use playproof_level::{Cell, Content, Layer, LayerId, Level, Object, ObjectId, Severity};
use playproof_sim::{CellFlags, Terrain};

use super::{Findings, Subject};

pub(super) fn check(subject: &Subject<'_>, found: &mut Findings) {
    let players = usize::from(subject.program.game.manifest.players);
    let starts: Vec<&Object> =
        subject.objects_with_kinds().filter(|(_, kind)| kind.setup.is_player).map(|(object, _)| object).collect();
    for extra in starts.iter().skip(players) {
        let plural = if players == 1 { "" } else { "s" };
        let message =
            format!("{} is one start too many for {players} player{plural}, and is not used", extra.describe());
        found.add(Severity::Warning, message).on_object(extra).on_key("at").fix_by_removing_object();
    }
    // A game that is played by messages alone, such as a board game, has no kind for a start.
    let Some(kind) = subject.program.kinds.iter().find(|kind| kind.setup.is_player) else { return };
    if !starts.is_empty() || !subject.level.goal || subject.may_hold(&kind.schema) || subject.has_broken_kind() {
        return;
    }
    let name = kind.schema.name.clone();
    let finding = found.add(Severity::Error, "the level has no start");
    finding.help(format!("place a `{name}`, or write `goal = false` if the level is not meant to be finished"));
    if let Some(cell) = subject.rules.and_then(|rules| standing_room(&rules.terrain).next()) {
        finding.fix(format!("Place a {name}"), move |level| place(level, &name, cell));
    }
    finding.fix("Mark the level as having no goal", |level| level.goal = false);
}

/// Empty cells with a floor under them, from left to right; failing those, any empty cells.
pub(super) fn standing_room(terrain: &Terrain) -> impl DoubleEndedIterator<Item = Cell> {
    let (origin, end) = (terrain.bounds().origin, terrain.bounds().end());
    let free = move || {
        let cells = (origin.x..end.x).flat_map(move |x| (origin.y..end.y).rev().map(move |y| Cell::new(x, y)));
        cells.filter(|cell| terrain.flags(*cell) == CellFlags::default())
    };
    let on_floor = |cell: &Cell| terrain.flags(cell + Cell::Y).has(CellFlags::FLOOR);
    let any_floor = free().any(|cell| on_floor(&cell));
    free().filter(move |cell| !any_floor || on_floor(cell))
}

/// Adds an object to the frontmost layer of objects, or to a new one.
pub(super) fn place(level: &mut Level, kind: &str, cell: Cell) {
    let object = Arc::new(Object::new(ObjectId::random(), kind, cell.as_vec2() + 0.5));
    match level.layers.iter_mut().rfind(|layer| matches!(layer.content, Content::Objects(_))) {
        Some(layer) => Arc::make_mut(layer).objects_mut().into_iter().for_each(|all| all.push(object.clone())),
        None => level.layers.push(Arc::new(Layer::new(LayerId::random(), "Objects", Content::Objects(vec![object])))),
    }
}
