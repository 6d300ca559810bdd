//! `sound`: effects, music and buses. Nothing can be read back, so the state never depends on what is heard.

use std::{ops::RangeInclusive, rc::Rc};

use mlua::{FromLua, Lua, Table, Value};
use playproof_sim::{Bus, Cue, Event, Tone};

use super::{Library, tell, unknown};
use crate::{
    fault::failure,
    host::Host,
    values::{Finite, Name, Point},
};

const FADES: RangeInclusive<f32> = 0.0..=60.0;

/// The table of options that a call was given, with none but the `known` keys.
struct Options(Option<Table>);

impl Options {
    fn new(table: Option<Table>, known: &[&str]) -> mlua::Result<Self> {
        for pair in table.iter().flat_map(Table::pairs::<Name, Value>) {
            let (Name(key), _) = pair?;
            if !known.contains(&&*key) {
                return Err(failure(unknown("there is no option", &key, known.iter().copied())));
            }
        }
        Ok(Self(table))
    }

    fn get<T: FromLua>(&self, key: &str) -> mlua::Result<Option<T>> {
        self.0.as_ref().map_or(Ok(None), |table| table.raw_get(key))
    }

    fn number(&self, key: &str, default: f32, range: RangeInclusive<f32>) -> mlua::Result<f32> {
        Ok(within(self.get(key)?, default, range))
    }

    fn tone(&self) -> mlua::Result<Tone> {
        Ok(Tone {
            volume: self.number("volume", 1.0, 0.0..=Tone::LOUDEST)?,
            pitch: self.number("pitch", 1.0, Tone::HIGHEST.recip()..=Tone::HIGHEST)?,
            pan: self.number("pan", 0.0, -1.0..=1.0)?,
        })
    }
}

fn within(number: Option<Finite>, default: f32, range: RangeInclusive<f32>) -> f32 {
    number.map_or(default, |Finite(number)| (number as f32).clamp(*range.start(), *range.end()))
}

fn play((Name(name), options): (Name, Option<Table>)) -> mlua::Result<Cue> {
    let options = Options::new(options, &["volume", "pitch", "pan", "at", "loop"])?;
    let at = options.get("at")?.map(|Point(at)| at.truncate());
    Ok(Cue::Play { name, tone: options.tone()?, at, repeat: options.get("loop")?.unwrap_or(false) })
}

fn stop((name, fade): (Option<Name>, Option<Finite>)) -> mlua::Result<Cue> {
    Ok(Cue::Stop { name: name.map(|Name(name)| name), fade: within(fade, 0.05, FADES) })
}

fn music((name, fade): (Option<Name>, Option<Finite>)) -> mlua::Result<Cue> {
    Ok(Cue::Music { name: name.map(|Name(name)| name), fade: within(fade, 1.0, FADES) })
}

fn bus((Name(name), options): (Name, Option<Table>)) -> mlua::Result<Cue> {
    let found = Bus::ALL.into_iter().find(|(_, known)| **known == *name);
    let (bus, _) = found.ok_or_else(|| failure(unknown("there is no bus", &name, Bus::ALL.map(|(_, name)| name))))?;
    let options = Options::new(options, &["volume", "pitch", "pan", "fade"])?;
    Ok(Cue::Bus { bus, tone: options.tone()?, fade: options.number("fade", 0.05, FADES)? })
}

fn add<A: mlua::FromLuaMulti + 'static>(
    sound: &Library<'_>,
    name: &str,
    cue_of: fn(A) -> mlua::Result<Cue>,
) -> mlua::Result<()> {
    let host = sound.host.clone();
    let function = sound.lua.create_function(move |_, arguments| {
        let cue = cue_of(arguments)?;
        host.with(|world| {
            tell(world, Event::Sound(cue));
            Ok(())
        })
    })?;
    sound.table.set(name, function)
}

pub(super) fn table(lua: &Lua, host: &Rc<Host>) -> mlua::Result<Table> {
    let sound = Library::new(lua, host)?;
    add(&sound, "play", play)?;
    add(&sound, "stop", stop)?;
    add(&sound, "music", music)?;
    add(&sound, "bus", bus)?;
    Ok(sound.table)
}
