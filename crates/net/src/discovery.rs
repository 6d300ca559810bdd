//! Finds hosts on the local network: a finder calls out, and each host's beacon answers.

use std::{
    io,
    net::{IpAddr, SocketAddr, UdpSocket},
    ops::Range,
    time::Duration,
};

use serde::{Deserialize, Serialize};

use crate::wire::{self, PROTOCOL};

/// A beacon takes the first that is free, so that one machine can have several.
const PORTS: Range<u16> = 47811..47819;
/// A call is padded to this, and no answer is longer, so that a beacon cannot be used to flood a third party.
const CALL_BYTES: usize = 256;
const BETWEEN_CALLS: Duration = Duration::from_secs(1);
const MOST_FOUND: usize = 32;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Offer {
    pub game: String,
    pub name: String,
    pub port: u16,
    pub players: u8,
    pub seats: u8,
    pub has_password: bool,
}

pub(crate) struct Beacon(UdpSocket);

impl Beacon {
    pub fn open(address: IpAddr) -> Option<Self> {
        PORTS.into_iter().find_map(|port| crate::listen((address, port).into()).ok()).map(Self)
    }

    pub fn answer(&self, offer: impl Fn() -> Offer) {
        let mut call = [0; CALL_BYTES];
        for _ in 0..16 {
            let Ok((length, from)) = self.0.recv_from(&mut call) else { break };
            let answer =
                (length == CALL_BYTES && call.starts_with(&PROTOCOL.to_le_bytes())).then(|| wire::encode(&offer()));
            answer
                .filter(|answer| answer.len() <= length)
                .into_iter()
                .for_each(|answer| drop(self.0.send_to(&answer, from)));
        }
    }
}

pub struct Finder {
    socket: UdpSocket,
    called: IpAddr,
    now: Duration,
    next_call: Duration,
    /// Each with when it was last heard.
    found: Vec<(SocketAddr, Offer, Duration)>,
}

impl Finder {
    /// `called` is the broadcast address, or one machine's.
    pub fn open(called: IpAddr) -> io::Result<Self> {
        let socket = crate::socket_toward((called, PORTS.start).into())?;
        socket.set_broadcast(!called.is_loopback())?;
        Ok(Self { socket, called, now: Duration::ZERO, next_call: Duration::ZERO, found: Vec::new() })
    }

    pub fn update(&mut self, elapsed: Duration) {
        self.now += elapsed;
        let mut buffer = [0; CALL_BYTES];
        if self.now >= self.next_call {
            self.next_call = self.now + BETWEEN_CALLS;
            buffer[..8].copy_from_slice(&PROTOCOL.to_le_bytes());
            PORTS.for_each(|port| drop(self.socket.send_to(&buffer, (self.called, port))));
        }
        for _ in 0..MOST_FOUND {
            let Ok((length, from)) = self.socket.recv_from(&mut buffer) else { break };
            let Some(offer) = wire::decode::<Offer>(&buffer[..length]) else { continue };
            let address = SocketAddr::new(from.ip(), offer.port);
            self.found.retain(|(known, ..)| *known != address);
            self.found.push((
                address,
                Offer { name: crate::plain_text(&offer.name, wire::LONGEST_NAME), ..offer },
                self.now,
            ));
        }
        self.found.retain(|(.., heard)| self.now - *heard < 4 * BETWEEN_CALLS);
        self.found.sort_by_key(|(address, ..)| *address);
        self.found.truncate(MOST_FOUND);
    }

    pub fn found(&self) -> impl Iterator<Item = (SocketAddr, &Offer)> {
        self.found.iter().map(|(address, offer, _)| (*address, offer))
    }
}
