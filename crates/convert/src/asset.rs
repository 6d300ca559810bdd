//! Where an imported picture, model, tileset or sprite goes: shared if the game has it, updated if an earlier import of the
//! same thing wrote it, and otherwise under a name that is free.

use std::{collections::BTreeMap, path::Path};

use playproof_level::{Files, Problem, Sprite, Tileset};

use crate::{
    job::Job,
    record::{self, Record},
    source::numbered,
};

#[derive(Clone, Copy)]
pub(crate) enum Asset {
    Picture { ending: &'static str },
    Model,
    Tileset,
    Sprite,
}

impl Asset {
    pub fn file(self, name: &str) -> String {
        match self {
            Self::Picture { ending } => format!("art/{name}.{ending}"),
            Self::Model => format!("models/{name}.glb"),
            Self::Tileset => Tileset::file(name),
            Self::Sprite => Sprite::file(name),
        }
    }
}

/// How well a name suits what is being added, best first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    Same,
    Outdated,
    Free,
}

impl Job<'_> {
    pub fn add_tileset(&mut self, name: &str, source: &Path, tileset: &Tileset) -> Result<String, Problem> {
        self.add_asset(Asset::Tileset, name, source, tileset.to_text().into())
    }

    pub fn add_sprite(&mut self, name: &str, sprite: &Sprite) -> Result<String, Problem> {
        self.add_asset(Asset::Sprite, name, self.file, sprite.to_text().into())
    }

    /// Gives the name under which the game will have it.
    pub fn add_asset(&mut self, asset: Asset, wanted: &str, source: &Path, bytes: Vec<u8>) -> Result<String, Problem> {
        let (hash, way) = (record::hash(&bytes), record::way_to(self.folder, source));
        let mut candidates = Vec::new();
        for name in numbered(wanted) {
            let file = asset.file(&name);
            if let Some(claimed) = self.claimed.get(&file) {
                if *claimed == hash {
                    return Ok(name);
                }
                continue;
            }
            if self.folder.locate(&file)?.symlink_metadata().is_err() {
                candidates.push((Fit::Free, name, None));
                break;
            }
            let Ok(present) = self.folder.read(&file) else { continue };
            let record = Record::read(self.folder, &file);
            let ours_to_update = |record: &Record| {
                let repainted =
                    matches!(asset, Asset::Picture { .. } | Asset::Model) && record.hash != record::hash(&present);
                !repainted && record.sources.iter().all(|(import, from)| *import == self.name || *from == way)
            };
            match &record {
                _ if present == bytes => candidates.push((Fit::Same, name, record)),
                Some(known) if known.hash == hash => candidates.push((Fit::Same, name, record)),
                Some(known) if ours_to_update(known) => candidates.push((Fit::Outdated, name, record)),
                _ => {}
            }
        }
        let best = candidates.into_iter().min_by(|a, b| a.0.cmp(&b.0));
        let (fit, name, record) = best.unwrap_or((Fit::Free, wanted.to_owned(), None));
        let file = asset.file(&name);
        self.claimed.insert(file.clone(), hash.clone());
        if fit == Fit::Same && record.is_none() {
            // The game's own file stays its own: no later import may update it.
            return Ok(name);
        }
        let mut record = record.unwrap_or_default();
        let text = match asset {
            Asset::Picture { .. } | Asset::Model => String::new(),
            _ => String::from_utf8_lossy(&bytes).into_owned(),
        };
        match (fit, asset) {
            (Fit::Same, _) => {}
            (Fit::Outdated, Asset::Tileset) => {
                self.update(&file, [&record.text, &text], Tileset::parse, merge_tileset)?
            }
            (Fit::Outdated, Asset::Sprite) => self.update(&file, [&record.text, &text], Sprite::parse, merge_sprite)?,
            _ => self.staging.insert(&file, bytes),
        }
        record.sources.insert(self.name.clone(), way);
        self.staging.insert(&Record::file(&file), Record { hash, text, ..record }.to_text());
        Ok(name)
    }

    fn update<T>(
        &mut self,
        file: &str,
        [base, theirs]: [&str; 2],
        parse: fn(&str, &str) -> Result<T, Problem>,
        merge: fn(&T, T, &T, &mut Clashes) -> String,
    ) -> Result<(), Problem> {
        let ours = parse(file, &self.folder.read_text(file)?)?;
        let mut clashes = Clashes::default();
        let merged = merge(&parse(&Record::file(file), base)?, ours, &parse(file, theirs)?, &mut clashes);
        self.staging.insert(file, merged);
        for what in clashes.0 {
            self.warn(Problem::warning(
                file,
                format!("{what} was changed both here and in the source; the change made here stays"),
            ));
        }
        Ok(())
    }
}

/// What both sides changed, each in its own way.
#[derive(Default)]
struct Clashes(Vec<String>);

impl Clashes {
    fn follow<T: Clone + PartialEq>(&mut self, what: &str, base: &T, ours: &mut T, theirs: &T) {
        if ours == base {
            ours.clone_from(theirs);
        } else if theirs != base && theirs != ours {
            self.0.push(format!("`{what}`"));
        }
    }

    fn follow_each<K: Clone + Ord + ToString, T: Clone + PartialEq>(
        &mut self,
        base: &BTreeMap<K, T>,
        ours: &mut BTreeMap<K, T>,
        theirs: &BTreeMap<K, T>,
    ) {
        for key in base.keys().chain(theirs.keys().filter(|key| !base.contains_key(key))) {
            let mut entry = ours.remove(key);
            self.follow(&key.to_string(), &base.get(key).cloned(), &mut entry, &theirs.get(key).cloned());
            ours.extend(entry.map(|entry| (key.clone(), entry)));
        }
    }
}

macro_rules! follow {
    ($clashes:ident, $base:ident, $ours:ident, $theirs:ident: $($key:ident),*) => {
        $($clashes.follow(stringify!($key), &$base.$key, &mut $ours.$key, &$theirs.$key);)*
    };
}

fn merge_tileset(base: &Tileset, mut ours: Tileset, theirs: &Tileset, clashes: &mut Clashes) -> String {
    follow!(clashes, base, ours, theirs: image, tile_size, margin, spacing, offset, transparent, fit, collision);
    clashes.follow_each(&base.fields, &mut ours.fields, &theirs.fields);
    clashes.follow_each(&base.tiles, &mut ours.tiles, &theirs.tiles);
    ours.to_text()
}

fn merge_sprite(base: &Sprite, mut ours: Sprite, theirs: &Sprite, clashes: &mut Clashes) -> String {
    follow!(clashes, base, ours, theirs: image, frame, fit);
    clashes.follow_each(&base.animations, &mut ours.animations, &theirs.animations);
    ours.to_text()
}
