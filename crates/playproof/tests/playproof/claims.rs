//! What the bundled games claim of themselves in `tests/claims.toml`.
//!
//! A `[[claim]]` has a `name`, and is tried on a copy of the game with its `files` added and its `edits` made, each
//! `[file, old, new]`. With `levels`, it is tried for each, in place of the word LEVEL. It then says one of two things.
//!
//! - `needed = true`: what the edits take away is needed to finish.
//! - After its `replay`, the Luau expression `holds` is true of the level. That can also use `outcome`, the top
//!   `screen`'s fields, each of `pixels` as a vector from 0 to 255, and each TOML file of `read` as a table.

use std::{path::Path, sync::Arc, time::Duration};

use glam::{UVec2, Vec2};
use playproof_level::{Files, Folder, Game, MemoryFiles, Value, text::Source};
use playproof_player::ScreenSession;
use playproof_prove::{Budget, Verdict, prove};
use playproof_render::Headless;
use playproof_script::Program;
use playproof_sim::{Log, World, screens::Recording};

use crate::bundled::names_in;

const PICTURE: UVec2 = UVec2::new(896, 544);

#[derive(Default)]
struct Claim {
    name: String,
    files: Vec<(String, String)>,
    edits: Vec<Vec<String>>,
    levels: Vec<String>,
    needed: bool,
    replay: String,
    holds: String,
    pixels: Vec<(String, Vec2)>,
    read: Vec<(String, String)>,
}

fn claims(text: &str) -> Vec<Claim> {
    let source = Source::parse("claims.toml", text).unwrap();
    let tables = source.root().unwrap().tables("claim", usize::MAX).unwrap();
    let claims = tables.into_iter().map(|mut table| {
        let claim = Claim {
            name: table.need("name").unwrap(),
            files: table.map("files").unwrap(),
            edits: table.get("edits", Vec::new()).unwrap(),
            levels: table.get("levels", vec![String::new()]).unwrap(),
            needed: table.get("needed", false).unwrap(),
            replay: table.get("replay", String::new()).unwrap(),
            holds: table.get("holds", String::new()).unwrap(),
            pixels: table.map("pixels").unwrap(),
            read: table.map("read").unwrap(),
        };
        assert_eq!(table.first_unread(), None);
        claim
    });
    claims.collect()
}

fn as_luau(value: &Value) -> String {
    let table = |entries: Vec<String>| format!("{{ {} }}", entries.join(", "));
    match value {
        Value::List(items) => table(items.iter().map(as_luau).collect()),
        Value::Map(map) => table(map.iter().map(|(key, item)| format!("[{key:?}] = {}", as_luau(item))).collect()),
        Value::Text(text) => format!("{text:?}"),
        plain => plain.to_string(),
    }
}

fn table_in(file: &str, text: &str) -> Value {
    let source = Source::parse(file, text).unwrap();
    let mut root = source.root().unwrap();
    let keys = std::iter::from_fn(|| root.first_unread().map(|key| (key, root.need::<Value>(key).unwrap())));
    Value::map(keys.collect::<Vec<_>>())
}

impl Claim {
    fn changed(&self, own: &MemoryFiles) -> Program {
        let mut files = self.files.iter().fold(own.clone(), |all, (path, text)| all.with(path, text));
        for edit in &self.edits {
            let text = files.read_text(&edit[0]).unwrap();
            assert!(text.contains(&edit[1]), "{}: {edit:?}", self.name);
            files.insert(&edit[0], text.replace(&edit[1], &edit[2]));
        }
        Program::load(Game::load(Arc::new(files)).unwrap())
    }

    /// The search gets over twice the ticks that the game as it is needs, however slow the machine.
    fn is_needed(whole: &Program, changed: &Program, level: &str) -> bool {
        let search = |program: &Program, time| {
            let rules = program.rules(level, &program.game.level(level).unwrap()).unwrap();
            prove(program, &rules, &Budget { time, ..Budget::default() }, &[]).unwrap()
        };
        let usual = search(whole, Duration::from_secs(300));
        assert_eq!(usual.verdict, Verdict::Proven);
        let mut tries = (0..).map(|doublings| search(changed, usual.elapsed * (3 << doublings)));
        let last = tries.find(|it| it.verdict != Verdict::Unknown || it.simulated_ticks > 2 * usual.simulated_ticks);
        last.unwrap().verdict != Verdict::Proven
    }

    /// Gives what the expression could see, if it is not true.
    fn doubt(&self, program: &Program, level: &str) -> Option<String> {
        let controls = &program.game.manifest.controls;
        let recording = Recording::parse(&self.name, &self.replay.replace("LEVEL", level), controls).unwrap().unwrap();
        let mut session = ScreenSession::new(program, &recording).unwrap();
        recording.inputs().for_each(|input| session.tick(&input));
        assert_eq!(session.fault, None, "{}", self.name);

        let top = session.play.stack.last().unwrap();
        let names = program.screens.all[top.kind].fields.iter().map(|field| field.name.clone());
        let mut seen = format!("local screen = {}\n", as_luau(&Value::map(names.zip(top.fields.iter().cloned()))));
        let (rules, mut state) = session.shown_run().map(|run| (run.rules.clone(), run.state.clone())).unwrap();
        seen += &format!("local outcome = {:?}\n", state.outcome.word());
        if !self.pixels.is_empty() {
            let picture =
                Headless::new().unwrap().capture(PICTURE, |renderer, target| session.draw(renderer, target, PICTURE));
            for (name, at) in &self.pixels {
                let [red, green, blue, _] = picture.as_ref().unwrap().get_pixel(at.x as u32, at.y as u32).0;
                seen += &format!("local {name} = vector.create({red}, {green}, {blue})\n");
            }
        }
        let read = self.read.iter().map(|(name, path)| {
            let text = program.game.files.read_text(&path.replace("LEVEL", level)).unwrap();
            format!("local {name} = {}\n", as_luau(&table_in(path, &text)))
        });
        let source = format!("{}{seen}return {}", read.collect::<String>(), self.holds);
        let mut world = World { rules: &rules, state: &mut state, log: &mut Log::default() };
        (program.scripts().unwrap().evaluate(&mut world, &source).unwrap() != "true").then_some(seen)
    }
}

#[test]
fn what_each_game_claims_is_so() {
    let (mut tried, mut doubts) = (0, Vec::new());
    for name in names_in("games") {
        let folder = Folder::open(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../games").join(&name)).unwrap();
        let own = MemoryFiles::copy_of(&folder).unwrap();
        let whole = Claim::default().changed(&own);
        for claim in claims(&own.read_text("tests/claims.toml").unwrap_or_default()) {
            let changed = claim.changed(&own);
            for level in &claim.levels {
                let doubt = match claim.needed {
                    true => (!Claim::is_needed(&whole, &changed, level)).then(|| "it is proven without".to_owned()),
                    false => claim.doubt(&changed, level),
                };
                doubts.extend(doubt.map(|doubt| format!("{name}: {} ({level})\n{doubt}", claim.name)));
                tried += 1;
            }
        }
    }
    assert!(tried > 0 && doubts.is_empty(), "{}", doubts.join("\n"));
}
