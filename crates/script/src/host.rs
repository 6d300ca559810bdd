//! What the API's functions share: the world while a handler runs, and the tick's allowance.

use std::{
    cell::{Cell, RefCell},
    mem,
    sync::Arc,
};

use playproof_level::Problem;
use playproof_sim::{Log, Rules, State, World};

use crate::{
    LuauTable, allowance::Allowance, easel::Easel, fault::failure, interrupt::Interrupt, module::Modules,
    screens::LentStage,
};

struct Lent {
    /// Kept between calls, since the next is nearly always for the same rules.
    rules: Option<Arc<Rules>>,
    state: State,
    log: Log,
    active: bool,
}

pub(crate) struct Host {
    lent: RefCell<Lent>,
    pub allowance: Allowance,
    pub full_interrupt: Cell<Option<Interrupt>>,
    pub easel: Easel,
    pub stage: LentStage,
    /// The files that were loaded here.
    pub modules: RefCell<Option<Arc<Modules>>>,
    /// Where the bots that answer within a tick think, once one has.
    pub bots_table: RefCell<Option<LuauTable>>,
    /// Where the running call went wrong.
    pub fault: RefCell<Option<Problem>>,
}

impl Host {
    pub fn new() -> Self {
        let lent = Lent { rules: None, state: State::blank(), log: Log::default(), active: false };
        Self {
            lent: RefCell::new(lent),
            allowance: Allowance::default(),
            full_interrupt: Cell::default(),
            easel: Easel::default(),
            stage: LentStage::default(),
            modules: RefCell::default(),
            bots_table: RefCell::default(),
            fault: RefCell::default(),
        }
    }

    /// Moves the world in here for as long as `run` takes. Luau's functions can hold no borrow, and two swaps cost
    /// less than a call.
    pub fn lend<R>(&self, world: &mut World<'_>, run: impl FnOnce() -> R) -> R {
        let mut exchange = |active: bool| {
            let lent = &mut *self.lent.borrow_mut();
            if !lent.rules.as_ref().is_some_and(|rules| Arc::ptr_eq(rules, world.rules)) {
                lent.rules = Some(world.rules.clone());
            }
            mem::swap(&mut lent.state, world.state);
            mem::swap(&mut lent.log, world.log);
            lent.active = active;
        };
        exchange(true);
        let result = run();
        exchange(false);
        result
    }

    /// Nothing, outside a handler.
    #[inline]
    pub fn try_with<R>(&self, act: impl FnOnce(&mut World<'_>) -> Option<R>) -> Option<R> {
        let Lent { rules: Some(rules), state, log, active: true } = &mut *self.lent.try_borrow_mut().ok()? else {
            return None;
        };
        act(&mut World { rules, state, log })
    }

    #[inline]
    pub fn with<R>(&self, act: impl FnOnce(&mut World<'_>) -> Result<R, String>) -> mlua::Result<R> {
        match &mut *self.lent.borrow_mut() {
            Lent { rules: Some(rules), state, log, active: true } => {
                act(&mut World { rules, state, log }).map_err(failure)
            }
            _ => Err(failure("this works only inside a handler, since no level runs while files load")),
        }
    }
}
