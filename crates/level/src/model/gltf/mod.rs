//! Reads glTF 2.0. Its y is up and its z is toward the viewer, so those two axes change places.

mod container;
mod json;
mod material;
mod mesh;
mod motion;
mod numbers;

use std::sync::Arc;

use glam::{Affine3A, Mat4, Quat, Vec3, Vec3Swizzles, Vec4, Vec4Swizzles};
use rustc_hash::FxHashMap;
use serde_json::Value as Json;

pub use container::{Beside, self_contained};

use self::{
    container::Container,
    json::{Document, item},
    numbers::Numbers,
};
use super::{Light, MOST_VERTICES, Model, Node, Role, Stance};
use crate::{Fields, Problem, Value, text::Plain};

const EXTENSIONS: [&str; 5] = [
    "KHR_lights_punctual",
    "KHR_materials_emissive_strength",
    "KHR_materials_unlit",
    "KHR_mesh_quantization",
    "KHR_texture_transform",
];

/// The default scene of a `.gltf` or `.glb` file, or else its first.
pub fn read(file: &str, bytes: &[u8], beside: Beside<'_>) -> Result<Model, Problem> {
    let container = Container::open(file, bytes, beside)?;
    let document: Document = container.json()?;
    let is_unknown = |name: &&String| !EXTENSIONS.contains(&name.as_str());
    if let Some(name) = document.extensions_required.iter().find(is_unknown) {
        return Err(Problem::error(file, format!("it needs the extension {name}, which is not supported"))
            .with_help("export it again without that, and without compression"));
    }
    let buffers = container.fetch_all(document.buffers.iter().map(|buffer| buffer.uri.as_deref()))?;
    let numbers = Numbers { document: &document, buffers, unpacked: 0.into() };
    let mut linked =
        container.fetch_all(document.images.iter().filter_map(|image| image.uri.as_deref()).map(Some))?.into_iter();
    let images = each(&document.images, "images", |image| match (&image.uri, image.buffer_view) {
        (Some(_), _) => Ok(Arc::from(linked.next().unwrap_or_default())),
        (None, Some(view)) => {
            numbers.view(view).and_then(|bytes| numbers.spend(bytes.len()).map(|()| Arc::from(bytes)))
        }
        (None, None) => Err("it has no picture".to_owned()),
    });
    let mut model =
        images.and_then(|images| assemble(file, &numbers, &images)).map_err(|why| Problem::error(file, why))?;
    let ignored = document.extensions_used.iter().filter(is_unknown);
    model.warnings.extend(ignored.map(|name| format!("the extension {name} is not supported, and is ignored")));
    Ok(model)
}

/// An error says which of the list it is in.
fn each<T, U>(list: &[T], what: &str, mut read: impl FnMut(&T) -> Result<U, String>) -> Result<Vec<U>, String> {
    list.iter().enumerate().map(|(index, one)| read(one).map_err(|why| format!("in {what}[{index}], {why}"))).collect()
}

fn assemble(file: &str, numbers: &Numbers<'_>, images: &[Arc<[u8]>]) -> Result<Model, String> {
    let document = numbers.document;
    let (mut nodes, places) = scene(document)?;
    let coats = each(&document.materials, "materials", |own| material::read(file, document, images, own))?;
    let bare = material::Coat { material: Arc::default(), uv_set: 0, uv_placement: glam::Affine2::IDENTITY };
    let is_set = |flag: Option<&Value>| {
        flag.is_some_and(|flag| bool::from_value(flag) == Ok(true) || flag.as_number() > Some(0.0))
    };
    let mut swaying = vec![false; document.meshes.len()];
    nodes
        .iter()
        .filter(|node| is_set(node.extras.get("wind")))
        .filter_map(|node| node.mesh)
        .for_each(|mesh| swaying[mesh] = true);
    let (mut warnings, mut swaying) = (Vec::new(), swaying.into_iter());
    let meshes = each(&document.meshes, "meshes", |own| {
        let sways = swaying.next() == Some(true) || is_set(fields(&own.extras).get("wind"));
        let surfaces = each(&own.primitives, "primitives", |primitive| {
            let coat = primitive.material.map_or(Ok(&bare), |index| item(&coats, "materials", index))?;
            let surface = mesh::read(numbers, primitive, coat, sways)?;
            warnings.extend(surface.is_none().then_some("a primitive with no positions is left out"));
            warnings.extend((!primitive.targets.is_empty()).then_some("morph targets are ignored"));
            Ok(surface)
        });
        Ok(surfaces?.into_iter().flatten().collect::<Vec<_>>())
    })?;
    let mut corners = 0;
    for node in &mut nodes {
        let surfaces = || node.mesh.into_iter().flat_map(|mesh| &meshes[mesh]);
        corners += surfaces().map(|surface| surface.vertices.len().max(surface.indices.len() / 6)).sum::<usize>();
        // Grass is walked through, and a tree has a collision mesh for its trunk.
        if node.role == Role::Both && surfaces().flat_map(|surface| &surface.vertices).any(|it| it.wind != Vec3::ZERO) {
            node.role = Role::Seen;
        }
        if corners > MOST_VERTICES {
            return Err(format!("the scene is past the limit of {MOST_VERTICES} vertices"));
        }
    }
    warnings.sort_unstable();
    warnings.dedup();
    Ok(Model {
        nodes,
        meshes,
        skins: each(&document.skins, "skins", |own| motion::skin(numbers, own, &places))?,
        clips: each(&document.animations, "animations", |own| motion::clip(numbers, own, &places))?,
        warnings: warnings.into_iter().map(str::to_owned).collect(),
    })
}

/// The scene's nodes with each parent first, and the position among those of each of the file's.
fn scene(document: &Document) -> Result<(Vec<Node>, Vec<Option<usize>>), String> {
    let roots = match document.scene.or((!document.scenes.is_empty()).then_some(0)) {
        Some(scene) => &item(&document.scenes, "scenes", scene)?.nodes[..],
        None => &[],
    };
    let (mut nodes, mut places) = (Vec::new(), vec![None; document.nodes.len()]);
    let mut waiting: Vec<(usize, Option<usize>)> = roots.iter().rev().map(|root| (*root, None)).collect();
    let mut uses: FxHashMap<String, u32> = FxHashMap::default();
    while let Some((index, parent)) = waiting.pop() {
        let own = item(&document.nodes, "nodes", index)?;
        if places[index].replace(nodes.len()).is_some() {
            return Err(format!("nodes[{index}] is in the scene twice, or is its own ancestor"));
        }
        waiting.extend(own.children.iter().rev().map(|child| (*child, Some(nodes.len()))));
        let mut name = own.name.clone().filter(|name| !name.is_empty()).unwrap_or_else(|| format!("Node {index}"));
        while let earlier @ 1.. = *uses.entry(name.clone()).and_modify(|count| *count += 1).or_default() {
            name = format!("{name}.{earlier:03}");
        }
        own.mesh.map(|mesh| item(&document.meshes, "meshes", mesh)).transpose()?;
        own.skin.map(|skin| item(&document.skins, "skins", skin)).transpose()?;
        let extras = fields(&own.extras);
        let (role, light) = (role(&name), light(document, own, &extras));
        let particles = extras.get("particles").and_then(Value::as_text).map(str::to_owned);
        nodes.push(Node {
            name,
            parent,
            rest: stance(own),
            mesh: own.mesh,
            skin: own.skin,
            role,
            light,
            particles,
            extras,
        });
    }
    Ok((nodes, places))
}

/// A node's name without the `.001` that Blender gives a copy.
pub fn plain_name(mut name: &str) -> &str {
    let is_count = |ending: &str| ending.len() >= 3 && ending.bytes().all(|digit| digit.is_ascii_digit());
    while let Some((stem, _)) = name.rsplit_once('.').filter(|(_, ending)| is_count(ending)) {
        name = stem;
    }
    name
}

fn role(name: &str) -> Role {
    let name = plain_name(name).to_lowercase();
    match name.rsplit(['-', '_', ' ', '.']).next() {
        Some("colonly" | "collision" | "collider") => Role::Collision,
        Some("nocol") => Role::Seen,
        _ if name.starts_with("ucx_") => Role::Collision,
        _ => Role::Both,
    }
}

fn in_level_axes(matrix: Mat4) -> Affine3A {
    let Mat4 { x_axis, y_axis, z_axis, w_axis } = matrix;
    Affine3A::from_mat4(Mat4::from_cols(x_axis.xzyw(), z_axis.xzyw(), y_axis.xzyw(), w_axis.xzyw()))
}

fn stance(own: &json::Node) -> Stance {
    if let Some(matrix) = &own.matrix {
        let (scale, turn, at) = in_level_axes(Mat4::from_cols_array(matrix)).to_scale_rotation_translation();
        return Stance { at, turn: if turn.is_finite() { turn } else { Quat::IDENTITY }, scale };
    }
    let turn = own.rotation.map_or(Vec4::W, |[x, y, z, w]| Vec4::new(-x, -z, -y, w)).normalize_or(Vec4::W);
    let scale = own.scale.map_or(Vec3::ONE, Vec3::from).xzy();
    Stance { at: Vec3::from(own.translation).xzy(), turn: Quat::from_vec4(turn), scale }
}

fn light(document: &Document, own: &json::Node, extras: &Fields) -> Option<Light> {
    const NAME: &str = "KHR_lights_punctual";
    let index = own.extensions[NAME]["light"].as_u64()? as usize;
    let light: json::Light = serde_json::from_value(document.extensions[NAME]["lights"][index].clone()).ok()?;
    // Programs write the same lamp as anything from 10 to 50,000 candela, so the range is pressed together.
    let strength = (light.intensity.unwrap_or(1.0).max(0.0).sqrt().sqrt() / 3.0).min(6.0);
    Some(Light {
        color: light.color.map_or(Vec3::ONE, Vec3::from),
        strength,
        range: (light.shape != "directional").then(|| light.range.unwrap_or(10.0 * strength.sqrt())),
        flicker: extras.get("flicker").and_then(Value::as_number).unwrap_or(0.0) as f32,
    })
}

fn fields(extras: &Json) -> Fields {
    fn value(json: &Json) -> Option<Value> {
        Some(match json {
            Json::Null => return None,
            Json::Bool(flag) => (*flag).into(),
            Json::Number(number) => number.as_f64()?.into(),
            Json::String(text) => text.as_str().into(),
            Json::Array(items) => Value::list(items.iter().filter_map(value)),
            Json::Object(_) => Value::map(fields(json)),
        })
    }
    extras.as_object().into_iter().flatten().filter_map(|(key, json)| Some((key.clone(), value(json)?))).collect()
}
