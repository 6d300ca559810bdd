//! `tables`: the cards, boards and bots that `@kit/table` is built on.

use std::{rc::Rc, sync::Arc};

use mlua::{Function, Lua, Table, Value};
use playproof_bots::{Bot, Seat};
use playproof_level::{Game, Problem, Value as Data};
use playproof_sim::screens::{Notice, Question};

use crate::{
    LuauTable,
    fault::failure,
    host::Host,
    module::Modules,
    screens::Access,
    table::{MOST_PLAYERS, Materials},
    values::{self, Name},
};

type Read = fn(&Materials, &Game, &str) -> Result<Data, Problem>;

fn modules_of(host: &Host) -> mlua::Result<Arc<Modules>> {
    host.modules.borrow().clone().ok_or_else(|| failure("no game is loaded"))
}

pub(super) fn table(lua: &Lua, host: &Rc<Host>) -> mlua::Result<Table> {
    let tables = lua.create_table()?;
    for (name, read) in [("cards", Materials::cards as Read), ("level", Materials::board)] {
        let host = host.clone();
        let function = lua.create_function(move |lua, Name(name): Name| {
            let modules = modules_of(&host)?;
            host.allowance.spend(1000).map_err(failure)?;
            values::write(lua, &read(&modules.2, &modules.1, &name).map_err(mlua::Error::external)?)
        })?;
        tables.set(name, function)?;
    }

    let shared = host.clone();
    let uses_chance = lua.create_function(move |_, act: Function| {
        let chance = || shared.with(|world| Ok(world.state.random.clone()));
        let before = chance()?;
        act.call::<()>(())?;
        Ok(chance()? != before)
    })?;
    tables.set("uses_chance", uses_chance)?;

    let host = host.clone();
    let think =
        lua.create_function(move |_, (view, seat, players, Name(bot), ticket): (Value, u8, u8, Name, u32)| {
            if !(1..=players).contains(&seat) || usize::from(players) > MOST_PLAYERS {
                return Err(failure(format!("there is no seat {seat} of {players}")));
            }
            let view = values::read(&view, &host.allowance).map_err(failure)?;
            let question = Question { ticket, view, seat, players };
            match Bot::named(&bot).map_err(failure)? {
                Bot::Search(_) => ask(&host, question),
                quick => answer_at_once(&host, quick, &question).map(Some),
            }
        })?;
    tables.set("think", think)?;
    Ok(tables)
}

fn ask(host: &Host, question: Question) -> mlua::Result<Option<String>> {
    host.stage.with(Access::Act, false, |stage| {
        let answer = stage.play.hands.notices.iter().find_map(|notice| match notice {
            Notice::Thought(ticket, chosen) if *ticket == question.ticket => Some(chosen.clone()),
            _ => None,
        });
        stage.play.question = answer.is_none().then_some(question);
        Ok(answer)
    })
}

/// In a script state of its own, which holds nothing of the real game.
fn answer_at_once(host: &Host, bot: Bot, question: &Question) -> mlua::Result<String> {
    let level = host.stage.with(Access::Act, false, |stage| stage.screens.rules("").map_err(|why| why.to_string()))?;
    let seed = host.with(|world| Ok(world.random().to_bits()))?;
    host.allowance.spend(10_000).map_err(failure)?;
    let modules = modules_of(host)?;
    let answer = || {
        let mut table = host.bots_table.take().map_or_else(|| LuauTable::new(&modules, level), Ok)?;
        table.is_rationed = true;
        table.luau.host.allowance.renew();
        let view =
            table.view_from_data(&question.view, Seat(usize::from(question.seat) - 1), question.players.into())?;
        let chosen = bot.choose(&mut table, &view, seed)?;
        host.bots_table.replace(Some(table));
        Ok::<_, Problem>(chosen)
    };
    answer().map_err(mlua::Error::external)
}
