//! Music that is decoded on a thread of its own.

use std::convert::Infallible;

use kira::{
    Frame, PlaybackRate, Tween, Value,
    sound::streaming::{Decoder, StreamingSoundData, StreamingSoundHandle},
};

use crate::source::Source;

pub(crate) type Playing = StreamingSoundHandle<Infallible>;

pub(crate) fn new(source: Source, speed: Value<PlaybackRate>, fade_in: Tween) -> StreamingSoundData<Infallible> {
    StreamingSoundData::from_decoder(source).playback_rate(speed).fade_in_tween(fade_in)
}

/// A source that loops by itself is endless to the mixer, which so never seeks, and needs no length from the file.
impl Decoder for Source {
    type Error = Infallible;

    fn sample_rate(&self) -> u32 {
        self.rate()
    }

    fn num_frames(&self) -> usize {
        usize::MAX
    }

    fn decode(&mut self) -> Result<Vec<Frame>, Infallible> {
        Ok(self.more_frames())
    }

    fn seek(&mut self, index: usize) -> Result<usize, Infallible> {
        Ok(index)
    }
}
