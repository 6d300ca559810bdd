//! Going to where a problem is: an object or a cell in its level, or a line of a file.

use egui::{Color32, Painter};
use glam::Vec2;
use playproof_level::{Place, Problem};
use playproof_prove::lint::Finding;

use crate::{Document, Editor, edit::Selection, panels, theme, tools};

/// For how long a ring closes in on the place, in seconds.
const POINTING_TIME: f64 = 0.9;

impl Editor {
    pub(crate) fn go_to(&mut self, problem: &Problem) {
        self.go_to_finding(&super::unlinted(problem), |_| {});
    }

    /// Runs `then` once the finding's level is open. The user may first be asked to save this one.
    pub(super) fn go_to_finding(&mut self, finding: &Finding, then: impl FnOnce(&mut Self) + 'static) {
        let problem = finding.problem.clone();
        let level = problem.file.strip_prefix("levels/").and_then(|file| file.strip_suffix(".level"));
        let is_in_text = finding.rule == "unreadable" || finding.level.is_none();
        let Some(name) = level.filter(|_| !(is_in_text && problem.line().is_some())).map(str::to_owned) else {
            return super::source::open(self, &problem);
        };
        let finding = finding.clone();
        if name == self.running_name() {
            self.show_finding(&finding);
            return then(self);
        }
        self.leave(move |editor| match editor.program.game.level(&name) {
            Ok(level) => {
                editor.set_document(Document::new(Some(name), level));
                // Framing on the next frame would undo the jump.
                editor.needs_framing = false;
                editor.frame_start();
                editor.show_finding(&finding);
                then(editor);
            }
            Err(unread) => super::source::open(editor, &unread),
        });
    }

    fn show_finding(&mut self, Finding { problem, spot, .. }: &Finding) {
        let (id, cell) = match problem.place {
            Place::Object(id) => (Some(id), spot.cell),
            Place::Cell(cell) => (spot.object, Some(cell)),
            Place::File | Place::Line { .. } => (spot.object, spot.cell),
        };
        spot.layer.into_iter().for_each(|layer| self.go_to_layer(layer));
        let level = self.document.level();
        let object = id.and_then(|id| level.object(id)).map(|object| (object.id, object.at.truncate()));
        let cell = cell.map(|cell| self.view.plane(level).middle(cell));
        if let Some((id, _)) = object {
            self.document.selection = Selection::from_iter([id]);
            self.take_tool(&tools::select::TOOL);
            self.reveal(&panels::inspector::PANEL);
        }
        object.map(|(_, at)| at).or(cell).into_iter().for_each(|at| self.point_at(at));
    }

    /// Brings a position into view, and draws the eye to it.
    pub(crate) fn point_at(&mut self, position: Vec2) {
        self.play.playing.iter_mut().for_each(|playing| playing.paused = true);
        self.reveal(&panels::VIEWPORT);
        self.look_at(position);
        self.problems.pointed = Some((position, self.ctx.time()));
    }
}

pub fn paint(editor: &Editor, painter: &Painter) {
    let Some((position, since)) = editor.problems.pointed else { return };
    let left = (1.0 - (editor.ctx.time() - since) / POINTING_TIME) as f32;
    if left > 0.0 {
        let (at, radius) = (editor.view.plane(editor.document.level()).screen(position), 22.0 + 110.0 * left.powi(3));
        let opacity = (left * 4.0).min(1.0);
        painter.circle_stroke(at, radius - 1.5, (6.0, Color32::WHITE.gamma_multiply(opacity)));
        painter.circle_stroke(at, radius, (3.0, theme::SELECTED.gamma_multiply(opacity)));
        editor.ctx.request_repaint();
    }
}
