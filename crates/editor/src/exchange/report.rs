//! Takes the files that are dropped on the window, and shows what came of each import and export.

use egui::{Align2, Color32, Id, Label, LayerId, Order, RichText, ScrollArea, Stroke, StrokeKind, Ui, vec2};
use egui_phosphor::regular as icons;
use playproof_convert::Imported;
use playproof_level::Problem;

use super::{Done, Job, Purpose, file_name};
use crate::{
    Editor, theme,
    widgets::{self, count},
};

/// A world of more levels than this is listed in the Levels panel.
const MOST_LEVELS: usize = 6;

pub fn show(editor: &mut Editor, ui: &mut Ui) {
    let (dropped, is_hovering) =
        ui.input(|input| (input.raw.dropped_files.clone(), !input.raw.hovered_files.is_empty()));
    editor.import(dropped.iter().map(|file| file.path().to_owned()));
    if is_hovering {
        paint_target(ui);
    }
    if editor.exchange.outcomes.is_empty() && editor.exchange.queue.is_empty() {
        return;
    }
    let room = ui.ctx().content_rect().shrink2(vec2(6.0, 30.0));
    let mut outcomes = std::mem::take(&mut editor.exchange.outcomes);
    crate::viewport::floating(ui, room, "imports and exports", Align2::RIGHT_BOTTOM, |ui| {
        ui.set_width(370.0);
        let height = room.height() * 0.6;
        ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
            outcomes.retain(|(job, result)| ui.push_id(&job.file, |ui| outcome(editor, ui, job, result)).inner);
            for job in &editor.exchange.queue {
                let verb = if matches!(job.purpose, Purpose::Export(_)) { "Exporting" } else { "Importing" };
                ui.horizontal(|ui| {
                    ui.label(theme::icon(icons::HOURGLASS).weak());
                    ui.add(Label::new(format!("{verb} {}…", file_name(&job.file))).truncate());
                });
            }
        });
    });
    editor.exchange.outcomes = outcomes;
}

fn paint_target(ui: &Ui) {
    let painter = ui.ctx().layer_painter(LayerId::new(Order::Foreground, Id::new("drop target")));
    let (rect, accent) = (ui.ctx().content_rect(), theme::colors(ui).accent);
    painter.rect_filled(rect, 0, Color32::from_black_alpha(170));
    painter.rect(rect.shrink(24.0), 18, accent.gamma_multiply(0.15), Stroke::new(3.0, accent), StrokeKind::Inside);
    painter.text(rect.center(), Align2::CENTER_BOTTOM, icons::DOWNLOAD_SIMPLE, theme::icon_font(72.0), Color32::WHITE);
    painter.text(rect.center(), Align2::CENTER_TOP, "Drop to import", theme::bold_font(26.0), Color32::WHITE);
}

/// Tells whether it stays on show.
fn outcome(editor: &mut Editor, ui: &mut Ui, job: &Job, result: &Result<Done, Problem>) -> bool {
    let (colors, name) = (theme::colors(ui), file_name(&job.file));
    let (title, problems) = match result {
        Ok(Done::Imported(imported)) => (format!("Imported {name}"), &imported.warnings[..]),
        Ok(Done::Exported(exported)) => (format!("Exported {name}"), &exported.warnings[..]),
        Err(problem) if matches!(job.purpose, Purpose::Export(_)) => {
            (format!("{name} was not exported"), std::slice::from_ref(problem))
        }
        Err(problem) => (format!("{name} was not imported"), std::slice::from_ref(problem)),
    };
    let heading = |ui: &mut Ui| {
        ui.label(match result {
            Ok(_) => theme::icon(icons::CHECK_CIRCLE).color(colors.good),
            Err(_) => theme::icon(icons::WARNING_CIRCLE).color(colors.bad),
        });
        ui.add(Label::new(theme::bold(title)).truncate());
    };
    let close = |ui: &mut Ui| widgets::icon_button(ui, icons::X, &format!("Dismiss {name}")).clicked();
    let (_, dismissed) = egui::Sides::new().shrink_left().truncate().show(ui, heading, close);
    match result {
        Ok(Done::Imported(imported)) => gains(editor, ui, job, imported),
        Ok(Done::Exported(_)) => widgets::note(ui, &job.file.display().to_string()),
        Err(_) => {}
    }
    for problem in problems {
        let folder = job.file.with_file_name("").display().to_string();
        let place = problem.location();
        let text = match place.strip_prefix(&folder).unwrap_or(&place) {
            place if place == name => problem.message.clone(),
            place => format!("{place}: {}", problem.message),
        };
        let tint = if problem.is_error() { colors.bad } else { colors.warning };
        ui.add(Label::new(RichText::new(text).size(12.0).color(tint)).wrap().selectable(true));
        problem.help.iter().for_each(|help| widgets::note(ui, help));
    }
    ui.add_space(4.0);
    !dismissed
}

fn gains(editor: &mut Editor, ui: &mut Ui, job: &Job, imported: &Imported) {
    for level in imported.levels.iter().take(MOST_LEVELS) {
        let is_open = editor.document.name.as_ref() == Some(&level.name);
        let row = widgets::row(ui, &format!("Show {}", level.name), is_open, |ui| {
            ui.label(theme::icon(icons::MAP_TRIFOLD).weak());
            ui.add(Label::new(widgets::shortened(&level.name, 24)).truncate());
            let counts = format!("{}, {}", count(level.tiles, "tile"), count(level.objects, "object"));
            ui.add(Label::new(RichText::new(counts).weak()).truncate());
        });
        if row.clicked() {
            editor.show_level(&level.name);
        }
    }
    match (&imported.written[..], imported.levels.len()) {
        ([], _) => widgets::note(ui, "Nothing has changed."),
        (written, 0) => widgets::note(ui, &written.join(", ")),
        (_, ..=MOST_LEVELS) => {}
        (_, all) => widgets::note(ui, &format!("and {} more", all - MOST_LEVELS)),
    }
    let is_watched = editor.watches_source(&job.file);
    if widgets::toggle(ui, "Import again when the file changes", Some(is_watched)).clicked() {
        editor.watch_source(&job.file, !is_watched);
    }
}
