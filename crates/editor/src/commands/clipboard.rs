//! Cut, copy and paste, through the system's clipboard.

use egui::{Event, Key, ViewportCommand};
use egui_phosphor::regular as icons;
use playproof_level::Object;

use super::{
    CTRL, Command,
    edit::{delete, has_selection},
};
use crate::{
    Editor,
    edit::{Clip, Stamp, clip},
    tools,
};

pub const COMMANDS: &[Command] = &[
    Command::new("Cut", icons::SCISSORS, CTRL, Key::X, cut).when(has_selection),
    Command::new("Copy", icons::COPY, CTRL, Key::C, copy).when(has_selection),
    Command::new("Paste", icons::CLIPBOARD_TEXT, CTRL, Key::V, |editor| {
        editor.ctx.send_viewport_cmd(ViewportCommand::RequestPaste)
    }),
];

/// The window turns these three shortcuts into events of their own. Tells whether the event was used.
pub fn handle(editor: &mut Editor, event: &Event) -> bool {
    let is_busy = editor.dialog.is_some() || editor.ctx.text_edit_focused() || editor.hand.gesture().is_some();
    match event {
        _ if is_busy => return false,
        Event::Cut if has_selection(editor) => cut(editor),
        Event::Copy if has_selection(editor) => copy(editor),
        Event::Paste(text) => paste(editor, text),
        _ => return false,
    }
    true
}

fn copy(editor: &mut Editor) {
    let document = &editor.document;
    let (clip, what) = match document.marquee.zip(document.tile_layer().and_then(|layer| layer.tiles())) {
        Some((area, layer)) => {
            (Clip::Tiles(Stamp::taken(&layer.tiles, area)), format!("{} × {} cells", area.size.x, area.size.y))
        }
        None => {
            let objects: Vec<Object> = document.selected().map(|object| Object::clone(object)).collect();
            let what = if objects.len() == 1 { "1 object".to_owned() } else { format!("{} objects", objects.len()) };
            (Clip::Objects(objects), what)
        }
    };
    editor.ctx.copy_text(clip.to_text());
    editor.say(format!("Copied {what}"));
}

fn cut(editor: &mut Editor) {
    copy(editor);
    delete(editor);
}

/// Objects land under the pointer, or else in the middle of the view. Tiles become the brush's stamp.
fn paste(editor: &mut Editor, text: &str) {
    match Clip::parse("the clipboard", text) {
        Ok(Clip::Objects(copies)) => {
            let at = editor.hand.pointer.map_or(editor.view.rect.center(), |pointer| pointer.at);
            editor.document.commit();
            editor.document.deselect();
            editor.add_objects("Paste", clip::pasted(copies, editor.place_at(at).truncate()));
            editor.document.commit();
            editor.take_tool(&tools::select::TOOL);
        }
        Ok(Clip::Tiles(stamp)) if !stamp.erases() => {
            editor.stamp = stamp;
            editor.document.deselect();
            editor.take_tool(&tools::brush::TOOL);
            editor.say("Click to set the pasted tiles down.");
        }
        _ => editor.warn("The clipboard holds no objects or tiles."),
    }
}
