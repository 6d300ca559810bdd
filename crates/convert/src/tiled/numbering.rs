//! The way from a tile's number in a map to the tile.

use std::rc::Rc;

use glam::DVec2;
use playproof_level::{Collision, Problem, Tile, TileId};

use super::{
    cells::Gid,
    tileset::{Entry, Loaded},
};
use crate::{element::Element, job::Job};

/// The tilesets of a map or a template, with the number of the first tile of each, in rising order.
pub(super) struct Numbering(pub Vec<(u32, Rc<Loaded>)>);

/// A tile of a loaded tileset.
pub(super) struct Found {
    pub set: Rc<Loaded>,
    pub id: u32,
    pub gid: Gid,
}

impl Numbering {
    /// `None` for an empty cell. `user` is the layer or the object that holds the number.
    pub fn find(&self, job: &mut Job<'_>, gid: Gid, user: &Element) -> Result<Option<Found>, Problem> {
        let number = gid.number();
        if number == 0 {
            return Ok(None);
        }
        let Some((first, set)) = self.0[..self.0.partition_point(|(first, _)| *first <= number)].last() else {
            return Err(user.error(format!(
                "the tile {number} of the {} {:?} is in none of the tilesets",
                user.name,
                user.word("name")
            )));
        };
        let id = number - first;
        if !set.entries.contains_key(&id) && u64::from(id) >= u64::from(set.sheet.x) * u64::from(set.sheet.y) {
            job.warn(user.warning(format!("the map uses tiles that the tileset `{}` has no picture for", set.name)));
        }
        Ok(Some(Found { set: set.clone(), id, gid }))
    }
}

impl Found {
    pub fn tile(&self) -> Tile {
        Tile::new(TileId::new(&self.set.name, self.set.key(self.id)), self.gid.flips())
    }

    pub fn collision(&self) -> Collision {
        self.set.tileset.collision_of(&self.set.key(self.id))
    }

    pub fn entry(&self) -> Option<&Entry> {
        self.set.entries.get(&self.id)
    }

    /// In art pixels.
    pub fn size(&self) -> DVec2 {
        self.entry().map_or(self.set.tileset.tile_size.as_dvec2(), |entry| entry.size)
    }
}
