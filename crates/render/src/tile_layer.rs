//! Draws a tile layer from meshes that are kept until an edit or an animation changes them.
//!
//! A mesh is a pane: a rectangle of art pixels with every tile that reaches into it, cut off at its edges. So tiles
//! overlap in the right order however large they are and whichever chunks they come from.

use std::{ops::Range, sync::Arc};

use glam::{Affine2, IVec2, Vec2};
use playproof_level::{
    CHUNK_SIDE, Cell, CellRect, Color, Game, Grid, Layer, Orientation, RenderOrder, Tile, TileLayer,
};
use rustc_hash::FxHashMap;

use crate::{
    brush::Brush,
    faded,
    gpu::KeptMesh,
    mesh::Mesh,
    overview::Overview,
    picture::Detail,
    quad::Bounds,
    survey::{self, Block, Source, Survey},
    tile_art::{self, ALWAYS, TileArts},
};

/// With more panes than this in view, and cells smaller on the screen than [`SMALLEST_CELL`], the overview is drawn.
const MOST_PANES: f32 = 128.0;
/// In screen pixels.
const SMALLEST_CELL: f32 = 6.0;
/// Tiles that are reduced to fewer screen pixels than this stand still.
const SMALLEST_ANIMATED_CELL: f32 = 12.0;
/// With more panes than this in view, a row of new ones would be felt, so one beyond the view is made each frame.
const MANY_PANES: f32 = 16.0;
/// In screen pixels, so that a close look at vector tiles does not draw those of a whole chunk.
const LARGEST_PANE: f32 = 2048.0;

pub(crate) struct TileLayerCache {
    layer: Arc<Layer>,
    survey: Survey,
    overview: Overview,
    panes: FxHashMap<IVec2, Pane>,
    /// What the panes were made for.
    detail: Detail,
    pane_size: Vec2,
}

struct Pane {
    mesh: Option<KeptMesh>,
    /// The milliseconds during which no tile of it turns to another frame.
    lasts: Range<u64>,
}

/// A tile to draw.
#[derive(Clone, Copy)]
pub(crate) struct StandingTile {
    order: (u8, i32, i32),
    cell: Cell,
    tile: Tile,
    neighbours: u8,
    offset: Vec2,
    color: Color,
}

impl StandingTile {
    /// The middle of its cell, in art pixels from the top.
    pub fn depth(&self, grid: &Grid) -> f32 {
        grid.cell_box(self.cell).centre().y + self.offset.y
    }
}

impl TileLayerCache {
    /// Keeps as much of `kept` as still holds for `layer`, whose content is `tiles`.
    pub fn updated(
        kept: Option<Self>,
        source: &mut Source<'_>,
        grid: Grid,
        layer: &Arc<Layer>,
        tiles: &TileLayer,
    ) -> Self {
        let alike = |before: &TileLayer| before.bounds == tiles.bounds && before.loose == tiles.loose;
        let mut cache = match kept.filter(|kept| kept.survey.grid == grid) {
            Some(kept) if Arc::ptr_eq(&kept.layer, layer) => return kept,
            Some(kept) if kept.layer.tiles().is_some_and(alike) => Self { layer: layer.clone(), ..kept },
            _ => Self {
                layer: layer.clone(),
                survey: Survey::new(source, grid, tiles),
                overview: Overview::default(),
                panes: FxHashMap::default(),
                detail: Detail::FULL,
                pane_size: Vec2::ZERO,
            },
        };
        for change in cache.survey.update(source, tiles) {
            cache.panes.retain(|key, _| !pane_bounds(*key, cache.pane_size).overlaps(change.pixels));
            cache.overview.forget(change.cells);
        }
        cache
    }

    /// The tiles that may reach into `clip`, back to front.
    pub fn standing(&self, arts: &TileArts, clip: Bounds) -> Vec<StandingTile> {
        let blocks: Vec<&Block> = self.survey.blocks.values().collect();
        self.layer.tiles().map_or(Vec::new(), |tiles| standing_in(&self.survey, tiles, arts, &blocks, clip))
    }

    /// Draws what `brush.clip` shows: with the brush, or by handing out kept meshes. Returns whether any is animated.
    pub fn draw(&mut self, brush: &mut Brush<'_>, arts: &TileArts, milliseconds: u64) -> (Vec<&KeptMesh>, bool) {
        let (Some(tiles), Some(shown)) = (self.layer.tiles(), brush.clip.intersection(self.survey.cover)) else {
            return (Vec::new(), false);
        };
        let (cell, detail) = (self.survey.grid.cell.as_vec2(), Detail::for_zoom(brush.zoom));
        let pane_size =
            (cell * CHUNK_SIDE as f32).max(Vec2::splat(128.0)).min(Vec2::splat(LARGEST_PANE / detail.scale()));
        let is_below = |pixels: f32| brush.zoom < 1.0 && cell.min_element() * brush.zoom < pixels;
        let (is_still, pane_count) =
            (is_below(SMALLEST_ANIMATED_CELL), (shown.size() / pane_size + 1.0).element_product());
        if is_below(SMALLEST_CELL) && pane_count > MOST_PANES {
            self.overview.draw(brush, &self.survey, tiles, arts);
            return (Vec::new(), false);
        }
        if (detail, pane_size) != (self.detail, self.pane_size) {
            (self.detail, self.pane_size) = (detail, pane_size);
            self.panes.clear();
        }

        let (first, end) = ((shown.min / pane_size).floor().as_ivec2(), (shown.max / pane_size).ceil().as_ivec2());
        self.panes.retain(|key, _| key.cmpge(first - 2).all() && key.cmplt(end + 2).all());
        let in_view = CellRect::spanning(first, end - 1);
        let is_next = |key: &IVec2| !in_view.contains(*key) && !self.panes.contains_key(key);
        let ahead = CellRect::spanning(first - 1, end).cells().find(is_next).filter(|_| pane_count > MANY_PANES);
        let mut near: Option<Vec<&Block>> = None;
        for key in in_view.cells().chain(ahead) {
            if self.panes.get(&key).is_some_and(|pane| is_still || pane.lasts.contains(&milliseconds)) {
                continue;
            }
            let blocks = near.get_or_insert_with(|| {
                self.survey.blocks.values().filter(|block| block.cover.overlaps(shown.grown(pane_size * 2.0))).collect()
            });
            let mut mesh = Mesh::default();
            let mut pane_brush = Brush {
                gpu: brush.gpu,
                pictures: brush.pictures,
                atlas: brush.atlas,
                mesh: &mut mesh,
                clip: pane_bounds(key, pane_size),
                zoom: detail.scale(),
                smooths: self.survey.grid.orientation == Orientation::Orthogonal,
            };
            let standing = standing_in(&self.survey, tiles, arts, blocks, pane_brush.clip);
            let lasts = paint(&mut pane_brush, arts, &self.survey.grid, &standing, milliseconds);
            self.panes.insert(key, Pane { mesh: brush.gpu.keep(mesh), lasts });
        }
        let panes = || in_view.cells().filter_map(|key| self.panes.get(&key));
        (panes().filter_map(|pane| pane.mesh.as_ref()).collect(), !is_still && panes().any(|pane| pane.lasts != ALWAYS))
    }
}

fn pane_bounds(key: IVec2, size: Vec2) -> Bounds {
    Bounds { min: key.as_vec2() * size, max: (key + 1).as_vec2() * size }
}

/// The tiles that may reach into `pane`, back to front.
fn standing_in(
    survey: &Survey,
    layer: &TileLayer,
    arts: &TileArts,
    blocks: &[&Block],
    pane: Bounds,
) -> Vec<StandingTile> {
    let mut standing = Vec::new();
    for block in blocks.iter().filter(|block| block.cover.overlaps(pane)) {
        survey::each_tile(layer, arts, survey.cells_drawing_on(block, pane), |cell, tile, _, neighbours| {
            let (line, along) = drawing_order(&survey.grid, cell);
            let (offset, color) = (Vec2::ZERO, Color::WHITE);
            standing.push(StandingTile { order: (0, line, along), cell, tile, neighbours, offset, color });
        });
        standing.extend(block.loose.iter().map(|index| {
            let loose = &layer.loose[*index];
            StandingTile {
                order: (1, 0, *index as i32),
                cell: loose.cell,
                tile: loose.tile,
                neighbours: 0,
                offset: loose.offset,
                color: faded(Color::WHITE, loose.opacity),
            }
        }));
    }
    standing.sort_by_key(|tile| tile.order);
    standing
}

fn drawing_order(grid: &Grid, cell: Cell) -> (i32, i32) {
    match (grid.orientation, grid.order) {
        (Orientation::Isometric, _) => (cell.x + cell.y, cell.x),
        (Orientation::Staggered | Orientation::Hexagonal, _) => {
            (cell.y * 2 + i32::from(grid.stagger.shifts(cell)), cell.x)
        }
        (_, RenderOrder::RightDown) => (cell.y, cell.x),
        (_, RenderOrder::RightUp) => (-cell.y, cell.x),
        (_, RenderOrder::LeftDown) => (cell.y, -cell.x),
        (_, RenderOrder::LeftUp) => (-cell.y, -cell.x),
    }
}

/// Returns the times during which the result holds.
pub(crate) fn paint(
    brush: &mut Brush<'_>,
    arts: &TileArts,
    grid: &Grid,
    standing: &[StandingTile],
    milliseconds: u64,
) -> Range<u64> {
    let mut lasts = ALWAYS;
    for (tile, art) in standing.iter().filter_map(|tile| Some((tile, arts.get(tile.tile.id())?))) {
        let foot = survey::foot(grid, tile.cell) + tile.offset;
        for flipbook in art.flipbooks(tile.cell, tile.neighbours) {
            let (region, shows) = flipbook.at(milliseconds);
            let (mut placement, drawn) = (art.placement(region, grid, tile.tile.flips()), brush.mesh.quads.len());
            placement.translation += foot;
            brush.picture(region, &placement, tile.color);
            if brush.mesh.quads.len() > drawn {
                lasts = lasts.start.max(shows.start)..lasts.end.min(shows.end);
            }
        }
    }
    lasts
}

/// Stretches a tile over an object's box. `unit_box` leads from a square of side 1 about zero. True if it is animated.
pub(crate) fn paint_tile_object(
    brush: &mut Brush<'_>,
    (game, arts): (&Game, &mut TileArts),
    tile: Tile,
    unit_box: &Affine2,
    milliseconds: u64,
    color: Color,
) -> bool {
    let art = arts.load(brush.pictures, game, tile.id());
    let turning = Affine2::from_mat2(tile_art::turning(&Grid::default(), tile.flips()));
    let mut animated = false;
    for flipbook in art.flipbooks(Cell::ZERO, 0) {
        let (region, shows) = flipbook.at(milliseconds);
        let size = region.size.as_vec2();
        let onto_unit = Affine2::from_scale_angle_translation(size.recip(), 0.0, Vec2::splat(-0.5));
        brush.picture(region, &(unit_box * Affine2::from_translation(art.offset / size) * turning * onto_unit), color);
        animated |= shows != ALWAYS;
    }
    animated
}
