//! What is shown over the game: what the player carries, the level's title, and banners.

use glam::Vec2;
use playproof_level::{Color, Orientation, PixelRect, Problem, Value};
use playproof_render::{Camera, Overlay, Renderer, Text, faded};
use playproof_sim::TICKS_PER_SECOND;

use crate::{Phase, Run, Session, session::DEATH_PAUSE};

/// The HUD is laid out for a screen of this size, and scaled.
const DESIGN_SIZE: Vec2 = Vec2::new(1280.0, 720.0);
const MARGIN: f32 = 20.0;
const CHIP_HEIGHT: f32 = 44.0;

const INK: Color = Color([18, 20, 38, 255]);
const PAPER: Color = Color([255, 252, 244, 255]);
const MUTED: Color = Color([186, 194, 218, 255]);
const GOLD: Color = Color([255, 212, 96, 255]);
const ALARM: Color = Color([255, 138, 128, 255]);

/// In seconds.
const FADE: f32 = 0.25;
const TITLE_TIME: f32 = 2.6;

struct Hud<'a> {
    renderer: &'a mut Renderer,
    items: Vec<Overlay>,
    screen: Vec2,
    /// Screen pixels for one of the design's.
    unit: f32,
}

/// One paragraph of a card. `height` is in the design's pixels.
struct Line {
    words: String,
    height: f32,
    bold: bool,
    color: Color,
}

fn heading(words: impl Into<String>, height: f32, color: Color) -> Line {
    Line { words: words.into(), height, bold: true, color }
}

fn remark(words: impl Into<String>, color: Color) -> Line {
    Line { words: words.into(), height: 20.0, bold: false, color }
}

pub(crate) fn overlay(renderer: &mut Renderer, camera: &Camera, session: &Session) -> Vec<Overlay> {
    let (screen, run) = (camera.viewport.as_vec2(), &session.run);
    let mut hud = Hud { renderer, items: Vec::new(), screen, unit: (screen / DESIGN_SIZE).min_element().max(0.65) };
    let seconds = |ticks: u32| ticks as f32 / TICKS_PER_SECOND as f32;
    let (played, ended) = (seconds(run.state.tick.0), seconds(run.ticks_since_end));
    let restart = session.restart_key.map(|key| format!("Press {} to play again", key.name()));
    let time = remark(format!("Time  {}", clock(run.state.tick.0)), PAPER);

    hud.items.extend(outside(camera, run).into_iter().map(|(area, color)| Overlay::Panel { area, radius: 0.0, color }));
    let phase = session.phase();
    match phase {
        Phase::Died => hud.dim(0.7 * (1.0 - (seconds(DEATH_PAUSE) - ended) / FADE)),
        Phase::Playing if !session.first_try => hud.dim(0.7 * (1.0 - played / FADE)),
        Phase::Ended if !session.stays() => hud.dim(0.35 * (ended / FADE).min(1.0)),
        Phase::Fault(_) => hud.dim(0.5),
        _ => {}
    }
    hud.carried(run);
    match phase {
        Phase::Playing if session.first_try && !run.rules.level.title.is_empty() => {
            hud.card(&[heading(&run.rules.level.title, 34.0, PAPER)], 0.17, played.min(TITLE_TIME - played) / FADE);
        }
        Phase::Playing | Phase::Died => {}
        Phase::Ended if !session.stays() => {
            let name = &run.rules.game.manifest.name;
            let lines = [heading("The End", 60.0, GOLD), remark(format!("You have finished {name}."), PAPER)];
            hud.card(
                &lines.into_iter().chain(restart.map(|hint| remark(hint, MUTED))).collect::<Vec<_>>(),
                0.3,
                ended / FADE,
            );
        }
        Phase::Finished | Phase::Ended => hud.card(&[heading("Level complete", 44.0, GOLD), time], 0.25, ended / FADE),
        Phase::Fault(problem) => hud.fault(&problem),
    }
    hud.items
}

/// Shades that show where a level that is smaller than the screen ends, since its sides are walls.
pub(crate) fn outside(camera: &Camera, run: &Run) -> Vec<(PixelRect, Color)> {
    let (level, screen) = (&run.rules.level, camera.viewport.as_vec2());
    let bounds = level.grid.pixel_bounds(level.bounds);
    let [min, max] = [bounds.min, bounds.max()].map(|corner| camera.to_screen(corner).round());
    let top = if run.camera.side_on { 0.0 } else { min.y };
    let sides = [
        PixelRect::new(0.0, 0.0, min.x, screen.y),
        PixelRect::new(max.x, 0.0, screen.x - max.x, screen.y),
        PixelRect::new(min.x, 0.0, max.x - min.x, top),
        PixelRect::new(min.x, max.y, max.x - min.x, screen.y - max.y),
    ];
    let has_sides = level.grid.orientation == Orientation::Orthogonal
        && !level.bounds.is_empty()
        && !level.is_3d()
        && level.relief().is_none();
    let shown = sides.into_iter().filter(|area| has_sides && area.size.min_element() > 0.0);
    shown.map(|area| (area, faded(INK, 0.82))).collect()
}

/// Such as `1:07.3`.
fn clock(ticks: u32) -> String {
    let tenths = ticks / (TICKS_PER_SECOND / 10);
    format!("{}:{:02}.{}", tenths / 600, tenths / 10 % 60, tenths % 10)
}

impl Hud<'_> {
    fn dim(&mut self, opacity: f32) {
        if opacity > 0.0 {
            let area = PixelRect { min: Vec2::NEG_ONE, size: self.screen + 2.0 };
            self.items.push(Overlay::Panel { area, radius: 0.0, color: faded(INK, opacity) });
        }
    }

    /// A chip for each carried value that has an icon. A flag shows as its icon alone, while it is set.
    fn carried(&mut self, run: &Run) {
        let unit = self.unit;
        let (margin, height, inset) = (MARGIN * unit, CHIP_HEIGHT * unit, 9.0 * unit);
        let mut corner = Vec2::splat(margin);
        for (carried, value) in run.rules.game.manifest.carry.iter().zip(run.state.carried.iter()) {
            let Some(sprite) = carried.icon.clone() else { continue };
            let words = match value {
                Value::Flag(false) => continue,
                Value::Flag(true) => String::new(),
                Value::Number(number) => Value::Number((number * 10.0).round() / 10.0).to_string(),
                Value::Text(text) => text.chars().take(24).collect(),
                Value::List(items) => items.len().to_string(),
                Value::Map(entries) => entries.len().to_string(),
            };
            let text = Text { bold: true, ..Text::new(words, 22.0 * unit) };
            let size = self.renderer.measure(&text);
            // Whole steps of width, so that a counter does not make its neighbours shiver.
            let room =
                if text.words.is_empty() { 0.0 } else { (size.x / (15.0 * unit)).ceil() * 15.0 * unit + 16.0 * unit };
            if corner.x > margin && corner.x + height + room > self.screen.x - margin {
                corner = Vec2::new(margin, corner.y + height + inset);
            }
            let area = PixelRect { min: corner, size: Vec2::new(height + room, height) };
            self.items.extend([
                Overlay::Panel { area, radius: height, color: faded(INK, 0.62) },
                Overlay::Icon {
                    sprite,
                    area: PixelRect { min: corner + inset, size: Vec2::splat(height - inset * 2.0) },
                },
                Overlay::Text { text, corner: corner + Vec2::new(height, (height - size.y) / 2.0), color: PAPER },
            ]);
            corner.x += area.size.x + inset;
        }
    }

    fn fault(&mut self, problem: &Problem) {
        let message: String = problem.message.chars().take(600).collect();
        let lines = [heading(problem.location(), 26.0, ALARM), remark(message, PAPER)];
        self.card(
            &lines.into_iter().chain(problem.help.iter().map(|help| remark(help, MUTED))).collect::<Vec<_>>(),
            0.45,
            1.0,
        );
    }

    /// Centred lines on a panel, whose middle is the share `down` of the way down the screen.
    fn card(&mut self, lines: &[Line], down: f32, opacity: f32) {
        let (unit, opacity) = (self.unit, opacity.min(1.0));
        if opacity <= 0.0 {
            return;
        }
        let (padding, gap) = (Vec2::new(38.0, 18.0) * unit, 8.0 * unit);
        let wrap = Some((self.screen.x - (padding.x + MARGIN * unit) * 2.0).min(820.0 * unit));
        let texts = lines.iter().map(|line| {
            let text = Text { bold: line.bold, wrap, align: 0.5, ..Text::new(&line.words, line.height * unit) };
            (self.renderer.measure(&text), text, line.color)
        });
        let texts: Vec<_> = texts.collect();
        let inner =
            texts.iter().fold(Vec2::NEG_Y * gap, |all, (size, ..)| Vec2::new(all.x.max(size.x), all.y + gap + size.y));
        let rise = (1.0 - opacity).powi(2) * 14.0 * unit;
        let middle = self.screen.x / 2.0;
        let mut top = (self.screen.y * down - inner.y / 2.0 + rise).max(padding.y);
        let area = PixelRect { min: Vec2::new(middle - inner.x / 2.0, top) - padding, size: inner + padding * 2.0 };
        self.items.push(Overlay::Panel { area, radius: 18.0 * unit, color: faded(INK, 0.8 * opacity) });
        for (size, text, color) in texts {
            self.items.push(Overlay::Text {
                text,
                corner: Vec2::new(middle - size.x / 2.0, top),
                color: faded(color, opacity),
            });
            top += size.y + gap;
        }
    }
}
