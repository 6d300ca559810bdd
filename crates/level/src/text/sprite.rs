//! A `.sprite` file.

use glam::UVec2;

use super::{Reader, Source, Writer, level::pixel_size, plain::words};
use crate::{Animation, Direction, Frame, Problem, Sprite, TileKey, limits};

const FRAME_MILLISECONDS: u32 = 100;

pub(crate) fn read_sprite(file: &str, text: &str) -> Result<Sprite, Problem> {
    let source = Source::parse(file, text)?;
    let mut root = source.root()?;
    let frame = pixel_size(&mut root, "frame")?.map_or_else(|| root.need("frame"), Ok)?;
    let mut sprite = Sprite::new(&root.need::<String>("image")?, frame);
    sprite.fit = root.get("fit", sprite.fit)?;
    if sprite.fit.size.min_element() <= 0.0 {
        return Err(root.error("fit", "`fit` needs a width and a height"));
    }
    sprite.ends = root.optional("ends")?;
    sprite.mirror = root.get("mirror", sprite.mirror)?;
    sprite.directions = root.get("directions", Vec::new())?;
    for mut table in root.tables("animation", usize::MAX)? {
        let name: String = table.need("name")?;
        if sprite.animations.contains_key(&name) {
            return Err(table.error("name", format!("there are two animations called `{name}`")));
        }
        let (frames, repeat) = (read_frames(&mut table)?, table.get("repeat", true)?);
        table.refuse_slips(&["frames", "count", "start", "repeat"])?;
        sprite.animations.insert(name, Animation { frames, repeat, notes: table.finish() });
    }
    root.refuse_slips(&["mirror", "directions", "animation"])?;
    sprite.notes = root.finish();
    Ok(sprite)
}

words!(Direction {
    Right = "right",
    DownRight = "down-right",
    Down = "down",
    DownLeft = "down-left",
    Left = "left",
    UpLeft = "up-left",
    Up = "up",
    UpRight = "up-right",
});

/// Either a list of frames, or a run of them along a row.
fn read_frames(table: &mut Reader<'_>) -> Result<Vec<Frame>, Problem> {
    if let Some(frames) = table.optional("frames")? {
        return Ok(frames);
    }
    let (start, count) = (table.get("start", UVec2::ZERO)?, table.get("count", 1)?);
    if count > limits::IMAGE_SIDE {
        return Err(table.error("count", format!("a row of a sheet holds at most {} frames", limits::IMAGE_SIDE)));
    }
    Ok(run(start, count, table.get("ms", FRAME_MILLISECONDS)?))
}

fn run(start: UVec2, count: u32, milliseconds: u32) -> Vec<Frame> {
    (0..count).map(|step| Frame { tile: TileKey::at(start.saturating_add(UVec2::X * step)), milliseconds }).collect()
}

pub(crate) fn write_sprite(sprite: &Sprite) -> String {
    let mut out = String::new();
    let mut root = Writer::file(&mut out, &sprite.notes);
    root.always("image", &sprite.image);
    root.always("frame", &sprite.frame);
    root.put("fit", &sprite.fit, &Sprite::new("", sprite.frame).fit);
    root.optional("ends", &sprite.ends);
    root.put("mirror", &sprite.mirror, &true);
    root.put("directions", &sprite.directions, &Vec::new());
    root.followed_by("animation", sprite.animations.len());
    root.finish();
    for (name, animation) in &sprite.animations {
        let mut table = Writer::table(&mut out, "animation", &animation.notes);
        table.always("name", name);
        write_frames(&mut table, &animation.frames);
        table.put("repeat", &animation.repeat, &true);
        table.finish();
    }
    Writer::close_file(&mut out, &sprite.notes);
    out
}

fn write_frames(table: &mut Writer<'_>, frames: &[Frame]) {
    if let Some(Frame { tile: TileKey::At { column, row }, milliseconds }) = frames.first() {
        let (start, count) = (UVec2::new(*column, *row), frames.len() as u32);
        if frames == run(start, count, *milliseconds) {
            table.put("start", &start, &UVec2::ZERO);
            table.put("count", &count, &1);
            return table.put("ms", milliseconds, &FRAME_MILLISECONDS);
        }
    }
    table.always("frames", &frames.to_vec());
}
