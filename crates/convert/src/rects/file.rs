//! Between picture files and encoded ones.

use std::{
    fs::File,
    io::{BufRead, BufReader, Cursor},
    path::Path,
};

use image::{DynamicImage, ImageFormat};
use playproof_level::{Problem, save};

use super::Method;
use crate::source::Source;

/// What [`encode_file`] did.
pub struct Encoded {
    pub bytes_before: usize,
    pub bytes: usize,
    pub method: Method,
}

pub fn encode_file(image: &Path, out: &Path) -> Result<Encoded, Problem> {
    let source = Source::read(image)?;
    if out.canonicalize().is_ok_and(|out| image.canonicalize().is_ok_and(|image| image == out)) {
        return Err(source.error("the picture would be written over").with_help("give OUT another name"));
    }
    let encoded = open(&source.bytes).and_then(|picture| super::encode(&picture)).map_err(|why| source.error(why))?;
    save(out, &encoded)?;
    Ok(Encoded { bytes_before: source.bytes.len(), bytes: encoded.len(), method: super::method(&encoded) })
}

/// Writes the picture as BMP or PNG, by the ending of `image`. Returns its size, and a warning if it lost anything.
pub fn decode_file(file: &Path, image: &Path) -> Result<([u32; 2], Option<Problem>), Problem> {
    let format = format_of(image).ok_or_else(|| {
        Problem::error(image.display(), "a picture is written as PNG or BMP")
            .with_help("end its name with .png or .bmp")
    })?;
    let unreadable = |error| Problem::error(file.display(), format!("cannot be read: {error}"));
    let mut input = BufReader::new(File::open(file).map_err(unreadable)?);
    input.fill_buf().map_err(unreadable)?;
    let (mut picture, mut warning) = (super::decode(input), None);
    if format == ImageFormat::Bmp && picture.as_rgba16().is_some() {
        let loss = Problem::warning(image.display(), "the picture has 16 bits a channel, and BMP holds 8");
        (picture, warning) = (picture.into_rgba8().into(), Some(loss.with_help("write it as .png to keep them all")));
    }
    save(image, &to_bytes(&picture, format).map_err(|why| Problem::error(image.display(), why))?)?;
    Ok(([picture.width(), picture.height()], warning))
}

/// By its ending.
pub(crate) fn format_of(image: &Path) -> Option<ImageFormat> {
    ImageFormat::from_path(image).ok().filter(is_supported)
}

fn is_supported(format: &ImageFormat) -> bool {
    matches!(format, ImageFormat::Png | ImageFormat::Bmp)
}

pub(crate) fn open(bytes: &[u8]) -> Result<DynamicImage, String> {
    let format = image::guess_format(bytes).ok().filter(is_supported).ok_or("this is not a PNG or BMP picture")?;
    playproof_level::bitmap::decode(bytes, format)
}

pub(crate) fn to_bytes(picture: &DynamicImage, format: ImageFormat) -> Result<Vec<u8>, String> {
    let mut bytes = Cursor::new(Vec::new());
    picture.write_to(&mut bytes, format).map_err(|error| error.to_string())?;
    Ok(bytes.into_inner())
}
