//! `playproof shot`

use std::{
    io::Cursor,
    path::{Path, PathBuf},
};

use image::{ImageFormat, RgbaImage};
use playproof_level::{Problem, Severity, save};
use playproof_player::{Phase, ScreenSession, Session, Start};
use playproof_render::Headless;
use playproof_script::Program;
use playproof_sim::screens::{Recording, ScreenInput};

use super::{Answer, chosen_level, read_replay, read_whole_game};
use crate::output;

const LARGEST_SIDE: u32 = 8192;

#[derive(clap::Args)]
pub struct Args {
    /// The game's folder, or a pack
    game: PathBuf,
    /// The level, instead of the first
    #[arg(long, value_name = "NAME")]
    level: Option<String>,
    /// One of the game's screens, a second after it opens
    #[arg(long, value_name = "NAME", conflicts_with_all = ["level", "whole", "replay"])]
    screen: Option<String>,
    /// The entire level, one pixel for each art pixel, instead of what a player sees
    #[arg(long)]
    whole: bool,
    /// Show a moment of this replay, which names its own level
    #[arg(long, value_name = "FILE")]
    replay: Option<PathBuf>,
    /// The moment of the replay, in 60ths of a second, instead of its end
    #[arg(long, value_name = "N", requires = "replay")]
    tick: Option<u32>,
    /// The picture's size in pixels
    #[arg(long, value_name = "WIDTHxHEIGHT", default_value = "1280x720", value_parser = size, conflicts_with = "whole")]
    size: [u32; 2],
    /// Where to write the picture
    #[arg(long, value_name = "FILE.png")]
    out: PathBuf,
}

fn size(typed: &str) -> Result<[u32; 2], String> {
    let side = |side: &str| side.trim().parse().ok().filter(|side| (1..=LARGEST_SIDE).contains(side));
    let sides = typed.split_once(['x', 'X', '×', ',']).and_then(|(width, height)| Some([side(width)?, side(height)?]));
    sides.ok_or_else(|| format!("give a size such as 1280x720, with each side from 1 to {LARGEST_SIDE}"))
}

pub fn run(args: &Args) -> Result<Answer, Problem> {
    if args.out.extension().is_some_and(|ending| !ending.eq_ignore_ascii_case("png")) {
        return Err(
            Problem::error(args.out.display(), "a picture is written as PNG").with_help("end its name with .png")
        );
    }
    let program = super::open_game(&args.game)?;
    let opened = |screen| Recording { screen, runs: vec![(60, ScreenInput::default())], ..Recording::default() };
    let whole_game = args.replay.as_ref().map(|file| read_whole_game(&program, file)).transpose()?.flatten();
    let whole_game = whole_game.or(args.screen.clone().map(opened));
    let replayed =
        args.replay.as_ref().filter(|_| whole_game.is_none()).map(|file| replayed(&program, file, args)).transpose()?;
    let level = || chosen_level(&program, args.level.as_deref());
    let mut headless = Headless::new()?;
    let picture = match replayed {
        None if let Some(recording) = &whole_game => screens(&mut headless, &program, recording, args)?,
        Some(session) if args.whole => headless.whole_running(&session.run.scene(1.0))?,
        Some(session) => screen(&mut headless, &session, args)?,
        None if args.whole => {
            let name = level()?;
            program.problems.iter().cloned().for_each(warn);
            headless.whole(&program.game, &program.kinds, &name, &program.game.level(&name)?)?
        }
        None => screen(&mut headless, &Session::new(&program, Start { level: level()?, ..Start::default() })?, args)?,
    };
    headless.renderer.take_problems().into_iter().for_each(warn);

    let mut png = Cursor::new(Vec::new());
    picture.write_to(&mut png, ImageFormat::Png).map_err(|error| Problem::error(args.out.display(), error))?;
    save(&args.out, png.get_ref())?;
    output::say(format_args!("wrote {}, {} x {} pixels", args.out.display(), picture.width(), picture.height()));
    Ok(Answer::Yes)
}

/// The picture is still made, with placeholders.
fn warn(problem: Problem) {
    output::tell(&Problem { severity: Severity::Warning, ..problem });
}

fn screen(headless: &mut Headless, session: &Session, args: &Args) -> Result<RgbaImage, Problem> {
    headless.capture(args.size.into(), |renderer, target| session.draw_tick(renderer, target, args.size.into()))
}

/// A moment of a whole game's replay.
fn screens(
    headless: &mut Headless,
    program: &Program,
    recording: &Recording,
    args: &Args,
) -> Result<RgbaImage, Problem> {
    if args.whole || args.level.is_some() {
        return Err(Problem::error(args.game.display(), "the replay is of the whole game")
            .with_help("leave out --whole and --level"));
    }
    let mut session = ScreenSession::new(program, recording)?;
    recording.inputs().take(args.tick.unwrap_or(u32::MAX) as usize).for_each(|input| session.tick(&input));
    session.play.hands.window = args.size.into();
    let picture =
        headless.capture(args.size.into(), |renderer, target| session.draw(renderer, target, args.size.into()));
    session.fault.map_or(picture, Err)
}

/// A session that has played the replay up to the wanted tick.
fn replayed(program: &Program, file: &Path, args: &Args) -> Result<Session, Problem> {
    let replay = read_replay(program, file)?;
    let level = program.game.find_level(&replay.level)?;
    if let Some(other) = args.level.as_ref().map(|typed| program.game.find_level(typed)).transpose()?
        && other != level
    {
        let message = format!("the replay is of the level `{level}`, not `{other}`");
        return Err(Problem::error(file.display(), message).with_help("leave out --level"));
    }
    let start = Start { level, stay: true, seed: replay.seed, carry: replay.carry.clone(), ..Start::default() };
    let mut session = Session::new(program, start)?;
    for input in replay.inputs().take(args.tick.unwrap_or(u32::MAX) as usize) {
        session.tick(input);
        match session.phase() {
            Phase::Playing => drop(session.take_printed()),
            Phase::Fault(problem) => return Err(problem),
            _ => break,
        }
    }
    let end = session.run.state.tick.0;
    if args.tick.is_some_and(|tick| tick > end) {
        warn(Problem::error(file.display(), format!("the replay ends at tick {end}, so that one is shown")));
    }
    Ok(session)
}
