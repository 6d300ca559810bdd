//! Turns cues into sound.

use std::{collections::BTreeMap, sync::Arc};

use glam::Vec2;
use kira::{
    Easing, Panning, Tween,
    sound::static_sound::{StaticSoundData, StaticSoundHandle},
};
use playproof_level::{Files, Problem, sound};
use playproof_sim::{Bus, Cue, Tone};

use crate::{
    Clip, Tape,
    buses::{Buses, decibels, over},
    source::Source,
    tune,
};

/// Effects are kept in memory, decoded. Anything longer is music.
const LONGEST_EFFECT_SECONDS: u32 = 60;
const MOST_KEPT_FRAMES: usize = 32 << 20;
/// More of the same effect in one batch of cues would only add up to a louder one.
const MOST_ALIKE: usize = 2;
/// Long enough not to click.
const SHORT_FADE: f32 = 0.03;
/// The mixer fades in decibels. With this curve, two tunes that cross keep about the same power between them.
const FADE_CURVE: i32 = 4;

/// Where the level is heard from, in cells: the middle of the view, and half its size.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ear {
    pub centre: Vec2,
    pub reach: Vec2,
}

impl Ear {
    /// What is in view is heard in full, to its side. Beyond, it fades out over as much again.
    fn hears(self, tone: Tone, at: Vec2) -> Tone {
        let away = (at - self.centre) / self.reach.max(Vec2::ONE);
        let nearness = (2.0 - away.abs().max_element()).clamp(0.0, 1.0);
        Tone { volume: tone.volume * nearness, pan: tone.pan + 0.6 * away.x.clamp(-1.0, 1.0), ..tone }
    }
}

pub struct Speaker {
    /// `None` with no sound device: the game then runs silently.
    buses: Option<Buses>,
    files: Arc<dyn Files>,
    /// `None` for one that cannot be played, which is told once.
    effects: BTreeMap<Arc<str>, Option<Clip>>,
    repeating: BTreeMap<Arc<str>, StaticSoundHandle>,
    /// The tune last asked for, which has no handle if it cannot be played.
    tune: Option<(Arc<str>, Option<tune::Playing>)>,
    problems: Vec<Problem>,
}

impl Speaker {
    /// On the system's sound device, or silent if there is none.
    pub fn open(files: Arc<dyn Files>) -> Self {
        Self::new(Buses::open(None), files)
    }

    pub fn on_tape(tape: &Tape, files: Arc<dyn Files>) -> Self {
        Self::new(Buses::open(Some(tape.clone())), files)
    }

    fn new(buses: Option<Buses>, files: Arc<dyn Files>) -> Self {
        Self { buses, files, effects: BTreeMap::new(), repeating: BTreeMap::new(), tune: None, problems: Vec::new() }
    }

    pub fn has_device(&self) -> bool {
        self.buses.is_some()
    }

    /// The player's own volume for a bus, from 0 to 1, which multiplies whatever the game sets.
    pub fn set_volume(&mut self, bus: Bus, volume: f32) {
        self.buses.iter_mut().for_each(|buses| buses.set_option(bus, volume.clamp(0.0, 1.0), SHORT_FADE));
    }

    /// Plays the cues of a tick or a frame. Without an ear, where a sound comes from makes no difference.
    pub fn play(&mut self, cues: impl IntoIterator<Item = Cue>, ear: Option<Ear>) {
        let mut started = BTreeMap::<Arc<str>, usize>::new();
        let mut music = None;
        for cue in cues {
            match cue {
                Cue::Play { name, tone, at, repeat } => {
                    let tone = ear.zip(at).map_or(tone, |(ear, at)| ear.hears(tone, at));
                    let alike = started.entry(name.clone()).or_default();
                    if repeat || (tone.volume > 0.0 && *alike < MOST_ALIKE) {
                        *alike += 1;
                        self.start_effect(name, tone, repeat);
                    }
                }
                Cue::Stop { name, fade } => self.stop_repeating(name.as_deref(), fade),
                // Only the last would be heard, and each takes a thread.
                Cue::Music { name, fade } => music = Some((name, fade)),
                Cue::Bus { bus, tone, fade } => self.buses.iter_mut().for_each(|buses| buses.set_tone(bus, tone, fade)),
            }
        }
        if let Some((name, fade)) = music {
            self.cross_to(name, fade);
        }
    }

    /// Plays the source, past the game's buses, for as long as it is kept.
    pub fn play_live(&mut self, source: &Arc<crate::Live>, rate: u32) {
        self.buses.iter_mut().for_each(|buses| drop(buses.mixer.play(crate::live::LiveSound::new(source, rate))));
    }

    /// Ends music and what repeats, and sets the buses back, as when play stops in the editor.
    pub fn hush(&mut self) {
        let buses = Bus::ALL.map(|(bus, _)| Cue::Bus { bus, tone: Tone::PLAIN, fade: SHORT_FADE });
        let ends = [Cue::Stop { name: None, fade: SHORT_FADE }, Cue::Music { name: None, fade: SHORT_FADE }];
        self.play(ends.into_iter().chain(buses), None);
    }

    /// Reads each sound afresh from now on, since the game has changed on disk.
    pub fn reload(&mut self, files: Arc<dyn Files>) {
        self.files = files;
        self.effects.clear();
    }

    /// The sounds that were asked for since the last call and cannot be played.
    pub fn take_problems(&mut self) -> Vec<Problem> {
        std::mem::take(&mut self.problems)
    }

    fn read<T>(&mut self, name: &str, open: impl FnOnce(&str, Vec<u8>) -> Result<T, Problem>) -> Option<T> {
        let opened = sound::file_of(&*self.files, name).and_then(|file| open(&file, self.files.read(&file)?));
        opened.map_err(|problem| self.problems.push(problem)).ok()
    }

    fn effect(&mut self, name: &Arc<str>) -> Option<Clip> {
        if !self.effects.contains_key(name) {
            // A name that is not found counts a little too, so that a script cannot fill memory with them.
            let weight = |clip: &Option<Clip>| clip.as_ref().map_or(0, |clip| clip.frames.len()) + 4096;
            if self.effects.values().map(weight).sum::<usize>() > MOST_KEPT_FRAMES {
                self.effects.clear();
            }
            let clip = self.read(name, |file, bytes| Clip::read(file, &bytes, LONGEST_EFFECT_SECONDS));
            self.effects.insert(name.clone(), clip);
        }
        self.effects[name].clone()
    }

    fn start_effect(&mut self, name: Arc<str>, tone: Tone, repeat: bool) {
        let (Some(clip), Some(buses)) = (self.effect(&name), &mut self.buses) else { return };
        let (volume, speed, pan) = (decibels(tone.volume), buses.effects.speed(tone.pitch), Panning(tone.pan));
        if let Some(playing) = self.repeating.get_mut(&name).filter(|_| repeat) {
            playing.set_volume(volume, over(SHORT_FADE));
            playing.set_playback_rate(speed, over(SHORT_FADE));
            return playing.set_panning(pan, over(SHORT_FADE));
        }
        let data =
            StaticSoundData { sample_rate: clip.rate, frames: clip.frames, settings: Default::default(), slice: None };
        let data = data.volume(volume).playback_rate(speed).panning(pan);
        if !repeat {
            // It fails only when the bus is full, and one more among so many would not be missed.
            _ = buses.effects.track.play(data);
        } else if let Ok(playing) = buses.effects.track.play(data.loop_region(..)) {
            self.repeating.insert(name, playing);
        }
    }

    fn stop_repeating(&mut self, name: Option<&str>, fade: f32) {
        let stopped = self.repeating.extract_if(.., |playing, _| name.is_none_or(|name| **playing == *name));
        stopped.for_each(|(_, mut playing)| playing.stop(over(fade)));
    }

    fn cross_to(&mut self, name: Option<Arc<str>>, fade: f32) {
        if name.as_ref() == self.tune.as_ref().map(|(playing, _)| playing) {
            return;
        }
        let fading = |easing| Tween { easing, ..over(fade.max(SHORT_FADE)) };
        if let Some((_, Some(mut playing))) = self.tune.take() {
            playing.stop(fading(Easing::InPowi(FADE_CURVE)));
        }
        let Some(name) = name else { return };
        let source = self.read(&name, |file, bytes| Source::open(file, bytes.into(), true));
        // A tune that the bus has no room for would leave its thread behind.
        let bus = self.buses.as_mut().map(|buses| &mut buses.music);
        let bus = bus.filter(|bus| bus.track.num_sounds() < bus.track.sound_capacity());
        let playing = source.zip(bus).and_then(|(source, bus)| {
            let tune = tune::new(source, bus.speed(1.0), fading(Easing::OutPowi(FADE_CURVE)));
            bus.track.play(tune).ok()
        });
        self.tune = Some((name, playing));
    }
}
