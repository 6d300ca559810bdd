//! The game's recorded playtests, drawn over the level: where people went, died and gave up.

use egui::{Align2, Color32, Mesh, Ui};
use egui_phosphor::regular as icons;
use playproof_level::Problem;
use playproof_prove::playtest::{self, Ending, Heatmap, Playtest};

use crate::{
    Editor,
    background::{Background, Version},
    ink::{self, Ink},
    theme, viewport,
    widgets::{self, count},
};

/// From the least trodden cell to the most, as in a report.
const RAMP: [u32; 7] = [0x3b4cc0, 0x2a7fdb, 0x1fb0d8, 0x35d6b0, 0x96e875, 0xe3f25c, 0xfffbd0];
const GAVE_UP: Color32 = Color32::from_rgb(232, 236, 255);

#[derive(Default)]
pub struct Heat {
    runs: Background<Version, Result<Playtest, Problem>>,
    found: Option<Result<Playtest, Problem>>,
}

impl Editor {
    /// The open level's recorded runs, while their overlay is on.
    pub fn playtest(&self) -> Option<&Playtest> {
        self.proofs.heat.found.as_ref()?.as_ref().ok()
    }
}

pub fn update(editor: &mut Editor) {
    let (version, name) = (Version::of(editor), editor.running_name().to_owned());
    let heat = &mut editor.proofs.heat;
    if !editor.settings.overlays.playtests {
        *heat = Heat::default();
        return;
    }
    for (_, found) in heat.runs.news() {
        heat.found = Some(found);
        editor.ctx.request_repaint();
    }
    if editor.changed_files.iter().any(|path| path.starts_with(playtest::FOLDER)) {
        heat.runs.cancel();
    }
    if heat.runs.is_due(&version) && !editor.document.in_gesture() {
        // People played the level as it is saved. Run against the edits, their inputs would go astray.
        let (program, level) = (editor.program.clone(), editor.document.saved().clone());
        heat.runs.start(version, &editor.ctx, move |outbox| {
            let (recordings, unread) = playtest::recordings(&program.game);
            outbox.send(program.rules(&name, &level).map(|rules| {
                let mut found = Playtest::of(&program, &rules, &recordings, &outbox.cancel);
                found.problems.extend(unread);
                found
            }));
        });
    }
}

pub fn paint(editor: &Editor, ink: &Ink) {
    let Some(playtest) = editor.playtest() else { return };
    let (seen, mut mesh) = (ink.plane.visible_cells(), Mesh::default());
    if !playtest.runs.is_empty() {
        ink.painter.rect_filled(ink.plane.view.rect, 0, Color32::from_black_alpha(120));
    }
    for (cell, runs) in playtest.paths.cells().filter(|(cell, _)| seen.contains(*cell)) {
        let heat = playtest.paths.heat(runs);
        let [_, red, green, blue] = RAMP[(heat * (RAMP.len() - 1) as f32).round() as usize].to_be_bytes();
        let color = Color32::from_rgb(red, green, blue);
        ink.fill(&mut mesh, cell.as_vec2(), cell.as_vec2() + 1.0, color.gamma_multiply(0.75));
    }
    ink.painter.add(mesh);
    endings(ink, &playtest.giving_up, GAVE_UP);
    endings(ink, &playtest.deaths, ink::FAILED);
}

/// A disc for each cell, larger the more runs ended there.
fn endings(ink: &Ink, heatmap: &Heatmap, color: Color32) {
    for (cell, runs) in heatmap.cells().filter(|(cell, _)| ink.sees(cell.as_vec2() + 0.5)) {
        let at = ink.plane.screen(cell.as_vec2() + 0.5);
        let radius = ink.plane.cell_points().clamp(10.0, 30.0) * (0.3 + 0.3 * heatmap.heat(runs));
        ink.painter.circle(at, radius, color, (1.5, Color32::from_black_alpha(200)));
        if radius >= 7.0 {
            ink.painter.text(at, Align2::CENTER_CENTER, runs, theme::bold_font(11.0), Color32::BLACK);
        }
    }
}

pub fn legend(editor: &mut Editor, ui: &mut Ui) {
    if !editor.settings.overlays.playtests || editor.play.is_running() {
        return;
    }
    viewport::floating(ui, editor.view.rect, "playtests", Align2::LEFT_TOP, |ui| {
        ui.set_max_width(240.0);
        ui.spacing_mut().interact_size.y = 18.0;
        let playtest = match &editor.proofs.heat.found {
            None => return widgets::note(ui, "Running the playtests…"),
            Some(Err(problem)) => return widgets::note(ui, &format!("The playtests cannot run: {problem}")),
            Some(Ok(playtest)) => playtest,
        };
        ui.label(theme::bold(format!("Playtests: {}", count(playtest.runs.len(), "run"))));
        if playtest.runs.is_empty() {
            return widgets::note(ui, "Record some with `playproof play --record`. They are kept in playtests/.");
        }
        let rows = [
            (Ending::Finished, icons::FLAG_CHECKERED, theme::colors(ui).good, "finished"),
            (Ending::Died, icons::CIRCLE, ink::FAILED, "died"),
            (Ending::GaveUp, icons::CIRCLE, theme::colors(ui).weak, "gave up"),
        ];
        for (ending, glyph, color, words) in rows {
            ui.horizontal(|ui| {
                ui.label(theme::icon(glyph).color(color));
                ui.label(format!("{} {words}", playtest.ending_in(ending).count()));
            });
        }
        widgets::note(ui, "The brighter a cell, the more runs went through it.");
        if playtest.outdated > 0 {
            widgets::note(ui, &format!("{} of an earlier version may go astray.", count(playtest.outdated, "run")));
        }
    });
}
