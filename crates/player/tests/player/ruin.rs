//! A ruin of any size, which the benchmark shares.

use playproof_level::Level;

use crate::site::level;

/// Rooms 8 wide in rows of 20, each with a torch and a rock, and with portals that do not line up.
pub fn ruin(cells: u32) -> Level {
    let room = |number: u32| {
        let (x, y, door) = (10 + number % 20 * 8, 10 + number / 20 * 8, [-2, 2][number as usize % 2]);
        format!(
            "model = 'room'; at = [{x}, {y}, 0]; size = [8, 8, 4]; texture = 'art/stone.svg'
             model = 'portal'; at = [{}, {}, 0]; angle = 90
             model = 'models/torch.model'; at = [{}, {y}, 0]
             model = 'models/rock.model'; at = [{x}, {y}, 0]\n",
            x + 4,
            y.saturating_add_signed(door),
            x + 3,
        )
    };
    level("", &(0..cells).map(room).collect::<String>())
}
