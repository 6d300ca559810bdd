//! A model's animations, and its triangles at one moment.

use glam::{Affine3A, Mat3A, Quat, Vec3, Vec4};

use super::{Model, Stance, Surface, Vertex};

#[derive(Clone, Debug)]
pub struct Clip {
    pub name: String,
    pub seconds: f32,
    /// Otherwise it stays as it ends.
    pub loops: bool,
    pub channels: Vec<Channel>,
}

/// How one side of one node's stance changes.
#[derive(Clone, Debug)]
pub struct Channel {
    pub node: usize,
    pub motion: Motion,
    pub easing: Easing,
    /// In seconds, in order, and never empty.
    pub times: Vec<f32>,
    /// One for each time; for a spline three: the slope in, the value and the slope out.
    pub values: Vec<Vec4>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Shift,
    Turn,
    Scale,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Easing {
    Step,
    Linear,
    Smooth,
    Spline,
}

impl Channel {
    fn value(&self, seconds: f32) -> Vec4 {
        let next = self.times.partition_point(|time| *time <= seconds);
        let (before, after) = (next.saturating_sub(1), next.min(self.times.len() - 1));
        let span = self.times[after] - self.times[before];
        let t = if span > 0.0 { (seconds - self.times[before]) / span } else { 0.0 };
        let eased = t * t * (3.0 - 2.0 * t);
        let between = |share: f32| match (self.motion, self.values[before], self.values[after]) {
            (Motion::Turn, a, b) => Quat::from_vec4(a).slerp(Quat::from_vec4(b), share).into(),
            (_, a, b) => a.lerp(b, share),
        };
        match self.easing {
            Easing::Step => self.values[before],
            Easing::Linear => between(t),
            Easing::Smooth => between(eased),
            Easing::Spline => {
                let slopes = self.values[3 * before + 2] * (1.0 - t) - self.values[3 * after] * t;
                self.values[3 * before + 1].lerp(self.values[3 * after + 1], eased) + slopes * (span * t * (1.0 - t))
            }
        }
    }
}

impl Stance {
    pub fn toward(self, other: Self, share: f32) -> Self {
        let (at, scale) = (self.at.lerp(other.at, share), self.scale.lerp(other.scale, share));
        Self { at, turn: self.turn.slerp(other.turn, share), scale }
    }
}

impl Model {
    /// In any letter case, and also after an armature's name, as in `Rig|Run`.
    pub fn clip(&self, name: &str) -> Option<&Clip> {
        self.clips.iter().find(|clip| clip.name.rsplit('|').next().is_some_and(|own| own.eq_ignore_ascii_case(name)))
    }

    /// Each node's, so many seconds into the clip.
    pub fn stances(&self, clip: Option<&Clip>, seconds: f32) -> Vec<Stance> {
        let mut stances: Vec<Stance> = self.nodes.iter().map(|node| node.rest).collect();
        let Some(clip) = clip else { return stances };
        let seconds = if clip.loops && clip.seconds > 0.0 { seconds % clip.seconds } else { seconds };
        for channel in &clip.channels {
            let (stance, value) = (&mut stances[channel.node], channel.value(seconds));
            match channel.motion {
                Motion::Shift => stance.at = value.truncate(),
                Motion::Turn => stance.turn = Quat::from_vec4(value.normalize_or(Vec4::W)),
                Motion::Scale => stance.scale = value.truncate(),
            }
        }
        stances
    }

    /// The way from each node into the model's own space.
    pub fn placements(&self, stances: &[Stance]) -> Vec<Affine3A> {
        let mut placements: Vec<Affine3A> = Vec::with_capacity(stances.len());
        for (node, stance) in self.nodes.iter().zip(stances) {
            placements.push(node.parent.map_or(Affine3A::IDENTITY, |parent| placements[parent]) * stance.placement());
        }
        placements
    }

    /// The meshes of these nodes where `placements` has them, joined by material.
    pub fn surfaces(&self, nodes: &[usize], placements: &[Affine3A]) -> Vec<Surface> {
        let mut joined: Vec<Surface> = Vec::new();
        for (node, placement) in nodes.iter().map(|node| (&self.nodes[*node], &placements[*node])) {
            let joints = node.skin.into_iter().flat_map(|skin| &self.skins[skin].joints);
            let joints: Vec<Affine3A> = joints
                .map(|(joint, bind)| joint.map_or(Affine3A::IDENTITY, |joint| placements[joint] * *bind))
                .collect();
            for surface in node.mesh.into_iter().flat_map(|mesh| &self.meshes[mesh]) {
                let known = joined.iter().rposition(|known| known.material == surface.material);
                let index = known.unwrap_or_else(|| {
                    joined.push(Surface { material: surface.material.clone(), ..Surface::default() });
                    joined.len() - 1
                });
                joined[index].append(surface, placement, &joints);
            }
        }
        joined
    }
}

impl Surface {
    pub(super) fn append(&mut self, other: &Self, placement: &Affine3A, joints: &[Affine3A]) {
        let first = self.vertices.len() as u32;
        let skinned = |index: usize| {
            let (bones, weights) = other.bindings.get(index).filter(|_| !joints.is_empty())?;
            let shares = bones.iter().zip(weights.to_array());
            let shares = shares.filter_map(|(bone, weight)| Some((joints.get(usize::from(*bone))?, weight)));
            Some(shares.fold(Affine3A::ZERO, |sum, (joint, weight)| Affine3A {
                matrix3: sum.matrix3 + joint.matrix3 * weight,
                translation: sum.translation + joint.translation * weight,
            }))
        };
        let rigid = (*placement, for_normals(placement));
        self.vertices.extend(other.vertices.iter().enumerate().map(|(index, vertex)| {
            let (placement, normals) = skinned(index).map_or(rigid, |own| (own, for_normals(&own)));
            let normal = (normals * vertex.normal).normalize_or(Vec3::Z);
            Vertex { at: placement.transform_point3(vertex.at), normal, ..*vertex }
        }));
        let is_mirrored = skinned(0).unwrap_or(*placement).matrix3.determinant() < 0.0;
        let order = if is_mirrored { [0, 2, 1] } else { [0, 1, 2] };
        self.indices.extend(other.indices.chunks_exact(3).flat_map(|corners| order.map(|at| first + corners[at])));
    }

    pub fn triangles(&self) -> impl Iterator<Item = super::Triangle> {
        self.indices.chunks_exact(3).map(|corners| [0, 1, 2].map(|at| self.vertices[corners[at] as usize].at))
    }
}

/// The inverse transpose but for its size, which a flattened shape has too.
fn for_normals(placement: &Affine3A) -> Mat3A {
    let Mat3A { x_axis: x, y_axis: y, z_axis: z } = placement.matrix3;
    Mat3A::from_cols(y.cross(z), z.cross(x), x.cross(y)) * placement.matrix3.determinant().signum()
}
