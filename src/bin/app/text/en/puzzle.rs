//! English for the puzzles.

use rookery::LineSet;
use rookery::teach::puzzle::{
    Choice, Effort, Feedback, Goal, Hint, Kind, LastMove, Mistake, Score, Win,
};

use super::plural::{listed, many, rooks};
use super::regions::{advice, place};
use crate::text::entries::Puzzles;

pub const PUZZLES: Puzzles = Puzzles {
    choose: "Choose a puzzle",
    kind: |kind| match kind {
        Kind::Regions => "Regions",
        Kind::Unique => "Only one way",
        Kind::All => "Find them all",
        Kind::Build => "Build a board",
        Kind::Trace => "Be the computer",
    },
    goal,
    how_to: |goal| match goal {
        Goal::Build { .. } => "Click a cell to switch it between tile and hole.",
        Goal::Trace { .. } => {
            "Click a tile to place a rook and a rook to lift it, or choose a move below."
        }
        Goal::Regions | Goal::Unique { .. } | Goal::All { .. } => {
            "Click a tile to place a rook, and a rook to lift it."
        }
    },
    score: |score| match score {
        Score::Rooks => "Rooks",
        Score::Placed => "Placed",
        Score::Found => "Found",
        Score::WaysNow => "Ways now",
        Score::ToFind | Score::Target => "Target",
        Score::Taps => "Taps",
        Score::Moves => "Moves",
    },
    choice: |choice| match choice {
        Choice::Place(tile) => format!("Place ({tile})"),
        Choice::Lift(tile) => format!("Lift ({tile})"),
        Choice::Skip => "Skip the row".to_owned(),
        Choice::Count => "Count it".to_owned(),
        Choice::GiveUp { prunes: true } => "Give up".to_owned(),
        Choice::GiveUp { prunes: false } => "Dead end".to_owned(),
    },
    feedback: |feedback| match *feedback {
        Feedback::Hole => "That is a hole. Rooks stand on tiles.".to_owned(),
        Feedback::Attacked { tile, by } => {
            format!(
                "The rook in row {}, column {} attacks that tile along its {}.",
                by.row + 1,
                by.column + 1,
                if tile.row == by.row { "row" } else { "column" }
            )
        }
        Feedback::SharesRegion { by, .. } => {
            format!("The rook in {} is in the same region as that tile.", place(by))
        }
        Feedback::TookBack { tile, was_stuck: false } => format!(
            "Undone, and {} is crossed out. It had not reached a dead end, so that cross is unproved.",
            place(tile)
        ),
        Feedback::TookBack { tile, .. } => {
            format!("Undone. The guess in {} is now crossed out.", place(tile))
        }
        Feedback::GuessWasNotTheCause => {
            "Undone. The guess is not crossed out, since another move led to that dead end."
                .to_owned()
        }
        Feedback::MoreToFind => "Not yet: there is at least one more.".to_owned(),
        Feedback::New(index) => {
            format!("That is placement {}. The board is clear for the next.", index + 1)
        }
        Feedback::Repeat(index) => format!(
            "You have that one already: it is number {}. The order of placing makes no difference.",
            index + 1
        ),
        Feedback::Wrong(wrong) => mistake(wrong),
        Feedback::Hint(ref reason) => hint(reason),
    },
    right_move,
    solved,
    declare: "I have found them all",
    level: |level| format!("Level {level}"),
    standing: |solved, is_half_done| match (solved, is_half_done) {
        (0, false) => String::new(),
        (0, true) => "one half done".to_owned(),
        (_, false) => format!("{solved} solved"),
        (_, true) => format!("{solved} solved, one half done"),
    },
    practice: "Practise",
    more: "More",
    restart: "Restart",
    hint: "Hint",
    solution: "Show solution",
    solution_title: "Solution",
    showing_solution: "The solution is shown. Click the board to go back to your own attempt.",
    next: "Next puzzle",
};

fn goal(goal: Goal, k: usize) -> String {
    let k = rooks(k);
    match goal {
        Goal::Regions => format!("Place {k}: one in each row, column and region."),
        Goal::Unique { is_guided } => format!(
            "Place {k}, no two in one row or column. There is exactly one way.{}",
            if is_guided { "" } else { " Attacked tiles are no longer shaded." }
        ),
        Goal::All { is_guided } => format!(
            "Find every way to place {k}, no two in one row or column.{}",
            if is_guided {
                ""
            } else {
                " You are not told how many there are, so say when you have them all."
            }
        ),
        Goal::Build { target, changes } => format!(
            "Change the board until it has exactly {target} placements of {k}. Par is {}, one tap each.",
            many(changes as u64, "change")
        ),
        Goal::Trace { prunes } => format!(
            "Make each move of the search. With {k} placed, count it. If not, {}. Otherwise try the row’s free tiles from left to right, then skip it. When all below a rook is done, lift it.",
            if prunes {
                "give up when fewer rows are left than rooks still to place"
            } else {
                "running out of rows is a dead end"
            }
        ),
    }
}

fn named(noun: &str, set: LineSet) -> String {
    let numbers: Vec<String> = set.iter().map(|index| (index + 1).to_string()).collect();
    listed(noun, &numbers)
}

fn hint(hint: &Hint) -> String {
    match *hint {
        Hint::Staged(ref staged, stage) => advice(staged, stage),
        Hint::NoneMissing => "Go through the tiles that the top rook can stand on. Has any of them a way left that you lack?".to_owned(),
        Hint::Forced(row) => format!("Every row needs a rook, and row {} has only one tile that is not attacked.", row + 1),
        Hint::Squeezed { rows, columns } if columns.is_empty() => format!("{} needs a rook, but all its tiles are attacked. Lift a rook that attacks one.", named("Row", rows)),
        Hint::Squeezed { rows, columns } => format!("{} each need a rook, but have only {} between them. Lift a rook that is in their way.", named("Row", rows), named("column", columns)),
        Hint::Missing { first, missing } => format!("Be systematic: fix the top rook, and try every way to go on. Start at the marked tile, ({first}), which leads to {} that you lack.", many(missing as u64, "placement")),
        Hint::Change { row, from, to } if from == to => format!("Some changes only count together. One in row {} leaves the count at {from}, but prepares for the next.", row + 1),
        Hint::Change { row, from, to } => format!("A tile adds one placement for each way to put the other rooks outside its row and column. One change in row {} takes you from {from} to {to}.", row + 1),
        Hint::Rule(choice) => match choice {
            Choice::Place(_) => "This row still has a free tile that has not been tried. They go from left to right.",
            Choice::Lift(_) => "Everything below the latest rook has been tried, so the search goes back to it.",
            Choice::Skip => "This row has no free tile left to try, but it has one more branch.",
            Choice::Count => "A call first asks whether all the rooks are placed.",
            Choice::GiveUp { .. } => "Rooks are still to be placed. Are there rows left for them?",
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
            "A free tile in this row is still waiting. Try them from left to right, and skip last."
        }
        Mistake::TooFewRooks => "Not all the rooks are placed, so there is nothing to count.",
        Mistake::NotAFailure => "Look at the rooks before the rows: they are all placed.",
        Mistake::StillHope => {
            "By its rules the search cannot give up here. Even a row with no free tile can still be skipped."
        }
        Mistake::NotLatest => "Rooks come off in reverse order, the latest first.",
        Mistake::CallIsOpen => {
            "That rook stays until everything below it is tried, including the skip."
        }
    }
    .to_owned()
}

fn right_move(last_move: LastMove) -> String {
    let row = last_move.row + 1;
    let onward = if last_move.is_in_last_row {
        "below the last row".to_owned()
    } else {
        format!("at row {}", row + 1)
    };
    match last_move.choice {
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
        Choice::GiveUp { prunes: false } => {
            "Right. No row is left, so the call returns 0.".to_owned()
        }
        Choice::GiveUp { .. } => "Right. Too few rows are left, so the call returns 0.".to_owned(),
    }
}

fn solved(win: Win, effort: Effort, has_peeked: bool) -> String {
    let placements = |count: usize| many(count as u64, "placement");
    let remark = match win {
        _ if has_peeked => "You had seen the solution, so it earns no credit.".to_owned(),
        Win::OnlyWay => "That is the only way.".to_owned(),
        Win::FoundAll(found) => format!("You found all {}.", placements(found)),
        Win::Built(fewest) if effort.taps == fewest => {
            let how = if effort.hints == 0 { "You worked it out" } else { "With a hint" };
            format!("At par! {how}, and it cannot be done in fewer taps.")
        }
        Win::Built(fewest) => format!(
            "It took {} taps, and par is {fewest}. On the next one, work out the changes before you tap.",
            effort.taps
        ),
        Win::Traced(found) => {
            format!("The first call has no branch left, and returns {}.", placements(found))
        }
    };
    format!("Solved! {remark}")
}
