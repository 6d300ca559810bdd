//! A `.level` file: the level's own keys, then its layers from back to front.

use std::sync::Arc;

use glam::{BVec2, UVec2, Vec2};
use rustc_hash::FxHashSet;

use super::{Reader, Source, Writer, conflict, object, plain::words, tile_layer};
use crate::{
    Appearance, CellRect, Content, Grid, ImageLayer, Layer, LayerId, Level, ObjectId, Orientation, Problem, limits,
};

#[derive(Clone, Copy, PartialEq)]
enum LayerType {
    Tiles,
    Objects,
    Image,
    Group,
}

words!(LayerType { Tiles = "tiles", Objects = "objects", Image = "image", Group = "group" });

pub(crate) fn read_level(file: &str, text: &str) -> Result<Level, Problem> {
    let source = Source::parse(file, text)?;
    let mut root = source.root()?;
    let mut level = Level::new(read_grid(&mut root)?, CellRect::default());
    level.title = root.get("title", level.title)?;
    level.goal = root.get("goal", level.goal)?;
    level.background = root.optional("background")?;
    level.parallax_origin = root.get("parallax_origin", level.parallax_origin)?;
    level.carry = root.fields("carry")?;
    if root.holds_table("space") {
        level.space = root.fields("space")?;
    }
    if let Some((key, why)) = crate::Space::fault(&level.space) {
        return Err(root.error_in_map("space", key, why));
    }
    level.fields = root.fields("fields")?;
    level.conflicts = root.tables("conflict", usize::MAX)?.into_iter().map(conflict::read).collect::<Result<_, _>>()?;
    let mut object_ids = FxHashSet::default();
    for table in root.tables("layer", limits::LAYERS)? {
        level.layers.push(Arc::new(read_layer(table, &level, &mut object_ids)?));
    }
    if level.layers.is_empty() && !root.has("size") {
        return Err(root.error("layer", "this is not a level: it has no [[layer]] and no `size`"));
    }
    let implied = level.implied_bounds();
    level.bounds = CellRect { origin: root.get("origin", implied.origin)?, size: root.get("size", implied.size)? };
    level.bounds.check_limits().map_err(|why| root.error("size", why))?;
    root.refuse_slips(&["title", "orientation", "background", "carry", "origin", "layer"])?;
    level.notes = root.finish();
    Ok(level)
}

pub(super) fn cell_size(table: &mut Reader<'_>) -> Result<Option<UVec2>, Problem> {
    pixel_size(table, "cell")
}

pub(super) fn pixel_size(table: &mut Reader<'_>, key: &str) -> Result<Option<UVec2>, Problem> {
    match table.optional::<UVec2>(key)? {
        Some(size) if size.min_element() == 0 || size.max_element() > limits::IMAGE_SIDE => {
            Err(table.error(key, format!("each side of `{key}` must be from 1 to {} pixels", limits::IMAGE_SIDE)))
        }
        size => Ok(size),
    }
}

fn read_grid(root: &mut Reader<'_>) -> Result<Grid, Problem> {
    let plain = Grid::default();
    let grid = Grid {
        cell: cell_size(root)?.unwrap_or(plain.cell),
        orientation: root.get("orientation", plain.orientation)?,
        stagger: root.get("stagger", plain.stagger)?,
        hex_side: root.get("hex_side", plain.hex_side)?,
        skew: root.get("skew", plain.skew)?,
        order: root.get("render_order", plain.order)?,
    };
    if grid.orientation == Orientation::Oblique && grid.basis().determinant() == 0.0 {
        return Err(root.error("skew", "this `skew` flattens the grid into a line"));
    }
    Ok(grid)
}

fn read_layer(mut table: Reader<'_>, level: &Level, object_ids: &mut FxHashSet<ObjectId>) -> Result<Layer, Problem> {
    let implied_type = match () {
        () if table.has("object") || table.has("objects") => LayerType::Objects,
        () if table.has("image") => LayerType::Image,
        () => LayerType::Tiles,
    };
    let content = match table.get("type", implied_type)? {
        LayerType::Tiles => Content::Tiles(tile_layer::read(&mut table)?),
        LayerType::Objects => read_objects(&mut table, object_ids, level.is_3d())?,
        LayerType::Image => Content::Image(ImageLayer {
            image: table.get("image", String::new())?,
            repeat: table.get("repeat", BVec2::FALSE)?,
            transparent: table.optional("transparent")?,
        }),
        LayerType::Group => Content::Group,
    };
    if !matches!(content, Content::Objects(_)) && table.has("object") {
        return Err(table
            .error("object", "objects can only be in a layer of type \"objects\"")
            .with_help("start a new [[layer]] above the first of them"));
    }
    if !matches!(content, Content::Tiles(_)) && table.has("tiles") {
        return Err(table
            .error("tiles", "a layer cannot hold both tiles and something else")
            .with_help("start a new [[layer]] for each"));
    }

    let name: String = table.get("name", String::new())?;
    let mut id = table.optional("id")?.unwrap_or_else(|| LayerId::derived(&name));
    while level.layer(id).is_some() {
        id = LayerId::derived(id.as_str());
    }
    let group: Option<LayerId> = table.optional("group")?;
    if let Some(group) = group.filter(|id| !level.layer(*id).is_some_and(|layer| layer.content == Content::Group)) {
        return Err(table.error("group", format!("no group with the id `{group}` comes before this layer")));
    }
    let plain = Appearance::default();
    let appearance = Appearance {
        visible: table.get("visible", plain.visible)?,
        opacity: table.get("opacity", plain.opacity)?,
        tint: table.get("tint", plain.tint)?,
        offset: table.get("offset", plain.offset)?,
        parallax: table.get("parallax", plain.parallax)?,
    };
    let (locked, fields) = (table.get("locked", false)?, table.fields("fields")?);
    table.refuse_slips(&[
        "collider", "tiles", "legend", "object", "visible", "opacity", "offset", "parallax", "origin",
    ])?;
    Ok(Layer { id, name, group, appearance, locked, content, fields, notes: table.finish() })
}

fn read_objects(table: &mut Reader<'_>, ids: &mut FxHashSet<ObjectId>, is_3d: bool) -> Result<Content, Problem> {
    let mut objects = Vec::new();
    for object_table in table.tables("object", limits::OBJECTS)? {
        if ids.len() == limits::OBJECTS {
            return Err(object_table.error("id", format!("this object is past the limit of {}", limits::OBJECTS)));
        }
        let mut object = object::read(object_table, is_3d)?;
        // Copying an object's lines is how people add one by hand. References stay with the first.
        while !ids.insert(object.id) {
            object.id = ObjectId::derived(&format!("{} {}", object.id, ids.len()));
        }
        objects.push(Arc::new(object));
    }
    Ok(Content::Objects(objects))
}

pub(crate) fn write_level(level: &Level) -> String {
    let mut out = String::new();
    let mut root = Writer::file(&mut out, &level.notes);
    let (grid, plain, implied) = (&level.grid, Grid::default(), level.implied_bounds());
    root.put("title", &level.title, &String::new());
    root.put("goal", &level.goal, &true);
    root.put("cell", &grid.cell, &plain.cell);
    root.put("orientation", &grid.orientation, &plain.orientation);
    root.put("stagger", &grid.stagger, &plain.stagger);
    root.put("hex_side", &grid.hex_side, &plain.hex_side);
    root.put("skew", &grid.skew, &plain.skew);
    root.put("render_order", &grid.order, &plain.order);
    root.put("origin", &level.bounds.origin, &implied.origin);
    if level.layers.is_empty() {
        root.always("size", &level.bounds.size);
    } else {
        root.put("size", &level.bounds.size, &implied.size);
    }
    root.optional("background", &level.background);
    root.put("parallax_origin", &level.parallax_origin, &Vec2::ZERO);
    root.fields("carry", &level.carry);
    root.fields("space", &level.space);
    root.fields("fields", &level.fields);
    root.followed_by("layer", level.layers.len());
    root.finish();
    level.conflicts.iter().for_each(|each| conflict::write(&mut out, each));
    level.layers.iter().for_each(|layer| write_layer(&mut out, layer));
    Writer::close_file(&mut out, &level.notes);
    out
}

fn write_layer(out: &mut String, layer: &Layer) {
    let mut table = Writer::table(out, "layer", &layer.notes);
    let (appearance, plain) = (&layer.appearance, Appearance::default());
    let layer_type = match layer.content {
        Content::Tiles(_) => LayerType::Tiles,
        Content::Objects(_) => LayerType::Objects,
        Content::Image(_) => LayerType::Image,
        Content::Group => LayerType::Group,
    };
    table.always("id", &layer.id);
    table.put("name", &layer.name, &String::new());
    table.put("type", &layer_type, &LayerType::Tiles);
    table.optional("group", &layer.group);
    table.put("visible", &appearance.visible, &plain.visible);
    table.put("locked", &layer.locked, &false);
    table.put("opacity", &appearance.opacity, &plain.opacity);
    table.put("tint", &appearance.tint, &plain.tint);
    table.put("offset", &appearance.offset, &plain.offset);
    table.put("parallax", &appearance.parallax, &plain.parallax);
    table.fields("fields", &layer.fields);
    match &layer.content {
        Content::Tiles(tiles) => tile_layer::write(&mut table, tiles),
        Content::Image(picture) => {
            table.put("image", &picture.image, &String::new());
            table.put("repeat", &picture.repeat, &BVec2::FALSE);
            table.optional("transparent", &picture.transparent);
        }
        Content::Objects(_) | Content::Group => {}
    }
    table.followed_by("object", layer.objects().len());
    table.finish();
    layer.objects().iter().for_each(|each| object::write(out, each));
}
