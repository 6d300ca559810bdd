//! What a game declares around its levels: its screens, and what it saves.

use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex, PoisonError},
};

use glam::{UVec2, Vec2, Vec3};
use playproof_level::{
    CellRect, Field, Fields, Game, Grid, Level, Manifest, Problem, Value, closest,
    text::{Reader, Source},
};
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::Xxh3;

use super::{Saved, Words};
use crate::{
    Kinds, Rules,
    kind::{declared_fields, take},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScreenHandler {
    Start,
    Tick,
    Return,
    Timer,
    Event,
    Finish,
    Death,
    Draw,
}

impl ScreenHandler {
    /// The names of their functions. A handler's position here is its value as a number.
    pub const NAMES: [&str; 8] =
        ["on_start", "on_tick", "on_return", "on_timer", "on_event", "on_finish", "on_death", "draw"];
}

/// How the picture is covered while the stack changes, and uncovered after.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Transition {
    Cut,
    Fade,
    Wipe,
    Iris,
}

impl Transition {
    pub fn named(name: &str) -> Result<Self, String> {
        let all = [("cut", Self::Cut), ("fade", Self::Fade), ("wipe", Self::Wipe), ("iris", Self::Iris)];
        let found = all.into_iter().find(|(known, _)| known.eq_ignore_ascii_case(name));
        found.map(|(_, style)| style).ok_or_else(|| format!("a transition is cut, fade, wipe or iris, not {name:?}"))
    }

    /// The ticks that covering takes, and uncovering too.
    pub fn ticks(self) -> u32 {
        match self {
            Self::Cut => 0,
            Self::Fade => 12,
            Self::Wipe => 18,
            Self::Iris => 24,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct ScreenKind {
    /// The stem of its file in `screens/`.
    pub name: String,
    /// In name order.
    pub fields: Vec<Field>,
    /// The box that is always in view, in the screen's own units.
    pub size: Option<Vec2>,
    pub shows_beneath: bool,
    pub runs_beneath: bool,
    pub transition: Transition,
    /// By handler.
    pub handlers: [bool; ScreenHandler::NAMES.len()],
}

/// The part of a screen's units that a window shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    pub corner: Vec2,
    pub size: Vec2,
    /// Window pixels for one unit.
    pub scale: f32,
}

impl View {
    /// With no `size`, the window's shorter side is this many units long.
    const SHORT_SIDE: f32 = 720.0;

    pub fn new(size: Option<Vec2>, window: UVec2) -> Self {
        let window = window.max(UVec2::ONE).as_vec2();
        let scale = (window / size.unwrap_or(Vec2::splat(Self::SHORT_SIDE))).min_element();
        let shown = window / scale;
        Self { corner: size.map_or(Vec2::ZERO, |size| (size - shown) / 2.0), size: shown, scale }
    }
}

impl ScreenKind {
    const KEYS: [&str; 6] = ["help", "fields", "size", "shows_beneath", "runs_beneath", "transition"];

    /// Checks a declaration. The error gives the key at fault, then what is wrong.
    pub fn declared(
        name: &str,
        mut declaration: Fields,
        handlers: [bool; ScreenHandler::NAMES.len()],
    ) -> Result<Self, (String, String)> {
        let known = || Self::KEYS.into_iter().chain(ScreenHandler::NAMES);
        if let Some(stray) = declaration.keys().find(|key| !Self::KEYS.contains(&key.as_str())) {
            let message = match closest(stray, known()) {
                Some(key) if key == stray => format!("`{stray}` must be a function"),
                Some(key) => format!("a screen has no `{stray}`: did you mean `{key}`?"),
                None => format!("a screen has no `{stray}`; it may have {}", known().collect::<Vec<_>>().join(", ")),
            };
            return Err((stray.clone(), message));
        }
        let size = take(&mut declaration, "size")?.map(Vec3::truncate);
        if size.is_some_and(|size| size.min_element() < 1.0) {
            return Err(("size".to_owned(), "`size` needs a width and a height of at least 1".to_owned()));
        }
        let runs_beneath = take(&mut declaration, "runs_beneath")?.unwrap_or(false);
        let shows_beneath = take(&mut declaration, "shows_beneath")?.unwrap_or(runs_beneath);
        let transition = match take::<String>(&mut declaration, "transition")? {
            Some(name) => Transition::named(&name).map_err(|why| ("transition".to_owned(), why))?,
            None if shows_beneath => Transition::Cut,
            None => Transition::Fade,
        };
        let fields = declared_fields(declaration.remove("fields"))?;
        Ok(Self { name: name.to_owned(), fields, size, shows_beneath, runs_beneath, transition, handlers })
    }

    pub fn file(&self) -> String {
        format!("screens/{}.luau", self.name)
    }
}

/// All that cannot change while a game is played.
#[derive(Debug)]
pub struct Screens {
    pub game: Arc<Game>,
    kinds: Arc<Kinds>,
    /// In name order. Empty for a game that is only its levels.
    pub all: Vec<ScreenKind>,
    /// The screen that the game opens with.
    pub first: String,
    /// The fields of a slot, and the settings: the kit's own and the game's.
    pub save: Vec<Field>,
    pub settings: Vec<Field>,
    pub words: Words,
    /// The levels opened so far. The empty name is that of a level with nothing in it.
    levels: Mutex<BTreeMap<String, Arc<Rules>>>,
}

impl Screens {
    /// Reads `[screens]`, `[save]` and `[settings]` from the manifest. What is wrong there adds to `problems`.
    pub fn new(game: &Arc<Game>, kinds: &Arc<Kinds>, all: Vec<ScreenKind>, problems: &mut Vec<Problem>) -> Self {
        let mut screens = Self {
            game: game.clone(),
            kinds: kinds.clone(),
            all,
            first: "title".to_owned(),
            save: Saved::slot_fields(),
            settings: Saved::settings_fields(&game.manifest.display),
            words: Words::default(),
            levels: Mutex::default(),
        };
        // A manifest that no longer reads was changed after the game was loaded, and is reported by whoever loads it.
        let text = game.files.read_text(Manifest::FILE).unwrap_or_default();
        if let Ok(source) = Source::parse(Manifest::FILE, &text) {
            problems.extend(source.root().and_then(|root| screens.read_manifest(root)).err());
        }
        screens
    }

    fn read_manifest(&mut self, mut root: Reader<'_>) -> Result<(), Problem> {
        for (key, fields) in [("save", &mut self.save), ("settings", &mut self.settings)] {
            for (name, declaration) in root.map::<Value>(key)? {
                let field = Field::declared(&name, &declaration).map_err(|why| root.error_in_map(key, &name, why))?;
                match fields.iter_mut().find(|own| own.name == name) {
                    Some(own) if own.ty == field.ty => own.default = own.clamp(field.default),
                    Some(_) => {
                        let message = format!("the kit has a `{name}` of its own, of another type");
                        return Err(root.error_in_map(key, &name, message).with_help("choose another name"));
                    }
                    None => fields.push(field),
                }
            }
        }
        let mut table = root.table("screens")?;
        self.first = table.get("first", self.first.clone())?;
        self.words.source = table.get("language", self.words.source.clone())?;
        table.refuse_slips(&["first", "language"])?;
        root.refuse_slips(&["screens", "settings"])
    }

    pub fn find(&self, name: &str) -> Result<usize, String> {
        self.all.iter().position(|kind| kind.name == name).ok_or_else(|| {
            match closest(name, self.all.iter().map(|kind| kind.name.as_str())) {
                Some(meant) => format!("the game has no screen `{name}`; did you mean `{meant}`?"),
                None => format!("the game has no screen `{name}`; add screens/{name}.luau"),
            }
        })
    }

    /// Opens the level on first use.
    pub fn rules(&self, name: &str) -> Result<Arc<Rules>, Problem> {
        let mut levels = self.levels.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(rules) = levels.get(name) {
            return Ok(rules.clone());
        }
        let rules = if name.is_empty() {
            Rules::new(&self.game, &self.kinds, name, &Level::new(Grid::default(), CellRect::new(0, 0, 1, 1)))?
        } else {
            let found = self.game.find_level(name)?;
            Rules::new(&self.game, &self.kinds, &found, &self.game.level(&found)?)?
        };
        levels.insert(name.to_owned(), rules.clone());
        Ok(rules)
    }

    /// Differs whenever something that could change how the game plays differs.
    pub fn content_hash(&self) -> u64 {
        let mut hash = Xxh3::new();
        let declared = (&self.game.manifest.levels, &self.game.manifest.controls, &self.game.manifest.name);
        hash.update(format!("{declared:?}{:?}", (&self.first, &self.save, &self.settings, &self.words)).as_bytes());
        for name in self.game.level_names().iter().map(String::as_str).chain([""]) {
            hash.update(name.as_bytes());
            hash.update(&self.rules(name).map_or(0, |rules| rules.content_hash()).to_le_bytes());
        }
        for path in self.game.files.list("cards") {
            let mut bytes = self.game.files.read(&path).unwrap_or_default();
            // A copy with another system's line endings is the same game.
            bytes.retain(|byte| *byte != b'\r');
            hash.update(&bytes);
        }
        hash.digest()
    }
}
