//! The Object menu: order, alignment and prefabs.

use egui::Key;
use egui_phosphor::regular as icons;
use playproof_level::Object;

use super::{ALT, CTRL, Command, edit::has_objects};
use crate::{
    Editor, dialogs,
    edit::{
        align::{
            self,
            Axis::{self, Across, Down},
            Edge::{self, Far, Middle, Near},
        },
        objects, prefab,
    },
};

pub const ORDER: &[Command] = &[
    Command::new("Bring to the front", icons::ARROW_LINE_UP, CTRL, Key::CloseBracket, |editor| restack(editor, true))
        .when(has_objects),
    Command::new("Send to the back", icons::ARROW_LINE_DOWN, CTRL, Key::OpenBracket, |editor| restack(editor, false))
        .when(has_objects),
];

const fn on_several(name: &'static str, icon: &'static str, key: Key, run: fn(&mut Editor)) -> Command {
    Command::new(name, icon, ALT, key, run).when(|editor| editor.document.selection.len() > 1)
}

pub const ALIGN: &[Command] = &[
    on_several("Align left", icons::ALIGN_LEFT, Key::A, |editor| align(editor, Across, Near)),
    on_several("Align centres", icons::ALIGN_CENTER_HORIZONTAL, Key::C, |editor| align(editor, Across, Middle)),
    on_several("Align right", icons::ALIGN_RIGHT, Key::D, |editor| align(editor, Across, Far)),
    on_several("Align tops", icons::ALIGN_TOP, Key::W, |editor| align(editor, Down, Near)),
    on_several("Align middles", icons::ALIGN_CENTER_VERTICAL, Key::M, |editor| align(editor, Down, Middle)),
    on_several("Align bottoms", icons::ALIGN_BOTTOM, Key::S, |editor| align(editor, Down, Far)),
    on_several("Space evenly across", icons::COLUMNS, Key::X, |editor| distribute(editor, Across)),
    on_several("Space evenly down", icons::ROWS, Key::Y, |editor| distribute(editor, Down)),
];

pub const APPLY: Command =
    Command::new("Apply to the prefab", icons::UPLOAD_SIMPLE, ALT, Key::U, dialogs::prefab::apply)
        .when(|editor| editor.document.selection.len() == 1 && has_overrides(editor));
pub const UNLINK: Command = Command::new("Unlink from the prefab", icons::LINK_BREAK, ALT, Key::K, |editor| {
    editor.document.edit_selected("Unlink from the prefab", |object| object.prefab.clear());
})
.when(|editor| editor.document.selected().any(|object| !object.prefab.is_empty()));
pub const PREFABS: &[Command] = &[
    Command::new("Make a prefab…", icons::PUZZLE_PIECE, ALT, Key::N, dialogs::prefab::make)
        .when(|editor| editor.document.selection.len() == 1),
    APPLY,
    Command::new("Revert to the prefab", icons::ARROW_COUNTER_CLOCKWISE, ALT, Key::R, |editor| {
        revert(editor, |_| true)
    })
    .when(has_overrides),
    UNLINK,
];

fn restack(editor: &mut Editor, to_front: bool) {
    let selection = editor.document.selection.clone();
    editor.document.apply("Change the order", |level| objects::restack(level, &selection, to_front));
}

fn align(editor: &mut Editor, axis: Axis, edge: Edge) {
    let (selection, kinds) = (editor.document.selection.clone(), &editor.program.kinds);
    let size_of = |object: &Object| object.box_size(kinds.named(&object.kind).map(|kind| &kind.schema));
    editor.document.apply("Align", |level| align::align(level, &selection, axis, edge, size_of));
}

fn distribute(editor: &mut Editor, axis: Axis) {
    let selection = editor.document.selection.clone();
    editor.document.apply("Space evenly", |level| align::distribute(level, &selection, axis));
}

fn has_overrides(editor: &Editor) -> bool {
    let overrides = |object: &Object| editor.prefab(&object.prefab).map(|prefab| prefab::differences(prefab, object));
    editor.document.selected().any(|object| overrides(object).is_some_and(|parts| !parts.is_empty()))
}

/// Gives the selected instances their prefabs' values again, for the parts that are `wanted`.
pub fn revert(editor: &mut Editor, wanted: impl Fn(&prefab::Part) -> bool) {
    let prefabs = &editor.prefabs;
    editor.document.edit_selected("Revert to the prefab", |object| {
        if let Some(prefab) = prefabs.iter().find(|prefab| prefab.prefab == object.prefab) {
            prefab::differences(prefab, object)
                .iter()
                .filter(|part| wanted(part))
                .for_each(|part| part.copy(prefab, object));
        }
    });
}
