//! The panel that shows the level: the game's own picture, the overlays above it, and the pointer's way to the tools.

mod banner;
mod footprint;
mod grid;
pub mod links;
mod markers;
pub mod only;
mod pointer;
pub mod scene;
mod selection;
pub mod view;

use egui::{Color32, Id, Order, Painter, Pos2, Rect, Sense, Shape, Stroke, Ui, WidgetInfo, WidgetType};

pub use footprint::Footprint;
pub use pointer::{FromPalette, Hand, Pointer};
pub use view::{Plane, View};

use crate::{Editor, play, proof, tools};

/// Painted over the level while it is edited, in this order. `editor.view` says where things are.
const OVERLAYS: &[fn(&Editor, &Painter)] = &[
    grid::paint,
    markers::paint,
    links::paint,
    proof::paint,
    crate::team::changes::paint,
    crate::conflicts::paint,
    selection::paint,
    tools::paint,
    crate::problems::paint,
];

/// Controls that float over the viewport: see [`floating`].
const CONTROLS: &[fn(&mut Editor, &mut Ui)] = &[
    banner::show,
    proof::heat::legend,
    crate::conflicts::show,
    crate::team::notice::show,
    crate::team::changes::legend,
];

pub fn show(editor: &mut Editor, ui: &mut Ui) {
    let strip = egui::vec2(0.0, if editor.play.is_running() { play::BAR_HEIGHT } else { 0.0 });
    let (rect, response) =
        ui.allocate_exact_size((ui.available_size() - strip).max(egui::Vec2::ZERO), Sense::CLICK | Sense::DRAG);
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Other, true, "Viewport"));
    editor.view.rect = rect;
    if rect.size().min_elem() < 1.0 {
        return;
    }
    if std::mem::take(&mut editor.needs_framing) {
        editor.frame_start();
    }
    if editor.play.is_running() {
        play::show(editor, ui, &response);
    } else {
        edit(editor, ui, &response);
    }
    CONTROLS.iter().for_each(|control| control(editor, ui));
}

/// Runs the current tool, and paints the level as authored with its overlays.
fn edit(editor: &mut Editor, ui: &mut Ui, response: &egui::Response) {
    use_tools(editor, ui, response);
    let painter = ui.painter_at(editor.view.rect);
    scene::paint_level(editor, &painter);
    paint_overlays(editor, &painter);
}

pub fn use_tools(editor: &mut Editor, ui: &mut Ui, response: &egui::Response) {
    pointer::handle(editor, ui, response);
    if editor.hand.has_menu {
        response.context_menu(|ui| crate::commands::context_menu(editor, ui));
    }
}

pub fn paint_overlays(editor: &Editor, painter: &Painter) {
    if editor.film_take().is_some() {
        return [crate::space::paint_tools, crate::film::paint].iter().for_each(|overlay| overlay(editor, painter));
    }
    if editor.is_3d() { crate::space::OVERLAYS } else { OVERLAYS }.iter().for_each(|overlay| overlay(editor, painter));
}

/// Shows controls over the viewport, `align`ed inside it. The pointer does not reach the tools through them.
pub fn floating<R>(ui: &Ui, viewport: Rect, name: &str, align: egui::Align2, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let area = egui::Area::new(Id::new(name)).order(Order::Middle).fade_in(false).constrain_to(viewport);
    let area = area.pivot(align).fixed_pos(align.pos_in_rect(&viewport.shrink(12.0)));
    let card = |ui: &mut Ui| {
        ui.set_max_width((viewport.width() - 48.0).max(120.0));
        egui::Frame::popup(ui.style()).inner_margin(egui::Margin::symmetric(12, 8)).show(ui, contents).inner
    };
    area.show(ui.ctx(), card).inner
}

/// A line with a dark edge, which can be seen on any art.
pub fn paint_line(painter: &Painter, points: Vec<Pos2>, closed: bool, color: Color32) {
    let line = if closed { Shape::closed_line } else { Shape::line };
    painter.add(line(points.clone(), Stroke::new(4.0, Color32::from_black_alpha(120))));
    painter.add(line(points, Stroke::new(2.0, color)));
}

/// A few words on a dark plate, centred on `at`.
pub fn paint_tag(painter: &Painter, at: Pos2, text: &str) {
    let words = painter.layout_no_wrap(text.to_owned(), egui::FontId::proportional(11.0), Color32::WHITE);
    let plate = Rect::from_center_size(at, words.size());
    painter.rect_filled(plate.expand2(egui::vec2(6.0, 3.0)), 5, Color32::from_black_alpha(190));
    painter.galley(plate.min, words, Color32::WHITE);
}
