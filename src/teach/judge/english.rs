//! Signs, causes and bugs in English. They are in the core because the command shares them.

use super::form::Form;
use super::sign::Sign;
use super::symptom::Symptom;
use crate::teach::search::Bug;
use crate::teach::search::Cause;

/// What a judge would say.
pub fn symptom(symptom: Symptom) -> &'static str {
    match symptom {
        Symptom::TooMany => "Wrong Answer: too many",
        Symptom::TooFew => "Wrong Answer: too few",
        Symptom::State => "Wrong Answer: one case spoils another",
        Symptom::Output => "Wrong Answer: not one number a case",
        Symptom::Crash => "Runtime Error",
        Symptom::Timeout => "Time Limit Exceeded",
    }
}

/// A name, what was seen, and what to look for in the code.
pub fn sign(sign: Sign) -> [&'static str; 3] {
    match sign {
        Sign::CountsOrders => [
            "It counts each order",
            "Every answer is the right one times k!, the number of orders in which k rooks can be put down.",
            "The rooks are identical. Make each call go on from below the last rook, and not from the top.",
        ],
        Sign::TooManyWithoutClash => [
            "Too many, even where no rooks can clash",
            "It is too high where k is 1 or no two tiles share a line. So clashes are not the whole story: it counts something twice, or something that is no placement.",
            "Look at the row that each call passes on, at when a placement is counted, and at whether the call returns then.",
        ],
        Sign::SharesColumn => [
            "It lets rooks share a column",
            "With two rooks, its answers include every pair of tiles in one column.",
            "Check that a column is marked before the next call, and that each new rook is tested against all the earlier ones.",
        ],
        Sign::SharesRow => [
            "It lets rooks share a row",
            "With two rooks, its answers include every pair of tiles in one row.",
            "After placing a rook, go on from the row below it, or mark its row as taken.",
        ],
        Sign::TooManyWithClash => [
            "Too many where rooks can clash",
            "It is right where no two tiles share a line, and too high on some boards where they do.",
            "Look at where rows and columns are marked, tested and freed, and at the key of any memo.",
        ],
        Sign::TooHigh => [
            "It counts too many",
            "It counts something twice, or something that is no placement.",
            "Print each placement as it is counted, and look for the one that should not be there.",
        ],
        Sign::MissesLastRow => [
            "It misses the last row",
            "With one rook, it counts every tile but those in the last row.",
            "Test for success before testing for the edge of the board, and check the bounds on rows, in any pruning too.",
        ],
        Sign::MissesLastColumn => [
            "It misses the last column",
            "With one rook, it counts every tile but those in the last column.",
            "Check the upper bound of the loop over columns, and that each row is read whole.",
        ],
        Sign::MissesFirstRow => [
            "It misses the first row",
            "With one rook, it counts every tile but those in the first row.",
            "Check that reading and searching agree on whether rows start at 0 or at 1.",
        ],
        Sign::MissesFirstColumn => [
            "It misses the first column",
            "With one rook, it counts every tile but those in the first column.",
            "Check that reading and searching agree on whether columns start at 0 or at 1.",
        ],
        Sign::MissesEmptyRows => [
            "It misses placements when k < n",
            "It is right when every row has a rook, and too low when some rows stay empty.",
            "Leaving a row empty must always be tried, even when the row has a free tile.",
        ],
        Sign::TooFewWithClash => [
            "Too few where tiles share a line",
            "It is right where no two tiles share a line, and too low on some boards where they do.",
            "Check that every mark is taken back after the call, and that the loop goes on after a success.",
        ],
        Sign::TooLow => [
            "It counts too few",
            "Some placements are never reached, or never added up.",
            "Print each placement as it is counted, and trace one that is missing.",
        ],
        Sign::Overflows => [
            "Wrong only on large counts",
            "Every count that it gets wrong is larger than those that it gets right. That points to an overflow.",
            "Check the type of the total, any products, and the size of anything that stores placements. An 8 × 8 board has up to 564,480.",
        ],
        Sign::OnlyLargeBoards => [
            "Wrong only on large boards",
            "It is right on the boards up to 5 × 5.",
            "Check the sizes of arrays and bit masks. n can be 8, and a C string needs one more character for its end.",
        ],
        Sign::DependsOnOtherCases => [
            "One case changes the answer to another",
            "What it prints for a case depends on the other cases in the input.",
            "Reset the total, the marks and any memo for each case, and keep every index below n.",
        ],
        Sign::NeedsManyCases => [
            "It fails only on a long input",
            "It is right on these cases until there are this many of them.",
            "The number of cases has no limit. Print each answer at once, and do not keep them in an array of fixed size.",
        ],
        Sign::NoAnswer => [
            "It prints no answer",
            "No number came out. A program that crashes or is stopped can lose all that it printed before.",
            "Read standard input and write standard output, with no files. Flush after each answer, and try the least case alone.",
        ],
        Sign::IgnoresInput => [
            "It ignores its input",
            "It printed the same for one tiny board as for many boards.",
            "Read the cases from standard input. Take out any freopen, fixed board or file name.",
        ],
        Sign::StrayText => [
            "It prints more than numbers",
            "The judge accepts no prompts, labels or messages.",
            "Print only the count. Messages for yourself can go to standard error.",
        ],
        Sign::NotPlainDigits => [
            "An answer is not in plain digits",
            "The judge compares text, so 2.0 and 02 are not 2.",
            "Keep the count in an integer, and print it with no format.",
        ],
        Sign::OnOneLine => [
            "The answers run together",
            "The judge wants each answer on a line of its own.",
            "Print a line end after every answer.",
        ],
        Sign::ExtraNumbers => [
            "It prints numbers that are not answers",
            "The right answers are there in order, with other numbers among them.",
            "Look for a print inside the search, or one left over from debugging.",
        ],
        Sign::AnswersEndMarker => [
            "It prints one answer too many",
            "After the right answers comes one more, as if the end marker were a case.",
            "Stop as soon as “-1 -1” is read, before counting or printing.",
        ],
        Sign::OnlyFirstCase => [
            "It answers only the first case",
            "One input holds many cases.",
            "Go on reading cases until “-1 -1”, and check that each board is read to its end.",
        ],
        Sign::SkipsAnswers => [
            "Some answers are missing",
            "The numbers that are there are right answers, in order, with gaps between them.",
            "Print a line for every case, even when its count is 0. If you pasted the output, check that all of it was copied.",
        ],
        Sign::OutOfStep => [
            "It is out of step with the input",
            "It does not print one answer for each case. It may have lost its place while reading, or be printing other things.",
            "%c, getchar and gets take line ends too, so read each row as one word. Print one line for each case, and nothing during the search.",
        ],
        Sign::StopsEarly => [
            "The output stops early",
            "The program crashed, hung or stopped reading before the end.",
            "Run it on the first case that has no answer. Output can be lost in a crash, so flush after each answer.",
        ],
        Sign::Floods => [
            "It prints without end",
            "It was stopped, having printed far more than any answer.",
            "If reading fails, the loop may never meet “-1 -1”: %c and gets take line ends too. Look also for a print inside the search.",
        ],
        Sign::Crashes => [
            "It crashes",
            "It ended with an error. A judge calls that Runtime Error.",
            "Look for an index out of range, a C string with no room for its end, a recursion with no end, a division by zero, or reading on after “-1 -1”. Make main return 0.",
        ],
        Sign::Hangs => [
            "It does not end",
            "It had not finished a case that needs next to no work.",
            "Check that reading stops at “-1 -1”, and that each call and each loop moves forward.",
        ],
        Sign::TooSlow => [
            "It is too slow on a dense board",
            "It gave no answer in time. A plain search of a full 8 × 8 takes a blink in C++, and a few seconds in Python.",
            "Go row by row, so that each placement is reached once and not in every order. Give up when fewer rows are left than rooks.",
        ],
    }
}

/// A name, and what goes wrong.
pub fn cause(cause: Cause) -> (&'static str, &'static str) {
    match cause {
        Cause::Bug(known) => bug(known),
        Cause::SameRowAgain => (
            "Stays in the same row",
            "After a rook goes on row i, the next call starts at i and not at i + 1. So the next rook can land in the same row.",
        ),
        Cause::EagerPruning => (
            "Prunes one row too soon",
            "As many rows left as rooks is just enough. With <= in place of < in that test, the search gives up on such calls too.",
        ),
        Cause::EndsARowEarly => (
            "Ends one row early",
            "The last row is n − 1, so the board ends at row == n. A test for n − 1 stops before the last row has been tried.",
        ),
        Cause::AnyTiles => (
            "Picks any k tiles",
            "It counts the ways to choose k of the tiles. Most of those have two rooks in one row or column.",
        ),
        Cause::YesOrNo => (
            "Asks whether, not how many",
            "It prints 1 if there is a placement and 0 if not. The search must go on after a success, and add up all that it finds.",
        ),
        Cause::NotReset => (
            "The total is not reset",
            "Each answer is added to the one before. Set the total back to 0 at the start of every case.",
        ),
        Cause::LeftBehind => (
            "An earlier board is left behind",
            "After a large board, its extra rows or columns are still in the array, and the search reads them. Keep every loop and base case within n.",
        ),
        Cause::MemoKept => (
            "The memo is not cleared",
            "What was remembered for one board is used for the next. Empty the memo at the start of every case.",
        ),
        Cause::MarksKept => (
            "Marks are never taken back",
            "A column stays marked when its rook comes off, and even into the next case. Free it straight after the call.",
        ),
    }
}

/// Why a cause is suspected: in this form, it printed the same on so many cases.
pub fn evidence(form: Form, cases: usize) -> String {
    let features = [
        (form.is_pruned(), "pruning"),
        (form.memo, "a memo"),
        (form.row_marks, "marks for rows"),
        (form.by_columns, "rows and columns exchanged"),
    ];
    let features: Vec<&str> =
        features.iter().filter(|(has, _)| *has).map(|(_, name)| *name).collect();
    let with = if features.is_empty() {
        String::new()
    } else {
        format!(", and with {},", features.join(" and "))
    };
    let plural = if cases == 1 { "" } else { "s" };
    format!(
        "A program with this mistake{with} prints the same as yours on {cases} case{plural}. Yours may be written differently from it."
    )
}

/// A name, and what goes wrong.
pub fn bug(bug: Bug) -> (&'static str, &'static str) {
    match bug {
        Bug::NoSkip => (
            "Never skips a row",
            "With fewer rooks than rows, some rows must stay empty. Without the call that skips a row, the rooks can only fill the top k rows.",
        ),
        Bug::SkipIfStuck => (
            "Skips only when stuck",
            "Leaving a row empty is a choice, not a last resort. This program skips a row only if it has no free tile, so it misses every placement that passes over a usable row.",
        ),
        Bug::SkipInLoop => (
            "Skips inside the loop",
            "The call that skips the row has slipped into the column loop, so it runs once for each column. Whatever is found below a skipped row is counted again and again.",
        ),
        Bug::NoUnmark => (
            "Never frees the column",
            "A rook that comes off the board must give its column back. Here the mark stays, so each column is used once in the whole search and is blocked ever after.",
        ),
        Bug::NoColumnCheck => (
            "No column check",
            "Going row by row keeps rooks out of each other’s rows, but only the test of used[] keeps them out of each other’s columns. Here it is marked and never read.",
        ),
        Bug::BaseOrder => (
            "Base cases in the wrong order",
            "A rook in the last row finishes a placement and leaves the board at the same moment. This program tests for the edge first, so it throws those placements away.",
        ),
        Bug::RowEqualsK => (
            "Tests row instead of placed",
            "The row and the number of rooks are equal only until a row is skipped. This program stops after k rows and counts whatever it has, however few rooks that is.",
        ),
        Bug::NoReturn => (
            "Counts and carries on",
            "After counting a placement the call must return. This one goes on, skips the next row, still has k rooks, and counts the same placement again for each row below.",
        ),
        Bug::Swapped => (
            "Tiles and holes swapped",
            "In many grid problems # is a wall. In this one # is where a rook can stand. This program reads the board the other way round and stands its rooks on the holes.",
        ),
        Bug::MemoWithoutColumns => (
            "Memo forgets the columns",
            "What can still be placed depends on which columns are taken, not just on how many. With the columns left out of the key, one call’s answer is reused for a different situation.",
        ),
        Bug::WrongNextRow => (
            "Continues from the wrong row",
            "The rook went on row i, so the next must start at i + 1. Starting at row + 1 lets it land in the same row, or above, where it repeats an earlier placement.",
        ),
        Bug::Ordered => (
            "Counts every order",
            "The rooks are identical, so the order of placing them does not matter. Trying every empty row in each call reaches each placement in all k! orders.",
        ),
    }
}
