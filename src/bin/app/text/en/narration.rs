//! What each step of a search did, and why.

use rookery::internal::search::{Branch, Bug, Event, Moment, Search, Shape, Stop};

use super::{many, rooks};
use crate::numbers::grouped;

pub fn narrate(search: &Search, moment: &Moment) -> (&'static str, String) {
    broken(search, moment).unwrap_or_else(|| correct(search, moment))
}

/// For the steps where the usual sentence would be untrue of a broken program.
fn broken(search: &Search, moment: &Moment) -> Option<(&'static str, String)> {
    let (frame, k) = (&moment.frame, search.k());
    let (row, placed) = (frame.row + 1, rooks(frame.placed));
    Some(match (search.program().bug?, moment.event) {
        _ if moment.is_end() => ("Done.", format!("The first call returns {}, and that is what this broken program prints.", grouped(&frame.ways))),
        (Bug::NoUnmark, Event::Skip) => ("Skip.", format!("No tile is left to try in row {row}, so now the row is left empty.")),
        (Bug::NoColumnCheck, Event::Undo(tile)) if moment.holder(tile.column).is_some() => ("Undo.", format!("The rook comes off row {row}, and column {} is unmarked, though another rook is still in it.", tile.column + 1)),
        (Bug::NoReturn, Event::Place(tile)) if frame.placed >= k => ("Place.", format!("With {placed} placed already, one too many goes on row {row}, column {}.", tile.column + 1)),
        (Bug::NoSkip, Event::Return(None)) => ("Return.", format!("Row {row} is never left empty, so this call returns only {}.", many(frame.ways, "way"))),
        (Bug::SkipIfStuck, Event::Return(None)) if frame.places > 0 => ("Return.", format!("Row {row} had a free tile, so it is not skipped, and this call returns {}.", many(frame.ways, "way"))),
        (Bug::SkipInLoop, Event::Skip) => ("Skip.", format!("Inside the loop, at column {}, row {row} is left empty{}.", frame.skips, if frame.skips > 1 { " once again" } else { "" })),
        (Bug::NoUnmark, Event::Undo(tile)) => ("Undo?", format!("The rook comes off row {}, but column {} stays marked as used.", tile.row + 1, tile.column + 1)),
        (Bug::NoUnmark, Event::Blocked(tile)) if moment.holder(tile.column).is_none() => ("Blocked.", format!("Column {} is still marked as used, though no rook stands in it.", tile.column + 1)),
        (Bug::NoColumnCheck, Event::Place(tile)) if moment.holder(tile.column) != Some(tile) => ("Place.", format!("A rook goes on row {row}, column {}, though another already holds that column.", tile.column + 1)),
        (Bug::BaseOrder, Event::Stop(Stop::DeadEnd)) if frame.placed == k => ("Dead end?", "Every rook is placed, but the test for the last row comes first, so this placement is lost.".to_owned()),
        (Bug::RowEqualsK, Event::Stop(Stop::Found)) if frame.placed != k => ("Found?", format!("The search has passed {}, so it counts this, with {placed} placed instead of {k}.", many(k as u64, "row"))),
        (Bug::NoReturn, Event::Stop(Stop::Found)) if search.carries_on(frame) => ("Found!", "This placement is counted, but the call does not return. It goes on searching.".to_owned()),
        (Bug::NoReturn, Event::Enter) if frame.placed > k => ("Call.", format!("A new call begins with {placed} placed, which is more than k.")),
        (Bug::NoReturn, Event::Stop(Stop::DeadEnd)) if frame.placed > k => ("Dead end.", format!("No row is left, and {placed} are too many.")),
        (Bug::Swapped, Event::Place(at)) => ("Place.", format!("Row {row}, column {} is a hole, and a rook goes there all the same.", at.column + 1)),
        (Bug::Swapped, Event::Blocked(at)) => ("Blocked.", format!("Row {row}, column {} is a hole, and is passed over only because its column is taken.", at.column + 1)),
        (Bug::Swapped, Event::Skip) => ("Skip.", format!("Row {row} has no free hole left to try, so it is left empty.")),
        (Bug::MemoWithoutColumns, Event::Stop(Stop::Remembered)) => ("Memo hit?", format!("Row {row} was reached before with {placed}, so that answer of {} is reused, whatever the columns.", grouped(&frame.ways))),
        (Bug::WrongNextRow, Event::Enter) if frame.taken_rows >> frame.row != 0 => ("Call.", format!("A new call begins at row {row}, though a rook already stands in row {}.", frame.taken_rows.ilog2() + 1)),
        (Bug::Ordered, Event::Enter) if frame.placed > 0 && frame.placed < k => ("Call.", format!("A new call begins with {placed} placed, and tries every empty row from the top.")),
        (Bug::Ordered, Event::Place(tile)) if tile.row != frame.row => ("Place.", format!("A rook goes on row {}, column {}{}.", tile.row + 1, tile.column + 1, if frame.taken_rows >> tile.row != 0 { ", above one that was placed earlier" } else { "" })),
        (Bug::NoColumnCheck | Bug::Swapped | Bug::WrongNextRow, Event::Stop(Stop::Found)) if !search.is_placement(moment) => ("Found?", "The last rook is placed, so this is counted, though it breaks the rules.".to_owned()),
        (_, Event::Return(Some(Stop::Found))) if !search.is_placement(moment) => ("Return.", "This is no placement, yet the call returns 1 for it.".to_owned()),
        _ => return None,
    })
}

fn correct(search: &Search, moment: &Moment) -> (&'static str, String) {
    let (frame, k) = (&moment.frame, search.k());
    let (row, to_place) = (frame.row + 1, k.saturating_sub(frame.placed));
    let rows_left = search.board().rows() - frame.row;
    let ways = many(frame.ways, "way");
    match moment.event {
        Event::Enter if moment.callers.is_empty() => {
            ("Start.", format!("The first call begins at row 1, with {} to place.", rooks(k)))
        }
        Event::Enter if rows_left == 0 => (
            "Call.",
            format!(
                "A new call begins below the last row, with {} placed and {} to go.",
                rooks(frame.placed),
                to_place
            ),
        ),
        Event::Enter => (
            "Call.",
            format!(
                "A new call begins at row {row}, with {} placed and {} to go.",
                rooks(frame.placed),
                to_place
            ),
        ),
        Event::Blocked(tile) => {
            let holder = moment.holder(tile.column).map_or(0, |rook| rook.row + 1);
            let (row, column) = (tile.row + 1, tile.column + 1);
            (
                "Blocked.",
                format!(
                    "Row {row}, column {column} is a tile, but the rook in row {holder} holds column {column}."
                ),
            )
        }
        Event::Place(tile) if tile.row > frame.row => {
            let empty = if tile.row == row {
                format!("row {row}")
            } else {
                format!("rows {row} to {}", tile.row)
            };
            (
                "Place.",
                format!(
                    "Leaving {empty} empty, a rook goes on row {} and takes column {}, which is free.",
                    tile.row + 1,
                    tile.column + 1
                ),
            )
        }
        Event::Place(tile) => {
            let (row, column) = (tile.row + 1, tile.column + 1);
            (
                "Place.",
                format!(
                    "Row {row}, column {column} is a tile in a free column, so a rook goes there and takes the column."
                ),
            )
        }
        Event::Skip if search.program().shape == Shape::SkipFirst => {
            ("Skip.", format!("A row need not hold a rook, so row {row} is first left empty."))
        }
        Event::Skip if search.free_in_row(moment) == 0 => {
            ("Skip.", format!("Row {row} has no free tile, so it is left empty."))
        }
        Event::Skip => (
            "Skip.",
            format!("Every free tile in row {row} has been tried, so now the row is left empty."),
        ),
        Event::Undo(tile) => {
            let (row, column) = (tile.row + 1, tile.column + 1);
            (
                "Undo.",
                format!(
                    "Back from the call, the rook comes off row {row}, which frees column {column} again."
                ),
            )
        }
        Event::Stop(Stop::Found) => (
            "Found!",
            match k {
                0 => "There are no rooks to place, and the empty board counts as one placement."
                    .to_owned(),
                1 => "The one rook is placed, so this is a placement.".to_owned(),
                2 => {
                    "Both rooks are placed, in different rows and columns, so this is a placement."
                        .to_owned()
                }
                _ => format!(
                    "All {} are placed, no two in one row or column, so this is a placement.",
                    rooks(k)
                ),
            },
        ),
        Event::Stop(Stop::DeadEnd) => {
            ("Dead end.", format!("No row is left, with {} still to place.", rooks(to_place)))
        }
        Event::Stop(Stop::Pruned) => (
            "Prune.",
            format!(
                "{} cannot fit in the {} left, so there is no need to try.",
                rooks(to_place),
                many(rows_left as u64, "row")
            ),
        ),
        Event::Stop(Stop::Remembered) => (
            "Memo hit.",
            format!(
                "Row {row} was reached before with the same columns used, so the answer is known: {ways}."
            ),
        ),
        Event::Return(stop) => match moment.callers.last() {
            None => (
                "Done.",
                format!("The first call returns the answer: {ways} to place {}.", rooks(k)),
            ),
            Some(caller) => {
                let reason = match stop {
                    Some(Stop::Found) => "The placement counts as one, so this call returns",
                    Some(Stop::DeadEnd | Stop::Pruned) => "Nothing was found, so this call returns",
                    Some(Stop::Remembered) => "Without branching, this call returns",
                    None if search.program().memo => {
                        "With every branch tried, this call remembers and returns"
                    }
                    None => "With every branch tried, this call returns",
                };
                let action =
                    if caller.branch == Some(Branch::Skip) { "skipped" } else { "started at" };
                (
                    "Return.",
                    format!("{reason} {ways} to the call that {action} row {}.", caller.row + 1),
                )
            }
        },
    }
}
