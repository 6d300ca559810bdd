//! Numbers in as few bits as they need, highest bit first. Whatever bits are read, they mean a number in range.

use std::io::BufRead;

#[derive(Clone, Default)]
pub(super) struct BitWriter {
    bytes: Vec<u8>,
    /// Bits of the last byte that are still free.
    free: u32,
}

/// How many bits the shorter codes for the numbers below `bound` have, and how many numbers get one of those.
fn short_codes(bound: u32) -> (u32, u32) {
    (bound.ilog2(), (2 << bound.ilog2()) - bound)
}

impl BitWriter {
    pub fn flag(&mut self, flag: bool) {
        if self.free == 0 {
            self.bytes.push(0);
            self.free = 8;
        }
        self.free -= 1;
        let last = self.bytes.len() - 1;
        self.bytes[last] |= u8::from(flag) << self.free;
    }

    pub fn bits(&mut self, number: u32, count: u32) {
        (0..count).rev().for_each(|bit| self.flag(number >> bit & 1 == 1));
    }

    /// Truncated binary.
    pub fn below(&mut self, number: u32, bound: u32) {
        let (bits, short) = short_codes(bound);
        if number < short { self.bits(number, bits) } else { self.bits(number + short, bits + 1) }
    }

    /// Elias gamma, for a number from 1.
    pub fn length(&mut self, number: u32) {
        (0..=number.ilog2()).rev().for_each(|left| self.flag(left > 0));
        self.bits(number, number.ilog2());
    }

    pub fn byte_count(&self) -> usize {
        self.bytes.len()
    }

    pub fn finish(self) -> Vec<u8> {
        self.bytes
    }
}

/// Gives zeros past the end of its input.
pub(super) struct BitReader<'a> {
    input: &'a mut dyn BufRead,
    byte: u8,
    unread: u32,
    pub ended: bool,
}

impl<'a> BitReader<'a> {
    pub fn new(input: &'a mut dyn BufRead) -> Self {
        Self { input, byte: 0, unread: 0, ended: false }
    }

    pub fn flag(&mut self) -> bool {
        if self.unread == 0 {
            let mut byte = [0];
            self.ended = self.ended || self.input.read_exact(&mut byte).is_err();
            (self.byte, self.unread) = (byte[0], 8);
        }
        self.unread -= 1;
        self.byte >> self.unread & 1 == 1
    }

    pub fn bits(&mut self, count: u32) -> u32 {
        (0..count).fold(0, |number, _| number << 1 | u32::from(self.flag()))
    }

    pub fn below(&mut self, bound: u32) -> u32 {
        let (bits, short) = short_codes(bound);
        let number = self.bits(bits);
        if number < short { number } else { (number << 1 | self.bits(1)) - short }
    }

    pub fn length(&mut self) -> u32 {
        let bits = (0..31).take_while(|_| self.flag()).count() as u32;
        1 << bits | self.bits(bits)
    }

    /// What follows the byte being read.
    pub fn rest(self) -> &'a mut dyn BufRead {
        self.input
    }
}
