//! glTF scenes: the file becomes one of the game's models, and its nodes a level's objects.

mod node;
mod rules;
mod upright;

use std::{cell::RefCell, sync::Arc};

use glam::{Affine3A, Vec3};
use playproof_level::{
    CellRect, Color, Content, Fields, Grid, Layer, LayerId, Level, Problem, Space,
    model::{Light, Model, Volume, gltf},
    text::Plain,
};

use crate::{
    asset::Asset,
    backdrop::OBJECT_LAYER,
    job::{Job, Reference},
    source::{self, Source},
};

pub(crate) fn import(job: &mut Job<'_>, source: &Source) -> Result<(), Problem> {
    let (name, read) = (source.path.display().to_string(), RefCell::new(Vec::new()));
    let beside = |to: &str| {
        let path = Reference { from: &source.path, line: None, to }.find("file")?;
        read.borrow_mut().push(path.clone());
        Source::read(&path).map(|source| source.bytes)
    };
    let model = Arc::new(gltf::read(&name, &source.bytes, &beside)?);
    let whole = gltf::self_contained(&name, &source.bytes, &beside)?;
    job.report.sources.extend(read.into_inner());
    job.report.sources.sort();
    job.report.sources.dedup();
    model.warnings.iter().for_each(|warning| job.warn(source.warning(warning)));

    let stem = source::stem(&source.path);
    let file = Asset::Model.file(&job.add_asset(Asset::Model, &source::slug(&stem), &source.path, whole)?);
    let placements = model.placements(&model.stances(None, 0.0));
    let objects = node::objects(job, source, &node::Scene { file: &file, model: &model, placements: &placements })?;

    let volumes = (0..model.nodes.len()).map(|node| model.volume_of(node, &placements));
    let all = volumes.fold(Volume::UNIT, Volume::union).grown(1.0);
    let meshes = model.nodes.iter().filter(|node| node.mesh.is_some()).count();
    if crate::new_level(job.game, glam::UVec2::ONE).relief().is_some() {
        let level = upright::level(job, &model, objects, all)?;
        return job.add_level(job.target(&stem)?, level, 0, meshes);
    }
    let [first, last] = [all.min, all.max].map(|corner| corner.truncate().clamp_length_max(1e6).floor().as_ivec2());
    let bounds = CellRect::spanning(first, last);
    bounds
        .check_limits()
        .map_err(|why| source.error(why).with_help("a cell is a metre: export it at a smaller scale"))?;
    let mut level = Level::new(Grid::orthogonal(job.game.manifest.cell), bounds);
    level.space = sky(&model, &placements);
    let objects = Content::Objects(objects.into_iter().map(Arc::new).collect());
    level.layers = vec![Arc::new(Layer::new(LayerId::derived(OBJECT_LAYER), OBJECT_LAYER, objects))];
    job.add_level(job.target(&stem)?, level, 0, meshes)
}

/// The first light with no range is the sun.
fn sky(model: &Model, placements: &[Affine3A]) -> Fields {
    let mut keys = Space::plain_keys();
    let mut lights = model.nodes.iter().zip(placements).filter_map(|(node, placement)| Some((node.light?, placement)));
    if let Some((sun, placement)) = lights.find(|(light, _)| light.range.is_none()) {
        let toward = placement.transform_vector3(Vec3::Y).normalize_or(Vec3::Z);
        let angles = [("sun_bearing", toward.x.atan2(-toward.y)), ("sun_height", toward.z.clamp(-1.0, 1.0).asin())];
        keys.extend(
            angles.map(|(key, radians)| (key.to_owned(), f64::from(radians.to_degrees().round() + 0.0).into())),
        );
        keys.insert("sun_color".to_owned(), color_of(&sun).to_value());
    }
    keys
}

fn color_of(light: &Light) -> Color {
    Color(light.color.powf(1.0 / 2.2).extend(1.0).to_array().map(|share| (share * 255.0).round() as u8))
}
