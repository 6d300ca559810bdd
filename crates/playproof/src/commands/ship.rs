//! `playproof ship`

use std::{
    env, fs,
    io::Cursor,
    path::{Path, PathBuf},
};

use playproof_convert::pack::pack;
use playproof_level::{Game, Problem, save};
use playproof_render::Pictures;

use super::{Answer, check};
use crate::{output, shipped};

/// Written by the build script.
const NOTICES: &str = include_str!(concat!(env!("OUT_DIR"), "/notices.txt"));
const NOTICES_FILE: &str = "NOTICES.txt";
const ICON_SIDE: u32 = 256;

#[derive(clap::Args)]
pub struct Args {
    /// The game's folder, or a pack
    game: PathBuf,
    /// The folder to write, which must be new, empty, or one that `ship` wrote
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Ship the game even if `check` fails
    #[arg(long)]
    force: bool,
}

pub fn run(args: &Args) -> Result<Answer, Problem> {
    let program = super::open_game(&args.game)?;
    program.broken().cloned().map_or(Ok(()), Err)?;
    check_folder(args)?;
    let checked = check::run(&check::Args::usual(&args.game))?;
    if !matches!(checked, Answer::Yes) && !args.force {
        let refusal = Problem::error(args.game.display(), "the game fails its check, so nothing is shipped");
        output::tell(&refusal.with_help("mend what is listed, or add --force"));
        return Ok(checked);
    }

    let game = &program.game;
    let own = env::current_exe().and_then(fs::read);
    let own = own.map_err(|error| Problem::error("playproof", format!("cannot read its own program: {error}")))?;
    let path = args.out.join(program_name(&game.manifest.name));
    let joined = shipped::join(own, &pack(&*game.files)?.bytes);
    save(&args.out.join(NOTICES_FILE), notices(game)?.as_bytes())?;
    save(&path, &joined)?;
    make_runnable(&path)
        .map_err(|error| Problem::error(path.display(), format!("cannot be made runnable: {error}")))?;
    if let Some(icon) = Pictures::default().game_icon(game, ICON_SIDE) {
        let (file, mut png) = (args.out.join("icon.png"), Cursor::new(Vec::new()));
        icon.write_to(&mut png, image::ImageFormat::Png).map_err(|error| Problem::error(file.display(), error))?;
        save(&file, png.get_ref())?;
    }
    output::say(format_args!("shipped {}: run {}", game.manifest.name, path.display()));
    Ok(Answer::Yes)
}

fn check_folder(args: &Args) -> Result<(), Problem> {
    let refuse = |why: &str, help: &str| Err(Problem::error(args.out.display(), why).with_help(help));
    let holds_files = fs::read_dir(&args.out).is_ok_and(|mut entries| entries.next().is_some());
    if args.out.is_file() || holds_files && !args.out.join(NOTICES_FILE).is_file() {
        return refuse("there is something else there already", "choose a new or empty folder");
    }
    // A pack leaves out `out/`, and would otherwise take in the last shipment.
    let real = |path: &Path| {
        let path = std::path::absolute(path).ok()?;
        path.ancestors().find_map(|known| Some(known.canonicalize().ok()?.join(path.strip_prefix(known).ok()?)))
    };
    match real(&args.out).zip(real(&args.game)) {
        Some((out, game)) if out.starts_with(&game) && !out.starts_with(game.join("out")) => {
            refuse("this is inside the game", "choose a folder outside it, or under its out/")
        }
        _ => Ok(()),
    }
}

/// The game's name, as far as every file system and shell takes it.
fn program_name(game: &str) -> String {
    let words: Vec<&str> = game.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let name: String = words.join("-").to_lowercase().chars().take(60).collect();
    format!("{}{}", if name.is_empty() { "game" } else { &name }, env::consts::EXE_SUFFIX)
}

/// The game's own licences, such as its fonts', and then those of what plays it.
fn notices(game: &Game) -> Result<String, Problem> {
    let mut text = String::new();
    for path in game.files.list("") {
        let (stem, ending) =
            path.rsplit('/').next().map(|name| name.split_once('.').unwrap_or((name, ""))).unwrap_or_default();
        let is_named = ["licen", "copying", "notice", "ofl"].iter().any(|word| stem.to_lowercase().contains(word));
        if is_named && ["", "txt", "md"].contains(&ending.to_lowercase().as_str()) {
            text += &format!(
                "==== {}: {path}\n\n{}\n\n",
                game.manifest.name,
                String::from_utf8_lossy(&game.files.read(&path)?)
            );
        }
    }
    Ok(text + NOTICES)
}

#[cfg(unix)]
fn make_runnable(path: &Path) -> std::io::Result<()> {
    fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(0o755))
}

#[cfg(not(unix))]
fn make_runnable(_: &Path) -> std::io::Result<()> {
    Ok(())
}
