//! Shows another version of the level in the viewport for as long as a control is pointed at.

use egui::{Id, Response};
use playproof_level::Level;

use crate::Editor;

pub struct Glimpse {
    /// The control, and the revision of the document that it was made from.
    source: (Id, u64),
    level: Level,
    is_renewed: bool,
}

impl Editor {
    /// Call it on every frame in which the control is there.
    pub(crate) fn glimpse_on_hover(&mut self, control: &Response, version: impl FnOnce(&Level) -> Level) {
        let source = (control.id, self.document.revision());
        match &mut self.glimpse {
            _ if !control.hovered() => {}
            Some(glimpse) if glimpse.source == source => glimpse.is_renewed = true,
            _ => {
                self.glimpse = Some(Glimpse { source, level: version(self.document.level()), is_renewed: true });
                redraw(self);
            }
        }
    }

    /// What the viewport draws.
    pub fn shown_level(&self) -> &Level {
        self.glimpse.as_ref().map_or(self.document.level(), |glimpse| &glimpse.level)
    }
}

/// Runs at the end of a frame.
pub fn expire(editor: &mut Editor) {
    if editor.glimpse.take_if(|glimpse| !std::mem::take(&mut glimpse.is_renewed)).is_some() {
        redraw(editor);
    }
}

fn redraw(editor: &mut Editor) {
    editor.scene.renderer();
    editor.ctx.request_repaint();
}
