//! The pack's one table of names: paths, keys, kinds, ids and every other quoted text, each stored once.

use rustc_hash::FxHashMap;

use super::bytes::{Damaged, put_number, put_run, take_number, take_run};

pub(super) const MOST_NAMES: usize = 1 << 24;

#[derive(Debug, Default)]
pub(super) struct Names {
    text: String,
    /// Where in `text` each name ends.
    ends: Vec<usize>,
    /// Kept only while writing.
    numbers: FxHashMap<String, u32>,
}

impl Names {
    pub fn number(&mut self, name: &str) -> u32 {
        self.numbers.get(name).copied().unwrap_or_else(|| {
            let number = self.ends.len() as u32;
            self.text.push_str(name);
            self.ends.push(self.text.len());
            self.numbers.insert(name.to_owned(), number);
            number
        })
    }

    pub fn get(&self, number: usize) -> Result<&str, Damaged> {
        let end = *self.ends.get(number).ok_or(Damaged)?;
        self.text.get(number.checked_sub(1).map_or(0, |before| self.ends[before])..end).ok_or(Damaged)
    }

    pub fn count(&self) -> usize {
        self.ends.len()
    }

    pub fn write(&self, out: &mut Vec<u8>) {
        put_number(out, self.ends.len());
        self.ends.iter().zip([&0].into_iter().chain(&self.ends)).for_each(|(end, start)| put_number(out, end - start));
        put_run(out, self.text.as_bytes());
    }

    pub fn read(input: &mut &[u8]) -> Result<Self, Damaged> {
        let count = Some(take_number(input)?).filter(|count| *count <= MOST_NAMES).ok_or(Damaged)?;
        let mut end = 0_usize;
        let next_end = |_| {
            end = end.saturating_add(take_number(input)?);
            Ok(end)
        };
        let ends = (0..count).map(next_end).collect::<Result<_, _>>()?;
        let text = str::from_utf8(take_run(input)?).map_err(|_| Damaged)?.to_owned();
        Ok(Self { text, ends, numbers: FxHashMap::default() })
    }
}
