//! The script console: what scripts print, and a line of Luau to run against the game.

use std::collections::VecDeque;

use egui::{Key, Label, Modifiers, RichText, ScrollArea, TextEdit, TextStyle, Ui};
use egui_phosphor::regular as icons;
use playproof_level::{Fields, Problem};
use playproof_sim::{Event, Log, State, Tick, World};

use crate::{
    Editor,
    panels::{self, Home, Panel},
    theme, widgets,
};

pub const PANEL: Panel = Panel {
    name: "Console",
    icon: icons::TERMINAL_WINDOW,
    key: Key::Num9,
    home: Home::Bottom,
    starts_open: false,
    show,
};

const MOST_LINES: usize = 2000;
const LONGEST_LINE: usize = 500;
const LINE_HEIGHT: f32 = 18.0;

#[derive(Default)]
pub struct Console {
    /// Each with how many times in a row it came.
    lines: VecDeque<(Line, u32)>,
    draft: String,
    typed: Vec<String>,
    /// How far back among `typed` the arrow keys have gone.
    recalled: usize,
    /// The last error of the running game, which is listed once.
    fault: Option<Problem>,
    /// The frame on which the panel last showed.
    shown: u64,
}

#[derive(Clone)]
enum Line {
    Printed(Tick, String),
    Typed(String),
    Value(String),
    Failed(Problem),
}

impl Console {
    fn push(&mut self, line: Line) {
        match (self.lines.back_mut(), &line) {
            (Some((Line::Printed(_, last), times)), Line::Printed(_, new)) if last == new => *times += 1,
            _ => self.lines.push_back((line, 1)),
        }
        if self.lines.len() > MOST_LINES {
            self.lines.pop_front();
        }
    }

    pub fn hear(&mut self, tick: Tick, event: Event) {
        match event {
            Event::Printed(text) => text.lines().for_each(|line| self.push(Line::Printed(tick, line.to_owned()))),
            Event::Named { name, .. } => self.push(Line::Printed(tick, format!("emitted {name}"))),
            _ => {}
        }
    }
}

pub fn update(editor: &mut Editor) {
    let fault = editor.script_fault().map(|fault| fault.problem.clone());
    if editor.console.fault != fault {
        fault.iter().for_each(|problem| editor.console.push(Line::Failed(problem.clone())));
        editor.console.fault = fault;
    }
}

/// With no game running, it runs against a fresh start of the open level, which is then thrown away.
fn evaluate(editor: &mut Editor, source: &str) -> (Result<String, Problem>, Vec<(Tick, Event)>) {
    if let Some(playing) = &mut editor.play.playing {
        let value = playing.tweak(|world, scripts| scripts.evaluate(world, source));
        return (value, std::mem::take(&mut playing.output));
    }
    let mut log = Log::default();
    let value = editor.program.rules(editor.running_name(), editor.document.level()).and_then(|rules| {
        let state = &mut State::start(&rules, 0, &Fields::new());
        editor.program.scripts()?.evaluate(&mut World { rules: &rules, state, log: &mut log }, source)
    });
    (value, log.events.into_iter().map(|event| (Tick(0), event)).collect())
}

fn enter(editor: &mut Editor) {
    let source = std::mem::take(&mut editor.console.draft);
    let (value, events) = evaluate(editor, &source);
    let console = &mut editor.console;
    console.push(Line::Typed(source.clone()));
    events.into_iter().for_each(|(tick, event)| console.hear(tick, event));
    console.push(value.map_or_else(Line::Failed, Line::Value));
    console.typed.retain(|old| *old != source);
    console.typed.push(source);
    console.recalled = 0;
    editor.ctx.request_repaint();
}

fn show(editor: &mut Editor, ui: &mut Ui) {
    panels::footer(ui, |ui| prompt(editor, ui));
    panels::padded(ui, |ui| {
        if editor.console.lines.is_empty() {
            let words = "What scripts print shows here. A line of Luau runs against the game as it plays, or else \
                         against a fresh start of the level.";
            return widgets::note(ui, words);
        }
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.spacing_mut().interact_size.y = LINE_HEIGHT;
        let list = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).stick_to_bottom(true);
        list.show_rows(ui, LINE_HEIGHT, editor.console.lines.len(), |ui, rows| {
            for (line, times) in editor.console.lines.range(rows).cloned().collect::<Vec<_>>() {
                ui.horizontal(|ui| row(editor, ui, &line, times));
            }
        });
    });
}

fn row(editor: &mut Editor, ui: &mut Ui, line: &Line, times: u32) {
    let colors = theme::colors(ui);
    let (margin, text, color) = match line {
        Line::Printed(tick, text) => (tick.0.to_string(), text, colors.text),
        Line::Typed(text) => (">".to_owned(), text, colors.weak),
        Line::Value(text) => ("=".to_owned(), text, colors.good),
        Line::Failed(problem) => ("error".to_owned(), &problem.message, colors.bad),
    };
    ui.label(RichText::new(format!("{margin:>5}")).monospace().weak());
    if times > 1 {
        ui.label(RichText::new(format!("×{times}")).monospace().color(colors.warning));
    }
    if let Line::Failed(problem) = line
        && problem.file != "console"
        && ui.link(RichText::new(problem.location()).monospace()).clicked()
    {
        editor.go_to(problem);
    }
    let text: String =
        text.chars().take(LONGEST_LINE).map(|letter| if letter == '\n' { ' ' } else { letter }).collect();
    ui.add(Label::new(RichText::new(text).monospace().color(color)).selectable(true).truncate());
}

fn prompt(editor: &mut Editor, ui: &mut Ui) {
    let (console, id, frame) = (&mut editor.console, egui::Id::new("prompt"), ui.ctx().cumulative_pass_nr());
    if widgets::icon_button(ui, icons::BROOM, "Clear the console").clicked() {
        console.lines.clear();
    }
    let pressed =
        |key| ui.memory(|memory| memory.has_focus(id)) && ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
    let (older, newer, is_entered) = (pressed(Key::ArrowUp), pressed(Key::ArrowDown), pressed(Key::Enter));
    if older || newer {
        console.recalled =
            (console.recalled + usize::from(older)).saturating_sub(newer.into()).min(console.typed.len());
        console.draft = console.typed.get(console.typed.len() - console.recalled).cloned().unwrap_or_default();
        // Forgetting the cursor puts it at the end.
        egui::text_edit::TextEditState::default().store(ui.ctx(), id);
    }
    let edit = TextEdit::singleline(&mut console.draft).id(id).font(TextStyle::Monospace);
    let response = widgets::named(ui.add(widgets::roomy(edit.hint_text("game.player().position"))), "A line of Luau");
    // Brought to the front, it is ready to be typed in.
    if std::mem::replace(&mut console.shown, frame) + 1 < frame && ui.input(|input| !input.pointer.any_down()) {
        response.request_focus();
    }
    if is_entered && !console.draft.trim().is_empty() {
        enter(editor);
    }
}
