//! The pointer in the viewport: panning, zooming, and the gestures of the tools.

use egui::{CursorIcon, Event, Key, Modifiers, MouseWheelUnit, PointerButton, Pos2, Response, Ui};

use crate::{Editor, space, tools::Gesture};

/// The zoom for one notch of the wheel: four of them double it.
const ZOOM_STEP: f32 = 1.189_207;
/// While a drag is past the viewport's edge, the view moves by that distance this many times a second.
const EDGE_PAN: f32 = 12.0;

#[derive(Clone, Copy, Debug)]
pub struct Pointer {
    pub at: Pos2,
    pub modifiers: Modifiers,
    /// Whether it is the right button that is held.
    pub secondary: bool,
}

/// What is dragged out of the palette. Dropping it is a click with the tool that its card took up.
pub struct FromPalette;

enum Hold {
    Panning(Pos2),
    Flying(space::Flight),
    Using(Box<dyn Gesture>),
}

/// What the pointer is doing in the viewport.
#[derive(Default)]
pub struct Hand {
    /// Where it is, while it is over the viewport or holding something there.
    pub pointer: Option<Pointer>,
    /// Whether the last press was one that the tool leaves to the context menu.
    pub has_menu: bool,
    held: Option<(PointerButton, Hold)>,
}

impl Hand {
    pub fn gesture(&self) -> Option<&dyn Gesture> {
        match &self.held {
            Some((_, Hold::Using(gesture))) => Some(&**gesture),
            _ => None,
        }
    }

    /// Whether plain keys fly the camera, and are no shortcuts.
    pub fn is_flying(&self) -> bool {
        matches!(self.held, Some((_, Hold::Flying(_))))
    }

    /// Where the pointer is, while it holds nothing.
    pub fn hovering(&self) -> Option<Pointer> {
        self.pointer.filter(|_| self.held.is_none())
    }

    /// Forgets the gesture, and tells whether there was one.
    pub fn let_go(&mut self) -> bool {
        matches!(self.held.take(), Some((_, Hold::Using(_))))
    }
}

/// Takes events one by one, so that a stroke keeps its shape however slowly frames are drawn.
pub(super) fn handle(editor: &mut Editor, ui: &Ui, response: &Response) {
    let (events, modifiers, latest) =
        ui.input(|input| (input.events.clone(), input.modifiers, input.pointer.hover_pos()));
    let is_free = !editor.is_covered();
    let is_inside = |at| is_free && response.rect.contains(at) && ui.ctx().layer_id_at(at) == Some(ui.layer_id());
    let pans = ui.input(|input| input.key_down(Key::Space)) && !ui.ctx().text_edit_focused();
    for event in events {
        match event {
            Event::PointerButton { pos, button, pressed: true, modifiers } if is_inside(pos) => {
                ui.memory_mut(|memory| memory.stop_text_input());
                let pointer = Pointer { at: pos, modifiers, secondary: button == PointerButton::Secondary };
                press(editor, pointer, button, pans);
            }
            Event::PointerButton { pos, button, pressed: false, modifiers } => {
                if is_inside(pos) && egui::DragAndDrop::has_payload_of_type::<FromPalette>(ui.ctx()) {
                    press(editor, Pointer { at: pos, modifiers, secondary: false }, button, false);
                }
                release(editor, button);
            }
            Event::PointerMoved(at) => drag(editor, at, modifiers),
            Event::MouseWheel { unit, delta, modifiers, .. } => {
                if let Some(at) = latest.filter(|at| is_inside(*at)) {
                    scroll(editor, at, unit, delta, modifiers);
                }
            }
            Event::Zoom(factor) => {
                latest.filter(|at| is_inside(*at)).into_iter().for_each(|at| editor.zoom_about(at, factor));
            }
            _ => {}
        }
    }
    // The release may have gone to another window.
    if let Some((button, _)) = editor.hand.held
        && !ui.input(|input| input.pointer.button_down(button))
    {
        release(editor, button);
    }
    if let Some(at) = latest.filter(|at| editor.hand.gesture().is_some() && !response.rect.contains(*at)) {
        let beyond = (response.rect.clamp(at) - at).clamp(egui::Vec2::splat(-80.0), egui::Vec2::splat(80.0));
        editor.view.pan(beyond * EDGE_PAN * ui.input(|input| input.stable_dt).min(0.1));
        drag(editor, at, modifiers);
        ui.ctx().request_repaint();
    }
    if editor.hand.is_flying() {
        space::fly(editor, ui);
    }
    let at = latest.filter(|at| editor.hand.held.is_some() || is_inside(*at));
    editor.hand.pointer = at.map(|at| Pointer { at, modifiers, secondary: false });
    match editor.hand.held {
        Some((_, Hold::Panning(_) | Hold::Flying(_))) => ui.ctx().set_cursor_icon(CursorIcon::Grabbing),
        None if pans && at.is_some() => ui.ctx().set_cursor_icon(CursorIcon::Grab),
        _ => {}
    }
}

fn press(editor: &mut Editor, pointer: Pointer, button: PointerButton, pans: bool) {
    if editor.hand.held.is_some() {
        return;
    }
    editor.document.commit();
    let hold = match button {
        _ if editor.is_3d() && (pans || button != PointerButton::Primary) => {
            Some(Hold::Flying(space::Flight::begin(editor, pointer.at, button)))
        }
        PointerButton::Primary | PointerButton::Secondary if !pans => {
            (editor.held_tool().press)(editor, pointer).map(Hold::Using)
        }
        _ => Some(Hold::Panning(pointer.at)),
    };
    editor.hand.has_menu = pointer.secondary && (editor.is_3d() || (hold.is_none() && !editor.tool.paints));
    editor.hand.held = hold.map(|hold| (button, hold));
    drag(editor, pointer.at, pointer.modifiers);
}

fn drag(editor: &mut Editor, at: Pos2, modifiers: Modifiers) {
    let Some((button, mut hold)) = editor.hand.held.take() else { return };
    match &mut hold {
        Hold::Panning(last) => editor.view.pan(at - std::mem::replace(last, at)),
        Hold::Flying(flight) => flight.drag(editor, at, modifiers),
        Hold::Using(gesture) => {
            // Nothing is changed out of sight: past the edge, the view follows instead.
            let at = editor.view.rect.clamp(at);
            gesture.drag(editor, Pointer { at, modifiers, secondary: button == PointerButton::Secondary });
        }
    }
    editor.hand.held = Some((button, hold));
}

fn release(editor: &mut Editor, button: PointerButton) {
    if let Some((_, Hold::Using(mut gesture))) = editor.hand.held.take_if(|(held, _)| *held == button) {
        gesture.finish(editor);
        editor.document.commit();
    }
}

/// A wheel zooms, and a touchpad pans unless Ctrl is held.
fn scroll(editor: &mut Editor, at: Pos2, unit: MouseWheelUnit, delta: egui::Vec2, modifiers: Modifiers) {
    const POINTS_A_NOTCH: f32 = 50.0;
    let is_touchpad = unit == MouseWheelUnit::Point;
    let points = if is_touchpad { delta } else { delta * POINTS_A_NOTCH };
    if editor.is_3d() {
        editor.zoom_about(at, ZOOM_STEP.powf(points.y / POINTS_A_NOTCH));
    } else if modifiers.shift {
        editor.view.pan(egui::vec2(points.x + points.y, 0.0));
    } else if is_touchpad && !modifiers.command {
        editor.view.pan(points);
    } else {
        editor.view.pan(egui::vec2(points.x, 0.0));
        editor.zoom_about(at, ZOOM_STEP.powf(points.y / POINTS_A_NOTCH));
    }
}
