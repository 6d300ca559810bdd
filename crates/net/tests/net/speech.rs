//! Voice from one player to another.

use std::f32::consts::TAU;

use playproof_net::{
    voice::{Mouth, RATE},
    wire::Said,
};

use crate::table::{Table, USUAL};

/// What the first player hears while the second hums for so many ticks.
fn heard(table: &mut Table, ticks: u32) -> Vec<f32> {
    let (mut mouth, mut heard) = (Mouth::new().unwrap(), Vec::new());
    for tick in 0..ticks {
        let mut samples: Vec<f32> =
            (tick * 800..(tick + 1) * 800).map(|at| 0.4 * (TAU * 440.0 * at as f32 / RATE as f32).sin()).collect();
        mouth
            .speak(&samples)
            .into_iter()
            .for_each(|(number, frame)| table.clients[1].say(&Said::Voice { number, frame }));
        table.tick();
        table.clients[0].voices.lock().unwrap().mix(&mut samples);
        heard.extend(samples);
    }
    heard
}

/// The amplitude at this pitch.
fn strength(samples: &[f32], hertz: f32) -> f32 {
    let turning = samples
        .iter()
        .zip(0..)
        .map(|(sample, at)| glam::Vec2::from_angle(TAU * hertz * at as f32 / RATE as f32) * *sample);
    2.0 * turning.sum::<glam::Vec2>().length() / samples.len() as f32
}

#[test]
fn a_tone_comes_through_a_bad_line_without_gaps_unless_its_speaker_is_muted() {
    let mut table = Table::in_match("", USUAL);
    let samples = heard(&mut table, 180);
    for tenth in samples[RATE as usize / 2..].chunks(4800) {
        assert!(strength(tenth, 440.0) > 0.15 && strength(tenth, 660.0) < 0.05, "{}", strength(tenth, 440.0));
    }
    assert!(table.clients[0].is_speaking(2) && !table.clients[1].is_speaking(1));
    table.clients[0].voices.lock().unwrap().volumes.insert(2, 0.0);
    assert!(heard(&mut table, 60).iter().all(|sample| *sample == 0.0));
}
