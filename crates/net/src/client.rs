//! One player's end: it keeps what the host has told it, and comes back by itself after a short drop.

use std::{
    collections::{BTreeMap, VecDeque},
    net::SocketAddr,
    sync::{Arc, Mutex, PoisonError},
    time::Duration,
};

use glam::Vec2;
use playproof_level::Value;
use renet::RenetClient;
use renet_netcode::{ClientAuthentication, NetcodeClientTransport};

use crate::{
    Motion, Reckoning, plain_text,
    voice::{LONGEST_FRAME_BYTES, Voices},
    wire::{self, BEAT, Hit, LONGEST_CHAT, LONGEST_NAME, LOOSE, Pose, Room, SURE, Said, Told},
};

/// With nothing heard for this long it connects afresh, and after the second it gives up.
const SILENCE: Duration = Duration::from_secs(4);
const PATIENCE: Duration = Duration::from_secs(15);
const MOST_CHAT_LINES: usize = 30;
const SPEAKING_MARK: Duration = Duration::from_millis(300);
/// A host counts time from its start and refuses a client that is older, so a client is always far in its future.
const EPOCH: Duration = Duration::from_secs(1 << 36);

/// Who asks to come in.
#[derive(Clone, Debug, Default)]
pub struct Knock {
    /// Differs between two games that would not play alike.
    pub content: u64,
    pub ticket: u64,
    pub name: String,
    pub password: String,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Standing {
    Joining,
    Seated,
    Returning,
    /// With the reason, for the player.
    Out(String),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Traffic {
    pub round_trip: Duration,
    pub loss: f32,
    /// In bytes a second, without the transport's own headers.
    pub sent: f32,
    pub received: f32,
}

pub struct Client {
    pub standing: Standing,
    pub number: u8,
    pub room: Room,
    /// Names and what they wrote, the latest last.
    pub chat: VecDeque<(String, String)>,
    pub rivals: BTreeMap<u8, Reckoning>,
    pub view: Option<Value>,
    /// Why its last move was not made.
    pub objection: String,
    pub voices: Arc<Mutex<Voices>>,
    /// To be sent on the next beat.
    pub own: Option<Motion>,
    host: SocketAddr,
    knock: Knock,
    line: (RenetClient, NetcodeClientTransport),
    now: Duration,
    /// When the line was opened, and when the host was last heard.
    dialled: Duration,
    heard: Duration,
    next_beat: Duration,
    is_urgent: bool,
    poses_sent: u16,
    spoke: BTreeMap<u8, Duration>,
}

fn dial(host: SocketAddr, knock: &Knock) -> Result<(RenetClient, NetcodeClientTransport), String> {
    let socket = crate::socket_toward(host).map_err(|error| error.to_string())?;
    let (protocol_id, client_id) = (wire::PROTOCOL, fastrand::u64(..));
    let authentication = ClientAuthentication::Unsecure { protocol_id, client_id, server_addr: host, user_data: None };
    let transport = NetcodeClientTransport::new(EPOCH, authentication, socket).map_err(|error| error.to_string())?;
    let (mut connection, Knock { content, ticket, name, password }) =
        (RenetClient::new(wire::channels()), knock.clone());
    let name = plain_text(&name, LONGEST_NAME);
    connection
        .send_message(SURE, wire::encode(&Said::Hello { version: wire::VERSION, content, ticket, name, password }));
    Ok((connection, transport))
}

impl Client {
    pub fn join(host: SocketAddr, knock: Knock) -> Result<Self, String> {
        Ok(Self {
            standing: Standing::Joining,
            number: 0,
            room: Room::default(),
            chat: VecDeque::new(),
            rivals: BTreeMap::new(),
            view: None,
            objection: String::new(),
            voices: Arc::default(),
            own: None,
            line: dial(host, &knock)?,
            host,
            knock,
            now: Duration::ZERO,
            dialled: Duration::ZERO,
            heard: Duration::ZERO,
            next_beat: Duration::ZERO,
            is_urgent: false,
            poses_sent: 0,
            spoke: BTreeMap::new(),
        })
    }

    pub fn say(&mut self, said: &Said) {
        let is_loose = matches!(said, Said::Pose(_) | Said::Voice { .. });
        self.send_bytes(if is_loose { LOOSE } else { SURE }, wire::encode(said));
    }

    /// What does not fit in the channel is dropped, since sending it would end the connection.
    pub fn send_bytes(&mut self, channel: u8, bytes: Vec<u8>) {
        if self.line.0.can_send_message(channel, bytes.len()) {
            self.line.0.send_message(channel, bytes);
            self.is_urgent = true;
        }
    }

    pub fn hit(&mut self, target: u8, from: Vec2, at: Vec2) {
        self.say(&Said::Hit(Hit { round: self.room.round as u8, target, from, at }));
    }

    pub fn play(&mut self, value: &Value) {
        let value = value.to_string();
        self.objection =
            if value.len() < wire::LONGEST_SAID - 8 { "" } else { "That move is too long to send." }.to_owned();
        if self.objection.is_empty() {
            self.say(&Said::Move { round: self.room.round as u8, value });
        }
    }

    pub fn is_speaking(&self, player: u8) -> bool {
        self.spoke.get(&player).is_some_and(|when| self.now - *when < SPEAKING_MARK)
    }

    pub fn traffic(&self) -> Traffic {
        let info = self.line.0.network_info();
        let (sent, received) = (info.bytes_sent_per_second as f32, info.bytes_received_per_second as f32);
        Traffic {
            round_trip: Duration::try_from_secs_f64(info.rtt).unwrap_or_default(),
            loss: info.packet_loss as f32,
            sent,
            received,
        }
    }

    pub fn update(&mut self, elapsed: Duration) {
        if matches!(self.standing, Standing::Out(_)) {
            return;
        }
        self.now += elapsed;
        let (connection, transport) = &mut self.line;
        connection.update(elapsed);
        // A line that fails is one that is silent.
        let _ = transport.update(elapsed, connection);
        if connection.is_connected() {
            self.heard = self.now.saturating_sub(transport.time_since_last_received_packet());
        }
        self.rivals.values_mut().for_each(|rival| rival.advance(elapsed.as_secs_f32()));
        for channel in [SURE, LOOSE] {
            while let Some(bytes) = self.line.0.receive_message(channel) {
                wire::decode(&bytes).into_iter().for_each(|told| self.hear(told));
            }
        }
        self.mind_the_silence();
        if self.now >= self.next_beat {
            (self.next_beat, self.is_urgent) = ((self.next_beat + BEAT).max(self.now), true);
            if let Some(own) = self.own.take().filter(|_| self.room.in_match) {
                self.poses_sent = self.poses_sent.wrapping_add(1);
                self.say(&Said::Pose(Pose::new(self.room.round as u8, self.poses_sent, &own)));
            }
        }
        if std::mem::take(&mut self.is_urgent) && self.line.0.is_connected() {
            let _ = self.line.1.send_packets(&mut self.line.0);
        }
    }

    fn mind_the_silence(&mut self) {
        let (silent, was_seated) = (self.now - self.heard, self.number > 0);
        if matches!(self.standing, Standing::Out(_)) {
            self.line.1.disconnect();
        } else if silent > PATIENCE || (!was_seated && self.now > PATIENCE) {
            self.standing =
                Standing::Out(if was_seated { "The host is gone." } else { "No host answered there." }.to_owned());
        } else if silent.min(self.now - self.dialled) > SILENCE
            && let Ok(line) = dial(self.host, &self.knock)
        {
            (self.line, self.dialled) = (line, self.now);
            self.standing = if was_seated { Standing::Returning } else { Standing::Joining };
        }
    }

    fn hear(&mut self, told: Told) {
        let is_here = |player: u8| self.room.players.iter().any(|other| other.number == player);
        match told {
            _ if matches!(self.standing, Standing::Out(_)) => {}
            Told::Refused(why) => self.standing = Standing::Out(plain_text(&why, LONGEST_CHAT)),
            Told::Room { you, mut room } => {
                room.players.truncate(16);
                room.players.iter_mut().for_each(|player| player.name = plain_text(&player.name, LONGEST_NAME));
                self.rivals.retain(|number, _| {
                    room.round == self.room.round && room.players.iter().any(|it| it.number == *number)
                });
                (self.standing, self.number, self.room) = (Standing::Seated, you, room);
            }
            Told::Chat { name, text } => {
                self.chat.push_back((plain_text(&name, LONGEST_NAME), plain_text(&text, LONGEST_CHAT)));
                self.chat.drain(..self.chat.len().saturating_sub(MOST_CHAT_LINES));
            }
            Told::Pose { player, age, pose } if pose.round == self.room.round as u8 && is_here(player) => {
                let age = f32::from(age) / 1000.0 + self.line.0.rtt() as f32 / 2.0;
                self.rivals.entry(player).or_insert_with(|| Reckoning::new(&pose, age)).hear(&pose, age);
            }
            Told::View(text) => self.view = Value::parse(&text).ok(),
            Told::Objection(why) => self.objection = plain_text(&why, LONGEST_CHAT),
            Told::Voice { player, number, frame } if is_here(player) && frame.len() <= LONGEST_FRAME_BYTES => {
                self.spoke.insert(player, self.now);
                self.voices.lock().unwrap_or_else(PoisonError::into_inner).hear(player, number, frame);
            }
            Told::Pose { .. } | Told::Voice { .. } => {}
        }
    }
}

impl Drop for Client {
    /// If this is lost, the host frees the seat once it has waited for a return.
    fn drop(&mut self) {
        for _ in 0..3 {
            self.line.0.send_message(LOOSE, wire::encode(&Said::Bye));
            let _ = self.line.1.send_packets(&mut self.line.0);
        }
    }
}
