//! `playproof sound`

use std::{fs, path::PathBuf, sync::Arc, thread, time::Duration};

use playproof_level::{MemoryFiles, Problem, save, sound};
use playproof_sim::{Cue, Tone};
use playproof_sound::{Clip, Speaker};

use super::Answer;
use crate::output;

const LONGEST_SECONDS: u32 = 900;

#[derive(clap::Args)]
pub struct Args {
    /// A .sound, .wav, .ogg, .mp3 or .flac file
    file: PathBuf,
    /// Write it to this WAV file instead of playing it
    #[arg(long, value_name = "FILE.wav")]
    out: Option<PathBuf>,
}

pub fn run(args: &Args) -> Result<Answer, Problem> {
    let file = args.file.display().to_string();
    let bytes = fs::read(&args.file).map_err(|error| Problem::error(&file, format!("cannot be read: {error}")))?;
    let clip = Clip::read(&file, &bytes, LONGEST_SECONDS)?;
    output::say(format_args!("{file}: {:.2} seconds, peak {:.2}", clip.seconds(), clip.peak()));
    if clip.peak() > 1.0 {
        output::tell(&Problem::warning(&file, "its peak is above 1, so it will crackle").with_help("lower a `volume`"));
    }
    let wav = clip.to_wav().map_err(|error| Problem::error(&file, error))?;
    match &args.out {
        Some(out) => save(out, &wav)?,
        None => play(&file, wav, clip.seconds())?,
    }
    Ok(Answer::Yes)
}

/// A sound longer than this is played as music, and stopped where it would loop.
const EFFECT_SECONDS: f64 = 10.0;

fn play(file: &str, wav: Vec<u8>, seconds: f64) -> Result<(), Problem> {
    let name: Arc<str> = "clip".into();
    let mut speaker =
        Speaker::open(Arc::new(MemoryFiles::default().with(&format!("{}/{name}.wav", sound::FOLDER), wav)));
    if !speaker.has_device() {
        return Err(Problem::error(file, "there is no sound device to play it on").with_help("write it with --out"));
    }
    let (cue, latency) = if seconds <= EFFECT_SECONDS {
        (Cue::Play { name, tone: Tone::PLAIN, at: None, repeat: false }, 0.2)
    } else {
        (Cue::Music { name: Some(name), fade: 0.0 }, 0.0)
    };
    speaker.play([cue], None);
    thread::sleep(Duration::from_secs_f64(seconds + latency));
    Ok(())
}
