//! A game's pictures, each read once, when it is first needed.

use std::sync::Arc;

use glam::{IVec2, UVec2, Vec2};
use image::RgbaImage;
use playproof_level::{Color, Files, Filter, Game, PixelRect, Problem, Speck, closest, limits};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::{
    fonts::Typecase,
    lettering::Letter,
    particles::speck_drawing,
    picture::{Detail, Picture},
};

/// A script can ask for another missing file in every frame.
const MOST_PROBLEMS: usize = 1000;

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
    pub(crate) typecase: Typecase,
    letters: FxHashMap<Letter, Option<(Region, Vec2)>>,
    /// The kit's own: each kind of speck, and one white pixel.
    built_in: Vec<(Option<Speck>, Region)>,
    pub(crate) filter: Filter,
    /// For the text objects of levels.
    pub(crate) translations: Arc<playproof_level::Fields>,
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

    /// From now on a text object of this game shows the entry for its text, if there is one.
    pub fn translate(&mut self, game: &Game, translations: Arc<playproof_level::Fields>) {
        self.follow(game);
        self.translations = translations;
    }

    /// Reads the picture at `path` again when it is next needed.
    pub fn forget(&mut self, path: &str) {
        self.reported.retain(|(file, _)| file != path);
        if path.starts_with("fonts") {
            self.typecase = Typecase::new(self.files.clone());
            self.forget_letters();
        }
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
            self.typecase = Typecase::new(self.files.clone());
        }
        let filter = game.manifest.display.filter;
        self.generation += u32::from(std::mem::replace(&mut self.filter, filter) != filter);
    }

    pub(crate) fn report(&mut self, problem: Problem) {
        if self.reported.len() < MOST_PROBLEMS && self.reported.insert((problem.file.clone(), problem.message.clone()))
        {
            self.problems.push(problem);
        }
    }

    /// Says why the game has no sprite or particles of this name, whose `file` that would be.
    pub(crate) fn report_missing<'a>(
        &mut self,
        game: &Game,
        file: String,
        name: &str,
        known: impl Iterator<Item = &'a String>,
    ) {
        let cause = game.problems.iter().find(|problem| problem.file == file).cloned();
        self.report(cause.unwrap_or_else(|| {
            let message = format!("the game has no such {}", file.rsplit('.').next().unwrap_or_default());
            let help = closest(name, known.map(String::as_str)).map(|meant| format!("did you mean `{meant}`?"));
            Problem { help, ..Problem::error(file, message) }
        }));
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

    /// Its picture, and the way from its place on the baseline to that picture's corner.
    pub(crate) fn letter(&mut self, letter: Letter) -> Option<(Region, Vec2)> {
        self.letters.get(&letter).copied().unwrap_or_else(|| {
            let made =
                letter.picture(&self.typecase.faces[letter.face]).map(|(picture, corner)| (self.add(picture), corner));
            self.letters.insert(letter, made);
            made
        })
    }

    /// Sizes come and go, as in a zoom, so they are not kept for ever.
    pub(crate) fn forget_letters(&mut self) {
        self.letters
            .drain()
            .filter_map(|(_, made)| made)
            .for_each(|(region, _)| drop(self.decoded.remove(&region.picture)));
    }

    pub(crate) fn speck(&mut self, speck: Speck) -> Region {
        self.built_in(Some(speck), || {
            let body = speck_drawing(speck);
            let text =
                format!("<svg xmlns='http://www.w3.org/2000/svg' width='32' height='32' fill='#fff'>{body}</svg>");
            Picture::decode(".svg", text.as_bytes(), None).expect("the drawing is part of the program")
        })
    }

    pub(crate) fn white(&mut self) -> Region {
        self.built_in(None, || Picture::Bitmap(RgbaImage::from_pixel(1, 1, Color::WHITE.0.into())))
    }

    fn built_in(&mut self, which: Option<Speck>, make: impl FnOnce() -> Picture) -> Region {
        self.built_in.iter().find(|(known, _)| *known == which).map(|(_, region)| *region).unwrap_or_else(|| {
            let region = self.add(make());
            self.built_in.push((which, region));
            region
        })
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
