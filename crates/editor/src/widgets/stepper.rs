//! The control for a number.

use std::ops::RangeInclusive;

use egui::{Align2, DragValue, Layout, Rect, RichText, Sense, Ui, UiBuilder, WidgetInfo, WidgetType, vec2};
use egui_phosphor::regular as icons;

use super::{MIXED, named};
use crate::theme::{self, ROUNDING, ROW, colors};

/// A number to drag, type, or step with the buttons at its sides. Every change applies at once.
pub struct Stepper<'a> {
    name: &'a str,
    /// `None` when mixed.
    value: Option<f64>,
    step: f64,
    range: RangeInclusive<f64>,
    unit: &'a str,
    whole: bool,
}

pub enum Stepped {
    To(f64),
    /// A click or a drag on mixed values moves each by the same amount.
    By(f64),
}

impl Stepped {
    pub fn from(&self, old: f64) -> f64 {
        match *self {
            Self::To(new) => new,
            Self::By(change) => tidy(old + change),
        }
    }
}

/// Rounds away the noise of repeated steps.
fn tidy(number: f64) -> f64 {
    (number * 1e5).round() / 1e5
}

impl<'a> Stepper<'a> {
    pub fn new(name: &'a str, value: Option<f64>) -> Self {
        Self { name, value, step: 1.0, range: -1e9..=1e9, unit: "", whole: false }
    }

    pub fn step(self, step: f64) -> Self {
        Self { step, ..self }
    }

    pub fn range(self, range: RangeInclusive<f64>) -> Self {
        Self { range, ..self }
    }

    pub fn unit(self, unit: &'a str) -> Self {
        Self { unit, ..self }
    }

    pub fn whole(self, whole: bool) -> Self {
        Self { whole, ..self }
    }

    /// Fills the available width.
    pub fn show(self, ui: &mut Ui) -> Option<Stepped> {
        let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width().max(56.0), ROW), Sense::hover());
        ui.painter().rect_filled(rect, ROUNDING, colors(ui).raised);
        let (less, rest) = rect.split_left_right_at_x(rect.left() + 19.0);
        let (middle, more) = rest.split_left_right_at_x(rect.right() - 19.0);
        let lowered = self.side(ui, less, icons::MINUS, "Decrease");
        let changed = self.number(ui, middle);
        let raised = self.side(ui, more, icons::PLUS, "Increase");
        let change = (f64::from(raised) - f64::from(lowered)) * self.step;
        changed.or((change != 0.0).then(|| match self.value {
            Some(old) => Stepped::To(tidy(old + change).max(*self.range.start()).min(*self.range.end())),
            None => Stepped::By(change),
        }))
    }

    fn side(&self, ui: &Ui, rect: Rect, glyph: &str, verb: &str) -> bool {
        let response = ui.interact(rect, ui.id().with((self.name, verb)), Sense::CLICK);
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, format!("{verb} {}", self.name)));
        if response.hovered() {
            ui.painter().rect_filled(rect, ROUNDING, colors(ui).hovered);
        }
        ui.painter().text(rect.center(), Align2::CENTER_CENTER, glyph, theme::icon_font(11.0), colors(ui).weak);
        response.clicked()
    }

    fn number(&self, ui: &mut Ui, rect: Rect) -> Option<Stepped> {
        let mut set = None;
        let access = |new: Option<f64>| {
            set = new.filter(|new| new.is_finite()).or(set);
            set.or(self.value).unwrap_or(0.0)
        };
        let shown = |number: f64, _| self.value.map_or(MIXED.to_owned(), |_| format!("{}", tidy(number) as f32 + 0.0));
        let mut drag = DragValue::from_get_set(access)
            .speed(self.step / 8.0)
            .max_decimals(if self.whole { 0 } else { 3 })
            .custom_formatter(shown)
            .custom_parser(|typed| typed.trim().replace(',', ".").parse().ok());
        if self.value.is_some() {
            drag = drag.range(self.range.clone()).clamp_existing_to_range(false);
        }
        if self.value.is_some() && !self.unit.is_empty() {
            drag = drag.suffix(RichText::new(format!(" {}", self.unit)).weak());
        }
        let layout = Layout::centered_and_justified(egui::Direction::TopDown);
        let mut inner = ui.new_child(UiBuilder::new().id_salt(self.name).max_rect(rect).layout(layout));
        inner.shrink_clip_rect(rect);
        inner.spacing_mut().button_padding.x = 0.0;
        inner.spacing_mut().interact_size.x = rect.width();
        let response = named(inner.add(drag), self.name);
        if self.value.is_none() && response.dragged() {
            let change = f64::from(response.drag_delta().x) * self.step / 8.0;
            return (change != 0.0).then_some(Stepped::By(change));
        }
        // Leaving the box reads its text back, which must not round a value that nobody typed.
        let differs = |new: &f64| self.value.is_none_or(|old| tidy(old) as f32 != tidy(*new) as f32);
        set.filter(differs).map(|new| Stepped::To(if self.whole { new.round() } else { new }))
    }

    /// For a value that cannot be mixed.
    pub fn value(self, ui: &mut Ui) -> Option<f64> {
        self.show(ui).map(|stepped| stepped.from(0.0))
    }
}
