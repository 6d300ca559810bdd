//! Takes up scripts, art, models, tilesets and `game.toml` as they change on disk. A broken file's last good version runs on.

use std::{collections::BTreeMap, sync::Arc};

use playproof_level::{Files, Game, Manifest, Problem};
use playproof_render::Pictures;
use playproof_script::{DEFINITIONS_FILE, Program};

use crate::Editor;

/// What is wrong with the files on disk for which an earlier version stands in.
#[derive(Default)]
pub struct Refused {
    program: Vec<Problem>,
    pictures: BTreeMap<String, Problem>,
}

impl Refused {
    pub fn problems(&self) -> impl Iterator<Item = &Problem> {
        self.program.iter().chain(self.pictures.values())
    }

    /// Whether the game that runs would play differently from the one on disk.
    pub fn affects_play(&self) -> bool {
        self.program.iter().any(|problem| !problem.file.starts_with("art/"))
    }
}

pub fn update(editor: &mut Editor) {
    if editor.changed_files.is_empty() {
        return;
    }
    // A table game's scripts read its levels as they load.
    let has_boards = editor.program.is_table_game();
    let is_level = |path: &&String| (path.starts_with("levels/") && !has_boards) || path.starts_with("replays/");
    let changed: Vec<String> =
        editor.changed_files.iter().filter(|path| !is_level(path) && *path != DEFINITIONS_FILE).cloned().collect();
    editor.reload(&changed);
}

impl Editor {
    /// Reads these files of the game again.
    pub fn reload(&mut self, changed: &[String]) {
        let known = self.pictures.clone();
        self.rescan();
        let is_within = |file: &str| {
            changed
                .iter()
                .any(|path| file.strip_prefix(path).is_some_and(|rest| rest.is_empty() || rest.starts_with('/')))
        };
        let mut pictures: Vec<String> =
            known.iter().chain(&self.pictures).filter(|file| is_within(file)).cloned().collect();
        pictures.sort();
        pictures.dedup();
        // A path with no ending may be a folder that has gone.
        let is_loaded = |path: &String| {
            [Manifest::FILE, ".luau", ".tileset", ".sprite", ".particles", ".wgsl", ".ttf", ".otf", ".bin", ".cutscene"]
                .iter()
                .any(|ending| path.ends_with(ending))
                || playproof_level::model::is_model_file(path)
                || ["cards/", "levels/"].iter().any(|folder| path.starts_with(folder))
                || !path.contains('.')
        };
        if pictures.is_empty() && !changed.iter().any(is_loaded) {
            return;
        }
        let before: Vec<Problem> = self.refused.problems().chain(self.program.broken()).cloned().collect();
        pictures.iter().for_each(|path| self.reload_picture(path));
        for path in changed.iter().filter(|path| path.starts_with("effects") || path.starts_with("fonts")) {
            self.scene.renderer().into_iter().for_each(|renderer| renderer.forget(path));
        }
        let (program, refused) = reloaded(&self.program);
        self.refused.program = refused;
        self.set_program(program);
        self.refresh_definitions();

        self.problem.take_if(|shown| before.contains(shown) || is_within(&shown.file));
        let wrong = self.program.broken().into_iter().chain(self.refused.problems()).next().cloned();
        match wrong {
            Some(problem) if self.program.broken().is_some() => self.report(problem),
            Some(problem) => {
                self.say(format!("{} is broken. Its last good version runs on.", problem.file));
                self.report(problem);
            }
            None => {
                self.say(match changed.iter().filter(|path| is_loaded(path)).chain(&pictures).collect::<Vec<_>>()[..] {
                    [file] => format!("Reloaded {file}"),
                    ref files => format!("Reloaded {} files", files.len()),
                })
            }
        }
    }

    /// Only where the game has them. They can be made again at any time, so a failure is not worth a message.
    fn refresh_definitions(&self) {
        let fresh = self.program.broken().is_none().then(|| self.program.type_definitions());
        if let Some((_, fresh)) =
            self.folder.read_text(DEFINITIONS_FILE).ok().zip(fresh).filter(|(old, fresh)| old != fresh)
        {
            let _ = self.folder.save(DEFINITIONS_FILE, fresh.as_bytes());
        }
    }

    fn reload_picture(&mut self, path: &str) {
        let (game, mut trial) = (&self.program.game, Pictures::default());
        if game.files.exists(path) && trial.size(game, path).is_none() {
            self.refused.pictures.extend(trial.take_problems().pop().map(|problem| (path.to_owned(), problem)));
        } else {
            self.refused.pictures.remove(path);
            self.scene.renderer().into_iter().for_each(|renderer| renderer.forget(path));
        }
    }
}

/// The game as it is on disk, but with `last`'s version of each file that is now broken, and what is wrong with those.
fn reloaded(last: &Program) -> (Program, Vec<Problem>) {
    let mut game = match Game::load(last.game.files.clone()) {
        Ok(game) => game,
        Err(problem) => return (Program::load(Game::clone(&last.game)), vec![problem]),
    };
    let mut refused = Vec::new();
    let mut unread = std::mem::take(&mut game.problems);
    refused.extend(unread.extract_if(.., |problem| restore(&mut game, &last.game, &problem.file)));
    game.problems = unread;

    let on_disk = Program::load(game.clone());
    let mut program = on_disk.clone();
    while let Some(problem) = program.broken().cloned() {
        let differs = game.scripts.get(&problem.file) != last.game.scripts.get(&problem.file);
        if last.broken().is_some() {
            return (on_disk, refused);
        }
        if differs && !restore(&mut game, &last.game, &problem.file) {
            game.scripts.remove(&problem.file);
        }
        refused.push(problem);
        // A file that did not change was broken by one that did, so all of them go back.
        program = Program::load(if differs { game.clone() } else { Game::clone(&last.game) });
    }
    (program, refused)
}

/// Puts back `last`'s version of a script, a tileset or a sprite, and tells whether there was one.
fn restore(game: &mut Game, last: &Game, file: &str) -> bool {
    fn put<T: ?Sized>(
        into: &mut BTreeMap<String, Arc<T>>,
        from: &BTreeMap<String, Arc<T>>,
        name: Option<&str>,
    ) -> bool {
        let found = name.and_then(|name| from.get_key_value(name));
        found.map(|(name, value)| into.insert(name.clone(), value.clone())).is_some()
    }
    let name = |folder: &str, ending: &str| file.strip_prefix(folder)?.strip_suffix(ending);
    put(&mut game.scripts, &last.scripts, Some(file))
        || put(&mut game.tilesets, &last.tilesets, name("tilesets/", ".tileset"))
        || put(&mut game.sprites, &last.sprites, name("art/", ".sprite"))
        || put(&mut game.cutscenes, &last.cutscenes, name("cutscenes/", ".cutscene"))
        || put(&mut game.particles, &last.particles, name("art/", ".particles"))
}
