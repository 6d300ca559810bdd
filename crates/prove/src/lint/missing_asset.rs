//! A picture or a sprite that is named but is not in the game.

use playproof_level::{Content, FieldType, Game, Object, Severity, Sprite, Tileset};
use playproof_script::Program;
use rustc_hash::FxHashMap;

use super::{Finding, Findings, Subject};

/// The game's files, listed once. The list has exact letter case, which asking the disk would not on every system.
struct Pictures<'a> {
    game: &'a Game,
    folders: FxHashMap<String, Vec<String>>,
}

impl<'a> Pictures<'a> {
    fn new(game: &'a Game) -> Self {
        Self { game, folders: FxHashMap::default() }
    }

    fn beside(&mut self, path: &str) -> &[String] {
        let top = path.split_once('/').map_or("", |(top, _)| top);
        self.folders.entry(top.to_owned()).or_insert_with(|| self.game.files.list(top))
    }

    fn lacks(&mut self, path: &str) -> bool {
        let hidden = path.split('/').any(|part| part.starts_with('.'));
        let listed = self.beside(path).binary_search_by(|file| file.as_str().cmp(path)).is_ok();
        !(path.is_empty() || listed || (hidden && self.game.files.exists(path)))
    }

    /// Prefers a file of the same name in another folder to one of a like name.
    fn suggest(&mut self, path: &str, finding: &mut Finding) -> Option<String> {
        let name = |path: &str| path.rsplit(['/', '\\']).next().unwrap_or(path).to_lowercase();
        let all = self.beside("");
        let moved = all.iter().find(|file| name(file) == name(path));
        let near = all.iter().filter(|file| strsim::osa_distance(file, path) <= 2);
        let meant = moved.or_else(|| near.min_by_key(|file| strsim::osa_distance(file, path)))?;
        finding.help(format!("did you mean `{meant}`?"));
        Some(meant.clone())
    }
}

fn lacking(holder: &str, path: &str) -> String {
    format!("{holder} shows `{path}`, and the game has no such file")
}

pub(super) fn check_level(subject: &Subject<'_>, found: &mut Findings) {
    let mut pictures = Pictures::new(&subject.program.game);
    let mut suggested: FxHashMap<String, Option<String>> = FxHashMap::default();
    for layer in &subject.level.layers {
        if let Content::Image(picture) = &layer.content
            && pictures.lacks(&picture.image)
        {
            let (id, message) = (layer.id, lacking(&layer.describe(), &picture.image));
            let finding = found.add(Severity::Error, message).on_layer(id).on_key("image");
            for (label, path) in choices(pictures.suggest(&picture.image, finding)) {
                finding.fix(label, move |level| {
                    if let Some(Content::Image(picture)) = level.layer_mut(id).map(|layer| &mut layer.content) {
                        picture.image = path.clone().unwrap_or_default();
                    }
                });
            }
        }
    }
    for object in subject.level.objects() {
        let declared = subject.program.kinds.named(&object.kind).into_iter().flat_map(|kind| &kind.schema.fields);
        let fields = (declared.filter(|field| field.ty == FieldType::Texture))
            .filter_map(|field| Some((Some(&field.name), object.fields.get(&field.name)?.as_text()?)));
        for (field, path) in fields.chain(object.texture.as_deref().map(|path| (None, path))) {
            if !pictures.lacks(path) {
                continue;
            }
            let finding = found.add(Severity::Error, lacking(&object.describe(), path)).on_object(object);
            finding.on_key(field.map_or("texture".to_owned(), |name| format!("fields.{name}")));
            let meant = suggested.entry(path.to_owned()).or_insert_with(|| pictures.suggest(path, finding));
            for (label, path) in choices(meant.clone()) {
                let field = field.cloned();
                finding.fix_object(label, move |object| set_picture(object, field.as_deref(), path.as_deref()));
            }
        }
    }
}

fn choices(meant: Option<String>) -> impl Iterator<Item = (String, Option<String>)> {
    meant.map(|path| (format!("Use `{path}`"), Some(path))).into_iter().chain([("Clear it".to_owned(), None)])
}

fn set_picture(object: &mut Object, field: Option<&str>, path: Option<&str>) {
    match (field, path) {
        (None, _) => object.texture = path.map(str::to_owned),
        (Some(name), None) => drop(object.fields.remove(name)),
        (Some(name), Some(path)) => drop(object.fields.insert(name.to_owned(), path.into())),
    }
}

/// Each picture that the tileset names.
pub(super) fn pictures_of(tileset: &Tileset) -> impl Iterator<Item = &String> {
    std::iter::once(&tileset.image).chain(tileset.tiles.values().filter_map(|tile| tile.image.as_ref()))
}

pub(super) fn check_game(program: &Program, found: &mut Findings) {
    let game = &*program.game;
    let mut pictures = Pictures::new(game);
    let sheets = game.sprites.iter().map(|(name, sprite)| (Sprite::file(name), "the sprite", &sprite.image));
    let tiles = (game.tilesets.iter())
        .flat_map(|(name, tileset)| pictures_of(tileset).map(|path| (Tileset::file(name), "the tileset", path)));
    for (file, holder, path) in sheets.chain(tiles).collect::<std::collections::BTreeSet<_>>() {
        if pictures.lacks(path) {
            pictures
                .suggest(path, found.add_in(&file, Severity::Error, lacking(holder, path)).on_line_quoting(game, path));
        }
    }
    let of_kinds = program.kinds.iter().filter_map(|kind| Some((kind.schema.file(), kind.schema.sprite.as_ref()?)));
    let icons = game.manifest.carry.iter().filter_map(|carried| carried.icon.as_ref());
    for (file, name) in of_kinds.chain(icons.map(|icon| (playproof_level::Manifest::FILE.to_owned(), icon))) {
        if !game.sprites.contains_key(name) && pictures.lacks(&Sprite::file(name)) && pictures.lacks(name) {
            let finding = found.add_in(&file, Severity::Error, format!("the game has no sprite or picture `{name}`"));
            finding.on_line_quoting(game, name).help(format!("add {}, or give a picture's path", Sprite::file(name)));
            finding.suggest(name, game.sprites.keys().map(String::as_str)).or_else(|| pictures.suggest(name, finding));
        }
    }
}
