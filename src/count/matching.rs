//! How many rooks fit: a maximum matching between rows and columns.

use crate::{Board, bits};

/// The largest k that has a placement. This is quick on every board.
///
/// ```
/// let board: rookery::Board = "###\n#..\n#..".parse()?;
/// assert_eq!(rookery::max_rooks(&board), 2);
/// # Ok::<(), rookery::ReadError>(())
/// ```
pub fn max_rooks(board: &Board) -> usize {
    match_up_to(board.masks(), u64::MAX, usize::MAX)
}

/// Whether `rooks` rooks can stand on `rows` using only the `free` columns.
pub fn fits(rows: &[u64], free: u64, rooks: usize) -> bool {
    rooks <= rows.len() && match_up_to(rows, free, rooks) == rooks
}

fn match_up_to(rows: &[u64], free: u64, enough: usize) -> usize {
    let mut matching = Matching { rows, owner: [0; 64], vacant: free, unvisited: free };
    let mut size = 0;
    for row in 0..rows.len() {
        if size == enough {
            break;
        }
        // Columns seen in a failed attempt lead nowhere until the matching changes.
        if matching.seat(row) {
            size += 1;
            matching.unvisited = free;
        }
    }
    size
}

struct Matching<'a> {
    rows: &'a [u64],
    /// The row seated in each column that is not vacant.
    owner: [u8; 64],
    vacant: u64,
    unvisited: u64,
}

impl Matching<'_> {
    /// Finds a column for `row`, moving other rows along if need be.
    fn seat(&mut self, row: usize) -> bool {
        if let Some(column) = bits::members(self.rows[row] & self.vacant).next() {
            self.vacant ^= 1 << column;
            self.owner[column] = row as u8;
            return true;
        }
        while let Some(column) = bits::members(self.rows[row] & self.unvisited).next() {
            self.unvisited ^= 1 << column;
            if self.seat(self.owner[column].into()) {
                self.owner[column] = row as u8;
                return true;
            }
        }
        false
    }
}
