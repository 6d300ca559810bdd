//! The report as JSON. It has counts beside the rates, so that shards can be added up.

use playproof_level::Value as Plain;
use playproof_prove::balance::{Spread, Wins};
use serde_json::{Map, Value, json};

use super::Side;

pub fn write(sides: &[Side]) -> Value {
    let mut first = of_side(&sides[0]);
    if let Some(second) = sides.get(1) {
        first["compared"] = of_side(second);
    }
    first
}

fn of_side(Side { plan, tally, .. }: &Side) -> Value {
    let option = |(name, value): (&String, &Plain)| match value {
        Plain::Flag(flag) => (name.clone(), json!(flag)),
        Plain::Number(number) => (name.clone(), json!(number)),
        other => (name.clone(), json!(other.spelled())),
    };
    let seats = plan.bots.iter().zip(&tally.seats);
    let seats =
        seats.map(|(bot, (wins, scores))| with_wins(json!({ "bot": bot.name(), "score": spread(scores) }), wins));
    let characters =
        tally.characters.iter().map(|(name, wins)| with_wins(json!({ "name": name, "games": wins.games }), wins));
    let sorts =
        tally.sorts.iter().map(|(sort, usage)| (sort.clone(), json!({ "offered": usage.offered, "made": usage.made })));
    json!({
        "games": tally.games,
        "stalled": tally.stalled.len(),
        "stalled_games": tally.stalled,
        "without_winner": tally.without_winner,
        "options": plan.options.iter().map(option).collect::<Map<_, _>>(),
        "seats": seats.collect::<Vec<_>>(),
        "characters": characters.collect::<Vec<_>>(),
        "length": { "moves": spread(&tally.moves), "rounds": spread(&tally.rounds) },
        "score": spread(&tally.scores),
        "score_gap": spread(&tally.gaps),
        "first_turn_deaths": tally.early_deaths,
        "moves": sorts.collect::<Map<_, _>>(),
        "cards": tally.cards,
        "unused_moves": tally.unused_sorts(),
        "unused_cards": tally.unused_cards(),
    })
}

fn with_wins(mut object: Value, wins: &Wins) -> Value {
    (object["win_rate"], object["interval"], object["wins"]) =
        (json!(wins.rate()), json!(wins.interval()), json!(wins.wins()));
    object
}

fn spread(spread: &Spread) -> Value {
    let [least, low, median, high, most] = [0.0, 0.05, 0.5, 0.95, 1.0].map(|share| spread.quantile(share));
    match spread.count() {
        0 => Value::Null,
        _ => json!({ "mean": spread.mean(), "min": least, "p5": low, "median": median, "p95": high, "max": most }),
    }
}
