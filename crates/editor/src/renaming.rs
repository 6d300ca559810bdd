//! Renames and deletes the game's files, and keeps what is open in the editor in step.

use playproof_level::{Files, Level, Problem, Tile, TileId};

use crate::{
    Document, Editor,
    assets::{self, Asset, Change, Mentions, Sort},
    edit::Stamp,
    saving,
};

impl Editor {
    /// After an error nothing has changed. The open level's unsaved edits stay unsaved.
    pub(crate) fn rename(&mut self, mentions: &Mentions, stem: &str) -> Result<(), Problem> {
        self.finish_saving();
        self.document.commit();
        let (old, new, file) = (&mentions.asset, mentions.asset.renamed(stem), self.level_file());
        let change = assets::renaming(&self.folder, mentions, stem)?;
        let mended = |level: &Level| {
            Level::parse(&file, &mentions.mend_level(&self.program, &file, saving::text_of(&file, level)?, &new)?)
        };
        let (saved, edited) = (mended(self.document.saved())?, mended(self.document.level())?);
        let source = self.source_of(old);
        change.apply()?;
        // Their undo steps may hold the old name.
        self.left.clear();

        // Importing it again would make a second level under the old name.
        source.iter().for_each(|source| self.watch_source(source, false));
        if self.is_open(old) {
            self.document.name = Some(new.name().to_owned());
        }
        if saved != *self.document.saved() || edited != *self.document.level() || old.sort != Sort::Level {
            self.restart_history(saved, edited);
        }
        self.model.take_if(|_| old.sort != Sort::Level);
        if old.sort == Sort::Tileset {
            self.stamp = with_tileset_renamed(&self.stamp, old.name(), new.name());
        }
        self.reload(&change.paths());
        let mended = mentions.shown().filter(|mention| mention.follows).count();
        self.say(format!(
            "Renamed {} to {stem}, and mended {}.",
            old.stem(),
            crate::widgets::count(mended, "reference")
        ));
        Ok(())
    }

    /// Earlier undo steps may hold the old name, so they cannot stay.
    fn restart_history(&mut self, saved: Level, edited: Level) {
        let mut document = Document::new(self.document.name.clone(), saved);
        document.apply("Unsaved edits", |level| *level = edited);
        document.selection = self.document.selection.clone();
        self.document.layer().into_iter().for_each(|layer| document.choose_layer(layer.id));
        self.play.stop();
        self.document = document;
    }

    pub(crate) fn source_of(&self, asset: &Asset) -> Option<std::path::PathBuf> {
        playproof_convert::source_of(&self.folder, asset.name()).filter(|_| asset.sort == Sort::Level)
    }

    pub(crate) fn is_open(&self, asset: &Asset) -> bool {
        asset.sort == Sort::Level && self.document.name.as_deref() == Some(asset.name())
    }

    /// Moves it to the game's trash, from where [`Self::restore_deleted`] brings it back.
    pub(crate) fn delete_asset(&mut self, asset: &Asset) -> Result<(), Problem> {
        self.finish_saving();
        let (change, source) = (assets::deletion(&self.folder, asset)?, self.source_of(asset));
        change.apply()?;
        source.iter().for_each(|source| self.watch_source(source, false));
        if self.is_open(asset) {
            // What is on screen stays, as an untitled level.
            self.document.name = None;
        }
        self.reload(&change.paths());
        self.say(format!("Moved {} to the game's .trash folder.", asset.path));
        self.deleted = Some((asset.clone(), change.reversed()));
        Ok(())
    }

    pub(crate) fn restore_deleted(&mut self) {
        let Some((asset, change)): Option<(Asset, Change)> = self.deleted.take() else { return };
        match change.apply() {
            Ok(()) => {
                self.reload(&change.paths().into_iter().filter(|path| self.folder.exists(path)).collect::<Vec<_>>());
                self.say(format!("Brought back {}", asset.path));
            }
            Err(problem) => self.report(problem.with_help(format!("{} is in the game's .trash folder", asset.path))),
        }
    }
}

fn with_tileset_renamed(stamp: &Stamp, old: &str, new: &str) -> Stamp {
    let renamed = |tile: Tile| match tile.id().get() {
        reference if reference.tileset == old => Tile::new(TileId::new(new, reference.key.clone()), tile.flips()),
        _ => tile,
    };
    Stamp::from_fn(stamp.size(), |cell| stamp.repeated(cell).map(renamed))
}
