//! What floats over the running game: the timeline with its buttons, and a script's error.

use egui::{Align2, Button, Label, Rect, RichText, Sense, Ui, WidgetInfo, WidgetType, pos2, vec2};
use egui_phosphor::regular as icons;
use playproof_level::Problem;
use playproof_sim::{TICKS_PER_SECOND, Tick};

use super::{KEEP, PAUSE, Playing, RESTART, SLOWER, STEP, STEP_BACK, TAKE_OVER, TOOLS, timeline::Moment};
use crate::{Editor, commands::Command, debug, proof, theme, viewport, widgets};

/// The strip beneath the viewport that the bar takes, so that it never hides a level's floor.
pub const BAR_HEIGHT: f32 = 64.0;
const WIDEST: f32 = 640.0;

pub fn show(editor: &mut Editor, ui: &mut Ui) {
    let rect = editor.view.rect;
    viewport::floating(ui, rect.with_max_y(rect.max.y + BAR_HEIGHT), "play", Align2::CENTER_BOTTOM, |ui| {
        ui.set_width((rect.width() - 56.0).clamp(120.0, WIDEST));
        ui.spacing_mut().item_spacing = vec2(2.0, 2.0);
        notice(editor, ui);
        ui.horizontal(|ui| controls(editor, ui));
    });
    if editor.script_fault().is_some() && editor.problem.is_none() {
        viewport::floating(ui, rect, "fault", Align2::CENTER_TOP, |ui| fault(editor, ui));
    }
}

/// A line on what is going on, with the one thing to do about it.
fn notice(editor: &mut Editor, ui: &mut Ui) {
    let Some(playing) = editor.play.playing.as_ref().filter(|playing| playing.fault.is_none()) else { return };
    let what = playing.watching.as_deref();
    let (words, hint, offer) = if KEEP.is_enabled(editor) {
        ("You finished the level".to_owned(), "", Some(KEEP))
    } else if playing.paused {
        ("Paused".to_owned(), "Edit the level, or drag through time.", Some(TAKE_OVER))
    } else if playing.is_replaying() {
        (format!("Watching {}", what.unwrap_or("your run")), "Press a key of the game to take over.", Some(TAKE_OVER))
    } else {
        return;
    };
    let left = |ui: &mut Ui| {
        ui.add_space(4.0);
        ui.label(theme::bold(words));
        ui.add_space(6.0);
        ui.add(Label::new(RichText::new(hint).size(12.0).weak()).truncate());
    };
    let right = |ui: &mut Ui| {
        if let Some(command) = offer.filter(|command| command.is_enabled(editor)) {
            let button = widgets::primary_button(ui, command.name);
            button.surrender_focus();
            command.attach(editor, button, "");
        }
    };
    egui::Sides::new().shrink_left().truncate().height(theme::ROW).show(ui, left, right);
}

fn controls(editor: &mut Editor, ui: &mut Ui) {
    let Some(paused) = editor.play.playing.as_ref().map(|playing| playing.paused) else { return };
    let mut pause: Command = PAUSE;
    pause.icon = if paused { icons::PLAY } else { icons::PAUSE };
    [RESTART, STEP_BACK, pause, STEP].iter().for_each(|command| command.icon_button(editor, ui));
    ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
        if widgets::icon_button(ui, debug::PANEL.icon, "Inspect the entities").clicked() {
            editor.reveal(&debug::PANEL);
        }
        [proof::switches::COLLIDERS, TOOLS].iter().for_each(|command| command.icon_button(editor, ui));
        let speed = RichText::new(["1×", "½×", "¼×", "⅛×"][usize::from(editor.play.slowness)]);
        let button = Button::new(speed).sense(Sense::CLICK).min_size(vec2(40.0, 0.0));
        let button = ui.add(button.selected(editor.play.slowness > 0));
        SLOWER.attach(editor, widgets::named(button, SLOWER.name), "Half, a quarter, an eighth, then full speed.");
        let Some(playing) = &editor.play.playing else { return };
        let clock = RichText::new(clock(playing.run().state.tick)).monospace();
        ui.add_sized([66.0, 24.0], Label::new(clock)).on_hover_text(format!("Tick {}", playing.run().state.tick.0));
        if let Some(moment) = slider(playing, ui) {
            super::scrub(editor, moment);
            ui.ctx().request_repaint();
        }
    });
}

/// Such as `1:07.35`.
fn clock(tick: Tick) -> String {
    let hundredths = u64::from(tick.0) * 100 / u64::from(TICKS_PER_SECOND);
    format!("{}:{:02}.{:02}", hundredths / 6000, hundredths / 100 % 60, hundredths % 100)
}

/// Notched where the level started again. Returns the moment that it is dragged to.
fn slider(playing: &Playing, ui: &mut Ui) -> Option<Moment> {
    let colors = theme::colors(ui);
    let (first, end) = (playing.timeline.first(), playing.timeline.end());
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width().max(24.0), 24.0), Sense::CLICK | Sense::DRAG);
    response.widget_info(|| WidgetInfo::slider(true, playing.moment.into(), "Timeline"));
    let track = Rect::from_center_size(rect.center(), vec2(rect.width() - 20.0, 6.0));
    let x_of = |moment: Moment| track.left() + track.width() * (moment - first) as f32 / (end - first).max(1) as f32;
    let knob = pos2(x_of(playing.moment.max(first)), track.center().y);
    ui.painter().rect_filled(track, 3, colors.hovered);
    ui.painter().rect_filled(track.with_max_x(knob.x), 3, colors.accent);
    for start in playing.timeline.attempts().iter().filter(|start| **start > first) {
        ui.painter().vline(x_of(*start), track.expand(4.0).y_range(), (2.0, colors.bad));
    }
    ui.painter().circle(knob, if response.hovered() { 8.0 } else { 6.5 }, egui::Color32::WHITE, (1.5, colors.accent));
    let share = (response.interact_pointer_pos()?.x - track.left()) / track.width();
    let moment = first + ((end - first) as f32 * share.clamp(0.0, 1.0)).round() as Moment;
    (moment != playing.moment || !playing.paused).then_some(moment)
}

fn fault(editor: &mut Editor, ui: &mut Ui) {
    let (Some(fault), Some(run)) = (editor.script_fault(), editor.running()) else { return };
    let (colors, problem) = (theme::colors(ui), fault.problem.clone());
    ui.set_width(ui.available_width().min(520.0));
    ui.horizontal_wrapped(|ui| {
        ui.label(theme::icon(icons::BUG).color(colors.bad));
        ui.label(theme::bold(format!("Script error at tick {}", fault.tick.0)));
        if let Some(culprit) = &fault.culprit {
            ui.weak(format!("in {} of {}", culprit.handler, run.rules.kinds[culprit.kind].schema.name));
        }
    });
    ui.add(Label::new(problem.message.chars().take(600).collect::<String>()).wrap().selectable(true));
    let callers = callers(&problem);
    for (depth, frame) in std::iter::once(&problem).chain(&callers).enumerate() {
        ui.horizontal(|ui| {
            ui.spacing_mut().interact_size.y = 0.0;
            ui.weak(if depth == 0 { "at" } else { "called from" });
            let link = ui.link(RichText::new(frame.location()).monospace());
            link.widget_info(|| WidgetInfo::labeled(WidgetType::Link, true, frame.location()));
            if link.clicked() {
                editor.go_to(frame);
            }
        });
    }
    problem.help.iter().filter(|_| callers.is_empty()).for_each(|help| widgets::note(ui, help));
    widgets::note(ui, "Play stands just before that tick. Mend the script or a field, and F6 goes on.");
}

/// The stack, which a script's problem gives as its help: `called from a.luau:1, from b.luau:2`.
fn callers(problem: &Problem) -> Vec<Problem> {
    let listed = problem.help.as_deref().and_then(|help| help.strip_prefix("called from "));
    let frame = |place: &str| {
        let (file, line) = place.rsplit_once(':')?;
        Some(Problem::error(file, &problem.message).at_line(line.parse().ok()?))
    };
    listed.into_iter().flat_map(|listed| listed.split(", from ")).filter_map(frame).collect()
}
