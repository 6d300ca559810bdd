//! Importing again, and importing beside what the game already has.

use std::{fs, sync::Arc};

use glam::Vec2;
use playproof_level::{Collision, Files, Level, Object, ObjectId};

use crate::{
    tiled::{layer, map, shop},
    workshop::{Workshop, assert_says, called, png, said, tile},
};

fn paint(level: &mut Level, cell: [i32; 2], tile: &str) {
    let tiles = level.layers.iter_mut().find_map(|layer| Arc::make_mut(layer).tiles_mut()).unwrap();
    tiles.paint(cell.into(), Some(tile.parse().unwrap()));
}

fn place(level: &mut Level, kind: &str, at: [f32; 2]) {
    let objects = level.layers.iter_mut().find_map(|layer| Arc::make_mut(layer).objects_mut()).unwrap();
    objects.push(Arc::new(Object::new(ObjectId::random(), kind, Vec2::from(at))));
}

#[test]
fn a_changed_grid_gives_the_level_that_a_first_import_would() {
    let shop = Workshop::new();
    let first = shop.imported("cave.txt", "s.o.g\n#####\n");
    let changed = "sko.e.g\n###.###\n#######\n";
    let second = shop.imported("elsewhere/cave.txt", changed);
    assert_eq!(second.to_text(), shop.imported("fresh.txt", changed).to_text());
    assert_eq!(called(&second, "coin").id, called(&first, "coin").id);
    assert_eq!(shop.imported("cave.txt", "sg\n").to_text(), shop.imported("small.txt", "sg\n").to_text());
    assert_eq!(playproof_convert::source_of(&shop.folder, "cave"), shop.path("cave.txt").canonicalize().ok());
}

#[test]
fn edits_made_here_outlive_a_new_import_of_a_grid() {
    let shop = Workshop::new();
    let walker = called(&shop.imported("cave.txt", "s.e.o.g\n#######\n"), "walker").id;
    shop.edit("cave", |level| {
        paint(level, [1, 1], "terrain:spikes");
        place(level, "key", [1.5, 0.5]);
        level.object_mut(walker).unwrap().fields.insert("top_speed".to_owned(), 3.0.into());
    });
    shop.import("cave.txt", "s.e...g\n#####p#\n");
    assert_eq!(shop.drawn("cave"), "ske...g\n#x###p#\n");
    assert_eq!(shop.level("cave").object(walker).unwrap().fields["top_speed"], 3.0.into());
}

#[test]
fn an_object_placed_here_is_not_doubled_by_a_trip_through_a_grid() {
    let shop = Workshop::new();
    let coin = called(&shop.imported("cave.txt", "s.o.g\n#####\n"), "coin").id;
    shop.edit("cave", |level| {
        place(level, "key", [1.25, 0.5]);
        level.object_mut(coin).unwrap().at.x = 3.5;
    });
    let edited = shop.level("cave");
    let level = shop.imported("cave.txt", shop.drawn("cave").replace("#####", "##.##"));
    assert_eq!(shop.drawn("cave"), "sk.og\n##.##\n");
    assert_eq!(
        (level.object_count(), called(&level, "key"), called(&level, "coin")),
        (4, called(&edited, "key"), called(&edited, "coin"))
    );
}

#[test]
fn edits_made_here_outlive_a_new_import_of_a_map() {
    let shop = shop();
    let source = |cells, x: u32| {
        map(
            "",
            &format!("{}<objectgroup><object id='1' type='chest' x='{x}' y='0'/></objectgroup>", layer("a", "", cells)),
        )
    };
    let chest = called(&shop.imported("cave.tmx", source("1,1,1,1,0,0,0,0", 0)), "chest").id;
    shop.edit("cave", |level| {
        paint(level, [0, 0], "rock:3,1");
        level.object_mut(chest).unwrap().name = "treasure".to_owned();
    });
    let level = shop.imported("cave.tmx", source("1,2,1,1,0,0,0,0", 32));
    assert_eq!([tile(&level, "a", [0, 0]), tile(&level, "a", [1, 0])], ["rock:3,1", "rock:1,0"]);
    assert_eq!((called(&level, "treasure").id, called(&level, "treasure").at.x), (chest, 2.0));
}

#[test]
fn a_cell_changed_on_both_sides_is_reported() {
    let shop = Workshop::new();
    shop.import("cave.txt", "s.g\n###\n");
    shop.edit("cave", |level| paint(level, [1, 1], "terrain:spikes"));
    assert_says(
        &said(&shop.import("cave.txt", "s.g\n#p#\n").warnings),
        &["levels/cave.level", "both here and in the source"],
    );
}

#[test]
fn a_map_that_replaces_a_level_made_here_keeps_the_old_one_aside() {
    let shop = shop();
    let old = shop.folder.read("levels/meadow.level").unwrap();
    assert_says(&said(&shop.import("Meadow.tmx", map("", "")).warnings), &["levels/meadow.level.backup"]);
    assert_eq!(shop.folder.read("levels/meadow.level.backup").unwrap(), old);
    assert_eq!(shop.level("meadow").bounds.size.to_array(), [4, 2]);
}

#[test]
fn equal_files_are_shared_and_different_ones_of_one_name_are_kept_apart() {
    let shop = shop();
    let source = map("", &layer("a", "", "1,0,0,0,0,0,0,0"));
    let red_of = |name: &str| {
        let tile = tile(&shop.level(name), "a", [0, 0]);
        shop.picture(&shop.game().tilesets[tile.split(':').next().unwrap()].image).get_pixel(0, 0)[0]
    };
    shop.write("same/rock.png", png(64, 32, 1));
    shop.write("other/rock.png", png(64, 32, 2));
    shop.import("first.tmx", &source);
    assert_eq!(shop.import("same/second.tmx", &source).written, ["levels/second.level"]);
    shop.import("other/third.tmx", &source);
    shop.write("rock.png", png(64, 32, 3));
    shop.import("first.tmx", &source);
    assert_eq!(["first", "second", "third"].map(red_of), [3, 1, 2]);

    let own = shop.folder.read("tilesets/terrain.tileset").unwrap();
    assert_eq!(tile(&shop.imported("fourth.tmx", source.replace("Rock", "Terrain")), "a", [0, 0]), "terrain-2:0,0");
    assert_eq!(shop.folder.read("tilesets/terrain.tileset").unwrap(), own);
}

#[test]
fn a_changed_tileset_is_updated_in_place_with_the_edits_made_here() {
    let shop = shop();
    shop.import("cave.tmx", map("", ""));
    let text = shop.folder.read_text("tilesets/rock.tileset").unwrap();
    shop.folder.save("tilesets/rock.tileset", format!("{text}collision = \"solid\"\n").as_bytes()).unwrap();
    shop.write("rock.png", png(64, 32, 2));
    let imported = shop.import("cave.tmx", map("<tile id='1' type='deadly'/>", ""));
    assert_eq!(imported.written, ["art/imported/rock.png", "tilesets/rock.tileset"]);
    let rock = &shop.game().tilesets["rock"];
    assert_eq!(
        ["0,0", "1,0"].map(|key| rock.collision_of(&key.parse().unwrap())),
        [Collision::Solid, Collision::Deadly]
    );
}

#[test]
fn a_write_that_fails_undoes_those_before_it() {
    let shop = shop();
    fs::create_dir(shop.folder.root().join("levels/cave.level")).unwrap();
    assert_says(&shop.refusal("cave.tmx", map("", "")), &["levels/cave.level", "cannot be saved"]);
}

#[cfg(unix)]
#[test]
fn a_link_in_the_game_does_not_lead_a_write_out_of_it() {
    let shop = shop();
    fs::create_dir(shop.path("outside")).unwrap();
    std::os::unix::fs::symlink(shop.path("outside"), shop.folder.root().join("art/imported")).unwrap();
    assert_says(&shop.refusal("cave.tmx", map("", "")), &["outside the game"]);
}

#[test]
fn edits_made_here_and_then_in_an_export_are_all_kept_once() {
    let shop = Workshop::new();
    shop.import("cave.txt", "s...g\n#####\n");
    shop.edit("cave", |level| {
        paint(level, [1, 1], "terrain:spikes");
        place(level, "key", [1.5, 0.5]);
    });
    shop.export("cave", "cave.tmx");
    let coin = "<object id='9' type='coin' x='96' y='0' width='32' height='32'/></objectgroup>";
    let imported = shop.import(
        "cave.tmx",
        fs::read_to_string(shop.path("cave.tmx")).unwrap().replace("</objectgroup>\n</map>", &format!("{coin}</map>")),
    );
    assert_eq!((imported.warnings, shop.level("cave").object_count()), (Vec::new(), 4));
    assert_eq!(shop.drawn("cave"), "sk.og\n#x###\n");
}

#[test]
fn any_cell_that_only_one_side_changed_takes_that_change() {
    let (shop, mut random) = (Workshop::new(), fastrand::Rng::with_seed(7));
    let text = |cells: &[char]| cells.chunks(6).flat_map(|row| row.iter().chain(&['\n'])).collect::<String>();
    for round in 0..12 {
        let mut symbol = || random.choice("..#pxok".chars().collect::<Vec<_>>()).unwrap();
        let mut source: Vec<char> = (0..24).map(|_| symbol()).collect();
        let (name, file) = (format!("round{round}"), format!("round{round}.txt"));
        shop.import(&file, text(&source));
        // Odd cells that hold no object are painted here, and even ones change in the source.
        let painted: Vec<usize> = (1..24).step_by(2).filter(|index| !source[*index].is_alphabetic()).collect();
        shop.edit(&name, |level| {
            painted.iter().for_each(|index| paint(level, [*index as i32 % 6, *index as i32 / 6], "terrain:plank"))
        });
        for _ in 0..2 {
            source.iter_mut().step_by(2).for_each(|cell| *cell = symbol());
            assert_eq!(shop.import(&file, text(&source)).warnings, []);
            let mut expected = source.clone();
            painted.iter().for_each(|index| expected[*index] = 'p');
            assert_eq!(shop.drawn(&name), text(&expected));
        }
    }
}
