//! What a tileset of Tiled's says of one tile: its shapes, how it collides, and its properties.

use glam::{DVec2, Vec2};
use playproof_level::{Collision, Fields, PixelRect, Problem, Shape, TileInfo, TileShape};

use super::{
    object::{pair, plain_shape},
    own,
    properties::{NO_OBJECTS, Properties, class},
};
use crate::{collision, element::Element, job::Job};

/// How far, in art pixels, a corner drawn by hand may be from the edge that it was meant for.
const SLIP: f32 = 0.5;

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
    size: Vec2,
    usual: Collision,
    info: &mut TileInfo,
) -> Result<(), Problem> {
    let mut properties = Properties::with_class(tile, class(tile), NO_OBJECTS)?;
    let mut stated = job.stated_collision(tile, &mut properties.fields).or(collision::named(class(tile)));
    for object in tile.all("objectgroup").flat_map(|group| group.all("object")) {
        let mut fields = Properties::of(object, NO_OBJECTS)?.fields;
        stated = stated.or(job.stated_collision(object, &mut fields)).or(collision::named(class(object)));
        let (min, extent) = (pair(object, ["x", "y"], 0.0)?, pair(object, ["width", "height"], 0.0)?.max(DVec2::ZERO));
        info.shapes.push(TileShape {
            shape: plain_shape(object, |point| point.as_vec2())?,
            rect: PixelRect { min: min.as_vec2(), size: extent.as_vec2() },
            angle: object.number("rotation", 0.0)? as f32,
        });
    }
    let has_body = info.shapes.iter().any(|shape| shape.shape != Shape::Point);
    info.collision = stated.or(info.collision).or((has_body && usual == Collision::None).then_some(Collision::Solid));
    let exported = properties.own::<Vec2>(own::SLOPE).map(|slope| slope.clamp(Vec2::ZERO, Vec2::ONE));
    info.slope = exported.or(slope(&info.shapes, size));
    info.fields.append(&mut properties.fields);
    Ok(())
}

/// The floor's heights, if the only shape is a ramp from one side of the tile to the other.
fn slope(shapes: &[TileShape], size: Vec2) -> Option<Vec2> {
    let [TileShape { shape: Shape::Polygon(points), rect, angle: 0.0 }] = shapes else { return None };
    let side = |x: f32| points.iter().map(|point| rect.min + point).filter(move |point| (point.x - x).abs() <= SLIP);
    let height = |x: f32| {
        let reaches_floor = side(x).any(|point| point.y >= size.y - SLIP);
        let top = side(x).map(|point| point.y).reduce(f32::min).filter(|_| reaches_floor)?;
        Some((1.0 - top.round() / size.y).clamp(0.0, 1.0))
    };
    let heights = Vec2::new(height(0.0)?, height(size.x)?);
    (side(0.0).count() + side(size.x).count() == points.len() && heights.x != heights.y).then_some(heights)
}
