//! Marking a class: many programs at once, and then one table.

mod files;
mod find;
mod marked;
mod overview;

use std::io;
use std::sync::{Mutex, mpsc};
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use rookery::teach::judge::class::Row;

use self::find::{Entry, find};
pub use self::marked::print_marked;
use self::marked::{Marked, mark};
use super::error::Error;
use super::options::Options;
use super::{interrupt, print, text};
use crate::notices;

const POLL: Duration = Duration::from_millis(50);

/// Returns whether every program was accepted.
pub fn check_all(options: &Options) -> Result<bool, Error> {
    if !options.sources.iter().any(|path| path.exists()) {
        return Err(Error::Unreadable(options.sources[0].clone(), io::ErrorKind::NotFound.into()));
    }
    let found = find(&options.sources, options.reports.as_deref());
    for (name, reason) in &found.skipped {
        notices::say(&text::printable(&format!("skipped {name} ({reason})")));
    }
    if found.programs.is_empty() {
        return Err(Error::NoPrograms);
    }
    files::prepare(options)?;
    notices::say(&"these programs run with your own rights. This is no sandbox.");

    let results = mark_all(&found.programs, options)?;
    let rows: Vec<Row> = results.iter().map(|marked| marked.row.clone()).collect();
    if options.json {
        results.iter().for_each(|marked| print(&marked.json.to_string()));
    } else if !rows.is_empty() {
        print(&overview::overview(&rows, found.skipped.len())?);
    }
    // An earlier table is worth more than an empty one.
    if !rows.is_empty() {
        files::write(options, &rows, &results)?;
    }
    if rows.len() < found.programs.len() {
        let (done, all) = (rows.len(), found.programs.len());
        notices::say(&format_args!("interrupted, with {done} of {all} programs checked"));
        return Err(Error::Interrupted);
    }
    Ok(rows.iter().all(Row::is_accepted))
}

/// The results in the order of `programs`. After an interruption, only those that were finished.
fn mark_all(programs: &[Entry], options: &Options) -> io::Result<Vec<Marked>> {
    // Each check reads this pipe, and ends when its other end is closed.
    let (life_line, its_other_end) = io::pipe()?;
    let waiting = Mutex::new(programs.iter().enumerate());
    let next = || waiting.lock().ok()?.next().filter(|_| !interrupt::has_come());
    let (sender, receiver) = mpsc::channel();
    let bar = progress_bar(programs.len());
    let cores = thread::available_parallelism()?.get();
    let mut results = Vec::new();
    thread::scope(|scope| {
        for sender in vec![sender; cores] {
            let (next, life_line) = (&next, &life_line);
            scope.spawn(move || {
                while let Some((index, entry)) = next() {
                    sender.send((index, mark(entry, options, life_line))).ok();
                }
            });
        }
        let mut its_other_end = Some(its_other_end);
        loop {
            match receiver.recv_timeout(POLL) {
                Ok((index, marked)) => results.extend(marked.map(|marked| (index, marked))),
                Err(mpsc::RecvTimeoutError::Timeout) => {}
                Err(mpsc::RecvTimeoutError::Disconnected) => break,
            }
            bar.set_position(results.len() as u64);
            if interrupt::has_come() {
                drop(its_other_end.take());
            }
        }
    });
    bar.finish_and_clear();
    results.sort_by_key(|(index, _)| *index);
    Ok(results.into_iter().map(|(_, marked)| marked).collect())
}

/// It draws on standard error, and only if that is a terminal.
fn progress_bar(programs: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("Checked {pos} of {len} {wide_bar} {elapsed}");
    let style = style.unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(programs as u64).with_style(style)
}
