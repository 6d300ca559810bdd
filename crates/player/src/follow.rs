//! The camera that follows the player. It moves once a tick and is blended like the entities, so the two never jitter.

use std::sync::Arc;

use glam::{UVec2, Vec2};
use playproof_level::{CameraSettings, Grid, Orientation, PixelRect};
use playproof_render::{Camera, object_corners};
use playproof_sim::{Entity, Outcome, Rules, State, TICKS_PER_SECOND, units};

use crate::framing::Framing;

/// How far the player may stray from the camera's aim before it follows, as a share of the view, unless the game says.
const DEAD_ZONE: Vec2 = Vec2::new(0.04, 0.16);
/// The camera leads by no more than this share of the view.
const MOST_LEAD: f32 = 0.16;
/// The share of the remaining way that the lead and the height of the ground cover in a tick.
const LEAD_EASE: f32 = 0.035;
const GROUND_EASE: f32 = 0.06;
/// The farthest that the player gets from the middle, as a share of the view, however fast it goes.
const LEASH: f32 = 0.36;
/// The glide from one room to the next, in ticks.
const PASSAGE: u32 = 30;

/// Positions are in art pixels.
#[derive(Clone, Debug)]
pub struct FollowingCamera {
    /// The least that it shows.
    view: Vec2,
    /// Whether it shows just that, between bars, and whether an art pixel is whole screen pixels.
    has_bars: bool,
    integer_scale: bool,
    level: PixelRect,
    rooms: Arc<[PixelRect]>,
    /// The player's room, or else the level.
    bounds: PixelRect,
    /// The rooms that it is still gliding away from, the earliest first.
    left: Vec<Left>,
    /// Whether the level is seen from the side, with a sky above it.
    pub(crate) side_on: bool,
    cell: Vec2,
    pub(crate) framing: Framing,
    /// The middle of the dead zone.
    aim: Vec2,
    lead: Vec2,
    /// In the tick before, and in this one.
    centre: [Vec2; 2],
}

#[derive(Clone, Copy, Debug)]
struct Left {
    bounds: PixelRect,
    centre: Vec2,
    ticks_ago: u32,
}

impl FollowingCamera {
    /// Starts on the first player, or in the middle of a level that has none.
    pub fn new(rules: &Rules, state: &State) -> Self {
        let grid = &rules.level.grid;
        let level = grid.pixel_bounds(rules.level.bounds);
        let aim = state.player(0).map_or(level.centre(), |player| grid.to_pixels(player.centre()));
        let manifest = &rules.game.manifest;
        let beyond = if manifest.camera.bounded { Vec2::ZERO } else { manifest.view * grid.cell.as_vec2() * 8.0 };
        let level = PixelRect { min: level.min - beyond, size: level.size + 2.0 * beyond };
        let resolution = manifest.display.resolution.map(|pixels| pixels.as_vec2());
        let falls = state.player(0).is_some_and(|player| state.setup(rules, player).gravity != 0);
        let mut camera = Self {
            view: resolution.unwrap_or(manifest.view * grid.cell.as_vec2()).max(Vec2::ONE),
            has_bars: resolution.is_some(),
            integer_scale: manifest.display.integer_scale,
            level,
            rooms: rooms(rules),
            bounds: level,
            left: Vec::new(),
            side_on: falls && grid.orientation == Orientation::Orthogonal,
            cell: grid.cell.as_vec2(),
            framing: Framing::new(rules, state),
            aim,
            lead: Vec2::ZERO,
            centre: [aim; 2],
        };
        camera.bounds = camera.room_at(aim);
        Self { centre: [camera.keep_inside(aim, camera.view, camera.bounds); 2], ..camera }
    }

    /// Call after each step.
    pub fn follow(&mut self, rules: &Rules, state: &State) {
        let (settings, mut before) = (&rules.game.manifest.camera, self.centre[1]);
        let mut centre = before;
        let own = state.player(0).map_or(before, |player| rules.level.grid.to_pixels(player.centre()));
        let mut framing = self.framing;
        framing.follow(rules, state, |apart, wider| {
            (self.keep_inside(own + apart * self.cell, self.view * wider, self.bounds) - before) / self.cell
        });
        self.framing = framing;
        if let Some(player) = state.player(0) {
            let at = rules.level.grid.to_pixels(player.centre());
            let mut room = self.bounds;
            if state.outcome == Outcome::Running {
                self.aim_at(&rules.level.grid, settings, player, at);
                room = self.room_at(at);
            }
            // Easing toward a place inside the room slows the camera before an edge, instead of stopping it dead.
            let wanted = self.keep_inside(self.aim + self.lead, self.view, room);
            if room != self.bounds {
                self.left.push(Left { bounds: self.bounds, centre: before, ticks_ago: 0 });
                (self.bounds, before) = (room, wanted);
            }
            centre = before.lerp(wanted, 1.0 - (-1.0 / (settings.lag * TICKS_PER_SECOND as f32)).exp());
            centre = centre.clamp(at - self.view * LEASH, at + self.view * LEASH);
        }
        self.left.iter_mut().for_each(|left| left.ticks_ago += 1);
        self.left.retain(|left| left.ticks_ago <= PASSAGE);
        self.centre = [before, self.keep_inside(centre, self.view, self.bounds)];
    }

    /// The smallest room around this point. Outside the level, the camera keeps the one that it has.
    fn room_at(&self, at: Vec2) -> PixelRect {
        let holds = |room: &&PixelRect| at.cmpge(room.min).all() && at.cmplt(room.max()).all();
        let area = |room: &&PixelRect| room.size.element_product();
        let smallest = self.rooms.iter().filter(holds).min_by(|a, b| area(a).total_cmp(&area(b)));
        smallest.copied().unwrap_or(if holds(&&self.level) { self.level } else { self.bounds })
    }

    fn aim_at(&mut self, grid: &Grid, settings: &CameraSettings, player: &Entity, at: Vec2) {
        let side_on = self.side_on;
        let usual = self.view * if side_on { DEAD_ZONE } else { Vec2::splat(DEAD_ZONE.x) };
        let slack = settings.dead_zone.map_or(usual, |cells| cells * grid.cell.as_vec2() / 2.0);
        self.aim = self.aim.clamp(at - slack, at + slack);
        if side_on && player.on_ground {
            self.aim.y += (at.y - self.aim.y) * GROUND_EASE;
        }
        // The lead stays when the player stops, so that the camera does not swing back.
        let speed = grid.to_pixels(units::in_cells(player.velocity.truncate())) * TICKS_PER_SECOND as f32;
        let speed = if side_on { speed.with_y(0.0) } else { speed };
        if speed != Vec2::ZERO {
            let wanted = (speed * settings.look_ahead).clamp(-self.view * MOST_LEAD, self.view * MOST_LEAD);
            self.lead = self.lead.lerp(wanted, LEAD_EASE);
        }
    }

    /// The camera at `blend` between the last two ticks.
    pub fn camera(&self, viewport: UVec2, blend: f32) -> Camera {
        let fitting = (viewport.max(UVec2::ONE).as_vec2() / self.view).min_element();
        // With whole screen pixels to a cell, every tile is drawn alike.
        let steps = [1.0, self.cell.y].into_iter().skip(usize::from(!self.integer_scale));
        let zoom = steps.map(|step| (fitting * step).floor() / step).find(|zoom| *zoom > 0.0).unwrap_or(fitting);
        let view = if self.has_bars { self.view } else { viewport.as_vec2() / zoom };

        let own = self.keep_inside(self.centre[0].lerp(self.centre[1], blend), view, self.bounds);
        let mut stops = self.left.iter().map(|left| self.keep_inside(left.centre, view, left.bounds)).chain([own]);
        let first = stops.next().unwrap_or(own);
        let centre = stops.zip(&self.left).fold(first, |from, (to, left)| {
            let time = (left.ticks_ago as f32 - 1.0 + blend) / PASSAGE as f32;
            from.lerp(to, time * time * (3.0 - 2.0 * time))
        });
        let (shift, share) = self.framing.at(blend);
        Camera { centre: centre + shift * self.cell, zoom: zoom * share, viewport }
    }

    /// The nearest centre at which a view of this size shows only `bounds`. Those that are too small are centred,
    /// or stand on the bottom of the view if they have a sky.
    fn keep_inside(&self, centre: Vec2, view: Vec2, bounds: PixelRect) -> Vec2 {
        let spare = (bounds.size - view) / 2.0;
        let middle = bounds.centre() + if self.side_on { Vec2::Y * spare.y.min(0.0) } else { Vec2::ZERO };
        middle + (centre - middle).clamp(-spare.max(Vec2::ZERO), spare.max(Vec2::ZERO))
    }
}

fn rooms(rules: &Rules) -> Arc<[PixelRect]> {
    let (level, Some(name)) = (&rules.level, &rules.game.manifest.camera.room) else { return Arc::default() };
    let kind = rules.kinds.named(name).map(|kind| &kind.schema);
    let rooms = level.layers.iter().flat_map(|layer| {
        let (objects, offset) =
            (layer.objects().iter().filter(|object| object.kind == *name), level.appearance(layer).offset);
        objects.map(move |object| {
            PixelRect::around(object_corners(&level.grid, object, kind).map(|corner| corner + offset))
        })
    });
    rooms.collect()
}
