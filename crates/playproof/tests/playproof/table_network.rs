//! Table games with a host, over UDP on this machine.

use std::{net::Ipv4Addr, time::Duration};

use playproof_level::Value;
use playproof_net::{Client, Host, Knock, Standing, wire::Said};
use playproof_player::network::terms;
use playproof_script::Program;

use crate::{network::winner_among_bots, scratch::Scratch, table_games::table_games};

const TICK: Duration = Duration::from_millis(16);

struct Match {
    host: Host,
    clients: Vec<Client>,
    /// By client: each view that it was sent.
    seen: Vec<Vec<String>>,
}

impl Match {
    /// The template, with cards that are all different.
    fn of(players: u64) -> Self {
        let scratch = Scratch::empty();
        scratch.run(&["new", "game", "--template", "table"]).exits(0);
        let rows: String = (10..40).map(|number| format!("card{number},dive,1\n")).collect();
        scratch.write("game/cards/tricks.csv", format!("name,effect,amount\n{rows}"));
        let terms = terms(&Program::open(&scratch.path("game")).unwrap(), "Host", "", None);
        let content = terms.content;
        let host = Host::open((Ipv4Addr::LOCALHOST, 0).into(), terms, false).unwrap();
        let mut game = Self { host, clients: Vec::new(), seen: vec![Vec::new(); players as usize] };
        for ticket in 1..=players {
            game.clients
                .push(Client::join(game.host.address(), Knock { content, ticket, ..Knock::default() }).unwrap());
            game.until(|game| game.clients.iter().all(|client| client.standing == Standing::Seated));
        }
        game.clients.iter_mut().for_each(|client| client.say(&Said::Ready(true)));
        game.until(|game| game.clients.iter().all(|client| client.view.is_some() && client.room.in_match));
        game.send(0, "{ options = { calm = true } }");
        game.until(|game| (0..game.clients.len()).all(|client| game.shown(client, "view").is_some()));
        game
    }

    fn until(&mut self, is_done: impl Fn(&Self) -> bool) {
        for _ in 0..3000 {
            self.host.update(TICK);
            for (client, seen) in self.clients.iter_mut().zip(&mut self.seen) {
                client.update(TICK);
                seen.extend(client.view.iter().map(Value::to_string));
            }
            assert_eq!(self.host.problems, []);
            if is_done(self) {
                return;
            }
        }
        panic!("it never happened: {:?}", self.clients[0].view);
    }

    fn send(&mut self, client: usize, message: &str) {
        self.clients[client].play(&Value::parse(message).unwrap());
    }

    fn shown(&self, client: usize, key: &str) -> Option<&Value> {
        self.clients[client].view.as_ref()?.as_map()?.get(key)
    }

    fn until_turn_of(&mut self, seat: f64) {
        self.until(|game| game.shown(0, "turn") == Some(&seat.into()));
    }
}

#[test]
fn what_a_player_is_sent_does_not_tell_which_cards_a_rival_holds() {
    let mut game = Match::of(2);
    game.send(0, "{ move = 'sail 2' }");
    game.until_turn_of(2.0);
    game.send(1, "{ move = 'sail 3' }");
    game.until_turn_of(1.0);
    let hand = |client: usize| {
        let hands = &game.shown(client, "view").unwrap().as_map().unwrap()["hands"];
        hands.as_list().unwrap()[client].as_list().unwrap().iter().map(Value::to_string).collect::<Vec<_>>()
    };
    for own in [0, 1] {
        // The only cards named outside a player's own hand and moves are those it has not seen: all of them, in order.
        let unseen = (10..40).map(|number| format!("\"card{number}\"")).filter(|card| !hand(own).contains(card));
        let pile = format!("pile = [{}]", unseen.collect::<Vec<_>>().join(", "));
        let views: Vec<_> = game.seen[own].iter().filter(|view| view.contains("hands")).collect();
        assert!(!views.is_empty() && hand(1 - own).len() == 2);
        for view in views {
            let rest = view.replacen(&pile, "", 1);
            assert!(hand(1 - own).iter().all(|card| !rest.contains(card.trim_matches('"'))), "{view}");
        }
    }
}

#[test]
fn the_host_refuses_what_is_not_legal_and_undoes_only_a_players_own_move() {
    let mut game = Match::of(2);
    game.send(0, "{ move = 'sail 2' }");
    game.until_turn_of(2.0);
    for (client, message, why) in [
        (0, "{ move = 'sail 1' }", "It is not your turn."),
        (1, "{ move = 'sail 9' }", "That is not a legal move."),
        (1, "{ undo = true }", "That move cannot be undone."),
    ] {
        game.send(client, message);
        game.until(|game| game.clients[client].objection == why);
    }
    game.send(0, "{ undo = true }");
    game.until_turn_of(1.0);
    assert_eq!(game.shown(0, "scores").unwrap().to_string(), "[0, 0]");
}

#[test]
fn the_game_goes_on_past_a_player_who_has_left() {
    let mut game = Match::of(3);
    game.clients[1].say(&Said::Bye);
    game.until(|game| game.clients[0].room.players.len() == 2);
    game.send(0, "{ move = 'sail 2' }");
    game.until_turn_of(3.0);
}

#[test]
fn a_host_and_two_bots_agree_on_the_end_of_each() {
    std::thread::scope(|scope| {
        for (folder, _) in table_games() {
            scope.spawn(move || winner_among_bots(&Scratch::empty(), &folder, &[]));
        }
    });
}
