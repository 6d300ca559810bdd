//! The proof, drawn over the level: its route, or where the search could get to.

use egui::{Color32, Mesh, Painter, Shape, Stroke};
use glam::Vec2;
use playproof_prove::Reach;

use crate::{Editor, viewport::Plane};

const ROUTE: Color32 = Color32::from_rgb(255, 244, 140);
const FAILED: Color32 = Color32::from_rgb(255, 96, 96);

pub fn paint(editor: &Editor, painter: &Painter) {
    let Some(Ok(answer)) = &editor.proofs.answer else { return };
    let plane = editor.view.plane(editor.document.level());
    let mut painter = painter.clone();
    if editor.proofs.current(editor).is_none() {
        painter.multiply_opacity(0.4);
    }
    match &answer.proof {
        Some(proof) => route(&painter, &plane, &proof.route, ROUTE),
        None => {
            reach(&painter, &plane, &answer.reach);
            answer.nearest.iter().for_each(|nearest| route(&painter, &plane, &nearest.route, FAILED));
        }
    }
}

fn route(painter: &Painter, plane: &Plane, route: &[Vec2], color: Color32) {
    let mut points: Vec<_> = route.iter().map(|at| plane.screen(*at)).collect();
    points.dedup_by(|next, kept| next.distance(*kept) < 3.0);
    painter.add(Shape::line(points.clone(), Stroke::new(5.0, Color32::from_black_alpha(90))));
    painter.add(Shape::line(points, Stroke::new(2.5, color)));
}

fn reach(painter: &Painter, plane: &Plane, reach: &Reach) {
    let mut mesh = Mesh::default();
    for cell in reach.bounds().intersection(plane.visible_cells()).cells().filter(|cell| reach.contains(*cell)) {
        let first = mesh.vertices.len() as u32;
        for corner in [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y] {
            mesh.colored_vertex(plane.screen(cell.as_vec2() + corner), FAILED.gamma_multiply(0.28));
        }
        mesh.add_triangle(first, first + 1, first + 2);
        mesh.add_triangle(first, first + 2, first + 3);
    }
    painter.add(mesh);
}
