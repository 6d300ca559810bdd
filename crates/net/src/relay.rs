//! A bad network to try a game on: a port of this machine that passes one client's packets on, late or not at all.

use std::{
    io,
    net::{Ipv4Addr, SocketAddr, UdpSocket},
    time::Duration,
};

const MOST_HELD: usize = 4096;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Conditions {
    pub round_trip: Duration,
    /// Each packet takes up to this much more or less.
    pub jitter: Duration,
    /// The share of packets that is lost, each way.
    pub loss: f32,
}

pub struct Relay {
    pub conditions: Conditions,
    /// Toward the host and toward the client, with 28 for each packet's IP and UDP headers.
    pub bytes: [usize; 2],
    /// The client's side and the host's.
    sockets: [UdpSocket; 2],
    host: SocketAddr,
    client: Option<SocketAddr>,
    /// Each with when it is due, and the side that it came from.
    held: Vec<(Duration, usize, Vec<u8>)>,
    now: Duration,
    chance: fastrand::Rng,
}

impl Relay {
    pub fn open(host: SocketAddr, conditions: Conditions, seed: u64) -> io::Result<Self> {
        let sockets = [crate::listen((Ipv4Addr::LOCALHOST, 0).into())?, crate::socket_toward(host)?];
        let (now, chance) = (Duration::ZERO, fastrand::Rng::with_seed(seed));
        Ok(Self { conditions, bytes: [0; 2], sockets, host, client: None, held: Vec::new(), now, chance })
    }

    /// What the client should join.
    pub fn address(&self) -> io::Result<SocketAddr> {
        self.sockets[0].local_addr()
    }

    pub fn update(&mut self, elapsed: Duration) {
        self.now += elapsed;
        let (mut buffer, Conditions { round_trip, jitter, loss }) = ([0; 1500], self.conditions);
        for side in 0..2 {
            while let Ok((length, from)) = self.sockets[side].recv_from(&mut buffer) {
                // A client that comes back from another port must seem to the host to do so too.
                if side == 0
                    && self.client.replace(from).is_some_and(|old| old != from)
                    && let Ok(fresh) = crate::socket_toward(self.host)
                {
                    self.sockets[1] = fresh;
                }
                self.bytes[side] += length + 28;
                let delay = (round_trip / 2 + jitter.mul_f32(2.0 * self.chance.f32())).saturating_sub(jitter);
                if self.chance.f32() >= loss && self.held.len() < MOST_HELD {
                    self.held.push((self.now + delay, side, buffer[..length].to_vec()));
                }
            }
        }
        for (_, side, packet) in self.held.extract_if(.., |(due, ..)| *due <= self.now) {
            // What cannot be sent is one more loss.
            [Some(self.host), self.client][side]
                .into_iter()
                .for_each(|to| drop(self.sockets[1 - side].send_to(&packet, to)));
        }
    }
}
