//! The words by which other programs' users say what collides, and the plain tiles that stand for it.

use std::path::Path;

use glam::UVec2;
use image::{Rgba, RgbaImage};
use playproof_level::{
    Collision, Color, Fields, PixelRect, Problem, Tile, TileId, TileInfo, TileKey, Tileset, Value, limits,
};

use crate::{job::Job, kinds::plain, picture::BROUGHT, source::slug};

/// The property that says it outright.
pub(crate) const PROPERTY: &str = "collision";

/// What a class, a flag or an int grid's value of this name means.
pub(crate) fn named(name: &str) -> Option<Collision> {
    match plain(name).trim_end_matches('s') {
        "solid" | "wall" | "collision" | "collide" | "collider" | "collidable" | "blocked" => Some(Collision::Solid),
        "platform" | "oneway" | "onewayplatform" | "jumpthrough" => Some(Collision::Platform),
        "deadly" | "hazard" | "spike" | "lava" => Some(Collision::Deadly),
        _ => None,
    }
}

/// What a layer's name means. One called "Platforms" mostly holds plain ground, so that name says nothing.
pub(crate) fn of_layer_called(name: &str) -> Option<Collision> {
    let bare = plain(name);
    let bare = bare.trim_end_matches(|c: char| c.is_ascii_digit()).trim_end_matches("layer");
    named(bare).filter(|_| !bare.starts_with("platform"))
}

/// Takes `collision` out of the properties. Failing that, goes by a flag such as `solid` or `collides`.
pub(crate) fn take(fields: &mut Fields) -> Result<Option<Collision>, String> {
    let stated =
        fields.iter().find(|(name, _)| plain(name) == PROPERTY).map(|(name, value)| (name.clone(), value.clone()));
    if let Some((name, value)) = stated {
        let collision = match is_set(&value) {
            Some(true) => Some(Collision::Solid),
            Some(false) => Some(Collision::None),
            None => value.as_text().and_then(named),
        };
        let expected = || {
            format!("`{name}` must be solid, platform, deadly or none, not {}; it is kept as a field", value.quoted())
        };
        let collision = collision.ok_or_else(expected)?;
        fields.remove(&name);
        return Ok(Some(collision));
    }
    let flagged = fields.iter().filter(|(_, value)| is_set(value) == Some(true)).filter_map(|(name, _)| named(name));
    // A platform or a hazard is often flagged as colliding too, and the narrower word is the one meant.
    Ok(flagged.max_by_key(|collision| *collision != Collision::Solid))
}

fn is_set(value: &Value) -> Option<bool> {
    match plain(&value.to_string()).as_str() {
        "true" | "yes" | "1" => Some(true),
        "false" | "no" | "0" | "none" => Some(false),
        _ => None,
    }
}

/// A tile of one flat colour.
pub(crate) struct Swatch {
    pub name: String,
    pub color: Color,
    pub collision: Collision,
}

impl Job<'_> {
    /// Adds a tileset of `swatches` that fill a `cell`, and gives its tiles in their order.
    pub fn add_swatches(
        &mut self,
        name: &str,
        source: &Path,
        cell: UVec2,
        swatches: &[Swatch],
    ) -> Result<Vec<Tile>, Problem> {
        let columns = swatches.len().isqrt().max(1) as u32;
        let size = cell.saturating_mul(UVec2::new(columns, (swatches.len() as u32).div_ceil(columns)));
        limits::check_image_size(size)
            .map_err(|why| Problem::error(source.display(), format!("the tiles of `{name}`: {why}")))?;
        let color_at =
            |x, y| swatches.get((y / cell.y * columns + x / cell.x) as usize).map_or([0; 4], |swatch| swatch.color.0);
        let pixels = RgbaImage::from_fn(size.x, size.y, |x, y| Rgba(color_at(x, y)));
        let picture = self.add_pixels(&format!("{BROUGHT}{}", slug(name)), source, &pixels)?;
        let mut tileset = Tileset::new(&picture.path, cell);
        for (swatch, index) in swatches.iter().zip(0..) {
            let rect = PixelRect {
                min: (UVec2::new(index % columns, index / columns) * cell).as_vec2(),
                size: cell.as_vec2(),
            };
            let collision = Some(swatch.collision).filter(|collision| *collision != Collision::None);
            tileset.tiles.insert(
                TileKey::Named(swatch.name.clone()),
                TileInfo { rect: Some(rect), collision, ..TileInfo::default() },
            );
        }
        let name = self.add_tileset(&slug(name), source, &tileset)?;
        Ok(swatches.iter().map(|swatch| TileId::new(&name, TileKey::Named(swatch.name.clone())).into()).collect())
    }
}
