//! An editor on a copy of the platformer, with a pointer and a keyboard to use it by.

use std::{fs, path::Path};

use egui::{Event, Key, Modifiers, PointerButton, Pos2, Rect, Shape};
use egui_kittest::{Harness, kittest::Queryable};
use glam::Vec2;
use playproof_editor::{App, Editor, Settings};
use playproof_level::{Cell, Files, Folder, Level, Object};

pub const CTRL: Modifiers = Modifiers::COMMAND;
pub const SHIFT: Modifiers = Modifiers::SHIFT;
pub const ALT: Modifiers = Modifiers::ALT;
pub const NONE: Modifiers = Modifiers::NONE;

/// It has no goal, so that no search runs behind a test that does not ask for one.
pub const ROOM: &str = r##"format = 1
goal = false

[[layer]]
id = "ground"
name = "Ground"
collider = true
legend."#" = "terrain:ground"
tiles = '''
............
............
............
............
............
############
'''

[[layer]]
id = "things"
name = "Things"
type = "objects"

[[layer.object]]
id = "start"
kind = "player"
at = [1.5, 4.5]

[[layer.object]]
id = "one"
kind = "gadget"
at = [4.5, 1.5]
fields.power = 2

[[layer.object]]
id = "two"
kind = "gadget"
at = [8.5, 2.5]
fields.note = "second"
fields.power = 7
"##;

/// A kind with a field of every type.
const GADGET: &str = r#"--!strict
return kind({
	fields = {
		armed = { default = false },
		power = { default = 1, min = 0, max = 10 },
		count = { type = "integer" },
		note = { default = "" },
		dimension = { options = { "day", "night" } },
		effects = { type = "choices", options = { "fire", "ice" } },
		glow = { type = "color" },
		push = { type = "vector" },
		route = { type = "path" },
		target = { type = "object" },
		leads_to = { type = "level" },
		skin = { type = "texture" },
		loot = { type = "list" },
		prices = { type = "map" },
	},
})
"#;

pub struct Desk {
    pub ui: Harness<'static, App>,
    pub folder: tempfile::TempDir,
}

impl Desk {
    /// With [`ROOM`] open.
    pub fn new() -> Self {
        Self::with(&[])
    }

    /// With the level `room` open, after these files were written over the game's.
    pub fn with(files: &[(&str, &str)]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let template = Folder::open(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../templates/platformer")).unwrap();
        let write = |path: &str, bytes: &[u8]| {
            fs::create_dir_all(folder.path().join(path).parent().unwrap()).unwrap();
            fs::write(folder.path().join(path), bytes).unwrap();
        };
        template.list("").iter().for_each(|path| write(path, &template.read(path).unwrap()));
        let own = [("levels/room.level", ROOM), ("kinds/gadget.luau", GADGET)];
        own.iter().chain(files).for_each(|(path, text)| write(path, text.as_bytes()));
        Self::start(folder, Settings::default())
    }

    /// With the Select tool in hand, after a click on each of these objects.
    pub fn selecting(ids: &[&str]) -> Self {
        let mut desk = Self::new();
        desk.key(NONE, Key::V);
        ids.iter().for_each(|id| desk.shift_click(desk.object(id).at.truncate().into()));
        desk
    }

    /// A new editor on the same game, with the preferences as they would be read back.
    pub fn restarted(self) -> Self {
        let settings = serde_json::to_string(&self.editor().settings).unwrap();
        drop(self.ui);
        Self::start(self.folder, serde_json::from_str(&settings).unwrap())
    }

    pub fn start(folder: tempfile::TempDir, settings: Settings) -> Self {
        let editor = Editor::open(folder.path(), Some("room"), settings).unwrap();
        // Tall enough for the inspector to show every control without scrolling.
        let builder = Harness::builder().with_size([1400.0, 2000.0]).with_step_dt(1.0 / 60.0);
        let mut desk = Self { ui: builder.build_eframe(|context| App::new(context, editor)), folder };
        desk.settle();
        desk
    }

    /// Takes in the events so far, and lets the panels catch up with them.
    pub fn settle(&mut self) {
        self.ui.run_steps(3);
    }

    /// Runs frames until work on another thread makes `done` hold.
    #[track_caller]
    pub fn wait_until(&mut self, done: impl Fn(&Self) -> bool) {
        let start = std::time::Instant::now();
        while !done(self) {
            assert!(start.elapsed().as_secs() < 180, "it never happened; the title is {}", self.editor().title());
            std::thread::sleep(std::time::Duration::from_millis(2));
            self.ui.step();
        }
        self.settle();
    }

    pub fn editor(&self) -> &Editor {
        &self.ui.state().editor
    }

    pub fn editor_mut(&mut self) -> &mut Editor {
        &mut self.ui.state_mut().editor
    }

    pub fn level(&self) -> &Level {
        self.editor().document.level()
    }

    pub fn object(&self, id: &str) -> &Object {
        self.level().object(id.parse().unwrap()).unwrap()
    }

    /// The ids of the selected objects, in file order.
    pub fn selected(&self) -> Vec<&str> {
        self.editor().document.selected().map(|object| object.id.as_str()).collect()
    }

    /// The tile layer, a line a row, with the first letter of each tile's name; ground is `#`.
    pub fn rows(&self) -> Vec<String> {
        let layer = self.editor().document.tile_layer().unwrap().tiles().unwrap();
        let letter = |cell| match layer.tiles.get(cell).map(|tile| tile.id().get().key.to_string()) {
            None => '.',
            Some(name) if name == "ground" => '#',
            Some(name) => name.chars().next().unwrap(),
        };
        let (first, end) = (layer.bounds.origin, layer.bounds.end());
        (first.y..end.y).map(|row| (first.x..end.x).map(|column| letter(Cell::new(column, row))).collect()).collect()
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.folder.path().join(path)).unwrap()
    }

    pub fn shows(&self, label: &str) -> bool {
        self.ui.query_all_by_label_contains(label).next().is_some()
    }

    /// All that the last frame drew.
    pub fn shapes(&self) -> impl Iterator<Item = &Shape> {
        let mut waiting: Vec<&Shape> = self.ui.output().shapes.iter().rev().map(|clipped| &clipped.shape).collect();
        std::iter::from_fn(move || {
            let shape = waiting.pop()?;
            if let Shape::Vec(parts) = shape {
                waiting.extend(parts.iter().rev());
            }
            Some(shape)
        })
    }

    /// The words drawn in a part of the window, back to front. Icons are left out.
    pub fn texts_in(&self, rect: Rect) -> Vec<String> {
        let inside = self.shapes().filter_map(|shape| match shape {
            Shape::Text(text) if rect.contains(text.visual_bounding_rect().center()) => Some(text.galley.text()),
            _ => None,
        });
        inside
            .filter(|text| !text.contains(|letter| ('\u{e000}'..='\u{f8ff}').contains(&letter)))
            .map(str::to_owned)
            .collect()
    }

    /// What a control reads.
    #[track_caller]
    pub fn text_in(&self, label: &str) -> String {
        self.texts_in(self.control(label).rect()).concat()
    }

    /// The control of that name. Its caption, which comes first, may have the same.
    #[track_caller]
    pub fn control<'a>(&'a self, label: &'a str) -> egui_kittest::Node<'a> {
        self.ui.get_all_by_label(label).next_back().unwrap()
    }

    #[track_caller]
    pub fn press_button(&mut self, label: &str) {
        self.control(label).click();
        self.settle();
    }

    pub fn key(&mut self, held: Modifiers, key: Key) {
        self.ui.key_press_modifiers(held, key);
        self.settle();
    }

    /// Opens a level by Ctrl+O.
    pub fn open(&mut self, name: &str) {
        self.key(CTRL, Key::O);
        self.type_text(name);
        self.key(NONE, Key::Enter);
    }

    pub fn type_text(&mut self, text: &str) {
        self.ui.event(Event::Text(text.to_owned()));
        self.settle();
    }

    /// Types over what a box holds, and leaves it.
    #[track_caller]
    pub fn fill_in(&mut self, label: &str, text: &str) {
        self.press_button(label);
        self.key(CTRL, Key::A);
        self.type_text(text);
        self.ui.ctx.memory_mut(|memory| memory.stop_text_input());
        self.settle();
    }

    /// Where a position in cells is on the screen.
    pub fn at(&self, position: [f32; 2]) -> Pos2 {
        self.editor().view.plane(self.level()).screen(Vec2::from(position))
    }

    pub fn click(&mut self, position: [f32; 2]) {
        self.drag(position, position);
    }

    pub fn shift_click(&mut self, position: [f32; 2]) {
        self.stroke(PointerButton::Primary, SHIFT, &[self.at(position)]);
    }

    pub fn drag(&mut self, from: [f32; 2], to: [f32; 2]) {
        self.stroke(PointerButton::Primary, NONE, &[self.at(from), self.at(to)]);
    }

    /// Presses at the first point and moves through the others, until [`Self::let_go`].
    pub fn hold(&mut self, points: &[Pos2]) {
        self.ui.hover_at(points[0]);
        self.ui.drag_at(points[0]);
        points.iter().for_each(|point| self.ui.hover_at(*point));
        self.settle();
    }

    pub fn let_go(&mut self, at: Pos2) {
        self.ui.hover_at(at);
        self.ui.drop_at(at);
        self.settle();
    }

    /// Presses at the first point, moves through the others, and lets go at the last.
    pub fn stroke(&mut self, button: PointerButton, modifiers: Modifiers, points: &[Pos2]) {
        let event = |pos, pressed| Event::PointerButton { pos, button, pressed, modifiers };
        self.ui.event(Event::ModifiersChanged(modifiers));
        self.ui.hover_at(points[0]);
        self.ui.event(event(points[0], true));
        points.iter().for_each(|point| self.ui.hover_at(*point));
        self.ui.event(event(points[points.len() - 1], false));
        self.ui.event(Event::ModifiersChanged(NONE));
        self.settle();
    }
}
