//! The sizes past which input is refused.

use glam::UVec2;

/// Cells along one side of a layer.
pub const LAYER_SIDE: u32 = 4096;
/// How far from cell 0, 0 a level or a layer may start.
pub const ORIGIN: i32 = 8192;
pub const LAYERS: usize = 256;
pub const OBJECTS: usize = 200_000;
/// Pixels along one side of an image.
pub const IMAGE_SIDE: u32 = 16_384;
/// Bytes read or unpacked from any one file.
pub const FILE_BYTES: u64 = 1 << 30;
pub const SCRIPT_MEMORY_BYTES: usize = 256 << 20;
/// Function calls and loop turns that scripts may make in one tick.
pub const SCRIPT_STEPS: u32 = 1_000_000;

pub fn check_image_size(size: UVec2) -> Result<(), String> {
    let side = IMAGE_SIDE;
    match size.min_element() {
        0 => Err("the picture has no pixels".to_owned()),
        _ if size.max_element() > side => {
            Err(format!("{} x {} pixels is past the limit of {side} a side", size.x, size.y))
        }
        _ => Ok(()),
    }
}
