//! Translation.

use std::collections::BTreeSet;

use glam::UVec2;
use playproof_player::{Session, Start};
use playproof_render::Headless;
use playproof_sim::screens::Saved;

use crate::{
    course::template,
    theatre::{Theatre, files, load},
};

#[test]
fn text_follows_the_language_at_once_and_falls_back_to_what_is_written() {
    let source = r#"return screen({ on_tick = function() if menu.chosen() then settings.language = menu.chosen()
        print(words("{count} gems", { count = 1 }), words("{count} gems", { count = 4 }), words("Hi, {name}", { name = "{count}" }), words("Quit"), words("Back"))
    end end })"#;
    let german = "language = \"Deutsch\"\n[words]\n\"{count} gems\" = { 1 = \"Ein Stein\", other = \"{count} Steine\" }\n\"Hi, {name}\" = \"\"\nBack = \"Retour\"";
    let mut game = Theatre::open(&load(files(&[("title", source)]).with("words/de.toml", german)), Saved::default());
    assert_eq!(game.play("1 choose:de").printed(), "Ein Stein\t4 Steine\tHi, {count}\tBeenden\tRetour");
    assert_eq!(game.play("1 choose:xx").printed(), "1 gems\t4 gems\tHi, {count}\tQuit\tBack");
}

#[test]
fn the_kit_has_all_its_own_text_in_each_of_its_languages() {
    let extra = "require('@kit/screens/dialogue') return require('@kit/screens/slots')()";
    let program =
        load(template().with("screens/slots.luau", extra).with("words/es.toml", "").with("words/fr.toml", ""));
    let texts: BTreeSet<String> = program
        .marked_words()
        .into_iter()
        .filter(|(file, ..)| file.starts_with("@kit/"))
        .map(|(_, text, _)| text)
        .collect();
    assert!(texts.contains("Really?") && texts.contains("Loading…"));
    for code in ["de", "es", "fr"] {
        let entries = &program.screens.words.language(code).unwrap().entries;
        assert_eq!(texts.iter().filter(|text| !entries.contains_key(*text)).collect::<Vec<_>>(), [""; 0], "{code}");
    }
}

#[test]
fn a_sign_in_a_level_and_a_kind_that_draws_follow_the_language_and_still_play_alone() {
    let coin = "return kind({ draw = function() draw.text(words('Quit'), 0, 0, { size = 20 * settings.volume }) end })";
    let bare = "return screen({ on_start = function() levels.play('meadow') end })";
    let (mut headless, size) = (Headless::new().unwrap(), UVec2::new(320, 180));
    for (files, differs) in [
        (template(), true),
        (template().with("words/de.toml", ""), false),
        (template().with("words/de.toml", "").with("kinds/coin.luau", coin), true),
    ] {
        let program = load(files.with("screens/title.luau", bare));
        let [english, german] = ["en", "de"].map(|code| {
            let mut saved = Saved::default();
            saved.set_setting(&program.screens, "language", &code.into()).unwrap();
            let mut game = Theatre::open(&program, saved);
            headless.capture(size, |renderer, target| game.play("20").0.draw(renderer, target, size)).unwrap()
        });
        assert_eq!(english != german, differs);
        Session::new(&program, Start { level: "meadow".to_owned(), ..Start::default() }).unwrap();
    }
}
