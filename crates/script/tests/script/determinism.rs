//! `scripts/check-optimisation` runs these again with nothing optimised.

use playproof_script::Program;
use playproof_sim::{Outcome, State};

use crate::stage::{Stage, templates};

/// Uses all that could differ between builds or be lost in a copy: mathematics, chance, timers, spawning, lists,
/// contacts, rays, and a field that a behaviour reads.
const FOUNTAIN: &str = "
local ANGLES = { up = -1.5, left = -2.2, right = -0.9 }
return kind({
    fields = { heat = 0, pace = 1, history = { type = 'list' }, last = { type = 'object' } },
    patrol = { path = { { 3, -0.5 } }, speed = { field = 'pace' } },
    sight = { range = 9, angle = 200 },
    on_start = function(self) self:after(0.1, 'spray') end,
    on_see = function(self) self.heat += 0.01 end,
    on_enter = function(self) self.heat *= 1.1 end,
    on_tick = function(self)
        local t = game.time()
        self.heat = math.sin(self.heat + t) * math.exp(math.cos(t)) + math.pow(t, 1.3) / math.log(t + 2, 3) + math.noise(t, 0.3) + t ^ 0.5
    end,
    on_timer = function(self)
        for name, angle in ANGLES do
            local way = vector.create(math.cos(angle + math.random()), math.tanh(angle))
            self.last = game.spawn('drop', self.position, { velocity = vector.normalize(way) * math.random(4, 9) })
            local hit = self:cast(self.position + way * 30)
            self.history = { name, math.atan2(way.y, self.heat), vector.angle(way, self.facing), if hit then hit.position else false }
        end
        self.pace = math.random(1, 4)
        self:after(0.2 + math.random() / 4, 'spray')
    end,
})";
const DROP: &str =
    "return kind({ size = { 0.3, 0.3 }, body = { gravity = 20, bounce = 0.6 }, pickup = { gives = 'coins' },
    on_start = function(self) self:after(2, 'dry') end, on_timer = function(self) self:remove() end })";

/// Every number that moves this run is given here, so that tuning the template does not change its hash.
fn fountain() -> Stage {
    let runner = "return kind({ body = { size = { 0.7, 0.85 } }, platformer = {} })";
    let files = [("kinds/a.luau", FOUNTAIN), ("kinds/drop.luau", DROP), ("kinds/player.luau", runner)];
    let mut program = crate::stage::program(&files).game.as_ref().clone();
    program.scripts.retain(|path, _| files.iter().any(|(kept, _)| kept == path));
    let program = Program::load(program);
    Stage::of(&crate::stage::level(&program.game, "............ ...ppp..#... s...a...#... ############"), program)
}

/// A scripted player that runs and jumps about, starting again whenever the level ends.
fn play(stage: &mut Stage, turns: std::ops::Range<u32>) {
    for turn in turns {
        let buttons = ["right", "right jump", "right", "left jump", "", "right jump", "left"][turn as usize % 7];
        if stage.hold(buttons, 5 + turn * 7 % 23).state.outcome != Outcome::Running {
            stage.state = State::start(&stage.rules, turn.into(), &stage.state.carry(&stage.rules));
        }
    }
}

fn assert_restores_midway(mut stage: Stage) {
    let start = stage.state.clone();
    play(&mut stage, 0..40);
    let unbroken = stage.state.hash();
    for stop in [1, 13, 27] {
        stage.state = start.clone();
        play(&mut stage, 0..stop);
        let (bytes, level) = (stage.state.to_bytes(), stage.rules.level.clone());
        stage = Stage::of(&level, Program::load(stage.program.game.as_ref().clone()));
        stage.state = State::from_bytes(&stage.rules, &bytes).unwrap();
        play(&mut stage, stop..40);
        assert_eq!(stage.state.hash(), unbroken, "stopped at turn {stop}");
    }
    assert_ne!(unbroken, start.hash());
}

#[test]
fn a_state_restored_midway_into_a_fresh_script_state_ends_with_the_same_hash() {
    assert_restores_midway(fountain());
    let program = Program::open(&templates().join("platformer")).unwrap();
    for name in program.game.level_names() {
        assert_restores_midway(Stage::of(&program.game.level(&name).unwrap(), program.clone()));
    }
}

/// The value is whatever one build gave: the point is that every other build must agree. When a change to the
/// simulation moves it on purpose, raise `SIMULATION_VERSION` with it.
#[test]
fn every_build_gives_the_same_hash() {
    let mut stage = fountain();
    play(&mut stage, 0..60);
    assert!(stage.state.carried[0].as_number() > Some(0.0) && stage.state.entities.len() > 5, "the fountain ran");
    assert_eq!(
        (playproof_sim::SIMULATION_VERSION, format!("{:016x}", stage.state.hash())),
        (3, "6bd06abe269ca41f".to_owned())
    );
}

#[test]
fn luau_has_libms_mathematics_and_no_fused_multiply_add() {
    let body = "local x = self.n + 0.1 print(math.sin(x * 7e5), math.pow(x, 2.7), math.lerp(-1, 9, x), tostring({}))";
    let mut stage = Stage::with_kind(&crate::stage::on_start(body));
    // Fused, -1 + 10 * 0.1 would be 5.55e-17.
    assert_eq!(stage.hold("", 1).printed, [format!("{}\t{}\t0\ttable", libm::sin(0.1 * 7e5), libm::pow(0.1, 2.7))]);
}
