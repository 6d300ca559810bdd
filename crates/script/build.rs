//! The library is embedded, so a change to it must rebuild this crate. And Luau must round alike everywhere.

use std::env;

const UNFUSED: &str = "-ffp-contract=off";

fn main() {
    println!("cargo::rerun-if-changed=../../library");
    println!("cargo::rerun-if-env-changed=CXXFLAGS");
    // `cargo install` does not read this repository's .cargo/config.toml, which sets the flag.
    let set = |name: &str| env::var(name).unwrap_or_default();
    let can_fuse = !["x86_64", "x86", "wasm32"].contains(&set("CARGO_CFG_TARGET_ARCH").as_str());
    if can_fuse && !set("CXXFLAGS").contains(UNFUSED) {
        println!(
            "cargo::error=set CXXFLAGS={UNFUSED} and build again: otherwise replays would differ on this processor"
        );
    }
}
