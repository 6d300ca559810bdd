//! How the sheet is cut into tiles, and what holds for all of them.

use egui::Ui;
use playproof_level::Tileset;

use super::{Bench, collision};
use crate::widgets::{self, Stepper};

type Measure = fn(&mut Tileset) -> &mut u32;

/// Each with its least value.
const MEASURES: [(&str, f64, Measure); 4] = [
    ("Tile width", 1.0, |tileset| &mut tileset.tile_size.x),
    ("Tile height", 1.0, |tileset| &mut tileset.tile_size.y),
    ("Margin", 0.0, |tileset| &mut tileset.margin),
    ("Spacing", 0.0, |tileset| &mut tileset.spacing),
];

pub fn show(bench: &mut Bench<'_>, ui: &mut Ui) {
    ui.heading("The sheet");
    let own = bench.draft.tileset();
    let (fit, usual) = (own.fit, own.collision);
    let values = [own.tile_size.x, own.tile_size.y, own.margin, own.spacing];
    for ((name, least, measure), value) in MEASURES.into_iter().zip(values) {
        let stepper = Stepper::new(name, Some(value.into())).whole(true).unit("px").range(least..=4096.0);
        if let Some(new) = widgets::property(ui, name, "", |ui| stepper.value(ui)) {
            *measure(bench.draft.edit()) = new.max(least) as u32;
        }
    }
    if widgets::toggle(ui, "Scale tiles to the level's cells", Some(fit)).clicked() {
        bench.draft.edit().fit = !fit;
    }
    widgets::section(ui, "Collision, unless a tile has its own");
    if let Some(role) = widgets::choice(ui, &collision::ROLES, Some(&usual)) {
        bench.draft.edit().collision = role;
    }
    let by_pixels = bench.draft.tileset().collides_by_pixels();
    if widgets::toggle(ui, "Only where the picture is opaque", Some(by_pixels)).clicked() {
        crate::edit::objects::set_flag(&mut bench.draft.edit().fields, Tileset::PIXEL_COLLISION, !by_pixels);
    }
}
