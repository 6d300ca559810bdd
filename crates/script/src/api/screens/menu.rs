//! `menu`: the input that works a screen, whatever the device and the game's own controls.

use std::rc::Rc;

use mlua::{Lua, Table};
use playproof_sim::screens::{Hands, MenuButton, Notice, Stage};

use super::{Access, Library};
use crate::{
    host::Host,
    values::{Name, Point},
};

fn notices<T>(stage: &Stage<'_>, pick: impl Fn(Notice) -> Option<T>) -> impl Iterator<Item = T> {
    stage.hands().notices.into_iter().filter_map(pick)
}

pub(super) fn table(lua: &Lua, host: &Rc<Host>) -> mlua::Result<Table> {
    type Test = fn(&Hands, MenuButton) -> bool;
    let tests: [(&str, Test); 4] = [
        ("held", Hands::held),
        ("pressed", Hands::pressed),
        ("repeated", Hands::repeated),
        ("released", Hands::released),
    ];
    let menu = Library::new(lua, host)?;
    for (name, test) in tests {
        menu.on_stage(name, Access::Read, move |stage, Name(button): Name| {
            Ok(test(&stage.hands(), MenuButton::named(&button)?))
        })?;
    }
    menu.on_stage("press", Access::Act, |stage, Name(button): Name| {
        stage.play.hands.forced |= MenuButton::named(&button)?.bit();
        Ok(())
    })?;
    menu.on_stage("cursor", Access::Read, |stage, ()| {
        let view = stage.view();
        Ok(stage.hands().cursor[0].map(|pixels| Point::from(view.corner + pixels / view.scale)))
    })?;
    menu.on_stage("cursor_moved", Access::Read, |stage, ()| {
        let [now, before] = stage.hands().cursor;
        Ok(now != before)
    })?;
    menu.on_stage("wheel", Access::Read, |stage, ()| {
        Ok(notices(stage, |each| if let Notice::Wheel(by) = each { Some(f64::from(by)) } else { None }).sum::<f64>())
    })?;
    menu.on_stage("typed", Access::Read, |stage, ()| {
        Ok(notices(stage, |each| if let Notice::Typed(text) = each { Some(text) } else { None }).collect::<String>())
    })?;
    menu.on_stage("keys_down", Access::Read, |stage, ()| {
        Ok(notices(stage, |each| if let Notice::Down(key) = each { Some(key) } else { None }).collect::<Vec<_>>())
    })?;
    menu.on_stage("keys_up", Access::Read, |stage, ()| {
        Ok(notices(stage, |each| if let Notice::Up(key) = each { Some(key) } else { None }).collect::<Vec<_>>())
    })?;
    menu.on_stage("chosen", Access::Read, |stage, ()| {
        Ok(notices(stage, |each| if let Notice::Choose(name) = each { Some(name) } else { None }).next())
    })?;
    Ok(menu.table)
}
