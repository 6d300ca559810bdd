//! A list that narrows as one types: the command palette, and the levels to open.

use egui::{Align, Key, Layout, Modifiers, ScrollArea};

use crate::{Editor, commands, theme, widgets};

struct Entry {
    icon: &'static str,
    name: String,
    /// Shown faintly after the name, and searched too.
    detail: String,
    keys: String,
    run: Box<dyn Fn(&mut Editor)>,
}

pub fn commands(editor: &mut Editor) {
    let entries = commands::all().filter(|(_, command)| command.is_enabled(editor)).map(|(menu, command)| Entry {
        icon: command.icon,
        name: command.name.to_owned(),
        detail: menu.to_owned(),
        keys: command.shortcut(editor),
        run: Box::new(move |editor| command.run(editor)),
    });
    let entries = entries.collect();
    open(editor, "Find a command", entries);
}

pub fn levels(editor: &mut Editor) {
    editor.rescan();
    let entries = editor.level_names.iter().cloned().map(|name| Entry {
        icon: egui_phosphor::regular::MAP_TRIFOLD,
        name: name.clone(),
        detail: String::new(),
        keys: String::new(),
        run: Box::new(move |editor| editor.open_level(&name)),
    });
    let entries = entries.collect();
    open(editor, "Open a level", entries);
}

fn open(editor: &mut Editor, title: &str, entries: Vec<Entry>) {
    let (mut query, mut chosen) = (String::new(), 0_usize);
    editor.ask(title, move |editor, ui| {
        let [up, down, entered] = [Key::ArrowUp, Key::ArrowDown, Key::Enter]
            .map(|key| ui.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key)));
        let search = widgets::search_box(ui, &mut query, "Type to search");
        search.request_focus();
        let mut found: Vec<&Entry> = entries
            .iter()
            .filter(|entry| widgets::matches(&query, &format!("{} {}", entry.name, entry.detail)))
            .collect();
        found.sort_by_key(|entry| !entry.name.to_lowercase().starts_with(&query.trim().to_lowercase()));
        chosen =
            if search.changed() { 0 } else { (chosen + down).saturating_sub(up).min(found.len().saturating_sub(1)) };
        let mut picked = found.get(chosen).filter(|_| entered > 0);
        let height = (ui.ctx().content_rect().height() * 0.45).min(entries.len().max(1) as f32 * (theme::ROW + 2.0));
        ScrollArea::vertical().max_height(height).min_scrolled_height(height).auto_shrink(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            for (index, entry) in found.iter().enumerate() {
                let row = widgets::row(ui, &entry.name, index == chosen, |ui| show_entry(ui, entry));
                if index == chosen && (up + down > 0 || search.changed()) {
                    row.scroll_to_me(None);
                }
                picked = picked.or(row.clicked().then_some(entry));
            }
            if found.is_empty() {
                widgets::note(ui, "Nothing matches.");
            }
        });
        if let Some(entry) = picked {
            ui.close();
            search.surrender_focus();
            (entry.run)(editor);
        }
    });
}

fn show_entry(ui: &mut egui::Ui, entry: &Entry) {
    ui.label(theme::icon(entry.icon).weak());
    ui.label(&entry.name);
    ui.label(egui::RichText::new(&entry.detail).small().weak());
    if !entry.keys.is_empty() {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| widgets::key_cap(ui, &entry.keys));
    }
}
