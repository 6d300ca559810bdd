//! Where objects lie on the screen, for picking them and drawing their outlines.

use std::f32::consts::TAU;

use egui::{Pos2, Rect};
use glam::{Mat2, Vec2};
use playproof_level::{Layer, Object, ObjectId, Shape};

use super::view::{Plane, to_egui, to_glam};
use crate::{Editor, edit::layers};

/// How near to a point or a line a click must be, in points.
const REACH: f32 = 7.0;
/// How many cells above its box a picture can still be clicked.
const TALLEST: f32 = 4.0;

pub struct Footprint<'a> {
    pub object: &'a Object,
    pub layer: &'a Layer,
    pub plane: Plane,
    /// The object's box, in cells.
    pub size: Vec2,
    pub centre: Pos2,
    /// From cells of the object's own, turned with it, to points.
    pub axes: Mat2,
}

impl Footprint<'_> {
    /// Where a point is that lies `local` cells from the object's middle.
    pub fn screen(&self, local: Vec2) -> Pos2 {
        self.centre + to_egui(self.axes * local).to_vec2()
    }

    pub fn local(&self, point: Pos2) -> Vec2 {
        self.axes.inverse() * (to_glam(point) - to_glam(self.centre))
    }

    /// Whether its shape fills its box, which handles can then resize.
    pub fn is_boxed(&self) -> bool {
        !matches!(self.object.shape, Shape::Point | Shape::Polygon(_) | Shape::Polyline(_))
    }

    pub fn outline(&self) -> Vec<Pos2> {
        let half = self.size / 2.0;
        let rounded = |radius: Vec2| {
            let directions = (0..32).map(|step| Vec2::from_angle((step as f32 + 0.5) * TAU / 32.0));
            directions.map(|way| self.screen((half - radius) * way.signum() + radius * way)).collect()
        };
        match &self.object.shape {
            Shape::Point => [Vec2::X, Vec2::Y, -Vec2::X, -Vec2::Y].map(|way| self.beside(way * REACH)).to_vec(),
            Shape::Polygon(points) | Shape::Polyline(points) => {
                points.iter().map(|point| self.screen(*point)).collect()
            }
            Shape::Ellipse => rounded(half),
            Shape::Capsule => rounded(Vec2::splat(half.min_element())),
            Shape::Rectangle | Shape::Text(_) => {
                [-half, half.with_y(-half.y), half, half.with_x(-half.x)].map(|corner| self.screen(corner)).to_vec()
            }
        }
    }

    fn beside(&self, points: Vec2) -> Pos2 {
        self.centre + to_egui(points).to_vec2()
    }

    pub fn bounds(&self) -> Rect {
        if !self.is_boxed() {
            return Rect::from_points(&self.outline());
        }
        Rect::from_center_size(self.centre, to_egui(self.axes.abs() * self.size).to_vec2())
    }

    pub fn contains(&self, point: Pos2) -> bool {
        if !self.bounds().expand(REACH).contains(point) {
            return false;
        }
        let corners: Vec<Vec2> = self.outline().into_iter().map(|corner| to_glam(corner) - to_glam(point)).collect();
        let open = matches!(self.object.shape, Shape::Polyline(_));
        let edges =
            || corners.iter().zip(corners.iter().cycle().skip(1)).take(corners.len().saturating_sub(open.into()));
        let crosses =
            |(a, b): &(&Vec2, &Vec2)| (a.y > 0.0) != (b.y > 0.0) && a.x - a.y * (b.x - a.x) / (b.y - a.y) > 0.0;
        let distance = |(a, b): (&Vec2, &Vec2)| {
            a.lerp(*b, (-a.dot(b - a) / a.distance_squared(*b).max(f32::EPSILON)).clamp(0.0, 1.0)).length()
        };
        let is_slight = open || self.bounds().size().min_elem() < REACH;
        (!open && edges().filter(crosses).count() % 2 == 1) || (is_slight && edges().any(|edge| distance(edge) < REACH))
    }
}

impl Editor {
    /// The objects of the visible layers for which `wanted` holds, back to front.
    pub fn footprints<'a>(
        &'a self,
        wanted: impl Fn(&Object) -> bool + Copy + 'a,
    ) -> impl Iterator<Item = Footprint<'a>> {
        self.footprints_near(Rect::EVERYTHING, wanted)
    }

    /// The same, less those that a quick look shows to be clear of `area`.
    pub fn footprints_near<'a>(
        &'a self,
        area: Rect,
        wanted: impl Fn(&Object) -> bool + Copy + 'a,
    ) -> impl Iterator<Item = Footprint<'a>> {
        let level = self.document.level();
        let largest_kind = self.program.kinds.iter().map(|kind| kind.schema.size.element_sum()).fold(2.0, f32::max);
        let shown = level.layers.iter().filter(|layer| !layer.objects().is_empty() && level.appearance(layer).visible);
        shown.flat_map(move |layer| {
            let plane = self.view.layer_plane(level, layer);
            let (axes, origin) = (plane.axes(), plane.screen(Vec2::ZERO));
            let cell = (plane.grid.cell.as_vec2() * plane.view.zoom).max(axes.abs() * Vec2::ONE).length();
            let is_near = move |object: &Object| {
                let reach =
                    object.size.map_or(largest_kind, |size| size.x.abs() + size.y.abs()) * cell / 2.0 + REACH * 2.0;
                let x = origin.x + axes.x_axis.x * object.at.x + axes.y_axis.x * object.at.y;
                let y = origin.y + axes.x_axis.y * object.at.x + axes.y_axis.y * object.at.y;
                (x + reach >= area.min.x
                    && x - reach <= area.max.x
                    && y + reach >= area.min.y
                    && y - reach <= area.max.y)
                    || matches!(object.shape, Shape::Polygon(_) | Shape::Polyline(_))
            };
            let is_shown =
                |object: &Object| self.only.as_ref().is_none_or(|only| only.shows(object, &self.program.kinds));
            let objects =
                layer.objects().iter().filter(move |object| is_near(object) && wanted(object) && is_shown(object));
            objects.map(move |object| self.footprint(object, layer, plane))
        })
    }

    pub fn footprint<'a>(&self, object: &'a Object, layer: &'a Layer, plane: Plane) -> Footprint<'a> {
        let turn = if object.angle == 0.0 { Mat2::IDENTITY } else { Mat2::from_angle(object.angle.to_radians()) };
        let kind = self.kind(&object.kind);
        // Pictures and words stand upright on any grid.
        let is_upright = object.tile.is_some()
            || object.texture.is_some()
            || matches!(object.shape, Shape::Text(_))
            || kind.is_some_and(|kind| kind.sprite.is_some());
        let axes =
            if is_upright { Mat2::from_diagonal(plane.grid.cell.as_vec2() * plane.view.zoom) } else { plane.axes() };
        let (size, centre) = (object.box_size(kind), plane.screen(object.at.truncate()));
        Footprint { object, layer, plane, size, centre, axes: turn * axes }
    }

    pub fn selected_footprints(&self) -> impl Iterator<Item = Footprint<'_>> {
        let selection = &self.document.selection;
        self.footprints(|object| selection.contains(&object.id)).take(selection.len())
    }

    pub fn footprint_of(&self, id: ObjectId) -> Option<Footprint<'_>> {
        self.footprints(move |object| object.id == id).next()
    }

    /// What a click at `point` means: the smallest unlocked object there, so that a large one hides nothing.
    pub fn object_at(&self, point: Pos2) -> Option<Footprint<'_>> {
        self.smallest_near(point, 0.0, |footprint| footprint.contains(point)).or_else(|| {
            let below = TALLEST * self.view.plane(self.document.level()).cell_points();
            self.smallest_near(point, below, |footprint| self.top_of_picture(footprint).contains(point))
        })
    }

    /// The part of its sprite that rises above its box, as a flag does.
    fn top_of_picture(&self, footprint: &Footprint<'_>) -> Rect {
        let sprite =
            self.kind(&footprint.object.kind).and_then(|kind| self.program.game.sprites.get(kind.sprite.as_ref()?));
        let (bounds, share) = (footprint.bounds(), sprite.map_or(0.0, |sprite| sprite.fit.min.y / sprite.fit.size.y));
        // Less than this is only room for its animation.
        let rise = if share >= 0.75 && footprint.object.angle == 0.0 {
            share * bounds.height()
        } else {
            return Rect::NOTHING;
        };
        Rect::from_x_y_ranges(bounds.x_range(), bounds.top() - rise..=bounds.top())
    }

    fn smallest_near(&self, point: Pos2, reach: f32, is_hit: impl Fn(&Footprint<'_>) -> bool) -> Option<Footprint<'_>> {
        let under = self.footprints_near(Rect::from_pos(point).expand(reach), |_| true).filter(is_hit);
        let open = under.filter(|footprint| !layers::is_locked(self.document.level(), footprint.layer));
        open.max_by(|a, b| b.bounds().area().round().total_cmp(&a.bounds().area().round()))
    }
}
