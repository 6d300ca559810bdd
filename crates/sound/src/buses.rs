//! The music and effects buses, each set by the game, by the player's options and by the master bus.

use std::time::Duration;

use kira::{
    AudioManager, AudioManagerSettings, Decibels, Easing, Mapping, Panning, PlaybackRate, Tween, Value,
    effect::panning_control::{PanningControlBuilder, PanningControlHandle},
    modulator::tweener::{TweenerBuilder, TweenerHandle},
    track::{TrackBuilder, TrackHandle},
};
use playproof_sim::{Bus, Tone};

use crate::output::{Output, Tape};

/// Sounds that one bus plays at once. Further ones are dropped.
const MOST_SOUNDS: usize = 128;

pub(crate) fn decibels(volume: f32) -> Decibels {
    Decibels((20.0 * volume.log10()).max(Decibels::SILENCE.0))
}

pub(crate) fn over(seconds: f32) -> Tween {
    Tween { duration: Duration::from_secs_f32(seconds), ..Tween::default() }
}

pub(crate) struct Channel {
    pub track: TrackHandle,
    pitch: TweenerHandle,
    pan: PanningControlHandle,
}

impl Channel {
    fn new(mixer: &mut AudioManager<Output>) -> Option<Self> {
        let mut track = TrackBuilder::new().sound_capacity(MOST_SOUNDS);
        let pan = track.add_effect(PanningControlBuilder::default());
        let pitch = mixer.add_modulator(TweenerBuilder { initial_value: 1.0 }).ok()?;
        Some(Self { track: mixer.add_sub_track(track).ok()?, pitch, pan })
    }

    /// The speed of a sound that has this pitch of its own, following the bus's.
    pub fn speed(&self, pitch: f32) -> Value<PlaybackRate> {
        let highest = f64::from(Tone::HIGHEST);
        let output_range = (PlaybackRate(0.0), PlaybackRate(highest * f64::from(pitch)));
        Value::from_modulator(
            self.pitch.id(),
            Mapping { input_range: (0.0, highest), output_range, easing: Easing::Linear },
        )
    }
}

pub(crate) struct Buses {
    pub music: Channel,
    pub effects: Channel,
    /// Both by [`Bus`].
    tones: [Tone; 3],
    options: [f32; 3],
    /// Dropping it closes the device.
    pub mixer: AudioManager<Output>,
}

impl Buses {
    /// `None` if there is neither a tape nor a device.
    pub fn open(tape: Option<Tape>) -> Option<Self> {
        let mut mixer =
            AudioManager::new(AudioManagerSettings { backend_settings: tape, ..Default::default() }).ok()?;
        let (music, effects) = (Channel::new(&mut mixer)?, Channel::new(&mut mixer)?);
        Some(Self { music, effects, tones: [Tone::PLAIN; 3], options: [1.0; 3], mixer })
    }

    pub fn set_tone(&mut self, bus: Bus, tone: Tone, fade: f32) {
        self.tones[bus as usize] = tone;
        self.apply(bus, fade);
    }

    pub fn set_option(&mut self, bus: Bus, volume: f32, fade: f32) {
        if std::mem::replace(&mut self.options[bus as usize], volume) != volume {
            self.apply(bus, fade);
        }
    }

    fn apply(&mut self, changed: Bus, fade: f32) {
        for (bus, channel) in [(Bus::Music, &mut self.music), (Bus::Effects, &mut self.effects)] {
            if changed == bus || changed == Bus::Master {
                let [own, master] = [bus, Bus::Master].map(|bus| self.tones[bus as usize]);
                let options = self.options[bus as usize] * self.options[Bus::Master as usize];
                channel.track.set_volume(decibels(own.volume * master.volume * options), over(fade));
                channel.pitch.set((own.pitch * master.pitch).into(), over(fade));
                channel.pan.set_panning(Panning(own.pan + master.pan), over(fade));
            }
        }
    }
}
