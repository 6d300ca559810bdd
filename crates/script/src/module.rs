//! A game's Luau files: compiled once, and run at most once in each script state.

use std::{cell::RefCell, collections::BTreeMap, rc::Rc, sync::Arc};

use mlua::{Lua, Value, chunk::ChunkMode};
use playproof_level::{Game, Problem};

use crate::{
    fault::{self, failure},
    host::Host,
    inspect::{self, Findings},
    sandbox,
    table::Materials,
};

#[derive(Debug)]
pub(crate) struct Module {
    /// Made here from source. Bytecode is never read from a file, since Luau trusts it.
    bytecode: Vec<u8>,
    pub findings: Findings,
}

/// By path; the game that they are of; and the cards and boards that they have read.
#[derive(Debug)]
pub(crate) struct Modules(pub BTreeMap<String, Result<Module, Problem>>, pub Arc<Game>, pub Materials);

impl Modules {
    pub fn compile(game: &Arc<Game>, problems: &mut Vec<Problem>) -> Self {
        let compile_all = || game.scripts.iter().map(|(path, source)| (path.clone(), compile(path, source))).collect();
        // Both parsers recurse, and a script may nest as deeply as Luau allows.
        let roomy = std::thread::Builder::new().stack_size(512 << 20);
        let modules = std::thread::scope(|scope| roomy.spawn_scoped(scope, compile_all).ok()?.join().ok());
        let modules = Self(modules.unwrap_or_else(compile_all), game.clone(), Materials::default());
        problems.extend(modules.0.values().filter_map(|module| module.as_ref().err()).cloned());
        modules
    }

    pub fn lints(&self) -> impl Iterator<Item = Problem> {
        self.0.values().flatten().flat_map(|module| module.findings.lints.iter().cloned())
    }

    /// Each kind's name and file, in name order.
    pub fn kind_files(&self) -> BTreeMap<&str, &str> {
        let paths = self.0.keys().map(String::as_str);
        paths.filter_map(|path| Some((path.strip_prefix("kinds/")?.strip_suffix(".luau")?, path))).collect()
    }
}

fn compile(path: &str, source: &str) -> Result<Module, Problem> {
    let bytecode = sandbox::compiler().compile(source).map_err(|error| fault::in_syntax(path, &error))?;
    Ok(Module { bytecode, findings: inspect::findings(path, source)? })
}

enum Progress {
    Running,
    Done(Value),
    Failed(Problem),
}

pub(crate) struct Loader {
    host: Rc<Host>,
    modules: Arc<Modules>,
    progress: RefCell<BTreeMap<String, Progress>>,
}

impl Loader {
    pub fn new(host: &Rc<Host>, modules: &Arc<Modules>) -> Rc<Self> {
        // Files may mix the palette's colours as they load.
        host.easel.game.replace(Some(modules.1.clone()));
        host.modules.replace(Some(modules.clone()));
        Rc::new(Self { host: host.clone(), modules: modules.clone(), progress: RefCell::default() })
    }

    /// What the file at `path` returns.
    pub fn load(self: &Rc<Self>, lua: &Lua, path: &str) -> Result<Value, Problem> {
        match self.progress.borrow().get(path) {
            Some(Progress::Done(value)) => return Ok(value.clone()),
            Some(Progress::Failed(problem)) => return Err(problem.clone()),
            Some(Progress::Running) => {
                return Err(Problem::error(path, "this file requires itself, perhaps through others"));
            }
            None => {}
        }
        self.progress.borrow_mut().insert(path.to_owned(), Progress::Running);
        let result = self.run(lua, path);
        self.progress
            .borrow_mut()
            .insert(path.to_owned(), result.clone().map_or_else(Progress::Failed, Progress::Done));
        result
    }

    fn run(self: &Rc<Self>, lua: &Lua, path: &str) -> Result<Value, Problem> {
        let module = self.modules.0[path].as_ref().map_err(Problem::clone)?;
        let chunk = || {
            // Weak, so that the files' own `require` stops working once loading is over.
            let (loader, from) = (Rc::downgrade(self), path.to_owned());
            let require = lua.create_function(move |lua, wanted: String| {
                let loader = loader.upgrade().ok_or_else(|| failure("`require` works only at the top of a file"))?;
                let path = loader.resolve(&from, &wanted).ok_or_else(|| {
                    failure(format!(
                        "there is no script {wanted:?}; write its path from this file, such as \"../lib/name\""
                    ))
                })?;
                loader.load(lua, &path).map_err(mlua::Error::external)
            })?;
            let globals = sandbox::file_globals(lua)?;
            globals.raw_set("require", require)?;
            let chunk = lua.load(module.bytecode.as_slice()).set_name(format!("={path}")).set_mode(ChunkMode::Binary);
            chunk.set_environment(globals).into_function()
        };
        let chunk = chunk().map_err(|error| Problem::error(path, error))?;
        fault::Guard::new(lua, &self.host).map_err(|error| Problem::error(path, error))?.call(path, &chunk, ())
    }

    /// Only the game's own scripts can be found, whatever the path says.
    fn resolve(&self, from: &str, wanted: &str) -> Option<String> {
        required_file(from, wanted).filter(|path| self.modules.0.contains_key(path))
    }
}

/// The file that `require(wanted)` means in the script `from`, whether or not the game has it.
pub fn required_file(from: &str, wanted: &str) -> Option<String> {
    let mut parts: Vec<&str> = if wanted.starts_with('.') { from.split('/').collect() } else { Vec::new() };
    parts.pop();
    for part in wanted.trim_end_matches(".luau").split('/') {
        match part {
            "." => {}
            ".." => drop(parts.pop()?),
            _ => parts.push(part),
        }
    }
    Some(parts.join("/") + ".luau")
}
