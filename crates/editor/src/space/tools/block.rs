//! Blocks a level out: drags the plan of a room, a box, a ramp or stairs over the ground.

use egui::Painter;
use glam::{Vec2, Vec3};
use playproof_level::{Block, Object, ObjectId};

use crate::{
    Editor,
    space::tidy,
    tools::{self, Gesture, Tool},
    viewport::{self, Pointer},
};

pub const TOOL: Tool = Tool {
    name: "Block",
    help: "Drag over the ground to draw the block chosen in the palette. Ramps and stairs rise the way that you drag.",
    press,
    hover: |editor, pointer, painter| {
        let point = super::place::spot(editor, pointer).and_then(|spot| editor.lens()?.screen(spot));
        point
            .into_iter()
            .for_each(|point| _ = painter.circle(point, 4.0, egui::Color32::WHITE, (1.5, egui::Color32::BLACK)));
    },
    ghost: |_, _| None,
    ..tools::shape::TOOL
};

fn press(editor: &mut Editor, pointer: Pointer) -> Option<Box<dyn Gesture>> {
    let chosen = editor.model.as_ref().and_then(|model| model.block(None)).filter(|block| *block != Block::Light);
    let start = super::place::spot(editor, pointer)?;
    editor.document.deselect();
    Some(Box::new(Plan { block: chosen.unwrap_or(Block::Box), start, size: None }))
}

struct Plan {
    block: Block,
    start: Vec3,
    size: Option<Vec3>,
}

impl Plan {
    fn add(&self, editor: &mut Editor) {
        let (at, model) = (self.start + self.lift(), Some(self.block.word().to_owned()));
        editor.add_objects(LABEL, vec![Object { at, model, ..Object::new(ObjectId::random(), "", Vec2::ZERO) }]);
    }

    /// A room's floor would flicker in the ground that it was drawn on.
    fn lift(&self) -> Vec3 {
        Vec3::Z * if self.block == Block::Room { 0.02 } else { 0.0 }
    }
}

impl Gesture for Plan {
    fn drag(&mut self, editor: &mut Editor, pointer: Pointer) {
        let met = editor.lens().and_then(|lens| lens.ray(pointer.at).meets_plane(self.start, Vec3::Z));
        let Some(end) = met.map(|met| editor.snap(pointer).point(met.truncate())) else { return };
        let span = (end - self.start.truncate()).clamp_length_max(1000.0);
        if span.abs().min_element() < 0.1 {
            return;
        }
        let (mut size, mut angle) = (span.abs().extend(self.block.usual_size().z), 0.0);
        if matches!(self.block, Block::Ramp | Block::Stairs) {
            let (rising, length, width) = match size.x > size.y {
                true => (Vec2::X * span.x, size.x, size.y),
                false => (Vec2::Y * span.y, size.y, size.x),
            };
            (size, angle) =
                (Vec3::new(width, length, length / 2.0), RISING.angle_to(rising).to_degrees().round() + 0.0);
        }
        let at = tidy(self.start + (span / 2.0).extend(0.0) + self.lift());
        if self.size.replace(size).is_none() {
            self.add(editor);
        }
        editor
            .document
            .edit_selected(LABEL, |block| (block.at, block.size, block.angle) = (at, Some(tidy(size)), angle));
    }

    /// A click sets one down at its usual size.
    fn finish(&mut self, editor: &mut Editor) {
        if self.size.is_none() {
            self.add(editor);
        }
        super::make_room(editor);
    }

    fn paint(&self, editor: &Editor, painter: &Painter) {
        if let Some((size, pointer)) = self.size.zip(editor.hand.pointer) {
            viewport::paint_tag(
                painter,
                pointer.at - egui::vec2(0.0, 24.0),
                &format!("{:.2} × {:.2} × {:.2}", size.x, size.y, size.z),
            );
        }
    }
}

const LABEL: &str = "Draw a block";
/// The way that a ramp rises before it is turned.
const RISING: Vec2 = Vec2::NEG_Y;
