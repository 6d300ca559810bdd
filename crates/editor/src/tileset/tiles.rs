//! The tiles to choose from: the named ones as cards, then the sheet. Each is marked with what the mode is about.

use egui::{
    Align2, Color32, Pos2, Rect, ScrollArea, Sense, Stroke, StrokeKind, Ui, WidgetInfo, WidgetType, pos2, vec2,
};
use egui_phosphor::regular as icons;
use playproof_level::{Cell, CellRect, Frame, TileKey};

use super::{Bench, Mode, Slot, animation, collision};
use crate::{
    panels::{self, palette},
    theme, widgets,
};

/// A larger drag selects no more than this many tiles.
const MOST_SELECTED: usize = 4096;

pub fn show(bench: &mut Bench<'_>, ui: &mut Ui) {
    if bench.choice.picking.is_some() {
        panels::footer(ui, |ui| {
            _ = ui.colored_label(theme::colors(ui).warning, "Click tiles to add them. Escape ends.")
        });
    }
    panels::scrolling(ui, |ui| {
        let tileset = bench.draft.tileset();
        let named = tileset.tiles.iter().filter(|(key, _)| matches!(key, TileKey::Named(_)));
        let [shown, parts] = [false, true].map(|hidden| {
            named.clone().filter(|(_, info)| info.hidden == hidden).map(|(key, _)| key.clone()).collect::<Vec<_>>()
        });
        cards(bench, ui, "Named tiles", &shown);
        sheet(bench, ui);
        cards(bench, ui, "Parts, hidden from the palette", &parts);
    });
}

fn cards(bench: &mut Bench<'_>, ui: &mut Ui, title: &str, keys: &[TileKey]) {
    if keys.is_empty() {
        return;
    }
    widgets::section(ui, title);
    palette::cards(ui, keys.len(), 48.0, 0.0, |ui, index, rect| {
        let key = &keys[index];
        let response = palette::card(ui, rect, &format!("Tile {key}"), bench.choice.selected.contains(key));
        let place = bench.art.fit(ui, bench.draft.tileset(), key, rect.shrink(7.0));
        mark(bench, ui, key, place);
        if response.on_hover_text(key.to_string()).clicked() {
            choose(bench, ui, vec![key.clone()]);
        }
    });
}

fn sheet(bench: &mut Bench<'_>, ui: &mut Ui) {
    let tileset = bench.draft.tileset();
    if tileset.image.is_empty() {
        return;
    }
    widgets::section(ui, "Sheet");
    let Some((texture, pixels)) = bench.art.sheet(ui, &tileset.image) else {
        return widgets::note(ui, "This picture is missing or cannot be read.");
    };
    let all = CellRect { origin: Cell::ZERO, size: tileset.sheet_size(glam::uvec2(pixels.x as u32, pixels.y as u32)) };
    let tile = tileset.tile_size.as_vec2();
    let scale = (ui.available_width() / pixels.x).clamp(24.0 / tile.max_element(), 64.0 / tile.max_element());
    let (pitch, margin) = ((tile + tileset.spacing as f32) * scale, tileset.margin as f32 * scale);
    ScrollArea::horizontal().show(ui, |ui| {
        let (rect, response) = ui.allocate_exact_size(pixels * scale, Sense::click_and_drag());
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Image, true, "The sheet"));
        ui.painter().rect_filled(rect, 0, theme::colors(ui).raised);
        ui.painter().image(texture.id(), rect, Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)), Color32::WHITE);
        if all.is_empty() {
            return;
        }
        let cell_at = |at: Pos2| {
            ((glam::vec2(at.x - rect.left(), at.y - rect.top()) - margin) / pitch)
                .as_ivec2()
                .clamp(Cell::ZERO, all.end() - 1)
        };
        let start = response.id.with("start");
        if let Some(pressed) =
            ui.input(|input| input.pointer.press_origin()).filter(|_| response.is_pointer_button_down_on())
        {
            ui.data_mut(|data| data.insert_temp(start, pressed));
        }
        let held = response.interact_pointer_pos().map(|at| {
            let from = ui.data(|data| data.get_temp(start)).filter(|_| !response.clicked());
            CellRect::spanning(cell_at(from.unwrap_or(at)), cell_at(at))
        });
        let pointed = held.or(response.hover_pos().map(|at| CellRect::spanning(cell_at(at), cell_at(at))));
        let chosen: std::collections::HashSet<&TileKey> = bench.choice.selected.iter().collect();
        let seen = CellRect::spanning(cell_at(ui.clip_rect().min), cell_at(ui.clip_rect().max));
        let is_chosen: Vec<bool> = seen.cells().map(|cell| chosen.contains(&TileKey::at(cell.as_uvec2()))).collect();
        for (cell, is_chosen) in seen.cells().zip(is_chosen) {
            let corner = cell.as_vec2() * pitch + margin;
            let place = Rect::from_min_size(rect.min + vec2(corner.x, corner.y), vec2(tile.x, tile.y) * scale);
            ui.painter().rect_stroke(place, 0, Stroke::new(0.5, Color32::from_black_alpha(110)), StrokeKind::Inside);
            mark(bench, ui, &TileKey::at(cell.as_uvec2()), place);
            if is_chosen || pointed.is_some_and(|area| area.contains(cell)) {
                let edge = Stroke::new(2.0, if is_chosen { Color32::WHITE } else { theme::SELECTED });
                ui.painter().rect(place, 0, theme::SELECTED.gamma_multiply(0.3), edge, StrokeKind::Inside);
            }
        }
        if let Some(area) = held.filter(|_| response.clicked() || response.drag_stopped()) {
            choose(bench, ui, area.cells().take(MOST_SELECTED).map(|cell| TileKey::at(cell.as_uvec2())).collect());
        }
    });
}

fn mark(bench: &mut Bench<'_>, ui: &Ui, key: &TileKey, place: Rect) {
    let info = bench.draft.tileset().tiles.get(key);
    let glyph = match bench.choice.mode {
        Mode::Collision => return collision::paint(bench, ui, key, place),
        Mode::Terrain if info.is_some_and(|info| info.terrain.is_some()) => icons::PUZZLE_PIECE,
        Mode::Animation if info.is_some_and(|info| !info.frames.is_empty()) => icons::PLAY,
        _ => return,
    };
    let centre = place.right_top() + vec2(-5.0, 5.0);
    ui.painter().circle_filled(centre, 9.0, theme::colors(ui).accent);
    ui.painter().text(centre, Align2::CENTER_CENTER, glyph, theme::icon_font(12.0), Color32::WHITE);
}

/// Selects the tiles, or adds them to the list that is being picked for.
fn choose(bench: &mut Bench<'_>, ui: &Ui, keys: Vec<TileKey>) {
    ui.ctx().request_repaint();
    if let Some((slot, (own, mut info))) = bench.choice.picking.zip(bench.first()) {
        let milliseconds = info.frames.last().map_or(animation::USUAL_MILLISECONDS, |frame| frame.milliseconds);
        match slot {
            Slot::Frames => info.frames.extend(keys.into_iter().map(|tile| Frame { tile, milliseconds })),
            Slot::Look(index) => info.looks.get_mut(index).into_iter().for_each(|look| look.tiles.extend(keys.clone())),
            Slot::Trim(index) => info.trims.get_mut(index).into_iter().for_each(|look| look.tiles.extend(keys.clone())),
        }
        return bench.put(&own, info);
    }
    let selected = &mut bench.choice.selected;
    if !ui.input(|input| input.modifiers.shift || input.modifiers.command) {
        *selected = keys;
    } else if keys.iter().all(|key| selected.contains(key)) {
        selected.retain(|key| !keys.contains(key));
    } else {
        let new: Vec<TileKey> = keys.into_iter().filter(|key| !selected.contains(key)).collect();
        selected.extend(new);
    }
}
