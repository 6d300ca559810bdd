//! Network play. A [`Host`] decides all that players must agree on, and every player, the one who hosts too, is a
//! [`Client`] of it. Neither reads a clock: each is told how much time has passed.

mod client;
pub mod discovery;
mod host;
#[cfg(target_family = "wasm")]
mod no_opus;
mod reckoning;
mod relay;
pub mod voice;
pub mod wire;

pub use client::{Client, Knock, Standing, Traffic};
pub use host::{Host, Referee, Terms};
pub use reckoning::{Motion, Reckoning};
pub use relay::{Conditions, Relay};

/// Where a host listens unless it is told otherwise.
pub const USUAL_PORT: u16 = 47810;

fn listen(address: std::net::SocketAddr) -> std::io::Result<std::net::UdpSocket> {
    let socket = std::net::UdpSocket::bind(address)?;
    socket.set_nonblocking(true).map(|()| socket)
}

/// A socket to reach `other` from. For this machine, it is open to no other.
fn socket_toward(other: std::net::SocketAddr) -> std::io::Result<std::net::UdpSocket> {
    use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};
    let any: IpAddr = if other.is_ipv4() { Ipv4Addr::UNSPECIFIED.into() } else { Ipv6Addr::UNSPECIFIED.into() };
    listen((if other.ip().is_loopback() { other.ip() } else { any }, 0).into())
}

/// Without what could disturb a terminal or a line of text, and at most so many characters long.
pub fn plain_text(text: &str, most: usize) -> String {
    let is_plain =
        |letter: &char| !letter.is_control() && !matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.trim().chars().filter(is_plain).take(most).collect()
}
