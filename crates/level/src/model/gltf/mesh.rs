//! One of a glTF mesh's primitives as triangles.

use glam::{Vec2, Vec3, Vec3Swizzles, Vec4};

use super::{json::Primitive, material::Coat, numbers::Numbers};
use crate::model::{MOST_VERTICES, Surface, Vertex, Volume};

/// Three layers that were painted apart, under these names, are the wind's three weights.
const WIND_LAYERS: [&str; 3] = ["_BEND", "_PHASE", "_FLUTTER"];

/// `None` if it has no positions. If it `sways` with one layer of colours, their red, green and blue are the weights.
pub(super) fn read(
    numbers: &Numbers<'_>,
    own: &Primitive,
    coat: &Coat,
    sways: bool,
) -> Result<Option<Surface>, String> {
    let find = |name: &str| own.attributes.iter().find(|(own, _)| own.eq_ignore_ascii_case(name)).map(|(_, at)| *at);
    let (Some(positions), mode @ 0..=6) = (find("POSITION"), own.mode.unwrap_or(4)) else { return Ok(None) };
    let count = numbers.document.accessors.get(positions).map_or(0, |accessor| accessor.count);
    if count > MOST_VERTICES {
        return Err(format!("{count} vertices is past the limit of {MOST_VERTICES}"));
    }
    numbers.spend(count * size_of::<Vertex>())?;
    let plain = |at: [f32; 3]| Vertex { at: Vec3::from(at).xzy(), color: Vec4::ONE, ..Vertex::default() };
    let mut vertices: Vec<Vertex> = numbers.read(positions, [0.0; 3])?.into_iter().map(plain).collect();
    let layer = |name: &str| -> Result<Vec<Vec4>, String> {
        let read = find(name).map(|accessor| numbers.read(accessor, [0.0, 0.0, 0.0, 1.0])).transpose()?;
        Ok(read.into_iter().flatten().map(Vec4::from).collect())
    };
    let mut fill = |name: &str, put: &dyn Fn(&mut Vertex, Vec4)| {
        layer(name).map(|values| vertices.iter_mut().zip(values).for_each(|(vertex, value)| put(vertex, value)))
    };
    fill("NORMAL", &|vertex, normal| vertex.normal = normal.truncate().xzy())?;
    fill(&format!("TEXCOORD_{}", coat.uv_set), &|vertex, uv| {
        vertex.uv = coat.uv_placement.transform_point2(Vec2::new(uv.x, uv.y));
    })?;

    let mut colors: Vec<String> =
        (0..).map(|set| format!("COLOR_{set}")).take_while(|name| find(name).is_some()).collect();
    let painted = match colors.len() {
        _ if WIND_LAYERS.iter().any(|name| find(name).is_some()) => WIND_LAYERS.map(str::to_owned).to_vec(),
        3.. => colors.split_off(colors.len() - 3),
        _ => Vec::new(),
    };
    for (weight, name) in painted.iter().enumerate() {
        fill(name, &|vertex, color| vertex.wind[weight] = color.truncate().max_element().clamp(0.0, 1.0))?;
    }
    if let Some(name) = colors.pop_if(|_| sways && painted.is_empty()) {
        fill(&name, &|vertex, color| vertex.wind = color.truncate().clamp(Vec3::ZERO, Vec3::ONE))?;
    }
    colors.first().map(|name| fill(name, &|vertex, color| vertex.color = color)).transpose()?;

    let weighted = |(joints, weights): (Vec4, Vec4)| {
        (joints.to_array().map(|joint| joint as u16), weights / weights.element_sum().max(f32::EPSILON))
    };
    let bindings = layer("JOINTS_0")?.into_iter().zip(layer("WEIGHTS_0")?).map(weighted).collect();
    let order: Vec<u32> = match own.indices {
        Some(accessor) => numbers.read(accessor, [0.0])?.into_iter().map(|[index]| index as u32).collect(),
        None => (0..vertices.len() as u32).collect(),
    };
    if let Some(index) = order.iter().find(|index| **index as usize >= vertices.len()) {
        return Err(format!("it refers to vertex {index}, and there are only {}", vertices.len()));
    }
    if mode < 4 {
        numbers.spend(order.len() * SLIVER.len() * size_of::<Vertex>())?;
        return Ok(Some(Surface { material: coat.material.clone(), ..slivers(&vertices, &order, mode) }));
    }
    let surface = Surface { vertices, indices: triangles(&order, mode), bindings, material: coat.material.clone() };
    if find("NORMAL").is_some() {
        return Ok(Some(surface));
    }
    numbers.spend(surface.indices.len() * size_of::<Vertex>())?;
    Ok(Some(surface.faceted()))
}

/// Two tips, and three corners around the middle between them.
const SLIVER: [u32; 18] = [0, 3, 2, 0, 4, 3, 0, 2, 4, 1, 2, 3, 1, 3, 4, 1, 4, 2];

/// Points, or a list, a loop or a strip of lines, each as a thin solid.
fn slivers(vertices: &[Vertex], order: &[u32], mode: u32) -> Surface {
    let width = (Volume::around(vertices.iter().map(|vertex| vertex.at)).size().length() / 150.0).max(0.002);
    let closing = order.last().zip(order.first()).filter(|_| mode == 2).map(|(last, first)| [*last, *first]);
    let pairs: Vec<[u32; 2]> = match mode {
        0 => order.iter().map(|point| [*point; 2]).collect(),
        _ => {
            order.windows(2).step_by(if mode == 1 { 2 } else { 1 }).map(|two| [two[0], two[1]]).chain(closing).collect()
        }
    };
    let mut all = Surface::default();
    for [from, to] in pairs.into_iter().map(|pair| pair.map(|index| vertices[index as usize])) {
        let (way, middle) = ((to.at - from.at).normalize_or(Vec3::Z), from.at.midpoint(to.at));
        let (across, along) = way.any_orthonormal_pair();
        let around = [across, along - across / 2.0, -along - across / 2.0].map(|side| middle + side * width);
        all.indices.extend(SLIVER.map(|corner| corner + all.vertices.len() as u32));
        all.vertices.extend(
            [from.at - way * width, to.at + way * width].into_iter().chain(around).map(|at| Vertex { at, ..from }),
        );
    }
    all.faceted()
}

/// Of a list, a strip or a fan. Two axes have changed places, so two corners of each do too.
fn triangles(order: &[u32], mode: u32) -> Vec<u32> {
    match mode {
        4 => order.chunks_exact(3).flat_map(|three| [three[0], three[2], three[1]]).collect(),
        5 => order
            .windows(3)
            .enumerate()
            .flat_map(|(at, three)| [three[0], three[2 - at % 2], three[1 + at % 2]])
            .collect(),
        _ => order.windows(2).skip(1).flat_map(|two| [order[0], two[1], two[0]]).collect(),
    }
}

impl Surface {
    /// With corners of its own for each triangle, which face as it does.
    pub(crate) fn faceted(&self) -> Self {
        let normals = self.triangles().flat_map(|[a, b, c]| [(b - a).cross(c - a).normalize_or(Vec3::Z); 3]);
        let corners = || self.indices.iter().map(|index| *index as usize);
        Self {
            vertices: corners().zip(normals).map(|(index, normal)| Vertex { normal, ..self.vertices[index] }).collect(),
            indices: (0..self.indices.len() as u32).collect(),
            bindings: corners().map_while(|index| self.bindings.get(index).copied()).collect(),
            material: self.material.clone(),
        }
    }
}
