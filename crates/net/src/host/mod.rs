//! The host: it seats players, passes on what they say, and alone decides health, moves and the winner.

mod admission;
mod matches;
mod referee;
mod seat;

use std::{io, net::SocketAddr, time::Duration};

use playproof_level::{NetSettings, Problem, Value};
use renet::{ClientId, RenetServer, ServerEvent};
use renet_netcode::{NetcodeServerTransport, ServerAuthentication, ServerConfig};

pub use referee::Referee;
use seat::Seat;

use crate::{
    discovery::{Beacon, Offer},
    plain_text,
    voice::LONGEST_FRAME_BYTES,
    wire::{self, BEAT, LONGEST_CHAT, LONGEST_NAME, LONGEST_SAID, LOOSE, Room, SURE, Said, Told},
};

/// Lines that are open at once, seated or not.
const MOST_LINES: usize = 32;
/// A line with no seat is closed after this, by when it has said hello or been told why not.
const HALLWAY: Duration = Duration::from_secs(5);
/// A second, from each player. Voice and poses take 61.
const MOST_MESSAGES: f32 = 150.0;

type OpenArena = dyn Fn(&str) -> Result<Referee, Problem>;

pub struct Terms {
    /// The game's and this host's, for those who look for one.
    pub game: String,
    pub name: String,
    pub content: u64,
    pub password: String,
    /// The ticket of the player who hosts, who alone may kick. With none, the leader may.
    pub owner: Option<u64>,
    pub settings: NetSettings,
    pub open_arena: Box<OpenArena>,
}

pub struct Host {
    /// Of each match that has ended.
    pub winners: Vec<Option<u8>>,
    /// Faults of the game's arenas and scripts.
    pub problems: Vec<Problem>,
    terms: Terms,
    address: SocketAddr,
    server: RenetServer,
    transport: NetcodeServerTransport,
    beacon: Option<Beacon>,
    /// In order of arrival.
    seats: Vec<Seat>,
    /// Lines with no seat, with when each lost or asked for one, and whether it has had its answer.
    hallway: Vec<(ClientId, Duration, bool)>,
    kicked: Vec<u64>,
    room: Room,
    /// As the players were last told it.
    told: Option<Room>,
    /// During a match.
    referee: Option<Referee>,
    now: Duration,
    next_beat: Duration,
    is_urgent: bool,
}

impl Host {
    /// With `is_listed`, it answers those who look for games.
    pub fn open(address: SocketAddr, terms: Terms, is_listed: bool) -> io::Result<Self> {
        let socket = crate::listen(address)?;
        let address = socket.local_addr()?;
        let config = ServerConfig {
            current_time: Duration::ZERO,
            max_clients: MOST_LINES,
            protocol_id: wire::PROTOCOL,
            public_addresses: vec![address],
            authentication: ServerAuthentication::Unsecure,
        };
        Ok(Self {
            winners: Vec::new(),
            problems: Vec::new(),
            room: Room {
                arena: terms.settings.arenas.first().cloned().unwrap_or_default(),
                has_owner: terms.owner.is_some(),
                ..Room::default()
            },
            terms,
            address,
            server: RenetServer::new(wire::channels()),
            transport: NetcodeServerTransport::new(config, socket)?,
            beacon: is_listed.then(|| Beacon::open(address.ip())).flatten(),
            seats: Vec::new(),
            hallway: Vec::new(),
            kicked: Vec::new(),
            told: None,
            referee: None,
            now: Duration::ZERO,
            next_beat: Duration::ZERO,
            is_urgent: false,
        })
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    pub fn room(&self) -> &Room {
        &self.room
    }

    /// Whether every line has had all that was meant for it.
    pub fn is_heard(&self) -> bool {
        let whole = wire::channels().server_channels_config[0].max_memory_usage_bytes;
        self.server.clients_id_iter().all(|line| self.server.channel_available_memory(line, SURE) == whole)
    }

    /// Turns everyone out. Go on updating until it [`Self::is_heard`].
    pub fn close(&mut self) {
        self.beacon = None;
        while !self.seats.is_empty() {
            self.unseat(0, "The host has closed the game.");
        }
    }

    pub fn update(&mut self, elapsed: Duration) {
        self.now += elapsed;
        self.server.update(elapsed);
        // One bad packet or one closed port is no reason to stop.
        let _ = self.transport.update(elapsed, &mut self.server);
        while let Some(event) = self.server.get_event() {
            match event {
                ServerEvent::ClientConnected { client_id } => self.hallway.push((client_id, self.now, false)),
                ServerEvent::ClientDisconnected { client_id, .. } => {
                    self.hallway.retain(|(line, ..)| *line != client_id)
                }
            }
        }
        for (line, channel) in self.server.clients_id().into_iter().flat_map(|line| [(line, SURE), (line, LOOSE)]) {
            while let Some(bytes) = self.server.receive_message(line, channel) {
                self.hear(line, &bytes);
            }
        }
        self.mind_the_silent();
        self.start_if_ready();
        self.send_views();
        self.end_if_decided();
        self.send_room();
        if std::mem::take(&mut self.is_urgent) || self.now >= self.next_beat {
            // Poses set the pace while they flow, so that no packet goes with nothing but a receipt.
            self.next_beat = self.now + 2 * BEAT;
            self.transport.send_packets(&mut self.server);
        }
        self.beacon.iter().for_each(|beacon| beacon.answer(|| self.offer()));
    }

    fn offer(&self) -> Offer {
        let Terms { game, name, password, settings, .. } = &self.terms;
        let (game, name) = (plain_text(game, 30), plain_text(name, LONGEST_NAME));
        let (players, seats) = (self.seats.len() as u8, settings.players[1]);
        Offer { game, name, port: self.address.port(), players, seats, has_password: !password.is_empty() }
    }

    fn tell(&mut self, line: ClientId, told: &Told) {
        let channel = if matches!(told, Told::Pose { .. } | Told::Voice { .. }) { LOOSE } else { SURE };
        if self.server.is_connected(line) {
            self.server.send_message(line, channel, wire::encode(told));
            self.is_urgent = true;
        }
    }

    fn tell_all(&mut self, except: Option<ClientId>, told: &Told) {
        let lines: Vec<ClientId> =
            self.seats.iter().map(|seat| seat.line).filter(|line| Some(*line) != except).collect();
        lines.into_iter().for_each(|line| self.tell(line, told));
    }

    fn send_room(&mut self) {
        self.room.players = self.seats.iter().map(|seat| seat.player.clone()).collect();
        (self.room.leader, self.room.in_match) =
            (self.seats.first().map_or(0, |seat| seat.player.number), self.referee.is_some());
        if self.told.as_ref() != Some(&self.room) {
            self.told = Some(self.room.clone());
            for index in 0..self.seats.len() {
                self.tell(
                    self.seats[index].line,
                    &Told::Room { you: self.seats[index].player.number, room: self.room.clone() },
                );
            }
        }
    }

    fn hear(&mut self, line: ClientId, bytes: &[u8]) {
        let Some(index) = self.seats.iter().position(|seat| seat.line == line) else { return self.admit(line, bytes) };
        let (seat, now, round) = (&mut self.seats[index], self.now, self.room.round as u8);
        let is_allowed = bytes.len() <= LONGEST_SAID && seat.messages.spend(now, MOST_MESSAGES, HALLWAY);
        let Some(said) = is_allowed.then(|| wire::decode(bytes)).flatten() else { return };
        let (player, in_match) = (seat.player.number, self.referee.is_some());
        let may_kick = self.terms.owner.map_or(index == 0, |owner| owner == seat.ticket);
        match said {
            Said::Bye => self.unseat(index, "You have left."),
            Said::Ready(is_ready) if !in_match => seat.player.is_ready = is_ready,
            Said::Arena(name) if index == 0 && !in_match && self.terms.settings.arenas.contains(&name) => {
                self.room.arena = name
            }
            Said::Kick(other) if may_kick && other != player => {
                if let Some(index) = self.seats.iter().position(|seat| seat.player.number == other) {
                    self.kicked.truncate(255);
                    self.kicked.insert(0, self.seats[index].ticket);
                    self.unseat(index, "You were removed from the game.");
                }
            }
            Said::Chat(text) => {
                let (name, text) = (seat.player.name.clone(), plain_text(&text, LONGEST_CHAT));
                if !text.is_empty() && seat.chatter.spend(now, 1.0, HALLWAY) {
                    self.tell_all(None, &Told::Chat { name, text });
                }
            }
            Said::Pose(pose) if in_match && pose.round == round && seat.moves(now, pose, &self.terms.settings) => {
                self.tell_all(Some(line), &Told::Pose { player, age: (self.server.rtt(line) * 500.0) as u16, pose });
            }
            Said::Hit(hit) => self.judge_hit(index, hit),
            Said::Move { round: own, value } if own == round => {
                let objection =
                    Value::parse(&value).map_or_else(Some, |value| self.put_to_referee(player, "move", Some(value)));
                objection.into_iter().for_each(|why| self.tell(line, &Told::Objection(why)));
            }
            Said::Voice { number, frame } if frame.len() <= LONGEST_FRAME_BYTES => {
                self.tell_all(Some(line), &Told::Voice { player, number, frame });
            }
            _ => {}
        }
    }
}
