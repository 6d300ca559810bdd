//! An LDtk project's tilesets and int grid values, as the game's tilesets.

use glam::UVec2;
use playproof_level::{Collision, Color, PixelRect, Problem, Tile, TileId, TileKey, Tileset, Value, limits};
use rustc_hash::{FxHashMap, FxHashSet};

use super::model::{self, Definitions, IntGridValue, LayerDefinition, TileRect};
use crate::{
    collision::{self, Swatch},
    job::{Job, Reference},
    kinds::plain,
    source::{numbered, slug, stem},
};

/// Things that people keep in a layer of walls, and that the player passes through.
const PASSABLE: [&str; 3] = ["ladder", "water", "air"];

pub(super) struct Sheet {
    name: String,
    pub tileset: Tileset,
}

/// By the uids of their definitions.
pub(super) struct Palette {
    pub sheets: FxHashMap<i64, Sheet>,
    pub values: FxHashMap<i64, FxHashMap<i64, (Tile, Collision)>>,
}

impl Palette {
    /// `shown` are the parts of sheets that entities show, which become named tiles.
    pub fn new(job: &mut Job<'_>, definitions: &Definitions, shown: &[&TileRect]) -> Result<Self, Problem> {
        let mut palette = Self { sheets: FxHashMap::default(), values: FxHashMap::default() };
        for definition in &definitions.tilesets {
            let Some(path) = &definition.rel_path else { continue };
            let mut tileset = read_tileset(job, definition, path)?;
            for rect in shown.iter().filter(|rect| rect.tileset_uid == definition.uid) {
                let (key, rect) = named(rect);
                let info = tileset.tiles.entry(key).or_default();
                (info.rect, info.hidden) = (Some(rect), true);
            }
            let name = job.add_tileset(&slug(&definition.identifier), job.file, &tileset)?;
            palette.sheets.insert(definition.uid, Sheet { name, tileset });
        }
        for layer in definitions.layers.iter().filter(|layer| !layer.int_grid_values.is_empty()) {
            let numbers =
                layer.int_grid_values.iter().zip(1..).map(|(value, position)| value.value.unwrap_or(position));
            let mut names = FxHashSet::default();
            let swatch = |(value, number): (&IntGridValue, i64)| Swatch {
                name: numbered(&value.identifier.as_deref().map_or(number.to_string(), slug))
                    .find(|name| names.insert(name.clone()))
                    .unwrap_or_default(),
                color: value.color.parse().unwrap_or(Color::BLACK),
                collision: value_collision(layer, value),
            };
            let swatches: Vec<Swatch> = layer.int_grid_values.iter().zip(numbers.clone()).map(swatch).collect();
            let name = format!("{}-{}", stem(job.file), layer.identifier);
            let tiles = job.add_swatches(&name, job.file, cell_size(job, layer.grid_size)?, &swatches)?;
            palette.values.insert(
                layer.uid,
                numbers.zip(tiles.into_iter().zip(swatches.iter().map(|swatch| swatch.collision))).collect(),
            );
        }
        Ok(palette)
    }

    pub fn shown(&self, rect: &TileRect) -> Option<Tile> {
        Some(TileId::new(&self.sheets.get(&rect.tileset_uid)?.name, named(rect).0).into())
    }
}

impl Sheet {
    /// The tile whose top left pixel is `corner`.
    pub fn tile_at(&self, corner: UVec2) -> (TileId, Collision) {
        let step = self.tileset.tile_size.saturating_add(UVec2::splat(self.tileset.spacing));
        let key = TileKey::at(corner.saturating_sub(UVec2::splat(self.tileset.margin)) / step);
        let collision = self.tileset.collision_of(&key);
        (TileId::new(&self.name, key), collision)
    }
}

pub(super) fn cell_size(job: &Job<'_>, side: u32) -> Result<UVec2, Problem> {
    match side {
        1..=limits::IMAGE_SIDE => Ok(UVec2::splat(side)),
        _ => Err(Problem::error(
            job.file.display(),
            format!("a grid size must be from 1 to {} pixels, not {side}", limits::IMAGE_SIDE),
        )),
    }
}

/// By the value's name, or else by its layer's.
fn value_collision(layer: &LayerDefinition, value: &IntGridValue) -> Collision {
    let name = value.identifier.as_deref().unwrap_or_default();
    let of_layer = collision::of_layer_called(&layer.identifier)
        .filter(|_| !PASSABLE.contains(&plain(name).trim_end_matches('s')));
    collision::named(name).or(of_layer).unwrap_or_default()
}

fn named(rect: &TileRect) -> (TileKey, PixelRect) {
    let [x, y, width, height] = rect.src_rect.unwrap_or([rect.x, rect.y, rect.w, rect.h]);
    (
        TileKey::Named(format!("{width}x{height}-at-{x}-{y}")),
        PixelRect::new(x as f32, y as f32, width as f32, height as f32),
    )
}

fn read_tileset(job: &mut Job<'_>, definition: &model::Tileset, path: &str) -> Result<Tileset, Problem> {
    let picture = job.bring_picture(&Reference { from: job.file, line: None, to: path })?;
    let tile_size = cell_size(job, definition.tile_grid_size)?;
    let mut tileset =
        Tileset { margin: definition.padding, spacing: definition.spacing, ..Tileset::new(&picture.path, tile_size) };
    let columns = if definition.columns > 0 { definition.columns } else { tileset.sheet_size(picture.size).x.max(1) };
    let key = |id: u32| TileKey::At { column: id % columns, row: id / columns };
    for tag in &definition.enum_tags {
        for id in &tag.tile_ids {
            let info = tileset.tiles.entry(key(*id)).or_default();
            info.collision = collision::named(&tag.enum_value_id).or(info.collision);
            info.fields.insert(tag.enum_value_id.clone(), true.into());
        }
    }
    for custom in &definition.custom_data {
        tileset
            .tiles
            .entry(key(custom.tile_id))
            .or_default()
            .fields
            .insert("data".to_owned(), Value::from(&*custom.data));
    }
    Ok(tileset)
}
