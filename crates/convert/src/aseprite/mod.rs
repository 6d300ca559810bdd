//! Aseprite's files: the visible layers of each frame go on one sheet, and tags become animations.

mod document;
mod paint;

use aseprite_loader::binary::chunks::tags::{AnimationDirection, Tag};
use glam::UVec2;
use image::RgbaImage;
use playproof_level::{Animation, Frame, Problem, Sprite, TileKey, limits};

use self::{document::Document, paint::Painter};
use crate::{
    job::Job,
    source::{self, Source, numbered, slug},
};

/// A tag that plays a set number of times is written out in full, up to this many frames.
const LONGEST_ANIMATION: usize = 4096;

pub(crate) fn is_aseprite(bytes: &[u8]) -> bool {
    bytes.get(4..6) == Some(&[0xe0, 0xa5])
}

/// What a map that uses the file as a tileset shows.
pub(crate) fn first_frame(source: &Source) -> Result<RgbaImage, Problem> {
    Document::parse(&source.bytes)
        .and_then(|document| Painter::new(&document)?.frame(0))
        .map_err(|why| source.error(why))
}

pub(crate) fn import(job: &mut Job<'_>, source: &Source) -> Result<(), Problem> {
    let document = Document::parse(&source.bytes).map_err(|why| source.error(why))?;
    let (size, count) = (document.size, document.frames.len() as u32);
    // Squarish, so that the sheet stays within what graphics adapters hold.
    let columns = ((count as f32 * size.y as f32 / size.x as f32).sqrt().ceil() as u32)
        .clamp(1, count.min(limits::IMAGE_SIDE / size.x));
    let whole = size * UVec2::new(columns, count.div_ceil(columns));
    limits::check_image_size(whole).map_err(|why| source.error(format!("as one sheet of {count} frames, {why}")))?;
    let position = |frame: u32| UVec2::new(frame % columns, frame / columns);

    let mut painter = Painter::new(&document).map_err(|why| source.error(why))?;
    let mut sheet = RgbaImage::new(whole.x, whole.y);
    for frame in 0..count {
        let (pixels, corner) =
            (painter.frame(frame as usize).map_err(|why| source.error(why))?, position(frame) * size);
        image::imageops::replace(&mut sheet, &pixels, corner.x.into(), corner.y.into());
    }
    let name = slug(&source::stem(&source.path));
    let mut sprite = Sprite::new(&job.add_pixels(&name, &source.path, &sheet)?.path, size);
    let animation = |order: Vec<u32>, repeat| {
        let timed = |frame: u32| Frame {
            tile: TileKey::at(position(frame)),
            milliseconds: document.frames[frame as usize].duration.into(),
        };
        Animation { frames: order.into_iter().map(timed).collect(), repeat, notes: Default::default() }
    };
    let mut frames = 0;
    for tag in document.tags() {
        let order = frame_order(tag, count);
        frames += order.len() as u64;
        source::check_cells(frames * 64).map_err(|why| source.error(why))?;
        let name = numbered(&animation_name(job, tag.name))
            .find(|name| !sprite.animations.contains_key(name))
            .unwrap_or_default();
        sprite.animations.insert(name, animation(order, tag.animation_repeat == 0));
    }
    if sprite.animations.is_empty() {
        sprite.animations.insert(Sprite::RESTING.to_owned(), animation((0..count).collect(), true));
    }
    job.add_sprite(&name, &sprite)?;
    for what in document.left_out.iter().chain(&painter.left_out) {
        job.warn(source.warning(what));
    }
    Ok(())
}

/// `Idle` is the `idle` that the game already plays.
fn animation_name(job: &Job<'_>, tag: &str) -> String {
    let played = job.game.sprites.values().flat_map(|sprite| sprite.animations.keys()).map(String::as_str);
    let mut known = [Sprite::RESTING].into_iter().chain(played.filter(|name| *name == name.to_lowercase()));
    known.find(|name| name.eq_ignore_ascii_case(tag.trim())).unwrap_or(tag.trim()).to_owned()
}

fn frame_order(tag: &Tag<'_>, count: u32) -> Vec<u32> {
    use AnimationDirection::{PingPong, PingPongReverse, Reverse};
    let last = |frame: &u16| u32::from(*frame).min(count - 1);
    let mut pass: Vec<u32> = (last(tag.frames.start())..=last(tag.frames.end())).collect();
    if matches!(tag.animation_direction, Reverse | PingPongReverse) {
        pass.reverse();
    }
    let bounces = matches!(tag.animation_direction, PingPong | PingPongReverse) && pass.len() > 1;
    let (length, passes) = (pass.len(), usize::from(tag.animation_repeat));
    // A bounce shows the frame at which it turns once, and each way counts as a pass.
    let back: Vec<u32> = if bounces { pass[1..length - 1].iter().rev().copied().collect() } else { Vec::new() };
    pass.extend(back);
    let shown = match passes {
        0 => return pass,
        _ if bounces => 1 + passes * (length - 1),
        _ => passes * length,
    };
    pass.into_iter().cycle().take(shown.min(LONGEST_ANIMATION.max(length))).collect()
}
