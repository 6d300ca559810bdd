//! A game's fonts and the kit's, and the texts that have been set in them.

use std::{
    borrow::Cow,
    sync::{Arc, Mutex, PoisonError},
};

use damascene_fonts_inter::{INTER_VARIABLE, INTER_VARIABLE_ITALIC};
use glam::Vec2;
use harfrust::{FontRef, ShaperData, ShaperInstance};
use playproof_level::{Files, Game, Problem, closest};
use playproof_sim::drawing::{Measure, Text};
use rustc_hash::FxHashMap;
use skrifa::MetadataProvider;

use crate::typeset::{self, Setting};

const ENDINGS: [&str; 3] = [".ttf", ".otf", ".ttc"];
/// Texts come and go, as a counter's do. Past this many glyphs all are set anew.
const MOST_GLYPHS: usize = 1 << 17;
/// A browser slants the upright, which spares its players half a megabyte.
const ITALIC: &[u8] = if cfg!(target_family = "wasm") { INTER_VARIABLE } else { INTER_VARIABLE_ITALIC };
const WEIGHTS: [f32; 2] = [450.0, 720.0];

/// Measures text as the renderer will draw it. It needs no graphics device, and reads fonts when it first needs them.
pub struct Fonts(Mutex<Typecase>);

impl Fonts {
    pub fn new(game: &Game) -> Self {
        Self(Mutex::new(Typecase::new(Some(game.files.clone()))))
    }
}

impl std::fmt::Debug for Fonts {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str("Fonts")
    }
}

impl Measure for Fonts {
    fn text(&self, text: &Text) -> Vec2 {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).set(text).size
    }
}

pub(crate) struct Face {
    /// Empty for the kit's.
    name: String,
    bytes: Cow<'static, [u8]>,
    pub data: ShaperData,
    /// Regular, then bold.
    pub instances: [ShaperInstance; 2],
    /// What a font lacks is made up from its outlines.
    pub has_bold: bool,
    pub is_italic: bool,
}

impl Face {
    fn new(name: &str, bytes: Cow<'static, [u8]>) -> Option<Self> {
        let font = FontRef::from_index(&bytes, 0).ok()?;
        let (weight, attributes) = (harfrust::Tag::new(b"wght"), font.attributes());
        font.outline_glyphs().format()?;
        let instances =
            WEIGHTS.map(|value| ShaperInstance::from_variations(&font, [harfrust::Variation { tag: weight, value }]));
        let has_bold = font.axes().get_by_tag(weight).is_some() || attributes.weight.value() > WEIGHTS[0] + 100.0;
        let (data, is_italic) = (ShaperData::new(&font), attributes.style != skrifa::attribute::Style::Normal);
        Some(Self { name: name.to_owned(), data, instances, has_bold, is_italic, bytes })
    }

    pub fn font(&self) -> FontRef<'_> {
        FontRef::from_index(&self.bytes, 0).expect("it was read when the face was made")
    }
}

#[derive(Default)]
pub(crate) struct Typecase {
    files: Option<Arc<dyn Files>>,
    /// The kit's upright and italic, then the game's by name. Empty until the first text.
    pub faces: Vec<Face>,
    settings: FxHashMap<Key, Arc<Setting>>,
    glyphs: usize,
    unreadable: Vec<Problem>,
}

#[derive(PartialEq, Eq, Hash)]
struct Key([String; 2], [bool; 2], [u32; 3]);

impl Typecase {
    pub fn new(files: Option<Arc<dyn Files>>) -> Self {
        Self { files, ..Self::default() }
    }

    pub fn set(&mut self, text: &Text) -> Arc<Setting> {
        let lengths = [text.height, text.wrap.unwrap_or(f32::INFINITY), text.align].map(f32::to_bits);
        let key = Key([text.words.clone(), text.font.clone()], [text.bold, text.italic], lengths);
        if let Some(known) = self.settings.get(&key) {
            return known.clone();
        }
        self.load();
        let order = self.named(&text.font).into_iter().chain([usize::from(text.italic)]).chain(2..self.faces.len());
        let setting = Arc::new(typeset::set(text, &self.faces, &order.collect::<Vec<_>>()));
        self.glyphs += text.words.len() + 16;
        if self.glyphs > MOST_GLYPHS {
            self.glyphs = 0;
            self.settings.clear();
        }
        self.settings.insert(key, setting.clone());
        setting
    }

    /// Why a text in this font does not look as it should, if there is a reason.
    pub fn problem_with(&self, font: &str) -> Option<Problem> {
        let missing = || {
            let problem = Problem::error(format!("fonts/{font}.ttf"), "the game has no such font");
            let meant = closest(font, self.faces.iter().skip(2).map(|face| face.name.as_str()));
            Problem { help: meant.map(|meant| format!("did you mean `{meant}`?")), ..problem }
        };
        self.unreadable.first().cloned().or_else(|| (!font.is_empty() && self.named(font).is_none()).then(missing))
    }

    fn named(&self, font: &str) -> Option<usize> {
        self.faces.iter().position(|face| !font.is_empty() && face.name.eq_ignore_ascii_case(font))
    }

    fn load(&mut self) {
        if !self.faces.is_empty() {
            return;
        }
        self.faces.extend([INTER_VARIABLE, ITALIC].into_iter().filter_map(|bytes| Face::new("", bytes.into())));
        let Some(files) = &self.files else { return };
        for path in files.list("fonts") {
            let Some(ending) = ENDINGS.into_iter().find(|ending| path.to_ascii_lowercase().ends_with(ending)) else {
                continue;
            };
            let name = &path["fonts/".len()..path.len() - ending.len()];
            let unreadable = || Problem::error(&path, "this is not a TrueType or OpenType font with outlines");
            match files.read(&path).and_then(|bytes| Face::new(name, bytes.into()).ok_or_else(unreadable)) {
                Ok(face) => self.faces.push(face),
                Err(problem) => self.unreadable.push(problem),
            }
        }
    }
}
