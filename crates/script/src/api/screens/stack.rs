//! `screens`: the stack, and the running screen's place on it.

use std::rc::Rc;

use mlua::{Lua, Table, Value};
use playproof_sim::screens::{Change, Screen, Transition};

use super::{Access, Library, read_named, read_optional};
use crate::{
    host::Host,
    values::{Finite, Name, Point},
};

fn transition(name: Option<Name>) -> Result<Option<Transition>, String> {
    name.map(|Name(name)| Transition::named(&name)).transpose()
}

pub(super) fn table(lua: &Lua, host: &Rc<Host>) -> mlua::Result<Table> {
    type Opening = fn(Box<Screen>) -> Change;
    let openings: [(&str, Opening); 3] =
        [("push", Change::Push), ("replace", Change::Replace), ("reset", Change::Reset)];
    let screens = Library::new(lua, host)?;
    screens.on_stage_converting("shots", Access::Read, |lua, _, stage, Name(name): Name| {
        use playproof_level::Value as Data;
        let all = &stage.screens.game.cutscenes;
        let unknown = || crate::api::unknown("the game has no cutscene", &name, all.keys().map(String::as_str));
        let shots = all.get(&*name).ok_or_else(unknown)?.shots.iter().map(|shot| {
            let words = [
                ("caption", &shot.caption),
                ("picture", &shot.picture),
                ("sound", &shot.sound),
                ("music", &shot.music),
            ];
            let times =
                [("start", shot.start), ("seconds", shot.seconds)].map(|(key, time)| (key, f64::from(time).into()));
            Data::map(words.map(|(key, text)| (key, Data::from(text.as_str()))).into_iter().chain(times))
        });
        super::written(lua, &Data::list(shots))
    })?;
    for (name, change) in openings {
        screens.on_stage_converting(
            name,
            Access::Act,
            move |_, host, stage, (Name(name), fields, style): (Name, Value, Option<Name>)| {
                let screen = Screen::new(stage.screens, &name, &read_named(host, &fields, &[])?)?;
                stage.request(change(screen), transition(style)?)
            },
        )?;
    }
    screens.on_stage_converting("pop", Access::Act, |_, host, stage, (value, style): (Value, Option<Name>)| {
        stage.request(Change::Pop(read_optional(host, &value)?), transition(style)?)
    })?;
    screens.on_stage("quit", Access::Act, |stage, ()| stage.request(Change::Quit, None))?;
    screens.on_stage("finish", Access::Act, |stage, ()| {
        stage.play.finished = true;
        Ok(())
    })?;
    screens.on_stage("after", Access::Act, |stage, (Finite(seconds), Name(name)): (Finite, Name)| {
        stage.set_timer(name, Some(seconds))
    })?;
    screens.on_stage("cancel", Access::Act, |stage, Name(name): Name| stage.set_timer(name, None))?;
    screens.on_stage("age", Access::Read, |stage, ()| Ok(stage.screen().age.seconds()))?;
    screens.on_stage("on_top", Access::Read, |stage, ()| Ok(stage.is_on_top()))?;
    screens.on_stage("size", Access::Read, |stage, ()| Ok(Point::from(stage.view().size)))?;
    screens.on_stage("corner", Access::Read, |stage, ()| Ok(Point::from(stage.view().corner)))?;
    screens.on_stage("exists", Access::Look, |stage, Name(name): Name| Ok(stage.screens.find(&name).is_ok()))?;
    screens.on_stage("first", Access::Look, |stage, ()| Ok(stage.screens.first.clone()))?;
    screens.on_stage("game_name", Access::Look, |stage, ()| Ok(stage.screens.game.manifest.name.clone()))?;
    Ok(screens.table)
}
