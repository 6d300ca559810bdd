//! Merges of chosen edits: what merges cleanly, what conflicts, and what picking a side gives.

use std::sync::Arc;

use playproof_level::{
    Cell, CellRect, Level, TileLayer, diff,
    merge::{Conflict, Side, first_marker, from_markers, merge, resolve_all},
};

pub const BASE: &str = r##"format = 1

[[layer]]
id = "ground"
name = "Ground"
legend."#" = "t:rock"
legend.p = "t:plank"
legend.x = "t:spikes"
tiles = '''
........
..p.....
........
########
'''

[[layer]]
id = "things"
type = "objects"

[[layer.object]]
id = "a"
kind = "walker"
at = [1.5, 2.5]
fields.speed = 3

[[layer.object]]
id = "b"
kind = "coin"
at = [4.5, 2.5]

[[layer.object]]
id = "c"
kind = "sign"
at = [6.5, 2.5]
text = "Hi"

[[layer]]
id = "front"
type = "objects"

[[layer]]
id = "decor"
type = "group"
"##;

const B: &str = "[[layer.object]]\nid = \"b\"\nkind = \"coin\"\nat = [4.5, 2.5]\n";
const FRONT: &str = "[[layer]]\nid = \"front\"\ntype = \"objects\"\n";
const DECOR: &str = "[[layer]]\nid = \"decor\"\ntype = \"group\"\n";

type Edit<'a> = &'a [(&'a str, &'a str)];

pub fn edited(edit: Edit<'_>) -> Level {
    let text = edit.iter().fold(BASE.to_owned(), |text, (old, new)| {
        assert!(text.contains(old), "{old}");
        text.replacen(old, new, 1)
    });
    Level::parse("a.level", &text).unwrap()
}

/// The merge, which must be the same in either order and read back from its text.
#[track_caller]
fn clean(ours: &Level, theirs: &Level) -> Level {
    let merged = merge(&edited(&[]), ours, theirs);
    assert_eq!(merged.conflicts, []);
    assert_eq!(merged, merge(&edited(&[]), theirs, ours));
    assert_eq!(Level::parse("", &merged.to_text()).unwrap(), merged);
    merged
}

#[track_caller]
fn both_survive(ours: Edit<'_>, theirs: Edit<'_>) {
    assert_eq!(clean(&edited(ours), &edited(theirs)), edited(&[ours, theirs].concat()));
}

/// There must be one conflict, which survives saving, and picking a side must give that side's level.
#[track_caller]
fn conflicts(ours: Edit<'_>, theirs: Edit<'_>) {
    for (ours, theirs) in [(edited(ours), edited(theirs)), (edited(theirs), edited(ours))] {
        let saved = Level::parse("", &merge(&edited(&[]), &ours, &theirs).to_text()).unwrap();
        assert_eq!(saved.conflicts.len(), 1, "{:?}", saved.conflicts);
        for (side, expected) in [(Side::Ours, &ours), (Side::Theirs, &theirs)] {
            let mut picked = saved.clone();
            resolve_all(&mut picked, side);
            assert_eq!(picked, *expected, "{side}: {:?}", diff::in_words(expected, &picked));
        }
    }
}

fn ground(level: &mut Level) -> &mut TileLayer {
    Arc::make_mut(&mut level.layers[0]).tiles_mut().unwrap()
}

fn resized(bounds: CellRect) -> Level {
    let mut level = edited(&[]);
    level.bounds = bounds;
    let tiles = ground(&mut level);
    tiles.tiles.update(tiles.bounds, |cell, tile| tile.filter(|_| bounds.contains(cell)));
    tiles.bounds = bounds;
    level
}

#[test]
fn edits_to_one_row_or_one_object_both_survive() {
    both_survive(&[("..p.", "#.p.")], &[("p.....", "p.x...")]);
    both_survive(&[("speed = 3", "speed = 5")], &[("[1.5, 2.5]", "[2.5, 0.5]\nfields.careful = true")]);
    both_survive(&[("\"Hi\"", "\"Hello\"")], &[("kind = \"sign\"", "kind = \"sign\"\nbold = true")]);
    both_survive(&[("format = 1", "format = 1\ntitle = \"Cave\"")], &[("\"Ground\"", "\"Rock\"")]);
}

#[test]
fn comments_and_unknown_keys_of_both_sides_survive() {
    both_survive(
        &[("kind = \"coin\"", "# Hard to reach\nkind = \"coin\"")],
        &[("[4.5, 2.5]", "[4.5, 2.5]\nby = \"x\"")],
    );
    let commented = |comment: &str| edited(&[("kind = \"coin\"", &format!("{comment}\nkind = \"coin\""))]);
    assert_eq!(clean(&commented("# one"), &commented("# two")), commented("# one\n# two"));
}

#[test]
fn the_same_edit_on_both_sides_is_made_once() {
    let same = [("..p.", "#.p."), (B, "")];
    let ours = edited(&[same[0], same[1], ("speed = 3", "speed = 4")]);
    assert_eq!(clean(&ours, &edited(&same)), ours);
}

#[test]
fn one_symbol_for_two_new_tiles_keeps_both_tiles() {
    let ours = edited(&[("legend.x = \"t:spikes\"", "legend.n = \"t:ice\""), ("..p.", "n.p.")]);
    let theirs = edited(&[("legend.x = \"t:spikes\"", "legend.n = \"t:mud\""), ("..p.", ".np.")]);
    let mut merged = clean(&ours, &theirs);
    let tiles = [0, 1].map(|column| ground(&mut merged).tiles.get(Cell::new(column, 1)).unwrap().to_string());
    assert_eq!(tiles, ["t:ice", "t:mud"]);
}

#[test]
fn objects_that_both_added_all_stay_even_under_one_typed_id() {
    let with = |kind: &str| {
        let added =
            format!("{FRONT}[[layer.object]]\nid = \"new\"\nkind = \"{kind}\"\nat = [0, 0]\nfields.me = \"new\"\n");
        edited(&[(FRONT, &added)])
    };
    let merged = clean(&with("key"), &with("door"));
    let added = merged.layers[2].objects();
    assert_eq!(added.len(), 2);
    assert!(added.iter().all(|object| object.fields["me"] == object.id.as_str().into()));
}

#[test]
fn an_object_that_one_moved_to_another_layer_has_the_edit_of_the_other() {
    both_survive(&[(B, ""), (FRONT, &format!("{FRONT}{B}"))], &[("[4.5, 2.5]", "[4.5, 0.5]")]);
}

#[test]
fn a_layer_that_one_reordered_keeps_its_place_beside_one_that_the_other_added() {
    both_survive(
        &[(FRONT, ""), ("format = 1\n", &format!("format = 1\n{FRONT}"))],
        &[(DECOR, &format!("{DECOR}[[layer]]\nid = \"z\"\nimage = \"z.png\"\n"))],
    );
}

#[test]
fn resizes_merge_edge_by_edge_and_the_outer_edge_wins() {
    let merged = |ours, theirs| clean(&resized(ours), &resized(theirs));
    assert_eq!(merged(CellRect::new(0, 0, 12, 4), CellRect::new(0, -2, 8, 6)), resized(CellRect::new(0, -2, 12, 6)));
    assert_eq!(merged(CellRect::new(0, 0, 12, 4), CellRect::new(0, 0, 10, 4)), resized(CellRect::new(0, 0, 12, 4)));
    assert_eq!(merged(CellRect::new(0, 0, 7, 4), CellRect::new(-1, 0, 9, 4)), resized(CellRect::new(-1, 0, 8, 4)));
}

#[test]
fn pictures_that_both_sides_lowered_with_the_bottom_edge_stand_on_the_merged_one() {
    let taller = |rows: usize| {
        let lowered = format!("[0, {}]", rows * 16);
        let sky = format!("{DECOR}[[layer]]\nid = \"sky\"\nimage = \"sky.png\"\noffset = {lowered}\n");
        let top = format!("format = 1\ncell = [16, 16]\nparallax_origin = {lowered}");
        edited(&[
            (DECOR, &sky),
            ("format = 1", &top),
            ("########\n", &format!("########\n{}", "........\n".repeat(rows))),
        ])
    };
    assert_eq!(merge(&taller(0), &taller(1), &taller(3)), taller(3));
    assert_eq!(merge(&taller(0), &taller(3), &taller(1)), taller(3));
}

#[test]
fn layers_that_both_added_under_one_id_stay_apart_unless_they_have_one_name() {
    let with = |name: &str, row: &str| {
        let added = format!("[[layer]]\nid = \"5\"\nname = \"{name}\"\nlegend.x = \"t:x\"\ntiles = '{row}'\n");
        edited(&[(DECOR, &format!("{DECOR}{added}"))])
    };
    let merged = clean(&with("Water", "x."), &with("Lava", "xx"));
    let mut names: Vec<&str> = merged.layers[4..].iter().map(|layer| layer.name.as_str()).collect();
    names.sort_unstable();
    assert_eq!(names, ["Lava", "Water"]);
    assert_eq!(clean(&with("Water", "x."), &with("Water", ".x")), with("Water", "xx"));
}

#[test]
fn a_tile_painted_where_the_other_side_cut_the_level_off_is_kept() {
    let mut merged = clean(&resized(CellRect::new(0, 0, 5, 4)), &edited(&[("..p.....", "..p...x.")]));
    assert_eq!(merged.bounds, CellRect::new(0, 0, 7, 4));
    assert_eq!(ground(&mut merged).tiles.get(Cell::new(6, 1)), "t:spikes".parse().ok());
}

#[test]
fn loose_tiles_merge_by_cell() {
    let loose = |list: &str| format!("loose = [{list}]\ntiles = ");
    let (one, two) = ("{ at = [1, 1], tile = \"t:a\" }", "{ at = [2, 1], tile = \"t:b\" }");
    let with = |list: &str| edited(&[("tiles = ", &loose(list))]);
    assert_eq!(clean(&with(one), &with(two)), with(&format!("{one}, {two}")));
    conflicts(&[("tiles = ", &loose(one))], &[("tiles = ", &loose(&two.replace('2', "1")))]);
}

#[test]
fn different_values_for_one_cell_or_field_conflict() {
    conflicts(&[("..p.", "..x.")], &[("..p.", "....")]);
    conflicts(&[("speed = 3", "speed = 4")], &[("fields.speed = 3", "")]);
    conflicts(&[("[1.5, 2.5]", "[0, 0]")], &[("[1.5, 2.5]", "[1, 1]")]);
    conflicts(&[("\"Hi\"", "\"Yo\"")], &[("text = \"Hi\"", "shape = \"polygon\"\npoints = [[0, 0], [1, 1]]")]);
    conflicts(&[("format = 1", "mine = 1979-05-27")], &[("format = 1", "mine = [1.50]")]);
}

#[test]
fn touching_cells_are_one_conflict_and_others_another() {
    let painted = |symbol: &str| edited(&[("........\n..p.....", &"??.....?\n..?.....".replace('?', symbol))]);
    let merged = merge(&edited(&[]), &painted("x"), &painted("#"));
    let cells = |conflict: &Conflict| match conflict {
        Conflict::Cells { runs, .. } => runs.iter().map(|run| run.length).sum(),
        _ => 0,
    };
    assert_eq!(merged.conflicts.iter().map(cells).collect::<Vec<u32>>(), [3, 1]);
}

#[test]
fn removing_what_the_other_side_changed_conflicts() {
    conflicts(&[(B, "")], &[("[4.5, 2.5]", "[4.5, 0.5]")]);
    conflicts(&[(FRONT, "")], &[(FRONT, &format!("{FRONT}[[layer.object]]\nat = [0, 0]\n"))]);
    let inside = format!("{DECOR}[[layer]]\nid = \"z\"\ngroup = \"decor\"\nimage = \"z.png\"\n");
    let mut merged = merge(&edited(&[]), &edited(&[(DECOR, "")]), &edited(&[(DECOR, &inside)]));
    assert_eq!(merged.conflicts.len(), 1);
    resolve_all(&mut merged, Side::Ours);
    assert_eq!(merged, edited(&[(DECOR, "[[layer]]\nid = \"z\"\nimage = \"z.png\"\n")]));
}

#[test]
fn moving_one_layer_to_two_places_conflicts() {
    let before = |next: &'static str| format!("{DECOR}{next}");
    let things = "[[layer]]\nid = \"things\"";
    let ground = "[[layer]]\nid = \"ground\"";
    conflicts(&[(DECOR, ""), (ground, &before(ground))], &[(DECOR, ""), (things, &before(things))]);
}

#[test]
fn an_open_conflict_outlasts_a_later_merge_unless_one_side_settled_it() {
    let open = merge(&edited(&[]), &edited(&[("..p.", "..x.")]), &edited(&[("..p.", "..#.")]));
    let (titled, hidden) = (Level { title: "A".into(), ..open.clone() }, Level { goal: false, ..open.clone() });
    assert_eq!(merge(&open, &titled, &hidden).conflicts, open.conflicts);
    let mut settled = open.clone();
    resolve_all(&mut settled, Side::Theirs);
    assert_eq!(merge(&open, &titled, &settled), Level { title: "A".into(), ..settled });
}

#[test]
fn markers_that_hold_the_ancestor_merge_by_cell_on_opening() {
    let rows = "<<<<<<< .mine\n#.p.....\n||||||| .r1\n..p.....\n=======\n..p....x\n>>>>>>> .r2\n";
    let text = BASE.replace("..p.....\n", rows);
    for text in [text.clone(), text.replace('\n', "\r\n")] {
        assert_eq!(Level::parse("", &text).unwrap(), edited(&[("..p.....", "#.p....x")]));
    }
}

#[test]
fn markers_without_the_ancestor_make_each_difference_a_conflict_unless_it_is_given() {
    let text = BASE.replace("..p.....\n", "<<<<<<< HEAD\n#.p.....\n=======\n..p....x\n>>>>>>> topic\n");
    let mut opened = Level::parse("", &text).unwrap();
    assert_eq!(opened.conflicts.len(), 2);
    resolve_all(&mut opened, Side::Theirs);
    assert_eq!(opened, edited(&[("..p.....", "..p....x")]));
    assert_eq!(from_markers("", &text, Some(&edited(&[]))).unwrap(), edited(&[("..p.....", "#.p....x")]));
}

#[test]
fn a_fault_among_markers_names_its_line_in_the_file() {
    let line_of = |rows: &str| Level::parse("", &BASE.replace("..p.....\n", rows)).unwrap_err().line();
    assert_eq!(line_of("<<<<<<< HEAD\n#.p.....\n=======\n..p....?\n>>>>>>> topic\n"), Some(14));
    assert_eq!(line_of("<<<<<<< HEAD\n#.p.....\n"), Some(11));
}

#[test]
fn a_row_of_tiles_that_looks_like_a_marker_is_not_one() {
    let text = BASE.replace("legend.x", "legend.\"<\"").replace("..p.....", "<<<<<<<<");
    assert_eq!(first_marker(&text), None);
}
