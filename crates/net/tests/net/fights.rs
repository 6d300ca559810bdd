//! Moving and shooting, honestly and not.

use std::{net::UdpSocket, time::Duration};

use glam::{Vec2, vec2};
use playproof_net::{
    Conditions, Motion, Reckoning,
    wire::{self, Hit, LOOSE, Pose, SURE, Said},
};

use crate::table::{Table, USUAL};

const PLACES: [Vec2; 2] = [vec2(15.0, 20.0), vec2(25.0, 20.0)];

fn hover(table: &mut Table, places: [Vec2; 2], ticks: u32) {
    for _ in 0..ticks {
        table
            .clients
            .iter_mut()
            .zip(places)
            .for_each(|(client, at)| client.own = Some(Motion { at, ..Motion::default() }));
        table.tick();
    }
}

fn healths(table: &Table) -> Vec<u16> {
    table.host.room().players.iter().map(|player| player.health).collect()
}

#[test]
fn both_agree_on_every_hit_and_on_the_winner_on_a_bad_line_and_can_play_again() {
    for conditions in [USUAL, Conditions { round_trip: Duration::from_millis(300), loss: 0.2, ..USUAL }] {
        let mut table = Table::in_match("", conditions);
        hover(&mut table, PLACES, 60);
        for shot in 0..30 {
            table.clients[1].hit(1, PLACES[1], PLACES[0]);
            (shot % 3 == 0).then(|| table.clients[0].hit(2, PLACES[0], PLACES[1]));
            hover(&mut table, PLACES, 12);
        }
        table.until(|table| table.clients.iter().all(|client| client.room.winner == Some(2)));
        assert!(healths(&table) == [0, 20] && table.clients.iter().all(|client| client.room == *table.host.room()));
        table.begin();
        assert_eq!((healths(&table), table.host.room().players[1].wins), (vec![30, 30], 1));
    }
}

#[test]
fn the_host_refuses_hits_through_walls_from_afar_and_at_nobody() {
    let behind_the_wall = [vec2(15.0, 5.0), vec2(25.0, 5.0)];
    let far_apart = [vec2(5.0, 20.0), vec2(50.0, 20.0)];
    for (places, claimed) in [
        (behind_the_wall, behind_the_wall),
        (far_apart, far_apart),
        (PLACES, [PLACES[0], vec2(25.0, 24.0)]),
        (far_apart, [vec2(45.0, 20.0), far_apart[1]]),
        (PLACES, [PLACES[0], Vec2::NAN]),
    ] {
        let mut table = Table::in_match("", Conditions::default());
        hover(&mut table, places, 20);
        table.clients[0].hit(2, claimed[0], claimed[1]);
        hover(&mut table, [claimed[0], places[1]], 10);
        table.clients[0].hit(2, claimed[0], claimed[1]);
        hover(&mut table, places, 10);
        assert_eq!(healths(&table), [30, 30], "{claimed:?}");
    }
}

#[test]
fn hits_are_held_to_the_fire_rate() {
    let mut table = Table::in_match("health = 1000\nfire_rate = 5", Conditions::default());
    hover(&mut table, PLACES, 20);
    for _ in 0..600 {
        table.clients[0].hit(2, PLACES[0], PLACES[1]);
        hover(&mut table, PLACES, 1);
    }
    // Ten seconds' worth, and the two that a stalled line may deliver at once.
    assert!((59..=61).contains(&(1000 - healths(&table)[1])), "{:?}", healths(&table));
}

#[test]
fn rubbish_and_replayed_packets_change_nothing() {
    let (mut table, mut chance) = (Table::in_match("", Conditions::default()), fastrand::Rng::with_seed(1));
    // The second player is heard through a tap, which keeps its packets.
    let (tap, stranger) = (UdpSocket::bind("127.0.0.1:0").unwrap(), UdpSocket::bind("127.0.0.1:0").unwrap());
    tap.set_nonblocking(true).unwrap();
    let knock = playproof_net::Knock { content: 7, ticket: 2, ..Default::default() };
    table.clients[1] = playproof_net::Client::join(tap.local_addr().unwrap(), knock).unwrap();
    table.relays[1].conditions.loss = 1.0;
    let (host, mut client, mut kept) = (table.host.address(), None, Vec::new());
    let mut run = |table: &mut Table, kept: &mut Vec<Vec<u8>>, ticks: u32| {
        for _ in 0..ticks {
            hover(table, PLACES, 1);
            let mut buffer = [0; 1500];
            while let Ok((length, from)) = tap.recv_from(&mut buffer) {
                client = client.or(Some(from));
                kept.extend((from != host && kept.len() < 200).then(|| buffer[..length].to_vec()));
                tap.send_to(&buffer[..length], if from == host { client.unwrap() } else { host }).unwrap();
            }
        }
    };
    run(&mut table, &mut kept, 60);
    table.clients[1].hit(1, PLACES[1], PLACES[0]);
    run(&mut table, &mut kept, 30);
    assert_eq!(healths(&table), [29, 30]);

    let false_hit = wire::encode(&Said::Hit(Hit { round: 1, target: 1, from: PLACES[1], at: vec2(40.0, 3.0) }));
    for round in 0..1500 {
        let noise: Vec<u8> = (0..[3, 40, 1400, 5000][round % 4]).map(|_| chance.u8(..)).collect();
        stranger.send_to(&noise, host).unwrap();
        [&tap, &stranger].iter().for_each(|from| _ = from.send_to(&kept[round % kept.len()], host).unwrap());
        // Any first byte but that of a farewell.
        let message = [&[chance.u8(2..12)], &noise[..]].concat();
        table.clients[1].send_bytes([SURE, LOOSE][round % 2], message);
        table.clients[1].send_bytes(SURE, false_hit.clone());
        run(&mut table, &mut kept, 1);
    }
    run(&mut table, &mut kept, 60);
    assert!(healths(&table) == [29, 30] && table.host.winners.is_empty() && table.host.is_heard());
}

#[test]
fn a_rival_coasts_then_curves_to_a_new_packet_and_ignores_an_old_one() {
    let pose = |number, at: Vec2| Pose::new(1, number, &Motion { at, velocity: vec2(6.0, 0.0), ..Motion::default() });
    let mut rival = Reckoning::new(&pose(u16::MAX, Vec2::ZERO), 0.0);
    rival.advance(0.5);
    assert!(rival.shown.at.distance(vec2(3.0, 0.0)) < 0.01);
    for (number, y) in [(1, 1.0), (1, 50.0), (0, 50.0)] {
        rival.hear(&pose(number, vec2(3.0, y)), 0.0);
    }
    let step = |_| {
        rival.advance(1.0 / 60.0);
        rival.shown.at.y
    };
    let heights: Vec<f32> = (0..30).map(step).collect();
    assert!(
        heights[0] < 0.12
            && heights.windows(2).all(|two| (0.0..0.2).contains(&(two[1] - two[0])))
            && heights[29] > 0.99
    );
}
