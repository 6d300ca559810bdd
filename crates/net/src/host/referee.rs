//! The host's own copy of the arena. Its walls judge shots, and in a game of turns one of its entities judges moves.

use std::sync::Arc;

use glam::Vec2;
use playproof_level::{Fields, Problem, Value};
use playproof_sim::{Input, Log, Message, Outcome, Rules, Scripts, State, World, step};

pub struct Referee {
    rules: Arc<Rules>,
    scripts: Box<dyn Scripts>,
    state: State,
}

impl Referee {
    /// An arena that has no entity of the referee's kind is given one.
    pub fn new(rules: Arc<Rules>, scripts: Box<dyn Scripts>, seed: u64) -> Self {
        let mut state = State::start(&rules, seed, &Fields::new());
        let kind = rules.game.manifest.net.referee.as_ref().and_then(|name| rules.kinds.named(name));
        if let Some(kind) = kind.filter(|kind| state.all_entities(&rules).all(|entity| entity.kind != kind.id)) {
            // It fails only in an arena that is full of entities.
            let _ = World { rules: &rules, state: &mut state, log: &mut Log::default() }
                .spawn(kind.id, glam::Vec3::splat(0.5));
        }
        Self { state, rules, scripts }
    }

    /// A shot may end a little inside a wall that its target is touching.
    pub(super) fn is_clear(&self, from: Vec2, to: Vec2) -> bool {
        let wall = self.state.player(0).and_then(|caster| self.state.cast(&self.rules, caster, from, to));
        wall.is_none_or(|wall| wall.position.distance(to) < 0.25)
    }

    /// A field of the entity that `[net] referee` names.
    fn says(&self, field: &str) -> Option<&Value> {
        let kind = self.rules.kinds.named(self.rules.game.manifest.net.referee.as_ref()?)?;
        let entity = self.state.all_entities(&self.rules).find(|entity| entity.kind == kind.id)?;
        Some(self.state.field(&self.rules, entity, kind.field_index(field)?))
    }

    /// One tick with this message. If the referee objects or its script fails, nothing has happened.
    pub(super) fn tell(&mut self, player: u8, name: &str, value: Option<Value>) -> Result<Option<String>, Problem> {
        let messages = vec![Message { player: player.saturating_sub(1), name: name.to_owned(), value }];
        let before = self.state.clone();
        let stepped = step(
            &self.rules,
            &mut *self.scripts,
            &mut self.state,
            &Input { messages, ..Input::default() },
            &mut Log::default(),
        );
        let objection =
            self.says("objection").and_then(Value::as_text).filter(|why| !why.is_empty()).map(str::to_owned);
        if stepped.is_err() || objection.is_some() {
            self.state = before;
        }
        stepped.map(|()| objection)
    }

    pub(super) fn view(&self, player: u8) -> Option<&Value> {
        self.says("views")?.as_list()?.get(usize::from(player) - 1)
    }

    /// Once the level has ended: the winner, if there is one.
    pub(super) fn result(&self) -> Option<Option<u8>> {
        let winner =
            self.says("winner").and_then(Value::as_number).map(|number| number as u8).filter(|number| *number > 0);
        (self.state.outcome != Outcome::Running).then_some(winner)
    }
}
