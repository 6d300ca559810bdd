//! Exports, and what they are when imported back.

use std::fs;

use calamine::{Data, Reader};
use playproof_level::{Files, Level, Manifest};

use crate::workshop::{Workshop, assert_says, said};

const GRID: &str = "......\nskdoeg\n#px##.\n......\n";

#[test]
fn a_grid_imports_back_equal_from_every_format() {
    let shop = Workshop::new();
    let level = shop.imported("cave.txt", GRID);
    for ending in playproof_convert::export_endings() {
        let name = format!("as-{ending}.{ending}");
        assert_eq!(shop.export("cave", &name).warnings, [], "{name}");
        shop.try_import(&shop.path(&name)).unwrap();
        assert_eq!(shop.level(&format!("as-{ending}")), level, "{name}");
    }
    assert_eq!(fs::read_to_string(shop.path("as-txt.txt")).unwrap(), GRID);
    assert!(fs::read_to_string(shop.path("as-csv.csv")).unwrap().starts_with(".,.,.,.,.,.\ns,k,d,o,e,g\n"));
}

#[test]
fn a_trip_through_any_format_leaves_a_level_made_here_untouched() {
    for ending in playproof_convert::export_endings() {
        let shop = Workshop::new();
        for name in shop.game().level_names() {
            let file = format!("{name}.{ending}");
            shop.export(&name, &file);
            let imported = shop.try_import(&shop.path(&file)).unwrap();
            assert_eq!((imported.written, imported.warnings), (Vec::new(), Vec::new()), "{file}");
        }
    }
}

#[test]
fn a_grid_names_what_it_leaves_out() {
    let shop = Workshop::new();
    shop.import("cave.txt", GRID);
    let extra = "\n[[layer]]\nname = 'plants'\nlegend.b = 'terrain:bush'\ntiles = '''\nb\n'''\n\
        [[layer]]\nobject = [{ kind = 'spring', at = [0.5, 0.5] }, { kind = 'coin', at = [0.5, 2.5] }]\n";
    shop.folder.save("levels/cave.level", (shop.level("cave").to_text() + extra).as_bytes()).unwrap();
    assert_says(&said(&shop.export("cave", "out.csv").warnings), &["plants", "spring", "[0, 2]"]);
}

#[test]
fn a_symbol_that_looks_like_a_formula_stays_text() {
    let shop = Workshop::new();
    let manifest = shop.folder.read_text(Manifest::FILE).unwrap().replace("\no = ", "\n\"=1+1\" = ");
    shop.folder.save(Manifest::FILE, manifest.as_bytes()).unwrap();
    let level = shop.imported("cave.csv", "s,=1+1,g\n");
    for name in ["a.csv", "b.txt", "c.xlsx"] {
        shop.export("cave", name);
        assert_eq!(shop.level(&shop.try_import(&shop.path(name)).unwrap().levels[0].name), level);
    }
    assert_eq!(fs::read_to_string(shop.path("a.csv")).unwrap(), "s,'=1+1,g\n");
    let mut book: calamine::Xlsx<_> = calamine::open_workbook(shop.path("c.xlsx")).unwrap();
    assert_eq!(book.worksheet_range_at(0).unwrap().unwrap()[(0, 1)], Data::String("=1+1".to_owned()));
    assert!(book.worksheet_formula(&book.sheet_names()[0]).unwrap().is_empty());
}

#[test]
fn all_that_a_level_can_hold_comes_back_from_tiled() {
    let text = r##"
        title = "A <cave> & \"more\""
        goal = false
        cell = [32, 16]
        origin = [-3, -1]
        size = [4, 2]
        carry.keys = 2
        fields = { list = [1, 0.1, "a"], nested = { a = [] }, lines = "one\ntwo", bell = "\u0007", tint = "#11223344" }
        [[layer]]
        id = "all"
        type = "group"
        opacity = 0.5
        [[layer]]
        name = "Walls"
        group = "all"
        origin = [-3, -1]
        legend = { a = "terrain:ground", b = "terrain:1,0|hd" }
        tiles = "ab.\n..a\n..b"
        loose = [{ at = [-3, -1], tile = "terrain:bush", opacity = 0.5 }, { at = [-2, 0], tile = "terrain:0,0", offset = [2, 1] }]
        [[layer]]
        name = "fine"
        cell = [16, 8]
        collider = true
        legend.a = "terrain:0,0"
        tiles = ".a\na."
        [[layer]]
        object = [
          { id = "a", kind = "lift", at = [0.1, 0.7], size = [4.3, 0.5], angle = 30, fields.path = [[0, 0], [1.5, 2]] },
          { id = "b", kind = "coin", at = [-1, 0, 2], visible = false, fields.friend = "a" },
          { id = "c", name = "coin", at = [1, 1], size = [2, 1], shape = "polygon", points = [[-1, -0.5], [1, 0.5], [0, 0.5]] },
          { id = "d", at = [0, 0], size = [3, 1], text = "Hello\n<you>", align = [0.5, 1], bold = true },
          { id = "e", kind = "solid", at = [0.3, 0], tile = "terrain:tree|h", angle = -45 },
          { id = "g", kind = "walker", at = [1.5, 0.5] },
          { id = "h", at = [1.5, 1.5], tile = "terrain:ground" },
          { id = "f", kind = "door", prefab = "gate", at = [2, 0], size = [1, 1] },
        ]
    "##;
    for orientation in ["orthogonal", "isometric", "staggered"] {
        let shop = Workshop::new();
        let level = Level::parse("test", &format!("orientation = '{orientation}'{text}")).unwrap();
        shop.folder.save("levels/cave.level", level.to_text().as_bytes()).unwrap();
        shop.export("cave", "copy.tmx");
        assert_eq!(shop.try_import(&shop.path("copy.tmx")).unwrap().written, ["levels/copy.level"]);
        let mut copy = shop.level("copy");
        for (layer, original) in copy.layers.iter_mut().zip(&level.layers) {
            if let Some(tiles) = std::sync::Arc::make_mut(layer).tiles_mut() {
                tiles.symbols = original.tiles().unwrap().symbols.clone();
            }
        }
        assert_eq!(copy.to_text(), level.to_text(), "{orientation}");
    }
}

#[test]
fn a_map_brings_its_art_and_collision_to_a_game_that_lacks_them() {
    let (from, to) = (Workshop::new(), Workshop::new());
    let level = from.imported("cave.txt", GRID);
    from.export("cave", "cave.tmx");
    fs::remove_file(to.folder.root().join("art/props.svg")).unwrap();
    to.try_import(&from.path("cave.tmx")).unwrap();
    assert_eq!((to.drawn("cave").as_str(), to.level("cave").tile_count()), (GRID, level.tile_count()));
    assert!(to.level("cave").to_text().contains("terrain-2:"));

    fs::remove_file(to.folder.root().join("tilesets/terrain.tileset")).unwrap();
    to.try_import(&from.path("cave.tmx")).unwrap();
    assert_eq!(to.try_import(&from.path("cave.tmx")).unwrap().written, [""; 0]);
}

#[test]
fn a_map_returns_to_its_games_tiles_even_if_their_art_has_changed_since() {
    let shop = Workshop::new();
    shop.import("cave.txt", GRID);
    shop.export("cave", "cave.tmx");
    shop.folder.save("art/terrain.svg", (shop.folder.read_text("art/terrain.svg").unwrap() + "\n").as_bytes()).unwrap();
    assert_eq!(shop.try_import(&shop.path("cave.tmx")).unwrap().written, [""; 0]);
}

#[test]
fn a_picture_layer_has_both_offsets_since_tiled_ignores_one_alone() {
    let shop = Workshop::new();
    shop.folder.save("levels/a.level", b"[[layer]]\nimage = 'art/coin.svg'\noffset = [0, 9]\n").unwrap();
    shop.export("a", "a.tmx");
    assert_says(&fs::read_to_string(shop.path("a.tmx")).unwrap(), &[r#"offsetx="0" offsety="9""#]);
}
