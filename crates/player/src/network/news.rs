//! A link's state as the values that `net.state` gives.

use std::sync::PoisonError;

use playproof_level::Value;
use playproof_net::{Client, Standing};

use super::Link;

fn number(number: impl Into<f64>) -> Value {
    ((number.into() * 100.0).round() / 100.0 + 0.0).into()
}

impl Link {
    pub(super) fn news(&self) -> Vec<(&'static str, Value)> {
        let found = self.finder.iter().flat_map(|finder| finder.found());
        let found = found
            .filter(|(_, offer)| offer.game == playproof_net::plain_text(&self.program.game.manifest.name, 30))
            .map(|(address, offer)| {
                let (name, address) = (offer.name.as_str().into(), address.to_string().as_str().into());
                Value::map([
                    ("name", name),
                    ("address", address),
                    ("players", number(offer.players)),
                    ("seats", number(offer.seats)),
                    ("has_password", offer.has_password.into()),
                ])
            });
        let phase = match self.client.as_ref().map(|client| (&client.standing, client.room.in_match)) {
            None if self.lookup.is_some() => "joining",
            None | Some((Standing::Out(_), _)) => "off",
            Some((Standing::Joining, _)) => "joining",
            Some((Standing::Returning, _)) => "returning",
            Some((Standing::Seated, in_match)) => {
                if in_match {
                    "match"
                } else {
                    "lobby"
                }
            }
        };
        let voice = self.voice.as_ref().map_or("off", |voice| if voice.is_some() { "on" } else { "listening" });
        let texts = [("phase", phase), ("why", &self.why), ("address", &self.address), ("voice", voice)];
        let mut news = Vec::from(texts.map(|(key, text)| (key, text.into())));
        news.extend([("found", Value::list(found)), ("is_bot", self.is_bot.into())]);
        match &self.client {
            Some(client) => news.extend(self.of_room(client)),
            None => news.extend(["players", "chat", "rivals"].map(|key| (key, Value::list([])))),
        }
        news
    }

    fn of_room(&self, client: &Client) -> Vec<(&'static str, Value)> {
        let (room, voices) = (&client.room, client.voices.lock().unwrap_or_else(PoisonError::into_inner));
        let is_talking = self.is_talking && matches!(self.voice, Some(Some(_)));
        let players = room.players.iter().map(|player| {
            let is_speaking =
                if player.number == client.number { is_talking } else { client.is_speaking(player.number) };
            let flags = [("is_ready", player.is_ready), ("is_away", player.is_away), ("is_speaking", is_speaking)];
            let numbers = [
                ("number", player.number.into()),
                ("health", player.health.into()),
                ("wins", player.wins.into()),
                ("volume", voices.volume(player.number)),
            ];
            let all = flags
                .map(|(key, flag)| (key, flag.into()))
                .into_iter()
                .chain(numbers.map(|(key, value)| (key, number(value))));
            Value::map(all.chain([("name", player.name.as_str().into())]))
        });
        let rivals = client.rivals.iter().filter(|_| room.in_match).map(|(player, rival)| {
            let playproof_net::Motion { at, velocity, aim, shots } = rival.shown;
            let numbers = [
                ("player", (*player).into()),
                ("x", at.x),
                ("y", at.y),
                ("vx", velocity.x),
                ("vy", velocity.y),
                ("aim", aim),
                ("shots", shots.into()),
            ];
            Value::map(numbers.map(|(key, value)| (key, number(value))))
        });
        let chat = client
            .chat
            .iter()
            .map(|(name, text)| Value::map([("name", name.as_str().into()), ("text", text.as_str().into())]));
        let mut news = vec![
            ("players", Value::list(players)),
            ("rivals", Value::list(rivals)),
            ("chat", Value::list(chat)),
            ("me", number(client.number)),
            ("leader", number(room.leader)),
            ("is_host", self.hosted.is_some().into()),
            ("may_kick", (self.hosted.is_some() || (room.leader == client.number && !room.has_owner)).into()),
            (
                "arena",
                if self.program.game.manifest.net.arenas.contains(&room.arena) { room.arena.as_str() } else { "" }
                    .into(),
            ),
            ("round", number(room.round)),
            ("winner", number(room.winner.unwrap_or(0))),
            ("objection", client.objection.as_str().into()),
            ("view", client.view.clone().unwrap_or(false.into())),
        ];
        // They change with every packet, and a replay keeps each change.
        if self.ticks.is_multiple_of(30) {
            let traffic = client.traffic();
            let figures = [
                ("delay", traffic.round_trip.as_millis() as f32),
                ("loss", traffic.loss),
                ("sent", traffic.sent.round()),
                ("received", traffic.received.round()),
            ];
            news.extend(figures.map(|(key, figure)| (key, number(if figure.is_finite() { figure } else { 0.0 }))));
        }
        news
    }
}
