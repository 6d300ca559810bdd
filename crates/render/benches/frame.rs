//! The processor time that a frame of a very large level takes on the thread that draws it.

mod clock;

use std::{path::Path, sync::Arc};

use glam::{UVec2, Vec2};
use playproof_level::{Cell, CellRect, Content, Game, Grid, Layer, LayerId, Level, Object, ObjectId, Tile, TileLayer};
use playproof_render::{Animator, Authored, Camera, Headless, Running};
use playproof_sim::{Handlers, Kind, KindId, Kinds, Rules, State};

const SIDE: u32 = 1024;
const FRAMES: u32 = 120;
const VIEWPORT: UVec2 = UVec2::new(1920, 1080);

fn tile(text: &str) -> Tile {
    text.parse().unwrap()
}

/// Four layers of the template's joining and animated tiles, each three quarters full, and 10,000 animated objects.
fn large_level(game: &Game) -> Level {
    let mut level = Level::new(Grid::orthogonal(game.manifest.cell), CellRect::new(0, 0, SIDE, SIDE));
    let mut add = |name: &str, content| level.layers.push(Arc::new(Layer::new(LayerId::derived(name), name, content)));
    for (name, salt) in ["terrain:wall", "terrain:water", "terrain:plank", "terrain:ground"].into_iter().zip(0..) {
        let (mut tiles, filling) = (TileLayer::new(CellRect::new(0, 0, SIDE, SIDE)), tile(name));
        tiles.tiles.update(tiles.bounds, |cell, _| ((cell.x / 5 * 7 + cell.y / 3 + salt) % 4 > 0).then_some(filling));
        add(name, Content::Tiles(tiles));
    }
    let places = CellRect::new(0, 0, 100, 100).cells().map(|place| place.as_vec2() * 10.2);
    let objects = places.map(|at| Arc::new(Object::new(ObjectId::derived(&at.to_string()), "coin", at)));
    add("objects", Content::Objects(objects.collect()));
    level
}

fn measure(name: &str, headless: &mut Headless, mut frame: impl FnMut(&mut Headless, u32)) {
    let times = (0..=FRAMES).map(|number| {
        let time = clock::busy_milliseconds(|| frame(headless, number));
        headless.device.poll(wgpu::PollType::wait_indefinitely()).unwrap();
        time
    });
    let mut times: Vec<f64> = times.collect();
    let first = times.remove(0);
    times.sort_by(f64::total_cmp);
    let mean = times.iter().sum::<f64>() / times.len() as f64;
    println!("{name:<34} mean {mean:5.2} ms, 95th {:5.2} ms, first {first:6.1} ms", times[times.len() * 95 / 100]);
}

fn main() {
    let game = Arc::new(Game::open(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../templates/platformer")).unwrap());
    let declaration = [("sprite".to_owned(), "coin".into())].into();
    let coin = Kind::declared(KindId(0), "coin", declaration, Handlers::default(), &game.manifest).unwrap();
    let (kinds, mut level) = (Arc::new(Kinds(vec![coin])), large_level(&game));
    let mut headless = Headless::new().unwrap();
    // The work on this thread is that of the whole viewport; a tiny target spares a software adapter the filling.
    let target = headless.target(UVec2::splat(16));
    let middle = level.grid.pixel_bounds(level.bounds).centre();
    let panning = |zoom: f32, number: u32| Camera {
        centre: middle + Vec2::X * 8.0 * number as f32 / zoom,
        zoom,
        viewport: VIEWPORT,
    };

    for pixels_a_cell in [32.0, 12.0, 8.0, 5.0, 1.0] {
        let zoom = pixels_a_cell / game.manifest.cell.x as f32;
        for paints in [false, true] {
            let name = format!("{pixels_a_cell:>2} px a cell, {}", if paints { "painting" } else { "panning" });
            measure(&name, &mut headless, |headless, number| {
                if let Some(tiles) = paints.then(|| Arc::make_mut(&mut level.layers[3]).tiles_mut()).flatten() {
                    let cell = Cell::new(480 + number as i32 % 64, 510 + number as i32 / 64);
                    tiles.paint(cell, tiles.tiles.get(cell).xor(Some(tile("terrain:ground"))));
                }
                let scene = Authored {
                    milliseconds: u64::from(number) * 16,
                    markers: true,
                    ..Authored::new(&game, &kinds, &level)
                };
                headless.renderer.draw_level(&target, &panning(zoom, if paints { 0 } else { number }), &scene);
            });
        }
    }
    let rules = Rules::new(&game, &kinds, "large", &level).unwrap();
    let (mut state, animator) = (State::start(&rules, 0, &Default::default()), Animator::default());
    measure("64 px a cell, playing", &mut headless, |headless, number| {
        state.tick.0 = number;
        let scene = Running { rules: &rules, state: &state, animator: &animator, blend: 1.0 };
        headless.renderer.draw_running(&target, &panning(2.0, number), &scene, &[]);
    });
}
