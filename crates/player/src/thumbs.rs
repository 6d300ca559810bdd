//! Thumbsticks and buttons on the screen, for any number of fingers at once.

use glam::Vec2;
use playproof_level::{Color, Controls, PixelRect, TouchLayout};
use playproof_sim::{
    Buttons,
    drawing::{Figure, Fill, Mark, Outline, Text},
};

use crate::{Happening, Stick};

/// As shares of the window's shorter side.
const STICK_RADIUS: f32 = 0.12;
const BUTTON_RADIUS: f32 = 0.08;
const MARGIN: f32 = 0.07;
/// A thumb misses, so a button takes touches this many radii from its middle.
const BUTTON_REACH: f32 = 1.3;
const DEAD_ZONE: f32 = 0.15;
/// The top of the window is left to the screen's own widgets.
const FREE_HEIGHT: f32 = 0.3;

#[derive(Clone, Copy, PartialEq)]
enum Grip {
    /// A stick is centred wherever the thumb comes down.
    Stick { side: usize, centre: Vec2, tilt: Vec2 },
    /// By position in the layout.
    Button(usize),
    /// Works the screen as the mouse does.
    Pointer,
}

pub(crate) struct Thumbs {
    layout: TouchLayout,
    window: Vec2,
    is_laid_out: bool,
    grips: Vec<(u64, Grip)>,
    sticks: [Stick; 2],
    /// Pressed since the last tick, so that a tap between two ticks still counts.
    tapped: Buttons,
}

impl Thumbs {
    pub fn new(layout: &TouchLayout) -> Self {
        let (layout, sticks) = (layout.clone(), Stick::pair());
        Self { layout, window: Vec2::ONE, is_laid_out: false, grips: Vec::new(), sticks, tapped: Buttons::NONE }
    }

    /// While they are not `wanted`, as in a menu, a new finger is a pointer.
    pub fn lay_out(&mut self, window: Vec2, wanted: bool) {
        (self.window, self.is_laid_out) = (window, wanted);
    }

    fn unit(&self) -> f32 {
        self.window.min_element()
    }

    fn stick_home(&self, side: usize) -> Vec2 {
        let inset = (MARGIN + STICK_RADIUS) * self.unit();
        Vec2::new(if side == 0 { inset } else { self.window.x - inset }, self.window.y - inset)
    }

    /// In rows of three from the bottom right corner, above the right stick if there is one.
    fn button_centre(&self, position: usize) -> Vec2 {
        let place = Vec2::new((position % 3) as f32, (position / 3) as f32) * BUTTON_RADIUS * 2.5;
        let raised = if self.layout.sticks[1] { STICK_RADIUS * 2.5 } else { 0.0 };
        self.window - (place + MARGIN + BUTTON_RADIUS + Vec2::Y * raised) * self.unit()
    }

    fn grip_at(&self, at: Vec2) -> Option<Grip> {
        let is_under =
            |position: &usize| self.button_centre(*position).distance(at) < BUTTON_RADIUS * BUTTON_REACH * self.unit();
        let button = (0..self.layout.buttons.len()).find(is_under).map(Grip::Button);
        let side = usize::from(at.x > self.window.x / 2.0);
        let is_free = self.layout.sticks[side] && at.y > self.window.y * FREE_HEIGHT && self.held_stick(side).is_none();
        let stick = is_free.then_some(Grip::Stick { side, centre: at, tilt: Vec2::ZERO });
        let pointer = self.grips.iter().all(|(_, grip)| *grip != Grip::Pointer).then_some(Grip::Pointer);
        button.or(stick).filter(|_| self.is_laid_out).or(pointer)
    }

    /// Its centre and its tilt.
    fn held_stick(&self, wanted: usize) -> Option<(Vec2, Vec2)> {
        self.grips.iter().find_map(|(_, grip)| match *grip {
            Grip::Stick { side, centre, tilt } if side == wanted => Some((centre, tilt)),
            _ => None,
        })
    }

    /// Gives what the finger does as a stick or as the pointer.
    pub fn touch(&mut self, finger: u64, at: Vec2, down: bool) -> Vec<Happening> {
        let known = self.grips.iter().position(|(id, _)| *id == finger).map(|index| self.grips.remove(index).1);
        let mut happenings = Vec::new();
        let Some(mut grip) = known.or_else(|| self.grip_at(at).filter(|_| down)) else { return happenings };
        match &mut grip {
            Grip::Stick { side, centre, tilt } => {
                *tilt = if down {
                    ((at - *centre) / (STICK_RADIUS * self.unit())).clamp_length_max(1.0)
                } else {
                    Vec2::ZERO
                };
                self.sticks[*side].tilt(*tilt, DEAD_ZONE, &mut happenings);
            }
            Grip::Button(position) if known.is_none() => self.tapped = self.tapped | self.button(*position),
            Grip::Button(_) => {}
            Grip::Pointer => happenings.push(Happening::Touch { at, down }),
        }
        self.grips.extend(down.then_some((finger, grip)));
        happenings
    }

    fn button(&self, position: usize) -> Buttons {
        Buttons(1 << self.layout.buttons[position])
    }

    /// The buttons of the next tick.
    pub fn take_buttons(&mut self) -> Buttons {
        let tapped = std::mem::take(&mut self.tapped);
        self.grips.iter().fold(tapped, |all, (_, grip)| match grip {
            Grip::Button(position) => all | self.button(*position),
            _ => all,
        })
    }

    /// `say` translates a button's name.
    pub fn marks(&self, controls: &Controls, say: impl Fn(&str) -> String) -> Vec<Mark> {
        let mut marks = Vec::new();
        if !self.is_laid_out {
            return marks;
        }
        let disc = |centre: Vec2, share: f32, is_held: bool| {
            let area = PixelRect { min: centre - share * self.unit(), size: Vec2::splat(2.0 * share * self.unit()) };
            let fill = if is_held { Color([255, 255, 255, 110]) } else { Color([12, 14, 32, 90]) };
            let stroke = Some((Color([255, 255, 255, 150]), self.unit() / 240.0));
            Mark::Figure(Figure {
                outline: Outline::Ellipse { area, arc: None },
                fill: Some(Fill::Flat(fill)),
                stroke,
                blur: 0.0,
            })
        };
        for side in (0..2).filter(|side| self.layout.sticks[*side]) {
            let (centre, tilt) = self.held_stick(side).unwrap_or((self.stick_home(side), Vec2::ZERO));
            marks.push(disc(centre, STICK_RADIUS, false));
            marks.push(disc(centre + tilt * STICK_RADIUS * self.unit(), STICK_RADIUS / 2.2, true));
        }
        for (position, button) in self.layout.buttons.iter().enumerate() {
            let at = self.button_centre(position);
            marks.push(disc(at, BUTTON_RADIUS, self.grips.iter().any(|(_, grip)| *grip == Grip::Button(position))));
            let name = controls.buttons[*button].name.replace('_', " ");
            let first = name.chars().next().map_or(0, char::len_utf8);
            let label = say(&(name[..first].to_uppercase() + &name[first..]));
            let height = self.unit() * BUTTON_RADIUS * (2.6 / label.chars().count() as f32).min(0.45);
            marks.push(Mark::Text {
                text: Text::new(label, height),
                at,
                anchor: Vec2::splat(0.5),
                color: Color::WHITE,
            });
        }
        marks
    }
}
