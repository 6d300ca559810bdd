//! `[display]` and `[camera]` of `game.toml`: how a running game is shown.

use glam::{UVec2, Vec2};

#[derive(Clone, Debug, PartialEq)]
pub struct DisplaySettings {
    /// The art pixels that are shown whatever the window's shape, with bars around them.
    pub resolution: Option<UVec2>,
    /// Whether an art pixel is a whole number of screen pixels.
    pub integer_scale: bool,
    pub filter: Filter,
    /// These two are how the game starts until the player chooses.
    pub fullscreen: bool,
    pub vsync: bool,
    /// Whether the system's cursor shows while a level is played.
    pub cursor: bool,
    /// Of 3D levels, until the player chooses. `None` to suit the machine.
    pub quality: Option<Quality>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Quality {
    Low,
    Medium,
    High,
}

/// How a bitmap is scaled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Filter {
    /// Square pixels when enlarged, and smooth when reduced.
    #[default]
    Crisp,
    Nearest,
    Smooth,
}

#[derive(Clone, Debug, PartialEq)]
pub struct CameraSettings {
    /// The box in which the player moves without the camera following, in cells. `None` to suit the view.
    pub dead_zone: Option<Vec2>,
    /// The camera leads by the distance that the player covers in this time, in seconds.
    pub look_ahead: f32,
    /// The seconds in which the camera covers two thirds of its way.
    pub lag: f32,
    /// Whether it shows no more than the level, if it can help it.
    pub bounded: bool,
    /// The kind whose objects are rooms, which the camera stays in while the player does.
    pub room: Option<String>,
    /// In a 3D level: how far behind the player it is, in cells, and how many degrees it looks down at first.
    pub distance: f32,
    pub pitch: f32,
    /// The kinds that it keeps in view along with the player, from this near, in cells.
    pub frames: Vec<String>,
    pub frame_range: f32,
    /// The player's fields that say how many degrees a level in relief is turned, and how fast time passes.
    pub turn: Option<String>,
    pub time_scale: Option<String>,
}
