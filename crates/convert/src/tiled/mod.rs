//! Tiled's maps, tilesets and templates. JSON is read into the elements that XML would have, and converted as those.

mod blocks;
mod cells;
mod json;
mod map;
mod object;
mod own;
mod plane;
mod properties;
mod tile;
mod tileset;
mod write;

use playproof_level::Problem;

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
    if text.trim_start().starts_with('{') {
        json::read(source)
    } else {
        Element::parse(&source.path, &text, cells::adopt)
    }
}

fn reference<'a>(element: &'a Element, to: &'a str) -> Reference<'a> {
    Reference { from: &element.file, line: element.line, to }
}

/// Reads the tileset or the template, as `what` says, that is at `path`.
fn read_part(job: &mut Job<'_>, path: &std::path::Path, what: &str) -> Result<Element, Problem> {
    let root = parse(&job.read(path)?)?;
    if root.name == what { Ok(root) } else { Err(root.error(format!("this is not a {what} of Tiled's"))) }
}
