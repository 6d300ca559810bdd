//! Draws a moment of a cutscene.

use std::sync::Arc;

use playproof_level::{
    Color, Game, Level, Problem,
    cutscene::{Cutscene, Take},
};
use playproof_sim::Kinds;

use super::{Eye, Sight, Viewing};
use crate::{Authored, Renderer, faded, marks::Pen};

impl Renderer {
    pub(crate) fn cutscene(&mut self, game: &Game, name: &str, seconds: f32, pen: Pen) {
        let Some(cutscene) = game.cutscenes.get(name) else {
            return self.pictures.report(Problem::error(Cutscene::file(name), "the game has no such cutscene"));
        };
        self.fill(Color::BLACK, pen);
        let takes = cutscene.takes(seconds);
        for (index, take) in takes.iter().enumerate() {
            // Both shots of a crossfade are put on the target at the frame's end, so each needs a stage of its own.
            let swap = |renderer: &mut Self| {
                if index + 1 < takes.len() {
                    std::mem::swap(&mut renderer.kept.stage, &mut renderer.kept.spare_stage);
                }
            };
            swap(self);
            self.take(game, take, seconds, pen);
            swap(self);
        }
    }

    fn take(&mut self, game: &Game, take: &Take<'_>, seconds: f32, pen: Pen) {
        let Some(level) = self.set(game, &take.shot.set) else { return };
        let kinds = Kinds::default();
        let scene = Authored { milliseconds: (seconds * 1000.0) as u64, ..Authored::new(game, &kinds, &level) };
        let viewing = Viewing { actors: &take.actors, is_live: true, ..Viewing::default() };
        let aside = (take.opacity < 1.0).then(|| self.begin_aside(1.0, Color::BLACK)).flatten();
        self.space(&Sight::of(Eye::of_stand(take.stand), self.frame.viewport), &scene, None, &viewing, pen);
        let faint = Pen { transform: glam::Affine2::IDENTITY, tint: faded(Color::WHITE, take.opacity), ..pen };
        aside.into_iter().for_each(|aside| self.end_aside(aside, game, faint));
    }

    fn set(&mut self, game: &Game, name: &str) -> Option<Level> {
        self.kept.sets.retain(|_, (models, _)| Arc::ptr_eq(models, &game.models));
        let mut read = || {
            (!name.is_empty()).then(|| game.level(name).map_err(|problem| self.pictures.report(problem)).ok()).flatten()
        };
        self.kept.sets.entry(name.to_owned()).or_insert_with(|| (game.models.clone(), read())).1.clone()
    }
}
