//! Lint, and the search for a proof that a level can be finished.
//!
//! [`prove`] answers whether a level can be finished, [`find_traps`] where a player can get stuck in it, and
//! [`measure_margin`] how exact the player has to be. Each runs on the calling thread, within a [`Budget`].

mod answer;
pub mod balance;
mod budget;
mod campaign;
pub mod lint;
mod margin;
pub mod playtest;
mod proof;
mod prover;
mod search;
mod traps;

pub use answer::{Answer, Approach, Reach, Unreached, Verdict};
pub use budget::{Budget, Cancel};
pub use campaign::{Campaign, prove_campaign};
pub use margin::{InputMargin, Margin, measure_margin};
pub use proof::{Proof, Source};
pub use prover::prove;
pub use traps::{Trap, TrapSearch, Traps, find_traps};
