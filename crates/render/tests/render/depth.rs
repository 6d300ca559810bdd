//! Isometric levels: characters among tiles, and tiles that collide by their pixels.

use glam::{IVec2, UVec2, Vec2};
use playproof_level::{Collision, Grid, Layer, MemoryFiles, Orientation, Value};
use playproof_render::{Animator, Running};
use playproof_sim::{Aabb, Rules, State, units};

use crate::studio::*;

const TILESET: &str = "image = 'art/t.png'\ntile_size = [32, 48]\ncollision = 'solid'\nfields.pixel_collision = true";

/// With one tile at 1, 1 of a level of 3 x 3 cells.
fn studio(picture: Vec<u8>) -> Studio {
    let files = MemoryFiles::default().with("tilesets/t.tileset", TILESET).with("art/t.png", picture);
    let mut studio = Studio::new(files.with("art/hero.png", png(1, 1, |_, _| GREEN)), 3, 3);
    studio.level.grid = Grid { orientation: Orientation::Isometric, ..Grid::orthogonal(UVec2::new(32, 16)) };
    studio.add_tiles(|cell| (cell == IVec2::ONE).then(|| tile("t:0,0")));
    studio
}

#[test]
fn a_character_is_behind_a_tile_that_is_lower_on_the_screen_and_before_one_that_is_higher() {
    for (place, is_sorted, shown) in [(1.2, true, RED), (1.8, true, GREEN), (1.2, false, GREEN)] {
        let mut studio = studio(png(32, 48, |_, _| RED));
        studio.declare("hero", &[("sprite", "art/hero.png".into())]);
        studio.add_object("hero", Vec2::splat(place), |_| {});
        for layer in studio.level.layers.iter_mut().map(std::sync::Arc::make_mut) {
            layer.fields.insert(Layer::SORTED.to_owned(), Value::Flag(is_sorted));
        }
        assert_eq!(at(&studio.view(studio.all_of_it(1.0), |_| {}).0, 48, 24), shown);

        let rules = Rules::new(&studio.game, &studio.kinds, "level", &studio.level).unwrap();
        let (state, camera) = (State::start(&rules, 0, &Default::default()), studio.all_of_it(1.0));
        let running = Running { rules: &rules, state: &state, animator: &Animator::default(), blend: 1.0 };
        let picture = studio
            .headless
            .capture(camera.viewport, |renderer, target| renderer.draw_running(target, &camera, &running, &[]));
        assert_eq!(at(&picture.unwrap(), 48, 24), shown);
    }
}

#[test]
fn a_tile_collides_where_its_picture_covers_the_ground() {
    let studio = studio(png(32, 48, |x, _| if x < 16 { RED } else { [0; 4] }));
    let rules = Rules::new(&studio.game, &studio.kinds, "level", &studio.level).unwrap();
    let is_solid =
        |x, y| rules.terrain.touches(Aabb::around(units::point(Vec2::new(x, y)), IVec2::ONE), Collision::Solid);
    // The left half of a diamond is where y is the greater.
    assert_eq!([is_solid(1.3, 1.6), is_solid(1.6, 1.3), is_solid(0.7, 0.9)], [true, false, false]);
}

#[test]
fn collision_by_the_pixels_of_a_drawing_is_refused_with_the_reason() {
    let studio = studio(svg(32, 48, "").into_bytes());
    let refusal = Rules::new(&studio.game, &studio.kinds, "level", &studio.level).unwrap_err().to_string();
    assert!(refusal.contains("art/t.png") && refusal.contains("needs a PNG"), "{refusal}");
}
