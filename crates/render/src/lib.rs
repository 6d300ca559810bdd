//! Draws a level as authored, or a running game, into any `wgpu` texture view, within the limits of WebGL 2.

mod animator;
mod atlas;
mod brush;
mod camera;
mod gpu;
mod headless;
mod lettering;
mod objects;
mod overlay;
mod overview;
mod picture;
mod pictures;
mod quad;
mod renderer;
mod scene;
mod sprite_art;
mod survey;
mod thumbnail;
mod tile_art;
mod tile_layer;

pub use animator::Animator;
pub use camera::Camera;
pub use headless::{Headless, open_device};
pub use image::RgbaImage;
pub use overlay::{Overlay, Text};
pub use pictures::Pictures;
pub use renderer::{Drawn, Renderer};
pub use scene::{Authored, Running, faded, kind_color, object_corners};
