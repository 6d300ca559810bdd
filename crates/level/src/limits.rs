//! The sizes past which input is refused.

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
