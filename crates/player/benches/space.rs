//! The processor time that a frame of a large 3D level takes, outside rasterising.

mod processor;
#[path = "../tests/player/ruin.rs"]
mod ruin;
#[path = "../tests/player/site.rs"]
mod site;

use glam::{UVec2, vec3};
use playproof_level::Level;
use playproof_render::{
    Authored, Headless,
    space::{Eye, Viewing},
};

/// Small, since a software adapter must draw each frame before the next is timed.
const VIEWPORT: UVec2 = UVec2::new(320, 180);

fn measure(name: &str, level: &Level, eye: impl Fn(f32) -> Eye) {
    let (mut headless, program) = (Headless::new().unwrap(), site::explorer(&[]));
    let target = headless.target(VIEWPORT);
    let frame = |number: u16| {
        let scene =
            Authored { milliseconds: u64::from(number) * 16, ..Authored::new(&program.game, &program.kinds, level) };
        let draw =
            || headless.renderer.draw_space(&target, VIEWPORT, eye(number.into()), &scene, None, &Viewing::default());
        let time = processor::milliseconds(draw);
        headless.device.poll(wgpu::PollType::wait_indefinitely()).unwrap();
        time
    };
    let mut times: Vec<f64> = (0..41).map(frame).skip(1).collect();
    times.sort_by(f64::total_cmp);
    let (tally, [median, slow]) = (headless.renderer.tally(), [times[20], times[37]]);
    println!(
        "{name:<16} median {median:.2} ms, 95th {slow:.2} ms; {} draw calls, {} models, {} cells",
        tally.draws,
        tally.instances,
        tally.cells_seen.len()
    );
}

fn main() {
    for count in [1_000, 100_000] {
        let plant = |number: u32| {
            let model = if number.is_multiple_of(47) { "tree" } else { "grass" };
            format!("model = 'models/{model}.model'; at = [{}, {}, 0]\n", number % 316, number / 316)
        };
        let level = site::level("", &(0..count).map(plant).collect::<String>());
        let walking = |frame: f32| Eye {
            at: vec3(158.0, frame * 0.1 - 10.0, 2.0),
            yaw: 3.0 + frame * 0.01,
            pitch: 0.1,
            ..Eye::default()
        };
        measure(&format!("{count} plants"), &level, walking);
    }
    for cells in [20, 200] {
        let turning =
            |frame: f32| Eye { at: vec3(8.0, 9.0, 1.6), yaw: 1.2 + frame * 0.01, pitch: 0.0, ..Eye::default() };
        measure(&format!("{cells} cells"), &ruin::ruin(cells), turning);
    }
}
