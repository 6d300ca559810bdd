//! The frame of a report's page. It has no script, and refers to nothing outside itself.

use std::path::Path;

use playproof_level::Problem;
use quick_xml::escape::escape;

use crate::output::inert;

const STYLE: &str = include_str!("html.css");
const POLICY: &str = "default-src 'none'; img-src data:; style-src 'unsafe-inline'";

/// A user's words, so that they stay text.
pub fn text(words: &str) -> String {
    escape(inert(words)).into_owned()
}

pub fn check_name(file: &Path) -> Result<(), Problem> {
    let ending = file.extension().unwrap_or_default().to_ascii_lowercase();
    match ["", "html", "htm"].iter().any(|known| ending == *known) {
        true => Ok(()),
        false => Err(Problem::error(file.display(), "a report is a web page").with_help("end its name with .html")),
    }
}

/// `body` is HTML.
pub fn page(game: &str, report: &str, body: &str) -> String {
    let (game, in_title) = (text(game), report.to_lowercase());
    format!(
        r#"<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="{POLICY}">
<title>{game}: {in_title}</title>
<style>
{STYLE}</style>
</head>
<body>
<header><p class=eyebrow>{report}</p><h1>{game}</h1></header>
{body}
</body>
</html>
"#
    )
}
