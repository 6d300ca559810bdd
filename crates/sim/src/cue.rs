//! What a game asks to be heard. A cue is an event, so sound can never change play.

use std::{collections::BTreeMap, sync::Arc};

use glam::Vec2;
use playproof_level::{Level, Value, closest};

use crate::{Entity, EntityId, Event, Rules, State, units};

const LEVEL_MUSIC_FADE: f32 = 1.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bus {
    /// Both of the others pass through it.
    Master,
    Music,
    Effects,
}

impl Bus {
    pub const ALL: [(Self, &str); 3] = [(Self::Master, "master"), (Self::Music, "music"), (Self::Effects, "effects")];
}

/// How a sound or a whole bus is played.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tone {
    /// Times its amplitude.
    pub volume: f32,
    /// Times its speed: 2 is an octave up.
    pub pitch: f32,
    /// From -1, all left, to 1, all right.
    pub pan: f32,
}

impl Tone {
    pub const PLAIN: Self = Self { volume: 1.0, pitch: 1.0, pan: 0.0 };
    pub const LOUDEST: f32 = 4.0;
    pub const HIGHEST: f32 = 8.0;
}

/// A `fade` is in seconds.
#[derive(Clone, Debug, PartialEq)]
pub enum Cue {
    /// `at` is where in the level it comes from, in cells. One that repeats is not started twice, but changes its tone.
    Play {
        name: Arc<str>,
        tone: Tone,
        at: Option<Vec2>,
        repeat: bool,
    },
    /// Stops the effect of this name that repeats, or all that do.
    Stop {
        name: Option<Arc<str>>,
        fade: f32,
    },
    /// Crosses over to this tune, unless it is playing already, or to silence.
    Music {
        name: Option<Arc<str>>,
        fade: f32,
    },
    Bus {
        bus: Bus,
        tone: Tone,
        fade: f32,
    },
}

impl Cue {
    /// To send whenever a level starts, or starts again: it ends what repeats, and plays the level's `fields.music`.
    pub fn on_entering(level: &Level) -> impl Iterator<Item = Self> + use<> {
        let name = level.fields.get("music").and_then(Value::as_text);
        let music =
            name.map(|name| Self::Music { name: (!name.is_empty()).then(|| name.into()), fade: LEVEL_MUSIC_FADE });
        [Self::Stop { name: None, fade: 0.1 }].into_iter().chain(music)
    }

    /// The cues in one step's events: those of scripts, and the `sounds` of kinds. `state` is the one after that step.
    pub fn all_in<'a>(events: &'a [Event], rules: &'a Rules, state: &'a State) -> impl Iterator<Item = Self> + 'a {
        let entity = move |id: EntityId| {
            let removed = || {
                events.iter().find_map(|event| match event {
                    Event::Removed(entity) if entity.id == id => Some(entity),
                    _ => None,
                })
            };
            state.entity(rules, id).or_else(removed)
        };
        let of = move |moment: &str, entity: Option<&Entity>| {
            let name = rules.kinds[entity?.kind].sounds.0.get(moment)?.clone();
            let at = Some(units::in_cells(entity?.position.truncate()));
            Some(Self::Play { name, tone: Tone::PLAIN, at, repeat: false })
        };
        events.iter().filter_map(move |event| match event {
            Event::Sound(cue) => Some(cue.clone()),
            Event::Jumped(id) => of("jump", entity(*id)),
            Event::Landed(id) => of("land", entity(*id)),
            Event::Spawned(id) => of("spawn", entity(*id)),
            Event::Collected(id) => of("collect", entity(*id)),
            Event::Died(id) => of("die", entity(*id)),
            Event::Removed(entity) => of("remove", Some(entity)),
            Event::Finished => of("finish", state.player(0)),
            _ => None,
        })
    }
}

/// The name of a sound for each of the moments that a kind gives one.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sounds(BTreeMap<&'static str, Arc<str>>);

impl Sounds {
    const MOMENTS: [&str; 7] = ["jump", "land", "spawn", "collect", "die", "remove", "finish"];

    pub(crate) fn declared(declaration: Option<Value>) -> Result<Self, String> {
        let read = |(moment, name): (&String, &Value)| {
            let known = Self::MOMENTS.into_iter().find(|known| known == moment);
            let known = known.ok_or_else(|| match closest(moment, Self::MOMENTS) {
                Some(meant) => format!("`sounds` has no `{moment}`: did you mean `{meant}`?"),
                None => format!("`sounds` has no `{moment}`; it may have {}", Self::MOMENTS.join(", ")),
            })?;
            Ok((known, name.as_text().ok_or_else(|| format!("`{moment}` of `sounds` must be a sound's name"))?.into()))
        };
        match declaration {
            Some(Value::Map(moments)) => moments.iter().map(read).collect::<Result<_, _>>().map(Self),
            Some(Value::List(empty)) if empty.is_empty() => Ok(Self::default()),
            Some(_) => Err("`sounds` must be a table such as { jump = \"hop\" }".to_owned()),
            None => Ok(Self::default()),
        }
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.values().map(|name| &**name)
    }
}
