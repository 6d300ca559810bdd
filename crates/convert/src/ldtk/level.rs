//! One level of an LDtk project, as a level.

use std::sync::Arc;

use glam::{BVec2, UVec2, Vec2};
use image::imageops;
use playproof_level::{
    CellRect, Collision, Content, Flips, Grid, ImageLayer, Layer, LayerId, Level, Problem, Tile, TileLayer, Value,
    limits, text::Plain,
};
use rustc_hash::FxHashMap;

use super::{
    Project,
    entity::Holder,
    model::{self, LayerDefinition, LayerKind},
    palette::cell_size,
};
use crate::{
    backdrop::free_id,
    job::{Job, Reference},
    kinds::TakenIds,
    picture::{self, BROUGHT},
    source::slug,
    stacking::Stacker,
};

pub(super) struct Conversion<'a, 'job> {
    pub job: &'a mut Job<'job>,
    pub project: &'a Project,
    pub name: &'a str,
    pub level: Level,
    pub ids: TakenIds,
}

pub(super) fn import(
    job: &mut Job<'_>,
    project: &Project,
    world: Option<&str>,
    name: &str,
    source: &model::Level,
) -> Result<(), Problem> {
    // The level's cells are those that bodies collide with, if any are.
    let collides = |layer: &&model::Layer| {
        let values = project.palette.values.get(&layer.layer_def_uid).filter(|_| layer.kind == LayerKind::IntGrid);
        values.is_some_and(|values| values.values().any(|(_, collision)| *collision != Collision::None))
    };
    let cell = cell_size(job, source.layers().iter().find(collides).map_or(project.cell, |layer| layer.grid_size))?;
    let bounds = CellRect::new(0, 0, source.px_wid.div_ceil(cell.x), source.px_hei.div_ceil(cell.y));
    let objects = source.layers().iter().map(|layer| layer.entity_instances.len()).sum();
    let mut conversion =
        Conversion { job, project, name, level: Level::new(Grid::orthogonal(cell), bounds), ids: TakenIds::default() };
    bounds.check_limits().map_err(|why| conversion.error(why))?;
    for (count, limit, what) in
        [(source.layers().len(), limits::LAYERS, "layers"), (objects, limits::OBJECTS, "objects")]
    {
        if count > limit {
            return Err(conversion.error(format!("{count} {what} is past the limit of {limit}")));
        }
    }
    conversion.describe(source, world)?;
    conversion.background(source)?;
    source.layers().iter().rev().try_for_each(|layer| conversion.layer(layer))?;
    let level = conversion.level;
    let tiles = source.layers().iter().map(|layer| layer.grid_tiles.len() + layer.auto_layer_tiles.len()).sum();
    job.add_level(job.target(name)?, level, tiles, objects)
}

fn share(number: f32) -> f32 {
    number.clamp(0.0, 1.0)
}

impl Conversion<'_, '_> {
    fn error(&self, why: String) -> Problem {
        Problem::error(self.job.file.display(), format!("in the level {}, {why}", self.name))
    }

    fn warn(&mut self, message: String) {
        self.job.warn(Problem::warning(self.job.file.display(), message));
    }

    fn describe(&mut self, source: &model::Level, world: Option<&str>) -> Result<(), Problem> {
        let mut fields = self.fields(&source.field_instances, Holder { kind: None, at: Vec2::ZERO, step: 1.0 })?;
        let beside = |neighbour: &model::Neighbour| {
            let level = self.project.names.get(neighbour.level_iid.as_ref()?)?;
            Some(Value::map([("side", neighbour.dir.to_value()), ("level", level.to_value())]))
        };
        let place = [("x", source.world_x), ("y", source.world_y), ("depth", source.world_depth)]
            .map(|(key, value)| (key, value.unwrap_or(0).to_value()));
        let neighbours = ("neighbours", Value::list(source.neighbours.iter().filter_map(beside)));
        let world = place.into_iter().chain([neighbours]).chain(world.map(|name| ("name", name.into())));
        fields.entry("world".to_owned()).or_insert(Value::map(world));
        self.level.fields = fields;
        self.level.title = source.identifier.replace('_', " ");
        self.level.background = source.color.as_ref().and_then(|color| color.parse().ok());
        Ok(())
    }

    fn add(&mut self, source: &str, mut layer: Layer) {
        layer.id = free_id(&self.level, LayerId::derived(&format!("ldtk {source}")));
        self.level.layers.push(Arc::new(layer));
    }

    /// A picture layer has no scale, so a background that LDtk crops or scales is made anew at its size.
    fn background(&mut self, source: &model::Level) -> Result<(), Problem> {
        let Some((path, placed)) = source.bg_rel_path.as_ref().zip(source.background.as_ref()) else { return Ok(()) };
        let reference = Reference { from: self.job.file, line: None, to: path };
        let file = self.job.read(&reference.find("picture")?)?;
        let pixels = picture::pixels(&file)?;
        let [x, y, width, height] = placed.crop_rect.map(|side| side.round() as u32);
        let repeats = source.bg_pos.as_deref() == Some("Repeat");
        let size = (Vec2::new(placed.crop_rect[2], placed.crop_rect[3]) * placed.scale).round().as_uvec2();
        let picture = if repeats || (size == pixels.dimensions().into() && size == UVec2::new(width, height)) {
            self.job.bring_picture(&reference)?
        } else {
            limits::check_image_size(size)
                .map_err(|why| self.error(format!("the background cannot be used: {why}")))?;
            let part = imageops::crop_imm(&pixels, x, y, width, height).to_image();
            let scaled = imageops::resize(&part, size.x, size.y, imageops::FilterType::Nearest);
            self.job.add_pixels(&format!("{BROUGHT}{}-background", slug(self.name)), &file.path, &scaled)?
        };
        let content = ImageLayer { image: picture.path, repeat: BVec2::splat(repeats), transparent: None };
        let mut layer = Layer::new(LayerId::derived(""), "background", Content::Image(content));
        layer.appearance.offset = placed.top_left_px.clamp(Vec2::splat(-1e9), Vec2::splat(1e9));
        self.add("background", layer);
        Ok(())
    }

    fn layer(&mut self, source: &model::Layer) -> Result<(), Problem> {
        let (name, uid, missing) = (&source.identifier, source.layer_def_uid, LayerDefinition::default());
        let definition =
            self.project.definitions.layers.iter().find(|definition| definition.uid == uid).unwrap_or(&missing);
        let cell = cell_size(self.job, source.grid_size)?;
        let mut layer = Layer::new(LayerId::derived(""), name, Content::Group);
        let offset = Vec2::new(source.offset_x as f32, source.offset_y as f32);
        layer.appearance.visible = source.visible.unwrap_or(true);
        layer.appearance.opacity = share(source.opacity.unwrap_or(1.0));
        let lag = Vec2::new(definition.parallax_factor_x, definition.parallax_factor_y).clamp(Vec2::NEG_ONE, Vec2::ONE);
        if lag != Vec2::ZERO {
            layer.appearance.parallax = 1.0 - lag;
            self.level.parallax_origin = self.level.grid.pixel_bounds(self.level.bounds).centre();
            if definition.parallax_scaling {
                self.warn(format!("the layer {name:?} keeps its parallax, but is not scaled by it"));
            }
        }
        if source.kind == LayerKind::Entities {
            let objects =
                source.entity_instances.iter().map(|entity| self.object(entity, cell.x, offset).map(Arc::new));
            layer.content = Content::Objects(objects.collect::<Result<_, _>>()?);
            self.add(&uid.to_string(), layer);
            return Ok(());
        }

        layer.appearance.offset = offset;
        let mut empty = TileLayer::new(CellRect::new(0, 0, source.columns, source.rows));
        empty.bounds.check_limits().map_err(|why| self.error(why))?;
        empty.cell = Some(cell).filter(|cell| *cell != self.level.grid.cell);
        let has_art = source.kind != LayerKind::IntGrid || source.tileset.is_some();
        if source.kind == LayerKind::IntGrid {
            let mut values = Layer { content: Content::Tiles(self.values(source, empty.clone())?), ..layer.clone() };
            values.appearance.visible &= !has_art;
            self.add(&format!("{uid} values"), values);
            layer.name = format!("{name} tiles");
        }
        if has_art {
            layer.content = Content::Tiles(self.tiles(source, definition, empty));
            self.add(&uid.to_string(), layer);
        }
        if !definition.auto_rule_groups.is_empty() {
            self.warn(format!(
                "the rules of the auto-layer {name:?} are left out; the tiles that they placed are kept"
            ));
        }
        Ok(())
    }

    fn values(&mut self, source: &model::Layer, mut layer: TileLayer) -> Result<TileLayer, Problem> {
        let (bounds, cells, name) = (layer.bounds, &source.int_grid_csv, &source.identifier);
        if cells.len() != bounds.area() {
            let why =
                format!("the int grid {name:?} holds {} of {} x {} cells", cells.len(), bounds.size.x, bounds.size.y);
            return Err(self.error(why).with_help("open the project in a current LDtk and save it again"));
        }
        let known = self.project.palette.values.get(&source.layer_def_uid);
        let mut has_strays = false;
        layer.tiles.update(bounds, |cell, _| {
            let value = Some(cells[bounds.index_of(cell)?]).filter(|value| *value != 0)?;
            let found = known.and_then(|known| known.get(&value.into()));
            has_strays |= found.is_none();
            found.map(|(tile, _)| *tile)
        });
        if has_strays {
            self.warn(format!("values that the int grid {name:?} does not define are left out"));
        }
        layer.collider = known.is_some_and(|known| known.values().any(|(_, collision)| *collision != Collision::None));
        Ok(layer)
    }

    fn tiles(&mut self, source: &model::Layer, definition: &LayerDefinition, mut layer: TileLayer) -> TileLayer {
        let Some(sheet) = source.tileset.and_then(|uid| self.project.palette.sheets.get(&uid)) else {
            if !source.grid_tiles.is_empty() || !source.auto_layer_tiles.is_empty() {
                self.warn(format!(
                    "the tiles of the layer {:?} are left out, since its tileset has no picture",
                    source.identifier
                ));
            }
            return layer;
        };
        // LDtk hangs a tile from its cell's top left corner, or from the layer's pivot, and here it stands on the bottom.
        let overhang = sheet.tileset.tile_size.as_vec2() - source.grid_size as f32;
        let pivot = Vec2::new(definition.tile_pivot_x, definition.tile_pivot_y).map(share);
        let placed = source
            .auto_layer_tiles
            .iter()
            .map(|tile| (tile, Vec2::ZERO))
            .chain(source.grid_tiles.iter().map(|tile| (tile, pivot)));
        let mut known = FxHashMap::default();
        let mut stacker = Stacker::new(&mut layer, &self.level.grid);
        for (tile, pivot) in placed {
            let (id, _) = *known.entry(tile.src).or_insert_with(|| sheet.tile_at(tile.src));
            let corner = tile.px.as_vec2() + (Vec2::Y - pivot) * overhang;
            stacker.add(corner, Tile::new(id, Flips::from_bits(tile.f & 0b11)), share(tile.a.unwrap_or(1.0)));
        }
        layer.collider = known.values().any(|(_, collision)| *collision != Collision::None);
        layer
    }
}
