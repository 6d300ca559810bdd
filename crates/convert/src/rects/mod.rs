//! A lossless codec for flat-colour pictures. Every string of bytes is a picture, so decoding cannot fail.

mod bits;
mod colors;
mod compressed;
mod file;
mod header;
mod painting;
mod runs;
mod search;

use std::io::BufRead;

use image::{DynamicImage, ImageBuffer, RgbaImage};
use playproof_level::limits;

use bits::BitReader;
use colors::Gamut;
pub use file::{Encoded, decode_file, encode_file};
pub(crate) use file::{format_of, open, to_bytes};
use header::Header;
pub use header::Method;

/// A zstd frame with a header and a palette before it is hardly ever shorter than this many bytes.
const SHORTEST_FRAME: usize = 24;

/// The shortest encoding found, or which limit the picture passes.
pub fn encode(picture: &DynamicImage) -> Result<Vec<u8>, String> {
    let (width, height) = (picture.width(), picture.height());
    limits::check_image_size([width, height].into())?;
    let (bytes, deep) = stored_bytes(picture);
    let pixels = bytes.as_chunks().0;
    crate::source::check_cells(pixels.len() as u64)?;
    let gamut = Gamut::of(pixels);
    let header = |method| Header { method, gamut, deep, width, height };

    let shorter = |a: Option<Vec<u8>>, b: Option<Vec<u8>>| a.into_iter().chain(b).min_by_key(Vec::len);
    let mut best = painting::write(header(Method::Rectangles), pixels);
    if best.as_ref().is_none_or(|best| best.len() > SHORTEST_FRAME) {
        best = shorter(best, compressed::write(header(Method::Channels), pixels));
    }
    let runs = runs::write(header(Method::Runs), pixels, best.as_ref().map_or(usize::MAX, Vec::len));
    shorter(best, runs).ok_or_else(|| "the picture cannot be encoded".to_owned())
}

/// Reads only as far as the picture needs. Where the input ends early, the picture is finished without it.
pub fn decode(mut input: impl BufRead) -> DynamicImage {
    let mut input = BitReader::new(&mut input);
    let header = Header::read(&mut input);
    let mut bytes = vec![0; header.pixel_count() * 4];
    let read = match header.method {
        Method::Rectangles => painting::read,
        Method::Runs => runs::read,
        Method::Indexed => compressed::read_indexed,
        Method::Channels => compressed::read_channels,
    };
    read(header, input, bytes.as_chunks_mut().0);

    let Header { width, height, .. } = header;
    if header.deep {
        let (high, low) = bytes.split_at(bytes.len() / 2);
        let channels = high.iter().zip(low).map(|(high, low)| u16::from_be_bytes([*high, *low])).collect();
        DynamicImage::ImageRgba16(ImageBuffer::from_raw(width, height, channels).unwrap_or_default())
    } else if header.gamut == Gamut::Any {
        RgbaImage::from_raw(width, height, bytes).unwrap_or_default().into()
    } else {
        // In place, since the largest picture takes a gigabyte.
        for at in 0..header.pixel_count() {
            let (from, to) = (4 * at, 3 * at);
            (bytes[to], bytes[to + 1], bytes[to + 2]) = (bytes[from], bytes[from + 1], bytes[from + 2]);
        }
        bytes.truncate(header.pixel_count() * 3);
        DynamicImage::ImageRgb8(ImageBuffer::from_raw(width, height, bytes).unwrap_or_default())
    }
}

/// How the pixels of `encoded` are stored.
pub fn method(encoded: &[u8]) -> Method {
    header_of(encoded).method
}

/// How many pixels decoding `encoded` would make.
pub(crate) fn pixel_count(encoded: &[u8]) -> usize {
    header_of(encoded).pixel_count()
}

fn header_of(mut encoded: &[u8]) -> Header {
    Header::read(&mut BitReader::new(&mut encoded))
}

/// Four bytes a pixel, and whether the picture needs [`Header::deep`].
fn stored_bytes(picture: &DynamicImage) -> (Vec<u8>, bool) {
    let color = picture.color();
    if color.bytes_per_pixel() == color.channel_count() {
        return (picture.to_rgba8().into_raw(), false);
    }
    let (mut high, low): (Vec<u8>, Vec<u8>) =
        picture.to_rgba16().iter().map(|channel| ((channel >> 8) as u8, *channel as u8)).unzip();
    let deep = high != low;
    if deep {
        high.extend(low);
    }
    (high, deep)
}
