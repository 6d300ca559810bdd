//! `input`: what the players hold in this tick.

use std::rc::Rc;

use mlua::{Lua, Table};
use playproof_level::{Binding, Controls};
use playproof_sim::{Buttons, PlayerInput, World};

use super::{Library, player_index, shortcut::Simple, unknown};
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

const HELD: u8 = 0;
const PRESSED: u8 = 1;
const RELEASED: u8 = 2;

fn test_button<const TEST: u8>(world: &mut World<'_>, name: &str, player: Option<u8>) -> Result<bool, String> {
    let button = button(&world.rules.game.manifest.controls, name)?;
    world.log.reads.mark_button(button, TEST != HELD);
    let (latest, before) = of_player(world, player)?;
    let (now, before) = (latest.buttons.any_of(button), before.any_of(button));
    Ok([now, now && !before, before && !now][usize::from(TEST)])
}

fn add_button_test<const TEST: u8>(input: &Library<'_>, name: &str) -> mlua::Result<()> {
    input.add(name, |world, (Name(name), player): (Name, Option<u8>)| test_button::<TEST>(world, &name, player))?;
    input.hasten(name, |world, name, player| match (name, player) {
        (Simple::Text(name), Simple::Nil | Simple::Number(1.0)) => {
            test_button::<TEST>(world, name, None).ok().map(Simple::Flag)
        }
        _ => None,
    })
}

pub(super) fn table(lua: &Lua, host: &Rc<Host>) -> mlua::Result<Table> {
    let input = Library::new(lua, host)?;
    add_button_test::<HELD>(&input, "held")?;
    add_button_test::<PRESSED>(&input, "pressed")?;
    add_button_test::<RELEASED>(&input, "released")?;
    input.add("axis", |world, (Name(name), player): (Name, Option<u8>)| {
        let axis = position(&world.rules.game.manifest.controls.axes, "axes", &name)?;
        world.log.reads.mark_axis(axis);
        Ok((f64::from(of_player(world, player)?.0.axes[axis]) / f64::from(PlayerInput::FULL)).max(-1.0))
    })?;
    input.add("pointer", |world, player: Option<u8>| Ok(of_player(world, player)?.0.pointer.map(Point)))?;
    Ok(input.table)
}
