//! The page around the graphs and maps.

use std::collections::BTreeSet;

use playproof_prove::playtest::{Ending, Run};

use super::{Played, graphs};
use crate::{
    html::{self, text},
    output::count,
};

/// Such as `8.5 s`, `2 min 5 s` or `1 h 20 min`.
pub fn time(seconds: f64) -> String {
    match seconds.round() as u64 {
        ..60 => format!("{seconds:.1} s"),
        whole @ ..3600 => format!("{} min {} s", whole / 60, whole % 60),
        whole => format!("{} h {} min", whole / 3600, whole / 60 % 60),
    }
}

pub fn write(game: &str, levels: &[Played], unplayed: &[String]) -> String {
    let (totals, graphs) = (totals(levels), graphs::draw(levels));
    let sections: String = levels.iter().enumerate().map(|(index, level)| section(index, level)).collect();
    let unplayed = match unplayed {
        [] => String::new(),
        names => format!("<p class=note>No runs of {}.</p>", text(&names.join(", "))),
    };
    let body = format!(
        "<dl class=totals>{totals}</dl>\n<div class=graphs>{graphs}</div>\n{unplayed}\n{sections}\n\
         <footer>Made by Playproof, which ran every replay again in the game as it is now.</footer>"
    );
    html::page(game, "Playtest report", &body)
}

fn totals(levels: &[Played]) -> String {
    let runs: Vec<&Run> = levels.iter().flat_map(|level| &level.playtest.runs).collect();
    let ending_in = |ending: Ending| runs.iter().filter(|run| run.ending == ending).count().to_string();
    let totals = [
        ("", "sessions", runs.iter().map(|run| &run.session).collect::<BTreeSet<_>>().len().to_string()),
        ("", "runs", runs.len().to_string()),
        ("", "of play", time(runs.iter().map(|run| run.length.seconds()).sum())),
        ("finished", "finished", ending_in(Ending::Finished)),
        ("died", "died", ending_in(Ending::Died)),
        ("gave-up", "gave up", ending_in(Ending::GaveUp)),
    ];
    totals
        .map(|(class, name, value)| format!(r#"<div class="card {class}"><dt>{name}</dt><dd>{value}</dd></div>"#))
        .concat()
}

fn section(index: usize, level: &Played) -> String {
    let Played { name, title, playtest, map } = level;
    let heading = match title.as_str() {
        "" => text(name),
        title => format!("{} <small>{}</small>", text(title), text(name)),
    };
    let (played, finished) = playtest.sessions();
    let summary =
        format!("{}; {finished} of {} finished it", count(playtest.runs.len(), "run"), count(played, "session"));
    let layers = [
        ("paths", "Paths", playtest.runs.len()),
        ("died", "Deaths", playtest.ending_in(Ending::Died).count()),
        ("gave-up", "Giving up", playtest.ending_in(Ending::GaveUp).count()),
    ];
    let switches = layers.map(|(class, name, number)| {
        format!("<label class={class}><input type=checkbox checked> {name} <b>{number}</b></label>")
    });
    let mut notes = format!("<span class=ramp>1 run <i></i> {}</span>", count(playtest.paths.most() as usize, "run"));
    if playtest.outdated > 0 {
        let runs = count(playtest.outdated, "run");
        notes +=
            &format!("<span class=outdated>The game has changed since {runs}, which may have gone otherwise.</span>");
    }
    let switches = switches.concat();
    format!(
        r#"<section class="card level" id="level-{index}">
<div class=heading><div><h2>{heading}</h2><p>{summary}</p></div><div class=switches>{switches}</div></div>
<div class=scroll>{map}</div>
<p class=notes>{notes}</p>
</section>
"#
    )
}
