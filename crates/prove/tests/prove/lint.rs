//! Each rule on a small level of the platformer template, and its fixes.

use std::{path::Path, sync::Arc};

use playproof_level::{Files, Folder, Game, Level, MemoryFiles, Severity, merge};
use playproof_prove::lint::{self, Finding};
use playproof_script::Program;

const ROOM: &str = r##"[[layer]]
id = "ground"
collider = true
legend."#" = "terrain:ground"
tiles = '''
........
.....#..
########
'''

[[layer]]
id = "things"

[[layer.object]]
id = "start"
kind = "player"
at = [0.5, 1.5]

[[layer.object]]
id = "end"
kind = "goal"
at = [7.5, 1.5]
"##;

fn template() -> MemoryFiles {
    let folder = Folder::open(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../templates/platformer")).unwrap();
    MemoryFiles::copy_of(&folder).unwrap()
}

fn load(files: MemoryFiles) -> Program {
    Program::load(Game::load(Arc::new(files)).unwrap())
}

fn with_room(text: &str) -> Program {
    load(template().with("levels/room.level", text))
}

fn edited(file: &str, old: &str, new: &str) -> Program {
    let text = template().read_text(file).unwrap();
    assert!(text.contains(old));
    load(template().with(file, text.replacen(old, new, 1)))
}

fn with_object(keys: &str) -> String {
    format!("{ROOM}\n[[layer.object]]\nid = \"extra\"\n{keys}\n")
}

#[track_caller]
fn only(program: &Program, rule: &str, severity: Severity) -> Finding {
    let mut found = lint::game(program);
    let kinds: Vec<_> = found.iter().map(|finding| (finding.rule, finding.problem.severity)).collect();
    assert_eq!(kinds, [(rule, severity)], "{found:#?}");
    found.remove(0)
}

/// Checks that the room has one finding, on the line that holds `on`, and that each fix mends it. Returns the level
/// after the first fix.
#[track_caller]
fn mended(text: &str, rule: &str, severity: Severity, on: Option<&str>) -> Level {
    let program = with_room(text);
    let finding = only(&program, rule, severity);
    let line = on.map(|on| text.lines().position(|line| line.contains(on)).unwrap() as u32 + 1);
    assert_eq!((finding.problem.file.as_str(), finding.problem.line()), ("levels/room.level", line));
    let after = finding.fixes.iter().map(|fix| {
        let mut level = program.game.level("room").unwrap();
        fix.apply(&mut level);
        assert!(lint::level(&program, "room", &level).iter().all(|left| left.rule != rule), "{fix:?} mends nothing");
        level
    });
    after.collect::<Vec<_>>().remove(0)
}

fn extra(level: &Level) -> &playproof_level::Object {
    level.object("extra".parse().unwrap()).unwrap()
}

#[test]
fn the_template_is_clean_and_so_is_an_unlisted_level_with_markers_and_notes_of_its_own() {
    let marker = "kind = \"ambience\"\nat = [-40, 2.5]\nfields.volume = 3\nreviewed_by = \"me\"";
    let found = lint::game(&with_room(&with_object(marker)));
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn a_level_needs_a_start_and_a_goal_unless_it_says_that_it_has_none() {
    let level = mended(&ROOM.replace("\"player\"", "\"coin\""), "starts", Severity::Error, None);
    assert!(level.objects().any(|object| object.kind == "player" && object.at.y == 1.5));
    mended(&ROOM.replace("\"goal\"", "\"coin\""), "no-goal", Severity::Error, None);
    let arena = format!("goal = false\n{}", ROOM.replace("\"goal\"", "\"coin\"").replace("\"player\"", "\"coin\""));
    assert!(lint::game(&with_room(&arena)).is_empty());
}

#[test]
fn a_script_that_finishes_the_level_is_a_goal_only_where_its_kind_is_placed() {
    let bell = "return kind({ on_touch = function(self, other)\n game.finish()\n end })";
    let with = |kind: &str| {
        load(template().with("kinds/bell.luau", bell).with("levels/room.level", ROOM.replace("\"goal\"", kind)))
    };
    assert!(lint::game(&with("\"bell\"")).is_empty());
    only(&with("\"coin\""), "no-goal", Severity::Error);
}

#[test]
fn a_second_start_in_a_game_for_one_is_a_warning() {
    let level =
        mended(&with_object("kind = \"player\"\nat = [2.5, 1.5]"), "starts", Severity::Warning, Some("[2.5, 1.5]"));
    assert_eq!(level.object_count(), 2);
}

#[test]
fn an_object_in_a_wall_moves_to_the_nearest_room_and_only_a_start_there_is_an_error() {
    let level =
        mended(&with_object("kind = \"coin\"\nat = [5.5, 1.5]"), "in-wall", Severity::Warning, Some("[5.5, 1.5]"));
    assert_eq!(extra(&level).at.to_array(), [5.5, 0.5, 0.0]);
    mended(&ROOM.replace("[0.5, 1.5]", "[0.5, 2.5]"), "in-wall", Severity::Error, Some("[0.5, 2.5]"));
}

#[test]
fn an_object_past_a_side_is_outside_but_one_above_the_open_top_is_not() {
    let level =
        mended(&with_object("kind = \"coin\"\nat = [20, 0.5]"), "outside", Severity::Warning, Some("[20, 0.5]"));
    assert_eq!(extra(&level).at.x, 7.5);
    assert!(lint::game(&with_room(&with_object("kind = \"coin\"\nat = [2, -2]"))).is_empty());
}

#[test]
fn an_exit_to_a_level_that_is_not_there_gets_the_closest_name() {
    let text = with_object("kind = \"goal\"\nat = [2.5, 1.5]\nfields.to = \"Caverns\"");
    assert_eq!(extra(&mended(&text, "dangling", Severity::Error, Some("fields.to"))).fields["to"], "caverns".into());
}

#[test]
fn a_field_must_name_an_object_of_its_level() {
    let with = |target: &str| {
        let lever = with_object(&format!("kind = \"lever\"\nat = [2.5, 1.5]\nfields.opens = \"{target}\""));
        let kind = "return kind({ fields = { opens = { type = \"object\" } } })";
        load(template().with("kinds/lever.luau", kind).with("levels/room.level", lever))
    };
    assert!(lint::game(&with("end")).is_empty());
    only(&with("gone"), "dangling", Severity::Error);
}

#[test]
fn a_missing_tile_is_reported_at_its_first_row() {
    let text = ROOM.replace("tiles = '''\n........", "legend.p = \"terrain:plnak\"\ntiles = '''\n..pp....");
    let level = mended(&text, "missing-tile", Severity::Error, Some("..pp...."));
    assert_eq!(level.layers[0].tiles().unwrap().tiles.get([3, 0].into()), "terrain:plank".parse().ok());
}

#[test]
fn a_picture_must_be_there_in_exactly_that_letter_case() {
    let text = format!("{ROOM}\n[[layer]]\nimage = \"art/Meadow_Sky.svg\"\n");
    let level = mended(&text, "missing-asset", Severity::Error, Some("image = "));
    assert!(level.to_text().contains("art/meadow_sky.svg"));
    let found = lint::game(&edited("kinds/key.luau", "sprite = \"key\"", "sprite = \"kye\""));
    assert_eq!(
        found[0].problem.to_string(),
        "kinds/key.luau:4: the game has no sprite or picture `kye` (did you mean `key`?)"
    );
}

#[test]
fn a_picture_is_unused_until_a_script_names_it() {
    let files = template().with("art/spare.png", "");
    assert_eq!(only(&load(files.clone()), "unused-asset", Severity::Warning).problem.file, "art/spare.png");
    assert!(lint::game(&load(files.with("kinds/sign.luau", "return kind({ sprite = \"art/spare.png\" })"))).is_empty());
}

#[test]
fn two_files_whose_names_differ_only_by_case_are_an_error() {
    only(
        &load(template().with("levels/room.level", ROOM).with("levels/Room.level", ROOM)),
        "letter-case",
        Severity::Error,
    );
}

#[test]
fn a_value_out_of_range_is_a_warning_and_one_of_the_wrong_type_an_error() {
    let walker = |speed: &str| with_object(&format!("kind = \"walker\"\nat = [2.5, 1.5]\nfields.speed = {speed}"));
    assert_eq!(
        extra(&mended(&walker("99"), "value", Severity::Warning, Some("speed"))).fields["speed"],
        20.0_f64.into()
    );
    assert!(extra(&mended(&walker("\"fast\""), "value", Severity::Error, Some("speed"))).fields.is_empty());
    mended(&format!("carry.keys = -1\n{ROOM}"), "value", Severity::Warning, Some("carry.keys"));
}

#[test]
fn slips_in_keys_fields_and_kinds_are_renamed_with_their_values() {
    for typed in ["fields.sped = 5", "speed = 5", "fields.Speed = 5"] {
        let text = with_object(&format!("kind = \"walker\"\nat = [2.5, 1.5]\n{typed}"));
        assert_eq!(extra(&mended(&text, "slip", Severity::Warning, Some(typed))).fields["speed"], 5.0_f64.into());
    }
    let hidden = with_object("kind = \"coin\"\nat = [2.5, 1.5]\nvisibel = false");
    assert!(!extra(&mended(&hidden, "slip", Severity::Warning, Some("visibel"))).visible);
    let text = with_object("kind = \"Coin\"\nat = [2.5, 1.5]");
    assert_eq!(extra(&mended(&text, "slip", Severity::Warning, Some("Coin"))).kind, "coin");
}

#[test]
fn names_in_the_manifest_must_stand_for_something() {
    let finding = only(&edited("game.toml", "\"caverns\"", "\"cavern\""), "manifest", Severity::Error);
    assert_eq!(finding.problem.help.as_deref(), Some("did you mean `caverns`?"));
    assert!(finding.problem.line().is_some());
    only(&edited("game.toml", "backdrop = \"meadow\"", "backdrop = \"x\""), "manifest", Severity::Warning);
    only(&edited("game.toml", "kind = \"coin\"", "kind = \"gem\""), "manifest", Severity::Warning);
    only(&edited("game.toml", "terrain:plank", "terrain:nothing"), "manifest", Severity::Warning);
}

#[test]
fn an_unreadable_file_is_reported_once_and_causes_no_other_finding() {
    only(&load(template().with("kinds/player.luau", "return kind({")), "unreadable", Severity::Error);
    only(&load(template().with("tilesets/terrain.tileset", "[")), "unreadable", Severity::Error);
    only(&load(template().with("levels/skyway.level", "[")), "unreadable", Severity::Error);
}

#[test]
fn a_merge_conflict_is_an_error_with_a_fix_for_each_side() {
    let moved = |to: &str| Level::parse("", &ROOM.replace("[7.5, 1.5]", to)).unwrap();
    let merged = merge::merge(&moved("[7.5, 1.5]"), &moved("[6.5, 1.5]"), &moved("[3.5, 1.5]"));
    mended(&merged.to_text(), "conflict", Severity::Error, Some("[[conflict]]"));
    let fixes = only(&with_room(&merged.to_text()), "conflict", Severity::Error).fixes;
    for (fix, at) in fixes.iter().zip(["[6.5, 1.5]", "[3.5, 1.5]"]) {
        let mut level = merged.clone();
        fix.apply(&mut level);
        assert_eq!(level, moved(at));
    }
}

#[test]
fn conflict_markers_are_an_error_even_where_the_versions_merge_cleanly() {
    let rows = "<<<<<<< .mine\n#.......\n||||||| .r1\n........\n=======\n.......#\n>>>>>>> .r2\n";
    let finding = only(&with_room(&ROOM.replace("........\n", rows)), "conflict", Severity::Error);
    assert_eq!(finding.problem.line(), Some(6));
}

#[test]
fn a_flood_of_one_kind_of_finding_is_cut_short_and_counted() {
    let buried = "\n[[layer.object]]\nkind = \"coin\"\nat = [2.5, 2.5]\n".repeat(250);
    let found = lint::game(&with_room(&format!("{ROOM}{buried}")));
    assert_eq!((found.len(), found[100].problem.message.as_str()), (101, "and 150 more like these (in-wall)"));
}

#[test]
fn a_sound_that_is_missing_unreadable_or_unused_is_found() {
    let program = edited("kinds/spring.luau", "self:animate(", "sound.play(\"cion\")\n\t\t\tself:animate(");
    let missing = only(&program, "sound", Severity::Error).problem;
    assert_eq!(missing.file, "kinds/spring.luau");
    assert_eq!(missing.help.as_deref(), Some("did you mean `coin`?"));
    let program = edited("kinds/player.luau", "jump = \"jump\"", "jump = \"jump\", spawn = \"hello\"");
    assert_eq!(only(&program, "sound", Severity::Error).problem.location(), "kinds/player.luau:5");
    let program = edited("sounds/coin.sound", "E6", "E");
    assert_eq!(only(&program, "sound", Severity::Error).problem.location(), "sounds/coin.sound:3");
    only(&with_room(&format!("fields.music = \"waltz\"\n{ROOM}")), "sound", Severity::Warning);
    only(&load(template().with("sounds/spare.ogg", "")), "unused-asset", Severity::Warning);
}

#[test]
fn text_that_a_language_lacks_is_named_with_where_it_is_written() {
    let sign = "-- words(\"A comment\")\nreturn kind({ help = words('It\\'s a \"sign\"') })";
    let problem = only(&load(template().with("kinds/sign.luau", sign)), "missing-words", Severity::Warning).problem;
    assert_eq!(
        problem.to_string().split(" (").next(),
        Some(r#"words/de.toml: "It's a \"sign\"" from kinds/sign.luau:2 has no translation"#)
    );
    let retitled = edited("levels/meadow.level", "Millbrook Meadow", "Millbrook Meadows");
    assert!(only(&retitled, "missing-words", Severity::Warning).problem.help.unwrap().contains("\"Millbrook Meadow\""));
}

#[test]
fn a_translation_that_loses_what_is_filled_in_is_found_on_its_line() {
    let program = load(template().with("words/en.toml", "[words]\n\"Best {time}\" = \"Record\""));
    let problem = only(&program, "missing-words", Severity::Warning).problem;
    assert!(problem.line() == Some(2) && problem.message.ends_with("leaves out {time}"), "{problem}");
}
