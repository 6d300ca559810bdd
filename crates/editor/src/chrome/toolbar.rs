//! The tools on the left; Play and the proof's badge on the right.

use egui::{Align, Align2, Color32, FontId, Layout, Sense, Ui, WidgetInfo, WidgetType, vec2};
use egui_phosphor::regular as icons;

use crate::{
    Editor,
    commands::{self, Command},
    play, proof, space, theme, tools,
};

const HEIGHT: f32 = 46.0;

pub fn show(editor: &mut Editor, ui: &mut Ui) {
    let is_roomy = ui.available_width() >= 1120.0;
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        proof::badge(editor, ui, if ui.available_width() >= 840.0 { 214.0 } else { 124.0 });
        play_button(editor, ui);
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            let width = if is_roomy { 56.0 } else { (ui.available_width() / 15.5 - 2.0).clamp(22.0, 40.0) };
            if editor.is_3d() {
                return in_space(editor, ui, width);
            }
            for group in tools::TOOLS {
                group.iter().for_each(|tool| button(editor, ui, Command::tool(tool), tool.name, tool.help, width));
                divider(ui);
            }
            for (command, name) in commands::edit::STAMP.iter().zip(["Flip X", "Flip Y", "Turn"]) {
                button(editor, ui, *command, name, "", width.min(46.0));
            }
        });
    });
}

fn in_space(editor: &mut Editor, ui: &mut Ui, width: f32) {
    for tool in tools::TOOLS.iter().copied().flatten() {
        space::form_of(tool)
            .into_iter()
            .for_each(|form| button(editor, ui, Command::tool(tool), form.name, form.help, width));
    }
    let looks = [space::commands::LOOKS, &[proof::switches::COLLIDERS]].concat();
    for (group, names) in [(space::commands::HANDLES, "Move Turn Scale"), (&looks, "Roofs Cell Culling Colliders")] {
        divider(ui);
        group.iter().zip(names.split(' ')).for_each(|(command, name)| button(editor, ui, *command, name, "", width));
    }
}

fn divider(ui: &mut Ui) {
    let (rect, _) = ui.allocate_exact_size(vec2(11.0, 28.0), Sense::hover());
    ui.painter().vline(rect.center().x, rect.y_range(), (1.0, theme::colors(ui).line));
}

/// An icon over its name, or the icon alone where there is no room.
fn button(editor: &mut Editor, ui: &mut Ui, command: Command, name: &str, help: &str, width: f32) {
    let (colors, on) = (theme::colors(ui), command.is_on(editor));
    let (rect, response) = ui.allocate_exact_size(vec2(width, HEIGHT), Sense::click());
    response.widget_info(|| WidgetInfo::selected(WidgetType::Button, true, on, name));
    if on || response.hovered() || response.has_focus() {
        ui.painter().rect_filled(rect, 8, if on { colors.accent } else { colors.hovered });
    }
    let (ink, faint) = if on { (Color32::WHITE, Color32::WHITE) } else { (colors.text, colors.weak) };
    let lift = if width > 40.0 { 7.0 } else { 0.0 };
    ui.painter().text(
        rect.center() - vec2(0.0, lift),
        Align2::CENTER_CENTER,
        command.icon,
        theme::icon_font(20.0),
        ink,
    );
    if lift > 0.0 {
        ui.painter().text(
            rect.center() + vec2(0.0, 13.0),
            Align2::CENTER_CENTER,
            name,
            FontId::proportional(10.5),
            faint,
        );
    }
    command.attach(editor, response, help);
}

fn play_button(editor: &mut Editor, ui: &mut Ui) {
    let colors = theme::colors(ui);
    let (glyph, name, fill) = match editor.play.is_running() {
        true => (icons::STOP, "Stop", Color32::from_rgb(214, 69, 80)),
        false => (icons::PLAY, "Play", colors.accent),
    };
    let (rect, response) = ui.allocate_exact_size(vec2(112.0, 42.0), Sense::CLICK);
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, format!("{name} the level")));
    let painter = ui.painter();
    painter.rect_filled(rect, 9, fill.lerp_to_gamma(Color32::WHITE, if response.hovered() { 0.15 } else { 0.0 }));
    painter.text(
        rect.left_center() + vec2(22.0, 0.0),
        Align2::CENTER_CENTER,
        glyph,
        theme::icon_font(19.0),
        Color32::WHITE,
    );
    painter.text(
        rect.left_center() + vec2(39.0, 0.0),
        Align2::LEFT_CENTER,
        name,
        theme::bold_font(15.0),
        Color32::WHITE,
    );
    let keys = play::PLAY.shortcut(editor);
    let faint = Color32::from_white_alpha(190);
    painter.text(rect.right_center() - vec2(12.0, 0.0), Align2::RIGHT_CENTER, keys, FontId::proportional(11.0), faint);
    play::PLAY.attach(editor, response, "Plays the level as it now is. Shift+F5 starts from the cursor.");
}
