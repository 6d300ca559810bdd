//! The kinematic mover: sweeps a box sideways, then up or down, and stops it exactly at what it meets.
//!
//! A box stands on the highest point beneath it, so a slope, the flat beside it and the next tile are one surface
//! with no seam. What a box already overlaps does not hold it, so a body placed in a wall can walk out.

use glam::IVec2;
use playproof_level::Collision;

use crate::{
    Aabb, Entity, Setup, Solidity,
    obstacles::{Obstacle, Obstacles},
    units::Length,
};

/// A body climbs and hugs slopes that rise up to this much for each unit sideways.
const STEEPEST: i32 = 2;

/// How far a body is nudged around a corner that would have stopped it.
#[derive(Clone, Copy, Default)]
pub(crate) struct Forgiveness {
    /// Up onto a ledge.
    pub ledge: i32,
    /// Sideways past a corner overhead.
    pub ceiling: i32,
    /// Either way past a corner in any direction, for bodies seen from above.
    pub all_round: i32,
}

impl Forgiveness {
    /// On a diagonal a body slides past corners by itself.
    pub fn all_round(heading: IVec2, correction: Length) -> Self {
        let straight = (heading.x == 0) != (heading.y == 0);
        Self { all_round: if straight { correction.0 } else { 0 }, ..Self::default() }
    }
}

pub(crate) struct Mover<'a> {
    pub obstacles: &'a Obstacles<'a>,
    pub setup: &'a Setup,
    pub body: &'a mut Entity,
}

impl Mover<'_> {
    #[inline]
    fn each(&self, area: Aabb, visit: impl FnMut(Obstacle)) {
        self.obstacles.each(area, self.body, self.setup.enclosed, visit);
    }

    /// How much of `dx` a box at `from` can move, and the box around what stops it.
    fn sweep_x(&self, from: Aabb, dx: i32) -> (i32, Option<Aabb>) {
        let swept = from.swept(IVec2::new(dx, 0));
        let (mut free, mut wall) = (dx.abs(), None::<Aabb>);
        self.each(swept, |Obstacle { piece, .. }| {
            if piece.role == Collision::Platform || !piece.overlaps(swept) || piece.overlaps(from) {
                return;
            }
            // A slope that is too steep starts under the box, and stops it where it is.
            let gap = if dx > 0 { piece.bounds.min.x - from.max.x } else { from.min.x - piece.bounds.max.x }.max(0);
            let face = Aabb { min: piece.bounds.min.with_y(piece.top_under(swept)), ..piece.bounds };
            if gap <= free {
                wall = Some(
                    wall.filter(|_| gap == free)
                        .map_or(face, |known| Aabb { min: known.min.min(face.min), max: known.max.max(face.max) }),
                );
                free = gap;
            }
        });
        (free * dx.signum(), wall)
    }

    /// How much of `dy` a box at `from` can move, and what stops it. Ending exactly on a floor counts as landing.
    fn sweep_y(&self, from: Aabb, dy: i32) -> (i32, Option<Obstacle>) {
        let swept = from.swept(IVec2::new(0, if dy >= 0 { dy + 1 } else { dy }));
        let (mut free, mut met) = (dy.abs(), None::<Obstacle>);
        self.each(swept, |obstacle| {
            let piece = obstacle.piece;
            if !piece.bounds.overlaps(swept) || (dy < 0 && piece.role == Collision::Platform) {
                return;
            }
            let gap = if dy >= 0 { piece.top_under(from) - from.max.y } else { from.min.y - piece.bounds.max.y };
            // Of two floors at one height, the one that may move takes the body with it.
            if (0..free).contains(&gap) || (gap == free && met.is_none_or(|known| known.owner.is_none())) {
                (free, met) = (gap, Some(obstacle));
            }
        });
        (if dy >= 0 { free } else { -free }, met)
    }

    /// How far the body must rise to stay on top of the slopes that moving `dx` takes it onto.
    fn rise_for(&self, dx: i32) -> i32 {
        let (from, most) = (self.body.bounds(), STEEPEST * dx.abs() + 2);
        let swept = from.swept(IVec2::new(dx, 0));
        let mut rise = 0;
        self.each(swept, |Obstacle { piece, .. }| {
            if piece.slopes() && piece.overlaps(swept) && !piece.overlaps(from) {
                let needed = from.max.y - piece.top_under(swept);
                rise = if needed <= most { rise.max(needed) } else { rise };
            }
        });
        rise
    }

    /// Moves up or down by `dy` and then all of `dx`, if nothing is in the way of either.
    fn try_step(&mut self, dy: i32, dx: i32) -> bool {
        let from = self.body.bounds();
        let clear = self.sweep_y(from, dy).0 == dy && self.sweep_x(from.shifted(IVec2::new(0, dy)), dx).0 == dx;
        if clear {
            self.body.shift(IVec2::new(dx, dy));
        }
        clear
    }

    /// Returns whether something stopped it.
    fn move_x(&mut self, dx: i32, forgiveness: Forgiveness) -> bool {
        let from = self.body.bounds();
        let (free, wall) = self.sweep_x(from, dx);
        let near_slope = self.obstacles.rules.terrain.has_slope(from.swept(IVec2::new(dx, 0)));
        let rise = if near_slope { self.rise_for(dx) } else { 0 };
        if rise > 0 && self.try_step(-rise, dx) {
            return false;
        }
        if let Some(wall) = wall.filter(|_| free != dx) {
            let (up, down) = (from.max.y - wall.min.y, wall.max.y - from.min.y);
            if (up <= forgiveness.ledge.max(forgiveness.all_round) && self.try_step(-up, dx))
                || (down <= forgiveness.all_round && self.try_step(down, dx))
            {
                return false;
            }
            if rise > 0 {
                // A wall stands on the slope: go up to it.
                let lifted = self.sweep_y(from, -rise).0;
                let free = self.sweep_x(from.shifted(IVec2::new(0, lifted)), dx).0;
                self.body.shift(IVec2::new(free, lifted));
                return true;
            }
        }
        self.body.shift(IVec2::new(free, 0));
        free != dx
    }

    /// Returns what stopped it.
    fn move_y(&mut self, dy: i32, forgiveness: Forgiveness) -> Option<Obstacle> {
        let from = self.body.bounds();
        let (free, met) = self.sweep_y(from, dy);
        let most = forgiveness.all_round.max(if dy < 0 { forgiveness.ceiling } else { 0 });
        if let Some(corner) = met.filter(|_| most > 0 && dy != 0).map(|obstacle| obstacle.piece.bounds) {
            for dx in [corner.min.x - from.max.x, corner.max.x - from.min.x] {
                let against_motion = dx.signum() * self.body.velocity.x < 0;
                let nudged = from.shifted(IVec2::new(dx, 0));
                if dx.abs() <= most
                    && !against_motion
                    && self.sweep_x(from, dx).0 == dx
                    && self.sweep_y(nudged, dy).1.is_none()
                {
                    self.body.shift(IVec2::new(dx, dy));
                    return None;
                }
            }
        }
        self.body.shift(IVec2::new(0, free));
        met
    }

    /// Moves the body `by` as far as it can go. Returns the way that whatever stopped it faces, on each axis.
    #[inline]
    pub fn slide(&mut self, by: IVec2, forgiveness: Forgiveness) -> IVec2 {
        let stays_down = self.body.on_ground && by.y > 0;
        if stays_down && self.setup.collides && self.obstacles.is_clear_floor(self.body, by.x) {
            self.body.shift(IVec2::new(by.x, 0));
            self.body.riding = None;
            return IVec2::NEG_Y;
        }
        self.slide_among_obstacles(by, stays_down, forgiveness)
    }

    fn slide_among_obstacles(&mut self, by: IVec2, stays_down: bool, forgiveness: Forgiveness) -> IVec2 {
        if !self.setup.collides {
            self.body.shift(by);
            return IVec2::ZERO;
        }
        let hit_wall = by.x != 0 && self.move_x(by.x, forgiveness);
        let mut met = if by.y == 0 { None } else { self.move_y(by.y, forgiveness) };
        if stays_down && met.is_none() && self.setup.gravity > 0 {
            // Running down a slope would otherwise be a series of small falls.
            let (drop, floor) = self.sweep_y(self.body.bounds(), STEEPEST * by.x.abs() + 2);
            self.body.shift(IVec2::new(0, if floor.is_some() { drop } else { 0 }));
            met = floor;
        }
        if by.y != 0 {
            let underfoot = by.y.signum() == if self.setup.gravity < 0 { -1 } else { 1 };
            self.body.on_ground = underfoot && met.is_some();
            self.body.riding = met.filter(|_| underfoot && self.setup.gravity != 0).and_then(|floor| floor.owner);
        }
        IVec2::new(if hit_wall { -by.x.signum() } else { 0 }, if met.is_some() { -by.y.signum() } else { 0 })
    }

    /// Whether there is something to stand on just past the body's front edge, `heading` being 1 or -1.
    pub fn has_floor_ahead(&self, heading: i32) -> bool {
        let bounds = self.body.bounds();
        let x = if heading > 0 { bounds.max.x } else { bounds.min.x - 1 };
        let toe = Aabb { min: IVec2::new(x, bounds.min.y), max: IVec2::new(x + 1, bounds.max.y - self.body.half.y) };
        self.sweep_y(toe, self.body.half.y + STEEPEST * 2 * self.body.half.x).1.is_some()
    }

    /// Lets the solids that have moved this tick carry or push the body. Returns whether one crushed it.
    pub fn yield_to_solids(&mut self) -> bool {
        let (obstacles, start) = (self.obstacles, self.body.bounds());
        let near = start.grown(crate::units::FASTEST + 1);
        let body = *self.body;
        if let Some(carrier) = obstacles.awake_in(near, &body).find(|solid| Some(solid.id) == body.riding) {
            // Up first and down last, so that the carrier is never in the way.
            for by in [
                carrier.moved.min(IVec2::ZERO).with_x(0),
                carrier.moved.with_y(0),
                carrier.moved.max(IVec2::ZERO).with_x(0),
            ] {
                self.push(by);
            }
        }
        let mut crushed = false;
        for solid in obstacles.awake_in(near, &body).filter(|solid| solid.moved != IVec2::ZERO) {
            let (now, before, own) = (solid.bounds(), solid.bounds().shifted(-solid.moved), self.body.bounds());
            let way_out = match () {
                () if !now.overlaps(own) || before.overlaps(start) => continue,
                () if before.min.y >= start.max.y => IVec2::new(0, now.min.y - own.max.y),
                () if solid.solidity == Solidity::Platform => continue,
                () if before.max.y <= start.min.y => IVec2::new(0, now.max.y - own.min.y),
                () if before.min.x >= start.max.x => IVec2::new(now.min.x - own.max.x, 0),
                () => IVec2::new(now.max.x - own.min.x, 0),
            };
            self.push(way_out);
            crushed |= solid.solidity == Solidity::Solid && now.overlaps(self.body.bounds());
        }
        crushed
    }

    /// Along one axis.
    fn push(&mut self, by: IVec2) {
        if by.x != 0 {
            self.move_x(by.x, Forgiveness::default());
        } else if by.y != 0 {
            self.move_y(by.y, Forgiveness::default());
        }
    }
}
