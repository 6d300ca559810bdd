//! Gathers the licence notices that `ship` writes, and rebuilds the program when an embedded game changes.

mod notices;

use std::{
    env,
    error::Error,
    fs,
    path::Path,
    process::{Command, Stdio},
};

use notices::notices;

fn main() -> Result<(), Box<dyn Error>> {
    for watched in ["templates", "games", "Cargo.lock"] {
        println!("cargo::rerun-if-changed=../../{watched}");
    }
    let arguments = ["metadata", "--format-version", "1", "--filter-platform", &env::var("TARGET")?];
    let metadata = Command::new(env::var("CARGO")?).args(arguments).stderr(Stdio::inherit()).output()?.stdout;
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("notices.txt"), notices(&serde_json::from_slice(&metadata)?))?)
}
