//! The platformer template with more kinds, and levels drawn as text.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use playproof_level::*;
use playproof_script::{Luau, Program};
use playproof_sim::*;

pub fn templates() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../templates")
}

pub fn program(files: &[(&str, &str)]) -> Program {
    let template = MemoryFiles::copy_of(&Folder::open(&templates().join("platformer")).unwrap()).unwrap();
    Program::load(Game::load(Arc::new(files.iter().fold(template, |all, (path, text)| all.with(path, text)))).unwrap())
}

/// Through the template's legend; any other letter is an object of the kind with that name.
pub fn level(game: &Game, drawing: &str) -> Level {
    let rows: Vec<&str> = drawing.split_whitespace().collect();
    let bounds = CellRect::new(0, 0, rows[0].len() as u32, rows.len() as u32);
    let (mut tiles, mut objects) = (TileLayer { collider: true, ..TileLayer::new(bounds) }, Vec::new());
    for (cell, symbol) in
        bounds.cells().zip(rows.concat().chars().map(String::from)).filter(|(_, symbol)| symbol != ".")
    {
        let mut place = |kind: &str| {
            objects.push(Arc::new(Object::new(ObjectId::derived(&cell.to_string()), kind, cell.as_vec2() + 0.5)))
        };
        match game.manifest.legend_entry(&symbol) {
            Some(LegendEntry::Tile(tile)) => tiles.paint(cell, Some(*tile)),
            Some(LegendEntry::Object { kind, .. }) => place(kind),
            None => place(&symbol),
        }
    }
    let layers = [("tiles", Content::Tiles(tiles)), ("objects", Content::Objects(objects))];
    let layers = layers.map(|(name, content)| Arc::new(Layer::new(name.parse().unwrap(), name, content)));
    Level { layers: layers.into(), ..Level::new(Grid::default(), bounds) }
}

pub struct Stage {
    pub program: Program,
    pub rules: Arc<Rules>,
    pub scripts: Luau,
    pub state: State,
    pub printed: Vec<String>,
}

impl Stage {
    pub fn new(files: &[(&str, &str)], drawing: &str) -> Self {
        let program = program(files);
        Self::of(&level(&program.game, drawing), program)
    }

    pub fn of(level: &Level, program: Program) -> Self {
        let rules = program.rules("test", level).unwrap();
        Self {
            state: State::start(&rules, 7, &Fields::new()),
            scripts: program.scripts().unwrap(),
            rules,
            program,
            printed: Vec::new(),
        }
    }

    /// One object of the kind `a`, beside the player.
    pub fn with_kind(source: &str) -> Self {
        Self::new(&[("kinds/a.luau", source)], "s.a..... ########")
    }

    pub fn input(&self, buttons: &str) -> Input {
        let named = buttons.split_whitespace().map(|name| Buttons::named(&self.rules.game.manifest.controls, name));
        Input::holding(named.fold(Buttons::NONE, |held, button| held | button))
    }

    pub fn step(&mut self, input: &Input) -> Result<(), Problem> {
        let mut log = Log::default();
        let result = step(&self.rules, &mut self.scripts, &mut self.state, input, &mut log);
        self.printed.extend(
            log.events.into_iter().filter_map(|event| if let Event::Printed(line) = event { Some(line) } else { None }),
        );
        result
    }

    #[track_caller]
    pub fn hold(&mut self, buttons: &str, ticks: u32) -> &mut Self {
        let input = self.input(buttons);
        for _ in 0..ticks {
            self.step(&input).unwrap();
        }
        self
    }

    #[track_caller]
    pub fn fault(&mut self) -> Problem {
        self.step(&Input::default()).unwrap_err()
    }
}

/// A kind that runs `body`, which begins on line 2, when the level starts.
pub fn on_start(body: &str) -> String {
    format!(
        "return kind({{ fields = {{ n = 0, items = {{ type = 'list' }} }}, on_start = function(self)\n{body}\nend }})"
    )
}
