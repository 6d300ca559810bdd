//! Finds a way round obstacles for a body that can move in any direction.

use glam::{IVec2, Vec2};
use pathfinding::directed::dijkstra::{build_path, dijkstra_partial};
use playproof_level::Collision;

use crate::{
    Aabb, Entity, Rules, State,
    obstacles::Obstacles,
    units::{self, CELL},
};

/// Between the points that a way may pass through. The middle of every cell is one.
const SPACING: i32 = CELL / 2;
/// The points that are looked at before the nearest so far must do.
const MOST_POINTS: usize = 65_536;
/// What a step costs.
const STRAIGHT: u32 = 5;
const DIAGONAL: u32 = 7;

fn distance(from: IVec2, to: IVec2) -> u32 {
    let apart = (to - from).abs().as_uvec2();
    STRAIGHT * apart.max_element() + (DIAGONAL - STRAIGHT) * apart.min_element()
}

impl State {
    /// The corners of a short way from the body to `target`, or as near to it as the body can get, in cells.
    pub fn way(&self, rules: &Rules, body: &Entity, target: Vec2) -> Vec<Vec2> {
        let obstacles = Obstacles::new(rules, &self.resting, &self.entities);
        let (start, target) = (body.position.truncate(), units::point(target).clamp(rules.edges.min, rules.edges.max));
        let is_free = |area: Aabb| {
            let mut free = !rules.terrain.touches(area, Collision::Deadly);
            obstacles.each(area, body, true, |obstacle| {
                let piece = obstacle.piece;
                free &= piece.role != Collision::Solid || !piece.overlaps(area) || piece.overlaps(body.bounds());
            });
            free
        };
        let is_clear = |from: IVec2, to: IVec2| {
            let parts = i64::from((to - from).abs().max_element() / (CELL / 8) + 1);
            let at = |part: i64| from + ((to - from).as_i64vec2() * part / parts).as_ivec2();
            (0..parts).all(|part| is_free(Aabb::around(at(part), body.half).swept(at(part + 1) - at(part))))
        };
        let lattice = |point: IVec2| (point + SPACING / 2).div_euclid(IVec2::splat(SPACING));
        let (first, goal) = (lattice(start), lattice(target));
        let place = |point: IVec2| if point == first { start } else { point * SPACING };

        // Counting only how much a step adds to the estimate makes this A*, and keeps the points that it came to.
        let steps = |from: &IVec2| {
            let from = *from;
            let around =
                (0..9).map(move |side| from + IVec2::new(side % 3, side / 3) - 1).filter(move |to| *to != from);
            around
                .filter(move |to| is_free(Aabb::around(place(from), body.half).swept(place(*to) - place(from))))
                .map(move |to| (to, distance(from, to) + distance(to, goal) - distance(from, goal)))
        };
        let (mut nearest, mut seen) = (first, 0);
        let (parents, _) = dijkstra_partial(&first, steps, |point| {
            let gap = |point: IVec2| (place(point) - target).as_i64vec2().length_squared();
            nearest = if gap(*point) < gap(nearest) { *point } else { nearest };
            seen += 1;
            *point == goal || seen >= MOST_POINTS
        });
        let mut points: Vec<IVec2> = build_path(&nearest, &parents).into_iter().map(place).collect();
        points.extend(is_clear(place(nearest), target).then_some(target));

        let mut corners = vec![start];
        for pair in points.windows(2) {
            if corners.last().is_some_and(|corner| *corner != pair[0] && !is_clear(*corner, pair[1])) {
                corners.push(pair[0]);
            }
        }
        corners.extend(points.last());
        corners.dedup();
        corners.into_iter().skip(1).map(units::in_cells).collect()
    }
}
