//! Grids of symbols, as text and as spreadsheets.

use std::io::{Cursor, Write};

use playproof_level::{Content, Files};

use crate::workshop::{Workshop, assert_says, called, said, tile};

const CLEAN: &str = ",,,\ns,,o,g\n,,,\n#,p,x,#\n";
const DRAWN: &str = "....\ns.og\n....\n#px#\n";

/// Each with its row and column.
type Cells<'a> = &'a [(u32, u16, &'a str)];

fn xlsx(sheets: &[(&str, Cells<'_>)]) -> Vec<u8> {
    let mut book = rust_xlsxwriter::Workbook::new();
    for (name, cells) in sheets {
        let sheet = book.add_worksheet().set_name(*name).unwrap().set_hidden(*name == "notes");
        for (row, column, text) in *cells {
            sheet.write_string(*row, *column, *text).unwrap();
        }
    }
    book.save_to_buffer().unwrap()
}

fn ods(rows: &str) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    archive.start_file("content.xml", zip::write::SimpleFileOptions::default()).unwrap();
    let table = format!(
        "<table:table table:name=\"Sheet1\">{}</table:table>",
        rows.replace("row", "table:table-row").replace("cell", "table:table-cell")
    );
    let table =
        table.replace("down=", "table:number-rows-repeated=").replace("across=", "table:number-columns-repeated=");
    write!(archive, "<office:document-content><office:body><office:spreadsheet>{table}</office:spreadsheet></office:body></office:document-content>").unwrap();
    archive.finish().unwrap().into_inner()
}

#[test]
fn tiles_go_on_a_collider_layer_and_objects_at_the_centres_of_cells() {
    let shop = Workshop::new();
    let imported = shop.import("cave.csv", CLEAN);
    assert_eq!(
        (imported.levels[0].name.as_str(), imported.levels[0].tiles, imported.levels[0].objects),
        ("cave", 4, 3)
    );
    let level = shop.level("cave");
    assert_eq!(tile(&level, "ground", [1, 3]), "terrain:plank");
    assert!(level.layers.iter().filter_map(|layer| layer.tiles()).all(|tiles| tiles.collider));
    assert_eq!(called(&level, "coin").at.to_array(), [2.5, 1.5, 0.0]);
    assert_says(&shop.folder.read_text("levels/cave.level").unwrap(), &["\n#px#\n"]);
}

#[test]
fn a_new_level_has_the_backdrops_pictures_standing_on_its_bottom_edge() {
    let shop = Workshop::new();
    let (backdrop, level) = (shop.level("meadow"), shop.imported("cave.csv", CLEAN));
    let above_bottom = |level: &playproof_level::Level| -> Vec<f32> {
        let pictures = level.layers.iter().filter(|layer| matches!(layer.content, Content::Image(_)));
        pictures.map(|layer| level.bounds.size.y as f32 * 32.0 - layer.appearance.offset.y).collect()
    };
    assert!(!above_bottom(&level).is_empty());
    assert_eq!((above_bottom(&level), level.background), (above_bottom(&backdrop), backdrop.background));
}

#[test]
fn a_grid_gives_the_same_level_however_it_is_saved() {
    let shop = Workshop::new();
    let clean = shop.imported("clean.csv", CLEAN).to_text();
    let utf16 =
        [0xfeff].into_iter().chain(CLEAN.replace(',', "\t").encode_utf16()).flat_map(u16::to_le_bytes).collect();
    let cells =
        [(1, 0, "s"), (1, 2, "O"), (1, 3, " g"), (3, 0, "#"), (3, 1, "p"), (3, 2, "x"), (3, 3, "#"), (9, 9, " ")];
    let sheet = "<row><cell across='9'/></row><row><cell><p>s</p></cell><cell/><cell><p><span>o</span></p></cell>\
        <cell><annotation><p>the end</p></annotation><p>g</p></cell></row><row/><row><cell><p>#</p></cell><cell><p>p</p></cell>\
        <cell><p>x</p></cell><cell><p>#</p></cell><cell across='16380'/></row><row down='1048572'><cell across='16384'/></row>";
    let forms: [(&str, Vec<u8>); 14] = [
        ("mark.csv", format!("\u{feff}{CLEAN}").into()),
        ("crlf.csv", "\r\ns,,o,g\r\n\r\n#,p,x,#\r\n\r\n,,,\r\n".into()),
        ("mac.csv", CLEAN.replace('\n', "\r").into()),
        ("semicolons.csv", CLEAN.replace(',', ";").into()),
        ("stated.csv", format!("sep=;\n{}", CLEAN.replace(',', ";")).into()),
        ("upper.CSV", CLEAN.to_uppercase().into()),
        ("spaces.csv", CLEAN.replace(',', " , ").into()),
        ("ragged.csv", "\n\"s\",., \"o\",g,,,\n.\n#,p,x,#".into()),
        ("tabs.tsv", CLEAN.replace(',', "\t").into()),
        ("excel.txt", utf16),
        ("dots.txt", DRAWN.into()),
        ("blanks.txt", "\ns og  \n\n#px#\n\n".into()),
        ("book.xlsx", xlsx(&[("Sheet1", &cells), ("Sheet2", &[])])),
        ("sheet.ods", ods(sheet)),
    ];
    for (name, bytes) in forms {
        assert_eq!(shop.imported(name, bytes).to_text(), clean, "{name}");
    }
}

#[test]
fn a_title_or_a_stray_symbol_is_named_quoted_and_answered_with_the_legend() {
    let shop = Workshop::new();
    let title = shop.refusal("cave.csv", format!("\"My first\nlevel\",,,\n{CLEAN}"));
    assert_says(&title, &["cave.csv:1", "cell A1", "\"My first\\nlevel\"", "title", "`#` ground", "`e` walker"]);
    assert_says(&shop.refusal("cave.csv", "s,,g\n\n#,#,q\n"), &["cave.csv:3", "cell C3", "\"q\""]);
    assert_says(&shop.refusal("cave.txt", "Sea cave\ns.g\n"), &["cell C1", "\"Sea cave\""]);
    assert_says(&shop.refusal("cave.xlsx", xlsx(&[("Top", &[(1, 27, "7")])])), &["cell AB2", "\"Top\"", "\"7\""]);
    assert_says(&shop.refusal("cave.csv", ",,\n\n"), &["empty"]);
}

#[test]
fn each_sheet_is_a_layer_and_a_hidden_one_is_left_out() {
    let shop = Workshop::new();
    let book = xlsx(&[
        ("rock", &[(1, 0, "#")]),
        ("traps", &[(1, 0, "x")]),
        ("cast", &[(0, 1, "s")]),
        ("notes", &[(0, 0, "to do")]),
    ]);
    assert_says(&said(&shop.import("cave.xlsx", book).warnings), &["hidden sheet \"notes\""]);
    let level = shop.level("cave");
    assert_eq!([tile(&level, "rock", [0, 1]), tile(&level, "traps", [0, 1])], ["terrain:ground", "terrain:spikes"]);
    assert_eq!(level.layers.iter().find(|layer| layer.name == "cast").unwrap().objects()[0].kind, "player");
    assert_eq!(level.layers.iter().filter_map(|layer| layer.tiles()).count(), 2);
}

#[test]
fn a_grid_past_the_limits_is_refused() {
    let shop = Workshop::new();
    assert_eq!(shop.imported("widest.txt", "#".repeat(4096)).bounds.size.to_array(), [4096, 1]);
    assert_says(&shop.refusal("wide.txt", "#".repeat(4097)), &["limit of 4096"]);
    assert_says(&shop.refusal("commas.csv", ",".repeat(2_000_000)), &["limit of 4096"]);
    assert_says(&shop.refusal("tall.csv", "#\n".repeat(4097)), &["limit of 4096"]);
    assert_says(&shop.refusal("rich.txt", format!("{}\n", "o".repeat(1000)).repeat(201)), &["limit of 200000"]);
    assert_says(
        &shop.refusal("far.xlsx", xlsx(&[("a", &[(0, 0, "#"), (1_000_000, 16_000, "#")])])),
        &["limit of 4096"],
    );
    assert_says(
        &shop.refusal("vast.ods", ods("<row down='1000000'><cell across='16000'><p>#</p></cell></row>")),
        &["limit of 4096"],
    );
}

#[test]
fn a_spreadsheet_that_is_cut_short_or_unpacks_too_far_is_refused() {
    let shop = Workshop::new();
    let book = xlsx(&[("a", &[(0, 0, "#")])]);
    assert_says(&shop.refusal("cut.xlsx", &book[..book.len() / 2]), &["cut short"]);
    let mut swollen = ods("");
    let directory = swollen.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap();
    swollen[directory + 24..][..4].copy_from_slice(&2_000_000_000_u32.to_le_bytes());
    assert_says(&shop.refusal("swollen.ods", swollen), &["1 GiB"]);
}

#[test]
fn a_level_s_own_letters_go_over_the_game_s_both_ways() {
    let workshop = Workshop::new();
    workshop.import("cave.csv", "s,g\n#,#\n");
    let letters = playproof_level::Value::map([("x", "terrain:plank".into()), ("q", "terrain:ground".into())]);
    workshop.edit("cave", |level| drop(level.fields.insert("legend".to_owned(), letters)));
    workshop.import("cave.csv", "s,g\nx,Q\n");
    assert_eq!(workshop.drawn("cave"), "sg\nxq\n");
    assert!(workshop.level("cave").to_text().contains("\"terrain:plank\"\n"));
    assert!(workshop.refusal("other.csv", "s,g\nq,q\n").contains("not in the legend"));
}
