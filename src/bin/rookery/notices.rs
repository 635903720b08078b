//! Messages on standard error.

use std::fmt::Display;
use std::io::{self, Write};

use rookery::Notice;
use rookery::formats::reader::Guess;

/// A file with a heading above each of its cases would otherwise flood the terminal.
const MAX_SHOWN: u64 = 20;

/// Unlike `eprintln!`, this does not panic when standard error is closed.
pub fn say(message: &impl Display) {
    writeln!(io::stderr(), "rookery: {message}").ok();
}

/// Shows the first notices, and sums up the rest when dropped.
#[derive(Default)]
pub struct Notices {
    seen: u64,
}

impl Notices {
    pub fn report(&mut self, notice: &Notice) {
        // That cases were left out must always be said.
        let is_vital = matches!(notice.guess(), Guess::AfterEnd { .. });
        if !is_vital {
            self.seen += 1;
        }
        if is_vital || self.seen <= MAX_SHOWN {
            say(&format_args!("note: {notice}"));
        }
    }
}

impl Drop for Notices {
    fn drop(&mut self) {
        if self.seen > MAX_SHOWN {
            say(&format_args!("note: and {} more like these", self.seen - MAX_SHOWN));
        }
    }
}
