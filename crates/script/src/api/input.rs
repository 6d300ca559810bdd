//! `input`: what the players hold in this tick.

use std::rc::Rc;

use mlua::{Lua, Table};
use playproof_level::{Binding, Controls};
use playproof_sim::{Buttons, PlayerInput, World};

use super::{Library, player_index, unknown};
use crate::{
    host::Host,
    values::{Name, Point},
};

fn of_player(world: &World<'_>, number: Option<u8>) -> Result<(PlayerInput, Buttons), String> {
    Ok(world.state.inputs[usize::from(player_index(world, number)?)])
}

fn position(bindings: &[Binding], section: &str, name: &str) -> Result<usize, String> {
    let names = || bindings.iter().map(|binding| binding.name.as_str());
    names()
        .position(|known| known == name)
        .ok_or_else(|| unknown(&format!("[controls.{section}] in game.toml has no"), name, names()))
}

pub(super) fn button(controls: &Controls, name: &str) -> Result<Buttons, String> {
    Ok(Buttons(1 << position(&controls.buttons, "buttons", name)?))
}

pub(super) fn table(lua: &Lua, host: &Rc<Host>) -> mlua::Result<Table> {
    type Test = fn(bool, bool) -> bool;
    let tests: [(&str, Test); 3] =
        [("held", |now, _| now), ("pressed", |now, before| now && !before), ("released", |now, before| before && !now)];
    let input = Library::new(lua, host)?;
    for (name, test) in tests {
        let minds_change = name != "held";
        input.add(name, move |world, (Name(name), player): (Name, Option<u8>)| {
            let button = button(&world.rules.game.manifest.controls, &name)?;
            world.log.reads.mark_button(button, minds_change);
            let (latest, before) = of_player(world, player)?;
            Ok(test(latest.buttons.any_of(button), before.any_of(button)))
        })?;
    }
    input.add("axis", |world, (Name(name), player): (Name, Option<u8>)| {
        let axis = position(&world.rules.game.manifest.controls.axes, "axes", &name)?;
        world.log.reads.mark_axis(axis);
        Ok((f64::from(of_player(world, player)?.0.axes[axis]) / f64::from(PlayerInput::FULL)).max(-1.0))
    })?;
    input.add("pointer", |world, player: Option<u8>| Ok(of_player(world, player)?.0.pointer.map(Point)))?;
    Ok(input.table)
}
