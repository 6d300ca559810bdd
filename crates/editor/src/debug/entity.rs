//! The picked entity's controls. They change the running game, and never the level.

use egui::{ComboBox, Ui};
use glam::Vec2;
use playproof_player::Run;
use playproof_sim::{Entity, EntityId, TICKS_PER_SECOND, Tick, World, units};

use super::name_of;
use crate::{
    Editor,
    panels::inspector::field,
    widgets::{self, Stepper},
};

/// Any other is picked by a click in the viewport.
const MOST_LISTED: usize = 300;

fn tweak(editor: &mut Editor, change: impl FnOnce(&mut World<'_>) -> Result<(), String>) {
    let refused = editor.play.playing.as_mut().and_then(|playing| playing.tweak(|world, _| change(world)).err());
    refused.into_iter().for_each(|why| editor.refuse(&why));
    editor.ctx.request_repaint();
}

pub fn show(editor: &mut Editor, ui: &mut Ui) {
    let Some(playing) = &mut editor.play.playing else { return };
    let (rules, state) = (playing.run().rules.clone(), &playing.session.run.state);
    let picked = playing.picked.and_then(|id| state.entity(&rules, id)).copied();
    playing.picked = chooser(ui, playing.run(), picked.as_ref()).or(playing.picked);
    let Some(entity) = picked else {
        return widgets::note(ui, "Click an entity in the viewport, or choose one above.");
    };
    let id = entity.id;

    if let Some(at) = pair(ui, "Position", "The centre of its body, in cells.", entity.centre(), 0.25) {
        tweak(editor, |world| world.entity_mut(id).map(|it| it.teleport(units::point(at).extend(it.position.z))));
    }
    let velocity = units::in_cells(entity.velocity.truncate()) * TICKS_PER_SECOND as f32;
    if let Some(new) = pair(ui, "Velocity", "In cells a second.", velocity, 1.0) {
        let new = units::velocity(new.extend(0.0));
        tweak(editor, |world| world.entity_mut(id).map(|it| it.velocity = new.with_z(it.velocity.z)));
    }
    for (index, declared) in rules.kinds[entity.kind].schema.fields.iter().enumerate() {
        let Some(value) = editor.running().map(|run| run.state.field(&rules, &entity, index).clone()) else { return };
        if let Some(change) = field::show(editor, ui, declared, std::slice::from_ref(&value)) {
            tweak(editor, |world| world.set_field(id, index, &change(&value)));
        }
    }
    let Some(Run { state, .. }) = editor.running() else { return };
    let timers = state.timers.iter().filter(|timer| timer.entity == id);
    let timers = timers.map(|timer| {
        format!("Timer “{}” in {:.2} s.", timer.name, Tick(timer.due.0.saturating_sub(state.tick.0)).seconds())
    });
    let falls = state.setup(&rules, &entity).gravity != 0;
    let footing = falls.then(|| if entity.on_ground { "On the ground." } else { "In the air." }.to_owned());
    let facts: Vec<String> = footing.into_iter().chain(timers.take(8)).collect();
    if !facts.is_empty() {
        widgets::note(ui, &facts.join(" "));
    }
}

/// Lists those nearest to the player first.
fn chooser(ui: &mut Ui, run: &Run, picked: Option<&Entity>) -> Option<EntityId> {
    let shown = picked.map_or("No entity".to_owned(), |entity| name_of(run, entity));
    let list = ComboBox::from_id_salt("entity").selected_text(shown).width(ui.available_width());
    let chosen = list.show_ui(ui, |ui| {
        let middle = run.state.player(0).map_or(Vec2::ZERO, Entity::centre);
        let mut all: Vec<&Entity> = run.state.all_entities(&run.rules).collect();
        all.sort_by_key(|entity| (entity.centre().distance(middle) / 8.0) as u32);
        let is_picked = |entity: &Entity| picked.is_some_and(|picked| picked.id == entity.id);
        all.truncate(MOST_LISTED);
        all.retain(|entity| ui.selectable_label(is_picked(entity), name_of(run, entity)).clicked());
        all.first().map(|entity| entity.id)
    });
    widgets::named(chosen.response, "Entity");
    chosen.inner.flatten()
}

fn pair(ui: &mut Ui, name: &str, help: &str, old: Vec2, step: f64) -> Option<Vec2> {
    let mut new = None;
    widgets::property(ui, name, help, |ui| {
        ui.columns(2, |columns| {
            for (axis, (ui, letter)) in columns.iter_mut().zip(["X", "Y"]).enumerate() {
                let shown = (f64::from(old[axis]) * 100.0).round() / 100.0;
                if let Some(number) = Stepper::new(&format!("{name} {letter}"), Some(shown)).step(step).value(ui) {
                    new.get_or_insert(old)[axis] = number as f32;
                }
            }
        });
    });
    new
}

pub fn carried(editor: &mut Editor, ui: &mut Ui) {
    let Some((game, values)) = editor.running().map(|run| (run.rules.game.clone(), run.state.carried.clone())) else {
        return;
    };
    if !values.is_empty() {
        widgets::section(ui, "Carried");
    }
    for (slot, (carried, value)) in game.manifest.carry.iter().zip(values.iter()).enumerate() {
        let control = |ui: &mut Ui| field::show(editor, ui, &carried.field, std::slice::from_ref(value));
        if let Some(change) = ui.push_id("carried", control).inner {
            tweak(editor, |world| world.set_carried(slot, &change(value)));
        }
    }
}
