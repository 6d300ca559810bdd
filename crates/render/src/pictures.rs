//! A game's pictures, each read once, when it is first needed.

use std::sync::Arc;

use glam::{IVec2, UVec2, Vec2};
use image::RgbaImage;
use playproof_level::{Color, Files, Game, PixelRect, Problem, limits};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::{
    Text,
    lettering::{self, Lettering},
    picture::{Detail, Picture},
};

/// Never used twice, so a cache may outlive the picture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
struct PictureId(u32);

/// A rectangle of a picture, in art pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Region {
    picture: PictureId,
    pub corner: IVec2,
    pub size: UVec2,
    pub is_vector: bool,
}

impl Region {
    pub const PLACEHOLDER: Self =
        Self { picture: PictureId(0), corner: IVec2::ZERO, size: UVec2::splat(32), is_vector: false };

    pub fn is_placeholder(self) -> bool {
        self.picture == Self::PLACEHOLDER.picture
    }

    /// `rect` is measured from this region's corner.
    pub fn part(self, rect: PixelRect) -> Self {
        let most = Vec2::splat(limits::IMAGE_SIDE as f32);
        let corner = if self.is_placeholder() { Vec2::ZERO } else { rect.min.round().clamp(-most, most) };
        Self {
            corner: self.corner + corner.as_ivec2(),
            size: rect.size.round().clamp(Vec2::ONE, most).as_uvec2(),
            ..self
        }
    }
}

/// Needs no graphics device.
#[derive(Default)]
pub struct Pictures {
    files: Option<Arc<dyn Files>>,
    /// All of each picture, for each transparent colour that it is used with.
    by_path: FxHashMap<String, Vec<(Option<Color>, Region)>>,
    letterings: FxHashMap<lettering::Key, (Region, Vec2)>,
    decoded: FxHashMap<PictureId, Picture>,
    last_id: PictureId,
    /// Grows whenever a picture is forgotten.
    pub(crate) generation: u32,
    reported: FxHashSet<(String, String)>,
    problems: Vec<Problem>,
}

impl Pictures {
    /// In art pixels. `None` for a picture that cannot be read.
    pub fn size(&mut self, game: &Game, path: &str) -> Option<UVec2> {
        self.follow(game);
        Some(self.whole(path, None)).filter(|region| !region.is_placeholder()).map(|region| region.size)
    }

    /// Reads the picture at `path` again when it is next needed.
    pub fn forget(&mut self, path: &str) {
        self.reported.retain(|(file, _)| file != path);
        for (_, region) in self.by_path.remove(path).unwrap_or_default() {
            self.decoded.remove(&region.picture);
            self.generation += 1;
        }
    }

    /// What could not be read since the last call. Each problem is given once.
    pub fn take_problems(&mut self) -> Vec<Problem> {
        std::mem::take(&mut self.problems)
    }

    /// Starts afresh if the game's files are not those of the last call.
    pub(crate) fn follow(&mut self, game: &Game) {
        if !self.files.as_ref().is_some_and(|files| Arc::ptr_eq(files, &game.files)) {
            let (last_id, generation) = (self.last_id, self.generation + 1);
            *self = Self { files: Some(game.files.clone()), last_id, generation, ..Self::default() };
        }
    }

    pub(crate) fn report(&mut self, problem: Problem) {
        if self.reported.insert((problem.file.clone(), problem.message.clone())) {
            self.problems.push(problem);
        }
    }

    /// The placeholder, if it cannot be read.
    pub(crate) fn whole(&mut self, path: &str, transparent: Option<Color>) -> Region {
        if let Some((_, region)) = self.by_path.get(path).into_iter().flatten().find(|(key, _)| *key == transparent) {
            return *region;
        }
        let Some(files) = &self.files else { return Region::PLACEHOLDER };
        let decode =
            |bytes: Vec<u8>| Picture::decode(path, &bytes, transparent).map_err(|why| Problem::error(path, why));
        let region = match files.read(path).and_then(decode) {
            Ok(picture) => self.add(picture),
            Err(problem) => {
                self.report(problem);
                Region::PLACEHOLDER
            }
        };
        self.by_path.entry(path.to_owned()).or_default().push((transparent, region));
        region
    }

    /// A tile or a frame of `sheet`. `file` is where it is asked for, and is blamed if the sheet has no such part.
    pub(crate) fn part_of(&mut self, sheet: Region, rect: PixelRect, file: impl FnOnce() -> String) -> Region {
        if sheet.is_placeholder() || rect.min.cmplt(sheet.size.as_vec2()).all() {
            return sheet.part(rect);
        }
        let message =
            format!("it uses a part that lies outside its picture of {} x {} pixels", sheet.size.x, sheet.size.y);
        self.report(Problem::error(file(), message));
        Region::PLACEHOLDER.part(rect)
    }

    /// The picture of the text, and the size of its box. See [`Lettering::margin`].
    pub(crate) fn lettering(&mut self, text: &Text) -> (Region, Vec2) {
        let key = lettering::Key::of(text);
        if let Some(known) = self.letterings.get(&key) {
            return *known;
        }
        let Lettering { picture, size } = Lettering::new(text);
        let made = (self.add(picture), size);
        self.letterings.insert(key, made);
        made
    }

    /// Texts come and go, as a counter's do, so they are not kept for ever.
    pub(crate) fn forget_letterings(&mut self) {
        self.letterings.drain().for_each(|(_, (region, _))| drop(self.decoded.remove(&region.picture)));
    }

    fn add(&mut self, picture: Picture) -> Region {
        self.last_id.0 += 1;
        let region =
            Region { picture: self.last_id, corner: IVec2::ZERO, size: picture.size(), is_vector: picture.is_vector() };
        self.decoded.insert(self.last_id, picture);
        region
    }

    /// Premultiplied.
    pub(crate) fn texels(&mut self, region: Region, detail: Detail) -> RgbaImage {
        self.decoded.get_mut(&region.picture).unwrap_or(&mut Picture::Placeholder).texels(
            region.corner,
            region.size,
            detail,
        )
    }
}
