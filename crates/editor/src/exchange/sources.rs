//! Imports a file again when it changes, or when one that it refers to does.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
    sync::mpsc::{self, Receiver},
    time::{Duration, Instant},
};

use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};
use playproof_convert::{Imported, source_of};
use playproof_level::Level;

use super::{Job, Purpose};
use crate::Editor;

/// A program saves in several steps. Its file is read once it has been quiet for this long.
const QUIET: Duration = Duration::from_millis(250);

#[derive(Default)]
pub struct Sources {
    has_resumed: bool,
    /// Each watched source, with every file that its last import read.
    watched: BTreeMap<PathBuf, BTreeSet<PathBuf>>,
    /// It sends the sources that have changed.
    watcher: Option<(RecommendedWatcher, Receiver<PathBuf>)>,
    changed: BTreeMap<PathBuf, Instant>,
}

impl Editor {
    /// The file that the open level was imported from, if it is still there.
    pub(super) fn source_of_level(&self) -> Option<PathBuf> {
        source_of(&self.folder, self.document.name.as_ref()?)
    }

    pub fn watches_source(&self, source: &Path) -> bool {
        self.exchange.sources.watched.contains_key(source)
    }

    /// The choice is the user's own and is kept in the settings, so a game cannot ask for a file to be watched.
    pub(crate) fn watch_source(&mut self, source: &Path, on: bool) {
        let watched = &mut self.exchange.sources.watched;
        match on {
            true => _ = watched.entry(source.to_owned()).or_insert_with(|| [source.to_owned()].into()),
            false => _ = watched.remove(source),
        }
        let names = watched.keys().filter_map(|source| source.to_str()).map(str::to_owned).collect();
        self.settings.watched.insert(self.folder.root().display().to_string(), names);
        self.settings.watched.retain(|_, sources| !sources.is_empty());
        let started = start(&self.exchange.sources.watched, self.ctx.clone());
        self.exchange.sources.watcher =
            started.map_err(|why| self.say(format!("{} cannot be watched: {why}", source.display()))).ok();
    }
}

/// A file is watched from the time that it is imported by hand.
pub(super) fn imported(editor: &mut Editor, job: &Job, imported: &Imported) {
    if job.purpose == Purpose::Import || editor.watches_source(&job.file) {
        let read = imported.sources.iter().filter_map(|path| fs::canonicalize(path).ok());
        editor.exchange.sources.watched.insert(job.file.clone(), read.chain([job.file.clone()]).collect());
        editor.watch_source(&job.file, true);
    }
}

/// Folders are watched, since most programs save by swapping a new file in.
fn start(
    watched: &BTreeMap<PathBuf, BTreeSet<PathBuf>>,
    ctx: egui::Context,
) -> notify::Result<(RecommendedWatcher, Receiver<PathBuf>)> {
    let ((changes, changed), wanted) = (mpsc::channel(), watched.clone());
    let mut watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
        let Some(event) = event.ok().filter(|event| !event.kind.is_access()) else { return };
        for (source, _) in wanted.iter().filter(|(_, read)| event.paths.iter().any(|path| read.contains(path))) {
            let _ = changes.send(source.clone());
            ctx.request_repaint();
        }
    })?;
    let folders: BTreeSet<&Path> = watched.values().flatten().filter_map(|file| file.parent()).collect();
    for folder in folders.into_iter().filter(|folder| folder.is_dir()) {
        watcher.watch(folder, RecursiveMode::NonRecursive)?;
    }
    Ok((watcher, changed))
}

pub(super) fn update(editor: &mut Editor) {
    if !std::mem::replace(&mut editor.exchange.sources.has_resumed, true) {
        resume(editor);
    }
    let Sources { watcher, changed, .. } = &mut editor.exchange.sources;
    changed.extend(watcher.iter().flat_map(|(_, sources)| sources.try_iter()).map(|source| (source, Instant::now())));
    let due: Vec<_> = changed.extract_if(.., |_, since| since.elapsed() >= QUIET).collect();
    if !changed.is_empty() {
        editor.ctx.request_repaint_after(QUIET);
    }
    for (source, _) in due {
        if source.is_file() && editor.watches_source(&source) {
            editor.enqueue(&source, Purpose::Follow);
        }
    }
}

/// Goes on watching the levels' sources, and catches up with those that changed while the editor was closed.
fn resume(editor: &mut Editor) {
    let game = editor.folder.root().display().to_string();
    let Some(wanted) = editor.settings.watched.remove(&game) else { return };
    let time = |path: &Path| fs::metadata(path).and_then(|file| file.modified()).ok();
    for name in editor.level_names.clone() {
        let Some(source) = source_of(&editor.folder, &name) else { continue };
        if source.to_str().is_some_and(|source| wanted.contains(source)) && !editor.watches_source(&source) {
            editor.watch_source(&source, true);
            if time(&source) > time(&editor.folder.root().join(crate::assets::record_of(&Level::file(&name)))) {
                editor.enqueue(&source, Purpose::Follow);
            }
        }
    }
}
