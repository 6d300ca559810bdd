use playproof_level::Value;
use playproof_sim::{Input, Log, Message, Outcome, World};

use crate::stage::{Stage, level, on_start, program};

#[test]
fn enter_touch_and_leave_follow_the_overlap() {
    let mut stage = Stage::with_kind(
        "return kind({ on_enter = function(_, other) print('enter', other.kind) end, on_leave = function() print('leave') end,
            on_touch = function() print('touch') end })",
    );
    stage.hold("right", 40).printed.dedup();
    assert_eq!(stage.printed, ["enter\tplayer", "touch", "leave"]);
}

#[test]
fn a_timer_fires_once_at_its_tick_unless_replaced_or_cancelled() {
    let source = "return kind({ on_timer = function(_, name) print(name, game.tick()) end, on_start = function(self)
        self:after(0.1, 'a') self:after(0.5, 'a') self:after(0.25, 'b') self:after(0.2, 'c') self:cancel('c') end })";
    assert_eq!(Stage::with_kind(source).hold("", 90).printed, ["b\t16", "a\t31"]);
}

#[test]
fn a_switch_opens_the_gate_that_its_object_field_names() {
    let program = program(&[
        (
            "kinds/a.luau",
            "return kind({ fields = { gate = { type = 'object' } }, on_enter = function(self) self.gate:send('open', { 3 }) end })",
        ),
        (
            "kinds/b.luau",
            "return kind({ fields = { shut = true }, body = { solid = { field = 'shut' } },
            on_signal = function(self, name, value) print(name, value[1]) self.shut = false end })",
        ),
    ]);
    let mut level = level(&program.game, "a.s.b.g #######");
    let [switch, gate] = ["a", "b"].map(|kind| level.objects().find(|object| object.kind == kind).unwrap().id);
    level.object_mut(switch).unwrap().fields.insert("gate".into(), gate.as_str().into());
    let mut stage = Stage::of(&level, program);
    assert_eq!(stage.hold("right", 60).state.outcome, Outcome::Running);
    assert!(stage.hold("left", 40).hold("right", 60).state.outcome.is_finished());
    assert_eq!(stage.printed, ["open\t3"]);
}

#[test]
fn a_spawned_entity_takes_its_fields_moves_and_hears_of_what_it_hits() {
    let files = [
        ("kinds/a.luau", &*on_start("game.spawn('shot', self.position, { power = 99, velocity = vector.create(60, 0) })")),
        ("kinds/shot.luau", "return kind({ size = { 0.5, 0.5 }, fields = { power = { default = 1, max = 5 } }, on_hit = function(self, normal)
            self:remove() print(self.power, self.position.x, normal.x, self.exists, #game.find('shot')) end })"),
    ];
    assert_eq!(Stage::new(&files, "a....#").hold("", 20).printed, ["5\t4.75\t-1\tfalse\t0"]);
}

#[test]
fn a_controller_can_be_written_in_luau() {
    let hopper = "return kind({ player = true, size = { 0.5, 0.5 }, on_tick = function(self)
        if input.pressed('right') then print(self:move(vector.create(1, 0)).x) end end })";
    let mut stage = Stage::new(&[("kinds/a.luau", hopper)], "a.#");
    stage.hold("right", 5).hold("", 1).hold("right", 5);
    assert_eq!(
        (stage.state.player(0).unwrap().centre().x, stage.printed),
        (1.75, vec!["0".to_owned(), "-1".to_owned()])
    );
}

#[test]
fn on_hurt_replaces_death() {
    let tough = "return kind({ platformer = {}, body = { size = { 0.7, 0.85 } }, fields = { lives = 3 }, on_hurt = function(self)
        self.lives -= 1 self.position = vector.create(0.5, 0.5) print(self.lives) if self.lives == 0 then self:remove() end end })";
    let mut stage = Stage::new(&[("kinds/a.luau", tough)], "a.x ###");
    assert_eq!(stage.hold("right", 120).printed, ["2", "1", "0"]);
    assert_eq!(stage.state.outcome, Outcome::Died);
}

#[test]
fn sight_is_a_cone_that_walls_cut_short() {
    let guard =
        [("kinds/a.luau", "return kind({ sight = { range = 4, angle = 60 }, on_see = function() print('seen') end })")];
    let sees = |drawing| !Stage::new(&guard, drawing).hold("", 1).printed.is_empty();
    assert_eq!(
        ["a..s", "a.#s", "s..a", "a....s", "a.. ... ..s", "ap.s"].map(sees),
        [true, false, false, false, false, true]
    );
}

#[test]
fn bodies_meet_only_where_their_masks_share_a_bit() {
    let passes = |mask| {
        let wall = format!(
            "return kind({{ body = {{ solid = true, mask = 2 }}, on_start = function() game.player().mask = {mask} end }})"
        );
        Stage::new(&[("kinds/a.luau", &wall)], "s.a.g #####").hold("right", 60).state.outcome.is_finished()
    };
    assert_eq!([1, 3].map(passes), [true, false]);
}

#[test]
fn messages_arrive_in_order_with_their_player() {
    let mut stage = Stage::with_kind(
        "return kind({ on_message = function(_, name, value, player) print(name, value, player) end })",
    );
    let message = |name: &str, value| Message { player: 0, name: name.to_owned(), value };
    stage
        .step(&Input {
            messages: vec![message("bid", Some(Value::Number(4.0))), message("pass", None)],
            ..Input::default()
        })
        .unwrap();
    assert_eq!(stage.printed, ["bid\t4\t1", "pass\tnil\t1"]);
}

#[test]
fn a_script_can_finish_the_level_toward_a_named_one_with_what_is_carried() {
    let mut stage =
        Stage::with_kind(&on_start("carry.keys = 2 game.add('keys') print(carry.keys) game.finish('secret')"));
    assert_eq!(stage.hold("", 1).printed, ["3"]);
    assert_eq!(stage.state.outcome, Outcome::Finished { to: Some("secret".into()) });
}

#[test]
fn the_console_evaluates_against_the_running_level() {
    let mut stage = Stage::new(&[], "s.o.o #####");
    let mut world = World { rules: &stage.rules, state: &mut stage.state, log: &mut Log::default() };
    let mut run = |line| stage.scripts.evaluate(&mut world, line).map_err(|problem| problem.to_string());
    assert_eq!(run("game.find('coin')[1]:remove()"), Ok("nil".to_owned()));
    assert_eq!(run("#game.find('coin')"), Ok("1".to_owned()));
    assert_eq!(run("error('no')"), Err("console:1: no".to_owned()));
}

#[test]
fn the_lever_of_the_manual_holds_its_gate_open_for_three_seconds() {
    let lever =
        include_str!("../../../../docs/scripting.md").split("```luau\n").nth(1).unwrap().split("```").next().unwrap();
    let program = program(&[("kinds/l.luau", lever)]);
    let mut level = level(&program.game, "sl.d.g ######");
    let [lever, gate] = ["l", "door"].map(|kind| level.objects().find(|object| object.kind == kind).unwrap().id);
    level.object_mut(lever).unwrap().fields.insert("gate".into(), gate.as_str().into());
    let finishes_after = |wait| {
        Stage::of(&level, program.clone()).hold("right", 8).hold("", wait).hold("right", 60).state.outcome.is_finished()
    };
    assert_eq!([120, 180].map(finishes_after), [true, false]);
}
