//! LDtk's projects.

use glam::{Vec2, Vec3};
use playproof_level::{Collision, Value};
use serde_json::{Value as Json, json};

use crate::workshop::{Workshop, assert_says, called, png, said, tile};

fn layer(name: &str, kind: &str, uid: u32, mut content: Json) -> Json {
    let common =
        json!({"__identifier": name, "__type": kind, "__cWid": 3, "__cHei": 2, "__gridSize": 8, "layerDefUid": uid});
    content.as_object_mut().unwrap().extend(common.as_object().unwrap().clone());
    content
}

fn entity(name: &str, fields: Json) -> Json {
    let fields: Vec<Json> = fields
        .as_object()
        .unwrap()
        .iter()
        .map(|(name, value)| json!({"__identifier": name, "__value": value}))
        .collect();
    json!({"__identifier": name, "iid": name, "defUid": 9, "px": [4, 8], "__pivot": [0.5, 1], "width": 8, "height": 8, "fieldInstances": fields})
}

fn project(shop: &Workshop) -> Json {
    shop.write("rock.png", png(19, 19, 1));
    let tiles = json!([
        {"px": [0, 8], "src": [10, 1], "f": 1}, {"px": [0, 8], "src": [1, 10], "f": 0, "a": 0.5},
        {"px": [13, 0], "src": [1, 1], "f": 0}, {"px": [8, 0], "src": [1, 1], "f": 2},
    ]);
    let entities = [
        entity("Lift", json!({"Path": [{"cx": 2, "cy": 1}]})),
        entity(
            "Lever",
            json!({"opens": {"entityIid": "Lift", "levelIid": "a"}, "far": {"entityIid": "x", "levelIid": "b"}, "unset": null}),
        ),
    ];
    let layers = [
        layer("Things", "Entities", 1, json!({"entityInstances": entities})),
        layer(
            "Collisions",
            "IntGrid",
            2,
            json!({"intGridCsv": [0, 0, 2, 1, 1, 1], "__tilesetDefUid": 3, "autoLayerTiles": tiles}),
        ),
    ];
    let level = |name: &str, iid: &str, layers: Json| json!({"identifier": name, "iid": iid, "pxWid": 24, "pxHei": 16, "layerInstances": layers, "externalRelPath": "levels/far.ldtkl"});
    shop.write("levels/far.ldtkl", level("Level_0", "b", json!([])).to_string());
    let values = [
        json!({"value": 1, "identifier": "dirt", "color": "#804000"}),
        json!({"value": 2, "identifier": "ladder", "color": "#ffff00"}),
    ];
    json!({
        "defaultGridSize": 16,
        "defs": {
            "layers": [{"uid": 2, "identifier": "Collisions", "gridSize": 8, "intGridValues": values, "autoRuleGroups": [{}]}],
            "entities": [],
            "tilesets": [{"uid": 3, "identifier": "Rock", "relPath": "rock.png", "tileGridSize": 8, "spacing": 1, "padding": 1}],
        },
        "worlds": [
            {"identifier": "Near", "levels": [level("Level_0", "a", json!(layers))]},
            {"identifier": "Far", "levels": [level("Level_0", "b", Json::Null)]},
        ],
    })
}

#[test]
fn every_level_of_every_world_gets_a_name_of_its_own() {
    let shop = Workshop::new();
    let imported = shop.import("isle.ldtk", project(&shop).to_string());
    let levels: Vec<_> =
        imported.levels.iter().map(|level| (level.name.as_str(), level.tiles, level.objects)).collect();
    assert_eq!(levels, [("isle-Level_0", 4, 2), ("isle-Level_0-2", 0, 0)]);
    assert_says(&said(&imported.warnings), &["rules of the auto-layer \"Collisions\""]);
}

#[test]
fn an_int_grid_collides_unseen_behind_its_auto_tiles() {
    let shop = Workshop::new();
    let level = shop.imported("isle.ldtk", project(&shop).to_string());
    let (values, art) = (&level.layers[0], level.layers[1].tiles().unwrap());
    assert!(values.tiles().unwrap().collider && !values.appearance.visible && !art.collider);
    assert_eq!(tile(&level, "Collisions", [2, 0]), "isle-collisions:ladder");
    let tileset = &shop.game().tilesets["isle-collisions"];
    assert_eq!(
        ["dirt", "ladder"].map(|name| tileset.collision_of(&name.parse().unwrap())),
        [Collision::Solid, Collision::None]
    );

    assert_eq!(tile(&level, "Collisions tiles", [0, 1]), "rock:1,0|h");
    let loose: Vec<_> = art.loose.iter().map(|loose| (loose.cell.to_array(), loose.offset, loose.opacity)).collect();
    // The last is on the grid, but above the one before it.
    assert_eq!(loose, [([0, 1], Vec2::ZERO, 0.5), ([2, 0], Vec2::new(-3.0, 0.0), 1.0), ([1, 0], Vec2::ZERO, 1.0)]);
}

#[test]
fn entities_keep_their_fields_with_points_and_links_converted() {
    let shop = Workshop::new();
    let level = shop.imported("isle.ldtk", project(&shop).to_string());
    let (lift, lever) = (called(&level, "lift"), called(&level, "Lever"));
    assert_eq!((lift.at, lift.fields["path"].to_string()), (Vec3::new(0.5, 0.5, 0.0), "[[2, 1]]".to_owned()));
    assert_eq!(lever.fields["opens"], Value::from(lift.id.as_str()));
    assert_eq!(lever.fields["far"].as_map().unwrap()["level"], Value::from("isle-Level_0-2"));
    assert!(!lever.fields.contains_key("unset"));
}

#[test]
fn a_fault_in_any_level_leaves_all_of_them_out() {
    let shop = Workshop::new();
    let project = project(&shop).to_string();
    assert_says(&shop.refusal("isle.ldtk", project.replace("far.ldtkl", "gone.ldtkl")), &["gone.ldtkl", "missing"]);
    assert_says(
        &shop.refusal("isle.ldtk", project.replace("\"pxWid\":24", "\"pxWid\":40000")),
        &["isle-Level_0", "limit of 4096"],
    );
    assert_says(&shop.refusal("isle.ldtk", project.replace("[0,0,2,", "[")), &["3 of 3 x 2"]);
}
