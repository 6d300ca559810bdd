use glam::{Vec2, Vec3};
use playproof_level::{Cell, CellRect, Level, Place, Problem, Tile, decode_text};

const CAVE: &str = r##"# Mind the gap.
format = 1
title = "Cave" # for now
author = "us"

[[layer]]
id = "ground"
collider = true
legend."#" = "terrain:ground"
legend.s = "terrain:3,1|hd"
tiles = '''
....
.s..
####
'''

# Everything that moves.
[[layer]]
id = "things"
type = "objects"

[[layer.object]]
id = "zz"
kind = "walker"
at = [2.5, 1.5]
# Slow on purpose.
fields.speed = 0.1
review = { by = 2026-01-02, size = 0x10 }

[[layer.object]]
id = "aa"
kind = "coin"
at = [0.5, 1.5]

# The end.
"##;

fn parse(text: &str) -> Level {
    Level::parse("cave.level", text).unwrap()
}

fn fault(text: &str) -> Problem {
    Level::parse("cave.level", text).unwrap_err()
}

fn changed_lines(level: &Level) -> Vec<String> {
    let text = level.to_text();
    text.lines().filter(|line| !CAVE.lines().any(|old| old == *line)).map(str::to_owned).collect()
}

#[test]
fn saving_an_untouched_level_changes_no_byte() {
    assert_eq!(parse(CAVE).to_text(), CAVE);
}

#[test]
fn tiles_and_objects_are_read_where_they_are_written() {
    let level = parse(CAVE);
    assert_eq!(level.bounds, CellRect::new(0, 0, 4, 3));
    assert_eq!(level.layers[0].tiles().unwrap().tiles.get(Cell::new(1, 1)), "terrain:3,1|dh".parse().ok());
    assert_eq!((level.tile_count(), level.object_count()), (5, 2));
    assert_eq!(level.objects().map(|object| object.id.as_str()).collect::<Vec<_>>(), ["zz", "aa"]);
}

#[test]
fn moving_one_object_changes_one_line() {
    let mut level = parse(CAVE);
    level.object_mut("zz".parse().unwrap()).unwrap().at = Vec3::new(3.1, 0.5, 0.0);
    assert_eq!(changed_lines(&level), ["at = [3.1, 0.5]"]);
}

#[test]
fn painting_a_new_tile_changes_its_row_and_adds_it_to_the_legend() {
    let mut level = parse(CAVE);
    let (tiles, plank) =
        (level.layer_mut("ground".parse().unwrap()).unwrap().tiles_mut().unwrap(), "terrain:plank".parse().unwrap());
    tiles.symbols.prefer(plank, "p");
    tiles.paint(Cell::new(3, 0), Some(plank));
    assert_eq!(changed_lines(&level), ["legend.p = \"terrain:plank\"", "...p"]);
}

#[test]
fn a_layer_with_more_tiles_than_characters_uses_wider_cells() {
    let mut level = parse("[[layer]]\nid = 'a'\nsize = [30, 10]");
    let tiles = level.layer_mut("a".parse().unwrap()).unwrap().tiles_mut().unwrap();
    tiles.tiles.update(tiles.bounds, |cell, _| format!("sheet:{},{}", cell.x, cell.y).parse::<Tile>().ok());
    let text = level.to_text();
    assert_eq!(text.lines().rev().nth(1).unwrap().len(), 60);
    assert_eq!(parse(&text), level);
}

#[test]
fn comments_survive_wherever_they_were_typed() {
    let typed = "size = [ # one\n4, # two\n3 ] # three\n[fields] # four\n# five\na = 1\n[notes.deep] # six\nb = [\n# seven\n] \n\
                 [[layer]] # eight\nvisible = true # nine\nobjects = [\n# ten\n{ at = [1, 2] }, # eleven\n]";
    let saved = parse(typed).to_text();
    for word in ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven"] {
        assert!(saved.contains(&format!("# {word}\n")), "{word} is lost from:\n{saved}");
    }
    assert!(saved.contains("notes = { deep = { b = [] } }"), "{saved}");
    assert_eq!(parse(&saved).to_text(), saved);
}

#[test]
fn a_level_as_people_type_it_equals_the_clean_one() {
    let clean = parse("[[layer]]\ncollider = true\nlegend.x = 't:a'\ntiles = '''\n.x.\n...\nxxx\n'''");
    let typed =
        "Format = 1\n\n[[Layers]]\nCollider = 'TRUE'\nlegend = { x = ' t : a ' }\ntiles = '''\n x  \n\nxxx\n\n\n'''\n";
    let utf16: Vec<u8> = format!("\u{feff}{typed}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in
        [typed.as_bytes(), typed.replace('\n', "\r\n").as_bytes(), format!("\u{feff}{typed}").as_bytes(), &utf16]
    {
        assert_eq!(parse(&decode_text("cave.level", bytes).unwrap()), clean);
    }
}

#[test]
fn spaces_at_the_ends_of_lines_move_no_row() {
    let padded = CAVE.replace('\n', " \t\n");
    assert_eq!(parse(&padded), parse(CAVE));
    assert_eq!(fault(&padded.replace(".s..", ".s?.")).line(), Some(13));
}

#[test]
fn objects_copied_by_hand_get_ids_of_their_own() {
    let level = parse(&format!("size = [4, 4]\n[[layer]]\n{}", "[[layer.object]]\nid = 'a'\nat = [1, 2]\n".repeat(3)));
    let ids: std::collections::BTreeSet<_> = level.objects().map(|object| object.id).collect();
    assert_eq!(ids.len(), 3);
    assert_eq!(level.object("a".parse().unwrap()).unwrap().at.truncate(), Vec2::new(1.0, 2.0));
}

#[test]
fn errors_name_the_line_and_the_cause() {
    let cases = [
        (".s..", ".s?.", 13, "\"?\" is not in the legend"),
        ("at = [2.5, 1.5]", "at = 2.5", 25, "`at` must be two or three numbers"),
        ("at = [2.5, 1.5]", "at = [nan, 1]", 25, "finite"),
        ("at = [2.5, 1.5]", "", 22, "`at` is missing"),
        ("kind = \"coin\"", "kind = coin", 32, ""),
        ("format = 1", "format = 2", 2, "format 2"),
        ("collider", "colider", 8, "no key `colider`"),
        ("|hd", "|q", 10, "flips"),
        ("legend.s", "legend.ss", 10, "equally long"),
        ("type = \"objects\"", "type = \"tiles\"", 22, "objects can only be in"),
        ("type = \"objects\"", "group = \"ground\"", 20, "no group"),
    ];
    for (right, wrong, line, cause) in cases {
        let problem = fault(&CAVE.replace(right, wrong));
        assert_eq!((problem.file.as_str(), problem.line()), ("cave.level", Some(line)), "{problem}");
        assert!(problem.message.contains(cause), "{problem}");
    }
    assert_eq!(fault(&CAVE.replace(".s..", ".s?.")).place, Place::Line { line: 13, column: 3 });
}

#[test]
fn no_truncation_of_a_level_panics() {
    let opened = (0..CAVE.len()).filter(|end| Level::parse("cave.level", &CAVE[..*end]).is_ok()).count();
    assert!(opened < CAVE.len() / 2);
    assert!(fault("").message.contains("not a level"));
}

#[test]
fn sizes_are_refused_just_past_their_limits() {
    let row = |width| format!("[[layer]]\ntiles = '{}'", ".".repeat(width));
    assert_eq!(parse(&row(4096)).bounds.size.x, 4096);
    assert!(fault(&row(4097)).message.contains("limit of 4096 x 4096"));
    assert!(fault("size = [1, 4097]").message.contains("limit"));
    assert!(fault("size = [1, 1]\norigin = [2147483647, 0]").message.contains("limit"));
    assert_eq!(parse(&"[[layer]]\n".repeat(256)).layers.len(), 256);
    assert_eq!(fault(&"[[layer]]\n".repeat(257)).line(), Some(257));
}

#[test]
fn a_key_like_a_known_one_does_not_become_a_slip_when_the_known_one_is_left_out() {
    let saved = |title: &str| {
        let typed = format!("title = '{title}'\ntitles = 2\nsize = [2, 2]\n");
        Level::parse("a", &Level::parse("a", &typed).unwrap().to_text()).unwrap().to_text()
    };
    assert!(saved("Cave").contains("\ntitles = 2\n"));
    assert!(saved("").contains("\ntitles_unused = 2\n"));
}

#[test]
fn a_key_of_the_users_own_gives_way_to_a_known_key_of_its_name() {
    let mut level = Level::parse("a", "[[layer]]\n[[layer.object]]\nat = [1, 1]\ntint = 8 # dark\n").unwrap();
    assert_eq!(level.to_text().lines().filter(|line| line.contains("tint")).collect::<Vec<_>>(), ["tint = 8 # dark"]);
    let id = level.objects().next().unwrap().id;
    level.object_mut(id).unwrap().tint = playproof_level::Color([255, 0, 0, 255]);
    let saved = Level::parse("a", &level.to_text()).unwrap().to_text();
    assert!(saved.contains("tint = \"#ff0000\"") && saved.contains("tint_unused = 8"), "{saved}");
}

#[test]
fn a_key_that_is_no_slip_keeps_its_name() {
    let typed = "player = 1\n[[layer]]\nobjekt = 2\n[[layer.object]]\nat = [1, 1]\nangle = 0\nangles = 3\n";
    let mut level = Level::parse("a", typed).unwrap();
    for line in ["\nplayer = 1\n", "\nobjekt = 2\n", "\nangles = 3\n"] {
        assert!(level.to_text().contains(line), "{}", level.to_text());
    }
    level.layers.clear();
    assert!(Level::parse("a", &level.to_text()).unwrap().to_text().contains("\nplayer_unused = 1\n"));
}
