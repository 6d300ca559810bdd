//! A whole game's replay. Its file is a level's, with `screen` for `level`, and with words such as `menu:accept`.

use std::{fmt::Write, sync::Arc};

use glam::{UVec2, Vec2};
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use playproof_level::{
    Controls, Fields, Problem, Value,
    text::{Notes, Source, Writer},
};

use super::{Device, MenuButton, Notice, Playthrough, Saved, ScreenInput, ScreenLog, ScreenScripts, Screens};
use crate::{
    Input, Replay, SIMULATION_VERSION,
    replay_text::{hexadecimal, read_line, write_line},
};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Recording {
    /// The screen that it opens with, and that screen's fields.
    pub screen: String,
    pub fields: Fields,
    pub seed: u64,
    /// As it was before the first tick.
    pub saved: Saved,
    /// The simulation's version, [`Screens::content_hash`] and the last [`Playthrough::hash`], once sealed.
    pub seal: Option<(u32, u64, u64)>,
    /// Each input, and for how many ticks it lasts.
    pub runs: Vec<(u32, ScreenInput)>,
}

impl Recording {
    pub fn push(&mut self, input: &ScreenInput) {
        match self.runs.last_mut() {
            Some((count, last)) if last == input && input.notices.is_empty() => *count += 1,
            _ => self.runs.push((1, input.clone())),
        }
    }

    /// One for each tick. A run's notices come in its first.
    pub fn inputs(&self) -> impl Iterator<Item = ScreenInput> {
        self.runs.iter().flat_map(|(count, input)| {
            let later = ScreenInput { notices: Vec::new(), ..input.clone() };
            [input.clone()].into_iter().chain(std::iter::repeat(later)).take(*count as usize)
        })
    }

    pub fn start(&self, screens: &Screens) -> Result<Playthrough, Problem> {
        Playthrough::new(screens, &self.screen, &self.fields, self.seed, self.saved.clone())
    }

    /// Runs it until the inputs end or the game quits, showing `watch` each new state and what led to it.
    pub fn run(
        &self,
        screens: &Arc<Screens>,
        scripts: &mut dyn ScreenScripts,
        mut watch: impl FnMut(&Playthrough, &ScreenLog),
    ) -> Result<Playthrough, Problem> {
        let (mut play, mut log) = (self.start(screens)?, ScreenLog::default());
        for input in self.inputs() {
            play.advance(screens, scripts, &input, &mut log)?;
            watch(&play, &log);
            if play.has_quit() {
                break;
            }
        }
        Ok(play)
    }

    /// Records how it ended, so that a later run can tell whether it diverged.
    pub fn seal(&mut self, screens: &Screens, end: &Playthrough) {
        self.seal = Some((SIMULATION_VERSION, screens.content_hash(), end.hash()));
    }

    /// Whether the same game and simulation gave another end than the recorded one, which is a fault of the kit.
    pub fn diverges(&self, screens: &Screens, end: &Playthrough) -> bool {
        self.seal.is_some_and(|(simulation, content, hash)| {
            hash != end.hash() && simulation == SIMULATION_VERSION && content == screens.content_hash()
        })
    }

    /// `None` for a file that names no screen, which is a level's replay.
    pub fn parse(file: &str, text: &str, controls: &Controls) -> Result<Option<Self>, Problem> {
        let source = Source::parse(file, text)?;
        let mut root = source.root()?;
        let Some(screen) = root.optional("screen")? else { return Ok(None) };
        let mut read = Self { screen, fields: root.fields("fields")?, ..Self::default() };
        read.seed = hexadecimal(&mut root, "seed")?.unwrap_or(0);
        for (part, values) in root.fields("saved")? {
            let Value::Map(values) = values else {
                return Err(root.error_in_map("saved", &part, format!("`{part}` must be a table of named values")));
            };
            read.saved.0.insert(part, values);
        }
        let simulation = root.get("simulation", SIMULATION_VERSION)?;
        let hashes = hexadecimal(&mut root, "content")?.zip(hexadecimal(&mut root, "hash")?);
        read.seal = hashes.map(|(content, hash)| (simulation, content, hash));

        let lines =
            root.block("inputs")?.ok_or_else(|| root.error("inputs", "this is not a replay: it has no `inputs`"))?;
        let mut ticks = 0_u32;
        for (row, line) in lines.lines().enumerate() {
            let fault = |why: String| root.error_in_block("inputs", row, 0, why);
            let Some(run) = read_run(line, controls).map_err(fault)? else { continue };
            ticks = ticks.saturating_add(run.0);
            if ticks > Replay::MOST_TICKS {
                return Err(fault("the replay is past the limit of 24 hours".to_owned()));
            }
            read.runs.push(run);
        }
        Ok(Some(read))
    }

    pub fn to_text(&self, controls: &Controls) -> String {
        let (mut out, notes) = (String::new(), Notes::default());
        let digits = |number: u64| format!("{number:016x}");
        let mut root = Writer::file(&mut out, &notes);
        root.always("screen", &self.screen);
        root.fields("fields", &self.fields);
        root.put("seed", &digits(self.seed), &digits(0));
        let saved = self.saved.0.iter().map(|(part, values)| (part.clone(), Value::Map(values.clone())));
        root.fields("saved", &saved.collect());
        if let Some((simulation, content, hash)) = self.seal {
            root.always("simulation", &simulation);
            root.always("content", &digits(content));
            root.always("hash", &digits(hash));
        }
        root.block("inputs", &self.runs.iter().map(|run| write_run(run, controls)).collect::<String>());
        root.finish();
        out
    }
}

fn read_run(line: &str, controls: &Controls) -> Result<Option<(u32, ScreenInput)>, String> {
    let words = line.split('#').next().unwrap_or_default().split_whitespace();
    let (own, plain): (Vec<&str>, Vec<&str>) = words.partition(|word| word.contains(':'));
    let Some((count, played)) = read_line(&plain.join(" "), controls)? else {
        return own
            .first()
            .map_or(Ok(None), |word| Err(format!("a line must start with a count of ticks, not {word:?}")));
    };
    let mut input = ScreenInput { players: played.players, ..ScreenInput::default() };
    for (label, value) in own.iter().filter_map(|word| word.split_once(':')) {
        let wrong = |example: &str| format!("write it like {label}:{example} and not {label}:{value}");
        let pair = || {
            let (x, y) = value.split_once([',', 'x'])?;
            Some(Vec2::new(x.parse().ok()?, y.parse().ok()?)).filter(|pair| pair.is_finite())
        };
        let text = || percent_decode_str(value).decode_utf8_lossy().into_owned();
        match label.to_lowercase().as_str() {
            "menu" => input.menu |= MenuButton::named(value)?.bit(),
            "cursor" => input.cursor = Some(pair().ok_or_else(|| wrong("640,360"))?),
            "loading" => input.loading = Some(value.parse().map_err(|_| wrong("40"))?),
            "down" => input.notices.push(Notice::Down(text())),
            "up" => input.notices.push(Notice::Up(text())),
            "typed" => input.notices.push(Notice::Typed(text())),
            "choose" => input.notices.push(Notice::Choose(text())),
            "net" => {
                let read = text()
                    .split_once('=')
                    .and_then(|(name, value)| Some(Notice::Net(name.to_owned(), Value::parse(value).ok()?)));
                input.notices.push(read.ok_or_else(|| wrong("me=1"))?);
            }
            "thought" => {
                let read = text()
                    .split_once('=')
                    .and_then(|(ticket, chosen)| Some(Notice::Thought(ticket.parse().ok()?, chosen.to_owned())));
                input.notices.push(read.ok_or_else(|| wrong("90=pass"))?);
            }
            "wheel" => input.notices.push(Notice::Wheel(value.parse().map_err(|_| wrong("-1"))?)),
            "window" => input.notices.push(Notice::Window(pair().ok_or_else(|| wrong("1280,720"))?.as_uvec2())),
            "device" => {
                let device = Device::ALL.into_iter().find(|device| device.word().eq_ignore_ascii_case(value));
                input.notices.push(Notice::Device(device.ok_or_else(|| wrong("pad"))?));
            }
            _ => {
                let known = "menu, cursor, choose, typed, down, up, wheel, window, device, net, thought and loading";
                return Err(format!("`{label}:` means nothing; a replay knows {known}"));
            }
        }
    }
    Ok(Some((count, input)))
}

fn write_run((count, input): &(u32, ScreenInput), controls: &Controls) -> String {
    let mut line = write_line(*count, &Input { players: input.players.clone(), messages: Vec::new() }, controls);
    line.pop();
    let mut add = |label: &str, value: &dyn std::fmt::Display| {
        // Writing to a `String` cannot fail.
        let _ = write!(line, " {label}:{value}");
    };
    MenuButton::ALL.iter().filter(|(button, _)| input.menu & button.bit() != 0).for_each(|(_, name)| add("menu", name));
    input.cursor.iter().for_each(|Vec2 { x, y }| add("cursor", &format_args!("{x},{y}")));
    input.loading.iter().for_each(|done| add("loading", done));
    for notice in &input.notices {
        match notice {
            Notice::Down(key) => add("down", &utf8_percent_encode(key, NON_ALPHANUMERIC)),
            Notice::Up(key) => add("up", &utf8_percent_encode(key, NON_ALPHANUMERIC)),
            Notice::Typed(text) => add("typed", &utf8_percent_encode(text, NON_ALPHANUMERIC)),
            Notice::Choose(name) => add("choose", &utf8_percent_encode(name, NON_ALPHANUMERIC)),
            Notice::Net(name, value) => {
                const WORD_ENDS: &percent_encoding::AsciiSet =
                    &percent_encoding::CONTROLS.add(b' ').add(b'#').add(b'%').add(b'\'');
                add("net", &utf8_percent_encode(&format!("{name}={value}"), WORD_ENDS));
            }
            Notice::Thought(ticket, chosen) => {
                add("thought", &format_args!("{ticket}={}", utf8_percent_encode(chosen, NON_ALPHANUMERIC)));
            }
            Notice::Wheel(notches) => add("wheel", notches),
            Notice::Window(UVec2 { x, y }) => add("window", &format_args!("{x},{y}")),
            Notice::Device(device) => add("device", &device.word()),
        }
    }
    line + "\n"
}
