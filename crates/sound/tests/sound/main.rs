mod mix;
mod recordings;
mod scores;

use playproof_sound::{Clip, Frame};

fn score(text: &str) -> Clip {
    Clip::read("sounds/a.sound", text.as_bytes(), 60).unwrap()
}

/// The amplitude of the sine of this frequency in the left and the right channel.
fn amplitudes(frames: &[Frame], rate: u32, hertz: f64) -> [f64; 2] {
    [|frame: &Frame| frame.left, |frame: &Frame| frame.right].map(|side| {
        let (mut sine, mut cosine) = (0.0, 0.0);
        for (index, frame) in frames.iter().enumerate() {
            let angle = std::f64::consts::TAU * hertz * index as f64 / f64::from(rate);
            sine += f64::from(side(frame)) * angle.sin();
            cosine += f64::from(side(frame)) * angle.cos();
        }
        2.0 * f64::hypot(sine, cosine) / frames.len() as f64
    })
}

fn amplitude(frames: &[Frame], hertz: f64) -> f64 {
    amplitudes(frames, 44_100, hertz)[0]
}

#[track_caller]
fn assert_near(found: f64, expected: f64) {
    assert!((found - expected).abs() < 0.03, "{found} is not near {expected}");
}
