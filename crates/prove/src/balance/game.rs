//! One game among bots, from its set-up to its end.

use playproof_bots::{Bot, Seat, Table, any_of};
use playproof_level::Problem;
use playproof_script::{LuauTable, RULES_FILE, TableState};

use super::{Plan, Tally, tally::Ended};

/// The rules' own check is slow, and what breaks it mostly stays broken.
const MOVES_BETWEEN_CHECKS: u32 = 16;

/// A seed that has nothing in common with its neighbours': SplitMix64's last step.
pub(crate) fn mixed(seed: u64, number: u64) -> u64 {
    let mut bits = seed.wrapping_add(number.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15));
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}

struct Game<'a> {
    table: &'a mut LuauTable,
    plan: &'a Plan,
    number: u32,
    moves_between_checks: u32,
    made: u32,
    last_move: String,
}

pub(super) fn play(table: &mut LuauTable, plan: &Plan, number: u32, tally: &mut Tally) -> Result<(), Problem> {
    let mut game =
        Game { table, plan, number, moves_between_checks: MOVES_BETWEEN_CHECKS, made: 0, last_move: String::new() };
    let Err(problem) = game.play(tally) else { return Ok(()) };
    // Once more, to find the very move.
    game = Game { moves_between_checks: 1, made: 0, last_move: String::new(), ..game };
    let problem = game.play(tally).err().unwrap_or(problem);
    let moment =
        if game.made == 0 { "its start".to_owned() } else { format!("move {}, {:?}", game.made, game.last_move) };
    Err(Problem { message: format!("{} (game {number}, at {moment})", problem.message), ..problem })
}

impl Game<'_> {
    fn play(&mut self, tally: &mut Tally) -> Result<(), Problem> {
        let (seed, seats) = (mixed(self.plan.seed, self.number.into()), (0..self.plan.bots.len()).map(Seat));
        let mut state = self.table.start(self.plan.bots.len(), &self.plan.options, seed)?;
        let (mut is_first_round, mut early_deaths) = (true, None);
        let winners = loop {
            let winners = self.table.winners(&state)?;
            if winners.is_some() || self.made.is_multiple_of(self.moves_between_checks) {
                self.table.check(&state)?;
            }
            if winners.is_some() || self.made >= self.table.terms.longest {
                break winners;
            }
            is_first_round = is_first_round && self.table.round(&state)?.is_some_and(|round| round <= 1);
            self.make_move(&mut state, mixed(seed, self.made.into()), tally)?;
            if is_first_round {
                let dead = seats.clone().map(|seat| self.table.is_dead(&state, seat));
                early_deaths = dead.collect::<Result<Option<Vec<bool>>, _>>()?;
            }
        };
        tally.add(&Ended {
            number: self.number,
            moves: self.made,
            rounds: self.table.round(&state)?,
            scores: self.table.scores(&state)?,
            characters: seats.map(|seat| self.table.character(&state, seat)).collect::<Result<_, _>>()?,
            early_deaths,
            winners,
        });
        Ok(())
    }

    fn make_move(&mut self, state: &mut TableState, seed: u64, tally: &mut Tally) -> Result<(), Problem> {
        let (seat, moves) = (self.table.turn(state)?, self.table.moves(state)?);
        tally.offer(&moves);
        // A bot's own chance must tell it nothing of the game's.
        let (own_seed, luck) = (mixed(seed, 0), mixed(seed, 1));
        let chosen = match self.plan.bots[seat.0] {
            bot if bot == Bot::Random || moves.len() == 1 => any_of(moves, own_seed),
            bot => {
                let view = self.table.view(state, seat)?;
                Some(bot.choose(self.table, &view, own_seed)?).filter(|chosen| moves.contains(chosen)).ok_or_else(
                    || {
                        Problem::error(RULES_FILE, format!("seat {} sees a move that is not legal", seat.0 + 1))
                            .with_help("`moves` may depend only on what `view` leaves that seat")
                    },
                )?
            }
        };
        (self.made, self.last_move) = (self.made + 1, chosen);
        tally.make(&self.last_move, self.table.play(state, &self.last_move, luck)?);
        Ok(())
    }
}
