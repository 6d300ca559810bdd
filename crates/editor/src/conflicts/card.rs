//! The card beside a conflict, with what each side has. Pointing at a side shows it in the level.

use egui::{Align2, Area, Button, Frame, Id, Label, Margin, Order, RichText, Sides, Ui, vec2};
use egui_phosphor::regular as icons;
use playproof_level::merge::{Conflict, Names, Side};

use super::spot;
use crate::{Editor, theme, widgets};

const WIDTH: f32 = 300.0;

pub fn show(editor: &mut Editor, ui: &Ui, index: usize) {
    let conflict = editor.document.level().conflicts[index].clone();
    // Clear of the bar along the bottom.
    let room = editor.view.rect.shrink(8.0).with_max_y(editor.view.rect.bottom() - 64.0);
    let (pivot, at) = match spot::bounds(editor, &conflict) {
        Some(place) if place.top() - room.top() > room.bottom() - place.bottom() => {
            (Align2::CENTER_BOTTOM, place.center_top() - vec2(0.0, 40.0))
        }
        Some(place) => (Align2::CENTER_TOP, place.center_bottom() + vec2(0.0, 16.0)),
        None => (Align2::CENTER_BOTTOM, room.center_bottom()),
    };
    let area = Area::new(Id::new("conflict")).order(Order::Middle).fade_in(false).constrain_to(room);
    area.pivot(pivot).fixed_pos(at).show(ui.ctx(), |ui| {
        Frame::popup(ui.style()).inner_margin(Margin::symmetric(12, 10)).show(ui, |ui| {
            ui.set_width(WIDTH.min(room.width() - 24.0).max(120.0));
            contents(editor, ui, index, &conflict);
        });
    });
}

fn contents(editor: &mut Editor, ui: &mut Ui, index: usize, conflict: &Conflict) {
    let heading = format!("Conflict {} of {}", index + 1, super::count(editor));
    let close = |ui: &mut Ui| widgets::icon_button(ui, icons::X, "Close the conflict").clicked();
    if Sides::new().height(24.0).show(ui, |ui| ui.label(theme::bold(heading)), close).1 {
        editor.conflicts.open = None;
    }
    let subject = conflict.subject(&Names::of(editor.document.level()));
    ui.add(Label::new(format!("The two sides disagree over {subject}.")).wrap());
    ui.add_space(4.0);
    for (side, verb) in [(Side::Ours, "Keep ours"), (Side::Theirs, "Take theirs")] {
        let button = Button::new(theme::bold(verb)).right_text(RichText::new(conflict.choice(side)).weak()).truncate();
        let button = widgets::named(ui.add(button.min_size(vec2(ui.available_width(), 30.0))), verb);
        editor.glimpse_on_hover(&button, |level| spot::picked(level, conflict, side));
        if button.clicked() {
            super::pick(editor, index, side);
        }
    }
    widgets::note(ui, "Point at a side to see it in the level.");
}
