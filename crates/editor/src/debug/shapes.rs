//! What the simulation sees, drawn over the running game: colliders, triggers, cones of sight, and the picked entity.

use egui::{Color32, Painter, Shape, Stroke};
use glam::IVec2;
use playproof_level::Collision;
use playproof_player::Run;
use playproof_sim::{CellFlags, Entity, Handler, Piece, Setup, Solidity, units};

use crate::{
    Editor,
    ink::{self, Ink},
    theme, viewport,
};

const SOLID: Color32 = Color32::from_rgb(90, 200, 255);
const PLATFORM: Color32 = Color32::from_rgb(190, 150, 255);
pub const LEGEND: [(&str, Color32); 5] =
    [("Solid", SOLID), ("Platform", PLATFORM), ("Deadly", ink::FAILED), ("Trigger", ink::TIGHT), ("Body", ink::PROVEN)];

/// With cells smaller than this, in points, the tiles' colliders would be a blur of many thousands.
const LEAST_CELL: f32 = 6.0;

pub fn paint(editor: &Editor, painter: &Painter) {
    let Some(playing) = &editor.play.playing else { return };
    if let Some(lens) = editor.lens() {
        let run = playing.run();
        for entity in run.state.all_entities(&run.rules).filter(|_| editor.settings.overlays.colliders) {
            crate::space::paint_box(
                &lens,
                painter,
                (run.state.volume(&run.rules, entity), Default::default()),
                crate::ink::TIGHT,
            );
        }
        return;
    }
    let (run, ink) = (playing.run(), Ink::new(painter, editor.view.plane(editor.document.level())));
    let scene = run.scene(if playing.paused { 1.0 } else { playing.session.blend() });
    let centre = |entity: &Entity| scene.position(entity) + units::in_cells(run.state.setup(&run.rules, entity).offset);
    let outline = |entity: &Entity| {
        let half = units::in_cells(entity.half);
        ink.corners(centre(entity) - half, centre(entity) + half).to_vec()
    };
    if editor.settings.overlays.colliders {
        terrain(&ink, run);
        for entity in run.state.all_entities(&run.rules) {
            let setup = run.state.setup(&run.rules, entity);
            if setup.sight.is_some() {
                let view =
                    run.state.view(&run.rules, entity).into_iter().map(|at| ink.plane.screen(centre(entity) + at));
                viewport::paint_line(&ink.painter, view.collect(), true, ink::TIGHT);
            }
            if egui::Rect::from_points(&outline(entity)).intersects(editor.view.rect) {
                area(&ink, outline(entity), color_of(entity, setup));
            }
        }
    }
    let picked = playing.picked.filter(|_| playing.timing.is_some() || playing.fault.is_some());
    if let Some(entity) = picked.and_then(|id| run.state.entity(&run.rules, id)) {
        let around = egui::Rect::from_points(&outline(entity)).expand(4.0);
        for stroke in [Stroke::new(4.0, Color32::WHITE), Stroke::new(2.0, theme::SELECTED)] {
            painter.rect_stroke(around, 4, stroke, egui::StrokeKind::Middle);
        }
        viewport::paint_tag(painter, around.center_top() - egui::vec2(0.0, 15.0), &super::name_of(run, entity));
    }
}

fn color_of(entity: &Entity, setup: &Setup) -> Color32 {
    let answers = [Handler::Touch, Handler::Enter, Handler::Leave].into_iter().any(|each| setup.handlers.has(each));
    match entity.solidity {
        _ if setup.hazard.is_some() => ink::FAILED,
        Solidity::Solid => SOLID,
        Solidity::Platform => PLATFORM,
        Solidity::Open if !setup.is_player && (answers || setup.pickup.is_some() || setup.exit.is_some()) => ink::TIGHT,
        Solidity::Open => ink::PROVEN,
    }
}

fn area(ink: &Ink, corners: Vec<egui::Pos2>, color: Color32) {
    ink.painter.add(Shape::convex_polygon(corners.clone(), color.gamma_multiply(0.3), Stroke::NONE));
    viewport::paint_line(&ink.painter, corners, true, color);
}

/// Leaves out the cells that are buried in solid ones.
fn terrain(ink: &Ink, run: &Run) {
    let terrain = &run.rules.terrain;
    let is_full = |cell| terrain.flags(cell).has(CellFlags::FULL) || !terrain.bounds().contains(cell);
    let is_buried = |cell: &IVec2| [IVec2::X, IVec2::Y, -IVec2::X, -IVec2::Y].iter().all(|way| is_full(cell + way));
    let seen = ink.plane.visible_cells().intersection(terrain.bounds());
    let cells = seen.cells().take_while(|_| ink.plane.cell_points() >= LEAST_CELL).filter(|cell| !is_buried(cell));
    for Piece { bounds, left, right, role } in cells.flat_map(|cell| terrain.pieces(cell)) {
        let corners = [bounds.min.with_y(left), bounds.max.with_y(right), bounds.max, bounds.max.with_x(bounds.min.x)];
        let mut corners = corners.map(|corner| ink.plane.screen(units::in_cells(corner))).to_vec();
        corners.dedup();
        if corners.first() == corners.last() {
            corners.pop();
        }
        let color = match role {
            Collision::Deadly => ink::FAILED,
            Collision::Platform => PLATFORM,
            Collision::Solid | Collision::None => SOLID,
        };
        area(ink, corners, color);
    }
}
