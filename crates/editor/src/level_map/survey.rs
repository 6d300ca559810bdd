//! Reads every level for its picture and its ways out, on another thread, and only while a panel shows them.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use egui::TextureHandle;
use glam::UVec2;
use playproof_level::{FieldType, Game, Level, Problem};
use playproof_script::Program;
use playproof_sim::Rules;

use crate::{Editor, assets, feed::Feed, portrait::Studio};

#[derive(Default)]
pub struct Survey {
    pub levels: BTreeMap<String, Summary>,
    /// The levels whose summaries are up to date, or being made so.
    fresh: BTreeSet<String>,
    game: Option<Arc<Game>>,
    /// The open level, which is surveyed with its unsaved edits, and its revision.
    open: Option<(String, u64)>,
    task: Feed<(String, Summary)>,
}

pub struct Summary {
    pub picture: Option<TextureHandle>,
    /// The levels that it leads to. `None` is the ending.
    pub exits: Result<BTreeSet<Option<String>>, Problem>,
}

pub fn update(editor: &mut Editor) {
    let survey = &mut editor.survey;
    while let Some((name, summary)) = survey.task.take() {
        survey.levels.insert(name, summary);
    }
    if !editor.changed_files.is_empty() {
        survey.fresh.retain(|name| !editor.changed_files.contains(&Level::file(name)));
    }
}

impl Editor {
    /// Sets about bringing [`Survey::levels`] up to date.
    pub(crate) fn refresh_survey(&mut self) {
        if self.survey.task.is_running() || self.document.in_gesture() {
            return;
        }
        let survey = &mut self.survey;
        if !survey.game.as_ref().is_some_and(|game| Arc::ptr_eq(game, &self.program.game)) {
            survey.game = Some(self.program.game.clone());
            survey.fresh.clear();
        }
        let open = self.document.name.clone().map(|name| (name, self.document.revision()));
        if open != survey.open {
            survey.open.iter().chain(&open).for_each(|(name, _)| _ = survey.fresh.remove(name));
            survey.open = open;
        }
        let stale: Vec<String> =
            self.level_names.iter().filter(|name| !survey.fresh.contains(*name)).cloned().collect();
        if stale.is_empty() {
            return;
        }
        survey.fresh.extend(stale.clone());
        survey.levels.retain(|name, _| self.level_names.contains(name));
        survey.fresh.retain(|name| self.level_names.contains(name));
        let (open, edited) = (self.document.name.clone(), self.document.level().clone());
        let (program, ctx, has_graphics) = (self.program.clone(), self.ctx.clone(), self.scene.renderer().is_some());
        survey.task = Feed::start(&self.ctx, move |give| {
            let mut studio = Studio::new(&ctx, has_graphics);
            stale.into_iter().all(|name| {
                let level = if open.as_ref() == Some(&name) { Ok(edited.clone()) } else { program.game.level(&name) };
                let picture =
                    level.as_ref().ok().and_then(|level| studio.portrait(&program, level, UVec2::new(360, 200)));
                let exits = level.and_then(|level| exits(&program, &name, &level));
                give((name, Summary { picture, exits }))
            });
        });
    }
}

fn exits(program: &Program, name: &str, level: &Level) -> Result<BTreeSet<Option<String>>, Problem> {
    let rules = Rules::new(&program.game, &program.kinds, name, level)?;
    // An empty name is the next level in the order of play.
    let mut names: BTreeSet<String> = (!level.goal).then(String::new).into_iter().collect();
    let mut scripted = BTreeMap::new();
    for placed in &rules.placed {
        names.extend(rules.first_setup(&placed.entity).exit.as_ref().map(|exit| exit.to.to_string()));
        let Some(kind) = program.kinds.named(&placed.object.kind).map(|kind| &kind.schema) else { continue };
        let finishes = || assets::finishes_in(program.game.scripts.get(&kind.file()).map_or("", |source| source));
        for finish in &*scripted.entry(&kind.name).or_insert_with(finishes) {
            // A name that is worked out is taken to come from a field.
            let fields = kind.fields.iter().zip(&*placed.fields).filter(|(field, _)| field.ty == FieldType::Level);
            match finish {
                Some(level) => _ = names.insert(level.clone()),
                None => names.extend(fields.filter_map(|(_, value)| value.as_text().map(str::to_owned))),
            }
        }
    }
    let next = program.game.level_after(name).map(str::to_owned);
    Ok(names.into_iter().map(|to| if to.is_empty() { next.clone() } else { Some(to) }).collect())
}
