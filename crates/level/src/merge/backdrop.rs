//! Picture layers stand on a level's bottom edge, and move with it. Where both sides moved that, they follow it still.

use glam::Vec2;

use super::Three;
use crate::{Content, Level};

/// Gives each side's pictures the place that they would have in the merged `bottom` row, if the two then agree.
pub(super) fn align(ours: &mut Level, theirs: &mut Level, base: &Level, bottom: i32) {
    if (Three::<&Level> { base, ours, theirs }).map(|level| level.bounds.end().y).agreed().is_some() {
        return;
    }
    let drops = [&*ours, &*theirs]
        .map(|side| Vec2::new(0.0, side.grid.basis().y_axis.y * (bottom - side.bounds.end().y) as f32));
    let follow = |ours: &mut Vec2, theirs: &mut Vec2| {
        if *ours + drops[0] == *theirs + drops[1] {
            (*ours, *theirs) = (*ours + drops[0], *theirs + drops[1]);
        }
    };
    follow(&mut ours.parallax_origin, &mut theirs.parallax_origin);
    for id in base.layers.iter().filter(|layer| matches!(layer.content, Content::Image(_))).map(|layer| layer.id) {
        if let Some((ours, theirs)) = ours.layer_mut(id).zip(theirs.layer_mut(id)) {
            follow(&mut ours.appearance.offset, &mut theirs.appearance.offset);
        }
    }
}
