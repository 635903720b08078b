//! English for the puzzles.

use rookery::bits;
use rookery::teach::puzzle::{Choice, Decision, Feedback, Goal, Hint, Kind, Mistake, Play, Puzzle};

use super::{many, rooks};
use crate::text::Puzzles;

pub const PUZZLES: Puzzles = Puzzles {
    choose: "Choose a puzzle",
    kind: |kind| match kind {
        Kind::Unique => "Only one way",
        Kind::All => "Find them all",
        Kind::Build => "Build a board",
        Kind::Trace => "Be the computer",
    },
    level: "Level",
    level_name: |level, solved| format!("Level {level}, {solved} solved"),
    goal,
    how_to: |goal| match goal {
        Goal::Build { .. } => "Click a cell to switch it between tile and hole.",
        Goal::Trace(..) => {
            "Click a tile to place a rook and a rook to lift it, or choose a move below."
        }
        _ => "Click a tile to place a rook, and a rook to lift it.",
    },
    rooks: "Rooks",
    placed: "Placed",
    found: "Found",
    now: "Ways now",
    target: "Target",
    moves: "Moves",
    choice: |choice, prunes| match choice {
        Choice::Place(tile) => format!("Place ({tile})"),
        Choice::Lift(tile) => format!("Lift ({tile})"),
        Choice::Skip => "Skip the row".to_owned(),
        Choice::Count => "Count it".to_owned(),
        Choice::GiveUp => if prunes { "Give up" } else { "Dead end" }.to_owned(),
    },
    feedback: |feedback| match feedback {
        Feedback::Hole => "That is a hole. Rooks stand on tiles.".to_owned(),
        Feedback::Attacked { tile, by } => {
            format!(
                "The rook in row {}, column {} attacks that tile along its {}.",
                by.row + 1,
                by.column + 1,
                if tile.row == by.row { "row" } else { "column" }
            )
        }
        Feedback::New(index) => {
            format!("That is placement {}. The board is clear for the next.", index + 1)
        }
        Feedback::Repeat(index) => format!(
            "You have that one already: it is number {}. The order of placing makes no difference.",
            index + 1
        ),
        Feedback::Wrong(wrong) => mistake(wrong),
        Feedback::Hint(reason) => hint(reason),
    },
    right_move,
    solved,
    restart: "Restart",
    hint: "Hint",
    solution: "Show solution",
    solution_title: "Solution",
    showing_solution: "The solution is shown. Click the board to go back to your own attempt.",
    next: "Next puzzle",
};

fn goal(puzzle: &Puzzle) -> String {
    let k = rooks(puzzle.k);
    match &puzzle.goal {
        Goal::Unique(_) => format!(
            "Place {k}, no two in one row or column. There is exactly one way.{}",
            if puzzle.is_guided { "" } else { " Attacked tiles are no longer shaded." }
        ),
        Goal::All(_) => format!(
            "Find every way to place {k}, no two in one row or column.{}",
            if puzzle.is_guided { "" } else { " You are not told how many there are." }
        ),
        Goal::Build { target, changes, .. } => format!(
            "Change the board until it has exactly {target} placements of {k}. It can be done in {}.",
            many(*changes as u64, "change")
        ),
        Goal::Trace(program, _) => format!(
            "Make each move of the search. With {k} placed, count it. If not, {}. Otherwise try the row’s free tiles from left to right, then skip it. When all below a rook is done, lift it.",
            if program.prune {
                "give up when fewer rows are left than rooks still to place"
            } else {
                "running out of rows is a dead end"
            }
        ),
    }
}

/// `row 2`, or `rows 2, 3 and 5`.
fn named(noun: &str, set: u64) -> String {
    let numbers: Vec<String> = bits::members(set).map(|index| (index + 1).to_string()).collect();
    match numbers.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{noun}s {} and {last}", rest.join(", ")),
        _ => format!("{noun} {}", numbers.concat()),
    }
}

fn hint(hint: Hint) -> String {
    match hint {
        Hint::Forced(row) => format!("Every row needs a rook, and row {} has only one tile that is not attacked.", row + 1),
        Hint::Squeezed { rows, columns: 0 } => format!("{} needs a rook, but all its tiles are attacked. Lift a rook that attacks one.", named("Row", rows)),
        Hint::Squeezed { rows, columns } => format!("{} each need a rook, but have only {} between them. Lift a rook that is in their way.", named("Row", rows), named("column", columns)),
        Hint::Missing { first, missing } => format!("Be systematic: fix the top rook, and try every way to go on. Start at the marked tile, ({first}), which leads to {} that you lack.", many(missing as u64, "placement")),
        Hint::Change { row, from, to } => format!("A tile adds one placement for each way to put the other rooks outside its row and column. One change in row {} takes you from {from} to {to}.", row + 1),
        Hint::Rule(choice) => match choice {
            Choice::Place(_) => "This row still has a free tile that has not been tried. They go from left to right.",
            Choice::Lift(_) => "Everything below the latest rook has been tried, so the search goes back to it.",
            Choice::Skip => "This row has no free tile left to try, but it has one more branch.",
            Choice::Count => "A call first asks whether all the rooks are placed.",
            Choice::GiveUp => "Rooks are still to be placed. Are there rows left for them?",
        }
        .to_owned(),
    }
}

fn mistake(mistake: Mistake) -> String {
    match mistake {
        Mistake::OtherRow(row) => {
            return format!("The search takes one row at a time, and it is at row {}.", row + 1);
        }
        Mistake::TestsFirst => {
            "A new call makes its tests first: are all the rooks placed, and are there rows left?"
        }
        Mistake::CallIsOver => "That call has ended. The search now goes back to the latest rook.",
        Mistake::AlreadyTried => "This call has already tried that tile.",
        Mistake::TileWaiting => {
            "Another free tile in this row comes first. They go from left to right."
        }
        Mistake::TooFewRooks => "Not all the rooks are placed, so there is nothing to count.",
        Mistake::NotAFailure => "Look at the rooks before the rows: they are all placed.",
        Mistake::StillHope => {
            "By its rules the search cannot give up here. This row has a branch left."
        }
        Mistake::NotLatest => "Rooks come off in reverse order, the latest first.",
        Mistake::CallIsOpen => {
            "That rook stays until everything below it is tried, including the skip."
        }
    }
    .to_owned()
}

fn right_move(decision: &Decision, play: &Play) -> String {
    let (row, rows) = (decision.before.frame.row + 1, play.puzzle.board.rows());
    let onward =
        if row < rows { format!("at row {}", row + 1) } else { "below the last row".to_owned() };
    match decision.choice {
        Choice::Place(tile) => format!(
            "Right. The rook takes column {}, and a new call begins {onward}.",
            tile.column + 1
        ),
        Choice::Skip => format!("Right. Row {row} stays empty, and a new call begins {onward}."),
        Choice::Lift(tile) => format!(
            "Right. Column {} is free again, and the search is back in row {}.",
            tile.column + 1,
            tile.row + 1
        ),
        Choice::Count => "Right. That is a placement, and the call returns 1.".to_owned(),
        Choice::GiveUp => "Right. Too few rows are left, so the call returns 0.".to_owned(),
    }
}

fn solved(play: &Play) -> String {
    let found = many(play.now.found.len() as u64, "placement");
    let remark = match &play.puzzle.goal {
        _ if play.has_peeked => "You had seen the solution, so it earns no credit.".to_owned(),
        Goal::Unique(_) => "That is the only way.".to_owned(),
        Goal::All(_) => format!("You found all {found}."),
        Goal::Build { changes, .. } => match play.changes(&play.now.board).len() {
            made if made == *changes => "And it cannot be done in fewer changes.".to_owned(),
            made => format!("You changed {made} cells. Can you do it with {changes}?"),
        },
        Goal::Trace(..) => format!("The first call has no branch left, and returns {found}."),
    };
    format!("Solved! {remark}")
}
