//! `words` and `languages`: text in the player's language.

use std::rc::Rc;

use mlua::{Lua, Value};
use playproof_level::{Value as Data, text::Plain};
use playproof_sim::screens::Words;

use super::{Access, Library, read_named, written};
use crate::{fault::failure, host::Host};

pub(super) fn install(lua: &Lua, host: &Rc<Host>) -> mlua::Result<()> {
    let languages = Library::new(lua, host)?;
    languages.on_stage("current", Access::Look, |stage, ()| Ok(stage.play.saved.language(stage.screens).to_owned()))?;
    languages.on_stage_converting("list", Access::Look, |lua, _, stage, ()| {
        let all = stage.screens.words.languages.iter();
        written(
            lua,
            &Data::list(all.map(|each| Data::map([("code", each.code.to_value()), ("name", each.name.to_value())]))),
        )
    })?;
    lua.globals().set("languages", languages.table)?;

    let host = host.clone();
    let words = lua.create_function(move |_, (text, values): (String, Value)| {
        let values = read_named(&host, &values, &[]).map_err(failure)?;
        // While files load and inside a level there is no language, and the call only marks the text for lint.
        if !host.stage.allows(Access::Look) {
            return Ok(Words::fill(&text, &values));
        }
        host.stage.with(Access::Look, false, |stage| {
            Ok(stage.screens.words.say(stage.play.saved.language(stage.screens), &text, &values))
        })
    })?;
    lua.globals().set("words", words)
}
