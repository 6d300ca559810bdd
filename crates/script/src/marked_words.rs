//! Finds the text that scripts mark for translation.

use full_moon::{
    LuaVersion,
    tokenizer::{Lexer, LexerResult, Token, TokenType},
};
use mlua::{Lua, LuaOptions, StdLib};

use crate::Program;

impl Program {
    /// Each string that is written as the first argument of `words`, with its file and its line.
    pub fn marked_words(&self) -> Vec<(&str, String, usize)> {
        // Luau reads its own escapes best.
        let Ok(lua) = Lua::new_with(StdLib::NONE, LuaOptions::new()) else { return Vec::new() };
        let mut marked = Vec::new();
        for (path, source) in &self.game.scripts {
            let LexerResult::Ok(mut tokens) = Lexer::new(source, LuaVersion::luau()).collect() else { continue };
            tokens.retain(|token| !token.token_type().is_trivia());
            for literal in tokens.windows(5).filter_map(argument_of_words) {
                if let Ok(text) = lua.load(format!("return {literal}")).eval() {
                    marked.push((path.as_str(), text, literal.start_position().line()));
                }
            }
        }
        marked
    }
}

fn argument_of_words(tokens: &[Token]) -> Option<&Token> {
    let is = |index: usize, any: &[&str]| any.contains(&tokens[index].to_string().as_str());
    let is_text = matches!(tokens[3].token_type(), TokenType::StringLiteral { .. });
    (is_text && is(1, &["words"]) && !is(0, &[".", ":"]) && is(2, &["("]) && is(4, &[")", ","])).then_some(&tokens[3])
}
