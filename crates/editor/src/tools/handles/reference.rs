//! The handle of a field that refers to another object: dropped on one, it refers to that; on nothing, to none.

use egui::vec2;
use playproof_level::{Field, FieldType};

use super::Handle;
use crate::{
    Editor,
    edit::objects,
    viewport::{Footprint, Pointer},
    widgets,
};

pub const ICON: &str = egui_phosphor::regular::LINK;

pub fn handles(editor: &Editor, footprint: &Footprint<'_>) -> Vec<Handle> {
    let fields = editor.kind(&footprint.object.kind).into_iter().flat_map(|kind| &kind.fields);
    let references = fields.filter(|field| field.ty == FieldType::Object).cloned().enumerate();
    let handle = |(index, field): (usize, Field)| {
        let at = footprint.bounds().center_bottom() + vec2(22.0 * index as f32, 22.0);
        let help = format!("{}: drag onto an object", widgets::title_case(&field.name));
        Handle::new(at, Some(ICON), &help, move |editor, pointer| refer(editor, pointer, &field))
    };
    references.map(handle).collect()
}

fn refer(editor: &mut Editor, pointer: Pointer, field: &Field) {
    let target = editor.object_at(pointer.at).map(|hit| hit.object.id);
    let id = target.filter(|id| !editor.document.selection.contains(id)).map(|id| id.to_string()).unwrap_or_default();
    let label = format!("Set {}", field.name);
    editor.document.edit_selected(&label, |object| objects::set_field(&mut object.fields, field, id.as_str().into()));
}
