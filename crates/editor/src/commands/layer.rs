//! The Layer menu.

use egui::Key;
use egui_phosphor::regular as icons;
use playproof_level::{Content, ImageLayer, Layer, LayerId, Level, TileLayer};

use super::{ALT, CTRL_SHIFT, Command, NONE};
use crate::{
    Editor,
    edit::layers::{self, Slot},
};

pub const NEW: &[Command] = &[
    Command::new("New tile layer", icons::SQUARES_FOUR, ALT, Key::T, |editor| {
        add(editor, "Tiles", Content::Tiles(TileLayer::new(editor.document.level().bounds)));
    }),
    Command::new("New object layer", icons::CUBE, ALT, Key::O, |editor| {
        add(editor, "Objects", Content::Objects(Vec::new()))
    }),
    Command::new("New picture layer", icons::IMAGE, ALT, Key::P, |editor| {
        add(editor, "Picture", Content::Image(ImageLayer::default()));
    }),
    Command::new("New group", icons::FOLDER_SIMPLE, ALT, Key::G, |editor| add(editor, "Group", Content::Group)),
];

pub const CHANGES: &[Command] = &[
    Command::new("Move layer forward", icons::ARROW_UP, ALT, Key::PageUp, |editor| step(editor, true))
        .when(|editor| next_slot(editor, true).is_some()),
    Command::new("Move layer backward", icons::ARROW_DOWN, ALT, Key::PageDown, |editor| step(editor, false))
        .when(|editor| next_slot(editor, false).is_some()),
    Command::new("Duplicate layer", icons::COPY_SIMPLE, CTRL_SHIFT, Key::D, duplicate).when(has_layer),
    Command::new("Delete layer", icons::TRASH, ALT, Key::Delete, |editor| {
        change(editor, "Delete a layer", layers::remove);
    })
    .when(has_layer),
];

pub const CHOICE: &[Command] = &[
    Command::new("Show or hide layer", icons::EYE, ALT, Key::H, |editor| {
        change(editor, "Show or hide a layer", |level, id| with(level, id, |layer| layer.appearance.visible ^= true));
    })
    .when(has_layer),
    Command::new("Lock or unlock layer", icons::LOCK_SIMPLE, ALT, Key::L, |editor| {
        change(editor, "Lock or unlock a layer", |level, id| with(level, id, |layer| layer.locked ^= true));
    })
    .when(has_layer),
    Command::new("Go to the layer above", icons::CARET_UP, NONE, Key::PageUp, |editor| choose(editor, 1)),
    Command::new("Go to the layer below", icons::CARET_DOWN, NONE, Key::PageDown, |editor| choose(editor, -1)),
];

fn current(editor: &Editor) -> Option<LayerId> {
    editor.document.layer().map(|layer| layer.id)
}

fn has_layer(editor: &Editor) -> bool {
    current(editor).is_some()
}

fn with(level: &mut Level, id: LayerId, change: fn(&mut Layer)) {
    level.layer_mut(id).into_iter().for_each(change);
}

fn change<R>(editor: &mut Editor, label: &str, change: impl FnOnce(&mut Level, LayerId) -> R) -> Option<R> {
    current(editor).map(|id| editor.document.apply(label, |level| change(level, id)))
}

fn take_up(editor: &mut Editor, added: Result<LayerId, String>) {
    match added {
        Ok(id) => editor.go_to_layer(id),
        Err(why) => editor.refuse(&why),
    }
}

fn add(editor: &mut Editor, name: &str, content: Content) {
    let slot = match editor.document.layer() {
        Some(group) if matches!(group.content, Content::Group) => Slot::Inside(group.id),
        layer => layer.map_or(Slot::Front, |layer| Slot::InFrontOf(layer.id)),
    };
    let added = editor.document.apply("Add a layer", |level| layers::add(level, name, content, slot));
    take_up(editor, added);
}

fn duplicate(editor: &mut Editor) {
    if let Some(added) = change(editor, "Duplicate a layer", layers::duplicate) {
        take_up(editor, added);
    }
}

fn next_slot(editor: &Editor, forward: bool) -> Option<Slot> {
    layers::next_slot(editor.document.level(), current(editor)?, forward)
}

fn step(editor: &mut Editor, forward: bool) {
    if let Some(slot) = next_slot(editor, forward) {
        change(editor, "Move a layer", |level, id| layers::move_to(level, id, slot));
    }
}

fn choose(editor: &mut Editor, step: isize) {
    let layers = &editor.document.level().layers;
    let index = layers.iter().position(|layer| Some(layer.id) == current(editor));
    if let Some(id) = index.and_then(|index| layers.get(index.checked_add_signed(step)?)).map(|layer| layer.id) {
        editor.go_to_layer(id);
    }
}
