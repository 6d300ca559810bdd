//! 3D models, from glTF files and from `.model` text, in a level's own axes: x east, y south and z up.

mod built;
pub mod gltf;
mod pose;
mod prop;
mod volume;

use std::sync::Arc;

use glam::{Affine3A, Quat, Vec2, Vec3, Vec4};

pub use built::turned;
pub use pose::{Channel, Clip, Easing, Motion};
pub use prop::{Emitters, Models, Prop, file_of, is_model_file};
pub use volume::{Ray, Triangle, Volume};

use crate::Fields;

/// Corners in one model, counting each use of a mesh.
pub const MOST_VERTICES: usize = 4_000_000;

#[derive(Clone, Debug, Default)]
pub struct Model {
    /// A parent comes before its children.
    pub nodes: Vec<Node>,
    pub meshes: Vec<Vec<Surface>>,
    pub skins: Vec<Skin>,
    pub clips: Vec<Clip>,
    /// What the file holds that is not shown as it asks.
    pub warnings: Vec<String>,
}

#[derive(Clone, Debug, Default)]
pub struct Node {
    /// No two of a model are alike.
    pub name: String,
    pub parent: Option<usize>,
    pub rest: Stance,
    pub mesh: Option<usize>,
    pub skin: Option<usize>,
    pub role: Role,
    pub light: Option<Light>,
    /// The name of a `.particles` file that streams from it.
    pub particles: Option<String>,
    pub extras: Fields,
}

/// What a node's mesh is for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Role {
    /// It is seen, and stops bodies unless the model has a collision mesh.
    #[default]
    Both,
    Seen,
    Collision,
}

/// Where a node is within its parent.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stance {
    pub at: Vec3,
    pub turn: Quat,
    pub scale: Vec3,
}

impl Default for Stance {
    fn default() -> Self {
        Self { at: Vec3::ZERO, turn: Quat::IDENTITY, scale: Vec3::ONE }
    }
}

impl Stance {
    pub fn placement(&self) -> Affine3A {
        Affine3A::from_scale_rotation_translation(self.scale, self.turn, self.at)
    }
}

/// Triangles of one material. `(b - a) × (c - a)` points out of each.
#[derive(Clone, Debug, Default)]
pub struct Surface {
    pub vertices: Vec<Vertex>,
    pub indices: Vec<u32>,
    /// For each vertex of a skinned mesh: four of the skin's joints, and their weights.
    pub bindings: Vec<([u16; 4], Vec4)>,
    pub material: Arc<Material>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Vertex {
    pub at: Vec3,
    pub normal: Vec3,
    pub uv: Vec2,
    /// Linear.
    pub color: Vec4,
    /// How much it bends with the trunk, sways with its branch, and flutters as a leaf, each from 0 to 1.
    pub wind: Vec3,
}

/// glTF's metal and roughness model. Colours are linear.
#[derive(Clone, Debug, PartialEq)]
pub struct Material {
    pub color: Vec4,
    pub metal: f32,
    pub rough: f32,
    pub glow: Vec3,
    pub coverage: Coverage,
    pub two_sided: bool,
    pub unlit: bool,
    /// Colour; roughness and metal; normal; glow; occlusion.
    pub textures: [Option<Texture>; 5],
    /// Above 0, textures are laid on by position in the level, and repeat after this many cells.
    pub tile: f32,
}

impl Default for Material {
    fn default() -> Self {
        Self {
            color: Vec4::ONE,
            metal: 0.0,
            rough: 0.9,
            glow: Vec3::ZERO,
            coverage: Coverage::Opaque,
            two_sided: false,
            unlit: false,
            textures: Default::default(),
            tile: 0.0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Coverage {
    Opaque,
    /// Nothing is drawn where the opacity is below this.
    Cut(f32),
    Blended,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Texture {
    /// A picture of the game; or, with `bytes`, the file and the place in it.
    pub name: String,
    pub bytes: Option<Arc<[u8]>>,
    pub nearest: bool,
    pub wrap: [Wrap; 2],
}

impl Texture {
    pub fn of_picture(path: &str) -> Self {
        Self { name: path.to_owned(), bytes: None, nearest: false, wrap: [Wrap::Repeat; 2] }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Wrap {
    Repeat,
    Clamp,
    Mirror,
}

#[derive(Clone, Debug, Default)]
pub struct Skin {
    /// Each joint's node, and the way from the mesh into it. One that is outside the scene does not move.
    pub joints: Vec<(Option<usize>, Affine3A)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Light {
    /// Linear.
    pub color: Vec3,
    /// 1 is a torch.
    pub strength: f32,
    /// In cells. A sun has none.
    pub range: Option<f32>,
    /// The share of its strength that comes and goes.
    pub flicker: f32,
}
