//! Running the person's program: once, or as often as the checker needs.

use std::rc::Rc;

use rookery::state::Setup;
use rookery::teach::judge::{
    self, Build, Ending, Patience, Question, Report, Run, Runner, Stage, written,
};
use rookery::teach::trace::Trace;
use yew::Callback;

use crate::browser::clock::in_slices;
use crate::browser::python::{self, Mode, Outcome, Unavailable};

/// The same as on the command line.
pub const SECONDS_A_CASE: u32 = 10;
const BRIEF_MS: u32 = 1500;
/// Recording makes a program far slower, and has a limit in steps.
const WATCH_MS: u32 = 60_000;

/// One run, and what it was of.
#[derive(PartialEq, Eq)]
pub struct Ran {
    pub code: Rc<str>,
    pub setup: Setup,
    /// The whole input, if it was more than the board on screen.
    pub several_cases: Option<Vec<Question>>,
    pub run: Run,
    /// What it wrote to standard error.
    pub logged: String,
    /// That of the exception, from 1.
    pub failed_line: Option<usize>,
    pub calls: Option<u32>,
    pub trace: Option<Rc<Trace>>,
    pub had_too_many_steps: bool,
}

#[derive(PartialEq, Eq)]
pub struct Checked {
    pub code: Rc<str>,
    pub report: Report,
}

pub async fn run(
    code: Rc<str>,
    setup: Setup,
    several_cases: Option<Vec<Question>>,
    mode: Mode,
) -> Result<Ran, Unavailable> {
    let one_case = [((*setup.board).clone(), setup.k)];
    let input = written(several_cases.as_deref().unwrap_or(&one_case));
    let limit = if mode == Mode::Trace { WATCH_MS } else { SECONDS_A_CASE * 1000 };
    let outcome = python::run(&code, &input, mode, limit).await?;
    let record = outcome.trace();
    let trace = in_slices(async |pace| Trace::read(&record, pace).await).await;
    let had_too_many_steps = outcome.ending() == "too-many-steps";
    Ok(Ran {
        code,
        setup,
        several_cases,
        run: run_of(&outcome),
        logged: outcome.logged(),
        failed_line: Some(outcome.line()).filter(|&line| line > 0),
        calls: outcome.calls().filter(|_| !had_too_many_steps),
        trace: trace.map(Rc::new),
        had_too_many_steps,
    })
}

pub async fn check(code: Rc<str>, on_stage: Callback<Stage>) -> Result<Checked, Unavailable> {
    let mut runner = PythonRunner { code: code.clone(), on_stage };
    let report = in_slices(async |pace| judge::check(&mut runner, pace).await).await?;
    Ok(Checked { code, report })
}

struct PythonRunner {
    code: Rc<str>,
    on_stage: Callback<Stage>,
}

impl Runner for PythonRunner {
    type Error = Unavailable;

    async fn run(&mut self, _: Build, input: &str, patience: Patience) -> Result<Run, Unavailable> {
        let limit = match patience {
            Patience::Brief => BRIEF_MS,
            Patience::Cases(cases) => cases * SECONDS_A_CASE * 1000,
        };
        Ok(run_of(&python::run(&self.code, input, Mode::Plain, limit).await?))
    }

    fn has_sanitised_build(&self) -> bool {
        false
    }

    fn announce(&mut self, stage: Stage) {
        self.on_stage.emit(stage);
    }
}

fn run_of(outcome: &Outcome) -> Run {
    let ending = match outcome.ending().as_str() {
        "finished" => Ending::Finished,
        "crashed" => Ending::Crashed,
        "timed-out" => Ending::TimedOut,
        "flooded" => Ending::Flooded,
        _ => Ending::Unknown,
    };
    Run {
        printed: outcome.printed(),
        ending,
        complaint: outcome.complaint(),
        line: Some(outcome.line()).filter(|&line| line > 0),
        ignored_input: outcome.ignored_input(),
    }
}
