//! An Aseprite file, split into the chunks that bear on a sprite.

use std::collections::BTreeSet;

use aseprite_loader::binary::{
    chunk::{Chunk, parse_chunk},
    chunks::tags::Tag,
    color_depth::ColorDepth,
    header::{Header, parse_header},
    raw_frame::RawFrame,
};
use glam::UVec2;
use playproof_level::limits;

const FRAME_HEADER_BYTES: usize = 16;
const CHUNK_HEADER_BYTES: usize = 6;

pub(super) struct Document<'a> {
    pub header: Header,
    pub size: UVec2,
    /// At least one.
    pub frames: Vec<RawFrame<'a>>,
    pub left_out: BTreeSet<String>,
}

/// The part at the start of `bytes` whose first four bytes give its length, and what follows it.
fn split_part(bytes: &[u8], header: usize) -> Option<(&[u8], &[u8])> {
    let length = u32::from_le_bytes(*bytes.first_chunk()?) as usize;
    bytes.split_at_checked(length).filter(|_| length >= header)
}

fn word(part: &[u8], offset: usize) -> u16 {
    u16::from_le_bytes([part[offset], part[offset + 1]])
}

impl<'a> Document<'a> {
    /// Chunks that a sprite has no use for are not parsed, so that nothing in them can make it fail.
    pub fn parse(bytes: &'a [u8]) -> Result<Self, String> {
        if !super::is_aseprite(bytes) {
            return Err("this is not an Aseprite file".to_owned());
        }
        let (mut rest, header) = parse_header(bytes).map_err(|_| "the file is cut short")?;
        let size = UVec2::new(header.width.into(), header.height.into());
        limits::check_image_size(size)?;
        let mut document = Self { header, size, frames: Vec::new(), left_out: BTreeSet::new() };
        for number in 1..=header.frames.max(1) {
            let frame;
            (frame, rest) = split_part(rest, FRAME_HEADER_BYTES)
                .ok_or_else(|| format!("the file is cut short, in frame {number}"))?;
            let chunks =
                document.chunks_of(&frame[FRAME_HEADER_BYTES..]).ok_or_else(|| format!("frame {number} is damaged"))?;
            document.frames.push(RawFrame { duration: word(frame, 8), chunks });
        }
        Ok(document)
    }

    fn chunks_of(&mut self, mut rest: &'a [u8]) -> Option<Vec<Chunk<'a>>> {
        const PALETTES: [u16; 3] = [0x0004, 0x0011, 0x2019];
        /// Layers, cels, tags and tilesets.
        const NEEDED: [u16; 4] = [0x2004, 0x2005, 0x2018, 0x2023];
        const USER_DATA: u16 = 0x2020;
        const SLICE: u16 = 0x2022;
        let mut chunks = Vec::new();
        while !rest.is_empty() {
            let chunk;
            (chunk, rest) = split_part(rest, CHUNK_HEADER_BYTES)?;
            // Every tag has user data for its colour; text and properties are bits 0 and 2.
            let holds_data = chunk.get(CHUNK_HEADER_BYTES).is_some_and(|flags| flags & 0b101 != 0);
            match word(chunk, 4) {
                SLICE => self.left_out.extend(["its slices are left out".to_owned()]),
                USER_DATA if holds_data => self.left_out.extend(["its user data is left out".to_owned()]),
                kind if NEEDED.contains(&kind)
                    || (PALETTES.contains(&kind) && self.header.color_depth == ColorDepth::Indexed) =>
                {
                    chunks.push(parse_chunk(chunk).ok()?.1);
                }
                _ => {}
            }
        }
        Some(chunks)
    }

    pub fn chunks(&self) -> impl Iterator<Item = &Chunk<'a>> {
        self.frames.iter().flat_map(|frame| &frame.chunks)
    }

    pub fn tags(&self) -> impl Iterator<Item = &Tag<'a>> {
        self.chunks().flat_map(|chunk| if let Chunk::Tags(chunk) = chunk { &chunk.tags[..] } else { &[] })
    }
}
