//! Flat levels in 3D: where models lie on the screen, the camera that frames and turns, slow motion, and cutscenes.

use std::time::Duration;

use glam::{UVec2, Vec2, vec2};
use playproof_level::Level;
use playproof_player::{ScreenSession, Session, Start};
use playproof_render::{Headless, RgbaImage};
use playproof_sim::{Input, screens::Recording};

use crate::site::explorer;

const SIZE: UVec2 = UVec2::new(320, 200);
const PILOT: &str = "return kind({ flying = {}, fields = { turned = 0, pace = 1 } })";
const FOE: &str = "return kind({ model = 'box', size = { 2, 2 }, fields = { life = 99 },
    on_start = function(self) self:after(self.life, 'go') end,
    on_timer = function(self) game.spawn('foe', vector.create(80 - self.position.x, 22), { life = 0.7 }); self:remove() end })";

/// The pilot is at 40, 20, and a red foe 6 cells to its right.
fn session(frames: &str, pilot: &str, foe: &str) -> Session {
    session_in("[80, 40]", frames, pilot, foe)
}

fn session_in(size: &str, frames: &str, pilot: &str, foe: &str) -> Session {
    let manifest = explorer(&[]).game.files.read_text("game.toml").unwrap();
    let camera = format!("[camera]\nturn = 'turned'\ntime_scale = 'pace'\nframes = [{frames}]");
    let manifest = manifest.replace("[camera]", &camera).replace("[24, 32]", "[32, 20]");
    let program = explorer(&[("game.toml", &manifest), ("kinds/pilot.luau", PILOT), ("kinds/foe.luau", FOE)]);
    let text = format!(
        "format = 1\nsize = {size}\nfields.relief.up = 'z'\n[[layer]]\nid = 'a'\ntype = 'objects'\nobject = [
        {{ id = 'p', kind = 'pilot', at = [40, 20], fields = {{ {pilot} }} }},
        {{ id = 'f', kind = 'foe', at = [46, 20], tint = '#ff0000', fields = {{ {foe} }} }}]"
    );
    let edited = Some(Level::parse("a.level", &text).unwrap());
    Session::new(&program, Start { level: "a".to_owned(), edited, stay: true, ..Start::default() }).unwrap()
}

fn middle_of_red(picture: &RgbaImage) -> Vec2 {
    let red = picture.enumerate_pixels().filter(|(.., pixel)| pixel.0[0] / 2 > pixel.0[1].max(pixel.0[2]));
    let places: Vec<Vec2> = red.map(|(x, y, _)| vec2(x as f32, y as f32)).collect();
    places.iter().sum::<Vec2>() / places.len() as f32
}

#[test]
fn a_model_lies_where_the_flat_camera_has_it_and_the_pointer_finds_it_at_any_turn() {
    let mut headless = Headless::new().unwrap();
    for degrees in [0.0, 45.0, 90.0, 180.0_f32] {
        let mut session = session("", &format!("turned = {degrees}"), "");
        let picture = headless.capture(SIZE, |renderer, target| session.draw(renderer, target, SIZE)).unwrap();
        // A cell is 10 pixels.
        let expected = SIZE.as_vec2() / 2.0 + Vec2::from_angle(degrees.to_radians()) * 60.0;
        assert!(middle_of_red(&picture).distance(expected) < 2.0, "{degrees}: {}", middle_of_red(&picture));
        session.pointer = Some(expected);
        assert!(session.take_input().player(0).pointer.unwrap().truncate().distance(vec2(46.0, 20.0)) < 0.01);
    }
}

/// The camera's centre in cells, and its zoom, after each tick.
fn path(mut session: Session, ticks: u32) -> Vec<(Vec2, f32)> {
    let step = |_| {
        session.tick(&Input::default());
        let camera = session.run.camera.camera(SIZE, 1.0);
        (session.run.rules.level.grid.to_position(camera.centre), camera.zoom)
    };
    (0..ticks).map(step).collect()
}

#[test]
fn the_camera_eases_between_player_and_target_in_about_a_second_and_pulls_back() {
    let path = path(session("'foe'", "", ""), 90);
    assert!(path[10].0.x < 41.0 && path[60].0.x > 42.8 && path[89].0.distance(vec2(43.0, 20.0)) < 0.05);
    assert!(path[89].1 < path[0].1 * 0.95);
}

#[test]
fn the_camera_that_frames_a_target_keeps_to_the_edges_of_the_level() {
    let path = path(session_in("[48, 24]", "'foe'", "", ""), 150);
    let corner = path[149].0 + vec2(32.0, 20.0) * 1.12 / 2.0;
    assert!(corner.distance(vec2(48.0, 24.0)) < 0.05, "{}", path[149].0);
}

#[test]
fn the_camera_never_accelerates_hard_while_targets_appear_and_die() {
    let path = path(session("'foe'", "", "life = 0.5"), 300);
    let hardest = path.windows(3).map(|it| (it[0].0 - 2.0 * it[1].0 + it[2].0).length() * 3600.0).fold(0.0, f32::max);
    assert!((10.0..=30.5).contains(&hardest), "{hardest} cells a second each second");
    assert!(path.iter().any(|(at, _)| at.x < 39.0) && path.windows(2).all(|it| (it[0].1 / it[1].1 - 1.0).abs() < 0.02));
}

#[test]
fn slow_motion_runs_fewer_ticks_and_the_same_ones() {
    let (mut slow, mut stepped) = (session("", "pace = 0.25", "life = 0.1"), session("", "pace = 0.25", "life = 0.1"));
    (0..10).for_each(|_| slow.advance(Duration::from_millis(100)));
    (0..15).for_each(|_| stepped.tick(&Input::default()));
    assert_eq!((slow.run.state.tick.0, &slow.run.state), (15, &stepped.run.state));
}

#[test]
fn a_cutscene_cuts_crossfades_fades_and_ends_by_itself() {
    let shot = |enter: &str, tint: &str| {
        format!(
            "[[shot]]\nset = 'hub'\nseconds = 2\nenter = '{enter}'\nfrom = [0, 5, 100]\nlook = [0, 0, 100]
        actor = [{{ model = 'box', at = [0, 0, 98], scale = 4, tint = '{tint}' }}]\n"
        )
    };
    let film =
        format!("format = 1\n{}{}{}", shot("cut", "#ff0000"), shot("crossfade", "#0000ff"), shot("fade", "#ff0000"));
    let screen = "return require('@kit/screens/cutscene')({})";
    let program = explorer(&[("cutscenes/a.cutscene", &film), ("screens/cutscene.luau", screen)]);
    let opening = Recording {
        screen: "cutscene".to_owned(),
        fields: [("name".to_owned(), "a".into())].into(),
        ..Recording::default()
    };
    let (mut session, mut headless) = (ScreenSession::new(&program, &opening).unwrap(), Headless::new().unwrap());
    let mut at = |tick: u32| {
        (session.play.tick.0..tick).for_each(|_| session.tick(&Default::default()));
        let picture = headless.capture(SIZE, |renderer, target| session.draw(renderer, target, SIZE)).unwrap();
        let [red, _, blue, _] = picture[(160, 100)].0;
        assert_eq!(session.fault, None);
        [red > 55, blue > 55]
    };
    assert_eq!(
        [100, 142, 190, 241, 300].map(&mut at),
        [[true, false], [true, true], [false, true], [false, false], [true, false]]
    );
    (0..120).for_each(|_| session.tick(&Default::default()));
    assert!(session.play.has_quit());
}
