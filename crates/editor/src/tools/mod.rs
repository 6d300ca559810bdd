//! The tools of the viewport, one a file. A press starts a gesture, and a gesture is one undo step.

pub mod brush;
pub mod eraser;
mod fill;
mod handles;
mod line;
mod marquee;
mod painting;
mod picker;
pub mod place;
mod rectangle;
pub mod scatter;
pub mod select;
pub mod shape;

use egui::{Key, Painter};
use playproof_level::Layer;

use crate::{Editor, viewport::Pointer};

/// In the toolbar's order and groups.
pub const TOOLS: &[&[&Tool]] = &[
    &[&select::TOOL, &place::TOOL, &shape::TOOL],
    &[
        &brush::TOOL,
        &rectangle::TOOL,
        &line::TOOL,
        &fill::TOOL,
        &scatter::TOOL,
        &eraser::TOOL,
        &picker::TOOL,
        &marquee::TOOL,
    ],
];

pub struct Tool {
    pub name: &'static str,
    pub icon: &'static str,
    pub key: Key,
    /// How to use it, for its tooltip and the status bar.
    pub help: &'static str,
    /// Whether it paints with the stamp, and so stays in hand when another tile is chosen.
    pub paints: bool,
    /// The gesture is dragged to the same point straight away.
    pub press: fn(&mut Editor, Pointer) -> Option<Box<dyn Gesture>>,
    /// Shows what a press would act on.
    pub hover: fn(&Editor, Pointer, &Painter),
    /// What a press would add, which the game's renderer draws faintly.
    pub ghost: fn(&Editor, Pointer) -> Option<Layer>,
}

impl PartialEq for Tool {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

pub trait Gesture {
    fn drag(&mut self, editor: &mut Editor, pointer: Pointer);

    fn finish(&mut self, _editor: &mut Editor) {}

    fn paint(&self, _editor: &Editor, _painter: &Painter) {}
}

pub fn paint(editor: &Editor, painter: &Painter) {
    handles::paint(editor, painter);
    if let Some(gesture) = editor.hand.gesture() {
        gesture.paint(editor, painter);
    } else if let Some(pointer) = editor.hand.hovering() {
        (editor.tool.hover)(editor, pointer, painter);
    }
}
