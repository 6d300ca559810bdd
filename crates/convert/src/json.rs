//! Between JSON and the values of fields.

use playproof_level::Value;
use serde_json::Value as Json;

/// Within what a level's text can be read back with.
const DEEPEST: usize = 32;

/// `None` for null, which is left out of lists and tables too, and for what is nested too deeply.
pub(crate) fn to_value(json: &Json) -> Option<Value> {
    nested(json, DEEPEST)
}

fn nested(json: &Json, depth: usize) -> Option<Value> {
    let inner = depth.checked_sub(1)?;
    Some(match json {
        Json::Null => return None,
        Json::Bool(flag) => (*flag).into(),
        Json::Number(number) => number.as_f64()?.into(),
        Json::String(text) => text.as_str().into(),
        Json::Array(items) => Value::list(items.iter().filter_map(|item| nested(item, inner))),
        Json::Object(members) => {
            Value::map(members.iter().filter_map(|(name, member)| Some((name, nested(member, inner)?))))
        }
    })
}

pub(crate) fn from_value(value: &Value) -> Json {
    match value {
        Value::Flag(flag) => (*flag).into(),
        Value::Number(number) if f64::from(*number as i32) == *number => (*number as i32).into(),
        Value::Number(number) => (*number).into(),
        Value::Text(text) => (**text).into(),
        Value::List(items) => items.iter().map(from_value).collect(),
        Value::Map(members) => members.iter().map(|(name, member)| (name, from_value(member))).collect(),
    }
}
