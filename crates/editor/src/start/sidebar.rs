//! The start window's left side: the name, the ways in, and the recent games.

use std::path::Path;

use egui::{Button, Color32, Label, Rect, RichText, ScrollArea, Ui, vec2};
use egui_phosphor::regular as icons;

use super::{Start, card::Card};
use crate::{chooser, portrait, theme, widgets};

impl Start {
    pub(super) fn sidebar(&mut self, ui: &mut Ui) {
        let colors = theme::colors(ui);
        ui.horizontal(|ui| {
            ui.label(RichText::new(icons::SEAL_CHECK).font(theme::icon_font(36.0)).color(colors.good));
            ui.label(RichText::new("Playproof").font(theme::bold_font(27.0)).color(colors.text));
        });
        ui.add(Label::new(RichText::new("Edit a level, play it at once, and see it proven finishable.").weak()).wrap());
        ui.add_space(16.0);
        if wide_button(ui, icons::PLUS, "New game…", "Ctrl+N", [colors.accent, Color32::WHITE]) {
            self.ask_name(self.featured);
        }
        if wide_button(ui, icons::FOLDER_OPEN, "Open a folder…", "Ctrl+O", [colors.raised, colors.text]) {
            self.ask_folder();
        }
        ui.add_space(14.0);
        widgets::section(ui, "Recent games");
        if self.games.is_empty() {
            widgets::note(
                ui,
                "The games that you open will be here. You can also drop a game's folder on this window.",
            );
        }
        let height = (ui.available_height() - 20.0).max(0.0);
        ScrollArea::vertical().max_height(height).auto_shrink(false).show(ui, |ui| self.recent_games(ui));
        ui.label(RichText::new(concat!("Version ", env!("CARGO_PKG_VERSION"))).small().weak());
    }

    fn recent_games(&mut self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.spacing_mut().interact_size.y = 54.0;
        let (mut opened, mut forgotten) = (None, None);
        for (path, card) in &self.games {
            let row = widgets::row(ui, &format!("Open {}", card.title), false, |ui| game_row(ui, path, card));
            row.context_menu(|ui| {
                if ui.button("Remove from this list").clicked() {
                    forgotten = Some(path.clone());
                }
            });
            if row.on_hover_text(path.display().to_string()).clicked() {
                opened = Some(path.clone());
            }
        }
        if let Some(path) = forgotten {
            self.recent.forget(&path);
            self.games.retain(|(own, _)| *own != path);
        }
        if let Some(path) = opened {
            self.problem = self.open(&path).err();
        }
    }
}

fn wide_button(ui: &mut Ui, glyph: &str, text: &str, keys: &str, [fill, ink]: [Color32; 2]) -> bool {
    let keys = RichText::new(keys).small().color(ink.gamma_multiply(0.65));
    let button = Button::new((theme::icon(glyph).color(ink), theme::bold(text).color(ink))).right_text(keys).gap(9.0);
    widgets::named(ui.add(button.fill(fill).corner_radius(8).min_size(vec2(ui.available_width(), 38.0))), text)
        .clicked()
}

fn game_row(ui: &mut Ui, path: &Path, card: &Card) {
    let (_, picture) = ui.allocate_space(vec2(64.0, 40.0));
    portrait::paint(ui.painter(), card.pictures.first(), picture, 6.into(), icons::GAME_CONTROLLER);
    let short = path.strip_prefix(chooser::home()).map_or(path.to_owned(), |rest| Path::new("~").join(rest));
    let words = Rect::from_min_max(picture.right_top() + vec2(10.0, 3.0), ui.max_rect().max);
    let mut ui = ui.new_child(egui::UiBuilder::new().max_rect(words).layout(egui::Layout::top_down(egui::Align::Min)));
    for line in [theme::bold(&card.title), RichText::new(short.display().to_string()).small().weak()] {
        ui.add(Label::new(line).truncate().show_tooltip_when_elided(false));
    }
}
