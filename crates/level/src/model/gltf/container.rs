//! The outside of a `.gltf` or `.glb` file: its JSON, and the bytes that this refers to.

use std::borrow::Cow;

use base64::{Engine, engine::general_purpose::STANDARD_NO_PAD};
use serde::de::DeserializeOwned;
use serde_json::{Value as Json, json};

use crate::{Place, Problem, decode_text, limits};

/// Reads a file by its path from the model's own folder.
pub type Beside<'a> = &'a dyn Fn(&str) -> Result<Vec<u8>, Problem>;

const CUT_SHORT: &str = "the file is cut short";

pub(super) struct Container<'a> {
    file: &'a str,
    text: Cow<'a, str>,
    binary: Option<&'a [u8]>,
    beside: Beside<'a>,
}

impl<'a> Container<'a> {
    pub fn open(file: &'a str, bytes: &'a [u8], beside: Beside<'a>) -> Result<Self, Problem> {
        let word = |at: usize| Some(u32::from_le_bytes(*bytes.get(at..)?.first_chunk()?) as usize);
        let chunk = |at: usize| bytes.get(at + 8..)?.get(..word(at)?);
        let (mut text, mut binary) = (bytes, None);
        if bytes.starts_with(b"glTF") {
            if word(4).is_some_and(|version| version != 2) {
                return Err(Problem::error(file, "this is not glTF 2.0").with_help("export it again as glTF 2.0"));
            }
            let whole = chunk(12).filter(|_| word(8).is_some_and(|length| length <= bytes.len()));
            text = whole.ok_or_else(|| Problem::error(file, CUT_SHORT))?;
            binary = chunk(20 + text.len());
        }
        let container = Self { file, text: decode_text(file, text)?, binary, beside };
        #[derive(serde::Deserialize)]
        struct Heading {
            asset: Json,
        }
        match container.json::<Heading>()?.asset["version"].as_str() {
            Some(version) if version.starts_with('2') => Ok(container),
            _ => Err(Problem::error(file, "this is not glTF 2.0").with_help("export it again as glTF 2.0")),
        }
    }

    pub fn json<T: DeserializeOwned>(&self) -> Result<T, Problem> {
        serde_json::from_str(self.text.trim_end_matches('\0')).map_err(|error| {
            let cause = error.to_string();
            let cause = format!("this is not glTF: {}", cause.rsplit_once(" at line ").map_or(&*cause, |cut| cut.0));
            let place = Place::Line { line: error.line() as u32, column: error.column().max(1) as u32 };
            Problem::error(self.file, if error.is_eof() { CUT_SHORT } else { &cause }).at(place)
        })
    }

    /// What each `uri` holds. One that is missing stands for a `.glb` file's own bytes.
    pub fn fetch_all<'u>(&self, uris: impl Iterator<Item = Option<&'u str>>) -> Result<Vec<Cow<'a, [u8]>>, Problem> {
        let mut total = 0;
        let fetched = uris.map(|uri| {
            let bytes = self.fetch(uri)?;
            total += bytes.len() as u64;
            let refusal = || Problem::error(self.file, "with what it refers to, this is past the limit of 1 GiB");
            if total > limits::FILE_BYTES { Err(refusal()) } else { Ok(bytes) }
        });
        fetched.collect()
    }

    fn fetch(&self, uri: Option<&str>) -> Result<Cow<'a, [u8]>, Problem> {
        let refuse = |why: &str| Problem::error(self.file, why);
        let Some(uri) = uri else {
            return self.binary.map(Cow::Borrowed).ok_or_else(|| refuse("a buffer has no `uri`, and no bytes follow"));
        };
        if let Some((_, encoded)) = uri.strip_prefix("data:").and_then(|rest| rest.split_once(',')) {
            let decoded = STANDARD_NO_PAD.decode(encoded.trim_end_matches('='));
            return decoded.map(Cow::Owned).map_err(|error| refuse(&format!("embedded data is damaged: {error}")));
        }
        if uri.contains("://") {
            return Err(refuse(&format!("{uri:?} is not beside it")).with_help("export it as one .glb file"));
        }
        (self.beside)(&percent_encoding::percent_decode_str(uri).decode_utf8_lossy()).map(Cow::Owned)
    }
}

/// The file as one `.glb`, with the buffers and pictures that it refers to inside.
pub fn self_contained(file: &str, bytes: &[u8], beside: Beside<'_>) -> Result<Vec<u8>, Problem> {
    let container = Container::open(file, bytes, beside)?;
    let mut document: Json = container.json()?;
    let list = |name: &str| document[name].as_array().cloned().unwrap_or_default();
    let (buffers, mut images, mut views) = (list("buffers"), list("images"), list("bufferViews"));
    let linked = images.iter().filter(|image| image["uri"].is_string());
    let pieces = container.fetch_all(buffers.iter().chain(linked).map(|stored| stored["uri"].as_str()))?;
    let (mut binary, mut starts) = (Vec::new(), Vec::new());
    for piece in &pieces {
        starts.push(binary.len());
        binary.extend_from_slice(piece);
        binary.resize(binary.len().next_multiple_of(4), 0);
    }
    for view in views.iter_mut().filter_map(Json::as_object_mut) {
        let number = |key: &str| view.get(key).and_then(Json::as_u64).unwrap_or(0) as usize;
        let start = starts.get(number("buffer")).unwrap_or(&0).saturating_add(number("byteOffset"));
        view.extend([("buffer".to_owned(), json!(0)), ("byteOffset".to_owned(), json!(start))]);
    }
    let linked = images.iter_mut().filter(|image| image["uri"].is_string());
    for (image, (piece, start)) in linked.zip(pieces.iter().zip(starts).skip(buffers.len())) {
        let mime = crate::bitmap::format_of(piece).map_or("image/png", |format| format.to_mime_type());
        *image = json!({ "bufferView": views.len(), "mimeType": mime });
        views.push(json!({ "buffer": 0, "byteOffset": start, "byteLength": piece.len() }));
    }
    let buffers = (!binary.is_empty()).then(|| json!({ "byteLength": binary.len() })).into_iter().collect();
    for (name, list) in [("buffers", buffers), ("images", images), ("bufferViews", views)] {
        if let Some(root) = document.as_object_mut().filter(|_| !list.is_empty()) {
            root.insert(name.to_owned(), list.into());
        }
    }
    let mut text = document.to_string().into_bytes();
    text.resize(text.len().next_multiple_of(4), b' ');
    let word = |number: usize| (number as u32).to_le_bytes();
    let tail = if binary.is_empty() { binary } else { [&word(binary.len()), b"BIN\0", &binary[..]].concat() };
    let length = word(20 + text.len() + tail.len());
    Ok([b"glTF", &word(2), &length, &word(text.len()), b"JSON", &text[..], &tail].concat())
}
