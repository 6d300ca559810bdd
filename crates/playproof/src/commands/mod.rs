//! One file a command, each with its `Args` and its `run`.

mod balance;
mod check;
mod commit;
mod completions;
mod diff;
mod edit;
mod export;
mod import;
mod locks;
mod merge;
mod network;
mod new;
mod pack;
mod play;
mod print;
mod rects;
mod replay;
mod report;
mod resolve;
mod setup_git;
mod ship;
mod shot;
mod sound;
mod types;
mod update;

pub use edit::start;

use std::path::Path;

use playproof_level::Problem;
use playproof_script::Program;
pub use playproof_standalone::Answer;
use playproof_standalone::named::{chosen_level, read_replay, read_text, read_whole_game};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Make a new game from a template
    New(new::Args),
    /// Open a game in the editor
    Edit(edit::Args),
    /// Play a game in a window
    Play(play::Args),
    /// Host a network game, with no window
    Host(network::HostArgs),
    /// Join a network game, in a window or as a bot
    Join(network::JoinArgs),
    /// Write a picture of a level, with no window
    Shot(shot::Args),
    /// Lint a game, then prove that each level can be finished
    Check(check::Args),
    /// Run a replay with no window
    Replay(replay::Args),
    /// Turn recorded runs into a page of heatmaps and graphs
    Report(report::Args),
    /// Let bots play a table game many times, and report who wins
    Balance(balance::Args),
    /// Write a table game's rules, board and cards as a PDF
    Print(print::Args),
    /// Add a level or a sprite from another program's file, or update one
    Import(import::Args),
    /// Write a level for Tiled, or as a grid for a spreadsheet
    Export(export::Args),
    /// Write a game as one small file, which `play`, `check`, `replay` and `shot` take as GAME
    Pack(pack::Args),
    /// Check a game, then write a folder that runs it on its own
    Ship(ship::Args),
    /// Encode a flat-colour picture in a few bytes, or decode one
    Rects(rects::Args),
    /// Play a sound, or write it as a WAV file
    Sound(sound::Args),
    /// Write the game's type definitions, and settings for Luau's language server
    Types(types::Args),
    /// Say in words what changed in levels
    Diff(diff::Args),
    /// Merge two versions of a level by cell, object and field; this is git's merge driver
    Merge(merge::Args),
    /// Settle the conflicts or conflict markers in a level
    Resolve(resolve::Args),
    /// Make git merge levels with Playproof in this clone
    SetupGit(setup_git::Args),
    /// Take in the team's changes from git or Subversion, merging levels
    Update(update::Args),
    /// Commit every change in a game, unless a conflict is open
    Commit(commit::Args),
    /// Lock files in Subversion or git-lfs
    Lock(locks::FileArgs),
    /// Release your locks on files
    Unlock(locks::FileArgs),
    /// Show who holds which lock
    Locks(locks::ListArgs),
    /// Print a script that completes these commands in your shell
    Completions(completions::Args),
}

impl Command {
    pub fn run(self) -> Result<Answer, Problem> {
        match self {
            Self::New(args) => new::run(&args),
            Self::Edit(args) => edit::run(&args),
            Self::Play(args) => play::run(&args),
            Self::Host(args) => network::host(&args),
            Self::Join(args) => network::join(&args),
            Self::Shot(args) => shot::run(&args),
            Self::Check(args) => check::run(&args),
            Self::Replay(args) => replay::run(&args),
            Self::Report(args) => report::run(&args),
            Self::Balance(args) => balance::run(&args),
            Self::Print(args) => print::run(&args),
            Self::Import(args) => import::run(&args),
            Self::Export(args) => export::run(&args),
            Self::Pack(args) => pack::run(&args),
            Self::Ship(args) => ship::run(&args),
            Self::Rects(args) => rects::run(&args),
            Self::Sound(args) => sound::run(&args),
            Self::Types(args) => types::run(&args),
            Self::Diff(args) => diff::run(&args),
            Self::Merge(args) => merge::run(&args),
            Self::Resolve(args) => resolve::run(&args),
            Self::SetupGit(args) => setup_git::run(&args),
            Self::Update(args) => update::run(&args),
            Self::Commit(args) => commit::run(&args),
            Self::Lock(args) => locks::lock(&args),
            Self::Unlock(args) => locks::unlock(&args),
            Self::Locks(args) => locks::list(&args),
            Self::Completions(args) => Ok(completions::run(&args)),
        }
    }
}

/// The game that the user named: a folder or a pack.
fn open_game(path: &Path) -> Result<Program, Problem> {
    playproof_convert::pack::open_game(path).map(Program::load)
}
