//! The controls that panels and dialogs are built from.

mod stepper;

use egui::{
    Align, Align2, Button, Color32, FontId, Label, Layout, Response, RichText, Sense, Stroke, StrokeKind, TextEdit, Ui,
    UiBuilder, WidgetInfo, WidgetType, vec2,
};
use egui_phosphor::regular as icons;

pub use self::stepper::Stepper;
use crate::theme::{self, ROUNDING, ROW, colors};

/// What a control shows when the selected objects disagree.
pub const MIXED: &str = "Mixed";

/// `fire_spirit` as "Fire spirit".
pub fn title_case(name: &str) -> String {
    let mut letters = name.chars().map(|letter| if letter == '_' { ' ' } else { letter });
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// About `most` letters. The middle goes, since imported names tend to differ only at their ends.
pub fn shortened(name: &str, most: usize) -> String {
    let letters: Vec<char> = name.chars().collect();
    match letters.len().checked_sub(most) {
        Some(1..) => letters[..most / 3].iter().chain(&['…']).chain(&letters[letters.len() - most * 2 / 3..]).collect(),
        _ => name.to_owned(),
    }
}

/// Such as `1 level` or `3 levels`.
pub fn count(number: usize, thing: &str) -> String {
    format!("{number} {thing}{}", if number == 1 { "" } else { "s" })
}

/// Gives a control the name that screen readers say.
pub fn named(response: Response, name: &str) -> Response {
    response.ctx.accesskit_node_builder(response.id, |node| node.set_label(name));
    response
}

pub fn section(ui: &mut Ui, title: &str) {
    ui.add_space(6.0);
    ui.label(section_title(ui, title));
}

fn section_title(ui: &Ui, title: &str) -> RichText {
    let text = RichText::new(title.replace('_', " ").to_uppercase());
    text.font(theme::bold_font(10.5)).extra_letter_spacing(0.7).color(colors(ui).weak)
}

/// A section's title, which a click folds or unfolds. Tells whether it is unfolded.
pub fn folding_section(ui: &mut Ui, title: &str, at_first: bool) -> bool {
    let id = ui.id().with((title, at_first));
    let is_open = ui.data(|data| data.get_temp(id).unwrap_or(at_first));
    let height = std::mem::replace(&mut ui.spacing_mut().interact_size.y, 20.0);
    let heading = row(ui, &format!("{} {title}", if is_open { "Fold" } else { "Unfold" }), false, |ui| {
        let caret = if is_open { icons::CARET_DOWN } else { icons::CARET_RIGHT };
        ui.label(RichText::new(caret).font(theme::icon_font(11.0)).weak());
        ui.add(Label::new(section_title(ui, title)).truncate());
    });
    ui.spacing_mut().interact_size.y = height;
    ui.data_mut(|data| data.insert_temp(id, is_open != heading.clicked()));
    is_open != heading.clicked()
}

/// A quiet sentence, for a panel with nothing to show or a control that needs explaining.
pub fn note(ui: &mut Ui, text: &str) {
    ui.add(Label::new(RichText::new(text).size(12.0).weak()).wrap());
}

/// A small frameless button. `name` is its tooltip.
pub fn icon_button(ui: &mut Ui, glyph: &str, name: &str) -> Response {
    bare_icon_button(ui, glyph, name, colors(ui).text).on_hover_text(name)
}

/// The same in any colour, and with no tooltip.
pub fn bare_icon_button(ui: &mut Ui, glyph: &str, name: &str, tint: Color32) -> Response {
    let (rect, response) = ui.allocate_exact_size(vec2(ROW - 2.0, ROW - 2.0), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, ui.is_enabled(), name));
    if response.hovered() || response.has_focus() {
        ui.painter().rect_filled(rect, ROUNDING, colors(ui).hovered);
    }
    ui.painter().text(rect.center(), Align2::CENTER_CENTER, glyph, theme::icon_font(15.0), tint);
    response
}

/// The button that a dialog is mostly about.
pub fn primary_button(ui: &mut Ui, text: &str) -> Response {
    ui.add(Button::new(theme::bold(text).color(Color32::WHITE)).fill(colors(ui).accent))
}

/// Bright with a tick when on, dull when off, and outlined with a dash when `on` is mixed.
pub fn toggle(ui: &mut Ui, text: &str, on: Option<bool>) -> Response {
    let colors = colors(ui);
    let (glyph, ink) = match on {
        Some(true) => (icons::CHECK_CIRCLE, Color32::WHITE),
        Some(false) => (icons::CIRCLE, colors.weak),
        None => (icons::MINUS_CIRCLE, colors.text),
    };
    let mut button = Button::new((theme::icon(glyph).color(ink), RichText::new(text).color(ink)));
    if on.is_none() {
        button = button.stroke(Stroke::new(1.0, colors.accent));
    }
    let response = ui.add(button.selected(on == Some(true)));
    response.widget_info(|| match on {
        Some(on) => WidgetInfo::selected(WidgetType::Checkbox, ui.is_enabled(), on, text),
        None => WidgetInfo::labeled(WidgetType::Checkbox, ui.is_enabled(), text),
    });
    response
}

/// Toggles of which one is on. Returns the one clicked.
pub fn choice<T: Clone + PartialEq>(ui: &mut Ui, options: &[(T, &str)], current: Option<&T>) -> Option<T> {
    let toggles = |ui: &mut Ui| {
        let mut picked = None;
        for (option, text) in options {
            if toggle(ui, text, Some(current == Some(option))).clicked() {
                picked = Some(option.clone());
            }
        }
        if current.is_none() {
            ui.weak(MIXED);
        }
        picked
    };
    ui.horizontal_wrapped(toggles).inner
}

/// A name on the left, and its control filling the rest of the row.
pub fn property<R>(ui: &mut Ui, name: &str, help: &str, control: impl FnOnce(&mut Ui) -> R) -> R {
    let row = |ui: &mut Ui| {
        let width = (ui.available_width() * 0.3).clamp(56.0, 120.0);
        ui.allocate_ui_with_layout(vec2(width, ROW), Layout::left_to_right(Align::Center), |ui| {
            ui.set_min_size(vec2(width, ROW));
            let label = ui.add(Label::new(RichText::new(name).weak()).truncate());
            if !help.is_empty() {
                label.on_hover_text(help);
            }
        });
        ui.push_id(name, |ui| ui.vertical(control).inner).inner
    };
    ui.horizontal_top(row).inner
}

/// A line of text that fills the available width. Returns the new text as it is typed.
pub fn text_box(ui: &mut Ui, name: &str, text: Option<&str>, hint: &str) -> Option<String> {
    let mut typed = text.unwrap_or_default().to_owned();
    let edit = TextEdit::singleline(&mut typed).hint_text(if text.is_some() { hint } else { MIXED });
    named(ui.add(roomy(edit)), name).changed().then_some(typed)
}

pub fn roomy(edit: TextEdit<'_>) -> TextEdit<'_> {
    edit.desired_width(f32::INFINITY).margin(vec2(8.0, 5.0))
}

pub fn search_box(ui: &mut Ui, query: &mut String, hint: &str) -> Response {
    let glass = theme::icon(icons::MAGNIFYING_GLASS).color(colors(ui).weak);
    named(ui.add(roomy(TextEdit::singleline(query).hint_text(hint).prefix(glass))), hint)
}

/// Whether `text` holds every word of `query`, in any letter case.
pub fn matches(query: &str, text: &str) -> bool {
    let text = text.to_lowercase();
    query.to_lowercase().split_whitespace().all(|word| text.contains(word))
}

/// One row of a list, as wide as the panel. `contents` are laid out from the left, over it.
pub fn row(ui: &mut Ui, name: &str, chosen: bool, contents: impl FnOnce(&mut Ui)) -> Response {
    let size = vec2(ui.available_width(), ui.spacing().interact_size.y);
    let (rect, response) = ui.allocate_exact_size(size, Sense::click_and_drag());
    response.widget_info(|| WidgetInfo::selected(WidgetType::Button, true, chosen, name));
    if chosen || response.contains_pointer() || response.has_focus() {
        ui.painter().rect_filled(rect, ROUNDING, if chosen { colors(ui).chosen } else { colors(ui).raised });
    }
    let inside = UiBuilder::new().max_rect(rect.shrink2(vec2(6.0, 0.0))).layout(Layout::left_to_right(Align::Center));
    contents(&mut ui.new_child(inside.id_salt(response.id)));
    response
}

/// A key's name in a small frame, such as `F5`.
pub fn key_cap(ui: &mut Ui, keys: &str) {
    let colors = colors(ui);
    let text = ui.painter().layout_no_wrap(keys.to_owned(), FontId::proportional(11.0), colors.weak);
    let (rect, _) = ui.allocate_exact_size(text.size() + vec2(10.0, 4.0), Sense::hover());
    ui.painter().rect(rect, 4, colors.sunken, Stroke::new(1.0, colors.line), StrokeKind::Inside);
    ui.painter().galley(rect.min + vec2(5.0, 2.0), text, colors.weak);
}

/// A tooltip with a name, its shortcut and a sentence of help.
pub fn tip(response: Response, name: &str, keys: &str, help: &str) -> Response {
    let contents = |ui: &mut Ui| {
        ui.horizontal(|ui| {
            ui.label(theme::bold(name));
            if !keys.is_empty() {
                key_cap(ui, keys);
            }
        });
        if !help.is_empty() {
            note(ui, help);
        }
    };
    response.on_hover_ui(contents).on_disabled_hover_ui(contents)
}
