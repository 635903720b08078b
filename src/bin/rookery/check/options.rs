//! What `rookery check` can be told.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use clap::Parser;

use super::source::is_program;

const DETAILS: &str = "\
The programs run with your own rights. This is no sandbox, so check only code that you trust.

Exit status: 0 accepted, 4 not accepted, 1 could not be built or started, 2 wrong usage.
For a folder or several sources: 0 if all are accepted, and otherwise 4.";

/// Tests a program for POJ 1321, and finds a small input that it gets wrong. Given a folder or
/// several sources, it marks them all.
#[derive(Clone, Parser)]
#[command(name = "rookery check", bin_name = "rookery check", version, after_help = DETAILS)]
pub struct Options {
    /// Seconds of CPU time that a program may take for a case
    #[arg(long, value_name = "S", default_value = "10", value_parser = seconds)]
    pub time_limit: Duration,

    /// Megabytes of memory that a program may use
    #[arg(long, value_name = "MB", default_value = "512")]
    #[arg(value_parser = clap::value_parser!(u64).range(16..=1_000_000))]
    pub memory_limit: u64,

    /// Print one JSON object for each program
    #[arg(long)]
    pub json: bool,

    /// Print a small change with which the program passes, if one is found
    #[arg(long)]
    pub show_change: bool,

    /// Stop at the verdict, and do not look for the wrong line
    #[arg(long, conflicts_with = "show_change")]
    pub verdict_only: bool,

    /// Write a table for a spreadsheet, with one row for each program
    #[arg(long, value_name = "FILE", conflicts_with = "command", value_parser = table_path)]
    pub csv: Option<PathBuf>,

    /// Write one report for each program, to hand back
    #[arg(long, value_name = "FOLDER", conflicts_with = "command")]
    pub reports: Option<PathBuf>,

    /// The address of the Rookery page that a link opens [default: that of ./dev serve]
    #[arg(long, value_name = "URL")]
    pub site: Option<String>,

    /// The check of a class starts one check with this for each program.
    #[arg(long, value_name = "NAME", hide = true)]
    pub row_of_class: Option<String>,

    /// .c, .cpp, .cc, .py, .java or .rs files, or folders of them
    #[arg(value_name = "SOURCE", required_unless_present = "command", conflicts_with = "command")]
    pub sources: Vec<PathBuf>,

    /// A command to test instead, which reads the judge's input and prints its output
    #[arg(last = true)]
    pub command: Vec<OsString>,
}

impl Options {
    pub fn is_for_class(&self) -> bool {
        let has_several = self.sources.len() > 1 || self.sources.iter().any(|path| path.is_dir());
        has_several || self.csv.is_some() || self.reports.is_some()
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    match text.parse() {
        Ok(seconds @ 0.001..=86_400.0) => Ok(Duration::from_secs_f64(seconds)),
        _ => Err("expected a number of seconds from 0.001 to 86400"),
    }
}

/// `--csv *.cpp` would otherwise write the table over the first student's program.
fn table_path(text: &str) -> Result<PathBuf, &'static str> {
    let path = PathBuf::from(text);
    if is_program(&path) {
        return Err("that is the name of a program; expected one such as marks.csv");
    }
    Ok(path)
}
