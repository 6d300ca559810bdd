//! What outlasts a playthrough: settings, scores and slots, each a file of values by name.
//!
//! Values are kept as they were read and checked only when used, so a field that the game lacks today is not lost.

use std::{collections::BTreeMap, sync::Arc};

use playproof_level::{
    Controls, Field, FieldType, Fields, Problem, Value,
    text::{Notes, Plain, Source, Writer},
};
use serde::{Deserialize, Serialize};

use super::{
    Screens,
    stage::{accepted, position},
};

const SETTINGS: &str = "settings";
const SCORES: &str = "scores";
const MOST_BOARDS: usize = 1000;

/// By the stem of each part's file.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Saved(pub BTreeMap<String, Arc<Fields>>);

#[derive(Clone, Debug, PartialEq)]
pub struct Score {
    pub score: f64,
    pub name: String,
}

fn field(name: &str, ty: FieldType) -> Field {
    let (unit, help) = (String::new(), String::new());
    Field { name: name.to_owned(), default: ty.blank(), ty, min: None, max: None, unit, help }
}

fn ranged(name: &str, ty: FieldType, default: f64, min: f64, max: f64) -> Field {
    Field { default: default.into(), min: Some(min), max: Some(max), ..field(name, ty) }
}

impl Saved {
    pub const SLOTS: u32 = 99;
    /// The share of a stick's travel that does nothing, until the player sets another.
    pub const DEAD_ZONE: f64 = 0.2;
    /// The scores that a board keeps.
    pub const BEST: usize = 10;

    pub(super) fn slot_fields() -> Vec<Field> {
        let maps = ["carry", "times", "flags"].map(|name| field(name, FieldType::Map));
        [field("level", FieldType::Level)].into_iter().chain(maps).collect()
    }

    pub(super) fn settings_fields(display: &playproof_level::DisplaySettings) -> Vec<Field> {
        let volumes = ["volume", "music", "effects"].map(|name| ranged(name, FieldType::Number, 1.0, 0.0, 1.0));
        let others = [
            Field { default: display.fullscreen.into(), ..field("fullscreen", FieldType::Flag) },
            Field { default: display.vsync.into(), ..field("vsync", FieldType::Flag) },
            Field {
                default: "auto".into(),
                ..field("quality", FieldType::Choice(["auto", "low", "medium", "high"].map(str::to_owned).into()))
            },
            ranged("dead_zone", FieldType::Number, Self::DEAD_ZONE, 0.0, 0.9),
            Field { default: true.into(), ..field("rumble", FieldType::Flag) },
            Field { default: true.into(), ..field("touch_controls", FieldType::Flag) },
            field("language", FieldType::Text),
            field("keys", FieldType::Map),
            ranged("slot", FieldType::Integer, 1.0, 1.0, Self::SLOTS.into()),
        ];
        volumes.into_iter().chain(others).collect()
    }

    /// The stem of every file that there can be.
    pub fn parts() -> impl Iterator<Item = String> {
        [SETTINGS, SCORES].map(str::to_owned).into_iter().chain((1..=Self::SLOTS).map(slot_part))
    }

    fn raw(&self, part: &str, name: &str) -> Option<&Value> {
        self.0.get(part)?.get(name)
    }

    fn put(&mut self, part: &str, name: &str, value: Value) {
        if self.raw(part, name) != Some(&value) {
            Arc::make_mut(self.0.entry(part.to_owned()).or_default()).insert(name.to_owned(), value);
        }
    }

    pub fn setting<'a>(&self, screens: &'a Screens, name: &str) -> Result<(&'a Field, Value), String> {
        let field = &screens.settings[position(&screens.settings, name, "[settings] in game.toml has no")?];
        Ok((field, field.usable(self.raw(SETTINGS, name))))
    }

    pub fn set_setting(&mut self, screens: &Screens, name: &str, value: &Value) -> Result<(), String> {
        self.put(SETTINGS, name, accepted(self.setting(screens, name)?.0, value)?);
        Ok(())
    }

    /// The code of the language to show.
    pub fn language<'a>(&self, screens: &'a Screens) -> &'a str {
        let chosen = self.setting(screens, "language").ok();
        let known = chosen.and_then(|(_, code)| screens.words.language(code.as_text()?));
        known.map_or(&screens.words.source, |language| &language.code)
    }

    /// The game's controls, with the keys that the player has chosen.
    pub fn controls(&self, screens: &Screens) -> Controls {
        let mut controls = screens.game.manifest.controls.clone();
        let chosen = self.raw(SETTINGS, "keys").and_then(Value::as_map);
        for binding in controls.buttons.iter_mut().chain(&mut controls.axes) {
            if let Some(Ok(keys)) = chosen.and_then(|chosen| chosen.get(&binding.name)).map(Vec::from_value) {
                binding.keys = keys;
            }
        }
        controls
    }

    /// The slot in use.
    pub fn slot(&self, screens: &Screens) -> u32 {
        self.setting(screens, "slot").ok().and_then(|(_, slot)| slot.as_number()).map_or(1, |slot| slot as u32)
    }

    pub fn has_slot(&self, slot: u32) -> bool {
        self.0.get(&slot_part(slot)).is_some_and(|fields| !fields.is_empty())
    }

    pub fn in_slot<'a>(&self, screens: &'a Screens, slot: u32, name: &str) -> Result<(&'a Field, Value), String> {
        let field = &screens.save[position(&screens.save, name, "[save] in game.toml has no")?];
        Ok((field, field.usable(self.raw(&slot_part(slot), name))))
    }

    pub fn set_in_slot(&mut self, screens: &Screens, slot: u32, name: &str, value: &Value) -> Result<(), String> {
        self.put(&slot_part(slot), name, accepted(self.in_slot(screens, slot, name)?.0, value)?);
        Ok(())
    }

    pub fn erase(&mut self, slot: u32) {
        self.0.entry(slot_part(slot)).and_modify(|fields| *fields = Arc::default());
    }

    /// The best first.
    pub fn scores(&self, board: &str) -> Vec<Score> {
        let read = |entry: &Value| {
            let entry = entry.as_map()?;
            let name = entry.get("name").and_then(Value::as_text).unwrap_or_default().to_owned();
            Some(Score { score: entry.get("score")?.as_number()?, name })
        };
        let entries = self.raw(SCORES, board).and_then(Value::as_list).unwrap_or_default();
        entries.iter().filter_map(read).take(Self::BEST).collect()
    }

    /// The position, from 0, that a score would take. It goes after those that equal it.
    pub fn rank(&self, board: &str, score: f64, lowest_wins: bool) -> Option<usize> {
        let stays_ahead = |other: &&Score| if lowest_wins { other.score <= score } else { other.score >= score };
        Some(self.scores(board).iter().take_while(stays_ahead).count()).filter(|rank| *rank < Self::BEST)
    }

    pub fn add_score(&mut self, board: &str, new: Score, lowest_wins: bool) -> Result<Option<usize>, String> {
        if self.raw(SCORES, board).is_none() && self.0.get(SCORES).is_some_and(|boards| boards.len() >= MOST_BOARDS) {
            return Err(format!("this passed the limit of {MOST_BOARDS} boards of scores"));
        }
        let Some(rank) = self.rank(board, new.score, lowest_wins) else { return Ok(None) };
        let mut scores = self.scores(board);
        scores.insert(rank, new);
        self.put(SCORES, board, Value::list(scores.iter().take(Self::BEST).map(Score::to_value)));
        Ok(Some(rank))
    }

    /// Does nothing if the board has no such position, from 0.
    pub fn name_score(&mut self, board: &str, rank: usize, name: &str) {
        let mut scores = self.scores(board);
        if let Some(score) = scores.get_mut(rank) {
            name.clone_into(&mut score.name);
            self.put(SCORES, board, Value::list(scores.iter().map(Score::to_value)));
        }
    }

    /// Its last key shows that the file was not cut short.
    pub fn part_to_text(fields: &Fields) -> String {
        let (mut out, notes) = (String::new(), Notes::default());
        let mut root = Writer::file(&mut out, &notes);
        root.fields("values", fields);
        root.always("whole", &true);
        root.finish();
        out
    }

    pub fn parse_part(file: &str, text: &str) -> Result<Fields, Problem> {
        let source = Source::parse(file, text)?;
        let mut root = source.root()?;
        match root.get("whole", false)? {
            true => root.fields("values"),
            false => Err(Problem::error(file, "the file is cut short: it does not end with `whole = true`")),
        }
    }
}

impl Score {
    pub fn to_value(&self) -> Value {
        Value::map([("score", self.score.into()), ("name", self.name.as_str().into())])
    }
}

fn slot_part(slot: u32) -> String {
    format!("slot-{slot}")
}
