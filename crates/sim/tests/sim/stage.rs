//! A small game whose levels are drawn as text, run by holding buttons.

use std::sync::Arc;

use glam::Vec2;
use playproof_level::{text::Source, *};
use playproof_sim::{units::CELL, *};

const MANIFEST: &str = r#"
name = "test"
carry.coins = 0
controls.buttons = { left = "A", right = "D", up = "W", down = "S", jump = "Space", run = "Shift" }
controls.axes = { move_x = ["J", "L"] }
"#;

const TILESET: &str = r#"
collision = "solid"
tiles = [
  { id = "block" }, { id = "plank", collision = "platform" }, { id = "spikes", collision = "deadly" },
  { id = "up", slope = [0, 1] }, { id = "low", slope = [0, 0.5] }, { id = "high", slope = [0.5, 1] },
  { id = "wedge", shapes = [{ shape = "polygon", points = [[0, 32], [32, 0], [32, 32]] }] },
  { id = "slab", shapes = [{ rect = [0, 16, 32, 16] }] },
]
"#;

const TILES: [(char, &str); 9] = [
    ('#', "block"),
    ('=', "plank"),
    ('x', "spikes"),
    ('/', "up"),
    ('\\', "up|h"),
    ('1', "low"),
    ('2', "high"),
    ('w', "wedge"),
    ('_', "slab"),
];

/// Each is named by its letter in a drawing.
const KINDS: &str = r#"
[kinds]
b = { body = { size = [0.5, 0.5], gravity = 50, bounce = 0.5 } }
c = { body = { solid = true }, patrol = { path = [[0, 3]], speed = 2 } }
e = { body = { size = [0.8, 0.7] }, walk = true, hazard = { stomp = true } }
f = { body = { size = [0.8, 0.8] }, flying = { thrust = 30, drag = 3 } }
g = { exit = { to = "next" } }
h = { size = [3, 1], body = { platform = true }, patrol = { path = [[4, -2], [4, 1]], speed = 5, pause = 0.1 } }
i = { body = { size = [0.5, 0.5] }, topdown = { speed = 3, run_speed = 6, isometric = true } }
j = { patrol = { path = [[2, 0]], speed = 2, pause = 2, turn = 180 } }
k = { patrol = { looks = [90, 180], pause = 1 } }
l = { body = { size = [0.8, 0.7] }, walk = { turn_at_ledges = true } }
m = { body = { size = [0.8, 0.8] }, swimming = { speed = 6, acceleration = 12, sink = 1, turn = 180 } }
o = { pickup = { gives = "coins" } }
s = { body = { size = [0.7, 0.85] }, platformer = true }
t = { body = { size = [0.8, 0.8] }, topdown = true }
u = { sight = { range = 4, angle = 90, triangle = true } }
v = { body = { solid = true }, patrol = { path = [[0, -3]], speed = 2 } }
"#;

pub fn level(drawing: &str) -> Level {
    let rows: Vec<&str> = drawing.split_whitespace().collect();
    let bounds = CellRect::new(0, 0, rows[0].len() as u32, rows.len() as u32);
    let (mut tiles, mut objects) = (TileLayer { collider: true, ..TileLayer::new(bounds) }, Vec::new());
    for (cell, symbol) in bounds.cells().zip(rows.concat().chars()).filter(|(_, symbol)| *symbol != '.') {
        match TILES.iter().find(|(known, _)| *known == symbol) {
            Some((_, tile)) => tiles.paint(cell, format!("t:{tile}").parse().ok()),
            None => objects.push(Arc::new(Object::new(
                ObjectId::derived(&cell.to_string()),
                &symbol.to_string(),
                cell.as_vec2() + 0.5,
            ))),
        }
    }
    let layers = [("tiles", Content::Tiles(tiles)), ("objects", Content::Objects(objects))];
    let layers = layers.map(|(name, content)| Arc::new(Layer::new(name.parse().unwrap(), name, content)));
    Level { layers: layers.into(), ..Level::new(Grid::default(), bounds) }
}

pub fn rules(level: &Level) -> Arc<Rules> {
    let game =
        Game::load(Arc::new(MemoryFiles::default().with("game.toml", MANIFEST).with("tilesets/t.tileset", TILESET)))
            .unwrap();
    assert_eq!(game.problems, []);
    let declarations = Source::parse("kinds", KINDS).unwrap().root().unwrap().fields("kinds").unwrap();
    let declare = |((name, declaration), id): ((&String, &Value), u16)| {
        Kind::declared(KindId(id), name, declaration.as_map().unwrap().clone(), Handlers::default(), &game.manifest)
            .unwrap()
    };
    let kinds = Kinds(declarations.iter().zip(0..).map(declare).collect());
    Rules::new(&Arc::new(game), &Arc::new(kinds), "test", level).unwrap()
}

#[derive(Clone)]
pub struct Stage {
    pub rules: Arc<Rules>,
    pub state: State,
}

impl Stage {
    /// One tick in, so that bodies have found the ground.
    pub fn new(drawing: &str) -> Self {
        let rules = rules(&level(drawing));
        let mut stage = Self { state: State::start(&rules, 0, &Fields::new()), rules };
        stage.hold("", 1);
        stage
    }

    pub fn input(&self, buttons: &str) -> Input {
        let named = buttons.split_whitespace().map(|name| Buttons::named(&self.rules.game.manifest.controls, name));
        Input::holding(named.fold(Buttons::NONE, |held, button| held | button))
    }

    /// Gives the player after each tick.
    pub fn hold(&mut self, buttons: &str, ticks: u32) -> Vec<Entity> {
        let (input, mut log) = (self.input(buttons), Log::default());
        let tick = |_| {
            step(&self.rules, &mut NoScripts, &mut self.state, &input, &mut log).unwrap();
            self.state.player(0).copied()
        };
        (0..ticks).filter_map(tick).collect()
    }

    pub fn player(&self) -> &Entity {
        self.state.player(0).unwrap()
    }

    pub fn find(&self, kind: &str) -> Option<&Entity> {
        self.state.all_entities(&self.rules).find(|entity| self.rules.kinds[entity.kind].schema.name == kind)
    }

    pub fn put_player(&mut self, x: f32, y: f32) {
        self.state.place_player(&self.rules, Vec2::new(x, y));
    }
}

/// In cells from the top.
pub fn feet(entity: &Entity) -> f32 {
    entity.bounds().max.y as f32 / CELL as f32
}

#[track_caller]
pub fn assert_near(actual: f32, expected: f32, within: f32) {
    assert!((actual - expected).abs() <= within, "{actual} is not within {within} of {expected}");
}
