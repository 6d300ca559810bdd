//! What `draw` works on: the drawing, while a `draw` handler runs.

use std::{
    cell::{Cell, RefCell},
    mem,
    sync::Arc,
};

use glam::Vec2;
use playproof_level::{Color, Game};
use playproof_sim::{
    EntityId,
    drawing::{Drawing, Mark, Measure, Text},
};

use crate::fault::failure;

/// In one drawing. A mark weighs as much as this many points, or this many bytes of text.
const MOST_MARKS: usize = 250_000;
const POINTS_PER_MARK: usize = 8;
const DEEPEST: usize = 64;

#[derive(Default)]
pub(crate) struct Easel {
    canvas: RefCell<Canvas>,
    active: Cell<bool>,
    /// Whose palette names colours.
    pub game: RefCell<Option<Arc<Game>>>,
    /// Without it `draw.measure` is refused.
    pub measure: RefCell<Option<Arc<dyn Measure>>>,
}

#[derive(Default)]
pub(crate) struct Canvas {
    pub drawing: Drawing,
    /// The entity whose handler runs. `None` for a screen.
    pub subject: Option<EntityId>,
    /// The marks before this are other handlers'.
    first_own: usize,
    open_groups: usize,
    points: usize,
}

impl Easel {
    /// Runs one `draw` handler, which adds to `drawing`. Groups that it leaves open are closed.
    pub fn paint<R>(&self, drawing: &mut Drawing, subject: Option<EntityId>, handler: impl FnOnce() -> R) -> R {
        let first_own = drawing.marks.len();
        let points = if first_own == 0 { 0 } else { self.canvas.borrow().points };
        self.canvas.replace(Canvas { drawing: mem::take(drawing), subject, first_own, open_groups: 0, points });
        self.active.set(true);
        let result = handler();
        self.active.set(false);
        let canvas = &mut *self.canvas.borrow_mut();
        *drawing = mem::take(&mut canvas.drawing);
        drawing.marks.extend(std::iter::repeat_n(Mark::Pop, canvas.open_groups));
        result
    }

    #[inline]
    pub fn is_painting(&self) -> bool {
        self.active.get()
    }

    #[inline]
    pub fn with<R>(&self, act: impl FnOnce(&mut Canvas) -> Result<R, String>) -> mlua::Result<R> {
        if !self.is_painting() {
            return Err(failure("this works only inside a `draw` handler; other handlers can use `effects`"));
        }
        act(&mut self.canvas.borrow_mut()).map_err(failure)
    }

    /// By its digits, or by its name in the game's palette.
    pub fn color(&self, text: &str) -> Result<Color, String> {
        let game = self.game.borrow();
        Color::named(text, game.as_ref().map_or(&[], |game| &game.manifest.palette))
    }

    pub fn size_of(&self, text: &Text) -> Result<Vec2, String> {
        let size = self.measure.borrow().as_ref().map(|measure| measure.text(text));
        size.ok_or_else(|| "text can be measured only in a `draw` handler, since a replay has no fonts".to_owned())
    }
}

impl Canvas {
    pub fn add(&mut self, mark: Mark) -> Result<(), String> {
        match mark {
            Mark::Push(_) if self.open_groups == DEEPEST => {
                return Err(format!("groups can be nested at most {DEEPEST} deep: is a `draw.pop` missing?"));
            }
            Mark::Pop if self.open_groups == 0 => return Err("this `draw.pop` has no `draw.push`".to_owned()),
            _ => self.weigh(POINTS_PER_MARK)?,
        }
        self.open_groups += usize::from(matches!(mark, Mark::Push(_)));
        self.open_groups -= usize::from(matches!(mark, Mark::Pop));
        self.drawing.marks.push(mark);
        Ok(())
    }

    /// Counts what a mark holds against the limit.
    #[inline]
    pub fn weigh(&mut self, points: usize) -> Result<(), String> {
        self.points = self.points.saturating_add(points);
        if self.points > MOST_MARKS * POINTS_PER_MARK {
            return Err(format!("this passed the limit of {MOST_MARKS} things drawn in one frame"));
        }
        Ok(())
    }

    /// The running handler's latest mark.
    #[inline]
    pub fn last(&mut self) -> Option<&mut Mark> {
        self.drawing.marks[self.first_own..].last_mut()
    }
}
