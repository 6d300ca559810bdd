//! A name in `game.toml` that stands for nothing.

use playproof_level::{LegendEntry, Manifest, Severity};
use playproof_script::Program;

use super::{Findings, missing_tile};

pub(super) fn check(program: &Program, found: &mut Findings) {
    let (game, manifest) = (&*program.game, &program.game.manifest);
    let levels = game.level_names();
    let listed = manifest.levels.iter().map(|name| ("levels", name, Severity::Error));
    for (key, name, severity) in
        listed.chain(manifest.backdrop.iter().map(|name| ("backdrop", name, Severity::Warning)))
    {
        if !levels.contains(name) {
            let finding = found.add_in(
                Manifest::FILE,
                severity,
                format!("`{key}` names `{name}`, and the game has no such level"),
            );
            finding.on_line_quoting(game, name).help(format!("add levels/{name}.level, or take it out of `{key}`"));
            finding.suggest(name, levels.iter().map(String::as_str));
        }
    }
    let mut seen = rustc_hash::FxHashSet::default();
    for name in manifest.levels.iter().filter(|name| !seen.insert(*name)) {
        let message = format!("`levels` names `{name}` twice, and play always goes on from the first");
        found.add_in(Manifest::FILE, Severity::Warning, message).on_line_quoting(game, name);
    }
    if let Some(icon) = manifest.icon.as_ref().filter(|icon| !game.files.exists(icon)) {
        let message = format!("`icon` names `{icon}`, and the game has no such picture");
        found.add_in(Manifest::FILE, Severity::Error, message).on_line_quoting(game, icon);
    }
    for (symbol, entry) in &manifest.legend {
        check_legend(program, &format!("the legend's `{symbol}`"), entry, found);
    }
}

/// The legend serves only imports, so nothing in it can break a level that is already there.
fn check_legend(program: &Program, symbol: &str, entry: &LegendEntry, found: &mut Findings) {
    let game = &*program.game;
    match entry {
        LegendEntry::Tile(tile) => {
            if let Some(why) = missing_tile::lack(game, tile.id()) {
                let finding =
                    found.add_in(Manifest::FILE, Severity::Warning, format!("{symbol} is `{tile}`, and {why}"));
                missing_tile::suggest(game, tile.id(), finding.on_line_quoting(game, &tile.to_string()));
            }
        }
        LegendEntry::Object { kind: name, fields } => match program.kinds.named(name) {
            None if game.scripts.contains_key(&format!("kinds/{name}.luau")) => {}
            None => {
                let message = format!("{symbol} is a `{name}`, and the game has no such kind");
                let finding = found.add_in(Manifest::FILE, Severity::Warning, message).on_line_quoting(game, name);
                finding.suggest(name, program.kinds.iter().map(|kind| kind.schema.name.as_str()));
            }
            Some(kind) => {
                for (field, value) in fields {
                    let undeclared = || Err(format!("a `{name}` has no field `{field}`"));
                    if let Err(why) = kind.schema.field(field).map_or_else(undeclared, |field| field.check(value)) {
                        found
                            .add_in(Manifest::FILE, Severity::Warning, format!("in {symbol}, {why}"))
                            .on_line_quoting(game, name);
                    }
                }
            }
        },
    }
}
