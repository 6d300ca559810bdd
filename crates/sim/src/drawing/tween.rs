//! Values that glide to wherever a drawing says that they should be.

use glam::Vec4;
use rustc_hash::FxHashMap;

use super::Easing;
use crate::EntityId;

#[derive(Clone, Debug, Default)]
pub struct Tweens(FxHashMap<(Option<EntityId>, String), Tween>);

#[derive(Clone, Copy, Debug)]
struct Tween {
    from: Vec4,
    to: Vec4,
    since: f64,
    used: bool,
}

impl Tweens {
    /// Forgets those that the last frame did not ask for.
    pub(super) fn begin_frame(&mut self) {
        self.0.retain(|_, tween| std::mem::take(&mut tween.used));
    }

    /// Where the named value is `now`. When `target` changes, it sets out from there and arrives after `seconds`.
    pub fn toward(
        &mut self,
        name: (Option<EntityId>, String),
        target: Vec4,
        now: f64,
        seconds: f64,
        easing: Easing,
    ) -> Vec4 {
        let tween = self.0.entry(name).or_insert(Tween { from: target, to: target, since: now, used: true });
        let is_under_way = (tween.since..tween.since + seconds).contains(&now);
        let share = easing.at((now - tween.since) / seconds) as f32;
        let value = if is_under_way { tween.from.lerp(tween.to, share) } else { tween.to };
        if tween.to != target {
            (tween.from, tween.to, tween.since) = (value, target, now);
        }
        tween.used = true;
        if seconds > 0.0 { value } else { target }
    }
}
