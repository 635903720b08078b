//! English for the lesson.

use rookery::teach::lesson::{Key, Step, culprit};

use super::lab::LAB;
use super::plural::many;
use crate::text::entries::{Lesson, LessonPage};

pub const LESSON: Lesson = Lesson {
    steps: "Steps of the lesson",
    step: |number, is_passed| format!("Step {number}{}", if is_passed { ", done" } else { "" }),
    page,
    correction,
    your_answer: "Your answer",
    check: "Check",
    type_a_number: "Type a whole number.",
    right: "Right.",
    not_yet: "Not yet.",
    previous: "Previous",
    next: "Next step",
    catch_up: "Go to a step you missed",
    finished: "You have finished the lesson. Sudoku, mazes and timetables yield to the same three moves: choose, explore, undo.",
    open_judge: "Open the Debug tab",
    show_program: "Stuck? Show a working search",
    take_walks: |walks| {
        if walks == 1 { "Take a walk".to_owned() } else { format!("Take {walks} walks") }
    },
    guesses: |guess, walks, mean, truth| {
        format!(
            "This walk guesses {guess}. The mean of {} is {mean}. The search really places a queen {truth} times. Its other calls are skips.",
            many(walks, "walk")
        )
    },
    walk_columns: ["Row", "Free tiles", "Queens placed, if all were alike"],
};

fn page(step: Step, key: &Key) -> LessonPage {
    let [a, b, c, d] = LessonPage::figures(key);
    let answer = key.answer;
    match step {
        Step::ByHand => LessonPage::new(
            "Count by hand",
            "This lesson teaches backtracking: make a choice, follow it as far as it goes, then take it back and try the next. First, a problem that needs it.\nA rook attacks along its row and its column. It can stand on a tile, but not on a hole.\nWe want 2 rooks on this board, with neither attacking the other. Each way of doing that is a placement. Make a guess, then click tiles to find them all.",
            "How many placements are there?",
            &[],
            &format!(
                "There are {answer}. The hard part was being sure that none was left out. The rest of this lesson builds a method that is sure."
            ),
        ),
        Step::AcrossHoles => LessonPage::new(
            "Rooks attack across holes",
            &format!(
                "A hole is only a place where a rook cannot stand. It is not a wall, so it shields nothing.\nThis board has {a} placements of 2 rooks. Click the marked hole to make it a tile."
            ),
            "With that one new tile, how many placements are there?",
            &[],
            &format!(
                "The new tile pairs with both tiles in row 2, which makes {answer}. The count is no longer hidden, so switch some cells and watch it."
            ),
        ),
        Step::Order => LessonPage::new(
            "Count each placement once",
            &format!(
                "Here is a first idea: put a rook on any tile, then another on any safe tile. That program prints {b}, not {a}.\nThe rooks are identical, so “this one, then that one” is the same placement as “that one, then this one”."
            ),
            "With 3 rooks, how many times would it count each placement?",
            &[],
            &format!(
                "Three rooks have 3 × 2 × 1 = {answer} orders. The cure is to allow only one: each rook goes in a lower row than the one before."
            ),
        ),
        Step::Undo => LessonPage::new(
            "Try, then take it back",
            "The search is a function, dfs(row, placed), given a row and the number of rooks placed so far. It puts a rook on a free tile of its row, marks that column as used, and calls itself for the next row. Like most programs, it counts rows and columns from 0.\nPress Step until it says “Found!”. Stop there, and predict.",
            "What is the next thing to change on the board?",
            &[
                "Nothing: the search is over",
                "A third rook is placed",
                "The latest rook comes off",
                "All the rooks come off",
            ],
            "The search undoes only its latest choice, frees that column, and tries the next tile. This is backtracking. Step on and watch it happen.",
        ),
        Step::Skip => LessonPage::new(
            "A row may stay empty",
            &format!(
                "With 2 rooks and 3 rows, one row stays empty. So after trying its tiles, a call has one more branch: skip the row.\nThe program here has lost that line. The right answer is {a}."
            ),
            "How many placements does it find without the skip?",
            &[],
            &format!(
                "It finds only the {answer} that use rows 0 and 1. Forgetting the skip is a classic cause of Wrong Answer."
            ),
        ),
        Step::Tree => LessonPage::new(
            "Add up the tree",
            "Draw each call as a circle, with the calls that it makes below it, and the search becomes a tree.\nA ✓ is a placement and returns 1. A × ran out of rows and returns 0. Every other call returns the sum of the calls just below it.",
            "The top call has two branches. What does the left one, “col 0”, return?",
            &[],
            &format!(
                "It returns {answer}. Add the skip on the right, and the top call returns {a}: the answer."
            ),
        ),
        Step::Prune => LessonPage::new(
            "Give up early",
            &format!(
                "Each row holds one rook at most. If fewer rows are left than rooks, the call can return 0 at once. This is pruning.\nFor 4 rooks on a full 4 × 4 board, it cuts {a} calls to {b}. For 4 rooks on this 8 × 8 board, it saves only {c}%."
            ),
            "On this board, for which k does pruning save the largest share of the calls?",
            &["k = 2", "k = 4", "k = 8"],
            &format!(
                "With 8 rooks every skip is hopeless, and pruning saves {d}%. With 4, most calls end in real placements, and those cannot be cut."
            ),
        ),
        Step::Memo => LessonPage::new(
            "Never answer twice",
            "What a call finds depends only on its row and on which columns are used. It does not matter which rook holds which column.\nSo we can remember each answer, and look it up when the same state comes again. This is memoising. Press Next placement until you meet a “Memo hit”.",
            "Rooks on (0,0) and (1,1) leave a problem for row 2. Which pair leaves the same one?",
            &["(0,0) and (1,2)", "(0,1) and (1,0)", "(0,1) and (1,2)"],
            &format!(
                "Both pairs use columns 0 and 1. For 8 rooks on a full 8 × 8 board, the memo cuts {a} calls to {b}."
            ),
        ),
        Step::Disguise => LessonPage::new(
            "The same count in disguise",
            "Let each row be a letter and each column an envelope. A rook puts that letter in that envelope, and a hole forbids it.\nLetter 1 belongs in envelope 1, and so on. Change the board so that no letter can go in its own envelope.",
            "In how many ways can all 4 letters go in wrong envelopes?",
            &[],
            &format!(
                "These {answer} are called derangements. Examples has another disguise. In Ménage, rows are guests, columns are seats, and holes keep couples apart."
            ),
        ),
        Step::Write => LessonPage::new(
            "Write it yourself",
            "Write dfs(row, placed). Return 1 if placed is k, and then 0 if no row is left.\nOtherwise, for each free tile of the row: mark its column, call for the next row, and unmark it. Call once more to skip the row. Return the sum.\nRun your program on this input. Its first line has the board’s size n and the number of rooks k. Then come the rows, with # for a tile and . for a hole. The line “-1 -1” ends it.",
            "What does your program print?",
            &[],
            "Now open the Debug tab, and run your program on its test file.",
        ),
        Step::Queens => LessonPage::new(
            "From rooks to queens",
            &format!(
                "A queen also attacks along its diagonals. The search stays the same, and only the test for a free tile changes.\nAlong one kind of diagonal row + col stays the same, and along the other col − row does, to which the code adds n so that it is never negative. So two more arrays of marks will do: look for up and down in the code. Four rooks fit this board in {a} ways. Step through the search for queens, or try it in your head."
            ),
            "In how many ways do 4 queens fit?",
            &[],
            &format!(
                "Only {answer}, and each is the mirror image of the other. A queen in a corner always leads to a dead end, and is taken back."
            ),
        ),
        Step::PruneQueens => LessonPage::new(
            "Now pruning pays",
            "Here are the eight queens. Every row needs one, so a call that has left a row empty is already lost.\nQueens often leave a row with no free tile. The plain search skips it, and goes on to fill the rows below for nothing. Pruning stops there.",
            "Predict: what share of the calls does pruning save?",
            &["About 6%", "About 50%", "About 98%"],
            &format!(
                "It cuts {a} calls to {b}, which saves {c}%, where for 8 rooks it saved {d}%. Pruning pays when most branches fail, and the test sees that early. The two trees show where the calls went."
            ),
        ),
        Step::Guess => LessonPage::new(
            "Guess the size of a search",
            "Will a search take a second or a year? Walk down once, with a queen on a random free tile of each row, and note how many you could choose from.\nIf row 1 offers 8 tiles and row 2 then offers 5, guess that the search places 8 queens in row 1 and 8 × 5 in row 2, and so on. Add up the rows. One walk is rough, but the mean of many closes in on the truth.",
            "On 4 × 4, a walk finds 4 free tiles, then 2, then 1, then none. What does it guess?",
            &[],
            &format!(
                "4 + 4 × 2 + 4 × 2 × 1 = {answer}, and the truth is {a}. Walks like these give the Count tab its estimates on boards too large to count."
            ),
        ),
    }
}

fn correction(step: Step, key: &Key, given: u64) -> String {
    let is_low = given < key.answer;
    match step {
        Step::ByHand if is_low => "There are more. Put one rook on the top tile and try every partner for it. Then leave the top row empty.",
        Step::ByHand => "There are fewer. Two rooks cannot share a row or column, and swapping them gives nothing new.",
        Step::AcrossHoles if given == key.answer + 1 => "The new tile cannot pair with the top one. They share column 1, and the hole between them is no shield.",
        Step::AcrossHoles => "The old placements all remain. Add one for each tile that is outside the new tile’s row and column.",
        Step::Order => "Any of the 3 rooks can come first, then either of the other 2. Set k to 3 to see it.",
        Step::Undo => match given {
            0 => "We want every placement, so the search cannot stop at the first.",
            1 => "Both rooks are placed, so this call returns without placing more.",
            _ => "Starting again would find the same placement. The first rook still has other partners to try.",
        },
        Step::Skip => "With no skip, the first rook is always in row 0 and the second in row 1. Step through it and count each “Found!”.",
        Step::Tree => "Start at the circle marked “col 0”, just under the top one, and count the ✓ marks below it.",
        Step::Prune => "With few rooks there are rows to spare, so the test seldom applies. Change k and compare Prune with Plain.",
        Step::Memo => "Compare the columns. That pair leaves a different column free for row 2.",
        Step::Disguise => "Make holes of the four cells whose row and column have the same number, keep k at 4, and read the count.",
        Step::Queens => "Press Next placement until the search ends, and count each “Found!”.",
        Step::PruneQueens => "More than that. Few ways of starting lead to eight queens, and the plain search follows every lost one to the last row.",
        Step::Guess => "Row 1 has 4 queens, row 2 has 4 × 2, and row 3 has 4 × 2 × 1. Add the three.",
        Step::Write => match culprit(given).map(LAB.bug) {
            Some((name, why)) => return format!("A known bug prints that: “{name}”. {why}"),
            None => "No bug in the Bug lab prints that. Try the smaller cases of the Debug tab’s test file.",
        },
    }
    .to_owned()
}
