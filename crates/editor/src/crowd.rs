//! What each frame needs to know of the selection, kept between frames since it may hold every object of a level.

use std::{cell::RefCell, mem, rc::Rc, sync::Arc};

use egui::Rect;
use playproof_level::{LayerId, Object, ObjectId, Shape};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::{Editor, background::Version, viewport::View};

#[derive(Default)]
pub struct KeptCrowd(RefCell<Option<Rc<Crowd>>>);

pub struct Crowd {
    version: Version,
    ids: Vec<ObjectId>,
    pub count: usize,
    /// In file order, and enough of them to differ in whatever any do.
    pub samples: Vec<Arc<Object>>,
    pub layers: Vec<LayerId>,
    on_screen: RefCell<Option<(View, Rect)>>,
}

impl Editor {
    pub(crate) fn crowd(&self) -> Rc<Crowd> {
        let (version, selection) = (Version::of(self), &self.document.selection);
        let mut kept = self.kept_crowd.0.borrow_mut();
        kept.take_if(|crowd| crowd.version != version || !crowd.ids.iter().eq(selection));
        let gather = || {
            let layers = self.document.level().layers.iter();
            let holders = layers.filter(|layer| layer.objects().iter().any(|object| selection.contains(&object.id)));
            Rc::new(Crowd {
                version,
                ids: selection.iter().copied().collect(),
                count: self.document.selected().count(),
                samples: samples(self.document.selected()),
                layers: holders.map(|layer| layer.id).collect(),
                on_screen: RefCell::default(),
            })
        };
        kept.get_or_insert_with(gather).clone()
    }

    /// The box around the selected objects.
    pub(crate) fn crowd_on_screen(&self) -> Rect {
        let crowd = self.crowd();
        let mut kept = crowd.on_screen.borrow_mut();
        kept.take_if(|(view, _)| *view != self.view);
        let around = || self.selected_footprints().fold(Rect::NOTHING, |all, each| all | each.bounds());
        kept.get_or_insert_with(|| (self.view, around())).1
    }
}

/// One object for each way of differing from the first of its kind.
fn samples<'a>(objects: impl Iterator<Item = &'a Arc<Object>>) -> Vec<Arc<Object>> {
    let (mut firsts, mut seen) = (FxHashMap::default(), FxHashSet::default());
    let is_telling = |object: &&'a Arc<Object>| {
        let first: &Object = firsts.entry(&object.kind).or_insert(&***object);
        let side = |object: &Object, axis: usize| object.size.map(|size| size[axis]);
        let alike = [
            object.name == first.name,
            object.at.x == first.at.x,
            object.at.y == first.at.y,
            side(object, 0) == side(first, 0),
            side(object, 1) == side(first, 1),
            side(object, 2) == side(first, 2),
            object.at.z == first.at.z,
            (object.tilt, object.scale, object.tint) == (first.tilt, first.scale, first.tint),
            (&object.model, &object.collision) == (&first.model, &first.collision),
            object.angle == first.angle,
            mem::discriminant(&object.shape) == mem::discriminant(&first.shape),
            object.texture == first.texture,
            object.visible == first.visible,
            object.opacity == first.opacity,
        ];
        let fields = (object.fields != first.fields).then(|| format!("{:?}", object.fields));
        seen.insert((&object.kind, alike, fields)) || matches!(object.shape, Shape::Text(_))
    };
    objects.filter(is_telling).cloned().collect()
}
