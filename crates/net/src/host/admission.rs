//! Who is given a seat, who is refused one, and who loses theirs.

use std::time::Duration;

use renet::ClientId;

use super::{HALLWAY, Host, seat::Seat};
use crate::{
    plain_text,
    wire::{self, LONGEST_NAME, Player, Said, Told},
};

/// A silent player is marked as away after the first, and loses its seat after the second.
const AWAY: Duration = Duration::from_secs(2);
const GONE: Duration = Duration::from_secs(20);

impl Host {
    pub(super) fn mind_the_silent(&mut self) {
        for seat in &mut self.seats {
            let silent = self.transport.time_since_last_received_packet(seat.line);
            seat.heard = silent.map_or(seat.heard, |silent| self.now.saturating_sub(silent));
            seat.player.is_away = self.now - seat.heard > AWAY;
        }
        while let Some(index) = self.seats.iter().position(|seat| self.now - seat.heard > GONE) {
            self.unseat(index, "You were away too long.");
        }
        let overdue = self.hallway.extract_if(.., |(_, since, _)| self.now - *since > HALLWAY);
        overdue.for_each(|(line, ..)| self.server.disconnect(line));
    }

    pub(super) fn unseat(&mut self, index: usize, why: &str) {
        let seat = self.seats.remove(index);
        self.tell(seat.line, &Told::Refused(why.to_owned()));
        self.hallway.push((seat.line, self.now, true));
        self.put_to_referee(seat.player.number, "leave", None);
    }

    fn refusal(&self, content: u64, ticket: u64, password: &str) -> Option<&'static str> {
        let is_back = self.seats.iter().any(|seat| seat.ticket == ticket);
        Some(match () {
            () if content != self.terms.content => "The host's copy of the game differs from yours.",
            () if password != self.terms.password && !self.terms.password.is_empty() => "The password is wrong.",
            () if self.kicked.contains(&ticket) => "You were removed from the game.",
            () if is_back => return None,
            () if self.seats.len() >= self.terms.settings.players[1].into() => "The game is full.",
            () if self.referee.is_some() => "A match is under way.",
            () => return None,
        })
    }

    /// A line gets one try.
    pub(super) fn admit(&mut self, line: ClientId, bytes: &[u8]) {
        let Some((.., answered)) = self.hallway.iter_mut().find(|(own, _, answered)| *own == line && !answered) else {
            return;
        };
        let Some((0_u8, version)) = wire::decode::<(u8, [u32; 2])>(bytes) else { return };
        *answered = true;
        let Some(Said::Hello { content, ticket, name, password, .. }) =
            wire::decode(bytes).filter(|_| version == wire::VERSION)
        else {
            return self.tell(line, &Told::Refused("The host has another version of Playproof.".to_owned()));
        };
        if let Some(why) = self.refusal(content, ticket, &password) {
            return self.tell(line, &Told::Refused(why.to_owned()));
        }
        self.hallway.retain(|(own, ..)| *own != line);
        self.told = None;
        if let Some(seat) = self.seats.iter_mut().find(|seat| seat.ticket == ticket) {
            self.server.disconnect(std::mem::replace(&mut seat.line, line));
            (seat.heard, seat.view) = (self.now, None);
            return;
        }
        let number = (1..).find(|number| self.seats.iter().all(|seat| seat.player.number != *number)).unwrap_or(1);
        let name = plain_text(&name, LONGEST_NAME);
        let is_own = !name.is_empty() && self.seats.iter().all(|seat| seat.player.name != name);
        let name = if is_own { name } else { format!("{} {number}", if name.is_empty() { "Player" } else { &name }) };
        self.seats.push(Seat {
            player: Player { number, name, ..Player::default() },
            ticket,
            line,
            heard: self.now,
            ..Seat::default()
        });
    }
}
