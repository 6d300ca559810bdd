//! The debugger: any running entity's fields to look at and tweak, what is carried, and the time that each kind takes.

mod entity;
pub mod shapes;
pub mod timing;

use std::time::Duration;

use egui::{Align, Layout, Pos2, RichText, Ui};
use playproof_player::Run;
use playproof_sim::{Entity, units};

use crate::{
    Editor,
    panels::{self, Home, Panel},
    play, proof, theme, widgets,
};

pub const PANEL: Panel = Panel {
    name: "Debugger",
    icon: egui_phosphor::regular::BUG,
    key: egui::Key::Num7,
    home: Home::LowerRight,
    starts_open: false,
    show,
};

/// Such as `Walker #12`. The number is its place in the order of updating.
fn name_of(run: &Run, entity: &Entity) -> String {
    let given = run.rules.placed(entity.id).map(|placed| placed.object.name.as_str()).filter(|name| !name.is_empty());
    let kind = || widgets::title_case(&run.rules.kinds[entity.kind].schema.name);
    format!("{} #{}", given.map_or_else(kind, str::to_owned), entity.id.0)
}

/// Picks the smallest entity at a point of the screen, and with `reveal` brings the debugger up for it.
pub fn pick(editor: &mut Editor, point: Pos2, reveal: bool) {
    let at = editor.view.plane(editor.document.level()).position(point);
    let Some(playing) = &mut editor.play.playing else { return };
    let Run { rules, state, .. } = playing.run();
    let is_under = |entity: &&Entity| (entity.centre() - at).abs().cmple(units::in_cells(entity.half) + 0.3).all();
    let under =
        state.all_entities(rules).filter(is_under).min_by_key(|entity| entity.half.as_i64vec2().element_product());
    if let Some(id) = under.map(|entity| entity.id) {
        playing.picked = Some(id);
        if reveal {
            editor.reveal(&PANEL);
        }
    }
}

/// Stops measuring once the panel is out of sight.
pub fn update(editor: &mut Editor) {
    let is_shown = editor.ctx.data_mut(|data| data.remove_temp::<bool>(egui::Id::new(PANEL.name))).is_some();
    if let Some(playing) = &mut editor.play.playing {
        playing.timing = is_shown.then(|| playing.timing.take().unwrap_or_default());
    }
}

fn show(editor: &mut Editor, ui: &mut Ui) {
    ui.data_mut(|data| data.insert_temp(egui::Id::new(PANEL.name), true));
    panels::scrolling(ui, |ui| {
        if !editor.play.is_running() {
            let keys = play::PLAY.shortcut(editor);
            return widgets::note(
                ui,
                &format!("Press {keys} to play, then click an entity to see and change its fields."),
            );
        }
        entity::show(editor, ui);
        entity::carried(editor, ui);
        time_by_kind(editor, ui);
        widgets::section(ui, "Overlay");
        let switch = proof::switches::COLLIDERS;
        let toggle = widgets::toggle(ui, "Show colliders", Some(switch.is_on(editor)));
        switch.attach(editor, toggle, "");
        ui.horizontal_wrapped(|ui| {
            for (name, color) in shapes::LEGEND {
                let text = RichText::new(format!(" {name} ")).small().color(egui::Color32::BLACK);
                ui.add(egui::Label::new(text.background_color(color)).extend());
            }
        });
    });
}

fn time_by_kind(editor: &Editor, ui: &mut Ui) {
    let Some(playing) = &editor.play.playing else { return };
    widgets::section(ui, "Time for a tick");
    let Some(sample) = playing.timing.as_ref().map(timing::Timing::sample).filter(|sample| sample.ticks > 0) else {
        return widgets::note(ui, "Measured while the game runs.");
    };
    let Run { rules, state, .. } = playing.run();
    let mut counts = vec![0; rules.kinds.0.len()];
    state.all_entities(rules).for_each(|entity| counts[entity.kind.index()] += 1);
    let mut rows: Vec<(String, String, Duration)> = Vec::new();
    for ((kind, cost), count) in rules.kinds.iter().zip(&sample.kinds).zip(counts) {
        if count > 0 || cost.calls > 0 {
            let calls = f64::from(cost.calls) / f64::from(sample.ticks);
            let name = format!("{} ×{count}", widgets::title_case(&kind.schema.name));
            rows.push((name, format!("Its handlers, at {calls:.2} calls a tick"), cost.time));
        }
    }
    rows.sort_by_key(|(.., time)| std::cmp::Reverse(*time));
    let native = sample.whole.saturating_sub(sample.kinds.iter().map(|cost| cost.time).sum());
    rows.insert(0, ("Moving and touching".into(), "All that is not a script".into(), native));
    ui.spacing_mut().item_spacing.y = 1.0;
    ui.spacing_mut().interact_size.y = 20.0;
    for (name, help, time) in rows {
        let micros = format!("{:.1} µs", time.as_secs_f64() * 1e6 / f64::from(sample.ticks));
        let row = widgets::row(ui, &format!("{name} takes {micros}"), false, |ui| {
            let mut bar = ui.max_rect().expand2(egui::vec2(6.0, 0.0));
            bar.set_width(bar.width() * time.div_duration_f32(sample.whole.max(Duration::from_nanos(1))));
            ui.painter().rect_filled(bar, 4, theme::colors(ui).chosen);
            ui.label(&name);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| ui.label(RichText::new(&micros).monospace()));
        });
        row.on_hover_text(help);
    }
    ui.spacing_mut().item_spacing.y = 5.0;
    ui.spacing_mut().interact_size.y = theme::ROW;
}
