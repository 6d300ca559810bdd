//! The 3D menu.

use egui::{Key, Painter};
use egui_phosphor::regular as icons;

use super::{cells, gizmo::Mode};
use crate::{
    Editor,
    commands::{Command, NONE, SHIFT},
    tools, viewport,
};

const fn in_space(name: &'static str, icon: &'static str, key: Key, run: fn(&mut Editor)) -> Command {
    Command::new(name, icon, NONE, key, run).when(Editor::is_3d)
}

fn take(editor: &mut Editor, mode: Mode) {
    editor.space.handles = mode;
    editor.take_tool(&tools::select::TOOL);
}

fn holds(editor: &Editor, mode: Mode) -> bool {
    editor.is_3d() && editor.space.handles == mode && *editor.held_tool() == tools::select::TOOL
}

pub const HANDLES: &[Command] = &[
    in_space("Move handles", icons::ARROWS_OUT_CARDINAL, Key::Num1, |editor| take(editor, Mode::Move))
        .switch(|editor| holds(editor, Mode::Move)),
    in_space("Turn handles", icons::ARROWS_CLOCKWISE, Key::Num2, |editor| take(editor, Mode::Turn))
        .switch(|editor| holds(editor, Mode::Turn)),
    in_space("Scale handles", icons::RESIZE, Key::Num3, |editor| take(editor, Mode::Scale))
        .switch(|editor| holds(editor, Mode::Scale)),
];

pub const LOOKS: &[Command] = &[
    in_space("Show roofs", icons::HOUSE_LINE, Key::Num4, |editor| editor.space.looks.has_roofs ^= true)
        .switch(|editor| editor.space.looks.has_roofs),
    in_space("Show this cell alone", icons::CUBE_FOCUS, Key::Num5, isolate)
        .switch(|editor| editor.space.looks.only.is_some()),
    in_space("Hold culling here", icons::EYE_SLASH, Key::Num6, |editor| {
        let culled_for = &mut editor.space.looks.culled_for;
        *culled_for = culled_for.xor(Some(editor.view.eye));
    })
    .switch(|editor| editor.space.looks.culled_for.is_some()),
];

pub const CELLS: &[Command] =
    &[Command::new("Save this cell as a file", icons::FLOPPY_DISK, SHIFT, Key::C, cells::save)
        .when(|editor| editor.is_3d() && cells::current(editor).is_some())];

fn isolate(editor: &mut Editor) {
    if editor.space.looks.only.take().is_none() {
        editor.space.looks.only = cells::current(editor).map(|cell| cell.id);
        if editor.space.looks.only.is_none() {
            editor.warn("Select a room, or something in one, first.");
        }
    }
}

/// While culling is held: where from, and what it leaves.
pub(super) fn paint_tally(editor: &Editor, painter: &Painter) {
    let Some((lens, held)) = editor.lens().zip(editor.space.looks.culled_for) else { return };
    let (rect, from) = (lens.rect, super::Lens { eye: held, ..lens });
    let corners = [rect.left_top(), rect.right_top(), rect.right_bottom(), rect.left_bottom()]
        .map(|corner| from.ray(corner).at(3.0));
    let lines = (0..4).flat_map(|side| [[held.at, corners[side]], [corners[side], corners[(side + 1) % 4]]]);
    lens.paint_lines(painter, lines, 1.5, crate::ink::TIGHT);
    let tally = editor.scene.tally();
    let words = format!(
        "Fly away to see what is culled. Drawn: {} of {} cells, {} models, {} calls",
        tally.cells_seen.len(),
        tally.cells,
        tally.instances,
        tally.draws
    );
    viewport::paint_tag(painter, rect.center_bottom() - egui::vec2(0.0, 20.0), &words);
}
