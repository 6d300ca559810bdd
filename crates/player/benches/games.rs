//! What a frame of each bundled game costs outside rasterising, all through its replays.

mod processor;

use std::path::Path;

use glam::UVec2;
use playproof_player::ScreenSession;
use playproof_render::Headless;
use playproof_script::Program;
use playproof_sim::screens::Recording;

/// Small, since a software adapter would take minutes over a large one.
const VIEWPORT: UVec2 = UVec2::new(320, 180);
const SAMPLES: usize = 80;

/// The milliseconds of a tick and its drawing, at even steps through the replay.
fn frames(program: &Program, recording: &Recording) -> Vec<f64> {
    let (mut session, mut headless) = (ScreenSession::new(program, recording).unwrap(), Headless::new().unwrap());
    let (target, stride) = (headless.target(VIEWPORT), (recording.inputs().count() / SAMPLES).max(2));
    let mut times = Vec::new();
    for (tick, input) in recording.inputs().enumerate() {
        // The frame before a sample brings in what has come into view since the last.
        let is_drawn = tick % stride < 2;
        let time = processor::milliseconds(|| {
            session.tick(&input);
            if is_drawn {
                session.draw(&mut headless.renderer, &target, VIEWPORT);
            }
        });
        headless.device.poll(wgpu::PollType::wait_indefinitely()).unwrap();
        times.extend((tick % stride == 1).then_some(time));
    }
    times
}

fn main() {
    let folders = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../games").read_dir().unwrap().flatten();
    for program in folders.filter_map(|folder| Program::open(&folder.path()).ok()) {
        let game = &program.game;
        let read =
            |path: &String| Recording::parse(path, &game.files.read_text(path).ok()?, &game.manifest.controls).ok()?;
        let mut times: Vec<f64> =
            game.files.list("replays").iter().filter_map(read).flat_map(|it| frames(&program, &it)).collect();
        times.sort_by(f64::total_cmp);
        let [median, slow] = [50, 95].map(|share| times[times.len() * share / 100]);
        println!("{:<12} median {median:5.2} ms, 95th {slow:5.2} ms   (2 ms)", game.manifest.name);
    }
}
