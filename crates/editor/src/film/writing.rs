//! Changes a cutscene's file in place, so that its comments and layout stay.

use glam::Vec3;
use playproof_level::{Files, Problem, cutscene::Cutscene};
use toml_edit::{ArrayOfTables, DocumentMut, Item, Table};

use crate::Editor;

fn rounded(number: f32) -> f64 {
    (f64::from(number) * 100.0).round() / 100.0 + 0.0
}

pub(super) fn set_number(shot: &mut Table, key: &str, number: f32) {
    shot[key] = toml_edit::value(rounded(number));
}

pub(super) fn set_point(shot: &mut Table, key: &str, point: Vec3) {
    shot[key] = toml_edit::value(toml_edit::Array::from_iter(point.to_array().map(rounded)));
}

/// `change` gets the chosen cutscene's shots.
pub(super) fn edit(editor: &mut Editor, change: impl FnOnce(&mut ArrayOfTables)) {
    let file = Cutscene::file(&editor.film.name);
    let changed = editor.folder.read_text(&file).and_then(|old| {
        let mut document: DocumentMut = old.parse().map_err(|why| Problem::error(&file, why))?;
        let shots = document.get_mut("shot").and_then(Item::as_array_of_tables_mut);
        change(
            shots
                .ok_or_else(|| Problem::error(&file, "only shots that are written as [[shot]] can be changed here"))?,
        );
        Ok((old, document.to_string()))
    });
    match changed {
        Ok((old, new)) if old != new => {
            editor.film.earlier.push((file.clone(), old));
            write(editor, &file, &new);
        }
        Ok(_) => {}
        Err(problem) => editor.report(problem),
    }
}

pub(super) fn undo(editor: &mut Editor) {
    if let Some((file, old)) = editor.film.earlier.pop() {
        write(editor, &file, &old);
    }
}

/// Nothing is written that would not open.
pub(super) fn write(editor: &mut Editor, file: &str, text: &str) {
    match Cutscene::parse(file, text).and_then(|_| editor.folder.save(file, text.as_bytes())) {
        Ok(()) => editor.reload(&[file.to_owned()]),
        Err(problem) => editor.report(problem),
    }
}
