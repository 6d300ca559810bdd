//! The Team panel: update and commit, the locks, and the open level's changes in words.

use egui::{Button, Label, Rect, RichText, Sides, Ui};
use egui_phosphor::regular as icons;
use playproof_team::Fate;

use super::{
    COMMIT, LOCK, REGISTER, SHOW_CHANGES, UPDATE,
    changes::{self, Places},
    locks,
};
use crate::{
    Editor,
    commands::Command,
    panels::{self, Home, Panel},
    theme, widgets,
};

pub const PANEL: Panel =
    Panel { name: "Team", icon: icons::USERS, key: egui::Key::G, home: Home::LowerRight, starts_open: false, show };

const MOST_LISTED: usize = 200;

fn show(editor: &mut Editor, ui: &mut Ui) {
    panels::scrolling(ui, |ui| {
        if editor.team.copy.is_none() {
            return widgets::note(ui, "This game is not in a git clone or a Subversion working copy.");
        }
        ui.horizontal_wrapped(|ui| [UPDATE, COMMIT].iter().for_each(|command| button(editor, ui, command)));
        if REGISTER.is_enabled(editor) {
            button(editor, ui, &REGISTER);
        }
        show_locks(editor, ui);
        heading(ui, "Since the last commit", |ui| SHOW_CHANGES.icon_button(editor, ui));
        show_changes(editor, ui);
    });
}

fn button(editor: &mut Editor, ui: &mut Ui, command: &Command) {
    let button = ui.add_enabled(command.is_enabled(editor), Button::new((theme::icon(command.icon), command.name)));
    command.attach(editor, widgets::named(button, command.name), "");
}

fn heading(ui: &mut Ui, title: &str, buttons: impl FnOnce(&mut Ui)) {
    ui.add_space(4.0);
    let text = RichText::new(title.to_uppercase()).font(theme::bold_font(10.5)).extra_letter_spacing(0.7).weak();
    Sides::new().shrink_left().truncate().height(24.0).show(ui, |ui| ui.label(text), buttons);
}

fn show_locks(editor: &mut Editor, ui: &mut Ui) {
    heading(ui, "Locks", |ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        LOCK.icon_button(editor, ui);
        if widgets::icon_button(ui, icons::ARROWS_CLOCKWISE, "Ask the server for its locks").clicked() {
            locks::look(editor);
        }
    });
    let (all, colors) = (&editor.team.locks, theme::colors(ui));
    for lock in all.known.iter().flatten().take(MOST_LISTED) {
        let (tint, holder) = if lock.mine { (colors.good, "you") } else { (colors.warning, &*lock.holder) };
        let file = |ui: &mut Ui| {
            ui.label(theme::icon(icons::LOCK).color(tint));
            ui.add(Label::new(&lock.path).truncate());
        };
        let who = |ui: &mut Ui| ui.weak(holder).on_hover_text(format!("Since {}", locks::day_of(lock)));
        Sides::new().shrink_left().truncate().show(ui, file, who);
    }
    match (&all.unlisted, &all.known) {
        _ if all.is_asking() => widgets::note(ui, "Asking the server…"),
        (Some(problem), _) => widgets::note(ui, &problem.message),
        (None, None) => widgets::note(ui, "The server has not been asked."),
        (None, Some(known)) if known.is_empty() => widgets::note(ui, "No file is locked."),
        (None, Some(_)) => {}
    }
}

fn show_changes(editor: &mut Editor, ui: &mut Ui) {
    changes::update(editor);
    if let Some(Err(problem)) = editor.team.facts.as_ref().map(|facts| &facts.committed) {
        return widgets::note(ui, &problem.to_string());
    }
    let Some(found) = &editor.team.changes.found else { return };
    let (colors, mut place) = (theme::colors(ui), None);
    ui.spacing_mut().item_spacing.y = 1.0;
    for (change, words) in found.list.iter().take(MOST_LISTED) {
        let row = widgets::row(ui, words, false, |ui| {
            let (glyph, tint) = look_of(changes::fate(change), colors);
            ui.label(theme::icon(glyph).color(tint));
            ui.add(Label::new(RichText::new(words).size(12.0)).truncate());
        });
        if row.clicked() {
            place = Places::of(editor, found).outline(change).map(|outline| Rect::from_points(&outline));
        }
    }
    match found.list.len() {
        0 => widgets::note(ui, "This level is as it was committed."),
        count if count > MOST_LISTED => widgets::note(ui, &format!("and {} more", count - MOST_LISTED)),
        _ => {}
    }
    if let Some(place) = place {
        editor.view.pan(editor.view.rect.center() - place.center());
        editor.team.changes.are_shown = true;
    }
}

pub fn look_of(fate: Fate, colors: &theme::Colors) -> (&'static str, egui::Color32) {
    match fate {
        Fate::Added => (icons::PLUS_CIRCLE, colors.good),
        Fate::Changed => (icons::PENCIL_SIMPLE, colors.warning),
        Fate::Removed => (icons::MINUS_CIRCLE, colors.bad),
    }
}
