//! A `.tileset` file.

use glam::Vec2;

use super::{
    Plain, Reader, Source, Writer,
    level::pixel_size,
    object::ShapeWord,
    plain::{Record, unless},
};
use crate::{Collision, Frame, Grid, Look, Problem, Shape, TileInfo, TileKey, TileShape, Tileset, Value};

pub(crate) fn read_tileset(file: &str, text: &str) -> Result<Tileset, Problem> {
    let source = Source::parse(file, text)?;
    let mut root = source.root()?;
    if !["image", "tile_size", "tile", "tiles"].iter().any(|key| root.has(key)) {
        return Err(root.error("image", "this is not a tileset: it has no `image` and no [[tile]]"));
    }
    let tile_size = pixel_size(&mut root, "tile_size")?.unwrap_or(Grid::default().cell);
    let mut tileset = Tileset::new(&root.get("image", String::new())?, tile_size);
    tileset.margin = root.get("margin", 0)?;
    tileset.spacing = root.get("spacing", 0)?;
    tileset.offset = root.get("offset", Vec2::ZERO)?;
    tileset.transparent = root.optional("transparent")?;
    tileset.fit = root.get("fit", false)?;
    tileset.collision = root.get("collision", Collision::None)?;
    tileset.fields = root.fields("fields")?;
    for mut table in root.tables("tile", usize::MAX)? {
        let key: TileKey = table.need("id")?;
        if tileset.tiles.contains_key(&key) {
            return Err(table.error("id", format!("the tile `{key}` is described twice")));
        }
        tileset.tiles.insert(key, read_tile(table)?);
    }
    root.refuse_slips(&["image", "tile_size", "margin", "spacing", "offset", "collision"])?;
    tileset.notes = root.finish();
    Ok(tileset)
}

fn read_tile(mut table: Reader<'_>) -> Result<TileInfo, Problem> {
    let slope: Option<Vec2> = table.optional("slope")?;
    if slope.is_some_and(|slope| slope.min_element() < 0.0 || slope.max_element() > 1.0) {
        return Err(table.error("slope", "both heights of `slope` must be from 0 to 1"));
    }
    let info = TileInfo {
        image: table.optional("image")?,
        rect: table.optional("rect")?,
        collision: table.optional("collision")?,
        slope,
        shapes: table.get("shapes", Vec::new())?,
        frames: table.get("frames", Vec::new())?,
        terrain: table.optional("terrain")?,
        looks: table.get("looks", Vec::new())?,
        trims: table.get("trims", Vec::new())?,
        hidden: table.get("hidden", false)?,
        fields: table.fields("fields")?,
        notes: Default::default(),
    };
    table.refuse_slips(&["image", "collision", "slope", "shapes", "frames", "terrain", "looks", "trims"])?;
    Ok(TileInfo { notes: table.finish(), ..info })
}

pub(crate) fn write_tileset(tileset: &Tileset) -> String {
    let mut out = String::new();
    let mut root = Writer::file(&mut out, &tileset.notes);
    root.put("image", &tileset.image, &String::new());
    root.always("tile_size", &tileset.tile_size);
    root.put("margin", &tileset.margin, &0);
    root.put("spacing", &tileset.spacing, &0);
    root.put("offset", &tileset.offset, &Vec2::ZERO);
    root.optional("transparent", &tileset.transparent);
    root.put("fit", &tileset.fit, &false);
    root.put("collision", &tileset.collision, &Collision::None);
    root.fields("fields", &tileset.fields);
    root.finish();
    for (key, info) in &tileset.tiles {
        let mut table = Writer::table(&mut out, "tile", &info.notes);
        table.always("id", key);
        table.optional("image", &info.image);
        table.optional("rect", &info.rect);
        table.optional("collision", &info.collision);
        table.optional("slope", &info.slope);
        table.put("shapes", &info.shapes, &Vec::new());
        table.put("frames", &info.frames, &Vec::new());
        table.optional("terrain", &info.terrain);
        table.put("looks", &info.looks, &Vec::new());
        table.put("trims", &info.trims, &Vec::new());
        table.put("hidden", &info.hidden, &false);
        table.fields("fields", &info.fields);
        table.finish();
    }
    Writer::close_file(&mut out, &tileset.notes);
    out
}

impl Plain for TileShape {
    fn from_value(value: &Value) -> Result<Self, String> {
        let record = Record::new(value, &["shape", "rect", "points", "angle"])?;
        Ok(Self {
            shape: record.get("shape")?.unwrap_or(ShapeWord::Rectangle).shape(|| record.need("points"))?,
            rect: record.get("rect")?.unwrap_or_default(),
            angle: record.get("angle")?.unwrap_or(0.0),
        })
    }

    fn to_value(&self) -> Value {
        let points = match &self.shape {
            Shape::Polygon(points) | Shape::Polyline(points) => Some(points.to_value()),
            _ => None,
        };
        Record::write([
            ("shape", unless(&ShapeWord::of(&self.shape), &ShapeWord::Rectangle)),
            ("rect", unless(&self.rect, &Default::default())),
            ("points", points),
            ("angle", unless(&self.angle, &0.0)),
        ])
    }
}

impl Plain for Frame {
    fn from_value(value: &Value) -> Result<Self, String> {
        let record = Record::new(value, &["tile", "ms"])?;
        Ok(Self { tile: record.need("tile")?, milliseconds: record.need("ms")? })
    }

    fn to_value(&self) -> Value {
        Record::write([("tile", Some(self.tile.to_value())), ("ms", Some(self.milliseconds.to_value()))])
    }
}

impl Plain for Look {
    fn from_value(value: &Value) -> Result<Self, String> {
        let record = Record::new(value, &["if", "tiles", "chance"])?;
        Ok(Self {
            when: record.get("if")?.unwrap_or_default(),
            tiles: record.need("tiles")?,
            chance: record.get("chance")?.unwrap_or(1.0),
        })
    }

    fn to_value(&self) -> Value {
        Record::write([
            ("if", unless(&self.when, &Default::default())),
            ("tiles", Some(self.tiles.to_value())),
            ("chance", unless(&self.chance, &1.0)),
        ])
    }
}
