//! The level's layers, front first: choose one, hide or lock it, or drag it to another place.

use egui::{Align, Id, Label, Layout, Response, RichText, Ui};
use egui_phosphor::regular as icons;
use playproof_level::{Content, Layer, LayerId, Level};

use super::{Home, Panel};
use crate::{
    Editor,
    commands::layer as commands,
    edit::layers::{self, Slot},
    theme, widgets,
};

pub const PANEL: Panel =
    Panel { name: "Layers", icon: icons::STACK, key: egui::Key::Num4, home: Home::UpperRight, starts_open: true, show };

pub fn icon(layer: &Layer) -> &'static str {
    match layer.content {
        Content::Tiles(_) => icons::SQUARES_FOUR,
        Content::Objects(_) => icons::CUBE,
        Content::Image(_) => icons::IMAGE,
        Content::Group => icons::FOLDER_SIMPLE,
    }
}

fn show(editor: &mut Editor, ui: &mut Ui) {
    super::footer(ui, |ui| {
        let add = ui.add(egui::Button::new((theme::icon(icons::PLUS), "Add layer")).frame_when_inactive(false));
        egui::Popup::menu(&add).show(|ui| commands::NEW.iter().for_each(|command| command.menu_item(editor, ui)));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            commands::CHANGES.iter().rev().for_each(|command| command.icon_button(editor, ui));
        });
    });
    let level = editor.document.level().clone();
    super::scrolling(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        group(editor, ui, &level, None, 0.0);
        crate::viewport::only::buttons(editor, ui);
    });
}

fn folded_id(layer: &Layer) -> Id {
    Id::new(("folded", layer.id))
}

fn group(editor: &mut Editor, ui: &mut Ui, level: &Level, inside: Option<LayerId>, indent: f32) {
    for layer in level.layers.iter().rev().filter(|layer| layer.group == inside) {
        let is_current = editor.document.layer().is_some_and(|current| current.id == layer.id);
        let response =
            widgets::row(ui, &format!("Layer {}", layer.name), is_current, |ui| row(editor, ui, level, layer, indent));
        if response.clicked() || response.secondary_clicked() {
            editor.go_to_layer(layer.id);
        }
        if is_current
            && ui.data_mut(|data| {
                data.get_temp_mut_or_default::<Option<LayerId>>(Id::new("shown layer")).replace(layer.id)
            }) != Some(layer.id)
        {
            response.scroll_to_me(None);
        }
        response.context_menu(|ui| commands::CHANGES.iter().for_each(|command| command.menu_item(editor, ui)));
        drag_and_drop(editor, ui, &response, layer);
        if matches!(layer.content, Content::Group) && !ui.data(|data| data.get_temp(folded_id(layer)).unwrap_or(false))
        {
            group(editor, ui, level, Some(layer.id), indent + 16.0);
        }
    }
}

fn row(editor: &mut Editor, ui: &mut Ui, level: &Level, layer: &Layer, indent: f32) {
    let colors = theme::colors(ui);
    ui.add_space(indent);
    if matches!(layer.content, Content::Group) {
        let folded = ui.data(|data| data.get_temp(folded_id(layer)).unwrap_or(false));
        if widgets::icon_button(ui, if folded { icons::CARET_RIGHT } else { icons::CARET_DOWN }, "Fold or unfold")
            .clicked()
        {
            ui.data_mut(|data| data.insert_temp(folded_id(layer), !folded));
        }
    } else {
        ui.label(theme::icon(icon(layer)).weak());
    }
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        let is_pointed_at = ui.rect_contains_pointer(ui.max_rect());
        let mut switch = |glyph, verb: &str, tint, flip: fn(&mut Layer)| {
            let name = format!("{verb} {}", layer.name);
            if widgets::bare_icon_button(ui, glyph, &name, tint).on_hover_text(verb).clicked() {
                editor.document.apply(&name, |level| level.layer_mut(layer.id).map(flip));
            }
        };
        let (eye, verb) = if layer.appearance.visible { (icons::EYE, "Hide") } else { (icons::EYE_SLASH, "Show") };
        switch(eye, verb, if layer.appearance.visible { colors.weak } else { colors.warning }, |layer| {
            layer.appearance.visible ^= true
        });
        let (lock, verb) =
            if layer.locked { (icons::LOCK_SIMPLE, "Unlock") } else { (icons::LOCK_SIMPLE_OPEN, "Lock") };
        let faint = colors.weak.gamma_multiply(if is_pointed_at { 1.0 } else { 0.25 });
        switch(lock, verb, if layer.locked { colors.warning } else { faint }, |layer| layer.locked ^= true);
        if layer.tiles().is_some_and(|tiles| tiles.collider) {
            ui.add_space(4.0);
            ui.label(RichText::new("collides").small().color(colors.good))
                .on_hover_text("Bodies collide with its tiles.");
        }
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            let ink = if level.appearance(layer).visible { colors.text } else { colors.weak };
            ui.add(
                Label::new(RichText::new(if layer.name.is_empty() { "Unnamed" } else { &layer.name }).color(ink))
                    .truncate(),
            );
        });
    });
}

fn drag_and_drop(editor: &mut Editor, ui: &Ui, row: &Response, layer: &Layer) {
    row.dnd_set_drag_payload(layer.id);
    let Some(at) = row.dnd_hover_payload::<LayerId>().and(ui.ctx().pointer_interact_pos()) else { return };
    let (share, stroke) =
        ((at.y - row.rect.top()) / row.rect.height(), egui::Stroke::new(2.0, theme::colors(ui).accent));
    let slot = if matches!(layer.content, Content::Group) && share > 0.3 {
        ui.painter().rect_stroke(row.rect, theme::ROUNDING, stroke, egui::StrokeKind::Inside);
        Slot::Inside(layer.id)
    } else {
        ui.painter().hline(row.rect.x_range(), if share < 0.5 { row.rect.top() } else { row.rect.bottom() }, stroke);
        if share < 0.5 { Slot::InFrontOf(layer.id) } else { Slot::Behind(layer.id) }
    };
    if let Some(moved) = row.dnd_release_payload::<LayerId>() {
        editor.document.apply("Move a layer", |level| layers::move_to(level, *moved, slot));
    }
}
