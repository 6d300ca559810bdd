//! Controls that pick one thing from the game: a texture, a name from a list, a colour.

use egui::{Align2, ComboBox, Label, Rect, Sense, Ui, vec2};
use playproof_level::Color;

use crate::{
    Editor, theme,
    thumbnails::Subject,
    widgets::{self, MIXED},
};

const NONE: &str = "None";

fn dropdown(ui: &Ui, name: &str) -> ComboBox {
    ComboBox::from_id_salt(name).width(ui.available_width()).icon(|ui, rect, _, _| {
        let (caret, font) = (egui_phosphor::regular::CARET_DOWN, theme::icon_font(13.0));
        ui.painter().text(rect.center(), Align2::CENTER_CENTER, caret, font, theme::colors(ui).weak);
    })
}

/// A dropdown of the game's pictures, with thumbnails. The empty path is none.
pub fn texture(editor: &Editor, ui: &mut Ui, name: &str, current: Option<&str>) -> Option<String> {
    let mut picked = None;
    let entry = |ui: &mut Ui, path: &str, size: egui::Vec2| {
        let (square, _) = ui.allocate_exact_size(size, Sense::hover());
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
            ui.painter().rect_filled(square, 4, theme::colors(ui).hovered);
            editor.paint_thumbnail(ui, Subject::Texture(path.to_owned()), square);
        }
        ui.add(Label::new(if path.is_empty() { NONE } else { path.strip_prefix("art/").unwrap_or(path) }).truncate());
    };
    let combo = dropdown(ui, name).show_ui(ui, |ui| {
        ui.set_min_width(270.0);
        ui.spacing_mut().interact_size.y = 48.0;
        ui.spacing_mut().item_spacing.y = 0.0;
        for path in std::iter::once("").chain(editor.pictures.iter().map(String::as_str)) {
            let name = format!("Use {}", if path.is_empty() { "no picture" } else { path });
            if widgets::row(ui, &name, current == Some(path), |ui| entry(ui, path, vec2(84.0, 42.0))).clicked() {
                picked = Some(path.to_owned());
            }
        }
    });
    let inside =
        Rect::from_min_max(combo.response.rect.min + vec2(5.0, 0.0), combo.response.rect.max - vec2(24.0, 0.0));
    let ui = &mut ui
        .new_child(egui::UiBuilder::new().max_rect(inside).layout(egui::Layout::left_to_right(egui::Align::Center)));
    match current {
        Some(path) => entry(ui, path, vec2(20.0, 20.0)),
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
    let combo = dropdown(ui, name).truncate().selected_text(caption).show_ui(ui, |ui| {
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
