//! The report as a page of graphs. Two sides share each graph's scale.

use playproof_prove::balance::{Spread, Tally, Wins};

use super::{Side, facts};
use crate::html::{self, text};

const MOST_BINS: f64 = 30.0;

type Pick = fn(&Tally) -> &Spread;

pub fn write(game: &str, sides: &[Side]) -> String {
    let row = |card: &dyn Fn(&Side) -> String| match sides.iter().map(card).collect::<String>() {
        cards if cards.is_empty() => cards,
        cards => format!("<div class=sides>{cards}</div>\n"),
    };
    let all_wins =
        sides.iter().flat_map(|side| side.seats().map(|(_, wins)| wins).chain(side.tally.characters.values()));
    let scale = (all_wins.map(|wins| wins.interval()[1]).fold(0.1, f64::max) * 10.0).ceil() / 10.0;
    let mut body = row(&|side| totals(side, sides));
    body += &row(&|side| wins("Wins by seat", side.seats().collect(), scale));
    body += &row(&|side| {
        let mut characters: Vec<_> = side.tally.characters.iter().map(|(name, wins)| (name.clone(), wins)).collect();
        characters.sort_by(|a, b| b.1.rate().total_cmp(&a.1.rate()));
        wins("Wins by character", characters, scale)
    });
    let spreads: [(&str, Pick); 4] = [
        ("Length in moves", |tally| &tally.moves),
        ("Length in rounds", |tally| &tally.rounds),
        ("Scores", |tally| &tally.scores),
        ("First score less last", |tally| &tally.gaps),
    ];
    for (title, pick) in spreads {
        body += &row(&|side| {
            histogram(title, pick(&side.tally), &sides.iter().map(|side| pick(&side.tally)).collect::<Vec<_>>())
        });
    }
    body += &row(&|side| usage(&side.tally));
    body += "<footer>Made by Playproof from games among bots, who play otherwise than people do.</footer>";
    html::page(game, "Balance report", &body)
}

fn figure(title: &str, key: &str, content: &str) -> String {
    format!("<figure class=card><figcaption><h2>{title}</h2><p>{key}</p></figcaption>{content}</figure>")
}

fn totals(side: &Side, sides: &[Side]) -> String {
    let tally = &side.tally;
    let totals = [
        ("games", Some(side.games())),
        ("stalled", Some(tally.stalled.len().to_string())),
        ("with no winner", Some(facts::percent(tally.without_winner as f64 / tally.games.max(1) as f64))),
        ("die in round 1", facts::early_deaths(tally).map(facts::percent)),
    ];
    let totals =
        totals.into_iter().filter_map(|(name, value)| Some(format!("<div><dt>{name}</dt><dd>{}</dd></div>", value?)));
    let (options, totals) = (text(&side.options_beside(sides)), totals.collect::<String>());
    format!("<section class=card><h2>{options}</h2><dl class=totals>{totals}</dl></section>")
}

/// `marks` go over it, and `share` is from 0 to 1.
fn bar(label: &str, share: f64, marks: &str, figure: &str) -> String {
    let (label, width) = (text(label), share * 100.0);
    format!(
        r#"<span>{label}</span><svg role=img><rect class="track" y="3" width="100%" height="18" rx="3"/><rect y="3" width="{width:.2}%" height="18" rx="3"/>{marks}</svg><b>{figure}</b>"#
    )
}

fn wins(title: &str, rows: Vec<(String, &Wins)>, scale: f64) -> String {
    if rows.is_empty() {
        return String::new();
    }
    let games = rows.iter().map(|(_, wins)| wins.games).sum::<u64>().max(1);
    let even = rows.iter().map(|(_, wins)| wins.wins()).sum::<f64>() / games as f64 / scale * 100.0;
    let row = |(label, wins): &(String, &Wins)| {
        let [low, high] = wins.interval().map(|end| end / scale * 100.0);
        let marks = format!(
            r#"<line class="even" x1="{even:.2}%" x2="{even:.2}%" y1="-3" y2="27"/><line x1="{low:.2}%" x2="{high:.2}%" y1="12" y2="12"/>"#
        );
        bar(label, wins.rate() / scale, &marks, &facts::rate(wins))
    };
    let (rows, most) = (rows.iter().map(row).collect::<String>(), facts::figure(scale * 100.0));
    let content = format!("<div class=rows>{rows}<div class=axis><span>0%</span><span>{most}%</span></div></div>");
    figure(title, "The white line is the 95% interval, and the dashed one an even share.", &content)
}

fn histogram(title: &str, spread: &Spread, all: &[&Spread]) -> String {
    if spread.count() == 0 {
        return String::new();
    }
    let ends = |share: f64| all.iter().filter(|each| each.count() > 0).map(move |each| each.quantile(share));
    let (least, most) = (ends(0.0).fold(f64::MAX, f64::min).floor(), ends(1.0).fold(f64::MIN, f64::max));
    let width = ((most - least + 1.0) / MOST_BINS).ceil();
    let mut bins = vec![0; ((most - least) / width) as usize + 1];
    spread.counts().for_each(|(value, count)| bins[((value - least) / width) as usize] += count);
    let (tallest, across) = (bins.iter().max().copied().unwrap_or(1) as f64, 100.0 / bins.len() as f64);
    let column = |(index, count): (usize, &u64)| {
        let (x, height, from) = (index as f64 * across, *count as f64 / tallest * 100.0, least + index as f64 * width);
        let (y, wide) = (100.0 - height, across * 0.9);
        format!(
            r#"<rect x="{x:.2}%" y="{y:.2}%" width="{wide:.2}%" height="{height:.2}%"><title>{count} from {from}</title></rect>"#
        )
    };
    let columns: String = bins.iter().enumerate().map(column).collect();
    let content = format!(
        "<svg class=bins role=img>{columns}</svg><div class=axis><span>{least}</span><span>{most}</span></div>"
    );
    figure(title, &format!("The mean, and where 9 in 10 lie: {}", facts::spread(spread)), &content)
}

fn usage(tally: &Tally) -> String {
    let rows = tally.sorts.iter().map(|(sort, usage)| {
        let share = usage.made as f64 / usage.offered.max(1) as f64;
        bar(sort, share, "", &facts::percent(share))
    });
    let notes = [
        ("Moves never made", facts::listed(&tally.unused_sorts())),
        ("Cards never used", facts::listed(&tally.unused_cards())),
        ("Stalled games", facts::stalled(tally)),
    ];
    let notes = notes.map(|(what, which)| format!("<p>{what}: {}</p>", text(&which))).concat();
    figure(
        "Moves",
        "How often each sort was made when it was legal.",
        &format!("<div class=rows>{}</div>{notes}", rows.collect::<String>()),
    )
}
