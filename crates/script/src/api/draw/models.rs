//! `draw`'s models and cutscenes.

use glam::Vec3;
use mlua::{Table, Value};
use playproof_level::{Actor, model};
use playproof_sim::drawing::Mark;

use super::{
    Pens, Px,
    options::{Setting, each_setting},
};
use crate::values::Name;

const OPTIONS: [&str; 10] = ["at", "angle", "tilt", "scale", "tint", "flash", "animation", "time", "strength", "range"];
/// A model costs as much to draw as a great many points.
const WEIGHT: usize = 100;

fn vector(setting: &Setting<'_>) -> Result<Vec3, String> {
    let all = if let Value::Vector(all) = setting.value { Some(Vec3::new(all.x(), all.y(), all.z())) } else { None };
    all.filter(|all| all.is_finite()).ok_or_else(|| setting.must_be("a finite vector"))
}

pub(super) fn install(pens: &Pens<'_>) -> mlua::Result<()> {
    pens.add("model", |easel, canvas, (Name(name), options): (Name, Option<Table>)| {
        canvas.subject.ok_or("`draw.model` works only in a kind's `draw`")?;
        let mut actor = Actor { seconds: canvas.drawing.seconds as f32, ..Actor::of(&name) };
        actor.object.size = Some(if model::file_of(&name).is_some() { Vec3::ZERO } else { Vec3::ONE });
        each_setting(easel, options.as_ref(), &OPTIONS, |setting| {
            let object = &mut actor.object;
            match setting.key {
                "at" => object.at = vector(&setting)?,
                "angle" => object.angle = setting.number()?,
                "tilt" => object.tilt = setting.point()?,
                "scale" => object.scale = setting.number().map(Vec3::splat).or_else(|_| vector(&setting))?,
                "tint" => object.tint = setting.color()?,
                "flash" => actor.flash = setting.number()?.clamp(0.0, 1.0),
                "animation" => actor.animation = setting.word()?,
                "time" => actor.seconds = setting.length()?,
                key => drop(object.fields.insert(key.to_owned(), setting.wide_number()?.into())),
            }
            Ok(())
        })?;
        canvas.weigh(WEIGHT)?;
        canvas.add(Mark::Model(Box::new(actor)))
    })?;
    pens.add("cutscene", |_, canvas, (Name(name), seconds): (Name, Px)| {
        canvas.weigh(2000 * WEIGHT)?;
        canvas.add(Mark::Cutscene { name, seconds: seconds.0 })
    })
}
