use std::sync::Arc;

use glam::{UVec2, Vec2, Vec3};
use playproof_level::*;
use proptest::{
    collection::{btree_map, vec},
    prelude::*,
    test_runner::RngSeed,
};

fn value() -> impl Strategy<Value = Value> {
    let finite = any::<f64>().prop_filter("finite", |number| number.is_finite());
    let leaf = prop_oneof![
        any::<bool>().prop_map(Value::Flag),
        finite.prop_map(Value::Number),
        text().prop_map(|text| text.as_str().into())
    ];
    leaf.prop_recursive(2, 8, 3, |inner| {
        prop_oneof![vec(inner.clone(), 0..3).prop_map(Value::list), btree_map(text(), inner, 0..3).prop_map(Value::map)]
    })
}

fn text() -> impl Strategy<Value = String> {
    vec(any::<char>(), 0..6).prop_map(String::from_iter)
}

fn tile() -> impl Strategy<Value = Tile> {
    (0..12_u32, 0..12_u32, 0..16_u8).prop_map(|(column, row, flips)| {
        Tile::new(TileId::new("sheet", TileKey::At { column, row }), Flips::from_bits(flips))
    })
}

fn tiles() -> impl Strategy<Value = Content> {
    (-40..40, -40..40, 1..40_u32, 1..40_u32, vec((0..40, 0..40, tile()), 0..200), vec(tile(), 0..3)).prop_map(
        |(x, y, width, height, painted, loose)| {
            let mut layer = TileLayer::new(CellRect::new(x, y, width, height));
            painted.into_iter().for_each(|(column, row, tile)| layer.paint(Cell::new(x + column, y + row), Some(tile)));
            layer.loose = loose
                .into_iter()
                .map(|tile| LooseTile { cell: Cell::new(x, y), tile, offset: Vec2::X, opacity: 0.3 })
                .collect();
            Content::Tiles(layer)
        },
    )
}

fn objects() -> impl Strategy<Value = Content> {
    let object = (text(), any::<[i32; 3]>(), btree_map(text(), value(), 0..3), proptest::option::of(tile())).prop_map(
        |(kind, at, fields, tile)| {
            let at = Vec3::from_array(at.map(|part| part as f32 / 1000.0));
            Arc::new(Object {
                at,
                fields,
                tile,
                shape: Shape::Polygon(vec![at.truncate(); 9]),
                ..Object::new(ObjectId::derived(&at.to_string()), &kind, Vec2::ZERO)
            })
        },
    );
    vec(object, 0..4).prop_map(Content::Objects)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_level_reads_back_equal_and_writes_the_same_bytes(title in text(), layers in vec((text(), prop_oneof![tiles(), objects()]), 0..4)) {
        let mut level = Level { title, ..Level::new(Grid::orthogonal(UVec2::new(16, 8)), CellRect::new(-1, 2, 30, 20)) };
        let layer = |(index, (name, content)): (usize, (String, Content))| Arc::new(Layer::new(LayerId::derived(&index.to_string()), &name, content));
        level.layers = layers.into_iter().enumerate().map(layer).collect();
        let text = level.to_text();
        let read = Level::parse("any.level", &text).unwrap();
        prop_assert_eq!(&read, &level);
        prop_assert_eq!(read.to_text(), text);
    }
}
