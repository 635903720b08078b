//! The command-line program: cases in, one count a line out.

mod check;
mod input;
mod list;
mod notices;
mod progress;

use std::cell::RefCell;
use std::io::{self, BufWriter, Write};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Parser;
use rookery::estimate::estimate;
use rookery::formats::reader::{Event, Reader, parse_k};
use rookery::job::finish;
use rookery::{BigUint, Case, Piece, ReadError, TooHard};

use self::input::Input;
use self::notices::Notices;

const DETAILS: &str = "\
Input is the judge's format (\"n k\", then n rows of # and ., ended by \"-1 -1\"),
a bare grid of # and . or of 1 and 0, or a table from a spreadsheet, up to 64 x 64.
A grid or a table needs -k or --all.

Exit status: 0 done, 1 bad or unreadable input, 2 wrong usage, 3 a board too hard to count.

To test a program of your own, see \"rookery check --help\".";

/// Counts the ways to place k rooks on the # tiles of a board, no two in one row or column.
#[derive(Parser)]
#[command(version, after_help = DETAILS)]
struct Options {
    /// Place K pieces, whatever the case says
    #[arg(short, value_parser = whole_number, allow_negative_numbers = true)]
    k: Option<usize>,

    /// Place queens, which attack along diagonals too
    #[arg(long)]
    queens: bool,

    /// Print the counts for every k from 0 up, on one line
    #[arg(long, conflicts_with_all = ["k", "list"])]
    all: bool,

    /// After each count, print the first N placements as row,column pairs
    #[arg(long, value_name = "N", value_parser = whole_number, allow_negative_numbers = true)]
    list: Option<usize>,

    /// Estimate each count by random walks, and print it with its 95% margin as a share of it
    #[arg(long, conflicts_with_all = ["all", "list"])]
    estimate: bool,

    /// Say which of the board's two marks is the tile, as in --tile . where * is blocked
    #[arg(long, value_name = "CHAR", allow_hyphen_values = true)]
    tile: Option<char>,

    /// The input; standard input if absent or -
    file: Option<PathBuf>,
}

fn whole_number(text: &str) -> Result<usize, &'static str> {
    match text.parse() {
        Ok(number) => Ok(number),
        // It may only have too many digits.
        Err(_) => parse_k(text).ok_or("expected a whole number, 0 or more"),
    }
}

#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error("cannot read {0}: {1}")]
    Unreadable(String, io::Error),
    #[error(transparent)]
    BadInput(#[from] ReadError),
    #[error("line {0}: a bare grid does not say how many rooks to place; add -k K or --all")]
    NoK(u64),
    #[error("line {0}: {1}; --estimate gives an estimate")]
    TooHard(u64, TooHard),
    #[error(
        "line {0}: no random walk found a placement of these queens, so there is no estimate; the count may be 0"
    )]
    NoEstimate(u64),
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
}

impl Failure {
    fn unreadable(path: Option<&Path>, error: io::Error) -> Self {
        let name = match path {
            Some(path) => path.display().to_string(),
            None => "standard input".to_owned(),
        };
        Self::Unreadable(name, error)
    }

    fn status(&self) -> u8 {
        match self {
            Self::Unreadable(..) | Self::BadInput(_) | Self::Output(_) => 1,
            Self::NoK(_) => 2,
            Self::TooHard(..) | Self::NoEstimate(_) => 3,
        }
    }
}

fn main() -> ExitCode {
    let options = match Options::try_parse() {
        Ok(options) => options,
        // Only here, since `rookery check -k 2` reads a file named check.
        Err(_) if std::env::args_os().nth(1).is_some_and(|word| word == "check") => {
            return check::main();
        }
        Err(error) => error.exit(),
    };
    let output = RefCell::new(BufWriter::new(io::stdout().lock()));
    let outcome = run(&options, &output);
    let flushed = output.borrow_mut().flush();
    match outcome.and(flushed.map_err(Failure::Output)) {
        Ok(()) => ExitCode::SUCCESS,
        // The reader, such as `head`, has all that it wants.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            ExitCode::SUCCESS
        }
        Err(failure) => {
            notices::say(&failure);
            ExitCode::from(failure.status())
        }
    }
}

fn run(options: &Options, output: &RefCell<impl Write>) -> Result<(), Failure> {
    let path = options.file.as_deref().filter(|path| path.as_os_str() != "-");
    let input = Input::open(path).map_err(|error| Failure::unreadable(path, error))?;
    let mut notices = Notices::default();
    // Someone typing cases sees each answer before the next is awaited. A failure to write is
    // met again at the next write, so it can pass here.
    let bytes = input.bytes(|| {
        output.borrow_mut().flush().ok();
    });
    for event in Reader::new(bytes, options.tile) {
        input.check().map_err(|error| Failure::unreadable(path, error))?;
        match event? {
            Event::Case(case) => {
                // A further sample may have followed an end marker.
                input.set_patient(true);
                answer(&case, options, &mut *output.borrow_mut())?;
            }
            Event::Notice(notice) => notices.report(&notice),
            Event::End => input.set_patient(false),
        }
    }
    input.check().map_err(|error| Failure::unreadable(path, error))
}

fn answer(case: &Case, options: &Options, output: &mut impl Write) -> Result<(), Failure> {
    let piece = if options.queens { Piece::Queen } else { Piece::Rook };
    // A large board may take a while, and should not hold back the answers before it.
    if case.board.longer_side() > if options.queens { 10 } else { 16 } {
        output.flush()?;
    }
    if options.all {
        let counts = count(case, piece, 0..=case.board.shorter_side())?;
        let counts: Vec<String> = counts.iter().map(BigUint::to_string).collect();
        writeln!(output, "{}", counts.join(" "))?;
        return Ok(());
    }
    let k = options.k.or(case.k).ok_or(Failure::NoK(case.line))?;
    if options.estimate {
        writeln!(output, "{}", estimated(case, piece, k)?)?;
        return Ok(());
    }
    let counted = count(case, piece, k..=k);
    if let Ok(counts) = &counted {
        writeln!(output, "{}", counts[0])?;
    }
    match (options.list, piece, &counted) {
        (Some(limit), Piece::Rook, Ok(_)) => list::rooks(case, k, limit, output)?,
        (Some(limit), Piece::Queen, _) => {
            let count = counted.as_ref().ok().map(|counts| &counts[0]);
            list::queens(case, k, limit, count, output)?;
        }
        _ => {}
    }
    counted.map(drop)
}

/// The seed is fixed, so the same input always gives the same output.
fn estimated(case: &Case, piece: Piece, k: usize) -> Result<String, Failure> {
    let Some(estimate) = finish(async |pace| estimate(&case.board, piece, k, 0, pace).await) else {
        return Ok("0 0".to_owned());
    };
    if estimate.is_blank() {
        return Err(Failure::NoEstimate(case.line));
    }
    if estimate.is_rough() {
        let line = case.line;
        notices::say(&format_args!(
            "note: line {line}: this estimate is rough, and its margin may be far too small"
        ));
    }
    let margin = (estimate.margin() * 1000.0).ceil() / 1000.0;
    Ok(format!("{:.3e} {margin:.3}", estimate.value()))
}

fn count(case: &Case, piece: Piece, ks: RangeInclusive<usize>) -> Result<Vec<BigUint>, Failure> {
    progress::count(case, piece, ks).map_err(|error| Failure::TooHard(case.line, error))
}
