//! One cell at a time: showing it alone, and keeping it in a file of its own.

use std::sync::Arc;

use playproof_level::{Block, Files, Object};

use crate::{
    Editor,
    edit::{Clip, objects},
};

pub const ENDING: &str = ".cell";

/// The cell that is shown alone, or the smallest that holds the first selected object.
pub(super) fn current(editor: &Editor) -> Option<Arc<Object>> {
    let cells = editor.document.level().objects().filter(|object| object.block(None).is_some_and(Block::is_cell));
    let first = editor.document.selected().next();
    let (only, inside) = (editor.space.looks.only, first.map(|object| editor.volume_of(object).centre()));
    let suits = |cell: &&Arc<Object>| {
        only.map_or_else(|| inside.is_some_and(|at| editor.volume_of(cell).holds(at)), |only| only == cell.id)
    };
    let size = |cell: &Object| editor.volume_of(cell).size().element_product();
    cells.filter(suits).min_by(|a, b| size(a).total_cmp(&size(b))).cloned()
}

/// What stands in the cell, and the portals in its walls.
pub(super) fn contents<'a>(editor: &'a Editor, cell: &'a Object) -> impl Iterator<Item = &'a Arc<Object>> {
    let room = editor.volume_of(cell).grown(0.3);
    editor.document.level().objects().filter(move |object| {
        let own = editor.volume_of(object);
        object.id != cell.id && room.holds(own.centre()) && own.size().cmple(room.size()).all() && own.max.z > cell.at.z
    })
}

pub(super) fn save(editor: &mut Editor) {
    let Some(cell) = current(editor) else { return };
    let contents = [&cell].into_iter().chain(contents(editor, &cell));
    let own = |object: &Arc<Object>| Object { at: super::tidy(object.at - cell.at), ..Object::clone(object) };
    let text = Clip::Objects(contents.map(own).collect()).to_text();
    let words: Vec<&str> =
        cell.name.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let name = if words.is_empty() { "room".to_owned() } else { words.join("_").to_lowercase() };
    // An earlier file of that name may be another cell's only copy.
    let mut files = (1..)
        .map(|number| format!("cells/{name}{}{ENDING}", if number > 1 { format!("-{number}") } else { String::new() }));
    let is_free =
        |file: &String| !editor.folder.exists(file) || editor.folder.read_text(file).is_ok_and(|old| old == text);
    let file = files.find(is_free).unwrap_or_default();
    match editor.folder.save(&file, text.as_bytes()) {
        Ok(()) => editor.say(format!("Saved as {file}, after the cell's Name. The palette has it, for any level.")),
        Err(problem) => editor.report(problem),
    }
    editor.rescan();
}

/// Adds a saved cell in the middle of the view, selected.
pub fn insert(editor: &mut Editor, file: &str) {
    let mut copies = match editor.folder.read_text(file).and_then(|text| Clip::parse(file, &text)) {
        Ok(Clip::Objects(copies)) => copies,
        Ok(Clip::Tiles(_)) => return editor.refuse(&format!("{file} holds no objects")),
        Err(problem) => return editor.report(problem),
    };
    let place = editor.place_at(editor.view.rect.center());
    copies.iter_mut().for_each(|copy| copy.at = super::tidy(copy.at + place.round().with_z(place.z + 0.02)));
    objects::renew_ids(copies.iter_mut().collect());
    editor.document.commit();
    editor.add_objects("Add a cell", copies);
    super::tools::make_room(editor);
    editor.document.commit();
    editor.take_tool(&crate::tools::select::TOOL);
}
