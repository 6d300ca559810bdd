//! Seeded levels 16 cells high, of gaps, pipes, stairs, overhangs, dead ends and walkers. Each can be finished.

use fastrand::Rng;

use crate::drawn::Sheet;

const HEIGHT: usize = 16;

struct Course {
    sheet: Sheet,
    dice: Rng,
    column: usize,
    /// The top row of the ground.
    ground: usize,
    /// Cells that a walker may start in.
    open: Vec<(usize, usize)>,
}

/// With 5 to 30 walkers for each 200 cells of length.
pub fn course(seed: u64, length: usize) -> Sheet {
    let (sheet, dice) = (Sheet::new(length, HEIGHT), Rng::with_seed(seed));
    let mut course = Course { sheet, dice, column: 0, ground: 13, open: Vec::new() };
    course.flat(10);
    course.open.clear();
    course.sheet.0[12][1] = b's';
    while course.column + 30 < length {
        course.feature();
        let rest = course.dice.usize(3..8);
        course.flat(rest);
    }
    course.flat(length - course.column);
    let Course { mut sheet, mut dice, ground, mut open, .. } = course;
    dice.shuffle(&mut open);
    open.iter().take(dice.usize(5..=30) * length / 200).for_each(|(column, row)| sheet.0[*row][*column] = b'e');
    sheet.0[ground - 1][length - 2] = b'g';
    sheet
}

impl Course {
    fn column_up_to(&mut self, top: usize, width: usize) {
        self.sheet.fill(self.column..self.column + width, top..HEIGHT, b'#');
        self.column += width;
    }

    fn flat(&mut self, width: usize) {
        self.open.extend((self.column..self.column + width).map(|column| (column, self.ground - 1)));
        self.column_up_to(self.ground, width);
    }

    fn feature(&mut self) {
        let (from, ground, [small, large]) =
            (self.column, self.ground, [self.dice.usize(2..=4), self.dice.usize(6..=12)]);
        match self.dice.usize(0..8) {
            // A gap.
            0 | 1 => self.column += self.dice.usize(2..=6),
            // A pipe.
            2 => self.column_up_to(ground - small, 2),
            // Stairs, up to a gap and down again.
            3 => {
                (1..=small).for_each(|step| self.column_up_to(ground - step, 1));
                self.column += self.dice.usize(0..=3);
                (1..=small).rev().for_each(|step| self.column_up_to(ground - step, 1));
            }
            // An overhang, with coins on it.
            4 => {
                self.sheet.fill(from..from + large, ground - small - 1..ground - small, b'#');
                self.sheet.fill(from + 1..from + large - 1, ground - small - 2..ground - small - 1, b'o');
                self.flat(large);
            }
            // A dead end, whose roof is the way on.
            5 => {
                self.sheet.fill(from..from + large, ground - 4..ground - 3, b'#');
                self.flat(large);
                self.column_up_to(ground - 4, 1);
            }
            // Spikes.
            6 => {
                self.sheet.fill(from..from + small, ground - 1..ground, b'x');
                self.column_up_to(ground, small);
            }
            _ => self.ground = self.dice.usize(10..=14),
        }
    }
}
