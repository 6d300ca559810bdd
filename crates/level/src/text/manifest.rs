//! `game.toml`. People keep this file, so the program changes single keys in place and never writes it whole.

use glam::Vec2;
use toml_edit::DocumentMut;

use super::{Plain, Reader, Source, level::cell_size, plain::Record};
use crate::{
    Binding, Carried, Color, Controls, Field, Grid, LegendEntry, Manifest, Problem, ProofSettings, TouchLayout, Value,
};

const MOST_NODE_RULES: usize = 256;
const MOST_PLAYERS: u8 = 8;

pub(crate) fn read_manifest(text: &str) -> Result<Manifest, Problem> {
    let source = Source::parse(Manifest::FILE, text)?;
    let mut root = source.root()?;
    let (controls, touch) = read_controls(root.table("controls")?)?;
    let manifest = Manifest {
        name: root.need("name")?,
        levels: root.get("levels", Vec::new())?,
        icon: root.optional("icon")?,
        players: root.get("players", 1)?,
        cell: cell_size(&mut root)?.unwrap_or(Grid::default().cell),
        view: root.get("view", Vec2::new(28.0, 16.0))?,
        background: root.get("background", Color([24, 26, 34, 255]))?,
        backdrop: root.optional("backdrop")?,
        display: super::viewing::read_display(root.table("display")?)?,
        camera: super::viewing::read_camera(root.table("camera")?)?,
        carry: read_carry(&mut root)?,
        legend: root.map("legend")?,
        nodes: root.tables("node", MOST_NODE_RULES)?.into_iter().map(read_node_rule).collect::<Result<_, _>>()?,
        palette: root.map("palette")?,
        proof: read_proof(root.table("proof")?, &controls)?,
        net: read_net(root.table("net")?)?,
        record: read_playtest(root.table("playtest")?)?,
        controls,
        touch,
    };
    if !(1..=MOST_PLAYERS).contains(&manifest.players) {
        return Err(root.error("players", format!("`players` must be from 1 to {MOST_PLAYERS}")));
    }
    if manifest.view.min_element() < 1.0 {
        return Err(root.error("view", "`view` must be at least one cell each way"));
    }
    root.refuse_slips(&[
        "levels",
        "players",
        "background",
        "backdrop",
        "display",
        "camera",
        "controls",
        "carry",
        "legend",
        "palette",
        "proof",
        "playtest",
    ])?;
    Ok(manifest)
}

fn read_node_rule(mut table: Reader<'_>) -> Result<crate::NodeRule, Problem> {
    let rule = crate::NodeRule {
        name: table.need("name")?,
        kind: table.get("kind", String::new())?,
        fields: table.fields("fields")?,
        path: table.optional("path")?,
        model: table.optional("model")?,
    };
    table.refuse_slips(&["kind", "fields", "path", "model"])?;
    Ok(rule)
}

fn read_controls(mut table: Reader<'_>) -> Result<(Controls, TouchLayout), Problem> {
    let controls = Controls {
        buttons: read_bindings(&mut table, "buttons", Controls::MOST_BUTTONS)?,
        axes: read_bindings(&mut table, "axes", Controls::MOST_AXES)?,
    };
    if let Some(axis) = controls.axes.iter().find(|axis| axis.keys.len() % 2 == 1) {
        return Err(table.error_in_map("axes", &axis.name, "an axis takes its keys in pairs: negative, then positive"));
    }
    let touch = read_touch(table.table("touch")?, &controls)?;
    table.refuse_slips(&["buttons", "touch"])?;
    Ok((controls, touch))
}

fn read_touch(mut table: Reader<'_>, controls: &Controls) -> Result<TouchLayout, Problem> {
    let (sides, names): (Vec<String>, Vec<String>) =
        (table.get("sticks", Vec::new())?, table.get("buttons", Vec::new())?);
    let mut sticks = [false; 2];
    for side in &sides {
        let position = ["left", "right"].iter().position(|known| known.eq_ignore_ascii_case(side));
        sticks[position
            .ok_or_else(|| table.error("sticks", format!("a stick is \"left\" or \"right\", not {side:?}")))?] = true;
    }
    if names.len() > TouchLayout::MOST_BUTTONS {
        return Err(table.error("buttons", format!("the screen has room for {} buttons", TouchLayout::MOST_BUTTONS)));
    }
    let find = |name: &String| {
        controls
            .button(name)
            .ok_or_else(|| table.error("buttons", format!("`{name}` is not one of [controls.buttons]")))
    };
    let buttons = names.iter().map(find).collect::<Result<_, _>>()?;
    table.refuse_slips(&["sticks", "buttons"])?;
    Ok(TouchLayout { sticks, buttons })
}

fn read_bindings(table: &mut Reader<'_>, key: &str, most: usize) -> Result<Vec<Binding>, Problem> {
    let entries: Vec<(String, Value)> = table.map(key)?;
    if entries.len() > most {
        return Err(table.error(key, format!("{} {key} is past the limit of {most}", entries.len())));
    }
    let bind = |(name, keys): (String, Value)| {
        let refuse = |message: String| table.error_in_map(key, &name, message);
        // Replays write these names between spaces.
        if name.is_empty() || !name.chars().all(|c| c.is_alphanumeric() || c == '_' || c == '-') {
            return Err(refuse(format!("the name {name:?} may hold only letters, digits, `_` and `-`")));
        }
        let keys = keys.as_list().unwrap_or(std::slice::from_ref(&keys)).iter().map(String::from_value);
        let keys =
            keys.collect::<Result<_, _>>().map_err(|what| refuse(format!("each key of `{name}` must be {what}")))?;
        Ok(Binding { name, keys })
    };
    entries.into_iter().map(bind).collect()
}

fn read_carry(root: &mut Reader<'_>) -> Result<Vec<Carried>, Problem> {
    let declare = |(name, declaration): (&String, &Value)| -> Result<Carried, String> {
        let Some(mut entries) = declaration.as_map().cloned() else {
            return Ok(Carried { field: Field::declared(name, declaration)?, icon: None });
        };
        let icon = entries.remove("icon").as_ref().map(String::from_value).transpose();
        Ok(Carried {
            field: Field::declared(name, &Value::map(entries))?,
            icon: icon.map_err(|what| format!("`icon` of `{name}` must be {what}"))?,
        })
    };
    let declarations = root.fields("carry")?;
    declarations.iter().map(|entry| declare(entry).map_err(|why| root.error_in_map("carry", entry.0, why))).collect()
}

fn read_proof(mut table: Reader<'_>, controls: &Controls) -> Result<ProofSettings, Problem> {
    let proof = ProofSettings { buttons: table.get("buttons", Vec::new())?, margin: table.get("margin", 0)? };
    if let Some(name) = proof.buttons.iter().flatten().find(|name| controls.button(name).is_none()) {
        return Err(table.error("buttons", format!("`{name}` is not one of [controls.buttons]")));
    }
    if proof.margin > 30 {
        return Err(table.error("margin", "`margin` is in ticks, from 0 to 30"));
    }
    table.refuse_slips(&["buttons", "margin"])?;
    Ok(proof)
}

fn read_net(mut table: Reader<'_>) -> Result<crate::NetSettings, Problem> {
    let mut number = |key: &str, usual: f32| {
        let number = Some(table.get(key, usual)?).filter(|number| (0.01..=60_000.0).contains(number));
        number.ok_or_else(|| table.error(key, format!("`{key}` must be above 0, and at most 60000")))
    };
    let (health, damage) = (number("health", 30.0)?.ceil() as u16, number("damage", 1.0)?.ceil() as u16);
    let (fire_rate, range) = (number("fire_rate", 8.0)?, number("range", 30.0)?);
    let (radius, top_speed) = (number("radius", 1.0)?, number("top_speed", 20.0)?);
    let players = table.get("players", glam::UVec2::splat(2))?;
    if players.x < 1 || players.x > players.y || players.y > 8 {
        return Err(table.error("players", "`players` is the fewest and the most, from 1 to 8, such as [2, 4]"));
    }
    let (arenas, screen) = (table.get("arenas", Vec::new())?, table.get("screen", "lobby".to_owned())?);
    let (referee, players) = (table.optional("referee")?, players.to_array().map(|count| count as u8));
    table.refuse_slips(&[
        "arenas",
        "players",
        "screen",
        "referee",
        "health",
        "damage",
        "fire_rate",
        "range",
        "radius",
        "top_speed",
    ])?;
    Ok(crate::NetSettings { arenas, players, screen, referee, health, damage, fire_rate, range, radius, top_speed })
}

fn read_playtest(mut table: Reader<'_>) -> Result<bool, Problem> {
    let record = table.get("record", false)?;
    table.refuse_slips(&["record"])?;
    Ok(record)
}

impl Plain for LegendEntry {
    fn from_value(value: &Value) -> Result<Self, String> {
        let record = Record::new(value, &["tile", "kind", "fields"])?;
        match (record.get("tile")?, record.get("kind")?) {
            (Some(tile), None) => Ok(Self::Tile(tile)),
            (None, Some(kind)) => {
                let fields = record.get::<Value>("fields")?.as_ref().and_then(Value::as_map).cloned();
                Ok(Self::Object { kind, fields: fields.unwrap_or_default() })
            }
            _ => Err("a table that has either `tile` or `kind`".to_owned()),
        }
    }

    fn to_value(&self) -> Value {
        match self {
            Self::Tile(tile) => Value::map([("tile", tile.to_value())]),
            Self::Object { kind, fields } => Record::write([
                ("kind", Some(kind.to_value())),
                ("fields", (!fields.is_empty()).then(|| Value::map(fields.clone()))),
            ]),
        }
    }
}

pub(crate) fn replace_levels(text: &str, levels: &[String]) -> Result<String, Problem> {
    let mut document: DocumentMut = text.parse().map_err(|error| Problem::error(Manifest::FILE, error))?;
    let key = document
        .iter()
        .map(|(key, _)| key)
        .find(|key| key.eq_ignore_ascii_case("levels"))
        .unwrap_or("levels")
        .to_owned();
    let entry = document.entry(&key).or_insert(toml_edit::value(toml_edit::Array::new()));
    let list = entry.as_array_mut().ok_or_else(|| Problem::error(Manifest::FILE, "`levels` must be a list"))?;
    // Replacing in place keeps the list's layout and comments.
    for (index, name) in levels.iter().enumerate() {
        match list.get(index) {
            Some(listed) if listed.as_str() == Some(name) => {}
            Some(_) => drop(list.replace(index, name)),
            None => list.push(name),
        }
    }
    while list.len() > levels.len() {
        list.remove(levels.len());
    }
    Ok(document.to_string())
}
