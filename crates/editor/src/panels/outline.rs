//! Every object of the level in a list that can be searched.

use std::sync::Arc;

use egui::{Align, Id, Label, Layout, RichText, ScrollArea, Sense, Ui, vec2};
use playproof_level::{Layer, Level, Object};

use super::{Home, Panel, inspector::caption};
use crate::{Editor, commands, edit::Selection, theme, tools, widgets};

pub const PANEL: Panel = Panel {
    name: "Outline",
    icon: egui_phosphor::regular::LIST_BULLETS,
    key: egui::Key::F,
    home: Home::UpperRight,
    starts_open: true,
    show,
};

#[derive(Clone, Default)]
struct Search {
    query: String,
    /// The revision and the query that `found` is for.
    made_for: Option<(u64, String)>,
    found: Arc<[Arc<Object>]>,
}

/// Front first. The words are looked for in the name, kind, prefab, id, layer and text fields.
fn find(level: &Level, query: &str) -> Arc<[Arc<Object>]> {
    let matches = |layer: &Layer, object: &Object| {
        let texts = object.fields.values().filter_map(|value| value.as_text()).collect::<Vec<_>>().join(" ");
        let (caption, Object { kind, prefab, id, .. }) = (caption(object), object);
        widgets::matches(query, &format!("{caption} {kind} {prefab} {id} {} {texts}", layer.name))
    };
    let objects = level.layers.iter().flat_map(|layer| layer.objects().iter().map(move |object| (layer, object)));
    let found = objects.rev().filter(|(layer, object)| query.is_empty() || matches(layer, object));
    found.map(|(_, object)| object.clone()).collect()
}

fn show(editor: &mut Editor, ui: &mut Ui) {
    let id = Id::new("outline");
    let mut search: Search = ui.data(|data| data.get_temp(id).unwrap_or_default());
    super::padded(ui, |ui| {
        let search_box = widgets::search_box(ui, &mut search.query, "Search the objects");
        if super::was_revealed(ui, &PANEL) {
            search_box.request_focus();
        }
        let wanted = Some((editor.document.revision(), search.query.clone()));
        if search.made_for != wanted {
            (search.found, search.made_for) = (find(editor.document.level(), &search.query), wanted);
        }
        if search.found.is_empty() {
            return widgets::note(
                ui,
                if search.query.is_empty() { "The level has no objects yet." } else { "No object matches." },
            );
        }
        if search_box.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter)) {
            editor.document.selection = search.found.iter().map(|object| object.id).collect();
            editor.take_tool(&tools::select::TOOL);
        }
        ui.spacing_mut().item_spacing.y = 1.0;
        let list = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0);
        list.show_rows(ui, theme::ROW, search.found.len(), |ui, rows| {
            search.found[rows].iter().for_each(|object| row(editor, ui, object))
        });
    });
    ui.data_mut(|data| data.insert_temp(id, search));
}

fn row(editor: &mut Editor, ui: &mut Ui, object: &Object) {
    let (name, place) = (caption(object), format!("{}, {}", object.at.x.floor(), object.at.y.floor()));
    let is_selected = editor.document.selection.contains(&object.id);
    let response = widgets::row(ui, &format!("{name} at {place}"), is_selected, |ui| {
        let (square, _) = ui.allocate_exact_size(vec2(20.0, 20.0), Sense::hover());
        editor.paint_object_thumbnail(ui, object, square);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.label(RichText::new(&place).small().weak());
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(Label::new(&name).truncate()));
        });
    });
    if response.clicked() || (response.secondary_clicked() && !is_selected) {
        let selection = &mut editor.document.selection;
        if ui.input(|input| input.modifiers.is_none()) {
            *selection = Selection::from_iter([object.id]);
        } else if !selection.insert(object.id) {
            selection.remove(&object.id);
        }
        editor.document.marquee = None;
        editor.take_tool(&tools::select::TOOL);
        editor.look_at(object.at.truncate());
    }
    response.context_menu(|ui| commands::context_menu(editor, ui));
}
