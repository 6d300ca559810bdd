//! The arrows between the map's cards.

use egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, Vec2, epaint::CubicBezierShape, vec2};

/// How far an arrow that passes other cards swings out, in points.
const SWING: f32 = 40.0;
const HEAD: f32 = 10.0;

/// Cards that are further apart than `gap` have others between them. Two opposite arrows never share a line.
pub fn route(from: Rect, to: Rect, gap: Vec2) -> [Pos2; 4] {
    let step = to.center() - from.center();
    let (across, down) = (vec2(step.x.signum(), 0.0), vec2(0.0, step.y.signum()));
    let edge = |card: Rect, way: Vec2| card.center() + way * (card.size() / 2.0 + Vec2::splat(4.0));
    let curve = |start: Pos2, out: Vec2, back: Vec2, end: Pos2| [start, start + out, end + back, end];
    if step == Vec2::ZERO {
        let (top, aside) = (edge(from, Vec2::UP), vec2(16.0, 0.0));
        curve(top - aside, Vec2::UP * SWING, Vec2::UP * SWING, top + aside)
    } else if step.y == 0.0 && step.x.abs() <= from.width() + gap.x + 1.0 {
        let aside = across.rot90() * 9.0;
        curve(edge(from, across) + aside, across, -across, edge(to, -across) + aside)
    } else if step.y == 0.0 {
        let (way, aside) = (across.rot90(), across * 44.0);
        curve(edge(from, way) + aside, way * SWING * 1.2, way * SWING * 1.2, edge(to, way) - aside)
    } else if step.x == 0.0 && step.y.abs() > from.height() + gap.y + 1.0 {
        let (way, aside) = (down.rot90(), down * 36.0);
        curve(edge(from, way) + aside, way * SWING * 1.2, way * SWING * 1.2, edge(to, way) - aside)
    } else {
        let (aside, lean) = (down.rot90() * 9.0, vec2((step.x * 0.1).clamp(-60.0, 60.0), 0.0));
        curve(edge(from, down) + aside + lean, down * SWING, -down * SWING, edge(to, -down) + aside - lean)
    }
}

pub fn paint(painter: &Painter, mut points: [Pos2; 4], color: Color32, is_dashed: bool) {
    let (tip, way) = (points[3], (points[3] - points[2]).normalized());
    points[2] -= way * HEAD;
    points[3] -= way * HEAD;
    let stroke = Stroke::new(2.0, color);
    let curve = CubicBezierShape::from_points_stroke(points, false, Color32::TRANSPARENT, stroke);
    let line: Vec<Pos2> = (0..=32).map(|step| curve.sample(step as f32 / 32.0)).collect();
    match is_dashed {
        true => painter.extend(Shape::dashed_line(&line, stroke, 5.0, 5.0)),
        false => _ = painter.line(line, stroke),
    }
    let wing = way.rot90() * HEAD * 0.55;
    painter.add(Shape::convex_polygon(vec![tip, points[3] - wing, points[3] + wing], color, Stroke::NONE));
}
