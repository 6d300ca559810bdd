//! What a tileset of Tiled's says of one tile: its shapes, how it collides, and its properties.

use glam::{DVec2, Vec2};
use playproof_level::{Collision, Fields, PixelRect, Problem, TileInfo, TileShape};

use super::{
    object::{pair, plain_shape},
    own,
    properties::{NO_OBJECTS, Properties, class},
};
use crate::{collision, element::Element, job::Job};

impl Job<'_> {
    /// What the `fields` of `element` say of collision.
    pub(super) fn stated_collision(&mut self, element: &Element, fields: &mut Fields) -> Option<Collision> {
        collision::take(fields).map_err(|why| self.warn(element.warning(why))).ok().flatten()
    }
}

/// Adds to `info` all but the picture and the frames. `usual` is how the tileset's other tiles collide.
pub(super) fn describe(
    job: &mut Job<'_>,
    tile: &Element,

    usual: Collision,
    info: &mut TileInfo,
) -> Result<(), Problem> {
    let mut properties = Properties::with_class(tile, class(tile), NO_OBJECTS)?;
    let mut stated = job.stated_collision(tile, &mut properties.fields).or(collision::named(class(tile)));
    for object in tile.all("objectgroup").flat_map(|group| group.all("object")) {
        if object.child("point").is_some() {
            job.warn(object.warning("points among a tile's collision shapes are left out"));
            continue;
        }
        let mut fields = Properties::of(object, NO_OBJECTS)?.fields;
        stated = stated.or(job.stated_collision(object, &mut fields)).or(collision::named(class(object)));
        let (min, extent) = (pair(object, ["x", "y"], 0.0)?, pair(object, ["width", "height"], 0.0)?.max(DVec2::ZERO));
        info.shapes.push(TileShape {
            shape: plain_shape(object, |point| point.as_vec2())?,
            rect: PixelRect { min: min.as_vec2(), size: extent.as_vec2() },
            angle: object.number("rotation", 0.0)? as f32,
        });
    }
    let has_body = !info.shapes.is_empty();
    info.collision = stated.or(info.collision).or((has_body && usual == Collision::None).then_some(Collision::Solid));
    info.slope = properties.own::<Vec2>(own::SLOPE).map(|slope| slope.clamp(Vec2::ZERO, Vec2::ONE));
    info.fields.append(&mut properties.fields);
    Ok(())
}
