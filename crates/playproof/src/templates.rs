//! The templates and the bundled games, which a new game starts from, embedded in the program.

use std::{fs, path::Path, sync::Arc};

use include_dir::{Dir, DirEntry, include_dir};
use playproof_editor::start::{Offer, SCREENSHOT, Shelf};
use playproof_level::{Files, Folder, Manifest, MemoryFiles, Problem, Value};
use playproof_script::Program;

static TEMPLATES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/../../templates");
static GAMES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/../../games");

/// Stands for a leading `.` in a template's paths, so that its git settings do not act on Playproof's own repository.
const DOT: &str = "dot-";

/// The folder of `templates/` whose files every new game gets.
const COMMON: &str = "common";
/// A template with this file starts from the one that its first line names, less the folders on its other lines.
const BASED_ON: &str = "based-on";

/// The template that `new` takes unless it is told another, and that the start window shows first.
pub const USUAL: &str = "platformer";

/// Each folder, with whether it is a finished game.
fn folders() -> impl Iterator<Item = (&'static Dir<'static>, bool)> {
    let templates = TEMPLATES.dirs().filter(|folder| name_of(folder) != COMMON);
    templates.map(|folder| (folder, false)).chain(GAMES.dirs().map(|folder| (folder, true)))
}

fn name_of(folder: &Dir<'_>) -> String {
    folder.path().to_string_lossy().into_owned()
}

fn files_of(folder: &Dir<'_>) -> MemoryFiles {
    let mut files = MemoryFiles::default();
    let based_on = TEMPLATES.get_file(folder.path().join(BASED_ON)).and_then(|file| file.contents_utf8());
    let mut lines = based_on.unwrap_or_default().lines();
    let bases = [Some(COMMON), lines.next()].into_iter().filter_map(|name| TEMPLATES.get_dir(name?));
    let left_out: Vec<&str> = lines.collect();
    bases.for_each(|base| collect(base, base.path(), &left_out, &mut files));
    collect(folder, folder.path(), &[BASED_ON], &mut files);
    files
}

/// Those that every new game gets.
pub fn common_files() -> MemoryFiles {
    TEMPLATES.get_dir(COMMON).map(files_of).unwrap_or_default()
}

pub fn shelf() -> Shelf {
    let offer = |(folder, is_finished)| Offer { name: name_of(folder), files: Arc::new(files_of(folder)), is_finished };
    let mut offers: Vec<Offer> = folders().map(offer).collect();
    offers.sort_by_key(|offer| offer.name != USUAL);
    Shelf { offers, create }
}

/// Makes a game in `folder`, which must be new or hold none of the template's files.
pub fn create(folder: &Path, template: &str) -> Result<(), Problem> {
    let source = folders().find(|(source, _)| name_of(source).eq_ignore_ascii_case(template.trim()));
    let (source, _) = source.ok_or_else(|| {
        let names: Vec<String> = shelf().offers.into_iter().map(|offer| offer.name).collect();
        Problem::error(folder.display(), format!("there is no template `{template}`"))
            .with_help(format!("the templates are {}", names.join(", ")))
    })?;
    let mut files = files_of(source);
    let mut paths = files.list("");
    // The card's picture is no part of the game, unless its README shows it.
    paths.retain(|path| path != SCREENSHOT || files.read_text("README.md").is_ok_and(|text| text.contains(SCREENSHOT)));
    if let Some(taken) = paths.iter().find(|path| !path.starts_with('.') && folder.join(path).exists()) {
        return Err(Problem::error(folder.display(), format!("the folder already holds {taken}"))
            .with_help("choose a new or empty folder"));
    }

    fs::create_dir_all(folder).map_err(|error| Problem::error(folder.display(), format!("cannot be made: {error}")))?;
    let game = Folder::open(folder)?;
    let name = game.root().file_name().unwrap_or_default().to_string_lossy();
    files.insert(Manifest::FILE, renamed(&files.read_text(Manifest::FILE)?, &name));
    // A repository that is there already keeps its own settings.
    for path in paths.iter().filter(|path| !game.exists(path)) {
        game.save(path, &files.read(path)?)?;
    }
    crate::typing::write(&game, &Program::open(folder)?)
}

fn collect(folder: &Dir<'_>, top: &Path, left_out: &[&str], files: &mut MemoryFiles) {
    for entry in folder.entries().iter().filter(|entry| left_out.iter().all(|name| entry.path() != top.join(name))) {
        match entry {
            DirEntry::Dir(inner) => collect(inner, top, left_out, files),
            DirEntry::File(file) => {
                let parts =
                    file.path().strip_prefix(top).unwrap_or(file.path()).iter().map(|part| part.to_string_lossy());
                let parts: Vec<String> = parts
                    .map(|part| part.strip_prefix(DOT).map_or(part.to_string(), |rest| format!(".{rest}")))
                    .collect();
                files.insert(&parts.join("/"), file.contents());
            }
        }
    }
}

fn renamed(manifest: &str, name: &str) -> String {
    let old = manifest.lines().find(|line| line.starts_with("name = "));
    old.map_or_else(|| manifest.to_owned(), |old| manifest.replacen(old, &format!("name = {}", Value::from(name)), 1))
}
