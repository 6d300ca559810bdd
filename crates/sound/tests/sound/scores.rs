use std::path::Path;

use playproof_level::{Files, Folder, sound};
use playproof_sound::Clip;

use crate::{amplitude, assert_near, score};

fn refusal(text: &str) -> String {
    Clip::read("sounds/a.sound", text.as_bytes(), 60).unwrap_err().to_string()
}

#[test]
fn notes_have_their_pitch_and_place() {
    let clip = score("wave = 'sine'\nvolume = 0.5\nstep = 0.25\nrelease = 0\nnotes = 'A4 - . C5+E5 1000'");
    assert_near(clip.seconds(), 1.25);
    let step = |index: usize| &clip.frames[index * 11_025..][..11_025];
    assert_near(amplitude(step(0), 440.0), 0.5);
    assert_near(amplitude(step(1), 440.0), 0.5);
    assert!(step(2).iter().skip(1).all(|frame| frame.left == 0.0));
    assert_near(amplitude(step(3), 523.25), 0.5);
    assert_near(amplitude(step(3), 659.26), 0.5);
    assert_near(amplitude(step(4), 1000.0), 0.5);
}

#[test]
fn each_wave_has_its_overtones() {
    use std::f64::consts::PI;
    let waves = [
        ("square", 4.0 / PI, 0.0, 1.0 / 3.0),
        ("saw", 2.0 / PI, 0.5, 1.0 / 3.0),
        ("triangle", 8.0 / PI / PI, 0.0, 1.0 / 9.0),
    ];
    for (wave, first, second, third) in waves {
        let clip = score(&format!("wave = '{wave}'\nvolume = 1\nstep = 1\nrelease = 0\nnotes = '200'"));
        for (hertz, share) in [(200.0, 1.0), (400.0, second), (600.0, third)] {
            assert_near(amplitude(&clip.frames, hertz), first * share);
        }
    }
}

#[test]
fn a_beat_is_four_steps_and_a_repeating_voice_fills_the_tune() {
    let clip = score(
        "tempo = 60\n[[voice]]\nnotes = '. . . .'\nsteps = 2\nrelease = 0\n\
         [[voice]]\nwave = 'sine'\nnotes = 'A4 .'\nrepeat = true\nrelease = 0",
    );
    assert_near(clip.seconds(), 2.0);
    for (index, step) in clip.frames.chunks_exact(11_025).enumerate() {
        assert_near(amplitude(step, 440.0), if index % 2 == 0 { 0.3 } else { 0.0 });
    }
}

#[test]
fn an_echo_comes_back_weaker_and_a_slide_moves_the_pitch() {
    let clip = score("wave = 'sine'\nvolume = 1\nstep = 0.1\nrelease = 0\nnotes = '1000'\necho = 0.5\necho_time = 0.2");
    assert_near(amplitude(&clip.frames[8820..][..4410], 1000.0), 0.5);
    assert_near(amplitude(&clip.frames[17_640..][..4410], 1000.0), 0.25);
    let clip = score("wave = 'sine'\nvolume = 1\nstep = 2\nnotes = '1000'\nslide = 12");
    assert_near(amplitude(&clip.frames[44_100 - 220..][..441], 2000.0), 1.0);
}

#[test]
fn a_score_as_people_type_it_sounds_the_same() {
    let clean = score("wave = 'saw'\nnotes = 'C4 F#4 - . A#4'");
    for typed in [
        "\u{feff}Wave = 'Sawtooth'\r\nNOTES = 'c4, gb4 - | . Bb4'\r\n",
        "[[voices]]\nwave = 'saw'\nnotes = ['C4', 'F♯4', '-', '.', 'B♭4']",
        "[voice]\nwave = 'saw'\nnotes = '''\n\nC4\tF#4-.\nA#4\n'''",
    ] {
        assert!(score(typed).frames == clean.frames, "{typed}");
    }
}

#[test]
fn a_fault_in_a_score_is_told_with_its_place() {
    assert!(refusal("notes = '''\nC4 D4\nE4 H4\n'''").starts_with("sounds/a.sound:3:4: `H4` is not a note"));
    assert_eq!(
        refusal("notes = 'C4'\nvolme = 1"),
        "sounds/a.sound:2: there is no key `volme` (did you mean `volume`?)"
    );
    assert_eq!(refusal("notes = 'C4'\necho = 2"), "sounds/a.sound:2: `echo` must be from 0 to 0.8, not 2");
    assert!(refusal("notes = 'C4 - -'\nstep = 30").ends_with("past the limit of 60 seconds"));
    assert!(refusal("notes = '0'").contains("too low or too high"));
}

#[test]
fn no_bundled_sound_is_silent_or_clipped() {
    let top = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let mut heard = 0;
    for game in ["templates", "games"].iter().filter_map(|folder| top.join(folder).read_dir().ok()).flatten() {
        let Ok(game) = Folder::open(&game.unwrap().path()) else { continue };
        for path in game.list(sound::FOLDER) {
            let peak = Clip::read(&path, &game.read(&path).unwrap(), 600).unwrap().peak();
            assert!((0.03..=1.0).contains(&peak), "{path} of {game:?} peaks at {peak}");
            heard += 1;
        }
    }
    assert!(heard > 0);
}
