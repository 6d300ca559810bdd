//! What Luau's language server needs in a game's folder.

use playproof_level::{Files, Folder, Problem};
use playproof_script::{DEFINITIONS_FILE, Program, library_sources};

use crate::templates;

/// `.luaurc` names it. The game never reads it, as it is hidden.
const KIT_COPY: &str = ".playproof/kit";
const SETTINGS: [&str; 3] = [".luaurc", ".vscode/settings.json", ".vscode/extensions.json"];

/// Settings that the game has already stay as they are.
pub fn write(game: &Folder, program: &Program) -> Result<(), Problem> {
    let common = templates::common_files();
    SETTINGS.iter().filter(|path| !game.exists(path)).try_for_each(|path| game.save(path, &common.read(path)?))?;
    for (path, source) in library_sources() {
        let path = format!("{KIT_COPY}/{path}");
        if game.read(&path).ok().as_deref() != Some(source) {
            game.save(&path, source)?;
        }
    }
    game.save(DEFINITIONS_FILE, program.type_definitions().as_bytes())
}
