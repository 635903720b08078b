//! Running the person's program as often as the checker needs, and then its edited versions.

use rookery::job::Pace;
use rookery::teach::blame::{Mend, Miscount, Parsed, Purpose, Workshop, find_mend, miscounts};
use rookery::teach::judge::class::Row;
use rookery::teach::judge::{
    self, Build, Ending, Failure, Patience, Report, Run, Runner, Stage, Warning,
};
use rookery::teach::source::{CompileError, Language};
use yew::Callback;

use super::program::Program;
use super::work::{Activity, SECONDS_A_CASE, build};
use crate::browser::clock::in_slices;
use crate::browser::toolchain::{self, Executable, Mode, Use};
use crate::browser::workbench::Unavailable;

const BRIEF_MS: u32 = 1500;

#[derive(PartialEq, Eq)]
pub struct Checked {
    pub program: Program,
    pub outcome: Result<(Report, Vec<Warning>), CompileError>,
}

impl Checked {
    pub fn row(&self, name: String) -> Row {
        match &self.outcome {
            Ok((report, warnings)) => Row::checked(name, report, warnings.clone()),
            Err(error) => Row::not_compiled(name, error),
        }
    }

    pub fn failure(&self) -> Option<&Failure> {
        match &self.outcome {
            Ok((Report::Rejected(failure), _)) => Some(failure),
            _ => None,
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

pub async fn check(program: Program, tell: &Callback<Activity>) -> Result<Checked, Unavailable> {
    let outcome = match build(&program, Use::Running, tell).await? {
        Ok(executable) => {
            let mut runner = PageRunner::new(executable, program.language, tell.clone());
            let report = in_slices(async |pace| judge::check(&mut runner, pace).await).await?;
            let warnings = Warning::all(&report, &runner.executable.dialects);
            Ok((report, warnings))
        }
        Err(error) => Err(error),
    };
    Ok(Checked { program, outcome })
}

/// What is found after a verdict. It fills in as the search goes on.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Story {
    pub miscounts: Vec<Miscount>,
    /// `None` until the search for a line has ended.
    pub mend: Option<Option<Mend>>,
}

pub async fn find_miscounts(
    program: &Program,
    failure: &Failure,
) -> Result<Vec<Miscount>, Unavailable> {
    match runner_of(program).await? {
        Some(mut runner) => miscounts(&mut runner, failure).await,
        None => Ok(Vec::new()),
    }
}

/// It tells of no stages, since those of an edited version would only confuse.
async fn runner_of(program: &Program) -> Result<Option<PageRunner>, Unavailable> {
    let built = build(program, Use::Running, &Callback::noop()).await?;
    Ok(built.ok().map(|executable| PageRunner::new(executable, program.language, Callback::noop())))
}

/// `hear` gets the story so far, and then all of it.
pub async fn tell_story(
    program: &Program,
    failure: &Failure,
    tell: &Callback<Activity>,
    hear: impl Fn(Story),
) -> Result<(), Unavailable> {
    let Some(mut runner) = runner_of(program).await? else { return Ok(()) };
    tell.emit(Activity::Checking(Stage::Mending));
    let miscounts = miscounts(&mut runner, failure).await?;
    hear(Story { miscounts: miscounts.clone(), mend: None });
    let search = async |pace: &Pace| {
        find_mend(&mut runner, program.language, &program.code, failure, pace).await
    };
    let mend = in_slices(search).await?;
    hear(Story { miscounts, mend: Some(mend) });
    Ok(())
}

struct PageRunner {
    executable: Executable,
    language: Language,
    tell: Callback<Activity>,
    purpose: Purpose,
}

impl PageRunner {
    fn new(executable: Executable, language: Language, tell: Callback<Activity>) -> Self {
        Self { executable, language, tell, purpose: Purpose::Check }
    }
}

impl Workshop for PageRunner {
    async fn parse(&mut self, code: &str) -> Result<Vec<Parsed>, Unavailable> {
        toolchain::parse(self.language, code).await
    }

    async fn load(
        &mut self,
        code: &str,
        purpose: Purpose,
    ) -> Result<Result<(), CompileError>, Unavailable> {
        self.purpose = purpose;
        let purpose = if purpose == Purpose::Check { Use::Running } else { Use::Trials };
        let built = toolchain::build(self.language, code, Some(&self.executable), purpose).await?;
        Ok(built.map(|executable| self.executable = executable))
    }

    fn set_environment(&mut self, variables: Vec<(&'static str, String)>) {
        self.executable.environment =
            variables.iter().map(|(name, value)| format!("{name}={value}")).collect();
    }
}

impl Runner for PageRunner {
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
        // Many edits run off the end of an array. The checks stop them at once.
        let is_checked = build == Build::Sanitised || self.purpose != Purpose::Check;
        let mode =
            if is_checked && self.executable.has_checks() { Mode::Sanitised } else { Mode::Plain };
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
