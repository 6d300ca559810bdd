//! The bars around the panels: menus and tools above, status below.

mod menu_bar;
mod status_bar;
mod toolbar;

use egui::{Frame, Margin, Panel, Ui};

pub use status_bar::Message;

use crate::Editor;

pub fn show(editor: &mut Editor, ui: &mut Ui) {
    let bar = |panel: Panel, height: f32, margin: Margin| {
        panel.exact_size(height).resizable(false).show_separator_line(false).frame(Frame::NONE.inner_margin(margin))
    };
    bar(Panel::top("menus"), 32.0, Margin { left: 8, right: 8, top: 5, bottom: 0 })
        .show(ui, |ui| menu_bar::show(editor, ui));
    bar(Panel::top("tools"), 56.0, Margin::symmetric(6, 4)).show(ui, |ui| toolbar::show(editor, ui));
    bar(Panel::bottom("status"), 32.0, Margin::symmetric(10, 2)).show(ui, |ui| status_bar::show(editor, ui));
}
