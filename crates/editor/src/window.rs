//! Opens the editor's window.

use std::{path::Path, sync::Arc};

use eframe::{egui_wgpu::WgpuSetup, wgpu::DeviceDescriptor};
use playproof_level::Problem;
use playproof_render::MEMORY_HINTS;

use crate::{App, Editor, Settings};

/// Edits the game in `root`, starting with `level` or else its first, until the window closes.
/// Tells whether it was closed to open another game.
pub fn run(root: &Path, level: Option<&str>) -> Result<bool, Problem> {
    let editor = Editor::open(root, level, Settings::load())?;
    crate::start::Recent::of_user().remember(root);
    let wants_start = editor.wants_start.clone();
    let viewport = egui::ViewportBuilder::default()
        .with_app_id("playproof")
        .with_icon(crate::icon::icon())
        .with_title(editor.title())
        .with_inner_size([1440.0, 860.0])
        .with_min_inner_size([640.0, 400.0])
        .with_clamp_size_to_monitor_size(true);
    let mut options = eframe::NativeOptions { viewport, centered: true, dithering: false, ..Default::default() };
    if let WgpuSetup::CreateNew(setup) = &mut options.wgpu_options.wgpu_setup {
        let usual = setup.device_descriptor.clone();
        setup.device_descriptor =
            Arc::new(move |adapter| DeviceDescriptor { memory_hints: MEMORY_HINTS, ..usual(adapter) });
    }
    eframe::run_native("Playproof", options, Box::new(|context| Ok(Box::new(App::new(context, editor))))).map_err(
        |error| {
            Problem::error(root.display(), format!("the editor's window cannot be opened: {error}"))
                .with_help("it needs a display and a graphics adapter; `playproof check` needs neither")
        },
    )?;
    Ok(wants_start.get())
}
