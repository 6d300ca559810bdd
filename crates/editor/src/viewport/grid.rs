//! The grid, with every few lines darker, and the shade over all that lies outside the level.

use egui::{Color32, Mesh, Painter, Pos2, Shape, Stroke};
use playproof_level::{Cell, CellRect};

use super::Plane;
use crate::Editor;

/// Lines closer than this many points would only be noise.
const CLOSEST: f32 = 7.0;
const MOST_OUTLINES: usize = 12_000;
/// The minor lines and the major ones, over a light level and over a dark one.
const DARK_LINES: [Color32; 2] = [Color32::from_black_alpha(22), Color32::from_black_alpha(52)];
const LIGHT_LINES: [Color32; 2] =
    [Color32::from_rgba_premultiplied(14, 14, 14, 14), Color32::from_rgba_premultiplied(34, 34, 34, 34)];

pub fn paint(editor: &Editor, painter: &Painter) {
    let level = editor.document.level();
    let own_cells = editor.document.layer().and_then(|layer| Some((layer, layer.tiles()?)));
    let (plane, area) = match own_cells {
        Some((layer, tiles)) => (editor.view.layer_plane(level, layer), crate::edit::tiles::paintable(level, tiles)),
        None => (editor.view.plane(level), level.bounds),
    };
    shade_outside(painter, &editor.view.plane(level).area_outline(level.bounds));
    let area = area.intersection(plane.visible_cells());
    let [red, green, blue, _] = level.background.unwrap_or(editor.program.game.manifest.background).0;
    let colors = if Color32::from_rgb(red, green, blue).intensity() < 0.4 { LIGHT_LINES } else { DARK_LINES };
    match editor.settings.grid && !area.is_empty() {
        true if plane.grid.is_staggered() => outlines(painter, &plane, area, colors[0]),
        true => lines(painter, &plane, area, editor.settings.major_lines.max(1) as i32, colors),
        false => {}
    }
}

fn lines(painter: &Painter, plane: &Plane, area: CellRect, every: i32, [minor, major]: [Color32; 2]) {
    let width = 1.0 / painter.pixels_per_point();
    let (first, last) = (area.origin, area.end());
    let columns = (first.x..=last.x).map(|x| (x, [Cell::new(x, first.y), Cell::new(x, last.y)]));
    let rows = (first.y..=last.y).map(|y| (y, [Cell::new(first.x, y), Cell::new(last.x, y)]));
    for (number, ends) in columns.chain(rows) {
        let (gap, color) = if number % every == 0 { (every, major) } else { (1, minor) };
        if plane.cell_points() * gap as f32 >= CLOSEST {
            painter.line_segment(ends.map(|end| plane.screen(end.as_vec2())), Stroke::new(width, color));
        }
    }
}

fn outlines(painter: &Painter, plane: &Plane, area: CellRect, color: Color32) {
    if plane.cell_points() >= CLOSEST && area.area() <= MOST_OUTLINES {
        // Each edge is drawn from both its sides.
        painter.extend(area.cells().map(|cell| Shape::closed_line(plane.outline(cell), Stroke::new(1.0, color))));
    }
}

fn shade_outside(painter: &Painter, corners: &[Pos2]) {
    let middle = egui::Rect::from_points(corners).center();
    let clip = painter.clip_rect();
    let far = |corner: Pos2| {
        let shortest = egui::Rect::from_points(corners).size().min_elem().max(1.0);
        middle + (corner - middle) * (1.0 + 4.0 * (clip.size().length() + middle.distance(clip.center())) / shortest)
    };
    let mut mesh = Mesh::default();
    for (from, to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
        let first = mesh.vertices.len() as u32;
        for point in [*from, *to, far(*to), far(*from)] {
            mesh.colored_vertex(point, Color32::from_rgba_unmultiplied(14, 15, 20, 222));
        }
        mesh.add_triangle(first, first + 1, first + 2);
        mesh.add_triangle(first, first + 2, first + 3);
    }
    painter.add(mesh);
    painter.add(Shape::closed_line(corners.to_vec(), Stroke::new(1.0, Color32::from_white_alpha(70))));
}
