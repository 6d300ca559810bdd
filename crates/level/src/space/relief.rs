//! A flat level shown in 3D: it stands upright, facing south, with its tiles as blocks and its objects as their models.

use std::sync::Arc;

use glam::{Quat, Vec2, Vec3};

use super::{Block, Space};
use crate::{
    Cell, Color, Content, Fields, Flips, Game, KindSchema, Layer, Level, Object, ObjectId, Tile, TileLayer, Value,
    model::turned, text::Plain,
};

/// How far blocks reach toward the viewer, and how thick they are unless their layer or their size says, in cells.
const FRONT: f32 = 0.6;
const THICKNESS: f32 = 3.0;

impl Level {
    /// The field of a flat level that holds its [`Space`] keys.
    pub const RELIEF: &str = "relief";

    pub fn relief(&self) -> Option<&Fields> {
        self.fields.get(Self::RELIEF).and_then(Value::as_map).filter(|_| !self.is_3d())
    }

    /// The keys that describe its sky, whether it is 3D or in relief.
    pub fn sky_keys(&self) -> &Fields {
        self.relief().unwrap_or(&self.space)
    }

    pub fn set_sky_keys(&mut self, mut keys: Fields) {
        keys.extend(Space::plain_keys());
        match self.relief() {
            Some(_) => drop(self.fields.insert(Self::RELIEF.to_owned(), Value::map(keys))),
            None => self.space = keys,
        }
    }
}

impl Object {
    /// The scenery that shows it in relief, with its model standing on the bottom of its box. `None` if it has no model.
    pub fn raised(&self, kind: Option<&KindSchema>) -> Option<Self> {
        let (model, size, block) = (self.model_name(kind)?, self.box_size(kind), self.block(kind));
        let roll = Quat::from_rotation_y(self.angle.to_radians());
        let down = if block == Some(Block::Light) { 0.0 } else { size.y / 2.0 * block.map_or(1.0, |_| self.scale.z) };
        let thickness = self.size.map(|size| size.z).filter(|thickness| *thickness > 0.0).unwrap_or(2.0 * FRONT);
        let mut raised = Self {
            at: Vec3::new(self.at.x, self.at.z, -self.at.y) - roll * Vec3::Z * down,
            size: Some(Vec3::new(size.x, thickness, size.y)),
            model: Some(model.to_owned()),
            kind: String::new(),
            ..self.clone()
        };
        raised.set_turn(roll * turned(Vec3::new(self.tilt.x, 0.0, self.tilt.y)));
        Some(raised)
    }
}

impl Layer {
    /// As a layer of a 3D level. Objects of kinds are in it only if `kind_of` knows them and they are `wanted`.
    pub fn raised<'a>(&self, game: &Game, kind_of: &dyn Fn(&str) -> Option<&'a KindSchema>, wanted: bool) -> Self {
        let objects = self.objects().iter().map(|object| (object, kind_of(&object.kind)));
        let objects =
            objects.filter(|(_, kind)| wanted || kind.is_none()).filter_map(|(object, kind)| object.raised(kind));
        let number =
            |key: &str, usual: f32| self.fields.get(key).and_then(Value::as_number).map_or(usual, |it| it as f32);
        let tiles = self.tiles().map(|tiles| blocks(game, tiles, number("depth", 0.0), number("thickness", THICKNESS)));
        let all = objects.chain(tiles.into_iter().flatten()).map(Arc::new).collect();
        Self::new(self.id, &self.name, Content::Objects(all))
    }
}

/// A tile is the `model` among its fields, or else a box. Boxes in a row are one.
fn blocks(game: &Game, layer: &TileLayer, depth: f32, thickness: f32) -> Vec<Object> {
    let text = |tile: Tile, key: &str| game.tile_info(tile.id())?.fields.get(key)?.as_text().map(str::to_owned);
    let (mut blocks, id) = (Vec::new(), ObjectId::derived("tile"));
    for (cell, tile) in layer.tiles.iter() {
        let (model, is_alike) = (text(tile, "model"), |step: i32| layer.tiles.get(cell + Cell::X * step) == Some(tile));
        if model.is_none() && is_alike(-1) && cell.x % 16 != 0 {
            continue;
        }
        let more = (1..).take_while(|step| model.is_none() && is_alike(*step) && (cell.x + step) % 16 != 0).count();
        let (width, flips) = (1.0 + more as f32, tile.flips());
        let is_block = model.as_deref().is_none_or(|model| Block::named(model).is_some());
        let mut flat = Object::new(id, "", cell.as_vec2() + Vec2::new(width / 2.0, 0.5));
        flat.at.z = if is_block { FRONT - thickness / 2.0 - depth } else { -depth };
        flat.size = Some(Vec3::new(width, 1.0, thickness));
        (flat.model, flat.texture) = (model.or(Some(Block::Box.word().to_owned())), text(tile, "texture"));
        flat.tint =
            text(tile, "tint").and_then(|tint| Color::from_value(&tint.as_str().into()).ok()).unwrap_or(Color::WHITE);
        if !is_block {
            let [across, down, turned] =
                [Flips::HORIZONTAL, Flips::VERTICAL, Flips::DIAGONAL].map(|flip| flips.has(flip));
            flat.angle = if turned {
                if across { 90.0 } else { 270.0 }
            } else if down {
                180.0
            } else {
                0.0
            };
            flat.scale.x = if (across != down) != turned { -1.0 } else { 1.0 };
        }
        blocks.extend(flat.raised(None));
    }
    blocks
}
