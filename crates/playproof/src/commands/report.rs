//! `playproof report`

mod graphs;
mod map;
mod page;

use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
};

use playproof_level::{Files, Folder, Problem, Severity};
use playproof_prove::{
    Cancel,
    playtest::{self, Playtest, Recording},
};
use playproof_render::Headless;
use playproof_script::Program;

use super::{Answer, read_replay};
use crate::output::{self, count};

#[derive(clap::Args)]
pub struct Args {
    /// The game's folder, or a pack
    game: PathBuf,
    /// Replays, or folders of them; those in one folder are one session [default: playtests/ in the game]
    #[arg(value_name = "REPLAY")]
    replays: Vec<PathBuf>,
    /// Where to write the page
    #[arg(long, value_name = "FILE.html")]
    out: PathBuf,
}

/// A level that was played.
struct Played {
    name: String,
    title: String,
    playtest: Playtest,
    /// Its picture under its heatmaps, as HTML.
    map: String,
}

pub fn run(args: &Args) -> Result<Answer, Problem> {
    crate::html::check_name(&args.out)?;
    let program = super::open_game(&args.game)?;
    let recordings = gather(args, &program)?;
    let mut headless = Headless::new()?;
    let (mut levels, mut unplayed) = (Vec::new(), Vec::new());
    for name in program.game.level_names() {
        if !recordings.iter().any(|recording| recording.replay.level == name) {
            unplayed.push(name);
            continue;
        }
        let rules = program.rules(&name, &program.game.level(&name)?)?;
        let playtest = Playtest::of(&program, &rules, &recordings, &Cancel::default());
        playtest.problems.iter().cloned().for_each(warn);
        let map = map::draw(&mut headless, &rules, &playtest)?;
        levels.push(Played { title: rules.level.title.clone(), name, playtest, map });
    }
    headless.renderer.take_problems().into_iter().for_each(warn);

    playproof_level::save(&args.out, page::write(&program.game.manifest.name, &levels, &unplayed).as_bytes())?;
    let runs = count(levels.iter().map(|level| level.playtest.runs.len()).sum(), "run");
    output::say(format_args!("wrote {}: {runs} of {}", args.out.display(), count(levels.len(), "level")));
    Ok(Answer::Yes)
}

fn warn(problem: Problem) {
    output::tell(&Problem { severity: Severity::Warning, ..problem });
}

/// A file that the user named must be usable. One that only lies in a folder is passed over with a warning.
fn gather(args: &Args, program: &Program) -> Result<Vec<Recording>, Problem> {
    let usual = [playproof_player::playtests_folder(&args.game)];
    let paths = if args.replays.is_empty() { &usual[..] } else { &args.replays };
    let (mut recordings, mut seen) = (Vec::new(), BTreeSet::new());
    let mut add = |path: &Path| {
        let mut replay = read_replay(program, path)?;
        let gone = |problem: Problem| Problem { file: path.display().to_string(), ..problem };
        replay.level = program.game.find_level(&replay.level).map_err(gone)?;
        let is_new = seen.insert(path.canonicalize().unwrap_or(path.to_owned()));
        recordings.extend(is_new.then(|| Recording { file: path.display().to_string(), replay }));
        Ok::<_, Problem>(())
    };
    for path in paths {
        if path.is_dir() {
            let files =
                Folder::open(path)?.list("").into_iter().filter(|file| file.to_lowercase().ends_with(".replay"));
            files.filter_map(|file| add(&path.join(file)).err()).for_each(warn);
        } else if !args.replays.is_empty() {
            add(path)?;
        }
    }
    if recordings.is_empty() {
        let help = format!("`playproof play --record` keeps each run in the game's {}/", playtest::FOLDER);
        return Err(Problem::error(paths[0].display(), "there are no replays of this game here").with_help(help));
    }
    Ok(recordings)
}
