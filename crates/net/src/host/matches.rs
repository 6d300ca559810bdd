//! A match from its start to its winner, as the host decides it.

use playproof_level::{Problem, Value};

use super::Host;
use crate::wire::{Hit, LONGEST_VIEW, Told};

/// How far a shot may start from its shooter's middle, and end outside its target, in cells.
const MUZZLE: f32 = 2.0;
const GRAZE: f32 = 0.6;

impl Host {
    pub(super) fn start_if_ready(&mut self) {
        let is_ready = self.seats.iter().all(|seat| seat.player.is_ready && !seat.player.is_away);
        if self.referee.is_some() || !is_ready || self.seats.len() < self.terms.settings.players[0].into() {
            return;
        }
        self.seats.iter_mut().for_each(|seat| seat.player.is_ready = false);
        match (self.terms.open_arena)(&self.room.arena) {
            Ok(referee) => self.referee = Some(referee),
            Err(problem) => return self.fail(problem),
        }
        self.room.round += 1;
        for seat in &mut self.seats {
            (seat.player.health, seat.trail, seat.view) = (self.terms.settings.health, Default::default(), None);
        }
        if self.terms.settings.referee.is_some() {
            let numbers = Value::list(self.seats.iter().map(|seat| f64::from(seat.player.number).into()));
            self.put_to_referee(1, "start", Some(numbers));
        }
    }

    fn fail(&mut self, problem: Problem) {
        self.problems.truncate(15);
        self.problems.push(problem);
    }

    pub(super) fn judge_hit(&mut self, shooter: usize, hit: Hit) {
        let Some(target) = self.seats.iter().position(|seat| seat.player.number == hit.target) else { return };
        let (Some(referee), settings) = (&self.referee, &self.terms.settings) else { return };
        let is_true = settings.referee.is_none()
            && hit.round == self.room.round as u8
            && target != shooter
            && self.seats[shooter].player.health > 0
            && hit.from.distance(hit.at) <= settings.range + GRAZE
            && self.seats[shooter].was_near(hit.from, MUZZLE)
            && self.seats[target].was_near(hit.at, settings.radius + GRAZE)
            && referee.is_clear(hit.from, hit.at);
        if is_true && self.seats[shooter].may_fire(self.now, settings) {
            let health = &mut self.seats[target].player.health;
            *health = health.saturating_sub(settings.damage);
        }
    }

    /// Gives why nothing came of it, if nothing did.
    pub(super) fn put_to_referee(&mut self, player: u8, name: &str, value: Option<Value>) -> Option<String> {
        let referee = self.referee.as_mut().filter(|_| self.terms.settings.referee.is_some())?;
        referee.tell(player, name, value).unwrap_or_else(|problem| {
            self.fail(problem);
            Some("That is not a move.".to_owned())
        })
    }

    /// Each player is sent only its own view, and only when that has changed.
    pub(super) fn send_views(&mut self) {
        for index in 0..self.seats.len() {
            let seat = &mut self.seats[index];
            let view = self.referee.as_ref().and_then(|referee| referee.view(seat.player.number)).map(Value::to_string);
            let Some(view) = view.filter(|view| seat.view.as_ref() != Some(view)) else { continue };
            seat.view = Some(view.clone());
            match view.len() <= LONGEST_VIEW {
                true => self.tell(self.seats[index].line, &Told::View(view)),
                false => self.fail(Problem::error(&self.room.arena, "a player's view is past the limit of 64 KiB")),
            }
        }
    }

    pub(super) fn end_if_decided(&mut self) {
        let Some(referee) = &self.referee else { return };
        let flying: Vec<u8> =
            self.seats.iter().filter(|seat| seat.player.health > 0).map(|seat| seat.player.number).collect();
        let is_last = flying.len() < self.terms.settings.players[0].min(2).into();
        let Some(winner) = referee.result().or(is_last.then(|| flying.first().copied())) else { return };
        for seat in self.seats.iter_mut().filter(|seat| Some(seat.player.number) == winner) {
            seat.player.wins = seat.player.wins.saturating_add(1);
        }
        (self.referee, self.room.winner) = (None, winner);
        self.winners.push(winner);
    }
}
