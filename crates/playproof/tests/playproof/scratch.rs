//! A folder to run the program in, and the data that lies outside the repository.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

pub struct Scratch(tempfile::TempDir);

pub struct Ran {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Scratch {
    pub fn empty() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// Holds a new platformer in `game`.
    pub fn with_game() -> Self {
        let scratch = Self::empty();
        scratch.run(&["new", "game", "--template", "platformer"]).exits(0);
        scratch
    }

    pub fn path(&self, inside: &str) -> PathBuf {
        self.0.path().join(inside)
    }

    pub fn write(&self, inside: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(inside).parent().unwrap()).unwrap();
        fs::write(self.path(inside), bytes).unwrap();
    }

    pub fn read(&self, inside: &str) -> String {
        fs::read_to_string(self.path(inside)).unwrap()
    }

    /// The program, in this folder and with no display.
    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_playproof"));
        command.args(arguments).current_dir(self.0.path()).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        command
    }

    pub fn run(&self, arguments: &[&str]) -> Ran {
        let output = self.command(arguments).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Ran { status: output.status.code().unwrap_or(-1), stdout: text(output.stdout), stderr: text(output.stderr) }
    }
}

impl Ran {
    #[track_caller]
    pub fn exits(self, status: i32) -> Self {
        assert_eq!(self.status, status, "stdout: {}\nstderr: {}", self.stdout, self.stderr);
        self
    }

    /// Standard output, which must be one JSON object and nothing else.
    #[track_caller]
    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|error| panic!("{error} in {:?}", self.stdout))
    }
}

/// `corpus`, or `solver-cases` beside it. Without it a test is skipped, except in CI.
pub fn shared(folder: &str) -> Option<PathBuf> {
    let usual = || Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/corpus");
    let corpus = env::var_os("PLAYPROOF_CORPUS").map_or_else(usual, PathBuf::from);
    let found = if folder == "corpus" { corpus } else { corpus.join("..").join(folder) }.canonicalize().ok();
    if found.is_none() {
        assert!(env::var_os("CI").is_none(), "CI requires the shared {folder}");
        eprintln!("skipped: the shared {folder} is absent");
    }
    found
}
