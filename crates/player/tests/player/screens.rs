//! The stack of screens, their fields, and the levels that they host.

use glam::{UVec2, Vec2};
use playproof_player::{Happening, ScreenSession};
use playproof_sim::screens::{Recording, Saved, Transition, View};

use crate::{
    course::{key, level, program, template},
    theatre::{Theatre, files, load},
};

const COUNTER: &str = r#"return screen({
    fields = { ticks = 0, fired = 0, heard = "" },
    on_tick = function(self)
        self.ticks += 1
        self.fired += if input.held("fire") then 1 else 0
        if menu.chosen() then screens.push(menu.chosen(), { note = "hello" }) print("still here") end
    end,
    on_return = function(self, value) self.heard = value end,
})"#;

fn above(keys: &str) -> String {
    format!(
        r#"return screen({{ {keys}, fields = {{ note = "" }},
        on_tick = function(self) if menu.pressed("accept") then screens.pop(self.note .. " back") end end }})"#
    )
}

#[test]
fn a_push_takes_effect_after_the_tick_and_a_pop_brings_a_value_back() {
    let mut game = Theatre::of(&[("title", COUNTER), ("over", &above("shows_beneath = true"))]);
    game.play("1 choose:over");
    assert_eq!((game.stack(), game.printed()), ("title over".to_owned(), "still here".to_owned()));
    game.play("10; 1 menu:accept");
    assert_eq!(
        (game.stack(), game.field("heard"), game.field("ticks")),
        ("title".into(), "\"hello back\"".into(), "2".into())
    );
}

#[test]
fn a_screen_that_runs_beneath_gets_no_input() {
    let mut game = Theatre::of(&[("title", COUNTER), ("over", &above("runs_beneath = true"))]);
    game.play("1 choose:over; 10 fire");
    assert_eq!((game.field("ticks"), game.field("fired")), ("12".into(), "0".into()));
    assert_eq!(game.0.play.lowest_shown(&game.0.screens), 0);
}

#[test]
fn the_stack_changes_only_once_the_transition_covers_the_picture() {
    let mut game = Theatre::of(&[("title", COUNTER), ("over", &above("transition = \"wipe\""))]);
    game.play("30; 1 choose:over; 9");
    assert_eq!((game.stack(), game.0.play.cover(0.0)), ("title".to_owned(), (Transition::Wipe, 0.5, true)));
    game.play("9");
    assert_eq!((game.stack(), game.0.play.cover(0.0).1), ("title over".to_owned(), 1.0));
    assert_eq!(game.play("18").0.play.cover(0.0).1, 0.0);
    assert_eq!(game.0.play.lowest_shown(&game.0.screens), 1);
}

#[test]
fn the_key_that_closes_a_menu_does_not_reach_the_game_until_it_is_pressed_again() {
    let mut game = Theatre::of(&[("title", COUNTER), ("over", &above("shows_beneath = true"))]);
    game.play("1 choose:over; 1; 5 menu:accept fire");
    assert_eq!((game.stack(), game.field("fired")), ("title".into(), "0".into()));
    assert_eq!(game.play("1; 3 fire").field("fired"), "3");
}

#[test]
fn replace_and_reset_swap_screens_and_popping_the_last_quits() {
    let source = r#"return screen({ transition = "cut", on_tick = function()
        if menu.chosen() == "pop" then screens.pop() elseif menu.chosen() then screens[menu.chosen()]("other") end end })"#;
    let mut game = Theatre::of(&[("title", source), ("other", source)]);
    assert_eq!(game.play("1 choose:push; 1 choose:replace; 1 choose:push").stack(), "title other other");
    assert_eq!(game.play("1 choose:reset").stack(), "other");
    assert!(game.play("1 choose:pop").0.play.has_quit());
}

#[test]
fn lists_change_in_place_numbers_stay_in_range_and_timers_fire_on_time() {
    let mut game = Theatre::of(&[(
        "title",
        r#"return screen({ fields = { rows = { type = "list" }, lives = { default = 3, min = 0 } },
            on_start = function(self) self.rows = { { x = 1 } } screens.after(0.5, "late") screens.after(0.1, "never") screens.cancel("never") end,
            on_timer = function(self, name) self.rows[1].x += 1 table.insert(self.rows, name) self.lives -= 9 end })"#,
    )]);
    assert_eq!(game.play("28").field("rows"), "[{ x = 1 }]");
    assert_eq!((game.play("1").field("rows"), game.field("lives")), ("[{ x = 2 }, \"late\"]".into(), "0".into()));
}

#[test]
fn a_mistake_in_a_screen_names_its_file_and_its_cause() {
    for (body, line, cause) in [
        ("self.scor = 1", Some(3), "declares no field `scor`; did you mean `score`?"),
        ("screens.push('titel')", Some(3), "no screen `titel`; did you mean `title`?"),
        ("screens.push('title', { score = {} })", Some(3), "`score` must be"),
        ("screens.pop(nil, 'swirl')", Some(3), "cut, fade, wipe or iris"),
        ("levels.play('nowhere')", Some(3), "no level `nowhere`"),
        ("levels.restart()", Some(3), "no level is being played"),
        ("save.gold = 1", Some(3), "[save] in game.toml has no `gold`"),
        ("while true do screens.push('title') end", Some(3), "limit of 64 screens"),
        ("self.score = print", None, "after `on_tick`, in `score`"),
    ] {
        let source = format!(
            "return screen({{ fields = {{ score = 0 }},\non_tick = function(self) if menu.pressed('back') then\n{body} end end }})"
        );
        let problem = Theatre::of(&[("title", &source)]).attempt("1 menu:back").unwrap_err();
        assert_eq!((problem.file.as_str(), problem.line()), ("screens/title.luau", line), "{problem}");
        assert!(problem.message.contains(cause), "{problem}");
    }
}

#[test]
fn a_declaration_that_is_wrong_or_keeps_state_of_its_own_is_refused_at_load() {
    for (source, cause) in [
        ("return screen({ on_tik = function() end })", "did you mean `on_tick`?"),
        ("return screen({ size = { 0, 5 } })", "at least 1"),
        ("local n = 0 return screen({ on_tick = function() n += 1 end })", "would keep its value"),
        ("return 5", "must end with `return screen"),
    ] {
        let program = load(files(&[("title", source)]));
        assert!(program.broken().is_some_and(|problem| problem.message.contains(cause)), "{:?}", program.problems);
    }
}

#[test]
fn a_declared_box_is_whole_and_centred_in_any_window() {
    let view = View::new(Some(Vec2::new(400.0, 300.0)), UVec2::new(1600, 600));
    assert_eq!(view, View { corner: Vec2::new(-200.0, 0.0), size: Vec2::new(800.0, 300.0), scale: 2.0 });
    assert_eq!(View::new(None, UVec2::new(360, 800)).size, Vec2::new(720.0, 1600.0));
}

fn hosting(handlers: &str) -> Theatre {
    let title = format!(
        "return screen({{ on_start = function() levels.play('1', {{ carry = {{ coins = 4 }} }}) end, {handlers} }})"
    );
    let bell = "return kind({ on_message = function(self, name, value) carry.coins += value game.emit(name) end })";
    let mut course = level(&["s.o.k.g", "#######"]);
    let key = course.objects().find(|object| object.kind == "key").unwrap().id;
    course.object_mut(key).unwrap().kind = "bell".to_owned();
    let files = template().with("screens/title.luau", title).with("kinds/bell.luau", bell);
    Theatre::open(&program(files, &[course.clone(), course]), Saved::default())
}

#[test]
fn a_screen_reads_its_level_hears_from_it_and_reaches_it_by_messages() {
    let mut game = hosting(
        "on_tick = function() if menu.pressed('accept') then levels.send('ring', 10) end end,
         on_event = function(_, name) print(name, carry.coins) end,
         on_finish = function(_, next) print(next, levels.carried().coins, levels.outcome()) end",
    );
    assert_eq!(game.play("1 menu:accept; 120 right").printed(), "ring\t14; 2\t15\tfinished");

    // The level's own replay holds the message, and so ends alike with no screen.
    let run = game.0.shown_run().unwrap();
    let program = playproof_script::Program::load((*game.0.screens.game).clone());
    let alone = run.recorded().unwrap().run(&run.rules, &mut program.scripts().unwrap()).unwrap();
    assert_eq!(alone.hash(), run.state.hash());
}

#[test]
fn a_screen_cannot_change_its_level_nor_use_up_its_chance() {
    for change in [
        "carry.coins = 99",
        "game.player().position = vector.create(5, 0)",
        "game.find('coin')[1]:remove()",
        "game.finish()",
    ] {
        let mut game = hosting(&format!("on_tick = function() if menu.pressed('accept') then {change} end end"));
        assert!(game.attempt("1 menu:accept").unwrap_err().message.contains("may only read"), "{change}");
        assert_eq!(game.0.play.stack[0].level.as_ref().unwrap().state.carried[0], 4.0.into());
    }
    let hash = |mut game: Theatre| game.play("9").0.shown_run().unwrap().state.hash();
    assert_eq!(hash(hosting("on_tick = function() math.random() end")), hash(hosting("")));
}

#[test]
fn a_kind_cannot_read_what_is_saved() {
    let nosy = "return kind({ on_tick = function() if input.held('jump') then print(settings.volume) end end })";
    let files = template()
        .with("kinds/coin.luau", nosy)
        .with("screens/title.luau", "return screen({ on_start = function() levels.play('1') end })");
    let problem = Theatre::open(&program(files, &[level(&["s..o.g", "######"])]), Saved::default())
        .attempt("1 jump")
        .unwrap_err();
    assert!(problem.file == "kinds/coin.luau" && problem.message.contains("`carry`"), "{problem}");
}

#[test]
fn what_devices_do_is_recorded_and_its_text_replays_to_the_same_hash() {
    let source = r##"return screen({ fields = { log = { type = "list" } }, on_tick = function(self)
        table.insert(self.log, { menu.typed(), menu.wheel(), menu.keys_down(), menu.cursor() or false, controls.device(),
            menu.held("click"), input.held("fire"), screens.size(), math.random(1000), settings.volume }) end })"##;
    let program = load(files(&[("title", source)]));
    let mut opening = Recording { seed: 77, ..ScreenSession::opening(&program, None).unwrap() };
    opening.saved.set_setting(&program.screens, "volume", &0.25.into()).unwrap();
    let mut session = ScreenSession::new(&program, &opening).unwrap();
    for (happening, width) in [
        (Happening::Pointer(Some(Vec2::new(10.0, 20.0))), 800),
        (Happening::Key { key: key("Space"), down: true }, 800),
        (Happening::Typed("a #|:'''é\u{8}".to_owned()), 800),
        (Happening::Wheel(-2.0), 640),
        (Happening::Key { key: key("PadA"), down: true }, 640),
        (Happening::Touch { at: Vec2::new(5.0, 6.0), down: true }, 640),
        (Happening::LostFocus, 640),
    ] {
        session.handle(happening);
        for _ in 0..3 {
            let input = session.take_input(UVec2::new(width, 720));
            session.tick(&input);
        }
    }
    let controls = &program.game.manifest.controls;
    let read = Recording::parse("test", &session.recorded().to_text(controls), controls).unwrap().unwrap();
    let end = read.run(&program.screens, &mut program.scripts_with_screens().unwrap(), |_, _| {}).unwrap();
    assert_eq!(end.hash(), session.play.hash());
    assert!(!read.diverges(&program.screens, &end));
    let log = end.stack[0].fields[0].to_string();
    assert!(
        ["a #|:'''é", "-2", "PadA", "\"touch\"", "[720, 810]", "0.25"].iter().all(|seen| log.contains(seen)),
        "{log}"
    );

    let reseeded = Recording { seed: 78, ..read };
    let end = reseeded.run(&program.screens, &mut program.scripts_with_screens().unwrap(), |_, _| {}).unwrap();
    assert!(reseeded.diverges(&program.screens, &end));
}

#[test]
fn a_line_of_a_replay_that_makes_no_sense_is_named() {
    for (line, cause) in [
        ("1 menu:fire", "a menu's buttons are"),
        ("1 cursor:7", "cursor:640,360"),
        ("menu:up", "count of ticks"),
        ("1 chose:play", "means nothing"),
    ] {
        let problem =
            Recording::parse("a", &format!("screen = \"title\"\ninputs = '''\n5\n{line}\n'''"), &Default::default())
                .unwrap_err();
        assert!(problem.line() == Some(4) && problem.message.contains(cause), "{problem}");
    }
}

#[test]
fn a_screen_steers_its_level_as_a_stick_would_and_a_listener_hears_only_running() {
    let manifest =
        "name = 'Test'\ncontrols.buttons.run = 'Shift'\ncontrols.axes = { move_x = ['A', 'D'], move_y = ['W', 'S'] }";
    let object = |kind, x| format!("[[layer.object]]\nkind = '{kind}'\nat = [{x}, 5]\n");
    let level = format!("size = [20, 10]\n[[layer]]\ntype = 'objects'\n{}{}", object("thief", 2), object("guard", 8));
    let title = "return screen({ fields = { at = { type = 'vector' }, heard = { default = false } },
        on_start = function() levels.play('yard') end, on_event = function(self) self.heard = true end,
        on_tick = function(self)
            levels.steer(vector.create(1, 0), if menu.held('accept') then { 'run' } else nil)
            self.at = vector.floor(game.player().position + vector.one / 2)
        end })";
    let game = files(&[("title", title)]).with("game.toml", manifest).with("levels/yard.level", level);
    let game =
        game.with("kinds/thief.luau", "return kind({ topdown = { speed = 3, run_speed = 6, isometric = true } })");
    let game =
        game.with("kinds/guard.luau", "return kind({ hearing = {}, on_hear = function() game.emit('heard') end })");
    let mut theatre = Theatre::open(&load(game), Default::default());
    assert_eq!((theatre.play("60").field("at"), theatre.field("heard")), ("[5, 5]".into(), "false".into()));
    assert_eq!((theatre.play("60 menu:accept").field("at"), theatre.field("heard")), ("[11, 5]".into(), "true".into()));
}
