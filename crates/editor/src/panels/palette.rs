//! What can be put in the level: the game's kinds, and the tiles of each tileset.

use egui::{
    Align2, FontId, Id, Rect, Response, Sense, Stroke, StrokeKind, Ui, WidgetInfo, WidgetType,
    text::{LayoutJob, TextWrapping},
    vec2,
};
use glam::{UVec2, Vec2};
use playproof_level::{Block, Cell, CellRect, Collision, Object, ObjectId, Tile, TileId, TileKey, Tileset};

use super::{Home, Panel};
use crate::{Editor, edit::Stamp, theme, thumbnails::Subject, tools, widgets};

pub const PANEL: Panel = Panel {
    name: "Palette",
    icon: egui_phosphor::regular::PALETTE,
    key: egui::Key::Num2,
    home: Home::UpperLeft,
    starts_open: true,
    show,
};

const GAP: f32 = 4.0;

fn show(editor: &mut Editor, ui: &mut Ui) {
    let id = Id::new("palette search");
    let mut query: String = ui.data(|data| data.get_temp(id).unwrap_or_default());
    super::scrolling(ui, |ui| {
        widgets::search_box(ui, &mut query, "Search the palette");
        let kinds = editor.program.kinds.iter().map(|kind| &kind.schema.name);
        let kinds = kinds.map(|kind| Object::new(ObjectId::derived(kind), kind, Vec2::ZERO));
        let all = kinds.chain(editor.prefabs.iter().cloned()).collect();
        objects(editor, ui, "Objects", all, &query);
        if editor.is_3d() {
            return scenery(editor, ui, &query);
        }
        let game = editor.program.game.clone();
        let mut tilesets: Vec<_> = game.tilesets.iter().collect();
        tilesets.sort_by_key(|(name, _)| !editor.document.suits(name));
        for (name, tileset) in tilesets {
            ui.push_id(name, |ui| tiles(editor, ui, name, tileset, &query));
        }
        if editor.document.level().relief().is_some() {
            models(editor, ui, &query);
        }
        if editor.program.game.tilesets.is_empty() {
            widgets::note(ui, "This game has no tileset yet. Importing a map brings its tilesets in.");
        }
    });
    ui.data_mut(|data| data.insert_temp(id, query));
}

/// Lays `count` cards out in rows that fill the width, and calls `card` for those in view.
pub fn cards(ui: &mut Ui, count: usize, least_width: f32, caption: f32, mut card: impl FnMut(&mut Ui, usize, Rect)) {
    let columns = ((ui.available_width() + GAP) / (least_width + GAP)).max(1.0) as usize;
    let side = ((ui.available_width() + GAP) / columns as f32).floor();
    let pitch = vec2(side, side.min(least_width + 2.0 * GAP) + caption);
    let (_, all) = ui.allocate_space(vec2(ui.available_width(), count.div_ceil(columns) as f32 * pitch.y));
    for index in 0..count {
        let corner = all.min + pitch * vec2((index % columns) as f32, (index / columns) as f32);
        let rect = Rect::from_min_size(corner, pitch - vec2(GAP, GAP));
        if ui.is_rect_visible(rect) {
            card(ui, index, rect);
        }
    }
}

pub fn card(ui: &Ui, rect: Rect, name: &str, chosen: bool) -> Response {
    let colors = theme::colors(ui);
    let response = ui.interact(rect, ui.id().with(name), Sense::click_and_drag());
    response.widget_info(|| WidgetInfo::selected(WidgetType::Button, true, chosen, name));
    let fill = if response.hovered() || response.has_focus() { colors.hovered } else { colors.raised };
    let (fill, stroke) = if chosen { (colors.chosen, Stroke::new(2.0, colors.accent)) } else { (fill, Stroke::NONE) };
    ui.painter().rect(rect, 7, fill, stroke, StrokeKind::Inside);
    response
}

/// By a click, or by a drag that may end in the viewport.
fn is_taken(card: &Response) -> bool {
    card.dnd_set_drag_payload(crate::viewport::FromPalette);
    card.clicked() || card.drag_started()
}

/// A search looks into folded sections too.
fn is_unfolded(ui: &mut Ui, title: &str, at_first: bool, query: &str) -> bool {
    if query.trim().is_empty() {
        return widgets::folding_section(ui, title, at_first);
    }
    widgets::section(ui, title);
    true
}

fn of(model: &str) -> Object {
    playproof_level::Actor::of(model).object
}

fn models(editor: &mut Editor, ui: &mut Ui, query: &str) {
    let is_a_kinds = |file: &&String| editor.program.kinds.iter().any(|kind| kind.schema.model.as_ref() == Some(file));
    let models = editor.space.models.iter().filter(|file| !is_a_kinds(file)).map(|file| of(file)).collect();
    objects(editor, ui, "Models", models, query);
}

/// What a 3D level is built from: blocks, the game's models, and cells that were saved.
fn scenery(editor: &mut Editor, ui: &mut Ui, query: &str) {
    objects(editor, ui, "Blocks", Block::ALL.map(|(_, word)| of(word)).to_vec(), query);
    models(editor, ui, query);
    let cells: Vec<String> = editor.space.cells.iter().filter(|file| widgets::matches(query, file)).cloned().collect();
    if !cells.is_empty() && is_unfolded(ui, "Cells", true, query) {
        for file in cells {
            let name = super::inspector::caption(&of(&file));
            if widgets::row(ui, &format!("Add {name}"), false, |ui| drop(ui.label(&name))).clicked() {
                crate::space::cells::insert(editor, &file);
            }
        }
    }
}

fn objects(editor: &mut Editor, ui: &mut Ui, title: &str, mut models: Vec<Object>, query: &str) {
    let name_of = |model: &Object| super::inspector::caption(&Object { name: String::new(), ..model.clone() });
    models.retain(|model| widgets::matches(query, &name_of(model)));
    if models.is_empty() || !is_unfolded(ui, title, true, query) {
        return;
    }
    cards(ui, models.len(), 50.0, 6.0, |ui, index, rect| {
        let (model, name) = (&models[index], name_of(&models[index]));
        let chosen = (*editor.tool == tools::place::TOOL || editor.is_3d()) && editor.model.as_ref() == Some(model);
        let response =
            card(ui, rect, &format!("Place {name}{}", if model.prefab.is_empty() { "" } else { " prefab" }), chosen);
        editor.paint_object_thumbnail(
            ui,
            model,
            Rect::from_center_size(rect.center() - vec2(0.0, 7.0), vec2(32.0, 32.0)),
        );
        if !model.prefab.is_empty() {
            let (glyph, corner) = (egui_phosphor::regular::PUZZLE_PIECE, rect.right_top() + vec2(-3.0, 3.0));
            ui.painter().text(corner, Align2::RIGHT_TOP, glyph, theme::icon_font(12.0), theme::colors(ui).good);
        }
        let mut caption =
            LayoutJob::simple_singleline(name.clone(), FontId::proportional(10.5), theme::colors(ui).text);
        caption.wrap = TextWrapping::truncate_at_width(rect.width() - 4.0);
        let caption = ui.painter().layout_job(caption);
        let corner = rect.center_bottom() - caption.size() * vec2(0.5, 1.0) - vec2(0.0, 4.0);
        ui.painter().galley(corner, caption, theme::colors(ui).text);
        if is_taken(&widgets::tip(response, &name, "", editor.kind(&model.kind).map_or("", |kind| &kind.help))) {
            editor.model = Some(model.clone());
            let is_drawn =
                matches!(model.block(None), Some(Block::Room | Block::Cell | Block::Box | Block::Ramp | Block::Stairs));
            match *editor.tool == tools::scatter::TOOL || *editor.tool == tools::eraser::TOOL {
                true if editor.is_3d() && model.kind.is_empty() && model.block(None).is_none() => {}
                _ => editor.take_tool(if is_drawn { &tools::shape::TOOL } else { &tools::place::TOOL }),
            }
        }
    });
}

/// A tileset's named tiles, those that collide first, then its sheet. Those that the level does not use start folded.
fn tiles(editor: &mut Editor, ui: &mut Ui, name: &str, tileset: &Tileset, query: &str) {
    let shown = tileset.tiles.iter().filter(|(key, info)| matches!(key, TileKey::Named(_)) && !info.hidden);
    let mut keys: Vec<&TileKey> = shown.map(|(key, _)| key).collect();
    let (is_used, has_names) = (editor.document.suits(name), !keys.is_empty());
    keys.retain(|key| widgets::matches(query, &format!("{name} {key}")));
    let (colliding, scenery): (Vec<_>, Vec<_>) =
        keys.into_iter().partition(|key| tileset.collision_of(key) != Collision::None);
    let second_title = if colliding.is_empty() { name.to_owned() } else { format!("{name} · scenery") };
    for (title, keys) in [(name, colliding), (&second_title, scenery)] {
        if !keys.is_empty() && is_unfolded(ui, title, is_used, query) {
            cards(ui, keys.len(), 40.0, 0.0, |ui, index, rect| {
                tile_card(editor, ui, TileId::new(name, keys[index].clone()), tileset, rect)
            });
        }
    }
    let title = if has_names { format!("{name} · sheet") } else { name.to_owned() };
    if !tileset.image.is_empty()
        && widgets::matches(query, &title)
        && is_unfolded(ui, &title, is_used && !has_names, query)
    {
        sheet(editor, ui, name, tileset);
    }
}

fn tile_card(editor: &mut Editor, ui: &Ui, id: TileId, tileset: &Tileset, rect: Rect) {
    let name = widgets::title_case(&id.get().key.to_string());
    let chosen = editor.tool.paints && editor.stamp.tiles().take(64).any(|tile| tile.id() == id);
    let response = card(ui, rect, &format!("Paint {name}"), chosen);
    editor.paint_thumbnail(ui, Subject::Tile(id.into()), Rect::from_center_size(rect.center(), vec2(32.0, 32.0)));
    let help = match tileset.collision_of(&id.get().key) {
        Collision::None => "Scenery: nothing collides with it.",
        Collision::Solid => "Solid, on a layer that collides.",
        Collision::Platform => "Can be stood on and jumped through, on a layer that collides.",
        Collision::Deadly => "Deadly, on a layer that collides.",
    };
    if is_taken(&widgets::tip(response, &name, "", help)) {
        let kept = editor.stamp.tiles().filter(|_| ui.input(|input| input.modifiers.shift));
        let row: Vec<Tile> = kept.take(63).chain([id.into()]).collect();
        editor.take_stamp(Stamp::from_fn(UVec2::new(row.len() as u32, 1), |cell| row.get(cell.x as usize).copied()));
    }
}

/// The whole picture. A click takes one tile of it, and a drag a block.
fn sheet(editor: &mut Editor, ui: &mut Ui, name: &str, tileset: &Tileset) {
    let pixels = editor.picture_size(&tileset.image).unwrap_or_default();
    let all = CellRect { origin: Cell::ZERO, size: tileset.sheet_size(pixels) };
    if all.is_empty() {
        return widgets::note(ui, &format!("Its picture, {}, is missing or holds no whole tile.", tileset.image));
    }
    let scale = (ui.available_width() / pixels.x as f32).max(18.0 / tileset.tile_size.max_element() as f32).min(3.0);
    let (pitch, margin) = ((tileset.tile_size + tileset.spacing).as_vec2() * scale, tileset.margin as f32 * scale);
    egui::ScrollArea::horizontal().show(ui, |ui| {
        let (rect, response) =
            ui.allocate_exact_size(vec2(pixels.x as f32, pixels.y as f32) * scale, Sense::click_and_drag());
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Image, true, format!("Tiles of {name}")));
        ui.painter().rect_filled(rect, 0, theme::colors(ui).raised);
        editor.paint_thumbnail(ui, Subject::Texture(tileset.image.clone()), rect);
        let cell_at = |at: egui::Pos2| {
            ((Vec2::new(at.x - rect.left(), at.y - rect.top()) - margin) / pitch)
                .as_ivec2()
                .clamp(Cell::ZERO, all.end() - 1)
        };
        let pressed = ui.input(|input| input.pointer.press_origin());
        if let Some(at) = response.interact_pointer_pos().filter(|_| pressed.is_some() || response.clicked()) {
            let area = CellRect::spanning(cell_at(pressed.unwrap_or(at)), cell_at(at));
            let tile_at = |cell: Cell| Some(TileId::new(name, TileKey::at((area.origin + cell).as_uvec2())).into());
            editor.take_stamp(Stamp::from_fn(area.size, tile_at));
        }
        let taken = editor.stamp.tiles().take(1024).filter_map(|tile| match tile.id().get() {
            playproof_level::TileRef { tileset, key: TileKey::At { column, row } } if tileset == name => {
                Some(Cell::new(*column as i32, *row as i32))
            }
            _ => None,
        });
        for cell in taken.chain(response.hover_pos().map(cell_at)) {
            let corner = cell.as_vec2() * pitch + margin;
            let square = Rect::from_min_size(rect.min + vec2(corner.x, corner.y), vec2(pitch.x, pitch.y));
            ui.painter().rect(
                square,
                0,
                theme::SELECTED.gamma_multiply(0.3),
                Stroke::new(1.5, theme::SELECTED),
                StrokeKind::Inside,
            );
        }
    });
}
