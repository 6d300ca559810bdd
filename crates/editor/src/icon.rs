//! The windows' icon: a white tick on a green tile.

use egui::IconData;
use glam::Vec2;

const SIDE: u32 = 64;
const TICK: [Vec2; 3] = [Vec2::new(-14.0, 1.0), Vec2::new(-4.0, 11.0), Vec2::new(15.0, -11.0)];

pub fn icon() -> IconData {
    let pixel = |index: u32| {
        let at = Vec2::new((index % SIDE) as f32, (index / SIDE) as f32) + 0.5 - SIDE as f32 / 2.0;
        let from_line = |ends: &[Vec2]| {
            let (start, way) = (ends[0], ends[1] - ends[0]);
            at.distance(start + way * ((at - start).dot(way) / way.length_squared()).clamp(0.0, 1.0))
        };
        let tick = (5.0 - TICK.windows(2).map(from_line).fold(f32::MAX, f32::min)).clamp(0.0, 1.0);
        let tile = (14.5 - (at.abs() - 16.0).max(Vec2::ZERO).length()).clamp(0.0, 1.0);
        let [red, green, blue] = [32.0, 178.0, 116.0].map(|green: f32| (green + (255.0 - green) * tick) as u8);
        [red, green, blue, (tile * 255.0) as u8]
    };
    IconData { rgba: (0..SIDE * SIDE).flat_map(pixel).collect(), width: SIDE, height: SIDE }
}
