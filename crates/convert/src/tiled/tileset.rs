//! Tiled's tilesets, as the game's.

use std::{path::PathBuf, rc::Rc};

use glam::{DVec2, UVec2};
use playproof_level::{
    Collision, Content, Frame, Level, PixelRect, Problem, Tile, TileId, TileInfo, TileKey, Tileset, limits,
};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    cells::decode_base64,
    numbering::{Found, Numbering},
    object::pair,
    own,
    properties::{self, NO_OBJECTS, Properties},
    read_part, reference, tile,
};
use crate::{
    element::Element,
    job::Job,
    picture::{BROUGHT, Picture},
    record::{self, Record},
    source::{self, Source, numbered, slug},
};

/// A tileset as read.
pub(super) struct Loaded {
    /// As the game has it.
    pub name: String,
    file: PathBuf,
    pub tileset: Tileset,
    /// Columns and rows; none for a collection of pictures.
    pub sheet: UVec2,
    /// The tiles that Tiled has an entry for.
    pub entries: FxHashMap<u32, Entry>,
    /// The point of a tile object's box that Tiled places, in shares of the box.
    pub alignment: Option<DVec2>,
}

pub(super) struct Entry {
    key: TileKey,
    pub size: DVec2,
    pub class: String,
    pub properties: Properties,
}

/// Every tileset that an import has met.
#[derive(Default)]
pub(super) struct Palette {
    /// The files of the tilesets and pictures that the level being updated uses.
    in_use: FxHashSet<String>,
    by_file: FxHashMap<PathBuf, Rc<Loaded>>,
    variants: FxHashMap<String, String>,
}

impl Palette {
    pub fn for_updating(level: &Level) -> Self {
        let mut tiles: Vec<Tile> = level.objects().filter_map(|object| object.tile).collect();
        let mut in_use = FxHashSet::default();
        for layer in &level.layers {
            match &layer.content {
                Content::Tiles(layer) => {
                    tiles.extend(layer.tiles.distinct().into_iter().chain(layer.loose.iter().map(|loose| loose.tile)))
                }
                Content::Image(picture) => in_use.extend([picture.image.clone()]),
                Content::Objects(_) | Content::Group => {}
            }
        }
        in_use.extend(tiles.iter().map(|tile| Tileset::file(&tile.id().get().tileset)));
        Self { in_use, ..Self::default() }
    }

    pub fn numbering(&mut self, job: &mut Job<'_>, owner: &Element) -> Result<Numbering, Problem> {
        let mut sets = Vec::new();
        for element in owner.all("tileset") {
            let loaded = match element.get("source") {
                None => self.load(job, element)?,
                Some(source) => {
                    let path = reference(element, source).find("tileset")?;
                    let real = path.canonicalize().unwrap_or_else(|_| path.clone());
                    if !self.by_file.contains_key(&real) {
                        let root = read_part(job, &path, "tileset")?;
                        let loaded = self.load(job, &root)?;
                        self.by_file.insert(real.clone(), loaded);
                    }
                    self.by_file[&real].clone()
                }
            };
            sets.push((element.need("firstgid")?, loaded));
        }
        sets.sort_by_key(|(first, _)| *first);
        Ok(Numbering(sets))
    }

    /// Whether what an export made from the game's `file`, with these `pictures`, can be that file again: its art is
    /// unchanged, or else the level already uses the file and did not get it from an earlier import of this map.
    pub fn is_own(&self, job: &Job<'_>, properties: &Properties, file: &str, pictures: &[String]) -> bool {
        let Some(hash) = record::hash_of_files(&*job.game.files, pictures) else { return false };
        let was_brought =
            || Record::read(job.folder, file).is_some_and(|record| record.sources.contains_key(&job.name));
        Some(hash) == properties.own(own::PICTURES) || (self.in_use.contains(file) && !was_brought())
    }

    pub fn load(&mut self, job: &mut Job<'_>, element: &Element) -> Result<Rc<Loaded>, Problem> {
        let game = job.game;
        let mut properties = Properties::with_class(element, element.word("class"), NO_OBJECTS)?;
        let own_name = properties.own::<String>(own::SOURCE).filter(|name| {
            let Some(tileset) = game.tilesets.get(name) else { return false };
            let mut keys = element.all("tile").filter_map(|tile| Properties::of(tile, NO_OBJECTS).ok()?.own(own::TILE));
            keys.all(|key| tileset.source(&key).is_some())
                && self.is_own(job, &properties, &Tileset::file(name), &pictures_of(tileset))
        });
        let mut loaded = Loaded {
            name: slug(
                &Some(element.word("name"))
                    .filter(|name| !name.is_empty())
                    .map_or(source::stem(&element.file), Into::into),
            ),
            file: element.file.to_path_buf(),
            tileset: settings(element)?,
            sheet: UVec2::ZERO,
            entries: FxHashMap::default(),
            alignment: alignment(element.word("objectalignment")),
        };
        let shows_only_sprites = properties.own(own::SPRITES) == Some(true);
        if own_name.is_some() || shows_only_sprites {
            loaded.read_exported(element)?;
            if let Some(name) = own_name {
                loaded.tileset = Tileset::clone(&game.tilesets[&name]);
                loaded.name = name;
            }
            return Ok(Rc::new(loaded));
        }

        loaded.tileset.collision = job.stated_collision(element, &mut properties.fields).unwrap_or_default();
        loaded.tileset.fields = properties.fields;
        if let Some(image) = element.child("image") {
            let picture =
                picture(job, image, &loaded.name)?.ok_or_else(|| image.error("this tileset's image names no file"))?;
            loaded.sheet = loaded.tileset.sheet_size(picture.size).max(UVec2::X);
            loaded.tileset.transparent = properties::color(image, "trans")?;
            loaded.tileset.image = picture.path;
        }
        loaded.read_tiles(job, element)?;
        let lost = [
            (
                element.child("wangsets").or(element.child("terraintypes")).or(element.child("terrains")).is_some(),
                "its terrain brushes are left out; tiles painted with them are kept",
            ),
            (
                element.word("fillmode") == "preserve-aspect-fit",
                "its tiles are stretched, not fitted with their proportions kept",
            ),
        ];
        for (_, what) in lost.into_iter().filter(|(is, _)| *is) {
            job.warn(element.warning(format!("the tileset {:?}: {what}", element.word("name"))));
        }
        loaded.name = job.add_tileset(&loaded.name, &loaded.file, &loaded.tileset)?;
        Ok(Rc::new(loaded))
    }

    /// The tile as it is on a layer that collides as `wanted`. A tile collides alike wherever it is, so where the
    /// layer asks for something else the tile comes from a twin of its tileset, which all maps can share.
    pub fn colliding(&mut self, job: &mut Job<'_>, found: &Found, wanted: Collision) -> Result<Tile, Problem> {
        let word = match (found.collision(), wanted) {
            (own, _) if own == wanted => return Ok(found.tile()),
            (Collision::None, Collision::Solid) => "solid",
            (_, Collision::Solid | Collision::None) => return Ok(found.tile()),
            (_, Collision::Platform) => "platform",
            (_, Collision::Deadly) => "deadly",
        };
        let name = format!("{}-{word}", found.set.name);
        if !self.variants.contains_key(&name) {
            let mut twin = Tileset { collision: wanted, ..found.set.tileset.clone() };
            twin.tiles.values_mut().for_each(|info| info.collision = None);
            self.variants.insert(name.clone(), job.add_tileset(&name, &found.set.file, &twin)?);
        }
        Ok(Tile::new(TileId::new(&self.variants[&name], found.set.key(found.id)), found.gid.flips()))
    }
}

/// The paths of a tileset's pictures.
pub(super) fn pictures_of(tileset: &Tileset) -> Vec<String> {
    let own = tileset.tiles.values().filter_map(|info| info.image.clone());
    let paths: std::collections::BTreeSet<String> =
        own.chain([tileset.image.clone()]).filter(|path| !path.is_empty()).collect();
    paths.into_iter().collect()
}

pub(super) fn pixel_size(element: &Element) -> Result<UVec2, Problem> {
    let side = |attribute| match element.need(attribute)? {
        side @ 1..=limits::IMAGE_SIDE => Ok(side),
        _ => Err(element.bad(attribute, &format!("from 1 to {} pixels", limits::IMAGE_SIDE))),
    };
    Ok(UVec2::new(side("tilewidth")?, side("tileheight")?))
}

fn settings(element: &Element) -> Result<Tileset, Problem> {
    // A collection's tile size is only that of its largest picture, and 0 while it has none.
    let size =
        if element.child("image").is_some() { pixel_size(element)? } else { pixel_size(element).unwrap_or(UVec2::ONE) };
    Ok(Tileset {
        margin: element.whole("margin")?.unwrap_or(0),
        spacing: element.whole("spacing")?.unwrap_or(0),
        offset: element.child("tileoffset").map_or(Ok(DVec2::ZERO), |offset| pair(offset, ["x", "y"], 0.0))?.as_vec2(),
        fit: element.word("tilerendersize") == "grid",
        ..Tileset::new("", size)
    })
}

fn alignment(word: &str) -> Option<DVec2> {
    let share = |start, end| {
        if word.contains(start) {
            0.0
        } else if word.contains(end) {
            1.0
        } else {
            0.5
        }
    };
    (!matches!(word, "" | "unspecified")).then(|| DVec2::new(share("left", "right"), share("top", "bottom")))
}

/// The picture that an `<image>` names or holds, if any.
pub(super) fn picture(job: &mut Job<'_>, image: &Element, name: &str) -> Result<Option<Picture>, Problem> {
    let (source, name) = (image.word("source"), format!("{BROUGHT}{}", slug(name)));
    let held = image.child("data").map(|data| data.text.as_str());
    match held.or_else(|| Some(source.strip_prefix("data:")?.split_once("base64,")?.1)) {
        Some(text) => {
            let bytes = decode_base64(text).map_err(|why| image.error(format!("this picture {why}")))?;
            Ok(Some(job.copy_picture(&name, &Source { path: image.file.to_path_buf(), bytes })?.0))
        }
        None if source.is_empty() => Ok(None),
        None => job.bring_picture(&reference(image, source)).map(Some),
    }
}

impl Loaded {
    pub fn key(&self, id: u32) -> TileKey {
        match (self.entries.get(&id), self.sheet.x) {
            (Some(entry), _) => entry.key.clone(),
            (None, 0) => TileKey::Named(id.to_string()),
            (None, columns) => TileKey::At { column: id % columns, row: id / columns },
        }
    }

    /// Only the numbering matters of a tileset whose pictures and settings the game has.
    fn read_exported(&mut self, element: &Element) -> Result<(), Problem> {
        self.sheet = UVec2::new(element.whole("columns")?.unwrap_or(0), u32::MAX);
        for tile in element.all("tile") {
            let (id, properties) = (tile.need("id")?, Properties::of(tile, NO_OBJECTS)?);
            let size = tile
                .child("image")
                .map_or(Ok(self.tileset.tile_size.as_dvec2()), |image| pair(image, ["width", "height"], 1.0))?;
            let key = properties.own(own::TILE).unwrap_or_else(|| self.key(id));
            self.entries.insert(id, Entry { key, size, class: properties::class(tile).to_owned(), properties });
        }
        Ok(())
    }

    fn read_tiles(&mut self, job: &mut Job<'_>, element: &Element) -> Result<(), Problem> {
        let mut names = FxHashSet::default();
        for tile in element.all("tile") {
            let (id, properties) = (tile.need("id")?, Properties::of(tile, NO_OBJECTS)?);
            let (mut key, mut size) =
                (self.key(id), self.entries.get(&id).map_or(self.tileset.tile_size.as_dvec2(), |known| known.size));
            let mut info = self.tileset.tiles.remove(&key).unwrap_or_default();
            if let Some(image) = tile.child("image")
                && let Some(picture) = picture(job, image, &format!("{}-{id}", self.name))?
            {
                let whole = picture.size.as_dvec2();
                size = DVec2::new(tile.number("width", whole.x)?, tile.number("height", whole.y)?).max(DVec2::ZERO);
                let rect = PixelRect { min: pair(tile, ["x", "y"], 0.0)?.as_vec2(), size: size.as_vec2() };
                // Collision shapes are measured against the part, since the simulation opens no picture.
                info.rect = (size != whole || tile.child("objectgroup").is_some()).then_some(rect);
                let stem = slug(&source::stem(image.word("source").replace('\\', "/").as_ref()));
                let name = match properties.own(own::TILE) {
                    Some(TileKey::Named(name)) => name,
                    _ if size != whole || image.word("source").is_empty() => format!("{stem}-{id}"),
                    _ => stem,
                };
                let name = if names.contains(&name) { format!("{name}-{id}") } else { name };
                key = TileKey::Named(numbered(&name).find(|name| names.insert(name.clone())).unwrap_or_default());
                self.tileset.transparent = self.tileset.transparent.or(properties::color(image, "trans")?);
                info.image = Some(picture.path);
            }
            tile::describe(job, tile, self.tileset.collision, &mut info)?;
            self.tileset.tiles.insert(key.clone(), info);
            self.entries.insert(id, Entry { key, size, class: properties::class(tile).to_owned(), properties });
        }
        for tile in element.all("tile") {
            let frames = tile.all("animation").flat_map(|animation| animation.all("frame"));
            let frame = |frame: &Element| {
                Ok(Frame { tile: self.key(frame.need("tileid")?), milliseconds: frame.need("duration")? })
            };
            let (frames, key) = (frames.map(frame).collect::<Result<Vec<_>, Problem>>()?, self.key(tile.need("id")?));
            self.tileset.tiles.entry(key).or_default().frames.extend(frames);
        }
        self.tileset.tiles.retain(|_, info| *info != TileInfo::default());
        Ok(())
    }
}
