//! The level's own settings: title, size, grid, and what the player starts with.

use egui::{Id, Ui};
use glam::{BVec2, IVec2, UVec2};
use playproof_level::{CellRect, Grid, Orientation, Stagger, limits};

use super::{field, pickers};
use crate::{
    Editor,
    edit::{bounds, objects},
    panels::{self, Home, Panel},
    widgets::{self, Stepper},
};

pub const PANEL: Panel = Panel {
    name: "Level settings",
    icon: egui_phosphor::regular::GEAR_SIX,
    key: egui::Key::L,
    home: Home::LowerRight,
    starts_open: true,
    show: |editor, ui| {
        // Where this shares the inspector's place, it gives way to a newly selected object.
        let (first, frame) = (editor.document.selection.iter().next().copied(), ui.ctx().cumulative_pass_nr());
        let last =
            ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(Id::new(PANEL.name), (None, 0)), (first, frame)));
        if first.is_some() && last.0 != first && last.1 + 1 == frame {
            editor.reveal(&super::PANEL);
        }
        let shape = if editor.document.level().sky_keys().is_empty() { grid } else { super::space::sky };
        panels::scrolling(ui, |ui| [general, size, shape, carry].iter().for_each(|section| section(editor, ui)));
    },
};

fn general(editor: &mut Editor, ui: &mut Ui) {
    let level = editor.document.level();
    let (title, goal, background) = (level.title.clone(), level.goal, level.background);
    if let Some(title) =
        widgets::property(ui, "Title", "Shown to players.", |ui| widgets::text_box(ui, "Title", Some(&title), "None"))
    {
        editor.document.edit("Change the title").title = title;
    }
    let help = "Turn it off for an arena or a board, which has nothing to prove.";
    if widgets::property(ui, "Proof", help, |ui| widgets::toggle(ui, "Has a goal", Some(goal))).clicked() {
        editor.document.apply("Change the goal", |level| level.goal ^= true);
    }
    if editor.is_3d() {
        return;
    }
    let shown = background.or(Some(editor.program.game.manifest.background));
    if let Some(color) = widgets::property(ui, "Background", "", |ui| pickers::color(ui, "Background", shown)) {
        editor.document.edit("Change the background").background = Some(color);
    }
}

fn whole(ui: &mut Ui, name: &str, unit: &str, value: u32, range: std::ops::RangeInclusive<u32>) -> u32 {
    let stepper = Stepper::new(name, Some(value.into())).whole(true).unit(unit);
    let stepper = stepper.range(f64::from(*range.start())..=f64::from(*range.end()));
    widgets::property(ui, name, "", |ui| stepper.value(ui)).map_or(value, |new| new as u32)
}

fn size(editor: &mut Editor, ui: &mut Ui) {
    const LABEL: &str = "Resize the level";
    widgets::section(ui, "Size");
    let (id, old) = (Id::new("level grows at"), editor.document.level().bounds);
    let range = 1..=limits::LAYER_SIDE;
    let size =
        UVec2::new(whole(ui, "Columns", "", old.size.x, range.clone()), whole(ui, "Rows", "", old.size.y, range));
    let mut at_origin: BVec2 = ui.data(|data| data.get_temp(id).unwrap_or_default());
    widgets::property(ui, "Grows at", "The edges that move. They can also be dragged, with the Select tool.", |ui| {
        at_origin.x =
            widgets::choice(ui, &[(true, "Left"), (false, "Right")], Some(&at_origin.x)).unwrap_or(at_origin.x);
        at_origin.y =
            widgets::choice(ui, &[(true, "Top"), (false, "Bottom")], Some(&at_origin.y)).unwrap_or(at_origin.y);
    });
    ui.data_mut(|data| data.insert_temp(id, at_origin));
    if size != old.size {
        let origin = IVec2::select(at_origin, old.end() - size.as_ivec2(), old.origin);
        // Typing 100 passes through 1, which must not cost any tiles.
        editor.document.edit(LABEL);
        editor.document.cancel();
        bounds::resize(editor.document.edit(LABEL), CellRect { origin, size })
            .unwrap_or_else(|why| editor.refuse(&why));
    }
}

fn grid(editor: &mut Editor, ui: &mut Ui) {
    use Orientation::{Hexagonal, Isometric, Orthogonal, Staggered};
    use Stagger::{EvenColumns, EvenRows, OddColumns, OddRows};
    widgets::section(ui, "Grid");
    let old = editor.document.level().grid;
    let mut new: Grid = old;
    let shapes =
        [(Orthogonal, "Orthogonal"), (Isometric, "Isometric"), (Staggered, "Staggered"), (Hexagonal, "Hexagonal")];
    new.orientation = widgets::choice(ui, &shapes, Some(&old.orientation)).unwrap_or(old.orientation);
    new.cell.x = whole(ui, "Cell width", "px", old.cell.x, 1..=limits::IMAGE_SIDE);
    new.cell.y = whole(ui, "Cell height", "px", old.cell.y, 1..=limits::IMAGE_SIDE);
    if old.is_staggered() {
        let staggers = [
            (OddRows, "Odd rows"),
            (EvenRows, "Even rows"),
            (OddColumns, "Odd columns"),
            (EvenColumns, "Even columns"),
        ];
        let shifted = widgets::property(ui, "Shifted", "", |ui| widgets::choice(ui, &staggers, Some(&old.stagger)));
        new.stagger = shifted.unwrap_or(old.stagger);
    }
    let along = if new.stagger.shifts_columns() { new.cell.x } else { new.cell.y };
    if old.orientation == Hexagonal {
        new.hex_side = whole(ui, "Side", "px", old.hex_side, 0..=along);
    } else if new.orientation == Hexagonal && new.hex_side == 0 {
        new.hex_side = along / 2;
    }
    if new != old && new.basis().determinant() != 0.0 {
        editor.document.edit("Change the grid").grid = new;
        editor.needs_framing |= new.orientation != old.orientation;
    }
}

fn carry(editor: &mut Editor, ui: &mut Ui) {
    let game = editor.program.game.clone();
    if !game.manifest.carry.is_empty() {
        widgets::section(ui, "Carried on a fresh start");
    }
    for field in game.manifest.carry.iter().map(|carried| &carried.field) {
        let value = field.usable(editor.document.level().carry.get(&field.name));
        if let Some(change) = field::show(editor, ui, field, std::slice::from_ref(&value)) {
            objects::set_field(&mut editor.document.edit(&format!("Set {}", field.name)).carry, field, change(&value));
        }
    }
}
