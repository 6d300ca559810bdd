//! What screens ask of the network. Its answers come back as input, so a playthrough replays with no network.

use glam::Vec2;
use playproof_level::Value;

#[derive(Clone, Debug, PartialEq)]
pub enum NetRequest {
    /// One that is `private` can be joined only from this machine.
    Host {
        name: String,
        password: String,
        private: bool,
    },
    Join {
        address: String,
        name: String,
        password: String,
    },
    Find,
    Leave,
    AddBot,
    Ready(bool),
    Arena(String),
    Kick(u8),
    Chat(String),
    Move {
        at: Vec2,
        velocity: Vec2,
        aim: f32,
        shots: u8,
    },
    Hit {
        target: u8,
        from: Vec2,
        at: Vec2,
    },
    Play(Value),
    Voice(bool),
    Talk(bool),
    Volume(u8, f32),
}
