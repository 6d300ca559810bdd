//! The editor's look: its colours, type and spacing, light and dark.

use std::sync::Arc;

use egui::{
    Color32, Context, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, FontTweak, Margin, RichText, Shadow,
    Stroke, Style, TextStyle, Theme, Ui, epaint::text::VariationCoords, vec2,
};

pub struct Colors {
    /// Behind and between the panels.
    pub base: Color32,
    pub panel: Color32,
    /// A control at rest.
    pub raised: Color32,
    pub hovered: Color32,
    /// A box that takes typing.
    pub sunken: Color32,
    pub line: Color32,
    pub text: Color32,
    pub weak: Color32,
    pub accent: Color32,
    /// Behind the chosen row of a list.
    pub chosen: Color32,
    pub good: Color32,
    pub warning: Color32,
    pub bad: Color32,
}

const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

const DARK: Colors = Colors {
    base: rgb(0x101218),
    panel: rgb(0x1b1e27),
    raised: rgb(0x292d3a),
    hovered: rgb(0x363c4d),
    sunken: rgb(0x13151c),
    line: rgb(0x2e3342),
    text: rgb(0xe6e9f0),
    weak: rgb(0x98a0b3),
    accent: rgb(0x4f74f5),
    chosen: rgb(0x2b3866),
    good: rgb(0x3ecf8e),
    warning: rgb(0xf5b83d),
    bad: rgb(0xff6b6b),
};

const LIGHT: Colors = Colors {
    base: rgb(0xe2e5ec),
    panel: rgb(0xfbfcfe),
    raised: rgb(0xe9ecf3),
    hovered: rgb(0xd6dbe7),
    sunken: rgb(0xf0f2f7),
    line: rgb(0xd3d8e3),
    text: rgb(0x1b2030),
    weak: rgb(0x5d667c),
    accent: rgb(0x3d63e8),
    chosen: rgb(0xd5dffd),
    good: rgb(0x0f8a55),
    warning: rgb(0xa86a00),
    bad: rgb(0xd03038),
};

/// What is selected, drawn over the level's art, whatever the theme.
pub const SELECTED: Color32 = rgb(0x3d8bff);
pub const ROUNDING: u8 = 6;
/// The height of a control or of a list's row, in points.
pub const ROW: f32 = 26.0;

pub fn colors(ui: &Ui) -> &'static Colors {
    if ui.visuals().dark_mode { &DARK } else { &LIGHT }
}

/// Icons have a family of their own, since Inter uses some of the same code points.
pub fn icon_font(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("icons".into()))
}

pub fn bold_font(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("bold".into()))
}

/// One of `egui_phosphor::regular`, to stand beside text.
pub fn icon(glyph: &str) -> RichText {
    RichText::new(glyph).font(icon_font(15.0))
}

pub fn bold(text: impl Into<String>) -> RichText {
    RichText::new(text).font(bold_font(13.0))
}

/// Takes effect from the next frame.
pub fn install(ctx: &Context) {
    ctx.set_fonts(fonts());
    ctx.style_mut_of(Theme::Dark, |style| restyle(style, &DARK));
    ctx.style_mut_of(Theme::Light, |style| restyle(style, &LIGHT));
    // Ctrl and + zoom the level. The interface's scale has commands of its own.
    ctx.options_mut(|options| options.zoom_with_keyboard = false);
}

fn fonts() -> FontDefinitions {
    let inter = |weight: f32| {
        let tweak = FontTweak { coords: VariationCoords::new([(b"wght", weight)]), ..FontTweak::default() };
        FontData::from_static(damascene_fonts_inter::INTER_VARIABLE).tweak(tweak)
    };
    let mut fonts = FontDefinitions::default();
    let fallbacks = fonts.families[&FontFamily::Proportional].clone();
    let faces = [
        ("text", FontFamily::Proportional, inter(430.0)),
        ("bold", bold_font(0.0).family, inter(620.0)),
        ("icons", icon_font(0.0).family, FontData::from_static(egui_phosphor::Variant::Regular.font_bytes())),
    ];
    for (name, family, face) in faces {
        fonts.font_data.insert(name.to_owned(), Arc::new(face));
        fonts.families.insert(family, [name.to_owned()].into_iter().chain(fallbacks.clone()).collect());
    }
    fonts
}

fn restyle(style: &mut Style, colors: &Colors) {
    style.text_styles = [
        (TextStyle::Small, FontId::proportional(11.0)),
        (TextStyle::Body, FontId::proportional(13.0)),
        (TextStyle::Button, FontId::proportional(13.0)),
        (TextStyle::Monospace, FontId::monospace(12.0)),
        (TextStyle::Heading, bold_font(17.0)),
    ]
    .into();
    style.interaction.selectable_labels = false;
    style.interaction.tooltip_delay = 0.35;
    let spacing = &mut style.spacing;
    spacing.item_spacing = vec2(6.0, 5.0);
    spacing.button_padding = vec2(9.0, 4.0);
    spacing.interact_size = vec2(ROW, ROW);
    spacing.menu_margin = Margin::same(6);
    spacing.window_margin = Margin::same(20);
    spacing.combo_height = 360.0;
    spacing.tooltip_width = 320.0;

    let visuals = &mut style.visuals;
    let shadow = Color32::from_black_alpha(if visuals.dark_mode { 110 } else { 36 });
    visuals.panel_fill = colors.panel;
    visuals.window_fill = colors.panel;
    visuals.window_stroke = Stroke::new(1.0, colors.hovered);
    visuals.window_corner_radius = CornerRadius::same(12);
    visuals.menu_corner_radius = CornerRadius::same(8);
    visuals.popup_shadow = Shadow { offset: [0, 6], blur: 18, spread: 0, color: shadow };
    visuals.window_shadow = visuals.popup_shadow;
    visuals.extreme_bg_color = colors.sunken;
    visuals.faint_bg_color = colors.raised;
    visuals.code_bg_color = colors.sunken;
    visuals.weak_text_color = Some(colors.weak);
    visuals.hyperlink_color = colors.accent;
    visuals.warn_fg_color = colors.warning;
    visuals.error_fg_color = colors.bad;
    visuals.selection.bg_fill = colors.accent;
    visuals.selection.stroke = Stroke::new(1.0, Color32::WHITE);
    visuals.slider_trailing_fill = true;
    // A blinking cursor would draw frames for ever.
    visuals.text_cursor.blink = false;
    let widgets = &mut visuals.widgets;
    for (widget, fill) in [
        (&mut widgets.noninteractive, colors.panel),
        (&mut widgets.inactive, colors.raised),
        (&mut widgets.hovered, colors.hovered),
        (&mut widgets.active, colors.hovered),
        (&mut widgets.open, colors.hovered),
    ] {
        (widget.bg_fill, widget.weak_bg_fill) = (fill, fill);
        widget.bg_stroke = Stroke::NONE;
        widget.fg_stroke = Stroke::new(1.2, colors.text);
        widget.corner_radius = CornerRadius::same(ROUNDING);
        widget.expansion = 0.0;
    }
    widgets.noninteractive.bg_stroke = Stroke::new(1.0, colors.line);
}

/// Panels as rounded cards, with the base colour in the gaps.
pub fn dock_style(ui: &Ui) -> egui_dock::Style {
    let colors = colors(ui);
    let mut style = egui_dock::Style::from_egui(ui.style());
    style.dock_area_padding = Some(Margin::symmetric(6, 0));
    style.main_surface_border_stroke = Stroke::NONE;
    style.separator.width = 6.0;
    style.separator.extra = 110.0;
    style.separator.extra_interact_width = 0.0;
    style.separator.color_idle = colors.base;
    style.separator.color_hovered = colors.hovered;
    style.separator.color_dragged = colors.accent;
    style.tab_bar.height = 30.0;
    style.tab_bar.bg_fill = colors.base;
    style.tab_bar.hline_color = Color32::TRANSPARENT;
    style.tab.tab_body.bg_fill = colors.panel;
    style.tab.tab_body.stroke = Stroke::NONE;
    style.tab.tab_body.inner_margin = Margin::ZERO;
    style.tab.tab_body.corner_radius = CornerRadius { nw: 0, ne: 8, sw: 8, se: 8 };
    style.overlay.selection_color = colors.accent.gamma_multiply(0.4);
    let tab = &mut style.tab;
    for (look, fill, text) in [
        (&mut tab.active, colors.panel, colors.text),
        (&mut tab.focused, colors.panel, colors.text),
        (&mut tab.active_with_kb_focus, colors.panel, colors.text),
        (&mut tab.focused_with_kb_focus, colors.panel, colors.text),
        (&mut tab.hovered, colors.panel, colors.text),
        (&mut tab.inactive, colors.base, colors.weak),
        (&mut tab.inactive_with_kb_focus, colors.base, colors.text),
    ] {
        (look.bg_fill, look.text_color, look.outline_color) = (fill, text, Color32::TRANSPARENT);
        look.corner_radius = CornerRadius { nw: 8, ne: 8, sw: 0, se: 0 };
    }
    style
}
