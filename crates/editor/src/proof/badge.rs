//! The badge beside the Play button: the level's verdict.

use egui::{Align2, Color32, FontId, Sense, Stroke, StrokeKind, Ui, WidgetInfo, WidgetType, vec2};
use egui_phosphor::regular as icons;
use playproof_prove::Verdict;
use playproof_sim::TICKS_PER_SECOND;

use crate::{Editor, theme, widgets};

/// An icon, a colour, the verdict, and a few words on it.
fn describe(editor: &Editor, colors: &theme::Colors) -> (&'static str, Color32, &'static str, String) {
    match editor.proofs.current(editor) {
        _ if !editor.document.level().goal => (icons::MINUS_CIRCLE, colors.weak, "No goal", "Nothing to prove".into()),
        None => (icons::HOURGLASS_MEDIUM, colors.weak, "Checking…", "Looking for a way through".into()),
        Some(Err(problem)) => (icons::WARNING_OCTAGON, colors.bad, "Cannot run", problem.location()),
        Some(Ok(answer)) => match (answer.verdict, &answer.proof) {
            (_, Some(proof)) => {
                let seconds = proof.replay.ticks() as f32 / TICKS_PER_SECOND as f32;
                (icons::SEAL_CHECK, colors.good, "Proven", format!("Can be finished in {seconds:.1} s"))
            }
            (Verdict::Blocked, _) => (icons::PROHIBIT, colors.bad, "Blocked", "No way to a goal".into()),
            _ => (icons::QUESTION, colors.warning, "Unknown", "No way found in time".into()),
        },
    }
}

pub fn badge(editor: &mut Editor, ui: &mut Ui, width: f32) {
    let colors = theme::colors(ui);
    let (glyph, color, verdict, detail) = describe(editor, colors);
    let (rect, response) = ui.allocate_exact_size(vec2(width, 42.0), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, verdict));
    let painter = ui.painter_at(rect);
    painter.rect(rect, 9, color.gamma_multiply(0.13), Stroke::new(1.0, color.gamma_multiply(0.5)), StrokeKind::Inside);
    let left = rect.left_center();
    painter.text(left + vec2(23.0, 0.0), Align2::CENTER_CENTER, glyph, theme::icon_font(24.0), color);
    painter.text(left + vec2(43.0, -8.0), Align2::LEFT_CENTER, verdict, theme::bold_font(14.0), color);
    painter.text(left + vec2(43.0, 9.0), Align2::LEFT_CENTER, &detail, FontId::proportional(11.0), colors.text);
    widgets::tip(
        response,
        &detail,
        "",
        "After each edit, a search plays the real game to see if the level can be finished.",
    );
}
