//! OpenDocument spreadsheets. They count repeated rows and cells, so a small file can stand for billions of cells:
//! repeats are walked here, where the limits stop them, and never laid out in memory.

use std::io::read_to_string;

use playproof_level::{Problem, limits};

use super::{archive, cells::Cells};
use crate::{element::Element, source::Source};

pub(crate) fn read(source: &Source, sink: &mut dyn Cells) -> Result<(), Problem> {
    let mut archive = archive::open(source)?;
    let content = archive.by_name("content.xml").map_err(|error| archive::damaged(source, error))?;
    let content = read_to_string(content).map_err(|error| archive::damaged(source, error))?;
    let root =
        Element::parse(&source.path, &content, adopt).map_err(|problem| archive::damaged(source, problem.message))?;
    let book = root.child("body").and_then(|body| body.child("spreadsheet"));
    let is_hidden =
        |style: &&Element| style.child("table-properties").is_some_and(|table| !table.flag("display", true));
    let styles = root.all("automatic-styles").flat_map(|styles| &styles.children);
    let hidden: Vec<&str> = styles.filter(is_hidden).map(|style| style.word("name")).collect();
    for table in book.ok_or_else(|| archive::damaged(source, "it holds no sheets"))?.all("table") {
        if hidden.contains(&table.word("style-name")) {
            sink.pass_over_hidden(table.word("name"));
        } else {
            sink.start_sheet(table.word("name"))?;
            read_rows(table, &mut 0, sink)?;
        }
    }
    Ok(())
}

fn repeats(element: &Element, attribute: &str) -> Result<u64, Problem> {
    Ok(element.whole::<u32>(attribute)?.unwrap_or(1).into())
}

/// Gathers a cell's paragraphs, which leaves out its comments, and makes each cell a line of its row's text: how
/// often it repeats, a space, and what it holds.
fn adopt(parent: &mut Element, child: Element) -> Result<(), Problem> {
    match child.name.as_str() {
        "p" => parent.text.extend([&child.text, " "]),
        "span" | "a" => parent.text.push_str(&child.text),
        "table-cell" | "covered-table-cell" => {
            let shown = Some(child.text.trim()).filter(|text| !text.is_empty());
            let text = shown.or(child.get("string-value")).or(child.get("value")).unwrap_or_default();
            parent.text += &format!("\n{} {}\n", repeats(&child, "number-columns-repeated")?, text.replace('\n', " "));
        }
        _ => parent.children.push(child),
    }
    Ok(())
}

fn read_rows(parent: &Element, row: &mut u64, sink: &mut dyn Cells) -> Result<(), Problem> {
    for element in &parent.children {
        match element.name.as_str() {
            "table-row" => read_row(element, row, sink)?,
            "table-header-rows" | "table-rows" | "table-row-group" => read_rows(element, row, sink)?,
            _ => {}
        }
    }
    Ok(())
}

fn read_row(element: &Element, row: &mut u64, sink: &mut dyn Cells) -> Result<(), Problem> {
    let (rows, mut columns) = (*row..*row + repeats(element, "number-rows-repeated")?, 0..0);
    *row = rows.end;
    for (count, text) in element.text.lines().filter_map(|line| line.split_once(' ')) {
        columns = columns.end..columns.end + u64::from(count.parse::<u32>().unwrap_or(0));
        if text.trim().is_empty() || rows.is_empty() || columns.is_empty() {
            continue;
        }
        // A run that ends past the limits is refused by its far corner, without walking there.
        if columns.end.max(rows.end) > u64::from(limits::LAYER_SIDE) {
            sink.put(columns.end - 1, rows.end - 1, text)?;
        }
        rows.clone().try_for_each(|y| columns.clone().try_for_each(|x| sink.put(x, y, text)))?;
    }
    Ok(())
}
