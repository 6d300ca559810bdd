//! The control for a field, by its type.

use egui::{Align, Layout, TextEdit, Ui};
use egui_phosphor::regular as icons;
use glam::Vec3;
use playproof_level::{Color, Field, FieldType, Value, text::Plain};

use super::{common, pickers};
use crate::{
    Editor, theme,
    widgets::{self, Stepper},
};

/// Gives each object's new value from its old one, so that what was not touched stays its own.
pub type Change = Box<dyn Fn(&Value) -> Value>;

fn set(value: impl Into<Value>) -> Change {
    let value = value.into();
    Box::new(move |_| value.clone())
}

/// One row for `field`, of which the selected objects have these `values`.
pub fn show(editor: &Editor, ui: &mut Ui, field: &Field, values: &[Value]) -> Option<Change> {
    let name = widgets::title_case(&field.name);
    widgets::property(ui, &name, &field.help, |ui| control(editor, ui, &name, field, values))
}

fn control(editor: &Editor, ui: &mut Ui, name: &str, field: &Field, values: &[Value]) -> Option<Change> {
    let value = common(values.iter());
    let text = value.and_then(Value::as_text);
    let set_text = |text: String| set(text.as_str());
    match &field.ty {
        FieldType::Flag => {
            let on = value.and_then(Value::as_flag);
            let toggle = widgets::toggle(ui, on.map_or(widgets::MIXED, |on| if on { "On" } else { "Off" }), on);
            widgets::named(toggle, name).clicked().then(|| set(on != Some(true)))
        }
        FieldType::Number | FieldType::Integer => number(ui, name, field, value.and_then(Value::as_number)),
        FieldType::Text => widgets::text_box(ui, name, text, "").map(set_text),
        FieldType::Choice(options) => {
            let captions: Vec<String> = options.iter().map(|option| widgets::title_case(option)).collect();
            let options: Vec<_> =
                options.iter().zip(&captions).map(|(option, text)| (option.as_str(), text.as_str())).collect();
            widgets::choice(ui, &options, text.as_ref()).map(set)
        }
        FieldType::Choices(options) => choices(ui, options, values),
        FieldType::Color => pickers::color(ui, name, value.and_then(|value| Color::from_value(value).ok()))
            .map(|color| set(color.to_value())),
        FieldType::Vector => vector(ui, name, values),
        FieldType::Path => match value {
            Some(value) => path(ui, name, Vec::from_value(value).unwrap_or_default()),
            None => typed(ui, name, field, None),
        },
        FieldType::Object => reference(editor, ui, name, text).map(set_text),
        FieldType::Level => pickers::listed(ui, name, text, || pickers::names(&editor.level_names)).map(set_text),
        FieldType::Texture => pickers::texture(editor, ui, name, text).map(set_text),
        FieldType::List | FieldType::Map => typed(ui, name, field, value),
    }
}

fn number(ui: &mut Ui, name: &str, field: &Field, value: Option<f64>) -> Option<Change> {
    let (whole, range) =
        (field.ty == FieldType::Integer, field.min.unwrap_or(f64::MIN)..=field.max.unwrap_or(f64::MAX));
    let is_fine =
        range.end() - range.start() <= 2.0 || field.default.as_number().is_some_and(|number| number.fract() != 0.0);
    let step = if is_fine && !whole { 0.1 } else { 1.0 };
    let stepped = Stepper::new(name, value).whole(whole).step(step).range(range).unit(&field.unit).show(ui)?;
    Some(Box::new(move |old| {
        let new = stepped.from(old.as_number().unwrap_or(0.0));
        Value::Number(if whole { new.round() } else { new })
    }))
}

fn choices(ui: &mut Ui, options: &[String], values: &[Value]) -> Option<Change> {
    let holds = |value: &Value, option: &str| value.as_list().is_some_and(|words| words.contains(&option.into()));
    let mut clicked = None;
    ui.horizontal_wrapped(|ui| {
        for option in options {
            let on = common(values.iter().map(|value| holds(value, option)));
            if widgets::toggle(ui, &widgets::title_case(option), on).clicked() {
                clicked = Some((option.clone(), on != Some(true)));
            }
        }
    });
    let ((clicked, on), options) = (clicked?, options.to_vec());
    Some(Box::new(move |old| {
        let kept = options.iter().filter(|option| if **option == clicked { on } else { holds(old, option) });
        Value::list(kept.map(|option| option.as_str().into()))
    }))
}

fn vector(ui: &mut Ui, name: &str, values: &[Value]) -> Option<Change> {
    let read = |value: &Value| Vec3::from_value(value).unwrap_or_default();
    let axes = if values.iter().any(|value| read(value).z != 0.0) { 3 } else { 2 };
    let mut changed = None;
    ui.columns(axes, |columns| {
        for (axis, (ui, letter)) in columns.iter_mut().zip(["X", "Y", "Z"]).enumerate() {
            let shared = common(values.iter().map(|value| f64::from(read(value)[axis])));
            changed = Stepper::new(&format!("{name} {letter}"), shared)
                .show(ui)
                .map(|stepped| (axis, stepped))
                .or(changed.take());
        }
    });
    let (axis, stepped) = changed?;
    Some(Box::new(move |old| {
        let mut new = read(old);
        new[axis] = stepped.from(new[axis].into()) as f32;
        new.to_value()
    }))
}

fn path(ui: &mut Ui, name: &str, mut points: Vec<Vec3>) -> Option<Change> {
    let before = points.clone();
    for (index, point) in before.iter().enumerate().take(64) {
        let (old, name) = (point.to_value(), format!("{name} {}", index + 1));
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            let (size, layout) =
                (egui::vec2(ui.available_width() - theme::ROW, theme::ROW), Layout::top_down(Align::Min));
            let change = ui.allocate_ui_with_layout(size, layout, |ui| vector(ui, &name, std::slice::from_ref(&old)));
            if widgets::icon_button(ui, icons::X, &format!("Remove {name}")).clicked() {
                points.remove(index);
            } else if let Some((change, point)) = change.inner.zip(points.get_mut(index)) {
                *point = Vec3::from_value(&change(&old)).unwrap_or_default();
            }
        });
    }
    if ui
        .button((theme::icon(icons::PLUS), "Add a point"))
        .on_hover_text("Points can be dragged in the viewport.")
        .clicked()
    {
        points.push(points.last().copied().unwrap_or_default() + Vec3::X * 2.0);
    }
    (points != before).then(|| set(points.to_value()))
}

fn reference(editor: &Editor, ui: &mut Ui, name: &str, id: Option<&str>) -> Option<String> {
    /// Any other is reached by dragging the reference's handle onto it.
    const MOST_LISTED: usize = 300;
    let level = editor.document.level();
    let caption = |object: &playproof_level::Object| {
        format!("{} ({}, {})", super::objects::caption(object), object.at.x, object.at.y)
    };
    let shown = id.map(|id| match id.parse().ok().and_then(|id| level.object(id)) {
        Some(object) => caption(object),
        None if id.is_empty() => String::new(),
        None => format!("Missing: {id}"),
    });
    pickers::listed(ui, name, shown.as_deref(), || {
        let others = level.objects().filter(|object| !editor.document.selection.contains(&object.id));
        let listed = others.take(MOST_LISTED).map(|object| (object.id.to_string(), caption(object)));
        std::iter::once(Default::default()).chain(listed).collect()
    })
}

/// A list or a table, typed as in the level's file. It applies whenever the text can be read.
fn typed(ui: &mut Ui, name: &str, field: &Field, value: Option<&Value>) -> Option<Change> {
    let id = ui.id().with("typed");
    let draft = ui.memory(|memory| memory.data.get_temp::<String>(id).filter(|_| memory.has_focus(id)));
    let mut text = draft.unwrap_or_else(|| value.map(Value::to_string).unwrap_or_default());
    let edit = TextEdit::multiline(&mut text)
        .id(id)
        .desired_rows(1)
        .font(egui::TextStyle::Monospace)
        .hint_text(widgets::MIXED);
    let response = widgets::named(ui.add(widgets::roomy(edit)), name);
    ui.data_mut(|data| data.insert_temp(id, text.clone()));
    if !response.has_focus() {
        return None;
    }
    match Value::parse(&text).and_then(|value| field.check(&value)) {
        Ok(value) => response.changed().then(|| set(value)),
        Err(why) => {
            ui.add(egui::Label::new(egui::RichText::new(why).small().color(theme::colors(ui).bad)).wrap());
            None
        }
    }
}

/// A declaration for a value that its kind does not declare, so that it can be seen and changed all the same.
pub fn undeclared(name: &str, value: &Value) -> Field {
    let ty = match value {
        Value::Flag(_) => FieldType::Flag,
        Value::Number(_) => FieldType::Number,
        Value::Text(_) => FieldType::Text,
        Value::List(_) => FieldType::List,
        Value::Map(_) => FieldType::Map,
    };
    let help = "No kind declares this field. It is kept as it is.".to_owned();
    Field { name: name.to_owned(), default: value.clone(), ty, min: None, max: None, unit: String::new(), help }
}
