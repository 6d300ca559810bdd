//! Tiled's objects, with their templates applied, as objects of a level.

use std::{borrow::Cow, path::PathBuf, rc::Rc};

use glam::{DVec2, Vec2, Vec3};
use playproof_level::{
    Collision, FieldType, Fields, KindSchema, Label, Object, ObjectId, Orientation, Problem, Shape, Value, text::Plain,
};
use rustc_hash::FxHashMap;

use super::{
    cells::Gid,
    map::Conversion,
    numbering::{Found, Numbering},
    own,
    plane::narrow,
    properties::{self, NO_OBJECTS, Properties, class},
    read_part, reference,
};
use crate::{
    collision,
    element::{Element, number},
    kinds::{self, TakenIds},
    source,
};

const SHAPES: [&str; 6] = ["point", "ellipse", "capsule", "polygon", "polyline", "text"];

pub(super) struct Template {
    object: Element,
    numbering: Rc<Numbering>,
}

/// The objects of a map by their numbers in Tiled, and the templates read so far.
#[derive(Default)]
pub(super) struct Roster<'a> {
    by_number: FxHashMap<u32, (ObjectId, &'a Element)>,
    taken: TakenIds,
    templates: FxHashMap<(PathBuf, String), Rc<Template>>,
}

impl<'a> Roster<'a> {
    /// Ids come first, since a property may refer to an object further on.
    pub fn new(objects: impl Iterator<Item = &'a Element>) -> Result<Self, Problem> {
        let (mut roster, mut exported) = (Self::default(), TakenIds::default());
        let mut numbered = Vec::new();
        for object in objects {
            numbered.extend(object.whole::<u32>("id")?.filter(|number| *number > 0).map(|number| (number, object)));
        }
        // A copy made in Tiled has the exported id too, and a higher number.
        numbered.sort_by_key(|(number, _)| *number);
        for (number, object) in numbered {
            let kept = Properties::of(object, NO_OBJECTS)?.own(own::ID).filter(|id| exported.0.insert(*id));
            let id = kept.unwrap_or_else(|| exported.take(ObjectId::derived(&format!("tiled {number}"))));
            roster.by_number.entry(number).or_insert((id, object));
        }
        Ok(roster)
    }

    pub fn id(&self, number: u32) -> Option<ObjectId> {
        self.by_number.get(&number).map(|(id, _)| *id)
    }
}

pub(super) fn pair(element: &Element, [x, y]: [&str; 2], default: f64) -> Result<DVec2, Problem> {
    Ok(DVec2::new(element.number(x, default)?, element.number(y, default)?))
}

fn corners(object: &Element) -> Result<Vec<DVec2>, Problem> {
    let Some(shape) = object.child("polygon").or(object.child("polyline")) else { return Ok(Vec::new()) };
    let corner = |text: &str| text.split_once(',').and_then(|(x, y)| Some(DVec2::new(number(x)?, number(y)?)));
    let corners: Option<Vec<DVec2>> = shape.word("points").split_whitespace().map(corner).collect();
    corners.ok_or_else(|| shape.bad("points", "pairs of numbers such as \"0,0 16,8\""))
}

/// Any shape but text. `place` converts a polygon's corners.
pub(super) fn plain_shape(object: &Element, place: impl Fn(DVec2) -> Vec2) -> Result<Shape, Problem> {
    Ok(match SHAPES.into_iter().find(|name| object.child(name).is_some()) {
        Some("point") => Shape::Point,
        Some("ellipse") => Shape::Ellipse,
        Some("capsule") => Shape::Capsule,
        Some("polygon") => Shape::Polygon(corners(object)?.into_iter().map(place).collect()),
        Some("polyline") => Shape::Polyline(corners(object)?.into_iter().map(place).collect()),
        _ => Shape::Rectangle,
    })
}

/// An object with its template applied.
pub(super) struct Whole<'a> {
    pub element: Cow<'a, Element>,
    pub tile: Option<Found>,
}

impl<'a> Conversion<'a, '_> {
    pub fn whole(&mut self, object: &'a Element) -> Result<Whole<'a>, Problem> {
        let (mut element, mut numbering) = (Cow::Borrowed(object), self.numbering.clone());
        if let Some(path) = object.get("template") {
            let template = self.template(object, path)?;
            if object.get("gid").is_none() {
                numbering = template.numbering.clone();
            }
            let inherited = |name: &str| {
                object.get(name).is_none()
                    && !matches!(name, "id" | "x" | "y")
                    && (name != "type" || class(object).is_empty())
            };
            element
                .to_mut()
                .attributes
                .extend(template.object.attributes.iter().filter(|(name, _)| inherited(name)).cloned());
            let has_shape = SHAPES.iter().any(|name| object.child(name).is_some());
            let parts = template.object.children.iter().filter(|child| child.name == "properties" || !has_shape);
            element.to_mut().children.splice(..0, parts.cloned());
        }
        let gid =
            element.get("gid").map_or(Some(Gid(0)), Gid::parse).ok_or_else(|| element.bad("gid", "a tile's number"))?;
        Ok(Whole { tile: numbering.find(self.job, gid, &element)?, element })
    }

    fn template(&mut self, user: &Element, path: &str) -> Result<Rc<Template>, Problem> {
        let key = (user.file.to_path_buf(), path.to_owned());
        if !self.roster.templates.contains_key(&key) {
            let root = read_part(self.job, &reference(user, path).find("template")?, "template")?;
            let object = root.child("object").ok_or_else(|| root.error("this template holds no object"))?.clone();
            let numbering = Rc::new(self.palette.numbering(self.job, &root)?);
            self.roster.templates.insert(key.clone(), Rc::new(Template { object, numbering }));
        }
        Ok(self.roster.templates[&key].clone())
    }

    /// Also says how the object collides if it is a plain shape that stands for ground. `usual` is its layer's word.
    pub fn object(
        &mut self,
        element: &'a Element,
        usual: Option<Collision>,
    ) -> Result<(Object, Option<Collision>), Problem> {
        let whole = self.whole(element)?;
        let (element, entry) = (&*whole.element, whole.tile.as_ref().and_then(Found::entry));
        let warning = |message: String| element.warning(message);
        let mut properties = Properties::of(element, &|number| self.roster.id(number))?;
        let is_exported = properties.own::<ObjectId>(own::ID).is_some();
        let class = Some(class(element))
            .filter(|class| !class.is_empty())
            .or(entry.map(|entry| &*entry.class))
            .unwrap_or_default();
        let kind = match class {
            "" if !is_exported => kinds::named(self.job.kinds, |kind| &kind.name, element.word("name")),
            _ => self.job.kind(class, &warning),
        };

        let mut object = self.geometry(&whole)?;
        let place = || ObjectId::derived(&format!("{class} {}", object.at));
        object.id = self
            .roster
            .taken
            .take(element.whole("id")?.and_then(|number| self.roster.id(number)).unwrap_or_else(place));
        object.kind = kind.map_or(class, |kind| &kind.name).to_owned();
        object.name = element.word("name").to_owned();
        object.visible = element.flag("visible", true);
        object.opacity = element.number("opacity", 1.0)? as f32;
        object.texture = properties.own(own::TEXTURE);
        object.prefab = properties.own(own::PREFAB).unwrap_or_default();
        if let Some(depth) = properties.own::<Vec2>(own::DEPTH) {
            object.at.z = depth.x;
            object.size = object.size.map(|size| size.with_z(depth.y.max(0.0)));
        }
        let is_plain_shape = whole.tile.is_none() && !is_exported;
        let mut collision = None;
        match kind {
            Some(kind) => {
                if is_plain_shape && matches!(object.shape, Shape::Point | Shape::Rectangle | Shape::Ellipse) {
                    object.shape = Shape::Rectangle;
                    kinds::drop_placeholder_size(&mut object, kind);
                }
                let of_tile = entry.iter().flat_map(|entry| &entry.properties.fields);
                let mut given: Fields = (of_tile
                    .filter(|(name, _)| kinds::named(&kind.fields, |field| &field.name, name).is_some()))
                .map(|(name, value)| (name.clone(), value.clone()))
                .collect();
                given.append(&mut properties.fields);
                self.follow_links(element, kind, object.at, &mut given)?;
                object.fields = self.job.fields(kind, given, &warning);
                if !is_exported {
                    kinds::drop_defaults(&mut object.fields, kind);
                }
            }
            None => {
                if is_plain_shape {
                    collision = self
                        .job
                        .stated_collision(element, &mut properties.fields.clone())
                        .or(collision::named(class))
                        .or(usual);
                }
                object.fields = properties.fields;
            }
        }
        kinds::drop_usual_size(&mut object, kind);
        Ok((object, collision))
    }

    /// An object with only its place, size, shape and tile.
    pub fn geometry(&mut self, whole: &Whole<'_>) -> Result<Object, Problem> {
        let (element, plane) = (&*whole.element, self.plane);
        let (unit, cell) = (plane.unit(), plane.grid.cell.as_dvec2());
        let mut size = pair(element, ["width", "height"], 0.0)?.max(DVec2::ZERO);
        let mut object = Object::new(ObjectId::derived(""), "", Vec2::ZERO);
        let (to_centre, extent) = if let Some(found) = &whole.tile {
            size = DVec2::select(size.cmpeq(DVec2::ZERO), found.size(), size);
            let usual = DVec2::new(if plane.grid.orientation == Orientation::Isometric { 0.5 } else { 0.0 }, 1.0);
            let corner = -found.set.alignment.unwrap_or(usual) * size;
            match found.entry().and_then(|entry| entry.properties.own::<Vec<f64>>(own::BOX)).as_deref() {
                Some(&[x, y, width, height]) if [x, y, width, height].iter().all(|share| share.abs() < 1e3) => {
                    let body = DVec2::new(width, height).abs() * size;
                    (corner + DVec2::new(x, y) * size + body / 2.0, body / cell)
                }
                _ => {
                    object.tile = Some(found.tile());
                    (corner + size / 2.0, size / cell)
                }
            }
        } else if let Some(text) = element.child("text") {
            object.shape = Shape::Text(Box::new(self.label(text)?));
            (size / 2.0, size / cell)
        } else {
            let bounds = corners(element)?
                .into_iter()
                .map(|corner| (corner, corner))
                .reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)));
            let (min, max) = bounds.unwrap_or((DVec2::ZERO, size));
            object.shape = plain_shape(element, |corner| narrow((corner - min.midpoint(max)) / unit))?;
            (plane.on_screen(min.midpoint(max)), (max - min) / unit)
        };
        let degrees = element.number("rotation", 0.0)?;
        object.at = plane.centre(pair(element, ["x", "y"], 0.0)?, to_centre, degrees).extend(0.0);
        object.size = (object.shape != Shape::Point).then(|| narrow(extent).extend(0.0));
        object.angle = degrees as f32;
        Ok(object)
    }

    fn label(&mut self, text: &Element) -> Result<Label, Problem> {
        let plain = Label::default();
        for style in ["underline", "strikeout"].into_iter().filter(|style| text.flag(style, false)) {
            self.job.warn(text.warning(format!("text is drawn without its {style}")));
        }
        let share = |attribute| match text.word(attribute) {
            "center" => 0.5,
            "right" | "bottom" => 1.0,
            _ => 0.0,
        };
        Ok(Label {
            text: text.text.clone(),
            height: text.number("pixelsize", plain.height.into())? as f32,
            color: properties::color(text, "color")?.unwrap_or(plain.color),
            wrap: text.flag("wrap", false),
            align: Vec2::new(share("halign"), share("valign")),
            bold: text.flag("bold", false),
            italic: text.flag("italic", false),
            font: text.word("fontfamily").to_owned(),
        })
    }

    /// Turns a link to a line into a path, and a link to a file into a level's name or a picture of the game.
    fn follow_links(
        &mut self,
        element: &Element,
        kind: &KindSchema,
        from: Vec3,
        given: &mut Fields,
    ) -> Result<(), Problem> {
        let latest: FxHashMap<&str, &Element> =
            properties::elements(element).map(|property| (property.word("name"), property)).collect();
        for (name, value) in given {
            let field = kinds::named(&kind.fields, |field| &field.name, name);
            let Some((field, property)) = field.zip(latest.get(name.as_str())) else { continue };
            match (&field.ty, property.word("type"), property.word("value")) {
                (_, "file", "") => {}
                (FieldType::Level, "file", path) => *value = (*source::stem(path.as_ref())).into(),
                (FieldType::Texture, "file", path) => {
                    *value = self.job.bring_picture(&reference(property, path))?.path.to_value()
                }
                (FieldType::Path, "object", number) => {
                    let target = number
                        .parse()
                        .ok()
                        .and_then(|number| self.roster.by_number.get(&number))
                        .map(|(_, target)| *target);
                    *value = target.map_or(Ok(Value::list([])), |target| self.path_along(target, from.truncate()))?;
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// The corners of a line, or else the middle of the object, in cells from `from`.
    fn path_along(&mut self, target: &'a Element, from: Vec2) -> Result<Value, Problem> {
        let whole = self.whole(target)?;
        let (anchor, degrees) = (pair(target, ["x", "y"], 0.0)?, whole.element.number("rotation", 0.0)?);
        let on_level = |corner| self.plane.centre(anchor, self.plane.on_screen(corner), degrees);
        let mut points: Vec<Vec2> = corners(&whole.element)?.into_iter().map(on_level).collect();
        if points.is_empty() {
            points.push(self.geometry(&whole)?.at.truncate());
        }
        Ok(Value::list(points.into_iter().map(|point| (point - from).to_value())))
    }

    /// The top left corner, in the level's art pixels, of the cell that a tile object stands in.
    pub fn corner_of_cell(&self, whole: &Whole<'_>, cell: Vec2) -> Result<Vec2, Problem> {
        let anchor = pair(&whole.element, ["x", "y"], 0.0)?;
        let bottom_left = narrow(self.plane.on_screen(anchor)) + self.plane.grid.to_pixels(self.plane.origin.as_vec2());
        Ok(bottom_left - Vec2::Y * cell.y)
    }
}
