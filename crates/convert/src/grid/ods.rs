//! OpenDocument spreadsheets. They count repeated rows and cells, so a small file can stand for billions of cells:
//! repeats are walked here, where the limits stop them, and never laid out in memory.

use std::io::read_to_string;

use playproof_level::Problem;

use super::{archive, drawing::Sketch};
use crate::{element::Element, source::Source};

pub(super) fn read(source: &Source, sketch: &mut Sketch<'_>) -> Result<(), Problem> {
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
            sketch.hidden.push(table.word("name").to_owned());
        } else {
            sketch.start_sheet(table.word("name"))?;
            read_rows(table, &mut 0, sketch)?;
        }
    }
    Ok(())
}

/// Gathers a cell's paragraphs into its text, which leaves out its comments.
fn adopt(parent: &mut Element, child: Element) {
    match child.name.as_str() {
        "p" => parent.text.extend([&child.text, "\n"]),
        "span" | "a" => parent.text.push_str(&child.text),
        _ => parent.children.push(child),
    }
}

fn read_rows(parent: &Element, row: &mut u64, sketch: &mut Sketch<'_>) -> Result<(), Problem> {
    let repeats =
        |element: &Element, attribute| Ok::<_, Problem>(u64::from(element.whole::<u32>(attribute)?.unwrap_or(1)));
    for element in &parent.children {
        match element.name.as_str() {
            "table-row" => {}
            "table-header-rows" | "table-rows" | "table-row-group" => {
                read_rows(element, row, sketch)?;
                continue;
            }
            _ => continue,
        }
        let rows = *row..*row + repeats(element, "number-rows-repeated")?;
        let mut column = 0;
        for cell in &element.children {
            let columns = column..column + repeats(cell, "number-columns-repeated")?;
            column = columns.end;
            let text = Some(cell.text.trim()).filter(|text| !text.is_empty());
            let Some(text) =
                text.or(cell.get("string-value")).or(cell.get("value")).filter(|text| !text.trim().is_empty())
            else {
                continue;
            };
            if !rows.is_empty() && !columns.is_empty() {
                // The far corner first, since that is the one that can be past the limits.
                if columns.end.max(rows.end) > u64::from(playproof_level::limits::LAYER_SIDE) {
                    sketch.put(columns.end - 1, rows.end - 1, text)?;
                }
                rows.clone().try_for_each(|y| columns.clone().try_for_each(|x| sketch.put(x, y, text)))?;
            }
        }
        *row = rows.end;
    }
    Ok(())
}
