//! Opens a table game's screens, and draws a game among bots, since no proof goes through them.

use std::sync::Arc;

use playproof_level::{Fields, Problem, Value};
use playproof_render::Fonts;
use playproof_script::Program;
use playproof_sim::{
    drawing::{Drawing, Measure},
    screens::{Recording, Saved, ScreenInput, ScreenLog},
};

/// The screen of `@kit/table/screens/match`, and the saved field that sets its table.
const MATCH: &str = "match";
const KEPT: &str = "table";
/// A bot moves in each.
const MATCH_TICKS: u32 = 200;
const TICKS_BETWEEN_DRAWINGS: u32 = 10;

/// The first fault.
pub fn rehearse(program: &Program) -> Result<(), Problem> {
    let Ok(table) = program.table() else { return Ok(()) };
    let opening = |screen: &str| Recording { screen: screen.to_owned(), ..Recording::default() };
    let seats = Value::list(vec!["random".into(); table.terms.players[1]]);
    let kept = Fields::from([(KEPT.to_owned(), Value::map([("seats", seats), ("pace", 3.0.into())]))]);
    let mut saved = Saved::default();
    saved.0.insert("slot-1".to_owned(), kept.into());
    let among_bots = program.screens.find(MATCH).ok().map(|_| (Recording { saved, ..opening(MATCH) }, MATCH_TICKS));

    let (screens, fonts) = (&program.screens, Arc::new(Fonts::new(&program.game)) as Arc<dyn Measure>);
    let mut scripts = program.scripts_with_screens()?;
    for (opening, ticks) in screens.all.iter().map(|screen| (opening(&screen.name), 2)).chain(among_bots) {
        let (mut play, mut log) = (opening.start(screens)?, ScreenLog::default());
        for tick in 0..ticks {
            play.advance(screens, &mut scripts, &ScreenInput::default(), &mut log)?;
            if let Some(top) = play.stack.len().checked_sub(1).filter(|_| tick % TICKS_BETWEEN_DRAWINGS == 1) {
                scripts.draw_screen(screens, &mut play, top, &fonts, &mut Drawing::default())?;
            }
        }
    }
    Ok(())
}
