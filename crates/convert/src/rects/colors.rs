//! Colours in the fewest bits that hold all those of one picture.

use rustc_hash::FxHashMap;

use super::bits::{BitReader, BitWriter};

/// Red, green, blue and alpha.
pub(super) type Pixel = [u8; 4];

/// How many colours can be named again by their number.
const REMEMBERED: usize = 4096;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Gamut {
    /// Black, white, and the pure primary and secondary colours.
    Pure,
    Grey,
    Opaque,
    Any,
}

impl Gamut {
    pub const ALL: [Self; 4] = [Self::Pure, Self::Grey, Self::Opaque, Self::Any];

    pub fn of(pixels: &[Pixel]) -> Self {
        let (mut pure, mut grey) = (true, true);
        for &[red, green, blue, alpha] in pixels {
            if alpha != 255 {
                return Self::Any;
            }
            pure &= matches!((red, green, blue), (0 | 255, 0 | 255, 0 | 255));
            grey &= red == green && green == blue;
        }
        match () {
            () if pure => Self::Pure,
            () if grey => Self::Grey,
            () => Self::Opaque,
        }
    }

    /// How many of a pixel's first channels say all of it.
    pub fn channels(self) -> usize {
        match self {
            Self::Grey => 1,
            Self::Pure | Self::Opaque => 3,
            Self::Any => 4,
        }
    }

    pub fn pixel(self, mut channel: impl FnMut() -> u8) -> Pixel {
        let first = channel();
        match self {
            Self::Grey => [first, first, first, 255],
            Self::Pure | Self::Opaque => [first, channel(), channel(), 255],
            Self::Any => [first, channel(), channel(), channel()],
        }
    }

    pub fn write(self, out: &mut BitWriter, color: Pixel) {
        let bits = if self == Self::Pure { 1 } else { 8 };
        color[..self.channels()].iter().for_each(|channel| out.bits(u32::from(*channel), bits));
    }

    pub fn read(self, input: &mut BitReader<'_>) -> Pixel {
        self.pixel(|| if self == Self::Pure { 255 * u8::from(input.flag()) } else { input.bits(8) as u8 })
    }
}

/// Spells a colour out the first time, and gives its number after that.
pub(super) struct Palette {
    gamut: Gamut,
    colors: Vec<Pixel>,
    numbers: FxHashMap<Pixel, u32>,
}

impl Palette {
    pub fn new(gamut: Gamut) -> Self {
        Self { gamut, colors: Vec::new(), numbers: FxHashMap::default() }
    }

    pub fn write(&mut self, out: &mut BitWriter, color: Pixel) {
        let known = self.numbers.get(&color).copied();
        if !self.colors.is_empty() {
            out.flag(known.is_some());
        }
        match known {
            Some(number) => out.below(number, self.colors.len() as u32),
            None => {
                self.gamut.write(out, color);
                self.remember(color);
            }
        }
    }

    pub fn read(&mut self, input: &mut BitReader<'_>) -> Pixel {
        if !self.colors.is_empty() && input.flag() {
            return self.colors[input.below(self.colors.len() as u32) as usize];
        }
        let color = self.gamut.read(input);
        self.remember(color);
        color
    }

    fn remember(&mut self, color: Pixel) {
        // A pure colour is no longer than its number would be.
        if self.gamut != Gamut::Pure && self.colors.len() < REMEMBERED {
            self.numbers.insert(color, self.colors.len() as u32);
            self.colors.push(color);
        }
    }
}

/// The colours in the order met, and each pixel's place among them. `None` past 256 colours.
pub(super) fn indexed(pixels: &[Pixel]) -> Option<(Vec<Pixel>, Vec<u8>)> {
    let (mut colors, mut places, mut indices) = (Vec::new(), FxHashMap::default(), Vec::new());
    for run in pixels.chunk_by(|a, b| a == b) {
        let place = *places.entry(run[0]).or_insert_with(|| {
            colors.push(run[0]);
            colors.len() - 1
        });
        indices.resize(indices.len() + run.len(), u8::try_from(place).ok()?);
    }
    Some((colors, indices))
}
