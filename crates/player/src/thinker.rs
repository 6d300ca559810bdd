//! Answers what screens ask of the searching bot, without holding up a frame.

use std::time::Duration;

use playproof_bots::{Bot, Search, Seat};
use playproof_level::Problem;
use playproof_script::{Program, RULES_FILE};
use playproof_sim::screens::{Notice, Question};

use crate::{
    fresh_seed,
    platform::{
        Stopwatch,
        worker::{Steps, Worker},
    },
};

/// It leaves room within a second for the last step and the next tick.
const PATIENCE: Duration = Duration::from_millis(900);
const STEP_EFFORT: u32 = 30;

type Answer = Result<String, Problem>;

pub(crate) struct Thinker {
    program: Program,
    /// With its question's ticket.
    job: Option<(u32, Worker<Answer>)>,
}

impl Thinker {
    pub fn new(program: &Program) -> Self {
        Self { program: program.clone(), job: None }
    }

    /// `question` is that of the latest tick.
    pub fn answer(&mut self, question: Option<&Question>) -> Result<Option<Notice>, Problem> {
        let Some(question) = question else {
            self.job = None;
            return Ok(None);
        };
        let mut worker = match self.job.take() {
            Some((ticket, worker)) if ticket == question.ticket => worker,
            _ => {
                let (program, question) = (self.program.clone(), question.clone());
                let make =
                    move || steps(&program, &question).unwrap_or_else(|why| Box::new(move || Some(Err(why.clone()))));
                Worker::start(make)
                    .map_err(|error| Problem::error(RULES_FILE, format!("a bot cannot start: {error}")))?
            }
        };
        let answer = worker.poll().transpose()?;
        self.job = answer.is_none().then_some((question.ticket, worker));
        Ok(answer.map(|chosen| Notice::Thought(question.ticket, chosen)))
    }
}

fn steps(program: &Program, question: &Question) -> Result<Steps<Answer>, Problem> {
    let (watch, mut table) = (Stopwatch::start(), program.table()?);
    let view = table.view_from_data(&question.view, Seat(usize::from(question.seat) - 1), question.players.into())?;
    let (mut search, mut spent) = (Search::new(&mut table, &view, fresh_seed())?, 0);
    Ok(Box::new(move || {
        if let Err(problem) = search.go_on(&mut table, &view, STEP_EFFORT) {
            return Some(Err(problem));
        }
        spent += STEP_EFFORT;
        (search.is_settled() || spent >= Bot::USUAL_EFFORT || watch.elapsed() >= PATIENCE).then(|| Ok(search.best()))
    }))
}
