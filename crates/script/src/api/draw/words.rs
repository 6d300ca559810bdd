//! `draw.text` and `draw.measure`.

use glam::Vec2;
use mlua::{LuaString, Table};
use playproof_level::Color;
use playproof_sim::drawing::{Mark, Text};

use super::{Pens, Px, options::each_setting};
use crate::easel::Easel;

const LONGEST_TEXT: usize = 1 << 16;
const OPTIONS: [&str; 9] = ["size", "color", "font", "bold", "italic", "wrap", "align", "valign", "reveal"];

pub(super) fn install(pens: &Pens<'_>) -> mlua::Result<()> {
    pens.add("text", |easel, canvas, (words, x, y, options): (LuaString, Px, Px, Option<Table>)| {
        let (text, down, color) = read(easel, &words, options.as_ref())?;
        canvas.weigh(text.words.len())?;
        canvas.add(Mark::Text { anchor: Vec2::new(text.align, down), text, at: Vec2::new(x.0, y.0), color })
    })?;
    pens.add_anywhere("measure", |_, host, (words, options): (LuaString, Option<Table>)| {
        let (text, ..) = read(&host.easel, &words, options.as_ref())?;
        host.allowance.spend((text.words.len() / 8) as u32)?;
        host.easel.size_of(&text).map(<(f32, f32)>::from)
    })
}

/// The text, its `valign` and its colour.
fn read(easel: &Easel, words: &LuaString, options: Option<&Table>) -> Result<(Text, f32, Color), String> {
    if words.as_bytes().len() > LONGEST_TEXT {
        return Err(format!("one text can be at most {LONGEST_TEXT} bytes long"));
    }
    let (mut text, mut down, mut color) = (Text::new(words.to_string_lossy(), 20.0), 0.0, Color::WHITE);
    each_setting(easel, options, &OPTIONS, |setting| {
        match setting.key {
            "size" => text.height = setting.length()?,
            "color" => color = setting.color()?,
            "font" => text.font = setting.word()?,
            "bold" => text.bold = setting.flag()?,
            "italic" => text.italic = setting.flag()?,
            "wrap" => text.wrap = Some(setting.length()?),
            "align" => text.align = setting.alignment()?,
            "valign" => down = setting.alignment()?,
            _ => text.reveal = Some(setting.length()? as usize),
        }
        Ok(())
    })?;
    Ok((text, down, color))
}
