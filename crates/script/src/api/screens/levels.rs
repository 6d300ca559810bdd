//! `levels`: the game's levels, and the one that a screen hosts.

use std::rc::Rc;

use mlua::{Lua, Table, Value};
use playproof_level::{FieldType, Fields, Value as Data, text::Plain};
use playproof_sim::screens::Stage;

use super::{Access, Library, read_named, read_optional, written};
use crate::{api::input, host::Host, values::Name, values::Point};
use playproof_sim::Buttons;

fn option<T: Plain>(options: &Fields, name: &str) -> Result<Option<T>, String> {
    options.get(name).map(T::from_value).transpose().map_err(|expected| format!("`{name}` must be {expected}"))
}

fn play(host: &Host, stage: &mut Stage<'_>, name: &str, options: &Value) -> Result<(), String> {
    let options = read_named(host, options, &["carry", "seed", "listens"])?;
    let carry = options.get("carry").map(|carry| FieldType::Map.read(carry)).transpose();
    let carry = carry.map_err(|expected| format!("`carry` must be {expected}"))?;
    let seed = option::<f64>(&options, "seed")?.map_or(0, |seed| seed as i64 as u64);
    let listens = option(&options, "listens")?.unwrap_or(true);
    stage.host(name, seed, carry.as_ref().and_then(Data::as_map).cloned().unwrap_or_default(), listens)
}

pub(super) fn table(lua: &Lua, host: &Rc<Host>) -> mlua::Result<Table> {
    let levels = Library::new(lua, host)?;
    levels.on_stage_converting("play", Access::Act, |_, host, stage, (Name(name), options): (Name, Value)| {
        play(host, stage, &name, &options)
    })?;
    levels.on_stage("restart", Access::Act, |stage, ()| stage.restart_level())?;
    levels.on_stage("stop", Access::Act, |stage, ()| {
        stage.screen().level = None;
        Ok(())
    })?;
    levels
        .on_stage("pause", Access::Act, |stage, paused: bool| stage.level().map(|(_, level)| level.paused = paused))?;
    levels.on_stage_converting("send", Access::Act, |_, host, stage, (Name(name), value): (Name, Value)| {
        stage.send(name.to_string(), read_optional(host, &value)?)
    })?;
    levels.on_stage("steer", Access::Act, |stage, (Point(way), held): (Point, Option<Vec<Name>>)| {
        let controls = &stage.screens.game.manifest.controls;
        let buttons = held.iter().flatten().map(|Name(name)| input::button(controls, name));
        stage.steer(way.truncate(), buttons.into_iter().try_fold(Buttons::NONE, |all, one| one.map(|one| all | one))?)
    })?;
    levels.on_stage("outcome", Access::Read, |stage, ()| {
        Ok(stage.level().ok().map(|(_, level)| level.state.outcome.word()))
    })?;
    levels.on_stage_converting("carried", Access::Read, |lua, _, stage, ()| {
        let (screens, (_, level)) = (stage.screens, stage.level()?);
        let rules = screens.rules(&level.name).map_err(|problem| problem.to_string())?;
        written(lua, &Data::map(level.state.carry(&rules)))
    })?;
    levels.on_stage_converting("icons", Access::Look, |lua, _, stage, ()| {
        let shown = stage.screens.game.manifest.carry.iter().filter_map(|carried| {
            Some(Data::map([("name", carried.field.name.to_value()), ("sprite", carried.icon.as_ref()?.to_value())]))
        });
        written(lua, &Data::list(shown))
    })?;
    levels.on_stage("list", Access::Look, |stage, ()| {
        let game = &stage.screens.game;
        Ok(if game.manifest.levels.is_empty() { game.level_names() } else { game.manifest.levels.clone() })
    })?;
    levels.on_stage("title", Access::Look, |stage, Name(name): Name| {
        let rules = stage.screens.rules(&name).map_err(|problem| problem.to_string())?;
        Ok(if rules.level.title.is_empty() { rules.name.clone() } else { rules.level.title.clone() })
    })?;
    levels.on_stage("load", Access::Act, |stage, names: Vec<Name>| {
        let found = names.iter().map(|Name(name)| stage.screens.game.find_level(name));
        *stage.to_load = found.collect::<Result<_, _>>().map_err(|problem| problem.to_string())?;
        stage.play.loading = Some(0);
        Ok(())
    })?;
    levels.on_stage("progress", Access::Read, |stage, ()| {
        Ok(stage.play.loading.map_or(1.0, |done| f64::from(done.min(99)) / 100.0))
    })?;
    Ok(levels.table)
}
