//! Tiled's maps, tilesets and templates. JSON is read into the elements that XML would have, and converted as those.

mod blocks;
mod cells;
mod json;
mod map;
mod numbering;
mod object;
mod own;
mod plane;
mod properties;
mod tile;
mod tileset;
mod write;

use playproof_level::{Problem, limits};

pub(crate) use self::write::export;
use crate::{
    element::Element,
    job::{Job, Reference},
    source::Source,
};

pub(crate) fn import(job: &mut Job<'_>, source: &Source) -> Result<(), Problem> {
    let root = parse(source)?;
    match root.name.as_str() {
        "map" => map::import(job, &root),
        "tileset" => tileset::Palette::default().load(job, &root).map(drop),
        _ => Err(source.error("this is neither a map nor a tileset of Tiled's")),
    }
}

/// By its content, since either form may refer to files of the other under any ending.
fn parse(source: &Source) -> Result<Element, Problem> {
    let text = source.text()?;
    if text.trim_start().starts_with('{') { json::read(source) } else { Element::parse(&source.path, &text, adopt) }
}

/// Keeps the oldest encoding, an element a cell, as the text that CSV would be, and stops at the limit of objects.
fn adopt(parent: &mut Element, child: Element) -> Result<(), Problem> {
    match (parent.name.as_str(), child.name.as_str()) {
        ("data" | "chunk", "tile") => {
            parent.text.truncate(parent.text.trim_end().len());
            parent.text.extend([child.get("gid").unwrap_or("0"), ","]);
        }
        ("objectgroup", "object") if parent.children.len() == limits::OBJECTS + 1 && !holds_loose_tiles(parent)? => {
            return Err(child.error(format!("this object is past the limit of {}", limits::OBJECTS)));
        }
        _ => parent.children.push(child),
    }
    Ok(())
}

fn holds_loose_tiles(layer: &Element) -> Result<bool, Problem> {
    Ok(properties::Properties::of(layer, properties::NO_OBJECTS)?.own(own::LOOSE) == Some(true))
}

fn reference<'a>(element: &'a Element, to: &'a str) -> Reference<'a> {
    Reference { from: &element.file, line: element.line, to }
}

/// Reads the tileset or the template, as `what` says, that is at `path`.
fn read_part(job: &mut Job<'_>, path: &std::path::Path, what: &str) -> Result<Element, Problem> {
    let root = parse(&job.read(path)?)?;
    if root.name == what { Ok(root) } else { Err(root.error(format!("this is not a {what} of Tiled's"))) }
}
