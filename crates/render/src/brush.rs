//! Turns pictures and plain shapes into quads and stamps.

use glam::{Affine2, BVec2, IVec2, Mat2, UVec2, Vec2};
use playproof_level::{Color, Filter};

use crate::{
    Pictures,
    atlas::Atlas,
    gpu::Gpu,
    mesh::Mesh,
    picture::{Detail, premultiplied},
    pictures::Region,
    quad::{Bounds, Quad, style},
    stamp::Stamp,
};

/// A larger picture is cut into patches of this many texels a side, and only those in view are made.
const PATCH_SIDE: f32 = 1024.0;
/// A turned picture with more screen pixels than this along a side is a quad, whose edges are smooth.
const LARGEST_TURNED_STAMP: f32 = 64.0;

pub(crate) struct Brush<'a> {
    pub gpu: &'a Gpu,
    pub pictures: &'a mut Pictures,
    pub atlas: &'a mut Atlas,
    pub mesh: &'a mut Mesh,
    /// Nothing is drawn outside this.
    pub clip: Bounds,
    pub zoom: f32,
    /// Whether bitmaps are smoothed when reduced. That would open seams between tiles that are not rectangles.
    pub smooths: bool,
}

#[derive(Clone, Copy)]
pub(crate) enum Figure {
    Box { radius: f32 },
    Ellipse,
}

impl Brush<'_> {
    /// `placement` leads from the region's own art pixels to the layer's.
    #[inline]
    pub fn picture(&mut self, region: Region, placement: &Affine2, color: Color) {
        let Some(shown) = Bounds::placed(region.size.as_vec2(), placement).intersection(self.clip) else { return };
        let detail = self.detail(region, placement.matrix2);
        if region.size.max_element() <= patch_side(detail) {
            return self.small_picture(region, detail, placement, color);
        }
        let (side, local) = (patch_side(detail), shown.transformed(&placement.inverse()));
        let [first, last] = [local.min, local.max].map(|corner| corner.as_uvec2().min(region.size - 1) / side);
        for corner in (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| UVec2::new(x, y) * side)) {
            let patch = patch_at(region, corner, side);
            let placement = placement * Affine2::from_translation(corner.as_vec2());
            if let Some(shown) = Bounds::placed(patch.size.as_vec2(), &placement).intersection(self.clip) {
                self.patch(patch, detail, &placement, shown, color, 0);
            }
        }
    }

    /// Like [`Self::picture`], for one that is not cut into patches.
    #[inline]
    pub fn small_picture(&mut self, region: Region, detail: Detail, placement: &Affine2, color: Color) {
        let size = region.size.as_vec2();
        if self.can_stamp(region, placement.matrix2) {
            let from_square = Affine2 { matrix2: scaled(placement.matrix2, size), ..*placement };
            self.stamps_at(region, detail, placement.matrix2, std::iter::once((from_square, premultiplied(color))));
        } else if let Some(shown) = Bounds::placed(size, placement).intersection(self.clip) {
            self.patch(region, detail, placement, shown, color, 0);
        }
    }

    /// Like [`Self::picture`], once for each of `shifts`.
    pub fn pictures_at(
        &mut self,
        region: Region,
        placement: &Affine2,
        color: Color,
        shifts: impl Iterator<Item = Vec2>,
    ) {
        let (axes, corner) = (placement.matrix2, placement.translation);
        if self.can_stamp(region, axes) && self.repeats_by_itself(region, axes) {
            let (matrix2, color) = (scaled(axes, region.size.as_vec2()), premultiplied(color));
            self.stamps(region, axes, shifts.map(|shift| (Affine2 { matrix2, translation: corner + shift }, color)));
        } else {
            shifts
                .for_each(|shift| self.picture(region, &Affine2 { matrix2: axes, translation: corner + shift }, color));
        }
    }

    /// A small picture, made for the size that `axes` give it. See [`Stamp::put`].
    #[inline]
    pub fn stamps(&mut self, region: Region, axes: Mat2, placements: impl Iterator<Item = (Affine2, [u8; 4])>) {
        let largest = Detail::for_zoom(PATCH_SIDE / region.size.max_element() as f32);
        self.stamps_at(region, self.detail(region, axes).min(largest), axes, placements);
    }

    #[inline]
    fn stamps_at(
        &mut self,
        region: Region,
        detail: Detail,
        axes: Mat2,
        placements: impl Iterator<Item = (Affine2, [u8; 4])>,
    ) {
        let enlarged = axes.x_axis.length_squared().min(axes.y_axis.length_squared()) * self.zoom * self.zoom;
        // As the shader of quads chooses.
        let nearest = match self.sampling(region, Quad::turned(axes)) {
            style::CRISP => enlarged > if Quad::turned(axes) == 0 { 0.998 } else { 3.85 },
            sampling => sampling == style::NEAREST,
        };
        let (page, corner) = self.atlas.find(self.gpu, self.pictures, region, detail);
        let [min, max] = [corner, corner + detail.texels(region.size)].map(|texel| texel.as_vec2() * page.texel);
        Stamp { page: &page.binding, on_page: Bounds { min, max }, nearest }.put(self.mesh, self.clip, placements);
    }

    #[inline]
    fn can_stamp(&self, region: Region, axes: Mat2) -> bool {
        let on_screen = || region.size.max_element() as f32 * axes.x_axis.length() * self.zoom;
        self.mesh.stamping && (Quad::turned(axes) == 0 || on_screen() < LARGEST_TURNED_STAMP)
    }

    /// Whether it is one patch.
    pub fn repeats_by_itself(&self, region: Region, axes: Mat2) -> bool {
        region.size.max_element() <= patch_side(self.detail(region, axes))
    }

    /// The region where `placement` puts it, and again without end along the axes of `repeat`.
    pub fn wallpaper(&mut self, region: Region, repeat: BVec2, placement: &Affine2, color: Color) {
        let (detail, size) = (self.detail(region, placement.matrix2), region.size.as_vec2());
        let (side, in_view) = (patch_side(detail), self.clip.transformed(&placement.inverse()));
        // Along a side of one patch the shader repeats it, so that a tiny picture is still one quad.
        let endless = repeat & region.size.cmple(UVec2::splat(side));
        let flags = (u32::from(endless.x) * style::REPEAT_X) | (u32::from(endless.y) * style::REPEAT_Y);
        let copy_at = |point: Vec2| IVec2::select(repeat & !endless, (point / size).floor().as_ivec2(), IVec2::ZERO);
        let (first, last, patches) = (copy_at(in_view.min), copy_at(in_view.max), (region.size - 1) / side);
        for copy in (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| IVec2::new(x, y))) {
            for corner in (0..=patches.y).flat_map(|y| (0..=patches.x).map(move |x| UVec2::new(x, y) * side)) {
                let (patch, origin) = (patch_at(region, corner, side), copy.as_vec2() * size + corner.as_vec2());
                let bounds = Bounds {
                    min: Vec2::select(endless, in_view.min, origin),
                    max: Vec2::select(endless, in_view.max, origin + patch.size.as_vec2()),
                };
                if let Some(shown) = bounds.transformed(placement).intersection(self.clip) {
                    self.patch(patch, detail, &(placement * Affine2::from_translation(origin)), shown, color, flags);
                }
            }
        }
    }

    #[inline]
    fn detail(&self, region: Region, axes: Mat2) -> Detail {
        let stretch = || axes.x_axis.length_squared().max(axes.y_axis.length_squared()).sqrt();
        match (region.is_vector, self.smooths && self.pictures.filter != Filter::Nearest) {
            (true, _) => Detail::for_zoom(self.zoom * stretch()),
            (false, true) => Detail::for_zoom(self.zoom * stretch()).min(Detail::FULL),
            (false, false) => Detail::FULL,
        }
    }

    #[inline]
    fn sampling(&self, region: Region, turned: u32) -> u32 {
        match self.pictures.filter {
            _ if region.is_vector => style::SMOOTH,
            Filter::Nearest => style::NEAREST,
            _ if !self.smooths && turned == 0 => style::NEAREST,
            Filter::Smooth => style::SMOOTH,
            Filter::Crisp => style::CRISP,
        }
    }

    #[inline]
    fn patch(&mut self, patch: Region, detail: Detail, placement: &Affine2, bounds: Bounds, color: Color, flags: u32) {
        let texels = detail.texels(patch.size).as_vec2();
        let to_local = Mat2::from_diagonal(texels / patch.size.as_vec2()) * placement.matrix2.inverse();
        let turned = Quad::turned(placement.matrix2);
        let style = self.sampling(patch, turned) | flags | turned;
        let (page, corner) = self.atlas.find(self.gpu, self.pictures, patch, detail);
        let quad = Quad {
            bounds,
            origin: placement.translation,
            to_local: to_local.to_cols_array(),
            slot: [corner.x as f32, corner.y as f32, texels.x, texels.y],
            color: premultiplied(color),
            style,
        };
        self.mesh.push(quad, Some(&page.binding));
    }

    /// With an `outline`, in screen pixels, the inside is faint.
    #[inline]
    pub fn figure(&mut self, figure: Figure, size: Vec2, placement: &Affine2, outline: f32, color: Color) {
        let soft_edge = Vec2::splat(1.0 / self.zoom);
        let Some(bounds) = Bounds::placed(size, placement).grown(soft_edge).intersection(self.clip) else { return };
        let (style, radius) = match figure {
            Figure::Box { radius } => (style::BOX, radius),
            Figure::Ellipse => (style::ELLIPSE, 0.0),
        };
        let (origin, to_local) = (placement.translation, placement.matrix2.inverse().to_cols_array());
        let slot = [radius, outline, size.x, size.y];
        self.mesh.push(Quad { bounds, origin, to_local, slot, color: premultiplied(color), style }, None);
    }

    /// `width` is in screen pixels.
    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, color: Color) {
        let (along, width) = ((to - from).normalize_or(Vec2::X), width / self.zoom);
        let placement = Affine2::from_cols(along, along.perp(), from - (along + along.perp()) * width / 2.0);
        self.figure(Figure::Box { radius: width }, Vec2::new(from.distance(to) + width, width), &placement, 0.0, color);
    }
}

#[inline]
fn scaled(axes: Mat2, by: Vec2) -> Mat2 {
    Mat2::from_cols(axes.x_axis * by.x, axes.y_axis * by.y)
}

/// In art pixels.
#[inline]
fn patch_side(detail: Detail) -> u32 {
    (PATCH_SIDE / detail.scale()) as u32
}

fn patch_at(region: Region, corner: UVec2, side: u32) -> Region {
    let mut patch = region;
    (patch.corner, patch.size) = (region.corner + corner.as_ivec2(), (region.size - corner).min(UVec2::splat(side)));
    patch
}
