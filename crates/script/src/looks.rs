//! Runs the kinds' `draw` handlers.

use std::sync::Arc;

use playproof_level::Problem;
use playproof_sim::{
    Log, Rules, State, World,
    drawing::{Looks, Measure},
};

use crate::{Luau, values::Handle};

impl Luau {
    pub(crate) fn draw_entities(
        &self,
        rules: &Arc<Rules>,
        state: &State,
        measure: &Arc<dyn Measure>,
        looks: &mut Looks,
    ) -> Result<(), Problem> {
        if self.painters.iter().all(Option::is_none) {
            return Ok(());
        }
        let painted = state.all_entities(rules).filter_map(|entity| {
            let size = state.setup(rules, entity).size * rules.level.grid.cell.as_vec2();
            Some((entity.id, self.painters.get(entity.kind.index())?.as_ref()?, size))
        });
        let mut painted: Vec<_> = painted.collect();
        painted.sort_unstable_by_key(|(id, ..)| *id);

        let easel = &self.host.easel;
        self.host.allowance.renew();
        let before = easel.measure.replace(Some(measure.clone()));
        // The API refuses to write while drawing. Lending a copy makes sure of it.
        let mut copy = World { rules, state: &mut state.clone(), log: &mut Log::default() };
        let result = self.host.lend(&mut copy, || {
            painted.into_iter().try_for_each(|(id, (file, handler), size)| {
                let first = looks.drawing.marks.len();
                easel.paint(&mut looks.drawing, Some(id), || {
                    self.guard.call(file, handler, (Handle(id), size.x, size.y))
                })?;
                looks.entities.push((id, first..looks.drawing.marks.len()));
                Ok(())
            })
        });
        easel.measure.replace(before);
        result.inspect_err(|_| self.recover())
    }
}
