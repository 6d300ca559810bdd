//! The game's icon, in the sizes that systems ask for.

use std::io::Cursor;

use image::{ImageFormat, Rgba, RgbaImage, imageops};
use playproof_level::{Game, Problem};
use playproof_render::Pictures;

/// Square. A game without an icon gets one of its background colour, since a phone installs nothing without.
pub fn png(game: &Game, side: u32) -> Result<Vec<u8>, Problem> {
    let mut square = RgbaImage::from_pixel(side, side, Rgba(game.manifest.background.0));
    if let Some(icon) = Pictures::default().game_icon(game, side) {
        let [x, y] = [icon.width(), icon.height()].map(|length| (i64::from(side) - i64::from(length)) / 2);
        square.fill(0);
        imageops::replace(&mut square, &icon, x, y);
    }
    let mut png = Cursor::new(Vec::new());
    square.write_to(&mut png, ImageFormat::Png).map_err(|error| Problem::error("icon.png", error))?;
    Ok(png.into_inner())
}
