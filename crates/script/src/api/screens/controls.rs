//! `controls`: which keys work the game's buttons and axes, and the player's changes to that.

use std::rc::Rc;

use mlua::{Lua, Table};
use playproof_level::{Binding, Controls, text::Plain};
use playproof_sim::screens::{MenuButton, Stage};

use super::{Access, Library};
use crate::{api::unknown, host::Host, values::Name};

const MOST_KEYS: usize = 64;

fn binding<'a>(controls: &'a Controls, name: &str) -> Result<&'a Binding, String> {
    let all = || controls.buttons.iter().chain(&controls.axes);
    let lack = || unknown("[controls] in game.toml has no", name, all().map(|binding| binding.name.as_str()));
    all().find(|binding| binding.name == name).ok_or_else(lack)
}

fn bind(stage: &mut Stage<'_>, name: &str, keys: Vec<String>) -> Result<(), String> {
    let (screens, saved) = (stage.screens, &mut stage.play.saved);
    let controls = &screens.game.manifest.controls;
    if keys.len() > MOST_KEYS || (controls.button(name).is_none() && keys.len() % 2 == 1) {
        return Err(format!("a control takes up to {MOST_KEYS} keys, and an axis takes them in pairs"));
    }
    let mut chosen = saved.setting(screens, "keys")?.1.as_map().cloned().unwrap_or_default();
    // Left out, it follows the game when that changes its own keys.
    if binding(controls, name)?.keys == keys {
        chosen.remove(name);
    } else {
        chosen.insert(name.to_owned(), keys.to_value());
    }
    saved.set_setting(screens, "keys", &playproof_level::Value::map(chosen))
}

pub(super) fn table(lua: &Lua, host: &Rc<Host>) -> mlua::Result<Table> {
    let names = |bindings: &[Binding]| bindings.iter().map(|binding| binding.name.clone()).collect::<Vec<_>>();
    let controls = Library::new(lua, host)?;
    controls
        .on_stage("buttons", Access::Look, move |stage, ()| Ok(names(&stage.screens.game.manifest.controls.buttons)))?;
    controls.on_stage("axes", Access::Look, move |stage, ()| Ok(names(&stage.screens.game.manifest.controls.axes)))?;
    controls.on_stage("keys", Access::Look, |stage, Name(name): Name| match name.strip_prefix("menu:") {
        Some(button) => Ok(MenuButton::named(button)?.keys().iter().map(|key| (*key).to_owned()).collect()),
        None => Ok(binding(&stage.play.saved.controls(stage.screens), &name)?.keys.clone()),
    })?;
    controls.on_stage("bind", Access::Act, |stage, (Name(name), keys): (Name, Vec<Name>)| {
        bind(stage, &name, keys.iter().map(|Name(key)| key.to_string()).collect())
    })?;
    controls.on_stage("device", Access::Look, |stage, ()| Ok(stage.play.hands.device.word()))?;
    Ok(controls.table)
}
