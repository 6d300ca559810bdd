//! An adaptive binary range coder. The same calls write and read, so the two cannot drift apart: each call takes
//! the value to write, which reading ignores, and returns the value that the stream holds.

use super::bytes::{after_step, step};

/// How likely a bit is to be set, learnt from those coded with it before.
#[derive(Clone, Copy)]
pub(super) struct Odds {
    /// Out of 65,536.
    set: i32,
    seen: i32,
}

impl Odds {
    pub const EVEN: Self = Self { set: 1 << 15, seen: 0 };
    /// About how many of the latest bits count, unless they are all alike.
    const MEMORY: i32 = 60;

    fn learn(&mut self, bit: bool) {
        let target = if bit { 65_535 + Self::MEMORY } else { 1 - Self::MEMORY };
        self.set = (self.set + (target - self.set) / (self.seen + 2)).clamp(16, 65_520);
        self.seen = (self.seen + 1).min(Self::MEMORY);
    }
}

pub(super) struct Coder<'a> {
    low: u32,
    high: u32,
    written: Vec<u8>,
    /// When reading: the four bytes at hand, and those after them.
    reading: Option<(u32, &'a [u8])>,
}

impl<'a> Coder<'a> {
    pub fn writer() -> Self {
        Self { low: 0, high: u32::MAX, written: Vec::new(), reading: None }
    }

    pub fn reader(bytes: &'a [u8]) -> Self {
        let window = u32::from_be_bytes(std::array::from_fn(|at| bytes.get(at).copied().unwrap_or(0)));
        Self { reading: Some((window, bytes.get(4..).unwrap_or_default())), ..Self::writer() }
    }

    pub fn bit(&mut self, odds: &mut Odds, bit: bool) -> bool {
        let middle = self.low + ((u64::from(self.high - self.low) * odds.set as u64) >> 16) as u32;
        let bit = self.reading.map_or(bit, |(window, _)| window <= middle);
        (self.low, self.high) = if bit { (self.low, middle) } else { (middle + 1, self.high) };
        odds.learn(bit);
        while self.low >> 24 == self.high >> 24 {
            match &mut self.reading {
                Some((window, rest)) => *window = *window << 8 | u32::from(*rest.split_off_first().unwrap_or(&0)),
                None => self.written.push((self.low >> 24) as u8),
            }
            (self.low, self.high) = (self.low << 8, self.high << 8 | 0xff);
        }
        bit
    }

    /// One more byte is enough, since reading goes on with zeros.
    pub fn finish(mut self) -> Vec<u8> {
        self.written.push((self.low >> 24) as u8 + 1);
        self.written
    }
}

/// Learns which numbers are usual: their count of bits, then their first few bits.
#[derive(Clone, Copy)]
pub(super) struct Numbers {
    longer: [Odds; 32],
    leading: [[Odds; 8]; 33],
}

impl Numbers {
    pub const NEW: Self = Self { longer: [Odds::EVEN; 32], leading: [[Odds::EVEN; 8]; 33] };

    pub fn code(&mut self, coder: &mut Coder<'_>, number: u32) -> u32 {
        let wanted = (u32::BITS - number.leading_zeros()) as usize;
        let bits = (0..32).take_while(|bits| coder.bit(&mut self.longer[*bits], wanted > *bits)).count();
        (0..bits.saturating_sub(1)).rev().fold(u32::from(bits > 0), |so_far, bit| {
            let odds = &mut self.leading[bits][if so_far < 8 { so_far as usize } else { 0 }];
            so_far << 1 | u32::from(coder.bit(odds, number >> bit & 1 == 1))
        })
    }
}

/// Codes rows of numbers, each as the step from the row before.
pub(super) struct Rows<const N: usize> {
    pub last: [u32; N],
    /// For each column: while the row is like the last so far, and once it has differed.
    steps: [[Numbers; 2]; N],
}

impl<const N: usize> Rows<N> {
    pub fn new() -> Self {
        Self { last: [0; N], steps: [[Numbers::NEW; 2]; N] }
    }

    pub fn code(&mut self, coder: &mut Coder<'_>, row: [u32; N]) -> [u32; N] {
        let mut differs = false;
        for ((last, next), steps) in self.last.iter_mut().zip(row).zip(&mut self.steps) {
            let taken = steps[usize::from(differs)].code(coder, step(*last, next));
            *last = after_step(*last, taken);
            differs |= taken != 0;
        }
        self.last
    }
}
