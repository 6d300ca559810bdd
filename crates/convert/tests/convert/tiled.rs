//! Tiled's maps.

use base64::{Engine, engine::general_purpose::STANDARD};
use glam::{Vec2, Vec3};
use playproof_level::{CellRect, Collision, Content, Level, Shape, Value};

use crate::workshop::{Workshop, assert_says, called, png, said, tile, zlib};

/// A map of 4 x 2 cells of 16 pixels, whose tileset has 4 x 2 tiles described by `tiles`.
pub fn map(tiles: &str, body: &str) -> String {
    format!(
        "<map orientation='orthogonal' width='4' height='2' tilewidth='16' tileheight='16'>\n\
         <tileset firstgid='1' name='Rock' tilewidth='16' tileheight='16'><image source='rock.png'/>{tiles}</tileset>\n{body}</map>"
    )
}

pub fn layer(name: &str, inner: &str, cells: &str) -> String {
    format!("<layer name='{name}' width='4' height='2'>{inner}<data encoding='csv'>{cells}</data></layer>")
}

pub fn shop() -> Workshop {
    let shop = Workshop::new();
    shop.write("rock.png", png(64, 32, 1));
    shop
}

fn objects(objects: &str) -> String {
    map("", &format!("<objectgroup name='things'>{objects}</objectgroup>"))
}

fn property(name: &str, ty: &str, value: &str) -> String {
    format!("<properties><property name='{name}' type='{ty}' value='{value}'/></properties>")
}

/// How the cell collides, over all collider layers.
fn collision(shop: &Workshop, level: &Level, cell: [i32; 2]) -> Collision {
    let colliders = level.layers.iter().filter_map(|layer| layer.tiles()).filter(|tiles| tiles.collider);
    let mut tiles = colliders.filter_map(|tiles| tiles.tiles.get(cell.into())).map(|tile| tile.id().get());
    tiles.next().map_or(Collision::None, |tile| shop.game().tilesets[&tile.tileset].collision_of(&tile.key))
}

#[test]
fn every_encoding_gives_the_same_tiles_with_all_four_flips() {
    let gids: [u32; 8] = [1, 0, 6, 0x8000_0001, 0x4000_0002, 0x2000_0003, 0x1000_0004, 0xf000_0008];
    let bytes = gids.map(u32::to_le_bytes).concat();
    let packed = |compression, bytes: &[u8]| {
        format!("<data encoding='base64' compression='{compression}'>\n {}\n</data>", STANDARD.encode(bytes))
    };
    let forms = [
        format!("<data encoding='csv'>{}</data>", gids.map(|gid| gid.to_string()).join(",\n")),
        format!(
            "<data>{}</data>",
            gids.map(|gid| if gid == 0 { "\n<tile/>".to_owned() } else { format!("<tile gid='{gid}'/>") }).concat()
        ),
        packed("", &bytes),
        packed("zlib", &zlib(&bytes)),
        packed("zstd", &zstd::encode_all(&bytes[..], 1).unwrap()),
    ];
    let shop = shop();
    for data in forms {
        let level = shop.imported("cave.tmx", map("", &format!("<layer name='a' width='4' height='2'>{data}</layer>")));
        let tiles: Vec<String> = level.bounds.cells().map(|cell| tile(&level, "a", cell.into())).collect();
        assert_eq!(
            tiles,
            ["rock:0,0", "", "rock:1,1", "rock:0,0|h", "rock:1,0|v", "rock:2,0|d", "rock:3,0|t", "rock:3,1|hvdt"],
            "{data}"
        );
    }
}

#[test]
fn a_json_map_with_no_layers_is_not_taken_for_a_tileset() {
    let json = r#"{"type": "map", "width": 4, "height": 2, "tilewidth": 16, "tileheight": 16}"#;
    assert_eq!(shop().imported("bare.tmj", json).bounds.area(), 8);
}

#[test]
fn json_gives_the_same_level_as_xml() {
    let shop = shop();
    let things = "<objectgroup id='2' name='b'><object id='1' name='line' x='8' y='4'><polyline points='0,0 16,8'/><properties>\
        <property name='tint' type='color' value='#80ff0000'/><property name='to' type='object' value='2'/>\
        <property name='stats' type='class'><properties><property name='life' type='int' value='3'/></properties></property>\
        <property name='loot' type='list'><item value='gem'/><item type='bool' value='true'/></property></properties></object>\
        <object id='2' name='sign' x='0' y='8' width='32' height='16'><text halign='center'>a &amp; b</text></object></objectgroup>";
    let xml = shop
        .imported("a.tmx", map("", &(layer("a", "", "1,2,3,4,0,0,0,8").replace("<layer", "<layer id='1'") + things)));
    let json = r##"{"orientation": "orthogonal", "width": 4, "height": 2, "tilewidth": 16, "tileheight": 16,
        "tilesets": [{"firstgid": 1, "name": "Rock", "image": "rock.png", "tilewidth": 16, "tileheight": 16}],
        "layers": [{"type": "tilelayer", "id": 1, "name": "a", "width": 4, "height": 2, "data": [1,2,3,4,0,0,0,8]},
        {"type": "objectgroup", "id": 2, "name": "b", "objects": [
            {"id": 1, "name": "line", "x": 8, "y": 4, "polyline": [{"x": 0, "y": 0}, {"x": 16, "y": 8}], "properties": [
                {"name": "tint", "type": "color", "value": "#80ff0000"}, {"name": "to", "type": "object", "value": 2},
                {"name": "stats", "type": "class", "value": {"life": 3}},
                {"name": "loot", "type": "list", "value": [{"type": "string", "value": "gem"}, {"type": "bool", "value": true}]}]},
            {"id": 2, "name": "sign", "x": 0, "y": 8, "width": 32, "height": 16, "text": {"text": "a & b", "halign": "center"}}]}]}"##;
    assert_eq!(shop.imported("b.tmj", json).to_text(), xml.to_text());
    let (line, sign) = (called(&xml, "line"), called(&xml, "sign"));
    let expected =
        format!("{{ loot = [\"gem\", true], stats = {{ life = 3 }}, tint = \"#ff000080\", to = \"{}\" }}", sign.id);
    assert_eq!(Value::map(line.fields.clone()).to_string(), expected);
    assert_eq!(
        (line.at, &line.shape),
        (Vec3::new(1.0, 0.5, 0.0), &Shape::Polyline(vec![Vec2::new(-0.5, -0.25), Vec2::new(0.5, 0.25)]))
    );
    assert!(matches!(&sign.shape, Shape::Text(label) if label.text == "a & b" && label.align.x == 0.5));
}

#[test]
fn an_object_is_placed_by_its_centre_whichever_corner_tiled_turns_it_about() {
    let body = "<object id='1' name='box' x='16' y='16' width='32' height='16' rotation='90'/><object id='2' name='tile' gid='1' x='16' y='32'/>";
    let shop = shop();
    let level = shop.imported("a.tmx", objects(body));
    assert_eq!((called(&level, "box").at, called(&level, "box").angle), (Vec3::new(0.5, 2.0, 0.0), 90.0));
    assert_eq!(called(&level, "tile").at, Vec3::new(1.5, 1.5, 0.0));
    let level = shop.imported("b.tmx", objects(body).replace("name='Rock'", "name='Rock' objectalignment='topright'"));
    assert_eq!(called(&level, "tile").at, Vec3::new(0.5, 2.5, 0.0));
    // An isometric map counts a cell's height along both axes, and a tile stands on the middle of its bottom edge.
    let level = shop.imported(
        "c.tmx",
        objects(body).replace(
            "'orthogonal' width='4' height='2' tilewidth='16'",
            "'isometric' width='4' height='2' tilewidth='32'",
        ),
    );
    assert_eq!(called(&level, "box").size, Some(Vec3::new(2.0, 1.0, 0.0)));
    assert_eq!(level.grid.to_pixels(called(&level, "tile").at.truncate()), Vec2::new(-16.0, 24.0 - 8.0));
}

#[test]
fn a_class_in_any_spelling_is_a_kind_and_any_other_is_a_marker() {
    let shop = shop();
    let body = format!(
        "<object id='1' class='WALKER' x='16' y='0' width='16' height='16'>{}</object>\
         <object id='2' name='Player' x='8' y='8'><point/></object><object id='3' type='Coins' x='0' y='0'>{}</object>\
         <object id='4' type='lift' x='0' y='0'>{}</object><object id='5' x='0' y='0'><polyline points='0,0 32,16'/></object>\
         <object id='6' type='goal' x='0' y='0'>{}</object>",
        property("Top Speed", "string", "2.5"),
        property("worth", "int", "5"),
        property("path", "object", "5"),
        property("next", "file", "../maps/tower.tmx"),
    );
    assert_says(
        &said(&shop.import("a.tmx", objects(&body)).warnings),
        &["did you mean `coin`?", "nothing in this map collides"],
    );
    let level = shop.level("a");
    let field = |object, name: &str| called(&level, object).fields[name].to_string();
    assert_eq!(
        [field("walker", "top_speed"), field("Coins", "worth"), field("lift", "path"), field("goal", "next")],
        ["2.5", "5", "[[0, 0], [2, 1]]", "\"tower\""]
    );
    assert_eq!((called(&level, "walker").size, called(&level, "player").size), (None, None));
}

#[test]
fn a_template_fills_in_what_its_object_leaves_out() {
    let shop = shop();
    shop.write("parts/gems.tsx", "<tileset name='gems' tilewidth='16' tileheight='16'><tile id='4'><image source='..\\ROCK.png'/></tile></tileset>");
    let properties = "<properties><property name='a' value='1'/><property name='b' value='1'/></properties>";
    shop.write("parts/gem.tx", format!("<template><tileset firstgid='1' source='gems.tsx'/><object type='gem' gid='5'>{properties}</object></template>"));
    let level = shop.imported(
        "a.tmx",
        objects(&format!("<object id='1' template='parts/gem.tx' x='0' y='32'>{}</object>", property("b", "int", "2"))),
    );
    let gem = called(&level, "gem");
    assert_eq!((gem.tile.unwrap().to_string(), gem.size), ("gems:rock".to_owned(), Some(Vec3::new(4.0, 2.0, 0.0))));
    assert_eq!(Value::map(gem.fields.clone()).to_string(), "{ a = \"1\", b = 2 }");
}

#[test]
fn tiles_collide_by_their_shapes_their_properties_or_their_layer() {
    let shop = shop();
    let tiles = format!(
        "<tile id='0'><objectgroup><object x='0' y='16'><polygon points='0,0 16,-8 16,0'/></object></objectgroup></tile>\
         <tile id='1'>{}</tile><tile id='2'>{}</tile>",
        property("Collision", "string", "One-way"),
        property("deadly", "bool", "true"),
    );
    let row = |level: &Level| [0, 1, 2, 3].map(|column| collision(&shop, level, [column, 0]));
    let import = |name: &str, inner: &str, cells| row(&shop.imported("a.tmx", map(&tiles, &layer(name, inner, cells))));
    use Collision::{Deadly, None, Platform, Solid};
    assert_eq!(import("a", "", "1,2,3,4,0,0,0,0"), [Solid, Platform, Deadly, None]);
    assert_eq!(
        import("b", &property("collision", "bool", "true"), "1,2,3,4,0,0,0,0"),
        [Solid, Platform, Deadly, Solid]
    );
    assert_eq!(import("c", &property("collision", "string", "none"), "1,2,3,4,0,0,0,0"), [None; 4]);
    assert_eq!(import("Collisions", "", "4,0,5,0,0,0,0,0"), [Solid, None, Solid, None]);
    let ramp = shop.game().tilesets["rock"].tiles[&"0,0".parse().unwrap()].clone();
    let corners = vec![Vec2::ZERO, Vec2::new(16.0, -8.0), Vec2::new(16.0, 0.0)];
    assert_eq!((ramp.shapes[0].rect.min, &ramp.shapes[0].shape), (Vec2::new(0.0, 16.0), &Shape::Polygon(corners)));
}

#[test]
fn rectangles_marked_as_ground_collide() {
    let shop = shop();
    let imported = shop.import("a.tmx", objects("<object id='1' type='solid' x='16' y='16' width='32' height='16'/>"));
    assert_eq!((imported.levels[0].tiles, imported.levels[0].objects), (0, 1));
    let level = shop.level("a");
    let solid: Vec<_> = level
        .bounds
        .cells()
        .map(<[i32; 2]>::from)
        .filter(|cell| collision(&shop, &level, *cell) == Collision::Solid)
        .collect();
    assert_eq!(solid, [[1, 1], [2, 1]]);
}

#[test]
fn an_infinite_map_reaches_as_far_as_its_chunks_of_sixteen() {
    let chunks =
        "<chunk x='-4' y='0' width='2' height='1'>0,1</chunk><chunk x='20' y='-2' width='2' height='1'>2,0</chunk>";
    let level = shop().imported("a.tmx", map("", &layer("a", "", chunks)).replace("<map", "<map infinite='1'"));
    assert_eq!(level.bounds, CellRect::new(-16, -16, 48, 32));
    assert_eq!([tile(&level, "a", [-3, 0]), tile(&level, "a", [20, -2])], ["rock:0,0", "rock:1,0"]);
}

#[test]
fn groups_and_picture_layers_keep_how_they_are_drawn() {
    let body = "<group name='g' opacity='0.5' offsetx='3' parallaxx='0.5' tintcolor='#ff0000'>\
        <imagelayer name='sky' offsetx='4' repeatx='1' mode='add'><image source='rock.png' trans='ff00ff'/></imagelayer></group>";
    let shop = shop();
    assert_says(&said(&shop.import("a.tmx", map("", body)).warnings), &["a.tmx:3", "\"sky\"", "blend mode"]);
    let level = shop.level("a");
    let look = level.appearance(&level.layers[1]);
    assert_eq!(
        (look.opacity, look.offset.x, look.parallax.x, look.tint.to_string()),
        (0.5, 7.0, 0.5, "#ff0000".to_owned())
    );
    let Content::Image(sky) = &level.layers[1].content else { panic!("not a picture layer") };
    assert_eq!(
        (sky.image.as_str(), sky.repeat.x, sky.transparent.unwrap().0),
        ("art/imported/rock.png", true, [255, 0, 255, 255])
    );
}

#[test]
fn a_fault_is_named_with_its_line() {
    let shop = shop();
    assert_says(&shop.refusal("a.tmx", map("", &layer("a", "", "1,2,3"))), &["a.tmx:3", "\"a\"", "3 of 4 x 2"]);
    assert_says(&shop.refusal("a.tmx", map("", &layer("a", "", "1,2,3,4,x,0,0,0"))), &["\"x\" at cell [0, 1]"]);
    assert_says(&shop.refusal("a.tmx", objects("\n<object x='NaN'/>")), &["a.tmx:4", "`x`"]);
    assert_says(
        &shop.refusal("a.tmx", map("", "<imagelayer><image source='gone.png'/></imagelayer>")),
        &["a.tmx:3", "gone.png", "missing"],
    );
    assert_says(&shop.refusal("a.tmx", map("", "").replace("orthogonal", "round")), &["`orientation`", "isometric"]);
    assert_says(&shop.refusal("a.json", "{\"name\": 1}"), &["neither a map nor a tileset"]);
}

#[test]
fn a_map_past_the_limits_is_refused_before_it_is_unpacked() {
    let shop = shop();
    let packed = |side: u32, bytes: &[u8]| {
        format!(
            "<layer width='{side}' height='{side}'><data encoding='base64' compression='zlib'>{}</data></layer>",
            STANDARD.encode(zlib(bytes))
        )
    };
    assert_says(&shop.refusal("a.tmx", map("", &packed(4097, &[]))), &["limit of 4096"]);
    assert_says(&shop.refusal("a.tmx", map("", &packed(4096, &[]).repeat(17))), &["1 GiB"]);
    assert_says(&shop.refusal("a.tmx", map("", &packed(2, &[0; 100_000]))), &["more than the 16 bytes"]);
    assert_says(&shop.refusal("a.tmx", map("", &"<group/>".repeat(257))), &["limit of 256"]);
    assert_says(&shop.refusal("a.tmx", map("", &"<group>".repeat(100_000))), &["nested"]);
    for count in [200_001, 300_000] {
        assert_says(&shop.refusal("a.tmx", objects(&"<object/>".repeat(count))), &["limit of 200000"]);
    }
}

#[test]
fn only_pictures_are_copied_and_only_into_the_game() {
    let shop = shop();
    shop.write("secret.txt", "not a picture");
    assert_says(&shop.refusal("a.tmx", map("", "").replace("rock.png", "secret.txt")), &["secret.txt", "not a PNG"]);
    let imported = shop.import(
        "deep/er/a.tmx",
        map("", "").replace("rock.png", "../../rock.png").replace("'Rock'", "'../../../Rock'"),
    );
    assert_eq!(imported.written, ["art/imported/rock.png", "tilesets/rock.tileset", "levels/a.level"]);
}
