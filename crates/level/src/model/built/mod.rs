//! Models built from plain shapes: `.model` files, and the blocks that levels are roughed out with.

mod ground;
mod part;
mod shapes;

use glam::{EulerRot, Quat, Vec3, Vec4};

use super::{Channel, Clip, Easing, Light, MOST_VERTICES, Model, Motion, Node, Stance, Surface, Vertex};
use crate::{
    Color, Problem,
    text::{Reader, Source, refuse_others},
};

const MOST_TABLES: usize = 1000;

/// Degrees about x, then about y, then about z.
pub fn turned(degrees: Vec3) -> Quat {
    Quat::from_euler(EulerRot::ZYX, degrees.z.to_radians(), degrees.y.to_radians(), degrees.x.to_radians())
}

/// Three numbers from -1 to 1 that follow from a point and a seed.
fn chance(at: Vec3, seed: u32) -> Vec3 {
    let bytes = (at * 1024.0).round().as_ivec3().to_array().map(i32::to_le_bytes);
    let bits = xxhash_rust::xxh3::xxh3_64_with_seed(bytes.as_flattened(), seed.into());
    Vec3::from([0, 16, 32].map(|shift| f32::from((bits >> shift) as u16) / 32767.5 - 1.0))
}

/// The unit shape of this name. Stairs and a ladder have their count of steps after a space.
pub(super) fn block(name: &str) -> Option<Model> {
    let (name, count) = name.split_once(' ').unwrap_or((name, "4"));
    let count = count.parse::<u32>().ok()?.clamp(1, 256);
    let triangles = match name {
        "box" => shapes::cube(1.0),
        "ramp" => shapes::ramp(),
        "cylinder" => shapes::cylinder(1.0, 16),
        "stairs" => shapes::stairs(count),
        "ladder" => shapes::ladder(count),
        _ => return None,
    };
    let vertices = triangles.into_iter().flatten().map(|at| Vertex { at, color: Vec4::ONE, ..Vertex::default() });
    let meshes = vec![vec![part::plain_surface(vertices.collect(), name == "cylinder")]];
    Some(Model { nodes: vec![Node { mesh: Some(0), ..Node::default() }], meshes, ..Model::default() })
}

pub(super) fn read(file: &str, text: &str) -> Result<Model, Problem> {
    let source = Source::parse(file, text)?;
    let (mut root, mut built) = (source.root()?, Builder::default());
    type Add = fn(&mut Builder, &mut Reader<'_>) -> Result<(), Problem>;
    let sections: [(&str, Add, &str); 5] = [
        ("bone", Builder::bone, "name bone at"),
        ("part", Builder::part, part::KEYS),
        ("light", Builder::light, "at bone color strength range flicker"),
        ("stream", Builder::stream, "at bone particles"),
        ("move", Builder::channels, "animation bone seconds once turn shift scale"),
    ];
    for (name, add, keys) in sections {
        for mut table in root.tables(name, MOST_TABLES)? {
            add(&mut built, &mut table)?;
            refuse_others(&table, keys)?;
        }
    }
    refuse_others(&root, "format bone part light stream move")?;
    if built.model.nodes.is_empty() {
        return Err(root.error("part", "this is not a model: it has no [[part]]"));
    }
    // A plant bends more the higher up it is, and not at all at the root.
    let top = built.surfaces().flat_map(|surface| &surface.vertices).fold(1e-6, |top, vertex| vertex.at.z.max(top));
    for vertex in built.surfaces().flat_map(|surface| &mut surface.vertices) {
        vertex.wind.x *= (vertex.at.z / top).max(0.0).powi(2);
    }
    Ok(built.model)
}

#[derive(Default)]
struct Builder {
    model: Model,
    /// Where each bone is in the model. They are its first nodes.
    bones: Vec<Vec3>,
    vertices: usize,
}

impl Builder {
    fn surfaces(&mut self) -> impl Iterator<Item = &mut Surface> {
        self.model.meshes.iter_mut().flatten()
    }

    fn named_bone(&self, table: &mut Reader<'_>) -> Result<Option<usize>, Problem> {
        let Some(name) = table.optional::<String>("bone")? else { return Ok(None) };
        let found = self.model.nodes[..self.bones.len()].iter().position(|bone| bone.name.eq_ignore_ascii_case(&name));
        found.map(Some).ok_or_else(|| table.error("bone", format!("no [[bone]] above is called `{name}`")))
    }

    /// Puts a node at a point of the model, on the bone that the table names.
    fn attach(&mut self, table: &mut Reader<'_>, at: Vec3, node: Node) -> Result<(), Problem> {
        let parent = self.named_bone(table)?;
        let rest = Stance { at: at - parent.map_or(Vec3::ZERO, |bone| self.bones[bone]), ..Stance::default() };
        let name = if node.name.is_empty() { format!("Part {}", self.model.nodes.len()) } else { node.name.clone() };
        self.model.nodes.push(Node { name, parent, rest, ..node });
        Ok(())
    }

    fn bone(&mut self, table: &mut Reader<'_>) -> Result<(), Problem> {
        let (name, at) = (table.need("name")?, table.get("at", Vec3::ZERO)?);
        self.attach(table, at, Node { name, ..Node::default() })?;
        self.bones.push(at);
        Ok(())
    }

    fn part(&mut self, table: &mut Reader<'_>) -> Result<(), Problem> {
        let mesh = self.model.meshes.len();
        let (surface, role) = part::read(table, mesh as u32 * 20_000, MOST_VERTICES - self.vertices)?;
        self.vertices += surface.vertices.len();
        self.model.meshes.push(vec![surface]);
        self.attach(table, Vec3::ZERO, Node { mesh: Some(mesh), role, ..Node::default() })
    }

    fn light(&mut self, table: &mut Reader<'_>) -> Result<(), Problem> {
        let light = Light {
            color: table.get("color", Color::WHITE)?.linear().truncate(),
            strength: table.get("strength", 1.0)?,
            range: Some(table.get("range", 8.0)?),
            flicker: table.get("flicker", 0.0)?,
        };
        let at = table.get("at", Vec3::ZERO)?;
        self.attach(table, at, Node { light: Some(light), ..Node::default() })
    }

    fn stream(&mut self, table: &mut Reader<'_>) -> Result<(), Problem> {
        let (at, particles) = (table.get("at", Vec3::ZERO)?, Some(table.need("particles")?));
        self.attach(table, at, Node { particles, ..Node::default() })
    }

    fn channels(&mut self, table: &mut Reader<'_>) -> Result<(), Problem> {
        let (name, seconds): (String, f32) = (table.need("animation")?, table.get("seconds", 1.0)?);
        let node = self.named_bone(table)?.ok_or_else(|| table.error("bone", "`bone` is missing"))?;
        let (loops, rest) = (!table.get("once", false)?, self.model.nodes[node].rest.at);
        let known = self.model.clips.iter().position(|clip| clip.name == name).unwrap_or_else(|| {
            self.model.clips.push(Clip { name, seconds: seconds.max(0.001), loops, channels: Vec::new() });
            self.model.clips.len() - 1
        });
        let clip = &mut self.model.clips[known];
        for (key, motion) in [("shift", Motion::Shift), ("turn", Motion::Turn), ("scale", Motion::Scale)] {
            let mut keys: Vec<Vec3> = table.get(key, Vec::new())?;
            keys.extend(keys.first().copied().filter(|_| clip.loops));
            let value = |key: &Vec3| match motion {
                Motion::Shift => (rest + key).extend(0.0),
                Motion::Turn => turned(*key).into(),
                Motion::Scale => key.extend(0.0),
            };
            let times = (0..keys.len()).map(|at| clip.seconds * at as f32 / (keys.len() - 1).max(1) as f32).collect();
            let channel =
                Channel { node, motion, easing: Easing::Smooth, times, values: keys.iter().map(value).collect() };
            clip.channels.extend((!keys.is_empty()).then_some(channel));
        }
        Ok(())
    }
}
