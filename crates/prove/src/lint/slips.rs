//! A key, a field or a kind that the game passes over, but that is close to one it knows.
//! Names that are close to none are someone's own notes, and are left in peace.

use playproof_level::{Fields, Game, KindSchema, Object, Severity, Tileset, closest, merge::Owner, text::Notes};
use rustc_hash::FxHashMap;

use super::{Findings, Subject};

const LEVEL_KEYS: &str = "title goal cell orientation stagger hex_side skew render_order origin size background \
                          parallax_origin carry fields";
const LAYER_KEYS: &str = "name type group visible locked opacity tint offset parallax fields collider cell origin \
                          size loose image repeat transparent";
const OBJECT_KEYS: &str =
    "kind name size angle shape tile texture model collision tilt scale tint visible opacity fields";
const TILESET_KEYS: &str = "image tile_size margin spacing offset transparent fit collision fields";
const TILE_KEYS: &str = "image rect collision slope shapes frames terrain looks trims hidden fields";

/// Each unknown key with the known one that it is close to.
fn slips<'a>(notes: &'a Notes, known: &'static str) -> impl Iterator<Item = (&'a str, &'static str)> {
    notes.unknown_keys().filter_map(|key| Some((key, closest(key, known.split(' ')).filter(|meant| *meant != key)?)))
}

pub(super) fn check_level(subject: &Subject<'_>, found: &mut Findings) {
    let (level, kinds) = (subject.level, &subject.program.kinds);
    for (key, meant) in slips(&level.notes, LEVEL_KEYS) {
        stray_key(found, "the level", Owner::Level, key, meant);
    }
    let carried = || subject.program.game.manifest.carry.iter().map(|carried| carried.field.name.as_str());
    for name in level.carry.keys().filter(|name| carried().all(|known| known != *name)) {
        let finding =
            found.add(Severity::Warning, format!("`carry` has `{name}`, which is not under [carry] in game.toml"));
        let meant = finding.on_key(format!("carry.{name}")).suggest(name, carried());
        let name = name.clone();
        let label = meant.as_ref().map_or("Remove it".to_owned(), |meant| format!("Rename it to `{meant}`"));
        finding.fix(label, move |level| rename(&mut level.carry, &name, meant.as_deref()));
    }
    let mut meant_kinds = FxHashMap::default();
    for layer in &level.layers {
        for (key, meant) in slips(&layer.notes, LAYER_KEYS) {
            stray_key(found, &layer.describe(), Owner::Layer(layer.id), key, meant).on_layer(layer.id);
        }
        for object in layer.objects() {
            let kind = kinds.named(&object.kind).map(|kind| &kind.schema);
            check_object(object, kind, found);
            let names = || kinds.iter().map(|kind| kind.schema.name.as_str());
            let is_broken = || subject.program.game.scripts.contains_key(&format!("kinds/{}.luau", object.kind));
            let guess = || closest(&object.kind, names()).filter(|_| !object.kind.is_empty() && !is_broken());
            if kind.is_none()
                && let Some(meant) = meant_kinds.entry(&object.kind).or_insert_with(guess).map(str::to_owned)
            {
                let message = format!("{} does nothing: the game has no kind `{}`", object.describe(), object.kind);
                let finding = found.add(Severity::Warning, message).on_object(object).on_key("kind");
                finding.help(format!("did you mean `{meant}`?"));
                finding.fix_object(format!("Make it a {meant}"), move |object| object.kind.clone_from(&meant));
            }
        }
    }
}

fn check_object(object: &Object, kind: Option<&KindSchema>, found: &mut Findings) {
    let declared = || kind.into_iter().flat_map(|kind| &kind.fields).map(|field| field.name.as_str());
    for key in object.notes.unknown_keys() {
        // A field typed without `fields.` before it.
        let field = closest(key, declared()).map(|field| format!("fields.{field}"));
        if let Some(meant) = field.or_else(|| closest(key, OBJECT_KEYS.split(' ')).map(str::to_owned)) {
            stray_key(found, &object.describe(), Owner::Object(object.id), key, &meant).on_object(object);
        }
    }
    for name in object.fields.keys().filter(|name| declared().all(|known| known != *name)) {
        if let Some(meant) = closest(name, declared()).map(str::to_owned) {
            let message = format!("`{name}` of {} does nothing: its kind has no such field", object.describe());
            let finding = found.add(Severity::Warning, message).on_object(object).on_key(format!("fields.{name}"));
            let name = name.clone();
            finding.help(format!("did you mean `{meant}`?"));
            finding.fix_object(format!("Rename it to `{meant}`"), move |each| {
                rename(&mut each.fields, &name, Some(&meant))
            });
        }
    }
}

fn stray_key<'a>(
    found: &'a mut Findings,
    holder: &str,
    owner: Owner,
    key: &str,
    meant: &str,
) -> &'a mut super::Finding {
    let finding = found.add(Severity::Warning, format!("`{key}` of {holder} does nothing"));
    let (key, meant) = (key.to_owned(), meant.to_owned());
    finding.on_key(&key).help(format!("did you mean `{meant}`?"));
    finding.fix(format!("Rename it to `{meant}`"), move |level| owner.rename_unknown_key(level, &key, &meant))
}

fn rename(fields: &mut Fields, old: &str, new: Option<&str>) {
    let value = fields.remove(old);
    fields.extend(new.map(str::to_owned).zip(value));
}

pub(super) fn check_tilesets(game: &Game, found: &mut Findings) {
    for (name, tileset) in &game.tilesets {
        let own = slips(&tileset.notes, TILESET_KEYS).map(|slip| ("the tileset".to_owned(), slip));
        let of_tiles = (tileset.tiles.iter()).flat_map(|(tile, info)| {
            slips(&info.notes, TILE_KEYS).map(move |slip| (format!("the tile `{tile}`"), slip))
        });
        for (holder, (key, meant)) in own.chain(of_tiles) {
            let finding =
                found.add_in(&Tileset::file(name), Severity::Warning, format!("`{key}` of {holder} does nothing"));
            finding.on_line(game, |line| super::lines::sets(line, key)).help(format!("did you mean `{meant}`?"));
        }
    }
}
