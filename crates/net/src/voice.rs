//! Speech as Opus frames, and back. Samples are mono, at [`RATE`].

use std::collections::{BTreeMap, VecDeque};

use opus::{Application, Bitrate, Channels, Decoder, Encoder};

#[cfg(target_family = "wasm")]
use crate::no_opus as opus;
use crate::wire::is_later;

pub const RATE: u32 = 48_000;
/// 20 ms.
pub const FRAME: usize = 960;
pub const LONGEST_FRAME_BYTES: usize = 200;
/// Speech waits for this many frames before it starts, to ride out jitter.
const CUSHION: usize = 3;
/// With more than this waiting, the oldest are skipped, so that a stall does not leave speech late for good.
const MOST_WAITING: usize = 8;
/// After so many frames in a row are made up, the speaker has stopped.
const MOST_GUESSED: u8 = 5;

pub struct Mouth {
    encoder: Encoder,
    waiting: Vec<f32>,
    number: u16,
}

impl Mouth {
    pub fn new() -> Result<Self, opus::Error> {
        let mut encoder = Encoder::new(RATE, Channels::Mono, Application::Voip)?;
        encoder.set_bitrate(Bitrate::Bits(24_000))?;
        encoder.set_inband_fec(true)?;
        encoder.set_packet_loss_perc(10)?;
        Ok(Self { encoder, waiting: Vec::new(), number: 0 })
    }

    /// The frames that these samples complete, each with its number.
    pub fn speak(&mut self, samples: &[f32]) -> Vec<(u16, Vec<u8>)> {
        self.waiting.extend(samples);
        let whole: Vec<f32> = self.waiting.drain(..self.waiting.len() / FRAME * FRAME).collect();
        let encode = |frame: &[f32]| {
            self.number = self.number.wrapping_add(1);
            Some((self.number, self.encoder.encode_vec_float(frame, LONGEST_FRAME_BYTES).ok()?))
        };
        whole.chunks(FRAME).filter_map(encode).collect()
    }
}

/// One speaker's frames, put back in order. A lost one is rebuilt from the next, or else made up.
struct JitterBuffer {
    decoder: Decoder,
    waiting: BTreeMap<u16, Vec<u8>>,
    /// The frame that is due, while speech is under way.
    next: Option<u16>,
    /// Frames in a row that were made up; or, before speech starts, that it has waited for.
    idle: u8,
    decoded: VecDeque<f32>,
}

impl JitterBuffer {
    fn oldest(&self) -> Option<u16> {
        self.waiting.keys().copied().reduce(|oldest, other| if is_later(oldest, other) { other } else { oldest })
    }

    fn hear(&mut self, number: u16, frame: Vec<u8>) {
        if self.next.is_none_or(|next| !is_later(next, number)) {
            self.waiting.insert(number, frame);
        }
        if let Some(oldest) = self.oldest().filter(|_| self.waiting.len() > MOST_WAITING) {
            self.waiting.remove(&oldest);
            self.next = self.next.and(self.oldest());
        }
    }

    fn decode_next(&mut self) {
        let mut samples = [0.0; FRAME];
        if self.next.is_none() && !self.waiting.is_empty() {
            self.idle += 1;
            self.next = self.oldest().filter(|_| usize::from(self.idle) >= CUSHION);
        }
        if let Some(number) = self.next {
            let (own, after) = (self.waiting.remove(&number), self.waiting.get(&number.wrapping_add(1)));
            let frame = own.as_ref().or(after).map_or(&[][..], Vec::as_slice);
            // A frame that is no Opus is a moment of silence.
            let _ = self.decoder.decode_float(frame, &mut samples, own.is_none() && after.is_some());
            self.idle = if own.is_some() { 0 } else { self.idle + 1 };
            self.next = Some(number.wrapping_add(1)).filter(|_| self.idle < MOST_GUESSED);
            self.idle *= u8::from(self.next.is_some());
        }
        self.decoded.extend(samples);
    }
}

/// Everyone who is heard.
#[derive(Default)]
pub struct Voices {
    speakers: BTreeMap<u8, JitterBuffer>,
    /// By player. 0 mutes, and those left out have 1.
    pub volumes: BTreeMap<u8, f32>,
}

impl Voices {
    pub fn hear(&mut self, player: u8, number: u16, frame: Vec<u8>) {
        if !self.speakers.contains_key(&player)
            && let Ok(decoder) = Decoder::new(RATE, Channels::Mono)
        {
            let fresh =
                JitterBuffer { decoder, waiting: BTreeMap::new(), next: None, idle: 0, decoded: VecDeque::new() };
            self.speakers.insert(player, fresh);
        }
        self.speakers.entry(player).and_modify(|speaker| speaker.hear(number, frame));
    }

    pub fn volume(&self, player: u8) -> f32 {
        self.volumes.get(&player).copied().unwrap_or(1.0)
    }

    /// The next stretch of them all.
    pub fn mix(&mut self, samples: &mut [f32]) {
        samples.fill(0.0);
        for (player, speaker) in &mut self.speakers {
            let volume = self.volumes.get(player).copied().unwrap_or(1.0);
            while speaker.decoded.len() < samples.len() {
                speaker.decode_next();
            }
            let own = speaker.decoded.drain(..samples.len());
            samples.iter_mut().zip(own).for_each(|(sum, own)| *sum = (*sum + own * volume).clamp(-1.0, 1.0));
        }
    }
}
