//! Controls that pick one thing from the game: a texture, a name from a list, a colour.

use egui::{Align2, ComboBox, Label, Rect, Sense, Ui, vec2};
use playproof_level::Color;

use crate::{
    Editor, theme,
    thumbnails::Subject,
    widgets::{self, MIXED},
};

const NONE: &str = "None";

/// A dropdown of the game's pictures, with thumbnails. The empty path is none.
pub fn texture(editor: &Editor, ui: &mut Ui, name: &str, current: Option<&str>) -> Option<String> {
    let mut picked = None;
    let entry = |ui: &mut Ui, path: &str, side: f32| {
        let (square, _) = ui.allocate_exact_size(vec2(side, side), Sense::hover());
        if path.is_empty() {
            let font = theme::icon_font(15.0);
            ui.painter().text(
                square.center(),
                Align2::CENTER_CENTER,
                egui_phosphor::regular::PROHIBIT,
                font,
                theme::colors(ui).weak,
            );
        } else {
            editor.paint_thumbnail(ui, Subject::Texture(path.to_owned()), square);
        }
        ui.add(Label::new(if path.is_empty() { NONE } else { path.strip_prefix("art/").unwrap_or(path) }).truncate());
    };
    let combo = ComboBox::from_id_salt(name).width(ui.available_width()).show_ui(ui, |ui| {
        ui.set_min_width(220.0);
        ui.spacing_mut().interact_size.y = 38.0;
        ui.spacing_mut().item_spacing.y = 0.0;
        for path in std::iter::once("").chain(editor.pictures.iter().map(String::as_str)) {
            let name = format!("Use {}", if path.is_empty() { "no picture" } else { path });
            if widgets::row(ui, &name, current == Some(path), |ui| entry(ui, path, 32.0)).clicked() {
                picked = Some(path.to_owned());
            }
        }
    });
    let inside =
        Rect::from_min_max(combo.response.rect.min + vec2(5.0, 0.0), combo.response.rect.max - vec2(24.0, 0.0));
    let ui = &mut ui
        .new_child(egui::UiBuilder::new().max_rect(inside).layout(egui::Layout::left_to_right(egui::Align::Center)));
    match current {
        Some(path) => entry(ui, path, 20.0),
        None => drop(ui.weak(MIXED)),
    }
    widgets::named(combo.response, name);
    picked
}

/// A dropdown of values, each with its caption. The empty value is none. `options` is called only while it is open.
pub fn listed(
    ui: &mut Ui,
    name: &str,
    shown: Option<&str>,
    options: impl FnOnce() -> Vec<(String, String)>,
) -> Option<String> {
    let caption = shown.map_or(MIXED, |shown| if shown.is_empty() { NONE } else { shown });
    let mut picked = None;
    let combo =
        ComboBox::from_id_salt(name).width(ui.available_width()).truncate().selected_text(caption).show_ui(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for (value, text) in options() {
                let text = if text.is_empty() { NONE } else { &text };
                if ui.selectable_label(text == caption, text).clicked() {
                    picked = Some(value);
                }
            }
        });
    widgets::named(combo.response, name);
    picked
}

/// Options for [`listed`] that are their own captions, after none.
pub fn names<'a>(names: impl IntoIterator<Item = &'a String>) -> Vec<(String, String)> {
    std::iter::once(String::new()).chain(names.into_iter().cloned()).map(|name| (name.clone(), name)).collect()
}

pub fn color(ui: &mut Ui, name: &str, current: Option<Color>) -> Option<Color> {
    let row = |ui: &mut Ui| {
        let mut channels = current.unwrap_or(Color::WHITE).0;
        ui.spacing_mut().interact_size.x = 44.0;
        let changed = widgets::named(ui.color_edit_button_srgba_unmultiplied(&mut channels), name).changed();
        ui.weak(current.map_or(MIXED.to_owned(), |color| color.to_string()));
        changed.then_some(Color(channels))
    };
    ui.horizontal(row).inner
}
