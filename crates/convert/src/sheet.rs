//! A picture, as a sprite of equal frames and, where it has several rows of them, as a tileset too.

use glam::UVec2;
use image::{GenericImageView, RgbaImage};
use playproof_level::{Animation, Frame, Problem, Sprite, TileKey, Tileset};

use crate::{
    job::Job,
    source::{self, Source, slug},
};

const FRAME_MILLISECONDS: u32 = 100;
/// Smaller frames than this in a file's name are more likely a count of columns and rows.
const SMALLEST_FRAME: u32 = 4;

pub(crate) fn import(job: &mut Job<'_>, source: &Source) -> Result<(), Problem> {
    let name = slug(&source::stem(&source.path));
    let (picture, pixels) = job.copy_picture(&name, source)?;
    let stated = stated_frame(&name).filter(|frame| frame.cmple(picture.size).all());
    let frame = stated.unwrap_or_else(|| likely_frame(picture.size, job.game.manifest.cell));
    let frames = picture.size / frame;
    let mut sprite = Sprite::new(&picture.path, frame);
    for row in 0..frames.y {
        let is_drawn = |column: &u32| has_ink(&pixels, UVec2::new(*column, row) * frame, frame);
        let Some(last) = (0..frames.x).rfind(is_drawn) else { continue };
        let frames =
            (0..=last).map(|column| Frame { tile: TileKey::At { column, row }, milliseconds: FRAME_MILLISECONDS });
        let name = if sprite.animations.is_empty() { Sprite::RESTING.to_owned() } else { format!("row{}", row + 1) };
        sprite.animations.insert(name, Animation { frames: frames.collect(), repeat: true, notes: Default::default() });
    }
    let sprite_name = job.add_sprite(&name, &sprite)?;
    if frames.y > 1 {
        job.add_tileset(&name, &source.path, &Tileset::new(&picture.path, frame))?;
    }
    if stated.is_none() && frames != UVec2::ONE {
        let message = format!(
            "the picture is taken to be {} x {} frames of {} x {} pixels",
            frames.x, frames.y, frame.x, frame.y
        );
        let help = format!(
            "if not, mend `frame` in {}, or put the size in the file's name, as in {name}_16x24",
            Sprite::file(&sprite_name)
        );
        job.warn(source.warning(message).with_help(help));
    }
    Ok(())
}

/// From a name such as `hero_16x24`.
fn stated_frame(name: &str) -> Option<UVec2> {
    let size = |word: &str| word.split_once('x').and_then(|(x, y)| Some(UVec2::new(x.parse().ok()?, y.parse().ok()?)));
    name.rsplit(['_', '-']).find_map(size).filter(|frame| frame.min_element() >= SMALLEST_FRAME)
}

/// The game's cell if the picture is whole cells, else the squares of a strip, else the whole picture.
fn likely_frame(size: UVec2, cell: UVec2) -> UVec2 {
    let is_strip = size.y >= SMALLEST_FRAME && size.x.is_multiple_of(size.y);
    match () {
        () if is_strip && size.x / size.y > 2 => UVec2::splat(size.y),
        () if size % cell == UVec2::ZERO && cell.min_element() >= SMALLEST_FRAME => cell,
        () if is_strip => UVec2::splat(size.y),
        () => size,
    }
}

fn has_ink(pixels: &RgbaImage, corner: UVec2, size: UVec2) -> bool {
    pixels.view(corner.x, corner.y, size.x, size.y).pixels().any(|(_, _, pixel)| pixel[3] > 0)
}
