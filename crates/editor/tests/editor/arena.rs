//! Levels drawn as text, and the keys to play them with.

use egui::Key;
use glam::Vec2;
use playproof_level::Value;
use playproof_sim::State;

use crate::desk::{Desk, NONE};

/// `#` is ground and `x` spikes. `s`, `g`, `k`, `o`, `e` and `t` are a start, a goal, a key, a coin, a walker and a
/// `thing`, each with its kind and its column for an id.
pub fn level(rows: &[&str]) -> String {
    let kinds = [('s', "player"), ('g', "goal"), ('k', "key"), ('o', "coin"), ('e', "walker"), ('t', "thing")];
    let (mut tiles, mut objects) = (String::new(), String::new());
    for (y, row) in rows.iter().enumerate() {
        for (x, symbol) in row.chars().enumerate() {
            let kind = kinds.iter().find(|(known, _)| *known == symbol).map(|(_, kind)| kind);
            tiles.push(if kind.is_some() { '.' } else { symbol });
            let object =
                |kind| format!("\n[[layer.object]]\nid = \"{kind}{x}\"\nkind = \"{kind}\"\nat = [{x}.5, {y}.5]\n");
            objects.extend(kind.map(object));
        }
        tiles.push('\n');
    }
    let goal = if objects.contains("\"goal\"") { "" } else { "goal = false\n" };
    format!(
        "format = 1\n{goal}\n[[layer]]\nid = \"ground\"\nname = \"Ground\"\ncollider = true\n\
         legend.\"#\" = \"terrain:ground\"\nlegend.x = \"terrain:spikes\"\ntiles = '''\n{tiles}'''\n\n\
         [[layer]]\nid = \"things\"\nname = \"Things\"\ntype = \"objects\"\n{objects}"
    )
}

/// The script of a `thing` that counts, whose `on_tick` has `body` on line 5.
pub fn thing(body: &str) -> String {
    format!(
        "--!strict\nreturn kind({{\n\tfields = {{ count = {{ default = 0 }}, armed = {{ default = true }} }},\n\
         \ton_tick = function(self)\n\t\t{body}\n\tend,\n}})\n"
    )
}

impl Desk {
    pub fn drawn(rows: &[&str]) -> Self {
        Self::with(&[("levels/room.level", &level(rows))])
    }

    /// A room with a start and a [`thing`], and any other files.
    pub fn scripted(body: &str, more: &[(&str, &str)]) -> Self {
        let (room, script) = (level(&["............", "............", ".s......t...", "############"]), thing(body));
        Self::with(&[&[("levels/room.level", room.as_str()), ("kinds/thing.luau", script.as_str())], more].concat())
    }

    /// As another program would.
    pub fn put_on_disk(&self, path: &str, text: &str) {
        playproof_level::save(&self.folder.path().join(path), text.as_bytes()).unwrap();
    }

    #[track_caller]
    pub fn wait_for_title(&mut self, word: &str) {
        self.wait_until(|desk| desk.title_says(word));
    }

    pub fn title_says(&self, word: &str) -> bool {
        self.editor().title().split(" - ").any(|part| part == word)
    }

    /// The words that are drawn over the viewport.
    pub fn says(&self, words: &str) -> bool {
        self.texts_in(self.editor().view.rect).iter().any(|text| text.contains(words))
    }

    #[track_caller]
    pub fn state(&self) -> &State {
        &self.editor().running().unwrap().state
    }

    #[track_caller]
    pub fn tick(&self) -> u32 {
        self.state().tick.0
    }

    #[track_caller]
    pub fn player(&self) -> Vec2 {
        self.state().player(0).unwrap().centre()
    }

    /// A field of the running entity that was placed with this id.
    #[track_caller]
    pub fn live_field(&self, id: &str, name: &str) -> Value {
        let rules = &self.editor().running().unwrap().rules;
        let entity = self.state().entity(rules, rules.entity_of(id.parse().unwrap()).unwrap()).unwrap();
        self.state().field(rules, entity, rules.kinds[entity.kind].field_index(name).unwrap()).clone()
    }

    /// Each frame is a sixtieth of a second.
    pub fn hold_key(&mut self, key: Key, frames: usize) {
        self.ui.key_down(key);
        self.ui.run_steps(frames);
        self.ui.key_up(key);
        self.ui.step();
    }

    /// Plays, holds Right for so many frames, and pauses.
    pub fn run_right(&mut self, frames: usize) {
        self.key(NONE, Key::F5);
        self.hold_key(Key::ArrowRight, frames);
        self.key(NONE, Key::F6);
    }

    /// Types a line into the console.
    pub fn enter(&mut self, line: &str) {
        self.key(crate::desk::CTRL, Key::Num9);
        self.press_button("A line of Luau");
        self.type_text(line);
        self.key(NONE, Key::Enter);
    }
}
