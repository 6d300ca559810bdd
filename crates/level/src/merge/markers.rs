//! A level's text as git or Subversion leave it after merging by line, with both versions between markers.

use super::{merge, merge_unrelated};
use crate::{Level, Problem, text::read_level};

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Shared,
    Ours,
    Base,
    Theirs,
}

/// The part that the line opens, if it is a marker: seven or more of one character, and perhaps a label.
fn opens(line: &str, inside: Part) -> Option<Part> {
    let mark = line.split(' ').next().unwrap_or(line).trim_end();
    let is = |character: u8| mark.len() >= 7 && mark.bytes().all(|byte| byte == character);
    match inside {
        Part::Shared if is(b'<') => Some(Part::Ours),
        Part::Ours if is(b'|') => Some(Part::Base),
        Part::Ours | Part::Base if is(b'=') => Some(Part::Theirs),
        Part::Theirs if is(b'>') => Some(Part::Shared),
        _ => None,
    }
}

/// Each line with the part that it is in or opens, and whether it is a marker.
fn parts(text: &str) -> impl Iterator<Item = (&str, Part, bool)> {
    text.lines().scan(Part::Shared, |part, line| {
        let opened = opens(line, *part);
        *part = opened.unwrap_or(*part);
        Some((line, *part, opened.is_some()))
    })
}

/// The line, from 1, of the first conflict marker in a level's text.
pub fn first_marker(text: &str) -> Option<u32> {
    let line = parts(text).position(|(.., is_marker)| is_marker)?;
    // A row of tiles may look like a marker.
    read_level("", text).is_err().then_some(line as u32 + 1)
}

/// Merges the versions in a text that holds conflict markers. Git's usual markers leave out the common ancestor,
/// so give it as `base` where it is known: without it, every cell and field that differs is a conflict.
pub fn from_markers(file: &str, text: &str, base: Option<&Level>) -> Result<Level, Problem> {
    let version = |wanted: Part| {
        let lines =
            parts(text).zip(1..).filter(|((_, part, marker), _)| !marker && [Part::Shared, wanted].contains(part));
        let (text, numbers): (String, Vec<u32>) =
            lines.map(|((line, ..), number)| (format!("{line}\n"), number)).unzip();
        read_level(file, &text).map_err(|problem| {
            let line = problem.line().and_then(|line| numbers.get(line as usize - 1)).copied().unwrap_or(1);
            let message = format!("the file holds a merge conflict, and in one of its versions {}", problem.message);
            Problem::error(file, message).at_line(line).with_help("run `playproof resolve` on it")
        })
    };
    let count = |wanted: Part| parts(text).filter(|(_, part, is_marker)| *is_marker && *part == wanted).count();
    if count(Part::Ours) != count(Part::Shared) {
        let problem = Problem::error(file, "the file holds a merge conflict whose markers are not complete");
        return Err(problem.at_line(first_marker(text).unwrap_or(1)).with_help("remove what is left of them"));
    }
    let (ours, theirs) = (version(Part::Ours)?, version(Part::Theirs)?);
    let marked = (count(Part::Base) == count(Part::Ours)).then(|| version(Part::Base).ok()).flatten();
    let merged = match marked.as_ref().or(base) {
        Some(base) => merge(base, &ours, &theirs),
        None => merge_unrelated(&ours, &theirs),
    };
    merged.check_limits().map_err(|why| Problem::error(file, format!("once merged, {why}")))?;
    Ok(merged)
}
