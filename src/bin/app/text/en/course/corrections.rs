//! English for what is wrong with each answer to a question of the course.

use rookery::teach::course::Question;

/// `given` is a number, or the index of a choice. It is never the right one.
pub fn correction(question: Question, given: u64) -> String {
    match (question, given) {
        (Question::TopRow, 0 | 1) => "The top row has two tiles, and a rook can stand on either. That is two top rows already.".to_owned(),
        (Question::TopRow, 2) => "Those are the two with a rook. Can both rooks stand lower down, and what does the top row look like then?".to_owned(),
        (Question::TopRow, 4) => "One of your four has two rooks in the top row, and they would attack each other.".to_owned(),
        (Question::TopRow, _) => format!("{given} is too many. Look at the top row alone: it holds one rook at most."),
        (Question::AddUp, 3) => "That is the number of smaller boards. Each of them has several placements.".to_owned(),
        (Question::AddUp, 7) => "That covers the two with a rook in the top row. Add the third board, where the top row is empty.".to_owned(),
        (Question::AddUp, 12) => "The third board has 5 tiles, but it needs 2 rooks. Count its safe pairs.".to_owned(),
        (Question::AddUp, 13) => "On the third board, two of your pairs share a column.".to_owned(),
        (Question::AddUp, 48) => "You have multiplied. A placement is in just one heap, so the heaps add.".to_owned(),
        (Question::AddUp, ..=10) => format!("{given} is too few. One rook can stand on any tile of its board. For two, count the safe pairs. Then add."),
        (Question::AddUp, _) => format!("{given} is too many. One rook has as many ways as its board has tiles. Two may not share a row or a column."),
        (Question::NoRooks, 0) => "Nothing is left to do, but look at the board: is that not a placement? If this gave 0, every sum would be 0.".to_owned(),
        (Question::NoRooks | Question::Neither, 2..) => format!("{given} is too many. We count placements, not rooks, and no more rooks may be added."),
        (Question::NoRows, _) => "Only one rook is standing, and that is no placement of 2. The rows that were skipped belong to other branches.".to_owned(),
        (Question::NoRooks | Question::Neither, _) => "The rows have run out, but did we need another? Both rooks are standing, and neither attacks the other.".to_owned(),
        (Question::CallToPlace | Question::CallToSkip, 0) => "That is this very call. It would ask itself the same question for ever.".to_owned(),
        (Question::CallToPlace, 1) => "That stays in row 2, so a second rook could go in the same row.".to_owned(),
        (Question::CallToPlace, _) => "The row is right, but the new rook has not been counted.".to_owned(),
        (Question::CallToSkip, 1) => "That stays in row 2, and counts a rook that was never placed.".to_owned(),
        (Question::CallToSkip, _) => "The row is right, but that counts a rook in row 2, and we placed none.".to_owned(),
        (Question::Hopeless, 0) => "The search is past row 0, which has its rook.".to_owned(),
        (Question::Hopeless, 1..4) => format!("From row {given}, rows {given} to 5 are left. That is still enough for 3 rooks."),
        (Question::Hopeless, _) => format!("It is lost before row {given}. Three rooks need three rows: where are there first only two?"),
        (Question::Cell, 0) => "That is only the skip. Row 1 also has two tiles, and each leads to a cell of row 2.".to_owned(),
        (Question::Cell, 1 | 2) => format!("{given} is only part of it. There are three choices: column 0, column 1 and the skip. Add their cells in row 2."),
        (Question::Cell, 4) => "One choice adds one column at most, so it cannot get from none to columns 0,1.".to_owned(),
        (Question::Cell, _) => format!("{given} is too many. From row 1 with no column used, the choices lead to three cells of row 2."),
        (Question::Mask, 2 | 3) => "Column 2 is not worth 2. Columns 0, 1 and 2 are worth 1, 2 and twice that.".to_owned(),
        (Question::Mask, 4) => "That is column 2 alone. Column 0 is still used too.".to_owned(),
        (Question::Mask, 101) => "Those are the right bits. What are they as an ordinary number?".to_owned(),
        (Question::Mask, _) => format!("{given} stands for other columns. Add the worth of column 0 to that of column 2."),
        (Question::Diagonal, 0) => "On those tiles it is 1, 3, 5 and 7. It stays the same along the other diagonal.".to_owned(),
        (Question::Diagonal, _) => "On those tiles it is 0, 2, 6 and 12.".to_owned(),
        (Question::RunOut, 0 | 1) => format!("Row {given} has its rook. Look at the rows that are still to come."),
        (Question::RunOut, 2..6) => {
 let column = question.open_tile_in(given as usize).unwrap_or(0);
 format!("Row {given} still has an open tile, in column {column}.")
}
        (Question::RunOut, _) => format!("There is no row {given}. They go from 0 to 5."),
        (Question::Guess, 7) => "You have added the choices. Each of the 4 queens in the first row is supposed to lead to 2 in the second.".to_owned(),
        (Question::Guess, 8) => "That is one row alone. Add up the queens of all three rows.".to_owned(),
        (Question::Guess, _) => format!("Not {given}. The first row has 4 queens, and the second 4 × 2. Work out the third, and add all three."),
    }
}
