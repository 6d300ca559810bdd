//! 3D levels written in a few lines, on top of the explorer template. Other crates' tests share this.

use std::{path::Path, sync::Arc};

use playproof_level::{Folder, Game, Level, MemoryFiles};
use playproof_script::Program;

pub fn explorer(files: &[(&str, &str)]) -> Program {
    let folder = Folder::open(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../templates/explorer")).unwrap();
    let files = files.iter().fold(MemoryFiles::copy_of(&folder).unwrap(), |all, (path, text)| all.with(path, text));
    Program::load(Game::load(Arc::new(files)).unwrap())
}

/// Each line of `objects` is one, with `;` between its keys.
pub fn level(space: &str, objects: &str) -> Level {
    let mut text = format!(
        "format = 1\nsize = [400, 400]\nspace = {{ up = 'z'{space} }}\n[[layer]]\nid = 'a'\ntype = 'objects'\n"
    );
    for (number, object) in objects.lines().map(str::trim).filter(|line| !line.is_empty()).enumerate() {
        text += &format!("[[layer.object]]\nid = 'o{number}'\n{}\n", object.replace("; ", "\n"));
    }
    Level::parse("site.level", &text).unwrap()
}
