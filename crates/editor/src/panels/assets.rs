//! Every file of the game as a card: to open, rename, delete or make a tileset of.

use std::sync::Arc;

use egui::{Align2, FontId, Id, Key, Rect, Ui, text::LayoutJob, vec2};
use egui_phosphor::regular as icons;
use glam::Vec2;
use playproof_level::{Object, ObjectId};

use super::{Home, Panel, palette};
use crate::{
    Editor,
    assets::{Asset, Sort},
    dialogs, exchange, portrait, theme,
    thumbnails::Subject,
    tools, widgets,
};

pub const PANEL: Panel =
    Panel { name: "Assets", icon: icons::IMAGES, key: Key::B, home: Home::UpperLeft, starts_open: true, show };

const CAPTION: f32 = 17.0;

fn show(editor: &mut Editor, ui: &mut Ui) {
    editor.refresh_survey();
    super::footer(ui, |ui| {
        let import = ui.button((theme::icon(exchange::IMPORT.icon), exchange::IMPORT.name));
        let import = widgets::named(import, "Import an asset");
        exchange::IMPORT.attach(editor, import, "Or drop files anywhere on the editor.");
        if let Some((asset, _)) = &editor.deleted
            && ui.add(egui::Button::new(format!("Bring back {}", asset.stem())).truncate()).clicked()
        {
            editor.restore_deleted();
        }
    });
    let id = Id::new("asset search");
    let mut query: String = ui.data(|data| data.get_temp(id).unwrap_or_default());
    super::scrolling(ui, |ui| {
        widgets::search_box(ui, &mut query, "Search the assets");
        let all: Arc<[Asset]> = editor.assets.clone();
        let found: Vec<&Asset> = all
            .iter()
            .filter(|asset| widgets::matches(&query, &format!("{} {}", asset.sort.word(), asset.path)))
            .collect();
        for same in found.chunk_by(|one, next| one.sort == next.sort) {
            widgets::section(ui, &format!("{}s", same[0].sort.word()));
            let (width, extra) = if same[0].sort == Sort::Level { (100.0, -22.0) } else { (72.0, 0.0) };
            palette::cards(ui, same.len(), width, extra, |ui, index, rect| card(editor, ui, same[index], rect));
        }
        if found.is_empty() {
            widgets::note(ui, "Nothing matches.");
        }
    });
    ui.data_mut(|data| data.insert_temp(id, query));
}

fn card(editor: &mut Editor, ui: &mut Ui, asset: &Asset, rect: Rect) {
    let response = palette::card(ui, rect, &asset.path, editor.is_open(asset));
    let (picture, caption) = rect.shrink(4.0).split_top_bottom_at_y(rect.bottom() - CAPTION - 3.0);
    paint(editor, ui, asset, picture);
    let mut name = LayoutJob::simple(
        widgets::shortened(asset.stem(), (caption.width() / 6.2) as usize),
        FontId::proportional(11.0),
        theme::colors(ui).text,
        caption.width(),
    );
    (name.wrap.max_rows, name.wrap.break_anywhere) = (1, true);
    let name = ui.painter().layout_job(name);
    ui.painter().galley(caption.center() - name.size() / 2.0 + vec2(0.0, 1.0), name, theme::colors(ui).text);

    let verb = match asset.sort {
        Sort::Level => Some("Open it"),
        Sort::Kind | Sort::Prefab => Some("Place it"),
        Sort::Tileset => Some("Edit its tiles"),
        Sort::Sprite | Sort::Picture | Sort::Particles | Sort::Sound => None,
    };
    response.context_menu(|ui| {
        if verb.is_some_and(|verb| ui.button(verb).clicked()) {
            open(editor, asset);
        }
        if asset.sort == Sort::Picture && ui.button("Make a tileset of it").clicked() {
            editor.make_tileset(asset).unwrap_or_else(|problem| editor.report(problem));
        }
        if ui.button("Copy its name").clicked() {
            ui.ctx().copy_text(asset.name().to_owned());
        }
        ui.separator();
        dialogs::asset::menu_items(editor, ui, asset);
    });
    let help = verb.map(|verb| format!("Click to {}. ", verb.to_lowercase())).unwrap_or_default();
    let response = response.on_hover_ui(|ui| {
        if matches!(asset.sort, Sort::Picture | Sort::Sprite | Sort::Tileset) {
            let (_, large) = ui.allocate_space(vec2(240.0, 180.0));
            paint(editor, ui, asset, large);
        }
        ui.label(theme::bold(&asset.path));
        if let Some(size) = (asset.sort == Sort::Picture).then(|| editor.picture_size(&asset.path)).flatten() {
            ui.weak(format!("{} × {} pixels", size.x, size.y));
        }
        widgets::note(ui, &format!("{help}Right-click to rename or delete it."));
    });
    if response.clicked() {
        open(editor, asset);
    }
}

/// What the place tool would set down for it.
fn model(editor: &Editor, asset: &Asset) -> Option<Object> {
    match asset.sort {
        Sort::Kind => Some(Object::new(ObjectId::derived(asset.name()), asset.name(), Vec2::ZERO)),
        Sort::Prefab => editor.prefab(asset.name()).cloned(),
        _ => None,
    }
}

fn open(editor: &mut Editor, asset: &Asset) {
    match (asset.sort, model(editor, asset)) {
        (Sort::Level, _) => editor.show_level(asset.name()),
        (Sort::Tileset, _) => editor.edit_tileset(asset.name()),
        (_, Some(model)) => {
            editor.model = Some(model);
            editor.take_tool(&tools::place::TOOL);
            editor.reveal(&super::VIEWPORT);
        }
        _ => {}
    }
}

fn paint(editor: &Editor, ui: &Ui, asset: &Asset, rect: Rect) {
    let square = Rect::from_center_size(rect.center(), egui::Vec2::splat(rect.size().min_elem() - 6.0));
    let sheet = || {
        let tileset = editor.program.game.tilesets.get(asset.name())?;
        let own = || tileset.tiles.values().find_map(|info| info.image.clone());
        Some(tileset.image.clone()).filter(|image| !image.is_empty()).or_else(own)
    };
    match (asset.sort, model(editor, asset)) {
        (Sort::Level, _) => {
            let picture = editor.survey.levels.get(asset.name()).and_then(|summary| summary.picture.as_ref());
            portrait::paint(ui.painter(), picture, rect, 5.into(), icons::MAP_TRIFOLD);
        }
        (_, Some(model)) => editor.paint_object_thumbnail(ui, &model, square),
        (Sort::Sprite, _) => editor.paint_thumbnail(ui, Subject::Sprite(asset.name().to_owned()), square),
        (Sort::Picture, _) => editor.paint_thumbnail(ui, Subject::Texture(asset.path.clone()), rect),
        (Sort::Tileset, _) if let Some(sheet) = sheet() => editor.paint_thumbnail(ui, Subject::Texture(sheet), rect),
        (sort, _) => {
            let glyph = match sort {
                Sort::Sound => icons::SPEAKER_HIGH,
                Sort::Particles => icons::SPARKLE,
                _ => icons::WARNING,
            };
            ui.painter().text(
                rect.center(),
                Align2::CENTER_CENTER,
                glyph,
                theme::icon_font(28.0),
                theme::colors(ui).weak,
            );
        }
    }
}
