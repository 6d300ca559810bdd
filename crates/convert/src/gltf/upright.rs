//! For a game in relief: a scene as a flat level, seen from the front. Play is in the upright plane through its origin.

use std::sync::Arc;

use glam::{Vec2, Vec3};
use playproof_level::{
    Block, CellRect, Collision, Content, FieldType, LegendEntry, Level, Manifest, Object, Problem,
    model::{Model, Prop, Ray, Volume},
    text::Plain,
};

use crate::{backdrop, job::Job};

fn flat(at: Vec3) -> Vec3 {
    Vec3::new(at.x, -at.z, at.y) + 0.0
}

/// Scenery that the plane cuts through becomes hidden solid tiles, in each cell whose middle is inside it.
pub(super) fn level(job: &Job<'_>, model: &Arc<Model>, objects: Vec<Object>, all: Volume) -> Result<Level, Problem> {
    let [first, last] =
        [all.min, all.max].map(|corner| flat(corner).truncate().clamp_length_max(1e6).floor().as_ivec2());
    let (game, bounds) = (job.game, CellRect::spanning(first, last));
    bounds.check_limits().map_err(|why| Problem::error(job.file.display(), why))?;
    let is_solid = |tile: &playproof_level::Tile| {
        game.tilesets
            .get(&tile.id().get().tileset)
            .is_some_and(|set| set.collision_of(&tile.id().get().key) == Collision::Solid)
    };
    let tiles = game
        .manifest
        .legend
        .iter()
        .filter_map(|(_, entry)| if let LegendEntry::Tile(tile) = entry { Some(*tile) } else { None });
    let solid = tiles
        .into_iter()
        .find(is_solid)
        .ok_or_else(|| Problem::error(Manifest::FILE, "[legend] has no solid tile to build walls from"))?;
    let mut walls = backdrop::collider_layer(&game.manifest, "walls", bounds);
    walls.appearance.visible = false;
    let (mut stood, placements) = (Vec::new(), model.placements(&model.stances(None, 0.0)));
    let by_name: rustc_hash::FxHashMap<&str, usize> =
        model.nodes.iter().map(|node| node.name.as_str()).zip(0..).collect();
    for mut object in objects {
        let kind = job.kinds.iter().find(|kind| kind.name == object.kind);
        let mut own = Volume::around([object.at, object.at + Vec3::Z * kind.map_or(0.0, |kind| kind.size.y)]);
        let node = by_name.get(object.name.as_str()).copied();
        if let Some((node, name)) = node.zip(object.model.as_mut().filter(|name| name.contains(['#', '@']))) {
            let prop = Prop::of(model.clone(), &format!("@{}", object.name))
                .map_err(|why| Problem::error(job.file.display(), why))?;
            own = model.volume_of(node, &placements);
            *name = format!("{}@{}", playproof_level::model::file_of(name).unwrap_or_default(), object.name);
            let [first, last] = [own.min, own.max].map(|corner| flat(corner).truncate().floor().as_ivec2());
            for cell in CellRect::spanning(first, last).intersection(bounds).cells().filter(|_| kind.is_none()) {
                let middle = Vec3::new(cell.x as f32 + 0.5, 0.0, -(cell.y as f32 + 0.5)) - own.foot();
                let meets = |way: Vec3| {
                    prop.collision.iter().any(|triangle| Ray { from: middle, way }.meets(triangle).is_some())
                };
                walls
                    .tiles_mut()
                    .filter(|_| meets(Vec3::Y) && meets(Vec3::NEG_Y))
                    .into_iter()
                    .for_each(|tiles| tiles.paint(cell, Some(solid)));
            }
            object.size = Some(super::node::tidy(Vec3::new(own.size().x, own.size().z, 0.0)));
        }
        let is_light = object.block(None) == Some(Block::Light);
        object.at = super::node::tidy(
            flat(if is_light { object.at } else { own.centre() }) * Vec3::new(1.0, 1.0, f32::from(kind.is_none())),
        );
        (object.angle, object.tilt, object.scale) = (0.0, Vec2::ZERO, Vec3::ONE);
        for field in kind.iter().flat_map(|kind| &kind.fields).filter(|field| field.ty == FieldType::Path) {
            if let Some(path) = object.fields.get_mut(&field.name) {
                let points = Vec::<Vec3>::from_value(path).unwrap_or_default();
                *path = points.into_iter().map(|point| flat(point).truncate()).collect::<Vec<_>>().to_value();
            }
        }
        stood.push(Arc::new(object));
    }
    let mut level = Level { bounds, ..backdrop::new_level(game, bounds.size) };
    level.layers.retain(|layer| matches!(layer.content, Content::Objects(_)));
    level.layers.iter_mut().for_each(|layer| Arc::make_mut(layer).content = Content::Objects(stood.clone()));
    level.layers.insert(0, Arc::new(walls));
    Ok(level)
}
