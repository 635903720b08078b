//! `rookery check`: builds someone's program, and runs the core's checker on it.

mod build;
mod children;
mod class;
mod crash;
mod error;
mod interrupt;
mod java;
mod json;
mod options;
mod process;
mod runner;
mod source;
mod summary;
mod text;
mod usage;
mod workshop;

use std::io::{self, Write};
use std::process::ExitCode;
use std::time::Duration;

use clap::Parser;
use indicatif::ProgressBar;
use rookery::job::{Pace, finish};
use rookery::teach::blame::{Purpose, find_mend, miscounts};
use rookery::teach::judge::{Report, Runner, Stage, check};

use self::build::{Program, build};
use self::error::Error;
use self::options::Options;
use self::runner::ProcessRunner;
use self::source::Source;
use self::summary::Summary;
use self::workshop::ProcessWorkshop;
use crate::notices;

const NOT_ACCEPTED: u8 = 4;
const INTERRUPTED: u8 = 130;

pub fn main() -> ExitCode {
    let options = Options::parse_from(std::env::args_os().skip(1));
    match run(&options) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::from(NOT_ACCEPTED),
        Err(Error::Interrupted) => ExitCode::from(INTERRUPTED),
        Err(error) => {
            if options.json {
                print(&json::error(&error).to_string());
            }
            notices::say(&text::printable(&error.to_string()));
            ExitCode::FAILURE
        }
    }
}

/// Returns whether everything was accepted.
fn run(options: &Options) -> Result<bool, Error> {
    interrupt::listen()?;
    if let Some(name) = &options.row_of_class {
        interrupt::when_input_ends();
        return class::print_marked(name, check_one(options, &ProgressBar::hidden(), |_| {}));
    }
    if options.is_for_class() {
        return class::check_all(options);
    }

    // It draws on standard error, and only if that is a terminal.
    let progress = ProgressBar::new_spinner();
    progress.println("The program runs with your own rights. This is no sandbox.");
    progress.enable_steady_tick(Duration::from_millis(100));
    let outcome = check_one(options, &progress, |summary| {
        if !options.json {
            progress.suspend(|| print(&text::report(summary)));
        }
    });
    progress.finish_and_clear();
    let summary = outcome?;
    if options.json {
        print(&json::report(&summary).to_string());
    } else {
        text::story(&summary).iter().for_each(|paragraph| print(&format!("\n{paragraph}")));
    }
    Ok(matches!(summary.report, Report::Accepted { .. }))
}

/// `on_verdict` hears the verdict before the search for the wrong line begins.
fn check_one(
    options: &Options,
    progress: &ProgressBar,
    on_verdict: impl FnOnce(&Summary),
) -> Result<Summary, Error> {
    children::limit_files();
    let folder = tempfile::Builder::new().prefix("rookery-").tempdir()?;
    progress.set_message("Building");
    let source = options.sources.first().map(|path| Source::read(path, options)).transpose()?;
    let program = match &source {
        Some(source) => build(source, folder.path(), options.memory_limit, Purpose::Check)?,
        None => Program::command(&options.command),
    };
    let mut runner = ProcessRunner::new(program, folder.path(), options, progress);
    let report = finish(async |pace| check(&mut runner, pace).await)?;
    let mut summary = Summary {
        warnings: runner.warnings(&report),
        runs: runner.runs,
        report,
        miscounts: Vec::new(),
        mend: None,
        source,
        options: options.clone(),
    };
    on_verdict(&summary);

    if let Report::Rejected(failure) = &summary.report
        && !options.verdict_only
    {
        runner.announce(Stage::Explaining);
        summary.miscounts = finish(async |_| miscounts(&mut runner, failure).await)?;
        if let Some(source) = &summary.source {
            let mut workshop = ProcessWorkshop::new(runner, source);
            let search = async |pace: &Pace| {
                find_mend(&mut workshop, source.language, &source.code, failure, pace).await
            };
            summary.mend = finish(search)?;
        }
    }
    Ok(summary)
}

/// The exit status tells the verdict even if nobody reads this.
fn print(text: &str) {
    writeln!(io::stdout(), "{text}").ok();
}
