//! `game.toml`: what holds for the whole game.

use glam::{UVec2, Vec2};

use crate::{Color, Field, Fields, Problem, Tile, text};

#[derive(Clone, Debug, PartialEq)]
pub struct Manifest {
    pub name: String,
    /// The order of play. An exit that names no level leads to the next one here.
    pub levels: Vec<String>,
    /// The picture of the game's window, and of its shipped folder.
    pub icon: Option<String>,
    pub players: u8,
    /// The cell size of a new level, in art pixels.
    pub cell: UVec2,
    /// The least that the camera shows, in cells.
    pub view: Vec2,
    /// Behind a level that names no background of its own.
    pub background: Color,
    /// The level whose picture layers and background a new level, or one made from a grid, starts with.
    pub backdrop: Option<String>,
    pub display: crate::DisplaySettings,
    pub camera: crate::CameraSettings,
    pub controls: Controls,
    pub touch: TouchLayout,
    /// What passes from level to level, in name order.
    pub carry: Vec<Carried>,
    /// What the symbols of an imported grid stand for, in file order.
    pub legend: Vec<(String, LegendEntry)>,
    /// What the nodes of an imported glTF scene stand for. The first rule that fits one holds.
    pub nodes: Vec<NodeRule>,
    /// The game's named colours.
    pub palette: Vec<(String, Color)>,
    pub proof: ProofSettings,
    pub net: NetSettings,
    /// Whether playing keeps each run as a replay, for playtest reports.
    pub record: bool,
}

/// In `fields` and `path`, `$1` stands for what the first brackets of `name` matched.
#[derive(Clone, Debug, PartialEq)]
pub struct NodeRule {
    /// A regular expression for a node's whole name, in any letter case and less Blender's `.001`.
    pub name: String,
    pub kind: String,
    pub fields: Fields,
    /// Likewise for the nodes, in order of name, that the kind's path leads through.
    pub path: Option<String>,
    /// The object's, in place of the node's mesh. Empty for its kind's.
    pub model: Option<String>,
}

/// The game's inputs. A button's or an axis's position here is its position in a tick's input.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Controls {
    pub buttons: Vec<Binding>,
    /// An axis has two keys, for its negative and its positive end, or several such pairs.
    pub axes: Vec<Binding>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Binding {
    pub name: String,
    pub keys: Vec<String>,
}

/// What is laid over a level for fingers.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct TouchLayout {
    /// Whether there is a thumbstick on the left, and on the right. Each acts as that stick of a pad.
    pub sticks: [bool; 2],
    /// By position in [`Controls::buttons`].
    pub buttons: Vec<usize>,
}

impl TouchLayout {
    pub const MOST_BUTTONS: usize = 6;
}

impl Controls {
    pub const MOST_BUTTONS: usize = 128;
    pub const MOST_AXES: usize = 8;

    pub fn button(&self, name: &str) -> Option<usize> {
        self.buttons.iter().position(|button| button.name == name)
    }

    pub fn axis(&self, name: &str) -> Option<usize> {
        self.axes.iter().position(|axis| axis.name == name)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Carried {
    pub field: Field,
    /// A sprite to show beside the value while playing.
    pub icon: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum LegendEntry {
    Tile(Tile),
    Object { kind: String, fields: Fields },
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ProofSettings {
    /// What the search may press: groups of buttons, of which it holds at most one from each at a time.
    /// Empty for whatever the player's controller reads.
    pub buttons: Vec<Vec<String>>,
    /// Ticks early or late that every input of a proof must allow.
    pub margin: u32,
}

impl Manifest {
    pub const FILE: &str = "game.toml";

    pub fn parse(text: &str) -> Result<Self, Problem> {
        text::read_manifest(text)
    }

    /// The manifest's `text` with another order of play, and everything else as it was.
    pub fn with_levels(text: &str, levels: &[String]) -> Result<String, Problem> {
        text::replace_levels(text, levels)
    }

    /// What `symbol` stands for. Letter case counts only where the legend has both.
    pub fn legend_entry(&self, symbol: &str) -> Option<&LegendEntry> {
        let exact = self.legend.iter().find(|(known, _)| known == symbol);
        let found =
            exact.or_else(|| self.legend.iter().find(|(known, _)| known.to_lowercase() == symbol.to_lowercase()));
        found.map(|(_, entry)| entry)
    }

    /// The legend's symbol for a tile, which a level's text should use too.
    pub fn symbol_of(&self, tile: Tile) -> Option<&str> {
        self.legend.iter().find(|(_, entry)| *entry == LegendEntry::Tile(tile)).map(|(symbol, _)| symbol.as_str())
    }
}

/// How a game is played over the network, and what the host holds players to. Lengths are cells.
#[derive(Clone, Debug, PartialEq)]
pub struct NetSettings {
    /// The levels to choose from. With none, the game has no network play.
    pub arenas: Vec<String>,
    /// The fewest and the most.
    pub players: [u8; 2],
    /// The screen that opens for a player who hosts or joins from outside the game.
    pub screen: String,
    /// For a game of turns: the kind that judges moves.
    pub referee: Option<String>,
    pub health: u16,
    pub damage: u16,
    /// Hits a second.
    pub fire_rate: f32,
    pub range: f32,
    /// Of a player, as a target.
    pub radius: f32,
    pub top_speed: f32,
}
