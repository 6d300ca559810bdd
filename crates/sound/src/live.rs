//! Sound as it happens: from the microphone, and from whatever makes samples on demand. Both are mono.

use std::{
    convert::Infallible,
    sync::{Arc, Mutex, PoisonError, Weak},
};

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use kira::{
    Frame,
    info::Info,
    sound::{Sound, SoundData},
};

/// Fills the next stretch, at the rate that it was played with.
pub type Live = dyn Fn(&mut [f32]) + Send + Sync;

/// Open for as long as it is kept.
pub struct Microphone {
    heard: Arc<Mutex<Vec<f32>>>,
    _stream: cpal::Stream,
}

impl Microphone {
    /// `None` if there is none, or it cannot be opened.
    pub fn open(rate: u32) -> Option<Self> {
        #[cfg(target_os = "linux")]
        let _quiet = alsa::Output::local_error_handler();
        let device = cpal::default_host().default_input_device()?;
        let config = device.default_input_config().ok()?.config();
        let (heard, step) = (Arc::new(Mutex::new(Vec::new())), f64::from(config.sample_rate) / f64::from(rate));
        let (shared, channels, mut before, mut between) = (heard.clone(), usize::from(config.channels), 0.0, 0.0);
        let take = move |samples: &[f32], _: &cpal::InputCallbackInfo| {
            let mut heard = shared.lock().unwrap_or_else(PoisonError::into_inner);
            for sample in samples.chunks(channels).map(|frame| frame.iter().sum::<f32>() / channels as f32) {
                while between < 1.0 {
                    heard.push(before + (sample - before) * between as f32);
                    between += step;
                }
                (before, between) = (sample, between - 1.0);
            }
            // What nobody has taken for a quarter of a second is too old to send.
            let stale = heard.len().saturating_sub(rate as usize / 4);
            heard.drain(..stale);
        };
        let stream = device.build_input_stream(config, take, drop, None).ok()?;
        stream.play().ok().map(|()| Self { heard, _stream: stream })
    }

    /// What it has heard since the last call.
    pub fn take(&self) -> Vec<f32> {
        std::mem::take(&mut self.heard.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

/// Plays until its source is dropped.
pub(crate) struct LiveSound {
    source: Weak<Live>,
    rate: f64,
    /// The last sample of the stretch before, and then this one; and how far into that it is.
    stretch: [f32; 129],
    position: f64,
}

impl LiveSound {
    pub fn new(source: &Arc<Live>, rate: u32) -> Self {
        Self { source: Arc::downgrade(source), rate: rate.into(), stretch: [0.0; 129], position: 128.0 }
    }
}

impl SoundData for LiveSound {
    type Error = Infallible;
    type Handle = ();

    fn into_sound(self) -> Result<(Box<dyn Sound>, ()), Infallible> {
        Ok((Box::new(self), ()))
    }
}

impl Sound for LiveSound {
    fn process(&mut self, out: &mut [Frame], seconds_a_frame: f64, _: &Info) {
        let Some(source) = self.source.upgrade() else { return out.fill(Frame::ZERO) };
        for frame in out {
            while self.position >= 128.0 {
                (self.stretch[0], self.position) = (self.stretch[128], self.position - 128.0);
                source(&mut self.stretch[1..]);
            }
            let [before, after] = [0, 1].map(|next| self.stretch[self.position as usize + next]);
            *frame = Frame::from_mono(before + (after - before) * self.position.fract() as f32);
            self.position += self.rate * seconds_a_frame;
        }
    }

    fn finished(&self) -> bool {
        self.source.strong_count() == 0
    }
}
