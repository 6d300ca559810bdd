use std::{sync::Arc, thread, time::Duration};

use glam::Vec2;
use playproof_level::MemoryFiles;
use playproof_sim::{Bus, Cue, Tone};
use playproof_sound::{Ear, Frame, Speaker, Tape};

use crate::{amplitude, amplitudes, assert_near, recordings::encoded};

fn sine(hertz: u32, seconds: f32) -> String {
    format!("wave = 'sine'\nvolume = 0.25\nattack = 0\nrelease = 0\nstep = {seconds}\nnotes = '{hertz}'")
}

fn studio() -> (Speaker, Tape) {
    let files = (MemoryFiles::default().with("sounds/low.sound", sine(500, 1.0)))
        .with("sounds/high.sound", sine(1500, 1.0))
        .with("sounds/blip.sound", sine(1000, 0.05))
        .with("sounds/song.FLAC", encoded("flac", 44_100, &[2000]))
        .with("sounds/broken.ogg", "not a sound");
    let tape = Tape::default();
    (Speaker::on_tape(&tape, Arc::new(files)), tape)
}

fn play(name: &str, tone: Tone) -> Cue {
    Cue::Play { name: name.into(), tone, at: None, repeat: false }
}

fn music(name: &str, fade: f32) -> Cue {
    Cue::Music { name: Some(name.into()), fade }
}

/// A tenth of a second of which `is_whole` holds. Music's thread may lag on a busy machine, which leaves gaps.
fn record_until(tape: &Tape, is_whole: impl Fn(&[Frame]) -> bool) -> Vec<Frame> {
    let take = |_| {
        thread::sleep(Duration::from_millis(10));
        tape.record(0.1)
    };
    (0..3000).map(take).find(|frames| is_whole(frames)).expect("it was never heard")
}

fn holds(hertz: f64, level: f64) -> impl Fn(&[Frame]) -> bool {
    move |frames| (amplitude(frames, hertz) - level).abs() < 0.01
}

#[test]
fn effects_overlap_with_each_other_and_with_themselves() {
    let (mut speaker, tape) = studio();
    speaker.play([play("low", Tone::PLAIN), play("high", Tone { volume: 0.5, ..Tone::PLAIN })], None);
    // A whole number of periods, so that the second `low` is in phase with the first.
    let first = tape.record(0.2);
    assert_near(amplitude(&first, 500.0), 0.25);
    assert_near(amplitude(&first, 1500.0), 0.125);
    speaker.play([play("low", Tone::PLAIN)], None);
    assert_near(amplitude(&tape.record(0.2), 500.0), 0.5);
    tape.record(1.0);
    assert!(tape.record(0.1).iter().all(|frame| *frame == Frame::ZERO));
}

#[test]
fn a_crowd_of_one_effect_in_one_tick_is_no_louder_than_two() {
    let (mut speaker, tape) = studio();
    speaker.play(vec![play("low", Tone::PLAIN); 50], None);
    assert_near(amplitude(&tape.record(0.2), 500.0), 0.5);
}

#[test]
fn a_bus_changes_volume_pitch_and_side_of_what_is_already_playing() {
    let (mut speaker, tape) = studio();
    speaker.play([play("low", Tone { pitch: 0.5, ..Tone::PLAIN })], None);
    assert_near(amplitude(&tape.record(0.2)[4410..], 250.0), 0.25);
    let set = |bus, tone| Cue::Bus { bus, tone, fade: 0.0 };
    speaker.play(
        [
            set(Bus::Effects, Tone { volume: 2.0, pitch: 2.0, pan: 1.0 }),
            set(Bus::Master, Tone { pitch: 1.5, ..Tone::PLAIN }),
        ],
        None,
    );
    speaker.set_volume(Bus::Master, 0.5);
    speaker.set_volume(Bus::Music, 0.0);
    let [left, right] = amplitudes(&tape.record(0.2)[4410..], Tape::RATE, 750.0);
    assert_near(left, 0.0);
    assert_near(right, 0.25 * 2f64.sqrt());
}

#[test]
fn a_sound_comes_from_its_side_of_the_view_and_not_from_far_beyond() {
    let heard = |x: f32| {
        let (mut speaker, tape) = studio();
        let cue = Cue::Play { name: "low".into(), tone: Tone::PLAIN, at: Some(Vec2::new(x, 0.0)), repeat: false };
        speaker.play([cue], Some(Ear { centre: Vec2::new(100.0, 0.0), reach: Vec2::splat(10.0) }));
        amplitudes(&tape.record(0.2), Tape::RATE, 500.0)
    };
    assert!(heard(92.0)[0] > 1.5 * heard(92.0)[1]);
    assert!(heard(108.0)[1] > 1.5 * heard(108.0)[0]);
    assert_eq!(heard(125.0), [0.0; 2]);
}

#[test]
fn an_effect_that_repeats_is_started_once_and_goes_on_until_it_is_stopped() {
    let (mut speaker, tape) = studio();
    let hum = Cue::Play { name: "blip".into(), tone: Tone::PLAIN, at: None, repeat: true };
    speaker.play([hum.clone(), hum], None);
    assert_near(amplitude(&tape.record(1.0)[22_050..], 1000.0), 0.25);
    speaker.play([Cue::Stop { name: Some("blip".into()), fade: 0.05 }], None);
    assert_near(amplitude(&tape.record(0.2)[4410..], 1000.0), 0.0);
}

#[test]
fn music_loops_whether_written_or_recorded() {
    for (name, hertz, level) in [("blip", 1000.0, 0.25), ("song", 2000.0, 0.5)] {
        let (mut speaker, tape) = studio();
        speaker.play([music(name, 0.0)], None);
        // More than either lasts.
        for _ in 0..15 {
            record_until(&tape, holds(hertz, level));
        }
    }
}

#[test]
fn one_tune_fades_out_while_the_next_fades_in() {
    let (mut speaker, tape) = studio();
    speaker.play([music("low", 0.0)], None);
    record_until(&tape, holds(500.0, 0.25));
    speaker.play([music("high", 8.0)], None);
    let both = |frames: &[Frame]| [500.0, 1500.0].iter().all(|hertz| (0.1..0.22).contains(&amplitude(frames, *hertz)));
    record_until(&tape, both);
    record_until(&tape, |frames| holds(1500.0, 0.25)(frames) && holds(500.0, 0.0)(frames));
    speaker.hush();
    record_until(&tape, |frames| frames.iter().all(|frame| *frame == Frame::ZERO));
}

#[test]
fn a_sound_that_cannot_be_played_is_told_once_and_the_rest_play_on() {
    let (mut speaker, tape) = studio();
    for _ in 0..2 {
        speaker.play([play("blop", Tone::PLAIN), music("broken", 0.0), play("../game.toml", Tone::PLAIN)], None);
    }
    let told: Vec<String> = speaker.take_problems().iter().map(ToString::to_string).collect();
    assert_eq!(told.len(), 3, "{told:?}");
    assert_eq!(told[0], "sounds/blop: the game has no sound `blop` (did you mean `blip`?)");
    assert!(told[2].starts_with("sounds/broken.ogg: this cannot be played as WAV, Ogg Vorbis, MP3 or FLAC"));
    speaker.play([play("low.sound", Tone::PLAIN)], None);
    assert_near(amplitude(&tape.record(0.2), 500.0), 0.25);
}
