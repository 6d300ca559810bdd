//! A shipped game: a program with a pack joined to its end. It plays that game and does nothing else.

use std::{
    env,
    fs::File,
    io::{Read, Seek, SeekFrom},
    path::PathBuf,
    process::ExitCode,
    sync::Arc,
};

use clap::{CommandFactory, FromArgMatches};
use playproof_convert::pack::Pack;
use playproof_level::{Game, Problem, save};
use playproof_player::Store;
use playproof_script::Program;

use crate::{Answer, incident, output, play, replay};

/// The last bytes of a shipped program. Before them is the pack's length, and before that the pack.
const MARK: [u8; 8] = *b"\x89SHIPPED";
const TAIL_BYTES: i64 = 16;

#[derive(clap::Parser)]
#[command(about = None, long_about = None)]
struct Arguments {
    /// Run a replay with no window
    #[arg(long, value_name = "FILE")]
    replay: Option<PathBuf>,
    /// Print how the replay ends as one JSON object
    #[arg(long, requires = "replay")]
    json: bool,
}

pub fn join(mut program: Vec<u8>, pack: &[u8]) -> Vec<u8> {
    program.extend([pack, &(pack.len() as u64).to_le_bytes(), &MARK].concat());
    program
}

/// The pack at the end of the running program, if there is one.
pub fn own_pack() -> Option<Vec<u8>> {
    let mut file = File::open(env::current_exe().ok()?).ok()?;
    let (end, mut tail) = (file.seek(SeekFrom::End(-TAIL_BYTES)).ok()?, [[0; 8]; 2]);
    file.read_exact(tail.as_flattened_mut()).ok().filter(|()| tail[1] == MARK)?;
    // Where the length is damaged, the pack's own check says so.
    let (length, mut pack) = (u64::from_le_bytes(tail[0]).min(end), Vec::new());
    file.seek(SeekFrom::Start(end - length)).and_then(|_| file.take(length).read_to_end(&mut pack)).ok()?;
    Some(pack)
}

pub fn run(pack: &[u8]) -> Result<Answer, Problem> {
    let path = env::current_exe().unwrap_or_default();
    let program = Program::load(Game::load(Arc::new(Pack::from_bytes(&path.display().to_string(), pack)?))?);
    let command = Arguments::command().about(output::inert(&program.game.manifest.name));
    let arguments = Arguments::from_arg_matches(&command.get_matches()).unwrap_or_else(|error| error.exit());
    match arguments.replay {
        Some(file) => replay::of(&program, &file, arguments.json),
        None => {
            let (ended, evidence) = pollster::block_on(play::shipped(&program, path));
            evidence.map_or(Ok(()), |evidence| keep(&program, &evidence)).unwrap_or_else(|why| output::tell(&why));
            ended
        }
    }
}

/// Writes `error.log` and `error.replay` beside the game's saves.
fn keep(program: &Program, evidence: &incident::Evidence) -> Result<(), Problem> {
    let folder = Store::folder_of(&program.game.manifest.name).unwrap_or_else(|| PathBuf::from("."));
    save(&folder.join("error.log"), evidence.log.as_bytes())?;
    save(&folder.join("error.replay"), evidence.replay.as_bytes())?;
    output::note(format_args!("error.log and error.replay are in {}", folder.display()));
    Ok(())
}

/// Tells of a problem, and gives the exit status.
pub fn conclude(answer: Result<Answer, Problem>) -> ExitCode {
    match answer {
        Ok(Answer::Yes) => ExitCode::SUCCESS,
        Ok(Answer::No) => ExitCode::from(1),
        Ok(Answer::Unusable) => ExitCode::from(2),
        Err(problem) => {
            output::tell(&problem);
            if env::args_os().any(|argument| argument == "--json") {
                output::json(&output::failure_json(&problem));
            }
            ExitCode::from(2)
        }
    }
}
