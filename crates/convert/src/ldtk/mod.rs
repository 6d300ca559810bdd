//! LDtk's projects: every level of every world becomes a level.

mod entity;
mod level;
mod model;
mod palette;

use playproof_level::Problem;
use rustc_hash::{FxHashMap, FxHashSet};

use self::palette::Palette;
use crate::{
    job::{Job, Reference},
    source::{self, Source, numbered},
};

/// What all of a project's levels share.
struct Project {
    definitions: model::Definitions,
    /// The usual cell size, in pixels.
    cell: u32,
    palette: Palette,
    /// The name that each level has here, by its iid.
    names: FxHashMap<String, String>,
}

pub(crate) fn import(job: &mut Job<'_>, source: &Source) -> Result<(), Problem> {
    let model::Project { default_grid_size, defs, levels, worlds } = source.json("an LDtk project")?;
    let in_worlds = worlds
        .into_iter()
        .flat_map(|world| world.levels.into_iter().map(move |level| (Some(world.identifier.clone()), level)));
    let (mut all, mut names, mut taken) = (Vec::new(), FxHashMap::default(), FxHashSet::default());
    for (world, mut level) in levels.into_iter().map(|level| (None, level)).chain(in_worlds) {
        if let Some(path) = level.external_rel_path.as_ref().filter(|_| level.layer_instances.is_none()) {
            let path = Reference { from: &source.path, line: None, to: path }.find("level")?;
            level = job.read(&path)?.json("a level of an LDtk project")?;
        }
        // The project's name goes first, since every project starts with a Level_0.
        let wanted = crate::reimport::level_name(&format!("{}-{}", source::stem(&source.path), level.identifier));
        let name = numbered(&wanted).find(|name| taken.insert(name.to_lowercase())).unwrap_or_default();
        names.insert(level.iid.clone().unwrap_or_else(|| name.clone()), name.clone());
        all.push((world, name, level));
    }
    let entities = all.iter().flat_map(|(.., level)| level.layers()).flat_map(|layer| &layer.entity_instances);
    let shown: Vec<_> = entities.filter_map(|entity| entity.tile.as_ref()).collect();
    let project =
        Project { palette: Palette::new(job, &defs, &shown)?, definitions: defs, cell: default_grid_size, names };
    all.iter().try_for_each(|(world, name, level)| level::import(job, &project, world.as_deref(), name, level))
}
