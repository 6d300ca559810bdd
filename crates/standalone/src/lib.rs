//! What a shipped game does: it plays, runs a replay, and says what went wrong. The `play` and `replay` commands do the
//! same through this crate, whose own program is the player that `ship --target` joins a pack to.

#[cfg(not(target_family = "wasm"))]
pub mod desktop;
mod incident;
pub mod named;
pub mod output;
pub mod play;
pub mod replay;

/// What a command found. Input that cannot be used is an error instead.
pub enum Answer {
    Yes,
    No,
    /// Part of the input cannot be used, and the command has said which.
    Unusable,
}
