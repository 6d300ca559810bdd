//! The licence notices of a package and of all that it is built from, out of `cargo metadata`.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};

use serde_json::Value;

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

/// The ids of all that the program is built from. Build dependencies count, since Luau's source is one.
fn used(resolve: &Value) -> BTreeSet<&str> {
    let (mut found, mut waiting) = (BTreeSet::new(), vec![text(&resolve["root"])]);
    while let Some(id) = waiting.pop() {
        let node = list(&resolve["nodes"]).iter().find(|node| node["id"] == id).filter(|_| found.insert(id));
        let is_built_in = |used: &&Value| list(&used["dep_kinds"]).iter().any(|each| each["kind"] != "dev");
        waiting.extend(
            node.iter().flat_map(|node| list(&node["deps"])).filter(is_built_in).map(|used| text(&used["pkg"])),
        );
    }
    found
}

/// Those of the package, and of the fonts or C libraries in its folders.
fn licence_files(package: &Path) -> Vec<PathBuf> {
    let inside = |folder: &Path| fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let is_licence = |path: &PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        let is_named = ["licen", "copying", "notice"].iter().any(|word| name.starts_with(word));
        is_named && !name.ends_with(".rs")
            || name.ends_with(".txt") && path.parent().is_some_and(|at| at.ends_with("fonts"))
    };
    inside(package).flat_map(|path| inside(&path).chain([path])).filter(is_licence).collect()
}

pub fn notices(metadata: &Value) -> String {
    let used = used(&metadata["resolve"]);
    let mut out = "This game runs on Playproof, which is built from these packages. Each has its source at the address given.\n\n".to_owned();
    let mut holders: BTreeMap<String, BTreeSet<&str>> = BTreeMap::new();
    for package in list(&metadata["packages"]).iter().filter(|package| used.contains(text(&package["id"]))) {
        let [name, version, licence, source] =
            ["name", "version", "license", "repository"].map(|key| text(&package[key]));
        out += &format!("{name} {version}  {licence}  {source}\n");
        let files = match package["source"].is_null() {
            true => vec![Path::new(text(&metadata["workspace_root"])).join("LICENSE-MIT")],
            false => licence_files(Path::new(text(&package["manifest_path"])).parent().unwrap_or(Path::new(""))),
        };
        for notice in files.iter().filter_map(|file| fs::read_to_string(file).ok()) {
            holders.entry(notice.trim().replace('\r', "")).or_default().insert(name);
        }
    }
    for (notice, names) in holders {
        out += &format!("\n==== {}\n\n{notice}\n", Vec::from_iter(names).join(", "));
    }
    out
}
