//! The View and Window menus.

use egui::Key;
use egui_phosphor::regular as icons;
use playproof_level::PixelRect;

use super::{CTRL, CTRL_ALT, CTRL_SHIFT, Command, NONE, SHIFT};
use crate::{Editor, dialogs, panels::Layout};

pub const ZOOM_IN: Command =
    Command::new("Zoom in", icons::PLUS, CTRL, Key::Equals, |editor| zoom(editor, 2_f32.sqrt()));
pub const ZOOM_OUT: Command =
    Command::new("Zoom out", icons::MINUS, CTRL, Key::Minus, |editor| zoom(editor, 0.5_f32.sqrt()));
pub const ACTUAL_SIZE: Command = Command::new("Actual size", icons::MAGNIFYING_GLASS, CTRL, Key::Num0, |editor| {
    zoom(editor, editor.view.zoom.recip())
});
pub const FIT: Command = Command::new("Show the whole level", icons::CORNERS_OUT, NONE, Key::Home, |editor| {
    if editor.is_3d() { crate::space::frame_all(editor) } else { editor.view.fit(editor.level_pixels()) }
});
const FRAME: Command = Command::new("Show the selection", icons::CROSSHAIR, SHIFT, Key::Home, frame_selection)
    .when(super::edit::has_selection);
pub const ZOOM: &[Command] = &[ZOOM_IN, ZOOM_OUT, ACTUAL_SIZE, FIT, FRAME];

pub const GRID: &[Command] = &[
    Command::new("Show the grid", icons::GRID_FOUR, NONE, Key::G, |editor| editor.settings.grid ^= true)
        .switch(|editor| editor.settings.grid),
    Command::new("Snap to the grid", icons::MAGNET, SHIFT, Key::G, |editor| editor.settings.snap ^= true)
        .switch(|editor| editor.settings.snap),
    Command::new("Dim the other layers", icons::STACK_SIMPLE, NONE, Key::H, |editor| {
        editor.settings.dim_others ^= true
    })
    .switch(|editor| editor.settings.dim_others),
];

pub const LOOK: &[Command] = &[
    Command::new("Light theme", icons::SUN, CTRL_SHIFT, Key::L, |editor| {
        editor.settings.dark ^= true;
        editor.settings.apply(&editor.ctx);
    })
    .switch(|editor| !editor.settings.dark),
    Command::new("Larger interface", icons::TEXT_AA, CTRL_ALT, Key::Equals, |editor| scale(editor, 0.125)),
    Command::new("Smaller interface", icons::TEXT_AA, CTRL_ALT, Key::Minus, |editor| scale(editor, -0.125)),
];

pub const FIND: Command = Command::new("Find a command…", icons::COMMAND, CTRL, Key::P, dialogs::finder::commands);
pub const WINDOW: &[Command] = &[
    FIND,
    Command::new("Reset the layout", icons::LAYOUT, CTRL_ALT, Key::R, |editor| editor.layout.push(Layout::Reset)),
];

fn zoom(editor: &mut Editor, factor: f32) {
    editor.zoom_about(editor.hand.pointer.map_or(editor.view.rect.center(), |pointer| pointer.at), factor);
}

fn frame_selection(editor: &mut Editor) {
    if editor.is_3d() {
        return crate::space::frame_selection(editor);
    }
    let cells =
        editor.document.marquee.zip(editor.tile_plane()).into_iter().flat_map(|(area, plane)| plane.area_outline(area));
    let objects = editor.selected_footprints().flat_map(|each| [each.bounds().min, each.bounds().max]);
    let corners: Vec<_> = cells.chain(objects).map(|corner| editor.view.to_pixels(corner)).collect();
    if !corners.is_empty() {
        let (area, margin) = (PixelRect::around(corners), editor.document.level().grid.cell.as_vec2() * 4.0);
        editor.view.fit(PixelRect { min: area.min - margin, size: area.size + margin * 2.0 });
    }
}

fn scale(editor: &mut Editor, step: f32) {
    editor.settings.scale += step;
    editor.settings.apply(&editor.ctx);
}
