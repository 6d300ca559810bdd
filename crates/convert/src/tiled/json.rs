//! Tiled's JSON, as the elements that its XML has.

use std::{fmt, fmt::Write, path::Path, rc::Rc};

use playproof_level::Problem;
use serde::{Deserialize, Deserializer, de};
use serde_json::{Map, Value};

use crate::{
    element::{Element, MOST_ELEMENTS},
    source::{PAST_UNPACK_LIMIT, Source},
};

/// A map, a layer or a chunk. What can be large is read in place, since a `Value` takes 18 times a cell's bytes.
#[derive(Deserialize)]
struct Table {
    layers: Option<Vec<Table>>,
    chunks: Option<Vec<Table>>,
    data: Option<Cells>,
    #[serde(flatten)]
    rest: Map<String, Value>,
}

/// As the text of a `<data>` element.
struct Cells {
    encoding: &'static str,
    text: String,
}

impl<'de> Deserialize<'de> for Cells {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Visitor;
        impl<'de> de::Visitor<'de> for Visitor {
            type Value = Cells;

            fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
                out.write_str("a list of tiles, or base64")
            }

            fn visit_str<E>(self, text: &str) -> Result<Cells, E> {
                Ok(Cells { encoding: "base64", text: text.to_owned() })
            }

            fn visit_seq<A: de::SeqAccess<'de>>(self, mut tiles: A) -> Result<Cells, A::Error> {
                let mut text = String::new();
                while let Some(gid) = tiles.next_element::<i64>()? {
                    write!(text, "{gid},").map_err(de::Error::custom)?;
                }
                Ok(Cells { encoding: "csv", text })
            }
        }
        deserializer.deserialize_any(Visitor)
    }
}

pub(super) fn read(source: &Source) -> Result<Element, Problem> {
    if source.bytes.iter().filter(|byte| **byte == b'{').count() > MOST_ELEMENTS {
        return Err(source.error(PAST_UNPACK_LIMIT));
    }
    let table: Table = source.json("a file of Tiled's")?;
    let name = match () {
        () if table.layers.is_some() || table.rest.get("type").is_some_and(|ty| ty == "map") => "map",
        () if table.rest.contains_key("object") => "template",
        () if table.rest.contains_key("tilewidth") => "tileset",
        () => "",
    };
    Ok(from_table(&source.path.as_path().into(), name, table))
}

fn from_table(file: &Rc<Path>, name: &str, table: Table) -> Element {
    let mut element = from_members(file, name, table.rest);
    for layer in table.layers.into_iter().flatten() {
        let name = layer.rest.get("type").and_then(Value::as_str).unwrap_or_default().replace("tilelayer", "layer");
        let mut layer = from_table(file, &name, layer);
        layer.attributes.retain(|(name, _)| name != "type");
        element.children.push(layer);
    }
    let mut data = Element::new(file, "data");
    data.set("compression", element.word("compression"));
    if let Some(cells) = table.data {
        data.set("encoding", cells.encoding);
        data.text = cells.text;
    }
    for mut chunk in table.chunks.into_iter().flatten() {
        let Some(cells) = chunk.data.take() else { continue };
        data.set("encoding", cells.encoding);
        data.children.push(Element { text: cells.text, ..from_members(file, "chunk", chunk.rest) });
    }
    if data.get("encoding").is_some() {
        element.children.push(data);
    }
    element
}

fn from_members(file: &Rc<Path>, name: &str, mut members: Map<String, Value>) -> Element {
    let mut element = Element::new(file, name);
    if let Some(source) = members.shift_remove("image") {
        let transparent = members.shift_remove("transparentcolor").map(|color| ("trans".to_owned(), color));
        element.children.push(from_members(
            file,
            "image",
            [("source".to_owned(), source)].into_iter().chain(transparent).collect(),
        ));
    }
    for (key, value) in members {
        let each = |name: &str, items: Vec<Value>| -> Vec<Element> {
            let tables =
                items.into_iter().filter_map(|item| if let Value::Object(table) = item { Some(table) } else { None });
            tables.map(|table| from_members(file, name, table)).collect()
        };
        match (key.as_str(), value) {
            ("properties", value) => element.children.push(properties(file, &value)),
            ("polygon" | "polyline", Value::Array(points)) => {
                let points: Vec<String> = points.iter().map(|point| format!("{},{}", point["x"], point["y"])).collect();
                let mut shape = Element::new(file, &key);
                shape.set("points", points.join(" "));
                element.children.push(shape);
            }
            ("ellipse" | "point" | "capsule", Value::Bool(is)) => {
                element.children.extend(is.then(|| Element::new(file, &key)))
            }
            ("text", Value::String(text)) => element.text = text,
            ("animation", Value::Array(frames)) => {
                element.children.push(Element { children: each("frame", frames), ..Element::new(file, "animation") });
            }
            ("tilesets" | "tiles" | "objects", Value::Array(items)) => {
                element.children.extend(each(key.trim_end_matches('s'), items))
            }
            // Before Tiled 1.2, tiles and their properties were tables by id.
            ("tiles" | "tileproperties", Value::Object(tiles)) => {
                let with_id = |(id, tile): (String, Value)| {
                    let mut tile = if key == "tiles" { tile } else { serde_json::json!({ "properties": tile }) };
                    tile.as_object_mut().map(|tile| tile.insert("id".to_owned(), id.into()));
                    tile
                };
                element.children.extend(each("tile", tiles.into_iter().map(with_id).collect()));
            }
            (_, Value::Array(items)) => element.children.extend((!items.is_empty()).then(|| Element::new(file, &key))),
            (_, Value::Object(table)) => element.children.push(from_members(file, &key, table)),
            (_, Value::Null) => {}
            (_, scalar) => element.attributes.push((key.clone(), text_of(&scalar))),
        }
    }
    element
}

fn text_of(scalar: &Value) -> String {
    scalar.as_str().map_or_else(|| scalar.to_string(), str::to_owned)
}

/// From a list of names, types and values, or from a plain table, as the members of a class are.
fn properties(file: &Rc<Path>, value: &Value) -> Element {
    let listed = value
        .as_array()
        .into_iter()
        .flatten()
        .map(|each| (each["name"].as_str().unwrap_or_default(), each["type"].as_str(), &each["value"]));
    let plain = value.as_object().into_iter().flatten().map(|(name, value)| (name.as_str(), None, value));
    let children = listed.chain(plain).map(|(name, ty, value)| {
        let mut property = typed(file, "property", ty, value);
        property.set("name", name);
        property
    });
    Element { children: children.collect(), ..Element::new(file, "properties") }
}

fn typed(file: &Rc<Path>, name: &str, ty: Option<&str>, value: &Value) -> Element {
    let mut element = Element::new(file, name);
    let implied = match value {
        Value::Array(items) => {
            let item = |item: &Value| typed(file, "item", item["type"].as_str(), item.get("value").unwrap_or(item));
            element.children.extend(items.iter().map(item));
            "list"
        }
        Value::Object(_) => {
            element.children.push(properties(file, value));
            "class"
        }
        Value::Null => "string",
        scalar => {
            element.set("value", text_of(scalar));
            [("bool", scalar.is_boolean()), ("float", scalar.is_number())]
                .into_iter()
                .find(|(_, is)| *is)
                .map_or("string", |(ty, _)| ty)
        }
    };
    element.set("type", ty.unwrap_or(implied));
    element
}
