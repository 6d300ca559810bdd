//! Whole games of drawn levels, and scripted runs of them.

use std::{path::Path, sync::Arc};

use playproof_level::{Cell, Folder, Game, Level, MemoryFiles, ObjectId};
use playproof_script::Program;
use playproof_sim::{Replay, Rules};

pub use crate::casebook::ample;
use crate::drawn;

/// Rows of the template's symbols. An object's id follows from its cell.
pub fn level(rows: &[&str]) -> Level {
    drawn::rules(&drawn::program(&[]), &rows.join("\n")).level.clone()
}

pub fn id_at(cell: Cell) -> ObjectId {
    ObjectId::derived(&cell.to_string())
}

/// The template with these levels, of which those in `order` are the order of play, and with `files` over its own.
pub fn game(levels: &[(&str, Level)], order: &[&str], files: &[(&str, &str)]) -> Program {
    let template = Folder::open(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../templates/platformer")).unwrap();
    let mut all = MemoryFiles::copy_of(&template).unwrap();
    levels.iter().for_each(|(name, level)| all.insert(&Level::file(name), level.to_text()));
    files.iter().for_each(|(path, text)| all.insert(path, text));
    let mut game = Game::load(Arc::new(all)).unwrap();
    game.manifest.levels = order.iter().map(|name| name.to_string()).collect();
    Program::load(game)
}

pub fn rules(program: &Program, name: &str) -> Arc<Rules> {
    program.rules(name, &program.game.level(name).unwrap()).unwrap()
}

/// `inputs` is as in a replay's file, with `;` between lines.
pub fn scripted(program: &Program, level: &str, inputs: &str) -> Replay {
    let text = format!("level = \"{level}\"\ninputs = '''\n{}\n'''\n", inputs.replace(';', "\n"));
    Replay::parse("scripted", &text, &program.game.manifest.controls).unwrap()
}
