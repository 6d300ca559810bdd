//! The debugger, scripts that go wrong, the console and the problems list.

use egui::Key;
use playproof_level::Value;

use crate::{
    arena,
    desk::{CTRL, Desk, NONE, SHIFT},
};

#[test]
fn a_click_on_an_entity_shows_its_fields_and_a_tweak_changes_only_the_run() {
    let mut desk = Desk::scripted("if self.armed then self.count += 1 end", &[]);
    desk.key(NONE, Key::F5);
    desk.click([8.5, 2.5]);
    assert!(desk.says("Thing #1"));
    desk.press_button("Armed");
    desk.fill_in("Count", "500");
    desk.ui.run_steps(5);
    assert_eq!(desk.live_field("thing8", "count"), Value::Number(500.0));
    desk.fill_in("Position X", "3");
    desk.fill_in("Keys", "2");
    assert_eq!(desk.state().entities[1].centre().x, 3.0);
    assert_eq!(desk.state().carry(&desk.editor().running().unwrap().rules)["keys"], Value::Number(2.0));
    assert!(!desk.editor().document.is_changed());

    // The timeline has the tweaks too.
    desk.key(NONE, Key::F7);
    assert_eq!(desk.live_field("thing8", "count"), Value::Number(500.0));
}

#[test]
fn the_debugger_gives_the_time_of_each_kind() {
    let mut desk = Desk::scripted("for i = 1, 2000 do self.count = i end", &[]);
    desk.key(NONE, Key::F5);
    desk.key(CTRL, Key::Num7);
    desk.ui.run_steps(5);
    assert!(desk.shows("Thing ×1 takes") && !desk.shows("Thing ×1 takes 0.0"));
    assert!(desk.shows("Player ×1 takes 0.0") && desk.shows("Moving and touching takes"));
}

#[test]
fn colliders_outline_the_bodies_and_not_the_sprites() {
    let mut desk = Desk::drawn(&["....", ".s..", "####"]);
    desk.run_right(1);
    let is_outlined = |desk: &Desk| {
        let corner = desk.at((desk.player() - glam::Vec2::new(0.7, 0.85) / 2.0).into());
        desk.shapes().any(|shape| matches!(shape, egui::Shape::Path(path) if path.points[0].distance(corner) < 0.1))
    };
    assert!(!is_outlined(&desk));
    desk.key(SHIFT, Key::F3);
    assert!(is_outlined(&desk));
}

#[test]
fn an_error_stops_play_at_its_tick_with_the_stack_and_a_mended_script_goes_on() {
    let script = |last: u32| {
        format!(
            "--!strict\nlocal function tally(self)\n\tif game.tick() == {last} then error(\"boom\") end\n\
             \tself.count += 1\nend\nreturn kind({{\n\tfields = {{ count = {{ default = 0 }} }},\n\
             \ton_tick = function(self)\n\t\ttally(self)\n\tend,\n}})\n"
        )
    };
    let mut desk = Desk::scripted("", &[("kinds/thing.luau", &script(70))]);
    desk.key(NONE, Key::F5);
    desk.wait_for_title("script error");
    assert!(desk.shows("Script error at tick 70") && desk.shows("in on_tick of thing") && desk.shows("boom"));
    assert_eq!((desk.tick(), desk.live_field("thing8", "count")), (69, Value::Number(69.0)));
    desk.key(NONE, Key::F6);
    assert!(desk.title_says("script error") && desk.tick() == 69 && desk.shows("kinds/thing.luau:3"));
    desk.press_button("kinds/thing.luau:9");
    assert!(desk.shows("tally(self)"));

    desk.put_on_disk("kinds/thing.luau", &script(0));
    desk.wait_for_title("paused");
    desk.key(NONE, Key::F6);
    desk.wait_until(|desk| desk.tick() > 80);
    assert_eq!(desk.live_field("thing8", "count"), Value::Number(desk.tick().into()));
}

#[test]
fn a_script_that_runs_wild_takes_down_neither_the_editor_nor_unsaved_work() {
    let wild = [
        ("while true do end", "endless loop"),
        ("local all = {} for i = 1, 1e5 do all[i] = table.create(1e6, i) end", "256 MiB"),
        ("local function deeper() return 1 + deeper() end deeper()", "stack overflow"),
        ("local nothing = nil nothing.here = 1", "attempt to index nil"),
    ];
    for (body, cause) in wild {
        let mut desk = Desk::scripted(body, &[]);
        desk.click([4.5, 0.5]);
        desk.key(NONE, Key::F5);
        desk.wait_for_title("script error");
        let problem = &desk.editor().script_fault().unwrap().problem;
        assert!(problem.location() == "kinds/thing.luau:5" && desk.shows(cause), "{body}: {problem}");
        desk.key(NONE, Key::F5);
        desk.key(CTRL, Key::S);
        desk.wait_until(|desk| !desk.editor().document.is_changed());
        assert!(desk.read("levels/room.level").contains("....#......."));
    }
}

#[test]
fn the_console_shows_what_scripts_print_and_runs_lines_against_the_game() {
    let mut desk = Desk::scripted("if game.tick() == 2 then print(\"hello\", 7) game.emit(\"bell\") end", &[]);
    desk.run_right(1);
    desk.enter("game.player().position = vector.create(6, 1, 0)");
    assert!(desk.shows("hello\t7") && desk.shows("emitted bell") && desk.player().x == 6.0);
    desk.enter("game.player().position.x * 7");
    assert_eq!(desk.text_in("42"), "42");
    desk.enter("while true do end");
    assert!(desk.shows("endless loop") && desk.title_says("paused"));

    [Key::ArrowUp, Key::ArrowUp].into_iter().for_each(|key| desk.key(NONE, key));
    desk.type_text(" + 1");
    desk.key(NONE, Key::Enter);
    assert_eq!(desk.text_in("43"), "43");
    desk.press_button("Clear the console");
    assert!(!desk.shows("hello"));
}

#[test]
fn with_no_game_running_the_console_sees_the_levels_start_and_changes_nothing() {
    let mut desk = Desk::drawn(&[".s.o.o.o", "########"]);
    desk.enter("game.find(\"coin\")[1]:remove()");
    desk.enter("#game.find(\"coin\") * 111");
    assert!(desk.shows("333") && !desk.editor().document.is_changed());
}

fn problems_at(desk: &Desk, file: &str) -> usize {
    desk.editor().findings().iter().filter(|finding| finding.problem.file == file).count()
}

#[test]
fn a_problem_follows_the_edit_and_its_row_goes_to_the_object_and_mends_it() {
    let mut desk = Desk::drawn(&["........", ".s...o..", "########"]);
    desk.key(CTRL, Key::Num8);
    desk.click([5.5, 1.5]);
    desk.wait_until(|desk| problems_at(desk, "levels/room.level") == 1);
    let finding = desk.editor().findings().into_iter().find(|finding| finding.rule == "in-wall").unwrap();
    desk.press_button(&format!("Go to levels/room.level, object coin5: {}", finding.problem.message));
    assert_eq!(desk.selected(), ["coin5"]);
    desk.press_button(&finding.fixes[0].label);
    desk.wait_until(|desk| problems_at(desk, "levels/room.level") == 0);
    assert_ne!(desk.object("coin5").at.truncate(), glam::Vec2::new(5.5, 1.5));
    desk.key(CTRL, Key::Z);
    desk.wait_until(|desk| problems_at(desk, "levels/room.level") == 1);
}

#[test]
fn a_problem_in_another_level_opens_that_level() {
    let cellar = arena::level(&["........", ".s...o..", "########"]).replace("[5.5, 1.5]", "[5.5, 2.5]");
    let mut desk = Desk::with(&[("levels/cellar.level", &cellar)]);
    desk.key(CTRL, Key::Num8);
    desk.wait_until(|desk| desk.editor().findings().iter().any(|finding| finding.rule == "in-wall"));
    let problem = desk.editor().findings().into_iter().find(|finding| finding.rule == "in-wall").unwrap().problem;
    desk.press_button(&format!("Go to {}: {}", problem.location(), problem.message));
    assert_eq!((desk.editor().document.title(), desk.selected()), ("cellar", vec!["coin5"]));
}

#[test]
fn a_problem_in_a_script_opens_the_file_at_its_line() {
    let lines: String = (1..200).map(|number| format!("-- remark {number}.\n")).collect();
    let mut desk = Desk::with(&[("kinds/long.luau", &format!("{lines}local = oops\n"))]);
    desk.key(CTRL, Key::Num8);
    desk.wait_until(|desk| problems_at(desk, "kinds/long.luau") > 0);
    let problem = desk.editor().program.broken().unwrap().clone();
    desk.press_button(&format!("Go to kinds/long.luau:200: {}", problem.message));
    assert!(desk.shows("local = oops") && !desk.shows("remark 1."));
    desk.press_button("Close the file");
    assert!(!desk.shows("local = oops"));
}
