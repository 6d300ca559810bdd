//! A game with its scripts compiled and its kinds declared.

use std::{path::Path, sync::Arc};

use playproof_level::{Game, Level, Problem, Value};
use playproof_sim::{Kinds, Rules, screens::Screens};

use crate::{Luau, LuauTable, RULES_FILE, definitions, library, module::Modules};

/// Cheap to copy and to send to another thread, which then makes a [`Luau`] of its own.
#[derive(Clone, Debug)]
pub struct Program {
    pub game: Arc<Game>,
    /// Leaves out a kind whose file is broken, so that its objects show as markers.
    pub kinds: Arc<Kinds>,
    pub screens: Arc<Screens>,
    /// What is wrong with the scripts and the translations.
    pub problems: Vec<Problem>,
    /// The first of `problems` that keeps the game from running.
    broken: Option<Problem>,
    modules: Arc<Modules>,
}

impl Program {
    pub fn open(root: &Path) -> Result<Self, Problem> {
        Game::open(root).map(Self::load)
    }

    /// Never fails: a game with broken scripts can still be edited.
    pub fn load(mut game: Game) -> Self {
        library::add_required(&mut game);
        let (game, mut problems) = (Arc::new(game), Vec::new());
        let modules = Arc::new(Modules::compile(&game, &mut problems));
        let kinds = Arc::new(Luau::declare(&game, &modules, &mut problems));
        let screens = Luau::declare_screens(&game, &modules, &mut problems);
        let mut screens = Screens::new(&game, &kinds, screens, &mut problems);
        let mut seen = std::collections::HashSet::new();
        problems.retain(|problem| seen.insert(problem.to_string()));
        // Without a tileset nothing would collide, and a proof would be about another game.
        let unreadable = game.problems.iter().find(|problem| !problem.file.starts_with("art/"));
        let broken = problems.first().or(unreadable).cloned();
        problems.extend(modules.lints());
        screens.words.load(&*game.files, &library::words(), &mut problems);
        Self { game, kinds, screens: Arc::new(screens), problems, broken, modules }
    }

    /// Why the game cannot run, if it cannot.
    pub fn broken(&self) -> Option<&Problem> {
        self.broken.as_ref()
    }

    pub fn rules(&self, name: &str, level: &Level) -> Result<Arc<Rules>, Problem> {
        self.broken.clone().map_or_else(|| Rules::new(&self.game, &self.kinds, name, level), Err)
    }

    /// A fresh script state.
    pub fn scripts(&self) -> Result<Luau, Problem> {
        let luau = self.broken.clone().map_or_else(|| Luau::new(&self.modules), Err)?;
        luau.host.stage.stand_in(&self.screens);
        Ok(luau)
    }

    /// A fresh script state that has the screens too.
    pub fn scripts_with_screens(&self) -> Result<Luau, Problem> {
        self.scripts()?.with_screens(&self.modules, &self.screens)
    }

    /// Whether it has the rules of a table game.
    pub fn is_table_game(&self) -> bool {
        self.game.scripts.contains_key(RULES_FILE)
            && self.game.scripts.contains_key(&format!("{}table.luau", library::KIT))
    }

    /// A fresh script state that has those rules alone.
    pub fn table(&self) -> Result<LuauTable, Problem> {
        if !self.is_table_game() {
            let problem =
                Problem::error(RULES_FILE, "this is not a table game: it has no such file that uses `@kit/table`");
            return Err(problem.with_help("see how one is made with `playproof new DIR --template table`"));
        }
        LuauTable::new(&self.modules, self.screens.rules("")?)
    }

    /// The cards and boards that scripts have read.
    pub fn materials(&self) -> Vec<Value> {
        self.modules.2.all()
    }

    /// The API and this game's kinds, for Luau's type checker and language server.
    pub fn type_definitions(&self) -> String {
        definitions::write(&self.game.manifest, &self.kinds, &self.screens)
    }
}
