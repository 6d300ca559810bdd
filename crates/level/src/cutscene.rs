//! A cutscene: a list of shots, each a camera's move through a 3D level, with actors, a caption and sound.

use glam::{Vec2, Vec3};

use crate::{
    Actor, Color, Problem,
    text::{Reader, Scale, Source, refuse_others, words},
};

const MOST_SHOTS: usize = 200;
const MOST_ACTORS: usize = 200;
/// How long a fade and a crossfade take, in seconds.
const BLEND: f32 = 0.7;

const SHOT_KEYS: &str = "set seconds enter from to look look_to zoom zoom_to track caption picture sound music actor";
const ACTOR_KEYS: &str = "name model at to angle angle_to tilt scale tint animation";

#[derive(Clone, Debug, PartialEq)]
pub struct Cutscene {
    /// At least one.
    pub shots: Vec<Shot>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entrance {
    Cut,
    /// Through black.
    Fade,
    Crossfade,
}

words!(Entrance { Cut = "cut", Fade = "fade", Crossfade = "crossfade" });

#[derive(Clone, Debug, PartialEq)]
pub struct Shot {
    /// The name of a 3D level, or empty for a black one.
    pub set: String,
    /// From the cutscene's beginning.
    pub start: f32,
    pub seconds: f32,
    pub enter: Entrance,
    /// At its beginning and at its end.
    pub stands: [Stand; 2],
    /// The actor that the camera goes along with.
    pub track: Option<usize>,
    pub caption: String,
    pub picture: String,
    pub sound: String,
    pub music: String,
    pub actors: Vec<[Actor; 2]>,
}

/// Where a camera is, what it points at, and how many times it magnifies.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stand {
    pub from: Vec3,
    pub look: Vec3,
    pub zoom: f32,
}

/// A moment of one shot.
#[derive(Clone, Debug, PartialEq)]
pub struct Take<'a> {
    pub shot: &'a Shot,
    pub stand: Stand,
    pub actors: Vec<Actor>,
    pub opacity: f32,
}

impl Cutscene {
    pub fn file(name: &str) -> String {
        format!("cutscenes/{name}.cutscene")
    }

    pub fn parse(file: &str, text: &str) -> Result<Self, Problem> {
        let source = Source::parse(file, text)?;
        let (mut root, mut shots) = (source.root()?, Vec::new());
        for mut table in root.tables("shot", MOST_SHOTS)? {
            shots.push(read_shot(&mut table, shots.last())?);
            refuse_others(&table, SHOT_KEYS)?;
        }
        refuse_others(&root, "format shot")?;
        if shots.is_empty() {
            Err(root.error("shot", "this is not a cutscene: it has no [[shot]]"))
        } else {
            Ok(Self { shots })
        }
    }

    pub fn seconds(&self) -> f32 {
        self.shots.last().map_or(0.0, |last| last.start + last.seconds)
    }

    pub fn shot_at(&self, seconds: f32) -> usize {
        self.shots.iter().rposition(|shot| shot.start <= seconds).unwrap_or(0)
    }

    /// What shows over black, from back to front.
    pub fn takes(&self, seconds: f32) -> Vec<Take<'_>> {
        let index = self.shot_at(seconds);
        let (shot, next) = (&self.shots[index], self.shots.get(index + 1));
        let (mut take, blend) = (shot.take(seconds), BLEND.min(shot.seconds / 2.0));
        let entered = if shot.enter == Entrance::Cut { 1.0 } else { (seconds - shot.start) / blend };
        let left = next.filter(|next| next.enter == Entrance::Fade).map_or(1.0, |next| (next.start - seconds) / blend);
        take.opacity = entered.min(left).clamp(0.0, 1.0);
        let before = self.shots[..index].last().filter(|_| shot.enter == Entrance::Crossfade && entered < 1.0);
        before.map(|before| before.take(seconds)).into_iter().chain([take]).collect()
    }
}

impl Shot {
    /// The camera eases in and out, and actors keep their pace.
    pub fn take(&self, seconds: f32) -> Take<'_> {
        let share = ((seconds - self.start) / self.seconds).clamp(0.0, 1.0);
        let between = |[first, last]: &[Actor; 2]| {
            let mut actor = Actor { seconds: (seconds - self.start).max(0.0), ..first.clone() };
            actor.object.at = first.object.at.lerp(last.object.at, share);
            actor.object.angle += (last.object.angle - first.object.angle) * share;
            actor
        };
        let (eased, [first, last], carried) = (share * share * (3.0 - 2.0 * share), self.stands, self.carried(share));
        let stand = Stand {
            from: first.from.lerp(last.from, eased) + carried,
            look: first.look.lerp(last.look, eased) + carried,
            zoom: first.zoom * (last.zoom / first.zoom).powf(eased),
        };
        Take { shot: self, stand, actors: self.actors.iter().map(between).collect(), opacity: 1.0 }
    }

    /// How far the tracked actor has taken the camera, at this share of the shot.
    pub fn carried(&self, share: f32) -> Vec3 {
        self.track
            .map_or(Vec3::ZERO, |actor| (self.actors[actor][1].object.at - self.actors[actor][0].object.at) * share)
    }
}

fn within(table: &mut Reader<'_>, key: &str, usual: f32, [least, most]: [f32; 2]) -> Result<f32, Problem> {
    let number = Some(table.get(key, usual)?).filter(|number| (least..=most).contains(number));
    number.ok_or_else(|| table.error(key, format!("`{key}` must be from {least} to {most}")))
}

fn read_shot(table: &mut Reader<'_>, before: Option<&Shot>) -> Result<Shot, Problem> {
    let actors = table.tables("actor", MOST_ACTORS)?.into_iter().map(read_actor).collect::<Result<Vec<_>, _>>()?;
    let find = |name: String| {
        let found = actors.iter().position(|[actor, _]| actor.object.name.eq_ignore_ascii_case(&name));
        found.ok_or(format!("no [[shot.actor]] here is called `{name}`"))
    };
    let track = table.optional("track")?.map(find).transpose().map_err(|why| table.error("track", why))?;
    let (from, look) = (table.get("from", Vec3::new(0.0, 10.0, 2.0))?, table.get("look", Vec3::Z)?);
    let first = Stand { from, look, zoom: within(table, "zoom", 1.0, [0.25, 20.0])? };
    let zoom = within(table, "zoom_to", first.zoom, [0.25, 20.0])?;
    Ok(Shot {
        stands: [first, Stand { from: table.get("to", from)?, look: table.get("look_to", look)?, zoom }],
        set: table.get("set", before.map(|before| before.set.clone()).unwrap_or_default())?,
        start: before.map_or(0.0, |before| before.start + before.seconds),
        seconds: within(table, "seconds", 3.0, [0.1, 600.0])?,
        enter: table.get("enter", Entrance::Cut)?,
        caption: table.get("caption", String::new())?,
        picture: table.get("picture", String::new())?,
        sound: table.get("sound", String::new())?,
        music: table.get("music", String::new())?,
        track,
        actors,
    })
}

fn read_actor(mut table: Reader<'_>) -> Result<[Actor; 2], Problem> {
    let mut first = Actor::of(&table.need::<String>("model")?);
    first.animation = table.get("animation", first.animation)?;
    let object = &mut first.object;
    (object.name, object.at) = (table.get("name", String::new())?, table.get("at", Vec3::ZERO)?);
    (object.angle, object.tilt) = (table.get("angle", 0.0)?, table.get("tilt", Vec2::ZERO)?);
    (object.scale, object.tint) = (table.get("scale", Scale(Vec3::ONE))?.0, table.get("tint", Color::WHITE)?);
    let mut last = first.clone();
    (last.object.at, last.object.angle) =
        (table.get("to", first.object.at)?, table.get("angle_to", first.object.angle)?);
    refuse_others(&table, ACTOR_KEYS).map(|()| [first, last])
}
