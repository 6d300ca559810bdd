//! The properties in which an exported map carries what Tiled has no place for.

pub const PREFIX: &str = "playproof:";
/// Ends the name of a property whose text is a list or a table as JSON, which every version of Tiled keeps.
pub const JSON: &str = ":json";

/// Of a layer or an object.
pub const ID: &str = "id";
pub const TITLE: &str = "title";
pub const GOAL: &str = "goal";
pub const CARRY: &str = "carry";
/// The level's cell that is the map's top left one.
pub const ORIGIN: &str = "origin";
/// Of a level or a tile layer that does not fill the map: column, row, width and height.
pub const BOUNDS: &str = "bounds";
pub const COLLIDER: &str = "collider";
/// A tile layer's own cell size.
pub const CELL: &str = "cell";
/// On an object layer that holds tiles of the tile layer below it, which Tiled's grid cannot.
pub const LOOSE: &str = "loose";
/// That of the tiles on such a layer.
pub const OPACITY: &str = "opacity";
/// The game's name for a tileset, or its path for a picture.
pub const SOURCE: &str = "source";
/// A hash of the game's pictures that those of the map were made from.
pub const PICTURES: &str = "pictures";
/// The part of a picture layer's offset that went into its picture.
pub const SHIFT: &str = "shift";
/// On a picture layer that only shows the level's background colour behind its backdrop.
pub const BACKGROUND: &str = "background";
/// The tile of the game's tileset that this one stands for.
pub const TILE: &str = "tile";
/// On a tileset whose tiles only show objects in Tiled.
pub const SPRITES: &str = "sprites";
/// The part of such a tile that is its object's box, in shares of the tile: x, y, width and height.
pub const BOX: &str = "box";
pub const TEXTURE: &str = "texture";
pub const PREFAB: &str = "prefab";
/// An object's position and size along the third axis.
pub const DEPTH: &str = "depth";
pub const SLOPE: &str = "slope";
