//! The inspector: the selected objects, or with none, the tool in hand and the current layer.

pub mod field;
mod layer;
pub mod level;
mod objects;
pub mod pickers;
mod prefab;
mod shape;
mod space;

use egui::Ui;
pub use objects::caption;

use super::{Home, Panel};
use crate::{
    Editor, tools,
    widgets::{self, Stepper},
};

pub const PANEL: Panel = Panel {
    name: "Inspector",
    icon: egui_phosphor::regular::SLIDERS,
    key: egui::Key::Num5,
    home: Home::LowerRight,
    starts_open: true,
    show,
};

fn show(editor: &mut Editor, ui: &mut Ui) {
    super::scrolling(ui, |ui| {
        if !editor.document.selection.is_empty() {
            return objects::show(editor, ui);
        }
        if *editor.tool == tools::scatter::TOOL || (editor.is_3d() && *editor.tool == tools::eraser::TOOL) {
            scatter(editor, ui);
        }
        layer::show(editor, ui);
    });
}

fn scatter(editor: &mut Editor, ui: &mut Ui) {
    let settings = &mut editor.settings;
    widgets::section(ui, "Scatter");
    widgets::property(ui, "Radius", "", |ui| {
        let stepper = Stepper::new("Radius", Some(settings.scatter_radius.into())).whole(true).unit("cells");
        settings.scatter_radius =
            stepper.range(0.0..=16.0).value(ui).map_or(settings.scatter_radius, |cells| cells as u32);
    });
    if let Some(share) = percentage(ui, "Density", Some(settings.scatter_density)) {
        settings.scatter_density = share;
    }
    ui.separator();
}

/// A share from 0 to 1, shown in percent.
fn percentage(ui: &mut Ui, name: &str, share: Option<f32>) -> Option<f32> {
    let stepper = Stepper::new(name, share.map(|share| (f64::from(share) * 100.0).round()));
    let stepped =
        widgets::property(ui, name, "", |ui| stepper.whole(true).step(5.0).range(0.0..=100.0).unit("%").show(ui));
    stepped.map(|stepped| (stepped.from(100.0) / 100.0).clamp(0.0, 1.0) as f32)
}

/// What all the values are, or `None` if they are mixed.
fn common<T: PartialEq>(mut values: impl Iterator<Item = T>) -> Option<T> {
    values.next().filter(|first| values.all(|other| other == *first))
}
