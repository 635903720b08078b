//! Building the person's program, and running it once.

use std::rc::Rc;

use rookery::Piece;
use rookery::state::Setup;
use rookery::teach::judge::{
    Ending, Question, Run, Stage, is_within_limits, right_answers, written,
};
use rookery::teach::source::{CompileError, Language};
use rookery::teach::trace::Trace;
use rookery::teach::trace::rooks::{Astray, Reading, Rooks, Sample, sample_cases};
use yew::Callback;

use super::program::Program;
use crate::browser::clock::in_slices;
use crate::browser::toolchain::{self, Executable, Mode, Use};
use crate::browser::workbench::Unavailable;

/// The same as on the command line.
pub const SECONDS_A_CASE: u32 = 10;
/// Recording makes a program far slower, and has a limit in steps.
const WATCH_MS: u32 = 60_000;
const SAMPLE_MS: u32 = 5000;

#[derive(Clone, Copy, PartialEq)]
pub enum Activity {
    Idle,
    /// Fetching a language, or starting it.
    Starting(Language),
    Building,
    Running,
    Checking(Stage),
    Stopped,
    /// There was nothing in the editor.
    NoProgram,
    Failed(Language),
}

impl Activity {
    pub fn is_busy(self) -> bool {
        matches!(self, Self::Starting(_) | Self::Building | Self::Running | Self::Checking(_))
    }
}

/// One run, and what it was of.
#[derive(PartialEq, Eq)]
pub struct Ran {
    pub program: Program,
    pub setup: Setup,
    /// The whole input, if it was more than the board on screen.
    pub several_cases: Option<Vec<Question>>,
    pub outcome: Result<Observed, CompileError>,
}

#[derive(PartialEq, Eq)]
pub struct Observed {
    pub run: Run,
    /// What it wrote to standard error.
    pub logged: String,
    pub calls: Option<u32>,
    pub trace: Option<Rc<Trace>>,
    pub had_too_many_steps: bool,
    /// Where its rooks are, if that could be told from the trace.
    pub rooks: Option<Rc<Rooks>>,
    pub astray: Option<Astray>,
}

impl Ran {
    /// That of a crash or a compile error.
    pub fn failed_line(&self) -> Option<usize> {
        self.outcome.as_ref().map_or_else(|error| error.line, |observed| observed.run.line)
    }

    pub fn trace(&self) -> Option<Rc<Trace>> {
        self.outcome.as_ref().ok()?.trace.clone()
    }
}

pub async fn build(
    program: &Program,
    purpose: Use,
    tell: &Callback<Activity>,
) -> Result<Result<Executable, CompileError>, Unavailable> {
    tell.emit(Activity::Starting(program.language));
    toolchain::start(program.language).await?;
    tell.emit(Activity::Building);
    toolchain::build(program.language, &program.code, None, purpose).await
}

/// `several_cases` come with the index of the one that is on the board.
pub async fn run(
    program: Program,
    setup: Setup,
    several_cases: Option<(Vec<Question>, usize)>,
    mode: Mode,
    tell: &Callback<Activity>,
) -> Result<Ran, Unavailable> {
    let (cases, index) =
        several_cases.clone().unwrap_or((vec![((*setup.board).clone(), setup.k)], 0));
    let purpose = if mode == Mode::Trace { Use::Watching } else { Use::Running };
    let outcome = match build(&program, purpose, tell).await? {
        Ok(executable) => {
            tell.emit(Activity::Running);
            // The samples go first, since a run that is cut short costs Python a restart.
            let reading =
                if mode == Mode::Trace { learn_reading(&executable).await? } else { None };
            let limit = if mode == Mode::Trace { WATCH_MS } else { SECONDS_A_CASE * 1000 };
            let mut observed = observe(&executable, &cases, mode, limit).await?;
            if let Some(reading) = reading {
                observed.find_rooks(&reading, &cases, index, setup.piece);
            }
            Ok(observed)
        }
        Err(error) => Err(error),
    };
    Ok(Ran { program, setup, several_cases: several_cases.map(|(cases, _)| cases), outcome })
}

async fn observe(
    executable: &Executable,
    cases: &[Question],
    mode: Mode,
    limit: u32,
) -> Result<Observed, Unavailable> {
    let outcome = executable.run(&written(cases), mode, limit).await?;
    let run = outcome.to_run();
    let record = outcome.trace();
    let trace = in_slices(async |pace| Trace::read(&record, &run.printed, pace).await).await;
    let had_too_many_steps = outcome.had_too_many_steps();
    Ok(Observed {
        run,
        logged: outcome.logged(),
        calls: outcome.calls().filter(|_| !had_too_many_steps),
        trace: trace.map(Rc::new),
        had_too_many_steps,
        rooks: None,
        astray: None,
    })
}

/// A program that does not finish the samples has no answers to check a reading against.
async fn learn_reading(executable: &Executable) -> Result<Option<Rc<Reading>>, Unavailable> {
    let mut samples = Vec::new();
    for case in sample_cases() {
        let observed =
            observe(executable, std::slice::from_ref(&case), Mode::Trace, SAMPLE_MS).await?;
        let Some(trace) = observed.trace.filter(|_| observed.run.ending == Ending::Finished) else {
            return Ok(None);
        };
        samples.push(Sample { trace, case, printed: observed.run.printed });
    }
    Ok(Reading::learn(&samples))
}

impl Observed {
    fn find_rooks(
        &mut self,
        reading: &Rc<Reading>,
        cases: &[Question],
        index: usize,
        piece: Piece,
    ) {
        let Some(trace) = &self.trace else { return };
        let Some(rooks) = reading.rooks(trace, cases, index, &self.run.printed) else { return };
        let case = &cases[index];
        let answer = self.run.printed.split_whitespace().nth(index);
        let is_judged = piece == Piece::Rook && is_within_limits(case);
        if is_judged
            && answer.is_some_and(|answer| answer != right_answers(&cases[index..=index])[0])
        {
            self.astray = rooks.first_astray(trace, case);
        }
        self.rooks = Some(Rc::new(rooks));
    }
}
