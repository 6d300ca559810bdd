//! What is to be drawn, in order, in runs that the device can take at once.

use std::ops::Range;

use glam::Vec2;
use playproof_sim::drawing::Blend;

use crate::{
    figure::Instance,
    quad::{Bounds, Quad},
    stamp::Corner,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Program {
    Quads,
    Figures,
    Stamps { nearest: bool },
}

#[derive(Default)]
pub(crate) struct Mesh {
    pub quads: Vec<Quad>,
    pub figures: Vec<Instance>,
    pub stamps: Vec<[Corner; 4]>,
    pub batches: Vec<Batch>,
    /// For what is pushed next.
    pub blend: Blend,
    /// Whether pictures become stamps where they can. Those are faster, but do not match Tiled to the pixel.
    pub stamping: bool,
}

#[derive(Clone)]
pub(crate) struct Batch {
    pub program: Program,
    pub blend: Blend,
    /// `None` while it holds only shapes.
    pub page: Option<wgpu::BindGroup>,
    /// In the program's own list.
    pub items: Range<u32>,
}

/// How much a mesh held at some moment: its quads, figures and stamps.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Extent([usize; 3]);

/// The last thing in a mesh, to draw again elsewhere for as long as nothing else is drawn.
#[derive(Clone, Copy)]
pub(crate) enum Last {
    Quad(Quad),
    Stamp([Corner; 4]),
}

impl Mesh {
    #[inline]
    pub fn extent(&self) -> Extent {
        Extent([self.quads.len(), self.figures.len(), self.stamps.len()])
    }

    /// `None` unless it is one picture.
    #[inline]
    pub fn added_since(&self, Extent([quads, figures, stamps]): Extent) -> Option<Last> {
        match (&self.quads[quads..], &self.figures[figures..], &self.stamps[stamps..]) {
            ([quad], [], []) => Some(Last::Quad(*quad)),
            ([], [], [stamp]) => Some(Last::Stamp(*stamp)),
            _ => None,
        }
    }

    #[inline]
    pub fn repeat(&mut self, last: &Last, by: Vec2) {
        match *last {
            Last::Quad(quad) => {
                let bounds = Bounds { min: quad.bounds.min + by, max: quad.bounds.max + by };
                self.quads.push(Quad { bounds, origin: quad.origin + by, ..quad });
            }
            Last::Stamp(corners) => self.stamps.push(corners.map(|corner| corner.shifted(by))),
        }
        self.batches.last_mut().into_iter().for_each(|batch| batch.items.end += 1);
    }

    #[inline]
    pub fn push(&mut self, quad: Quad, page: Option<&wgpu::BindGroup>) {
        self.quads.push(quad);
        self.batch(Program::Quads, page, self.quads.len() - 1..self.quads.len());
    }

    pub fn push_figure(&mut self, figure: Instance) {
        self.figures.push(figure);
        self.batch(Program::Figures, None, self.figures.len() - 1..self.figures.len());
    }

    /// Takes in the latest items of a program's list.
    #[inline]
    pub fn batch(&mut self, program: Program, page: Option<&wgpu::BindGroup>, items: Range<usize>) {
        let (blend, items) = (self.blend, items.start as u32..items.end as u32);
        match self.batches.last_mut() {
            Some(last)
                if (last.program, last.blend) == (program, blend) && (page.is_none() || last.page.as_ref() == page) =>
            {
                last.items.end = items.end
            }
            _ if items.is_empty() => {}
            _ => self.batches.push(Batch { program, blend, page: page.cloned(), items }),
        }
    }
}
