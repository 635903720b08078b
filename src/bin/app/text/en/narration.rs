//! What each step of a search did, and why.

use rookery::internal::search::{Branch, Event, Moment, Search, Shape, Stop};

use super::{many, rooks};

pub fn narrate(search: &Search, moment: &Moment) -> (&'static str, String) {
    let (frame, k) = (&moment.frame, search.k());
    let (row, to_place) = (frame.row + 1, k - frame.placed);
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
        Event::Skip if search.board().masks()[frame.row] & !moment.used == 0 => {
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
