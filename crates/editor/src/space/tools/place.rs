//! Sets down what is chosen in the palette, on the ground under the pointer.

use std::sync::Arc;

use glam::Vec3;
use playproof_level::{
    Block, Content, Layer, Object, ObjectId, Openings,
    model::{Ray, Volume},
};

use crate::{
    Editor,
    edit::Selection,
    space::tidy,
    tools::{self, Gesture, Tool},
    viewport::Pointer,
};

pub const TOOL: Tool = Tool {
    help: "Click to place what is chosen in the palette. A portal or a ladder clicked on a wall is fitted to it.",
    press,
    hover: |editor, pointer, painter| {
        if let Some((lens, object)) = editor.lens().zip(wanted(editor, pointer)) {
            crate::space::paint_box(&lens, painter, editor.own_volume(&object), egui::Color32::from_white_alpha(150));
        }
    },
    ghost,
    ..tools::place::TOOL
};

/// The ground under the pointer, snapped.
pub(super) fn spot(editor: &Editor, pointer: Pointer) -> Option<Vec3> {
    let met = editor.ground_along(&editor.lens()?.ray(pointer.at), &|_| true)?;
    Some(tidy(editor.snap(pointer).point(met.truncate()).extend((met.z * 100.0).round() / 100.0)))
}

fn wanted(editor: &Editor, pointer: Pointer) -> Option<Object> {
    let mut object = Object { at: spot(editor, pointer)?, ..editor.model.clone()? };
    match object.block(None) {
        Some(Block::Light) => object.at.z += 2.0,
        Some(block @ (Block::Portal | Block::Ladder)) => _ = fit_to_wall(editor, pointer, &mut object, block),
        _ if editor.program.kinds.named(&object.kind).is_some_and(|kind| kind.setup.is_player) => {
            object.angle = ((editor.view.eye.yaw.to_degrees() / 90.0).round() * 90.0 + 180.0).rem_euclid(360.0);
        }
        _ => {}
    }
    Some(object)
}

/// Stands it at the foot of the nearest side of the room or box under the pointer, facing as that does.
fn fit_to_wall(editor: &Editor, pointer: Pointer, object: &mut Object, block: Block) -> Option<()> {
    let ray = editor.lens()?.ray(pointer.at);
    let hit = editor.object_along(&ray)?;
    let (wall, is_room) = (&hit.object, hit.object.block(None) == Some(Block::Room));
    let (half, inward) = (wall.extent(None).truncate() / 2.0, wall.placement().inverse());
    let (met, mut own) = (inward.transform_point3(ray.at(hit.distance)), inward.transform_point3(object.at));
    let apart = half - met.truncate().abs();
    if !(is_room || wall.block(None) == Some(Block::Box)) || apart.min_element() > Block::THICKNESS + 0.01 {
        return None;
    }
    let axis = apart.min_position();
    let inset = match block {
        Block::Portal => Block::THICKNESS / 2.0,
        _ if apart[axis] > 0.1 && is_room => Block::THICKNESS + 0.25,
        _ => -0.25,
    };
    own[axis] = (half[axis] - inset).copysign(met[axis]);
    object.at = tidy(wall.placement().transform_point3(own.with_z(0.0)));
    object.angle = wall.angle + if axis == 0 { 90.0 } else { 0.0 };
    if block == Block::Ladder {
        object.size = Some(block.usual_size().with_z(wall.extent(None).z));
    } else {
        let depth = depth_of_walls(editor, object);
        object.size = (depth > block.usual_size().y).then(|| tidy(block.usual_size().with_y(depth)));
    }
    Some(())
}

/// How deep a portal must be to get through the walls of every room that is next to it.
fn depth_of_walls(editor: &Editor, portal: &Object) -> f32 {
    const NEXT_TO: f32 = 1.6;
    let across = Ray { from: portal.at + Vec3::Z, way: portal.placement().transform_vector3(Vec3::Y) };
    let mut furthest = 0.0_f32;
    for room in editor.document.level().objects().filter(|room| room.block(None) == Some(Block::Room)) {
        room.pieces(None, &Openings::default(), |wall| {
            let rays = [across, Ray { way: -across.way, ..across }].map(|ray| ray.placed(&wall.placement.inverse()));
            let leaves = rays.into_iter().filter_map(|ray| ray.through(Volume::UNIT)).map(|(_, leaves)| leaves);
            furthest = leaves.filter(|leaves| *leaves < NEXT_TO + Block::THICKNESS).fold(furthest, f32::max);
        });
    }
    2.0 * furthest + 0.1
}

fn ghost(editor: &Editor, pointer: Pointer) -> Option<Layer> {
    let object = wanted(editor, pointer)
        .filter(|object| !editor.is_unseen(object) && object.block(None) != Some(Block::Room))?;
    Some(editor.ghost_over(editor.document.object_layer()?, Content::Objects(vec![Arc::new(object)])))
}

fn press(editor: &mut Editor, pointer: Pointer) -> Option<Box<dyn Gesture>> {
    if editor.model.is_none() {
        editor.warn("Choose something in the palette first.");
    }
    let object = wanted(editor, pointer)?;
    match editor.spare_start(&object.kind) {
        Some(start) => {
            editor.document.selection = Selection::from_iter([start]);
            editor.document.edit_selected("Place", |start| start.at = object.at);
        }
        None => editor.add_objects("Place", vec![Object { id: ObjectId::random(), ..object }]),
    }
    super::make_room(editor);
    editor.document.commit();
    None
}
