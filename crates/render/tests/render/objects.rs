//! Objects as authored.

use glam::{Vec2, Vec3};
use playproof_level::{Color, Label, Orientation, PixelRect, Shape};
use playproof_render::{RgbaImage, kind_color, object_corners};

use crate::studio::*;

/// Around all that is drawn.
fn ink(picture: &RgbaImage) -> PixelRect {
    let inked = picture.enumerate_pixels().filter(|(.., pixel)| pixel[3] > 127);
    PixelRect::around(inked.flat_map(|(x, y, _)| [0.0, 1.0].map(|far| Vec2::new(x as f32, y as f32) + far)))
}

fn with_sprite(settings: &str) -> Studio {
    let sprite = format!("format = 1\nimage = 'art/t.png'\n{settings}");
    let mut studio = Studio::new(with_tileset("").with("art/s.sprite", sprite), 10, 4);
    studio.declare("thing", &[("sprite", "s".into())]);
    studio
}

#[test]
fn a_sprites_fit_covers_the_box_and_the_rest_hangs_over() {
    let mut studio = with_sprite("frame = [32, 8]\nfit = [8, 0, 8, 8]");
    studio.add_object("thing", Vec2::new(2.5, 1.5), |_| {});
    let picture = studio.whole();
    assert_eq!(
        (ink(&picture), at(&picture, 16, 8), at(&picture, 23, 15)),
        (PixelRect::new(8.0, 8.0, 32.0, 8.0), GREEN, GREEN)
    );
}

#[test]
fn a_widened_sprite_keeps_its_ends_and_repeats_its_middle() {
    let mut studio = with_sprite("frame = [32, 8]\nends = [8, 8]");
    studio.add_object("thing", Vec2::new(3.0, 0.5), |object| object.size = Some(Vec3::new(6.0, 1.0, 1.0)));
    let picture = studio.whole();
    assert_eq!(
        [0, 1, 2, 3, 4, 5, 6].map(|cell| at(&picture, cell * 8, 4)),
        [RED, GREEN, BLUE, GREEN, BLUE, WHITE, CLEAR]
    );
}

#[test]
fn a_texture_turns_clockwise_about_its_centre() {
    let mut studio = Studio::new(with_tileset(""), 4, 4);
    studio.add_object("", Vec2::splat(2.0), |object| {
        (object.texture, object.size, object.angle) = (Some("art/t.png".into()), Some(Vec3::new(4.0, 1.0, 1.0)), 90.0);
    });
    let picture = studio.whole();
    assert_eq!(
        (ink(&picture), at(&picture, 16, 4), at(&picture, 16, 28)),
        (PixelRect::new(12.0, 0.0, 8.0, 32.0), RED, WHITE)
    );
}

#[test]
fn on_an_isometric_grid_a_tile_object_stands_upright_and_a_plain_box_lies_flat() {
    let mut studio = Studio::new(with_tileset(""), 4, 4);
    (studio.level.grid.cell.x, studio.level.grid.orientation) = (16, Orientation::Isometric);
    studio.declare("plain", &[]);
    studio.add_object("", Vec2::splat(0.5), |object| object.tile = Some(tile("t:1,0")));
    studio.add_object("plain", Vec2::splat(2.5), |_| {});
    let picture = studio.whole();
    assert_eq!([at(&picture, 24, 0), at(&picture, 39, 7)], [GREEN; 2]);
    assert_eq!([at(&picture, 32, 20), at(&picture, 25, 16)], [kind_color("plain").0, CLEAR]);
    let corners: Vec<Vec2> =
        studio.level.objects().map(|object| object_corners(&studio.level.grid, object, None)[0]).collect();
    assert_eq!(corners, [Vec2::new(-8.0, 0.0), Vec2::new(0.0, 16.0)]);
}

#[test]
fn inert_and_hidden_objects_show_only_as_markers() {
    let mut studio = with_sprite("frame = [8, 8]");
    studio.add_object("unknown", Vec2::splat(0.5), |_| {});
    studio.add_object("thing", Vec2::splat(1.5), |object| object.visible = false);
    assert!(studio.whole().pixels().all(|pixel| pixel.0 == CLEAR));
    let marked = studio.view(studio.all_of_it(1.0), |scene| scene.markers = true).0;
    assert_eq!(at(&marked, 0, 4), kind_color("unknown").0);
    assert!((1..128).contains(&at(&marked, 12, 12)[3]));
}

#[test]
fn text_wraps_and_is_aligned_inside_its_box() {
    let inked = |wrap, align| {
        let mut studio = Studio::new(with_tileset(""), 30, 12);
        let label = Label { text: "HHHH HHHH".into(), color: Color(RED), wrap, align, ..Label::default() };
        studio.add_object("", Vec2::new(15.0, 6.0), |object| {
            (object.shape, object.size) = (Shape::Text(Box::new(label)), Some(Vec3::new(8.0, 10.0, 1.0)));
        });
        ink(&studio.whole())
    };
    let (line, wrapped, cornered) = (inked(false, Vec2::ZERO), inked(true, Vec2::ZERO), inked(true, Vec2::ONE));
    assert!(line.size.x > 64.0 && line.size.y < 16.0, "{line:?}");
    assert!(wrapped.size.x < 64.0 && wrapped.size.y > 24.0, "{wrapped:?}");
    assert!(wrapped.min.distance(Vec2::new(88.0, 8.0)) < 6.0, "{wrapped:?}");
    assert!(cornered.max().distance(Vec2::new(152.0, 88.0)) < 6.0, "{cornered:?}");
}

#[test]
fn a_crowd_of_one_kind_is_drawn_as_each_would_be_on_a_layer_of_its_own() {
    let picture = |is_crowd: bool| {
        let mut studio = Studio::new(with_tileset(""), 16, 8);
        studio.declare("thing", &[("sprite", "art/t.png".into())]);
        for (x, opacity, width) in [
            (0.2, 1.0, 1.0),
            (4.5, 1.0, 1.0),
            (6.25, 1.0, 1.0),
            (8.0, 0.5, 1.0),
            (9.5, 1.0, 1.0),
            (11.5, 1.0, 2.0),
            (15.9, 1.0, 1.0),
        ] {
            studio.add_object("thing", Vec2::new(x, 4.5), |it| {
                (it.opacity, it.size) = (opacity, Some([width, 1.0, 1.0].into()))
            });
        }
        if is_crowd {
            let all = studio.level.layers.drain(..).flat_map(|layer| layer.objects().to_vec()).collect();
            studio.add(playproof_level::Content::Objects(all));
        }
        studio.view(studio.all_of_it(4.0), |_| {}).0
    };
    assert!(picture(true) == picture(false) && at(&picture(true), 186, 144) == RED);
}
