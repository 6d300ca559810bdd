//! The tileset being edited. Each finished gesture is an undo step and is saved at once, so nothing is ever unsaved.

use playproof_level::{Files, Folder, History, Problem, TileInfo, TileKey, Tileset};

pub struct Draft {
    pub name: String,
    history: History<Tileset>,
    /// What the file held when it was last read or written.
    on_disk: Tileset,
}

fn read(folder: &Folder, name: &str) -> Result<Tileset, Problem> {
    let file = Tileset::file(name);
    Tileset::parse(&file, &folder.read_text(&file)?)
}

impl Draft {
    pub fn open(folder: &Folder, name: &str) -> Result<Self, Problem> {
        let on_disk = read(folder, name)?;
        Ok(Self { name: name.to_owned(), history: History::new(on_disk.clone()), on_disk })
    }

    pub fn tileset(&self) -> &Tileset {
        self.history.current()
    }

    /// The tileset, to change as part of the open gesture.
    pub fn edit(&mut self) -> &mut Tileset {
        self.history.edit()
    }

    /// Changes each tile's entry. One on the sheet that is left with nothing to say is dropped.
    pub fn edit_tiles(&mut self, keys: &[TileKey], mut change: impl FnMut(&mut TileInfo)) {
        let tiles = &mut self.edit().tiles;
        for key in keys {
            change(tiles.entry(key.clone()).or_default());
            if matches!(key, TileKey::At { .. }) && tiles[key] == TileInfo::default() {
                tiles.remove(key);
            }
        }
    }

    pub fn in_gesture(&self) -> bool {
        self.history.in_gesture()
    }

    pub fn can_undo(&self) -> bool {
        self.history.undo_label().is_some()
    }

    pub fn can_redo(&self) -> bool {
        self.history.redo_label().is_some()
    }

    /// Ends the open gesture. If it cannot be saved it is taken back.
    pub fn commit(&mut self, folder: &Folder) -> Result<(), Problem> {
        self.save(folder).inspect_err(|_| self.history.cancel())?;
        self.history.commit("Edit");
        Ok(())
    }

    pub fn step(&mut self, folder: &Folder, back: bool) -> Result<(), Problem> {
        self.commit(folder)?;
        let go = |history: &mut History<Tileset>, back| if back { history.undo() } else { history.redo() };
        go(&mut self.history, back);
        self.save(folder).inspect_err(|_| _ = go(&mut self.history, !back))
    }

    fn save(&mut self, folder: &Folder) -> Result<(), Problem> {
        if *self.tileset() == self.on_disk {
            return Ok(());
        }
        let (file, text) = (Tileset::file(&self.name), self.tileset().to_text());
        if read(folder, &self.name)? != self.on_disk {
            return Err(Problem::error(file, "another program has just changed this file").with_help("try again"));
        }
        let written = Tileset::parse(&file, &text)?;
        folder.save(&file, text.as_bytes())?;
        self.on_disk = written;
        Ok(())
    }

    /// Takes up what another program wrote, as an undo step.
    pub fn follow_file(&mut self, folder: &Folder) -> Result<(), Problem> {
        let found = read(folder, &self.name)?;
        if found != self.on_disk {
            self.history.cancel();
            self.on_disk = found.clone();
            *self.edit() = found;
            self.history.commit("Change on disk");
        }
        Ok(())
    }
}
