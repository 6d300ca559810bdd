//! The handles that can be dragged in the viewport, one kind a file.

mod bounds;
mod frame;
mod points;
mod reference;

use egui::{Align2, Color32, CursorIcon, Painter, Pos2, Rect, Stroke, StrokeKind, vec2};

use super::{Gesture, place, select};
use crate::{
    Editor,
    edit::layers,
    theme::{self, SELECTED},
    viewport::{self, Pointer},
};

/// What a drag does. It starts afresh from the level as the press found it, each time that the pointer moves.
type Action = Box<dyn Fn(&mut Editor, Pointer)>;

struct Handle {
    at: Pos2,
    /// Drawn in a circle. A handle without one is a small square.
    icon: Option<&'static str>,
    cursor: CursorIcon,
    /// Shown while the pointer is on it.
    help: String,
    /// Whether a click, with no drag, acts too.
    clicks: bool,
    action: Action,
}

impl Handle {
    fn new(at: Pos2, icon: Option<&'static str>, help: &str, action: impl Fn(&mut Editor, Pointer) + 'static) -> Self {
        Self { at, icon, cursor: CursorIcon::Grab, help: help.to_owned(), clicks: false, action: Box::new(action) }
    }

    fn radius(&self) -> f32 {
        if self.icon.is_some() { 8.0 } else { 4.0 }
    }
}

/// Back to front.
fn all(editor: &Editor) -> Vec<Handle> {
    let (document, selecting) = (&editor.document, *editor.tool == select::TOOL);
    let mut handles = if selecting { bounds::handles(editor) } else { Vec::new() };
    if document.selection.len() == 1
        && (selecting || *editor.tool == place::TOOL)
        && let Some(only) = editor.selected_footprints().next()
        && !layers::is_locked(document.level(), only.layer)
    {
        handles.extend(selecting.then(|| frame::handles(&only)).into_iter().flatten());
        handles.extend(points::handles(editor, &only));
        handles.extend(reference::handles(editor, &only));
    }
    handles
}

fn handle_at(editor: &Editor, at: Pos2) -> Option<Handle> {
    all(editor).into_iter().rfind(|handle| (handle.at - at).abs().max_elem() <= handle.radius() + 2.0)
}

pub fn press(editor: &Editor, pointer: Pointer) -> Option<Box<dyn Gesture>> {
    let handle = handle_at(editor, pointer.at)?;
    let has_moved = handle.clicks || pointer.secondary;
    Some(Box::new(Pull { grip: handle.at - pointer.at, handle, has_moved }))
}

/// Shows what the handle under the pointer does, and tells whether there is one.
pub fn hover(editor: &Editor, pointer: Pointer, painter: &Painter) -> bool {
    let Some(handle) = handle_at(editor, pointer.at) else { return false };
    painter.ctx().set_cursor_icon(handle.cursor);
    if !handle.help.is_empty() {
        viewport::paint_tag(painter, handle.at - vec2(0.0, 24.0), &handle.help);
    }
    true
}

pub fn is_under(editor: &Editor, pointer: Pointer) -> bool {
    handle_at(editor, pointer.at).is_some()
}

pub fn paint(editor: &Editor, painter: &Painter) {
    let edge = Stroke::new(1.5, SELECTED);
    for handle in all(editor) {
        if let Some(icon) = handle.icon {
            painter.circle(handle.at, handle.radius(), Color32::WHITE, edge);
            painter.text(handle.at, Align2::CENTER_CENTER, icon, theme::icon_font(11.0), Color32::BLACK);
        } else {
            let square = Rect::from_center_size(handle.at, egui::Vec2::splat(handle.radius() * 2.0));
            painter.rect(square, 2, Color32::WHITE, edge, StrokeKind::Middle);
        }
    }
}

struct Pull {
    handle: Handle,
    /// From the pointer to the handle's middle, which is what the action sees.
    grip: egui::Vec2,
    has_moved: bool,
}

impl Gesture for Pull {
    fn drag(&mut self, editor: &mut Editor, pointer: Pointer) {
        let at = pointer.at + self.grip;
        self.has_moved |= at.distance(self.handle.at) >= select::LEAST_DRAG;
        if self.has_moved {
            editor.document.cancel();
            (self.handle.action)(editor, Pointer { at, ..pointer });
        }
    }

    fn paint(&self, editor: &Editor, painter: &Painter) {
        painter.ctx().set_cursor_icon(self.handle.cursor);
        if let Some(pointer) = editor.hand.pointer.filter(|_| self.handle.icon == Some(reference::ICON)) {
            viewport::paint_line(painter, vec![self.handle.at, pointer.at], false, viewport::links::REFERENCE);
        }
    }
}

/// The resize cursor that lies nearest to `way` on the screen.
fn resize_cursor(way: egui::Vec2) -> CursorIcon {
    use CursorIcon::{ResizeHorizontal, ResizeNeSw, ResizeNwSe, ResizeVertical};
    let eighths = (way.angle() / std::f32::consts::FRAC_PI_4).round() as i32;
    [ResizeHorizontal, ResizeNwSe, ResizeVertical, ResizeNeSw][eighths.rem_euclid(4) as usize]
}
