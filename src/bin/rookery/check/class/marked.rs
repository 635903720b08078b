//! The check of one program of a class, which is a process of its own.
//!
//! So all that runs below that process is the one program's, to measure and to end, and whatever
//! the program does to its check costs only its own row.

use std::io::PipeReader;
use std::process::{Command, Stdio};

use rookery::teach::judge::class::Row;
use rookery::teach::judge::english;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::find::Entry;
use crate::check::error::Error;
use crate::check::options::Options;
use crate::check::summary::Summary;
use crate::check::{INTERRUPTED, json, print, text};

/// One program's result in each of its forms.
#[derive(Serialize, Deserialize)]
pub struct Marked {
    pub row: Row,
    pub json: Value,
    pub report: String,
}

impl Marked {
    fn of_error(name: &str, error: &Error) -> Self {
        let row = match error {
            Error::DoesNotCompile(error) => Row::not_compiled(name.to_owned(), error),
            _ => Row::not_checked(name.to_owned(), error.to_string()),
        };
        let verdict = (english::CLASS.verdict)(&row.mark);
        let report = text::printable(&format!("{verdict}: {error}"));
        Self { row, json: json::error(error), report }
    }
}

/// Checks `entry` in a new process, which ends when `life_line` does. `None` if it was interrupted.
pub fn mark(entry: &Entry, options: &Options, life_line: &PipeReader) -> Option<Marked> {
    let mut marked = match ask(entry, options, life_line) {
        Ok(marked) => marked,
        Err(Error::Interrupted) => return None,
        Err(error) => Marked::of_error(&entry.name, &error),
    };
    marked.json["file"] = json!(entry.path.to_string_lossy());
    Some(marked)
}

fn ask(entry: &Entry, options: &Options, life_line: &PipeReader) -> Result<Marked, Error> {
    let mut command = Command::new(std::env::current_exe()?);
    command.arg("check").arg(format!("--row-of-class={}", entry.name));
    command.arg(format!("--time-limit={}", options.time_limit.as_secs_f64()));
    command.arg(format!("--memory-limit={}", options.memory_limit));
    command.args(options.site.iter().map(|site| format!("--site={site}")));
    command.args(options.show_change.then_some("--show-change"));
    command.args(options.verdict_only.then_some("--verdict-only"));
    // A name that starts with a dash must not be taken for an option.
    command.arg(std::path::absolute(&entry.path)?);
    let output = command.stdin(life_line.try_clone()?).stderr(Stdio::null()).output()?;
    if output.status.code() == Some(INTERRUPTED.into()) {
        return Err(Error::Interrupted);
    }
    serde_json::from_slice(&output.stdout).or(Err(Error::CheckEnded(output.status)))
}

/// What that process does with its `outcome`. Returns whether the program was accepted.
pub fn print_marked(name: &str, outcome: Result<Summary, Error>) -> Result<bool, Error> {
    let marked = match outcome {
        Ok(summary) => {
            let row = Row::checked(name.to_owned(), &summary.report, summary.warnings.clone());
            let report =
                [vec![text::report(&summary)], text::story(&summary)].concat().join("\n\n");
            Marked { row: row.blaming(summary.mend.as_ref()), json: json::report(&summary), report }
        }
        Err(Error::Interrupted) => return Err(Error::Interrupted),
        Err(error) => Marked::of_error(name, &error),
    };
    print(&json!(marked).to_string());
    Ok(marked.row.is_accepted())
}
