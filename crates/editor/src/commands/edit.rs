//! The Edit menu, the stamp's flips, and the arrow keys.

use egui::{Key, Modifiers};
use egui_phosphor::regular as icons;
use glam::Vec2;
use playproof_level::Flips;

use super::{CTRL, CTRL_SHIFT, Command, NONE};
use crate::{
    Editor,
    edit::{Stamp, layers, objects, tiles::Easel},
    tools,
};

pub const HISTORY: &[Command] = &[
    Command::new("Undo", icons::ARROW_U_UP_LEFT, CTRL, Key::Z, undo)
        .when(|editor| editor.document.undo_label().is_some()),
    Command::new("Redo", icons::ARROW_U_UP_RIGHT, CTRL_SHIFT, Key::Z, redo)
        .when(|editor| editor.document.redo_label().is_some()),
];

pub const DUPLICATE: Command = Command::new("Duplicate", icons::COPY_SIMPLE, CTRL, Key::D, duplicate).when(has_objects);
pub const DELETE: Command = Command::new("Delete", icons::TRASH, NONE, Key::Delete, delete).when(has_selection);
pub const CHANGES: &[Command] = &[DUPLICATE, DELETE];

pub const SELECTION: &[Command] = &[
    Command::new("Select all", icons::SELECTION_ALL, CTRL, Key::A, select_all),
    Command::new("Deselect", icons::SELECTION_SLASH, NONE, Key::Escape, deselect),
];

pub const STAMP: &[Command] = &[
    Command::new("Flip the stamp sideways", icons::FLIP_HORIZONTAL, NONE, Key::X, |editor| {
        flip(editor, Flips::HORIZONTAL)
    }),
    Command::new("Flip the stamp upside down", icons::FLIP_VERTICAL, NONE, Key::Y, |editor| {
        flip(editor, Flips::VERTICAL)
    }),
    Command::new("Turn the stamp", icons::ARROW_CLOCKWISE, NONE, Key::Z, |editor| {
        let grid = editor.document.level().grid;
        reshape(editor, "Turn tiles", |stamp| stamp.turned(&grid));
    }),
];

pub fn has_objects(editor: &Editor) -> bool {
    !editor.document.selection.is_empty()
}

pub fn has_selection(editor: &Editor) -> bool {
    has_objects(editor) || editor.document.marquee.is_some()
}

fn flip(editor: &mut Editor, flip: Flips) {
    reshape(editor, "Flip tiles", |stamp| stamp.flipped(flip));
}

/// Changes the tiles in the marquee where they are, or with no marquee, the stamp.
fn reshape(editor: &mut Editor, label: &str, change: impl Fn(&Stamp) -> Stamp) {
    let Some(area) = editor.document.marquee else { return editor.take_stamp(change(&editor.stamp)) };
    let Some(layer) = editor.open_tile_layer() else { return };
    let Some(tiles) = editor.document.tile_layer().and_then(|layer| layer.tiles()) else { return };
    let stamp = change(&Stamp::taken(&tiles.tiles, area));
    editor
        .document
        .apply(label, |level| Easel::new(level, layer).map(|mut easel| easel.carry(&stamp, area, area.origin)));
    editor.document.marquee = Some(playproof_level::CellRect { size: stamp.size(), ..area });
}

fn undo(editor: &mut Editor) {
    editor.document.undo();
    editor.say(format!("Undone: {}", editor.document.redo_label().unwrap_or("nothing")));
}

fn redo(editor: &mut Editor) {
    editor.document.redo();
    editor.say(format!("Redone: {}", editor.document.undo_label().unwrap_or("nothing")));
}

fn duplicate(editor: &mut Editor) {
    let originals = editor.document.selection.clone();
    let copied = editor.document.apply("Duplicate", |level| {
        objects::duplicate(level, &originals).inspect(|copies| objects::shift(level, copies, Vec2::X))
    });
    match copied {
        Ok(copies) => editor.document.selection = copies,
        Err(why) => editor.refuse(&why),
    }
}

pub fn delete(editor: &mut Editor) {
    let selection = editor.document.selection.clone();
    let cells = editor.document.marquee.and_then(|area| Some((area, editor.open_tile_layer()?)));
    editor.document.apply("Delete", |level| {
        objects::remove(level, &selection);
        if let Some((area, layer)) = cells {
            Easel::new(level, layer).into_iter().for_each(|mut easel| easel.rectangle(&Stamp::eraser(), area));
        }
    });
}

/// With a tile tool, all the layer's cells; otherwise every object that is neither locked nor hidden.
fn select_all(editor: &mut Editor) {
    let document = &mut editor.document;
    document.deselect();
    let level = document.level();
    if tools::TOOLS[0].contains(&editor.tool) {
        let open = level.layers.iter().filter(|layer| layers::is_open(level, layer));
        document.selection = open.flat_map(|layer| layer.objects()).map(|object| object.id).collect();
    } else {
        document.marquee = document.tile_layer().and_then(|layer| layer.tiles()).map(|tiles| tiles.bounds);
    }
}

/// With nothing selected, or with something in hand to place, it goes back to the select tool.
fn deselect(editor: &mut Editor) {
    if !has_selection(editor) || *editor.tool == tools::place::TOOL {
        editor.take_tool(&tools::select::TOOL);
    }
    editor.document.deselect();
}

/// An arrow key moves the selected objects by a step of the snap (with Shift, by an art pixel), or else the view.
pub(super) fn nudge(editor: &mut Editor, key: Key, held: Modifiers) -> bool {
    let way = match key {
        _ if held.command || held.alt || editor.ctx.egui_wants_keyboard_input() => return false,
        Key::ArrowLeft => Vec2::NEG_X,
        Key::ArrowRight => Vec2::X,
        Key::ArrowUp => Vec2::NEG_Y,
        Key::ArrowDown => Vec2::Y,
        _ => return false,
    };
    if has_objects(editor) {
        let (selection, pixel) =
            (editor.document.selection.clone(), editor.document.level().grid.cell.as_vec2().recip());
        let step = if held.shift || !editor.settings.snap { pixel } else { Vec2::splat(editor.settings.snap_step) };
        editor.document.apply("Move", |level| objects::shift(level, &selection, way * step));
    } else {
        editor.view.pan(egui::vec2(way.x, way.y) * -80.0);
    }
    true
}
