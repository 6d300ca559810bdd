//! How fast the search is, on one core. Given files like those in `tests/cases`, it tells what each level costs.

#[path = "../tests/prove/casebook.rs"]
mod casebook;
#[path = "../tests/prove/courses.rs"]
mod courses;
#[path = "../tests/prove/drawn.rs"]
mod drawn;

use std::{env, path::Path, time::Instant};

use playproof_prove::{Verdict, prove};
use playproof_script::Program;

const LEVELS: u64 = 200;
/// It circles above the start, and so changes only what each tick costs.
const TICKING: &str = "return kind({ fields = { phase = { default = 0 } }, hazard = {}, on_tick = function(self)
    self.phase = (self.phase + 1) % 120
    self.position = vector.create(3 + math.cos(self.phase * math.pi / 60), 2 + math.sin(self.phase * math.pi / 60))
end })";

struct Cost {
    milliseconds: f64,
    simulated: f64,
    solution: f64,
}

/// Of the least of three runs, which is the one that other work on the machine disturbed least.
fn measure(program: &Program, drawing: &str) -> Cost {
    let rules = drawn::rules(program, drawing);
    let runs = (0..3).map(|_| prove(program, &rules, &casebook::ample(), &[]).unwrap());
    let answer = runs.min_by_key(|answer| answer.elapsed).unwrap();
    assert_eq!(answer.verdict, Verdict::Proven, "\n{drawing}");
    Cost {
        milliseconds: answer.elapsed.as_secs_f64() * 1e3,
        simulated: answer.simulated_ticks as f64,
        solution: answer.proof.unwrap().replay.ticks().into(),
    }
}

/// Prints a line on a set of levels, and returns its median and mean times.
fn report(title: &str, costs: Vec<Cost>) -> [f64; 2] {
    let sorted = |part: fn(&Cost) -> f64| {
        let mut values: Vec<f64> = costs.iter().map(part).collect();
        values.sort_by(f64::total_cmp);
        values
    };
    let (times, ratios) = (sorted(|cost| cost.milliseconds), sorted(|cost| cost.simulated / cost.solution));
    let (total, ticks): (f64, f64) = (times.iter().sum(), costs.iter().map(|cost| cost.simulated).sum());
    let (median, mean) = (times[times.len() / 2], total / times.len() as f64);
    println!(
        "{title}: median {median:.2} ms, mean {mean:.2} ms, slowest {:.1} ms; {:.2} million ticks a second; \
         a median of {:.1} simulated ticks for each tick of the solution",
        times[times.len() - 1],
        ticks / total / 1e3,
        ratios[ratios.len() / 2],
    );
    [median, mean]
}

fn generated() {
    let program = drawn::program(&[("t", TICKING)]);
    let set = |levels: u64, length: usize, extra: u8| {
        let cost = |seed| {
            let mut sheet = courses::course(seed, length);
            sheet.0[2][3] = extra;
            measure(&program, &sheet.text())
        };
        (0..levels).map(cost).collect()
    };
    let plain = report("200 x 16", set(LEVELS, 200, b'.'));
    for (title, levels, length, extra) in [("2000 x 16", LEVELS / 5, 2000, b'.'), ("with on_tick", LEVELS, 200, b't')] {
        let [median, mean] = report(title, set(levels, length, extra));
        println!(
            "  which is {:.1} times as long at the median, and {:.1} in the mean",
            median / plain[0],
            mean / plain[1]
        );
    }
}

fn main() {
    let files: Vec<String> = env::args().skip(1).filter(|argument| !argument.starts_with("--")).collect();
    if files.is_empty() {
        generated();
    }
    for case in files.iter().flat_map(|file| casebook::read(Path::new(file))) {
        let (started, found) = (Instant::now(), case.search(&casebook::ample()));
        let (answer, title) = (&found.0, &case.title);
        print!("{title}: {} in {:.0?}, {} ticks", answer.verdict.word(), answer.elapsed, answer.simulated_ticks);
        if let Some(traps) = &found.1 {
            print!("; traps in {:.0?}, {} states", started.elapsed() - answer.elapsed, traps.states);
        }
        println!("{}", case.fault(&found).map(|fault| format!("; WRONG: {fault}")).unwrap_or_default());
    }
}
