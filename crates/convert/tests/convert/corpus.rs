//! Real files from Tiled, LDtk, glTF and Aseprite, against the counts that come with them.

use std::{env, fs, path::PathBuf};

use crate::workshop::Workshop;

/// Each file of the `kind`, with its levels, tiles and objects.
pub fn rows(kind: &str) -> Vec<(PathBuf, [usize; 3])> {
    let beside_the_project = || PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../../../shared/corpus");
    let corpus = env::var_os("PLAYPROOF_CORPUS").map_or_else(beside_the_project, PathBuf::from);
    let Ok(table) = fs::read_to_string(corpus.join("expected.tsv")) else {
        assert!(env::var_os("CI").is_none(), "the corpus is missing from {}", corpus.display());
        eprintln!("skipped: there is no corpus at {}", corpus.display());
        return Vec::new();
    };
    let cells = table.lines().map(|line| line.split('\t').collect::<Vec<_>>()).filter(|cells| cells[1] == kind);
    let rows: Vec<_> =
        cells.map(|cells| (corpus.join(cells[0]), [2, 3, 4].map(|column| cells[column].parse().unwrap()))).collect();
    assert!(!rows.is_empty());
    rows
}

/// Also that all it wrote opens, that importing again changes nothing, and that an export to Tiled comes back equal.
fn imports_with_its_counts(kind: &str) {
    for (file, expected) in rows(kind) {
        let (shop, shown) = (Workshop::new(), file.display());
        let imported = shop.try_import(&file).unwrap();
        let sum =
            |count: fn(&playproof_convert::ImportedLevel) -> usize| imported.levels.iter().map(count).sum::<usize>();
        assert_eq!([imported.levels.len(), sum(|level| level.tiles), sum(|level| level.objects)], expected, "{shown}");
        let game = shop.game();
        for counted in &imported.levels {
            let level = game.level(&counted.name).unwrap();
            assert_eq!(level.object_count(), counted.objects, "{shown}");
            assert!(level.tile_count() >= counted.tiles, "{shown}");
        }
        assert_eq!(shop.try_import(&file).unwrap().written, [""; 0], "{shown}");
        if let Some(first) = imported.levels.first().filter(|_| kind != "gltf") {
            shop.export(&first.name, "copy.tmx");
            shop.try_import(&shop.path("copy.tmx")).unwrap();
            let (original, copy) = (shop.level(&first.name).to_text(), shop.level("copy").to_text());
            let difference = original.lines().zip(copy.lines()).find(|(a, b)| a != b);
            assert!(original == copy, "{shown} came back from Tiled with {difference:?}");
        }
    }
}

#[test]
fn every_tiled_map_imports_with_its_counts() {
    imports_with_its_counts("tiled");
}

#[test]
fn every_ldtk_project_imports_with_its_counts() {
    imports_with_its_counts("ldtk");
}

#[test]
fn every_gltf_scene_imports_with_its_counts() {
    imports_with_its_counts("gltf");
}

#[test]
fn every_aseprite_file_imports() {
    imports_with_its_counts("aseprite");
}

#[test]
fn a_file_cut_short_is_refused() {
    let shop = Workshop::new();
    for (file, _) in ["tiled", "ldtk", "gltf", "aseprite"].into_iter().flat_map(rows).step_by(3) {
        let bytes = fs::read(&file).unwrap();
        let refusal = shop.refusal(file.file_name().unwrap().to_str().unwrap(), &bytes[..bytes.len() * 2 / 3]);
        assert!(refusal.contains("cut short"), "{refusal}");
    }
}
