//! The editor on a level of 1024 x 1024 cells, 4 tile layers and 10,000 objects, or with `-- 10`, ten times that.

#[path = "../../../render/benches/clock/mod.rs"]
mod clock;
mod large;
mod window;

use clock::busy_milliseconds;
use egui::{Event, Key, Modifiers, PointerButton, vec2};
use glam::Vec2;
use playproof_editor::{
    Document,
    edit::{Selection, Stamp, objects, tiles::Easel},
};
use playproof_level::{Cell, LayerId};
use window::Window;

const FRAMES: u32 = 40;

fn report(name: &str, target: &str, times: impl Iterator<Item = f64>) {
    let mut times: Vec<f64> = times.collect();
    times.sort_by(f64::total_cmp);
    let (median, slow) = (times[times.len() / 2], times[times.len() * 95 / 100]);
    println!("{name:<44} median {median:7.2} ms, 95th {slow:7.2} ms   {target}");
}

fn main() {
    let scale = std::env::args().find_map(|argument| argument.parse().ok()).unwrap_or(1);
    let game = large::game(scale);
    let mut window = Window::open(game.path());
    open(&mut window);
    frames(&mut window);
    play(&mut window);
    edits(&mut window.editor().document);
    window.frame(Vec::new());
    println!("{:<44} {} MB   (300 MB)", "most memory, with 1,000 undo steps", peak_megabytes());
    println!("{:<44} {}   (0)", "frames asked for in an idle second", window.idle_frames());
    picking(window.editor());
}

/// Among 10,000 blocks in a 3D level, along rays that skim over many of them.
fn picking(editor: &mut playproof_editor::Editor) {
    let block = |number| {
        format!(
            "[[layer.object]]\nid = 'o{number}'\nat = [{}, {}, 0]\nmodel = 'cylinder'\n",
            number % 100 * 2,
            number / 100 * 2
        )
    };
    let text = format!(
        "format = 1\nspace.up = 'z'\n[[layer]]\nid = 'a'\ntype = 'objects'\n{}",
        (0..10_000).map(block).collect::<String>()
    );
    editor.set_document(Document::new(None, playproof_level::Level::parse("blocks.level", &text).unwrap()));
    let pick = |number: u8| {
        let ray = playproof_level::model::Ray::between(
            glam::vec3(-5.0, -5.0, 3.0),
            glam::vec3(f32::from(number), 120.0, 0.0),
        );
        busy_milliseconds(|| assert!(editor.object_along(&ray).is_some()))
    };
    report("pick in 3D", "(2 ms)", (20..120).map(pick));
}

fn open(window: &mut Window) {
    let mut open = |name: &str| busy_milliseconds(|| window.editor().open_level(name)) + window.frame(Vec::new());
    let times = (0..5).map(|_| {
        open("meadow");
        open(large::NAME)
    });
    report("open, to the first frame", "(300 ms)", times);
}

fn frames(window: &mut Window) {
    let middle = window.editor().view.rect.center();
    let at = |number: u32| middle + vec2(number as f32 * 8.0 - 160.0, (number % 7) as f32 * 9.0);
    let measure = |window: &mut Window, name: &str, button: Option<PointerButton>| {
        let press = |pos, pressed| {
            button.map(|button| Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE })
        };
        window.frame([Event::PointerMoved(at(0))].into_iter().chain(press(at(0), true)).collect());
        report(
            &format!("frame: {name}"),
            "(4 ms)",
            (1..FRAMES).map(|number| window.frame(vec![Event::PointerMoved(at(number))])),
        );
        window.frame(press(at(FRAMES), false).into_iter().collect());
    };
    for (name, is_whole) in [("32 px a cell", false), ("the whole level", true)] {
        let editor = window.editor();
        (editor.view.zoom, editor.view.centre) = (1.0, editor.level_pixels().centre());
        if is_whole {
            window.key(Modifiers::NONE, Key::Home);
        }
        window.key(Modifiers::NONE, Key::B);
        measure(window, &format!("{name}, painting"), Some(PointerButton::Primary));
        window.key(Modifiers::NONE, Key::V);
        measure(window, &format!("{name}, pointing"), None);
        measure(window, &format!("{name}, panning"), Some(PointerButton::Middle));
    }
    measure(window, "box selection", Some(PointerButton::Primary));
    window.key(Modifiers::COMMAND, Key::A);
    measure(window, "all objects selected", None);
    window.key(Modifiers::NONE, Key::Escape);
}

fn play(window: &mut Window) {
    let times = (0..5).map(|_| {
        let time = window.key(Modifiers::NONE, Key::F5);
        assert!(window.editor().title().contains("playing"), "{}", window.editor().title());
        window.key(Modifiers::NONE, Key::F5);
        time
    });
    report("play, to the first frame", "(50 ms)", times);
    window.key(Modifiers::NONE, Key::F5);
    report("frame: playing", "(4 ms)", (0..FRAMES).map(|_| window.frame(Vec::new())));
    window.key(Modifiers::NONE, Key::F5);
}

/// Each is a whole undo step, with the comparison that decides the title's star.
fn edits(document: &mut Document) {
    let mut timed = |change: &dyn Fn(&mut Document)| {
        busy_milliseconds(|| {
            change(document);
            std::hint::black_box(document.is_changed());
        })
    };
    let paint = |document: &mut Document, tile: &str, paint: &dyn Fn(&mut Easel<'_>, &Stamp)| {
        let (layer, stamp) = (LayerId::derived(large::TILES[3]), Stamp::single(tile.parse().unwrap()));
        document.apply("Paint", |level| paint(&mut Easel::new(level, layer).unwrap(), &stamp));
    };
    let dab = |step: i32| Cell::new(step * 37 % 1000, step * 91 % 1000);
    let dabs = (0..490).map(|step| {
        timed(&|document| paint(document, "terrain:spikes", &|easel, stamp| easel.stamp(stamp, dab(step))))
    });
    report("a brush step", "(2 ms)", dabs);
    let shift = |document: &mut Document, step: usize| {
        let moved = Selection::from_iter(document.level().objects().nth(step * 19).map(|object| object.id));
        document.apply("Move", |level| objects::shift(level, &moved, Vec2::X));
    };
    report("moving an object", "(2 ms)", (0..489).map(|step| timed(&|document| shift(document, step))));
    timed(&|document| {
        let bounds = document.level().bounds;
        paint(document, large::TILES[2], &|easel, stamp| easel.rectangle(stamp, bounds));
    });
    let fills = (0..20).map(|step| {
        timed(&|document| paint(document, large::TILES[step % 2], &|easel, stamp| easel.flood(stamp, Cell::ZERO)))
    });
    report("a full-layer fill", "(50 ms)", fills);
    report("an undo", "(2 ms)", (0..1000).map(|_| timed(&Document::undo)));
    report("a redo", "(2 ms)", (0..1000).map(|_| timed(&Document::redo)));
}

/// The whole process's, with the graphics driver's. Only Linux says.
fn peak_megabytes() -> String {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let kilobytes = status.split("VmHWM:").nth(1).and_then(|rest| rest.split_whitespace().next()?.parse::<u64>().ok());
    kilobytes.map_or("?".to_owned(), |kilobytes| (kilobytes * 1024 / 1_000_000).to_string())
}
