//! `save`, `saves`, `settings` and `scores`: what outlasts a playthrough.

use std::rc::Rc;

use mlua::{Lua, Table, Value};
use playproof_level::{Field, Value as Data};
use playproof_sim::screens::{Saved, Score, Stage};

use super::{Access, Library, written};
use crate::{
    host::Host,
    screens::write_field,
    values::{self, Finite, Name},
};

type Get = for<'a> fn(&Stage<'a>, &str) -> Result<(&'a Field, Data), String>;
type Set = fn(&mut Stage<'_>, &str, &Data) -> Result<(), String>;

pub(super) fn install(lua: &Lua, host: &Rc<Host>) -> mlua::Result<()> {
    let save = fields(
        lua,
        host,
        |stage, name| stage.play.saved.in_slot(stage.screens, slot_in_use(stage), name),
        |stage, name, value| {
            let slot = slot_in_use(stage);
            stage.play.saved.set_in_slot(stage.screens, slot, name, value)
        },
    )?;
    let settings = fields(
        lua,
        host,
        |stage, name| stage.play.saved.setting(stage.screens, name),
        |stage, name, value| stage.play.saved.set_setting(stage.screens, name, value),
    )?;
    let all = [("save", save), ("settings", settings), ("saves", slots(lua, host)?), ("scores", scores(lua, host)?)];
    all.into_iter().try_for_each(|(name, table)| lua.globals().set(name, table))
}

fn slot_in_use(stage: &Stage<'_>) -> u32 {
    stage.play.saved.slot(stage.screens)
}

/// Declared fields, read and written like a table.
fn fields(lua: &Lua, host: &Rc<Host>, get: Get, set: Set) -> mlua::Result<Table> {
    let access = Library::new(lua, host)?;
    access.on_stage_converting("__index", Access::Look, move |lua, _, stage, (_, Name(name)): (Value, Name)| {
        let (field, value) = get(stage, &name)?;
        write_field(lua, field, &value, true).map_err(|error| error.to_string())
    })?;
    access.on_stage_converting(
        "__newindex",
        Access::Act,
        move |_, host, stage, (_, Name(name), value): (Value, Name, Value)| {
            set(stage, &name, &values::read(&value, &host.allowance)?)
        },
    )?;
    let table = lua.create_table()?;
    table.set_metatable(Some(access.into_metatable()?))?;
    Ok(table)
}

fn slots(lua: &Lua, host: &Rc<Host>) -> mlua::Result<Table> {
    fn meant(stage: &Stage<'_>, number: Option<u32>) -> Result<u32, String> {
        let slot = number.unwrap_or_else(|| slot_in_use(stage));
        (1..=Saved::SLOTS).contains(&slot).then_some(slot).ok_or_else(|| format!("slots go from 1 to {}", Saved::SLOTS))
    }
    let saves = Library::new(lua, host)?;
    saves.on_stage_converting("read", Access::Look, |lua, _, stage, number: Option<u32>| {
        let (saved, slot) = (&stage.play.saved, meant(stage, number)?);
        let values = stage.screens.save.iter().filter_map(|field| saved.in_slot(stage.screens, slot, &field.name).ok());
        let table = || {
            let values = values.map(|(field, value)| Ok((field.name.as_str(), write_field(lua, field, &value, true)?)));
            lua.create_table_from(values.collect::<mlua::Result<Vec<_>>>()?)
        };
        saved.has_slot(slot).then(table).transpose().map_err(|error| error.to_string())
    })?;
    saves.on_stage("erase", Access::Act, |stage, number: Option<u32>| {
        meant(stage, number).map(|slot| stage.play.saved.erase(slot))
    })?;
    Ok(saves.table)
}

fn scores(lua: &Lua, host: &Rc<Host>) -> mlua::Result<Table> {
    let scores = Library::new(lua, host)?;
    scores.on_stage_converting("list", Access::Look, |lua, _, stage, Name(board): Name| {
        written(lua, &Data::list(stage.play.saved.scores(&board).iter().map(Score::to_value)))
    })?;
    scores.on_stage("best", Access::Look, |stage, Name(board): Name| {
        Ok(stage.play.saved.scores(&board).first().map(|best| best.score))
    })?;
    scores.on_stage("rank", Access::Look, |stage, (Name(board), Finite(score), lowest): (Name, Finite, bool)| {
        Ok(stage.play.saved.rank(&board, score, lowest).map(|rank| rank + 1))
    })?;
    scores.on_stage(
        "add",
        Access::Act,
        |stage, (Name(board), Finite(score), name, lowest): (Name, Finite, Option<Name>, bool)| {
            let name = name.map(|Name(name)| name.to_string()).unwrap_or_default();
            Ok(stage.play.saved.add_score(&board, Score { score, name }, lowest)?.map(|rank| rank + 1))
        },
    )?;
    scores.on_stage("rename", Access::Act, |stage, (Name(board), place, Name(name)): (Name, usize, Name)| {
        stage.play.saved.name_score(&board, place.wrapping_sub(1), &name);
        Ok(())
    })?;
    Ok(scores.table)
}
