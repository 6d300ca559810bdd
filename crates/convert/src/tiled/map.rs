//! A map of Tiled's, as a level.

use std::{collections::hash_map::Entry, rc::Rc, sync::Arc};

use glam::{BVec2, UVec2, Vec2};
use playproof_level::{
    Appearance, Cell, CellRect, Collision, Color, Content, Grid, ImageLayer, Layer, LayerId, Level, Orientation,
    Problem, RenderOrder, Stagger, Tile, TileLayer, Value, limits, text::Plain,
};
use rustc_hash::FxHashMap;

use super::{
    blocks::Blocks,
    cells::{self, Gid},
    numbering::{Found, Numbering},
    object::{Roster, pair},
    own,
    plane::{Plane, stagger_from},
    properties::{self, NO_OBJECTS, Properties},
    tileset::{self, Palette},
};
use crate::{backdrop::free_id, collision, element::Element, job::Job, source, stacking::Stacker};

/// An infinite map reaches as far as the squares of this many cells that hold a tile.
const CHUNK: i32 = 16;

pub(super) struct Conversion<'a, 'job> {
    pub job: &'a mut Job<'job>,
    pub plane: Plane,
    pub palette: Palette,
    pub numbering: Rc<Numbering>,
    pub roster: Roster<'a>,
    level: Level,
    infinite: bool,
    blocks: Blocks,
}

pub(super) fn import(job: &mut Job<'_>, map: &Element) -> Result<(), Problem> {
    let infinite = map.flag("infinite", false);
    let origin: Cell = Properties::of(map, NO_OBJECTS)?.own(own::ORIGIN).unwrap_or_default();
    let size = UVec2::new(map.need("width")?, map.need("height")?);
    let bounds = CellRect { origin, size: if infinite { UVec2::ZERO } else { size } };
    bounds.check_limits().map_err(|why| map.error(why))?;
    let all_layers = descendants(map);
    check_limits(map, &all_layers, infinite)?;

    let target = job.target(&source::stem(job.file))?;
    let mut palette = target.present.as_ref().map(Palette::for_updating).unwrap_or_default();
    let grid = grid(map, origin)?;
    let mut conversion = Conversion {
        plane: Plane { grid, origin, rows: size.y.min(limits::LAYER_SIDE * 16) },
        numbering: Rc::new(palette.numbering(job, map)?),
        roster: Roster::new(all_layers.iter().flat_map(|layer| layer.all("object")))?,
        level: Level::new(grid, bounds),
        blocks: Blocks::default(),
        job,
        palette,
        infinite,
    };
    conversion.layers(map, None, None)?;
    let (tiles, objects) = (conversion.level.tile_count(), conversion.level.object_count());
    let level = conversion.finish(map)?;
    job.add_level(target, level, tiles, objects)
}

fn layers_in(parent: &Element) -> impl Iterator<Item = &Element> {
    parent
        .children
        .iter()
        .filter(|child| matches!(child.name.as_str(), "layer" | "objectgroup" | "imagelayer" | "group"))
}

fn descendants(parent: &Element) -> Vec<&Element> {
    layers_in(parent).flat_map(|layer| [layer].into_iter().chain(descendants(layer))).collect()
}

/// Before anything is unpacked or copied.
fn check_limits(map: &Element, layers: &[&Element], infinite: bool) -> Result<(), Problem> {
    let (mut count, mut objects, mut cells) = (0, 0, 0);
    for layer in layers {
        if !super::holds_loose_tiles(layer)? {
            count += 1;
            objects += layer.all("object").count();
        }
        cells += cells::patches(layer, infinite)?.iter().map(|patch| patch.area.area() as u64).sum::<u64>();
    }
    match () {
        () if count > limits::LAYERS => {
            Err(map.error(format!("{count} layers is past the limit of {}", limits::LAYERS)))
        }
        () if objects > limits::OBJECTS => {
            Err(map.error(format!("{objects} objects is past the limit of {}", limits::OBJECTS)))
        }
        () => source::check_cells(cells).map_err(|why| map.error(why)),
    }
}

fn grid(map: &Element, origin: Cell) -> Result<Grid, Problem> {
    fn word<T: Plain + Default>(map: &Element, attribute: &str) -> Result<T, Problem> {
        let read = map.get(attribute).map(|word| T::from_value(&word.into())).transpose();
        Ok(read.map_err(|expected| map.error(format!("`{attribute}` must be {expected}")))?.unwrap_or_default())
    }
    let mut grid = Grid {
        orientation: word(map, "orientation")?,
        order: word::<RenderOrder>(map, "renderorder")?,
        ..Grid::orthogonal(tileset::pixel_size(map)?)
    };
    if grid.is_staggered() {
        let stagger = match (map.word("staggeraxis"), map.word("staggerindex")) {
            ("x", "even") => Stagger::EvenColumns,
            ("x", _) => Stagger::OddColumns,
            (_, "even") => Stagger::EvenRows,
            _ => Stagger::OddRows,
        };
        grid.stagger = stagger_from(stagger, origin);
    }
    match grid.orientation {
        Orientation::Hexagonal => grid.hex_side = map.whole::<u16>("hexsidelength")?.unwrap_or(0).into(),
        Orientation::Oblique => grid.skew = pair(map, ["skewx", "skewy"], 0.0)?.as_vec2(),
        _ => {}
    }
    if grid.basis().determinant() == 0.0 { Err(map.error("this skew flattens the grid into a line")) } else { Ok(grid) }
}

fn own_bounds(properties: &Properties) -> Option<CellRect> {
    let &[column, row, width, height] = &properties.own::<Vec<i32>>(own::BOUNDS)?[..] else { return None };
    Some(CellRect::new(column, row, width.try_into().ok()?, height.try_into().ok()?))
        .filter(|bounds| bounds.check_limits().is_ok())
}

impl<'a> Conversion<'a, '_> {
    fn properties(&self, element: &Element) -> Result<Properties, Problem> {
        Properties::with_class(element, element.word("class"), &|number| self.roster.id(number))
    }

    /// `inherited` is how the group says that its layers collide.
    fn layers(
        &mut self,
        parent: &'a Element,
        group: Option<LayerId>,
        inherited: Option<Collision>,
    ) -> Result<(), Problem> {
        for element in layers_in(parent) {
            let mut properties = self.properties(element)?;
            if properties.own(own::LOOSE) == Some(true) && self.fold_loose_tiles(element)? {
                continue;
            }
            if properties.own(own::BACKGROUND) == Some(true) && self.own_picture(&properties).is_some() {
                continue;
            }
            let name = element.word("name");
            let derived = LayerId::derived(&format!("tiled {}", element.get("id").unwrap_or(name)));
            let exported = properties.own(own::ID).filter(|id| self.level.layer(*id).is_none());
            let mut layer = Layer::new(free_id(&self.level, exported.unwrap_or(derived)), name, Content::Group);
            (layer.group, layer.locked) = (group, element.flag("locked", false));
            layer.appearance = Appearance {
                visible: element.flag("visible", true),
                opacity: element.number("opacity", 1.0)? as f32,
                // Tiled ignores a tint that lacks its `#`.
                tint: (properties::color(element, "tintcolor")?)
                    .filter(|_| element.word("tintcolor").starts_with('#'))
                    .unwrap_or(Color::WHITE),
                offset: pair(element, ["offsetx", "offsety"], 0.0)?.as_vec2(),
                parallax: pair(element, ["parallaxx", "parallaxy"], 1.0)?.as_vec2(),
            };
            if let Some(mode) = element.get("mode").filter(|mode| *mode != "normal") {
                self.job.warn(element.warning(format!("the layer {name:?} is drawn without its blend mode, {mode}")));
            }
            let stated = self.job.stated_collision(element, &mut properties.fields);
            let stated = stated.or(collision::named(element.word("class"))).or(inherited);
            let by_name = collision::of_layer_called(name).filter(|_| exported.is_none());
            layer.content = match element.name.as_str() {
                "layer" => Content::Tiles(self.tiles(element, &layer, &properties, stated, by_name)?),
                "objectgroup" => self.objects(element, &layer, stated.or(by_name))?,
                "imagelayer" => Content::Image(self.picture(element, &properties, &mut layer.appearance)?),
                _ => Content::Group,
            };
            let id = layer.id;
            self.level.layers.push(Arc::new(Layer { fields: properties.fields, ..layer }));
            if element.name != "group" && layers_in(element).next().is_some() {
                return Err(element.error(format!("the layer {name:?} holds layers, but is no group")));
            }
            self.layers(element, Some(id), stated)?;
        }
        Ok(())
    }

    fn tiles(
        &mut self,
        element: &Element,
        layer: &Layer,
        properties: &Properties,
        stated: Option<Collision>,
        by_name: Option<Collision>,
    ) -> Result<TileLayer, Problem> {
        let mut patches = Vec::new();
        let mut used: FxHashMap<Gid, Option<Found>> = FxHashMap::default();
        let mut in_order = Vec::new();
        for patch in cells::patches(element, self.infinite)? {
            let gids = patch.read()?;
            for gid in gids.chunk_by(|a, b| a == b).map(|run| run[0]) {
                if let Entry::Vacant(first) = used.entry(gid) {
                    first.insert(self.numbering.find(self.job, gid, element)?);
                    in_order.push(gid);
                }
            }
            patches.push((CellRect { origin: patch.area.origin + self.plane.origin, ..patch.area }, gids));
        }
        let has_colliding_tiles = used.values().flatten().any(|found| found.collision() != Collision::None);
        // Someone who has told tiles apart by their collision has said more than the layer's name does.
        let wanted = stated.or(by_name.filter(|_| !has_colliding_tiles));
        let mut tiles: FxHashMap<Gid, Tile> = FxHashMap::default();
        for (gid, found) in in_order.iter().filter_map(|gid| Some((gid, used[gid].as_ref()?))) {
            tiles.insert(*gid, self.palette.colliding(self.job, found, wanted.unwrap_or_default())?);
        }

        let moves_with_level = self.level.appearance(layer).parallax == Vec2::ONE;
        let usual = properties.own(own::COLLIDER).unwrap_or(has_colliding_tiles && moves_with_level);
        let mut made = TileLayer {
            collider: wanted.map_or(usual, |wanted| wanted != Collision::None),
            cell: properties
                .own::<UVec2>(own::CELL)
                .map(|cell| cell.clamp(UVec2::ONE, UVec2::splat(limits::IMAGE_SIDE))),
            ..TileLayer::default()
        };
        let exported_bounds = own_bounds(properties);
        made.bounds = match exported_bounds {
            Some(bounds) => bounds,
            None if self.infinite => CellRect::default(),
            None => cells::area(element).map(|area| CellRect { origin: area.origin + self.plane.origin, ..area })?,
        };
        let step = if self.infinite { CHUNK } else { 1 };
        for (area, gids) in patches {
            made.tiles.update(area, |cell, old| {
                let tile = tiles.get(&gids[area.index_of(cell)?]).copied();
                if tile.is_some() && !made.bounds.contains(cell) {
                    let origin = cell.div_euclid(Cell::splat(step)) * step;
                    made.bounds = made.bounds.union(CellRect::spanning(origin, origin + step - 1));
                }
                tile.or(old)
            });
        }
        for tile in tiles.into_values() {
            self.job.game.manifest.symbol_of(tile).into_iter().for_each(|symbol| made.symbols.prefer(tile, symbol));
        }
        made.bounds.check_limits().map_err(|why| element.error(format!("the layer {:?}: {why}", layer.name)))?;
        Ok(made)
    }

    /// Puts back the tiles that an export had to write as objects. False if their layer is no longer below them.
    fn fold_loose_tiles(&mut self, element: &'a Element) -> Result<bool, Problem> {
        let below = self.level.layers.last_mut().and_then(|layer| Arc::make_mut(layer).tiles_mut());
        let Some(mut tiles) = below.map(std::mem::take) else {
            return Ok(false);
        };
        let (grid, opacity) = (self.level.grid, Properties::of(element, NO_OBJECTS)?.own(own::OPACITY).unwrap_or(1.0));
        let cell = tiles.grid(&grid).cell.as_vec2();
        let mut stacker = Stacker::new(&mut tiles, &grid);
        for object in element.all("object") {
            let whole = self.whole(object)?;
            match &whole.tile {
                Some(found) => stacker.add(self.corner_of_cell(&whole, cell)?, found.tile(), opacity),
                None => self.job.warn(object.warning(format!(
                    "the layer {:?} is for tiles, so its other objects are left out",
                    element.word("name")
                ))),
            }
        }
        if let Some(layer) = self.level.layers.last_mut() {
            Arc::make_mut(layer).content = Content::Tiles(tiles);
        }
        Ok(true)
    }

    fn objects(&mut self, element: &'a Element, layer: &Layer, usual: Option<Collision>) -> Result<Content, Problem> {
        let shift = self.level.grid.to_position(self.level.appearance(layer).offset);
        let mut objects = Vec::new();
        for child in element.all("object") {
            let (object, collision) = self.object(child, usual)?;
            self.blocks.add(self.job, child, &object, collision.unwrap_or_default(), shift)?;
            objects.push((child.number("y", 0.0)?, Arc::new(object)));
        }
        if element.word("draworder") != "index" {
            objects.sort_by(|a, b| a.0.total_cmp(&b.0));
        }
        Ok(Content::Objects(objects.into_iter().map(|(_, object)| object).collect()))
    }

    /// The game's picture that an export made a layer from, if the layer can go back to that.
    fn own_picture(&self, properties: &Properties) -> Option<String> {
        properties
            .own(own::SOURCE)
            .filter(|path: &String| self.palette.is_own(self.job, properties, path, std::slice::from_ref(path)))
    }

    fn picture(
        &mut self,
        element: &Element,
        properties: &Properties,
        appearance: &mut Appearance,
    ) -> Result<ImageLayer, Problem> {
        // Before Tiled 0.15, the offset was the layer's position.
        appearance.offset += pair(element, ["x", "y"], 0.0)?.as_vec2() + self.plane.view_corner();
        let repeat = BVec2::new(element.flag("repeatx", false), element.flag("repeaty", false));
        let Some(image) = element.child("image") else { return Ok(ImageLayer { repeat, ..ImageLayer::default() }) };
        let path = match self.own_picture(properties) {
            Some(path) => {
                appearance.offset += properties.own(own::SHIFT).unwrap_or(Vec2::ZERO);
                path
            }
            None => {
                tileset::picture(self.job, image, element.word("name"))?.map(|picture| picture.path).unwrap_or_default()
            }
        };
        Ok(ImageLayer { image: path, repeat, transparent: properties::color(image, "trans")? })
    }

    fn finish(self, map: &Element) -> Result<Level, Problem> {
        let properties = self.properties(map)?;
        let Self { job, mut level, plane, blocks, infinite, .. } = self;
        if infinite {
            let used = level
                .layers
                .iter()
                .filter_map(|layer| layer.tiles())
                .fold(level.bounds, |all, tiles| all.union(tiles.bounds));
            level.bounds = if used.is_empty() { CellRect::spanning(plane.origin, plane.origin) } else { used };
            level.bounds.check_limits().map_err(|why| map.error(why))?;
            for tiles in level
                .layers
                .iter_mut()
                .filter_map(|layer| Arc::make_mut(layer).tiles_mut())
                .filter(|tiles| tiles.cell.is_none())
            {
                tiles.bounds = level.bounds;
            }
        }
        level.bounds = own_bounds(&properties).unwrap_or(level.bounds);
        level.background = properties::color(map, "backgroundcolor")?;
        level.parallax_origin = pair(map, ["parallaxoriginx", "parallaxoriginy"], 0.0)?.as_vec2() + plane.view_corner();
        level.title = properties.own(own::TITLE).unwrap_or_default();
        level.goal = properties.own(own::GOAL).unwrap_or(true);
        level.carry = properties.own::<Value>(own::CARRY).and_then(|carry| carry.as_map().cloned()).unwrap_or_default();
        level.fields = properties.fields;
        let ground = blocks.layer(job, &level)?;
        level.layers.extend(ground.map(Arc::new));

        let has_entities = level.objects().any(|object| job.kinds.iter().any(|kind| kind.name == object.kind));
        if has_entities && !level.layers.iter().filter_map(|layer| layer.tiles()).any(|tiles| tiles.collider) {
            let help = "give a layer or a tile the property `collision` = solid, or give tiles collision shapes";
            job.warn(map.warning("nothing in this map collides").with_help(help));
        }
        Ok(level)
    }
}
