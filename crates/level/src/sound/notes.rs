//! A voice's line of notes, such as `C4 E4 - . | C4+E4+G4 - - -`.

const MOST_AT_ONCE: usize = 8;
/// In semitones above C0, which is 16 Hz: from there to about 21 kHz.
const PITCHES: std::ops::RangeInclusive<f32> = 0.0..=124.0;
const A4: f32 = 57.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    /// Both in the voice's own steps.
    pub start: u32,
    pub length: u32,
    /// Semitones above the A of 440 Hz.
    pub pitch: f32,
}

/// A word that is not understood, and how far into the text it starts.
pub(super) struct Misread {
    pub offset: usize,
    pub message: String,
}

/// The notes, in order, and how many steps the line lasts.
pub(super) fn read(text: &str) -> Result<(Vec<Note>, u32), Misread> {
    let (mut notes, mut steps) = (Vec::<Note>::new(), 0);
    // Where the notes begin that a `-` would hold.
    let mut sounding = 0;
    for word in text.split(|letter: char| letter.is_whitespace() || "|,;".contains(letter)) {
        let misread = |message| Misread { offset: word.as_ptr().addr() - text.as_ptr().addr(), message };
        let name = word.trim_end_matches(['-', '.']);
        if !name.is_empty() {
            if name.split('+').count() > MOST_AT_ONCE {
                return Err(misread(format!("a chord has at most {MOST_AT_ONCE} notes")));
            }
            sounding = notes.len();
            for part in name.split('+') {
                notes.push(Note { start: steps, length: 1, pitch: pitch(part).map_err(misread)? });
            }
            steps += 1;
        }
        for mark in word[name.len()..].chars() {
            match mark {
                '-' => notes[sounding..].iter_mut().for_each(|note| note.length += 1),
                _ => sounding = notes.len(),
            }
            steps += 1;
        }
    }
    Ok((notes, steps))
}

fn pitch(name: &str) -> Result<f32, String> {
    let lower = name.to_lowercase();
    let above_c0 = match lower.trim_end_matches("hz").parse::<f32>() {
        Ok(hertz) => Some(A4 + 12.0 * (hertz / 440.0).log2()),
        Err(_) if lower == "x" => Some(A4),
        Err(_) => named_pitch(&lower),
    };
    match above_c0 {
        Some(pitch) if PITCHES.contains(&pitch) => Ok(pitch - A4),
        Some(_) => Err(format!("`{name}` is too low or too high to hear")),
        None => Err(format!(
            "`{name}` is not a note: write one like C4, F#3 or Bb5, a number of hertz, `-` to hold or `.` to rest"
        )),
    }
}

fn named_pitch(name: &str) -> Option<f32> {
    let mut letters = name.chars();
    let natural = "c d ef g a b".find(letters.next()?)? as f32;
    let octave = letters.as_str().trim_start_matches(['#', '♯', 'b', '♭']);
    let accidentals = &letters.as_str()[..letters.as_str().len() - octave.len()];
    let shift: f32 = accidentals.chars().map(|sign| if "#♯".contains(sign) { 1.0 } else { -1.0 }).sum();
    Some(natural + shift + 12.0 * f32::from(octave.parse::<u8>().ok()?))
}
