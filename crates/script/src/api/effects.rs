//! `effects`: flourishes for the eye and the hand, which leave the state alone.

use std::rc::Rc;

use mlua::{Lua, Table};
use playproof_level::Color;
use playproof_sim::{Event, drawing::Flourish};

use super::{Library, draw::options::each_setting, tell};
use crate::{
    host::Host,
    values::{Finite, Name, Point},
};

/// In cells, and in seconds.
const SHAKE: (f64, f64) = (0.25, 0.3);
/// A share of the motors' strength, and seconds.
const RUMBLE: (f64, f64) = (0.6, 0.2);

pub(super) fn table(lua: &Lua, host: &Rc<Host>) -> mlua::Result<Table> {
    let effects = Library::new(lua, host)?;
    effects.add_converting(
        "burst",
        |_, host, world, (Name(particles), at, options): (Name, Point, Option<Table>)| {
            let (mut angle, mut color) = (0.0, Color::WHITE);
            each_setting(&host.easel, options.as_ref(), &["angle", "tint"], |setting| {
                match setting.key {
                    "angle" => angle = setting.radians()?,
                    _ => color = setting.color()?,
                }
                Ok(())
            })?;
            tell(
                world,
                Event::Flourish(Flourish::Burst { particles, at: at.0.truncate(), height: at.0.z, angle, color }),
            );
            Ok(())
        },
    )?;
    effects.add("shake", |world, (strength, seconds): (Option<Finite>, Option<Finite>)| {
        tell(
            world,
            Event::Flourish(Flourish::Shake { strength: within(strength, SHAKE.0), seconds: within(seconds, SHAKE.1) }),
        );
        Ok(())
    })?;
    effects.add("rumble", |world, (strength, seconds): (Option<Finite>, Option<Finite>)| {
        let (strength, seconds) = (within(strength, RUMBLE.0).min(1.0), within(seconds, RUMBLE.1));
        tell(world, Event::Flourish(Flourish::Rumble { strength, seconds }));
        Ok(())
    })?;
    Ok(effects.table)
}

fn within(given: Option<Finite>, usual: f64) -> f32 {
    given.map_or(usual, |given| given.0.clamp(0.0, 60.0)) as f32
}
