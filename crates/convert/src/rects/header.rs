//! The first bits of a file: the picture's size and colours, and how its pixels are stored.

use playproof_level::limits;

use super::{
    bits::{BitReader, BitWriter},
    colors::Gamut,
};

/// A picture with more pixels than this squared carries a seal, so that stray bytes do not ask for a gigabyte.
const UNSEALED_SIDE: u32 = 1024;
const SIDE_BITS: u32 = limits::IMAGE_SIDE.ilog2();

/// How a picture's pixels are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    Rectangles,
    Runs,
    /// zstd over each pixel's number in a palette.
    Indexed,
    /// zstd over each pixel's channels.
    Channels,
}

#[derive(Clone, Copy)]
pub(super) struct Header {
    pub method: Method,
    pub gamut: Gamut,
    /// Channels have 16 bits. Such a picture is stored as its high bytes above its low bytes.
    pub deep: bool,
    pub width: u32,
    pub height: u32,
}

impl Header {
    /// Of the picture as stored.
    pub fn rows(&self) -> u32 {
        self.height << u32::from(self.deep)
    }

    pub fn pixel_count(&self) -> usize {
        self.width as usize * self.rows() as usize
    }

    fn seal(&self) -> Option<u32> {
        let sides = self.width << 16 | self.height;
        (self.width * self.rows() > UNSEALED_SIDE.pow(2)).then(|| sides.wrapping_mul(0x9e37_79b1) ^ 0x7265_6374)
    }

    pub fn write(&self) -> BitWriter {
        let mut out = BitWriter::default();
        out.bits(self.method as u32, 2);
        out.bits(self.gamut as u32, 2);
        out.flag(self.deep);
        write_side(&mut out, self.width);
        out.flag(self.height != self.width);
        if self.height != self.width {
            write_side(&mut out, self.height);
        }
        self.seal().into_iter().for_each(|seal| out.bits(seal, 32));
        out
    }

    pub fn read(input: &mut BitReader<'_>) -> Self {
        let method = [Method::Rectangles, Method::Runs, Method::Indexed, Method::Channels][input.bits(2) as usize];
        let (gamut, deep, width) = (Gamut::ALL[input.bits(2) as usize], input.flag(), read_side(input));
        let height = if input.flag() { read_side(input) } else { width };
        let header = Self { method, gamut, deep, width, height };
        if header.seal().is_some_and(|seal| seal != input.bits(32))
            || header.pixel_count() as u64 * 4 > limits::FILE_BYTES
        {
            let [width, height] = [width, height].map(|side| (side - 1) % UNSEALED_SIDE + 1);
            return Self { width, height, deep: false, ..header };
        }
        header
    }
}

fn write_side(out: &mut BitWriter, side: u32) {
    out.flag(!side.is_power_of_two());
    if side.is_power_of_two() { out.below(side.ilog2(), SIDE_BITS + 1) } else { out.bits(side - 1, SIDE_BITS) }
}

fn read_side(input: &mut BitReader<'_>) -> u32 {
    if input.flag() { input.bits(SIDE_BITS) + 1 } else { 1 << input.below(SIDE_BITS + 1) }
}
