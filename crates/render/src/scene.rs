//! What can be drawn: a level as authored, or a moment of a running one.

use glam::{Mat2, Vec2};
use playproof_level::{Color, Game, Grid, KindSchema, LayerId, Level, Object};
use playproof_sim::{Entity, Kinds, Rules, State, Tick, units};

use crate::{Animator, Camera, objects::has_own_picture};

#[derive(Clone, Copy)]
pub struct Authored<'a> {
    pub game: &'a Game,
    pub kinds: &'a Kinds,
    pub level: &'a Level,
    /// The time that animated tiles and sprites show.
    pub milliseconds: u64,
    /// Whether objects with no picture are outlined, and hidden ones shown faintly.
    pub markers: bool,
    pub parallax: bool,
    /// Whether the level's background colour is drawn.
    pub background: bool,
    /// With a colour, nothing is drawn outside the level's bounds but that colour.
    pub clip: Option<Color>,
}

impl<'a> Authored<'a> {
    /// As a player would first see it: with parallax and background, and no markers.
    pub fn new(game: &'a Game, kinds: &'a Kinds, level: &'a Level) -> Self {
        Self { game, kinds, level, milliseconds: 0, markers: false, parallax: true, background: true, clip: None }
    }
}

#[derive(Clone, Copy)]
pub struct Running<'a> {
    pub rules: &'a Rules,
    pub state: &'a State,
    pub animator: &'a Animator,
    /// From 0, the tick before `state`, to 1, `state` itself.
    pub blend: f32,
}

impl<'a> Running<'a> {
    /// The level that the entities are in, at this moment.
    pub fn stage(&self) -> Authored<'a> {
        let (rules, milliseconds) = (self.rules, self.animator.milliseconds_since(self.state, Tick(0)));
        Authored { milliseconds, ..Authored::new(&rules.game, &rules.kinds, &rules.level) }
    }

    /// The centre of the entity's box at this moment, in cells.
    pub fn position(&self, entity: &Entity) -> Vec2 {
        let behind = if self.animator.has_stopped() { 0.0 } else { 1.0 - self.blend };
        let centre = entity.position.truncate() - self.state.setup(self.rules, entity).offset;
        units::in_cells(centre) - units::in_cells(entity.moved) * behind
    }

    /// Like [`Self::position`], but lowered so that its feet touch a slope.
    pub(crate) fn drawn_position(&self, entity: &Entity) -> Vec2 {
        self.position(entity) + Vec2::Y * self.animator.gait(entity.id, &mut 0).map_or(0.0, |gait| gait.dip(self.blend))
    }

    /// How far the picture is turned clockwise, in radians.
    pub fn turn(&self) -> f32 {
        let [before, now] = self.animator.turn;
        before + (now - before) * self.blend
    }

    pub(crate) fn shaken(&self, camera: &Camera) -> Camera {
        let shake = self.animator.shake(self.state, self.blend) * self.rules.level.grid.cell.as_vec2();
        Camera { centre: camera.centre + shake, ..*camera }
    }

    /// Spawned entities are drawn on the first player's layer, or else on that of the last entity placed.
    pub(crate) fn spawning_layer(&self) -> Option<LayerId> {
        let player = self.state.player(0).and_then(|player| self.rules.placed(player.id));
        player.or(self.rules.placed.last()).map(|placed| placed.layer)
    }
}

/// The corners of an object's box as drawn, in art pixels, clockwise from the top left. The layer's offset is left out.
pub fn object_corners(grid: &Grid, object: &Object, kind: Option<&KindSchema>) -> [Vec2; 4] {
    let upright = has_own_picture(object) || kind.is_some_and(|kind| kind.sprite.is_some());
    let plane = if upright { Mat2::from_diagonal(grid.cell.as_vec2()) } else { grid.basis() };
    let axes = Mat2::from_angle(object.angle.to_radians()) * plane * Mat2::from_diagonal(object.box_size(kind));
    let centre = grid.to_pixels(object.at.truncate());
    [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y].map(|corner| centre + axes * (corner - 0.5))
}

/// The colour that stands for a kind with no sprite. It depends on the name alone.
pub fn kind_color(name: &str) -> Color {
    const COLORS: [u32; 10] =
        [0xef6f6c, 0xf59e42, 0xf2cf4a, 0x8fce5a, 0x3fc6a0, 0x45b8e6, 0x6c8cf5, 0xa783f2, 0xe57bd0, 0xc99a6b];
    let hash = name.bytes().fold(0_usize, |hash, byte| (hash * 31 + usize::from(byte)) % 65_521);
    let color = if name.is_empty() { 0xb4bcc8 } else { COLORS[hash % COLORS.len()] };
    Color((color << 8 | 0xff).to_be_bytes())
}

/// The colour with its opacity scaled.
pub fn faded(color: Color, opacity: f32) -> Color {
    let [red, green, blue, alpha] = color.0;
    Color([red, green, blue, (f32::from(alpha) * opacity.min(1.0) + 0.5) as u8])
}
