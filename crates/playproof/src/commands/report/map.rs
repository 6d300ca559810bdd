//! A level's picture, with its heatmaps over it in SVG.

use std::io::Cursor;

use base64::{Engine, prelude::BASE64_STANDARD};
use glam::Vec2;
use image::{DynamicImage, ImageFormat};
use playproof_level::{Level, PixelRect, Problem};
use playproof_prove::playtest::{Heatmap, Playtest, Run};
use playproof_render::{Authored, Camera, Headless};
use playproof_sim::Rules;

use crate::html::text;
use crate::output::count;

/// The picture's limits: pixels along a side, in all, and across a cell.
const LARGEST_SIDE: f32 = 4096.0;
const MOST_PIXELS: f32 = 1.5e6;
const LARGEST_CELL: f32 = 48.0;
/// On the page, in CSS pixels. A level that needs more room for such cells scrolls.
const SMALLEST_CELL: f32 = 7.0;
const TALLEST: f32 = 760.0;
/// From few runs to many, as in the style sheet's ramp.
const RAMP: [&str; 7] = ["#3b4cc0", "#2a7fdb", "#1fb0d8", "#35d6b0", "#96e875", "#e3f25c", "#fffbd0"];

pub fn draw(headless: &mut Headless, rules: &Rules, playtest: &Playtest) -> Result<String, Problem> {
    let level = &rules.level;
    let (area, cell) = (level.grid.pixel_bounds(level.bounds), level.grid.cell.min_element().max(1) as f32);
    let area = PixelRect { size: area.size.max(Vec2::ONE), ..area };
    let (picture, name) = (picture(headless, rules, area, cell)?, text(&rules.name));
    let least = (area.size.x / cell * SMALLEST_CELL).min(LARGEST_SIDE);
    let most = (area.size.x / cell * LARGEST_CELL).min(TALLEST * area.size.x / area.size.y).max(least);
    // Marks keep about one size on the page, whatever the level's.
    let pixel = area.size.x / 1180_f32.clamp(least, most);
    let paths = paths(level, &playtest.paths, cell / pixel);
    let deaths = spots(level, &playtest.deaths, pixel, "died");
    let giving_up = spots(level, &playtest.giving_up, pixel, "gave-up");
    let (Vec2 { x, y }, Vec2 { x: width, y: height }) = (area.min, area.size);
    Ok(format!(
        r#"<div class=map style="min-width:{least:.0}px;max-width:{most:.0}px">
<img alt="{name}" src="data:image/png;base64,{picture}">
{}
</div>"#,
        [paths, trails(level, playtest, pixel), giving_up, deaths]
            .map(|(attributes, marks)| format!(r#"<svg {attributes} viewBox="{x} {y} {width} {height}">{marks}</svg>"#))
            .join("\n")
    ))
}

/// A PNG in base 64.
fn picture(headless: &mut Headless, rules: &Rules, area: PixelRect, cell: f32) -> Result<String, Problem> {
    let side = LARGEST_SIDE.min(headless.device.limits().max_texture_dimension_2d as f32);
    let zoom = (side / area.size.max_element()).min((MOST_PIXELS / area.size.element_product()).sqrt());
    let size = (area.size * zoom.min(LARGEST_CELL / cell)).max(Vec2::ONE).as_uvec2();
    let scene = Authored { parallax: false, ..Authored::new(&rules.game, &rules.kinds, &rules.level) };
    let camera = Camera { centre: area.centre(), zoom: (size.as_vec2() / area.size).max_element(), viewport: size };
    let picture = headless.capture(size, |renderer, target| _ = renderer.draw_level(target, &camera, &scene))?;
    let mut png = Cursor::new(Vec::new());
    let written = DynamicImage::from(picture).into_rgb8().write_to(&mut png, ImageFormat::Png);
    written.map_err(|error| Problem::error(Level::file(&rules.name), error))?;
    Ok(BASE64_STANDARD.encode(png.get_ref()))
}

/// One shape for each step of the ramp. `cell` is a cell's size on the page.
fn paths(level: &Level, heatmap: &Heatmap, cell: f32) -> (String, String) {
    let mut shapes = RAMP.map(|_| String::new());
    for (cell, runs) in heatmap.cells() {
        let corners = level.grid.outline(cell).into_iter().map(|corner| format!("{:.0} {:.0}", corner.x, corner.y));
        let step = (heatmap.heat(runs) * RAMP.len() as f32).ceil() as usize;
        shapes[step.clamp(1, RAMP.len()) - 1] += &format!("M{}Z", corners.collect::<Vec<_>>().join(" "));
    }
    let shapes = RAMP.iter().zip(shapes).map(|(colour, shape)| format!(r#"<path fill="{colour}" d="{shape}"/>"#));
    (format!(r#"class="paths" style="filter:blur({:.1}px)""#, cell / 2.5), shapes.collect())
}

/// A thin line for each run, broken where the player was carried off at once.
fn trails(level: &Level, playtest: &Playtest, pixel: f32) -> (String, String) {
    let line = |run: &Run| {
        let legs = run.trail.chunk_by(|one, next| one.distance(*next) < 3.0).map(|leg| {
            let mut points: Vec<_> = leg.iter().map(|at| level.grid.to_pixels(*at).round().as_ivec2()).collect();
            points.dedup();
            format!("M{}", points.iter().map(|at| format!("{} {}", at.x, at.y)).collect::<Vec<_>>().join(" "))
        });
        format!(r#"<path d="{}"/>"#, legs.collect::<String>())
    };
    let runs: Vec<&Run> = playtest.runs.iter().filter(|run| !run.trail.is_empty()).collect();
    let opacity = 0.9 / (runs.len().max(1) as f32).sqrt();
    let attributes = format!(r#"class="paths trails" stroke-width="{:.2}" stroke-opacity="{opacity:.2}""#, 1.3 * pixel);
    (attributes, runs.into_iter().map(line).collect())
}

/// A glow and a mark for each cell, the busiest on top. `pixel` is a pixel of the page in art pixels.
fn spots(level: &Level, heatmap: &Heatmap, pixel: f32, class: &str) -> (String, String) {
    let mut cells: Vec<_> = heatmap.cells().collect();
    cells.sort_by_key(|(_, runs)| *runs);
    let (mut glows, mut marks) = (String::new(), String::new());
    for (cell, runs) in cells {
        let Vec2 { x, y } = level.grid.cell_box(cell).centre();
        let radius = pixel * if runs == 1 { 4.5 } else { 5.0 + 5.0 * heatmap.heat(runs) };
        let (words, place) =
            (format!("{} {}", count(runs as usize, "run"), class.replace('-', " ")), cell - level.bounds.origin);
        glows += &format!(r#"<circle class="glow" cx="{x}" cy="{y}" r="{:.1}"/>"#, radius * 2.2);
        marks += &format!(r#"<g><title>{words} at {place}</title><circle cx="{x}" cy="{y}" r="{radius:.1}"/>"#);
        if runs > 1 {
            marks += &format!(r#"<text x="{x}" y="{y}" font-size="{:.1}">{runs}</text>"#, radius * 1.2);
        }
        marks += "</g>";
    }
    (format!(r#"class="{class}" stroke-width="{pixel:.2}""#), glows + &marks)
}
