//! The asset browser, and renaming and deleting from it.

use std::fs;

use egui::Key;
use playproof_level::{Files, MemoryFiles};
use playproof_script::Program;

use crate::desk::{CTRL, Desk, NONE, ROOM};

const PORTAL: &str = r#"--!strict
return kind({
	sprite = 'coin', -- a coin
	on_touch = function(self: Portal, other: Entity)
		if other.kind == "coin" then
			print("coin")
			sound.play("coin", { at = self.position })
			effects.burst("coin", self.position)
			local found: Coin? = game.find("coin")[1]
			game.finish("caverns")
		end
	end,
})
"#;

fn hub() -> String {
    ROOM.replace("fields.power = 2", "# Secret.\nfields.leads_to = 'caverns'\nfields.skin = \"art/key.svg\"")
}

fn choose(desk: &mut Desk, path: &str, item: &str) {
    desk.key(CTRL, Key::B);
    desk.fill_in("Search the assets", path);
    desk.control(path).click_secondary();
    desk.settle();
    desk.press_button(item);
}

fn rename(desk: &mut Desk, path: &str, name: &str) {
    choose(desk, path, "Rename…");
    desk.type_text(name);
    desk.key(NONE, Key::Enter);
}

fn all_bytes(desk: &Desk) -> Vec<(String, Vec<u8>)> {
    let files = MemoryFiles::copy_of(&desk.editor().folder).unwrap();
    files.list("").into_iter().map(|path| (path.clone(), files.read(&path).unwrap())).collect()
}

#[test]
fn the_browser_finds_assets_and_a_click_opens_or_places_one() {
    let mut desk = Desk::new();
    desk.key(CTRL, Key::B);
    desk.fill_in("Search the assets", "Walker");
    assert!(desk.shows("art/walker.svg") && desk.shows("art/walker.sprite") && !desk.shows("art/coin.svg"));
    desk.press_button("kinds/walker.luau");
    desk.click([6.5, 4.5]);
    assert!(desk.level().objects().any(|object| object.kind == "walker"));
    desk.key(CTRL, Key::Z);
    desk.fill_in("Search the assets", "level sky");
    desk.press_button("levels/skyway.level");
    assert_eq!(desk.editor().document.title(), "skyway");
}

#[test]
fn renaming_a_level_mends_the_order_exits_scripts_and_replays_and_nothing_else() {
    let replay = "format = 1\nlevel = \"caverns\"\ninputs = '''\n1 right\n'''\n";
    let hub = hub().replace('\n', "\r\n");
    let mut desk =
        Desk::with(&[("levels/hub.level", &hub), ("kinds/portal.luau", PORTAL), ("replays/caverns.replay", replay)]);
    let (manifest, level) = (desk.read("game.toml"), desk.read("levels/caverns.level"));
    rename(&mut desk, "levels/caverns.level", "deep mine");
    assert_eq!(desk.read("game.toml"), manifest.replace("\"caverns\"", "\"deep mine\""));
    assert_eq!(desk.read("levels/hub.level"), hub.replace("'caverns'", "'deep mine'"));
    assert_eq!(desk.read("kinds/portal.luau"), PORTAL.replace("caverns", "deep mine"));
    assert_eq!(desk.read("replays/deep mine.replay"), replay.replace("caverns", "deep mine"));
    assert_eq!(desk.read("levels/deep mine.level"), level);
    assert!(!desk.editor().level_names.contains(&"caverns".to_owned()));
}

#[test]
fn renaming_a_kind_leaves_the_sprite_of_the_same_name_alone() {
    let mut desk = Desk::with(&[("kinds/portal.luau", PORTAL)]);
    let meadow = desk.read("levels/meadow.level");
    rename(&mut desk, "kinds/coin.luau", "gold_piece");
    let mended = PORTAL.replace("== \"coin", "== \"gold_piece").replace("find(\"coin", "find(\"gold_piece");
    assert_eq!(desk.read("kinds/portal.luau"), mended.replace("Coin?", "GoldPiece?"));
    assert_eq!(desk.read("levels/meadow.level"), meadow.replace("kind = \"coin\"", "kind = \"gold_piece\""));
    assert!(
        desk.read("game.toml").contains("o = { kind = \"gold_piece\" }")
            && desk.read("game.toml").contains("icon = \"coin\"")
    );
    assert_eq!(desk.editor().kind("gold_piece").unwrap().sprite.as_deref(), Some("coin"));
}

#[test]
fn a_kind_a_sound_and_a_particle_effect_of_one_name_are_told_apart() {
    let particles = "format = 1\nsprite = \"coin\"\non = [\"coin.removed\"]\n";
    let mut desk = Desk::with(&[("kinds/portal.luau", PORTAL), ("art/coin.particles", particles)]);
    let (coin, meadow) = (desk.read("kinds/coin.luau"), desk.read("levels/meadow.level"));
    rename(&mut desk, "sounds/meadow.sound", "tune");
    assert_eq!(desk.read("levels/meadow.level"), meadow.replace("music = \"meadow\"", "music = \"tune\""));
    rename(&mut desk, "kinds/coin.luau", "gold");
    assert_eq!(desk.read("kinds/gold.luau"), coin);
    rename(&mut desk, "sounds/coin.sound", "clink");
    assert_eq!(desk.read("kinds/gold.luau"), coin.replace("collect = \"coin\"", "collect = \"clink\""));
    rename(&mut desk, "art/coin.particles", "glint");
    assert_eq!(desk.read("art/glint.particles"), particles.replace("coin.removed", "gold.removed"));
    let portal = desk.read("kinds/portal.luau");
    assert!(
        portal.contains("play(\"clink\"") && portal.contains("burst(\"glint\"") && portal.contains("print(\"coin\")")
    );
}

#[test]
fn text_that_is_only_spelled_the_same_changes_if_it_is_left_ticked() {
    let script = "local LOOT = {\n'walker',\n'walker',\n}\nreturn kind({})\n";
    let mut desk = Desk::with(&[("kinds/chest.luau", script)]);
    choose(&mut desk, "kinds/walker.luau", "Rename…");
    desk.press_button("kinds/chest.luau:3");
    desk.fill_in("New name", "beetle");
    desk.press_button("Rename");
    assert_eq!(desk.read("kinds/chest.luau"), script.replacen("walker", "beetle", 1));
}

#[test]
fn every_asset_of_the_template_can_be_renamed_without_a_new_problem_and_back_to_the_same_bytes() {
    let mut desk = Desk::with(&[("levels/room.level", &hub())]);
    let before = all_bytes(&desk);
    let paths = [
        "tilesets/terrain.tileset",
        "art/props.svg",
        "art/key.svg",
        "art/key.sprite",
        "kinds/key.luau",
        "levels/meadow.level",
    ];
    for path in paths {
        let stem = path.split(['/', '.']).nth(1).unwrap();
        rename(&mut desk, path, "other");
        assert!(!desk.folder.path().join(path).exists(), "{path}");
        let program = Program::open(desk.folder.path()).unwrap();
        assert_eq!(program.broken(), None);
        for name in program.game.level_names() {
            let level = program.game.level(&name).unwrap();
            assert!(
                level.objects().all(|object| object.kind.is_empty() || program.kinds.named(&object.kind).is_some()),
                "{path}"
            );
        }
        let is_named =
            |text: &str| text.contains(&format!("\"{path}\"")) || (stem == "terrain" && text.contains("\"terrain:"));
        assert!(!all_bytes(&desk).iter().any(|(_, bytes)| is_named(&String::from_utf8_lossy(bytes))), "{path}");
        rename(&mut desk, &path.replace(&format!("/{stem}."), "/other."), stem);
        assert!(all_bytes(&desk) == before, "{path}");
    }
}

#[test]
fn unsaved_edits_follow_a_renaming_and_stay_unsaved() {
    let mut desk = Desk::new();
    desk.click([0.5, 0.5]);
    rename(&mut desk, "tilesets/terrain.tileset", "earth");
    desk.click([1.5, 0.5]);
    assert_eq!(desk.read("levels/room.level"), ROOM.replace("terrain:", "earth:"));
    desk.key(NONE, Key::F2);
    desk.type_text("hall");
    desk.key(NONE, Key::Enter);
    assert!(desk.editor().title().starts_with("hall*"));
    desk.key(CTRL, Key::S);
    desk.wait_until(|desk| !desk.editor().document.is_changed());
    assert_eq!(
        desk.read("levels/hall.level"),
        ROOM.replace("terrain:", "earth:").replacen("............", "##..........", 1)
    );
}

#[test]
fn a_taken_name_or_a_read_only_file_changes_nothing() {
    let mut desk = Desk::new();
    let before = all_bytes(&desk);
    rename(&mut desk, "levels/caverns.level", "Meadow");
    assert!(desk.shows("The game has a level of that name."));
    let manifest = desk.folder.path().join("game.toml");
    let mut permissions = fs::metadata(&manifest).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&manifest, permissions).unwrap();
    desk.fill_in("New name", "mine");
    desk.press_button("Rename");
    assert!(desk.shows("game.toml: this file is read-only"));
    assert!(all_bytes(&desk) == before);
}

#[test]
fn deleting_says_what_names_the_asset_and_can_be_taken_back() {
    let mut desk = Desk::with(&[("levels/hub.level", &hub())]);
    let before = all_bytes(&desk);
    choose(&mut desk, "levels/caverns.level", "Delete…");
    assert!(desk.shows("levels/hub.level"));
    desk.press_button("Move to the trash");
    assert_eq!(desk.editor().program.game.manifest.levels, ["meadow", "skyway"]);
    assert!(!desk.editor().level_names.contains(&"caverns".to_owned()));
    desk.press_button("Bring back caverns");
    assert!(all_bytes(&desk) == before);
}
