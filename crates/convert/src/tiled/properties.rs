//! Tiled's custom properties, as fields.

use playproof_level::{Color, Fields, ObjectId, Problem, Value, text::Plain};

use super::own;
use crate::element::Element;

/// Within what a level's text can be read back with.
const DEEPEST: usize = 32;

/// The id that the object of a number in Tiled has here.
pub(super) type Ids<'a> = &'a dyn Fn(u32) -> Option<ObjectId>;

/// For what lies outside any map.
pub(super) const NO_OBJECTS: Ids<'static> = &|_| None;

pub(super) struct Properties {
    pub fields: Fields,
    /// Those that an export wrote, without their prefix.
    own: Fields,
}

impl Properties {
    pub fn of(element: &Element, ids: Ids<'_>) -> Result<Self, Problem> {
        let (mut fields, mut own) = (Fields::new(), Fields::new());
        for (name, value) in members(element, ids, 0)? {
            match name.strip_prefix(own::PREFIX) {
                Some(name) => own.insert(name.to_owned(), value),
                None => fields.insert(name, value),
            };
        }
        Ok(Self { fields, own })
    }

    /// The element's class is kept too, as the field `class`.
    pub fn with_class(element: &Element, class: &str, ids: Ids<'_>) -> Result<Self, Problem> {
        let mut properties = Self::of(element, ids)?;
        if !class.is_empty() {
            properties.fields.entry("class".to_owned()).or_insert_with(|| class.into());
        }
        Ok(properties)
    }

    pub fn own<T: Plain>(&self, name: &str) -> Option<T> {
        T::from_value(self.own.get(name)?).ok()
    }
}

/// Of an object or a tile. Tiled 1.9 alone calls it `class`.
pub(super) fn class(element: &Element) -> &str {
    element.get("type").filter(|class| !class.is_empty()).unwrap_or(element.word("class"))
}

/// Where a name comes twice, as with a template, the later one holds.
pub(super) fn elements(element: &Element) -> impl Iterator<Item = &Element> {
    element.all("properties").flat_map(|properties| properties.all("property"))
}

fn members(element: &Element, ids: Ids<'_>, depth: usize) -> Result<Fields, Problem> {
    let member = |property: &Element| {
        let (name, value) = (property.word("name"), value(property, ids, depth)?);
        let parsed = || crate::json::to_value(&serde_json::from_str(value.as_text()?).ok()?);
        let as_json = name.strip_suffix(own::JSON).and_then(|name| Some((name.to_owned(), parsed()?)));
        Ok(as_json.unwrap_or((name.to_owned(), value)))
    };
    elements(element).map(member).collect()
}

fn value(property: &Element, ids: Ids<'_>, depth: usize) -> Result<Value, Problem> {
    if depth > DEEPEST {
        return Err(property.error(format!("properties are nested past the limit of {DEEPEST}")));
    }
    let text = property.get("value").unwrap_or(&property.text);
    let read = match property.word("type") {
        "class" => Some(Value::map(members(property, ids, depth + 1)?)),
        "list" => {
            Some(Value::List(property.all("item").map(|item| value(item, ids, depth + 1)).collect::<Result<_, _>>()?))
        }
        "bool" => Some(property.flag("value", false).into()),
        "int" | "float" => f64::from_value(&text.into()).ok().map(Value::from),
        "color" => parse_color(text).map(|color| color.to_value()),
        "object" => Some(text.parse().ok().and_then(ids).map_or("".into(), |id| id.to_value())),
        _ => None,
    };
    Ok(read.unwrap_or_else(|| text.into()))
}

/// Tiled puts the opacity first.
fn parse_color(text: &str) -> Option<Color> {
    let Color(mut channels) = text.parse().ok()?;
    if text.trim().trim_start_matches('#').len() == 8 {
        channels.rotate_left(1);
    }
    Some(Color(channels))
}

pub(super) fn color(element: &Element, attribute: &str) -> Result<Option<Color>, Problem> {
    let read = |text| parse_color(text).ok_or_else(|| element.bad(attribute, "a colour such as #ff8800"));
    element.get(attribute).filter(|text| !text.is_empty()).map(read).transpose()
}
