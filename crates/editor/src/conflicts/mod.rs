//! A merge's conflicts, shown where they are in the level, to pick a side for each.

mod card;
mod spot;

use egui::{Align2, Color32, Key, Ui};
use egui_phosphor::regular as icons;
use playproof_level::merge::{self, Side};
pub use spot::paint;

use crate::{
    Editor,
    commands::{Command, NONE, SHIFT},
    theme, viewport, widgets,
};

/// Stands out from any art, and from the colours of proofs and of changes.
const DISPUTED: Color32 = Color32::from_rgb(255, 84, 214);

pub const COMMANDS: &[Command] = &[NEXT, PREVIOUS];
const NEXT: Command =
    Command::new("Next conflict", icons::CARET_RIGHT, NONE, Key::F4, |editor| step(editor, 1)).when(has_any);
const PREVIOUS: Command =
    Command::new("Previous conflict", icons::CARET_LEFT, SHIFT, Key::F4, |editor| step(editor, -1)).when(has_any);

#[derive(Default)]
pub struct Conflicts {
    /// The one whose card is open.
    open: Option<usize>,
    /// The document whose conflicts have been pointed out.
    shown_for: Option<u64>,
}

fn count(editor: &Editor) -> usize {
    editor.document.level().conflicts.len()
}

fn has_any(editor: &Editor) -> bool {
    count(editor) > 0
}

fn step(editor: &mut Editor, by: isize) {
    let next = editor.conflicts.open.map_or(0, |open| open as isize + by);
    open(editor, next.rem_euclid(count(editor).max(1) as isize) as usize);
}

/// Opens a conflict's card, and brings its place into view.
fn open(editor: &mut Editor, index: usize) {
    editor.conflicts.open = Some(index);
    let place = editor.document.level().conflicts.get(index).and_then(|conflict| spot::bounds(editor, conflict));
    let room = editor.view.rect.shrink2(editor.view.rect.size() * 0.15);
    if let Some(place) = place.filter(|place| !room.contains(place.center())) {
        editor.view.pan(room.clamp(place.center()) - place.center());
    }
    editor.ctx.request_repaint();
}

fn pick(editor: &mut Editor, index: usize, side: Side) {
    let Some(conflict) = editor.document.level().conflicts.get(index).cloned() else { return };
    editor.document.apply(&format!("Pick {side}"), |level| merge::resolve(level, &conflict, side));
    match count(editor) {
        0 => editor.say("No conflict is left. Save the level to finish the merge."),
        left => open(editor, index % left),
    }
}

pub fn show(editor: &mut Editor, ui: &mut Ui) {
    if !has_any(editor) {
        editor.conflicts = Conflicts::default();
        return;
    }
    if editor.play.is_running() {
        return;
    }
    let identity = Some(editor.document.identity());
    if std::mem::replace(&mut editor.conflicts.shown_for, identity) != identity {
        open(editor, 0);
    }
    if let Some(index) = spot::pins(editor, ui) {
        open(editor, index);
    }
    viewport::floating(ui, editor.view.rect, "conflicts", Align2::CENTER_BOTTOM, |ui| {
        ui.horizontal(|ui| bar(editor, ui));
    });
    if let Some(index) = editor.conflicts.open.filter(|index| *index < count(editor)) {
        card::show(editor, ui, index);
    }
}

fn bar(editor: &mut Editor, ui: &mut Ui) {
    ui.label(theme::icon(icons::GIT_MERGE).color(DISPUTED));
    ui.label(theme::bold(widgets::count(count(editor), "merge conflict")));
    PREVIOUS.icon_button(editor, ui);
    NEXT.icon_button(editor, ui);
    for side in [Side::Ours, Side::Theirs] {
        let button = widgets::named(ui.button(format!("All {side}")), &format!("Pick all {side}"));
        editor.glimpse_on_hover(&button, |level| {
            let mut picked = level.clone();
            merge::resolve_all(&mut picked, side);
            picked
        });
        if button.clicked() {
            editor.document.apply(&format!("Pick all {side}"), |level| merge::resolve_all(level, side));
        }
    }
}
