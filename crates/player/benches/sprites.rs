//! Moving sprites of 2 x 2 pixels, drawn in each way that a game has, beside the same scene in LÖVE.
//!
//! LÖVE needs Debian's `love` and a display, such as `xvfb-run`'s. The argument is the count, 50,000 by default.

use std::{
    io::Cursor,
    process::Command,
    sync::Arc,
    time::{Duration, Instant},
};

use glam::{UVec2, Vec2};
use playproof_level::{Game, Level, MemoryFiles};
use playproof_render::{Animator, Camera, Headless, RgbaImage, Running};
use playproof_script::Program;
use playproof_sim::{Input, Log, State, step};

const FRAMES: u32 = 60;
const WARM_UP: u32 = 5;
const VIEWPORT: UVec2 = UVec2::new(1280, 720);
const LEVEL: &str = "format = 1\ncell = [16, 16]\nsize = [80, 45]\n[[layer]]\nid = 'a'\ntype = 'objects'\n\
    [[layer.object]]\nid = 'b'\nkind = 'scene'\nat = [0, 0]\n";
const DOT: &str = "return kind({ sprite = 'dot', size = { 0.125, 0.125 }, body = { collides = false } })";
const PLACE: &str = "(index * 7.31 + time * 60) % 1280, (index * 3.17 + time * 45) % 720";

fn scenes(count: u32) -> [(&'static str, String); 4] {
    let drawing = |body: String| format!("return kind({{ draw = function() local time = draw.time() {body} end }})");
    let entities = format!(
        "return kind({{ draw = function() end, on_start = function() for index = 1, {count} do
            local dot = game.spawn('dot', vector.create(index * 0.457 % 75, index * 0.198 % 41))
            dot.velocity = vector.create(3.75, 2.8)
        end end }})"
    );
    let listed = format!("for index = 1, {count} do places[index] = vector.create({PLACE}) end");
    [
        ("entities", entities),
        ("draw.sprite", drawing(format!("for index = 1, {count} do draw.sprite('dot', {PLACE}) end"))),
        ("draw.sprites", drawing(format!("local places = table.create({count}) {listed} draw.sprites('dot', places)"))),
        ("particles", drawing("draw.particles('dots', 640, 360)".to_owned())),
    ]
}

fn program(scene: &str, count: u32) -> Program {
    let mut dot = Cursor::new(Vec::new());
    RgbaImage::from_pixel(2, 2, [255, 128, 0, 255].into()).write_to(&mut dot, image::ImageFormat::Png).unwrap();
    let dots =
        format!("count = {count}\nlife = 9\narea = [1150, 600]\nspeed = 50\nsize = 2\nscale = 1\nshape = 'square'");
    let files = MemoryFiles::default()
        .with("game.toml", "format = 1\nname = 'Sprites'")
        .with("art/dot.png", dot.get_ref())
        .with("art/dot.sprite", "image = 'art/dot.png'\nframe = [2, 2]")
        .with("art/dots.particles", dots)
        .with("kinds/dot.luau", DOT)
        .with("kinds/scene.luau", scene);
    Program::load(Game::load(Arc::new(files)).unwrap())
}

/// The time for which a thread has had a processor. A loaded machine adds little to it.
fn processor_time(thread: &std::path::Path) -> Duration {
    let statistics = std::fs::read_to_string(thread.join("schedstat")).unwrap_or_default();
    Duration::from_nanos(statistics.split(' ').next().and_then(|time| time.parse().ok()).unwrap_or(0))
}

fn own_time() -> Duration {
    // The count is brought up to date when the thread gives way.
    std::thread::yield_now();
    processor_time("/proc/thread-self".as_ref())
}

fn time_of_all_threads() -> Duration {
    std::fs::read_dir("/proc/self/task").into_iter().flatten().flatten().map(|task| processor_time(&task.path())).sum()
}

fn measure(name: &str, program: &Program, headless: &mut Headless) {
    let rules = program.rules("scene", &Level::parse("scene", LEVEL).unwrap()).unwrap();
    let (mut scripts, mut state) = (program.scripts().unwrap(), State::start(&rules, 0, &Default::default()));
    let (mut animator, mut log, target) = (Animator::default(), Log::default(), headless.target(VIEWPORT));
    let camera = Camera { centre: Vec2::new(640.0, 360.0), zoom: 1.0, viewport: VIEWPORT };
    let mut frame = || {
        let start = own_time();
        step(&rules, &mut scripts, &mut state, &Input::default(), &mut log).unwrap();
        let stepped = own_time();
        animator.observe(&rules, &state, &log.events);
        animator.redraw(&mut scripts, &rules, &state, 1.0).unwrap();
        let listed = own_time();
        let scene = Running { rules: &rules, state: &state, animator: &animator, blend: 1.0 };
        headless.renderer.draw_running(&target, &camera, &scene, &[]);
        let drawn = own_time();
        headless.device.poll(wgpu::PollType::wait_indefinitely()).unwrap();
        [stepped - start, listed - stepped, drawn - listed]
    };
    (0..WARM_UP).for_each(|_| _ = frame());
    let (start, used) = (Instant::now(), time_of_all_threads());
    let parts: Vec<[Duration; 3]> = (0..FRAMES).map(|_| frame()).collect();
    let each = |time: Duration| time.as_secs_f64() * 1e3 / f64::from(FRAMES);
    let (whole, all) = (each(start.elapsed()), each(time_of_all_threads() - used));
    let [step, scripts, renderer] = [0, 1, 2].map(|part| each(parts.iter().map(|times| times[part]).sum()));
    println!(
        "{name:<24} whole frame {whole:6.2} ms, on all threads {all:6.2} ms; outside rasterising {:5.2} ms \
         (step {step:.2}, animation and scripts {scripts:.2}, renderer {renderer:.2})",
        step + scripts + renderer
    );
    assert_eq!(headless.renderer.take_problems(), []);
}

fn main() {
    let count = std::env::args().find_map(|argument| argument.parse().ok()).unwrap_or(50_000);
    let mut headless = Headless::new().unwrap();
    println!("{count} sprites. Playproof on {}", headless.device.adapter_info().name);
    for (name, scene) in scenes(count) {
        measure(name, &program(&scene, count), &mut headless);
    }
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/love");
    if !Command::new("love")
        .args([folder, &count.to_string(), &FRAMES.to_string()])
        .status()
        .is_ok_and(|it| it.success())
    {
        println!("LÖVE did not run: it needs Debian's `love`, and a display");
    }
}
