//! Each limit of docs/formats.md, at its edge and just past it, in a process whose memory and processor time are capped.

use std::{fs, process::Command};

use crate::scratch::Scratch;

/// Its exit status, and what it told. The caps stop a runaway, and measure nothing.
fn capped(scratch: &Scratch, arguments: &[&str]) -> (Option<i32>, String) {
    // The TOML parser reserves 7 bytes for each of its file's, which count here although they stay unused.
    let file_bytes: u64 =
        arguments.iter().filter_map(|name| fs::metadata(scratch.path(name)).ok()).map(|file| file.len()).sum();
    let caps = format!("ulimit -d {} && ulimit -t 200", 3_000_000 + 7 * file_bytes / 1024);
    let mut command = Command::new("sh");
    command.args(["-c", &format!("{caps} && exec \"$0\" \"$@\""), env!("CARGO_BIN_EXE_playproof")]);
    let output = command.args(arguments).current_dir(scratch.path("")).output().unwrap();
    (output.status.code(), String::from_utf8_lossy(&output.stderr).into_owned())
}

/// `prepare` writes input of a size for the command.
fn holds(sizes: [u64; 2], arguments: &[&str], cause: &str, prepare: impl Fn(&Scratch, u64)) {
    let [under, over] = sizes.map(|size| {
        let scratch = Scratch::with_game();
        prepare(&scratch, size);
        capped(&scratch, arguments)
    });
    assert_eq!(under.0, Some(0), "{}", under.1);
    assert!(matches!(over.0, Some(1 | 2)) && over.1.contains(cause), "{over:?}");
}

fn level_holds(limit: u64, cause: &str, layers: impl Fn(usize) -> String) {
    holds([limit, limit + 1], &["check", "game", "--level", "big"], cause, |scratch, size| {
        scratch.write("game/levels/big.level", format!("format = 1\ngoal = false\n{}", layers(size as usize)));
    });
}

#[test]
fn a_layer_of_4096_cells_a_side() {
    level_holds(4096, "limit of 4096", |side| {
        let rows = format!("{}\n", "#.".repeat(side).split_at(side).0).repeat(side);
        format!("[[layer]]\nid = 'a'\ncollider = true\nlegend.'#' = 'terrain:ground'\ntiles = '''\n{rows}'''\n")
    });
}

#[test]
fn a_level_of_256_layers() {
    level_holds(256, "limit of 256", |count| {
        (0..count).map(|id| format!("[[layer]]\nid = 'l{id}'\ntype = 'objects'\n")).collect()
    });
}

#[test]
fn a_level_of_200_000_objects() {
    level_holds(200_000, "limit of 200000", |count| {
        let coin = |id: usize| {
            format!("[[layer.object]]\nid = 'c{id}'\nkind = 'coin'\nat = [{}.5, {}.5]\n", id % 1000, id / 1000)
        };
        format!(
            "size = [1000, 201]\n[[layer]]\nid = 'a'\ntype = 'objects'\n{}",
            (0..count).map(coin).collect::<String>()
        )
    });
}

#[test]
fn a_picture_of_16_384_pixels_a_side() {
    holds([16_384, 16_385], &["import", "wide.png", "--into", "game"], "limit of 16384", |scratch, side| {
        image::RgbaImage::from_pixel(side as u32, 64, [9, 9, 9, 255].into()).save(scratch.path("wide.png")).unwrap();
    });
}

#[test]
#[ignore = "it writes 1 GiB to disk: ./test --test playproof -- --ignored"]
fn a_file_of_1_gib() {
    holds([1 << 30, (1 << 30) + 1], &["replay", "game", "long.replay"], "limit of 1 GiB", |scratch, size| {
        let start = "level = 'meadow'\ninputs = '''\n1\n'''\n#";
        let mut file = fs::File::create(scratch.path("long.replay")).unwrap();
        let mut padded = std::io::Read::take(std::io::Read::chain(start.as_bytes(), std::io::repeat(b'x')), size);
        match size > 1 << 30 {
            true => file.set_len(size).unwrap(),
            false => drop(std::io::copy(&mut padded, &mut file).unwrap()),
        }
    });
}

fn script_holds(sizes: [u64; 2], cause: &str, body: &str) {
    holds(sizes, &["replay", "game", "tick.replay"], cause, |scratch, size| {
        scratch.write(
            "game/screens/title.luau",
            format!("return screen({{ on_start = function() local size = {size} {body} end }})"),
        );
        scratch.write("tick.replay", "screen = 'title'\ninputs = '''\n2\n'''");
    });
}

/// The state itself takes some, and 4 MiB are kept for the message.
#[test]
fn scripts_of_256_mib() {
    script_holds(
        [245, 257],
        "limit of 256 MiB",
        "local kept = {} for i = 1, size do kept[i] = table.create(65_536, i) end",
    );
}

#[test]
fn a_tick_of_a_million_steps() {
    script_holds([999_900, 1_000_001], "limit of 1000000 steps", "for _ = 1, size do end");
}
