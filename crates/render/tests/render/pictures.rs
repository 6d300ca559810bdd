//! Reading pictures: large, vector, broken and changed ones.

use std::sync::{Arc, Mutex};

use glam::{BVec2, UVec2, Vec2};
use playproof_level::{Color, Content, Files, ImageLayer, MemoryFiles, Problem};
use playproof_render::{Camera, Pictures};

use crate::studio::*;

fn showing(path: &str, bytes: impl AsRef<[u8]>, columns: u32) -> Studio {
    let mut studio = Studio::new(MemoryFiles::default().with(path, bytes), columns, 1);
    studio.add(Content::Image(ImageLayer { image: path.to_owned(), ..ImageLayer::default() }));
    studio
}

#[test]
fn a_picture_at_the_limit_is_drawn_to_the_pixel() {
    let color = |x: u32| [x as u8, (x >> 8) as u8, 7, 255];
    let picture = showing("a.png", png(16_384, 2, |x, _| color(x)), 2048).whole();
    assert_eq!((0..16_384).find(|x| at(&picture, *x, 1) != color(*x)), None);
}

#[test]
fn a_picture_that_cannot_be_used_is_a_placeholder_and_is_reported_once() {
    for (path, bytes, cause) in [
        ("a.png", png(16_385, 1, |_, _| RED), "past the limit of 16384"),
        ("a.png", swatches()[..60].to_vec(), "damaged or cut short"),
        ("a.png", b"hello".to_vec(), "not a PNG"),
        ("a.svg", b"<svg".to_vec(), "cannot be read"),
        ("a.svg", svg(90_000, 1, "").into_bytes(), "past the limit of 16384"),
    ] {
        let mut studio = showing(path, bytes, 1);
        assert_eq!(at(&studio.whole(), 0, 0)[3], 255);
        let problems = studio.headless.renderer.take_problems();
        assert!(matches!(&problems[..], [only] if only.file == path && only.message.contains(cause)), "{problems:?}");
        studio.whole();
        assert_eq!(studio.headless.renderer.take_problems(), []);
    }
}

#[test]
fn a_tile_with_no_picture_is_a_placeholder_that_blames_its_tileset() {
    let mut studio = Studio::new(with_tileset(""), 3, 1);
    studio.add_tiles(|cell| Some(tile(["t:9,9", "t:unnamed", "absent:0,0"][cell.x as usize])));
    assert!(studio.whole().pixels().all(|pixel| pixel[3] == 255));
    let blamed: Vec<String> =
        studio.headless.renderer.take_problems().into_iter().map(|problem| problem.file).collect();
    assert_eq!(blamed, ["tilesets/t.tileset", "tilesets/t.tileset", "tilesets/absent.tileset"]);
}

#[test]
fn a_level_past_the_image_limit_is_not_drawn_whole() {
    let mut studio = Studio::new(MemoryFiles::default(), 2049, 1);
    let problem = studio.headless.whole(&studio.game, &studio.kinds, "wide", &studio.level).unwrap_err();
    assert_eq!(problem.file, "levels/wide.level");
    assert!(problem.message.contains("16392 x 8 pixels is past the limit"), "{problem}");
}

#[test]
fn an_svg_stays_sharp_when_enlarged() {
    let mut studio = showing("a.svg", svg(8, 8, "<circle cx='4' cy='4' r='3' fill='red'/>"), 1);
    let picture = studio.view(studio.all_of_it(24.0), |_| {}).0;
    let alphas: Vec<u8> = (0..96).map(|x| at(&picture, x, 96)[3]).collect();
    assert_eq!((alphas[22], alphas[25]), (0, 255), "the edge is one art pixel in");
}

#[test]
fn an_svg_reads_no_other_file() {
    let folder = tempfile::tempdir().unwrap();
    let outside = folder.path().join("outside.svg");
    std::fs::write(&outside, svg(8, 8, "<rect width='8' height='8'/>")).unwrap();
    let nosy =
        svg(8, 8, &format!("<image href='{}' width='8' height='8'/><rect width='1' height='1'/>", outside.display()));
    let picture = showing("a.svg", nosy, 1).whole();
    assert_eq!((at(&picture, 0, 0)[3], at(&picture, 4, 4)), (255, CLEAR));
}

#[test]
fn a_picture_repeats_both_ways_less_its_transparent_colour() {
    for width in [3, 1500] {
        let bytes = png(width, 2, |x, y| if (x, y) == (0, 0) { RED } else { BLUE });
        let mut studio = Studio::new(MemoryFiles::default().with("a.png", bytes), 1, 1);
        studio.add(Content::Image(ImageLayer {
            image: "a.png".into(),
            repeat: BVec2::TRUE,
            transparent: Some(Color(BLUE)),
        }));
        let camera = Camera { centre: Vec2::new(-3000.0, 10.0), zoom: 1.0, viewport: UVec2::new(12, 4) };
        for (x, y, pixel) in studio.view(camera, |_| {}).0.enumerate_pixels() {
            assert_eq!(
                pixel.0,
                if x.abs_diff(6) % width == 0 && y % 2 == 0 { RED } else { CLEAR },
                "{width}: {x}, {y}"
            );
        }
    }
}

#[derive(Debug)]
struct OneFile(Mutex<Vec<u8>>);

impl Files for OneFile {
    fn read(&self, _: &str) -> Result<Vec<u8>, Problem> {
        Ok(self.0.lock().unwrap().clone())
    }

    fn list(&self, _: &str) -> Vec<String> {
        Vec::new()
    }

    fn exists(&self, _: &str) -> bool {
        true
    }
}

#[test]
fn a_forgotten_picture_is_read_again_and_a_changed_tileset_is_noticed() {
    let mut studio = Studio::new(with_tileset(""), 1, 1);
    let file = Arc::new(OneFile(Mutex::new(swatches())));
    Arc::make_mut(&mut studio.game).files = file.clone();
    studio.add_tiles(|_| Some(tile("t:0,0")));
    assert_eq!(at(&studio.whole(), 0, 0), RED);
    *file.0.lock().unwrap() = png(8, 8, |_, _| BLUE);
    studio.headless.renderer.forget("art/t.png");
    assert_eq!(at(&studio.whole(), 0, 0), BLUE);
    Arc::make_mut(Arc::make_mut(&mut studio.game).tilesets.get_mut("t").unwrap()).offset.x = 4.0;
    assert_eq!([3, 4].map(|x| at(&studio.whole(), x, 0)), [CLEAR, BLUE]);
}

#[test]
fn a_thumbnail_shows_a_tile_as_on_the_surface_and_as_flipped() {
    let entries = "[[tile]]\nid = '0,0'\nlooks = [{ if = '?.? #o# ???', tiles = ['1,0'] }]\n\
        [[tile]]\nid = 'wide'\nrect = [16, 0, 16, 8]\n";
    let (studio, mut pictures) = (Studio::new(with_tileset(entries), 1, 1), Pictures::default());
    assert_eq!(at(&pictures.tile_thumbnail(&studio.game, tile("t:0,0"), 20), 19, 19), GREEN);
    let turned = pictures.tile_thumbnail(&studio.game, tile("t:wide|dv"), 32);
    assert_eq!((turned.dimensions(), at(&turned, 0, 0), at(&turned, 0, 31)), ((16, 32), WHITE, BLUE));
    assert_eq!(pictures.size(&studio.game, "art/t.png"), Some(UVec2::new(32, 8)));
}
