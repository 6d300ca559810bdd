//! What a screen asks of a bot that takes its time. The answer comes back as input, so it replays on any machine.

use playproof_level::Value;

#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    /// Tells one question from the next. A screen asks in each tick until it has the answer.
    pub ticket: u32,
    pub view: Value,
    /// From 1.
    pub seat: u8,
    pub players: u8,
}
