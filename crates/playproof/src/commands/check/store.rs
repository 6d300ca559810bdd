//! The replays that `check` reads and writes.

use std::{collections::BTreeMap, fs, path::PathBuf};

use playproof_level::{Controls, Files, Folder, Problem, Severity};
use playproof_prove::playtest;
use playproof_script::Program;
use playproof_sim::Replay;

use super::Args;

/// In a game's folder: what is worth keeping under version control, and what is not.
const PROOFS: &str = "replays";
const EVIDENCE: &str = "out";
const ENDING: &str = ".replay";
/// Only the latest playtests of a level are tried, so that they leave the search its budget.
const MOST_PLAYTESTS: usize = 16;

pub struct Store {
    /// Where replays are written, as the user would type it.
    top: PathBuf,
    /// If that is the game's folder, which no link may lead out of.
    game: Option<Folder>,
    controls: Controls,
    /// By level, its own proof first.
    stored: BTreeMap<String, Vec<Replay>>,
}

impl Store {
    /// A stored replay that cannot be read is a warning.
    pub fn open(args: &Args, program: &Program, problems: &mut Vec<Problem>) -> Result<Self, Problem> {
        let in_game = args.out.is_none() && args.game.is_dir();
        let usual = || if in_game { args.game.clone() } else { args.game.with_extension(PROOFS) };
        let mut store = Self {
            top: args.out.clone().unwrap_or_else(usual),
            game: in_game.then(|| Folder::open(&args.game)).transpose()?,
            controls: program.game.manifest.controls.clone(),
            stored: BTreeMap::new(),
        };
        if args.fresh {
            return Ok(store);
        }
        let files = &*program.game.files;
        for path in files.list(PROOFS).iter().filter(|path| path.ends_with(ENDING)) {
            problems.extend(
                store.read(files, path).err().map(|problem| Problem { severity: Severity::Warning, ..problem }),
            );
        }
        if let Some(out) = Folder::open(&store.top).ok().filter(|_| !in_game) {
            // Whatever else lies there is not the game's concern.
            program.game.level_names().iter().for_each(|name| _ = store.read(&out, &format!("{name}{ENDING}")));
        }
        let mut taken = BTreeMap::<String, usize>::new();
        for playtest::Recording { replay, .. } in playtest::recordings(&program.game).0.into_iter().rev() {
            let count = taken.entry(replay.level.clone()).or_default();
            *count += 1;
            store.stored.entry(replay.level.clone()).or_default().extend((*count <= MOST_PLAYTESTS).then_some(replay));
        }
        Ok(store)
    }

    fn read(&mut self, files: &dyn Files, path: &str) -> Result<(), Problem> {
        let text = files.read_text(path)?;
        // A whole game's replay proves no level.
        if playproof_sim::screens::Recording::parse(path, &text, &self.controls)?.is_some() {
            return Ok(());
        }
        let replay = Replay::parse(path, &text, &self.controls)?;
        let is_own = path == format!("{PROOFS}/{}{ENDING}", replay.level);
        let stored = self.stored.entry(replay.level.clone()).or_default();
        stored.insert(if is_own { 0 } else { stored.len() }, replay);
        Ok(())
    }

    pub fn of_level(&self, name: &str) -> &[Replay] {
        self.stored.get(name).map_or(&[], Vec::as_slice)
    }

    pub fn all(&self) -> impl Iterator<Item = &Replay> {
        self.stored.values().flatten()
    }

    /// One that only an edit's new hashes would change stays as it is, so that it does not show in every commit.
    pub fn save_proof(&self, level: &str, replay: &Replay) -> Result<PathBuf, Problem> {
        let path = format!("{PROOFS}/{level}{ENDING}");
        let kept =
            self.game.as_ref().and_then(|game| Replay::parse(&path, &game.read_text(&path).ok()?, &self.controls).ok());
        let is_same = |kept: Replay| {
            kept.content != replay.content && Replay { content: replay.content, hash: replay.hash, ..kept } == *replay
        };
        if kept.is_some_and(is_same) { self.locate(PROOFS, level) } else { self.save(PROOFS, level, replay) }
    }

    pub fn save_nearest(&self, level: &str, replay: Option<&Replay>) -> Result<Option<PathBuf>, Problem> {
        let stem = format!("{level}.nearest");
        if replay.is_none() {
            self.remove(&stem);
        }
        replay.map(|replay| self.save(EVIDENCE, &stem, replay)).transpose()
    }

    /// As `NAME.SORT-1.replay` and so on. Removes those of an earlier run that had more.
    pub fn save_series<'a>(
        &self,
        name: &str,
        sort: &str,
        replays: impl ExactSizeIterator<Item = &'a Replay>,
    ) -> Result<Vec<PathBuf>, Problem> {
        let stem = |index: usize| format!("{name}.{sort}-{}", index + 1);
        (replays.len()..).find(|index| !self.remove(&stem(*index)));
        replays.enumerate().map(|(index, replay)| self.save(EVIDENCE, &stem(index), replay)).collect()
    }

    fn locate(&self, folder: &str, stem: &str) -> Result<PathBuf, Problem> {
        let Some(game) = &self.game else { return Ok(self.top.join(format!("{stem}{ENDING}"))) };
        let path = format!("{folder}/{stem}{ENDING}");
        game.locate(&path).map(|_| self.top.join(path))
    }

    /// Leaves a file alone that holds the same already.
    fn save(&self, folder: &str, stem: &str, replay: &Replay) -> Result<PathBuf, Problem> {
        let (path, text) = (self.locate(folder, stem)?, replay.to_text(&self.controls));
        if !path.is_file() || fs::read(&path).ok().as_deref() != Some(text.as_bytes()) {
            let help = "choose another folder with --out";
            playproof_level::save(&path, text.as_bytes()).map_err(|problem| problem.with_help(help))?;
        }
        Ok(path)
    }

    /// Returns whether there was such a file.
    fn remove(&self, stem: &str) -> bool {
        self.locate(EVIDENCE, stem).is_ok_and(|path| fs::remove_file(path).is_ok())
    }
}
