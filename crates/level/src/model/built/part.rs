//! One `[[part]]` of a `.model` file: a shape, its paint, and its copies.

use std::sync::Arc;

use glam::{Affine3A, Quat, Vec2, Vec3, Vec4};
use rustc_hash::FxHashMap;

use super::{
    chance,
    ground::{self, Ground},
    shapes, turned,
};
use crate::{
    Color, Problem,
    model::{Coverage, MOST_VERTICES, Material, Role, Surface, Texture, Triangle, Vertex},
    text::{Reader, Scale, words},
};

#[derive(Clone, Copy, PartialEq)]
enum Form {
    Box,
    Ramp,
    Cylinder,
    Cone,
    Sphere,
    Lathe,
    Blade,
    Ground,
}

words!(Form {
    Box = "box",
    Ramp = "ramp",
    Cylinder = "cylinder",
    Cone = "cone",
    Sphere = "sphere",
    Lathe = "lathe",
    Blade = "blade",
    Ground = "ground",
});
words!(Role { Both = "both", Seen = "seen", Collision = "collision" });

pub(super) const KEYS: &str = "shape at size turn taper sides profile bumps smooth color top_color mottle metal rough \
                               glow texture tile wind bone role copies ring spread repeat vary mirror";

/// `room` is how many more vertices the model may have.
pub(super) fn read(table: &mut Reader<'_>, seed: u32, room: usize) -> Result<(Surface, Role), Problem> {
    let form: Form = table.need("shape")?;
    let size: Vec3 = table.get("size", Scale(Vec3::ONE))?.0;
    let sides = table
        .get("sides", if form == Form::Blade { 3_u32 } else { 8 })?
        .clamp(1 + 2 * u32::from(form != Form::Blade), 64);
    let ground = (form == Form::Ground).then(|| Ground::read(table)).transpose()?;
    let taper = table.get("taper", if form == Form::Cone { 0.0 } else { 1.0 })?;
    let unit = match form {
        Form::Box => shapes::cube(taper),
        Form::Ramp => shapes::ramp(),
        Form::Cylinder | Form::Cone => shapes::cylinder(taper, sides),
        Form::Sphere => shapes::sphere(sides),
        Form::Lathe => shapes::lathe(&table.need::<Vec<Vec2>>("profile")?, sides),
        Form::Blade => shapes::blade(taper, sides),
        Form::Ground => Vec::new(),
    };
    let whole = ground.as_ref().map(|ground| ground.triangles(size));
    let shape = whole.unwrap_or_else(|| unit.iter().map(|corners| corners.map(|corner| corner * size)).collect());
    let copies = copies(table, seed)?;
    if copies.len() * shape.len() * 3 > room {
        return Err(table.error("shape", format!("this takes the model past the limit of {MOST_VERTICES} vertices")));
    }
    let paint = Paint::read(table, ground, size.z)?;
    let (bumps, smooth): (f32, _) = (table.get("bumps", 0.0)?, table.get("smooth", false)?);
    let mut surface =
        Surface { material: Arc::new(material(table, form, paint.low.w.min(paint.high.w))?), ..Surface::default() };
    for (placement, number) in copies.iter().zip(seed..) {
        let rough = shape.iter().map(|corners| corners.map(|corner| (corner, corner + chance(corner, number) * bumps)));
        let copy = plain_surface(rough.flat_map(|corners| paint.vertices(corners, number)).collect(), smooth);
        surface.append(&copy, placement, &[]);
    }
    let sways = paint.wind != Vec3::ZERO;
    Ok((surface, table.get("role", if sways { Role::Seen } else { Role::Both })?))
}

/// From three vertices for each triangle.
pub(super) fn plain_surface(vertices: Vec<Vertex>, smooth: bool) -> Surface {
    let mut surface =
        Surface { indices: (0..vertices.len() as u32).collect(), vertices, ..Surface::default() }.faceted();
    if smooth {
        let place = |vertex: &Vertex| (vertex.at + 0.0).to_array().map(f32::to_bits);
        let mut around: FxHashMap<_, Vec<Vec3>> = FxHashMap::default();
        surface.vertices.iter().for_each(|vertex| around.entry(place(vertex)).or_default().push(vertex.normal));
        for vertex in &mut surface.vertices {
            // The rim of a cylinder stays sharp.
            let gentle = around[&place(vertex)].iter().filter(|other| other.dot(vertex.normal) > 0.4);
            vertex.normal = gentle.sum::<Vec3>().normalize_or(Vec3::Z);
        }
    }
    surface
}

fn material(table: &mut Reader<'_>, form: Form, opacity: f32) -> Result<Material, Problem> {
    let mut material = Material {
        metal: table.get("metal", 0.0)?,
        rough: table.get("rough", 0.9)?,
        glow: table.optional::<Color>("glow")?.map_or(Vec3::ZERO, |glow| 3.0 * glow.linear().truncate()),
        two_sided: form == Form::Blade,
        coverage: if opacity < 1.0 { Coverage::Blended } else { Coverage::Opaque },
        ..Material::default()
    };
    if let Some(path) = table.optional::<String>("texture")? {
        (material.textures[0], material.tile) = (Some(Texture::of_picture(&path)), table.get("tile", 2.0)?);
    }
    Ok(material)
}

/// Where each copy is, in the model's own axes.
fn copies(table: &mut Reader<'_>, seed: u32) -> Result<Vec<Affine3A>, Problem> {
    let (at, turn) = (table.get("at", Vec3::ZERO)?, turned(table.get("turn", Vec3::ZERO)?));
    let count = table.get("copies", 1_u32)?;
    if count > 10_000 {
        return Err(table.error("copies", "`copies` is past the limit of 10000"));
    }
    let (ring, spread) = (table.optional::<f32>("ring")?, table.get("spread", Scale(Vec3::ZERO))?.0);
    let (repeat, vary): (Vec3, f32) = (table.get("repeat", Vec3::ZERO)?, table.get("vary", 0.0)?);
    let copy = |number: u32| {
        let [shift, lean, other] = [Vec3::X, Vec3::Y, Vec3::Z].map(|which| chance(which, seed + number));
        let round = ring.map_or(0.0, |_| (number as f32 + other.y * vary) / count as f32 * 360.0);
        let facing = turned(Vec3::Z * if ring.is_none() && spread != Vec3::ZERO { 180.0 * other.z } else { round });
        let at = at + facing * Vec3::Y * ring.unwrap_or(0.0) + shift * spread / 2.0 + repeat * number as f32;
        let turn: Quat = facing * turn * turned(lean * vary * 30.0);
        Affine3A::from_scale_rotation_translation(Vec3::splat(1.0 + other.x * vary), turn, at)
    };
    let mut all: Vec<Affine3A> = (0..count).map(copy).collect();
    if table.get("mirror", false)? {
        all.extend(all.clone().into_iter().map(|copy| Affine3A::from_scale(Vec3::new(-1.0, 1.0, 1.0)) * copy));
    }
    Ok(all)
}

struct Paint {
    low: Vec4,
    high: Vec4,
    height: f32,
    mottle: f32,
    wind: Vec3,
    ground: Option<(Ground, Vec4)>,
}

impl Paint {
    fn read(table: &mut Reader<'_>, ground: Option<Ground>, height: f32) -> Result<Self, Problem> {
        let low = table.get("color", Color::WHITE)?;
        let with_path = |ground| table.get("path_color", low).map(|path| (ground, path.linear()));
        Ok(Self {
            ground: ground.map(with_path).transpose()?,
            low: low.linear(),
            high: table.get("top_color", low)?.linear(),
            mottle: table.get("mottle", 0.0)?,
            wind: table.get("wind", Vec3::ZERO)?.clamp(Vec3::ZERO, Vec3::ONE),
            height,
        })
    }

    /// Each corner is where the shape has it, and where its bump does.
    fn vertices(&self, corners: [(Vec3, Vec3); 3], seed: u32) -> [Vertex; 3] {
        let [a, b, c]: Triangle = corners.map(|(plain, _)| plain);
        let shade = Vec3::splat(1.0 + chance(a + b + c, seed).x * self.mottle).extend(1.0);
        corners.map(|(plain, at)| {
            let (up, plan) = ((plain.z / self.height.max(1e-6)).clamp(0.0, 1.0), plain.truncate());
            let color = match &self.ground {
                None => self.low.lerp(self.high, up),
                Some((ground, path)) => self
                    .low
                    .lerp(self.high, 0.5 + ground::swell(plan / 6.0 + 40.0) / 2.0)
                    .lerp(*path, ground.trodden(plan)),
            };
            Vertex { at, color: color * shade, wind: self.wind * Vec3::new(1.0, up, up), ..Vertex::default() }
        })
    }
}
