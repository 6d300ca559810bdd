//! Sets of small numbers, and the hash that keys are made with.

use playproof_level::Value;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Bits(Vec<u64>);

impl Bits {
    #[inline]
    pub fn contains(&self, index: usize) -> bool {
        self.0.get(index / 64).is_some_and(|word| word >> (index % 64) & 1 == 1)
    }

    /// Returns whether it is new.
    #[inline]
    pub fn insert(&mut self, index: usize) -> bool {
        let is_new = !self.contains(index);
        if self.0.len() <= index / 64 {
            self.0.resize(index / 64 + 1, 0);
        }
        self.0[index / 64] |= 1 << (index % 64);
        is_new
    }

    pub fn add_all(&mut self, other: &Self) {
        self.0.resize(self.0.len().max(other.0.len()), 0);
        self.0.iter_mut().zip(&other.0).for_each(|(word, more)| *word |= more);
    }

    pub fn includes(&self, other: &Self) -> bool {
        other.0.iter().enumerate().all(|(index, word)| word & !self.0.get(index).unwrap_or(&0) == 0)
    }

    pub fn count(&self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    pub fn iter(&self) -> impl Iterator<Item = usize> {
        let words = self.0.iter().enumerate().filter(|(_, word)| **word != 0);
        words.flat_map(|(index, word)| (0..64).filter(move |bit| word >> bit & 1 == 1).map(move |bit| index * 64 + bit))
    }

    pub fn words(&self) -> &[u64] {
        &self.0
    }
}

impl FromIterator<usize> for Bits {
    fn from_iter<I: IntoIterator<Item = usize>>(indexes: I) -> Self {
        let mut bits = Self::default();
        indexes.into_iter().for_each(|index| _ = bits.insert(index));
        bits
    }
}

/// Stands for everything that was mixed into it, in order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Key(pub u64);

impl Key {
    #[inline]
    pub fn with(self, part: u64) -> Self {
        let turned = self.0.wrapping_add(0x2545_f491_4f6c_dd1d).wrapping_mul(0xd6e8_feb8_6659_fd93).rotate_left(29);
        let product = u128::from(turned ^ part) * 0x9e37_79b9_7f4a_7c15;
        Self(product as u64 ^ (product >> 64) as u64)
    }

    #[inline]
    pub fn and(self, other: Self) -> Self {
        self.with(other.0)
    }

    #[inline]
    pub fn with_pair(self, pair: glam::IVec2) -> Self {
        self.with(u64::from(pair.x as u32) << 32 | u64::from(pair.y as u32))
    }

    pub fn with_text(self, text: &str) -> Self {
        text.bytes().fold(self.with(text.len() as u64), |key, byte| key.with(byte.into()))
    }

    pub fn with_value(self, value: &Value) -> Self {
        match value {
            Value::Flag(flag) => self.with(u64::from(*flag)),
            Value::Number(number) => self.with((number + 0.0).to_bits()),
            Value::Text(text) => self.with_text(text),
            Value::List(items) => items.iter().fold(self.with(items.len() as u64), Self::with_value),
            Value::Map(entries) => entries.iter().fold(self, |key, (name, item)| key.with_text(name).with_value(item)),
        }
    }
}
