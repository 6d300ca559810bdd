//! Notices which of the game's files change on disk, and lists them in `Editor::changed_files` for one frame.

use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
    sync::mpsc::{self, Receiver},
    time::{Duration, Instant},
};

use notify::{
    Config, Event, EventKind, RecommendedWatcher, RecursiveMode, Watcher as _,
    event::{AccessKind, AccessMode},
};
use playproof_level::{Files, Folder};

use crate::Editor;

/// A program saves in several steps. Its files are read once it has been quiet for this long,
const QUIET: Duration = Duration::from_millis(40);
/// or after this long if it never is.
const LONGEST_WAIT: Duration = Duration::from_millis(500);

#[derive(Default)]
pub struct Watcher {
    /// The folder that was last asked for, even if it could not be watched.
    root: PathBuf,
    running: Option<(RecommendedWatcher, Receiver<BTreeSet<String>>)>,
}

pub fn update(editor: &mut Editor) {
    if editor.watcher.root != editor.folder.root() {
        let started = start(&editor.folder, editor.ctx.clone());
        let running = started.map_err(|why| editor.say(format!("Changes on disk will not be noticed: {why}"))).ok();
        editor.watcher = Watcher { root: editor.folder.root().to_owned(), running };
    }
    let batches = editor.watcher.running.iter().flat_map(|(_, batches)| batches.try_iter());
    editor.changed_files = batches.flatten().collect();
}

fn start(folder: &Folder, ctx: egui::Context) -> notify::Result<(RecommendedWatcher, Receiver<BTreeSet<String>>)> {
    let ((changes, changed), (batches, batched)) = (mpsc::channel(), mpsc::channel());
    let watched = folder.clone();
    let notice = move |event: notify::Result<Event>| {
        event.iter().flat_map(|event| files_of(&watched, event)).for_each(|file| _ = changes.send(file));
    };
    let mut watcher = RecommendedWatcher::new(notice, Config::default().with_follow_symlinks(false))?;
    watcher.watch(folder.root(), RecursiveMode::Recursive)?;
    std::thread::spawn(move || {
        while let Ok(first) = changed.recv() {
            let began = Instant::now();
            let more =
                std::iter::from_fn(|| (began.elapsed() < LONGEST_WAIT).then(|| changed.recv_timeout(QUIET).ok())?);
            if batches.send(more.chain([first]).collect()).is_ok() {
                ctx.request_repaint();
            }
        }
    });
    Ok((watcher, batched))
}

/// Reading a file is no change, or each reload would bring on the next.
fn files_of(folder: &Folder, event: &Event) -> Vec<String> {
    match event.kind {
        _ if event.need_rescan() => folder.list(""),
        EventKind::Access(access) if access != AccessKind::Close(AccessMode::Write) => Vec::new(),
        _ => {
            let paths = event.paths.iter().filter_map(|path| in_game(folder.root(), path));
            // A folder that is moved in brings files that have no events of their own.
            paths.flat_map(|path| folder.list(&path).into_iter().chain([path])).collect()
        }
    }
}

/// The path as the game spells it. `None` for a hidden file, which is no part of the game.
fn in_game(root: &Path, path: &Path) -> Option<String> {
    let parts = path.strip_prefix(root).ok()?.iter().map(|part| part.to_str().filter(|name| !name.starts_with('.')));
    Some(parts.collect::<Option<Vec<_>>>()?.join("/")).filter(|path| !path.is_empty())
}
