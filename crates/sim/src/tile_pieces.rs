//! Turns what a tileset says of a tile into collision pieces.

use glam::Vec2;
use playproof_level::{Collision, Flips, Game, Grid, Orientation, PixelRect, Problem, Tile, Tileset};

use crate::{Aabb, Piece, pixel_pieces::Masks, units};

/// No shape reaches further than this many cells from its tile.
const FARTHEST: f32 = 64.0;
/// A polygon that is not a plain ramp is cut into strips this many cells wide, and at most this many.
const STRIP_WIDTH: f32 = 0.25;
const MOST_STRIPS: f32 = 64.0;

/// The tile's pieces, measured from the top left corner of its cell. `level_cell` is a cell of the level in pixels.
pub(crate) fn of(
    game: &Game,
    tile: Tile,
    grid: &Grid,
    level_cell: Vec2,
    masks: &mut Masks,
) -> Result<Vec<Piece>, Problem> {
    let reference = tile.id().get();
    let Some(tileset) = game.tilesets.get(&reference.tileset) else { return Ok(Vec::new()) };
    let flat = grid.orientation == Orientation::Orthogonal;
    Ok(match tileset.collision_of(&reference.key) {
        Collision::None => Vec::new(),
        role if tileset.collides_by_pixels() && !grid.is_staggered() => {
            let extent = if flat { grid.cell.as_vec2() / level_cell } else { Vec2::ONE };
            masks.pieces(game, (tileset, tile), (grid, extent), role)?
        }
        role if flat => shaped(tileset, tile, grid, level_cell, role),
        role => vec![Piece::flat(Aabb::UNIT, role)],
    })
}

fn shaped(tileset: &Tileset, tile: Tile, grid: &Grid, level_cell: Vec2, role: Collision) -> Vec<Piece> {
    let reference = tile.id().get();
    let (cell, flips, info) = (grid.cell.as_vec2(), tile.flips(), tileset.tiles.get(&reference.key));
    let shapes = info.map_or(&[][..], |info| &info.shapes);
    if shapes.is_empty() {
        let heights = 1.0 - info.and_then(|info| info.slope).unwrap_or(Vec2::ONE);
        let outline = [Vec2::new(0.0, heights.x), Vec2::new(1.0, heights.y), Vec2::ONE, Vec2::Y];
        return pieces(&outline.map(|corner| flipped(corner, flips) * cell / level_cell), role);
    }

    let art =
        tileset.source(&reference.key).and_then(|(_, part)| part).map_or(tileset.tile_size.as_vec2(), |part| part.size);
    let turned = if flips.has(Flips::DIAGONAL) { Vec2::new(art.y, art.x) } else { art };
    let drawn = if tileset.fit { cell } else { turned };
    let corner = tileset.offset + Vec2::new(0.0, cell.y - drawn.y);
    let place = |point: Vec2| (corner + flipped(point / art.max(Vec2::ONE), flips) * drawn) / level_cell;
    shapes.iter().flat_map(|shape| pieces(&shape.corners().into_iter().map(place).collect::<Vec<_>>(), role)).collect()
}

/// For a point of the unit square.
fn flipped(point: Vec2, flips: Flips) -> Vec2 {
    let point = if flips.has(Flips::DIAGONAL) { Vec2::new(point.y, point.x) } else { point };
    let mirror = |value: f32, flip: Flips| if flips.has(flip) { 1.0 - value } else { value };
    Vec2::new(mirror(point.x, Flips::HORIZONTAL), mirror(point.y, Flips::VERTICAL))
}

/// Cuts a polygon, in cells, into upright strips that follow its top exactly and its underside in steps.
fn pieces(outline: &[Vec2], role: Collision) -> Vec<Piece> {
    // Rounding first makes edges that are upright but for float error truly so.
    let snap =
        |corner: &Vec2| units::in_cells(units::point(corner.clamp(Vec2::splat(-FARTHEST), Vec2::splat(FARTHEST))));
    let outline: Vec<Vec2> = outline.iter().map(snap).collect();
    let edges = || outline.iter().zip(outline.iter().cycle().skip(1)).filter(|(from, to)| from.x != to.x);
    let heights_between = |left: f32, right: f32| {
        let spanning = edges().filter(move |(from, to)| from.x.min(to.x) <= left && right <= from.x.max(to.x));
        spanning.map(move |(from, to)| {
            Vec2::new(left, right).map(|x| from.y + (to.y - from.y) * (x - from.x) / (to.x - from.x))
        })
    };
    let mut cuts: Vec<f32> = outline.iter().map(|corner| corner.x).collect();
    cuts.sort_by(f32::total_cmp);
    cuts.dedup();
    if cuts.len() as f32 > MOST_STRIPS {
        let bounds = PixelRect::around(outline.iter().copied());
        return vec![Piece::flat(Aabb { min: units::point(bounds.min), max: units::point(bounds.max()) }, role)];
    }

    let mut pieces = Vec::new();
    for pair in cuts.windows(2) {
        let underside = heights_between(pair[0], pair[1]).reduce(Vec2::max).unwrap_or_default();
        let strips =
            if underside.x == underside.y { 1.0 } else { ((pair[1] - pair[0]) / STRIP_WIDTH).ceil().min(MOST_STRIPS) };
        let edge = |strip: u32| {
            if strip as f32 == strips { pair[1] } else { pair[0] + (pair[1] - pair[0]) * strip as f32 / strips }
        };
        for (left, right) in (0..strips as u32).map(|strip| (edge(strip), edge(strip + 1))) {
            let Some(top) = heights_between(left, right).reduce(Vec2::min) else { continue };
            let bottom = heights_between(left, right).map(Vec2::max_element).fold(f32::MIN, f32::max);
            let (top, min, max) = (
                units::point(top),
                units::point(Vec2::new(left, top.min_element())),
                units::point(Vec2::new(right, bottom)),
            );
            // A line is still something to stand on.
            pieces.push(Piece { bounds: Aabb { min, max: max.max(min + 1) }, left: top.x, right: top.y, role });
        }
    }
    pieces
}
