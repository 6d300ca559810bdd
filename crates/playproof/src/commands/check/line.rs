//! A line of the result, coloured where it goes to a terminal.

use std::io::{self, Write};

use console::Style;

use crate::output;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Strong,
    Faint,
    Good,
    Doubt,
    Bad,
    Accent,
}

#[derive(Clone, Default)]
pub struct Line(Vec<(Tone, String)>);

impl Line {
    pub fn of(tone: Tone, text: impl AsRef<str>) -> Self {
        Self::default().and(tone, text)
    }

    pub fn and(mut self, tone: Tone, text: impl AsRef<str>) -> Self {
        match self.0.last_mut() {
            Some((last, so_far)) if *last == tone => *so_far += text.as_ref(),
            _ => self.0.push((tone, text.as_ref().to_owned())),
        }
        self
    }

    pub fn indented(mut self) -> Self {
        if !self.0.is_empty() {
            self.0.insert(0, (Tone::Plain, "    ".to_owned()));
        }
        self
    }

    pub fn plain(&self) -> String {
        self.0.iter().map(|(_, text)| text.as_str()).collect()
    }

    pub fn print(&self) {
        let styled = |(tone, text): &(Tone, String)| {
            let style = match tone {
                Tone::Plain => Style::new(),
                Tone::Strong => Style::new().bold(),
                Tone::Faint => Style::new().dim(),
                Tone::Good => Style::new().green(),
                Tone::Doubt => Style::new().yellow(),
                Tone::Bad => Style::new().red(),
                Tone::Accent => Style::new().cyan(),
            };
            style.apply_to(output::inert(text)).to_string()
        };
        let _ = writeln!(io::stdout(), "{}", self.0.iter().map(styled).collect::<String>());
    }
}
