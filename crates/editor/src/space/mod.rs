//! Editing a 3D level: the camera that flies, what is under the pointer, and the tools' 3D forms.

pub mod cells;
pub mod commands;
mod flight;
mod gizmo;
mod guides;
mod lens;
pub mod likeness;
mod marks;
mod picking;
mod tools;

use egui::Painter;
use glam::Vec3;
use playproof_level::{Layer, Level, ObjectId};
use playproof_render::{
    Authored, Renderer, Running,
    space::{Eye, Viewing},
};

pub use flight::{Flight, fly, frame_all, frame_selection, frame_start, go_to, roll_wheel};
pub use lens::Lens;
pub use marks::paint_box;
pub use picking::Hit;
pub use tools::{form_of, paint as paint_tools};

use crate::Editor;

/// How the open 3D level is looked at.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Looks {
    /// The one cell that is shown.
    pub only: Option<ObjectId>,
    pub has_roofs: bool,
    /// The eye that culling is held at, so that what it leaves out can be seen from elsewhere.
    pub culled_for: Option<Eye>,
}

#[derive(Default)]
pub struct Space {
    pub looks: Looks,
    handles: gizmo::Mode,
    index: picking::Index,
    /// The game's model files, and its saved cells, as of the last rescan.
    pub models: Vec<String>,
    pub cells: Vec<String>,
}

impl Editor {
    pub fn is_3d(&self) -> bool {
        self.document.level().is_3d()
    }

    /// `None` for a flat level.
    pub fn lens(&self) -> Option<Lens> {
        self.is_3d().then_some(Lens { eye: self.view.eye, rect: self.view.rect })
    }

    /// The place in the level that a point of the viewport shows.
    pub(crate) fn place_at(&self, point: egui::Pos2) -> Vec3 {
        match self.lens() {
            Some(lens) => self.ground_along(&lens.ray(point), &|_| true).unwrap_or_else(|| lens.ray(point).at(8.0)),
            None => self.object_plane().position(point).extend(0.0),
        }
    }
}

/// Painted over a 3D level while it is edited, in this order.
pub const OVERLAYS: &[fn(&Editor, &Painter)] =
    &[marks::paint, crate::proof::paint, tools::paint, commands::paint_tally];

/// All that the picture follows from, besides the level and the view.
#[derive(PartialEq)]
pub struct Setting {
    /// A software adapter draws coarsely while things change, to keep up.
    pub is_sharp: bool,
    looks: Looks,
    guides: guides::Guides,
    /// Those of the cutscene that is being scrubbed.
    actors: Option<Vec<playproof_level::Actor>>,
}

impl Setting {
    pub fn of(editor: &Editor) -> Option<Self> {
        editor.is_3d().then(|| Self {
            is_sharp: false,
            looks: editor.space.looks,
            guides: guides::Guides::of(editor),
            actors: editor.film_take().map(|take| take.actors),
        })
    }

    pub fn draw(
        &self,
        renderer: &mut Renderer,
        (target, size): Canvas<'_>,
        eye: Eye,
        scene: &Authored<'_>,
        running: Option<&Running<'_>>,
    ) {
        let Looks { only, has_roofs, culled_for } = self.looks;
        let roofless = !has_roofs && running.is_none() && self.actors.is_none();
        let viewing = Viewing {
            only,
            roofless,
            culled_for,
            all_cells: false,
            actors: self.actors.as_deref().unwrap_or_default(),
            is_live: false,
            is_sharp: self.is_sharp,
            patches: &self.guides.patches,
            lines: &self.guides.lines,
        };
        renderer.draw_space(target, size, eye, scene, running, &viewing);
    }
}

type Canvas<'a> = (&'a eframe::wgpu::TextureView, glam::UVec2);

/// The layers that are shown.
fn shown_layers(level: &Level) -> impl Iterator<Item = &std::sync::Arc<Layer>> {
    level.layers.iter().filter(|layer| level.appearance(layer).visible)
}

/// To a ten-thousandth of a cell, so that files hold no rounding noise.
pub fn tidy(cells: Vec3) -> Vec3 {
    ((cells.as_dvec3() * 1e4).round() / 1e4).as_vec3() + 0.0
}
