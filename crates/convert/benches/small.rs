//! The sizes and speeds of packs and of the flat-colour codec.

#[path = "../tests/convert/samples.rs"]
mod samples;

use std::{env, fs, hint::black_box, path::PathBuf, time::Instant};

use playproof_convert::{
    pack::{Pack, pack},
    rects,
};
use playproof_level::{Files, Folder, MemoryFiles};

/// The least of several runs, which is the one that other work on the machine disturbed least.
fn least_milliseconds<T>(runs: usize, mut work: impl FnMut() -> T) -> f64 {
    let timed = |_| {
        let start = Instant::now();
        black_box(work());
        start.elapsed().as_secs_f64() * 1e3
    };
    (0..runs).map(timed).fold(f64::INFINITY, f64::min)
}

fn main() {
    let project = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../..");
    let template = pack(&Folder::open(&project.join("templates/platformer")).unwrap()).unwrap();
    println!("the platformer: {} bytes packed, from {}", template.bytes.len(), template.bytes_before);

    for (side, kinds, longest_run) in [(1024, 40, 16), (1024, 40, 1), (1024, 1000, 1), (256, 40, 16), (256, 40, 1)] {
        let (file, level) = ("levels/big.level", samples::scattered_level(side, kinds, longest_run));
        let bytes = pack(&MemoryFiles::default().with(file, level.to_text())).unwrap().bytes;
        let time = least_milliseconds(20, || Pack::from_bytes("big.pack", &bytes).unwrap().read_level(file).unwrap());
        println!("{side} x {side} cells of {kinds} tiles in runs up to {longest_run}: opens and loads in {time:.1} ms");
    }

    for (count, pictures) in [(4, 20_000), (10, 200), (30, 50)] {
        let (mut total, mut largest, mut slowest) = (0, 0, 0.0);
        for picture in (0..pictures).map(|seed| samples::flat_picture(seed as u64, count)) {
            let mut bytes = 0;
            slowest = least_milliseconds(1, || bytes = rects::encode(&picture).unwrap().len()).max(slowest);
            (total, largest) = (total + bytes, largest.max(bytes));
        }
        let mean = total as f64 / f64::from(pictures);
        println!(
            "{pictures} pictures of {count} rectangles: {mean:.1} bytes on average, {largest} at most, in {slowest:.0} ms at most"
        );
    }

    let corpus = env::var_os("PLAYPROOF_CORPUS").map_or_else(|| project.join("../shared/corpus"), PathBuf::from);
    let Ok(table) = fs::read_to_string(corpus.join("expected.tsv")) else {
        return println!("skipped: there is no corpus at {}", corpus.display());
    };
    for kind in ["tiled", "ldtk"] {
        let maps = table.lines().filter_map(|row| row.split_once(&format!("\t{kind}\t")));
        let sizes = maps.map(|(map, _)| samples::tile_bytes(&corpus.join(map)));
        let [packed, tmx] = sizes.fold([0, 0], |sum, next| [sum[0] + next[0], sum[1] + next[1]]);
        println!(
            "the corpus's {kind} tiles: {packed} bytes packed, {tmx} in TMX: {:.0}%",
            100.0 * packed as f64 / tmx as f64
        );
    }
}
