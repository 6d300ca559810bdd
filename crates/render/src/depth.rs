//! Draws several layers as one, from the top of the screen down, so that characters walk behind and before tiles.

use playproof_level::Grid;

use crate::{
    Camera, Renderer,
    layers::{Sheet, Showing, Standing, standing_on},
    tile_art::ALWAYS,
    tile_layer::{self, StandingTile},
};

/// Sorted tiles are drawn afresh in each frame, so with more cells than this in view they are drawn as plain layers.
const MOST_CELLS: f32 = 20_000.0;

pub(crate) fn can_sort(camera: &Camera, grid: &Grid) -> bool {
    camera.visible().size.element_product() <= MOST_CELLS * grid.basis().determinant().abs()
}

#[derive(Clone, Copy)]
enum Thing<'a> {
    Tile(StandingTile),
    Other(Standing<'a>),
}

impl Renderer {
    /// Returns whether anything is animated.
    pub(crate) fn by_depth<'a>(&mut self, showing: &Showing<'a>, sheets: &[Sheet<'a>]) -> bool {
        let (scene, grid) = (showing.scene, &showing.scene.level.grid);
        let mut things: Vec<(f32, usize, Thing<'a>)> = Vec::new();
        for (index, sheet) in sheets.iter().enumerate() {
            let (clip, lowered) = (self.begin_layer(showing, sheet), sheet.appearance.offset.y);
            if let Some((cache, tiles)) = self.take_cache(scene, sheet.layer).zip(sheet.layer.tiles()) {
                let (standing, grid) = (cache.standing(&self.kept.arts, clip), tiles.grid(grid));
                things.extend(standing.into_iter().map(|tile| (tile.depth(&grid) + lowered, index, Thing::Tile(tile))));
                self.kept.layers.insert(sheet.layer.id, cache);
            }
            let others: Vec<Standing<'a>> = match showing.running {
                Some(running) => standing_on(running, sheet.layer, sheet.takes_spawned).collect(),
                None => sheet.layer.objects().iter().map(|object| Standing::Marker(object)).collect(),
            };
            let depth = |other: &Standing<'_>| match other {
                Standing::Entity(entity) => grid.to_pixels(entity.centre()).y,
                Standing::Marker(object) => grid.to_pixels(object.at.truncate()).y + lowered,
            };
            things.extend(others.into_iter().map(|other| (depth(&other), index, Thing::Other(other))));
        }
        things.sort_by(|back, front| back.0.total_cmp(&front.0));

        let mut animated = false;
        for run in things.chunk_by(|back, front| back.1 == front.1) {
            let (sheet, run) = (&sheets[run[0].1], run.iter().map(|(_, _, thing)| *thing));
            let clip = self.begin_layer(showing, sheet);
            animated |= if let Some(layer) = sheet.layer.tiles() {
                let tiles: Vec<_> =
                    run.filter_map(|it| if let Thing::Tile(tile) = it { Some(tile) } else { None }).collect();
                let (mut brush, arts) = self.brush(clip);
                tile_layer::paint(&mut brush, arts, &layer.grid(grid), &tiles, scene.milliseconds) != ALWAYS
            } else {
                let others = run.filter_map(|it| if let Thing::Other(other) = it { Some(other) } else { None });
                self.standing(showing, sheet, others)
            };
        }
        animated
    }
}
