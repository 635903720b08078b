//! Printing placements, for `--list`.

use std::io::{self, Write};

use rookery::job::finish;
use rookery::{BigUint, Case, Direction, Wanted, queens_in_no_order, queens_in_order};

use crate::notices;

/// So many placements of queens are held in memory at a time.
const BATCH: usize = 20_000;

pub fn rooks(case: &Case, k: usize, limit: usize, output: &mut impl Write) -> io::Result<()> {
    for placement in rookery::placements(&case.board, k).take(limit) {
        writeln!(output, "{placement}")?;
    }
    Ok(())
}

/// If the `count` was within reach, so is the whole list in reading order.
pub fn queens(
    Case { board, line, .. }: &Case,
    k: usize,
    limit: usize,
    count: Option<&BigUint>,
    output: &mut impl Write,
) -> io::Result<()> {
    // The search would otherwise go on after the last one, to no end.
    let mut left = count.and_then(|count| usize::try_from(count).ok()).unwrap_or(limit).min(limit);
    let mut last = None;
    while left > 0 {
        output.flush()?;
        let beside = last.as_ref().map(|last| (last, Direction::Forward));
        let wanted = Wanted { beside, size: left.min(BATCH), is_patient: count.is_some() };
        let size = wanted.size;
        let mut batch = finish(async |pace| queens_in_order(board, k, wanted, pace).await);
        let is_unordered = batch.has_given_up && last.is_none();
        if is_unordered {
            batch.placements = finish(async |pace| queens_in_no_order(board, k, size, pace).await);
        }
        for placement in &batch.placements {
            writeln!(output, "{placement}")?;
        }
        left -= batch.placements.len();
        if batch.has_given_up {
            output.flush()?;
        }
        if is_unordered && !batch.placements.is_empty() {
            notices::say(&format_args!(
                "note: line {line}: these placements are in no order, since reading order is out of reach"
            ));
        }
        if batch.has_given_up && left > 0 {
            notices::say(&format_args!(
                "note: line {line}: the search for placements stopped early, and there may be more"
            ));
        }
        if batch.has_given_up || batch.placements.len() < size {
            break;
        }
        last = batch.placements.pop();
    }
    Ok(())
}
