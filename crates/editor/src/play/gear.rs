//! Sound and pads during play.

use glam::UVec2;
use playproof_player::{Happening, Pads};
use playproof_sim::{Cue, screens::Saved};
use playproof_sound::Speaker;

use super::Playing;

/// Lasts as long as play does, so stopping silences it.
pub struct Gear {
    pub speaker: Speaker,
    pads: Pads,
}

impl Gear {
    pub fn open(playing: &Playing) -> Self {
        let rules = &playing.run().rules;
        let mut speaker = Speaker::open(rules.game.files.clone());
        speaker.play(Cue::on_entering(&rules.level), None);
        Self { speaker, pads: Pads::open() }
    }

    pub fn feed(&mut self, playing: &mut Playing) {
        for happening in self.pads.poll(Saved::DEAD_ZONE as f32) {
            match happening {
                Happening::Key { key, down } => playing.set_key(key, down),
                Happening::Lean { key, amount } => playing.session.keyboard.lean(key, amount),
                _ => playing.release_keys(),
            }
        }
    }

    /// Sounds and rumbles what the latest ticks gave rise to.
    pub fn perform(&mut self, playing: &mut Playing, viewport: UVec2) {
        let (events, run) = (std::mem::take(&mut playing.unheard), playing.run());
        self.speaker.play(Cue::all_in(&events, &run.rules, &run.state), Some(run.ear(viewport)));
        self.pads.rumble(&events);
    }
}
