//! A game's screens in a script state: loading them, and running their handlers.

mod lent;
mod own;

use std::sync::Arc;

use mlua::{Function, IntoLua, Table, Value};
use playproof_level::{Fields, Game, Problem};
use playproof_sim::{
    Log, World,
    drawing::{Drawing, Measure},
    screens::{Playthrough, ScreenCall, ScreenHandler, ScreenKind, ScreenScripts, Screens, Stage},
};

pub(crate) use lent::{Access, LentStage};
pub(crate) use own::write_field;

use crate::{
    Luau,
    luau::line_of_key,
    module::Modules,
    values::{self, Point},
};

pub(crate) struct LoadedScreen {
    file: String,
    /// By handler.
    functions: Vec<Option<Function>>,
    /// Of its `self`.
    metatable: Table,
}

/// The name of the screen that a file declares.
fn screen_in(path: &str) -> Option<&str> {
    path.strip_prefix("screens/")?.strip_suffix(".luau")
}

impl Luau {
    /// Each screen's name and table, in name order. They get their own copies of the files that kinds require too, so
    /// that a level plays alike with them and without.
    fn load_screens<'a>(&self, modules: &'a Arc<Modules>) -> Vec<(&'a str, Result<Table, Problem>)> {
        let files = modules.0.keys().filter_map(|path| Some((screen_in(path)?, path.as_str())));
        self.load_declarations(modules, "screen", files)
    }

    /// The screens that load and declare themselves properly. The others each add to `problems`.
    pub(crate) fn declare_screens(game: &Game, modules: &Arc<Modules>, problems: &mut Vec<Problem>) -> Vec<ScreenKind> {
        if !modules.0.keys().any(|path| screen_in(path).is_some()) {
            return Vec::new();
        }
        let Ok(luau) = Self::empty().map_err(|problem| problems.push(problem)) else { return Vec::new() };
        let declared =
            luau.load_screens(modules).into_iter().map(|(name, table)| luau.declared_screen(game, name, &table?));
        declared.filter_map(|screen| screen.map_err(|problem| problems.push(problem)).ok()).collect()
    }

    fn declared_screen(&self, game: &Game, name: &str, table: &Table) -> Result<ScreenKind, Problem> {
        let file = format!("screens/{name}.luau");
        let refuse =
            |(key, why): (String, String)| Problem::error(&file, why).at_line(line_of_key(&game.scripts[&file], &key));
        let (mut declaration, mut handlers) = (Fields::new(), [false; ScreenHandler::NAMES.len()]);
        self.host.allowance.renew();
        for (key, value) in table.pairs::<Value, Value>().flatten() {
            let key = key.to_string().unwrap_or_default();
            match ScreenHandler::NAMES.iter().position(|name| *name == key) {
                Some(handler) if value.is_function() => handlers[handler] = true,
                // The screen then refuses the name, and says which one was meant.
                _ if value.is_function() => drop(declaration.insert(key, true.into())),
                _ => {
                    let read = values::read(&value, &self.host.allowance);
                    let read = read.map_err(|why| refuse((key.clone(), format!("in `{key}`: {why}"))))?;
                    declaration.insert(key, read);
                }
            }
        }
        ScreenKind::declared(name, declaration, handlers).map_err(refuse)
    }

    pub(crate) fn with_screens(mut self, modules: &Arc<Modules>, screens: &Screens) -> Result<Self, Problem> {
        for ((_, table), kind) in self.load_screens(modules).into_iter().zip(&screens.all) {
            let (table, file) = (table?, kind.file());
            let functions = ScreenHandler::NAMES.iter().map(|name| table.raw_get(*name).ok()).collect();
            let metatable = own::metatable(&self.lua, kind).map_err(|error| Problem::error(&file, error))?;
            self.screens.push(LoadedScreen { file, functions, metatable });
        }
        Ok(self)
    }

    /// The screen's function for a handler, if it has one, with its `self`.
    fn prepare(&self, stage: &Stage<'_>, handler: ScreenHandler) -> Result<Option<(&str, &Function, Table)>, Problem> {
        let screen = &stage.play.stack[stage.index];
        let Some(LoadedScreen { file, functions, metatable }) = self.screens.get(screen.kind) else { return Ok(None) };
        let Some(function) = &functions[handler as usize] else { return Ok(None) };
        let frozen = handler == ScreenHandler::Draw;
        let own = own::table(&self.lua, stage.kind(), &screen.fields, frozen);
        let own = own.and_then(|own| own.set_metatable(Some(metatable.clone())).map(|()| own));
        let own = own.map_err(|error| Problem::error(file, error))?;
        own.set_readonly(frozen);
        Ok(Some((file, function, own)))
    }

    fn arguments(&self, call: &ScreenCall) -> mlua::Result<(Value, Value)> {
        let lua = &self.lua;
        Ok(match call {
            ScreenCall::Return(Some(value)) => (values::write(lua, value)?, Value::Nil),
            ScreenCall::Timer(name) => ((**name).into_lua(lua)?, Value::Nil),
            ScreenCall::Event(name, at) => ((**name).into_lua(lua)?, at.map(Point::from).into_lua(lua)?),
            ScreenCall::Finish(next) => (next.as_deref().into_lua(lua)?, Value::Nil),
            _ => (Value::Nil, Value::Nil),
        })
    }

    /// Takes the fields back from a handler's `self`.
    fn keep(&self, stage: &mut Stage<'_>, own: &Table) -> Result<(), String> {
        let screens = stage.screens;
        for (index, field) in screens.all[stage.screen().kind].fields.iter().enumerate() {
            let value = values::read(&own.raw_get(field.name.as_str()).unwrap_or(Value::Nil), &self.host.allowance);
            stage.set_field(index, &value.map_err(|why| format!("in `{}`: {why}", field.name))?)?;
        }
        Ok(())
    }

    /// Runs the `draw` handler of the screen at `index`, which adds to `drawing`.
    pub fn draw_screen(
        &mut self,
        screens: &Arc<Screens>,
        play: &mut Playthrough,
        index: usize,
        measure: &Arc<dyn Measure>,
        drawing: &mut Drawing,
    ) -> Result<(), Problem> {
        let (rules, mut state) = play.scene(screens, index)?;
        let mut stage = Stage { screens, play, index, to_load: &mut Vec::new() };
        let Some((file, function, own)) = self.prepare(&stage, ScreenHandler::Draw)? else { return Ok(()) };
        let host = &self.host;
        host.allowance.renew();
        let before = host.easel.measure.replace(Some(measure.clone()));
        let paint = || host.easel.paint(drawing, None, || self.guard.call(file, function, own));
        let mut world = World { rules: &rules, state: &mut state, log: &mut Log::default() };
        let result = host.lend(&mut world, || host.stage.lend(&mut stage, Access::Read, paint));
        host.easel.measure.replace(before);
        result.map(drop).inspect_err(|_| self.recover())
    }

    /// Lets the kinds' `draw` handlers read what is saved, and the language, for as long as `draw` takes.
    pub fn looking_at<R>(
        &mut self,
        screens: &Arc<Screens>,
        play: &mut Playthrough,
        draw: impl FnOnce(&mut Self) -> R,
    ) -> R {
        let mut stage = Stage { screens, play, index: 0, to_load: &mut Vec::new() };
        self.host.clone().stage.lend(&mut stage, Access::Look, || draw(self))
    }
}

impl ScreenScripts for Luau {
    fn call_screen(&mut self, stage: &mut Stage<'_>, world: &mut World<'_>, call: &ScreenCall) -> Result<(), Problem> {
        let Some((file, function, own)) = self.prepare(stage, call.handler())? else { return Ok(()) };
        let (first, second) = self.arguments(call).map_err(|error| Problem::error(file, error))?;
        let run = || self.guard.call(file, function, (&own, first, second));
        self.host.lend(world, || self.host.stage.lend(stage, Access::Act, run)).inspect_err(|_| self.recover())?;
        self.keep(stage, &own).map_err(|why| {
            let handler = ScreenHandler::NAMES[call.handler() as usize];
            Problem::error(file, format!("after `{handler}`, {why}"))
        })
    }
}
