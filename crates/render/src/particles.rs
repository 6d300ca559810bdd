//! Particles. Each one's place follows from its age alone, so they can be shown at any moment, and rewound.

use glam::{Affine2, Mat2, Vec2};
use playproof_level::{Color, Game, Particles, Speck, Sprite};
use playproof_sim::drawing::{Blend, Burst, channels, color_of, scatter};

use crate::{brush::Brush, picture::premultiplied, sprite_art::SpriteArt};

/// A streak is as long as the way that it goes in this time, in seconds.
const STREAK: f32 = 0.05;

/// The body of a white SVG picture, 32 pixels a side.
pub(crate) fn speck_drawing(speck: Speck) -> &'static str {
    match speck {
        Speck::Circle | Speck::Streak => "<circle cx='16' cy='16' r='15'/>",
        Speck::Square => "<rect x='1' y='1' width='30' height='30'/>",
        Speck::Star => "<path d='M16 0Q18 14 32 16Q18 18 16 32Q14 18 0 16Q14 14 16 0'/>",
        Speck::Soft => {
            "<radialGradient id='g'><stop stop-color='#fff'/><stop offset='.45' stop-color='#fff' stop-opacity='.45'/>\
             <stop offset='1' stop-color='#fff' stop-opacity='0'/></radialGradient><circle cx='16' cy='16' r='16' fill='url(#g)'/>"
        }
    }
}

/// One particle, now.
pub(crate) struct Flying {
    /// From a square of side 1.
    pub placement: Affine2,
    pub color: Color,
    age: f32,
}

impl Brush<'_> {
    pub fn particles(&mut self, game: &Game, burst: &Burst, transform: &Affine2, tint: Color) {
        let Some(particles) = game.particles.get(&*burst.particles) else {
            return self.pictures.report_missing(
                game,
                Particles::file(&burst.particles),
                &burst.particles,
                game.particles.keys(),
            );
        };
        let (blend, tint) = (self.mesh.blend, tint.multiply(burst.color));
        if particles.glow {
            self.mesh.blend = Blend::Add;
        }
        let placement = transform * Affine2::from_translation(burst.at);
        let flying = births(particles, burst).filter_map(|(number, age)| fly(particles, burst, number, age));
        if let Some(name) = &particles.sprite {
            let art = SpriteArt::new(self.pictures, game, name);
            for particle in flying {
                let frame = art.frame(self.pictures, Sprite::RESTING, (particle.age * 1000.0) as u64, 0);
                let size = frame.size.as_vec2();
                let onto_square = Affine2::from_scale_angle_translation(
                    Vec2::splat(size.x.recip()),
                    0.0,
                    Vec2::Y * (1.0 - size.y / size.x) / 2.0,
                );
                self.picture(frame, &(placement * particle.placement * onto_square), particle.color.multiply(tint));
            }
        } else {
            let region = self.pictures.speck(particles.speck);
            let largest = particles.size.1 * particles.scale.iter().copied().fold(0.0, f32::max) / region.size.x as f32;
            let placed = flying.map(|it| (placement * it.placement, premultiplied(it.color.multiply(tint))));
            self.stamps(region, transform.matrix2 * largest, placed);
        }
        self.mesh.blend = blend;
    }
}

/// The number and the age of each that may be alive, the oldest first.
pub(crate) fn births(particles: &Particles, burst: &Burst) -> impl Iterator<Item = (u64, f32)> {
    let (age, duration) = (burst.age, particles.duration.unwrap_or(burst.longest));
    let (rate, longest, count) = (f64::from(particles.rate), f64::from(particles.life.1), u64::from(particles.count));
    let at_once = (0..if age < longest { count } else { 0 }).map(move |number| (number, age as f32));
    let first = ((age - longest) * rate).ceil() as u64;
    let end = (age.min(duration.into()) * rate).ceil() as u64;
    let streamed = (first..end).take(Particles::MOST as usize);
    at_once.chain(streamed.map(move |number| (number.wrapping_add(count), (age - number as f64 / rate) as f32)))
}

#[inline]
pub(crate) fn fly(particles: &Particles, burst: &Burst, number: u64, age: f32) -> Option<Flying> {
    let seed = burst.seed.wrapping_mul(0x2545_f491_4f6c_dd1d) ^ number << 3;
    let chance = |which: u64| scatter(seed ^ which);
    let share = Some(age / particles.life.at(chance(0))).filter(|share| (0.0..1.0).contains(share))?;
    let heading = (particles.angle + particles.spread * (chance(1) - 0.5)).to_radians() + burst.angle;
    let thrown = Vec2::from_angle(heading) * particles.speed.at(chance(2));
    // What is left of the first speed, the way that a speed of 1 has gone, and the way that a pull of 1 has.
    let (left, coasted, pulled) = match particles.drag {
        ..0.01 => (1.0, age, age * age / 2.0),
        drag => {
            let lost = -(-drag * age).exp_m1();
            (1.0 - lost, lost / drag, (age - lost / drag) / drag)
        }
    };
    let start = particles.offset + particles.area * (Vec2::new(chance(3), chance(4)) - 0.5);
    let at = start + thrown * coasted + particles.gravity * pulled;
    let (before, after, between) = steps(&particles.scale, share);
    let size = particles.size.at(chance(5)) * (before + (after - before) * between);
    let axes = if particles.speck == Speck::Streak {
        let velocity = thrown * left + particles.gravity * coasted;
        let along = velocity.normalize_or(Vec2::X);
        Mat2::from_cols(along * size + velocity * STREAK, along.perp() * size)
    } else if particles.spin.0 == 0.0 && particles.spin.1 == 0.0 {
        Mat2::IDENTITY * size
    } else {
        Mat2::from_angle((chance(6) * 360.0 + particles.spin.at(chance(7)) * age).to_radians()) * size
    };
    let (before, after, between) = steps(&particles.colors, share);
    let color = if before == after { before } else { color_of(channels(before).lerp(channels(after), between)) };
    Some(Flying { placement: Affine2::from_mat2_translation(axes, at - axes * Vec2::splat(0.5)), color, age })
}

/// The two of evenly spaced values that `share` lies between, and how far it is from the first.
#[inline]
fn steps<T: Copy>(values: &[T], share: f32) -> (T, T, f32) {
    let (last, exact) = (values.len() - 1, share * (values.len() - 1) as f32);
    let index = (exact as usize).min(last);
    (values[index], values[(index + 1).min(last)], exact - index as f32)
}
