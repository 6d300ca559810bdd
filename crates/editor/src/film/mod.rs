//! The cutscenes' timeline: scrubbing shows a moment in the viewport, and the viewport sets a shot's camera.

mod writing;

use egui::{Align2, Color32, FontId, Painter, Rect, Sense, Ui, WidgetInfo, WidgetType, pos2, vec2};
use egui_phosphor::regular as icons;
use playproof_level::{
    Files,
    cutscene::{Cutscene, Entrance, Take},
};
use playproof_render::space::Eye;

use crate::{
    Editor,
    panels::{self, Home, Panel, inspector::pickers},
    theme,
    widgets::{self, Stepper},
};

pub const PANEL: Panel = Panel {
    name: "Cutscenes",
    icon: icons::FILM_SLATE,
    key: egui::Key::J,
    home: Home::Bottom,
    starts_open: false,
    show: |editor, ui| panels::scrolling(ui, |ui| show(editor, ui)),
};

#[derive(Default)]
pub struct Film {
    name: String,
    seconds: f32,
    is_playing: bool,
    /// The last frame in which the panel showed.
    shown_in: u64,
    /// Each changed file as it was, the latest last.
    earlier: Vec<(String, String)>,
}

impl Editor {
    /// The moment that the timeline is at, while that shows and its set is the open level.
    pub fn film_take(&self) -> Option<Take<'_>> {
        let is_shown = self.film.shown_in + 2 > self.ctx.cumulative_pass_nr() && !self.play.is_running();
        let cutscene = self.program.game.cutscenes.get(&self.film.name).filter(|_| is_shown)?;
        let take = cutscene.shots[cutscene.shot_at(self.film.seconds)].take(self.film.seconds);
        (self.document.name.as_ref() == Some(&take.shot.set)).then_some(take)
    }
}

/// The part of the viewport that a wide screen would show, and the caption.
pub fn paint(editor: &Editor, painter: &Painter) {
    let Some(take) = editor.film_take() else { return };
    let rect = editor.view.rect;
    let screen = Rect::from_center_size(rect.center(), vec2(16.0 / 9.0, 1.0) * rect.size().min_elem());
    painter.rect_stroke(screen, 0, (2000.0, Color32::from_black_alpha(140)), egui::StrokeKind::Outside);
    if !take.shot.caption.is_empty() {
        crate::viewport::paint_tag(painter, screen.center_bottom() - vec2(0.0, 24.0), &take.shot.caption);
    }
}

/// Another set is opened only if that loses nothing, since a question at each cut would be no way to scrub.
fn go_to(editor: &mut Editor, cutscene: &Cutscene, seconds: f32) {
    editor.film.seconds = seconds.clamp(0.0, cutscene.seconds() - 0.001);
    let take = cutscene.shots[cutscene.shot_at(seconds)].take(seconds);
    if editor.document.name.as_ref() != Some(&take.shot.set) && editor.level_names.contains(&take.shot.set) {
        match editor.document.is_changed() {
            true => editor.warn(format!("Save this level to see the shot, which is in {}.", take.shot.set)),
            false => editor.open_level(&take.shot.set),
        }
    }
    if editor.film_take().is_some() {
        (editor.view.eye, editor.needs_framing) = (Eye::of_stand(take.stand), false);
    }
    editor.ctx.request_repaint();
}

fn show(editor: &mut Editor, ui: &mut Ui) {
    editor.film.shown_in = ui.ctx().cumulative_pass_nr();
    let game = editor.program.game.clone();
    let cutscene = game.cutscenes.get(&editor.film.name);
    ui.horizontal(|ui| {
        let names = || game.cutscenes.keys().map(|name| (name.clone(), name.clone())).collect();
        let picked = ui
            .allocate_ui(vec2(170.0, theme::ROW), |ui| pickers::listed(ui, "Cutscene", Some(&editor.film.name), names));
        if let Some(name) =
            picked.inner.or(game.cutscenes.keys().next().filter(|_| editor.film.name.is_empty()).cloned())
        {
            editor.film.name.clone_from(&name);
            go_to(editor, &game.cutscenes[&name], 0.0);
        }
        if widgets::icon_button(ui, icons::FILE_PLUS, "New cutscene, in this level").clicked() {
            begin(editor);
        }
        cutscene.into_iter().for_each(|cutscene| controls(editor, ui, cutscene));
    });
    match cutscene {
        Some(cutscene) => {
            timeline(editor, ui, cutscene);
            settings(editor, ui, cutscene);
        }
        None => widgets::note(ui, "Open a 3D level to be the set, and press New cutscene to begin one from this view."),
    }
}

fn begin(editor: &mut Editor) {
    let Some(set) = editor.document.name.clone().filter(|_| editor.is_3d()) else {
        return editor.refuse("a cutscene needs a saved 3D level as its set");
    };
    let mut names = (1..).map(|number| format!("scene_{number}"));
    editor.film.name = names.find(|name| !editor.folder.exists(&Cutscene::file(name))).unwrap_or_default();
    let text = format!("format = 1\n\n[[shot]]\nset = {}\n", toml_edit::Value::from(set));
    writing::write(editor, &Cutscene::file(&editor.film.name), &text);
    editor.film.seconds = 0.0;
    aim(editor, false);
}

fn controls(editor: &mut Editor, ui: &mut Ui, cutscene: &Cutscene) {
    let (index, is_playing) = (cutscene.shot_at(editor.film.seconds), editor.film.is_playing);
    if widgets::icon_button(ui, if is_playing { icons::PAUSE } else { icons::PLAY }, "Play the cutscene").clicked() {
        editor.film.is_playing ^= true;
        editor.film.seconds *= f32::from(editor.film.seconds < cutscene.seconds() - 0.01);
    } else if is_playing {
        let seconds = editor.film.seconds + ui.input(|input| input.stable_dt).min(0.5);
        editor.film.is_playing = seconds < cutscene.seconds();
        go_to(editor, cutscene, seconds);
    }
    ui.add_sized(
        [86.0, theme::ROW],
        egui::Label::new(format!("{:.1} of {:.1} s", editor.film.seconds, cutscene.seconds())),
    );
    ui.add_enabled_ui(editor.is_3d() && editor.document.name.is_some(), |ui| {
        for (name, is_end) in [("Start from this view", false), ("End on this view", true)] {
            if ui.button(name).on_hover_text("Fly the viewport to where the shot's camera should be.").clicked() {
                aim(editor, is_end);
            }
        }
    });
    if ui.button("Add a shot").on_hover_text("A copy of this one, at the end.").clicked() {
        writing::edit(editor, |shots| {
            let mut copy = shots.get(index).cloned().unwrap_or_default();
            copy["set"] = toml_edit::value(&cutscene.shots[index].set);
            // Tables are written in the order of their positions, which a copy shares with its original.
            let actors = copy.get_mut("actor").and_then(toml_edit::Item::as_array_of_tables_mut);
            actors.into_iter().flat_map(|all| all.iter_mut()).for_each(|actor| actor.set_position(None));
            copy.set_position(None);
            shots.push(copy);
        });
        editor.film.seconds = cutscene.seconds() + 0.001;
    }
    if widgets::icon_button(ui, icons::TRASH, "Remove this shot").clicked() {
        writing::edit(editor, |shots| {
            keep_next_set(shots, cutscene, index);
            shots.remove(index);
        });
    }
    if ui
        .add_enabled_ui(!editor.film.earlier.is_empty(), |ui| {
            widgets::icon_button(ui, icons::ARROW_U_UP_LEFT, "Undo in the cutscene")
        })
        .inner
        .clicked()
    {
        writing::undo(editor);
    }
}

/// The shot after this one may have its set only from this one.
fn keep_next_set(shots: &mut toml_edit::ArrayOfTables, cutscene: &Cutscene, index: usize) {
    let next = shots.get_mut(index + 1).zip(cutscene.shots.get(index + 1));
    next.into_iter().for_each(|(table, shot)| table["set"] = toml_edit::value(&shot.set));
}

/// Gives the current shot the open level and the viewport's camera, at its start or its end.
fn aim(editor: &mut Editor, is_end: bool) {
    let Some(cutscene) = editor.program.game.cutscenes.get(&editor.film.name).cloned() else { return };
    let (index, eye) = (cutscene.shot_at(editor.film.seconds), editor.view.eye);
    let distance = editor.place_at(editor.view.rect.center()).distance(eye.at).clamp(2.0, 40.0);
    let from = eye.at - cutscene.shots[index].carried(f32::from(is_end));
    let [place, look] = if is_end { ["to", "look_to"] } else { ["from", "look"] };
    let set = editor.running_name().to_owned();
    writing::edit(editor, |shots| {
        if set != cutscene.shots[index].set {
            keep_next_set(shots, &cutscene, index);
            shots.get_mut(index).into_iter().for_each(|shot| shot["set"] = toml_edit::value(&set));
        }
        let Some(shot) = shots.get_mut(index) else { return };
        writing::set_point(shot, place, from);
        writing::set_point(shot, look, from + eye.forward() * distance);
    });
}

fn timeline(editor: &mut Editor, ui: &mut Ui, cutscene: &Cutscene) {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 42.0), Sense::click_and_drag());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Slider, true, "Shots"));
    if let Some(at) = response.interact_pointer_pos() {
        editor.film.is_playing = false;
        go_to(editor, cutscene, (at.x - rect.left()) / rect.width() * cutscene.seconds());
    }
    let (colors, x) = (theme::colors(ui), |seconds: f32| rect.left() + rect.width() * seconds / cutscene.seconds());
    for (index, shot) in cutscene.shots.iter().enumerate() {
        let block = Rect::from_x_y_ranges(x(shot.start) + 1.0..=x(shot.start + shot.seconds) - 1.0, rect.y_range());
        let painter = ui.painter_at(block);
        painter.rect_filled(
            block,
            5,
            if index == cutscene.shot_at(editor.film.seconds) { colors.chosen } else { colors.raised },
        );
        let title = format!("{}  {}", index + 1, if shot.picture.is_empty() { &shot.set } else { &shot.picture });
        painter.text(block.left_top() + vec2(7.0, 5.0), Align2::LEFT_TOP, title, theme::bold_font(12.0), colors.text);
        painter.text(
            block.left_top() + vec2(7.0, 23.0),
            Align2::LEFT_TOP,
            &shot.caption,
            FontId::proportional(11.0),
            colors.weak,
        );
    }
    ui.painter().vline(x(editor.film.seconds), rect.y_range(), (2.0, colors.good));
    ui.painter().circle_filled(pos2(x(editor.film.seconds), rect.top()), 4.0, colors.good);
}

fn settings(editor: &mut Editor, ui: &mut Ui, cutscene: &Cutscene) {
    let index = cutscene.shot_at(editor.film.seconds);
    let shot = &cutscene.shots[index];
    let mut change = |change: &dyn Fn(&mut toml_edit::Table)| {
        writing::edit(editor, |shots| shots.get_mut(index).into_iter().for_each(change))
    };
    ui.horizontal(|ui| {
        let numbers = [
            ("seconds", shot.seconds, "s"),
            ("zoom", shot.stands[0].zoom, "× at first"),
            ("zoom_to", shot.stands[1].zoom, "× at last"),
        ];
        for (key, number, unit) in numbers {
            let stepper =
                Stepper::new(key, Some(number.into())).step(0.25).range(0.25..=20_f64.max(number.into())).unit(unit);
            if let Some(number) = ui
                .allocate_ui(vec2(if key == "seconds" { 96.0 } else { 132.0 }, theme::ROW), |ui| stepper.value(ui))
                .inner
            {
                change(&|shot| writing::set_number(shot, key, number as f32));
            }
        }
        for (entrance, word) in [(Entrance::Cut, "cut"), (Entrance::Fade, "fade"), (Entrance::Crossfade, "crossfade")] {
            if widgets::toggle(ui, &widgets::title_case(word), Some(shot.enter == entrance)).clicked() {
                change(&|shot| shot["enter"] = toml_edit::value(word));
            }
        }
        if let Some(caption) = widgets::text_box(ui, "Caption", Some(&shot.caption), "Caption") {
            change(&|shot| shot["caption"] = toml_edit::value(&caption));
        }
    });
}
