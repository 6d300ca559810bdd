//! Small games of screens, played by lines of a replay.

use std::sync::Arc;

use playproof_level::{Game, MemoryFiles, Problem, Value};
use playproof_player::ScreenSession;
use playproof_script::Program;
use playproof_sim::screens::{Recording, Saved};

pub const MANIFEST: &str = "name = \"Test\"\n[controls.buttons]\nfire = [\"Space\"]\n";

/// A game with no levels. `screens` are names with their source, which may use `ui`.
pub fn files(screens: &[(&str, &str)]) -> MemoryFiles {
    screens.iter().fold(MemoryFiles::default().with("game.toml", MANIFEST), |files, (name, source)| {
        let ui = if source.contains("ui.") { "local ui = require(\"@kit/ui\") " } else { "" };
        files.with(&format!("screens/{name}.luau"), format!("{ui}{source}"))
    })
}

pub fn load(files: MemoryFiles) -> Program {
    Program::load(Game::load(Arc::new(files)).unwrap())
}

pub struct Theatre(pub ScreenSession);

impl Theatre {
    pub fn of(screens: &[(&str, &str)]) -> Self {
        Self::open(&load(files(screens)), Saved::default())
    }

    /// Once its first screen has run for a tick.
    #[track_caller]
    pub fn open(program: &Program, saved: Saved) -> Self {
        let opening = Recording { saved, ..ScreenSession::opening(program, None).unwrap() };
        let mut theatre = Self(ScreenSession::new(program, &opening).unwrap());
        theatre.play("2");
        theatre
    }

    /// Lines are parted by `;`.
    pub fn attempt(&mut self, lines: &str) -> Result<(), Problem> {
        let text = format!("screen = \"any\"\ninputs = '''\n{}\n'''", lines.replace(';', "\n"));
        let recording = Recording::parse("test", &text, &self.0.screens.game.manifest.controls).unwrap().unwrap();
        recording.inputs().for_each(|input| self.0.tick(&input));
        self.0.fault.clone().map_or(Ok(()), Err)
    }

    #[track_caller]
    pub fn play(&mut self, lines: &str) -> &mut Self {
        self.attempt(lines).unwrap();
        self
    }

    /// From the bottom up, with spaces between.
    pub fn stack(&self) -> String {
        let names = self.0.play.stack.iter().map(|screen| self.0.screens.all[screen.kind].name.as_str());
        names.collect::<Vec<_>>().join(" ")
    }

    /// Of the highest screen that has it, as TOML.
    #[track_caller]
    pub fn field(&self, name: &str) -> String {
        let found = self.0.play.stack.iter().rev().find_map(|screen| {
            Some(&screen.fields[self.0.screens.all[screen.kind].fields.iter().position(|field| field.name == name)?])
        });
        found.unwrap().to_string()
    }

    pub fn setting(&self, name: &str) -> Value {
        self.0.play.saved.setting(&self.0.screens, name).unwrap().1
    }

    pub fn in_slot(&self, name: &str) -> String {
        let saved = &self.0.play.saved;
        saved.in_slot(&self.0.screens, saved.slot(&self.0.screens), name).unwrap().1.to_string()
    }

    pub fn printed(&mut self) -> String {
        self.0.take_printed().join("; ")
    }
}
