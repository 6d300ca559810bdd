//! The strings and type names of a script, each with what the code around it makes it.

use full_moon::{
    LuaVersion,
    tokenizer::{Lexer, LexerResult, Token, TokenType},
};
use playproof_level::Problem;

use super::{
    Sort,
    mentions::{Role, Word},
};

/// The API's functions that take a name.
const NAMING_CALLS: [(&str, &[&str], Sort); 9] = [
    ("game", &["spawn", "find", "within"], Sort::Kind),
    ("game", &["finish"], Sort::Level),
    ("levels", &["play", "title", "load"], Sort::Level),
    ("net", &["choose"], Sort::Level),
    ("tables", &["level"], Sort::Level),
    ("draw", &["sprite", "sprites"], Sort::Sprite),
    ("draw", &["particles"], Sort::Particles),
    ("effects", &["burst"], Sort::Particles),
    ("sound", &["play", "stop", "music"], Sort::Sound),
];
/// The parts of the API, the methods and the keys whose other text is never the name of an asset.
const API: [&str; 10] = ["game", "input", "draw", "effects", "sound", "screens", "menu", "controls", "scores", "net"];
const OTHER_CALLS: [&str; 7] = ["animate", "after", "cancel", "send", "words", "print", "error"];
const OTHER_KEYS: [&str; 8] = ["field", "gives", "help", "type", "unit", "heading", "name", "animation"];

/// In the order of the text.
pub(super) fn words(file: &str, source: &str) -> Result<Vec<Word>, Problem> {
    let tokens = tokens(source).ok_or_else(|| {
        Problem::error(file, "cannot be searched for names: it is not Luau").with_help("mend it first")
    })?;
    let span = |index: usize| tokens[index].start_position().bytes()..tokens[index].end_position().bytes();
    let code: Vec<&str> = (0..tokens.len()).map(|index| source.get(span(index)).unwrap_or_default()).collect();
    let word = |index: usize| {
        let (role, text) = match tokens[index].token_type() {
            TokenType::StringLiteral { literal, .. } => (role(&code, index)?, literal),
            TokenType::Identifier { identifier } if is_type(&code, index) => (Role::Type, identifier),
            _ => return None,
        };
        Some(Word { role, text: text.to_string(), span: span(index) })
    };
    Ok((0..tokens.len()).filter_map(word).collect())
}

/// The level that each of a script's calls of `game.finish` gives: empty for none, and `None` if it is worked out.
pub fn finishes_in(source: &str) -> Vec<Option<String>> {
    let tokens = tokens(source).unwrap_or_default();
    let level = |call: &[Token]| match call[4].token_type() {
        TokenType::StringLiteral { literal, .. } if call[5].to_string() == ")" => Some(literal.to_string()),
        _ => (call[4].to_string() == ")").then(String::new),
    };
    let is_finish = |call: &&[Token]| call[..4].iter().map(Token::to_string).eq(["game", ".", "finish", "("]);
    tokens.windows(6).filter(is_finish).map(level).collect()
}

/// Without spaces and comments, and with one for the end of the text.
fn tokens(source: &str) -> Option<Vec<Token>> {
    let LexerResult::Ok(mut tokens) = Lexer::new(source, LuaVersion::luau()).collect() else { return None };
    tokens.retain(|token| !token.token_type().is_trivia());
    Some(tokens)
}

fn role(code: &[&str], index: usize) -> Option<Role> {
    let (before, after) = (&code[..index], &code[index + 1..]);
    // The other side of a comparison, such as `other.kind` or `game.level()`.
    let is_name =
        |token: &&&str| !matches!(**token, "then" | "and" | "or" | "end" | "do") && !token.starts_with(['=', ',']);
    let compared = match (before, after) {
        ([.., "level", "(", ")", "==" | "~="], _) | (_, ["==" | "~=", _, ".", "level", "(", ..]) => Some("level"),
        ([.., ".", key, "==" | "~="], _) => Some(*key),
        (_, ["==" | "~=", rest @ ..]) => rest.iter().take_while(is_name).take(3).last().copied(),
        _ => None,
    };
    let open = opening(before);
    let key = match before {
        [.., key, "="] => Some(*key),
        _ => compared,
    };
    // What stands before the bracket that it is in, and whether it is a whole argument or item there.
    let outside = open.map_or(&[][..], |open| &before[..=open]);
    let is_item = matches!(before, [.., "(" | "{" | "," | "or" | "and" | "then" | "else"]);
    let (table, call) = match (before, outside) {
        ([.., "require"], _) => ("", "require"),
        ([.., table, ".", name], _) => (*table, *name),
        (_, [.., table, ".", name, "("] | [.., table, ".", name, "(", "{"]) if is_item => (*table, *name),
        (_, [.., name, "("]) if is_item => ("", *name),
        _ => ("", ""),
    };
    if let Some((.., sort)) = NAMING_CALLS.iter().find(|(own, calls, _)| *own == table && calls.contains(&call)) {
        return Some(Role::Names(*sort));
    }
    let declares = |word: &str| {
        let table = open.map_or(&[][..], |open| &code[open..]);
        let table = &table[..table.iter().position(|token| *token == "}").unwrap_or(0)];
        table.windows(3).any(|three| three[..2] == ["type", "="] && three[2].trim_matches(['"', '\'']) == word)
    };
    Some(match (key, call) {
        _ if matches!(outside, [.., "sounds", "=", "{"]) => Role::Names(Sort::Sound),
        (Some("sprite" | "icon"), _) => Role::Names(Sort::Sprite),
        (Some("kind"), _) | (_, "overlapping") => Role::Names(Sort::Kind),
        (Some("to" | "level"), _) => Role::Names(Sort::Level),
        (Some("default"), _) if declares("level") => Role::Names(Sort::Level),
        (Some("sound" | "music"), _) => Role::Names(Sort::Sound),
        (_, "require") => Role::Script,
        (_, "image") => Role::Names(Sort::Picture),
        (Some(key), _) if OTHER_KEYS.contains(&key) => return None,
        _ if API.contains(&table) || OTHER_CALLS.contains(&call) => return None,
        _ => Role::Unknown,
    })
}

/// The innermost bracket that is still open at the end of `code`.
fn opening(code: &[&str]) -> Option<usize> {
    let mut depth = 0;
    code.iter().rposition(|token| {
        depth += i32::from(matches!(*token, ")" | "}" | "]")) - i32::from(matches!(*token, "(" | "{" | "["));
        depth < 0
    })
}

fn is_type(code: &[&str], index: usize) -> bool {
    let name = code[index];
    let is_own = |word: &str| code.windows(2).any(|two| two == [word, name]);
    name.starts_with(char::is_uppercase)
        && match (&code[..index], code.get(index + 1).copied()) {
            (_, Some("(" | ".")) => false,
            ([.., ":" | "::" | "->" | "|" | "&"], _) | ([.., "type", _, "="], _) => !is_own("type"),
            ([.., "{" | "<"], Some("}" | ">" | "?" | "|")) => !is_own("type") && !is_own("local"),
            _ => false,
        }
}
