//! glTF scenes as levels.

use glam::{Vec3, vec3};
use playproof_level::{Files, Value, model::Volume, text::Plain};
use serde_json::{Value as Json, json};

use crate::workshop::{Workshop, assert_says, called, said};

/// Mesh 0 is one triangle, with corners at the origin and one along glTF's x and y. `more` is laid over the file.
fn scene(shop: &Workshop, nodes: Json, roots: Json, more: Json) -> String {
    let corners: [f32; 9] = [0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 1.0, 0.0];
    shop.write("three corners.bin", corners.map(f32::to_le_bytes).as_flattened());
    let mut file = json!({
        "asset": { "version": "2.0" }, "scenes": [{ "nodes": roots }], "nodes": nodes,
        "meshes": [{ "primitives": [{ "attributes": { "POSITION": 0 } }] }],
        "accessors": [{ "bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3" }],
        "bufferViews": [{ "buffer": 0, "byteLength": 36 }],
        "buffers": [{ "uri": "three%20corners.bin", "byteLength": 36 }],
    });
    file.as_object_mut().unwrap().extend(more.as_object().cloned().unwrap_or_default());
    file.to_string()
}

#[test]
fn a_mesh_stands_where_its_parents_put_it_even_when_mirrored_or_sheared() {
    let shop = Workshop::new();
    let half = std::f32::consts::FRAC_1_SQRT_2;
    let nodes = json!([
        { "name": "Parent", "translation": [10, 0, 20], "scale": [-2, 1, 1], "children": [1, 2] },
        { "name": "a #1 mirrored child", "mesh": 0, "translation": [1, 3, 0] },
        { "name": "Sheared", "mesh": 0, "rotation": [0, 0, 0.382_683_4, 0.923_879_5] },
    ]);
    let level = shop.imported("yard.gltf", scene(&shop, nodes, json!([0]), Json::Null));
    let game = shop.game();
    let is_around = |name: &str, min: Vec3, max: Vec3| {
        let object = called(&level, name);
        let corners = game.models.prop(object.model.as_ref().unwrap()).unwrap().collision[0];
        let found = Volume::around(corners.map(|corner| object.placement().transform_point3(corner)));
        assert!(found.min.abs_diff_eq(min, 1e-3) && found.max.abs_diff_eq(max, 1e-3), "{name}: {found:?}");
    };
    is_around("a #1 mirrored child", vec3(6.0, 20.0, 3.0), vec3(8.0, 20.0, 4.0));
    is_around("Sheared", vec3(10.0 - 2.0 * half, 20.0, 0.0), vec3(10.0 + 2.0 * half, 20.0, half));
}

#[test]
fn rules_turn_names_into_objects_and_extras_into_fields() {
    let shop = Workshop::new();
    let rules = r#"
[[node]]
name = 'Door(\d)\d_rb'
kind = "goal"
fields = { next = "level$1_b" }
[[node]]
name = 'Enemy(\d+)_rb'
kind = "lift"
path = 'E$1P\d+'
model = ""
"#;
    shop.folder.save("game.toml", (shop.folder.read_text("game.toml").unwrap() + rules).as_bytes()).unwrap();
    let nodes = json!([
        { "name": "door91_RB.001", "mesh": 0, "extras": { "Secret": 4 } },
        { "name": "Enemy1_rb", "translation": [5, 0, 5] },
        { "name": "E1P10", "translation": [5, 2, 9] },
        { "name": "E1P2", "translation": [7, 0, 5] },
        { "name": "E11P1", "mesh": 0 },
        { "name": "Loot", "extras": { "kind": "Coin" } },
    ]);
    let level = shop.imported("yard.gltf", scene(&shop, nodes, json!([0, 1, 2, 3, 4, 5]), Json::Null));
    assert_eq!(level.objects().map(|object| object.kind.as_str()).collect::<Vec<_>>(), ["goal", "lift", "", "coin"]);
    let door = called(&level, "door91_RB.001");
    assert_eq!([&door.fields["next"], &door.fields["Secret"]], [&Value::from("level9_b"), &4.0.into()]);
    let path = Vec::<Vec3>::from_value(&called(&level, "Enemy1_rb").fields["path"]).unwrap();
    assert_eq!(path, [vec3(2.0, 0.0, 0.0), vec3(0.0, 4.0, 2.0)]);
}

#[test]
fn an_extra_links_to_another_node_by_its_name() {
    let mut shop = Workshop::new();
    let link = playproof_level::Field::declared("twin", &Value::map([("type", "object".into())])).unwrap();
    shop.kinds.iter_mut().filter(|kind| kind.name == "coin").for_each(|kind| kind.fields.push(link.clone()));
    let nodes = json!([{ "name": "A", "extras": { "kind": "coin", "twin": "pad b" } }, { "name": "Pad B", "mesh": 0 }]);
    let level = shop.imported("yard.gltf", scene(&shop, nodes, json!([0, 1]), Json::Null));
    assert_eq!(called(&level, "A").fields["twin"], called(&level, "Pad B").id.as_str().into());
}

#[test]
fn an_extension_that_is_not_understood_is_named() {
    let shop = Workshop::new();
    let with = |more| scene(&shop, json!([{ "mesh": 0 }]), json!([0]), more);
    let needed = with(json!({ "extensionsRequired": ["KHR_draco_mesh_compression"] }));
    assert_says(&shop.refusal("a.gltf", needed), &["a.gltf", "KHR_draco_mesh_compression"]);
    let used = shop.import("b.gltf", with(json!({ "extensionsUsed": ["KHR_materials_sheen"] })));
    assert_says(&said(&used.warnings), &["KHR_materials_sheen"]);
}

#[test]
fn three_painted_layers_become_the_winds_three_weights() {
    let shop = Workshop::new();
    let colors = |first: usize| json!({ "bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3", "byteOffset": first });
    let layers = json!({
        "meshes": [{ "primitives": [{ "attributes": { "POSITION": 0, "COLOR_0": 0, "COLOR_1": 1, "COLOR_2": 0 } }] }],
        "accessors": [colors(0), { "componentType": 5126, "count": 3, "type": "VEC3" }],
    });
    shop.import("fern.gltf", scene(&shop, json!([{ "mesh": 0 }]), json!([0]), layers));
    for vertex in &shop.game().models.prop("models/fern.glb").unwrap().surfaces[0].vertices {
        assert_eq!(vertex.wind, if vertex.at == Vec3::ZERO { Vec3::ZERO } else { vec3(1.0, 0.0, 1.0) });
        assert_eq!(vertex.color, glam::Vec4::ONE);
    }
}

#[test]
fn importing_again_moves_what_moved_and_keeps_edits() {
    let shop = Workshop::new();
    let at =
        |x: f32| scene(&shop, json!([{ "name": "Rock", "mesh": 0, "translation": [x, 0, 0] }]), json!([0]), Json::Null);
    let id = called(&shop.imported("yard.gltf", at(1.0)), "Rock").id;
    shop.edit("yard", |level| level.object_mut(id).unwrap().opacity = 0.5);
    let level = shop.imported("yard.gltf", at(4.0));
    assert_eq!((called(&level, "Rock").at.x, called(&level, "Rock").opacity), (4.0, 0.5));
    assert_eq!(shop.folder.list("models").iter().filter(|file| !file.contains("/.")).count(), 1);
}
