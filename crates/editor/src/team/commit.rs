//! Asks for a commit's message, and lists the files that it will take.

use egui::{Label, RichText, ScrollArea, Ui};
use playproof_team::{System, Uncommitted};

use crate::{Editor, dialogs, task::Task, theme, widgets};

/// Unsaved edits are saved first, since a commit takes files.
pub fn ask(editor: &mut Editor) {
    editor.document.commit();
    match editor.document.is_changed() && editor.document.name.is_some() {
        true => editor.save(Some(Box::new(open))),
        false => open(editor),
    }
}

fn open(editor: &mut Editor) {
    let Some(copy) = editor.team.copy.clone() else { return };
    let is_git = copy.system == System::Git;
    let mut listing = Task::start(&editor.ctx, move || copy.uncommitted().map(|files| (files, copy.has_server())));
    let (mut listed, mut message, mut pushes) = (None, String::new(), true);
    editor.ask("Commit your changes", move |editor, ui| {
        listed = listing.answer().or(listed.take());
        dialogs::name_box(ui, &mut message, "Commit message", "What changed, and why");
        let (is_empty, has_server) = match &listed {
            Some(Ok((files, has_server))) => (files.is_empty(), *has_server),
            _ => (false, false),
        };
        match &listed {
            None => widgets::note(ui, "Looking for changes…"),
            Some(Err(problem)) => drop(ui.add(Label::new(problem.to_string()).wrap())),
            Some(Ok(_)) if is_empty => widgets::note(ui, "No file has changed since the last commit."),
            Some(Ok((files, _))) => list(ui, files),
        }
        if is_git && has_server {
            pushes ^= widgets::toggle(ui, "Push, and release my locks", Some(pushes)).clicked();
        }
        let is_shared = has_server && (pushes || !is_git);
        let only_pushes = is_empty && is_git && is_shared;
        let is_ready = listed.is_some() && (only_pushes || !message.trim().is_empty());
        dialogs::buttons(ui, |ui| {
            let verb = if only_pushes { "Push" } else { "Commit changes" };
            if ui.add_enabled_ui(is_ready, |ui| dialogs::confirm(ui, verb)).inner {
                ui.close();
                // An unfinished merge is still committed, though it may change no file.
                let message = if message.trim().is_empty() { "Merge" } else { message.trim() };
                super::sharing::commit(editor, message.to_owned(), is_shared);
            }
            dialogs::cancel(ui);
        });
    });
}

fn list(ui: &mut Ui, files: &[Uncommitted]) {
    let colors = theme::colors(ui);
    egui::Frame::NONE.fill(colors.sunken).corner_radius(theme::ROUNDING).inner_margin(8).show(ui, |ui| {
        ui.spacing_mut().interact_size.y = 18.0;
        let area = ScrollArea::vertical().max_height(180.0).min_scrolled_height(180.0).auto_shrink([false, true]);
        area.show_rows(ui, 18.0, files.len(), |ui, rows| {
            for file in &files[rows] {
                let (glyph, color) = super::panel::look_of(file.fate, colors);
                ui.horizontal(|ui| {
                    ui.label(theme::icon(glyph).color(color));
                    ui.add(Label::new(RichText::new(&file.path).size(12.0)).truncate());
                });
            }
        });
    });
}
