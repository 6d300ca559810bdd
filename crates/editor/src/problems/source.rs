//! A file's text in a window, open at the line of a problem. It follows the file as that is mended in a text editor.

use egui::{Align, Label, RichText, ScrollArea, Sense, Ui, Window, vec2};
use egui_phosphor::regular as icons;
use playproof_level::{Files, Problem};

use crate::{Editor, theme, widgets};

const LINE_HEIGHT: f32 = 18.0;
const LONGEST_LINE: usize = 400;

pub struct Source {
    file: String,
    lines: Vec<String>,
    /// Until the file changes.
    problem: Option<Problem>,
    needs_scrolling: bool,
}

fn read(editor: &Editor, file: &str) -> Result<Vec<String>, Problem> {
    let shown = |line: &str| line.chars().take(LONGEST_LINE).collect::<String>().replace('\t', "    ");
    Ok(editor.folder.read_text(file)?.lines().map(shown).collect())
}

/// A file that is not text has no lines to show, so the problem itself is.
pub fn open(editor: &mut Editor, problem: &Problem) {
    match read(editor, &problem.file) {
        Ok(lines) => {
            let (file, problem) = (problem.file.clone(), Some(problem.clone()));
            editor.problems.source = Some(Source { file, lines, problem, needs_scrolling: true });
            editor.ctx.request_repaint();
        }
        Err(_) => editor.report(problem.clone()),
    }
}

pub fn show(editor: &mut Editor) {
    let Some(mut source) = editor.problems.source.take() else { return };
    if editor.changed_files.contains(&source.file) {
        let Ok(lines) = read(editor, &source.file) else { return };
        source = Source { lines, problem: None, ..source };
    }
    let (ctx, mut is_closed) = (editor.ctx.clone(), false);
    let frame = egui::Frame::window(&ctx.global_style()).inner_margin(12);
    let window = Window::new("source").title_bar(false).frame(frame).default_size([620.0, 340.0]);
    window.pivot(egui::Align2::CENTER_CENTER).default_pos(editor.view.rect.center()).show(&ctx, |ui| {
        is_closed = heading(editor, ui, &source);
        text(ui, &mut source);
    });
    editor.problems.source = Some(source).filter(|_| !is_closed);
}

/// Returns whether the window is to close.
fn heading(editor: &mut Editor, ui: &mut Ui, source: &Source) -> bool {
    let title = |ui: &mut Ui| {
        ui.label(theme::icon(icons::FILE_CODE).weak());
        ui.add(Label::new(theme::bold(&source.file)).truncate());
    };
    let buttons = |ui: &mut Ui| {
        let is_closed = widgets::icon_button(ui, icons::X, "Close the file").clicked();
        if widgets::icon_button(ui, icons::COPY, "Copy the path and the line").clicked() {
            let line = source.problem.as_ref().and_then(Problem::line).unwrap_or(1);
            ui.ctx().copy_text(format!("{}:{line}", editor.folder.root().join(&source.file).display()));
            editor.say("Copied. The file reloads as soon as your text editor saves it.");
        }
        is_closed
    };
    let is_closed = egui::Sides::new().shrink_left().truncate().show(ui, title, buttons).1;
    if let Some(problem) = &source.problem {
        let message: String = problem.message.chars().take(LONGEST_LINE).collect();
        ui.add(Label::new(RichText::new(message).color(theme::colors(ui).bad)).wrap());
    }
    is_closed
}

fn text(ui: &mut Ui, source: &mut Source) {
    let (colors, marked) = (theme::colors(ui), source.problem.as_ref().and_then(Problem::line));
    ui.spacing_mut().item_spacing.y = 0.0;
    let mut area = ScrollArea::both().auto_shrink(false);
    if std::mem::take(&mut source.needs_scrolling) {
        area = area.vertical_scroll_offset(marked.unwrap_or(0).saturating_sub(7) as f32 * LINE_HEIGHT);
    }
    egui::Frame::NONE.fill(colors.sunken).corner_radius(theme::ROUNDING).inner_margin(6).show(ui, |ui| {
        area.show_rows(ui, LINE_HEIGHT, source.lines.len(), |ui, rows| {
            for (line, number) in source.lines[rows.clone()].iter().zip(rows.start as u32 + 1..) {
                let size = vec2(ui.available_width(), LINE_HEIGHT);
                ui.allocate_ui_with_layout(size, egui::Layout::left_to_right(Align::Center), |ui| {
                    ui.set_min_height(LINE_HEIGHT);
                    if marked == Some(number) {
                        ui.painter().rect_filled(ui.max_rect(), 3, colors.bad.gamma_multiply(0.22));
                    }
                    ui.add(Label::new(RichText::new(format!("{number:>4} ")).monospace().weak()).sense(Sense::hover()));
                    let color = if line.trim_start().starts_with("--") { colors.weak } else { colors.text };
                    ui.add(Label::new(RichText::new(line).monospace().color(color)).selectable(true).extend());
                });
            }
        });
    });
}
