//! A merge conflict as text: a `[[conflict]]` table that holds both values.

use super::{
    Notes, Plain, Reader, Writer,
    plain::{Record, unless, words},
};
use crate::{
    Problem, Tile, Value,
    merge::{Conflict, Owner, Run, Side},
};

words!(Side { Ours = "ours", Theirs = "theirs" });

pub(super) fn read(mut table: Reader<'_>) -> Result<Conflict, Problem> {
    let owner = match (table.optional("object")?, table.optional("layer")?) {
        (Some(object), _) => Owner::Object(object),
        (None, layer) => layer.map_or(Owner::Level, Owner::Layer),
    };
    Ok(match (table.optional("removed_by")?, owner) {
        (Some(by), _) => Conflict::Removed { owner, by },
        (None, Owner::Layer(layer)) if table.has("cells") => Conflict::Cells { layer, runs: table.need("cells")? },
        _ => Conflict::Key {
            owner,
            key: table.need("key")?,
            ours: table.optional("ours")?,
            theirs: table.optional("theirs")?,
        },
    })
}

pub(super) fn write(out: &mut String, conflict: &Conflict) {
    let notes = Notes::default();
    let mut table = Writer::table(out, "conflict", &notes);
    match conflict.owner() {
        Owner::Level => {}
        Owner::Layer(id) => table.always("layer", &id),
        Owner::Object(id) => table.always("object", &id),
    }
    match conflict {
        Conflict::Key { key, ours, theirs, .. } => {
            table.always("key", key);
            table.optional("ours", ours);
            table.optional("theirs", theirs);
        }
        Conflict::Cells { runs, .. } => table.always("cells", runs),
        Conflict::Removed { by, .. } => table.always("removed_by", by),
    }
    table.finish();
}

impl Plain for Run {
    fn from_value(value: &Value) -> Result<Self, String> {
        let record = Record::new(value, &["at", "length", "ours", "theirs"])?;
        let tiles = [record.get("ours")?, record.get("theirs")?];
        let run = Self { at: record.need("at")?, length: record.get("length")?.unwrap_or(1), tiles };
        let near = crate::limits::ORIGIN as u32 + crate::limits::LAYER_SIDE;
        if run.length > crate::limits::LAYER_SIDE || run.at.to_array().iter().any(|at| at.unsigned_abs() > near) {
            return Err("a run of cells within the limits of a layer".to_owned());
        }
        Ok(run)
    }

    fn to_value(&self) -> Value {
        let [ours, theirs] = self.tiles.map(|tile| tile.as_ref().map(Tile::to_value));
        Record::write([
            ("at", Some(self.at.to_value())),
            ("length", unless(&self.length, &1)),
            ("ours", ours),
            ("theirs", theirs),
        ])
    }
}
