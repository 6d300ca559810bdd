//! A table game's rules, in a script state of their own. `library/table.luau` adds the functions that are called here.

mod materials;
mod rule_tests;
mod terms;

use std::{collections::BTreeMap, sync::Arc};

use mlua::{FromLua, Function, IntoLuaMulti, Value as Any};
use playproof_bots::{Seat, Table};
use playproof_level::{Fields, Problem, Value};
use playproof_sim::{Log, Rules, State, World};

pub(crate) use materials::Materials;
pub(crate) use terms::MOST_PLAYERS;
pub use terms::{TableOption, Terms};

use crate::{
    Luau,
    freeze::Freezer,
    module::{Loader, Modules},
    values,
};

pub const RULES_FILE: &str = "rules.luau";
const MOST_MOVES: usize = 1000;

/// A game's whole state. It belongs to the table that made it.
pub struct TableState {
    value: Any,
    players: usize,
}

/// What one seat knows.
pub struct TableView {
    known: Any,
    players: usize,
}

pub struct LuauTable {
    pub terms: Terms,
    functions: BTreeMap<String, Function>,
    /// An empty level, which is there for its chance.
    rules: Arc<Rules>,
    chance: State,
    log: Log,
    /// Whether all calls share one allowance of steps, as they must within a tick.
    pub(crate) is_rationed: bool,
    pub(crate) luau: Luau,
    modules: Arc<Modules>,
}

fn fault(why: impl std::fmt::Display) -> Problem {
    Problem::error(RULES_FILE, why)
}

impl LuauTable {
    pub(crate) fn new(modules: &Arc<Modules>, rules: Arc<Rules>) -> Result<Self, Problem> {
        let luau = Luau::empty()?;
        let unfinished = || fault("the game needs this file, ending with `return tabletop.rules({ … })`");
        if !modules.0.contains_key(RULES_FILE) {
            return Err(unfinished());
        }
        let returned = Loader::new(&luau.host, modules).load(&luau.lua, RULES_FILE)?;
        let table =
            returned.as_table().filter(|table| table.raw_get::<Function>("imagine").is_ok()).ok_or_else(unfinished)?;
        Freezer::new(&luau.lua, modules).freeze(RULES_FILE, returned.clone())?;
        let entries = table.pairs::<String, Any>().flatten();
        Ok(Self {
            terms: Terms::of(table, &luau.host.allowance).map_err(fault)?,
            functions: entries.filter_map(|(name, value)| Some((name, value.as_function()?.clone()))).collect(),
            chance: State::start(&rules, 0, &Fields::new()),
            log: Log::default(),
            is_rationed: false,
            modules: modules.clone(),
            rules,
            luau,
        })
    }

    fn run(&mut self, file: &str, function: &Function, arguments: impl IntoLuaMulti) -> Result<Any, Problem> {
        if !self.is_rationed {
            self.luau.host.allowance.renew();
        }
        self.log.events.clear();
        let mut world = World { rules: &self.rules, state: &mut self.chance, log: &mut self.log };
        self.luau.host.lend(&mut world, || self.luau.guard.call(file, function, arguments))
    }

    /// `wanted` says what the function must give.
    fn call<R: FromLua>(&mut self, name: &str, arguments: impl IntoLuaMulti, wanted: &str) -> Result<R, Problem> {
        let function = self.functions.get(name).ok_or_else(|| fault(format!("`{name}` must be a function")))?.clone();
        let given = self.run(RULES_FILE, &function, arguments)?;
        R::from_lua(given, &self.luau.lua).map_err(|_| fault(format!("`{name}` must give {wanted}")))
    }

    /// `None` if the rules leave the function out.
    fn ask<R: FromLua>(
        &mut self,
        name: &str,
        arguments: impl IntoLuaMulti,
        wanted: &str,
    ) -> Result<Option<R>, Problem> {
        self.functions.contains_key(name).then(|| self.call(name, arguments, wanted)).transpose()
    }

    fn plain(&self, value: &Any) -> Result<Value, Problem> {
        values::read(value, &self.luau.host.allowance)
            .map_err(|why| fault(format!("the state is not plain data: {why}")))
    }

    fn seat(&self, name: &str, number: usize, state: &TableState) -> Result<Seat, Problem> {
        match (1..=state.players).contains(&number) {
            true => Ok(Seat(number - 1)),
            false => Err(fault(format!("`{name}` gave the seat {number}, and there are {}", state.players))),
        }
    }

    fn by_seat(&mut self, name: &str, state: &TableState) -> Result<Vec<f64>, Problem> {
        let of =
            |seat| self.call::<values::Finite>(name, (&state.value, seat), "a finite number").map(|number| number.0);
        (1..=state.players).map(of).collect()
    }

    pub fn start(&mut self, players: usize, options: &Fields, seed: u64) -> Result<TableState, Problem> {
        self.chance.reseed(seed);
        let options = values::write(&self.luau.lua, &Value::map(options.clone())).map_err(fault)?;
        Ok(TableState { value: Any::Table(self.call("start", (players, options), "the table from `setup`")?), players })
    }

    /// Makes a move with the luck of `seed`, and gives the cards that it used.
    pub fn play(&mut self, state: &mut TableState, chosen: &str, seed: u64) -> Result<Vec<String>, Problem> {
        self.chance.reseed(seed);
        self.call("record", (&state.value, chosen), "")
    }

    fn seen(&mut self, state: &TableState, seat: Seat) -> Result<Any, Problem> {
        self.call("seen", (&state.value, seat.0 + 1), "")
    }

    pub fn view(&mut self, state: &TableState, seat: Seat) -> Result<TableView, Problem> {
        let seen = self.seen(state, seat)?;
        Ok(TableView { known: self.call("knowledge", (seen, seat.0 + 1), "")?, players: state.players })
    }

    /// A seat's view as it is sent to that seat.
    pub fn view_as_data(&mut self, state: &TableState, seat: Seat) -> Result<Value, Problem> {
        self.seen(state, seat).and_then(|seen| self.plain(&seen))
    }

    pub fn view_from_data(&mut self, view: &Value, seat: Seat, players: usize) -> Result<TableView, Problem> {
        let seen = values::write(&self.luau.lua, view).map_err(fault)?;
        Ok(TableView { known: self.call("knowledge", (seen, seat.0 + 1), "")?, players })
    }

    pub fn as_data(&self, state: &TableState) -> Result<Value, Problem> {
        self.plain(&state.value)
    }

    pub fn scores(&mut self, state: &TableState) -> Result<Vec<f64>, Problem> {
        self.by_seat("score", state)
    }

    /// Fails if the rules' own `check` does.
    pub fn check(&mut self, state: &TableState) -> Result<(), Problem> {
        self.ask::<Any>("check", &state.value, "").map(drop)
    }

    /// Fails unless the scores can be shown to this seat, each as the sum of its tally.
    pub fn check_scores(&mut self, state: &TableState, seat: Seat) -> Result<(), Problem> {
        self.call::<Any>("check_scores", (&state.value, seat.0 + 1, state.players), "").map(drop)
    }

    /// Fails if this move would say a line with a blank that nothing fills.
    pub fn check_lines(&mut self, state: &TableState, chosen: &str, seed: u64) -> Result<(), Problem> {
        self.chance.reseed(seed);
        self.call::<Any>("check_lines", (&state.value, chosen), "").map(drop)
    }

    pub fn round(&mut self, state: &TableState) -> Result<Option<u32>, Problem> {
        self.ask("round", &state.value, "a whole number")
    }

    pub fn character(&mut self, state: &TableState, seat: Seat) -> Result<Option<String>, Problem> {
        self.ask("character", (&state.value, seat.0 + 1), "text").map(Option::flatten)
    }

    pub fn is_dead(&mut self, state: &TableState, seat: Seat) -> Result<Option<bool>, Problem> {
        self.ask("is_dead", (&state.value, seat.0 + 1), "a flag")
    }
}

impl Table for LuauTable {
    type State = TableState;
    type Knowledge = TableView;

    fn imagine(&mut self, view: &TableView, seed: u64) -> Result<TableState, Problem> {
        self.chance.reseed(seed);
        Ok(TableState { value: self.call("imagine", &view.known, "")?, players: view.players })
    }

    fn winners(&mut self, state: &TableState) -> Result<Option<Vec<Seat>>, Problem> {
        let result: Any = self.call("result", &state.value, "")?;
        if matches!(result, Any::Nil | Any::Boolean(false)) {
            return Ok(None);
        }
        let numbers =
            Vec::from_lua(result, &self.luau.lua).map_err(|_| fault("`result` must give nil or a list of seats"))?;
        let mut seats =
            numbers.into_iter().map(|number| self.seat("result", number, state)).collect::<Result<Vec<_>, _>>()?;
        seats.sort();
        seats.dedup();
        Ok(Some(seats))
    }

    fn turn(&mut self, state: &TableState) -> Result<Seat, Problem> {
        self.call("turn", &state.value, "a seat").and_then(|number| self.seat("turn", number, state))
    }

    fn moves(&mut self, state: &TableState) -> Result<Vec<String>, Problem> {
        let moves: Vec<String> = self.call("moves", &state.value, "a list of texts")?;
        match moves.len() {
            0 => Err(fault("there is no legal move, though the game is not over").with_help("offer one that passes")),
            1..=MOST_MOVES => Ok(moves),
            count => Err(fault(format!("{count} legal moves is past the limit of {MOST_MOVES}"))),
        }
    }

    fn apply(&mut self, state: &mut TableState, chosen: &str) -> Result<(), Problem> {
        self.call::<Any>("try", (&state.value, chosen), "").map(drop)
    }

    fn wander(&mut self, state: &mut TableState, most: u32) -> Result<u32, Problem> {
        if most == 0 { Ok(0) } else { self.call("wander", (&state.value, most), "") }
    }

    fn values(&mut self, state: &TableState) -> Result<Vec<f64>, Problem> {
        self.by_seat("value", state)
    }

    fn horizon(&self) -> u32 {
        self.terms.horizon
    }
}
