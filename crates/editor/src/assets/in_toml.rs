//! The strings of a level, a tileset, a sprite, a replay or `game.toml`, each with what its key makes it.

use playproof_level::{FieldType, KindSchema, Problem};
use playproof_sim::Kinds;
use toml_edit::{Document, Item, TableLike, Value};

use super::{
    Sort,
    mentions::{Role, Word},
};

/// In the order of the text.
pub(super) fn words(file: &str, text: &str, kinds: &Kinds) -> Result<Vec<Word>, Problem> {
    let document = Document::parse(text).map_err(|error| {
        Problem::error(file, format!("cannot be searched for names: {}", error.message().trim()))
            .at_offset(text, error.span().map_or(0, |span| span.start))
            .with_help("mend this file first")
    })?;
    let mut walk = Walk { kinds, keys: Vec::new(), words: Vec::new() };
    walk.table(document.as_table(), None);
    walk.words.sort_by_key(|word| word.span.start);
    Ok(walk.words)
}

struct Walk<'a> {
    kinds: &'a Kinds,
    /// From the top of the file to the value at hand.
    keys: Vec<&'a str>,
    words: Vec<Word>,
}

impl<'a> Walk<'a> {
    fn table(&mut self, table: &'a dyn TableLike, kind: Option<&'a KindSchema>) {
        let named = table.iter().find(|(key, _)| key.eq_ignore_ascii_case("kind")).and_then(|(_, name)| name.as_str());
        let kind = kind.or_else(|| Some(&self.kinds.named(named?)?.schema));
        for (key, item) in table.iter() {
            self.keys.push(key);
            match item {
                Item::Value(value) => self.value(value, kind),
                Item::Table(inner) => self.table(inner, kind),
                Item::ArrayOfTables(tables) => tables.iter().for_each(|inner| self.table(inner, kind)),
                Item::None => {}
            }
            self.keys.pop();
        }
    }

    fn value(&mut self, value: &'a Value, kind: Option<&'a KindSchema>) {
        match value {
            Value::Array(items) => items.iter().for_each(|item| self.value(item, kind)),
            Value::InlineTable(inner) => self.table(inner, kind),
            Value::String(text) => {
                let word = |(role, span)| Word { role, text: text.value().clone(), span };
                self.words.extend(self.role(kind).zip(value.span()).map(word));
            }
            _ => {}
        }
    }

    fn role(&self, kind: Option<&KindSchema>) -> Option<Role> {
        let lowered: Vec<String> = self.keys.iter().map(|key| key.to_lowercase()).collect();
        let keys: Vec<&str> = lowered.iter().map(String::as_str).collect();
        if keys == ["fields", "music"] {
            return Some(Role::Names(Sort::Sound));
        }
        if let Some(at) = keys.iter().position(|key| *key == "fields") {
            let field = kind.zip(self.keys.get(at + 1)).and_then(|(kind, name)| kind.field(name));
            return match field.map(|field| &field.ty) {
                Some(FieldType::Level) => Some(Role::Names(Sort::Level)),
                Some(FieldType::Texture) => Some(Role::Names(Sort::Picture)),
                Some(FieldType::Object | FieldType::Color) => None,
                _ => Some(Role::Unknown),
            };
        }
        Some(match keys[..] {
            ["levels" | "backdrop" | "level"] => Role::Names(Sort::Level),
            ["on"] => Role::Occasion,
            ["sprite"] | ["carry", _, "icon"] => Role::Names(Sort::Sprite),
            ["carry", _, "type" | "help" | "unit"] => return None,
            ["carry", ..] | ["message", "value", ..] | ["conflict", ..] => Role::Unknown,
            ["layer", "legend", _] | ["legend", _, "tile"] | ["layer", .., "tile"] => Role::Tile,
            ["legend", _, "kind"] | ["layer", "object", "kind"] => Role::Names(Sort::Kind),
            ["layer", "object", "prefab"] => Role::Names(Sort::Prefab),
            ["icon"] | [.., "image" | "texture"] => Role::Names(Sort::Picture),
            _ => return None,
        })
    }
}
