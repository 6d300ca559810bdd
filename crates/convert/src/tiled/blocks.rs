//! Ground drawn in Tiled as rectangles on an object layer. Only tiles collide here, so the cells under them get some.

use glam::Vec2;
use playproof_level::{
    CellRect, Collision, Color, Content, Layer, LayerId, Level, Object, Problem, Shape, TileLayer, limits,
};

use crate::{
    backdrop::free_id,
    collision::{PROPERTY, Swatch},
    element::Element,
    job::Job,
    source::check_cells,
};

const SWATCHES: [(&str, Collision, Color); 3] = [
    ("solid", Collision::Solid, Color([0x4a, 0x6f, 0xa5, 0xa0])),
    ("platform", Collision::Platform, Color([0x5f, 0xb0, 0x6b, 0xa0])),
    ("deadly", Collision::Deadly, Color([0xd9, 0x4a, 0x4a, 0xa0])),
];
/// How far from a cell's edge, in cells, a rectangle's may be without anyone noticing the move.
const SLIP: f32 = 0.07;

#[derive(Default)]
pub(super) struct Blocks {
    areas: Vec<(CellRect, Collision)>,
    cells: u64,
}

impl Blocks {
    pub fn add(
        &mut self,
        job: &mut Job<'_>,
        element: &Element,
        object: &Object,
        collision: Collision,
        shift: Vec2,
    ) -> Result<(), Problem> {
        let half = object.box_size(None) / 2.0;
        if collision == Collision::None || half == Vec2::ZERO || object.shape == Shape::Point {
            return Ok(());
        }
        if object.shape != Shape::Rectangle || object.angle != 0.0 {
            let message =
                "of the objects marked as ground, only upright rectangles collide; the others are inert markers";
            job.warn(element.warning(message).with_help("give tiles collision shapes, and paint with those"));
            return Ok(());
        }
        let corners = [-half, half]
            .map(|corner| (object.at.truncate() + shift + corner).clamp(Vec2::splat(-1e5), Vec2::splat(1e5)));
        if corners.iter().any(|corner| !corner.abs_diff_eq(corner.round(), SLIP)) {
            job.warn(element.warning("rectangles marked as ground collide as the nearest whole cells"));
        }
        let [first, end] = corners.map(|corner| corner.round().as_ivec2());
        let area = CellRect::spanning(first, (end - 1).max(first));
        self.cells += (area.area() as u64).min(u64::from(limits::LAYER_SIDE).pow(2));
        check_cells(self.cells).map_err(|why| element.error(why))?;
        self.areas.push((area, collision));
        Ok(())
    }

    /// A hidden collider layer, if there is anything to put on it.
    pub fn layer(self, job: &mut Job<'_>, level: &Level) -> Result<Option<Layer>, Problem> {
        if self.areas.is_empty() {
            return Ok(None);
        }
        let swatches = SWATCHES.map(|(name, collision, color)| Swatch { name: name.to_owned(), color, collision });
        let swatches = job.add_swatches(PROPERTY, job.file, level.grid.cell, &swatches)?;
        let mut tiles = TileLayer { collider: true, ..TileLayer::new(level.bounds) };
        for (area, collision) in self.areas {
            let tile = SWATCHES.iter().position(|(_, each, _)| *each == collision).map(|index| swatches[index]);
            tiles.tiles.update(area.intersection(level.bounds), |_, _| tile);
        }
        let mut layer = Layer::new(free_id(level, LayerId::derived("tiled blocks")), PROPERTY, Content::Tiles(tiles));
        layer.appearance.visible = false;
        Ok(Some(layer))
    }
}
