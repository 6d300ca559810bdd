//! Small games made in memory, and pictures of them.

use std::{io::Cursor, sync::Arc};

use glam::{UVec2, Vec2};
use playproof_level::{
    Cell, CellRect, Content, Game, Grid, Layer, LayerId, Level, MemoryFiles, Object, ObjectId, Tile, TileLayer, Value,
};
use playproof_render::{Authored, Camera, Headless, RgbaImage};
use playproof_sim::{Handlers, Kind, KindId, Kinds};

pub const RED: [u8; 4] = [255, 0, 0, 255];
pub const GREEN: [u8; 4] = [0, 255, 0, 255];
pub const BLUE: [u8; 4] = [0, 0, 255, 255];
pub const WHITE: [u8; 4] = [255; 4];
pub const CLEAR: [u8; 4] = [0; 4];

const MANIFEST: &str = "format = 1\nname = 'Test'\n[controls.buttons]\nright = ['D']\njump = ['W']\n";

pub fn png(width: u32, height: u32, pixel: impl Fn(u32, u32) -> [u8; 4]) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    RgbaImage::from_fn(width, height, |x, y| pixel(x, y).into()).write_to(&mut bytes, image::ImageFormat::Png).unwrap();
    bytes.into_inner()
}

/// Squares of 8 pixels in a row: red, green, blue and white.
pub fn swatches() -> Vec<u8> {
    png(32, 8, |x, _| [RED, GREEN, BLUE, WHITE][x as usize / 8])
}

pub fn svg(width: u32, height: u32, body: &str) -> String {
    format!("<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}'>{body}</svg>")
}

/// The swatches as the tileset `t`, with `more` added to its file.
pub fn with_tileset(more: &str) -> MemoryFiles {
    let tileset = format!("format = 1\nimage = 'art/t.png'\ntile_size = [8, 8]\n{more}");
    MemoryFiles::default().with("art/t.png", swatches()).with("tilesets/t.tileset", tileset)
}

pub fn tile(text: &str) -> Tile {
    text.parse().unwrap()
}

pub fn at(picture: &RgbaImage, x: u32, y: u32) -> [u8; 4] {
    picture.get_pixel(x, y).0
}

pub struct Studio {
    pub game: Arc<Game>,
    pub kinds: Arc<Kinds>,
    /// Its cells are 8 pixels square.
    pub level: Level,
    pub headless: Headless,
}

impl Studio {
    pub fn new(files: MemoryFiles, columns: u32, rows: u32) -> Self {
        let game = Game::load(Arc::new(files.with("game.toml", MANIFEST))).unwrap();
        assert_eq!(game.problems, []);
        let level = Level::new(Grid::orthogonal(UVec2::splat(8)), CellRect::new(0, 0, columns, rows));
        Self { game: Arc::new(game), kinds: Arc::default(), level, headless: Headless::new().unwrap() }
    }

    /// In name order.
    pub fn declare(&mut self, name: &str, declaration: &[(&str, Value)]) {
        let declaration = declaration.iter().map(|(key, value)| (key.to_string(), value.clone())).collect();
        let id = KindId(self.kinds.0.len() as u16);
        let kind = Kind::declared(id, name, declaration, Handlers::default(), &self.game.manifest).unwrap();
        Arc::make_mut(&mut self.kinds).0.push(kind);
    }

    pub fn add(&mut self, content: Content) -> &mut Layer {
        let id = LayerId::derived(&self.level.layers.len().to_string());
        Arc::make_mut(self.level.layers.push_mut(Arc::new(Layer::new(id, "", content))))
    }

    pub fn add_tiles(&mut self, tile_at: impl Fn(Cell) -> Option<Tile>) -> &mut Layer {
        let mut tiles = TileLayer { collider: true, ..TileLayer::new(self.level.bounds) };
        tiles.tiles.update(tiles.bounds, |cell, _| tile_at(cell));
        self.add(Content::Tiles(tiles))
    }

    pub fn add_object(&mut self, kind: &str, at: Vec2, change: impl FnOnce(&mut Object)) -> &mut Layer {
        let mut object = Object::new(ObjectId::derived(&self.level.layers.len().to_string()), kind, at);
        change(&mut object);
        self.add(Content::Objects(vec![Arc::new(object)]))
    }

    pub fn tiles(&mut self, layer: usize) -> &mut TileLayer {
        Arc::make_mut(&mut self.level.layers[layer]).tiles_mut().unwrap()
    }

    pub fn whole(&mut self) -> RgbaImage {
        self.headless.whole(&self.game, &self.kinds, "level", &self.level).unwrap()
    }

    pub fn all_of_it(&self, zoom: f32) -> Camera {
        let bounds = self.level.grid.pixel_bounds(self.level.bounds);
        Camera { centre: bounds.centre(), zoom, viewport: (bounds.size * zoom).as_uvec2() }
    }

    /// The picture, with no background, and whether it is animated.
    pub fn view(&mut self, camera: Camera, change: impl FnOnce(&mut Authored<'_>)) -> (RgbaImage, bool) {
        let mut scene = Authored { background: false, ..Authored::new(&self.game, &self.kinds, &self.level) };
        change(&mut scene);
        let mut animated = false;
        let picture = self.headless.capture(camera.viewport, |renderer, target| {
            animated = renderer.draw_level(target, &camera, &scene).animated;
        });
        (picture.unwrap(), animated)
    }
}
