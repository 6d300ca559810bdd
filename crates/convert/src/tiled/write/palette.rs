//! The tilesets of an exported map. Tiled has no named tiles and does not choose pictures by neighbours, so beside a
//! tileset's sheet goes a collection, with a picture for each named tile and for each way that a tile looks.

use std::collections::{BTreeMap, BTreeSet};

use glam::{DVec2, UVec2, Vec2};
use playproof_level::{
    Cell, Collision, Level, Pattern, PixelRect, Problem, Tile, TileId, TileInfo, TileKey, TileLayer, Tileset, closest,
};

use super::{
    art::{Art, stack},
    object::shape_tag,
    properties::{Numbers, Properties},
};
use crate::{
    collision,
    export::Export,
    record,
    tiled::{cells::Gid, own, tileset::pictures_of},
    xml::Tag,
};

/// A tile of a tileset with the pictures that it shows in some cell, bottom first.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Showing {
    /// Sorts those that show a picture other than their own last.
    varied: bool,
    tile: TileKey,
    pictures: Vec<TileKey>,
}

impl Showing {
    fn new(tile: &TileKey, pictures: Vec<TileKey>) -> Self {
        Self { varied: pictures != [tile.clone()], tile: tile.clone(), pictures }
    }

    pub fn plain(tile: &TileKey) -> Self {
        Self::new(tile, vec![tile.clone()])
    }

    /// What `tile` shows at `cell` of `layer`. `None` where that is just its own picture.
    pub fn in_layer(export: &Export<'_>, layer: &TileLayer, cell: Cell, tile: Tile) -> Option<Self> {
        let info = export.game.tile_info(tile.id()).filter(|info| info.depends_on_neighbours())?;
        let joins = |other: Tile| {
            other.id() == tile.id()
                || (info.terrain.is_some()
                    && export.game.tile_info(other.id()).is_some_and(|other| other.terrain == info.terrain))
        };
        let neighbours = Pattern::neighbours(cell, |beside| {
            layer.tiles.get(beside.clamp(layer.bounds.origin, layer.bounds.end() - 1)).is_some_and(joins)
        });
        Self::among(export, cell, tile, neighbours)
    }

    /// The same for a loose tile or an object's, which has no neighbours.
    pub fn alone(export: &Export<'_>, cell: Cell, tile: Tile) -> Option<Self> {
        Self::among(export, cell, tile, 0)
    }

    fn among(export: &Export<'_>, cell: Cell, tile: Tile, neighbours: u8) -> Option<Self> {
        let (info, key) = (export.game.tile_info(tile.id())?, &tile.id().get().key);
        Some(Self::new(key, info.pictures(key, cell, neighbours).cloned().collect()))
    }

    /// The same with each frame in place of its first picture.
    fn frames<'a>(&'a self, tileset: &'a Tileset) -> impl Iterator<Item = (Self, u32)> {
        let frames =
            self.pictures.first().and_then(|first| tileset.tiles.get(first)).map_or(&[][..], |info| &info.frames);
        frames.iter().map(|frame| {
            let pictures = [&frame.tile].into_iter().chain(&self.pictures[1..]).cloned().collect();
            (Self::new(if self.varied { &self.tile } else { &frame.tile }, pictures), frame.milliseconds)
        })
    }
}

/// A tile's number in the map, and its size in pixels.
#[derive(Clone, Copy)]
pub(super) struct Numbered {
    pub gid: Gid,
    pub size: DVec2,
}

#[derive(Default)]
pub(super) struct Palette {
    /// By the name of their tileset.
    numbers: BTreeMap<String, BTreeMap<Showing, Numbered>>,
    /// The numbers given out so far.
    pub count: u32,
    pub tilesets: Vec<Tag>,
}

/// Every way in which the level shows a tile, by the name of its tileset.
fn shown(export: &Export<'_>, level: &Level) -> BTreeMap<String, BTreeSet<Showing>> {
    let mut all: BTreeMap<String, BTreeSet<Showing>> = BTreeMap::new();
    let mut add = |id: TileId, showing: Option<Showing>| {
        all.entry(id.get().tileset.clone())
            .or_default()
            .insert(showing.unwrap_or_else(|| Showing::plain(&id.get().key)));
    };
    level
        .objects()
        .filter_map(|object| object.tile)
        .for_each(|tile| add(tile.id(), Showing::alone(export, Cell::ZERO, tile)));
    for layer in level.layers.iter().filter_map(|layer| layer.tiles()) {
        layer.loose.iter().for_each(|loose| add(loose.tile.id(), Showing::alone(export, loose.cell, loose.tile)));
        let distinct = layer.tiles.distinct();
        distinct.iter().for_each(|tile| add(tile.id(), None));
        if distinct.iter().any(|tile| export.game.tile_info(tile.id()).is_some_and(TileInfo::depends_on_neighbours)) {
            layer.tiles.iter().for_each(|(cell, tile)| add(tile.id(), Showing::in_layer(export, layer, cell, tile)));
        }
    }
    all
}

impl Palette {
    pub fn new(export: &mut Export<'_>, art: &mut Art) -> Result<Self, Problem> {
        let (mut palette, game) = (Self::default(), export.game);
        for (name, mut shown) in shown(export, export.level) {
            let Some(tileset) = game.tilesets.get(&name) else {
                let problem = game.problems.iter().find(|problem| problem.file == Tileset::file(&name)).cloned();
                let missing =
                    Problem::error(Tileset::file(&name), "the level uses this tileset, and the game does not have it");
                let near = closest(&name, game.tilesets.keys().map(String::as_str))
                    .map(|near| format!("did you mean `{near}`?"));
                return Err(problem.unwrap_or(Problem { help: near, ..missing }));
            };
            let offered = tileset.tiles.iter().filter(|(key, info)| matches!(key, TileKey::Named(_)) && !info.hidden);
            shown.extend(offered.map(|(key, _)| Showing::plain(key)));
            let grid = match tileset.image.as_str() {
                "" => UVec2::ZERO,
                image => tileset.sheet_size(art.pixels(export, image)?.dimensions().into()),
            };
            let (on_sheet, mut apart): (Vec<_>, Vec<_>) =
                shown.into_iter().partition(|showing| sheet_id(tileset, grid, showing).is_some());
            let mut numbers = BTreeMap::new();
            if !on_sheet.is_empty() {
                let number = |showing: Showing| {
                    let gid = Gid(palette.count + 1 + sheet_id(tileset, grid, &showing).unwrap_or(0));
                    (showing, Numbered { gid, size: tileset.tile_size.as_dvec2() })
                };
                numbers.extend(on_sheet.into_iter().map(number));
                let tag = sheet(export, art, &name, tileset, grid)?;
                palette.add(tag, grid.element_product());
            }
            let mut collected = BTreeSet::new();
            while let Some(showing) = apart.pop() {
                if collected.insert(showing.clone()) {
                    apart.extend(showing.frames(tileset).map(|(frame, _)| frame));
                }
            }
            if !collected.is_empty() {
                let ids: BTreeMap<Showing, u32> = collected.into_iter().zip(0..).collect();
                let mut tag = heading(export, &name, tileset).with("columns", 0);
                for (showing, id) in &ids {
                    let (tile, size) = collected_tile(export, art, tileset, showing, &ids)?;
                    numbers.entry(showing.clone()).or_insert(Numbered { gid: Gid(palette.count + 1 + id), size });
                    tag = tag.children([tile]);
                }
                palette.add(tag, ids.len() as u32);
            }
            palette.numbers.insert(name, numbers);
        }
        Ok(palette)
    }

    pub fn add(&mut self, tileset: Tag, tiles: u32) {
        self.tilesets.push(
            tileset.with("firstgid", self.count + 1).with("tilecount", tiles).with("objectalignment", "bottomleft"),
        );
        self.count += tiles;
    }

    /// `showing` is `None` for the tile's own picture.
    pub fn number(&self, tile: Tile, showing: Option<Showing>) -> Numbered {
        let reference = tile.id().get();
        let numbered = self.numbers[&reference.tileset][&showing.unwrap_or_else(|| Showing::plain(&reference.key))];
        Numbered { gid: numbered.gid.flipped(tile.flips()), ..numbered }
    }
}

/// The tile's number on its sheet, if Tiled can show it from there.
fn sheet_id(tileset: &Tileset, grid: UVec2, showing: &Showing) -> Option<u32> {
    let id = |showing: &Showing| {
        let is_own = tileset.tiles.get(&showing.tile).is_none_or(|info| info.image.is_none() && info.rect.is_none());
        match showing.tile {
            TileKey::At { column, row } if is_own && !showing.varied && column < grid.x && row < grid.y => {
                Some(row * grid.x + column)
            }
            _ => None,
        }
    };
    id(showing).filter(|_| showing.frames(tileset).all(|(frame, _)| id(&frame).is_some()))
}

fn heading(export: &Export<'_>, name: &str, tileset: &Tileset) -> Tag {
    let properties = Properties::of(&tileset.fields, &Numbers::default())
        .plain(collision::PROPERTY, Some(tileset.collision).filter(|collision| *collision != Collision::None))
        .own(own::SOURCE, Some(name.to_owned()))
        .own(own::PICTURES, record::hash_of_files(&*export.game.files, &pictures_of(tileset)));
    let offset = Some(tileset.offset.round()).filter(|offset| *offset != Vec2::ZERO);
    (Tag::new("tileset")
        .with("name", name)
        .with("tilewidth", tileset.tile_size.x)
        .with("tileheight", tileset.tile_size.y))
    .maybe("tilerendersize", tileset.fit.then_some("grid"))
    .children(offset.map(|offset| Tag::new("tileoffset").with("x", offset.x).with("y", offset.y)))
    .children(properties.tag())
}

fn sheet(export: &mut Export<'_>, art: &mut Art, name: &str, tileset: &Tileset, grid: UVec2) -> Result<Tag, Problem> {
    let id = |showing: &Showing| sheet_id(tileset, grid, showing);
    let described = tileset.tiles.keys().map(Showing::plain).filter_map(|showing| {
        Some(tile_tag(id(&showing)?, tileset, &showing, tileset.tile_size.as_vec2(), None, &|frame| {
            id(frame).unwrap_or(0)
        }))
    });
    Ok((heading(export, name, tileset)
        .unless("spacing", tileset.spacing, 0)
        .unless("margin", tileset.margin, 0)
        .with("columns", grid.x))
    .children([art.copy(export, &tileset.image, tileset.transparent)?])
    .children(described))
}

fn collected_tile(
    export: &mut Export<'_>,
    art: &mut Art,
    tileset: &Tileset,
    showing: &Showing,
    ids: &BTreeMap<Showing, u32>,
) -> Result<(Tag, DVec2), Problem> {
    let mut pictures = Vec::new();
    for key in &showing.pictures {
        match tileset.source(key).filter(|(path, _)| !path.is_empty()) {
            Some((path, part)) => pictures.push(art.cut(export, path, part, tileset.transparent)?),
            None => export.warn(format!("the tile `{key}` has no picture")),
        }
    }
    let pixels = stack(&pictures);
    let (image, size) = (art.add(export, &showing.tile.to_string(), &pixels)?, UVec2::from(pixels.dimensions()));
    Ok((tile_tag(ids[showing], tileset, showing, size.as_vec2(), Some(image), &|frame| ids[frame]), size.as_dvec2()))
}

/// `image` is that of a tile of a collection.
fn tile_tag(
    id: u32,
    tileset: &Tileset,
    showing: &Showing,
    size: Vec2,
    image: Option<Tag>,
    id_of: &dyn Fn(&Showing) -> u32,
) -> Tag {
    let plain = TileInfo::default();
    let info = tileset.tiles.get(&showing.tile).unwrap_or(&plain);
    // Shapes alone would make the tile solid on its way back in.
    let collision =
        info.collision.or((!info.shapes.is_empty() && tileset.collision == Collision::None).then_some(Collision::None));
    let properties = Properties::of(&info.fields, &Numbers::default())
        .plain(collision::PROPERTY, collision)
        .own(own::SLOPE, info.slope)
        .own(own::TILE, image.as_ref().map(|_| showing.tile.clone()));
    // A trim that stands taller than the tile moves the picture's top, from which shapes are measured.
    let own_size = tileset.source(&showing.tile).and_then(|(_, part)| part).map_or(size, |part| part.size);
    let shapes = info.shapes.iter().zip(1..).map(|(shape, id): (_, u32)| {
        let PixelRect { min, size: extent } = shape.rect;
        (Tag::new("object").with("id", id).with("x", min.x).with("y", min.y + size.y - own_size.y))
            .unless("width", extent.x, 0.0)
            .unless("height", extent.y, 0.0)
            .unless("rotation", shape.angle, 0.0)
            .children(shape_tag(&shape.shape, |corner| corner.as_dvec2()))
    });
    let frames = showing
        .frames(tileset)
        .map(|(frame, time)| Tag::new("frame").with("tileid", id_of(&frame)).with("duration", time));
    let group = |tag: Tag, children: Vec<Tag>| (!children.is_empty()).then(|| tag.children(children));
    (Tag::new("tile").with("id", id).children(properties.tag()).children(image))
        .children(group(Tag::new("objectgroup").with("draworder", "index"), shapes.collect()))
        .children(group(Tag::new("animation"), frames.collect()))
}
