//! A tile layer's numbers, in each of Tiled's encodings.

use base64::{Engine, engine::general_purpose::STANDARD};
use playproof_level::{Cell, CellRect, Flips, Problem, Value};

use crate::{element::Element, source::unpack};

/// The flips in a tile's number, from its highest bit down.
const FLIPS: [Flips; 4] = [Flips::HORIZONTAL, Flips::VERTICAL, Flips::DIAGONAL, Flips::TURN];

/// A tile's number across all of a map's tilesets, with its flips. 0 is no tile.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Gid(pub u32);

impl Gid {
    /// Some programs write the number as a signed one.
    pub fn parse(text: &str) -> Option<Self> {
        text.parse().ok().or_else(|| text.parse().ok().map(i32::cast_unsigned)).map(Self)
    }

    pub fn number(self) -> u32 {
        self.0 & (u32::MAX >> FLIPS.len())
    }

    pub fn flipped(self, flips: Flips) -> Self {
        Self(
            FLIPS
                .iter()
                .zip(0..)
                .filter(|(flip, _)| flips.has(**flip))
                .fold(self.0, |gid, (_, bit)| gid | 1 << (31 - bit)),
        )
    }

    pub fn flips(self) -> Flips {
        FLIPS
            .iter()
            .zip(0..)
            .filter(|(_, bit)| self.0 << bit >> 31 == 1)
            .fold(Flips::NONE, |all, (flip, _)| all.toggled(*flip))
    }
}

/// The whole of a layer, or one chunk of an infinite one.
pub(super) struct Patch<'a> {
    pub area: CellRect,
    layer: &'a Element,
    data: &'a Element,
    holder: &'a Element,
}

pub(super) fn area(element: &Element) -> Result<CellRect, Problem> {
    let origin = Cell::new(element.whole("x")?.unwrap_or(0), element.whole("y")?.unwrap_or(0));
    let area = CellRect { origin, size: (element.need("width")?, element.need("height")?).into() };
    area.check_limits().map_err(|why| element.error(why))?;
    Ok(area)
}

pub(super) fn patches(layer: &Element, infinite: bool) -> Result<Vec<Patch<'_>>, Problem> {
    let Some(data) = layer.child("data") else { return Ok(Vec::new()) };
    if data.children.is_empty() && !(infinite && data.text.trim().is_empty()) {
        return Ok(vec![Patch { area: area(layer)?, layer, data, holder: data }]);
    }
    data.all("chunk").map(|chunk| Ok(Patch { area: area(chunk)?, layer, data, holder: chunk })).collect()
}

pub(super) fn decode_base64(text: &str) -> Result<Vec<u8>, String> {
    let packed: String = text.split_ascii_whitespace().collect();
    STANDARD.decode(packed).map_err(|error| format!("is damaged or cut short: it is not base64 ({error})"))
}

impl Patch<'_> {
    /// Row by row.
    pub fn read(&self) -> Result<Vec<Gid>, Problem> {
        let gids = match self.data.word("encoding") {
            "" | "csv" => self.read_csv(),
            "base64" => self.read_base64(),
            other => Err(format!("has the unknown encoding {other:?}")),
        };
        gids.map_err(|why| self.holder.error(format!("the data of the layer {:?} {why}", self.layer.word("name"))))
    }

    fn read_csv(&self) -> Result<Vec<Gid>, String> {
        let (size, wanted) = (self.area.size, self.area.area());
        let words = self.holder.text.split([',', ' ', '\n', '\r', '\t']).filter(|word| !word.is_empty());
        let read = |(index, word): (usize, &str)| {
            let cell = || self.area.cells().nth(index).unwrap_or_default();
            Gid::parse(word).ok_or_else(|| {
                format!("has {} at cell {}, which is not a tile's number", Value::from(word).quoted(), cell())
            })
        };
        let gids: Vec<Gid> = words.take(wanted + 1).enumerate().map(read).collect::<Result<_, _>>()?;
        match gids.len() {
            found if found > wanted => Err(format!("holds more than {} x {} cells", size.x, size.y)),
            found if found < wanted => Err(format!("is cut short: it holds {found} of {} x {} cells", size.x, size.y)),
            _ => Ok(gids),
        }
    }

    fn read_base64(&self) -> Result<Vec<Gid>, String> {
        let (packed, length) = (decode_base64(&self.holder.text)?, self.area.area() * 4);
        let bytes = match self.data.word("compression") {
            "" => unpack(&packed[..], length),
            "zlib" => unpack(flate2::bufread::ZlibDecoder::new(&packed[..]), length),
            "gzip" => unpack(flate2::bufread::GzDecoder::new(&packed[..]), length),
            "zstd" => unpack(zstd::Decoder::with_buffer(&packed[..]).map_err(|error| error.to_string())?, length),
            other => Err(format!("has the unknown compression {other:?}")),
        }?;
        Ok(bytes.as_chunks().0.iter().map(|gid| Gid(u32::from_le_bytes(*gid))).collect())
    }
}
