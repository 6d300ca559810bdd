//! Pixels through zstd, for pictures that are not flat.

use std::io::Read;

use super::{
    bits::{BitReader, BitWriter},
    colors::{self, Pixel},
    header::{Header, Method},
};
use crate::squeeze::{WINDOW_LOG, squeeze};

pub(super) fn write(header: Header, pixels: &[Pixel]) -> Option<Vec<u8>> {
    let with_frame = |start: BitWriter, bytes: &[u8]| Some([start.finish(), squeeze(bytes).ok()?].concat());
    let indexed = colors::indexed(pixels).and_then(|(palette, indices)| {
        let mut out = Header { method: Method::Indexed, ..header }.write();
        out.bits(palette.len() as u32 - 1, 8);
        palette.iter().for_each(|color| header.gamut.write(&mut out, *color));
        with_frame(out, &indices)
    });
    let by_channel = |as_steps: bool| {
        let mut out = Header { method: Method::Channels, ..header }.write();
        out.flag(as_steps);
        let channels = header.gamut.channels();
        let mut bytes = Vec::with_capacity(pixels.len() * channels);
        pixels.iter().for_each(|pixel| bytes.extend_from_slice(&pixel[..channels]));
        if as_steps {
            (channels..bytes.len()).rev().for_each(|at| bytes[at] = bytes[at].wrapping_sub(bytes[at - channels]));
        }
        with_frame(out, &bytes)
    };
    [indexed.or_else(|| by_channel(false)), by_channel(true)].into_iter().flatten().min_by_key(Vec::len)
}

pub(super) fn read_indexed(header: Header, mut input: BitReader<'_>, pixels: &mut [Pixel]) {
    let palette: Vec<Pixel> = (0..=input.bits(8)).map(|_| header.gamut.read(&mut input)).collect();
    read_rows(header, input, 1, pixels, |index| palette[usize::from(index[0]) % palette.len()]);
}

pub(super) fn read_channels(header: Header, mut input: BitReader<'_>, pixels: &mut [Pixel]) {
    let (as_steps, mut last) = (input.flag(), [0_u8; 4]);
    read_rows(header, input, header.gamut.channels(), pixels, |bytes| {
        for (channel, byte) in last.iter_mut().zip(bytes) {
            *channel = if as_steps { channel.wrapping_add(*byte) } else { *byte };
        }
        let mut channels = last.into_iter();
        header.gamut.pixel(|| channels.next().unwrap_or(0))
    });
}

/// Stops where the frame ends or is damaged, and leaves the other rows as they are.
fn read_rows(
    header: Header,
    input: BitReader<'_>,
    pixel_bytes: usize,
    pixels: &mut [Pixel],
    mut pixel: impl FnMut(&[u8]) -> Pixel,
) {
    // No more than zstd could have made of this many pixels: a frame of empty blocks would never end.
    let frame = input.rest().take(zstd::zstd_safe::compress_bound(pixels.len() * pixel_bytes) as u64);
    let Ok(mut decoder) = zstd::Decoder::with_buffer(frame) else { return };
    if decoder.window_log_max(WINDOW_LOG).is_err() {
        return;
    }
    let mut bytes = vec![0; header.width as usize * pixel_bytes];
    for row in pixels.chunks_mut(header.width as usize) {
        if decoder.read_exact(&mut bytes).is_err() {
            return;
        }
        row.iter_mut().zip(bytes.chunks(pixel_bytes)).for_each(|(slot, bytes)| *slot = pixel(bytes));
    }
}
