use std::process::Command;

use playproof_sound::Clip;

use crate::{amplitudes, assert_near, score};

/// A second of sines at half of full level, one frequency a channel.
pub fn encoded(format: &str, rate: u32, hertz: &[u32]) -> Vec<u8> {
    let sines: String = hertz.iter().map(|hertz| format!("sine {hertz} ")).collect();
    let arguments = format!("-r {rate} -c {} -n -b 16 -t {format} - synth 1 {sines} vol 0.5", hertz.len());
    let made = Command::new("sox").args(arguments.split_whitespace()).output().unwrap();
    assert!(made.status.success(), "{}", String::from_utf8_lossy(&made.stderr));
    made.stdout
}

#[test]
fn every_format_plays_in_stereo_and_in_mono() {
    for format in ["wav", "ogg", "mp3", "flac"] {
        let stereo = Clip::read("a", &encoded(format, 48_000, &[440, 1000]), 60).unwrap();
        assert!((1.0..1.1).contains(&stereo.seconds()), "{format} lasts {}", stereo.seconds());
        let middle = &stereo.frames[12_000..36_000];
        let ([low_left, low_right], [high_left, high_right]) =
            (amplitudes(middle, stereo.rate, 440.0), amplitudes(middle, stereo.rate, 1000.0));
        [low_left, high_right].into_iter().for_each(|level| assert_near(level, 0.49));
        [low_right, high_left].into_iter().for_each(|level| assert_near(level, 0.0));

        let mono = Clip::read("a", &encoded(format, 22_050, &[440]), 60).unwrap();
        amplitudes(&mono.frames[5000..16_025], mono.rate, 440.0).into_iter().for_each(|level| assert_near(level, 0.49));
    }
}

#[test]
fn a_file_cut_anywhere_plays_what_it_has_or_says_why_not() {
    for format in ["wav", "ogg", "mp3", "flac"] {
        let whole = encoded(format, 22_050, &[440]);
        for length in (0..whole.len()).step_by(whole.len() / 40) {
            match Clip::read("sounds/a.wav", &whole[..length], 60) {
                Ok(clip) => assert!(clip.seconds() > 0.0 && clip.seconds() < 1.2),
                Err(problem) => assert_eq!(problem.file, "sounds/a.wav"),
            }
        }
    }
}

#[test]
fn a_written_wav_reads_back_the_same() {
    let clip = score("notes = 'C4 G4'\npan = 0.5");
    let back = Clip::read("a.wav", &clip.to_wav().unwrap(), 60).unwrap();
    assert_eq!((back.rate, back.frames.len()), (clip.rate, clip.frames.len()));
    let close = |a: f32, b: f32| (a - b).abs() < 1e-4;
    assert!(back.frames.iter().zip(&*clip.frames).all(|(a, b)| close(a.left, b.left) && close(a.right, b.right)));
}
