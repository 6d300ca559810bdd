//! Coming in, talking, leaving and coming back.

use std::net::Ipv4Addr;

use playproof_net::{
    Conditions, Knock, Standing,
    discovery::Finder,
    wire::{self, SURE, Said},
};

use crate::table::{TICK, Table, USUAL};

fn knock(ticket: u64, password: &str) -> Knock {
    Knock { content: 7, ticket, name: "Ada\u{1b}\n".to_owned(), password: password.to_owned() }
}

fn is_out(standing: &Standing, why: &str) -> bool {
    matches!(standing, Standing::Out(own) if own.contains(why))
}

#[test]
fn a_refusal_gives_its_reason() {
    let mut table = Table::new("", "sesame", false);
    assert!(is_out(&table.join(knock(1, "open"), USUAL), "password"));
    assert!(is_out(&table.join(Knock { content: 8, ..knock(2, "sesame") }, USUAL), "copy of the game differs"));
    assert_eq!([3, 4].map(|ticket| table.join(knock(ticket, "sesame"), USUAL)), [Standing::Seated, Standing::Seated]);
    assert!(is_out(&table.join(knock(5, "sesame"), USUAL), "full"));
    assert_eq!(table.host.room().players.iter().map(|player| &*player.name).collect::<Vec<_>>(), ["Ada", "Ada 2"]);
}

#[test]
fn another_version_is_told_so_whatever_else_its_hello_holds() {
    use renet_netcode::{ClientAuthentication, NetcodeClientTransport};
    let mut table = Table::new("", "", false);
    let (protocol_id, server_addr) = (wire::PROTOCOL, table.host.address());
    let authentication = ClientAuthentication::Unsecure { protocol_id, client_id: 1, server_addr, user_data: None };
    let socket = std::net::UdpSocket::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
    let mut transport = NetcodeClientTransport::new(TICK, authentication, socket).unwrap();
    let mut line = renet::RenetClient::new(wire::channels());
    line.send_message(SURE, wire::encode(&(0_u8, [99_u32, 1], "something new")));
    let answer = (0..200).find_map(|_| {
        line.update(TICK);
        let _ = (transport.update(TICK, &mut line), transport.send_packets(&mut line));
        table.tick();
        line.receive_message(SURE)
    });
    assert!(
        matches!(wire::decode(&answer.unwrap()), Some(wire::Told::Refused(why)) if why.contains("another version"))
    );
}

#[test]
fn all_see_the_chat_and_only_the_leader_chooses_and_kicks() {
    let mut table = Table::new("", "", false);
    (1..=2).for_each(|ticket| _ = table.join(knock(ticket, ""), USUAL));
    let said = [Said::Arena("other".to_owned()), Said::Kick(1), Said::Chat("hello".to_owned())];
    said.iter().for_each(|said| table.clients[1].say(said));
    table.until(|table| table.clients.iter().all(|client| client.chat == [("Ada 2".to_owned(), "hello".to_owned())]));
    assert_eq!((&*table.host.room().arena, table.host.room().players.len()), ("pit", 2));
    [Said::Arena("other".to_owned()), Said::Kick(2)].iter().for_each(|said| table.clients[0].say(said));
    table.until(|table| is_out(&table.clients[1].standing, "removed") && table.clients[0].room.arena == "other");
    assert!(is_out(&table.join(knock(2, ""), USUAL), "removed"));
}

#[test]
fn a_short_drop_resumes_and_a_long_one_loses_the_match() {
    let mut table = Table::in_match("", USUAL);
    table.relays[1].conditions.loss = 1.0;
    (0..9 * 60).for_each(|_| table.tick());
    assert!(table.clients[1].standing == Standing::Returning && table.clients[0].room.players[1].is_away);
    table.relays[1].conditions = USUAL;
    table.until(|table| table.clients[1].standing == Standing::Seated && !table.clients[0].room.players[1].is_away);
    assert!(table.clients[1].number == 2 && table.clients[1].room.in_match);

    table.relays[1].conditions.loss = 1.0;
    table.until(|table| !table.clients[0].room.in_match);
    assert!(table.host.winners == [Some(1)] && is_out(&table.clients[1].standing, "host is gone"));
}

#[test]
fn a_leaver_loses_at_once_and_a_closing_host_says_so() {
    let mut table = Table::in_match("", Conditions::default());
    table.clients.remove(0);
    (0..10).for_each(|_| table.tick());
    assert_eq!((table.clients[0].room.winner, table.clients[0].room.leader), (Some(2), 2));
    table.host.close();
    table.until(|table| is_out(&table.clients[0].standing, "closed"));
}

#[test]
fn a_listed_host_is_found() {
    let (mut table, mut finder) = (Table::new("", "sesame", true), Finder::open(Ipv4Addr::LOCALHOST.into()).unwrap());
    for _ in 0..3 {
        finder.update(TICK);
        table.tick();
    }
    let (_, offer) = finder.found().find(|(address, _)| *address == table.host.address()).unwrap();
    assert_eq!((&*offer.name, offer.seats, offer.has_password), ("Ours", 2, true));
}
