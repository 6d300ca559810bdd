//! `report`, on scripted runs whose endings are known.

use crate::{check::game_of, scratch::Scratch};

fn played() -> Scratch {
    let scratch = game_of(&[("hall", "g..s...x\n########\n"), ("attic", "s..g\n####\n")]);
    let runs = [("a/1", "200 right"), ("a/2", "200 right"), ("a/3", "200 left"), ("b/1", "30 jump\n90")];
    for (file, inputs) in runs {
        scratch.write(&format!("runs/{file}.replay"), format!("level = \"hall\"\ninputs = '''\n{inputs}\n'''\n"));
    }
    scratch
}

#[test]
fn the_page_counts_each_run_once_and_marks_where_it_ended() {
    let scratch = played();
    scratch.write("runs/b/torn.replay", "level = ");
    let ran = scratch.run(&["report", "game", "runs", "runs/a/1.replay", "--out", "page.html"]).exits(0);
    assert!(ran.stderr.contains("warning: runs/b/torn.replay"), "{}", ran.stderr);
    let page = scratch.read("page.html");
    let parts = ["4 runs; 1 of 2 sessions finished it", "2 runs died at [", "1 run gave up at [3, 6]", "<b>25%</b>"];
    for part in parts.into_iter().chain(["<b>3</b>", "No runs of attic.", "src=\"data:image/png;base64,iVBOR"]) {
        assert!(page.contains(part), "{part}");
    }
}

#[test]
fn names_stay_text_and_the_page_refers_to_nothing_outside() {
    let scratch = played();
    let name = "<script src=x>\"&</title>";
    scratch.write(
        "game/game.toml",
        scratch.read("game/game.toml").replace("name = \"game\"", &format!("name = '{name}'")),
    );
    let level = scratch.read("game/levels/hall.level");
    let untitled: String =
        level.lines().skip(1).filter(|line| !line.starts_with("title")).map(|line| format!("{line}\n")).collect();
    scratch.write("game/levels/hall.level", format!("format = 1\ntitle = '{name}'\n{untitled}"));
    scratch.write("game/levels/<script>.level", &level);
    scratch.write("runs/c.replay", "level = \"<script>\"\ninputs = '''\n9 left\n'''\n");
    scratch.run(&["report", "game", "runs", "--out", "page.html"]).exits(0);
    let page = scratch.read("page.html");
    assert_eq!(page.matches("&lt;script src=x&gt;&quot;&amp;&lt;/title&gt;").count(), 3);
    assert!(page.contains("&lt;script&gt;") && !page.contains("<script") && !page.contains("://"));
}

#[test]
fn with_nothing_to_report_on_no_page_is_written() {
    let scratch = played();
    assert!(scratch.run(&["report", "game", "--out", "page.html"]).exits(2).stderr.contains("--record"));
    assert!(scratch.run(&["report", "game", "hall.txt", "--out", "page.html"]).exits(2).stderr.contains("hall.txt"));
    assert!(scratch.run(&["report", "game", "runs", "--out", "runs/a/1.replay"]).exits(2).stderr.contains(".html"));
    assert!(!scratch.path("page.html").exists());
}
