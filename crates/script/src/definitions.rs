//! Luau's type definitions for one game, made from the same declarations that the inspector and the simulation use.

use std::collections::BTreeSet;

use playproof_level::{Field, FieldType, Manifest, Value};
use playproof_sim::{Kinds, screens::Screens};

/// Where a game keeps them.
pub const DEFINITIONS_FILE: &str = "playproof.d.luau";

const API: &str = include_str!("api.d.luau");
const KEYWORDS: &str =
    "and break do else elseif end false for function if in local nil not or repeat return then true until while";

pub(crate) fn write(manifest: &Manifest, kinds: &Kinds, screens: &Screens) -> String {
    let carried: String = manifest.carry.iter().map(|carried| format!("\t{},\n", property(&carried.field))).collect();
    let mut out = format!(
        "-- Written by `playproof types`. Run that again after changing a kind's fields.\n\n{API}\ndeclare carry: {{\n{carried}}}\n"
    );
    let declared =
        out.lines().filter_map(|line| line.strip_prefix("export type ").or(line.strip_prefix("declare extern type ")));
    let mut taken: BTreeSet<String> = declared.filter_map(|rest| rest.split(' ').next()).map(str::to_owned).collect();
    for kind in kinds.iter() {
        let mut name = type_name(&kind.schema.name);
        while !name.starts_with(|c: char| c.is_ascii_alphabetic()) || !taken.insert(name.clone()) {
            name.insert_str(0, "My");
        }
        let fields: String = kind.schema.fields.iter().map(|field| format!("\t{}\n", property(field))).collect();
        out += &format!("\ndeclare extern type {name} extends Entity with\n{fields}end\n");
    }
    let record = |fields: &[Field]| fields.iter().map(|field| format!("\t{},\n", property(field))).collect::<String>();
    out += &format!("\ndeclare save: {{\n{}}}\n", record(&screens.save));
    out += &format!("\ndeclare settings: {{\n{}}}\n", record(&screens.settings));
    for screen in &screens.all {
        let mut name = type_name(&screen.name) + "Screen";
        while !name.starts_with(|c: char| c.is_ascii_alphabetic()) || !taken.insert(name.clone()) {
            name.insert_str(0, "My");
        }
        out += &format!("\nexport type {name} = {{\n{}}}\n", record(&screen.fields));
    }
    out
}

/// `moving_saw` is `MovingSaw`.
pub fn type_name(kind: &str) -> String {
    let words = kind.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    words.map(|word| word[..1].to_uppercase() + &word[1..]).collect()
}

fn property(field: &Field) -> String {
    let quoted = |text: &str| Value::from(text).to_string();
    let one_of = |options: &[String]| match options {
        [] => "string".to_owned(),
        _ => options.iter().map(|option| quoted(option)).collect::<Vec<_>>().join(" | "),
    };
    let ty = match &field.ty {
        FieldType::Flag => "boolean".to_owned(),
        FieldType::Number | FieldType::Integer => "number".to_owned(),
        FieldType::Text | FieldType::Color | FieldType::Level | FieldType::Texture => "string".to_owned(),
        FieldType::Choice(options) => one_of(options),
        FieldType::Choices(options) => format!("{{ {} }}", one_of(options)),
        FieldType::Vector => "vector".to_owned(),
        FieldType::Path => "{ vector }".to_owned(),
        FieldType::Object => "Entity?".to_owned(),
        FieldType::List => "{ any }".to_owned(),
        FieldType::Map => "{ [string]: any }".to_owned(),
    };
    let name = &field.name;
    let is_identifier = name.starts_with(|c: char| !c.is_ascii_digit())
        && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
        && !KEYWORDS.split(' ').any(|keyword| keyword == name);
    if is_identifier { format!("{name}: {ty}") } else { format!("[{}]: {ty}", quoted(name)) }
}
