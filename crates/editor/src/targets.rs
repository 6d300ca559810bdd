//! What the tools act on and with: the layer that takes a stroke or an object, the stamp, and the snap.

use playproof_level::{Content, Layer, LayerId, Object, ObjectId, PixelRect, TileLayer};

use crate::{
    Editor,
    edit::{
        Snap, Stamp,
        layers::{self, Slot},
        objects,
    },
    tools,
    viewport::{Plane, Pointer},
};

impl Editor {
    pub fn tile_plane(&self) -> Option<Plane> {
        Some(self.view.layer_plane(self.document.level(), self.document.tile_layer()?))
    }

    pub fn object_plane(&self) -> Plane {
        let level = self.document.level();
        self.document.object_layer().map_or(self.view.plane(level), |layer| self.view.layer_plane(level, layer))
    }

    /// The layer to paint on, made current. `None`, with the reason in the status bar, if it cannot be changed.
    pub(crate) fn open_tile_layer(&mut self) -> Option<LayerId> {
        let fresh = TileLayer { collider: true, ..TileLayer::new(self.document.level().bounds) };
        self.open_layer(self.document.tile_layer().map(|layer| layer.id), "Tiles", Content::Tiles(fresh))
    }

    fn open_layer(&mut self, found: Option<LayerId>, name: &str, fresh: Content) -> Option<LayerId> {
        let add = || self.document.apply("Add a layer", |level| layers::add(level, name, fresh, Slot::Front));
        let id = found.map_or_else(add, Ok).map_err(|why| self.refuse(&why)).ok()?;
        self.document.choose_layer(id);
        let level = self.document.level();
        let layer = level.layer(id)?;
        if layers::is_open(level, layer) {
            return Some(id);
        }
        let state = if layers::is_locked(level, layer) { "locked" } else { "hidden" };
        self.warn(format!("The layer “{}” is {state}. Choose another in Layers, or click its icon there.", layer.name));
        None
    }

    /// Says why an edit was not made.
    pub(crate) fn refuse(&mut self, why: &str) {
        self.warn(format!("Not done: {why}."));
    }

    /// Adds objects to the object layer and selects them, as part of the gesture called `label`.
    pub(crate) fn add_objects(&mut self, label: &str, added: Vec<Object>) {
        let found = self.document.object_layer().map(|layer| layer.id);
        let Some(layer) = self.open_layer(found, "Objects", Content::Objects(Vec::new())) else { return };
        match objects::add(self.document.edit(label), layer, added) {
            Ok(added) => self.document.selection = added,
            Err(why) => self.refuse(&why),
        }
    }

    /// If `kind` is the player's and the level has all the starts that it can use, the one to move instead.
    pub(crate) fn spare_start(&self, kind: &str) -> Option<ObjectId> {
        self.program.kinds.named(kind).filter(|kind| kind.setup.is_player)?;
        let mut starts = self.document.level().objects().filter(|object| object.kind == kind);
        starts.nth(usize::from(self.program.game.manifest.players).saturating_sub(1)).map(|start| start.id)
    }

    /// A faint layer that lies exactly over `layer`.
    pub(crate) fn ghost_over(&self, layer: &Layer, content: Content) -> Layer {
        let mut ghost = Layer::new(LayerId::derived("the editor's ghost"), "", content);
        ghost.appearance = self.document.level().appearance(layer);
        ghost.appearance.opacity = 0.75;
        ghost
    }

    /// Ctrl turns snapping off while it is on, and on while it is off.
    pub(crate) fn snap(&self, pointer: Pointer) -> Snap {
        if self.settings.snap != pointer.modifiers.command { Snap(self.settings.snap_step) } else { Snap::OFF }
    }

    /// Takes up a stamp, and a tool that paints with it.
    pub(crate) fn take_stamp(&mut self, stamp: Stamp) {
        self.stamp = stamp;
        self.take_tool(if self.tool.paints { self.tool } else { &tools::brush::TOOL });
    }

    /// The tool in hand, in the form that suits the level.
    pub(crate) fn held_tool(&self) -> &'static tools::Tool {
        let form = || crate::space::form_of(self.tool).or(crate::space::form_of(&tools::select::TOOL));
        self.is_3d().then(form).flatten().unwrap_or(self.tool)
    }

    /// Takes up a tool, and makes the layer that it works on the current one.
    pub(crate) fn take_tool(&mut self, tool: &'static tools::Tool) {
        if self.is_3d() && crate::space::form_of(tool).is_none() {
            return self.warn("A 3D level has no tiles to paint.");
        }
        self.tool = tool;
        let layer = match tools::TOOLS[0].contains(&tool) {
            true if *tool == tools::select::TOOL => None,
            true => self.document.object_layer(),
            false => self.document.tile_layer(),
        };
        if let Some(id) = layer.map(|layer| layer.id) {
            self.document.choose_layer(id);
        }
        self.ctx.request_repaint();
    }

    /// Makes a layer the current one, shows its settings, and takes up a tool that suits it.
    pub(crate) fn go_to_layer(&mut self, id: LayerId) {
        self.document.deselect();
        self.document.choose_layer(id);
        match (self.document.layer().map(|layer| &layer.content), tools::TOOLS[0].contains(&self.tool)) {
            (Some(Content::Tiles(_)), true) => self.tool = &tools::brush::TOOL,
            (Some(Content::Objects(_) | Content::Image(_) | Content::Group), false) => self.tool = &tools::select::TOOL,
            _ => {}
        }
    }

    pub fn level_pixels(&self) -> PixelRect {
        let level = self.document.level();
        level.grid.pixel_bounds(level.bounds)
    }

    /// Shows the whole level, or if that would be too small to work on, the part around the player's start.
    pub(crate) fn frame_start(&mut self) {
        const LEAST_CELL_POINTS: f32 = 15.0;
        if self.is_3d() {
            return crate::space::frame_start(self);
        }
        let area = self.level_pixels();
        self.view.fit(area);
        let level = self.document.level();
        let cell_points = self.view.plane(level).cell_points();
        let is_start = |kind: &str| self.program.kinds.named(kind).is_some_and(|kind| kind.setup.is_player);
        if let Some(start) =
            level.objects().find(|object| is_start(&object.kind)).filter(|_| cell_points < LEAST_CELL_POINTS)
        {
            let tallest = (self.view.size().y - 48.0) / area.size.y;
            let least = self.view.zoom * LEAST_CELL_POINTS / cell_points;
            self.view.zoom = tallest.clamp(least, least * 2.0);
            let slack = ((area.size - (self.view.size() - 48.0) / self.view.zoom) / 2.0).max(glam::Vec2::ZERO);
            let start = level.grid.to_pixels(start.at.truncate());
            self.view.centre = start.max(area.centre() - slack).min(area.centre() + slack);
        }
    }

    /// What lies under `point` stays there.
    pub(crate) fn zoom_about(&mut self, point: egui::Pos2, factor: f32) {
        if self.is_3d() { crate::space::roll_wheel(self, point, factor) } else { self.view.zoom_about(point, factor) }
    }

    /// Pans until the position, in cells, is in view.
    pub fn look_at(&mut self, position: glam::Vec2) {
        if self.is_3d() {
            crate::space::go_to(self, self.raised(position));
        }
        let pixels = self.document.level().grid.to_pixels(position);
        if !self.view.rect.shrink(40.0).contains(self.view.to_screen(pixels)) {
            self.view.centre = pixels;
        }
        self.ctx.request_repaint();
    }
}
