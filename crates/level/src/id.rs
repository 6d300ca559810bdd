//! Ids of objects and layers. They are random, so that two people can add to one level without clashing.

use std::{fmt, str::FromStr};

/// The longest id, in characters.
const LONGEST: usize = 23;
/// Ten of these make 50 bits: a clash among 200,000 objects has odds of 1 in 50,000.
const ALPHABET: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";

/// Text stored in place, so that ids are `Copy` and people can still type their own.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
struct Word([u8; LONGEST]);

impl Word {
    fn from_bits(bits: u64) -> Self {
        Self(std::array::from_fn(|i| if i < 10 { ALPHABET[(bits >> (5 * i)) as usize % 32] } else { 0 }))
    }

    fn parse(text: &str) -> Result<Self, String> {
        let allowed = |byte: u8| byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'-');
        if text.is_empty() || text.len() > LONGEST || !text.bytes().all(allowed) {
            return Err(format!("an id of 1 to {LONGEST} letters, digits, `-` or `_`, not {text:?}"));
        }
        Ok(Self(std::array::from_fn(|i| text.as_bytes().get(i).copied().unwrap_or(0))))
    }

    fn as_str(&self) -> &str {
        std::str::from_utf8(&self.0).unwrap_or_default().trim_end_matches('\0')
    }
}

macro_rules! id {
    ($name:ident) => {
        #[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub struct $name(Word);

        impl $name {
            pub fn random() -> Self {
                Self(Word::from_bits(fastrand::u64(..)))
            }

            /// The same id for the same `source` on any machine, so that importing again keeps ids.
            pub fn derived(source: &str) -> Self {
                Self(Word::from_bits(xxhash_rust::xxh3::xxh3_64(source.as_bytes())))
            }

            pub fn as_str(&self) -> &str {
                self.0.as_str()
            }
        }

        impl FromStr for $name {
            type Err = String;

            fn from_str(text: &str) -> Result<Self, String> {
                Word::parse(text).map(Self)
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
                out.write_str(self.as_str())
            }
        }

        impl fmt::Debug for $name {
            fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
                out.write_str(self.as_str())
            }
        }
    };
}

id!(ObjectId);
id!(LayerId);
