//! The bursts of particles and the shaking that a level's events have set off.

use glam::{Vec2, Vec3};
use playproof_level::{Color, Occasion};
use playproof_sim::{
    Entity, Event, Rules, State,
    drawing::{Burst, Flourish, scatter},
};

const MOST_BURSTS: usize = 512;
/// A stream with no `duration` of its own ends after this, in seconds, when nothing is there to stop it.
const LONGEST_STREAM: f32 = 1.0;
/// How often the camera turns about in a second.
const JOLTS: f64 = 30.0;

/// Times are seconds since the level began.
#[derive(Clone, Debug, Default)]
pub(crate) struct Flourishes {
    /// Each with its start and its end, and its place in cells. Their own places are in art pixels.
    bursts: Vec<(Burst, [f64; 2], Vec3)>,
    started: u64,
    /// Its strength in cells, its start and its end.
    shake: Option<(f32, [f64; 2])>,
}

impl Flourishes {
    pub fn observe(&mut self, rules: &Rules, state: &State, events: &[Event], now: f64) {
        self.bursts.retain(|(_, [start, end], _)| (*start..*end).contains(&now));
        for event in events {
            let entity = |id| state.entity(rules, id);
            let (entity, occasion) = match event {
                Event::Flourish(Flourish::Burst { particles, at, height, angle, color }) => {
                    self.start(rules, particles, at.extend(*height), (*angle, *color), now);
                    continue;
                }
                Event::Flourish(Flourish::Shake { strength, seconds }) if *strength >= self.strength(now) => {
                    self.shake = Some((*strength, [now, now + f64::from(*seconds)]));
                    continue;
                }
                Event::Jumped(id) => (entity(*id), Occasion::Jumped),
                Event::Landed(id) => (entity(*id), Occasion::Landed),
                Event::Spawned(id) => (entity(*id), Occasion::Spawned),
                Event::Died(id) => (entity(*id), Occasion::Died),
                Event::Removed(entity) => (Some(entity), Occasion::Removed),
                _ => continue,
            };
            entity.into_iter().for_each(|entity| self.answer(rules, entity, occasion, now));
        }
    }

    fn answer(&mut self, rules: &Rules, entity: &Entity, occasion: Occasion, now: f64) {
        let kind = &rules.kinds[entity.kind].schema.name;
        for (name, particles) in &rules.game.particles {
            if particles.on.iter().any(|(wanted, when)| *when == occasion && wanted == kind) {
                self.start(rules, name, entity.place(), (0.0, Color::WHITE), now);
            }
        }
    }

    fn start(&mut self, rules: &Rules, name: &str, place: Vec3, (angle, color): (f32, Color), now: f64) {
        // One that the game lacks lasts long enough for the renderer to say so.
        let lasts = rules.game.particles.get(name).map(|particles| particles.lasts(LONGEST_STREAM));
        let (at, seed) = (rules.level.grid.to_pixels(place.truncate()), self.started);
        let burst = Burst { particles: name.into(), at, age: 0.0, seed, angle, color, longest: LONGEST_STREAM };
        self.started += 1;
        if self.bursts.len() < MOST_BURSTS {
            self.bursts.push((burst, [now, now + f64::from(lasts.unwrap_or(LONGEST_STREAM))], place));
        }
    }

    pub fn bursts(&self, now: f64) -> impl Iterator<Item = (Burst, Vec3)> {
        self.bursts
            .iter()
            .map(move |(burst, [start, _], place)| (Burst { age: (now - start).max(0.0), ..burst.clone() }, *place))
    }

    fn strength(&self, now: f64) -> f32 {
        let shake = self.shake.filter(|(_, [start, end])| (*start..*end).contains(&now));
        shake.map_or(0.0, |(strength, [start, end])| strength * ((end - now) / (end - start)).powi(2) as f32)
    }

    /// How far the camera is thrown, in cells.
    pub fn shake(&self, now: f64) -> Vec2 {
        let jolt = (now * JOLTS) as u64;
        // Each jolt is roughly opposite the last, so that a short shake is not a lurch to one side.
        let way = |jolt: u64| Vec2::from_angle((jolt % 2) as f32 * std::f32::consts::PI + scatter(jolt) * 2.0);
        way(jolt).lerp(way(jolt + 1), (now * JOLTS).fract() as f32) * self.strength(now)
    }
}
