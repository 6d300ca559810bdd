//! Pixels row by row, as runs of one colour and runs that repeat the row above.

use super::{
    bits::BitReader,
    colors::{Palette, Pixel},
    header::Header,
};

/// Gives up once it is longer than `most_bytes`.
pub(super) fn write(header: Header, pixels: &[Pixel], most_bytes: usize) -> Option<Vec<u8>> {
    let (mut out, mut palette, width) = (header.write(), Palette::new(header.gamut), header.width as usize);
    let mut done = 0;
    while done < pixels.len() {
        let rest = &pixels[done..];
        let filled = rest.iter().take_while(|pixel| **pixel == rest[0]).count();
        let above = done.checked_sub(width).map_or(&[][..], |start| &pixels[start..]);
        let repeated = rest.iter().zip(above).take_while(|(pixel, above)| pixel == above).count();
        if done >= width {
            out.flag(repeated >= filled);
        }
        if repeated < filled {
            palette.write(&mut out, rest[0]);
        }
        out.length(filled.max(repeated) as u32);
        done += filled.max(repeated);
        if out.byte_count() > most_bytes {
            return None;
        }
    }
    Some(out.finish())
}

pub(super) fn read(header: Header, mut input: BitReader<'_>, pixels: &mut [Pixel]) {
    let (mut palette, width) = (Palette::new(header.gamut), header.width as usize);
    let mut done = 0;
    while done < pixels.len() {
        let color = (done < width || !input.flag()).then(|| palette.read(&mut input));
        let length = input.length() as usize;
        let end = if input.ended { pixels.len() } else { done.saturating_add(length).min(pixels.len()) };
        match color {
            Some(color) => pixels[done..end].fill(color),
            None => (done..end).step_by(width).for_each(|start| {
                pixels.copy_within(start - width..(start + width).min(end) - width, start);
            }),
        }
        done = end;
    }
}
