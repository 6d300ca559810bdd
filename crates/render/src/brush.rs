//! Turns pictures, words and shapes into quads.

use glam::{Affine2, BVec2, IVec2, Mat2, UVec2, Vec2};
use playproof_level::Color;

use crate::{
    Pictures, Text,
    atlas::Atlas,
    gpu::Gpu,
    lettering::Lettering,
    picture::{Detail, premultiplied},
    pictures::Region,
    quad::{Bounds, Mesh, Quad, style},
};

/// A larger picture is cut into patches of this many texels a side, and only those in view are made.
const PATCH_SIDE: f32 = 1024.0;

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
            return self.patch(region, detail, placement, shown, color, 0);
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

    /// The region with its corner at zero, and again without end along the axes of `repeat`.
    pub fn wallpaper(&mut self, region: Region, repeat: BVec2) {
        let (detail, size) = (self.detail(region, Mat2::IDENTITY), region.size.as_vec2());
        let side = patch_side(detail);
        // Along a side of one patch the shader repeats it, so that a tiny picture is still one quad.
        let endless = repeat & region.size.cmple(UVec2::splat(side));
        let flags = (u32::from(endless.x) * style::REPEAT_X) | (u32::from(endless.y) * style::REPEAT_Y);
        let copy_at = |point: Vec2| IVec2::select(repeat & !endless, (point / size).floor().as_ivec2(), IVec2::ZERO);
        let (first, last, patches) = (copy_at(self.clip.min), copy_at(self.clip.max), (region.size - 1) / side);
        for copy in (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| IVec2::new(x, y))) {
            for corner in (0..=patches.y).flat_map(|y| (0..=patches.x).map(move |x| UVec2::new(x, y) * side)) {
                let (patch, origin) = (patch_at(region, corner, side), copy.as_vec2() * size + corner.as_vec2());
                let bounds = Bounds {
                    min: Vec2::select(endless, self.clip.min, origin),
                    max: Vec2::select(endless, self.clip.max, origin + patch.size.as_vec2()),
                };
                if let Some(shown) = bounds.intersection(self.clip) {
                    self.patch(patch, detail, &Affine2::from_translation(origin), shown, Color::WHITE, flags);
                }
            }
        }
    }

    #[inline]
    fn detail(&self, region: Region, axes: Mat2) -> Detail {
        let stretch = axes.x_axis.length_squared().max(axes.y_axis.length_squared()).sqrt();
        match (region.is_vector, self.smooths) {
            (true, _) => Detail::for_zoom(self.zoom * stretch),
            (false, true) => Detail::for_zoom(self.zoom * stretch).min(Detail::FULL),
            (false, false) => Detail::FULL,
        }
    }

    #[inline]
    fn patch(&mut self, patch: Region, detail: Detail, placement: &Affine2, bounds: Bounds, color: Color, flags: u32) {
        let texels = detail.texels(patch.size).as_vec2();
        let to_local = Mat2::from_diagonal(texels / patch.size.as_vec2()) * placement.matrix2.inverse();
        let turned = Quad::turned(placement.matrix2);
        let sampling = match (patch.is_vector, self.smooths) {
            (true, _) => style::SMOOTH,
            (false, false) if turned == 0 => style::NEAREST,
            (false, _) => style::CRISP,
        };
        let (page, corner) = self.atlas.find(self.gpu, self.pictures, patch, detail);
        let quad = Quad {
            bounds,
            origin: placement.translation,
            to_local: to_local.to_cols_array(),
            slot: [corner.x as f32, corner.y as f32, texels.x, texels.y],
            color: premultiplied(color),
            style: sampling | flags | turned,
        };
        self.mesh.push(quad, Some(&page.binding));
    }

    /// `placement` leads from the top left corner of the text's box.
    pub fn text(&mut self, text: &Text, placement: &Affine2, color: Color) {
        let (region, _) = self.pictures.lettering(text);
        self.picture(region, &(placement * Affine2::from_translation(Vec2::splat(-Lettering::margin(text)))), color);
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
