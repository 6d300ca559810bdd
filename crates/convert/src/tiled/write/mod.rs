//! A level as a `.tmx` map that Tiled draws as the game does, and that imports back as the level it was.

mod art;
mod object;
mod palette;
mod picture_layer;
mod properties;

use std::fmt::Write;

use glam::Vec2;
use playproof_level::{
    Appearance, Cell, CellRect, Color, Content, Layer, LayerId, LooseTile, Object, ObjectId, Orientation, Problem,
    Tile, TileLayer, Value, text::Plain,
};
use rustc_hash::FxHashMap;

use self::{
    art::Art,
    object::{Portrait, placed, widened},
    palette::{Palette, Showing},
    properties::{Numbers, Properties, color},
};
use super::{
    own,
    plane::{Plane, stagger_from},
};
use crate::{export::Export, xml::Tag};

struct Writing<'a, 'export> {
    export: &'a mut Export<'export>,
    /// The level's cells that the map covers.
    area: CellRect,
    plane: Plane,
    art: Art,
    palette: Palette,
    portraits: Vec<Portrait>,
    numbers: Numbers,
    /// The last numbers given out.
    last_object: usize,
    last_layer: usize,
}

pub(crate) fn export(export: &mut Export<'_>) -> Result<Vec<u8>, Problem> {
    let (level, grid) = (export.level, export.level.grid);
    let on_grid = level.layers.iter().filter_map(|layer| layer.tiles()).filter(|tiles| tiles.cell.is_none());
    let area = on_grid.fold(level.bounds, |area, tiles| area.union(tiles.bounds));
    area.check_limits().map_err(|why| Problem::error(export.to.display(), format!("as one map, {why}")))?;
    let mut art = Art::default();
    let plane = Plane { grid, origin: area.origin, rows: area.size.y };
    let mut writing = Writing {
        palette: Palette::new(export, &mut art)?,
        numbers: level.objects().map(|object| object.id).zip(1..).collect(),
        last_object: level.object_count(),
        last_layer: 0,
        portraits: Vec::new(),
        export,
        area,
        plane,
        art,
    };
    let layers = writing.background()?.into_iter().chain(writing.layers(None)?);
    writing.add_portraits()?;

    let properties = Properties::of(&level.fields, &writing.numbers)
        .own(own::TITLE, Some(level.title.clone()).filter(|title| !title.is_empty()))
        .own(own::GOAL, Some(level.goal).filter(|goal| !goal))
        .own(own::CARRY, (!level.carry.is_empty()).then(|| Value::map(level.carry.clone())))
        .own(own::ORIGIN, Some(area.origin).filter(|origin| *origin != Cell::ZERO))
        .own(own::BOUNDS, (level.bounds != area).then(|| numbers_of(level.bounds)));
    let word = |value: Value| value.as_text().unwrap_or_default().to_owned();
    let (stagger, parallax_origin) =
        (stagger_from(grid.stagger, area.origin), level.parallax_origin - plane.view_corner());
    let map = (Tag::new("map").with("version", "1.8").with("orientation", word(grid.orientation.to_value())))
        .with("renderorder", word(grid.order.to_value()))
        .with("width", area.size.x)
        .with("height", area.size.y)
        .with("tilewidth", grid.cell.x)
        .with("tileheight", grid.cell.y)
        .with("infinite", 0)
        .maybe("hexsidelength", (grid.orientation == Orientation::Hexagonal).then_some(grid.hex_side))
        .maybe("staggeraxis", grid.is_staggered().then_some(if stagger.shifts_columns() { "x" } else { "y" }))
        .maybe("staggerindex", grid.is_staggered().then_some(if stagger.shifts(Cell::ZERO) { "even" } else { "odd" }))
        .unless("skewx", grid.skew.x, 0.0)
        .unless("skewy", grid.skew.y, 0.0)
        .unless("parallaxoriginx", parallax_origin.x, 0.0)
        .unless("parallaxoriginy", parallax_origin.y, 0.0)
        .maybe("backgroundcolor", level.background.map(color))
        .with("nextlayerid", writing.last_layer + 1)
        .with("nextobjectid", writing.last_object + 1);
    Ok(map.children(properties.tag()).children(writing.palette.tilesets).children(layers).document().into())
}

fn numbers_of(bounds: CellRect) -> Vec<i32> {
    [bounds.origin.to_array(), bounds.size.as_ivec2().to_array()].concat()
}

impl Writing<'_, '_> {
    /// Those of the level's objects, then one for every other kind, so that any can be placed in Tiled.
    fn add_portraits(&mut self) -> Result<(), Problem> {
        let cell = self.plane.grid.cell.as_dvec2();
        if self.export.level.objects().any(|object| self.export.kinds.iter().any(|kind| kind.name == object.kind)) {
            for kind in self.export.kinds {
                self.portrait(
                    &Object::new(ObjectId::derived(""), &kind.name, Vec2::ZERO),
                    Some(kind),
                    widened(kind.size) * cell,
                )?;
            }
        }
        let count = self.portraits.len() as u32;
        if count > 0 {
            let tileset = (Tag::new("tileset")
                .with("name", "kinds")
                .with("tilewidth", cell.x)
                .with("tileheight", cell.y)
                .with("columns", 0))
            .children(Properties::default().own(own::SPRITES, Some(true)).tag());
            self.palette.add(tileset.children(self.portraits.drain(..).map(|portrait| portrait.tag)), count);
        }
        Ok(())
    }

    fn layers(&mut self, group: Option<LayerId>) -> Result<Vec<Tag>, Problem> {
        let mut tags = Vec::new();
        for layer in self.export.level.layers.iter().filter(|layer| layer.group == group) {
            let properties = Properties::of(&layer.fields, &self.numbers).own(own::ID, Some(layer.id));
            match &layer.content {
                Content::Tiles(tiles) => {
                    tags.push(self.tiles(layer, tiles, properties));
                    tags.extend(self.loose_tiles(layer, tiles));
                }
                Content::Objects(objects) => {
                    let tag = self
                        .heading("objectgroup", layer, layer.appearance)
                        .with("draworder", "index")
                        .children(properties.tag());
                    tags.push(
                        tag.children(objects.iter().map(|object| self.object(object)).collect::<Result<Vec<_>, _>>()?),
                    );
                }
                Content::Image(picture) => tags.push(self.picture(layer, picture, properties)?),
                Content::Group => {
                    let tag = self.heading("group", layer, layer.appearance).children(properties.tag());
                    tags.push(tag.children(self.layers(Some(layer.id))?));
                }
            }
        }
        Ok(tags)
    }

    fn heading(&mut self, name: &'static str, layer: &Layer, appearance: Appearance) -> Tag {
        self.last_layer += 1;
        let is_shifted = appearance.offset != Vec2::ZERO;
        (Tag::new(name).with("id", self.last_layer).with("name", &layer.name))
            .maybe("visible", (!appearance.visible).then_some(0))
            .maybe("locked", layer.locked.then_some(1))
            .unless("opacity", appearance.opacity, 1.0)
            .maybe("tintcolor", (appearance.tint != Color::WHITE).then(|| color(appearance.tint)))
            // Tiled passes over a picture layer's `offsety` unless `offsetx` is there too.
            .maybe("offsetx", is_shifted.then_some(appearance.offset.x))
            .maybe("offsety", is_shifted.then_some(appearance.offset.y))
            .unless("parallaxx", appearance.parallax.x, 1.0)
            .unless("parallaxy", appearance.parallax.y, 1.0)
    }

    fn tiles(&mut self, layer: &Layer, tiles: &TileLayer, properties: Properties) -> Tag {
        let area = self.area;
        let mut plain: FxHashMap<Tile, Option<u32>> = FxHashMap::default();
        let mut text = String::new();
        let rows = if tiles.cell.is_none() { tiles.tiles.to_rows(area) } else { vec![None; area.area()] };
        for (cell, tile) in area.cells().zip(rows) {
            let gid = tile.map_or(0, |tile| {
                let showing = || Showing::in_layer(self.export, tiles, cell, tile);
                let same_everywhere = *plain
                    .entry(tile)
                    .or_insert_with(|| showing().is_none().then(|| self.palette.number(tile, None).gid.0));
                same_everywhere.unwrap_or_else(|| self.palette.number(tile, showing()).gid.0)
            });
            // Writing to a `String` cannot fail.
            let _ = write!(text, "{}{gid},", if cell.x == area.origin.x { "\n" } else { "" });
        }
        text.pop();
        let properties = (properties.own(own::COLLIDER, Some(tiles.collider)).own(own::CELL, tiles.cell))
            .own(own::BOUNDS, (tiles.bounds != area).then(|| numbers_of(tiles.bounds)));
        (self.heading("layer", layer, layer.appearance).with("width", area.size.x).with("height", area.size.y))
            .children(properties.tag())
            .children([Tag::new("data").with("encoding", "csv").text(text + "\n")])
    }

    /// The tiles that Tiled's grid cannot hold, as tile objects: a layer for each run of one opacity.
    fn loose_tiles(&mut self, layer: &Layer, tiles: &TileLayer) -> Vec<Tag> {
        let grid = tiles.grid(&self.plane.grid);
        let off_grid = tiles.tiles.iter().filter(|_| tiles.cell.is_some()).map(|(cell, tile)| {
            (
                LooseTile { cell, tile, offset: Vec2::ZERO, opacity: 1.0 },
                Showing::in_layer(self.export, tiles, cell, tile),
            )
        });
        let all: Vec<_> = off_grid
            .chain(tiles.loose.iter().map(|loose| (*loose, Showing::alone(self.export, loose.cell, loose.tile))))
            .collect();
        let run = |run: &[(LooseTile, Option<Showing>)]| {
            let opacity = run[0].0.opacity;
            let properties = Properties::default()
                .own(own::LOOSE, Some(true))
                .own(own::OPACITY, (opacity != 1.0).then_some(opacity));
            let named = Layer::new(layer.id, &format!("{} (loose tiles)", layer.name), Content::Group);
            let tag = self.heading(
                "objectgroup",
                &named,
                Appearance { opacity: layer.appearance.opacity * opacity, ..layer.appearance },
            );
            tag.with("draworder", "index").children(properties.tag()).children(run.iter().map(|(loose, showing)| {
                let (numbered, within) = (self.palette.number(loose.tile, showing.clone()), grid.cell_box(loose.cell));
                let fits = self.export.game.tilesets[&loose.tile.id().get().tileset].fit;
                self.last_object += 1;
                let anchor =
                    self.plane.anchor_at_pixels((within.min + Vec2::Y * within.size + loose.offset).as_dvec2());
                placed(self.last_object, anchor, if fits { within.size.as_dvec2() } else { numbered.size })
                    .with("gid", numbered.gid.0)
            }))
        };
        all.chunk_by(|a, b| a.0.opacity == b.0.opacity).map(run).collect()
    }
}
