//! A `.particles` file.

use glam::Vec2;

use super::{
    Plain, Reader, Source,
    plain::{expected, words},
};
use crate::{Between, Color, Occasion, Particles, Problem, Speck, Value};

const KEYS: [&str; 13] = [
    "count", "duration", "offset", "angle", "spread", "speed", "gravity", "scale", "color", "shape", "sprite",
    "format", "colors",
];

pub(crate) fn read_particles(file: &str, text: &str) -> Result<Particles, Problem> {
    let source = Source::parse(file, text)?;
    let mut root = source.root()?;
    let rate = root.get("rate", 0.0)?;
    let particles = Particles {
        count: root.get("count", if rate > 0.0 { 0 } else { 12 })?,
        rate,
        duration: root.optional("duration")?,
        life: root.get("life", Between(0.4, 0.7))?,
        area: root.get("area", Vec2::ZERO)?,
        offset: root.get("offset", Vec2::ZERO)?,
        angle: root.get("angle", -90.0)?,
        spread: root.get("spread", 360.0)?,
        speed: root.get("speed", Between(40.0, 120.0))?,
        gravity: root.get("gravity", Vec2::ZERO)?,
        drag: root.get("drag", 0.0)?,
        spin: root.get("spin", Between(0.0, 0.0))?,
        size: root.get("size", Between(4.0, 8.0))?,
        scale: one_or_more(&mut root, "scale")?.unwrap_or(vec![1.0, 0.0]),
        colors: one_or_more(&mut root, "color")?.unwrap_or(vec![Color::WHITE]),
        speck: root.get("shape", Speck::Circle)?,
        sprite: root.optional("sprite")?,
        glow: root.get("glow", false)?,
        on: read_occasions(&mut root)?,
    };
    let Particles { duration, drag, size, life, .. } = particles;
    let amounts =
        [("rate", rate), ("duration", duration.unwrap_or(0.0)), ("drag", drag), ("size", size.0), ("life", life.0)];
    if let Some((key, _)) = amounts.into_iter().find(|(_, amount)| *amount < 0.0) {
        return Err(root.error(key, format!("`{key}` cannot be below 0")));
    }
    if particles.count as f32 + rate * life.1 > Particles::MOST as f32 {
        let key = if particles.count > Particles::MOST { "count" } else { "rate" };
        return Err(root.error(key, format!("this is past the limit of {} particles at once", Particles::MOST)));
    }
    root.refuse_slips(&KEYS)?;
    Ok(particles)
}

fn one_or_more<T: Plain>(root: &mut Reader<'_>, key: &str) -> Result<Option<Vec<T>>, Problem> {
    let Some(value) = root.optional::<Value>(key)? else { return Ok(None) };
    let read: Result<Vec<T>, _> =
        value.as_list().unwrap_or(std::slice::from_ref(&value)).iter().map(T::from_value).collect();
    let read = read.map_err(|what| root.error(key, format!("each of `{key}` must be {what}")))?;
    Ok(Some(read).filter(|list| !list.is_empty()))
}

fn read_occasions(root: &mut Reader<'_>) -> Result<Vec<(String, Occasion)>, Problem> {
    let entries: Vec<String> = one_or_more(root, "on")?.unwrap_or_default();
    let read = |entry: &String| {
        let (kind, occasion) = entry.trim().rsplit_once('.').unwrap_or(("", entry));
        match Occasion::from_value(&occasion.into()) {
            Ok(occasion) if !kind.is_empty() => Ok((kind.to_owned(), occasion)),
            Ok(_) => Err(root.error("on", format!("`{entry}` needs a kind before it, as in \"player.landed\""))),
            Err(what) => Err(root.error("on", format!("each of `on` is a kind, a dot, and {what}"))),
        }
    };
    entries.iter().map(read).collect()
}

impl Plain for Between {
    fn from_value(value: &Value) -> Result<Self, String> {
        match (f32::from_value(value), Vec2::from_value(value)) {
            (Ok(one), _) => Ok(Self(one, one)),
            (_, Ok(two)) => Ok(Self(two.min_element(), two.max_element())),
            _ => expected("a number, or the least and the most, such as [2, 5]", value),
        }
    }

    fn to_value(&self) -> Value {
        Vec2::new(self.0, self.1).to_value()
    }
}

words!(Speck { Circle = "circle", Square = "square", Soft = "soft", Star = "star", Streak = "streak" });
words!(Occasion { Jumped = "jumped", Landed = "landed", Spawned = "spawned", Removed = "removed", Died = "died" });
