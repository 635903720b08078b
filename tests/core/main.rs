//! Tests of the core, in one program so that they link once.

mod checker;
mod counts;
mod course;
mod daily;
mod data;
mod dfs;
mod drafts;
mod editing;
mod estimates;
mod judge;
mod keeping;
mod lab;
mod layers;
mod links;
mod outputs;
mod pins;
mod placements;
mod puzzles;
mod queens;
mod reading;
mod regions;
mod rooks;
mod search;
mod sources;
mod strategies;
mod tables;
#[path = "../../src/testing.rs"]
mod testing;
mod traces;
mod walk;
mod work;
mod worksheets;

use rookery::Board;
use rookery::state::{Backup, Kept};

/// A board from rows joined by `/`.
fn board(rows: &str) -> Board {
    rows.replace('/', "\n").parse().unwrap()
}

/// `kept`, once it has been saved to a file and read back whole.
fn through_backup(kept: &Kept) -> Kept {
    let backup = Backup::read(&Backup::write(kept)).unwrap();
    assert!(!backup.is_cut_short && backup.damaged_lines.is_empty());
    backup.kept
}

fn day(date: &str) -> time::Date {
    rookery::teach::puzzle::PuzzleId::daily(date).unwrap().day().unwrap()
}
