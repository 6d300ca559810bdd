//! A whole sound in memory.

use std::{io::Cursor, sync::Arc};

use kira::Frame;
use playproof_level::Problem;

use crate::source::Source;

#[derive(Clone, Debug)]
pub struct Clip {
    pub rate: u32,
    pub frames: Arc<[Frame]>,
}

impl Clip {
    /// Decodes or synthesises the file called `file`, once through. One longer than `most_seconds` is refused.
    pub fn read(file: &str, bytes: &[u8], most_seconds: u32) -> Result<Self, Problem> {
        let mut source = Source::open(file, bytes.into(), false)?;
        let (rate, mut frames) = (source.rate(), Vec::new());
        while let Some(piece) = source.next_frames() {
            frames.extend(piece);
            if frames.len() as u64 > u64::from(rate) * u64::from(most_seconds) {
                return Err(Problem::error(file, format!("this sound is past the limit of {most_seconds} seconds")));
            }
        }
        Ok(Self { rate, frames: frames.into() })
    }

    pub fn seconds(&self) -> f64 {
        self.frames.len() as f64 / f64::from(self.rate)
    }

    /// The largest sample. Above 1 it is clipped when played.
    pub fn peak(&self) -> f32 {
        self.samples().map(f32::abs).fold(0.0, f32::max)
    }

    fn samples(&self) -> impl Iterator<Item = f32> {
        self.frames.iter().flat_map(|frame| [frame.left, frame.right])
    }

    /// As a 16-bit stereo WAV file.
    pub fn to_wav(&self) -> Result<Vec<u8>, hound::Error> {
        let format = hound::SampleFormat::Int;
        let spec = hound::WavSpec { channels: 2, sample_rate: self.rate, bits_per_sample: 16, sample_format: format };
        let mut bytes = Cursor::new(Vec::new());
        let mut wav = hound::WavWriter::new(&mut bytes, spec)?;
        self.samples().try_for_each(|sample| wav.write_sample((sample * 32768.0).round() as i16))?;
        wav.finalize()?;
        Ok(bytes.into_inner())
    }
}
