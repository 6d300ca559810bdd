//! The start window's right side: one game shown large, over the cards of all that come with the program.

use egui::{
    Align, Button, Color32, CornerRadius, Frame, Label, Layout, Margin, Rect, RichText, ScrollArea, Sense, Stroke,
    StrokeKind, Ui, UiBuilder, WidgetInfo, WidgetType, vec2,
};
use egui_phosphor::regular as icons;

use super::Start;
use crate::{portrait, theme, widgets};

const GAP: f32 = 14.0;
const LEAST_CARD_WIDTH: f32 = 170.0;

impl Start {
    pub(super) fn gallery(&mut self, ui: &mut Ui) {
        let height = ui.available_height();
        Frame::NONE.inner_margin(Margin { left: 28, right: 28, top: 26, bottom: 4 }).show(ui, |ui| {
            if let Some(problem) = &self.problem {
                ui.add(Label::new(RichText::new(problem.to_string()).color(theme::colors(ui).bad)).wrap());
            }
            self.feature(ui, (height * 0.44).min(ui.available_width() * 0.5));
        });
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            Frame::NONE.inner_margin(Margin { left: 28, right: 28, top: 0, bottom: 20 }).show(ui, |ui| {
                self.cards_of(ui, "Start from a template", false);
                self.cards_of(ui, "Games to play and take apart", true);
            });
        });
    }

    fn feature(&mut self, ui: &mut Ui, picture_height: f32) {
        let (colors, index) = (theme::colors(ui), self.featured);
        let Some(card) = self.cards.get(index) else { return };
        let is_finished = self.shelf.offers[index].is_finished;
        let (_, whole) = ui.allocate_space(vec2(ui.available_width(), picture_height + 104.0));
        let (picture, words) = whole.split_top_bottom_at_y(whole.top() + picture_height);
        ui.painter().add(ui.visuals().window_shadow.as_shape(whole, 14));
        ui.painter().rect_filled(whole, 14, colors.panel);
        portrait::paint(ui.painter(), card.pictures.last(), picture, top_corners(14), icons::GAME_CONTROLLER);

        let inside = UiBuilder::new().max_rect(words.shrink2(vec2(22.0, 16.0)));
        let mut row = ui.new_child(inside.layout(Layout::right_to_left(Align::Center)));
        row.spacing_mut().button_padding = vec2(18.0, 11.0);
        let (glyph, verb) = if is_finished { (icons::PLAY, "Play") } else { (icons::MAGIC_WAND, "Start from this") };
        let main = Button::new((theme::icon(glyph).color(Color32::WHITE), theme::bold(verb).color(Color32::WHITE)));
        let main = widgets::named(row.add(main.gap(8.0).fill(colors.accent).corner_radius(8)), verb).clicked();
        let copy = is_finished && row.add(Button::new("Edit a copy").corner_radius(8)).clicked();
        row.add_space(14.0);
        let (rest, font) = (row.available_rect_before_wrap(), egui::FontId::proportional(13.0));
        let mut blurb = egui::text::LayoutJob::simple(card.blurb.clone(), font, colors.weak, rest.width());
        blurb.wrap.max_rows = 2;
        let blurb = ui.painter().layout_job(blurb);
        let rest = Rect::from_center_size(rest.center(), vec2(rest.width(), blurb.size().y + 34.0));
        let mut text = row.new_child(UiBuilder::new().max_rect(rest).layout(Layout::top_down(Align::Min)));
        text.add(Label::new(RichText::new(&card.title).font(theme::bold_font(22.0)).color(colors.text)).truncate());
        text.label(blurb);

        if main && is_finished {
            self.problem = self.play(&self.shelf.offers[index].name).err();
        } else if main || copy {
            self.ask_name(index);
        }
    }

    fn cards_of(&mut self, ui: &mut Ui, title: &str, is_finished: bool) {
        let mut shown: Vec<usize> = (0..self.cards.len()).collect();
        shown.retain(|index| self.shelf.offers[*index].is_finished == is_finished);
        if shown.is_empty() {
            return;
        }
        ui.add_space(10.0);
        widgets::section(ui, title);
        ui.add_space(3.0);
        let columns = ((ui.available_width() + GAP) / (LEAST_CARD_WIDTH + GAP)).max(1.0) as usize;
        let width = ((ui.available_width() + GAP) / columns as f32 - GAP).floor();
        let size = vec2(width, (width * 0.5).round() + 36.0);
        for row in shown.chunks(columns) {
            let (_, line) = ui.allocate_space(vec2(ui.available_width(), size.y + GAP - ui.spacing().item_spacing.y));
            for (column, index) in row.iter().enumerate() {
                self.card(ui, *index, Rect::from_min_size(line.min + vec2(column as f32 * (width + GAP), 0.0), size));
            }
        }
    }

    fn card(&mut self, ui: &mut Ui, index: usize, rect: Rect) {
        let (colors, card, chosen) = (theme::colors(ui), &self.cards[index], self.featured == index);
        let response = ui.interact(rect, ui.id().with(index), Sense::click());
        response.widget_info(|| WidgetInfo::selected(WidgetType::Button, true, chosen, format!("Show {}", card.title)));
        let is_pointed = response.contains_pointer() || response.has_focus();
        ui.painter().rect_filled(rect, 10, if is_pointed { colors.hovered } else { colors.panel });
        let (picture, caption) = rect.split_top_bottom_at_y(rect.bottom() - 36.0);
        portrait::paint(ui.painter(), card.pictures.first(), picture, top_corners(10), icons::GAME_CONTROLLER);
        if chosen {
            ui.painter().rect_stroke(rect, 10, Stroke::new(2.0, colors.accent), StrokeKind::Outside);
        }
        let inside = UiBuilder::new().id_salt(index).max_rect(caption.shrink2(vec2(11.0, 0.0)));
        let mut line = ui.new_child(inside.layout(Layout::right_to_left(Align::Center)));
        line.label(RichText::new(widgets::count(card.levels, "level")).small().weak());
        line.with_layout(Layout::left_to_right(Align::Center), |ui| {
            ui.add(Label::new(theme::bold(&card.title)).truncate())
        });
        if response.double_clicked() {
            self.ask_name(index);
        } else if response.clicked() {
            self.featured = index;
            ui.ctx().request_repaint();
        }
    }
}

fn top_corners(radius: u8) -> CornerRadius {
    CornerRadius { nw: radius, ne: radius, sw: 0, se: 0 }
}
