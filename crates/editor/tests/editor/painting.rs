//! The tile tools.

use egui::{
    Key,
    PointerButton::{Primary, Secondary},
};
use playproof_level::{Cell, Flips, Tile};

use crate::desk::{ALT, CTRL, Desk, NONE, ROOM, SHIFT};

const AIR: &str = "............";
const FLOOR: &str = "############";

fn tile(desk: &Desk, column: i32, row: i32) -> Option<Tile> {
    desk.editor().document.tile_layer().unwrap().tiles().unwrap().tiles.get(Cell::new(column, row))
}

/// With a stamp of ground beside spikes.
fn with_stamp() -> Desk {
    let mut desk = Desk::new();
    desk.control("Paint Spikes").click_modifiers(SHIFT);
    desk.settle();
    desk
}

#[test]
fn a_fast_stroke_leaves_no_gaps_and_is_one_undo_step() {
    let mut desk = Desk::new();
    desk.press_button("Paint Plank");
    desk.stroke(Primary, NONE, &[[1.5, 0.5], [5.5, 0.5], [5.5, 2.5]].map(|at| desk.at(at)));
    assert_eq!(desk.rows(), [".ppppp......", ".....p......", ".....p......", AIR, AIR, FLOOR]);
    desk.key(CTRL, Key::Z);
    assert_eq!(desk.level().to_text(), ROOM);
}

#[test]
fn a_rectangle_and_a_line_keep_only_where_the_drag_ended() {
    let mut desk = Desk::new();
    desk.key(NONE, Key::R);
    desk.stroke(Primary, NONE, &[[3.5, 2.5], [9.5, 4.5], [1.5, 1.5]].map(|at| desk.at(at)));
    desk.key(NONE, Key::L);
    desk.stroke(Primary, NONE, &[[6.5, 0.5], [11.5, 0.5], [9.5, 3.5]].map(|at| desk.at(at)));
    assert_eq!(desk.rows(), ["......#.....", ".###...#....", ".###....#...", ".........#..", AIR, FLOOR]);
}

#[test]
fn a_fill_stops_at_other_tiles_and_does_not_leak_through_corners() {
    let mut desk = Desk::new();
    desk.drag([0.5, 2.5], [2.5, 0.5]);
    desk.press_button("Paint Plank");
    desk.key(NONE, Key::F);
    desk.click([0.5, 0.5]);
    assert_eq!(desk.rows(), ["pp#.........", "p#..........", "#...........", AIR, AIR, FLOOR]);
}

#[test]
fn the_eraser_and_the_right_button_erase() {
    let mut desk = Desk::new();
    desk.stroke(Secondary, NONE, &[desk.at([0.5, 5.5]), desk.at([1.5, 5.5])]);
    desk.key(NONE, Key::E);
    desk.drag([5.5, 5.5], [7.5, 5.5]);
    assert_eq!(desk.rows()[5], "..###...####");
}

#[test]
fn a_stamp_repeats_without_smearing() {
    let mut desk = with_stamp();
    desk.drag([0.5, 0.5], [5.5, 0.5]);
    desk.key(NONE, Key::R);
    desk.drag([1.5, 2.5], [3.5, 3.5]);
    assert_eq!(desk.rows(), ["#s#s#s......", AIR, ".#s#........", ".#s#........", AIR, FLOOR]);
}

#[test]
fn a_stamp_flips_and_turns_with_its_tiles() {
    let mut desk = with_stamp();
    desk.key(NONE, Key::X);
    desk.click([0.5, 0.5]);
    desk.key(NONE, Key::X);
    desk.key(NONE, Key::Z);
    desk.click([3.5, 0.5]);
    desk.key(NONE, Key::Y);
    desk.click([5.5, 0.5]);
    assert_eq!(desk.rows()[..2], ["s#.#.s......", "...s.#......"]);
    let turned = Flips::HORIZONTAL.toggled(Flips::DIAGONAL);
    let flips = [(0, 0), (3, 1), (5, 0)].map(|(column, row)| tile(&desk, column, row).unwrap().flips());
    assert_eq!(flips, [Flips::HORIZONTAL, turned, turned.toggled(Flips::VERTICAL)]);
}

#[test]
fn the_picker_and_alt_take_a_block_from_the_level() {
    let mut desk = with_stamp();
    desk.click([0.5, 0.5]);
    desk.key(NONE, Key::I);
    desk.click([1.5, 0.5]);
    desk.click([4.5, 0.5]);
    desk.stroke(Primary, ALT, &[desk.at([0.5, 0.5]), desk.at([4.5, 0.5])]);
    desk.click([8.5, 3.5]);
    assert_eq!(desk.rows()[..4], ["#s..s.......", AIR, AIR, "......#s..s."]);
}

#[test]
fn scatter_strews_the_stamps_tiles_within_its_radius() {
    let mut desk = with_stamp();
    desk.key(NONE, Key::N);
    desk.fill_in("Radius", "1");
    desk.fill_in("Density", "100");
    desk.drag([1.5, 1.5], [10.5, 1.5]);
    let strewn = desk.rows()[..3].concat();
    assert!(strewn.contains('s') && strewn.contains('#') && !strewn.contains('.'), "{strewn}");
    assert_eq!(desk.rows()[3..], [AIR, AIR, FLOOR]);
    desk.key(CTRL, Key::Z);
    desk.fill_in("Density", "50");
    desk.drag([1.5, 1.5], [10.5, 1.5]);
    assert!((1..36).contains(&desk.rows()[..3].concat().matches('.').count()));
}

#[test]
fn the_marquee_moves_and_deletes_tiles() {
    let mut desk = Desk::new();
    desk.key(NONE, Key::M);
    desk.drag([1.5, 5.5], [3.5, 5.5]);
    desk.drag([2.5, 5.5], [4.5, 3.5]);
    assert_eq!(desk.rows()[3..], ["...###......", AIR, "#...########"]);
    desk.key(NONE, Key::Delete);
    assert_eq!(desk.rows()[3], AIR);
}

#[test]
fn terrain_comes_out_the_same_in_any_order_of_painting() {
    let cells = [[2.5, 4.5], [3.5, 4.5], [3.5, 3.5], [4.5, 3.5], [4.5, 4.5]];
    let [first, second] = [[0, 1, 2, 3, 4], [3, 0, 4, 2, 1]].map(|order| {
        let mut desk = Desk::new();
        order.into_iter().for_each(|index| desk.click(cells[index]));
        desk.level().clone()
    });
    assert_eq!((first.tile_count(), &first), (17, &second));
}

#[test]
fn on_every_grid_a_click_paints_the_cell_under_it_and_a_fill_takes_all_the_air() {
    for grid in ["Orthogonal", "Isometric", "Staggered", "Hexagonal"] {
        let mut desk = Desk::new();
        desk.key(CTRL, Key::L);
        desk.press_button(grid);
        assert_eq!(format!("{:?}", desk.level().grid.orientation), grid);
        let on_screen = |desk: &Desk, cell| desk.editor().view.to_screen(desk.level().grid.cell_box(cell).centre());
        for cell in [Cell::new(4, 1), Cell::new(7, 2)] {
            desk.stroke(Primary, NONE, &[on_screen(&desk, cell)]);
        }
        desk.press_button("Paint Plank");
        desk.key(NONE, Key::F);
        desk.stroke(Primary, NONE, &[on_screen(&desk, Cell::new(2, 2))]);
        assert_eq!(desk.rows()[1..4], ["pppp#ppppppp", "ppppppp#pppp", "pppppppppppp"], "{grid}");
        assert_eq!(desk.rows()[5], FLOOR);
    }
}

#[test]
fn a_level_made_with_another_tileset_brings_that_to_hand_and_a_drag_over_its_sheet_takes_a_block() {
    let sheet = r#"<svg xmlns="http://www.w3.org/2000/svg" width="128" height="64"/>"#;
    let mut desk = Desk::with(&[
        ("art/sand.svg", sheet),
        ("tilesets/sand.tileset", "format = 1\nimage = \"art/sand.svg\"\ntile_size = [32, 32]\n"),
        ("levels/dunes.level", &ROOM.replace("terrain:ground", "sand:3,0")),
    ]);
    assert!(desk.shows("Unfold sand") && desk.shows("Paint Plank"));
    desk.open("dunes");
    assert!(!desk.shows("Paint Plank"));
    desk.click([0.5, 0.5]);
    let sheet = desk.control("Tiles of sand").rect();
    desk.stroke(Primary, NONE, &[sheet.lerp_inside([0.6, 0.8]), sheet.lerp_inside([0.4, 0.8])]);
    desk.click([1.5, 0.5]);
    assert_eq!(
        [0, 1, 2].map(|column| tile(&desk, column, 0).unwrap().to_string()),
        ["sand:3,0", "sand:1,1", "sand:2,1"]
    );
}
