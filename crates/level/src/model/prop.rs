//! What an object's `model` names, read once and shared by the simulation, the renderer and the editor.

use std::sync::{Arc, Mutex, PoisonError};

use glam::{Affine3A, Vec3};
use rustc_hash::FxHashMap;

use super::{Light, Model, Ray, Role, Surface, Triangle, Volume, built, gltf};
use crate::{Files, Problem, closest};

const ENDINGS: [&str; 3] = [".model", ".glb", ".gltf"];

/// A model, or one node of one, at rest.
#[derive(Debug)]
pub struct Prop {
    pub model: Arc<Model>,
    /// The nodes that an animation moves. Empty for a part of a model.
    pub moving: Vec<usize>,
    pub surfaces: Vec<Surface>,
    /// What stops bodies.
    pub collision: Vec<Triangle>,
    pub bounds: Volume,
    pub lights: Vec<(Vec3, Light)>,
    pub particles: Vec<(Vec3, String)>,
    pub sways: bool,
}

pub fn is_model_file(path: &str) -> bool {
    ENDINGS.iter().any(|ending| path.to_lowercase().ends_with(ending))
}

/// `models/a.glb#Door` is that node's mesh in its own axes, and `models/a.glb@Door` is as the scene turns it,
/// standing on the origin.
fn split(name: &str) -> (&str, &str) {
    let cuts = name.match_indices(['#', '@']).map(|(at, _)| name.split_at(at));
    cuts.into_iter().find(|(file, _)| is_model_file(file)).unwrap_or((name, ""))
}

/// The file that a `model` names. `None` for a block.
pub fn file_of(name: &str) -> Option<&str> {
    Some(split(name).0).filter(|file| file.contains(['.', '/']))
}

type Kept<T> = Mutex<FxHashMap<String, Result<Arc<T>, Problem>>>;

/// A game's models, read when they are first asked for.
#[derive(Debug)]
pub struct Models {
    files: Arc<dyn Files>,
    models: Kept<Model>,
    props: Kept<Prop>,
}

fn kept<T>(known: &Kept<T>, name: &str, make: impl FnOnce() -> Result<T, Problem>) -> Result<Arc<T>, Problem> {
    let mut known = known.lock().unwrap_or_else(PoisonError::into_inner);
    known.get(name).cloned().unwrap_or_else(|| known.entry(name.to_owned()).or_insert(make().map(Arc::new)).clone())
}

impl Models {
    pub fn new(files: Arc<dyn Files>) -> Self {
        Self { files, models: Kept::default(), props: Kept::default() }
    }

    pub fn prop(&self, name: &str) -> Result<Arc<Prop>, Problem> {
        kept(&self.props, name, || {
            let (file, part) = split(name);
            let model = kept(&self.models, file, || self.read(file))?;
            Prop::of(model, part).map_err(|why| Problem::error(file, why))
        })
    }

    fn read(&self, file: &str) -> Result<Model, Problem> {
        if let Some(block) = built::block(file) {
            return Ok(block);
        }
        if !is_model_file(file) {
            let help = "name a .model, .glb or .gltf file, as in \"models/tree.glb\", or a block such as \"box\"";
            return Err(Problem::error(file, "this is not a model").with_help(help));
        }
        if file.to_lowercase().ends_with(".model") {
            return built::read(file, &self.files.read_text(file)?);
        }
        let beside = |path: &str| {
            let mut parts: Vec<&str> = file.split('/').collect();
            parts.pop();
            for part in path.split(['/', '\\']).filter(|part| *part != ".") {
                if part != ".." || parts.pop().is_none() {
                    parts.push(part);
                }
            }
            let lacking = |why: Problem| Problem::error(file, format!("it refers to {}: {}", why.file, why.message));
            self.files
                .read(&parts.join("/"))
                .map_err(|why| lacking(why).with_help("copy that in too, or import the model"))
        };
        gltf::read(file, &self.files.read(file)?, &beside)
    }
}

/// What a model gives off, each with its place in the model.
pub struct Emitters {
    pub lights: Vec<(Vec3, Light)>,
    pub particles: Vec<(Vec3, String)>,
}

impl Model {
    /// Those of these nodes. One that an animation has shrunk to nothing is out.
    pub fn emitters(&self, nodes: impl Iterator<Item = usize> + Clone, placements: &[Affine3A]) -> Emitters {
        let alight = nodes.filter(|node| placements[*node].matrix3.determinant().abs() > 1e-9);
        let placed = alight.map(|node| (Vec3::from(placements[node].translation), &self.nodes[node]));
        let lights =
            placed.clone().filter_map(|(at, node)| Some((at, node.light.filter(|light| light.range.is_some())?)));
        Emitters {
            lights: lights.collect(),
            particles: placed.filter_map(|(at, node)| Some((at, node.particles.clone()?))).collect(),
        }
    }

    /// The box around a node's mesh, or its position if it has none.
    pub fn volume_of(&self, node: usize, placements: &[Affine3A]) -> Volume {
        let surfaces = self.surfaces(&[node], placements);
        let around = Volume::around(surfaces.iter().flat_map(|surface| &surface.vertices).map(|vertex| vertex.at));
        if around.is_empty() { Volume::around([placements[node].translation.into()]) } else { around }
    }
}

impl Prop {
    /// `part` is empty for all of it, or a node's name after its mark.
    pub fn of(model: Arc<Model>, part: &str) -> Result<Self, String> {
        let mut placements = model.placements(&model.stances(None, 0.0));
        let mut nodes: Vec<usize> = (0..model.nodes.len()).collect();
        if let Some((mark, name)) = part.split_at_checked(1) {
            let Some(node) = model.nodes.iter().position(|node| node.name == name) else {
                let near = closest(name, model.nodes.iter().map(|node| node.name.as_str()));
                let hint = near.map(|near| format!("; did you mean `{near}`?")).unwrap_or_default();
                return Err(format!("the model has no node `{name}`{hint}"));
            };
            nodes.retain(|each| {
                *each == node || (model.nodes[*each].parent == Some(node) && model.nodes[*each].role == Role::Collision)
            });
            if mark == "#" {
                nodes.iter().for_each(|each| placements[*each] = model.nodes[*each].rest.placement());
                placements[node] = Affine3A::IDENTITY;
            } else {
                let foot = glam::Vec3A::from(model.volume_of(node, &placements).foot());
                placements.iter_mut().for_each(|placement| placement.translation -= foot);
            }
        }
        let with = |wanted: &dyn Fn(Role) -> bool| -> Vec<usize> {
            let meshes = nodes.iter().copied().filter(|node| model.nodes[*node].mesh.is_some());
            meshes.filter(|node| wanted(model.nodes[*node].role)).collect()
        };
        let seen = with(&|role| role != Role::Collision);
        let own = Some(with(&|role| role == Role::Collision)).filter(|own| !own.is_empty());
        let solid = model.surfaces(&own.unwrap_or_else(|| with(&|role| role == Role::Both)), &placements);
        let collision: Vec<Triangle> = solid.iter().flat_map(Surface::triangles).collect();
        let surfaces = model.surfaces(&seen, &placements);
        let vertices = || surfaces.iter().flat_map(|surface| &surface.vertices);
        let Emitters { mut lights, particles } = model.emitters(nodes.iter().copied(), &placements);
        lights.retain(|_| part.is_empty());
        let bounds = Volume::around(vertices().map(|vertex| vertex.at).chain(collision.iter().flatten().copied()));
        let sways = vertices().any(|vertex| vertex.wind != Vec3::ZERO);
        let moving = if part.is_empty() && !model.clips.is_empty() { seen } else { Vec::new() };
        Ok(Self { model, moving, surfaces, collision, bounds, lights, particles, sways })
    }

    pub fn textures(&self) -> impl Iterator<Item = &super::Texture> {
        self.surfaces.iter().flat_map(|surface| surface.material.textures.iter().flatten())
    }

    /// The nearest of the triangles that are seen, or of the others if none are.
    pub fn meets(&self, ray: &Ray) -> Option<f32> {
        let unseen = self.collision.iter().copied().filter(|_| self.surfaces.is_empty());
        let triangles = self.surfaces.iter().flat_map(Surface::triangles).chain(unseen);
        triangles.filter_map(|triangle| ray.meets(&triangle)).min_by(f32::total_cmp)
    }
}
