//! What each step of a search did, and why.

use rookery::Piece;
use rookery::teach::search::listing::Style;
use rookery::teach::search::narration::{Figures, Narration, Shortage};
use rookery::teach::search::{Moment, Search, Stop, Strategy};

use super::plural::{lines_of, many, pieces};
use super::watch::{kind_name, line_name};
use crate::text::numbers::grouped;

pub fn narrate(search: &Search, moment: &Moment, style: Style) -> (&'static str, String) {
    let Figures { row, column, other_row, placed, left, ways } = search.figures(moment);
    let k = search.k();
    let piece = search.program().piece;
    let lines = lines_of(piece);
    let has_counter = style == Style::Counter;
    let placed = pieces(piece, placed);
    let sum = grouped(&ways);
    let ways = many(ways, "way");
    let all = pieces(piece, k);
    let caller = |is_from_skip: bool| {
        let line = moment.callers.last().and_then(|caller| caller.line);
        match line.filter(|_| search.program().strategy == Strategy::FewestFirst) {
            Some(line) => format!("the call that chose {}", line_name(line)),
            None if is_from_skip => format!("the call that skipped row {other_row}"),
            None => format!("the call that started at row {other_row}"),
        }
    };
    let taken = match (piece, search.program().has_regions) {
        (Piece::Rook, false) => "row and column",
        (Piece::Rook, true) => "row, column and region",
        (Piece::Queen, false) => "row, column and diagonals",
        (Piece::Queen, true) => "row, column, diagonals and region",
    };
    match search.narration(moment) {
        Narration::StartAnywhere => ("Start.", format!("The first call begins with every tile open, and {all} to place.")),
        Narration::CallAnywhere => ("Call.", format!("A new call counts each line’s open tiles, with {placed} placed and {left} to go.")),
        Narration::Choose { line, tiles, is_tied } => {
            let reason = if is_tied { "No line has fewer, and it is the first of those with so few" } else { "Every other line that is left has more" };
            ("Choose.", format!("Next comes {}, with {}. {reason}.", line_name(line), many(tiles as u64, "open tile")))
        }
        Narration::PlaceOn => ("Place.", format!("Row {row}, column {column} is open, so a {piece} goes there. That closes the tiles in its {taken}.")),
        Narration::LiftFrom => ("Undo.", format!("Back from the call, the {piece} comes off row {row}, column {column}, and the tiles that it closed are open again.")),
        Narration::LeaveEmpty { line, had_tiles: true } => ("Skip.", format!("Every open tile of {} has been tried, so now it is left empty.", line_name(line))),
        Narration::LeaveEmpty { line, had_tiles: false } => ("Skip.", format!("There is no open tile in {}, so it is left empty.", line_name(line))),
        Narration::NoRoom(shortage) => ("Dead end.", no_room(shortage, &pieces(piece, left))),
        Narration::FoundFirst => ("Found!", format!("With {all} placed this is a placement, so the search stops, after {}.", many(moment.tally.calls, "call"))),
        Narration::BlockedByRegion(region) => ("Blocked.", format!("Row {row}, column {column} is in a free column, but the {piece} in row {other_row} holds {}.", line_name(region))),
        Narration::Start => ("Start.", format!("The first call begins at row 0, with {all} to place.")),
        Narration::Call => ("Call.", format!("A new call begins at row {row}, with {placed} placed and {left} to go.")),
        Narration::CallBelowBoard => ("Call.", format!("A new call begins below the last row, with {placed} placed and {left} to go.")),
        Narration::Blocked => ("Blocked.", format!("Row {row}, column {column} is a tile, but the {piece} in row {other_row} holds column {column}.")),
        Narration::BlockedDiagonally => ("Blocked.", format!("Row {row}, column {column} is in a free column, but on a diagonal of the queen in row {other_row}.")),
        Narration::Place if search.program().has_regions => ("Place.", format!("Nothing attacks row {row}, column {column}, so a {piece} goes there and takes its {taken}.")),
        Narration::Place if piece == Piece::Queen => ("Place.", format!("Nothing attacks row {row}, column {column}, so a queen goes there and takes its column and diagonals.")),
        Narration::Place => ("Place.", format!("Row {row}, column {column} is a tile in a free column, so a rook goes there and takes the column.")),
        Narration::PlaceFurther => {
            let empty = if other_row + 1 == row { format!("row {other_row}") } else { format!("rows {other_row} to {}", row - 1) };
            ("Place.", format!("Leaving {empty} empty, a {piece} goes on row {row} and takes column {column}, where nothing attacks it."))
        }
        Narration::SkipFirst => ("Skip.", format!("A row need not hold a {piece}, so row {row} is first left empty.")),
        Narration::SkipStuck => ("Skip.", format!("Row {row} has no free tile, so it is left empty.")),
        Narration::Skip => ("Skip.", format!("Every free tile in row {row} has been tried, so now the row is left empty.")),
        Narration::Undo if piece == Piece::Queen => ("Undo.", format!("Back from the call, the queen comes off row {row}, which frees column {column} and two diagonals.")),
        Narration::Undo => ("Undo.", format!("Back from the call, the rook comes off row {row}, which frees column {column} again.")),
        Narration::Found if has_counter => ("Found!", format!("With {all} placed this is a placement, so the counter goes up by 1.")),
        Narration::Found => ("Found!", match k {
            0 => format!("There are no {piece}s to place, and the empty board counts as one placement."),
            1 => format!("The one {piece} is placed, so this is a placement."),
            2 => format!("Both {piece}s are placed, not in one {lines}, so this is a placement."),
            _ => format!("All {all} are placed, no two in one {lines}, so this is a placement."),
        }),
        Narration::DeadEnd => ("Dead end.", format!("No row is left, with {} still to place.", pieces(piece, left))),
        Narration::Pruned(rows) => ("Prune.", format!("{} cannot fit in the {} left, so there is no need to try.", pieces(piece, left), many(rows as u64, "row"))),
        Narration::Remembered => ("Memo hit.", format!("Row {row} was reached before with the same columns used, so the answer is known: {ways}.")),
        Narration::Done if has_counter => ("Done.", format!("The first call returns, and the counter holds the answer: {ways} to place {all}.")),
        Narration::Done => ("Done.", format!("The first call returns the answer: {ways} to place {all}.")),
        Narration::Return { stop, is_from_skip } if has_counter => {
            let reason = match stop {
                Some(Stop::Found) => "The placement is counted",
                Some(_) => "Nothing was found",
                None => "Every branch has been tried",
            };
            ("Return.", format!("{reason}, so the search goes back to {}.", caller(is_from_skip)))
        }
        Narration::Return { stop, is_from_skip } => {
            let reason = match stop {
                Some(Stop::Found) => "The placement counts as one, so this call returns",
                Some(Stop::DeadEnd | Stop::Pruned | Stop::NoRoom) => "Nothing was found, so this call returns",
                Some(Stop::Remembered) => "Without branching, this call returns",
                None if search.program().memo => "With every branch tried, this call remembers and returns",
                None => "With every branch tried, this call returns",
            };
            ("Return.", format!("{reason} {ways} to {}.", caller(is_from_skip)))
        }
        Narration::DoneWrongly if has_counter => ("Done.", format!("The counter ends at {sum}, and that is what this broken program prints.")),
        Narration::NeverSkipped if has_counter => ("Return.", format!("The call returns, though row {row} was never left empty.")),
        Narration::NotStuck if has_counter => ("Return.", format!("Row {row} had a free tile, so the call returns without skipping it.")),
        Narration::ReturnWrongly if has_counter => ("Return.", "This is no placement, yet it has been counted, and the call returns.".to_owned()),
        Narration::DoneWrongly => ("Done.", format!("The first call returns {sum}, and that is what this broken program prints.")),
        Narration::NeverSkipped => ("Return.", format!("Row {row} is never left empty, so this call returns only {ways}.")),
        Narration::NotStuck => ("Return.", format!("Row {row} had a free tile, so it is not skipped, and this call returns {ways}.")),
        Narration::SkipInLoop => ("Skip.", format!("Inside the loop, at column {column}, row {row} is left empty{}.", if column > 0 { " once again" } else { "" })),
        Narration::StaysMarked => ("Undo?", format!("The rook comes off row {row}, but column {column} stays marked as used.")),
        Narration::StaleMark => ("Blocked.", format!("Column {column} is still marked as used, though no rook stands in it.")),
        Narration::SharedColumn => ("Place.", format!("A rook goes on row {row}, column {column}, though another already holds that column.")),
        Narration::UnmarkedEarly => ("Undo.", format!("The rook comes off row {row}, and column {column} is unmarked, though another rook is still in it.")),
        Narration::Lost => ("Dead end?", "Every rook is placed, but the test for the last row comes first, so this placement is lost.".to_owned()),
        Narration::FoundByRow => ("Found?", format!("The search has passed {}, so it counts this, with {placed} placed instead of {k}.", many(k as u64, "row"))),
        Narration::FoundAndOn => ("Found!", "This placement is counted, but the call does not return. It goes on searching.".to_owned()),
        Narration::OneTooMany => ("Place.", format!("With {placed} placed already, one too many goes on row {row}, column {column}.")),
        Narration::CallWithTooMany => ("Call.", format!("A new call begins with {placed} placed, which is more than k.")),
        Narration::EndWithTooMany => ("Dead end.", format!("No row is left, and {placed} is more than k.")),
        Narration::OnHole => ("Place.", format!("Row {row}, column {column} is a hole, and a rook goes there all the same.")),
        Narration::HoleBlocked => ("Blocked.", format!("Row {row}, column {column} is a hole, and is passed over only because its column is taken.")),
        Narration::NoHoleLeft => ("Skip.", format!("Row {row} has no free hole left to try, so it is left empty.")),
        Narration::Misremembered => ("Memo hit?", format!("Row {row} was reached before with {placed}, so that answer of {sum} is reused, whatever the columns.")),
        Narration::CallAboveRook => ("Call.", format!("A new call begins at row {row}, though a rook already stands in row {other_row}.")),
        Narration::CallFromTop => ("Call.", format!("A new call begins with {placed} placed, and tries every empty row from the top.")),
        Narration::PlaceAnywhere { is_above } => ("Place.", format!("A rook goes on row {row}, column {column}{}.", if is_above { ", above one that was placed earlier" } else { "" })),
        Narration::FoundWrongly => ("Found?", "The last rook is placed, so this is counted, though it breaks the rules.".to_owned()),
        Narration::ReturnWrongly => ("Return.", "This is no placement, yet the call returns 1 for it.".to_owned()),
    }
}

/// `left` names the pieces that are still to place.
fn no_room(Shortage { kind, open_lines, ran_out, was_left_empty }: Shortage, left: &str) -> String {
    let lines = many(open_lines as u64, kind_name(kind));
    let too_few = format!("{lines} with an open tile cannot take {left}.");
    match ran_out.map(line_name) {
        Some(line) if was_left_empty => format!("With {line} left empty, {too_few}"),
        Some(line) => format!("No open tile is left in {line}, and {too_few}"),
        None => too_few,
    }
}
