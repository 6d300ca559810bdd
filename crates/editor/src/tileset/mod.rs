//! The tileset editor: how tiles collide, join as terrain and animate.

mod animation;
mod art;
mod collision;
mod draft;
mod sheet;
mod terrain;
mod tiles;

use art::{Art, Sheets};
use draft::Draft;
use egui::{ComboBox, Frame, Key, Label, Margin, Modifiers, RichText, Ui};
use egui_phosphor::regular as icons;
use playproof_level::{Files, Problem, TileInfo, TileKey, Tileset};

use crate::{
    Editor,
    assets::Asset,
    panels::{self, Home, Panel},
    theme, widgets,
};

pub const PANEL: Panel =
    Panel { name: "Tileset", icon: icons::GRID_NINE, key: Key::T, home: Home::Middle, starts_open: true, show };

#[derive(Default)]
pub struct TilesetEditor {
    draft: Option<Draft>,
    sheets: Sheets,
    choice: Choice,
    problem: Option<Problem>,
    /// The last frame on which the panel had the keys for undo and redo.
    active_pass: Option<u64>,
}

#[derive(Default)]
struct Choice {
    mode: Mode,
    /// The first is the one whose settings show.
    selected: Vec<TileKey>,
    /// While this is set, a click on a tile adds it there.
    picking: Option<Slot>,
    is_playing: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Mode {
    #[default]
    Collision,
    Terrain,
    Animation,
    Sheet,
}

/// A list of tiles in a tile's entry.
#[derive(Clone, Copy, PartialEq)]
enum Slot {
    Frames,
    Look(usize),
    Trim(usize),
}

/// What the panel's parts work on for one frame.
struct Bench<'a> {
    draft: &'a mut Draft,
    art: Art<'a>,
    choice: &'a mut Choice,
}

impl Bench<'_> {
    /// The first selected tile, and a copy of its entry.
    fn first(&self) -> Option<(TileKey, TileInfo)> {
        let key = self.choice.selected.first()?;
        Some((key.clone(), self.draft.tileset().tiles.get(key).cloned().unwrap_or_default()))
    }

    /// Makes `info` the entry of `key`, if it is not.
    fn put(&mut self, key: &TileKey, info: TileInfo) {
        if self.draft.tileset().tiles.get(key).unwrap_or(&TileInfo::default()) != &info {
            self.draft.edit_tiles(std::slice::from_ref(key), |own| own.clone_from(&info));
        }
    }

    /// Starts and ends the picking of tiles for a list.
    fn pick_button(&mut self, ui: &mut Ui, slot: Slot, name: &str) {
        let is_on = self.choice.picking == Some(slot);
        let button = egui::Button::new(theme::icon(if is_on { icons::CHECK } else { icons::PLUS })).selected(is_on);
        if widgets::named(ui.add(button), name).on_hover_text(name).clicked() {
            self.choice.picking = (!is_on).then_some(slot);
        }
    }
}

impl Editor {
    pub(crate) fn edit_tileset(&mut self, name: &str) {
        if self.tileset_editor.draft.as_ref().is_none_or(|draft| draft.name != name) {
            self.open_tileset(name);
        }
        self.reveal(&PANEL);
    }

    fn open_tileset(&mut self, name: &str) {
        let opened = Draft::open(&self.folder, name);
        let choice = Choice { mode: self.tileset_editor.choice.mode, ..Choice::default() };
        self.tileset_editor =
            TilesetEditor { problem: opened.as_ref().err().cloned(), draft: opened.ok(), choice, ..Default::default() };
    }

    /// Cuts a picture into tiles of the game's cell size.
    pub(crate) fn make_tileset(&mut self, picture: &Asset) -> Result<(), Problem> {
        let stem = picture.stem().replace([':', '|'], "_");
        let mut names = std::iter::once(stem.clone()).chain((2..).map(|number| format!("{stem}-{number}")));
        let name = names.find(|name| !self.folder.exists(&Tileset::file(name))).unwrap_or_default();
        let tileset = Tileset::new(&picture.path, self.program.game.manifest.cell);
        self.folder.save(&Tileset::file(&name), tileset.to_text().as_bytes())?;
        self.reload(&[Tileset::file(&name)]);
        self.edit_tileset(&name);
        self.tileset_editor.choice.mode = Mode::Sheet;
        Ok(())
    }
}

/// Follows the files, and ends the open gesture once the pointer and the keyboard have let go.
pub fn update(editor: &mut Editor) {
    let TilesetEditor { draft: open, sheets, problem, .. } = &mut editor.tileset_editor;
    let Some(draft) = open else { return };
    sheets.0.retain(|path, _| !editor.changed_files.contains(path));
    let file = Tileset::file(&draft.name);
    if editor.changed_files.contains(&file) {
        if !editor.folder.exists(&file) {
            editor.tileset_editor = TilesetEditor::default();
            return;
        }
        *problem = draft.follow_file(&editor.folder).err();
    }
    if draft.in_gesture() && !editor.ctx.input(|input| input.pointer.any_down()) && !editor.ctx.text_edit_focused() {
        *problem = draft.commit(&editor.folder).err();
    }
}

/// While the panel is what the user works in, undo and redo are its own, and Delete does not reach the hidden level.
pub fn handle_keys(editor: &mut Editor) {
    let is_active = editor.tileset_editor.active_pass.is_some_and(|pass| pass + 1 == editor.ctx.cumulative_pass_nr());
    if !is_active || editor.is_covered() || editor.ctx.text_edit_focused() {
        return;
    }
    let ctx = editor.ctx.clone();
    let pressed = |held, key| ctx.input_mut(|input| input.count_and_consume_key(held, key));
    let redone = pressed(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z) + pressed(Modifiers::COMMAND, Key::Y);
    (0..redone).for_each(|_| step(editor, false));
    (0..pressed(Modifiers::COMMAND, Key::Z)).for_each(|_| step(editor, true));
    pressed(Modifiers::NONE, Key::Delete);
    pressed(Modifiers::NONE, Key::Backspace);
    let choice = &mut editor.tileset_editor.choice;
    if pressed(Modifiers::NONE, Key::Escape) > 0 && choice.picking.take().is_none() {
        choice.selected.clear();
    }
}

fn step(editor: &mut Editor, back: bool) {
    let state = &mut editor.tileset_editor;
    state.choice.picking = None;
    state.problem = state.draft.as_mut().and_then(|draft| draft.step(&editor.folder, back).err());
    editor.ctx.request_repaint();
}

fn show(editor: &mut Editor, ui: &mut Ui) {
    let state = &editor.tileset_editor;
    if state.draft.is_none() && state.problem.is_none() {
        let in_hand = editor.stamp.tiles().next().map(|tile| &tile.id().get().tileset);
        let tilesets = &editor.program.game.tilesets;
        match in_hand.filter(|name| tilesets.contains_key(*name)).or(tilesets.keys().next()).cloned() {
            Some(name) => editor.open_tileset(&name),
            None => {
                let help = "This game has no tileset. Right-click a picture in Assets to make one, or import a map.";
                return panels::padded(ui, |ui| widgets::note(ui, help));
            }
        }
    }
    // It hides the viewport, or else lies beside it and has the pointer.
    if ui.max_rect().contains(editor.view.rect.center()) || ui.rect_contains_pointer(ui.max_rect()) {
        editor.tileset_editor.active_pass = Some(ui.ctx().cumulative_pass_nr());
    }
    let frame = Frame::NONE.inner_margin(Margin::symmetric(10, 8));
    egui::Panel::top(ui.id().with("bar")).resizable(false).frame(frame).show(ui, |ui| bar(editor, ui));
    let TilesetEditor { draft: Some(draft), sheets, choice, .. } = &mut editor.tileset_editor else { return };
    let mut bench = Bench { draft, art: Art { sheets, game: &editor.program.game }, choice };
    let side = egui::Panel::right(ui.id().with("side")).exact_size((ui.available_width() * 0.5).min(336.0));
    side.resizable(false).frame(Frame::NONE).show(ui, |ui| panels::scrolling(ui, |ui| settings(&mut bench, ui)));
    tiles::show(&mut bench, ui);
    if bench.draft.in_gesture() && !ui.ctx().text_edit_focused() {
        ui.ctx().request_repaint();
    }
}

fn bar(editor: &mut Editor, ui: &mut Ui) {
    ui.horizontal_wrapped(|ui| {
        let open = editor.tileset_editor.draft.as_ref().map(|draft| draft.name.clone()).unwrap_or_default();
        let list = ComboBox::from_id_salt("tileset").selected_text(&open).width(130.0).truncate().show_ui(ui, |ui| {
            for name in editor.program.game.clone().tilesets.keys() {
                if ui.selectable_label(*name == open, name).clicked() {
                    editor.edit_tileset(name);
                }
            }
        });
        widgets::named(list.response, "Tileset to edit");
        let choice = &mut editor.tileset_editor.choice;
        let modes = [
            (Mode::Collision, "Collision"),
            (Mode::Terrain, "Terrain"),
            (Mode::Animation, "Animation"),
            (Mode::Sheet, "Sheet"),
        ];
        for (mode, name) in modes {
            if widgets::named(ui.selectable_label(choice.mode == mode, name), &format!("{name} settings")).clicked() {
                (choice.mode, choice.picking) = (mode, None);
            }
        }
        ui.add_space(10.0);
        let steps = [
            (true, icons::ARROW_U_UP_LEFT, "Undo in the tileset"),
            (false, icons::ARROW_U_UP_RIGHT, "Redo in the tileset"),
        ];
        for (back, glyph, name) in steps {
            let can =
                editor.tileset_editor.draft.as_ref().is_some_and(if back { Draft::can_undo } else { Draft::can_redo });
            if ui.add_enabled_ui(can, |ui| widgets::icon_button(ui, glyph, name)).inner.clicked() {
                step(editor, back);
            }
        }
        ui.label(RichText::new("Each change is saved at once.").size(12.0).weak());
    });
    if let Some(problem) = &editor.tileset_editor.problem {
        ui.add(Label::new(RichText::new(format!("Not saved. {problem}")).color(theme::colors(ui).bad)).wrap());
    }
}

fn settings(bench: &mut Bench<'_>, ui: &mut Ui) {
    ui.spacing_mut().button_padding.x = 5.0;
    match (bench.choice.mode, &bench.choice.selected[..]) {
        (Mode::Sheet, _) => return sheet::show(bench, ui),
        (_, []) => {
            return widgets::note(
                ui,
                "Click a tile. Shift adds to the selection, and a drag on the sheet takes a block.",
            );
        }
        (_, [one]) => ui.heading(format!("Tile {one}")),
        (_, many) => ui.heading(widgets::count(many.len(), "tile")),
    };
    match bench.choice.mode {
        Mode::Terrain => terrain::show(bench, ui),
        Mode::Animation => animation::show(bench, ui),
        _ => collision::show(bench, ui),
    }
}
