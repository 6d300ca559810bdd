//! Completion, time and tries, each a graph with a row for each level.

use playproof_prove::playtest::{Ending, Playtest};

use super::{Played, page::time};
use crate::html::text;

/// A row with more values than this shows an even sample of them.
const MOST_DOTS: usize = 200;

pub fn draw(levels: &[Played]) -> String {
    let key = "<i class=finished></i>finished <i class=died></i>died <i class=gave-up></i>gave up";
    let times = |playtest: &Playtest| playtest.ending_in(Ending::Finished).map(|run| run.length.seconds()).collect();
    let tries = |playtest: &Playtest| playtest.tries().into_iter().map(f64::from).collect();
    [
        graph(
            "Completion",
            key,
            levels,
            levels.iter().map(|level| completion(&level.playtest)),
            ("0%", "100% of runs"),
        ),
        spread("Time to finish", levels, times, time),
        spread("Tries to finish", levels, tries, |tries| tries.to_string()),
    ]
    .concat()
}

/// Each row is its marks, in SVG, and its figure.
fn graph(
    title: &str,
    key: &str,
    levels: &[Played],
    rows: impl Iterator<Item = (String, String)>,
    axis: (&str, &str),
) -> String {
    let row = |((index, level), (marks, figure)): ((usize, &Played), (String, String))| {
        let name = text(&level.name);
        format!(r##"<a href="#level-{index}" title="{name}">{name}</a><svg role=img>{marks}</svg><b>{figure}</b>"##)
    };
    let (rows, (least, most)) = (levels.iter().enumerate().zip(rows).map(row).collect::<String>(), axis);
    format!(
        "<figure class=card><figcaption><h2>{title}</h2><p>{key}</p></figcaption>\
         <div class=rows>{rows}<div class=axis><span>{least}</span><span>{most}</span></div></div></figure>\n"
    )
}

fn completion(playtest: &Playtest) -> (String, String) {
    let share = |ending: Ending| 100.0 * playtest.ending_in(ending).count() as f64 / playtest.runs.len().max(1) as f64;
    let (mut bars, mut left) = (String::new(), 0.0);
    for (ending, class) in [(Ending::Finished, "finished"), (Ending::Died, "died"), (Ending::GaveUp, "gave-up")] {
        let (width, runs) = (share(ending), playtest.ending_in(ending).count());
        bars += &format!(
            r#"<rect class="{class}" x="{left:.2}%" y="3" width="{width:.2}%" height="18" rx="3"><title>{runs} {}</title></rect>"#,
            class.replace('-', " ")
        );
        left += width;
    }
    (bars, format!("{:.0}%", share(Ending::Finished)))
}

/// A dot for each value and a bar to their median, on one scale for all levels.
fn spread(
    title: &str,
    levels: &[Played],
    values: impl Fn(&Playtest) -> Vec<f64>,
    words: impl Fn(f64) -> String,
) -> String {
    let mut rows: Vec<Vec<f64>> = levels.iter().map(|level| values(&level.playtest)).collect();
    rows.iter_mut().for_each(|row| row.sort_by(f64::total_cmp));
    let most = rows.iter().flatten().copied().fold(1.0, f64::max).ceil();
    let row = |values: &Vec<f64>| {
        let track = r#"<rect class="track" y="3" width="100%" height="18" rx="3"/>"#;
        if values.is_empty() {
            return (track.to_owned(), "never".to_owned());
        }
        let median = values[(values.len() - 1) / 2].midpoint(values[values.len() / 2]);
        let along = |value: f64| 100.0 * value / most;
        let dots = values.iter().step_by(values.len().div_ceil(MOST_DOTS)).enumerate().map(|(index, value)| {
            let (x, y) = (along(*value), [12, 8, 16][index % 3]);
            format!(r#"<circle cx="{x:.2}%" cy="{y}" r="2.5"><title>{}</title></circle>"#, words(*value))
        });
        let bar = format!(r#"<rect class="median" y="3" width="{:.2}%" height="18" rx="3"/>"#, along(median));
        (format!("{track}{bar}{}", dots.collect::<String>()), words(median))
    };
    graph(
        title,
        "<i class=median></i>median <i class=dot></i>each finish",
        levels,
        rows.iter().map(row),
        ("0", &words(most)),
    )
}
