//! LDtk's entities and fields, as objects and theirs.

use glam::{UVec2, Vec2};
use playproof_level::{FieldType, Fields, KindSchema, Object, ObjectId, Problem, Shape, Value, text::Plain};
use serde_json::Value as Json;

use super::{
    level::Conversion,
    model::{Entity, Field},
};
use crate::{
    job::Reference,
    json,
    kinds::{self, drop_placeholder_size},
    source,
};

/// What the points and links in an object's fields are measured against.
#[derive(Clone, Copy)]
pub(super) struct Holder<'a> {
    pub kind: Option<&'a KindSchema>,
    pub at: Vec2,
    /// The cells of the level in one cell of the entity's layer.
    pub step: f32,
}

impl Conversion<'_, '_> {
    /// `shift` is its layer's offset in pixels, which goes into the position, since play does not heed a layer's.
    pub fn object(&mut self, entity: &Entity, layer_cell: u32, shift: Vec2) -> Result<Object, Problem> {
        let definition = self.project.definitions.entities.iter().find(|definition| definition.uid == entity.def_uid);
        let usual =
            definition.map_or(UVec2::splat(layer_cell), |definition| UVec2::new(definition.width, definition.height));
        let size = UVec2::new(entity.width.unwrap_or(usual.x), entity.height.unwrap_or(usual.y)).as_vec2();
        let cell = self.level.grid.cell.as_vec2();
        let at = (entity.px.as_vec2() + shift + (0.5 - entity.pivot.clamp(Vec2::ZERO, Vec2::ONE)) * size) / cell;
        let id = ObjectId::derived(&entity.iid.clone().unwrap_or_else(|| format!("{} {at}", entity.identifier)));

        let file = self.job.file;
        let warning = |message| Problem::warning(file.display(), message);
        let kind = self.job.kind(&entity.identifier, &warning);
        let mut object = Object::new(self.ids.take(id), kind.map_or(&entity.identifier, |kind| &kind.name), at);
        object.size = Some((size / cell).extend(0.0));
        object.fields = self.fields(&entity.field_instances, Holder { kind, at, step: layer_cell as f32 / cell.x })?;
        if !entity.tags.is_empty() {
            object.fields.entry("tags".to_owned()).or_insert(entity.tags.to_value());
        }
        match (kind, definition.map(|definition| definition.render_mode.as_str())) {
            (Some(kind), _) => {
                drop_placeholder_size(&mut object, kind);
                object.fields = self.job.fields(kind, object.fields, &warning);
                kinds::drop_defaults(&mut object.fields, kind);
            }
            (None, Some("Ellipse")) => object.shape = Shape::Ellipse,
            (None, Some("Tile")) => {
                object.tile = entity.tile.as_ref().and_then(|rect| self.project.palette.shown(rect));
                if entity.tile.is_some() && object.tile.is_none() {
                    self.job.warn(warning(
                        "LDtk's built-in icons are left out, so the entities that show them are plain markers"
                            .to_owned(),
                    ));
                }
            }
            (None, _) => {}
        }
        kinds::drop_usual_size(&mut object, kind);
        Ok(object)
    }

    /// A field with no value is left out.
    pub fn fields(&mut self, given: &[Field], holder: Holder<'_>) -> Result<Fields, Problem> {
        let mut fields = Fields::new();
        for Field { identifier, value } in given {
            let ty = holder
                .kind
                .and_then(|kind| kinds::named(&kind.fields, |field| &field.name, identifier))
                .map(|field| &field.ty);
            let value = match (ty, value) {
                (Some(FieldType::Texture), Json::String(path)) if !path.is_empty() => Some(
                    self.job.bring_picture(&Reference { from: self.job.file, line: None, to: path })?.path.to_value(),
                ),
                (Some(FieldType::Level), Json::String(name)) => {
                    let imported = self
                        .project
                        .names
                        .values()
                        .find(|known| **known == format!("{}-{name}", source::stem(self.job.file)));
                    Some(imported.unwrap_or(name).to_value())
                }
                (_, Json::Array(items)) => {
                    Some(Value::list(items.iter().filter_map(|item| self.value(item, ty, holder))))
                }
                (Some(FieldType::Path), point) => self.value(point, ty, holder).map(|point| Value::list([point])),
                (_, single) => self.value(single, ty, holder),
            };
            fields.extend(value.map(|value| (identifier.clone(), value)));
        }
        Ok(fields)
    }

    fn value(&self, json: &Json, ty: Option<&FieldType>, holder: Holder<'_>) -> Option<Value> {
        if let Some((column, row)) = json["cx"].as_i64().zip(json["cy"].as_i64()) {
            let point = (Vec2::new(column as f32, row as f32) + 0.5) * holder.step;
            return Some(if ty == Some(&FieldType::Path) { point - holder.at } else { point }.to_value());
        }
        let Some(iid) = json["entityIid"].as_str() else { return json::to_value(json) };
        let object = ObjectId::derived(iid).to_value();
        Some(match json["levelIid"].as_str().and_then(|iid| self.project.names.get(iid)) {
            Some(level) if ty == Some(&FieldType::Level) => level.to_value(),
            Some(level) if level != self.name => Value::map([("level", level.to_value()), ("object", object)]),
            _ => object,
        })
    }
}
