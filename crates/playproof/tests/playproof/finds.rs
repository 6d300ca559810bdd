//! Each input with which `scripts/fuzz` once broke a reader.

#[path = "../../../../tools/fuzz/src/readers.rs"]
mod readers;

use std::path::Path;

use playproof_level::{Files, Folder};

#[test]
fn each_is_read_or_refused_and_what_is_read_is_written_back_the_same() {
    let top = Path::new(env!("CARGO_MANIFEST_DIR"));
    for folder in ["tests/finds", "../../tools/fuzz/seeds"].map(|path| Folder::open(&top.join(path)).unwrap()) {
        assert!(!folder.list("").is_empty());
        for path in folder.list("") {
            println!("{path}");
            readers::named(path.split('/').next().unwrap())(&folder.read(&path).unwrap());
        }
    }
}
