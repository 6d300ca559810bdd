//! Reads the tables of options that `draw` and `effects` take.

use glam::Vec2;
use mlua::{Table, Value};
use playproof_level::{Color, PixelRect};

use crate::{api::unknown, easel::Easel};

const LONGEST_WORD: usize = 256;

/// One entry of such a table.
pub(crate) struct Setting<'a> {
    pub key: &'a str,
    pub value: &'a Value,
    pub easel: &'a Easel,
}

/// Hands each entry to `take`, and refuses a key that is not `known`. The order of the entries must not matter.
pub(crate) fn each_setting(
    easel: &Easel,
    table: Option<&Table>,
    known: &[&str],
    mut take: impl FnMut(Setting<'_>) -> Result<(), String>,
) -> Result<(), String> {
    for (key, value) in table.iter().flat_map(|table| table.pairs::<Value, Value>()).flatten() {
        let key = key.as_string().and_then(|key| key.to_str().ok()).filter(|key| key.len() <= LONGEST_WORD);
        let key = key.ok_or_else(|| format!("options go by name: {}", known.join(", ")))?;
        if !known.contains(&&*key) {
            return Err(unknown("there is no option", &key, known.iter().copied()));
        }
        take(Setting { key: &key, value: &value, easel })?;
    }
    Ok(())
}

pub(crate) fn number_in(value: &Value) -> Option<f64> {
    value
        .as_number()
        .or_else(|| value.as_integer().map(|whole| whole as f64))
        .filter(|number| (*number as f32).is_finite())
}

pub(crate) fn point_in(value: &Value) -> Option<Vec2> {
    let Value::Vector(vector) = value else { return None };
    Some(Vec2::new(vector.x(), vector.y())).filter(|point| point.is_finite())
}

impl Setting<'_> {
    pub fn must_be(&self, wanted: &str) -> String {
        format!("`{}` must be {wanted}", self.key)
    }

    pub fn wide_number(&self) -> Result<f64, String> {
        number_in(self.value).ok_or_else(|| self.must_be("a finite number"))
    }

    pub fn number(&self) -> Result<f32, String> {
        self.wide_number().map(|number| number as f32)
    }

    /// One below 0, as a tween that overshoots may give, counts as 0.
    pub fn length(&self) -> Result<f32, String> {
        self.number().map(|number| number.max(0.0))
    }

    pub fn radians(&self) -> Result<f32, String> {
        self.number().map(f32::to_radians)
    }

    pub fn flag(&self) -> Result<bool, String> {
        self.value.as_boolean().ok_or_else(|| self.must_be("true or false"))
    }

    pub fn point(&self) -> Result<Vec2, String> {
        point_in(self.value).ok_or_else(|| self.must_be("a finite vector"))
    }

    pub fn scale(&self) -> Result<Vec2, String> {
        self.number().map(Vec2::splat).or_else(|_| self.point()).map_err(|_| self.must_be("a number or a vector"))
    }

    pub fn word(&self) -> Result<String, String> {
        let text = self.value.as_string().and_then(|text| text.to_str().ok()).filter(|text| text.len() <= LONGEST_WORD);
        text.map(|text| text.to_owned()).ok_or_else(|| self.must_be("a name in quotes"))
    }

    pub fn one_of<T: Copy>(&self, choices: &[(&str, T)]) -> Result<T, String> {
        let word = self.word().unwrap_or_default().replace("center", "centre");
        let chosen = choices.iter().find(|(name, _)| *name == word).map(|(_, choice)| *choice);
        let names = || choices.iter().map(|(name, _)| format!("\"{name}\"")).collect::<Vec<_>>().join(", ");
        chosen.ok_or_else(|| self.must_be(&format!("one of {}", names())))
    }

    /// For `align` and `valign`.
    pub fn alignment(&self) -> Result<f32, String> {
        let [start, end] = if self.key == "align" { ["left", "right"] } else { ["top", "bottom"] };
        self.one_of(&[(start, 0.0), ("centre", 0.5), ("middle", 0.5), (end, 1.0)])
    }

    pub fn color(&self) -> Result<Color, String> {
        let text = self.value.as_string().and_then(|text| text.to_str().ok());
        self.easel.color(&text.ok_or_else(|| self.must_be("a colour such as \"#ff8800\""))?)
    }

    /// White, as opaque as it says.
    pub fn opacity(&self) -> Result<Color, String> {
        self.number().map(|opacity| Color([255, 255, 255, (opacity * 255.0 + 0.5) as u8]))
    }

    pub fn rect(&self) -> Result<PixelRect, String> {
        let part = |index: usize| number_in(&self.value.as_table()?.raw_get(index).ok()?).map(|number| number as f32);
        match [1, 2, 3, 4].map(part) {
            [Some(x), Some(y), Some(width), Some(height)] => Ok(PixelRect::new(x, y, width.max(0.0), height.max(0.0))),
            _ => Err(self.must_be("{ x, y, width, height }")),
        }
    }
}
