//! What a table game's rules declare.

use mlua::Table;
use playproof_level::{Value, closest};

use crate::{allowance::Allowance, values};

pub(crate) const MOST_PLAYERS: usize = 8;

#[derive(Clone, Debug)]
pub struct Terms {
    /// The fewest and the most.
    pub players: [usize; 2],
    pub options: Vec<TableOption>,
    /// Every card's name.
    pub cards: Vec<String>,
    pub horizon: u32,
    /// Moves, past which a game has stalled.
    pub longest: u32,
}

#[derive(Clone, Debug)]
pub struct TableOption {
    pub name: String,
    pub default: Value,
    pub choices: Vec<Value>,
}

impl Terms {
    pub(super) fn of(rules: &Table, allowance: &Allowance) -> Result<Self, String> {
        let players = rules.get::<[usize; 2]>("players").ok();
        let players = players.filter(|[fewest, most]| (1..=*most).contains(fewest) && *most <= MOST_PLAYERS);
        let count = |key: &str, most: u32| {
            let count = rules.get::<u32>(key).ok().filter(|count| *count <= most);
            count.ok_or(format!("`{key}` must be a whole number up to {most}"))
        };
        let option = |declared: &Value| {
            let declared = declared.as_map()?;
            let flag = [false.into(), true.into()];
            let choices = declared.get("choices").map_or(Some(&flag[..]), Value::as_list)?.to_vec();
            let default = declared.get("default").filter(|default| choices.contains(default))?.clone();
            Some(TableOption { name: declared.get("name")?.as_text()?.to_owned(), default, choices })
        };
        let options = values::read(&rules.get("options").unwrap_or(mlua::Nil), allowance)?;
        let options = options.as_list().and_then(|all| all.iter().map(option).collect());
        Ok(Self {
            players: players.ok_or("`players` is the fewest and the most, from 1 to 8, such as { 2, 4 }")?,
            options: options
                .ok_or("`options` must be a list, each with a default that is a flag or one of its choices")?,
            cards: rules.get("cards").map_err(|_| "`cards` must be a list of names")?,
            horizon: count("horizon", 1000)?,
            longest: count("longest", 1_000_000)?,
        })
    }

    /// Reads `name=value`, or the name of a flag alone.
    pub fn option(&self, typed: &str) -> Result<(String, Value), String> {
        let (name, word) = typed.split_once('=').map_or((typed, "true"), |(name, word)| (name, word.trim()));
        let alike = |text: &str| text.trim().to_lowercase().replace(['-', ' '], "_");
        let Some(option) = self.options.iter().find(|option| alike(&option.name) == alike(name)) else {
            let names = || self.options.iter().map(|option| option.name.as_str());
            return Err(match closest(name, names()) {
                Some(meant) => format!("the game has no option `{name}`; did you mean `{meant}`?"),
                None => format!("the game has no option `{name}`; it has: {}", names().collect::<Vec<_>>().join(", ")),
            });
        };
        let is_meant = |choice: &&Value| match choice {
            Value::Flag(true) => ["true", "on", "yes", "1"].contains(&alike(word).as_str()),
            Value::Flag(false) => ["false", "off", "no", "0"].contains(&alike(word).as_str()),
            other => alike(&other.spelled()) == alike(word),
        };
        let chosen = option.choices.iter().find(is_meant).ok_or_else(|| {
            let choices: Vec<String> = option.choices.iter().map(Value::spelled).collect();
            format!("`{}` is one of {}, not {word:?}", option.name, choices.join(", "))
        })?;
        Ok((option.name.clone(), chosen.clone()))
    }
}
