//! A game of turns, judged by a script on the host.

use playproof_level::Value;

use crate::table::{Table, USUAL};

fn value(text: &str) -> Value {
    Value::parse(text).unwrap()
}

#[test]
fn the_host_checks_each_move_and_shows_each_player_only_its_own_hand() {
    let mut table = Table::in_match("referee = 'judge'", USUAL);
    table.until(|table| table.clients.iter().all(|client| client.view.is_some()));
    assert_eq!(table.clients[0].view, Some(value("{ hand = [1, 2] }")));
    for (player, wrong, why) in [
        (1, "{ card = 9 }", "Wait your turn."),
        (0, "{ card = 9 }", "You do not hold that."),
        (0, "'x'", "That is not a move."),
    ] {
        table.clients[player].play(&value(wrong));
        table.until(|table| table.clients[player].objection == why);
    }
    table.clients[0].play(&value("{ card = 2 }"));
    table.until(|table| table.clients[1].view == Some(value("{ hand = [8, 9], last = 2 }")));
    assert_eq!(table.host.winners, []);
    table.clients[1].play(&value("{ card = 9 }"));
    table.until(|table| table.clients.iter().all(|client| client.room.winner == Some(2)));
    assert_eq!(table.clients[0].view, Some(value("{ hand = [1, 2], last = 9 }")));
}
