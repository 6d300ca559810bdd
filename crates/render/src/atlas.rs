//! The tiles, frames and words that have been shown, packed onto shared textures so that they draw in few batches.

use glam::UVec2;
use image::RgbaImage;
use rustc_hash::FxHashMap;

use crate::{
    Pictures,
    gpu::{Gpu, Page},
    picture::Detail,
    pictures::Region,
};

/// The largest texture that WebGL 2 promises.
const PAGE_SIDE: u32 = 2048;
/// Anything longer or taller gets a texture of its own.
const LARGEST_SHARED: u32 = 768;
/// Texels that may be kept beyond twice what one frame needs.
const SPARE_TEXELS: u64 = 48 << 20;

#[derive(Default)]
pub(crate) struct Atlas {
    pages: Vec<Page>,
    slots: FxHashMap<(Region, Detail), Slot>,
    /// For each height, the row that is being filled.
    shelves: FxHashMap<u32, Slot>,
    /// Where the next row starts.
    free: Option<Slot>,
    texels: u64,
    /// How many there were after the first frame.
    first_need: Option<u64>,
}

#[derive(Clone, Copy)]
struct Slot {
    page: usize,
    corner: UVec2,
}

impl Atlas {
    /// The region's page and its corner there.
    #[inline]
    pub fn find(&mut self, gpu: &Gpu, pictures: &mut Pictures, region: Region, detail: Detail) -> (&Page, UVec2) {
        let slot = self.slots.get(&(region, detail)).copied().unwrap_or_else(|| {
            let texels = with_gutter(&pictures.texels(region, detail));
            let slot = self.allocate(gpu, texels.dimensions().into());
            gpu.write(&self.pages[slot.page], slot.corner, &texels);
            self.slots.insert((region, detail), slot);
            slot
        });
        (&self.pages[slot.page], slot.corner + 1)
    }

    /// Call after each frame. Nothing is ever taken out, so a full atlas is dropped for a new one.
    pub fn is_full(&mut self) -> bool {
        self.texels > *self.first_need.get_or_insert(self.texels) * 2 + SPARE_TEXELS
    }

    fn allocate(&mut self, gpu: &Gpu, size: UVec2) -> Slot {
        if size.max_element() > LARGEST_SHARED {
            return self.add_page(gpu, size);
        }
        let height = size.y.next_multiple_of(8);
        let shelf = self.shelves.get(&height).copied().filter(|shelf| shelf.corner.x + size.x <= PAGE_SIDE);
        let slot = shelf.unwrap_or_else(|| {
            let free = self.free.filter(|free| free.corner.y + height <= PAGE_SIDE);
            let row = free.unwrap_or_else(|| self.add_page(gpu, UVec2::splat(PAGE_SIDE)));
            self.free = Some(Slot { corner: row.corner + UVec2::Y * height, ..row });
            row
        });
        self.shelves.insert(height, Slot { corner: slot.corner + UVec2::X * size.x, ..slot });
        slot
    }

    fn add_page(&mut self, gpu: &Gpu, size: UVec2) -> Slot {
        self.texels += u64::from(size.element_product());
        self.pages.push(gpu.page(size));
        Slot { page: self.pages.len() - 1, corner: UVec2::ZERO }
    }
}

/// With its edges repeated one texel outward, so that a stamp's smoothing never reaches a neighbour.
fn with_gutter(texels: &RgbaImage) -> RgbaImage {
    let (mut padded, row) = (RgbaImage::new(texels.width() + 2, texels.height() + 2), texels.width() as usize * 4);
    let rows = texels.chunks(row).take(1).chain(texels.chunks(row)).chain(texels.rchunks(row).take(1));
    for (onto, from) in padded.chunks_mut(row + 8).zip(rows) {
        onto[..4].copy_from_slice(&from[..4]);
        onto[4..row + 4].copy_from_slice(from);
        onto[row + 4..].copy_from_slice(&from[row - 4..]);
    }
    padded
}
