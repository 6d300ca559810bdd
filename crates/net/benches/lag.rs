//! A player as the one who hosts sees and hears it, over a round trip of 100 ms with 20 ms of jitter and 5% loss.

#[path = "../tests/net/table.rs"]
mod table;

use std::collections::VecDeque;

use glam::{Vec2, vec2};
use playproof_net::{
    Motion,
    voice::{Mouth, RATE},
    wire::Said,
};
use table::{TICK, Table, USUAL};

const SECONDS: u32 = 300;
/// The length of the bundled flying machine, in cells.
const LENGTH: f32 = 1.6;

/// Full thrust in a new direction every half second or so, bouncing round a room, as `@kit/flight` does.
fn fly(motion: &mut Motion, push: &mut Vec2, chance: &mut fastrand::Rng) {
    if chance.u8(..30) == 0 {
        *push = Vec2::from_angle(f32::from(chance.u8(..8)) * std::f32::consts::FRAC_PI_4);
    }
    motion.velocity += (*push * 30.0 + vec2(0.0, 7.0) - motion.velocity * 2.8) / 60.0;
    let next = motion.at + motion.velocity / 60.0;
    motion.at = next.clamp(Vec2::ZERO, vec2(36.0, 20.0));
    motion.velocity = Vec2::select(next.cmpeq(motion.at), motion.velocity, motion.velocity * -0.45);
}

fn report(name: &str, path: &[Vec2], truth: &[Vec2]) {
    let mut errors: Vec<f32> = path.iter().zip(truth).map(|(shown, real)| shown.distance(*real)).collect();
    errors.sort_by(f32::total_cmp);
    let within = errors.partition_point(|error| *error <= LENGTH / 2.0) as f32 / errors.len() as f32;
    let leap = path.windows(2).map(|two| two[0].distance(two[1])).fold(0.0, f32::max);
    let slow = errors[errors.len() * 95 / 100];
    println!(
        "{name:<22} within half a length {:.1}% of the time; 95th error {slow:.2} cells; longest step {leap:.2}",
        within * 100.0
    );
}

fn movement() {
    let (mut table, mut chance) = (Table::in_match("", USUAL), fastrand::Rng::with_seed(3));
    let (mut motions, mut pushes) = ([Motion { at: vec2(10.0, 10.0), ..Motion::default() }; 2], [Vec2::X; 2]);
    let [mut truth, mut reckoned, mut snapped, mut lerped] = [const { Vec::new() }; 4];
    let (mut recent, before) = (VecDeque::new(), table.relays[1].bytes);
    for _ in 0..SECONDS * 60 {
        for (index, client) in table.clients.iter_mut().enumerate() {
            fly(&mut motions[index], &mut pushes[index], &mut chance);
            client.own = Some(motions[index]);
        }
        table.tick();
        let Some(rival) = table.clients[0].rivals.get(&2) else { continue };
        // Spreading each packet's step over the four ticks to the next is interpolating between the last two.
        recent.push_back(rival.heard.at);
        recent.drain(..recent.len().saturating_sub(4));
        lerped.push(recent.iter().sum::<Vec2>() / recent.len() as f32);
        truth.push(motions[1].at);
        reckoned.push(rival.shown.at);
        snapped.push(rival.heard.at);
    }
    for (name, path) in [("dead reckoning", reckoned), ("snapping", snapped), ("linear interpolation", lerped)] {
        report(name, &path, &truth);
    }
    let [sent, received] = [0, 1].map(|way| (table.relays[1].bytes[way] - before[way]) / SECONDS as usize);
    println!("bytes a second, with all headers: {sent} sent, {received} received");
}

fn voice() {
    let (mut table, mut mouth, mut delays) = (Table::in_match("", USUAL), Mouth::new().unwrap(), Vec::new());
    let each = (RATE / 60) as usize;
    for _ in 0..40 {
        let mut heard = Vec::new();
        for tick in 0..90 {
            let mut samples: Vec<f32> = (0..each)
                .map(|at| if (10..40).contains(&tick) { (at as f32 * 0.0628).sin() / 2.0 } else { 0.0 })
                .collect();
            let frames = if tick < 50 { mouth.speak(&samples) } else { Vec::new() };
            frames.into_iter().for_each(|(number, frame)| table.clients[1].say(&Said::Voice { number, frame }));
            table.tick();
            table.clients[0].voices.lock().unwrap().mix(&mut samples);
            heard.extend(samples);
        }
        let onset = heard.iter().position(|sample| sample.abs() > 0.1).unwrap_or(heard.len());
        // A tick's samples are taken at its end, and played after it.
        delays.push((onset as f32 - 10.0 * each as f32) / RATE as f32 * 1000.0 + TICK.as_secs_f32() * 1000.0);
    }
    delays.sort_by(f32::total_cmp);
    println!("mouth to ear, less the devices' own buffers: median {:.0} ms, longest {:.0} ms", delays[20], delays[39]);
}

/// The memory of this process, host and all, while one player sends it rubbish of every size.
fn flood() {
    let (mut table, mut chance) = (Table::in_match("", Default::default()), fastrand::Rng::with_seed(4));
    let stranger = std::net::UdpSocket::bind("127.0.0.1:0").unwrap();
    for messages in [20_000, 200_000] {
        for number in 0..messages {
            let noise: Vec<u8> = [chance.u8(2..12)]
                .into_iter()
                .chain((0..[8, 40, 1400, 5000][number % 4]).map(|_| chance.u8(..)))
                .collect();
            stranger.send_to(&noise, table.host.address()).unwrap();
            table.clients[1].send_bytes(chance.u8(..2), noise);
            (number % 4 == 0).then(|| table.tick());
        }
        let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
        println!(
            "after {messages} more bad packets: {}",
            status.lines().find(|line| line.starts_with("VmRSS")).unwrap_or("unknown")
        );
    }
}

fn main() {
    movement();
    voice();
    flood();
}
