//! How the selected tiles collide: as a whole, as a ramp, or in boxes drawn on the tile.

use egui::{Color32, Pos2, Rect, Sense, Shape as Drawing, Stroke, Ui, WidgetInfo, WidgetType, vec2};
use egui_phosphor::regular as icons;
use glam::Vec2;
use playproof_level::{Collision, PixelRect, Shape, TileInfo, TileKey, TileShape};

use super::Bench;
use crate::{
    theme,
    widgets::{self, Stepper},
};

pub const ROLES: [(Collision, &str); 4] = [
    (Collision::None, "None"),
    (Collision::Solid, "Solid"),
    (Collision::Platform, "Platform"),
    (Collision::Deadly, "Deadly"),
];

#[derive(Clone, Copy, PartialEq)]
enum Form {
    Whole,
    Ramp,
    Boxes,
}

pub fn show(bench: &mut Bench<'_>, ui: &mut Ui) {
    let Some((key, before)) = bench.first() else { return };
    let (keys, tileset) = (bench.choice.selected.clone(), bench.draft.tileset());
    let (role, usual) = (tileset.collision_of(&key), tileset.collision);
    let shared = keys.iter().all(|key| tileset.collision_of(key) == role).then_some(role);
    let size = bench.art.size(ui, tileset, &key);
    let size = Vec2::new(size.x, size.y);
    let own = |role: Collision| (role != usual).then_some(role);
    if let Some(picked) = widgets::choice(ui, &ROLES, shared.as_ref()) {
        bench.draft.edit_tiles(&keys, |info| info.collision = own(picked));
    }
    let mut info = before.clone();
    if let Some(rect) = preview(bench, ui, &key, size) {
        info.shapes.push(TileShape { shape: Shape::Rectangle, rect, angle: 0.0 });
        info.slope = None;
        if role == Collision::None {
            bench.draft.edit_tiles(&keys, |info| info.collision = own(Collision::Solid));
        }
    }
    if role != Collision::None {
        outline(ui, &mut info, size);
    }
    widgets::note(ui, "Drag on the picture to add a box. Tiles collide only on a layer that does.");
    if info != before {
        bench.draft.edit_tiles(&keys, |each| (each.slope, each.shapes) = (info.slope, info.shapes.clone()));
    }
}

fn outline(ui: &mut Ui, info: &mut TileInfo, size: Vec2) {
    let form = match (info.shapes.is_empty(), info.slope) {
        (false, _) => Form::Boxes,
        (true, Some(_)) => Form::Ramp,
        (true, None) => Form::Whole,
    };
    let forms = [(Form::Whole, "Whole"), (Form::Ramp, "Ramp"), (Form::Boxes, "Boxes")];
    if let Some(picked) = widgets::choice(ui, &forms, Some(&form)).filter(|picked| *picked != form) {
        let rect = PixelRect::new(0.0, (size.y / 2.0).round(), size.x, (size.y / 2.0).floor());
        info.slope = (picked == Form::Ramp).then_some(Vec2::Y);
        info.shapes =
            Vec::from_iter((picked == Form::Boxes).then_some(TileShape { shape: Shape::Rectangle, rect, angle: 0.0 }));
    }
    if let Some(slope) = info.slope.as_mut().filter(|_| form == Form::Ramp) {
        for (name, height) in ["Left height", "Right height"].into_iter().zip(slope.as_mut()) {
            let stepper = Stepper::new(name, Some(f64::from(*height))).step(0.25).range(0.0..=1.0);
            let stepped =
                widgets::property(ui, name, "From 0 at the tile's foot to 1 at its top.", |ui| stepper.value(ui));
            *height = stepped.map_or(*height, |new| new.clamp(0.0, 1.0) as f32);
        }
    }
    let mut number = 0;
    info.shapes.retain_mut(|shape| {
        number += 1;
        ui.push_id(number, |ui| shape_row(ui, shape, number)).inner
    });
}

/// Tells whether the shape stays.
fn shape_row(ui: &mut Ui, shape: &mut TileShape, number: usize) -> bool {
    let is_polygon = matches!(shape.shape, Shape::Polygon(_) | Shape::Polyline(_));
    let title = format!("{} {number}", if is_polygon { "Polygon" } else { "Box" });
    let remove =
        |ui: &mut Ui| widgets::icon_button(ui, icons::TRASH, &format!("Remove {}", title.to_lowercase())).clicked();
    let (_, removed) = egui::Sides::new().show(ui, |ui| ui.label(theme::bold(&title)), remove);
    let rows = [
        ("Corner", ["x", "y"], &mut shape.rect.min, -4096.0),
        ("Size", ["width", "height"], &mut shape.rect.size, 1.0),
    ];
    for (name, parts, pair, least) in rows.into_iter().take(if is_polygon { 1 } else { 2 }) {
        widgets::property(ui, name, "In art pixels.", |ui| {
            ui.columns(2, |columns| {
                for ((ui, part), value) in columns.iter_mut().zip(parts).zip(pair.as_mut()) {
                    let name = format!("{title} {part}");
                    let stepper = Stepper::new(&name, Some(f64::from(*value))).range(least..=4096.0);
                    *value = stepper.value(ui).map_or(*value, |new| new as f32);
                }
            })
        });
    }
    !removed
}

/// The tile, large. Gives the box that a drag on it has just ended with.
fn preview(bench: &mut Bench<'_>, ui: &mut Ui, key: &TileKey, size: Vec2) -> Option<PixelRect> {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 216.0), Sense::drag());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Image, true, "The tile's outline"));
    ui.painter().rect_filled(rect, 8, theme::colors(ui).sunken);
    let place = bench.art.fit(ui, bench.draft.tileset(), key, rect.shrink(12.0));
    ui.painter().rect_stroke(place, 0, Stroke::new(1.0, theme::colors(ui).hovered), egui::StrokeKind::Outside);
    paint(bench, ui, key, place);
    let scale = place.width() / size.x;
    let pixel = |at: Pos2| (Vec2::new(at.x - place.left(), at.y - place.top()) / scale).round().clamp(Vec2::ZERO, size);
    let (start, at) = (response.id.with("start"), response.interact_pointer_pos()?);
    if let Some(pressed) = ui.input(|input| input.pointer.press_origin()) {
        ui.data_mut(|data| data.insert_temp(start, pressed));
    }
    let drawn = PixelRect::around([pixel(ui.data(|data| data.get_temp(start))?), pixel(at)]);
    let [min, max] = [drawn.min, drawn.max()].map(|corner| place.min + vec2(corner.x, corner.y) * scale);
    ui.painter().rect_stroke(Rect { min, max }, 0, Stroke::new(2.0, Color32::WHITE), egui::StrokeKind::Middle);
    (response.drag_stopped() && drawn.size.min_element() >= 1.0).then_some(drawn)
}

/// Shades what collides, over the tile at `place`.
pub fn paint(bench: &mut Bench<'_>, ui: &Ui, key: &TileKey, place: Rect) {
    let tileset = bench.draft.tileset();
    let tint = match tileset.collision_of(key) {
        Collision::None => return,
        Collision::Solid => Color32::from_rgb(0x4c, 0xd6, 0xff),
        Collision::Platform => Color32::from_rgb(0xff, 0xd2, 0x4c),
        Collision::Deadly => Color32::from_rgb(0xff, 0x4c, 0x5e),
    };
    let (info, size) = (tileset.tiles.get(key), bench.art.size(ui, tileset, key));
    let heights = 1.0 - info.and_then(|info| info.slope).unwrap_or(Vec2::ONE);
    let mut outlines: Vec<Vec<Vec2>> = info.iter().flat_map(|info| &info.shapes).map(TileShape::corners).collect();
    if outlines.is_empty() {
        let unit = [Vec2::new(0.0, heights.x), Vec2::new(1.0, heights.y), Vec2::ONE, Vec2::Y];
        outlines.push(unit.map(|corner| corner * Vec2::new(size.x, size.y)).to_vec());
    }
    for mut outline in outlines {
        outline.dedup();
        let first = outline.first().copied();
        outline.pop_if(|last| Some(*last) == first);
        let points: Vec<Pos2> = outline.iter().map(|at| place.lerp_inside(vec2(at.x, at.y) / size)).collect();
        ui.painter().add(Drawing::convex_polygon(points, tint.gamma_multiply(0.25), Stroke::new(1.5, tint)));
    }
}
