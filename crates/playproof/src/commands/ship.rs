//! `playproof ship`

mod icon;
mod player;
mod web;
mod windows;

use std::{
    env, fs,
    path::{Path, PathBuf},
};

use playproof_convert::pack::pack;
use playproof_level::{Game, Problem, save};
use playproof_standalone::desktop::join;

use super::{Answer, check};
use crate::output;
use player::{Player, Target};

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
    /// Where it is to run, if not on a machine like this one
    #[arg(long)]
    target: Option<Target>,
    /// The folder with the players that --target needs, if it is not beside this program. Also PLAYPROOF_PLAYERS
    #[arg(long, value_name = "DIR", requires = "target")]
    players: Option<PathBuf>,
    /// Also look for traps, and refuse a game that has one
    #[arg(long)]
    traps: bool,
    /// Ship the game even if `check` fails
    #[arg(long)]
    force: bool,
}

pub fn run(args: &Args) -> Result<Answer, Problem> {
    let program = super::open_game(&args.game)?;
    program.broken().cloned().map_or(Ok(()), Err)?;
    check_folder(args)?;
    let player = args.target.map(|target| Player::find(target, args.players.as_deref())).transpose()?;
    let checked = check::run(&check::Args::usual(&args.game, args.traps))?;
    if !matches!(checked, Answer::Yes) && !args.force {
        let refusal = Problem::error(args.game.display(), "the game fails its check, so nothing is shipped");
        output::tell(&refusal.with_help("mend what is listed, or add --force"));
        return Ok(checked);
    }

    let game = &program.game;
    if !args.traps && !game.manifest.levels.is_empty() {
        output::note("Traps were not looked for. With --traps, a game that has one is not shipped.");
    }
    let (name, pack) = (program_name(&game.manifest.name), pack(&*game.files)?.bytes);
    let kit_notices = player.as_ref().map_or(Ok(NOTICES.into()), |player| player.read(NOTICES_FILE))?;
    let mut files = vec![(NOTICES_FILE.to_owned(), [own_notices(game)?.into_bytes(), kit_notices].concat())];
    if game.manifest.icon.is_some() {
        files.push(("icon.png".to_owned(), icon::png(game, ICON_SIDE)?));
    }
    let last = match &player {
        Some(player) if player.target == Target::Web => {
            web::add_site(&mut files, game, player, pack)?;
            (format!("{name}.zip"), web::zipped(&files).map_err(|error| Problem::error(args.out.display(), error))?)
        }
        Some(player) => (format!("{name}.exe"), join(windows::program(game, player)?, &pack)),
        None => (name + env::consts::EXE_SUFFIX, join(own_program()?, &pack)),
    };
    files.iter().chain([&last]).try_for_each(|(name, bytes)| save(&args.out.join(name), bytes))?;

    let path = args.out.join(last.0);
    let next = match args.target {
        Some(Target::Web) => format!("serve {}, or upload {}", args.out.display(), path.display()),
        _ => {
            make_runnable(&path)
                .map_err(|error| Problem::error(path.display(), format!("cannot be made runnable: {error}")))?;
            format!("run {}", path.display())
        }
    };
    output::say(format_args!("shipped {}: {next}", game.manifest.name));
    Ok(Answer::Yes)
}

fn own_program() -> Result<Vec<u8>, Problem> {
    let own = env::current_exe().and_then(fs::read);
    own.map_err(|error| Problem::error("playproof", format!("cannot read its own program: {error}")))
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
    if name.is_empty() { "game".to_owned() } else { name }
}

/// The game's own licences, such as its fonts'.
fn own_notices(game: &Game) -> Result<String, Problem> {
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
    Ok(text)
}

#[cfg(unix)]
fn make_runnable(path: &Path) -> std::io::Result<()> {
    fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(0o755))
}

#[cfg(not(unix))]
fn make_runnable(_: &Path) -> std::io::Result<()> {
    Ok(())
}
