//! A picture, a sprite, a tileset, a model or a sound that nothing names.

use playproof_level::{Content, LegendEntry, Level, Severity, Sprite, Tileset, Value, model, sound};
use playproof_script::Program;
use rustc_hash::FxHashSet;

use super::{Findings, missing_asset::pictures_of, missing_tile};

const PICTURE_ENDINGS: [&str; 6] = ["png", "svg", "bmp", "jpg", "jpeg", "gif"];

/// The names and paths that the game mentions. Any text in a field or a script counts, since a script may draw it.
#[derive(Default)]
pub(super) struct Used {
    words: FxHashSet<String>,
    tilesets: FxHashSet<String>,
}

impl Used {
    pub fn add_level(&mut self, level: &Level) {
        level.fields.values().for_each(|value| self.add_value(value));
        for layer in &level.layers {
            layer.fields.values().for_each(|value| self.add_value(value));
            if let Content::Image(picture) = &layer.content {
                self.words.insert(picture.image.clone());
            }
            let tiles = layer.tiles().into_iter().flat_map(missing_tile::used_by);
            let drawn = layer.objects().iter().filter_map(|object| Some(object.tile?.id()));
            self.tilesets.extend(tiles.chain(drawn).map(|tile| tile.get().tileset.clone()));
            for object in layer.objects() {
                self.words.extend(object.texture.clone());
                for file in object.model.iter().chain(&object.collision).filter_map(|name| model::file_of(name)) {
                    self.words.extend((!self.words.contains(file)).then(|| file.to_owned()));
                }
                object.fields.values().for_each(|value| self.add_value(value));
            }
        }
    }

    fn add_value(&mut self, value: &Value) {
        match value {
            Value::Text(text) => _ = self.words.insert(text.to_string()),
            Value::List(items) => items.iter().for_each(|item| self.add_value(item)),
            Value::Map(entries) => entries.values().for_each(|item| self.add_value(item)),
            Value::Flag(_) | Value::Number(_) => {}
        }
    }
}

pub(super) fn check(program: &Program, mut used: Used, found: &mut Findings) {
    let game = &program.game;
    let code = game.scripts.values().flat_map(|source| source.lines()).filter(|line| !line.trim().starts_with("--"));
    used.words.extend(code.flat_map(|line| line.split(['"', '\'', '`'])).map(str::to_owned));
    used.words.extend(program.kinds.iter().filter_map(|kind| kind.schema.sprite.clone()));
    used.words.extend(game.particles.values().filter_map(|particles| particles.sprite.clone()));
    used.words.extend(game.manifest.carry.iter().filter_map(|carried| carried.icon.clone()));
    used.words.extend(game.manifest.icon.clone());
    program.materials().iter().for_each(|value| used.add_value(value));
    let tiles = game.tilesets.values().flat_map(|tileset| tileset.tiles.values());
    tiles.flat_map(|tile| tile.fields.values()).for_each(|value| used.add_value(value));
    for shot in game.cutscenes.values().flat_map(|cutscene| &cutscene.shots) {
        let models = shot.actors.iter().filter_map(|[actor, _]| model::file_of(actor.object.model.as_ref()?));
        used.words.extend(models.chain([&*shot.picture, &shot.sound, &shot.music]).map(str::to_owned));
    }
    for (_, entry) in &game.manifest.legend {
        match entry {
            LegendEntry::Tile(tile) => _ = used.tilesets.insert(tile.id().get().tileset.clone()),
            LegendEntry::Object { fields, .. } => fields.values().for_each(|value| used.add_value(value)),
        }
    }
    let mut unused = |file: &str, what: &str| {
        found.add_in(file, Severity::Warning, format!("nothing in the game uses this {what}"));
    };
    game.sprites
        .keys()
        .filter(|name| !used.words.contains(*name))
        .for_each(|name| unused(&Sprite::file(name), "sprite"));
    // An import makes `bricks-solid` from `bricks` for a layer that collides, and keeps both.
    let is_used = |name: &str| {
        used.tilesets.contains(name)
            || ["solid", "platform", "deadly"].iter().any(|sort| used.tilesets.contains(&format!("{name}-{sort}")))
    };
    for name in game.tilesets.keys().filter(|name| !is_used(name)) {
        unused(&Tileset::file(name), "tileset");
    }
    for path in game.files.list(sound::FOLDER) {
        let spellings = sound::name_of(&path).map(|name| [name, &path[sound::FOLDER.len() + 1..], &path]);
        if spellings.is_some_and(|all| !all.iter().any(|name| used.words.contains(*name))) {
            unused(&path, "sound");
        }
    }
    used.words
        .extend(program.kinds.iter().filter_map(|kind| Some(model::file_of(kind.schema.model.as_ref()?)?.to_owned())));
    for path in game.files.list("models").iter().filter(|path| model::is_model_file(path)) {
        if !used.words.contains(path) {
            unused(path, "model");
        }
        used.words
            .extend(game.models.prop(path).iter().flat_map(|prop| prop.textures()).map(|texture| texture.name.clone()));
    }
    used.words.extend(game.sprites.values().map(|sprite| sprite.image.clone()));
    used.words.extend(game.tilesets.values().flat_map(|tileset| pictures_of(tileset)).cloned());
    for path in ["art", "tilesets"].iter().flat_map(|folder| game.files.list(folder)) {
        let ending = path.rsplit('.').next().unwrap_or_default().to_lowercase();
        if PICTURE_ENDINGS.contains(&ending.as_str()) && !used.words.contains(&path) {
            unused(&path, "picture");
        }
    }
}
