//! Draws a 3D level, as authored or as it runs.

mod cast;
mod choosing;
mod eye;
mod film;
mod lighting;
mod orbit;
mod passes;
mod programs;
mod relief;
mod scenery;
mod shelter;
mod specks;
mod stage;
mod stock;
mod zones;

use glam::{UVec2, Vec3};
use playproof_level::{Color, ObjectId, Openings, Quality, model::Volume};

pub(crate) use cast::{Playing, gait_of};
pub use eye::Eye;
pub(crate) use eye::Sight;
pub use orbit::Orbit;
pub(crate) use relief::Relief;
pub use specks::Ink;
pub(crate) use stage::Stage;

use crate::{Authored, Renderer, Running, marks::Pen};

/// Ways of looking other than a player's.
#[derive(Clone, Copy, Default)]
pub struct Viewing<'a> {
    /// Only what stands in this cell is drawn, less its ceiling.
    pub only: Option<ObjectId>,
    /// Whether rooms lack their ceilings.
    pub roofless: bool,
    /// Whether cells are drawn even if no portal shows them.
    pub all_cells: bool,
    /// Whether every pixel is drawn, also at a quality that saves on them.
    pub is_sharp: bool,
    /// What is left out is what this eye would not see.
    pub culled_for: Option<Eye>,
    /// Three corners for each triangle, and two for each line. What is in front hides them.
    pub patches: &'a [Ink],
    pub lines: &'a [Ink],
    /// Shown as well. In a level that `is_live`, scenery plays its animation and objects of kinds are left out.
    pub actors: &'a [playproof_level::Actor],
    pub is_live: bool,
}

/// What the latest frame of a 3D level took.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub cells: usize,
    /// The cells that were drawn.
    pub cells_seen: Vec<ObjectId>,
    pub instances: usize,
    /// Calls to draw models, with those for shadows.
    pub draws: u32,
}

impl Authored<'_> {
    /// From behind the player's start. With none, all of the level shows.
    pub fn eye(&self) -> Eye {
        let start =
            self.level.objects().find(|object| self.kinds.named(&object.kind).is_some_and(|kind| kind.setup.is_player));
        let behind =
            start.map(|start| Eye::orbiting(start.at + 1.6 * Vec3::Z, (start.angle + 180.0).to_radians(), 0.12, 4.0));
        behind.unwrap_or_else(|| Eye::showing(self.volume()))
    }

    /// The box around all that is seen of a 3D level.
    pub fn volume(&self) -> Volume {
        let (mut all, openings) = (Volume::EMPTY, Openings::default());
        for object in self.level.objects() {
            object.pieces(self.kinds.named(&object.kind).map(|kind| &kind.schema), &openings, |piece| {
                let bounds = self.game.models.prop(&piece.model).map_or(Volume::UNIT, |prop| prop.bounds);
                all = all.union(bounds.placed(&piece.placement));
            });
        }
        all
    }
}

impl Running<'_> {
    /// Where the player sees a 3D level from. With no player, all of it shows.
    pub fn eye(&self) -> Eye {
        let eye = self.animator.orbit.eye(self.rules, self.state, self.blend);
        let (eye, shake) =
            (eye.unwrap_or_else(|| Eye::showing(self.stage().volume())), self.animator.shake(self.state, self.blend));
        Eye { at: eye.at + (eye.right() * shake.x + Vec3::Z * shake.y) / 2.0, ..eye }
    }
}

impl Renderer {
    /// Fills `target` with a 3D level from any eye, with its entities if it is `running`, and submits the work.
    pub fn draw_space(
        &mut self,
        target: &wgpu::TextureView,
        viewport: UVec2,
        eye: Eye,
        scene: &Authored<'_>,
        running: Option<&Running<'_>>,
        viewing: &Viewing<'_>,
    ) {
        let pen = self.begin(scene.game, viewport, Color::BLACK);
        self.space(&Sight::of(eye, viewport), scene, running, viewing, pen);
        self.submit(target);
    }

    /// Of 3D levels. `None` leaves it to the game, or else to the kind of adapter.
    pub fn set_quality(&mut self, quality: Option<Quality>) {
        self.quality = quality;
    }

    /// Whether the processor stands in for a graphics card.
    pub fn is_software(&self) -> bool {
        self.gpu.device.adapter_info().device_type == wgpu::DeviceType::Cpu
    }

    pub fn tally(&self) -> Tally {
        self.kept.stage.as_ref().map(|stage| stage.tally.clone()).unwrap_or_default()
    }

    pub(crate) fn space(
        &mut self,
        sight: &Sight,
        scene: &Authored<'_>,
        running: Option<&Running<'_>>,
        viewing: &Viewing<'_>,
        pen: Pen,
    ) {
        let usual = || if self.is_software() { Quality::Low } else { Quality::High };
        let quality = self.quality.or(scene.game.manifest.display.quality).unwrap_or_else(usual);
        self.kept.stage.take_if(|stage| !stage.suits(scene.game, quality));
        let stage = self.kept.stage.get_or_insert_with(|| Box::new(Stage::new(&self.gpu, scene.game, quality)));
        let (pipeline, inputs) = stage.draw(&self.gpu, &mut self.pictures, sight, scene, running, viewing);
        self.take_up(pen);
        self.frame.draw_effect(pipeline, inputs);
    }
}
