//! `draw`'s time, tweens, easing and colour arithmetic.

use glam::Vec4;
use mlua::{IntoLua, Value, Vector};
use playproof_sim::drawing::{Easing, channels, color_of, scatter};

use super::{
    Pens, Px,
    options::{Setting, number_in},
};
use crate::values::{Finite, Name, Point};

pub(super) fn install(pens: &Pens<'_>) -> mlua::Result<()> {
    pens.add("time", |_, canvas, ()| Ok(canvas.drawing.seconds))?;
    pens.add("tween", |easel, canvas, (Name(name), target, seconds, curve): (Name, Value, Finite, Option<Name>)| {
        let curve = curve.map_or(Ok(Easing::SETTLING), |Name(curve)| easing(&curve))?;
        let setting = Setting { key: "target", value: &target, easel };
        let (parts, make): (Vec4, fn(Vec4) -> Tweened) = match &target {
            Value::String(_) => (channels(setting.color()?), Tweened::Color),
            Value::Vector(vector) => (setting.point()?.extend(vector.z()).extend(0.0), Tweened::Vector),
            other => {
                let number = number_in(other).ok_or_else(|| setting.must_be("a number, a vector or a colour"))?;
                (Vec4::splat(number as f32), Tweened::Number)
            }
        };
        canvas.weigh(16 + name.len() / 8)?;
        let (name, now) = ((canvas.subject, name.to_string()), canvas.drawing.seconds);
        Ok(make(canvas.drawing.tweens.toward(name, parts, now, seconds.0, curve)))
    })?;
    pens.add_anywhere("to_pixels", |_, host, Point(cells): Point| {
        let pixels = host.with(|world| Ok(world.rules.level.grid.basis() * cells.truncate()));
        pixels.map(Point::from).map_err(|_| "this needs a level, whose cells it measures".to_owned())
    })?;
    pens.add_anywhere("ease", |_, _, (Name(curve), Finite(time)): (Name, Finite)| Ok(easing(&curve)?.at(time)))?;
    pens.add_anywhere("mix", |_, host, (Name(from), Name(to), Px(share)): (Name, Name, Px)| {
        let (from, to) = (channels(host.easel.color(&from)?), channels(host.easel.color(&to)?));
        Ok(Tweened::Color(from.lerp(to, share.clamp(0.0, 1.0))))
    })?;
    pens.add_anywhere("fade", |_, host, (Name(color), Px(opacity)): (Name, Px)| {
        Ok(Tweened::Color(channels(host.easel.color(&color)?) * Vec4::ONE.with_w(opacity)))
    })?;
    pens.add_anywhere("random", |_, _, (Finite(seed), second): (Finite, Option<Finite>)| {
        let second = second.map_or(0.0, |second| second.0 + 0.0).to_bits().rotate_left(29);
        Ok(scatter((seed + 0.0).to_bits() ^ second))
    })
}

fn easing(name: &str) -> Result<Easing, String> {
    Easing::named(name).ok_or_else(|| format!("there is no easing `{name}`; use {}", Easing::NAMES))
}

enum Tweened {
    Number(Vec4),
    Vector(Vec4),
    Color(Vec4),
}

impl IntoLua for Tweened {
    fn into_lua(self, lua: &mlua::Lua) -> mlua::Result<Value> {
        match self {
            Self::Number(parts) => parts.x.into_lua(lua),
            Self::Vector(parts) => Ok(Value::Vector(Vector::new(parts.x, parts.y, parts.z))),
            Self::Color(parts) => color_of(parts).to_string().into_lua(lua),
        }
    }
}
