//! The menus, with undo, save and the way into the command palette beside them.

use egui::{Align, Button, Layout, MenuBar, RichText, ScrollArea, Ui};

use crate::{Editor, commands, theme};

pub fn show(editor: &mut Editor, ui: &mut Ui) {
    MenuBar::new().ui(ui, |ui| {
        ui.spacing_mut().button_padding.x = 8.0;
        ui.spacing_mut().item_spacing.x = 2.0;
        ui.label(
            RichText::new(egui_phosphor::regular::SEAL_CHECK)
                .font(theme::icon_font(19.0))
                .color(theme::colors(ui).good),
        );
        ui.label(theme::bold(" Playproof  "));
        for (name, groups) in commands::menus() {
            let menu = ui.menu_button(name, |ui| menu(editor, ui, &groups)).response;
            // While one menu is open, pointing at another opens that.
            let id = egui::Popup::default_response_id(&menu);
            let open_menu = ui.data(|data| data.get_temp::<egui::Id>(egui::Id::new("open menu")));
            if menu.contains_pointer()
                && open_menu.is_some_and(|open| open != id && egui::Popup::is_id_open(ui.ctx(), open))
            {
                egui::Popup::open_id(ui.ctx(), id);
                ui.ctx().request_repaint();
            }
            if egui::Popup::is_id_open(ui.ctx(), id) {
                ui.data_mut(|data| data.insert_temp(egui::Id::new("open menu"), id));
            }
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let find = commands::view::FIND;
            if ui.available_width() > 300.0 {
                let words = (
                    theme::icon(egui_phosphor::regular::MAGNIFYING_GLASS).weak(),
                    RichText::new("Find a command").weak(),
                );
                let button = Button::new(words).shortcut_text(RichText::new(find.shortcut(editor)).small());
                let response = ui.add(button.fill(theme::colors(ui).panel).min_size(egui::vec2(200.0, 24.0)));
                find.attach(editor, response, "");
                ui.add_space(8.0);
            }
            let quick = commands::edit::HISTORY.iter().chain([&commands::file::SAVE]);
            quick.rev().for_each(|command| command.icon_button(editor, ui));
        });
    });
}

fn menu(editor: &mut Editor, ui: &mut Ui, groups: &[Vec<commands::Command>]) {
    ui.set_min_width(270.0);
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.spacing_mut().button_padding.x = 8.0;
    let room = ui.ctx().content_rect().height() - 56.0;
    ScrollArea::vertical().max_height(room).min_scrolled_height(room).show(ui, |ui| {
        for (index, group) in groups.iter().enumerate() {
            if index > 0 {
                ui.separator();
            }
            group.iter().for_each(|command| command.menu_item(editor, ui));
        }
    });
}
