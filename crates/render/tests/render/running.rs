//! Entities: where they are between ticks, and which animation they show.

use std::sync::Arc;

use glam::Vec2;
use playproof_level::Value;
use playproof_render::{Animator, RgbaImage, Running};
use playproof_sim::{Buttons, EntityId, Event, Input, Log, NoScripts, Outcome, Pose, Rules, State, step, units};

use crate::studio::*;

const HERO: EntityId = EntityId(0);

struct Scene {
    studio: Studio,
    rules: Arc<Rules>,
    state: State,
    animator: Animator,
}

impl Scene {
    /// A hero on a floor, whose frames are green on the left half and white on the right, but for `gone`.
    fn new() -> Self {
        let animation = |name| format!("[[animation]]\nname = '{name}'\ncount = 1\nms = 100\nrepeat = false\n");
        let gaits = ["idle", "run", "jump", "fall", "dead", "win"].map(animation).concat();
        let sprite =
            format!("format = 1\nimage = 'art/s.png'\nframe = [8, 8]\n{gaits}{}start = [1, 0]\n", animation("gone"));
        let sheet = png(16, 8, |x, _| [GREEN, WHITE, BLUE, BLUE][x as usize / 4]);
        let files = with_tileset("collision = 'solid'").with("art/s.sprite", sprite).with("art/s.png", sheet);
        let mut studio = Studio::new(files, 20, 10);
        studio.declare("hero", &[("sprite", "s".into()), ("platformer", Value::Flag(true))]);
        studio.add_tiles(|cell| (cell.y == 9).then(|| tile("t:0,0")));
        studio.add_object("hero", Vec2::new(2.5, 8.5), |_| {});
        let rules = Rules::new(&studio.game, &studio.kinds, "level", &studio.level).unwrap();
        Self { state: State::start(&rules, 0, &Default::default()), animator: Animator::default(), studio, rules }
    }

    /// The animations shown on the way, without repeats.
    fn hold(&mut self, button: &str, ticks: u32) -> Vec<String> {
        let input = Input::holding(Buttons::named(&self.rules.game.manifest.controls, button));
        let (mut log, mut shown) = (Log::default(), Vec::new());
        for _ in 0..ticks {
            step(&self.rules, &mut NoScripts, &mut self.state, &input, &mut log).unwrap();
            self.animator.observe(&self.rules, &self.state, &log.events);
            shown.push(self.animator.animation(&self.state, HERO).0.to_owned());
        }
        shown.dedup();
        shown
    }

    fn picture(&mut self, blend: f32) -> RgbaImage {
        let scene = Running { rules: &self.rules, state: &self.state, animator: &self.animator, blend };
        self.studio.headless.whole_running(&scene).unwrap()
    }
}

#[test]
fn the_animation_follows_the_motion_unless_a_script_chose_one() {
    let mut scene = Scene::new();
    assert_eq!(scene.hold("", 3), ["idle"]);
    assert_eq!(scene.hold("jump", 90), ["jump", "fall", "idle"]);
    assert_eq!(scene.hold("right", 5), ["run"]);
    Arc::make_mut(&mut scene.state.poses).insert(HERO, Pose { animation: "wave".into(), since: scene.state.tick });
    assert_eq!(scene.hold("right", 5), ["wave"]);
}

#[test]
fn the_last_animation_plays_on_after_the_level_has_ended() {
    let mut scene = Scene::new();
    scene.state.outcome = Outcome::Died;
    scene.hold("", 31);
    assert_eq!(scene.animator.animation(&scene.state, HERO), ("dead", 500));
}

#[test]
fn an_entity_is_drawn_between_its_last_two_places_and_facing_its_way() {
    let mut scene = Scene::new();
    let hero = &mut scene.state.entities[0];
    hero.moved.x = units::CELL;
    hero.face_sideways(-1);
    for (blend, left) in [(0.0, 8), (0.5, 12), (1.0, 16)] {
        let picture = scene.picture(blend);
        assert_eq!([left - 1, left, left + 7, left + 8].map(|x| at(&picture, x, 68)), [CLEAR, WHITE, GREEN, CLEAR]);
    }
}

#[test]
fn gone_plays_once_where_an_entity_was_removed() {
    let mut scene = Scene::new();
    let hero = scene.state.entities.remove(0);
    scene.animator.observe(&scene.rules, &scene.state, &[Event::Removed(hero)]);
    scene.hold("", 5);
    assert_eq!(at(&scene.picture(1.0), 20, 68), BLUE);
    scene.hold("", 1);
    assert_eq!(at(&scene.picture(1.0), 20, 68), CLEAR);
}
