//! The proofs that are kept in the game's `replays` folder, where `check` finds them too.

use playproof_level::{Game, Problem};
use playproof_sim::Replay;

use crate::Editor;

/// Whether a file's name says that it may hold a proof of the level.
pub fn may_prove(path: &str, level: &str) -> bool {
    let rest = path.strip_prefix("replays/").and_then(|file| file.strip_prefix(level));
    rest.is_some_and(|rest| rest.ends_with(".replay") && !rest.contains(".trap-") && !rest.contains(".nearest."))
}

/// One that cannot be read proves nothing, and is for `check` to report.
pub fn read(game: &Game, level: &str) -> Vec<Replay> {
    let parse = |path: &String| Replay::parse(path, &game.files.read_text(path).ok()?, &game.manifest.controls).ok();
    let paths = game.files.list("replays");
    paths
        .iter()
        .filter(|path| may_prove(path, level))
        .filter_map(parse)
        .filter(|replay| replay.level == level)
        .collect()
}

/// Stores a run as a proof, if its inputs finish the level as it now is from a fresh start. Returns the file.
pub fn keep(editor: &mut Editor, mut replay: Replay) -> Result<String, Problem> {
    let refuse = |why: &str| Problem::warning(editor.level_file(), format!("this run is no proof: {why}"));
    let name = editor.document.name.clone().ok_or_else(|| refuse("the level has no name; save it first"))?;
    let rules = editor.program.rules(&name, editor.document.level())?;
    let end = replay.run(&rules, &mut editor.program.scripts()?)?;
    if !end.outcome.is_finished() {
        let help = "something was edited or tweaked on the way; play it through again";
        return Err(refuse("from a fresh start, its inputs do not finish the level").with_help(help));
    }
    let file = format!("replays/{name}.played.replay");
    replay.level = name;
    replay.truncate(end.tick.0);
    replay.seal(&rules, &end);
    editor.folder.save(&file, replay.to_text(&rules.game.manifest.controls).as_bytes())?;
    editor.proofs.prefer(replay);
    Ok(file)
}
