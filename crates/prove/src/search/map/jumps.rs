//! Works out roughly how far a jump reaches from each foothold, and from whatever can carry or throw the player.

use glam::IVec2;
use playproof_sim::{
    Aabb, Entity, Handler, Setup, Solidity,
    motion::Motion,
    units::{self, CELL},
};

use super::{CARRIED, EIGHTHS, FOOTHOLD, Map, Spot, THROWN, WALL};

impl Map {
    pub(super) fn mark_help(&mut self, entity: &Entity, setup: &Setup) {
        let bears = entity.solidity != Solidity::Open || setup.hazard.as_ref().is_some_and(|hazard| hazard.stomp);
        let top = Aabb { min: entity.bounds().min - IVec2::Y, max: entity.bounds().max.with_y(entity.bounds().min.y) };
        match &setup.motion {
            Motion::Patrol(patrol) if bears => {
                let mut from = top;
                for (by, _) in &patrol.legs {
                    let steps = by.abs().max_element() / CELL + 1;
                    (0..=steps).for_each(|step| self.mark(from.shifted(*by / steps * step), CARRIED));
                    from = from.shifted(*by);
                }
                self.mark(top, CARRIED);
            }
            _ if entity.solidity != Solidity::Open => self.mark(top, CARRIED),
            _ if setup.handlers.has(Handler::Touch) || setup.handlers.has(Handler::Enter) => {
                self.mark(entity.bounds(), THROWN);
            }
            _ => {}
        }
    }

    fn mark(&mut self, area: Aabb, flag: u8) {
        for cell in area.cells().intersection(self.bounds).cells() {
            let index = self.index(cell);
            self.spots[index].flags |= flag;
        }
    }

    pub(super) fn spread_jumps(&mut self, player: &Setup) {
        let (height, speed) = match &player.motion {
            Motion::Platformer(motion) => (motion.jump_height.0 + motion.ledge_correction.0, motion.speed.0),
            _ => (units::length(4.5), units::speed(10.0)),
        };
        let rising_ticks = (2 * i64::from(height) / i64::from(player.gravity.max(1))).isqrt();
        let eighths = |length: i64| (length * i64::from(EIGHTHS) / i64::from(CELL)).clamp(1, 255) as u8;
        let (rise, range) =
            (eighths(height.into()), eighths(2 * rising_ticks * i64::from(speed) + 2 * i64::from(CELL)));
        let (width, area, cell) = (self.width(), self.spots.len(), EIGHTHS as u8);
        // What a cell of height is worth in range.
        let worth = (i32::from(range) * EIGHTHS * 3 / 8 / i32::from(rise)).clamp(1, 255) as u8;
        for spot in self.spots.iter_mut().filter(|spot| spot.flags & WALL == 0) {
            if spot.flags & THROWN != 0 {
                (spot.rise, spot.range) = (rise.saturating_mul(3), [range.saturating_mul(2); 2]);
            } else if spot.flags & (FOOTHOLD | CARRIED) != 0 {
                (spot.rise, spot.range) = (rise, [range; 2]);
            }
        }

        let spots = &mut self.spots;
        let mut spread = |to: usize, carry: &dyn Fn(&[Spot]) -> u8, part: fn(&mut Spot) -> &mut u8| {
            if spots[to].flags & WALL == 0 {
                let brought = carry(spots);
                let known = part(&mut spots[to]);
                *known = brought.max(*known);
            }
        };
        for row in (width..area - width).step_by(width).rev() {
            let (own, rise): (_, fn(&mut Spot) -> &mut u8) = (row + 1..row + width - 1, |spot| &mut spot.rise);
            own.clone().for_each(|to| spread(to, &|spots| spots[to + width].rise.saturating_sub(cell), rise));
            own.clone().for_each(|to| spread(to, &|spots| spots[to - 1].rise.saturating_sub(1), rise));
            own.rev().for_each(|to| spread(to, &|spots| spots[to + 1].rise.saturating_sub(1), rise));
        }
        let parts: [fn(&mut Spot) -> &mut u8; 2] = [|spot| &mut spot.range[0], |spot| &mut spot.range[1]];
        for (side, part) in parts.into_iter().enumerate() {
            for step in 1..width - 1 {
                let (column, behind) = if side == 0 { (width - 1 - step, 1) } else { (step, -1) };
                let own = (width + column..area - width).step_by(width);
                for to in own.clone().rev() {
                    let brought = |spots: &[Spot]| {
                        let (beside, below) = (spots[to.wrapping_add_signed(behind)], spots[to + width]);
                        let lifted = if below.rise > 0 { below.range[side].saturating_sub(worth) } else { 0 };
                        lifted.max(beside.range[side].saturating_sub(cell))
                    };
                    spread(to, &brought, part);
                }
                for to in own {
                    let fallen = |spots: &[Spot]| spots[to - width].range[side].saturating_add(worth * 2 / 3 + 1);
                    spread(to, &|spots| fallen(spots).min(range), part);
                }
            }
        }
    }
}
