//! What each node of a scene becomes: scenery, a light, an object of a kind, or a point on such an object's path.

use glam::{Affine3A, Vec2, Vec3};
use playproof_level::{
    Block, FieldType, KindSchema, Object, ObjectId, Problem, Value,
    model::{Light, Model, Role, gltf::plain_name},
    text::Plain,
};
use regex_lite::Regex;
use rustc_hash::FxHashMap;

use super::rules::{Rules, Verdict};
use crate::{
    job::Job,
    kinds::{TakenIds, drop_defaults},
    source::Source,
};

pub(super) struct Scene<'a> {
    /// Where the game keeps the model.
    pub file: &'a str,
    pub model: &'a Model,
    pub placements: &'a [Affine3A],
}

/// To a ten-thousandth, so that the level holds no rounding noise.
pub(super) fn tidy(numbers: Vec3) -> Vec3 {
    ((numbers.as_dvec3() * 1e4).round() / 1e4).as_vec3() + 0.0
}

pub(super) fn objects(job: &mut Job<'_>, source: &Source, scene: &Scene<'_>) -> Result<Vec<Object>, Problem> {
    let (nodes, rules) = (&scene.model.nodes, Rules::new(&job.game.manifest)?);
    let verdicts = nodes.iter().map(|node| rules.judge(&node.name)).collect::<Result<Vec<_>, _>>()?;
    let paths: Vec<Vec<usize>> = (verdicts.iter())
        .map(|verdict| verdict.iter().flat_map(|verdict| &verdict.path).flat_map(|path| scene.along(path)).collect())
        .collect();
    // A node is spent if something else stands for its mesh.
    let mut is_spent = vec![false; nodes.len()];
    paths.iter().flatten().for_each(|point| is_spent[*point] = true);
    let (mut objects, mut ids) = (Vec::new(), TakenIds::default());
    for (index, (node, verdict)) in nodes.iter().zip(&verdicts).enumerate() {
        let warning = |message: String| source.warning(format!("at the node `{}`, {message}", node.name));
        let mut new = |name: &str| Object {
            name: node.name.clone(),
            at: tidy(scene.placements[index].translation.into()),
            fields: node.extras.clone(),
            ..Object::new(ids.take(ObjectId::derived(name)), "", Vec2::ZERO)
        };
        if let Some(light) = node.light.filter(|light| light.range.is_some()) {
            objects.push(lamp(new(&format!("the light of {}", node.name)), &light));
        }
        let mut object = new(&node.name);
        let own_kind = object.fields.remove("kind").and_then(|kind| kind.as_text().map(str::to_owned));
        let is_collision = node.role == Role::Collision;
        if let Some(class) =
            own_kind.or(verdict.as_ref().map(|verdict| verdict.rule.kind.clone())).filter(|_| !is_collision)
        {
            let kind = job.kind(&class, &warning);
            object.kind = kind.map_or(class, |kind| kind.name.clone());
            is_spent[index] = scene.stand(&mut object, index, verdict.as_ref());
            object.fields = verdict.iter().flat_map(|verdict| verdict.fields.clone()).chain(object.fields).collect();
            if let Some(kind) = kind {
                object.fields = job.fields(kind, object.fields, &warning);
                scene.lead(&mut object, kind, &paths[index]);
                drop_defaults(&mut object.fields, kind);
            }
            objects.push(object);
            continue;
        }
        let goes_with = |parent: usize| is_spent[parent] || (is_collision && nodes[parent].mesh.is_some());
        is_spent[index] |= node.parent.is_some_and(goes_with);
        if is_spent[index] {
            continue;
        }
        if node.mesh.is_some() {
            scene.keep_in_place(&mut object, index);
        }
        if node.mesh.is_some() || (node.light.is_none() && !object.fields.is_empty()) {
            objects.push(object);
        }
    }
    link_by_name(&mut objects, job.kinds);
    Ok(objects)
}

/// A modeller knows no ids, so a field of type `object` holds the name of a node.
fn link_by_name(objects: &mut [Object], kinds: &[KindSchema]) {
    let ids: FxHashMap<String, ObjectId> =
        objects.iter().map(|object| (object.name.to_lowercase(), object.id)).collect();
    for object in objects {
        let fields = kinds.iter().filter(|kind| kind.name == object.kind).flat_map(|kind| &kind.fields);
        for field in fields.filter(|field| field.ty == FieldType::Object) {
            let named =
                object.fields.get(&field.name).and_then(|value| ids.get(&value.as_text()?.trim().to_lowercase()));
            object.fields.extend(named.map(|id| (field.name.clone(), id.as_str().into())));
        }
    }
}

fn lamp(mut object: Object, light: &Light) -> Object {
    let numbers = [light.strength, light.range.unwrap_or_default(), light.flicker];
    let values = numbers.map(|number| Value::from((f64::from(number) * 100.0).round() / 100.0));
    object.fields.extend(
        Block::Light.fields().iter().zip(values).map(|(field, value)| (field.name.clone(), field.clamp(value))),
    );
    Object { model: Some(Block::Light.word().to_owned()), tint: super::color_of(light), ..object }
}

impl Scene<'_> {
    /// The nodes that fit, in order of name, with `P9` before `P10`.
    fn along(&self, path: &Regex) -> Vec<usize> {
        let name = |node: usize| plain_name(&self.model.nodes[node].name);
        let mut points: Vec<usize> = (0..self.model.nodes.len()).filter(|node| path.is_match(name(*node))).collect();
        points.sort_by_key(|node| (name(*node).len(), name(*node).to_lowercase(), &self.model.nodes[*node].name));
        points
    }

    fn foot(&self, node: usize) -> Vec3 {
        tidy(self.model.volume_of(node, self.placements).foot())
    }

    /// Makes the object the node's mesh, just where the scene has it.
    fn keep_in_place(&self, object: &mut Object, index: usize) {
        let (node, placement) = (&self.model.nodes[index], self.placements[index]);
        let (scale, turn, _) = placement.to_scale_rotation_translation();
        let mut turned = Object { scale: tidy(scale), ..object.clone() };
        turned.set_turn(turn);
        // A skin places its own vertices, and a shear is no turn and scale.
        let slack = 1e-3 * scale.abs().min_element();
        if node.skin.is_none() && turned.placement().matrix3.abs_diff_eq(placement.matrix3, slack) {
            *object = Object { model: Some(format!("{}#{}", self.file, node.name)), ..turned };
        } else {
            (object.at, object.model) = (self.foot(index), Some(format!("{}@{}", self.file, node.name)));
        }
    }

    /// Stands an object of a kind where the node is. Gives whether another model replaces all of the node's.
    fn stand(&self, object: &mut Object, index: usize, verdict: Option<&Verdict<'_>>) -> bool {
        let (node, other) = (&self.model.nodes[index], verdict.and_then(|verdict| verdict.rule.model.as_ref()));
        object.at = self.foot(index);
        if other.is_none() && node.mesh.is_some() {
            object.model = Some(format!("{}@{}", self.file, node.name));
            object.size = Some(tidy(self.model.volume_of(index, self.placements).size()).max(Vec3::splat(0.1)));
            return false;
        }
        let facing = self.placements[index].transform_vector3(Vec3::Y);
        object.angle = (-facing.x).atan2(facing.y).to_degrees().round() + 0.0;
        object.model = other.filter(|other| !other.is_empty()).cloned();
        other.is_some()
    }

    fn lead(&self, object: &mut Object, kind: &KindSchema, path: &[usize]) {
        if let Some(field) = kind.fields.iter().find(|field| field.ty == FieldType::Path).filter(|_| !path.is_empty()) {
            let points: Vec<Vec3> = path.iter().map(|point| tidy(self.foot(*point) - object.at)).collect();
            object.fields.insert(field.name.clone(), points.to_value());
        }
    }
}
