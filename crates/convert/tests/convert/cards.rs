//! Cards, as people save and type them.

use playproof_convert::cards;
use playproof_level::{MemoryFiles, Problem, Value};

const WANTED: &str =
    r#"[{ count = 2, hit_points = 1.5, name = "Rat, giant", rare = false }, { count = 1, name = "7", rare = true }]"#;

fn read(file: &str, bytes: impl AsRef<[u8]>) -> Result<String, Problem> {
    let files = MemoryFiles::default().with(&format!("cards/{file}"), bytes);
    Ok(Value::list(cards::read(&files, "foes")?.into_iter().map(Value::map)).to_string())
}

#[test]
fn each_way_of_saving_them_gives_the_same_cards() {
    for (file, text) in [
        ("foes.csv", "name,count,hit_points,rare\n\"Rat, giant\",2,1.5,false\n7,,,true\nTotal,3,1.5\n"),
        (
            "Foes.CSV",
            "\u{feff}sep=;\r\nOur foes;;\r\n;;\r\n NAME ;Count;Hit points;Rare\r\nRat, giant;2;1,5;FALSE\r\n\r\n7;;;TRUE;;",
        ),
        ("foes.tsv", "\trare\tHit-Points\tName\tcount\r\tfalse\t1.50\tRat, giant\t2.0\r\tTrue\t\t7\r"),
        (
            "foes.toml",
            "[[card]]\nName = 'Rat, giant'\ncount = 2\nhit_points = 1.5\nrare = false\n[[card]]\nname = 7\nrare = true",
        ),
    ] {
        assert_eq!(read(file, text).as_deref(), Ok(WANTED), "{file}");
    }

    assert!(read("foes.csv", "Name,Copies\nRat,3").unwrap().contains("count = 3"));

    let mut book = rust_xlsxwriter::Workbook::new();
    let sheet = book.add_worksheet();
    sheet.write(0, 0, "Our foes").unwrap().write_row(2, 1, ["Name", "Count", "Hit points", "Rare"]).unwrap();
    sheet.write(3, 1, "Rat, giant").unwrap().write_row(3, 2, [2.0, 1.5]).unwrap().write(3, 4, false).unwrap();
    sheet.write(5, 1, 7).unwrap().write(5, 4, true).unwrap();
    book.add_worksheet().write(0, 0, "Notes").unwrap();
    assert_eq!(read("foes.xlsx", book.save_to_buffer().unwrap()).as_deref(), Ok(WANTED));
}

#[test]
fn what_cannot_be_read_as_cards_is_refused_with_its_place() {
    for (file, text, told) in [
        ("foes.csv", "title,count\nRat,2", "no row has the heading `name`"),
        ("foes.csv", "name,count\nRat,2\n\nRat,1", "cell A4 (row 4, column 1): an earlier card is called"),
        ("foes.csv", "name,count\nRat,two", "cell B2 (row 2, column 2): a count is a whole number"),
        ("foes.csv", "name,count\n,2", "has no name"),
        ("foes.csv", "name,text\nRat,Bites, twice", "cell C2 (row 2, column 3): its column has no heading"),
        ("foes.csv", "name,Cost,cost\nRat,1,2", "an earlier column is headed"),
        ("foes.csv", "name;cost\nRat;1.200", "can be read in more than one way"),
        ("foes.csv", "name,cost\nRat,\"1,200\"", "can be read in more than one way"),
        ("foes.csv", "name,cost\nRat,#REF!", "its formula gives #REF!"),
        ("foes.csv", "name,count", "no cards"),
        ("foes.toml", "[[card]]\nname = 'Rat'\ncount = -1", "foes.toml:3"),
        ("foe.csv", "name\nRat", "no such cards"),
    ] {
        let problem = read(file, text).unwrap_err().to_string();
        assert!(problem.contains(told), "{problem}");
    }
    assert!(
        read("foes.csv", format!("name\n{}", "\n".repeat(4095) + "Rat")).unwrap_err().message.contains("limit of 4096")
    );
}
