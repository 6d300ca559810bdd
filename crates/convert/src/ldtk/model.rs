//! The parts of an LDtk project's JSON that a level needs. What older versions lack has a default.

use glam::{IVec2, UVec2, Vec2};
use serde::Deserialize;
use serde_json::Value as Json;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Project {
    pub default_grid_size: u32,
    pub defs: Definitions,
    #[serde(default)]
    pub levels: Vec<Level>,
    #[serde(default)]
    pub worlds: Vec<World>,
}

#[derive(Deserialize)]
pub struct World {
    pub identifier: String,
    pub levels: Vec<Level>,
}

#[derive(Deserialize)]
pub struct Definitions {
    pub layers: Vec<LayerDefinition>,
    pub entities: Vec<EntityDefinition>,
    pub tilesets: Vec<Tileset>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct LayerDefinition {
    pub uid: i64,
    pub identifier: String,
    pub grid_size: u32,
    pub int_grid_values: Vec<IntGridValue>,
    pub auto_rule_groups: Vec<serde::de::IgnoredAny>,
    pub parallax_factor_x: f32,
    pub parallax_factor_y: f32,
    pub parallax_scaling: bool,
    pub tile_pivot_x: f32,
    pub tile_pivot_y: f32,
}

#[derive(Deserialize)]
pub struct IntGridValue {
    pub value: Option<i64>,
    pub identifier: Option<String>,
    pub color: String,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct EntityDefinition {
    pub uid: i64,
    pub width: u32,
    pub height: u32,
    pub render_mode: String,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Tileset {
    pub uid: i64,
    pub identifier: String,
    /// None for LDtk's built-in icons.
    pub rel_path: Option<String>,
    pub tile_grid_size: u32,
    pub spacing: u32,
    pub padding: u32,
    #[serde(rename = "__cWid")]
    pub columns: u32,
    pub enum_tags: Vec<EnumTag>,
    pub custom_data: Vec<CustomData>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct EnumTag {
    pub enum_value_id: String,
    pub tile_ids: Vec<u32>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct CustomData {
    pub tile_id: u32,
    pub data: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Level {
    pub identifier: String,
    pub iid: Option<String>,
    pub px_wid: u32,
    pub px_hei: u32,
    pub world_x: Option<i32>,
    pub world_y: Option<i32>,
    pub world_depth: Option<i32>,
    #[serde(rename = "__bgColor")]
    pub color: Option<String>,
    pub bg_rel_path: Option<String>,
    pub bg_pos: Option<String>,
    #[serde(rename = "__bgPos")]
    pub background: Option<Background>,
    pub external_rel_path: Option<String>,
    #[serde(default)]
    pub field_instances: Vec<Field>,
    /// Front to back. None where they are in a file of their own.
    pub layer_instances: Option<Vec<Layer>>,
    #[serde(default, rename = "__neighbours")]
    pub neighbours: Vec<Neighbour>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Neighbour {
    pub level_iid: Option<String>,
    pub dir: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Background {
    pub top_left_px: Vec2,
    pub scale: Vec2,
    pub crop_rect: [f32; 4],
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Layer {
    #[serde(rename = "__identifier")]
    pub identifier: String,
    #[serde(rename = "__type")]
    pub kind: LayerKind,
    #[serde(rename = "__cWid")]
    pub columns: u32,
    #[serde(rename = "__cHei")]
    pub rows: u32,
    #[serde(rename = "__gridSize")]
    pub grid_size: u32,
    #[serde(rename = "__opacity")]
    pub opacity: Option<f32>,
    #[serde(default, rename = "__pxTotalOffsetX")]
    pub offset_x: i32,
    #[serde(default, rename = "__pxTotalOffsetY")]
    pub offset_y: i32,
    #[serde(rename = "__tilesetDefUid")]
    pub tileset: Option<i64>,
    pub layer_def_uid: i64,
    pub visible: Option<bool>,
    #[serde(default)]
    pub int_grid_csv: Vec<i32>,
    #[serde(default)]
    pub grid_tiles: Vec<Tile>,
    #[serde(default)]
    pub auto_layer_tiles: Vec<Tile>,
    #[serde(default)]
    pub entity_instances: Vec<Entity>,
}

#[derive(Clone, Copy, Deserialize, PartialEq)]
pub enum LayerKind {
    IntGrid,
    Entities,
    Tiles,
    AutoLayer,
}

#[derive(Deserialize)]
pub struct Tile {
    pub px: IVec2,
    pub src: UVec2,
    /// Bit 0 flips it across, and bit 1 down.
    pub f: u8,
    pub a: Option<f32>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Entity {
    #[serde(rename = "__identifier")]
    pub identifier: String,
    pub iid: Option<String>,
    pub def_uid: i64,
    pub px: IVec2,
    #[serde(default, rename = "__pivot")]
    pub pivot: Vec2,
    pub width: Option<u32>,
    pub height: Option<u32>,
    #[serde(default, rename = "__tags")]
    pub tags: Vec<String>,
    #[serde(rename = "__tile")]
    pub tile: Option<TileRect>,
    #[serde(default)]
    pub field_instances: Vec<Field>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct TileRect {
    pub tileset_uid: i64,
    pub x: u32,
    pub y: u32,
    pub w: u32,
    pub h: u32,
    /// In place of the four above, before LDtk 1.0.
    pub src_rect: Option<[u32; 4]>,
}

#[derive(Deserialize)]
pub struct Field {
    #[serde(rename = "__identifier")]
    pub identifier: String,
    #[serde(default, rename = "__value")]
    pub value: Json,
}

impl Level {
    pub fn layers(&self) -> &[Layer] {
        self.layer_instances.as_deref().unwrap_or_default()
    }
}
