//! Colours as `#rrggbb` or `#rrggbbaa`.

use std::{fmt, str::FromStr, sync::LazyLock};

/// Red, green, blue and opacity in sRGB, not premultiplied.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Color(pub [u8; 4]);

impl Color {
    /// By its digits, or by its name in the palette.
    pub fn named(text: &str, palette: &[(String, Self)]) -> Result<Self, String> {
        let named = palette.iter().find(|(name, _)| name == text).map(|(_, color)| *color);
        named.or_else(|| text.parse().ok()).ok_or_else(|| {
            let text: String = text.chars().take(40).collect();
            match crate::closest(&text, palette.iter().map(|(name, _)| name.as_str())) {
                Some(meant) => format!("the palette has no `{text}`; did you mean `{meant}`?"),
                None => format!("`{text}` is neither a colour such as \"#ff8800\" nor a name under [palette]"),
            }
        })
    }

    pub const WHITE: Self = Self([255; 4]);
    pub const BLACK: Self = Self([0, 0, 0, 255]);

    /// As amounts of light, from 0 to 1.
    pub fn linear(self) -> glam::Vec4 {
        static LIGHT: LazyLock<[f32; 256]> = LazyLock::new(|| {
            let light = |share: f32| if share <= 0.04045 { share / 12.92 } else { ((share + 0.055) / 1.055).powf(2.4) };
            std::array::from_fn(|byte| light(byte as f32 / 255.0))
        });
        glam::Vec4::from(self.0.map(|byte| LIGHT[usize::from(byte)])).with_w(f32::from(self.0[3]) / 255.0)
    }

    pub fn multiply(self, other: Self) -> Self {
        Self(std::array::from_fn(|i| ((u32::from(self.0[i]) * u32::from(other.0[i]) + 127) / 255) as u8))
    }
}

impl FromStr for Color {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let digits = text.trim().trim_start_matches('#');
        let nibbles: Option<Vec<u8>> = digits.chars().map(|c| c.to_digit(16).map(|n| n as u8)).collect();
        let channels: Vec<u8> = match nibbles {
            Some(short) if matches!(short.len(), 3 | 4) => short.iter().map(|n| n * 17).collect(),
            Some(long) if matches!(long.len(), 6 | 8) => long.chunks(2).map(|n| n[0] * 16 + n[1]).collect(),
            _ => return Err(format!("a colour such as \"#ff8800\", not {text:?}")),
        };
        Ok(Self(std::array::from_fn(|i| channels.get(i).copied().unwrap_or(255))))
    }
}

impl fmt::Display for Color {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue, alpha] = self.0;
        write!(out, "#{red:02x}{green:02x}{blue:02x}")?;
        if alpha == 255 { Ok(()) } else { write!(out, "{alpha:02x}") }
    }
}
