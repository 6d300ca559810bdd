//! Frames made of screens' drawings and their levels.

use glam::{Affine2, Vec2};
use playproof_level::{Color, Game, MemoryFiles, PixelRect};
use playproof_render::{Animator, Fonts, Part, Running};
use playproof_sim::{
    Rules, State,
    drawing::{Blend, Drawing, Figure, Fill, Group, Mark, Measure, Outline, Text},
};

use crate::studio::*;

fn square(color: [u8; 4]) -> Mark {
    let outline = Outline::Box { area: PixelRect::new(0.0, 0.0, 6.0, 4.0), radius: 0.0 };
    Mark::Figure(Figure { outline, fill: Some(Fill::Flat(Color(color))), stroke: None, blur: 0.0 })
}

/// The two pixels at the left and right of a level whose layers `red` and `green` each fill its left cell.
fn shown(marks: Vec<Mark>, opacity: f32) -> [[u8; 4]; 2] {
    let mut studio = Studio::new(with_tileset(""), 2, 1);
    studio.level.background = Some(Color(WHITE));
    for (name, tile_name) in [("red", "t:0,0"), ("green", "t:1,0")] {
        studio.add_tiles(|cell| (cell.x == 0).then(|| tile(tile_name))).name = name.to_owned();
    }
    let rules = Rules::new(&studio.game, &studio.kinds, "level", &studio.level).unwrap();
    let (state, camera) = (State::start(&rules, 0, &Default::default()), studio.all_of_it(1.0));
    let running = Running { rules: &rules, state: &state, animator: &Animator::default(), blend: 1.0 };
    let (drawing, placement) = (&Drawing { marks, ..Drawing::default() }, Affine2::from_scale(Vec2::splat(2.0)));
    let parts = [Part { level: Some((&camera, &running)), drawing, placement, opacity }];
    let picture =
        studio.headless.capture(camera.viewport, |it, to| it.draw_parts(to, camera.viewport, &rules.game, &parts, &[]));
    [4, 10].map(|x| at(picture.as_ref().unwrap(), x, 4))
}

#[test]
fn a_level_lies_beneath_its_drawing_unless_that_places_it() {
    assert_eq!(shown(vec![], 1.0), [GREEN, WHITE]);
    assert_eq!(shown(vec![square(BLUE)], 1.0), [BLUE, BLUE]);
    assert_eq!(shown(vec![square(BLUE), Mark::Level { layers: Some(vec!["red".to_owned()]) }], 1.0), [RED, BLUE]);
}

#[test]
fn layers_blend_as_their_group_says() {
    let adding = Mark::Push(Box::new(Group { blend: Some(Blend::Add), ..Group::default() }));
    let layers = Some(vec!["red".to_owned(), "green".to_owned()]);
    assert_eq!(shown(vec![adding, Mark::Level { layers }, Mark::Pop], 1.0), [[255, 255, 0, 255], [0, 0, 0, 255]]);
}

#[test]
fn a_part_fades_as_one_picture() {
    assert_eq!(shown(vec![square(BLUE)], 0.2), [[0, 0, 51, 255]; 2]);
}

#[test]
fn a_games_own_font_is_used_by_name_and_a_damaged_one_is_passed_over() {
    let files = MemoryFiles::default().with("game.toml", "name = 'Test'").with("fonts/bad.ttf", "not a font");
    let files = files.with("fonts/Lean.TTF", damascene_fonts_inter::INTER_VARIABLE_ITALIC);
    let (fonts, plain) = (Fonts::new(&Game::load(std::sync::Arc::new(files)).unwrap()), Text::new("a few fleas", 40.0));
    let in_font = |font: &str| fonts.text(&Text { font: font.to_owned(), ..plain.clone() });
    assert_eq!(in_font("lean"), fonts.text(&Text { italic: true, ..plain.clone() }));
    assert_ne!(in_font("lean"), fonts.text(&plain));
    assert_eq!(in_font("bad"), fonts.text(&plain));
}

#[test]
fn lines_break_where_each_script_allows() {
    let game = Game::load(std::sync::Arc::new(MemoryFiles::default().with("game.toml", "name = 'Test'"))).unwrap();
    let fonts = Fonts::new(&game);
    // How many lines `words` takes in the width of `room`.
    let lines = |words: &str, room: &str| {
        let wrap = Some(fonts.text(&Text::new(room, 100.0)).x);
        (fonts.text(&Text { wrap, ..Text::new(words, 100.0) }).y / 121.0).round()
    };
    assert_eq!(
        [lines("oo oo", "oo oo"), lines("o ooo o", "ooo"), lines("oooo", "oo"), lines("o\r\n\no", "o")],
        [1.0, 3.0, 2.0, 3.0]
    );
    assert_eq!(lines("字 字字字字字", "字 字字"), 2.0, "Chinese breaks between any two characters");
}
