//! Decodes a bitmap within the limits.

use std::io::Cursor;

use image::{DynamicImage, ImageError, ImageFormat, ImageReader, Limits};

use crate::limits;

/// `None` for bytes that are not a PNG, BMP, JPEG or GIF picture.
pub fn format_of(bytes: &[u8]) -> Option<ImageFormat> {
    image::guess_format(bytes).ok().filter(ImageFormat::reading_enabled)
}

pub fn decode(bytes: &[u8], format: ImageFormat) -> Result<DynamicImage, String> {
    let reader = || {
        let (mut reader, mut allowed) = (ImageReader::with_format(Cursor::new(bytes), format), Limits::no_limits());
        allowed.max_alloc = Some(limits::FILE_BYTES);
        reader.limits(allowed);
        reader
    };
    let explain = |error| match error {
        ImageError::Limits(_) => "the picture unpacks to more than the limit of 1 GiB".to_owned(),
        _ => format!("the picture is damaged or cut short: {error}"),
    };
    limits::check_image_size(reader().into_dimensions().map_err(explain)?.into())?;
    reader().decode().map_err(explain)
}
