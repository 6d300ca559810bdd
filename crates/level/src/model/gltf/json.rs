//! The parts of a glTF 2.0 document that are read. Every index is checked where it is used.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value as Json;

macro_rules! records {
    ($($name:ident { $($(#[$mark:meta])* $field:ident: $ty:ty),* $(,)? })*) => {$(
        #[derive(Default, Deserialize)]
        #[serde(default, rename_all = "camelCase")]
        pub(super) struct $name { $($(#[$mark])* pub $field: $ty),* }
    )*};
}

records! {
    Document {
        extensions_used: Vec<String>,
        extensions_required: Vec<String>,
        extensions: Json,
        scene: Option<usize>,
        scenes: Vec<Scene>,
        nodes: Vec<Node>,
        meshes: Vec<Mesh>,
        skins: Vec<Skin>,
        animations: Vec<Animation>,
        materials: Vec<Material>,
        textures: Vec<Texture>,
        samplers: Vec<Sampler>,
        images: Vec<Stored>,
        buffers: Vec<Stored>,
        buffer_views: Vec<View>,
        accessors: Vec<Accessor>,
    }
    Scene { nodes: Vec<usize> }
    Node {
        name: Option<String>,
        children: Vec<usize>,
        matrix: Option<[f32; 16]>,
        translation: [f32; 3],
        rotation: Option<[f32; 4]>,
        scale: Option<[f32; 3]>,
        mesh: Option<usize>,
        skin: Option<usize>,
        extensions: Json,
        extras: Json,
    }
    Mesh { primitives: Vec<Primitive>, extras: Json }
    Primitive {
        attributes: BTreeMap<String, usize>,
        indices: Option<usize>,
        material: Option<usize>,
        mode: Option<u32>,
        targets: Vec<Json>,
    }
    Skin { joints: Vec<usize>, inverse_bind_matrices: Option<usize> }
    Animation { name: Option<String>, channels: Vec<Channel>, samplers: Vec<Curve> }
    Channel { sampler: usize, target: Target }
    Target { node: Option<usize>, path: String }
    Curve { input: usize, output: usize, interpolation: String }
    Material {
        pbr_metallic_roughness: Surface,
        normal_texture: Option<Use>,
        emissive_texture: Option<Use>,
        occlusion_texture: Option<Use>,
        emissive_factor: [f32; 3],
        alpha_mode: String,
        alpha_cutoff: Option<f32>,
        double_sided: bool,
        extensions: Json,
    }
    Surface {
        base_color_factor: Option<[f32; 4]>,
        base_color_texture: Option<Use>,
        metallic_factor: Option<f32>,
        roughness_factor: Option<f32>,
        metallic_roughness_texture: Option<Use>,
    }
    Use { index: usize, tex_coord: usize, extensions: UseExtensions }
    UseExtensions { #[serde(rename = "KHR_texture_transform")] transform: Transform }
    Transform { offset: [f32; 2], rotation: f32, scale: Option<[f32; 2]>, tex_coord: Option<usize> }
    Texture { source: Option<usize>, sampler: Option<usize> }
    Sampler { mag_filter: u32, wrap_s: u32, wrap_t: u32 }
    Stored { uri: Option<String>, buffer_view: Option<usize> }
    View { buffer: usize, byte_offset: usize, byte_length: usize, byte_stride: Option<usize> }
    Accessor {
        buffer_view: Option<usize>,
        byte_offset: usize,
        component_type: u32,
        normalized: bool,
        count: usize,
        #[serde(rename = "type")] shape: String,
        sparse: Option<Sparse>,
    }
    Sparse { count: usize, indices: SparsePart, values: SparsePart }
    SparsePart { buffer_view: usize, byte_offset: usize, component_type: u32 }
    Light { #[serde(rename = "type")] shape: String, color: Option<[f32; 3]>, intensity: Option<f32>, range: Option<f32> }
}

/// `what` is the list's name in the file.
pub(super) fn item<'a, T>(list: &'a [T], what: &str, index: usize) -> Result<&'a T, String> {
    list.get(index).ok_or_else(|| format!("it refers to {what}[{index}], and there are only {}", list.len()))
}
