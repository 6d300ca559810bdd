//! Music that the mixer decodes as it goes, since a browser has no threads.

use std::{
    convert::Infallible,
    sync::{Arc, OnceLock},
};

use kira::{
    Decibels, Frame, Parameter, PlaybackRate, Tween, Value,
    info::Info,
    interpolate_frame,
    sound::{Sound, SoundData},
};

use crate::source::Source;

/// How the tune is to fade out, once it is.
pub(crate) struct Playing(Arc<OnceLock<Tween>>);

impl Playing {
    pub fn stop(&mut self, fade_out: Tween) {
        _ = self.0.set(fade_out);
    }
}

pub(crate) struct Tune {
    source: Source,
    decoded: std::vec::IntoIter<Frame>,
    /// It is `between` the middle two of these.
    around: [Frame; 4],
    between: f64,
    speed: Parameter<PlaybackRate>,
    volume: Parameter<Decibels>,
    fade_out: Arc<OnceLock<Tween>>,
    is_ending: bool,
    has_ended: bool,
}

pub(crate) fn new(source: Source, speed: Value<PlaybackRate>, fade_in: Tween) -> Tune {
    let mut volume = Parameter::new(Decibels::SILENCE.into(), Decibels::SILENCE);
    volume.set(Decibels::IDENTITY.into(), fade_in);
    Tune {
        source,
        decoded: Default::default(),
        around: [Frame::ZERO; 4],
        between: 0.0,
        speed: Parameter::new(speed, PlaybackRate(1.0)),
        volume,
        fade_out: Arc::default(),
        is_ending: false,
        has_ended: false,
    }
}

impl SoundData for Tune {
    type Error = Infallible;
    type Handle = Playing;

    fn into_sound(self) -> Result<(Box<dyn Sound>, Playing), Infallible> {
        let playing = Playing(self.fade_out.clone());
        Ok((Box::new(self), playing))
    }
}

impl Sound for Tune {
    fn process(&mut self, out: &mut [Frame], seconds_a_frame: f64, info: &Info) {
        if let Some(fade) = self.fade_out.get().filter(|_| !std::mem::replace(&mut self.is_ending, true)) {
            self.volume.set(Decibels::SILENCE.into(), *fade);
        }
        let frames = out.len() as f64;
        self.speed.update(seconds_a_frame * frames, info);
        self.has_ended |= self.volume.update(seconds_a_frame * frames, info) && self.is_ending;
        let stride = f64::from(self.source.rate()) * self.speed.value().0 * seconds_a_frame;
        let [from, to] = [self.volume.previous_value(), self.volume.value()].map(Decibels::as_amplitude);
        for (index, frame) in out.iter_mut().enumerate() {
            let [first, second, third, fourth] = self.around;
            let amplitude = from + (to - from) * (index + 1) as f32 / frames as f32;
            *frame = interpolate_frame(first, second, third, fourth, self.between as f32) * amplitude;
            self.between += stride;
            while self.between >= 1.0 {
                if self.decoded.len() == 0 {
                    self.decoded = self.source.more_frames().into_iter();
                }
                self.around.rotate_left(1);
                (self.around[3], self.between) = (self.decoded.next().unwrap_or_default(), self.between - 1.0);
            }
        }
    }

    fn finished(&self) -> bool {
        self.has_ended
    }
}
