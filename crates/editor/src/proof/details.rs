//! What opens under the badge: each thing that the search found, with the way to it and its replay.

use egui::{Align, Label, Layout, RichText, ScrollArea, Ui};
use egui_phosphor::regular as icons;
use glam::Vec2;
use playproof_prove::{Answer, Source, TrapSearch, Verdict};
use playproof_sim::{Replay, Tick};

use super::{badge::Summary, switches};
use crate::{
    Editor, play, theme,
    widgets::{self, count},
};

/// Of each sort. The rest are counted.
const MOST_LISTED: usize = 12;

struct Entry {
    glyph: &'static str,
    words: String,
    at: Vec2,
    /// What the play bar calls it, and the replay.
    watch: Option<(String, Replay)>,
}

pub fn show(editor: &mut Editor, ui: &mut Ui, summary: &Summary) {
    ui.set_width(340.0);
    let room = ui.ctx().content_rect().height() - 120.0;
    ScrollArea::vertical().max_height(room).min_scrolled_height(room).show(ui, |ui| {
        crate::panels::padded(ui, |ui| {
            ui.label(RichText::new(&summary.verdict).font(theme::bold_font(16.0)).color(summary.color));
            widgets::note(ui, &meaning(editor));
            if editor.proof().is_some() {
                proven(editor, ui);
            } else if let Some(entries) = editor.answer().map(failures) {
                list(editor, ui, "Why", theme::colors(ui).bad, entries);
            }
            widgets::section(ui, "Show over the level");
            ui.spacing_mut().item_spacing.y = 0.0;
            switches::COMMANDS.iter().for_each(|switch| switch.menu_item(editor, ui));
        });
    });
}

fn meaning(editor: &Editor) -> String {
    let Some(answer) = editor.answer().filter(|_| editor.search_fault().is_none()) else {
        return match editor.search_fault() {
            Some(problem) => problem.to_string(),
            None if editor.document.level().goal => "The search is playing the level as it now is.".into(),
            None => "This level is not meant to be finished, so no search runs.".into(),
        };
    };
    let took = format!("{:.0} ms", answer.elapsed.as_secs_f64() * 1000.0);
    match (editor.proof(), answer.verdict) {
        (Some(proof), _) => {
            let seconds = Tick(proof.replay.ticks()).seconds();
            let how = match answer.proof.as_ref().map(|first| first.source) {
                Some(Source::Recorded) => "An earlier proof still holds; checking took",
                _ => "The search took",
            };
            format!("A replay of the real game finishes the level in {seconds:.1} s. {how} {took}.")
        }
        (None, Verdict::Blocked) => {
            format!("In {took}, the search ran out of things to try. What it reached is shaded.")
        }
        (None, _) => "The search ran out of time. If you finish the level yourself, your run can be the proof.".into(),
    }
}

fn proven(editor: &mut Editor, ui: &mut Ui) {
    let colors = theme::colors(ui);
    let button = widgets::primary_button(ui, "Watch the proof");
    if button.clicked() {
        ui.close();
    }
    super::WATCH.attach(editor, button, "Press any of the game's keys to take over.");

    let traps = editor.traps().into_iter().flat_map(|found| &found.traps).zip(1..).map(|(trap, number)| Entry {
        glyph: icons::WARNING_DIAMOND,
        words: format!("Trap {number}"),
        at: trap.cell.as_vec2() + 0.5,
        watch: Some((format!("trap {number}"), trap.replay.clone())),
    });
    let traps = traps.collect();
    list(editor, ui, "Traps", colors.bad, traps);
    let explored = editor.traps().map(|found| (found.search, found.traps.len(), count(found.reach.count(), "cell")));
    let words = match explored {
        None => "Looking for places where the player lives on but cannot finish…".to_owned(),
        Some((TrapSearch::Complete, 0, cells)) => format!("None, in the {cells} that the player can reach."),
        Some((TrapSearch::Complete, _, cells)) => {
            format!("There the player lives on but cannot finish. The search covered {cells}.")
        }
        Some((TrapSearch::CutShort, _, cells)) => format!("The search was cut short after {cells}, and may miss some."),
    };
    widgets::note(ui, &words);

    let spots = editor.margin().into_iter().flat_map(|margin| margin.tight_spots()).map(|input| Entry {
        glyph: icons::TIMER,
        words: format!("{}: ±{}", widgets::title_case(&input.change), count(input.ticks() as usize, "tick")),
        at: input.at,
        watch: None,
    });
    let spots = spots.collect();
    list(editor, ui, "Tight spots", colors.warning, spots);
    let words = match editor.margin().map(|margin| (margin.complete, count(margin.ticks() as usize, "tick"))) {
        None => "Measuring how exact each input has to be…".to_owned(),
        Some((true, ticks)) => format!("Every input may be {ticks} early or late."),
        Some((false, _)) => "There was no time to measure every input.".to_owned(),
    };
    widgets::note(ui, &words);
}

fn failures(answer: &Answer) -> Vec<Entry> {
    let nearest = answer.nearest.iter().map(|nearest| Entry {
        glyph: icons::MAP_PIN,
        words: format!("Nearest: {:.1} cells short", nearest.at.distance(nearest.goal)),
        at: nearest.at,
        watch: Some(("the nearest approach".to_owned(), nearest.replay.clone())),
    });
    let unopened = answer.unopened.iter().map(|thing| (thing, "opened"));
    let things = unopened.chain(answer.unreached.iter().map(|thing| (thing, "reached"))).map(|(thing, never)| Entry {
        glyph: icons::X_CIRCLE,
        words: format!("{} never {never}", widgets::title_case(&thing.kind)),
        at: thing.at,
        watch: None,
    });
    nearest.chain(things).collect()
}

fn list(editor: &mut Editor, ui: &mut Ui, title: &str, color: egui::Color32, entries: Vec<Entry>) {
    widgets::section(ui, title);
    let more = entries.len().saturating_sub(MOST_LISTED);
    for Entry { glyph, words, at, watch } in entries.into_iter().take(MOST_LISTED) {
        let place = format!("{}, {}", at.x.floor(), at.y.floor());
        let mut watched = None;
        let row = widgets::row(ui, &format!("{words} at {place}"), false, |ui| {
            ui.label(theme::icon(glyph).color(color));
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                watched = watch.filter(|(what, _)| {
                    widgets::icon_button(ui, icons::PLAY_CIRCLE, &format!("Watch {what}")).clicked()
                });
                ui.label(RichText::new(&place).small().weak());
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(Label::new(&words).truncate()));
            });
        });
        if let Some((what, replay)) = watched {
            play::watch(editor, &what, &replay);
            ui.close();
        } else if row.clicked() {
            editor.point_at(at);
            ui.close();
        }
    }
    if more > 0 {
        widgets::note(ui, &format!("And {more} more."));
    }
}
