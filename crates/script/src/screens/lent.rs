//! The playthrough, while scripts may reach it.

use std::{cell::RefCell, mem, sync::Arc};

use playproof_sim::screens::{Playthrough, Screens, Stage};

use crate::fault::failure;

/// Each allows what those before it do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Access {
    /// While files load, and in a kind's handlers: a level must play alike whatever is saved.
    #[default]
    Nothing,
    /// A kind's `draw` reads what is saved and the language.
    Look,
    /// A screen's `draw` reads the screen too.
    Read,
    Act,
}

#[derive(Default)]
struct Lent {
    screens: Option<Arc<Screens>>,
    play: Playthrough,
    index: usize,
    to_load: Vec<String>,
    access: Access,
}

#[derive(Default)]
pub(crate) struct LentStage(RefCell<Lent>);

impl LentStage {
    /// Moves the stage in here for as long as `run` takes, as [`crate::host::Host::lend`] does the world.
    pub fn lend<R>(&self, stage: &mut Stage<'_>, access: Access, run: impl FnOnce() -> R) -> R {
        let mut exchange = |access: Access| {
            let lent = &mut *self.0.borrow_mut();
            mem::swap(&mut lent.play, stage.play);
            mem::swap(&mut lent.to_load, stage.to_load);
            (lent.screens, lent.index, lent.access) = (Some(stage.screens.clone()), stage.index, access);
        };
        exchange(access);
        let result = run();
        exchange(Access::Nothing);
        result
    }

    /// Where a level is played alone, as in the editor, a kind's `draw` sees these screens with nothing saved.
    pub fn stand_in(&self, screens: &Arc<Screens>) {
        self.0.borrow_mut().screens = Some(screens.clone());
    }

    pub fn allows(&self, needed: Access) -> bool {
        self.0.borrow().access >= needed
    }

    pub fn with<R>(
        &self,
        needed: Access,
        painting: bool,
        act: impl FnOnce(&mut Stage<'_>) -> Result<R, String>,
    ) -> mlua::Result<R> {
        match &mut *self.0.borrow_mut() {
            Lent { screens: Some(screens), play, index, to_load, access }
                if *access >= needed || (painting && needed == Access::Look) =>
            {
                act(&mut Stage { screens, play, index: *index, to_load }).map_err(failure)
            }
            Lent { access: Access::Read, .. } => Err(failure("`draw` can only read; do this in `on_tick`")),
            _ if needed == Access::Look => Err(failure(
                "only a screen's handlers and a kind's `draw` can read this; hand it to a level as `carry`",
            )),
            _ => Err(failure("this works only in a screen's handlers; a kind can tell its screen with `game.emit`")),
        }
    }
}
