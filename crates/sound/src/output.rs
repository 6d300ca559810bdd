//! Where the mix goes: to the system's device, or onto a tape.

use std::sync::{Arc, Mutex, PoisonError};

use kira::{
    Frame,
    backend::{Backend, Renderer, cpal},
};

/// The mix of a speaker that has no device, made when it is asked for.
#[derive(Clone, Default)]
pub struct Tape(Arc<Mutex<Option<Renderer>>>);

impl Tape {
    pub const RATE: u32 = 44_100;

    /// The next stretch of the mix. Music is decoded on a thread of its own, and pauses if this outruns it.
    pub fn record(&self, seconds: f32) -> Vec<Frame> {
        let mut samples = vec![0.0; 2 * (seconds * Self::RATE as f32) as usize];
        if let Some(renderer) = &mut *self.0.lock().unwrap_or_else(PoisonError::into_inner) {
            renderer.on_start_processing();
            renderer.process(&mut samples, 2);
        }
        samples.chunks_exact(2).map(|pair| Frame::new(pair[0], pair[1])).collect()
    }
}

pub(crate) enum Output {
    Device(Box<cpal::CpalBackend>),
    Tape(Tape),
}

impl Backend for Output {
    /// `None` for the device.
    type Settings = Option<Tape>;
    type Error = cpal::Error;

    fn setup(tape: Option<Tape>, buffer: usize) -> Result<(Self, u32), cpal::Error> {
        match tape {
            Some(tape) => Ok((Self::Tape(tape), Tape::RATE)),
            None => {
                // With no sound card, ALSA would print a screenful of errors.
                #[cfg(target_os = "linux")]
                let _quiet = alsa::Output::local_error_handler();
                let (device, rate) = cpal::CpalBackend::setup(Default::default(), buffer)?;
                Ok((Self::Device(Box::new(device)), rate))
            }
        }
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), cpal::Error> {
        match self {
            Self::Device(device) => device.start(renderer)?,
            Self::Tape(tape) => *tape.0.lock().unwrap_or_else(PoisonError::into_inner) = Some(renderer),
        }
        Ok(())
    }
}
