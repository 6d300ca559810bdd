//! Following a fixed path, through whatever is in the way: moving platforms and guards.

use glam::{IVec2, IVec3, Vec2};
use serde::Deserialize;

use crate::{
    Entity,
    units::{self, Duration, FASTEST, Speed, Turning},
};

#[derive(Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct PatrolSettings {
    /// Points in cells from where it starts. The third number counts for a kind with a model.
    path: Vec<Vec<f32>>,
    speed: Speed,
    /// At each point.
    pause: Duration,
    /// From the last point straight to the start, and not back along the path.
    circular: bool,
    turn: Turning,
    /// With no path: the ways that it looks one after another, in degrees clockwise from the right, each for a pause.
    looks: Vec<f32>,
}

impl Default for PatrolSettings {
    fn default() -> Self {
        Self {
            path: Vec::new(),
            speed: Speed::of(2.0),
            pause: Duration(0),
            circular: false,
            turn: Turning::AT_ONCE,
            looks: Vec::new(),
        }
    }
}

/// One round of the path. The legs add up to nothing, so every round is exactly like the first.
#[derive(Clone, Debug, PartialEq)]
pub struct Patrol {
    /// How far each leg goes, and in how many ticks.
    pub legs: Vec<(IVec2, u16)>,
    /// How far each leg goes up.
    pub rises: Vec<i32>,
    /// For each leg, the way that it looks in the first half and in the second. Empty if it just faces where it goes.
    pub gazes: Vec<[Vec2; 2]>,
    turn: Turning,
}

impl Patrol {
    pub(crate) fn new(settings: &PatrolSettings, has_model: bool) -> Self {
        let number = |point: &[f32], axis: usize| point.get(axis).copied().filter(|_| axis < 2 || has_model);
        let stop = |point: &Vec<f32>| units::position([0, 1, 2].map(|axis| number(point, axis).unwrap_or(0.0)).into());
        let mut stops: Vec<IVec3> = std::iter::once(IVec3::ZERO)
            .chain(settings.path.iter().map(stop))
            .take(usize::from(u16::MAX / 4))
            .collect();
        let back: Vec<IVec3> =
            if settings.circular { vec![IVec3::ZERO] } else { stops.iter().rev().copied().collect() };
        stops.extend(back);
        stops.dedup();

        let mut legs = Vec::new();
        for delta in stops.windows(2).map(|pair| pair[1] - pair[0]).filter(|_| settings.speed.0 > 0) {
            let length = delta.as_i64vec3().length_squared().isqrt().unsigned_abs();
            legs.push((delta, length.div_ceil(settings.speed.0 as u64).min(u16::MAX.into()) as u16));
            legs.extend((settings.pause.0 > 0).then(|| (IVec3::ZERO, settings.pause.0.min(u16::MAX.into()) as u16)));
        }
        let (mut legs, rises): (Vec<_>, _) = legs.into_iter().map(|(by, ticks)| ((by.truncate(), ticks), by.z)).unzip();
        let pause = settings.pause.0.clamp(1, u16::MAX.into()) as u16;
        let gazes = if legs.is_empty() {
            let looks = settings.looks.iter().take(usize::from(u16::MAX));
            legs.extend(looks.clone().map(|_| (IVec2::ZERO, pause)));
            looks.map(|degrees| [Vec2::from_angle(degrees.to_radians()); 2]).collect()
        } else if settings.turn == Turning::AT_ONCE {
            Vec::new()
        } else {
            // In a pause it looks on ahead, and then turns to where it will go.
            let way = |leg: usize| legs[leg % legs.len()].0.as_vec2();
            let gaze = |leg| if way(leg) == Vec2::ZERO { [way(leg - 1), way(leg + 1)] } else { [way(leg); 2] };
            (0..legs.len()).map(gaze).collect()
        };
        Self { legs, rises, gazes, turn: settings.turn }
    }

    /// Ticks in one round.
    pub fn period(&self) -> u32 {
        self.legs.iter().map(|(_, ticks)| u32::from(*ticks)).sum()
    }

    #[inline]
    pub(crate) fn update(&self, body: &mut Entity) {
        let Some(&(delta, ticks)) = self.legs.get(usize::from(body.leg)) else {
            (body.leg, body.leg_ticks, body.velocity) = (0, 0, IVec3::ZERO);
            return;
        };
        if body.halted {
            body.velocity = IVec3::ZERO;
            return;
        }
        let whole = delta.extend(self.rises.get(usize::from(body.leg)).copied().unwrap_or(0)).as_i64vec3();
        let covered = |elapsed: u16| (whole * i64::from(elapsed.min(ticks)) / i64::from(ticks)).as_ivec3();
        let by = (covered(body.leg_ticks + 1) - covered(body.leg_ticks))
            .clamp(IVec3::splat(-FASTEST), IVec3::splat(FASTEST));
        match self.gazes.get(usize::from(body.leg)) {
            Some(gaze) => body.turn_toward(gaze[usize::from(body.leg_ticks >= ticks / 2)], self.turn),
            None if body.leg_ticks == 0 => body.face(delta.as_vec2()),
            None => {}
        }
        body.shift(by.truncate());
        (body.position.z, body.velocity) = (body.position.z + by.z, by);
        body.leg_ticks += 1;
        if body.leg_ticks >= ticks {
            (body.leg, body.leg_ticks) = ((body.leg + 1) % self.legs.len() as u16, 0);
        }
    }
}
