//! `draw`'s groups, and what is made of them: targets, effects, lights and the level.

use glam::{Affine2, Vec2};
use mlua::{Table, Value};
use playproof_level::Color;
use playproof_sim::{
    EntityId,
    drawing::{Blend, Group, Light, Mark, Shading, Space, channels},
};

use super::{
    Pens, Px,
    options::{Setting, each_setting, number_in},
};
use crate::{
    easel::Easel,
    values::{Handle, Name},
};

const OPTIONS: [&str; 16] = [
    "level",
    "entity",
    "x",
    "y",
    "angle",
    "scale",
    "opacity",
    "tint",
    "blend",
    "clip",
    "flatten",
    "effect",
    "values",
    "other",
    "target",
    "resolution",
];
/// Named in one call.
const MOST_VALUES: usize = 64;
const MOST_LAYERS: usize = 256;
const MOST_NUMBERS: usize = 256;

pub(super) fn install(pens: &Pens<'_>) -> mlua::Result<()> {
    pens.add("push", |easel, canvas, options: Option<Table>| {
        let group = read_group(easel, options.as_ref())?;
        let values = group.shading.iter().flat_map(|shading| &shading.values);
        canvas.weigh(values.map(|(name, numbers)| name.len() + numbers.len()).sum())?;
        canvas.add(Mark::Push(Box::new(group)))
    })?;
    pens.add("pop", |_, canvas, ()| canvas.add(Mark::Pop))?;
    pens.add("body", |_, canvas, ()| match canvas.subject {
        Some(_) => canvas.add(Mark::Body),
        None => Err("only a kind's `draw` handler has a body to draw".to_owned()),
    })?;
    pens.add("level", |_, canvas, layers: Option<Table>| {
        if canvas.subject.is_some() {
            return Err("only a screen can draw the level: an entity is a part of it".to_owned());
        }
        let names = |list: Table| -> Result<Vec<String>, String> {
            let names = list.sequence_values().take(MOST_LAYERS).map(|name| name.map(|Name(name)| name.to_string()));
            names.collect::<mlua::Result<_>>().map_err(|_| "give the layers' names, as in { \"ground\" }".to_owned())
        };
        let layers = layers.map(names).transpose()?;
        // A level is much work.
        canvas.weigh(20_000)?;
        canvas.add(Mark::Level { layers })
    })?;
    pens.add("target", |_, canvas, Name(name): Name| canvas.add(Mark::Target(name.to_string())))?;
    pens.add("light", |easel, canvas, (x, y, radius, options): (Px, Px, Px, Option<Table>)| {
        let (mut color, mut angle, mut spread) = (Color::WHITE, 0.0, None);
        each_setting(easel, options.as_ref(), &["color", "angle", "spread"], |setting| {
            match setting.key {
                "color" => color = setting.color()?,
                "angle" => angle = setting.radians()?,
                _ => spread = Some(setting.length()?.to_radians()),
            }
            Ok(())
        })?;
        let cone = spread.map(|spread| (angle, spread));
        canvas.add(Mark::Light(Light { at: Vec2::new(x.0, y.0), radius: radius.0.max(0.0), color, cone }))
    })?;
    pens.add("darkness", |easel, canvas, Name(color): Name| canvas.add(Mark::Darkness(easel.color(&color)?)))
}

fn read_group(easel: &Easel, options: Option<&Table>) -> Result<Group, String> {
    let (mut group, mut shading) = (Group::default(), Shading::default());
    let (mut shift, mut angle, mut scale, mut entity) = (Vec2::ZERO, 0.0, Vec2::ONE, None::<EntityId>);
    each_setting(easel, options, &OPTIONS, |setting| {
        match setting.key {
            "level" => group.space = if setting.flag()? { Space::Level } else { Space::Same },
            "entity" => entity = Some(Handle::of(setting.value).ok_or_else(|| setting.must_be("an entity"))?.0),
            "x" => shift.x = setting.number()?,
            "y" => shift.y = setting.number()?,
            "angle" => angle = setting.radians()?,
            "scale" => scale = setting.scale()?,
            "opacity" => group.tint = group.tint.multiply(setting.opacity()?),
            "tint" => group.tint = group.tint.multiply(setting.color()?),
            "blend" => group.blend = Some(setting.one_of(&Blend::ALL)?),
            "clip" => group.clip = Some(setting.rect()?),
            "flatten" => group.flatten = setting.flag()?,
            "effect" => shading.effect = setting.word()?,
            "values" => shading.values = read_values(&setting)?,
            "other" => shading.other = Some(setting.word()?),
            "target" => group.target = Some(setting.word()?),
            _ => group.resolution = setting.number()?.clamp(1.0 / 64.0, 1.0),
        }
        Ok(())
    })?;
    if shading.effect.is_empty() && shading != Shading::default() {
        return Err("`values` and `other` are for an `effect`, and this names none".to_owned());
    }
    group.shading = Some(shading).filter(|shading| !shading.effect.is_empty());
    group.space = entity.map_or(group.space, Space::Entity);
    group.transform = Affine2::from_scale_angle_translation(scale, angle, shift);
    Ok(group)
}

fn read_values(values: &Setting<'_>) -> Result<Vec<(String, Vec<f32>)>, String> {
    let table = values.value.as_table().ok_or_else(|| values.must_be("a table by name"))?;
    let read = |entry: mlua::Result<(Name, Value)>| {
        let (Name(name), value) = entry.map_err(|_| values.must_be("a table by name"))?;
        let setting = Setting { key: &name, value: &value, easel: values.easel };
        let numbers = match &value {
            Value::String(_) => Some(channels(setting.color()?).to_array().to_vec()),
            Value::Vector(vector) => Some(vec![vector.x(), vector.y(), vector.z()]),
            Value::Boolean(flag) => Some(vec![f32::from(*flag)]),
            Value::Table(list) => {
                let numbers = list.sequence_values::<Value>().flatten().take(MOST_NUMBERS);
                numbers.map(|number| number_in(&number).map(|number| number as f32)).collect()
            }
            number => number_in(number).map(|number| vec![number as f32]),
        };
        Ok((
            name.to_string(),
            numbers.ok_or_else(|| setting.must_be("a number, a vector, a colour or a list of numbers"))?,
        ))
    };
    table.pairs().take(MOST_VALUES).map(read).collect()
}
