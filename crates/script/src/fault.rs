//! Turns whatever goes wrong in Luau into a problem with a file and a line.

use std::rc::Rc;

use mlua::{Function, IntoLuaMulti, Lua, Value};
use playproof_level::Problem;

use crate::host::Host;

/// Callers that a fault lists, at most.
const LONGEST_STACK: usize = 8;
pub(crate) const OUT_OF_MEMORY: &str = "scripts passed the limit of 256 MiB of memory";

/// An error for the script that called the API.
pub(crate) fn failure(message: impl Into<String>) -> mlua::Error {
    mlua::Error::RuntimeError(message.into())
}

/// Luau's compiler says `12: message`.
pub(crate) fn in_syntax(file: &str, error: &mlua::Error) -> Problem {
    let text = if let mlua::Error::SyntaxError { message, .. } = error { message.clone() } else { error.to_string() };
    match text.trim_start_matches(':').split_once(": ").and_then(|(line, message)| Some((line.parse().ok()?, message)))
    {
        Some((line, message)) => Problem::error(file, message).at_line(line),
        None => Problem::error(file, text),
    }
}

/// Calls functions so that a fault is placed while its stack still stands.
pub(crate) struct Guard {
    host: Rc<Host>,
    xpcall: Function,
    locate: Function,
}

impl Guard {
    pub fn new(lua: &Lua, host: &Rc<Host>) -> mlua::Result<Self> {
        let shared = host.clone();
        let locate = lua.create_function(move |lua, error: Value| {
            *shared.fault.borrow_mut() = located(lua, &error);
            Ok(error)
        })?;
        Ok(Self { host: host.clone(), xpcall: lua.globals().get("xpcall")?, locate })
    }

    /// `file` takes the blame for a fault that cannot be placed.
    #[inline]
    pub fn call(&self, file: &str, function: &Function, arguments: impl IntoLuaMulti) -> Result<Value, Problem> {
        match self.xpcall.call((function, &self.locate, arguments)) {
            Ok((true, result)) => Ok(result),
            Ok((false, error)) => Err(self.host.fault.take().unwrap_or_else(|| Problem::error(file, describe(&error)))),
            Err(error) => Err(Problem::error(file, describe_error(&error))),
        }
    }
}

fn located(lua: &Lua, error: &Value) -> Option<Problem> {
    if let Some(problem) = error.as_error().and_then(|error| root_cause(error).downcast_ref::<Problem>()) {
        return Some(problem.clone());
    }
    let frame = |level| {
        lua.inspect_stack(level, |frame| {
            Some((frame.source().source?.strip_prefix('=')?.to_owned(), frame.current_line()? as u32))
        })
    };
    let mut stack = (1..).map_while(frame).flatten().filter(|(file, _)| file != "[C]").take(LONGEST_STACK);
    let (file, line) = stack.next()?;
    let message = describe(error);
    // Luau puts the place in front of its own messages.
    let place = message
        .split_once(": ")
        .filter(|(place, _)| place.rsplit_once(':').is_some_and(|(_, line)| line.parse::<u32>().is_ok()));
    let problem = Problem::error(file, place.map_or(message.as_str(), |(_, cause)| cause)).at_line(line);
    let callers: Vec<String> = stack.map(|(file, line)| format!("{file}:{line}")).collect();
    Some(match () {
        () if message.contains("readonly table") => problem.with_help(
            "tables made while loading, and those read from fields, never change; assign a new value to a field",
        ),
        () if !callers.is_empty() => problem.with_help(format!("called from {}", callers.join(", from "))),
        () => problem,
    })
}

fn root_cause(error: &mlua::Error) -> &mlua::Error {
    if let mlua::Error::CallbackError { cause, .. } = error { root_cause(cause) } else { error }
}

fn describe(error: &Value) -> String {
    match error {
        Value::Error(error) => describe_error(error),
        Value::String(text) if *text == "not enough memory" => OUT_OF_MEMORY.to_owned(),
        Value::String(text) => {
            let bytes = text.as_bytes();
            String::from_utf8_lossy(&bytes[..bytes.len().min(2000)]).into_owned()
        }
        other => format!("the script raised an error that is not text but of the type {}", other.type_name()),
    }
}

fn describe_error(error: &mlua::Error) -> String {
    match root_cause(error) {
        mlua::Error::RuntimeError(message) => message.clone(),
        mlua::Error::MemoryError(_) => OUT_OF_MEMORY.to_owned(),
        mlua::Error::BadArgument { pos, cause, .. } => format!("argument {pos} is wrong: {}", describe_error(cause)),
        mlua::Error::FromLuaConversionError { from, to, .. } => {
            let wanted = if to.starts_with(['f', 'i', 'u']) { "number".to_owned() } else { to.to_lowercase() };
            format!("expected {wanted}, got {from}")
        }
        other => other.to_string(),
    }
}
