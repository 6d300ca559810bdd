//! The game's prefabs on disk: reading them, making one, and passing a change on to every level.

use playproof_level::{Files, Level, Object, Problem};

use crate::{Editor, edit::prefab, saving};

impl Editor {
    pub(crate) fn read_prefabs(&mut self) {
        self.prefabs.clear();
        for path in self.folder.list(prefab::FOLDER) {
            let Some(name) = path[prefab::FOLDER.len() + 1..].strip_suffix(prefab::ENDING) else { continue };
            match self.folder.read_text(&path).and_then(|text| prefab::parse(name, &text)) {
                Ok(read) => self.prefabs.push(read),
                Err(problem) => self.report(problem),
            }
        }
    }

    pub fn prefab(&self, name: &str) -> Option<&Object> {
        self.prefabs.iter().find(|prefab| prefab.prefab == name)
    }

    fn write_prefab(&mut self, written: &Object) -> Result<(), Problem> {
        self.folder.save(&prefab::file(&written.prefab), prefab::to_text(written).as_bytes())?;
        self.read_prefabs();
        if let Some(model) = self.model.as_mut().filter(|model| model.prefab == written.prefab) {
            model.clone_from(written);
        }
        Ok(())
    }

    /// Makes a prefab of the selected object, which becomes its first instance.
    pub(crate) fn make_prefab(&mut self, name: &str) -> Result<(), Problem> {
        let Some(made) = self.document.selected().next().map(|object| prefab::of(name, object)) else { return Ok(()) };
        self.write_prefab(&made)?;
        self.document.edit_selected("Make a prefab", |object| name.clone_into(&mut object.prefab));
        self.say(format!("Saved {}. It is in the palette.", prefab::file(name)));
        Ok(())
    }

    /// The levels but the open one that would change if a prefab did, as they would then be.
    pub(crate) fn levels_following(&self, old: &Object, new: &Object) -> Result<Vec<(String, Level)>, Problem> {
        let mut changed = Vec::new();
        for name in self.level_names.iter().filter(|name| self.document.name.as_ref() != Some(name)) {
            let text = self.folder.read_text(&Level::file(name))?;
            if !text.contains(&new.prefab) {
                continue;
            }
            let before = Level::parse(&Level::file(name), &text)?;
            let mut after = before.clone();
            prefab::update(&mut after, old, new);
            changed.extend((after != before).then(|| (name.clone(), after)));
        }
        Ok(changed)
    }

    /// The prefab's own file is written last, so that after a failure the same change can be made again.
    pub(crate) fn change_prefab(&mut self, old: &Object, new: &Object) -> Result<(), Problem> {
        for (name, level) in self.levels_following(old, new)? {
            let file = Level::file(&name);
            self.folder.save(&file, saving::text_of(&file, &level)?.as_bytes())?;
        }
        self.write_prefab(new)?;
        self.document.apply("Follow a prefab", |level| prefab::update(level, old, new));
        self.say(format!("Saved {}", prefab::file(&new.prefab)));
        Ok(())
    }
}
