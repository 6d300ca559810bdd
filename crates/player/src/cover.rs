//! What the kit itself draws over a game's screens: transitions, and news of a save or a fault.

use glam::Vec2;
use playproof_level::{Color, PixelRect};
use playproof_render::faded;
use playproof_sim::{
    drawing::{Figure, Fill, Mark, Measure, Outline, Text},
    screens::Transition,
};

const INK: Color = Color([11, 13, 28, 255]);
const PAPER: Color = Color([255, 252, 244, 255]);
const ALARM: Color = Color([255, 138, 128, 255]);

pub(crate) fn filled(outline: Outline, color: Color) -> Mark {
    Mark::Figure(Figure { outline, fill: Some(Fill::Flat(color)), stroke: None, blur: 0.0 })
}

/// `share` of the window is covered, and `closing` says whether that grows.
pub(crate) fn transition((style, share, closing): (Transition, f32, bool), window: Vec2) -> Option<Mark> {
    let whole = Outline::Box { area: PixelRect { min: Vec2::NEG_ONE, size: window + 2.0 }, radius: 0.0 };
    let eased = share * share * (3.0 - 2.0 * share);
    Some(match style {
        _ if share <= 0.0 => return None,
        _ if share >= 1.0 => filled(whole, INK),
        Transition::Cut | Transition::Fade => filled(whole, faded(INK, eased)),
        Transition::Wipe => {
            let slant = window.y / 4.0;
            let edge = (window.x + slant) * if closing { eased } else { 1.0 - eased };
            let side = if closing { -slant - 1.0 } else { window.x + slant + 1.0 };
            let corners = [(side, -1.0), (edge, -1.0), (edge - slant, window.y + 1.0), (side, window.y + 1.0)];
            filled(Outline::Points { points: corners.map(Vec2::from).into(), closed: true }, INK)
        }
        Transition::Iris => {
            let radius = window.length() / 2.0 + 2.0;
            let area = PixelRect { min: window / 2.0 - radius, size: Vec2::splat(radius * 2.0) };
            let outline = Outline::Ellipse { area, arc: None };
            Mark::Figure(Figure { outline, fill: None, stroke: Some((INK, radius * eased)), blur: 0.0 })
        }
    })
}

/// A card at the top of the window.
pub(crate) fn notice(words: &str, opacity: f32, window: Vec2, measure: &dyn Measure) -> [Mark; 2] {
    let unit = (window.min_element() / 720.0).max(0.6);
    let padding = Vec2::new(26.0, 16.0) * unit;
    let wrap = Some((window.x - padding.x * 4.0).min(900.0 * unit));
    let text = Text { wrap, align: 0.5, ..Text::new(words, 21.0 * unit) };
    let size = measure.text(&text) + padding * 2.0;
    let area = PixelRect { min: Vec2::new((window.x - size.x) / 2.0, 20.0 * unit), size };
    let card = Figure {
        outline: Outline::Box { area, radius: 14.0 * unit },
        fill: Some(Fill::Flat(faded(INK, opacity))),
        stroke: Some((faded(ALARM, opacity), 2.0 * unit)),
        blur: 0.0,
    };
    [Mark::Figure(card), Mark::Text { text, at: area.centre(), anchor: Vec2::splat(0.5), color: faded(PAPER, opacity) }]
}
