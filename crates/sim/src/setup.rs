//! A kind's behaviours, worked out for one box size and one set of field values.

use std::sync::Arc;

use glam::{IVec2, Vec2, Vec3};
use playproof_level::{Color, KindSchema, Manifest};
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::Value as Json;

pub use crate::senses::{Hearing, Sight};
use crate::{
    Handler, Handlers, KindId, Solidity,
    motion::{Motion, Patrol, PatrolSettings},
    units::{self, Factor, Gravity, Speed},
};

/// For the motions that cannot do without gravity, in cells a second, each second.
const USUAL_GRAVITY: f64 = 52.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    pub kind: KindId,
    pub handlers: Handlers,
    /// Its box in cells, which its sprite covers.
    pub size: Vec2,
    /// In cells, up from its position. It counts only in a 3D level.
    pub height: f32,
    /// Half of its body, and the step from the centre of its box to that of its body.
    pub half: IVec2,
    pub offset: IVec2,
    pub solidity: Solidity,
    pub mask: u32,
    pub gravity: i32,
    pub max_fall: i32,
    pub bounce: Factor,
    /// Whether tiles and solid bodies stop it.
    pub collides: bool,
    /// Whether the level's top and bottom are walls to it, as its sides are.
    pub enclosed: bool,
    /// Whether it notices the bodies that it overlaps. Two that do not, never touch.
    pub senses: bool,
    pub motion: Motion,
    /// See [`crate::motion::Walk::stroll_speed`].
    pub(crate) stroll: i32,
    pub is_player: bool,
    /// Whether the search should head for it: an exit, or a kind that says so.
    pub is_goal: bool,
    pub pickup: Option<Pickup>,
    pub exit: Option<Exit>,
    pub hazard: Option<Hazard>,
    pub sight: Option<Sight>,
    pub hearing: Option<Hearing>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Body {
    size: Option<[f32; 2]>,
    offset: Option<[f32; 2]>,
    solid: bool,
    platform: bool,
    mask: Option<f64>,
    gravity: Option<Gravity>,
    max_fall: Option<Speed>,
    bounce: Factor,
    collides: Option<bool>,
    enclosed: Option<bool>,
    senses: bool,
}

/// A player who touches it takes it, and carries more of something.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pickup {
    pub gives: String,
    #[serde(default = "one")]
    pub amount: f64,
    /// The position of `gives` in the manifest's `carry`.
    #[serde(skip)]
    pub slot: usize,
}

fn one() -> f64 {
    1.0
}

/// A player who touches it finishes the level.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Exit {
    /// Empty for the next level in the game's order.
    pub to: Arc<str>,
}

/// A player who touches it is hurt.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Hazard {
    /// Whether a player who lands on it hurts it instead.
    pub stomp: bool,
}

type Settings = serde_json::Map<String, Json>;
/// The key at fault, and what is wrong.
type Fault = (String, String);

/// `true` and `{}` both turn a behaviour on with its defaults.
fn behaviour<T: DeserializeOwned>(settings: &Settings, key: &str) -> Result<Option<T>, Fault> {
    let defaults = Json::Object(Settings::new());
    let given = match settings.get(key) {
        None | Some(Json::Bool(false)) => return Ok(None),
        Some(Json::Bool(true)) => &defaults,
        Some(Json::Array(items)) if items.is_empty() => &defaults,
        Some(given @ Json::Object(_)) => given,
        Some(_) => return Err((key.to_owned(), format!("`{key}` must be a table of settings"))),
    };
    serde_path_to_error::deserialize(given).map(Some).map_err(|error| {
        let path = format!("{key}.{}", error.path());
        let cause = error.inner().to_string().replace(" field `", " setting `").replace("f64", "a number");
        (key.to_owned(), format!("in `{}`: {cause}", path.trim_end_matches('.')))
    })
}

fn flag(settings: &Settings, key: &str) -> Result<bool, Fault> {
    settings
        .get(key)
        .map_or(Some(false), Json::as_bool)
        .ok_or_else(|| (key.to_owned(), format!("`{key}` must be true or false")))
}

fn motion(settings: &Settings, has_model: bool) -> Result<Motion, Fault> {
    let mut declared = [
        ("platformer", behaviour(settings, "platformer")?.map(Motion::Platformer)),
        ("topdown", behaviour(settings, "topdown")?.map(Motion::TopDown)),
        ("flying", behaviour(settings, "flying")?.map(Motion::Flying)),
        ("swimming", behaviour(settings, "swimming")?.map(Motion::Swimming)),
        ("on_foot", behaviour(settings, "on_foot")?.map(Motion::OnFoot)),
        ("walk", behaviour(settings, "walk")?.map(Motion::Walk)),
        (
            "patrol",
            behaviour::<PatrolSettings>(settings, "patrol")?
                .map(|patrol| Motion::Patrol(Patrol::new(&patrol, has_model))),
        ),
    ]
    .into_iter()
    .filter_map(|(key, motion)| Some((key, motion?)));
    match (declared.next(), declared.next()) {
        (Some((first, _)), Some((second, _))) => {
            Err((second.to_owned(), format!("a kind moves in one way: choose `{first}` or `{second}`")))
        }
        (only, _) => Ok(only.map_or(Motion::Free, |(_, motion)| motion)),
    }
}

fn pickup(settings: &Settings, manifest: &Manifest) -> Result<Option<Pickup>, Fault> {
    let Some(pickup) = behaviour::<Pickup>(settings, "pickup")? else { return Ok(None) };
    let counts = |carried: &playproof_level::Carried| {
        carried.field.name == pickup.gives && carried.field.default.as_number().is_some()
    };
    match manifest.carry.iter().position(counts) {
        Some(slot) => Ok(Some(Pickup { slot, ..pickup })),
        None => Err(("pickup".to_owned(), format!("`{}` is not a number under [carry] in game.toml", pickup.gives))),
    }
}

fn sight(settings: &Settings, manifest: &Manifest) -> Result<Option<Sight>, Fault> {
    let Some(sight) = behaviour::<Sight>(settings, "sight")? else { return Ok(None) };
    let tint = sight.color.as_deref().map(|color| Color::named(color, &manifest.palette)).transpose();
    Ok(Some(sight.completed(tint.map_err(|why| ("sight".to_owned(), format!("in `sight.color`: {why}")))?)))
}

impl Setup {
    /// The keys of a declaration that are read here.
    pub const KEYS: [&str; 15] = [
        "player",
        "goal",
        "body",
        "platformer",
        "topdown",
        "flying",
        "swimming",
        "on_foot",
        "walk",
        "patrol",
        "pickup",
        "exit",
        "hazard",
        "sight",
        "hearing",
    ];

    /// A body is declared for the kind's own size, and grows in step with an object's `size`.
    pub(crate) fn new(
        kind: KindId,
        handlers: Handlers,
        settings: &Settings,
        schema: &KindSchema,
        size: Vec3,
        manifest: &Manifest,
    ) -> Result<Self, Fault> {
        let body: Body = behaviour(settings, "body")?.unwrap_or_default();
        let (has_model, height, size) = (schema.model.is_some(), size.z, size.truncate());
        let motion = motion(settings, has_model)?;
        let exit: Option<Exit> = behaviour(settings, "exit")?;
        let is_player = flag(settings, "player")? || motion.follows_input();
        let falls = matches!(motion, Motion::Platformer(_) | Motion::Walk(_) | Motion::OnFoot(_));
        let gravity = body.gravity.unwrap_or(Gravity::of(if falls { USUAL_GRAVITY } else { 0.0 })).0;

        let scale = size / schema.size;
        let largest = IVec2::splat(playproof_level::limits::LAYER_SIDE as i32 * units::CELL);
        let box_half = units::point(size / 2.0).min(largest);
        let half =
            body.size.map_or(box_half, |body| units::point(Vec2::from(body) * scale / 2.0)).clamp(IVec2::ONE, largest);
        // A body that falls has its feet on the bottom of its box, so it starts standing.
        let standing = IVec2::new(0, if gravity > 0 && !has_model { box_half.y - half.y } else { 0 });
        let setup = Self {
            stroll: 0,
            kind,
            handlers,
            size,
            height,
            half,
            offset: body
                .offset
                .map_or(standing, |offset| units::point(Vec2::from(offset) * scale))
                .clamp(-largest, largest),
            solidity: match (body.solid, body.platform) {
                (_, true) => Solidity::Platform,
                (true, _) => Solidity::Solid,
                _ => Solidity::Open,
            },
            mask: body.mask.map_or(u32::MAX, |mask| mask as u32),
            gravity,
            max_fall: body.max_fall.unwrap_or(Speed::of(22.0)).0,
            bounce: body.bounce,
            collides: body.collides.unwrap_or(true),
            enclosed: body
                .enclosed
                .unwrap_or(matches!(motion, Motion::TopDown(_) | Motion::Flying(_) | Motion::Swimming(_))),
            senses: body.senses || is_player,
            is_player,
            is_goal: flag(settings, "goal")? || exit.is_some(),
            pickup: pickup(settings, manifest)?,
            hazard: behaviour(settings, "hazard")?,
            sight: sight(settings, manifest)?,
            hearing: behaviour(settings, "hearing")?,
            exit,
            motion,
        };
        Ok(if let Motion::Walk(walk) = &setup.motion {
            Self { stroll: walk.stroll_speed(&setup), ..setup }
        } else {
            setup
        })
    }

    /// Whether it notices others, by touch, sight or hearing.
    #[inline]
    pub fn is_watchful(&self) -> bool {
        self.senses || self.sight.is_some() || self.hearing.is_some()
    }

    /// Whether it does nothing until something is done to it.
    pub fn rests(&self) -> bool {
        let active = self.gravity != 0 || self.is_watchful() || self.handlers.has(Handler::Tick);
        self.motion == Motion::Free && !active
    }
}
