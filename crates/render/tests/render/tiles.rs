//! Tile layers.

use std::sync::Arc;

use glam::{UVec2, Vec2};
use playproof_level::{Cell, Color, Content, LooseTile, MemoryFiles, Orientation, RenderOrder};
use playproof_render::{Animator, Camera, Headless, Running};
use playproof_sim::{Rules, State};

use crate::studio::*;

const JOINING: &str = "[[tile]]\nid = '0,0'\nterrain = 'earth'\nlooks = [{ if = '?.? ?o? ???', tiles = ['1,0'] }]\n\
    [[tile]]\nid = '2,0'\nterrain = 'earth'\n";

/// Half transparent, so that a pixel drawn twice shows as well as one left out.
#[track_caller]
fn assert_no_seams(studio: &mut Studio, centre: Vec2) {
    studio.level.background = Some(Color::BLACK);
    Arc::make_mut(&mut studio.level.layers[0]).appearance.opacity = 0.4;
    let rules = Rules::new(&studio.game, &studio.kinds, "level", &studio.level).unwrap();
    let (state, animator) = (State::start(&rules, 0, &Default::default()), Animator::default());
    let scene = Running { rules: &rules, state: &state, animator: &animator, blend: 1.0 };
    for (step, zoom) in [0.31, 0.5, 0.77, 1.0, 1.5, 2.0, 2.37, 7.3].into_iter().enumerate() {
        for shift in [0.0, 0.25, 0.5, 0.137 * step as f32] {
            let camera = Camera { centre: centre + shift, zoom, viewport: UVec2::new(64, 47) };
            let picture = studio
                .headless
                .capture(camera.viewport, |renderer, target| renderer.draw_running(target, &camera, &scene, &[]));
            let odd = picture.unwrap().pixels().map(|pixel| pixel.0).find(|pixel| *pixel != [0, 102, 0, 255]);
            assert_eq!(odd, None, "at zoom {zoom} and shift {shift}");
        }
    }
}

#[test]
fn square_tiles_show_no_seams_and_nothing_of_their_neighbours_on_the_sheet() {
    let mut studio = Studio::new(with_tileset(""), 64, 64);
    studio.level.bounds.origin = Cell::splat(8000);
    studio.add_tiles(|cell| Some(tile(["t:1,0", "t:1,0|h", "t:1,0|vd"][(cell.x + cell.y) as usize % 3])));
    assert_no_seams(&mut studio, Vec2::splat(8032.0 * 8.0));
}

#[test]
fn vector_tiles_show_no_seams() {
    let sheet = svg(24, 8, "<path fill='red' d='M0 0h24v8H0z'/><path fill='lime' d='M8 0h8v8H8z'/>");
    let tileset = "format = 1\nimage = 'art/t.svg'\ntile_size = [8, 8]\n";
    let mut studio =
        Studio::new(MemoryFiles::default().with("art/t.svg", sheet).with("tilesets/t.tileset", tileset), 64, 64);
    studio.add_tiles(|_| Some(tile("t:1,0")));
    assert_no_seams(&mut studio, Vec2::splat(256.0));
}

#[test]
fn diamond_tiles_show_no_seams() {
    let inside = |x: u32, y: u32| (x as f32 - 7.5).abs() / 8.0 + (y as f32 - 3.5).abs() / 4.0 < 1.0;
    let diamond = png(16, 8, |x, y| if inside(x, y) { GREEN } else { CLEAR });
    let tileset = "format = 1\nimage = 'art/t.png'\ntile_size = [16, 8]\n";
    let mut studio =
        Studio::new(MemoryFiles::default().with("art/t.png", diamond).with("tilesets/t.tileset", tileset), 64, 64);
    (studio.level.grid.cell.x, studio.level.grid.orientation) = (16, Orientation::Isometric);
    studio.add_tiles(|cell| Some(tile(if cell.x % 2 == 0 { "t:0,0" } else { "t:0,0|hv" })));
    assert_no_seams(&mut studio, Vec2::new(0.0, 256.0));
}

#[test]
fn large_tiles_overlap_in_drawing_order_across_chunks() {
    let large = |name, color| (format!("art/{name}.png"), png(24, 24, move |_, _| color));
    let entries = "[[tile]]\nid = 'a'\nimage = 'art/a.png'\n[[tile]]\nid = 'b'\nimage = 'art/b.png'\n";
    let files = [large("a", RED), large("b", BLUE)]
        .iter()
        .fold(with_tileset(entries), |files, (path, png)| files.with(path, png));
    let mut studio = Studio::new(files, 40, 8);
    studio.add_tiles(|cell| match cell.to_array() {
        [31, 4] => Some(tile("t:a")),
        [32, 3] => Some(tile("t:b")),
        _ => None,
    });
    assert_eq!(at(&studio.whole(), 32 * 8 + 4, 3 * 8 + 4), RED, "the lower row is in front");
    studio.level.grid.order = RenderOrder::RightUp;
    assert_eq!(at(&studio.whole(), 32 * 8 + 4, 3 * 8 + 4), BLUE);
}

#[test]
fn a_look_follows_neighbours_of_the_same_terrain_and_the_layer_goes_on_past_its_edge() {
    let mut studio = Studio::new(with_tileset(JOINING), 4, 2);
    let above = [None, Some(tile("t:0,0")), Some(tile("t:2,0")), Some(tile("t:3,0"))];
    studio.add_tiles(|cell| if cell.y == 0 { above[cell.x as usize] } else { Some(tile("t:0,0")) });
    let picture = studio.whole();
    assert_eq!([0, 1, 2, 3].map(|column| at(&picture, column * 8, 8)), [GREEN, RED, RED, GREEN]);
    assert_eq!(at(&picture, 8, 0), RED);
}

#[test]
fn an_edited_level_looks_as_it_does_to_a_new_renderer_from_near_and_from_afar() {
    for (side, zoom) in [(70, 1.0), (600, 0.25)] {
        let mut studio = Studio::new(with_tileset(JOINING), side, side);
        studio.add_tiles(|cell| (cell.y >= 32).then(|| tile("t:0,0")));
        let camera = studio.all_of_it(zoom);
        let mut before = studio.view(camera, |_| {}).0;
        for (cell, painted) in [([5, 31], Some(tile("t:0,0"))), ([32, 63], None), ([5, 31], None)] {
            studio.tiles(0).paint(cell.into(), painted);
            let after = studio.view(camera, |_| {}).0;
            assert!(after != before, "the edit at {cell:?} shows");
            before = after;
        }
        studio.headless = Headless::new().unwrap();
        assert!(studio.view(camera, |_| {}).0 == before);
        let cell_at = |column: f32, row: f32| at(&before, (column * 8.0 * zoom) as u32, (row * 8.0 * zoom) as u32);
        assert_eq!([cell_at(32.5, 63.5), cell_at(32.5, 64.5), cell_at(32.5, 65.5)], [CLEAR, GREEN, RED]);
    }
}

#[test]
fn an_animated_tile_turns_to_each_frame_in_time_and_says_so_only_in_view() {
    let frames = "[[tile]]\nid = '0,0'\nframes = [{ tile = '1,0', ms = 100 }, { tile = '2,0', ms = 50 }]\n";
    let mut studio = Studio::new(with_tileset(frames), 100, 1);
    studio.add_tiles(|cell| Some(tile(if cell.x == 0 { "t:0,0" } else { "t:3,0" })));
    let camera = Camera { centre: Vec2::splat(4.0), zoom: 1.0, viewport: UVec2::splat(8) };
    for (time, color) in [(0, GREEN), (99, GREEN), (100, BLUE), (150, GREEN), (120, BLUE)] {
        let (picture, animated) = studio.view(camera, |scene| scene.milliseconds = time);
        assert_eq!((at(&picture, 4, 4), animated), (color, true), "at {time} ms");
    }
    assert!(!studio.view(Camera { centre: Vec2::new(700.0, 4.0), ..camera }, |_| {}).1);
}

#[test]
fn loose_tiles_lie_over_the_grid_at_their_offsets() {
    let mut studio = Studio::new(with_tileset(""), 40, 1);
    studio.add_tiles(|_| Some(tile("t:0,0")));
    studio.tiles(0).loose.push(LooseTile {
        cell: Cell::ZERO,
        tile: tile("t:2,0"),
        offset: Vec2::X * 252.0,
        opacity: 0.4,
    });
    let picture = studio.whole();
    let mixed = [153, 0, 102, 255];
    assert_eq!([251, 252, 259, 260].map(|x| at(&picture, x, 0)), [RED, mixed, mixed, RED]);
}

#[test]
fn a_layer_takes_its_groups_parallax_and_tint() {
    let mut studio = Studio::new(with_tileset(""), 1, 1);
    studio.level.parallax_origin = Vec2::new(12.0, 0.0);
    let group = studio.add(Content::Group);
    (group.appearance.parallax.x, group.appearance.tint) = (0.25, Color([255, 128, 0, 255]));
    let group = group.id;
    studio.add_tiles(|_| Some(tile("t:3,0"))).group = Some(group);
    let camera = Camera { centre: Vec2::new(32.0, 4.0), zoom: 1.0, viewport: UVec2::new(64, 8) };
    let picture = studio.view(camera, |_| {}).0;
    assert_eq!([14, 15, 22, 23].map(|x| at(&picture, x, 0)), [CLEAR, [255, 128, 0, 255], [255, 128, 0, 255], CLEAR]);
    assert_eq!(at(&studio.view(camera, |scene| scene.parallax = false).0, 0, 0), [255, 128, 0, 255]);
    assert_eq!(at(&studio.view(camera, |scene| scene.clip = Some(Color(BLUE))).0, 15, 0), BLUE);
}
