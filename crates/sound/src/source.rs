//! Frames from a sound's file, a piece at a time, whether it is a recording or a score.

use std::sync::Arc;

use kira::Frame;
use playproof_level::{
    Problem, decode_text,
    sound::{self, Score},
};

use crate::{recording::Recording, synth::Synth};

/// What is played while a looping recording has nothing more to give.
const SILENT_FRAMES: usize = 1024;

pub(crate) enum Source {
    Recorded(Recording),
    Written(Synth),
}

impl Source {
    pub fn open(file: &str, bytes: Arc<[u8]>, looping: bool) -> Result<Self, Problem> {
        if sound::is_score(file) {
            Ok(Self::Written(Synth::new(&Score::parse(file, &decode_text(file, &bytes)?)?, looping)))
        } else {
            Recording::open(bytes, looping).map(Self::Recorded).map_err(|why| Problem::error(file, why))
        }
    }

    pub fn rate(&self) -> u32 {
        match self {
            Self::Recorded(recording) => recording.rate,
            Self::Written(_) => Synth::RATE,
        }
    }

    /// Never empty; `None` at the end.
    pub fn next_frames(&mut self) -> Option<Vec<Frame>> {
        match self {
            Self::Recorded(recording) => recording.next_frames(),
            Self::Written(synth) => synth.next_frames(),
        }
    }

    /// For one that loops, and so has no end.
    pub fn more_frames(&mut self) -> Vec<Frame> {
        self.next_frames().unwrap_or_else(|| vec![Frame::ZERO; SILENT_FRAMES])
    }
}
