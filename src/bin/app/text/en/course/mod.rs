//! English for the course.

mod corrections;
mod screens;

use rookery::teach::course::{Chapter, Gap, Misfit, Miss, Race, Remark, Share, Step};
use rookery::teach::search::listing::Language;

use super::plural::{many, rooks};
use super::watch::line_name;
use crate::text::entries::Course;

pub const COURSE: Course = Course {
    contents: "The steps of the course",
    chapter: |chapter| match chapter {
        Chapter::Think => "Think",
        Chapter::Write => "Write",
        Chapter::MakeItFast => "Make it fast",
    },
    title: |step| match step {
        Step::ByHand => "Count by hand",
        Step::TopRow => "Start at the top",
        Step::MissNone => "Miss none",
        Step::Recursion => "A smaller question",
        Step::AddUp => "Add up the answers",
        Step::BaseCases => "Where it stops",
        Step::Computer => "Be the computer",
        Step::Calls => "From board to function",
        Step::Order => "Put the lines in order",
        Step::Fill => "Fill in the gaps",
        Step::Write => "Write it whole",
        Step::Bug => "Find the bug",
        Step::Prune => "Prune",
        Step::Remember => "Remember",
        Step::Queens => "From rooks to queens",
        Step::LookAhead => "Look ahead",
        Step::Fewest => "Tightest line first",
        Step::Budget => "Beat the budget",
        Step::Estimate => "Extra: guess the size",
    },
    place: |chapter, number, steps| format!("{chapter}: step {number} of {steps}"),
    done: "Done:",
    go_back: "Back",
    go_on: "Continue",
    next: |title| format!("Next: {title}"),
    catch_up: |title| format!("Still to do: {title}"),
    finished: "You have finished the course. Sudoku, mazes and timetables yield to the same three moves: choose, explore, undo.",
    screen: screens::screen,

    your_answer: "Your answer",
    check: "Check",
    type_a_number: "Type a whole number.",
    right: "Right.",
    not_yet: "Not yet.",
    correction: corrections::correction,
    miss: |miss, first| match miss {
        Miss::Attacked { tile, by } => {
            let line = if tile.row == by.row {
                "row"
            } else if tile.column == by.column {
                "column, and a hole is no shield"
            } else {
                "diagonal"
            };
            format!("The crossed tile is attacked along its {line}.")
        }
        Miss::LeftOut(row) => format!(
            "Those are all safe so far, but row {} has a safe tile that you have not picked.",
            row + first
        ),
        Miss::OtherRows => "It takes just two rooks: one in row 0 and one in row 1.".to_owned(),
        Miss::NoChange => {
            "That is the very same pair. Find another way to use up the same columns.".to_owned()
        }
        Miss::OtherColumn(column) => format!(
            "Your rooks block column {}, which the earlier ones leave free. So the rows below have other tiles open.",
            column + first
        ),
    },
    picked: "Picked",
    earlier_call: "Earlier",

    more_to_find: |found, first| {
        format!(
            "You have {found}, and there are more. One has a rook in row {}, column {}.",
            first.row + 1,
            first.column + 1
        )
    },
    found_again: "You have that one already. The rooks are alike, so the order of placing them makes no difference.",
    top_row: |column| {
        column.map_or("No rook".to_owned(), |column| format!("Column {}", column + 1))
    },
    heap_lacks: |column| match column {
        Some(column) => format!(
            "The heap for column {} is not full. Put a rook there in the top row, and try each tile below as its partner.",
            column + 1
        ),
        None => {
            "The last heap is not full. Leave the top row empty, and place both rooks below it."
                .to_owned()
        }
    },
    to_place: |k| format!("Place {}", rooks(k)),
    call_row: |row| row.map_or("No row left".to_owned(), |row| format!("Row {}", row + 1)),
    call_state: |left, ways| format!("{left} to place · sum {ways}"),

    returns: |row, ways| {
        format!(
            " Row {} has no choice left either, so it hands its sum, {ways}, up to row {row}.",
            row + 1
        )
    },
    run_and_check: "Run and check",
    misfit: |misfit, code| match misfit {
        Misfit::Stray(_) => format!(
            "`{code}` is indented, so it belongs inside a loop or a test. The line above it opens none for it."
        ),
        Misfit::Hollow(_) => {
            format!(
                "`{code}` needs something inside it. Move a line that is indented further to just below it."
            )
        }
    },
    gap: |gap, language| match (gap, language) {
        (Gap::Found, Language::Cpp) => "If all k rooks are placed, return 1",
        (Gap::Found, _) => "An if line: are all k rooks placed?",
        (Gap::Undo, _) => "Lift the rook again",
        (Gap::Skip, _) => "Add the ways with this row left empty",
    },
    empty_gap: "Type a line of code into each of the three gaps.",
    no_return: "The first gap needs its action too. End it with `return 1;`.",
    choose_language: "Choose your language. Reading the board is written for you.",
    is_kept: "It is saved as you type.",
    set_aside: "Your earlier program is still among your drafts in Debug.",
    replaced: "That is another program. Press Start again, and change only the line that is wrong.",
    start_again: "Start again",
    prints: |k, printed, right, before| {
        let after = if before > 0 { ", after another board" } else { "" };
        format!(
            "For {} on this board{after}, it prints {printed}. The answer is {right}.",
            rooks(k)
        )
    },
    step_through: "Step through it",
    show_line: "Show me the line",
    over_budget: |calls, budget, language| {
        let how = if language == Language::Cpp {
            "Declare `map<pair<int, vector<bool>>, long long> memo;` after `#include <map>`, and use `{row, used}` as the key. Call `memo.clear()` for each board."
        } else {
            "Put `memo = {}` beside `used = …`, so that each board starts afresh. Use `(row, tuple(used))` as the key."
        };
        format!(
            "Its answers are right, but it makes {calls} calls, and the budget is {budget}. It still asks some questions many times, so it needs a memo. After the base cases, return the stored answer if the memo has this key. Before returning the sum, store it under the key. {how}"
        )
    },

    share,
    predicted: "Noted. You will see at the end of this step.",
    rivals: |race| match race {
        Race::Prune => ["Plain", "Pruned"],
        Race::Remember => ["Pruned", "With a memo too"],
        Race::Queens => ["Rooks", "Queens"],
        Race::LookAhead => ["Pruned", "Looking ahead"],
        Race::Fewest => ["Looking ahead", "Tightest first too"],
    },
    calls: |calls| format!("{calls} calls"),
    tree_note: "The tree forks at each call, and each green dot is a placement.",
    outcome: |prediction, truth, percent| {
        let remark = match prediction {
            Some(guess) if guess < truth => {
                format!("You said “{}”, so it saves more than you thought.", share(guess))
            }
            Some(guess) if guess > truth => {
                format!("You said “{}”, so it saves less than you hoped.", share(guess))
            }
            Some(_) => "You predicted that.".to_owned(),
            None => String::new(),
        };
        format!("**{percent}% of the calls are left.** {remark}")
    },
    watch_it: "Step through this search, with its code",
    fold: "Fold the tree",
    unfold: "Unfold it",
    used_columns: "Used columns",
    row: |row| format!("row {row}"),
    cell: |row, set, ways| format!("Row {row} with {set} used: {ways}."),
    remark: |remark| match remark {
        Remark::Placed(line, 1) => format!(
            "Forced: {} had just one open tile. Which line is tightest now?",
            line_name(line)
        ),
        Remark::Placed(line, open) => format!(
            "That is a guess: {} had {open} open tiles, and no line had fewer. Go on, and see.",
            line_name(line)
        ),
        Remark::NotTightest { own, fewest } => format!(
            "That tile’s row, column and region each have {own} or more open tiles. Some line has only {}.",
            many(fewest as u64, "open tile")
        ),
        Remark::Attacked => {
            "That is a hole, or its row, column or region has a rook already.".to_owned()
        }
        Remark::DeadEnd(line) => format!(
            "A dead end: {} has no open tile. Backtrack: press the latest rook to lift it.",
            line_name(line)
        ),
        Remark::Lifted { was_forced: true } => {
            "That rook was forced, so it had no other tile to try. Lift the one before it too."
                .to_owned()
        }
        Remark::Lifted { .. } => {
            "That rook was a guess. Try the other open tile of its line.".to_owned()
        }
        Remark::NotLatest => {
            "Rooks come off in reverse order. The latest one has a blue frame.".to_owned()
        }
        Remark::Solved => String::new(),
    },
    take_walks: |walks| {
        if walks == 1 { "Take a walk".to_owned() } else { format!("Take {walks} walks") }
    },
    guesses: |guess, walks, mean, truth| {
        let mean = if walks > 1 {
            format!(" The mean of {walks} walks is {mean}.")
        } else {
            String::new()
        };
        format!("This walk guesses {guess}.{mean} The search really places a queen {truth} times.")
    },
};

fn share(share: Share) -> &'static str {
    match share {
        Share::Most => "Most of them",
        Share::Half => "About half",
        Share::Quarter => "About a quarter",
        Share::TenthOrLess => "A tenth or less",
    }
}
