//! The camera that follows the player. It moves once a tick and is blended like the entities, so the two never jitter.

use glam::{UVec2, Vec2};
use playproof_level::{Grid, Orientation, PixelRect};
use playproof_render::Camera;
use playproof_sim::{Entity, Outcome, Rules, State, TICKS_PER_SECOND, units};

/// How far the player may stray from the camera's aim before it follows, as a share of the game's view.
const DEAD_ZONE: Vec2 = Vec2::new(0.04, 0.16);
/// The camera leads by the distance that the player covers in this time, in seconds,
const LOOK_AHEAD: f32 = 0.4;
/// but by no more than this share of the view.
const MOST_LEAD: f32 = 0.16;
/// The share of the remaining way that the lead, the height of the ground and the camera cover in a tick.
const LEAD_EASE: f32 = 0.035;
const GROUND_EASE: f32 = 0.06;
const CAMERA_EASE: f32 = 0.13;
/// The farthest that the player gets from the middle, as a share of the view, however fast it goes.
const LEASH: f32 = 0.36;

/// Positions are in art pixels.
#[derive(Clone, Debug)]
pub struct FollowingCamera {
    /// The least that it shows.
    view: Vec2,
    level: PixelRect,
    /// Whether the level is seen from the side, with a sky above it.
    pub(crate) side_on: bool,
    cell_height: f32,
    /// The middle of the dead zone.
    aim: Vec2,
    lead: Vec2,
    /// In the tick before, and in this one.
    centre: [Vec2; 2],
}

impl FollowingCamera {
    /// Starts on the first player, or in the middle of a level that has none.
    pub fn new(rules: &Rules, state: &State) -> Self {
        let grid = &rules.level.grid;
        let level = grid.pixel_bounds(rules.level.bounds);
        let aim = state.player(0).map_or(level.centre(), |player| grid.to_pixels(player.centre()));
        let view = (rules.game.manifest.view * grid.cell.as_vec2()).max(Vec2::ONE);
        let falls = state.player(0).is_some_and(|player| state.setup(rules, player).gravity != 0);
        let side_on = falls && grid.orientation == Orientation::Orthogonal;
        let camera =
            Self { view, level, side_on, cell_height: grid.cell.y as f32, aim, lead: Vec2::ZERO, centre: [aim; 2] };
        Self { centre: [camera.keep_inside(aim, view); 2], ..camera }
    }

    /// Call after each step.
    pub fn follow(&mut self, rules: &Rules, state: &State) {
        let before = self.centre[1];
        let mut centre = before;
        if let Some(player) = state.player(0) {
            let at = rules.level.grid.to_pixels(player.centre());
            if state.outcome == Outcome::Running {
                self.aim_at(&rules.level.grid, player, at);
            }
            // Easing toward a place inside the level slows the camera before an edge, instead of stopping it dead.
            centre = before.lerp(self.keep_inside(self.aim + self.lead, self.view), CAMERA_EASE);
            centre = centre.clamp(at - self.view * LEASH, at + self.view * LEASH);
        }
        self.centre = [before, self.keep_inside(centre, self.view)];
    }

    fn aim_at(&mut self, grid: &Grid, player: &Entity, at: Vec2) {
        let side_on = self.side_on;
        let slack = self.view * if side_on { DEAD_ZONE } else { Vec2::splat(DEAD_ZONE.x) };
        self.aim = self.aim.clamp(at - slack, at + slack);
        if side_on && player.on_ground {
            self.aim.y += (at.y - self.aim.y) * GROUND_EASE;
        }
        // The lead stays when the player stops, so that the camera does not swing back.
        let speed = grid.to_pixels(units::in_cells(player.velocity.truncate())) * TICKS_PER_SECOND as f32;
        let speed = if side_on { speed.with_y(0.0) } else { speed };
        if speed != Vec2::ZERO {
            let wanted = (speed * LOOK_AHEAD).clamp(-self.view * MOST_LEAD, self.view * MOST_LEAD);
            self.lead = self.lead.lerp(wanted, LEAD_EASE);
        }
    }

    /// The camera at `blend` between the last two ticks.
    pub fn camera(&self, viewport: UVec2, blend: f32) -> Camera {
        let fitting = (viewport.max(UVec2::ONE).as_vec2() / self.view).min_element();
        // With whole screen pixels to a cell, every tile is drawn alike.
        let whole = (fitting * self.cell_height).floor() / self.cell_height;
        let zoom = if whole > 0.0 { whole } else { fitting };
        let centre = self.keep_inside(self.centre[0].lerp(self.centre[1], blend), viewport.as_vec2() / zoom);
        Camera { centre, zoom, viewport }
    }

    /// The nearest centre at which a view of this size shows only the level. A level that is too small is centred,
    /// or stands on the bottom of the view if it has a sky.
    fn keep_inside(&self, centre: Vec2, view: Vec2) -> Vec2 {
        let room = (self.level.size - view) / 2.0;
        let middle = self.level.centre() + if self.side_on { Vec2::Y * room.y.min(0.0) } else { Vec2::ZERO };
        middle + (centre - middle).clamp(-room.max(Vec2::ZERO), room.max(Vec2::ZERO))
    }
}
