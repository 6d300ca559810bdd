//! `draw`'s sprites, images and particles.

use glam::Vec2;
use mlua::{LuaString, Table};
use playproof_level::Color;
use playproof_sim::drawing::{Art, Burst, Mark, Picture};

use super::{Pens, Px, options::each_setting, points_of};
use crate::{
    easel::{Canvas, Easel},
    values::Name,
};

const SPRITE_OPTIONS: [&str; 11] =
    ["width", "height", "align", "valign", "scale", "angle", "tint", "opacity", "animation", "time", "facing"];
const IMAGE_OPTIONS: [&str; 12] =
    ["width", "height", "align", "valign", "scale", "angle", "tint", "opacity", "part", "border", "tiled", "scroll"];
const LONGEST_NAME: usize = 256;

pub(super) fn install(pens: &Pens<'_>) -> mlua::Result<()> {
    pens.add("sprite", |easel, canvas, (name, x, y, options): (LuaString, Px, Px, Option<Table>)| {
        let (picture, at) = (sprite(easel, canvas, &name, options.as_ref())?, Vec2::new(x.0, y.0));
        canvas.weigh(1)?;
        match canvas.last() {
            // A run of the same picture is looked up once.
            Some(Mark::Pictures { picture: last, places }) if *last == picture => places.push(at),
            _ => canvas.add(Mark::Pictures { picture, places: vec![at] })?,
        }
        Ok(())
    })?;
    pens.add("sprites", |easel, canvas, (name, places, options): (LuaString, Table, Option<Table>)| {
        let (picture, places) = (sprite(easel, canvas, &name, options.as_ref())?, points_of(canvas, &places)?);
        canvas.add(Mark::Pictures { picture, places })
    })?;
    pens.add("image", |easel, canvas, (Name(path), x, y, options): (Name, Px, Px, Option<Table>)| {
        let art = Art::Image { path, part: None, tiled: None, border: 0.0 };
        let picture = read(easel, art, Vec2::ZERO, options.as_ref(), &IMAGE_OPTIONS)?;
        canvas.add(Mark::Pictures { picture, places: vec![Vec2::new(x.0, y.0)] })
    })?;
    pens.add("particles", |easel, canvas, (Name(particles), x, y, options): (Name, Px, Px, Option<Table>)| {
        let (at, age) = (Vec2::new(x.0, y.0), canvas.drawing.seconds);
        let seed = canvas.subject.map_or(0, |entity| u64::from(entity.0));
        let mut burst = Burst { particles, at, age, longest: f32::INFINITY, seed, angle: 0.0, color: Color::WHITE };
        each_setting(easel, options.as_ref(), &["age", "seed", "angle", "tint"], |setting| {
            match setting.key {
                "age" => burst.age = setting.wide_number()?,
                "seed" => burst.seed = setting.wide_number()?.to_bits(),
                "angle" => burst.angle = setting.radians()?,
                _ => burst.color = setting.color()?,
            }
            Ok(())
        })?;
        canvas.add(Mark::Particles(burst))
    })
}

#[inline]
fn sprite(easel: &Easel, canvas: &mut Canvas, name: &LuaString, options: Option<&Table>) -> Result<Picture, String> {
    let typed = name.as_bytes();
    let name = match canvas.last() {
        Some(Mark::Pictures { picture: Picture { art: Art::Sprite { name, .. }, .. }, .. })
            if typed == name.as_bytes() =>
        {
            name.clone()
        }
        _ if typed.len() > LONGEST_NAME => return Err(format!("a name can be at most {LONGEST_NAME} bytes long")),
        _ => String::from_utf8_lossy(&typed).into(),
    };
    let milliseconds = (canvas.drawing.seconds * 1000.0) as u64;
    let art = Art::Sprite { name, animation: None, milliseconds, facing: Vec2::ZERO };
    read(easel, art, Vec2::splat(0.5), options, &SPRITE_OPTIONS)
}

#[inline]
fn read(easel: &Easel, art: Art, anchor: Vec2, options: Option<&Table>, known: &[&str]) -> Result<Picture, String> {
    let mut picture = Picture { art, size: [None; 2], anchor, scale: Vec2::ONE, angle: 0.0, color: Color::WHITE };
    if options.is_none() {
        return Ok(picture);
    }
    each_setting(easel, options, known, |setting| {
        match (setting.key, &mut picture.art) {
            ("width", _) => picture.size[0] = Some(setting.length()?),
            ("height", _) => picture.size[1] = Some(setting.length()?),
            ("align", _) => picture.anchor.x = setting.alignment()?,
            ("valign", _) => picture.anchor.y = setting.alignment()?,
            ("scale", _) => picture.scale = setting.scale()?,
            ("angle", _) => picture.angle = setting.radians()?,
            ("tint", _) => picture.color = picture.color.multiply(setting.color()?),
            ("opacity", _) => picture.color = picture.color.multiply(setting.opacity()?),
            ("animation", Art::Sprite { animation, .. }) => *animation = Some(setting.word()?),
            ("time", Art::Sprite { milliseconds, .. }) => *milliseconds = (setting.wide_number()? * 1000.0) as u64,
            (_, Art::Sprite { facing, .. }) => *facing = setting.point()?,
            ("part", Art::Image { part, .. }) => *part = Some(setting.rect()?),
            ("border", Art::Image { border, .. }) => *border = setting.length()?,
            ("scroll", Art::Image { tiled, .. }) => *tiled = Some(setting.point()?),
            (_, Art::Image { tiled, .. }) => *tiled = tiled.or(setting.flag()?.then_some(Vec2::ZERO)),
        }
        Ok(())
    })?;
    Ok(picture)
}
