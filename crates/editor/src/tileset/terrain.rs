//! How a tile finds its own edges: rules that choose its picture by which of its neighbours are the same terrain.

use egui::{Align2, Color32, Rect, Sense, Ui, Vec2, WidgetInfo, WidgetType, vec2};
use egui_phosphor::regular as icons;
use glam::UVec2;
use playproof_level::{Cell, CellRect, Look, Pattern, TileInfo, TileKey};

use super::{Bench, Slot};
use crate::{
    theme,
    widgets::{self, Stepper},
};

/// It has every kind of edge and corner, a column, a ledge and a lone cell.
const SAMPLE: [&str; 6] = ["...........", ".###..#..#.", ".####.#....", ".######.##.", "..###......", "..........."];
const SQUARE: f32 = 17.0;
const NEIGHBOURS: [&str; 8] = ["up left", "up", "up right", "left", "right", "down left", "down", "down right"];
const UP_DOWN: [u8; 2] = [1 << 1, 1 << 6];
const LEFT_RIGHT: [u8; 2] = [1 << 3, 1 << 4];

pub fn show(bench: &mut Bench<'_>, ui: &mut Ui) {
    let Some((key, mut info)) = bench.first() else { return };
    let keys = bench.choice.selected.clone();
    let name_of = |key: &TileKey| bench.draft.tileset().tiles.get(key).and_then(|info| info.terrain.as_deref());
    let shared = keys.iter().all(|key| name_of(key) == info.terrain.as_deref());
    let name = shared.then(|| info.terrain.clone().unwrap_or_default());
    let help = "Tiles of the same terrain count as each other's neighbours.";
    if let Some(typed) =
        widgets::property(ui, "Terrain", help, |ui| widgets::text_box(ui, "Terrain name", name.as_deref(), "None"))
    {
        info.terrain = Some(typed).filter(|typed| !typed.is_empty());
        bench.draft.edit_tiles(&keys, |each| each.terrain.clone_from(&info.terrain));
    }
    let Some(block) = block(&keys) else {
        if keys.len() > 1 {
            return widgets::note(ui, "To make a terrain in one step, drag over a block of 3 × 3 or 4 × 4 tiles.");
        }
        sample(bench, ui, &key, &info);
        let before = info.looks.len() + info.trims.len();
        rules(bench, ui, &mut info.looks, "look", Slot::Look, "The first that fits is drawn in place of the tile.");
        rules(bench, ui, &mut info.trims, "trim", Slot::Trim, "All that fit are drawn over it.");
        if info.looks.len() + info.trims.len() > before {
            info.terrain.get_or_insert_with(|| key.to_string());
        }
        return bench.put(&key, info);
    };
    let key = TileKey::at((block.origin + 1).min(block.end() - 1).as_uvec2());
    let mut made = bench.draft.tileset().tiles.get(&key).cloned().unwrap_or_default();
    made.terrain.get_or_insert_with(|| key.to_string());
    made.looks = looks_of(block);
    sample(bench, ui, &key, &made);
    widgets::note(ui, &format!("Paint with tile {key}, and it will pick its edges and corners from this block."));
    if widgets::primary_button(ui, "Make a terrain of this block").clicked() {
        bench.put(&key, made);
        bench.choice.selected = vec![key];
    }
}

/// The selection, if it is a whole block of the sheet with a start, a middle and an end one way or both.
fn block(keys: &[TileKey]) -> Option<CellRect> {
    let cell = |key: &TileKey| match key {
        TileKey::At { column, row } => Some(CellRect::new(*column as i32, *row as i32, 1, 1)),
        TileKey::Named(_) => None,
    };
    let block = keys.iter().map(cell).collect::<Option<Vec<_>>>()?.into_iter().reduce(CellRect::union)?;
    let suits = block.size.to_array().iter().all(|side| [1, 3, 4].contains(side));
    (suits && block.size != UVec2::ONE && block.area() == keys.len()).then_some(block)
}

/// Along each way the tiles are a start, a middle and an end. A fourth stands alone.
fn looks_of(block: CellRect) -> Vec<Look> {
    let look = |cell: Cell| {
        let mut when = Pattern::default();
        let place = cell - block.origin;
        for (index, length, bits) in [(place.x, block.size.x, LEFT_RIGHT), (place.y, block.size.y, UP_DOWN)] {
            let joins = [[false, true], [true, true], [true, false], [false, false]][index as usize];
            for (bit, joins) in bits.into_iter().zip(joins).filter(|_| length > 1) {
                when.same |= if joins { bit } else { 0 };
                when.different |= if joins { 0 } else { bit };
            }
        }
        Look { when, tiles: vec![TileKey::at(cell.as_uvec2())], chance: 1.0 }
    };
    block.cells().map(look).collect()
}

fn sample(bench: &mut Bench<'_>, ui: &mut Ui, key: &TileKey, info: &TileInfo) {
    let area = CellRect::new(0, 0, SAMPLE[0].len() as u32, SAMPLE.len() as u32);
    let is_filled = |cell: Cell| area.contains(cell) && SAMPLE[cell.y as usize].as_bytes()[cell.x as usize] == b'#';
    let side = (ui.available_width() / area.size.x as f32).floor();
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), side * area.size.y as f32));
    ui.painter().rect_filled(rect, 8, theme::colors(ui).sunken);
    let tileset = bench.draft.tileset();
    let scale = side / bench.art.size(ui, tileset, key).x;
    for cell in area.cells().filter(|cell| is_filled(*cell)) {
        let foot = rect.min.round() + vec2(cell.x as f32, cell.y as f32 + 1.0) * side;
        for picture in info.pictures(key, cell, Pattern::neighbours(cell, is_filled)) {
            let size = bench.art.size(ui, tileset, picture) * scale;
            bench.art.paint(ui, tileset, picture, Rect::from_min_size(foot - vec2(0.0, size.y), size));
        }
    }
}

fn rules(bench: &mut Bench<'_>, ui: &mut Ui, looks: &mut Vec<Look>, word: &str, slot: fn(usize) -> Slot, help: &str) {
    widgets::section(ui, &format!("{word}s"));
    widgets::note(ui, help);
    let (mut raised, mut removed) = (None, None);
    for (index, look) in looks.iter_mut().enumerate() {
        let name = format!("{word} {}", index + 1);
        let details = |ui: &mut Ui| {
            ui.horizontal_wrapped(|ui| {
                pictures(bench, ui, &mut look.tiles, &name);
                bench.pick_button(ui, slot(index), &format!("Add tiles to {name}"));
            });
            ui.horizontal(|ui| {
                ui.allocate_ui(vec2(ui.available_width() - 62.0, theme::ROW), |ui| {
                    let label = format!("Chance of {name}");
                    let stepper =
                        Stepper::new(&label, Some(f64::from(look.chance * 100.0))).step(5.0).range(0.0..=100.0);
                    look.chance = stepper.unit("%").value(ui).map_or(look.chance, |new| (new / 100.0) as f32);
                });
                let raise = |ui: &mut Ui| widgets::icon_button(ui, icons::CARET_UP, &format!("Move {name} up"));
                raised = raised.or(ui.add_enabled_ui(index > 0, raise).inner.clicked().then_some(index));
                let remove = widgets::icon_button(ui, icons::TRASH, &format!("Remove {name}"));
                removed = removed.or(remove.clicked().then_some(index));
            });
        };
        ui.horizontal_top(|ui| {
            pattern(ui, &mut look.when, &name);
            ui.vertical(details);
        });
        ui.separator();
    }
    raised.into_iter().for_each(|index| looks.swap(index - 1, index));
    removed.into_iter().for_each(|index| _ = looks.remove(index));
    bench.choice.picking.take_if(|_| raised.or(removed).is_some());
    if ui.button(format!("Add a {word}")).clicked() {
        bench.choice.picking = Some(slot(looks.len()));
        looks.push(Look { when: Pattern::default(), tiles: Vec::new(), chance: 1.0 });
    }
}

/// A click on one takes it out.
fn pictures(bench: &mut Bench<'_>, ui: &mut Ui, tiles: &mut Vec<TileKey>, name: &str) {
    tiles.retain(|tile| {
        let (rect, response) = ui.allocate_exact_size(Vec2::splat(theme::ROW), Sense::click());
        let label = format!("Take {tile} out of {name}");
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &label));
        ui.painter().rect_filled(rect, 2, theme::colors(ui).raised);
        bench.art.fit(ui, bench.draft.tileset(), tile, rect);
        !response.on_hover_text(&label).clicked()
    });
}

/// Each click on a neighbour goes on from either, to the same terrain, to not.
fn pattern(ui: &mut Ui, pattern: &mut Pattern, name: &str) {
    let (colors, (id, whole)) = (theme::colors(ui), ui.allocate_space(Vec2::splat(3.0 * (SQUARE + 2.0))));
    let square = |place: usize| {
        Rect::from_min_size(
            whole.min + vec2((place % 3) as f32, (place / 3) as f32) * (SQUARE + 2.0),
            Vec2::splat(SQUARE),
        )
    };
    ui.painter().circle_filled(square(4).center(), 4.0, colors.text);
    for (index, way) in NEIGHBOURS.iter().enumerate() {
        let (bit, rect) = (1 << index, square(index + usize::from(index >= 4)));
        let (fill, glyph, meaning) = match (pattern.same & bit != 0, pattern.different & bit != 0) {
            (true, _) => (colors.good, icons::CHECK, "the same terrain"),
            (_, true) => (colors.bad, icons::X, "not this terrain"),
            _ => (colors.raised, "", "either"),
        };
        let response = ui.interact(rect, id.with(index), Sense::click());
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, format!("Neighbour {way} in {name}")));
        ui.painter().rect_filled(rect, 3, fill);
        ui.painter().text(rect.center(), Align2::CENTER_CENTER, glyph, theme::icon_font(11.0), Color32::BLACK);
        if response.on_hover_text(format!("The neighbour {way}: {meaning}")).clicked() {
            let Pattern { same, different } = *pattern;
            pattern.same = same & !bit | !(same | different) & bit;
            pattern.different = different & !bit | same & bit;
        }
    }
}
