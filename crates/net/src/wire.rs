//! What hosts and clients say to each other, in postcard's compact binary.

use std::time::Duration;

use glam::Vec2;
use renet::{ChannelConfig, ConnectionConfig, SendType};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::Motion;

/// The same in every release, so that another one can be told why it is refused.
pub const PROTOCOL: u64 = u64::from_le_bytes(*b"playprof");
/// Grows with any change here. [`Said::Hello`] and [`Told::Refused`] keep their places and their first fields.
pub const VERSION: [u32; 2] = [1, playproof_sim::SIMULATION_VERSION];

/// The channels: reliable and in order; and neither.
pub const SURE: u8 = 0;
pub const LOOSE: u8 = 1;
/// Packets go this often, and sooner only with something that should not wait.
pub const BEAT: Duration = Duration::from_millis(90);

/// In bytes: of anything that a client says, and of what one player may see of a game of turns.
pub const LONGEST_SAID: usize = 2048;
pub const LONGEST_VIEW: usize = 64 << 10;
pub const LONGEST_NAME: usize = 20;
pub const LONGEST_CHAT: usize = 200;

pub fn channels() -> ConnectionConfig {
    let both = |room: usize| {
        let sure = SendType::ReliableOrdered { resend_time: Duration::from_millis(200) };
        let channel = |(channel_id, send_type)| ChannelConfig { channel_id, max_memory_usage_bytes: room, send_type };
        [(SURE, sure), (LOOSE, SendType::Unreliable)].map(channel).to_vec()
    };
    ConnectionConfig {
        available_bytes_per_tick: 16_000,
        server_channels_config: both(1 << 20),
        client_channels_config: both(64 << 10),
    }
}

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_stdvec(message).expect("a message is plain data, and a vector grows as needed")
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::from_bytes(bytes).ok()
}

/// From a client. Players are numbered from 1.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Said {
    /// With the same `ticket`, which is secret, a player gets its seat back.
    Hello {
        version: [u32; 2],
        content: u64,
        ticket: u64,
        name: String,
        password: String,
    },
    Bye,
    Ready(bool),
    Arena(String),
    Kick(u8),
    Chat(String),
    Pose(Pose),
    Hit(Hit),
    /// A value, as text.
    Move {
        round: u8,
        value: String,
    },
    Voice {
        number: u16,
        frame: Vec<u8>,
    },
}

/// From the host.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Told {
    Refused(String),
    Room {
        you: u8,
        room: Room,
    },
    Chat {
        name: String,
        text: String,
    },
    /// `age` is in milliseconds, as it leaves the host.
    Pose {
        player: u8,
        age: u16,
        pose: Pose,
    },
    /// A value, as text.
    View(String),
    /// Why a move was not made.
    Objection(String),
    Voice {
        player: u8,
        number: u16,
        frame: Vec<u8>,
    },
}

/// All that the players agree on.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Room {
    pub players: Vec<Player>,
    /// Who chooses the arena: whoever has been there longest.
    pub leader: u8,
    /// Whether one of the players hosts.
    pub has_owner: bool,
    pub arena: String,
    /// How many matches have begun.
    pub round: u32,
    pub in_match: bool,
    /// Of the last match that ended. `None` for a draw.
    pub winner: Option<u8>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Player {
    pub number: u8,
    pub name: String,
    pub is_ready: bool,
    /// Not heard from for some seconds, and its seat is being kept.
    pub is_away: bool,
    pub health: u16,
    pub wins: u16,
}

/// A position in 32nds of a cell, a velocity in 16ths of a cell a second, and an aim in 256ths of a turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Pose {
    pub round: u8,
    pub number: u16,
    at: [i32; 2],
    velocity: [i16; 2],
    aim: u8,
    shots: u8,
}

impl Pose {
    pub fn new(round: u8, number: u16, motion: &Motion) -> Self {
        let (at, velocity) = ((motion.at * 32.0).round().as_ivec2(), (motion.velocity * 16.0).round().as_i16vec2());
        let aim = (motion.aim / 360.0 * 256.0).round().rem_euclid(256.0) as u8;
        Self { round, number, at: at.into(), velocity: velocity.into(), aim, shots: motion.shots }
    }

    pub fn motion(&self) -> Motion {
        let (at, velocity) =
            (glam::IVec2::from(self.at).as_vec2() / 32.0, glam::I16Vec2::from(self.velocity).as_vec2() / 16.0);
        Motion { at, velocity, aim: f32::from(self.aim) / 256.0 * 360.0, shots: self.shots }
    }
}

/// Whether a count that wraps round has gone on.
pub fn is_later(number: u16, than: u16) -> bool {
    (number.wrapping_sub(than) as i16) > 0
}

/// A shot that struck, on the shooter's screen.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hit {
    pub round: u8,
    pub target: u8,
    pub from: Vec2,
    pub at: Vec2,
}
