//! 3D levels written in a few lines, on top of the explorer template. The benchmark shares this.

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

/// Rooms 8 wide in rows of 20, each with a torch and a rock, and with portals that do not line up.
pub fn ruin(cells: u32) -> Level {
    let room = |number: u32| {
        let (x, y, door) = (10 + number % 20 * 8, 10 + number / 20 * 8, [-2, 2][number as usize % 2]);
        format!(
            "model = 'room'; at = [{x}, {y}, 0]; size = [8, 8, 4]; texture = 'art/stone.svg'
             model = 'portal'; at = [{}, {}, 0]; angle = 90
             model = 'models/torch.model'; at = [{}, {y}, 0]
             model = 'models/rock.model'; at = [{x}, {y}, 0]\n",
            x + 4,
            y.saturating_add_signed(door),
            x + 3,
        )
    };
    level("", &(0..cells).map(room).collect::<String>())
}
