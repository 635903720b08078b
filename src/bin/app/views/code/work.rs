//! Running the person's program: once, or as often as the checker needs.

use std::rc::Rc;

use rookery::state::Setup;
use rookery::teach::judge::class::Row;
use rookery::teach::judge::{self, Build, Ending, Patience, Question, Report, Run, Runner};
use rookery::teach::judge::{Stage, Warning, written};
use rookery::teach::source::{CompileError, Language};
use rookery::teach::trace::Trace;
use yew::Callback;

use super::program::Program;
use crate::browser::clock::in_slices;
use crate::browser::toolchain::{self, Executable, Mode};
use crate::browser::workbench::Unavailable;

/// The same as on the command line.
pub const SECONDS_A_CASE: u32 = 10;
const BRIEF_MS: u32 = 1500;
/// Recording makes a program far slower, and has a limit in steps.
const WATCH_MS: u32 = 60_000;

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
}

#[derive(PartialEq, Eq)]
pub struct Checked {
    pub program: Program,
    pub outcome: Result<(Report, Vec<Warning>), CompileError>,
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

impl Checked {
    pub fn row(&self, name: String) -> Row {
        match &self.outcome {
            Ok((report, warnings)) => Row::checked(name, report, warnings.clone()),
            Err(error) => Row::not_compiled(name, error),
        }
    }

    /// That of a crash or a compile error.
    pub fn failed_line(&self) -> Option<usize> {
        match &self.outcome {
            Ok((Report::Rejected(failure), _)) => failure.attempt.run.line,
            Ok(_) => None,
            Err(error) => error.line,
        }
    }
}

async fn build(
    program: &Program,
    is_for_watching: bool,
    tell: &Callback<Activity>,
) -> Result<Result<Executable, CompileError>, Unavailable> {
    tell.emit(Activity::Starting(program.language));
    toolchain::start(program.language).await?;
    tell.emit(Activity::Building);
    toolchain::build(program.language, &program.code, is_for_watching).await
}

pub async fn run(
    program: Program,
    setup: Setup,
    several_cases: Option<Vec<Question>>,
    mode: Mode,
    tell: &Callback<Activity>,
) -> Result<Ran, Unavailable> {
    let one_case = [((*setup.board).clone(), setup.k)];
    let input = written(several_cases.as_deref().unwrap_or(&one_case));
    let outcome = match build(&program, mode == Mode::Trace, tell).await? {
        Ok(executable) => {
            tell.emit(Activity::Running);
            Ok(observe(&executable, &input, mode).await?)
        }
        Err(error) => Err(error),
    };
    Ok(Ran { program, setup, several_cases, outcome })
}

async fn observe(
    executable: &Executable,
    input: &str,
    mode: Mode,
) -> Result<Observed, Unavailable> {
    let limit = if mode == Mode::Trace { WATCH_MS } else { SECONDS_A_CASE * 1000 };
    let outcome = executable.run(input, mode, limit).await?;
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
    })
}

pub async fn check(program: Program, tell: &Callback<Activity>) -> Result<Checked, Unavailable> {
    let outcome = match build(&program, false, tell).await? {
        Ok(executable) => {
            let mut runner = PageRunner { executable: &executable, tell };
            let report = in_slices(async |pace| judge::check(&mut runner, pace).await).await?;
            let warnings = Warning::all(&report, &executable.dialects);
            Ok((report, warnings))
        }
        Err(error) => Err(error),
    };
    Ok(Checked { program, outcome })
}

struct PageRunner<'a> {
    executable: &'a Executable,
    tell: &'a Callback<Activity>,
}

impl Runner for PageRunner<'_> {
    type Error = Unavailable;

    async fn run(
        &mut self,
        build: Build,
        input: &str,
        patience: Patience,
    ) -> Result<Run, Unavailable> {
        let limit = match patience {
            Patience::Brief => BRIEF_MS,
            Patience::Cases(cases) => cases * SECONDS_A_CASE * 1000,
        };
        let mode = if build == Build::Sanitised { Mode::Sanitised } else { Mode::Plain };
        let outcome = self.executable.run(input, mode, limit).await?;
        let run = outcome.to_run();
        let is_other_crash = run.ending == Ending::Crashed && !outcome.is_caught();
        Ok(if build == Build::Sanitised && is_other_crash { Run::default() } else { run })
    }

    fn has_sanitised_build(&self) -> bool {
        self.executable.has_checks()
    }

    fn announce(&mut self, stage: Stage) {
        self.tell.emit(Activity::Checking(stage));
    }
}
