//! All that can change while a game is played, from its title to its ending: a value to copy, compare and hash.

use std::sync::Arc;

use playproof_level::{Fields, Value};
use rand_core::SeedableRng;
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

use super::{Hands, Saved, Screens, Transition};
use crate::{PlayerInput, State, Tick};

/// One attempt at a level, inside a screen.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hosted {
    pub name: String,
    /// Counts up through the playthrough.
    pub attempt: u32,
    pub seed: u64,
    pub carried_in: Fields,
    /// Whether the players' input reaches it. A backdrop gets none.
    pub listens: bool,
    pub paused: bool,
    pub state: State,
    /// For its next tick.
    pub(super) messages: Vec<(String, Option<Value>)>,
    /// What its screen holds in its next tick, beside what the first player does.
    pub(super) steered: Option<PlayerInput>,
}

/// A screen on the stack.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Screen {
    /// Its position in [`Screens::all`].
    pub kind: usize,
    /// In the order of its kind's fields.
    pub fields: Vec<Value>,
    /// The playthrough's tick in which it opened, and the ticks that it has run for.
    pub opened: Tick,
    pub age: Tick,
    /// Each with the age at which it is due, in that order.
    pub(super) timers: Vec<(Tick, Arc<str>)>,
    pub level: Option<Hosted>,
}

/// What a screen has asked of the stack.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Change {
    Push(Box<Screen>),
    /// With a value for the screen that is then on top.
    Pop(Option<Value>),
    Replace(Box<Screen>),
    /// Replaces the whole stack.
    Reset(Box<Screen>),
    Quit,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Playthrough {
    pub tick: Tick,
    /// From the bottom up. Empty before the first tick, and once the game has quit.
    pub stack: Vec<Screen>,
    /// Whether the game has said that its ending is reached.
    pub finished: bool,
    pub saved: Saved,
    pub hands: Hands,
    /// As the input last gave it.
    pub loading: Option<u8>,
    /// What the network has said, by name; and what screens asked of it in the latest tick.
    pub net: Fields,
    #[serde(skip)]
    pub asked: Vec<super::NetRequest>,
    /// What a screen asked of a bot in the latest tick.
    #[serde(skip)]
    pub question: Option<super::Question>,
    pub(super) random: Pcg32,
    pub(super) attempts: u32,
    /// Carried out in this order between ticks, once the picture is covered.
    pub(super) changes: Vec<Change>,
    pub(super) transition: Transition,
    /// How many ticks' worth of the transition covers the picture.
    pub(super) covered: u32,
}

impl Default for Playthrough {
    fn default() -> Self {
        Self {
            tick: Tick(0),
            stack: Vec::new(),
            finished: false,
            saved: Saved::default(),
            hands: Hands::default(),
            loading: None,
            net: Fields::new(),
            asked: Vec::new(),
            question: None,
            random: Pcg32::seed_from_u64(0),
            attempts: 0,
            changes: Vec::new(),
            transition: Transition::Cut,
            covered: 0,
        }
    }
}

impl Playthrough {
    pub fn has_quit(&self) -> bool {
        self.stack.is_empty() && self.changes.is_empty()
    }

    /// The position of the lowest screen that shows.
    pub fn lowest_shown(&self, screens: &Screens) -> usize {
        self.stack.iter().rposition(|screen| !screens.all[screen.kind].shows_beneath).unwrap_or(0)
    }

    /// The level that the screen at `index` reads: its own, or else the nearest beneath it.
    pub fn level_seen_by(&self, index: usize) -> Option<&Hosted> {
        self.stack.iter().take(index + 1).rev().find_map(|screen| screen.level.as_ref())
    }

    /// The transition, how much of the picture it covers from 0 to 1, and whether that is growing.
    pub fn cover(&self, blend: f32) -> (Transition, f32, bool) {
        let closing = !self.changes.is_empty();
        let ticks = self.covered as f32 + if closing { blend } else { -blend };
        let share = if self.transition == Transition::Cut { 0.0 } else { ticks / self.transition.ticks() as f32 };
        (self.transition, share.clamp(0.0, 1.0), closing)
    }

    /// For this build and this game only: it is not a format to keep.
    pub fn to_bytes(&self) -> Vec<u8> {
        postcard::to_stdvec(self).expect("a playthrough is plain data, and a vector grows as needed")
    }

    /// Reads what [`Self::to_bytes`] wrote for the same game.
    pub fn from_bytes(screens: &Screens, bytes: &[u8]) -> Result<Self, String> {
        let mut read: Self = postcard::from_bytes(bytes).map_err(|error| error.to_string())?;
        for level in read.stack.iter_mut().filter_map(|screen| screen.level.as_mut()) {
            let rules = screens.rules(&level.name).map_err(|problem| problem.to_string())?;
            level.state = State::from_bytes(&rules, &level.state.to_bytes())?;
        }
        Ok(read)
    }

    /// Equal for equal playthroughs, on any machine.
    pub fn hash(&self) -> u64 {
        xxhash_rust::xxh3::xxh3_64(&self.to_bytes())
    }
}
