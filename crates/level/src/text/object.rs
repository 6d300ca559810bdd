//! An object as text.

use glam::{Vec2, Vec3};

use super::{Plain, Reader, Scale, Writer, words};
use crate::{Color, Label, Object, ObjectId, Problem, Shape};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum ShapeWord {
    Rectangle,
    Point,
    Ellipse,
    Capsule,
    Polygon,
    Polyline,
    Text,
}

words!(ShapeWord {
    Rectangle = "rectangle",
    Point = "point",
    Ellipse = "ellipse",
    Capsule = "capsule",
    Polygon = "polygon",
    Polyline = "polyline",
    Text = "text",
});

impl ShapeWord {
    pub fn of(shape: &Shape) -> Self {
        match shape {
            Shape::Rectangle => Self::Rectangle,
            Shape::Point => Self::Point,
            Shape::Ellipse => Self::Ellipse,
            Shape::Capsule => Self::Capsule,
            Shape::Polygon(_) => Self::Polygon,
            Shape::Polyline(_) => Self::Polyline,
            Shape::Text(_) => Self::Text,
        }
    }

    pub fn shape<E>(self, points: impl FnOnce() -> Result<Vec<Vec2>, E>) -> Result<Shape, E> {
        Ok(match self {
            Self::Rectangle => Shape::Rectangle,
            Self::Point => Shape::Point,
            Self::Ellipse => Shape::Ellipse,
            Self::Capsule => Shape::Capsule,
            Self::Polygon => Shape::Polygon(points()?),
            Self::Polyline => Shape::Polyline(points()?),
            Self::Text => Shape::Text(Box::default()),
        })
    }
}

/// An object typed without an id gets one from its kind and position.
pub(super) fn read(mut table: Reader<'_>, is_3d: bool) -> Result<Object, Problem> {
    let kind: String = table.get("kind", String::new())?;
    let at: Vec3 = table.need("at")?;
    let id = table.optional("id")?.unwrap_or_else(|| ObjectId::derived(&format!("{kind} {at}")));
    let implied_shape = if table.has("text") { ShapeWord::Text } else { ShapeWord::Rectangle };
    let mut shape = table.get("shape", implied_shape)?.shape(|| table.need("points"))?;
    if let Shape::Text(label) = &mut shape {
        **label = read_label(&mut table)?;
    }
    let size: Option<Vec3> = table.optional("size")?;
    if size.is_some_and(|size| size.min_element() < 0.0) {
        return Err(table.error("size", "`size` cannot be negative"));
    }
    Ok(Object {
        id,
        kind,
        name: table.get("name", String::new())?,
        prefab: table.get("prefab", String::new())?,
        at,
        size,
        angle: table.get("angle", 0.0)?,
        shape,
        tile: table.optional("tile")?,
        texture: table.optional("texture")?,
        model: spatial(&mut table, "model", is_3d)?,
        collision: spatial(&mut table, "collision", is_3d)?,
        tilt: spatial(&mut table, "tilt", is_3d)?.unwrap_or_default(),
        scale: spatial(&mut table, "scale", is_3d)?.map_or(Vec3::ONE, |Scale(scale)| scale),
        tint: spatial(&mut table, "tint", is_3d)?.unwrap_or(Color::WHITE),
        visible: table.get("visible", true)?,
        opacity: table.get("opacity", 1.0)?,
        fields: table.fields("fields")?,
        notes: table.finish(),
    })
}

/// In a flat level, a key of this name that holds something else is the user's own.
fn spatial<T: Plain>(table: &mut Reader<'_>, key: &str, is_3d: bool) -> Result<Option<T>, Problem> {
    if is_3d || table.holds::<T>(key) { table.optional(key) } else { Ok(None) }
}

fn read_label(table: &mut Reader<'_>) -> Result<Label, Problem> {
    let plain = Label::default();
    Ok(Label {
        text: table.need("text")?,
        height: table.get("text_height", plain.height)?,
        color: table.get("color", plain.color)?,
        wrap: table.get("wrap", plain.wrap)?,
        align: table.get("align", plain.align)?,
        bold: table.get("bold", plain.bold)?,
        italic: table.get("italic", plain.italic)?,
        font: table.get("font", plain.font)?,
    })
}

pub(super) fn write(out: &mut String, object: &Object) {
    let mut table = Writer::table(out, "layer.object", &object.notes);
    table.always("id", &object.id);
    table.put("kind", &object.kind, &String::new());
    table.put("name", &object.name, &String::new());
    table.put("prefab", &object.prefab, &String::new());
    table.always("at", &object.at);
    table.optional("size", &object.size);
    table.put("angle", &object.angle, &0.0);
    match &object.shape {
        Shape::Text(label) => write_label(&mut table, label),
        shape => table.put("shape", &ShapeWord::of(shape), &ShapeWord::Rectangle),
    }
    if let Shape::Polygon(points) | Shape::Polyline(points) = &object.shape {
        table.always("points", points);
    }
    table.optional("tile", &object.tile);
    table.optional("texture", &object.texture);
    table.optional("model", &object.model);
    table.optional("collision", &object.collision);
    table.put("tilt", &object.tilt, &Vec2::ZERO);
    table.put("scale", &Scale(object.scale), &Scale(Vec3::ONE));
    table.put("tint", &object.tint, &Color::WHITE);
    table.put("visible", &object.visible, &true);
    table.put("opacity", &object.opacity, &1.0);
    table.fields("fields", &object.fields);
    table.finish();
}

fn write_label(table: &mut Writer<'_>, label: &Label) {
    let plain = Label::default();
    table.always("text", &label.text);
    table.put("text_height", &label.height, &plain.height);
    table.put("color", &label.color, &plain.color);
    table.put("wrap", &label.wrap, &plain.wrap);
    table.put("align", &label.align, &plain.align);
    table.put("bold", &label.bold, &plain.bold);
    table.put("italic", &label.italic, &plain.italic);
    table.put("font", &label.font, &plain.font);
}
