//! A `.replay` file: a TOML header, then a line for each run of equal inputs, such as `12 right jump`.
//!
//! Buttons and axes go by name, so a replay still opens after the game's controls change.

use std::fmt::Write;

use glam::Vec3;
use playproof_level::{
    Controls, Problem,
    text::{Notes, Reader, Source, Writer},
};

use crate::{Buttons, Input, Message, PlayerInput, Replay};

impl Replay {
    pub fn parse(file: &str, text: &str, controls: &Controls) -> Result<Self, Problem> {
        let source = Source::parse(file, text)?;
        let mut root = source.root()?;
        if !root.has("inputs") {
            return Err(root.error("inputs", "this is not a replay: it has no `inputs`"));
        }
        let seed = hexadecimal(&mut root, "seed")?.unwrap_or(0);
        let mut replay = Self::new(&root.need::<String>("level")?, seed, root.fields("carry")?);
        replay.simulation = root.get("simulation", replay.simulation)?;
        (replay.content, replay.hash) = (hexadecimal(&mut root, "content")?, hexadecimal(&mut root, "hash")?);

        let mut messages = Vec::new();
        for mut table in root.tables("message", usize::MAX)? {
            let message =
                Message { player: table.get("player", 0)?, name: table.need("name")?, value: table.optional("value")? };
            messages.push((table.need::<u32>("tick")?.max(1), message));
        }
        messages.sort_by_key(|(tick, _)| *tick);
        let mut messages = messages.into_iter().peekable();

        let mut done = 0;
        for (row, line) in root.block("inputs")?.unwrap_or_default().lines().enumerate() {
            let fault = |why: String| root.error_in_block("inputs", row, 0, why);
            let Some((count, input)) = read_line(line, controls).map_err(fault)? else { continue };
            let end = (count.checked_add(done).filter(|end| *end <= Self::MOST_TICKS))
                .ok_or_else(|| fault("the replay is past the limit of 24 hours".to_owned()))?;
            while let Some(tick) = messages.peek().map(|(tick, _)| *tick).filter(|tick| *tick <= end) {
                replay.push(&input, tick - 1 - done);
                let due = std::iter::from_fn(|| messages.next_if(|(next, _)| *next == tick));
                replay.push(&Input { messages: due.map(|(_, message)| message).collect(), ..input.clone() }, 1);
                done = tick;
            }
            replay.push(&input, end - done);
            done = end;
        }
        Ok(replay)
    }

    pub fn to_text(&self, controls: &Controls) -> String {
        let (mut out, notes) = (String::new(), Notes::default());
        let digits = |number: u64| format!("{number:016x}");
        let mut root = Writer::file(&mut out, &notes);
        root.always("level", &self.level);
        root.put("seed", &digits(self.seed), &digits(0));
        root.fields("carry", &self.carry);
        root.always("simulation", &self.simulation);
        root.optional("content", &self.content.map(digits));
        root.optional("hash", &self.hash.map(digits));
        root.block(
            "inputs",
            &self.runs.iter().map(|(count, input)| write_line(*count, input, controls)).collect::<String>(),
        );
        root.finish();
        for (tick, message) in (1_u32..)
            .zip(self.inputs())
            .flat_map(|(tick, input)| input.messages.iter().map(move |message| (tick, message)))
        {
            let mut table = Writer::table(&mut out, "message", &notes);
            table.always("tick", &tick);
            table.put("player", &message.player, &0);
            table.always("name", &message.name);
            table.optional("value", &message.value);
            table.finish();
        }
        out
    }
}

/// As text, since TOML's numbers stop at 63 bits.
pub(crate) fn hexadecimal(root: &mut Reader<'_>, key: &str) -> Result<Option<u64>, Problem> {
    let digits: Option<String> = root.optional(key)?;
    let number = digits.map(|digits| u64::from_str_radix(digits.trim(), 16)).transpose();
    number.map_err(|_| root.error(key, format!("`{key}` must be up to 16 hexadecimal digits in quotes")))
}

/// `None` for a blank line or a comment.
pub(crate) fn read_line(line: &str, controls: &Controls) -> Result<Option<(u32, Input)>, String> {
    let line = line.split('#').next().unwrap_or_default().trim();
    if line.is_empty() {
        return Ok(None);
    }
    let (count, players) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let count = count.parse().map_err(|_| format!("a line must start with a count of ticks, not {count:?}"))?;
    let players = players.split('|').map(|words| read_player(words, controls)).collect::<Result<_, _>>()?;
    Ok(Some((count, Input { players, messages: Vec::new() })))
}

/// A button or an axis that the game no longer has is passed over: the run may then end differently, but it opens.
fn read_player(words: &str, controls: &Controls) -> Result<PlayerInput, String> {
    let position = |bindings: &[playproof_level::Binding], name: &str| {
        let exact = bindings.iter().position(|binding| binding.name == name);
        exact.or_else(|| bindings.iter().position(|binding| binding.name.eq_ignore_ascii_case(name)))
    };
    let mut input = PlayerInput::default();
    for word in words.split_whitespace() {
        if let Some(place) = word.strip_prefix('@') {
            let numbers: Option<Vec<f32>> =
                place.split(',').map(|number| number.parse().ok().filter(|n: &f32| n.is_finite())).collect();
            input.pointer = Some(match numbers.as_deref() {
                Some(&[x, y]) => Vec3::new(x, y, 0.0),
                Some(&[x, y, z]) => Vec3::new(x, y, z),
                _ => return Err(format!("a pointer is written like @3.5,2 and not {word:?}")),
            });
        } else if let Some((name, amount)) = word.split_once('=') {
            let amount = amount.parse().map_err(|_| format!("an axis goes from -127 to 127, not {word:?}"))?;
            position(&controls.axes, name).into_iter().for_each(|axis| input.axes[axis] = amount);
        } else {
            let names = word.split([',', '+']).filter_map(|name| position(&controls.buttons, name));
            input.buttons = names.fold(input.buttons, |held, button| held | Buttons(1 << button));
        }
    }
    Ok(input)
}

pub(crate) fn write_line(count: u32, input: &Input, controls: &Controls) -> String {
    let mut line = count.to_string();
    // Writing to a `String` cannot fail.
    for (number, player) in input.players.iter().enumerate() {
        line.push_str(if number > 0 { " |" } else { "" });
        for name in player.buttons.names(controls) {
            let _ = write!(line, " {name}");
        }
        for (axis, amount) in controls.axes.iter().zip(player.axes).filter(|(_, amount)| *amount != 0) {
            let _ = write!(line, " {}={amount}", axis.name);
        }
        if let Some(Vec3 { x, y, z }) = player.pointer {
            let _ = if z.to_bits() == 0 { write!(line, " @{x},{y}") } else { write!(line, " @{x},{y},{z}") };
        }
    }
    line + "\n"
}
