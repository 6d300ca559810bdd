//! What the tools do in a 3D level. Those that paint tiles have no such form.

mod block;
mod place;
mod scatter;
mod select;

use egui::Painter;
use playproof_level::CellRect;

use crate::{Editor, tools::Tool};

const FORMS: [&Tool; 5] = [&select::TOOL, &place::TOOL, &block::TOOL, &scatter::TOOL, &scatter::ERASER];

/// A form has the key of the tool that it stands for.
pub fn form_of(tool: &Tool) -> Option<&'static Tool> {
    FORMS.into_iter().find(|form| form.key == tool.key)
}

pub fn paint(editor: &Editor, painter: &Painter) {
    match (editor.hand.gesture(), editor.hand.hovering()) {
        (Some(gesture), _) => gesture.paint(editor, painter),
        (None, pointer) => {
            pointer.into_iter().for_each(|pointer| (editor.held_tool().hover)(editor, pointer, painter));
            let gizmo = super::gizmo::Gizmo::of(editor).filter(|_| *editor.held_tool() == select::TOOL);
            gizmo.iter().for_each(|gizmo| gizmo.paint(painter, pointer.and_then(|pointer| gizmo.under(pointer.at))));
        }
    }
}

/// Widens the level to hold the selection, as part of the open gesture: a body outside it is lost.
pub(super) fn make_room(editor: &mut Editor) {
    let all = editor.selection_volume();
    let label = editor.document.undo_label().filter(|_| editor.document.in_gesture() && !all.is_empty());
    let Some(label) = label.map(str::to_owned) else { return };
    let [first, last] =
        [all.min + 0.01, all.max - 0.01].map(|corner| corner.truncate().clamp_length_max(1e6).floor().as_ivec2());
    let wider = editor.document.level().bounds.union(CellRect::spanning(first, last));
    if wider.check_limits().is_ok() {
        editor.document.edit(&label).bounds = wider;
    }
}
