//! Makes docs/api.md from the type definitions, and runs the examples in them.
//!
//! After changing the definitions: `PLAYPROOF_REWRITE=1 ./test --test playproof reference`.

use std::{env, fs, path::Path, sync::Arc};

use playproof_level::{Folder, Game, MemoryFiles};
use playproof_player::ScreenSession;
use playproof_render::Headless;
use playproof_script::Program;
use playproof_sim::screens::{Recording, ScreenInput};

const DEFINITIONS: &str = include_str!("../../../script/src/api.d.luau");
const OPENING: &str = "# The Luau API

This page is made from the type definitions that `playproof types` writes, which also have your own kinds, screens, `carry`,
`save` and `settings`. A test runs each example, and `-->` marks what it prints. The [scripting](scripting.md),
[screens](screens.md), [drawing](drawing.md) and [table game](tables.md) pages explain the ideas.
";

/// The player stands in the example's object.
const ROOM: &str = "goal = false\n[[layer]]\nid = 'a'\ncollider = true\nlegend.'#' = 'terrain:ground'
tiles = '''\n........\n........\n......#.\n########\n'''
[[layer]]\nid = 'b'\nobject = [{ id = 'p', kind = 'player', at = [2.5, 2.5] }, { id = 'e', kind = 'example', at = [2.5, 2.5] },
    { id = 'c', kind = 'coin', at = [4.5, 2.5] }]";

/// A declaration, with the comments above it and the example below it.
#[derive(Default)]
struct Entry {
    about: String,
    lines: Vec<&'static str>,
    example: Vec<&'static str>,
}

impl Entry {
    fn name(&self) -> &str {
        let mut words = self.lines[0].split([' ', ':', '(']);
        words.find(|word| !["declare", "extern", "export", "type", "function"].contains(word)).unwrap()
    }

    fn is_global(&self) -> bool {
        self.lines[0].starts_with("declare")
    }

    /// What a global holds is a table, and any other type is shown as it is written.
    fn to_markdown(&self) -> String {
        let mut out = format!("\n{} `{}`\n\n", if self.is_global() { "##" } else { "###" }, self.name());
        out.extend((!self.about.is_empty()).then(|| format!("{}\n\n", self.about.trim())));
        out += &match self.is_global() && self.lines.len() > 1 {
            true => format!("| member | |\n|---|---|\n{}", self.rows()),
            false => format!("```luau\n{}\n```\n", self.lines.join("\n")),
        };
        out.extend((!self.example.is_empty()).then(|| format!("\n```luau\n{}\n```\n", self.example.join("\n"))));
        out
    }

    fn rows(&self) -> String {
        let (mut rows, mut about, mut member) = (String::new(), Vec::new(), String::new());
        for line in &self.lines[1..self.lines.len() - 1] {
            match line.trim().strip_prefix("-- ") {
                Some(comment) => about.push(comment),
                None => member += &format!("{} ", line.trim()),
            }
            if !member.trim().is_empty() && member.matches('(').count() == member.matches(')').count() {
                let code =
                    member.trim().trim_end_matches(',').replace("function ", ":").replace("( ", "(").replace(" )", ")");
                rows += &format!("| `{}` | {} |\n", code.replace('|', "\\|"), about.join(" "));
                (about, member) = Default::default();
            }
        }
        rows
    }
}

fn entries() -> Vec<Entry> {
    let (mut entries, mut about, mut lines) = (Vec::<Entry>::new(), String::new(), DEFINITIONS.lines());
    while let Some(line) = lines.next() {
        if line == "--[[ For example:" {
            entries.last_mut().unwrap().example = lines.by_ref().take_while(|line| *line != "]]").collect();
        } else if let Some(comment) = line.strip_prefix("-- ") {
            about += &format!("{comment}\n");
        } else if line.starts_with("declare ") || line.starts_with("export ") {
            entries.push(Entry { about: std::mem::take(&mut about), lines: vec![line], ..Entry::default() });
        } else if !line.is_empty() {
            entries.last_mut().unwrap().lines.push(line);
        }
    }
    entries
}

fn top() -> &'static Path {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../.."))
}

#[test]
fn the_page_is_that_of_the_definitions() {
    let (globals, types): (Vec<Entry>, Vec<Entry>) = entries().into_iter().partition(Entry::is_global);
    let links: Vec<String> =
        globals.iter().map(|entry| format!("[`{}`](#{})", entry.name(), entry.name().to_lowercase())).collect();
    let [globals, types] = [globals, types].map(|entries| entries.iter().map(Entry::to_markdown).collect::<String>());
    let page = format!("{OPENING}\n{}\n{globals}\n## Types\n{types}", links.join(" · "));
    if env::var_os("PLAYPROOF_REWRITE").is_some() {
        fs::write(top().join("docs/api.md"), &page).unwrap();
    }
    assert!(
        fs::read_to_string(top().join("docs/api.md")).unwrap() == page,
        "it is out of date: see the top of this file"
    );
}

#[test]
fn each_example_runs_and_prints_what_it_says() {
    let template = MemoryFiles::copy_of(&Folder::open(&top().join("templates/platformer")).unwrap()).unwrap();
    let (mut headless, mut tried) = (Headless::new().unwrap(), 0);
    for entry in entries().iter().filter(|entry| !entry.example.is_empty()) {
        let source = entry.example.join("\n");
        let files =
            template.clone().with("levels/room.level", ROOM).with("cards/foes.csv", "name,health\nRat,2\nOgre,9");
        let files = match source.contains("return kind(") {
            true => files
                .with("kinds/example.luau", &source)
                .with("screens/example.luau", "return screen({ on_start = function() levels.play('room') end })"),
            false => files.with("screens/example.luau", &source),
        };
        let program = Program::load(Game::load(Arc::new(files)).unwrap());
        let mut session =
            ScreenSession::new(&program, &Recording { screen: "example".to_owned(), ..Recording::default() }).unwrap();
        (0..90).for_each(|_| session.tick(&ScreenInput::default()));
        headless.capture([64, 36].into(), |renderer, target| session.draw(renderer, target, [64, 36].into())).unwrap();
        assert_eq!((&session.fault, headless.renderer.take_problems()), (&None, vec![]), "{}", entry.name());
        let claimed: Vec<&str> = entry.example.iter().filter_map(|line| Some(line.split_once("--> ")?.1)).collect();
        assert_eq!(session.take_printed(), claimed, "{}", entry.name());
        tried += 1;
    }
    assert!(tried >= 15);
}
