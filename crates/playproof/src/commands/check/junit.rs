//! The result as JUnit XML, for CI: a case for lint, one for each level, and one for the campaign.

use playproof_level::Problem;
use playproof_prove::Verdict;
use quick_xml::escape::escape;

use super::{Outcome, line::Line, prose};

struct Case {
    name: String,
    seconds: f64,
    passes: bool,
    lines: Vec<String>,
}

pub fn write(game: &str, outcome: &Outcome) -> String {
    let campaign = outcome.campaign.as_ref();
    let own = |problem: &&Problem| !campaign.is_some_and(|campaign| campaign.problems.contains(problem));
    let mut cases = vec![Case {
        name: "lint".to_owned(),
        seconds: 0.0,
        passes: !outcome.problems.iter().filter(own).any(Problem::is_error),
        lines: outcome.problems.iter().filter(own).map(Problem::to_string).collect(),
    }];
    cases.extend(outcome.levels.iter().map(|level| {
        Case {
            name: format!("level {}", level.name),
            seconds: level.answer.as_ref().map_or(0.0, |answer| answer.elapsed.as_secs_f64()),
            passes: level.passes(),
            lines: prose::level(level, 0)
                .iter()
                .map(Line::plain)
                .chain(level.problems.iter().map(Problem::to_string))
                .collect(),
        }
    }));
    cases.extend(campaign.map(|campaign| {
        Case {
            name: "campaign".to_owned(),
            seconds: 0.0,
            passes: campaign.verdict == Verdict::Proven,
            lines: [prose::campaign(campaign).plain()]
                .into_iter()
                .chain(campaign.problems.iter().map(Problem::to_string))
                .collect(),
        }
    }));

    let (game, failures) = (text(game), cases.iter().filter(|case| !case.passes).count());
    let mut xml = String::from("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n");
    xml += &format!("  <testsuite name=\"{game}\" tests=\"{}\" failures=\"{failures}\" errors=\"0\">\n", cases.len());
    for case in &cases {
        let (name, details) = (text(&case.name), text(&case.lines.join("\n")));
        let inside = match case.lines.first().filter(|_| !case.passes) {
            Some(first) => format!("<failure message=\"{}\">{details}</failure>", text(first)),
            None => format!("<system-out>{details}</system-out>"),
        };
        xml += &format!(
            "    <testcase classname=\"{game}\" name=\"{name}\" time=\"{:.3}\">{inside}</testcase>\n",
            case.seconds
        );
    }
    xml + "  </testsuite>\n</testsuites>\n"
}

/// XML has no way to write most control characters.
fn text(raw: &str) -> String {
    let is_barred = |c: char| (c.is_control() && c != '\n') || matches!(c, '\u{fffe}' | '\u{ffff}');
    escape(raw.replace(is_barred, "\u{fffd}")).into_owned()
}
