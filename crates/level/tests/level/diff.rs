//! Changes in words.

use playproof_level::diff::in_words;

use crate::merge::edited;

#[track_caller]
fn says(edit: &[(&str, &str)], expected: &[&str]) {
    assert_eq!(in_words(&edited(&[]), &edited(edit)), expected);
}

#[test]
fn other_symbols_and_spacing_are_no_change() {
    says(&[("legend.p", "legend.q"), ("..p", "..q"), ("speed = 3", "speed=3.0")], &[]);
}

#[test]
fn each_patch_of_cells_is_one_sentence() {
    says(
        &[("........\n..p.....", ".....xx.\n......x.")],
        &[
            "painted t:spikes in 3 cells from [5, 0] to [6, 1] of the layer \"Ground\"",
            "erased t:plank from cell [2, 1] of the layer \"Ground\"",
        ],
    );
}

#[test]
fn objects_are_named_by_kind_and_cell() {
    says(&[("speed = 3", "speed = 5")], &["changed `speed` of the walker at [1, 2] from 3 to 5"]);
    says(&[("[4.5, 2.5]", "[5.5, 2.5]")], &["moved the coin from [4.5, 2.5] to [5.5, 2.5]"]);
    says(
        &[("\"b\"\nkind = \"coin\"", "\"d\"\nkind = \"key\"")],
        &["added the key at [4, 2]", "removed the coin at [4, 2]"],
    );
}

#[test]
fn a_level_and_its_layers_resize_in_one_sentence() {
    says(&[("########\n", "########..\n")], &["resized the level from 8 x 4 cells to 10 x 4 cells"]);
}
