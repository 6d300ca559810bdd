//! The games that a new one starts from, embedded in the program.

use std::{fs, path::Path};

use include_dir::{Dir, DirEntry, include_dir};
use playproof_level::{Files, Folder, Manifest, MemoryFiles, Problem, Value};
use playproof_script::{DEFINITIONS_FILE, Program};

static TEMPLATES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/../../templates");

/// Stands for a leading `.` in a template's paths, so that its git settings do not act on Playproof's own repository.
const DOT: &str = "dot-";

pub fn names() -> Vec<&'static str> {
    TEMPLATES.dirs().filter_map(|template| template.path().to_str()).collect()
}

/// Makes a game in `folder`, which must be new or hold none of the template's files.
pub fn create(folder: &Path, template: &str) -> Result<(), Problem> {
    let source =
        TEMPLATES.get_dir(template.to_lowercase()).filter(|_| names().contains(&template.to_lowercase().as_str()));
    let source = source.ok_or_else(|| {
        Problem::error(folder.display(), format!("there is no template `{template}`"))
            .with_help(format!("the templates are {}", names().join(", ")))
    })?;
    let mut files = MemoryFiles::default();
    collect(source, source.path(), &mut files);
    if let Some(taken) = files.list("").iter().find(|path| !path.starts_with('.') && folder.join(path).exists()) {
        return Err(Problem::error(folder.display(), format!("the folder already holds {taken}"))
            .with_help("choose a new or empty folder"));
    }

    fs::create_dir_all(folder).map_err(|error| Problem::error(folder.display(), format!("cannot be made: {error}")))?;
    let game = Folder::open(folder)?;
    let name = game.root().file_name().unwrap_or_default().to_string_lossy();
    files.insert(Manifest::FILE, renamed(&files.read_text(Manifest::FILE)?, &name));
    // A repository that is there already keeps its own settings.
    for path in files.list("").iter().filter(|path| !game.exists(path)) {
        game.save(path, &files.read(path)?)?;
    }
    game.save(DEFINITIONS_FILE, Program::open(folder)?.type_definitions().as_bytes())
}

fn collect(folder: &Dir<'_>, top: &Path, files: &mut MemoryFiles) {
    for entry in folder.entries() {
        match entry {
            DirEntry::Dir(inner) => collect(inner, top, files),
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
