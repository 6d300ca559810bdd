//! `draw`'s shapes.

use std::f32::consts::FRAC_PI_2;

use glam::Vec2;
use mlua::{Table, Value};
use playproof_level::{Color, PixelRect};
use playproof_sim::drawing::{Figure, Fill, Mark, Outline};

use super::{
    Pens, Px,
    options::{Setting, each_setting},
    points_of,
};
use crate::easel::{Canvas, Easel};

/// Cutting a polygon into triangles can take the square of its corners.
const MOST_CORNERS: usize = 4096;

pub(super) fn install(pens: &Pens<'_>) -> mlua::Result<()> {
    pens.add("rect", |easel, canvas, (x, y, width, height, style): (Px, Px, Px, Px, Value)| {
        let area = PixelRect::around([Vec2::new(x.0, y.0), Vec2::new(x.0 + width.0, y.0 + height.0)]);
        add(easel, canvas, Outline::Box { area, radius: 0.0 }, &style)
    })?;
    pens.add("circle", |easel, canvas, (x, y, radius, style): (Px, Px, Px, Value)| {
        add(easel, canvas, ellipse([x, y, radius, radius], None), &style)
    })?;
    pens.add("ellipse", |easel, canvas, (x, y, across, down, style): (Px, Px, Px, Px, Value)| {
        add(easel, canvas, ellipse([x, y, across, down], None), &style)
    })?;
    pens.add("arc", |easel, canvas, (x, y, radius, Px(from), Px(to), style): (Px, Px, Px, Px, Px, Value)| {
        let arc = (from.min(to).to_radians(), (to - from).abs().to_radians());
        add(easel, canvas, ellipse([x, y, radius, radius], Some(arc)), &style)
    })?;
    pens.add("line", |easel, canvas, (x1, y1, x2, y2, color, width): (Px, Px, Px, Px, Value, Option<Px>)| {
        line(easel, canvas, vec![Vec2::new(x1.0, y1.0), Vec2::new(x2.0, y2.0)], &color, width)
    })?;
    pens.add("lines", |easel, canvas, (points, color, width): (Table, Value, Option<Px>)| {
        let points = points_of(canvas, &points)?;
        line(easel, canvas, points, &color, width)
    })?;
    pens.add("polygon", |easel, canvas, (points, style): (Table, Value)| {
        if points.raw_len() > MOST_CORNERS {
            return Err(format!("a polygon can have at most {MOST_CORNERS} corners"));
        }
        let points = points_of(canvas, &points)?;
        add(easel, canvas, Outline::Points { points, closed: true }, &style)
    })
}

fn ellipse([x, y, across, down]: [Px; 4], arc: Option<(f32, f32)>) -> Outline {
    let radii = Vec2::new(across.0, down.0).max(Vec2::ZERO);
    Outline::Ellipse { area: PixelRect { min: Vec2::new(x.0, y.0) - radii, size: radii * 2.0 }, arc }
}

fn line(easel: &Easel, canvas: &mut Canvas, points: Vec<Vec2>, color: &Value, width: Option<Px>) -> Result<(), String> {
    let stroke = (Setting { key: "color", value: color, easel }.color()?, width.map_or(1.0, |width| width.0));
    let outline = Outline::Points { points, closed: false };
    canvas.add(Mark::Figure(Figure { outline, fill: None, stroke: Some(stroke), blur: 0.0 }))
}

fn add(easel: &Easel, canvas: &mut Canvas, mut outline: Outline, style: &Value) -> Result<(), String> {
    let (mut fill, mut stroke, mut width, mut blur) = (None, None, 1.0, 0.0);
    if !style.is_table() {
        fill = Some(Fill::Flat(Setting { key: "style", value: style, easel }.color()?));
    }
    each_setting(easel, style.as_table(), &["fill", "stroke", "width", "radius", "blur"], |setting| {
        match (setting.key, &mut outline) {
            ("fill", _) => fill = Some(read_fill(&setting)?),
            ("stroke", _) => stroke = Some(setting.color()?),
            ("width", _) => width = setting.length()?,
            ("blur", _) => blur = setting.length()?,
            (_, Outline::Box { radius, .. }) => *radius = setting.length()?,
            _ => {}
        }
        Ok(())
    })?;
    if fill.is_none() && stroke.is_none() {
        return Err("a style needs a `fill` or a `stroke`".to_owned());
    }
    if matches!((&outline, fill), (Outline::Points { .. }, Some(Fill::Radial { .. }))) {
        return Err("a polygon's gradient cannot be `radial`".to_owned());
    }
    canvas.add(Mark::Figure(Figure { outline, fill, stroke: stroke.map(|color| (color, width)), blur }))
}

fn read_fill(fill: &Setting<'_>) -> Result<Fill, String> {
    let Some(gradient) = fill.value.as_table() else { return fill.color().map(Fill::Flat) };
    let (mut ends, mut angle, mut radial) = ([None::<Color>; 2], FRAC_PI_2, false);
    each_setting(fill.easel, Some(gradient), &["from", "to", "angle", "radial"], |setting| {
        match setting.key {
            "angle" => angle = setting.radians()?,
            "radial" => radial = setting.flag()?,
            end => ends[usize::from(end == "to")] = Some(setting.color()?),
        }
        Ok(())
    })?;
    match ends {
        [Some(from), Some(to)] if radial => Ok(Fill::Radial { from, to }),
        [Some(from), Some(to)] => Ok(Fill::Linear { from, to, angle }),
        _ => Err("a gradient needs `from` and `to`".to_owned()),
    }
}
