//! A drawing's sprites and images.

use glam::{Affine2, BVec2, Mat2, Vec2};
use playproof_level::{Color, Game, PixelRect, Sprite};
use playproof_sim::drawing::{Art, Picture};

use crate::{brush::Brush, pictures::Region, quad::Bounds, sprite_art::SpriteArt};

/// A tiled picture that the shader cannot repeat by itself is left out when its copies would be more than this.
const MOST_COPIES: f32 = 4096.0;

impl Brush<'_> {
    pub fn drawn_pictures(
        &mut self,
        game: &Game,
        picture: &Picture,
        places: &[Vec2],
        transform: &Affine2,
        tint: Color,
    ) {
        let color = picture.color.multiply(tint);
        let axes = transform.matrix2 * Mat2::from_scale_angle(picture.scale, picture.angle);
        // From the top left corner of the picture's box to the layer, less the way to its place.
        let from_corner = |size: Vec2| Affine2::from_mat2_translation(axes, axes * (-size * picture.anchor));
        let places = places.iter().map(|place| transform.transform_point2(*place));
        let at = |place: Vec2, placement: Affine2| Affine2 { translation: placement.translation + place, ..placement };
        match &picture.art {
            Art::Sprite { name, animation, milliseconds, facing } => {
                let art = SpriteArt::new(self.pictures, game, name);
                let (row, mirrored) = art.turned_toward(*facing);
                let frame =
                    art.frame(self.pictures, animation.as_deref().unwrap_or(Sprite::RESTING), *milliseconds, row);
                let size = size_of_box(picture, art.fit(frame).size);
                let facing = Vec2::new(if mirrored { -1.0 } else { 1.0 }, 1.0);
                let placement = from_corner(size) * Affine2::from_scale_angle_translation(facing, 0.0, size / 2.0);
                match art.stretched(frame, size) {
                    Some(onto_box) => self.pictures_at(frame, &(placement * onto_box), color, places),
                    None => places.for_each(|place| art.paint(self, frame, size, &at(place, placement), color)),
                }
            }
            Art::Image { path, part, tiled, border } => {
                let whole = self.pictures.whole(path, None);
                let region = part.map_or(whole, |part| self.pictures.part_of(whole, part, || path.to_string()));
                let size = size_of_box(picture, region.size.as_vec2());
                for placement in places.map(|place| at(place, from_corner(size))) {
                    match tiled {
                        Some(scroll) => self.tiled(region, size, *scroll, &placement, color),
                        None => self.bordered(region, size, *border, &placement, color),
                    }
                }
            }
        }
    }

    fn tiled(&mut self, region: Region, size: Vec2, scroll: Vec2, placement: &Affine2, color: Color) {
        let Some(shown) = Bounds::placed(size, placement).intersection(self.clip) else { return };
        let placement = placement * Affine2::from_translation(scroll.rem_euclid(region.size.as_vec2()));
        let copies = shown.transformed(&placement.inverse()).size() / region.size.as_vec2();
        if self.repeats_by_itself(region, placement.matrix2) || (copies + 1.0).element_product() < MOST_COPIES {
            let clip = std::mem::replace(&mut self.clip, shown);
            self.wallpaper(region, BVec2::TRUE, &placement, color);
            self.clip = clip;
        }
    }

    /// Stretches it to `size`, but for `border` pixels on every side.
    fn bordered(&mut self, region: Region, size: Vec2, border: f32, placement: &Affine2, color: Color) {
        let whole = region.size.as_vec2();
        let border = border.round().min(((whole.min_element() - 1.0) / 2.0).floor());
        let cuts = |size: Vec2, border: f32| [Vec2::ZERO, Vec2::splat(border), size - border, size];
        let (from, onto) = (cuts(whole, border), cuts(size, border.min(size.min_element() / 2.0)));
        for (column, row) in (0..3).flat_map(|row| (0..3).map(move |column| (column, row))) {
            let [from, onto] = [from, onto].map(|cuts| {
                PixelRect::around([
                    Vec2::new(cuts[column].x, cuts[row].y),
                    Vec2::new(cuts[column + 1].x, cuts[row + 1].y),
                ])
            });
            if from.size.min_element() > 0.0 {
                let stretch = Affine2::from_scale_angle_translation(onto.size / from.size, 0.0, onto.min);
                self.picture(region.part(from), &(placement * stretch), color);
            }
        }
    }
}

fn size_of_box(picture: &Picture, own: Vec2) -> Vec2 {
    match picture.size {
        [Some(width), Some(height)] => Vec2::new(width, height),
        [Some(width), None] => own * (width / own.x),
        [None, Some(height)] => own * (height / own.y),
        [None, None] => own,
    }
}
