//! Turns a score into frames, a piece at a time, so that a long tune starts at once and takes no memory.

use std::f32::consts::TAU;

use kira::{Frame, Panning};
use playproof_level::sound::{Envelope, Score, Voice, Wave};

const RATE: f32 = Synth::RATE as f32;
const PIECE: usize = 1024;
/// Of one voice. A further note takes the place of the oldest.
const MOST_NOTES_AT_ONCE: usize = 24;
/// An echo is over once it has fallen to this share.
const INAUDIBLE: f32 = 0.002;
/// A noise takes this many new values in each period of its note, so that the note says how bright it is.
const NOISE_VALUES: f32 = 16.0;

pub(crate) struct Synth {
    players: Vec<Player>,
    frame: u64,
    /// `None` for one that loops.
    end: Option<u64>,
}

impl Synth {
    pub const RATE: u32 = 44_100;

    pub fn new(score: &Score, looping: bool) -> Self {
        let length = frames(score.seconds().into()).max(1);
        let tail = |voice: &Voice| {
            let echoes = if voice.echo > 0.0 { INAUDIBLE.log(voice.echo).ceil() * voice.echo_time } else { 0.0 };
            let written = if voice.repeat { score.seconds() } else { voice.seconds() };
            frames((written + voice.envelope.release + echoes).into())
        };
        Self {
            players: score.voices.iter().map(|voice| Player::new(voice, length, looping)).collect(),
            frame: 0,
            end: score.voices.iter().map(tail).max().filter(|_| !looping),
        }
    }

    pub fn next_frames(&mut self) -> Option<Vec<Frame>> {
        let count = self.end.map_or(PIECE, |end| (end - self.frame).min(PIECE as u64) as usize);
        let mut piece = vec![Frame::ZERO; count];
        for player in &mut self.players {
            let spread = Frame::from_mono(player.voice.volume).panned(Panning(player.voice.pan));
            for (frame, out) in (self.frame..).zip(&mut piece) {
                *out += spread * player.sample(frame);
            }
        }
        self.frame += count as u64;
        (count > 0).then_some(piece)
    }
}

fn frames(seconds: f64) -> u64 {
    (seconds * f64::from(Synth::RATE)).round() as u64
}

/// One voice as it plays.
struct Player {
    voice: Voice,
    /// The score's, in frames.
    length: u64,
    looping: bool,
    /// Where the score last started, how often the line has been through since, and which note of it comes next.
    score_start: u64,
    lap: u64,
    next: usize,
    next_start: Option<u64>,
    sounding: Vec<Sounding>,
    lowpass: Option<Smoother>,
    highpass: Option<Smoother>,
    echo: Vec<f32>,
}

impl Player {
    fn new(voice: &Voice, length: u64, looping: bool) -> Self {
        let echo_frames = if voice.echo > 0.0 { frames(voice.echo_time.into()) as usize } else { 0 };
        let mut player = Self {
            voice: voice.clone(),
            length,
            looping,
            score_start: 0,
            lap: 0,
            next: 0,
            next_start: None,
            sounding: Vec::new(),
            lowpass: voice.lowpass.map(Smoother::new),
            highpass: voice.highpass.map(Smoother::new),
            echo: vec![0.0; echo_frames],
        };
        player.next_start = player.start_in_score();
        player
    }

    /// When the next note starts, if that is before the score ends.
    fn start_in_score(&self) -> Option<u64> {
        let note = self.voice.notes.get(self.next)?;
        let steps = self.lap * u64::from(self.voice.steps) + u64::from(note.start);
        // Half a step of slack, so that rounding cannot start a repeating line once more at the very end.
        let [start, middle] = [0.0, 0.5].map(|more| frames((steps as f64 + more) * f64::from(self.voice.step)));
        (middle <= self.length).then_some(self.score_start + start)
    }

    fn start_next_note(&mut self) {
        let note = self.voice.notes[self.next];
        if self.sounding.len() == MOST_NOTES_AT_ONCE {
            self.sounding.remove(0);
        }
        self.sounding.push(Sounding::new(note.pitch + self.voice.transpose, note.length as f32 * self.voice.step));
        self.next += 1;
        if self.next == self.voice.notes.len() && self.voice.repeat {
            (self.next, self.lap) = (0, self.lap + 1);
        }
        self.next_start = self.start_in_score();
        if self.next_start.is_none() && self.looping {
            (self.next, self.lap, self.score_start) = (0, 0, self.score_start + self.length);
            self.next_start = self.start_in_score();
        }
    }

    fn sample(&mut self, frame: u64) -> f32 {
        while self.next_start.is_some_and(|start| start <= frame) {
            self.start_next_note();
        }
        let mut sum = 0.0;
        self.sounding.retain_mut(|note| note.sample(&self.voice).map(|sample| sum += sample).is_some());
        if let Some(lowpass) = &mut self.lowpass {
            sum = lowpass.smooth(sum);
        }
        if let Some(highpass) = &mut self.highpass {
            sum -= highpass.smooth_once(sum);
        }
        if let Some(slot) = frame.checked_rem(self.echo.len() as u64) {
            sum += self.echo[slot as usize] * self.voice.echo;
            self.echo[slot as usize] = flushed(sum);
        }
        sum
    }
}

/// What dies away would end in subnormal numbers, which processors are slow at.
fn flushed(sample: f32) -> f32 {
    if sample.abs() < 1e-12 { 0.0 } else { sample }
}

/// Two one-pole low-pass filters in a row.
struct Smoother {
    share: f32,
    stages: [f32; 2],
}

impl Smoother {
    fn new(cutoff: f32) -> Self {
        Self { share: 1.0 - (-TAU * cutoff / RATE).exp(), stages: [0.0; 2] }
    }

    fn smooth_once(&mut self, sample: f32) -> f32 {
        self.stages[0] = flushed(self.stages[0] + (sample - self.stages[0]) * self.share);
        self.stages[0]
    }

    fn smooth(&mut self, sample: f32) -> f32 {
        self.stages[1] = flushed(self.stages[1] + (self.smooth_once(sample) - self.stages[1]) * self.share);
        self.stages[1]
    }
}

struct Sounding {
    pitch: f32,
    /// In seconds.
    held: f32,
    /// In frames.
    age: u32,
    phase: f32,
    /// Periods a frame.
    stride: f32,
    noise: fastrand::Rng,
    noise_value: f32,
}

impl Sounding {
    /// The pitch is worked out this seldom, in frames, since it takes a power and a sine.
    const RETUNE: u32 = 16;

    fn new(pitch: f32, held: f32) -> Self {
        Self { pitch, held, age: 0, phase: 0.0, stride: 0.0, noise: fastrand::Rng::with_seed(1), noise_value: 0.0 }
    }

    /// `None` once it has died away.
    fn sample(&mut self, voice: &Voice) -> Option<f32> {
        let time = self.age as f32 / RATE;
        let level = level(voice.envelope, time, self.held)?;
        if self.age.is_multiple_of(Self::RETUNE) {
            let pitch = self.pitch + voice.slide * time + voice.vibrato * (TAU * voice.vibrato_rate * time).sin();
            self.stride = (440.0 * (pitch / 12.0).exp2() / RATE).clamp(1e-6, 0.5);
        }
        let (phase, stride) = (self.phase, self.stride);
        let value = match voice.wave {
            Wave::Sine => (TAU * phase).sin(),
            Wave::Triangle => 4.0 * ((phase + 0.75).fract() - 0.5).abs() - 1.0,
            Wave::Saw => saw(phase, stride),
            // The difference of two saws is a square with no steady offset, whatever its duty.
            Wave::Square => saw((phase + 1.0 - voice.duty).fract(), stride) - saw(phase, stride),
            Wave::Noise => {
                if (phase * NOISE_VALUES).fract() < stride * NOISE_VALUES {
                    self.noise_value = self.noise.f32() * 2.0 - 1.0;
                }
                self.noise_value
            }
        };
        self.age += 1;
        self.phase = (phase + stride).fract();
        Some(value * level)
    }
}

/// Its drop is rounded over two frames, which keeps the overtones above half the rate from folding back as a whine.
fn saw(phase: f32, stride: f32) -> f32 {
    let rounding = if phase < stride {
        (1.0 - phase / stride).powi(2)
    } else if phase > 1.0 - stride {
        -(1.0 + (phase - 1.0) / stride).powi(2)
    } else {
        0.0
    };
    2.0 * phase - 1.0 + rounding
}

fn level(Envelope { attack, decay, sustain, release }: Envelope, time: f32, held: f32) -> Option<f32> {
    let left = |elapsed: f32, span: f32| if elapsed < span { (1.0 - elapsed / span).powi(2) } else { 0.0 };
    let while_held = |time: f32| {
        if time < attack { time / attack } else { sustain + (1.0 - sustain) * left(time - attack, decay) }
    };
    if time < held {
        Some(while_held(time))
    } else {
        (time < held + release).then(|| while_held(held) * left(time - held, release))
    }
}
