//! A map of how the levels connect: their order of play, and where their exits lead.

mod arrows;
pub mod survey;

use egui::{
    Align, Color32, CornerRadius, Label, Layout, Rect, RichText, ScrollArea, Sense, Stroke, StrokeKind, Ui, UiBuilder,
    Vec2, WidgetInfo, WidgetType, vec2,
};
use egui_phosphor::regular as icons;
use playproof_level::{Files, Manifest, Problem};

use crate::{
    Editor,
    assets::Asset,
    dialogs,
    panels::{self, Home, Panel},
    portrait, theme, widgets,
};

pub const PANEL: Panel =
    Panel { name: "Level map", icon: icons::GRAPH, key: egui::Key::M, home: Home::Middle, starts_open: true, show };

const CARD: Vec2 = vec2(180.0, 134.0);
const GAP: Vec2 = vec2(60.0, 72.0);
const CAPTION: f32 = 34.0;

/// A level, whether or not the game has it. `None` is the ending.
type Stop = Option<String>;

struct Link {
    from: usize,
    to: usize,
    /// Otherwise one only follows the other in the order of play.
    is_exit: bool,
}

impl Editor {
    /// Opens a level unless it is open, and brings the viewport to the front.
    pub(crate) fn show_level(&mut self, name: &str) {
        if self.document.name.as_deref() != Some(name) {
            self.open_level(name);
        }
        self.reveal(&panels::VIEWPORT);
    }

    pub(crate) fn reorder(&mut self, change: impl FnOnce(&mut Vec<String>)) -> Result<(), Problem> {
        let text = self.folder.read_text(Manifest::FILE)?;
        let mut order = Manifest::parse(&text)?.levels;
        change(&mut order);
        self.folder.save(Manifest::FILE, Manifest::with_levels(&text, &order)?.as_bytes())?;
        self.reload(&[Manifest::FILE.to_owned()]);
        Ok(())
    }
}

/// The order of play and its ending, then the other levels, then those that exits name and the game lacks.
fn graph(editor: &Editor) -> (Vec<Stop>, Vec<Link>) {
    let order = &editor.program.game.manifest.levels;
    let (mut stops, mut links) = (Vec::<Stop>::new(), Vec::<Link>::new());
    let mut place = |stop: Stop| {
        stops.iter().position(|known| *known == stop).unwrap_or_else(|| {
            stops.push(stop);
            stops.len() - 1
        })
    };
    let line: Vec<usize> = order.iter().cloned().map(Some).chain(order.first().map(|_| None)).map(&mut place).collect();
    let levels: Vec<usize> = editor.level_names.iter().cloned().map(Some).map(&mut place).collect();
    for (name, from) in editor.level_names.iter().zip(levels) {
        let exits = editor.survey.levels.get(name).and_then(|summary| summary.exits.as_ref().ok());
        // Finishing a level that is outside the order is not the game's ending.
        let exits = exits.into_iter().flatten().filter(|to| to.is_some() || order.contains(name));
        links.extend(exits.map(|to| Link { from, to: place(to.clone()), is_exit: true }));
    }
    for pair in line.windows(2) {
        if !links.iter().any(|link| [link.from, link.to] == *pair) {
            links.push(Link { from: pair[0], to: pair[1], is_exit: false });
        }
    }
    (stops, links)
}

fn show(editor: &mut Editor, ui: &mut Ui) {
    editor.refresh_survey();
    let help =
        "Click a level to open it; right-click to reorder. An arrow is an exit; a dashed one, only the order of play.";
    panels::footer(ui, |ui| _ = ui.add(Label::new(RichText::new(help).size(12.0).weak()).truncate()));
    let (stops, links) = graph(editor);
    if stops.is_empty() {
        return panels::padded(ui, |ui| widgets::note(ui, "This game has no saved levels yet."));
    }
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        let pitch = CARD + GAP;
        let columns = (((ui.available_width() - 32.0) / pitch.x) as usize).clamp(1, stops.len());
        let size = vec2(columns as f32, stops.len().div_ceil(columns) as f32) * pitch - GAP;
        let (_, area) = ui.allocate_space(vec2(ui.available_width(), size.y + 104.0));
        let corner = (area.center() - size / 2.0).round();
        // Rows run to and fro, so that each level lies next to the one that follows it.
        let rect = |index: usize| {
            let (row, along) = (index / columns, index % columns);
            let column = if row % 2 == 0 { along } else { columns - 1 - along };
            Rect::from_min_size(corner + vec2(column as f32, row as f32) * pitch, CARD)
        };
        let is_pointed = |link: &&Link| [link.from, link.to].iter().any(|end| ui.rect_contains_pointer(rect(*end)));
        let (pointed, others): (Vec<&Link>, Vec<&Link>) = links.iter().partition(is_pointed);
        let colors = theme::colors(ui);
        let paint = |ui: &Ui, links: &[&Link], exit: Color32| {
            for link in links {
                let route = arrows::route(rect(link.from), rect(link.to), GAP);
                arrows::paint(ui.painter(), route, if link.is_exit { exit } else { colors.weak }, !link.is_exit);
            }
        };
        paint(ui, &others, colors.accent);
        for (index, stop) in
            stops.iter().enumerate().filter(|(index, _)| ui.is_rect_visible(rect(*index))).collect::<Vec<_>>()
        {
            let exits = links.iter().filter(|link| link.from == index && link.is_exit);
            let names: Vec<&str> = exits.map(|link| stops[link.to].as_deref().unwrap_or("the ending")).collect();
            match stop {
                Some(name) if editor.level_names.contains(name) => card(editor, ui, name, &names, rect(index)),
                Some(name) => sign(ui, rect(index), icons::WARNING, &format!("{name} is missing"), colors.bad),
                None => sign(ui, rect(index), icons::FLAG_CHECKERED, "The ending", colors.good),
            }
        }
        paint(ui, &pointed, colors.good);
    });
}

fn sign(ui: &mut Ui, rect: Rect, glyph: &str, text: &str, tint: Color32) {
    ui.painter().rect(rect, 10, tint.gamma_multiply(0.08), Stroke::new(1.5, tint), StrokeKind::Inside);
    let inside = UiBuilder::new().id_salt(text).max_rect(rect.shrink2(vec2(8.0, 34.0)));
    let mut ui = ui.new_child(inside.layout(Layout::top_down(Align::Center)));
    ui.label(RichText::new(glyph).font(theme::icon_font(36.0)).color(tint));
    ui.add(Label::new(theme::bold(text)).truncate());
}

fn card(editor: &mut Editor, ui: &mut Ui, name: &str, exits: &[&str], rect: Rect) {
    let (colors, summary) = (theme::colors(ui), editor.survey.levels.get(name));
    let is_open = editor.document.name.as_deref() == Some(name);
    let (leads, is_sound) = match summary.map(|summary| &summary.exits) {
        None => ("being read".to_owned(), true),
        Some(Err(problem)) => (problem.to_string(), false),
        Some(Ok(all)) if all.is_empty() => ("no exit".to_owned(), false),
        Some(Ok(_)) if exits.is_empty() => ("leads to no other level".to_owned(), true),
        Some(Ok(_)) => (format!("leads to {}", exits.join(", ")), true),
    };
    let response = ui.interact(rect, ui.id().with(name), Sense::click());
    response.widget_info(|| WidgetInfo::selected(WidgetType::Button, true, is_open, format!("{name}: {leads}")));
    let is_pointed = response.contains_pointer() || response.has_focus();
    ui.painter().rect_filled(rect, 10, if is_pointed { colors.hovered } else { colors.raised });
    let (picture, caption) = rect.split_top_bottom_at_y(rect.bottom() - CAPTION);
    let corners = CornerRadius { nw: 10, ne: 10, sw: 0, se: 0 };
    portrait::paint(ui.painter(), summary.and_then(|own| own.picture.as_ref()), picture, corners, icons::MAP_TRIFOLD);
    if is_open {
        ui.painter().rect_stroke(rect, 10, Stroke::new(2.0, colors.accent), StrokeKind::Outside);
    }
    let number = editor.program.game.manifest.levels.iter().position(|listed| listed == name);
    let inside = UiBuilder::new().id_salt(name).max_rect(caption.shrink2(vec2(10.0, 0.0)));
    let mut line = ui.new_child(inside.layout(Layout::right_to_left(Align::Center)));
    line.label(match number {
        _ if !is_sound => theme::icon(icons::WARNING).color(colors.warning),
        Some(number) => RichText::new(format!("{}", number + 1)).weak(),
        None => RichText::new("unlisted").small().weak(),
    });
    line.with_layout(Layout::left_to_right(Align::Center), |ui| {
        ui.add(Label::new(theme::bold(widgets::shortened(name, 16))).truncate())
    });
    response.context_menu(|ui| menu(editor, ui, name, number));
    if widgets::tip(response, name, "", &leads).clicked() {
        editor.show_level(name);
    }
}

/// `number` is the level's place in the order of play.
fn menu(editor: &mut Editor, ui: &mut Ui, name: &str, number: Option<usize>) {
    let last = editor.program.game.manifest.levels.len().saturating_sub(1);
    let places = match number {
        None => vec![("Add to the order of play", Some(usize::MAX))],
        Some(number) => {
            let earlier = (number > 0).then(|| ("Play it earlier", Some(number - 1)));
            let later = (number < last).then_some(("Play it later", Some(number + 1)));
            earlier.into_iter().chain(later).chain([("Leave out of the order of play", None)]).collect()
        }
    };
    for (text, place) in places {
        if ui.button(text).clicked() {
            let moved = editor.reorder(|order| {
                order.retain(|listed| listed != name);
                place.into_iter().for_each(|place| order.insert(place.min(order.len()), name.to_owned()));
            });
            moved.unwrap_or_else(|problem| editor.say(problem.to_string()));
        }
    }
    ui.separator();
    dialogs::asset::menu_items(editor, ui, &Asset::level(name));
}
