//! `[display]` and `[camera]` of `game.toml`.

use glam::Vec2;

use super::{Reader, level::pixel_size, plain::words};
use crate::{CameraSettings, DisplaySettings, Filter, Problem, Quality};

pub(super) fn read_display(mut table: Reader<'_>) -> Result<DisplaySettings, Problem> {
    let resolution = pixel_size(&mut table, "resolution")?;
    let display = DisplaySettings {
        resolution,
        integer_scale: table.get("integer_scale", false)?,
        filter: table.get("filter", Filter::Crisp)?,
        cursor: table.get("cursor", true)?,
        fullscreen: table.get("fullscreen", false)?,
        vsync: table.get("vsync", true)?,
        quality: table.optional("quality")?,
    };
    table.refuse_slips(&["resolution", "integer_scale", "filter", "fullscreen", "vsync"])?;
    Ok(display)
}

pub(super) fn read_camera(mut table: Reader<'_>) -> Result<CameraSettings, Problem> {
    let camera = CameraSettings {
        dead_zone: table.optional("dead_zone")?,
        look_ahead: table.get("look_ahead", 0.4)?,
        lag: table.get("lag", 0.12)?,
        bounded: table.get("bounded", true)?,
        room: table.optional("room")?,
        distance: table.get("distance", 5.5)?,
        pitch: table.get("pitch", 18.0)?,
        frames: table.get("frames", Vec::new())?,
        frame_range: table.get("frame_range", 12.0)?,
        turn: table.optional("turn")?,
        time_scale: table.optional("time_scale")?,
    };
    let dead_zone = camera.dead_zone.map_or(0.0, Vec2::min_element);
    let amounts = [
        ("dead_zone", dead_zone),
        ("look_ahead", camera.look_ahead),
        ("lag", camera.lag),
        ("distance", camera.distance),
    ];
    if let Some((key, _)) = amounts.into_iter().find(|(_, amount)| *amount < 0.0) {
        return Err(table.error(key, format!("`{key}` cannot be below 0")));
    }
    table.refuse_slips(&["dead_zone", "look_ahead"])?;
    Ok(camera)
}

words!(Filter { Crisp = "crisp", Nearest = "nearest", Smooth = "smooth" });
words!(Quality { Low = "low", Medium = "medium", High = "high" });
