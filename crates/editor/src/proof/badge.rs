//! The badge beside the Play button: the level's verdict. A click opens the details.

use egui::{Align2, Color32, FontId, Popup, Sense, Stroke, StrokeKind, Ui, WidgetInfo, WidgetType, vec2};
use egui_phosphor::regular as icons;
use playproof_prove::{Answer, TrapSearch, Verdict};
use playproof_sim::Tick;

use super::details;
use crate::{
    Editor, theme,
    widgets::{self, count},
};

/// Most searches end sooner than this, in seconds. Until then the last verdict stands, so that it does not flicker.
const PATIENCE: f32 = 0.25;

pub struct Summary {
    pub glyph: &'static str,
    pub color: Color32,
    pub verdict: String,
    pub detail: String,
}

fn summary(editor: &Editor, ui: &Ui) -> Summary {
    let summary = verdict(editor, ui);
    match editor.refused.affects_play() && editor.answer().is_some() {
        true => Summary { color: theme::colors(ui).warning, detail: "Before a file broke".into(), ..summary },
        false => summary,
    }
}

fn verdict(editor: &Editor, ui: &Ui) -> Summary {
    let colors = theme::colors(ui);
    let plain = |glyph, color, verdict: &str, detail: &str| Summary {
        glyph,
        color,
        verdict: verdict.into(),
        detail: detail.into(),
    };
    let waited = ui.ctx().animate_bool_with_time(egui::Id::new("verdict"), editor.answer().is_none(), PATIENCE);
    let shown = editor.proofs.answer.as_ref().filter(|_| waited < 1.0 || editor.answer().is_some());
    match (shown.map(|about| &about.found.0), editor.search_fault()) {
        _ if !editor.document.level().goal => plain(icons::MINUS_CIRCLE, colors.weak, "No goal", "Nothing to prove"),
        (_, Some(problem)) => plain(icons::WARNING_OCTAGON, colors.bad, "Cannot run", &problem.location()),
        (None, _) => plain(icons::HOURGLASS_MEDIUM, colors.weak, "Checking…", "Looking for a way through"),
        (Some(answer), _) => match answer.verdict {
            Verdict::Proven => proven(editor, answer, colors),
            Verdict::Blocked => plain(icons::PROHIBIT, colors.bad, "Blocked", why_blocked(editor, answer)),
            Verdict::Unknown => plain(icons::QUESTION, colors.warning, "Unknown", "No way found in time"),
        },
    }
}

fn why_blocked(editor: &Editor, answer: &Answer) -> &'static str {
    let is_start = |kind: &str| editor.program.kinds.named(kind).is_some_and(|kind| kind.setup.is_player);
    match answer.unreached.iter().any(|thing| thing.is_goal) {
        true => "The goal is out of reach",
        false if !editor.document.level().objects().any(|object| is_start(&object.kind)) => "The level has no start",
        false => "No way to finish",
    }
}

fn proven(editor: &Editor, answer: &Answer, colors: &theme::Colors) -> Summary {
    let seconds = editor.proof().or(answer.proof.as_ref()).map_or(0.0, |proof| Tick(proof.replay.ticks()).seconds());
    let demanded = editor.program.game.manifest.proof.margin;
    if let Some(margin) = editor.margin().filter(|margin| margin.ticks() < demanded) {
        let detail = format!("Allows {} of {demanded} ticks", margin.ticks());
        return Summary { glyph: icons::TIMER, color: colors.warning, verdict: "Proven, too tight".into(), detail };
    }
    let (traps, searched) = match editor.traps().map(|found| (found.traps.len(), found.search)) {
        None => (0, "looking for traps…"),
        Some((traps, TrapSearch::CutShort)) => (traps, "traps not ruled out"),
        Some((traps, TrapSearch::Complete)) => (traps, "no traps"),
    };
    match traps {
        0 => Summary {
            glyph: icons::SEAL_CHECK,
            color: colors.good,
            verdict: "Proven".into(),
            detail: format!("{seconds:.1} s · {searched}"),
        },
        _ => Summary {
            glyph: icons::SEAL_WARNING,
            color: colors.warning,
            verdict: format!("Proven, {}", count(traps, "trap")),
            detail: format!("{seconds:.1} s · one can get stuck"),
        },
    }
}

pub fn badge(editor: &mut Editor, ui: &mut Ui, width: f32) {
    let (colors, summary) = (theme::colors(ui), summary(editor, ui));
    let Summary { glyph, color, verdict, detail } = &summary;
    let (rect, response) = ui.allocate_exact_size(vec2(width, 42.0), Sense::CLICK);
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, verdict));
    let (painter, fill) = (ui.painter_at(rect), color.gamma_multiply(if response.hovered() { 0.22 } else { 0.13 }));
    painter.rect(rect, 9, fill, Stroke::new(1.0, color.gamma_multiply(0.5)), StrokeKind::Inside);
    let left = rect.left_center();
    painter.text(left + vec2(23.0, 0.0), Align2::CENTER_CENTER, glyph, theme::icon_font(24.0), *color);
    let line = |text: &str, font, color, down: f32| {
        let mut job = egui::text::LayoutJob::simple_singleline(text.to_owned(), font, color);
        job.wrap = egui::text::TextWrapping::truncate_at_width(width - 48.0);
        let words = painter.layout_job(job);
        painter.galley(left + vec2(43.0, down - words.size().y / 2.0), words, color);
    };
    line(verdict, theme::bold_font(14.0), *color, -8.0);
    line(detail, FontId::proportional(11.0), colors.text, 9.0);
    if width > 200.0 {
        let corner = rect.right_top() + vec2(-14.0, 13.0);
        painter.text(corner, Align2::CENTER_CENTER, icons::CARET_DOWN, theme::icon_font(12.0), colors.weak);
    }
    let popup = Popup::from_toggle_button_response(&response).align(egui::RectAlign::BOTTOM_END).gap(6.0);
    let stays = egui::PopupCloseBehavior::CloseOnClickOutside;
    if popup.close_behavior(stays).show(|ui| details::show(editor, ui, &summary)).is_none() {
        let help = "After each edit, a search plays the real game to see if the level can be finished.";
        widgets::tip(response, detail, "", help);
    }
}
