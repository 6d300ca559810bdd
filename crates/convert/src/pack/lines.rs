//! TOML as numbers. Each line is a form, such as `at = [_, _]`, and what fills its blanks: integers and names.
//!
//! This knows no key and gives back the very same text, so it cannot lose a key that a format gains.

use std::fmt::Write;

use rustc_hash::FxHashMap;

use super::{
    bytes::{Damaged, after_step, put_number, step, take_number},
    names::Names,
};

const INTEGER: char = '\0';
const NAME: char = '\u{1}';

/// What last filled the blanks of each form. A blank is stored as the step from that.
type LastFilled = FxHashMap<usize, [u32; 8]>;

/// `None` for text that holds one of the characters that mark blanks, which TOML never does.
pub(super) fn write(text: &str, names: &mut Names) -> Option<Vec<u8>> {
    if text.contains([INTEGER, NAME]) {
        return None;
    }
    let (mut out, mut last_filled) = (Vec::new(), LastFilled::default());
    for line in text.split_inclusive('\n') {
        let (form, fillings) = take_apart(line, names);
        let form = names.number(&form) as usize;
        put_number(&mut out, form);
        let last = last_filled.entry(form).or_default();
        for (filling, blank) in fillings.into_iter().zip((0..last.len()).cycle()) {
            put_number(&mut out, step(std::mem::replace(&mut last[blank], filling), filling) as usize);
        }
    }
    Some(out)
}

fn take_apart(mut line: &str, names: &mut Names) -> (String, Vec<u32>) {
    let (mut form, mut fillings) = (String::new(), Vec::new());
    while let Some(start) = line.find(|c: char| c == '"' || c.is_ascii_digit()) {
        form.push_str(&line[..start]);
        line = &line[start..];
        if let Some(quoted) = line.strip_prefix('"') {
            let Some((name, rest)) = quoted.split_once('"') else { break };
            form.extend(['"', NAME, '"']);
            fillings.push(names.number(name));
            line = rest;
        } else {
            let digits;
            (digits, line) = line.split_at(line.find(|c: char| !c.is_ascii_digit()).unwrap_or(line.len()));
            match digits.parse().ok().filter(|_| digits == "0" || !digits.starts_with('0')) {
                Some(integer) => {
                    form.push(INTEGER);
                    fillings.push(integer);
                }
                None => form.push_str(digits),
            }
        }
    }
    (form + line, fillings)
}

/// Refuses to make more than `most_bytes` of text.
pub(super) fn read(mut input: &[u8], names: &Names, most_bytes: usize) -> Result<String, Damaged> {
    let (mut text, mut last_filled) = (String::new(), LastFilled::default());
    while !input.is_empty() {
        let form = take_number(&mut input)?;
        let last = last_filled.entry(form).or_default();
        for (part, blank) in names.get(form)?.split_inclusive([INTEGER, NAME]).zip((0..last.len()).cycle()) {
            let fixed = part.strip_suffix([INTEGER, NAME]);
            text.push_str(fixed.unwrap_or(part));
            if fixed.is_some() {
                last[blank] = after_step(last[blank], take_number(&mut input)? as u32);
                if part.ends_with(NAME) {
                    text.push_str(names.get(last[blank] as usize)?);
                } else {
                    write!(text, "{}", last[blank]).map_err(|_| Damaged)?;
                }
            }
            if text.len() > most_bytes {
                return Err(Damaged);
            }
        }
    }
    Ok(text)
}
