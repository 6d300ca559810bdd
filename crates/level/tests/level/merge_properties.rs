//! Merges of seeded random edits.

use std::sync::Arc;

use fastrand::Rng;
use playproof_level::{
    Cell, CellRect, Content, Grid, Layer, LayerId, Level, Object, ObjectId, Tile, TileLayer, Value, diff,
    merge::{Side, merge, resolve_all},
};

const CASES: u64 = 1500;
/// Across the corner of four chunks.
const AREA: CellRect = CellRect { origin: Cell::new(-5, -3), size: glam::UVec2::new(12, 8) };

#[derive(Clone, Debug)]
enum Edit {
    Paint(Cell, Option<Tile>),
    Move(usize, f32),
    Set(usize, String, f64),
    Remove(usize),
    Add(ObjectId),
    AddLayer(LayerId),
    Widen(u32),
    Heighten(u32),
    // These only in the test in which edits may collide.
    Crop(u32),
    Relayer(usize, usize),
    Raise(usize, usize),
    RemoveLayer(usize),
    Group(usize, usize),
}

fn id(number: usize) -> ObjectId {
    ObjectId::derived(&number.to_string())
}

fn tile(rng: &mut Rng) -> Option<Tile> {
    rng.choice(["", "t:0,0", "t:1,0", "t:a|h"]).unwrap().parse().ok()
}

fn base(rng: &mut Rng) -> Level {
    let mut tiles = TileLayer::new(AREA);
    AREA.cells().for_each(|cell| tiles.paint(cell, tile(rng)));
    let objects = |range: std::ops::Range<usize>| {
        Content::Objects(range.map(|number| Arc::new(Object::new(id(number), "thing", glam::Vec2::ZERO))).collect())
    };
    let contents =
        [Content::Tiles(tiles), objects(0..6), objects(6..12), objects(0..0), Content::Group, Content::Group];
    let layers =
        contents.into_iter().zip(0..).map(|(content, n)| Layer::new(LayerId::derived(&format!("{n}")), "", content));
    Level { layers: layers.map(Arc::new).collect(), ..Level::new(Grid::default(), AREA) }
}

/// `mine` limits it to the cells and fields of one side, which may share a row or an object with the other's.
fn edit(rng: &mut Rng, mine: Option<usize>) -> Edit {
    let own = |number: usize| mine.map_or(number, |side| number / 2 * 2 + side);
    match rng.u32(..if mine.is_some() { 10 } else { 16 }) {
        0..=2 => Edit::Paint(AREA.origin + Cell::new(own(rng.usize(..12)) as i32, rng.i32(0..8)), tile(rng)),
        3 => Edit::Move(own(rng.usize(..8)), f32::from(rng.u8(..)) / 8.0),
        4 => Edit::Set(rng.usize(..8), format!("f{}", own(rng.usize(..4))), rng.u8(..3).into()),
        5 => Edit::Remove(rng.usize(mine.map_or(0, |_| 8)..12)),
        6 => Edit::Add(id(rng.usize(100..))),
        7 => Edit::AddLayer(LayerId::derived(&rng.u64(..).to_string())),
        8 => Edit::Widen(rng.u32(1..40)),
        9 => Edit::Heighten(rng.u32(1..40)),
        10 => Edit::Crop(rng.u32(1..12)),
        11 | 12 => Edit::Relayer(rng.usize(..12), rng.usize(1..4)),
        13 => Edit::Raise(rng.usize(..6), rng.usize(..6)),
        14 => Edit::RemoveLayer(rng.usize(..6)),
        _ => Edit::Group(rng.usize(..6), rng.usize(4..6)),
    }
}

fn take(level: &mut Level, number: usize) -> Option<Arc<Object>> {
    let mut lists = level.layers.iter_mut().filter_map(|layer| Arc::make_mut(layer).objects_mut());
    lists.find_map(|objects| objects.extract_if(.., |object| object.id == id(number)).next())
}

fn resize(level: &mut Level, bounds: CellRect) {
    level.bounds = bounds;
    for tiles in level.layers.iter_mut().filter_map(|layer| Arc::make_mut(layer).tiles_mut()) {
        tiles.tiles.update(tiles.bounds, |cell, tile| tile.filter(|_| bounds.contains(cell)));
        tiles.bounds = bounds;
    }
}

fn apply(level: &mut Level, edit: &Edit) -> Option<()> {
    let layer = |number: usize| LayerId::derived(&number.to_string());
    let position = |level: &Level, number: usize| level.layers.iter().position(|each| each.id == layer(number));
    let (Cell { x, y }, size) = (AREA.origin, AREA.size);
    match edit.clone() {
        Edit::Paint(cell, tile) => level.layer_mut(layer(0))?.tiles_mut()?.paint(cell, tile),
        Edit::Move(number, x) => level.object_mut(id(number))?.at.x = x,
        Edit::Set(number, field, value) => drop(level.object_mut(id(number))?.fields.insert(field, Value::from(value))),
        Edit::Remove(number) => drop(take(level, number)),
        Edit::Add(id) => level.layer_mut(layer(2))?.objects_mut()?.push(Object::new(id, "new", glam::Vec2::ONE).into()),
        Edit::AddLayer(id) => {
            level.layers.push(Layer::new(id, "New", Content::Tiles(TileLayer::new(level.bounds))).into())
        }
        Edit::Widen(by) => resize(level, level.bounds.union(CellRect::new(x, y, size.x + by, 1))),
        Edit::Heighten(by) => resize(level, level.bounds.union(CellRect::new(x, y - by as i32, 1, by))),
        Edit::Crop(width) => resize(level, CellRect::new(x, y, width, size.y)),
        Edit::Relayer(number, to) => {
            let object = take(level, number)?;
            level.layer_mut(layer(to))?.objects_mut()?.insert(0, object);
        }
        Edit::Raise(number, to) => {
            let (from, to) = (position(level, number)?, position(level, to)?);
            let moved = level.layers.remove(from);
            level.layers.insert(to, moved);
        }
        Edit::RemoveLayer(number) => drop(level.layers.remove(position(level, number)?)),
        Edit::Group(number, group) => {
            let mut inner = level.layers.remove(position(level, number)?);
            Arc::make_mut(&mut inner).group = Some(layer(group));
            level.layers.insert(position(level, group)? + 1, inner);
        }
    }
    Some(())
}

fn reads_back(level: &Level) -> bool {
    Level::parse("", &level.to_text()).is_ok_and(|read| read == *level)
}

/// Leaves out an edit that cannot be made, or that would leave a layer before its group.
fn with(level: &Level, edits: &[Edit]) -> Level {
    edits.iter().fold(level.clone(), |before, edit| {
        let mut after = before.clone();
        if apply(&mut after, edit).is_some() && reads_back(&after) { after } else { before }
    })
}

/// Which of two things that were added in one place comes first is not part of either edit.
fn unordered(mut level: Level) -> Level {
    level.layers[6..].sort_by_key(|layer| layer.id);
    let objects = Arc::make_mut(&mut level.layers[2]).objects_mut().unwrap();
    objects.sort_by_key(|object| (object.kind == "new").then_some(object.id));
    level
}

#[test]
fn separate_edits_all_survive_in_either_order() {
    for seed in 0..CASES {
        let rng = &mut Rng::with_seed(seed);
        let base = base(rng);
        let edits = [0, 1].map(|side| (0..rng.usize(..8)).map(|_| edit(rng, Some(side))).collect::<Vec<_>>());
        let (ours, theirs) = (with(&base, &edits[0]), with(&base, &edits[1]));
        let merged = merge(&base, &ours, &theirs);
        assert!(merged == merge(&base, &theirs, &ours), "seed {seed}");
        let (merged, expected) = (unordered(merged), unordered(with(&ours, &edits[1])));
        assert!(merged == expected, "seed {seed}: {:?}", diff::in_words(&expected, &merged));
    }
}

#[test]
fn any_edits_give_a_level_that_opens_and_loses_no_object_that_both_kept() {
    let mut with_conflicts = 0;
    for seed in 0..CASES {
        let rng = &mut Rng::with_seed(seed);
        let base = base(rng);
        let [ours, theirs] = [0, 1].map(|_| with(&base, &(0..8).map(|_| edit(rng, None)).collect::<Vec<_>>()));
        let (merged, reversed) = (merge(&base, &ours, &theirs), merge(&base, &theirs, &ours));
        assert!(reads_back(&merged), "seed {seed}");
        assert_eq!(merged.conflicts.is_empty(), merged == reversed, "seed {seed}");
        assert_eq!(diff::changes(&ours, &merged).is_empty(), ours == merged, "seed {seed}");
        for (side, other) in [(&ours, &theirs), (&theirs, &ours)] {
            for object in side.objects() {
                let kept = other.object(object.id).is_some() || base.object(object.id) != Some(object);
                assert!(!kept || merged.object(object.id).is_some(), "seed {seed}: {}", object.id);
            }
        }
        for side in [Side::Ours, Side::Theirs] {
            let mut picked = merged.clone();
            resolve_all(&mut picked, side);
            assert!(picked.conflicts.is_empty() && reads_back(&picked), "seed {seed}");
        }
        with_conflicts += u64::from(!merged.conflicts.is_empty());
    }
    assert!((CASES / 10..CASES * 9 / 10).contains(&with_conflicts), "both cases must be tried");
}
