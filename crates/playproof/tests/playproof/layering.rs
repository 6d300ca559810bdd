//! Holds the table of crates in docs/architecture.md.

use std::{collections::BTreeMap, process::Command};

/// Each crate's direct dependencies, tests' aside.
fn dependencies() -> BTreeMap<String, Vec<String>> {
    let metadata = Command::new(env!("CARGO"))
        .args(["metadata", "--format-version", "1", "--no-deps", "--offline"])
        .output()
        .unwrap();
    let metadata: serde_json::Value = serde_json::from_slice(&metadata.stdout).unwrap();
    let name = |entry: &serde_json::Value| entry["name"].as_str().unwrap().to_owned();
    let of = |package: &serde_json::Value| {
        package["dependencies"].as_array().unwrap().iter().filter(|each| each["kind"].is_null()).map(name).collect()
    };
    metadata["packages"]
        .as_array()
        .unwrap()
        .iter()
        .map(|package| (name(package).replace("playproof-", ""), of(package)))
        .collect()
}

#[test]
fn a_crate_uses_only_those_that_the_table_gives_it() {
    let allowed = BTreeMap::from([
        ("level", ""),
        ("convert", "level"),
        ("team", "level"),
        ("sim", "level"),
        ("bots", "level"),
        ("script", "level convert sim bots"),
        ("prove", "level sim bots script"),
        ("render", "level sim"),
        ("sound", "level sim"),
        ("net", "level sim"),
        ("player", "level sim bots script render sound net"),
        ("standalone", "level convert sim script player"),
        ("editor", "level team convert sim script prove render sound player"),
        ("playproof", "level team convert sim script prove render sound player standalone editor"),
    ]);
    for (name, uses) in dependencies() {
        for used in uses.iter().filter_map(|used| used.strip_prefix("playproof-")) {
            assert!(allowed[name.as_str()].split(' ').any(|each| each == used), "{name} uses {used}");
        }
    }
}

#[test]
fn luau_graphics_windows_and_panels_each_stay_in_their_own_crates() {
    let homes = [
        ("mlua", "script"),
        ("kira", "sound"),
        ("renet", "net"),
        ("wgpu", "render player editor"),
        ("winit", "player editor"),
        ("egui", "editor"),
        ("eframe", "editor"),
    ];
    for (name, uses) in dependencies() {
        for (library, home) in homes.iter().filter(|(library, _)| uses.iter().any(|used| used.starts_with(library))) {
            assert!(home.split(' ').any(|each| each == name), "{name} uses {library}");
        }
    }
}
