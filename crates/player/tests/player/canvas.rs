//! A game of one kind, `a`, whose object stands in the middle of an empty black level of 100 x 100 pixels.

use std::{io::Cursor, sync::Arc};

use glam::{UVec2, Vec2};
use playproof_level::{Game, Level, MemoryFiles, Problem};
use playproof_player::Run;
use playproof_render::{Camera, Headless, RgbaImage};
use playproof_script::{Luau, Program};
use playproof_sim::{Input, Log};

pub const BLACK: [u8; 3] = [0; 3];
pub const RED: [u8; 3] = [255, 0, 0];
pub const GREEN: [u8; 3] = [0, 255, 0];
pub const BLUE: [u8; 3] = [0, 0, 255];
pub const WHITE: [u8; 3] = [255; 3];

const LEVEL: &str = "format = 1\ncell = [10, 10]\nsize = [10, 10]\nbackground = '#000'\n\
    [[layer]]\nid = 'things'\ntype = 'objects'\n[[layer.object]]\nid = 'a'\nkind = 'a'\nat = [5, 5]\n";

/// Squares of 10 pixels: red and green, above blue and white. As `art/sheet.png`, and the sprite `sheet`.
pub fn files() -> MemoryFiles {
    let color = |x: u32, y: u32| [RED, GREEN, BLUE, WHITE][(x / 10 + y / 10 * 2) as usize];
    let sheet = RgbaImage::from_fn(20, 20, |x, y| [color(x, y)[0], color(x, y)[1], color(x, y)[2], 255].into());
    let mut png = Cursor::new(Vec::new());
    sheet.write_to(&mut png, image::ImageFormat::Png).unwrap();
    MemoryFiles::default()
        .with("game.toml", "format = 1\nname = 'Test'\n[palette]\nleaf = '#00ff00'")
        .with("art/sheet.png", png.get_ref())
        .with("art/sheet.sprite", "image = 'art/sheet.png'\nframe = [10, 10]\n[[animation]]\nname = 'idle'\ncount = 2")
}

/// A kind whose `draw` runs `body`, which begins on line 2.
pub fn drawing(body: &str) -> String {
    format!("return kind({{ fields = {{ n = 0 }}, draw = function(self, width, height)\n{body}\nend }})")
}

pub struct Canvas {
    pub run: Run,
    pub headless: Headless,
    scripts: Luau,
}

/// Its pixels count from the middle, as the kind's do.
pub struct Picture(RgbaImage);

impl Canvas {
    pub fn new(files: MemoryFiles, kind: &str) -> Self {
        let program = Program::load(Game::load(Arc::new(files.with("kinds/a.luau", kind))).unwrap());
        let rules = program.rules("test", &Level::parse("test", LEVEL).unwrap()).unwrap();
        let run = Run::new(rules, 0, &Default::default(), None);
        Self { run, headless: Headless::new().unwrap(), scripts: program.scripts().unwrap() }
    }

    pub fn ticks(&mut self, count: u32) -> Result<&mut Self, Problem> {
        (0..count).try_for_each(|_| self.run.tick(&mut self.scripts, &Input::default(), &mut Log::default()))?;
        Ok(self)
    }

    /// After this many more ticks.
    #[track_caller]
    pub fn after(&mut self, ticks: u32) -> Picture {
        self.ticks(ticks).unwrap();
        let (viewport, scene) = (UVec2::splat(100), self.run.scene(1.0));
        let camera = Camera { centre: Vec2::splat(50.0), zoom: 1.0, viewport };
        Picture(
            self.headless.capture(viewport, |renderer, to| renderer.draw_running(to, &camera, &scene, &[])).unwrap(),
        )
    }
}

#[track_caller]
pub fn drawn(body: &str) -> Picture {
    let mut canvas = Canvas::new(files(), &drawing(body));
    let picture = canvas.after(1);
    assert_eq!(canvas.headless.renderer.take_problems(), []);
    picture
}

impl Picture {
    pub fn at(&self, x: i32, y: i32) -> [u8; 3] {
        let [red, green, blue, _] = self.0.get_pixel((x + 50) as u32, (y + 50) as u32).0;
        [red, green, blue]
    }

    #[track_caller]
    pub fn has(&self, expected: &[(i32, i32, [u8; 3])]) {
        for &(x, y, color) in expected {
            let found = self.at(x, y);
            assert!((0..3).all(|part| found[part].abs_diff(color[part]) <= 3), "{found:?} at {x}, {y}, not {color:?}");
        }
    }

    /// The first and the last pixel, each way, that are not black.
    pub fn ink(&self) -> Option<[glam::IVec2; 2]> {
        let all = (-50..50).flat_map(|y| (-50..50).map(move |x| glam::IVec2::new(x, y)));
        let inked = all.filter(|at| self.at(at.x, at.y).iter().any(|part| *part > 40));
        inked.map(|at| [at, at]).reduce(|[first, last], [at, _]| [first.min(at), last.max(at)])
    }
}
