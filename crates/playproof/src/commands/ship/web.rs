//! A site around the web player: its page, and what lets a phone install it and play it offline.

use std::io::{Cursor, Write};

use playproof_level::{Color, Game, Problem};
use serde_json::json;
use zip::{ZipWriter, result::ZipResult, write::SimpleFileOptions};

use super::{NOTICES_FILE, Player, icon};
use crate::{html, output::inert};

const PAGE: &str = include_str!("index.html");
const OFFLINE: &str = include_str!("offline.js");
const MODULES: [&str; 2] = ["player.wasm.brotli", "unpacker.wasm"];
const SCRIPTS: [&str; 3] = ["page.js", "devices.js", "bindings.js"];
const ICON_SIDES: [u32; 2] = [192, 512];

type File = (String, Vec<u8>);

pub fn add_site(files: &mut Vec<File>, game: &Game, player: &Player, pack: Vec<u8>) -> Result<(), Problem> {
    let (name, mut bytes) = (inert(&game.manifest.name), pack.len());
    files.push(("game.pack".to_owned(), pack));
    for module in MODULES {
        let content = player.read(module)?;
        bytes += content.len();
        files.push((module.to_owned(), content));
    }
    for script in SCRIPTS {
        files.push((script.to_owned(), player.read(script)?));
    }
    for side in ICON_SIDES {
        files.push((format!("icon-{side}.png"), icon::png(game, side)?));
    }
    let mut hasher = xxhash_rust::xxh3::Xxh3::new();
    files.iter().for_each(|(_, bytes)| hasher.update(bytes));
    let shipment = format!("?{:016x}", hasher.digest());

    let [red, green, blue, _] = game.manifest.background.0;
    let background = Color([red, green, blue, 255]).to_string();
    let is_light = 3 * u32::from(red) + 6 * u32::from(green) + u32::from(blue) > 1400;
    let icons = ICON_SIDES.map(|side| {
        json!({ "src": format!("icon-{side}.png{shipment}"), "sizes": format!("{side}x{side}"), "type": "image/png" })
    });
    let manifest = json!({
        "name": name, "start_url": ".", "display": "fullscreen",
        "background_color": background, "theme_color": background, "icons": icons,
    });
    files.push(("manifest.json".to_owned(), manifest.to_string().into_bytes()));

    let needed = files.iter().map(|(name, _)| name).filter(|name| *name != NOTICES_FILE);
    let addresses: Vec<String> = needed.map(|name| format!("{name}{shipment}")).collect();
    let offline = format!("const SHIPMENT = {};\nconst FILES = {};\n\n{OFFLINE}", json!(shipment), json!(addresses));
    let page = PAGE
        .replace("$SHIPMENT", &shipment)
        .replace("$BACKGROUND", &background)
        .replace("$INK", if is_light { "#14122b" } else { "#f4f4f8" })
        .replace("$BYTES", &bytes.to_string())
        // Last, so that nothing in the name is taken for a blank.
        .replace("$NAME", &html::text(&name));
    files.extend([("offline.js".to_owned(), offline.into_bytes()), ("index.html".to_owned(), page.into_bytes())]);
    Ok(())
}

/// With index.html at the top, as itch.io wants it.
pub fn zipped(files: &[File]) -> ZipResult<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default())?;
        zip.write_all(bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}
