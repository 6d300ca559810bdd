//! The Windows player, with a game's icon.

use editpe::Image;
use playproof_level::{Game, Problem};

use super::{Player, icon};

const FILE: &str = "player.exe";
const ICON_SIDES: [u32; 6] = [256, 64, 48, 32, 24, 16];
const ICO_HEAD_BYTES: usize = 6;
const ICO_ENTRY_BYTES: usize = 16;

pub fn program(game: &Game, player: &Player) -> Result<Vec<u8>, Problem> {
    let damaged = |why: &dyn std::fmt::Display| player.unusable(FILE, format!("this is no Windows program: {why}"));
    let mut image = Image::parse(player.read(FILE)?).map_err(|error| damaged(&error))?;
    if game.manifest.icon.is_some() {
        let mut resources = image.resource_directory().cloned().unwrap_or_default();
        resources.set_main_icon(ico(game)?).map_err(|error| damaged(&error))?;
        image.set_resource_directory(resources).map_err(|error| damaged(&error))?;
    }
    Ok(image.data().to_vec())
}

/// Each size is drawn afresh, so that the small ones are sharp.
fn ico(game: &Game) -> Result<Vec<u8>, Problem> {
    let (mut head, mut pictures) = (vec![0, 0, 1, 0, ICON_SIDES.len() as u8, 0], Vec::new());
    for side in ICON_SIDES {
        let png = icon::png(game, side)?;
        let start = ICO_HEAD_BYTES + ICO_ENTRY_BYTES * ICON_SIDES.len() + pictures.len();
        // A side of 256 is written as 0. Then come no palette, one plane and 32 bits a pixel.
        head.extend([side as u8, side as u8, 0, 0, 1, 0, 32, 0]);
        head.extend([png.len(), start].into_iter().flat_map(|number| (number as u32).to_le_bytes()));
        pictures.extend(png);
    }
    Ok([head, pictures].concat())
}
