//! The checker's way to run a program on this computer.

use std::path::Path;
use std::process::{Command, ExitStatus};
use std::time::Duration;

use indicatif::ProgressBar;
use rookery::teach::judge::{Build, Ending, Patience, Report, Run, Runner, Stage, Warning};

use super::build::Program;
use super::crash;
use super::error::Error;
use super::options::Options;
use super::process::{self, End, Ended, Limits, MAX_PROCESSES};

const BRIEF: Duration = Duration::from_millis(1500);
/// Judges do not mind leaks. The rest makes each kind of crash name its line.
const SANITIZER_OPTIONS: [(&str, &str); 2] = [
    ("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:handle_sigill=1:quarantine_size_mb=16"),
    ("UBSAN_OPTIONS", "print_stacktrace=1"),
];
/// What the sanitizers need for themselves.
const SANITIZER_MEGABYTES: u64 = 256;

pub struct ProcessRunner<'a> {
    pub program: Program,
    /// Beside the program's own.
    pub environment: Vec<(&'static str, String)>,
    pub folder: &'a Path,
    pub options: &'a Options,
    progress: &'a ProgressBar,
    stage: Stage,
    pub runs: u32,
    left_children: bool,
}

impl<'a> ProcessRunner<'a> {
    pub fn new(
        program: Program,
        folder: &'a Path,
        options: &'a Options,
        progress: &'a ProgressBar,
    ) -> Self {
        let stage = Stage::SmallBoards;
        Self {
            program,
            environment: Vec::new(),
            folder,
            options,
            progress,
            stage,
            runs: 0,
            left_children: false,
        }
    }

    pub fn warnings(&self, report: &Report) -> Vec<Warning> {
        let mut warnings = Warning::all(report, &self.program.dialects);
        warnings.extend(self.left_children.then_some(Warning::Children));
        warnings
    }

    fn command(&self, build: Build) -> Command {
        let words = match (build, &self.program.sanitised) {
            (Build::Sanitised, Some(words)) => words,
            _ => &self.program.words,
        };
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).envs(SANITIZER_OPTIONS).envs(self.program.environment.clone());
        command.envs(self.environment.clone());
        // A source's stray files should not litter the current folder.
        if self.program.language.is_some() {
            command.current_dir(self.folder);
        }
        command
    }

    fn limits(&self, build: Build, patience: Patience) -> Limits {
        let cpu_time = match (build, patience) {
            (Build::Sanitised, Patience::Brief) => BRIEF,
            (Build::Optimised, Patience::Brief) => self.options.time_limit.min(BRIEF),
            (_, Patience::Cases(cases)) => self.options.time_limit * cases,
        };
        let extra = match build {
            Build::Optimised => self.program.extra_megabytes,
            Build::Sanitised => SANITIZER_MEGABYTES,
        };
        Limits { cpu_time, megabytes: self.options.memory_limit + extra }
    }

    fn is_good_end(&self, status: ExitStatus, logged: &str) -> bool {
        let is_open = self.program.dialects.iter().any(|dialect| dialect.leaves_status_open());
        status.success() || (is_open && status.code().is_some() && !crash::is_caught(logged))
    }

    fn run_of(&self, ended: Ended) -> Run {
        let mut line = None;
        let (ending, complaint) = match ended.end {
            End::Exited(status) if self.is_good_end(status, &ended.logged) => {
                (Ending::Finished, String::new())
            }
            End::Exited(status) => {
                let language = self.program.language;
                line = language.and_then(|language| crash::line_named(&ended.logged, language));
                (Ending::Crashed, crash::complaint(&ended.logged, status))
            }
            End::OutOfMemory => {
                let limit = self.options.memory_limit;
                (Ending::Crashed, format!("It was stopped for using over {limit} MB of memory."))
            }
            End::TooManyProcesses => (
                Ending::Crashed,
                format!("It was stopped for running over {MAX_PROCESSES} processes."),
            ),
            End::OutOfTime => (Ending::TimedOut, String::new()),
            End::Flooded => (Ending::Flooded, String::new()),
        };
        Run { printed: ended.printed, ending, complaint, line, ignored_input: ended.ignored_input }
    }
}

impl Runner for ProcessRunner<'_> {
    type Error = Error;

    async fn run(&mut self, build: Build, input: &str, patience: Patience) -> Result<Run, Error> {
        self.runs += 1;
        self.progress.set_message(format!("{} (run {})", describe(self.stage), self.runs));
        let limits = self.limits(build, patience);
        let ended = process::run(&mut self.command(build), input, limits, self.folder)?;
        // Clang's sanitizers start a helper of their own.
        self.left_children |= ended.left_children && build == Build::Optimised;
        let is_caught = crash::is_caught(&ended.logged);
        let run = self.run_of(ended);
        // Some systems cannot run a sanitised program at all, and that is not the program's fault.
        if build == Build::Sanitised && run.ending == Ending::Crashed && !is_caught {
            return Ok(Run::default());
        }
        Ok(run)
    }

    fn has_sanitised_build(&self) -> bool {
        self.program.sanitised.is_some()
    }

    fn announce(&mut self, stage: Stage) {
        self.stage = stage;
    }
}

fn describe(stage: Stage) -> &'static str {
    match stage {
        Stage::SmallBoards => "Trying small boards",
        Stage::ManyCases => "Trying many cases in one input",
        Stage::DenseBoards => "Trying dense boards",
        Stage::UndefinedBehaviour => "Looking for undefined behaviour",
        Stage::LineEnds => "Trying Windows line ends",
        Stage::Shrinking => "Making the failing input smaller",
        Stage::Mending => "Looking for the wrong line",
        Stage::Explaining => "Looking for the cause",
    }
}
