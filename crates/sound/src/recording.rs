//! WAV, Ogg Vorbis, MP3 and FLAC.

use std::{io::Cursor, sync::Arc};

use kira::Frame;
use symphonia::core::{
    codecs::audio::AudioDecoder,
    errors::Error,
    formats::{FormatReader, TrackType, probe::Hint},
    io::MediaSourceStream,
};

const RATES: std::ops::RangeInclusive<u32> = 1000..=768_000;

pub(crate) struct Recording {
    pub rate: u32,
    bytes: Arc<[u8]>,
    looping: bool,
    packets: Packets,
    /// Decoded on opening, to learn that there is anything to hear.
    first: Option<Vec<Frame>>,
}

impl Recording {
    pub fn open(bytes: Arc<[u8]>, looping: bool) -> Result<Self, String> {
        let mut packets = Packets::open(&bytes)
            .map_err(|error| format!("this cannot be played as WAV, Ogg Vorbis, MP3 or FLAC: {error}"))?;
        let (rate, first) = packets.next().ok_or("the file holds no sound; it may have been cut short")?;
        if !RATES.contains(&rate) {
            return Err(format!("a sample rate of {rate} Hz cannot be played"));
        }
        Ok(Self { rate, bytes, looping, packets, first: Some(first) })
    }

    pub fn next_frames(&mut self) -> Option<Vec<Frame>> {
        self.first.take().or_else(|| {
            let (_, frames) = self.packets.next().or_else(|| {
                self.packets = self.looping.then(|| Packets::open(&self.bytes).ok())??;
                self.packets.next()
            })?;
            Some(frames)
        })
    }
}

struct Packets {
    format: Box<dyn FormatReader>,
    decoder: Box<dyn AudioDecoder>,
    track: u32,
}

impl Packets {
    fn open(bytes: &Arc<[u8]>) -> Result<Self, Error> {
        let stream = MediaSourceStream::new(Box::new(Cursor::new(bytes.clone())), Default::default());
        let format =
            symphonia::default::get_probe().probe(&Hint::new(), stream, Default::default(), Default::default())?;
        let (track, settings) = (format.default_track(TrackType::Audio))
            .and_then(|track| Some((track.id, track.codec_params.as_ref()?.audio()?)))
            .ok_or(Error::Unsupported("it has no sound track"))?;
        let decoder = symphonia::default::get_codecs().make_audio_decoder(settings, &Default::default())?;
        Ok(Self { format, decoder, track })
    }

    /// The rate and the frames of the next packet that has any. Like other players, it passes over a damaged packet,
    /// and ends where a file is cut short.
    fn next(&mut self) -> Option<(u32, Vec<Frame>)> {
        loop {
            let packet = self.format.next_packet().ok()??;
            let decoded = (packet.track_id == self.track).then(|| self.decoder.decode(&packet).ok());
            let Some(audio) = decoded.flatten().filter(|audio| audio.frames() > 0) else { continue };
            let mut samples = Vec::<f32>::new();
            audio.copy_to_vec_interleaved(&mut samples);
            let frames = samples.chunks_exact(audio.spec().channels().count().max(1)).map(mixed_down);
            return Some((audio.spec().rate(), frames.collect()));
        }
    }
}

/// Channels past the front two are heard on both sides, at half their level.
fn mixed_down(channels: &[f32]) -> Frame {
    let sane = |sample: &f32| if sample.is_finite() { sample.clamp(-1.0, 1.0) } else { 0.0 };
    let rest = channels.iter().skip(2).map(sane).sum::<f32>() / 2.0;
    Frame::new(sane(&channels[0]) + rest, sane(&channels[1.min(channels.len() - 1)]) + rest)
}
