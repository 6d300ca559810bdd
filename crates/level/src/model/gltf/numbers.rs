//! The numbers behind an accessor, of whatever type they are stored as.

use std::{borrow::Cow, cell::Cell};

use super::json::{Document, item};
use crate::limits;

pub(super) struct Numbers<'a> {
    pub document: &'a Document,
    pub buffers: Vec<Cow<'a, [u8]>>,
    /// Accessors can share bytes or have none, so a small file can ask for any amount.
    pub unpacked: Cell<u64>,
}

impl Numbers<'_> {
    pub fn view(&self, index: usize) -> Result<&[u8], String> {
        let view = item(&self.document.buffer_views, "bufferViews", index)?;
        let from = item(&self.buffers, "buffers", view.buffer)?.get(view.byte_offset..);
        let bytes = from.and_then(|bytes| bytes.get(..view.byte_length));
        bytes.ok_or_else(|| format!("bufferViews[{index}] reaches past the end of its buffer, which may be cut short"))
    }

    pub fn spend(&self, bytes: usize) -> Result<(), String> {
        self.unpacked.set(self.unpacked.get().saturating_add(bytes as u64));
        match self.unpacked.get() > limits::FILE_BYTES {
            true => Err("the file unpacks to more than the limit of 1 GiB".to_owned()),
            false => Ok(()),
        }
    }

    /// Each element. What it lacks of `blank` stays as it is there.
    pub fn read<const N: usize>(&self, index: usize, blank: [f32; N]) -> Result<Vec<[f32; N]>, String> {
        let accessor = item(&self.document.accessors, "accessors", index)?;
        let fault = |why: String| format!("accessors[{index}]: {why}");
        let width = match accessor.shape.as_str() {
            "SCALAR" => 1,
            "VEC2" => 2,
            "VEC3" => 3,
            "VEC4" => 4,
            "MAT4" => 16,
            other => return Err(fault(format!("the type {other:?} does not belong here"))),
        };
        self.spend(accessor.count.saturating_mul(4 * N.max(4)))?;
        let stored = Layout { component: accessor.component_type, width, normalized: accessor.normalized };
        let mut elements = match accessor.buffer_view {
            Some(view) => self.run(view, accessor.byte_offset, accessor.count, stored, blank).map_err(fault)?,
            None => vec![[0.0; N]; accessor.count],
        };
        if let Some(sparse) = &accessor.sparse {
            let (at, values, count) = (&sparse.indices, &sparse.values, sparse.count.min(accessor.count));
            let plain = Layout { component: at.component_type, width: 1, normalized: false };
            let places = self.run(at.buffer_view, at.byte_offset, count, plain, [0.0]).map_err(fault)?;
            let values = self.run(values.buffer_view, values.byte_offset, count, stored, blank).map_err(fault)?;
            for ([place], value) in places.into_iter().zip(values) {
                let past = || fault("a sparse index is past its end".to_owned());
                *elements.get_mut(place as usize).ok_or_else(past)? = value;
            }
        }
        Ok(elements)
    }

    fn run<const N: usize>(
        &self,
        view: usize,
        offset: usize,
        count: usize,
        layout: Layout,
        blank: [f32; N],
    ) -> Result<Vec<[f32; N]>, String> {
        type Decode = fn(&[u8]) -> f32;
        let (size, most, decode): (usize, f32, Decode) = match layout.component {
            5120 => (1, 127.0, |b| (b[0] as i8).into()),
            5121 => (1, 255.0, |b| b[0].into()),
            5122 => (2, 32767.0, |b| i16::from_le_bytes([b[0], b[1]]).into()),
            5123 => (2, 65535.0, |b| u16::from_le_bytes([b[0], b[1]]).into()),
            5125 => (4, 1.0, |b| u32::from_le_bytes([b[0], b[1], b[2], b[3]]) as f32),
            5126 => (4, 1.0, |b| {
                Some(f32::from_le_bytes([b[0], b[1], b[2], b[3]])).filter(|n| n.is_finite()).unwrap_or(0.0)
            }),
            other => return Err(format!("there is no component type {other}")),
        };
        let (bytes, length) = (self.view(view)?.get(offset..).unwrap_or_default(), size * layout.width);
        let stride = self.document.buffer_views[view].byte_stride.unwrap_or(0).max(length);
        let scale = if layout.normalized { most.recip() } else { 1.0 };
        let element = |bytes: &[u8]| {
            let mut element = blank;
            let numbers = bytes.get(..length)?.chunks(size).map(|bytes| decode(bytes) * scale);
            element.iter_mut().zip(numbers).for_each(|(slot, number)| *slot = number);
            Some(element)
        };
        let elements: Vec<[f32; N]> = bytes.chunks(stride).take(count).map_while(element).collect();
        if elements.len() < count { Err("it reaches past the end of its view".to_owned()) } else { Ok(elements) }
    }
}

#[derive(Clone, Copy)]
struct Layout {
    component: u32,
    width: usize,
    normalized: bool,
}
