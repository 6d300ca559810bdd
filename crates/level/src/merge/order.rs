//! The order of a list that both sides added to, took from and rearranged.

use std::hash::Hash;

use rustc_hash::{FxHashMap, FxHashSet};

use super::Three;

/// The items of `side` that are new or have moved, each with how many items of `base` come before its new place.
/// As few as possible count as moved: the rest are a longest run in the order of `base`.
pub(crate) fn placed<K: Copy + Eq + Hash>(base: &[K], side: &[K]) -> Vec<(K, usize)> {
    let was: FxHashMap<K, usize> = base.iter().copied().zip(0..).collect();
    let was: Vec<Option<usize>> = side.iter().map(|item| was.get(item).copied()).collect();
    // For each length of a run, the position in `side` where the best such run ends.
    let mut ends: Vec<usize> = Vec::new();
    let mut before = vec![None; side.len()];
    for position in (0..side.len()).filter(|position| was[*position].is_some()) {
        let length = ends.partition_point(|end| was[*end] < was[position]);
        before[position] = length.checked_sub(1).map(|shorter| ends[shorter]);
        match ends.get_mut(length) {
            Some(end) => *end = position,
            None => ends.push(position),
        }
    }
    let stayed: FxHashSet<usize> = std::iter::successors(ends.last().copied(), |position| before[*position]).collect();
    let mut gap = 0;
    let mut placed = Vec::new();
    for (position, item) in side.iter().enumerate() {
        match was[position].filter(|_| stayed.contains(&position)) {
            Some(index) => gap = index + 1,
            None => placed.push((*item, gap)),
        }
    }
    placed
}

pub(super) struct Order<K> {
    pub items: Vec<K>,
    /// What the two sides moved to different places, each with the item before it in ours and in theirs.
    pub disputed: Vec<(K, [Option<K>; 2])>,
}

/// Each item of any of the lists for which `keep` holds, once.
pub(super) fn merge<K: Copy + Ord + Hash>(lists: Three<&[K]>, keep: impl Fn(K) -> bool) -> Order<K> {
    let sides = [lists.ours, lists.theirs];
    let moves = sides.map(|side| placed(lists.base, side));
    let gaps = moves.each_ref().map(|moves| moves.iter().copied().collect::<FxHashMap<K, usize>>());
    let is_disputed = |item: &K| gaps[0].get(item).zip(gaps[1].get(item)).is_some_and(|(ours, theirs)| ours != theirs);
    let disputed: Vec<K> = lists.base.iter().copied().filter(|item| keep(*item) && is_disputed(item)).collect();
    let overruled: FxHashSet<K> = disputed.iter().copied().collect();

    let mut arrivals: FxHashMap<usize, [Vec<K>; 2]> = FxHashMap::default();
    for (side, moves) in moves.iter().enumerate() {
        for (item, gap) in moves.iter().filter(|(item, _)| side == 0 || !overruled.contains(item)) {
            arrivals.entry(*gap).or_default()[side].push(*item);
        }
    }
    let mut items = Vec::new();
    for gap in 0..=lists.base.len() {
        let mut runs = arrivals.remove(&gap).unwrap_or_default();
        // By id and not by side, so that it does not matter who merges whom.
        runs.sort();
        items.extend(runs.into_iter().flatten());
        items.extend(lists.base.get(gap).filter(|item| gaps.iter().all(|gaps| !gaps.contains_key(item))));
    }
    let mut seen = FxHashSet::default();
    items.retain(|item| keep(*item) && seen.insert(*item));

    let before = sides.map(|side| {
        let kept: Vec<K> = side.iter().copied().filter(|item| !disputed.is_empty() && seen.contains(item)).collect();
        kept.windows(2).map(|pair| (pair[1], pair[0])).collect::<FxHashMap<K, K>>()
    });
    let with_places = |item: K| (item, before.each_ref().map(|before| before.get(&item).copied()));
    Order { items, disputed: disputed.into_iter().map(with_places).filter(|(_, [a, b])| a != b).collect() }
}
