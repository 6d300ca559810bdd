//! The Problems panel, and its count in the status bar.

use egui::{Align, Button, Label, Layout, RichText, ScrollArea, Ui};
use egui_phosphor::regular as icons;
use playproof_level::Place;
use playproof_prove::lint::{Finding, Fix};

use crate::{
    Editor,
    panels::{self, Home, Panel},
    theme, widgets,
};

pub const PANEL: Panel = Panel {
    name: "Problems",
    icon: icons::WARNING,
    key: egui::Key::Num8,
    home: Home::Bottom,
    starts_open: false,
    show,
};

const ROW_HEIGHT: f32 = 40.0;

/// A button that opens the panel.
pub fn counter(editor: &mut Editor, ui: &mut Ui) {
    let (colors, findings) = (theme::colors(ui), editor.findings());
    let errors = findings.iter().filter(|finding| finding.problem.is_error()).count();
    let (glyph, color) = match (errors, findings.len()) {
        (0, 0) => (icons::CHECK_CIRCLE, colors.weak),
        (0, _) => (icons::WARNING, colors.warning),
        _ => (icons::X_CIRCLE, colors.bad),
    };
    let words = match findings.len() {
        0 => "No problems".to_owned(),
        count => widgets::count(count, "problem"),
    };
    let button = Button::new((theme::icon(glyph).color(color), RichText::new(&words).size(12.0).color(color)));
    if widgets::named(ui.add(button.frame_when_inactive(false)), &words).clicked() {
        editor.reveal(&PANEL);
    }
}

fn show(editor: &mut Editor, ui: &mut Ui) {
    let findings = editor.findings();
    panels::padded(ui, |ui| {
        if findings.is_empty() {
            return widgets::note(ui, "Nothing is wrong with the open level or with the rest of the game.");
        }
        ui.spacing_mut().item_spacing.y = 1.0;
        let list = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0);
        list.show_rows(ui, ROW_HEIGHT, findings.len(), |ui, rows| {
            findings[rows].iter().for_each(|finding| row(editor, ui, finding));
        });
    });
}

fn row(editor: &mut Editor, ui: &mut Ui, finding: &Finding) {
    let (colors, problem) = (theme::colors(ui), &finding.problem);
    let (glyph, color) =
        if problem.is_error() { (icons::X_CIRCLE, colors.bad) } else { (icons::WARNING, colors.warning) };
    let place = match (finding.spot.cell, problem.place) {
        (Some(cell), Place::Object(_)) => problem.clone().at(Place::Cell(cell)).location(),
        _ => problem.location(),
    };
    let below = problem.help.iter().fold(place, |place, help| format!("{place} · {help}"));
    let mut chosen = None;
    ui.spacing_mut().interact_size.y = ROW_HEIGHT;
    let response = widgets::row(ui, &format!("Go to {}: {}", problem.location(), problem.message), false, |ui| {
        ui.spacing_mut().interact_size.y = 0.0;
        ui.label(theme::icon(glyph).color(color));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            for fix in finding.fixes.iter().take(if ui.available_width() > 560.0 { 2 } else { 1 }) {
                let button = Button::new((theme::icon(icons::WRENCH), &fix.label)).fill(colors.chosen);
                chosen = widgets::named(ui.add(button), &fix.label).clicked().then_some(fix).or(chosen);
            }
            ui.vertical(|ui| {
                ui.add_space(4.0);
                ui.add(Label::new(problem.message.lines().next().unwrap_or_default()).truncate());
                ui.add(Label::new(RichText::new(below).small().weak()).truncate());
            });
        });
    });
    if !finding.fixes.is_empty() {
        response
            .context_menu(|ui| chosen = finding.fixes.iter().find(|fix| ui.button(&fix.label).clicked()).or(chosen));
    }
    match chosen.cloned() {
        Some(fix) => editor.go_to_finding(finding, move |editor| mend(editor, &fix)),
        None if response.clicked() => editor.go_to_finding(finding, |_| {}),
        None => {}
    }
}

fn mend(editor: &mut Editor, fix: &Fix) {
    editor.document.apply(&fix.label, |level| fix.apply(level));
}
