//! A `.sound` file: an effect or a tune as text, for the synthesiser.

use std::ops::RangeInclusive;

use super::notes::{self, Note};
use crate::{
    Problem, Value, closest,
    text::{Plain, Reader, Source},
};

const MOST_VOICES: usize = 32;
const LONGEST_SECONDS: f32 = 600.0;
const STEPS_A_BEAT: f32 = 4.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wave {
    Sine,
    Triangle,
    Square,
    Saw,
    Noise,
}

impl Wave {
    const NAMES: [(&str, Self); 7] = [
        ("sine", Self::Sine),
        ("triangle", Self::Triangle),
        ("square", Self::Square),
        ("saw", Self::Saw),
        ("noise", Self::Noise),
        ("pulse", Self::Square),
        ("sawtooth", Self::Saw),
    ];
}

impl Plain for Wave {
    fn from_value(value: &Value) -> Result<Self, String> {
        let word = value.as_text().unwrap_or_default().trim();
        let found = Self::NAMES.iter().find(|(name, _)| name.eq_ignore_ascii_case(word));
        found.map(|(_, wave)| *wave).ok_or(format!("sine, triangle, square, saw or noise, not {}", value.quoted()))
    }

    fn to_value(&self) -> Value {
        Self::NAMES[*self as usize].0.into()
    }
}

/// A note rises for `attack`, falls for `decay` to the share `sustain`, and once it is over dies away in `release`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Envelope {
    pub attack: f32,
    pub decay: f32,
    pub sustain: f32,
    pub release: f32,
}

/// Times are in seconds, intervals in semitones, and rates in hertz.
#[derive(Clone, Debug, PartialEq)]
pub struct Voice {
    pub wave: Wave,
    pub notes: Vec<Note>,
    /// How many steps its line has, and how long each is.
    pub steps: u32,
    pub step: f32,
    /// Whether its line starts again until the longest one ends.
    pub repeat: bool,
    pub volume: f32,
    pub pan: f32,
    pub envelope: Envelope,
    pub transpose: f32,
    /// How far each note's pitch moves in a second.
    pub slide: f32,
    pub vibrato: f32,
    pub vibrato_rate: f32,
    /// The share of a square wave's period that is high.
    pub duty: f32,
    pub lowpass: Option<f32>,
    pub highpass: Option<f32>,
    /// The share that comes back after each `echo_time`.
    pub echo: f32,
    pub echo_time: f32,
}

impl Voice {
    pub fn seconds(&self) -> f32 {
        self.steps as f32 * self.step
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Score {
    pub voices: Vec<Voice>,
}

impl Score {
    pub fn parse(file: &str, text: &str) -> Result<Self, Problem> {
        let source = Source::parse(file, text)?;
        let mut root = source.root()?;
        let step = 60.0 / within(&mut root, "tempo", 10.0..=6000.0)?.unwrap_or(120.0) / STEPS_A_BEAT;
        let mut tables = root.tables("voice", MOST_VOICES)?;
        let voices = if tables.is_empty() {
            // One voice needs no header.
            vec![read_voice(&mut root, step)?]
        } else {
            refuse_unknown(&root, &["tempo", "voice"])?;
            tables.iter_mut().map(|table| read_voice(table, step)).collect::<Result<_, _>>()?
        };
        Ok(Self { voices })
    }

    /// Until its longest line ends, which is where a tune starts again.
    pub fn seconds(&self) -> f32 {
        self.voices.iter().map(Voice::seconds).fold(0.0, f32::max)
    }
}

fn within(table: &mut Reader<'_>, key: &str, range: RangeInclusive<f32>) -> Result<Option<f32>, Problem> {
    match table.optional(key)? {
        Some(number) if !range.contains(&number) => {
            Err(table.error(key, format!("`{key}` must be from {} to {}, not {number}", range.start(), range.end())))
        }
        number => Ok(number),
    }
}

/// Nothing writes these files back, so a key that is passed over could only be a slip.
fn refuse_unknown(table: &Reader<'_>, known: &[&str]) -> Result<(), Problem> {
    let Some(stray) = table.first_unread() else { return Ok(()) };
    let help = match closest(stray, known.iter().copied()) {
        Some(meant) => format!("did you mean `{meant}`?"),
        None => format!("the keys here are {}", known.join(", ")),
    };
    Err(table.error(&stray.to_lowercase().replace('-', "_"), format!("there is no key `{stray}`")).with_help(help))
}

const VOICE_KEYS: [&str; 20] = [
    "wave",
    "notes",
    "step",
    "steps",
    "repeat",
    "volume",
    "pan",
    "attack",
    "decay",
    "sustain",
    "release",
    "transpose",
    "slide",
    "vibrato",
    "vibrato_rate",
    "duty",
    "lowpass",
    "highpass",
    "echo",
    "echo_time",
];

fn read_voice(table: &mut Reader<'_>, step: f32) -> Result<Voice, Problem> {
    let (notes, steps) = read_notes(table)?;
    let step =
        within(table, "step", 0.002..=60.0)?.unwrap_or(step) * within(table, "steps", 0.25..=64.0)?.unwrap_or(1.0);
    let decay = within(table, "decay", 0.0..=10.0)?;
    let voice = Voice {
        wave: table.get("wave", Wave::Square)?,
        notes,
        steps,
        step,
        repeat: table.get("repeat", false)?,
        volume: within(table, "volume", 0.0..=1.0)?.unwrap_or(0.3),
        pan: within(table, "pan", -1.0..=1.0)?.unwrap_or(0.0),
        envelope: Envelope {
            attack: within(table, "attack", 0.0..=10.0)?.unwrap_or(0.003),
            decay: decay.unwrap_or(0.0),
            sustain: within(table, "sustain", 0.0..=1.0)?.unwrap_or(if decay.is_some() { 0.0 } else { 1.0 }),
            release: within(table, "release", 0.0..=10.0)?.unwrap_or(0.02),
        },
        transpose: within(table, "transpose", -48.0..=48.0)?.unwrap_or(0.0),
        slide: within(table, "slide", -2000.0..=2000.0)?.unwrap_or(0.0),
        vibrato: within(table, "vibrato", 0.0..=24.0)?.unwrap_or(0.0),
        vibrato_rate: within(table, "vibrato_rate", 0.0..=200.0)?.unwrap_or(6.0),
        duty: within(table, "duty", 0.05..=0.95)?.unwrap_or(0.5),
        lowpass: within(table, "lowpass", 20.0..=20_000.0)?,
        highpass: within(table, "highpass", 20.0..=20_000.0)?,
        echo: within(table, "echo", 0.0..=0.8)?.unwrap_or(0.0),
        echo_time: within(table, "echo_time", 0.01..=1.0)?.unwrap_or(0.25),
    };
    refuse_unknown(table, &VOICE_KEYS)?;
    if voice.seconds() > LONGEST_SECONDS {
        return Err(table.error("notes", format!("this voice is past the limit of {LONGEST_SECONDS} seconds")));
    }
    Ok(voice)
}

fn read_notes(table: &mut Reader<'_>) -> Result<(Vec<Note>, u32), Problem> {
    let text = match table.need::<Value>("notes")? {
        Value::List(words) => {
            words.iter().map(String::from_value).collect::<Result<Vec<_>, _>>().map(|all| all.join(" "))
        }
        line => String::from_value(&line),
    };
    let text = text.map_err(|expected| table.error("notes", format!("`notes` must be {expected}")))?;
    match notes::read(&text) {
        Ok((_, 0)) => Err(table.error("notes", "`notes` is empty").with_help("write some, such as \"C4 E4 G4\"")),
        Ok(line) => Ok(line),
        Err(misread) if text.contains('\n') => {
            let row = text[..misread.offset].matches('\n').count();
            let column = text[..misread.offset].chars().rev().take_while(|letter| *letter != '\n').count();
            Err(table.error_in_block("notes", row, column, misread.message))
        }
        Err(misread) => Err(table.error("notes", misread.message)),
    }
}
