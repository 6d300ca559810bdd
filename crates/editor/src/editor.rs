//! All that is open in the editor: the game, the level, the tool in hand, and the work going on behind them.

use std::path::Path;

use glam::{UVec2, Vec2};
use playproof_level::{Content, Folder, KindSchema, LegendEntry, Level, Object, Problem, Tile, TileId, TileLayer};
use playproof_script::Program;

use crate::{
    Document, Settings,
    dialogs::{self, Dialog},
    edit::{Stamp, layers},
    panels::{Layout, Panel},
    play::Play,
    proof::Proofs,
    saving::Saving,
    thumbnails::Thumbnails,
    tools::{self, Tool},
    viewport::{Hand, View, scene::Scene},
};

const PICTURE_ENDINGS: [&str; 6] = [".png", ".svg", ".jpg", ".jpeg", ".gif", ".bmp"];

pub struct Editor {
    pub folder: Folder,
    pub program: Program,
    pub document: Document,
    pub settings: Settings,
    pub view: View,
    /// What the tile tools paint with.
    pub stamp: Stamp,
    /// What the place tool sets down a copy of.
    pub model: Option<Object>,
    /// Shown over the viewport until it is dismissed.
    pub problem: Option<Problem>,
    /// The game's levels in their order of play, as of the last [`Self::rescan`].
    pub level_names: Vec<String>,
    /// The paths of the game's pictures, as of the last [`Self::rescan`].
    pub pictures: Vec<String>,
    /// The game's prefabs, as of the last [`Self::rescan`].
    pub prefabs: Vec<Object>,
    /// The paths in the game that were written, made, renamed or removed on disk since the last frame, also by us.
    pub changed_files: std::collections::BTreeSet<String>,
    /// The levels that were saved and left, by name, for their undo steps.
    pub(crate) left: std::collections::BTreeMap<String, Document>,
    pub(crate) watcher: crate::watching::Watcher,
    pub(crate) refused: crate::reloading::Refused,
    pub(crate) ctx: egui::Context,
    pub(crate) tool: &'static Tool,
    pub(crate) hand: Hand,
    pub(crate) film: crate::film::Film,
    pub(crate) space: crate::space::Space,
    pub(crate) only: Option<crate::viewport::only::Only>,
    pub(crate) kept_crowd: crate::crowd::KeptCrowd,
    pub(crate) scene: Scene,
    pub(crate) thumbnails: Thumbnails,
    pub(crate) play: Play,
    pub(crate) proofs: Proofs,
    pub(crate) problems: crate::problems::Problems,
    pub(crate) console: crate::console::Console,
    pub(crate) saving: Saving,
    pub(crate) exchange: crate::exchange::Exchange,
    pub(crate) survey: crate::level_map::survey::Survey,
    pub(crate) tileset_editor: crate::tileset::TilesetEditor,
    /// Every file of the game that has a name, as of the last [`Self::rescan`].
    pub(crate) assets: std::sync::Arc<[crate::assets::Asset]>,
    /// The asset that was deleted last, and what would bring it back.
    pub(crate) deleted: Option<(crate::assets::Asset, crate::assets::Change)>,
    /// Whether the start window is to follow this one.
    pub(crate) wants_start: std::rc::Rc<std::cell::Cell<bool>>,
    pub(crate) recovery: crate::recovery::Recovery,
    pub(crate) disk: crate::disk::Disk,
    pub(crate) team: crate::team::Team,
    pub(crate) conflicts: crate::conflicts::Conflicts,
    pub(crate) glimpse: Option<crate::glimpse::Glimpse>,
    pub(crate) dialog: Option<Dialog>,
    pub(crate) message: Option<crate::chrome::Message>,
    /// What the dock is to do on its next frame.
    pub(crate) layout: Vec<Layout>,
    pub(crate) needs_framing: bool,
    /// Whether a menu was open when the frame began.
    pub(crate) had_popup: bool,
    pub(crate) may_close: bool,
}

impl Editor {
    /// With no `level`, opens the game's first that can be read, or else an untitled one.
    pub fn open(root: &Path, level: Option<&str>, settings: Settings) -> Result<Self, Problem> {
        let program = Program::open(root)?;
        let game = &program.game;
        let read = |name: String| game.level(&name).map(|level| Document::new(Some(name), level));
        let mut problem = program.broken().cloned();
        let document = match level {
            Some(typed) => read(game.find_level(typed)?)?,
            None => (game.level_names().into_iter())
                .find_map(|name| read(name).map_err(|unread| problem = Some(unread)).ok())
                .unwrap_or_else(|| untitled(&program)),
        };
        let mut editor = Self {
            folder: Folder::open(root)?,
            stamp: first_tile(&program, &document).map_or_else(Stamp::eraser, Stamp::single),
            model: None,
            program,
            document,
            settings,
            view: View::default(),
            problem,
            level_names: Vec::new(),
            pictures: Vec::new(),
            prefabs: Vec::new(),
            changed_files: Default::default(),
            left: Default::default(),
            watcher: Default::default(),
            refused: Default::default(),
            ctx: egui::Context::default(),
            tool: &tools::brush::TOOL,
            only: None,
            film: Default::default(),
            space: Default::default(),
            kept_crowd: Default::default(),
            hand: Hand::default(),
            scene: Scene::new(None),
            thumbnails: Thumbnails::default(),
            play: Play::default(),
            proofs: Proofs::default(),
            problems: Default::default(),
            console: Default::default(),
            saving: Saving::default(),
            exchange: Default::default(),
            survey: Default::default(),
            tileset_editor: Default::default(),
            assets: Default::default(),
            deleted: None,
            wants_start: Default::default(),
            recovery: Default::default(),
            disk: Default::default(),
            team: Default::default(),
            conflicts: Default::default(),
            glimpse: None,
            dialog: None,
            message: None,
            layout: Vec::new(),
            needs_framing: true,
            had_popup: false,
            may_close: false,
        };
        editor.rescan();
        if editor.is_3d() {
            editor.tool = &tools::select::TOOL;
        }
        Ok(editor)
    }

    /// Lists the game's files again.
    pub fn rescan(&mut self) {
        let is_picture = |path: &String| PICTURE_ENDINGS.iter().any(|ending| path.to_lowercase().ends_with(ending));
        self.read_prefabs();
        self.assets = crate::assets::Asset::all(&self.folder).into();
        self.level_names = self.program.game.level_names();
        let files = self.program.game.files.list("");
        self.space.models = files.iter().filter(|path| playproof_level::model::is_model_file(path)).cloned().collect();
        self.space.cells = files.iter().filter(|path| path.ends_with(crate::space::cells::ENDING)).cloned().collect();
        self.pictures = files.into_iter().filter(is_picture).collect();
    }

    /// Takes up the game as it was loaded afresh.
    pub fn set_program(&mut self, program: Program) {
        self.program = program;
        self.thumbnails = Thumbnails::default();
        self.rescan();
    }

    /// The window's title, such as `meadow* - proven - Platformer - Playproof`.
    pub fn title(&self) -> String {
        let level = format!("{}{}", self.document.title(), if self.document.is_changed() { "*" } else { "" });
        let parts = [&level, self.proofs.word(self), self.play.word(), &self.program.game.manifest.name, "Playproof"];
        parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" - ")
    }

    pub fn kind(&self, name: &str) -> Option<&KindSchema> {
        self.program.kinds.named(name).map(|kind| &kind.schema)
    }

    /// The object's box, in cells.
    pub fn size_of(&self, object: &Object) -> Vec2 {
        object.box_size(self.kind(&object.kind))
    }

    /// Puts a sentence in the status bar for a few seconds.
    pub fn say(&mut self, message: impl Into<String>) {
        self.message = Some(crate::chrome::Message { text: message.into(), since: self.ctx.time(), warns: false });
        self.ctx.request_repaint();
    }

    /// The same, in a colour that catches the eye: for something that did not do what was meant.
    pub fn warn(&mut self, message: impl Into<String>) {
        self.say(message);
        self.message.iter_mut().for_each(|message| message.warns = true);
    }

    /// Shows the problem over the viewport.
    pub fn report(&mut self, problem: Problem) {
        self.problem = Some(problem);
        self.ctx.request_repaint();
    }

    /// Brings a panel to the front, opening it if it is closed.
    pub(crate) fn reveal(&mut self, panel: &'static Panel) {
        self.layout.push(Layout::Reveal(panel));
        self.ctx.request_repaint();
    }

    /// Whether a menu or a dialog has the pointer and the keys.
    pub(crate) fn is_covered(&self) -> bool {
        self.had_popup || self.dialog.is_some()
    }

    /// Replaces the open level, asking nothing.
    pub fn set_document(&mut self, mut document: Document) {
        self.play.stop();
        self.hand.let_go();
        self.reveal(&crate::panels::VIEWPORT);
        if let Some(earlier) = document.name.as_ref().and_then(|name| self.left.remove(name)) {
            document.resume(earlier);
        }
        let left = std::mem::replace(&mut self.document, document);
        if !left.is_changed() && left.undo_label().or(left.redo_label()).is_some() {
            self.left.extend(left.name.clone().map(|name| (name, left)));
        }
        self.space.looks = Default::default();
        if self.is_3d() {
            self.tool = &tools::select::TOOL;
        }
        if !self.stamp.tiles().take(1).any(|tile| self.document.suits(&tile.id().get().tileset)) {
            self.stamp = first_tile(&self.program, &self.document).map_or_else(Stamp::eraser, Stamp::single);
        }
        self.problem = self.program.broken().cloned();
        self.needs_framing = true;
        self.ctx.request_repaint();
    }

    /// Runs `then` once the open level is saved or given up. The user may also cancel.
    pub fn leave(&mut self, then: impl FnOnce(&mut Self) + 'static) {
        self.finish_saving();
        self.document.commit();
        match self.document.is_changed() {
            true => dialogs::unsaved::ask(self, Box::new(then)),
            false => then(self),
        }
    }

    pub fn new_level(&mut self) {
        self.leave(|editor| editor.set_document(untitled(&editor.program)));
    }

    pub fn open_level(&mut self, name: &str) {
        let name = name.to_owned();
        self.leave(move |editor| match editor.program.game.level(&name) {
            Ok(level) => editor.set_document(Document::new(Some(name), level)),
            Err(problem) => editor.report(problem),
        });
    }

    pub fn exit(&mut self) {
        self.leave(|editor| {
            editor.may_close = true;
            editor.ctx.send_viewport_cmd(egui::ViewportCommand::Close);
        });
    }

    /// The name of the open level for the rules and for problems, also while it has none.
    pub fn running_name(&self) -> &str {
        self.document.name.as_deref().unwrap_or("untitled")
    }

    /// Where the open level is kept in its game, or would be.
    pub fn level_file(&self) -> String {
        Level::file(self.running_name())
    }
}

/// An empty level a screen high and a screen and a half wide.
fn untitled(program: &Program) -> Document {
    let size = (program.game.manifest.view * Vec2::new(1.5, 1.0)).as_uvec2().clamp(UVec2::splat(8), UVec2::splat(256));
    let mut level = playproof_convert::new_level(&program.game, size);
    for layer in level.layers.iter_mut().map(std::sync::Arc::make_mut) {
        layer.name = crate::widgets::title_case(&layer.name);
    }
    // So that a tree need not take the place of the ground that it stands on.
    if let Some(ground) = level.layers.iter().find(|layer| layer.tiles().is_some()).map(|layer| layer.id) {
        let scenery = Content::Tiles(TileLayer::new(level.bounds));
        let _ = layers::add(&mut level, "Scenery", scenery, layers::Slot::Behind(ground));
    }
    Document::new(None, level)
}

/// What the brush starts with: the legend's first tile, or one that the level uses, or any.
fn first_tile(program: &Program, document: &Document) -> Option<Tile> {
    let of_legend = program.game.manifest.legend.iter().find_map(|(_, entry)| match entry {
        LegendEntry::Tile(tile) => Some(*tile),
        LegendEntry::Object { .. } => None,
    });
    let used = || Some(document.tile_layer()?.tiles()?.tiles.iter().next()?.1);
    let any = || {
        let (name, tileset) = program.game.tilesets.first_key_value()?;
        let key = tileset.tiles.keys().next().cloned().unwrap_or(playproof_level::TileKey::at(UVec2::ZERO));
        Some(TileId::new(name, key).into())
    };
    of_legend.filter(|tile| document.suits(&tile.id().get().tileset)).or_else(used).or(of_legend).or_else(any)
}
