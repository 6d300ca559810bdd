//! Any run of edits, undone, gives the first bytes back. The runs are random, from fixed seeds.

use egui::{Key, Modifiers, PointerButton};
use fastrand::Rng;
use glam::Vec2;
use playproof_editor::{
    Document,
    edit::{
        Stamp,
        align::{self, Axis, Edge},
        bounds,
        layers::{self, Slot},
        objects,
        tiles::Easel,
    },
};
use playproof_level::{Cell, CellRect, Content, Flips, Level, Object, ObjectId, Tile, TileLayer};

use crate::desk::{ALT, CTRL, Desk, NONE, ROOM, SHIFT};

/// With what is easiest to lose: comments, unknown keys and kinds, a loose tile, and a spelling that is not the game's.
fn awkward_room() -> String {
    let text = ROOM
        .replace("goal = false", "# Keep me.\ngoal = false\nweather = \"rain\"")
        .replace("name = \"Things\"", "name = \"Things\" # and me")
        .replace("collider = true", "collider = true\nloose = [{ at = [3, 4], tile = \"terrain:plank\" }]")
        .replace("legend.\"#\"", "legend.W")
        .replace("############", "WWWWWWWWWWWW")
        .replace("\"player\"", "\"ghost\"");
    Level::parse("room", &text).unwrap().to_text()
}

/// `texts` holds the level's text before the first step and after each.
fn check_undo_and_redo(document: &mut Document, texts: &[String], seed: u64) {
    for text in texts.iter().rev().skip(1) {
        document.undo();
        assert_eq!(document.level().to_text(), *text, "seed {seed}");
    }
    assert!(document.undo_label().is_none() && !document.is_changed(), "seed {seed}");
    for text in &texts[1..] {
        document.redo();
        assert_eq!(document.level().to_text(), *text, "seed {seed}");
    }
}

fn edit_at_random(level: &mut Level, rng: &mut Rng) {
    let mut cell = || Cell::new(rng.i32(-3..40), rng.i32(-3..40));
    let (start, area) = (cell(), CellRect::spanning(cell(), cell()));
    let mut layer = || rng.choice(&level.layers).map_or("none".parse().unwrap(), |layer| layer.id);
    let (layer, other) = (layer(), layer());
    let selection = level.objects().filter(|_| rng.bool()).map(|object| object.id).collect();
    let tile: Tile = rng.choice(["terrain:ground", "terrain:plank", "lost:3,1"]).unwrap().parse().unwrap();
    let stamp = if rng.u8(..4) == 0 {
        Stamp::eraser()
    } else {
        Stamp::single(Tile::new(tile.id(), Flips::from_bits(rng.u8(..))))
    };
    let slot = rng.choice([Slot::Front, Slot::Behind(other), Slot::InFrontOf(other), Slot::Inside(other)]).unwrap();
    let content = [Content::Tiles(TileLayer::new(level.bounds)), Content::Objects(Vec::new()), Content::Group];
    let mut paint = |paint: &dyn Fn(&mut Easel<'_>)| Easel::new(level, layer).iter_mut().for_each(paint);
    match rng.u8(..16) {
        0 => paint(&|easel| easel.stamp(&stamp, start)),
        1 => paint(&|easel| easel.rectangle(&stamp, area)),
        2 => paint(&|easel| easel.flood(&stamp, start)),
        3 => paint(&|easel| easel.carry(&stamp, area, start)),
        4 => drop(objects::add(level, layer, vec![Object::new(ObjectId::random(), "coin", start.as_vec2())])),
        5 => objects::remove(level, &selection),
        6 => objects::shift(level, &selection, Vec2::new(rng.f32(), -rng.f32())),
        7 => drop(objects::duplicate(level, &selection)),
        8 => objects::restack(level, &selection, rng.bool()),
        9 => objects::move_to_layer(level, &selection, layer),
        10 => align::align(level, &selection, Axis::Down, Edge::Far, |object| object.box_size(None)),
        11 => drop(layers::add(level, "New", rng.choice(content).unwrap(), slot)),
        12 => layers::remove(level, layer),
        13 => layers::move_to(level, layer, slot),
        14 => drop(layers::duplicate(level, layer)),
        _ => drop(bounds::resize(level, area)),
    }
}

#[test]
fn any_run_of_edits_can_be_saved_at_each_step_and_undone_to_the_first_bytes() {
    let first = awkward_room();
    for seed in 0..200 {
        let mut rng = Rng::with_seed(seed);
        fastrand::seed(seed);
        let mut document = Document::new(None, Level::parse("room", &first).unwrap());
        let mut texts = vec![first.clone()];
        for _ in 0..40 {
            let before = document.level().clone();
            (0..rng.u8(1..3)).for_each(|_| edit_at_random(document.edit("Edit"), &mut rng));
            if rng.u8(..8) == 0 {
                document.cancel();
            }
            document.commit();
            if *document.level() != before {
                let text = document.level().to_text();
                assert_eq!(Level::parse("room", &text).as_ref(), Ok(document.level()), "seed {seed}:\n{text}");
                texts.push(text);
            } else if rng.bool() && texts.len() > 1 {
                document.undo();
                texts.pop();
            }
        }
        check_undo_and_redo(&mut document, &texts, seed);
    }
}

fn use_at_random(desk: &mut Desk, rng: &mut Rng) {
    use Key::{A, ArrowUp, B, D, Delete, E, F, G, I, L, M, N, O, PageDown, PageUp, R, T, U, V, W, X, Z};
    const COMMANDS: [(Modifiers, &[Key]); 4] = [
        (NONE, &[X, Z, Delete, ArrowUp, PageUp, PageDown]),
        (CTRL, &[A, D, Z]),
        (ALT, &[T, O, G, W, X, PageDown]),
        (CTRL.plus(SHIFT), &[D, Z]),
    ];
    desk.key(NONE, rng.choice([V, V, V, O, U, B, R, L, F, N, E, I, M]).unwrap());
    let points: Vec<_> = (0..rng.u8(1..4)).map(|_| desk.at([rng.f32() * 12.0, rng.f32() * 6.0])).collect();
    let button = if rng.u8(..5) == 0 { PointerButton::Secondary } else { PointerButton::Primary };
    desk.stroke(button, rng.choice([NONE, NONE, NONE, SHIFT, CTRL, ALT]).unwrap(), &points);
    egui::Popup::close_all(&desk.ui.ctx);
    let (held, keys) = rng.choice(COMMANDS).unwrap();
    desk.key(held, *rng.choice(keys).unwrap());
}

#[test]
fn any_use_of_the_mouse_and_keys_undone_gives_the_first_bytes_back() {
    let first = awkward_room();
    for seed in 0..std::env::var("PLAYPROOF_SEEDS").map_or(3, |count| count.parse().unwrap()) {
        let (mut desk, mut rng) = (Desk::with(&[("levels/room.level", &first)]), Rng::with_seed(seed));
        fastrand::seed(seed);
        desk.press_button("Place Gadget");
        (0..30).for_each(|_| use_at_random(&mut desk, &mut rng));
        let (last, mut steps) = (desk.level().to_text(), 0);
        while desk.editor().document.undo_label().is_some() {
            desk.key(CTRL, Key::Z);
            steps += 1;
        }
        assert!(steps >= 5, "seed {seed} made only {steps} edits");
        assert_eq!(desk.level().to_text(), first, "seed {seed}");
        assert!(desk.editor().title().starts_with("room - "));
        (0..steps).for_each(|_| desk.editor_mut().document.redo());
        assert_eq!(desk.level().to_text(), last, "seed {seed}");
    }
}
