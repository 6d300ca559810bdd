//! One script state: a game's kinds, loaded and frozen, ready to answer the simulation.

use std::{rc::Rc, sync::Arc};

use mlua::{Function, Lua, Table, Value};
use playproof_level::{Fields, Game, Problem};
use playproof_sim::{
    Call, EntityId, Handler, Handlers, Kind, KindId, Kinds, Rules, Scripts, State, World,
    drawing::{Looks, Measure},
};

use crate::{
    fault::{self, Guard},
    freeze::Freezer,
    host::Host,
    module::{Loader, Modules},
    sandbox,
    values::{self, Handle, Point},
};

pub struct Luau {
    /// By kind: its file, and its functions by handler.
    kinds: Vec<(String, Vec<Option<Function>>)>,
    /// By kind: its file and its `draw` handler.
    pub(crate) painters: Vec<Option<(String, Function)>>,
    pub(crate) guard: Guard,
    pub(crate) host: Rc<Host>,
    /// Empty unless it was made for a playthrough.
    pub(crate) screens: Vec<crate::screens::LoadedScreen>,
    pub(crate) lua: Lua,
}

/// A kind's or a screen's name, and the table that its file returned.
type Loaded<'a> = (&'a str, Result<Table, Problem>);

impl Luau {
    pub(crate) fn empty() -> Result<Self, Problem> {
        let host = Rc::new(Host::new());
        let made = sandbox::new(&host).and_then(|lua| Ok((Guard::new(&lua, &host)?, lua)));
        let (guard, lua) = made.map_err(|error| Problem::error("kinds", format!("Luau could not start: {error}")))?;
        Ok(Self { kinds: Vec::new(), painters: Vec::new(), screens: Vec::new(), guard, host, lua })
    }

    fn load_kinds<'a>(&self, modules: &'a Arc<Modules>) -> Vec<Loaded<'a>> {
        self.load_declarations(modules, "kind", modules.kind_files())
    }

    /// Runs each of `files`, given by name and path, which each declare one `noun`. Only then are they frozen, since
    /// they may share the files that they require.
    pub(crate) fn load_declarations<'a>(
        &self,
        modules: &'a Arc<Modules>,
        noun: &str,
        files: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) -> Vec<Loaded<'a>> {
        let loader = Loader::new(&self.host, modules);
        let load = |(name, file): (&'a str, &'a str)| {
            self.host.allowance.renew();
            (name, file, loader.load(&self.lua, file).inspect_err(|_| self.recover()))
        };
        let returned: Vec<_> = files.into_iter().map(load).collect();
        let mut freezer = Freezer::new(&self.lua, modules);
        let mut freeze = |file: &str, value: Value| match &value {
            Value::Table(table) => freezer.freeze(file, value.clone()).map(|()| table.clone()),
            _ => {
                Err(Problem::error(file, format!("a {noun}'s file must end with `return {noun}({{ … }})`")).at_line(1))
            }
        };
        returned.into_iter().map(|(name, file, value)| (name, value.and_then(|value| freeze(file, value)))).collect()
    }

    /// Gives back the memory that a failed call took.
    pub(crate) fn recover(&self) {
        let _ = self.lua.gc_collect();
    }

    /// The kinds that load and declare themselves properly. The others each add to `problems`.
    pub(crate) fn declare(game: &Game, modules: &Arc<Modules>, problems: &mut Vec<Problem>) -> Kinds {
        let mut kinds = Kinds::default();
        let Ok(luau) = Self::empty().map_err(|problem| problems.push(problem)) else { return kinds };
        for (name, table) in luau.load_kinds(modules).into_iter().take(u16::MAX.into()) {
            let id = KindId(kinds.0.len() as u16);
            match table.and_then(|table| luau.declared(game, id, name, &table)) {
                Ok(kind) => kinds.0.push(kind),
                Err(problem) => problems.push(problem),
            }
        }
        kinds
    }

    fn declared(&self, game: &Game, id: KindId, name: &str, table: &Table) -> Result<Kind, Problem> {
        let file = format!("kinds/{name}.luau");
        let refuse =
            |(key, why): (String, String)| Problem::error(&file, why).at_line(line_of_key(&game.scripts[&file], &key));
        let (mut declaration, mut handlers) = (Fields::new(), Handlers::default());
        self.host.allowance.renew();
        for (key, value) in table.pairs::<Value, Value>().flatten() {
            let key = key.to_string().unwrap_or_default();
            match Handler::ALL.iter().find(|(_, name)| *name == key) {
                Some((handler, _)) if value.is_function() => handlers = handlers.with(*handler),
                None if key == "draw" && value.is_function() => {}
                None if key == "draw" => return Err(refuse((key, "`draw` must be a function".to_owned()))),
                // The kind then refuses the name, and says which one was meant.
                _ if value.is_function() => drop(declaration.insert(key, true.into())),
                _ => {
                    let read = values::read(&value, &self.host.allowance);
                    declaration
                        .insert(key.clone(), read.map_err(|why| refuse((key.clone(), format!("in `{key}`: {why}"))))?);
                }
            }
        }
        Kind::declared(id, name, declaration, handlers, &game.manifest).map_err(refuse)
    }

    pub(crate) fn new(modules: &Arc<Modules>) -> Result<Self, Problem> {
        let mut luau = Self::empty()?;
        for (name, table) in luau.load_kinds(modules) {
            let table = table?;
            let functions = Handler::ALL.iter().map(|(_, name)| table.raw_get(*name).ok()).collect();
            luau.painters.push(table.raw_get("draw").ok().map(|handler| (format!("kinds/{name}.luau"), handler)));
            luau.kinds.push((format!("kinds/{name}.luau"), functions));
        }
        Ok(luau)
    }

    /// Runs a line typed into a console against a running level, and gives its value as text.
    pub fn evaluate(&mut self, world: &mut World<'_>, source: &str) -> Result<String, Problem> {
        const FILE: &str = "console";
        let compile = |source: &str| sandbox::compiler().compile(source);
        let bytecode = compile(&format!("return {source}"))
            .or_else(|_| compile(source))
            .map_err(|error| fault::in_syntax(FILE, &error))?;
        let internal = |error: mlua::Error| Problem::error(FILE, error);
        let chunk = self.lua.load(bytecode).set_name(format!("={FILE}")).set_mode(mlua::chunk::ChunkMode::Binary);
        let function = chunk
            .set_environment(sandbox::file_globals(&self.lua).map_err(internal)?)
            .into_function()
            .map_err(internal)?;
        self.begin_tick();
        let shown = self.host.lend(world, || {
            let value = self.guard.call(FILE, &function, ())?;
            match values::read(&value, &self.host.allowance) {
                Ok(plain) => Ok(plain.to_string()),
                Err(_) => value.to_string().map_err(internal),
            }
        });
        world.finish_handler(self)?;
        shown
    }

    fn run(&self, file: &str, function: &Function, own: Handle, call: &Call) -> Result<Value, Problem> {
        let written = |value: Option<&playproof_level::Value>| {
            value.map(|value| values::write(&self.lua, value)).transpose().map_err(|error| Problem::error(file, error))
        };
        let guard = &self.guard;
        match call {
            Call::Start | Call::Tick => guard.call(file, function, own),
            Call::Touch(other) | Call::Enter(other) | Call::Leave(other) | Call::See(other) | Call::Hear(other) => {
                guard.call(file, function, (own, Handle(*other)))
            }
            Call::Hit(normal) => guard.call(file, function, (own, Point::from(normal.as_vec2()))),
            Call::Hurt(by) => guard.call(file, function, (own, by.map(Handle))),
            Call::Timer(name) => guard.call(file, function, (own, &**name)),
            Call::Signal(name, value) => guard.call(file, function, (own, &**name, written(value.as_ref())?)),
            Call::Message(message) => {
                let (value, player) = (written(message.value.as_ref())?, u32::from(message.player) + 1);
                guard.call(file, function, (own, message.name.as_str(), value, player))
            }
        }
    }
}

impl Scripts for Luau {
    fn draw(
        &mut self,
        rules: &Arc<Rules>,
        state: &State,
        measure: &Arc<dyn Measure>,
        looks: &mut Looks,
    ) -> Result<(), Problem> {
        self.draw_entities(rules, state, measure, looks)
    }

    fn begin_tick(&mut self) {
        self.host.allowance.renew();
    }

    fn call(&mut self, world: &mut World<'_>, entity: EntityId, call: &Call) -> Result<(), Problem> {
        let kind = world.state.entity(world.rules, entity).and_then(|entity| self.kinds.get(entity.kind.index()));
        let Some((file, Some(function))) = kind.map(|(file, functions)| (file, &functions[call.handler() as usize]))
        else {
            return Ok(());
        };
        self.host
            .lend(world, || self.run(file, function, Handle(entity), call))
            .map(drop)
            .inspect_err(|_| self.recover())
    }
}

/// The first line that sets `key` or defines a function of that name.
pub(crate) fn line_of_key(source: &str, key: &str) -> u32 {
    let sets = |line: &str| {
        let code = line.split("--").next().unwrap_or_default();
        code.match_indices(key).any(|(at, _)| {
            let starts_word = !code[..at].ends_with(|c: char| c.is_alphanumeric() || c == '_');
            starts_word && code[at + key.len()..].trim_start().starts_with(['=', '('])
        })
    };
    source.lines().position(sets).map_or(1, |index| index as u32 + 1)
}
