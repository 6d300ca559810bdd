//! Shows only the objects that have one option of a `choices` field, such as those of one dimension.

use std::sync::Arc;

use egui::Ui;
use playproof_level::{FieldType, Level, Object, Value};
use playproof_sim::Kinds;

use crate::{Editor, widgets};

#[derive(Clone, PartialEq)]
pub struct Only {
    field: String,
    option: String,
}

impl Only {
    fn choices<'a>(&self, object: &'a Object, kinds: &'a Kinds) -> Option<&'a [Value]> {
        let field = kinds.named(&object.kind)?.schema.field(&self.field)?;
        let value = object.fields.get(&self.field).unwrap_or(&field.default);
        value.as_list().filter(|_| matches!(field.ty, FieldType::Choices(_)))
    }

    /// An object with nothing chosen belongs to every option.
    pub fn shows(&self, object: &Object, kinds: &Kinds) -> bool {
        let is_it = |chosen: &Value| chosen.as_text() == Some(&self.option);
        self.choices(object, kinds).is_none_or(|chosen| chosen.is_empty() || chosen.iter().any(is_it))
    }

    pub fn thin_out(&self, level: &mut Level, kinds: &Kinds) {
        for layer in level.layers.iter_mut().filter(|layer| !layer.objects().is_empty()) {
            Arc::make_mut(layer).objects_mut().into_iter().for_each(|all| all.retain(|it| self.shows(it, kinds)));
        }
    }

    /// Makes a new object one of those that are shown.
    pub fn enrol(&self, object: &mut Object, kinds: &Kinds) {
        if self.choices(object, kinds).is_some() {
            object.fields.insert(self.field.clone(), Value::list([self.option.as_str().into()]));
        }
    }
}

/// A row of buttons for each such field that several kinds have.
pub fn buttons(editor: &mut Editor, ui: &mut Ui) {
    let kinds = editor.program.kinds.clone();
    let mut fields: Vec<_> = (kinds.iter().flat_map(|kind| &kind.schema.fields))
        .filter_map(
            |field| if let FieldType::Choices(options) = &field.ty { Some((&field.name, options)) } else { None },
        )
        .collect();
    fields.sort();
    let fields: Vec<_> =
        fields.chunk_by(|one, other| one.0 == other.0).filter_map(|alike| alike.get(1).copied()).collect();
    editor
        .only
        .take_if(|only| !fields.iter().any(|(name, options)| **name == only.field && options.contains(&only.option)));
    for (name, options) in fields {
        widgets::section(ui, &format!("View {}", widgets::title_case(name).to_lowercase()));
        let only = |option: &String| Some(Only { field: name.clone(), option: option.clone() });
        let labels: Vec<_> = options.iter().map(|option| format!("Only {option}")).collect();
        let each = options.iter().zip(&labels).map(|(option, label)| (only(option), label.as_str()));
        let all: Vec<_> = [(None, "All")].into_iter().chain(each).collect();
        if let Some(chosen) = widgets::choice(ui, &all, Some(&editor.only)) {
            editor.only = chosen;
            editor.document.deselect();
        }
    }
}
