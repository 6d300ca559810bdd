//! The viewport during play: the game under its own camera, or held still under the editor's with the tools at hand.

use std::time::Duration;

use egui::{Event, PointerButton, Response, Ui};
use glam::{UVec2, Vec2};
use playproof_player::Key;
use playproof_render::Camera;

use super::{Playing, bar, gear::Gear};
use crate::{Editor, debug, viewport};

/// Takes the viewport's place while the game runs.
pub fn show(editor: &mut Editor, ui: &mut Ui, response: &Response) {
    let has_keys = !editor.is_covered() && !ui.ctx().text_edit_focused();
    let Some(playing) = &mut editor.play.playing else { return };
    let has_tools = playing.paused || editor.play.has_tools;
    let has_mouse = !has_tools && response.contains_pointer();
    ui.input(|input| input.events.iter().for_each(|event| feed(playing, event, has_keys, has_mouse)));
    if has_keys && !playing.paused && ui.input(|input| input.key_pressed(egui::Key::Escape)) {
        return super::stop(editor);
    }
    let uses_mouse = Key::named("MouseLeft").is_some_and(|button| playing.session.keyboard.binds(button));
    if has_tools {
        viewport::use_tools(editor, ui, response);
        super::follow_edits(editor);
    } else {
        editor.hand.pointer = None;
    }
    let selects = !editor.is_3d() && if has_tools { *editor.tool == crate::tools::select::TOOL } else { !uses_mouse };
    if let Some(at) = response.interact_pointer_pos().filter(|_| selects && response.clicked()) {
        debug::pick(editor, at, !has_tools);
    }
    // The level holds still under a stroke of the brush.
    if editor.play.takes_keys() && editor.hand.gesture().is_none() {
        advance(editor, ui, response);
    }
    paint(editor, ui, has_tools);
    bar::show(editor, ui);
}

fn advance(editor: &mut Editor, ui: &Ui, response: &Response) {
    let Some(playing) = &mut editor.play.playing else { return };
    let (corner, scale) = (response.rect.min, ui.pixels_per_point());
    playing.session.pointer = response.hover_pos().map(|at| Vec2::new(at.x - corner.x, at.y - corner.y) * scale);
    playing.session.looking.is_dragging = response.dragged() && !editor.play.has_tools;
    if let Some(player) = playing.run().state.player(0).filter(|_| playing.is_replaying()) {
        // Nobody is there to turn the camera, so it swings round behind.
        let behind = editor.view.eye.ahead().angle_to(player.direction());
        playing.session.run.animator.orbit.turn(Vec2::X * behind * ui.input(|input| input.stable_dt).min(0.2) * 1.5);
    }
    let elapsed = Duration::try_from_secs_f32(ui.input(|input| input.stable_dt)).unwrap_or_default();
    let gear = editor.play.gear.get_or_insert_with(|| Gear::open(playing));
    gear.feed(playing);
    playing.advance(elapsed / (1 << editor.play.slowness));
    gear.perform(playing, size_in_pixels(&editor.view, scale));
    let camera = playing.session.camera(size_in_pixels(&editor.view, scale));
    (editor.view.centre, editor.view.zoom) = (camera.centre, camera.zoom / scale);
    if playing.run().rules.level.is_3d() {
        editor.view.eye = playing.run().scene(playing.session.blend()).eye();
    }
    gear.speaker.take_problems().into_iter().for_each(|problem| editor.report(problem));
    ui.ctx().request_repaint();
}

fn size_in_pixels(view: &viewport::View, pixels_per_point: f32) -> UVec2 {
    (view.size() * pixels_per_point).round().as_uvec2()
}

/// After a step in time: pans until the player is in view, at the user's own zoom.
pub fn follow_camera(editor: &mut Editor) {
    let Some(player) = editor.running().and_then(|run| run.state.player(0)) else { return };
    if editor.is_3d() {
        return crate::space::go_to(editor, player.place());
    }
    let at = editor.document.level().grid.to_pixels(player.centre());
    let slack = editor.view.size() * Vec2::new(0.25, 0.3) / editor.view.zoom;
    editor.view.centre = editor.view.centre.clamp(at - slack, at + slack);
}

fn paint(editor: &mut Editor, ui: &Ui, has_tools: bool) {
    let setting = crate::space::Setting::of(editor);
    let Some(playing) = &mut editor.play.playing else { return };
    let (view, painter) = (editor.view, ui.painter_at(editor.view.rect));
    editor.scene.paint(&painter, view.rect, |renderer, target, viewport| match (playing.paused, &setting) {
        (paused, Some(setting)) if paused || editor.settings.overlays.colliders => {
            let scene = playing.run().scene(if paused { 1.0 } else { playing.session.blend() });
            setting.draw(renderer, (target, viewport), view.eye, &scene.stage(), Some(&scene));
        }
        (true, _) => {
            let camera = Camera { centre: view.centre, zoom: view.zoom * ui.pixels_per_point(), viewport };
            renderer.draw_running(target, &camera, &playing.run().scene(1.0), &[]);
        }
        (false, _) => playing.session.draw(renderer, target, viewport),
    });
    if has_tools {
        viewport::paint_overlays(editor, &painter);
    } else if playing.watching.is_some() {
        crate::proof::paint(editor, &painter);
    }
    debug::shapes::paint(editor, &painter);
}

/// A release always counts, wherever it happens.
fn feed(playing: &mut Playing, event: &Event, has_keys: bool, has_mouse: bool) {
    let mut set = |name: &str, down: bool| Key::named(name).into_iter().for_each(|key| playing.set_key(key, down));
    match event {
        Event::Key { key, physical_key, pressed, .. } => set(physical_key.unwrap_or(*key).name(), *pressed && has_keys),
        Event::ModifiersChanged(held) => {
            for (name, down) in [("Shift", held.shift), ("Ctrl", held.ctrl), ("Alt", held.alt)] {
                set(name, down && has_keys);
            }
        }
        Event::PointerButton { button, pressed, .. } => match button {
            PointerButton::Primary => set("MouseLeft", *pressed && has_mouse),
            PointerButton::Secondary => set("MouseRight", *pressed && has_mouse),
            PointerButton::Middle => set("MouseMiddle", *pressed && has_mouse),
            PointerButton::Extra1 | PointerButton::Extra2 => {}
        },
        Event::WindowFocused(false) => playing.release_keys(),
        _ => {}
    }
}
