//! A stick, of a pad or under a thumb, as the four keys that controls can name.

use glam::Vec2;

use crate::{Happening, Key};

const WAYS: [(&str, Vec2); 4] = [("Left", Vec2::NEG_X), ("Right", Vec2::X), ("Up", Vec2::NEG_Y), ("Down", Vec2::Y)];
/// A direction goes down as a button past the first, and up below the second, so that a trembling thumb does not chatter.
const PRESS: f32 = 0.45;
const RELEASE: f32 = 0.3;

#[derive(Clone, Debug)]
pub struct Stick {
    /// For each of [`WAYS`]: its key, how far it is pushed, and whether it is down.
    ways: [(Key, f32, bool); 4],
}

impl Stick {
    /// The left one and the right one.
    pub fn pair() -> [Self; 2] {
        let key = |side, way| Key::named(&format!("Pad{side}Stick{way}")).expect("the sticks' directions are keys");
        ["Left", "Right"].map(|side| Self { ways: WAYS.map(|(way, _)| (key(side, way), 0.0, false)) })
    }

    /// `tilt` has y down, and is 1 long at the rim. The dead zone is round, and the range starts again at its edge.
    pub fn tilt(&mut self, tilt: Vec2, dead_zone: f32, happenings: &mut Vec<Happening>) {
        let live = tilt.normalize_or_zero() * ((tilt.length() - dead_zone) / (1.0 - dead_zone)).clamp(0.0, 1.0);
        for ((key, pushed, down), (_, way)) in self.ways.iter_mut().zip(WAYS) {
            let amount = live.dot(way).max(0.0);
            if std::mem::replace(pushed, amount) != amount {
                happenings.push(Happening::Lean { key: *key, amount });
            }
            let is_down = amount > if *down { RELEASE } else { PRESS };
            if std::mem::replace(down, is_down) != is_down {
                happenings.push(Happening::Key { key: *key, down: is_down });
            }
        }
    }
}
