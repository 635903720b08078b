//! Signs, causes and bugs in English. They are in the core because the command shares them.

use super::checker::{Answers, Failure};
use super::class::{ClassWords, Mark, Mistake};
use super::crash::Crash;
use super::form::Form;
use super::sign::Sign;
use super::symptom::Symptom;
use super::warning::Warning;
use crate::teach::blame::{Fault, Flaw, Miscount};
use crate::teach::search::{Bug, Cause};
use crate::teach::source::Dialect;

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

/// A name, and what was seen. No sentence may assume how the program is written, or in what language.
pub fn sign(sign: Sign) -> (&'static str, &'static str) {
    match sign {
        Sign::CountsOrders => (
            "It counts each order",
            "Every answer is the right one times k!, the number of orders in which k rooks can be put down. The rooks are identical, so each set of squares counts once.",
        ),
        Sign::TooManyWithoutClash => (
            "Too many, even where no rooks can clash",
            "It is too high where k is 1, or where no two tiles share a line. So it counts something twice, or something that is no placement.",
        ),
        Sign::SharesColumn => (
            "It lets rooks share a column",
            "With two rooks, its answers include every pair of tiles in one column.",
        ),
        Sign::SharesRow => (
            "It lets rooks share a row",
            "With two rooks, its answers include every pair of tiles in one row.",
        ),
        Sign::TooManyWithClash => (
            "Too many where rooks can clash",
            "It is right where no two tiles share a line, and too high on some boards where they do.",
        ),
        Sign::TooHigh => ("It counts too many", "On these tests, each wrong answer is too high."),
        Sign::MissesLastRow => (
            "It misses the last row",
            "With one rook, it counts every tile but those in the last row.",
        ),
        Sign::MissesLastColumn => (
            "It misses the last column",
            "With one rook, it counts every tile but those in the last column.",
        ),
        Sign::MissesFirstRow => (
            "It misses the first row",
            "With one rook, it counts every tile but those in the first row.",
        ),
        Sign::MissesFirstColumn => (
            "It misses the first column",
            "With one rook, it counts every tile but those in the first column.",
        ),
        Sign::MissesEmptyRows => (
            "It misses placements when k < n",
            "It is right when every row has a rook, and too low on some boards where rows stay empty.",
        ),
        Sign::TooFewWithClash => (
            "Too few where tiles share a line",
            "It is right where no two tiles share a line, and too low on some boards where they do.",
        ),
        Sign::TooLow => ("It counts too few", "On these tests, each wrong answer is too low."),
        Sign::HighAndLow => (
            "It is sometimes high and sometimes low",
            "Some of its answers are above the right ones, and others are below.",
        ),
        Sign::Overflows => (
            "Wrong only on large counts",
            "Every count that it gets wrong is larger than those that it gets right. An overflow would do that: an 8 × 8 board has up to 564,480 placements.",
        ),
        Sign::OnlyLargeBoards => {
            ("Wrong only on large boards", "It is right on the boards up to 5 × 5, but n can be 8.")
        }
        Sign::DependsOnOtherCases => (
            "One case changes the answer to another",
            "How it does on a case depends on the other cases in the input. Look for whatever lives on from one case into the next.",
        ),
        Sign::NeedsManyCases => (
            "It fails only on a long input",
            "It is right on these cases until there are this many of them. The judge sets no limit on their number.",
        ),
        Sign::NoAnswer => (
            "It prints no answer",
            "No number came out on standard output, which is all that the judge reads.",
        ),
        Sign::IgnoresInput => (
            "It ignores its input",
            "It left standard input unread, and printed the same for one tiny board as for many boards. The judge gives the cases on standard input, and in no file.",
        ),
        Sign::StrayText => (
            "It prints more than numbers",
            "The judge accepts no prompts, labels or messages. Messages for yourself can go to standard error.",
        ),
        Sign::PrintsNone => (
            "It prints None",
            "That is what a Python function gives when it ends without returning a value.",
        ),
        Sign::NotPlainDigits => (
            "An answer is not in plain digits",
            "The judge compares text, so 2.0 and 02 are not 2.",
        ),
        Sign::OnOneLine => {
            ("The answers run together", "The judge wants each answer on a line of its own.")
        }
        Sign::ExtraNumbers => (
            "It prints numbers that are not answers",
            "The right answers are there in order, with other numbers among them.",
        ),
        Sign::AnswersEndMarker => (
            "It prints one answer too many",
            "After the right answers comes one more, as if the end marker “-1 -1” were a case.",
        ),
        Sign::OnlyFirstCase => (
            "It answers only the first case",
            "One input holds many cases, up to the line “-1 -1”.",
        ),
        Sign::SkipsAnswers => (
            "Some answers are missing",
            "The numbers that are there are right answers, in order, with gaps between them. Every case needs a line, even when its count is 0.",
        ),
        Sign::OutOfStep => (
            "It is out of step with the input",
            "It does not print one answer for each case. It may be printing other things, or have lost its place in the input, as a program does that takes a line end for a cell or a row.",
        ),
        Sign::StopsEarly => (
            "The output stops early",
            "There is no answer from this case on. The program crashed, hung or stopped reading, or not all of its output is here.",
        ),
        Sign::Floods => {
            ("It prints without end", "It was stopped, having printed far more than any answer.")
        }
        Sign::Crashes => (
            "It crashes",
            "It ended with an error, or with an exit status that is not 0. A judge calls that Runtime Error.",
        ),
        Sign::Hangs => {
            ("It does not end", "It had not finished a case that needs next to no work.")
        }
        Sign::TooSlow => (
            "It is too slow on a dense board",
            "It gave no answer in time. A plain search of a full 8 × 8, row by row, takes a blink in C++ and a few seconds in Python.",
        ),
    }
}

/// The signs of a failure. A crash of a known kind stands in for the bare sign that it crashes.
pub fn findings(failure: &Failure) -> impl Iterator<Item = (&'static str, &'static str)> {
    failure.signs.iter().map(|&seen| match (seen, failure.attempt.run.crash()) {
        (Sign::Crashes, Some(kind)) => crash(kind),
        _ => sign(seen),
    })
}

/// A name, and what it means.
pub fn crash(crash: Crash) -> (&'static str, &'static str) {
    match crash {
        Crash::OutOfMemory => (
            "It uses too much memory",
            "It went over the memory limit. The search itself needs only the board and a few marks.",
        ),
        Crash::OutOfStack => (
            "It runs out of stack",
            "Either its calls go on calling without reaching a base case, or the arrays inside one function are too large.",
        ),
        Crash::OutOfBounds => (
            "An index is out of bounds",
            "It reads or writes a place that is outside an array, a list or a string.",
        ),
        Crash::DivisionByZero => {
            ("It divides by zero", "The right side of a division or a remainder is 0.")
        }
        Crash::BadAddress => (
            "It uses memory that is not its own",
            "A pointer or an index leads outside its memory, or the stack has run out.",
        ),
        Crash::NoReturn => (
            "A function ends without a return",
            "The function promises a value and gives none. Some compilers forgive that, and others make the program crash.",
        ),
        Crash::Overflow => {
            ("An integer overflows", "A result is too large or too small for its type.")
        }
        Crash::EndOfInput => (
            "It reads past the end of the input",
            "It asks for more input when there is none left.",
        ),
    }
}

/// A name, and what it means for the judge.
pub fn warning(warning: Warning) -> (&'static str, &'static str) {
    match warning {
        Warning::Crlf => (
            "It fails when lines end in CRLF",
            "Files made on Windows end each line with two characters, and so does the data of some judges.",
        ),
        Warning::Children => {
            ("It left other processes running", "They were stopped. A judge may refuse that.")
        }
        Warning::UndefinedBehaviour => (
            "It also has undefined behaviour",
            "The compiler’s own checks caught this. It may or may not have to do with the failure.",
        ),
        Warning::Needs(Dialect::OldHeaders) => (
            "It uses the C library without its headers",
            "It was built with stdio.h, string.h, stdlib.h, ctype.h and limits.h included, and with gets and __int64, as old compilers had them. A newer judge will refuse it.",
        ),
        Warning::Needs(Dialect::EverythingHeader) => (
            "It includes bits/stdc++.h",
            "Only GCC has that header, so a stand-in was used. Some judges do not have it.",
        ),
        Warning::Needs(Dialect::OwnNames) => (
            "One of its global names is also in the library",
            "It was built with that name taken to be your own. Some judges will refuse it, and another name is safer.",
        ),
        Warning::Needs(Dialect::Cpp11) => (
            "It builds only as older C++",
            "It was built with -std=gnu++11. A newer judge may refuse it.",
        ),
        Warning::Needs(Dialect::Gnu99) => (
            "It builds only as old C",
            "It was built with -std=gnu99, and with types and declarations left out as gnu89 allows. A newer judge may refuse it.",
        ),
        Warning::Needs(Dialect::Gnu89) => (
            "It builds only as old C",
            "It was built with -std=gnu89. A newer judge may refuse it.",
        ),
        Warning::Needs(Dialect::VoidMain) => (
            "Its main returns void",
            "It was built as int main, and its exit status was left aside. A newer judge may refuse it, or call it Runtime Error.",
        ),
        Warning::Needs(Dialect::CppAsC) => {
            ("It is C++, not C", "It was built as C++. Choose C++ when you hand it in.")
        }
    }
}

/// What it means that the compiler's checks stopped a program.
pub fn caught(answers: Answers) -> &'static str {
    match answers {
        Answers::Right => {
            "The compiler’s own checks caught this. Without them it gave the right answers here, by luck. With another compiler it may crash or go wrong."
        }
        Answers::Wrong => "The compiler’s own checks caught this. Without them it fails too.",
    }
}

pub fn miscount(Miscount { squares, counted, flaw }: &Miscount) -> String {
    let times = match counted {
        ..=1 => String::new(),
        2 => " twice".to_owned(),
        _ => format!(" {counted} times"),
    };
    match flaw {
        Flaw::Missed => "It misses this placement.".to_owned(),
        Flaw::Repeated => format!("It counts this placement{times}."),
        Flaw::SharesColumn => format!("It counts this{times}, though two rooks share a column."),
        Flaw::SharesRow => format!("It counts this{times}, though two rooks share a row."),
        Flaw::WrongNumber if squares.is_empty() => format!("It counts the empty board{times}."),
        Flaw::WrongNumber => format!("It counts this{times}, though it is not k squares."),
    }
}

pub const NO_MEND: &str = "No small change was found with which it passes, so no line is named. It may be wrong in several places, or need another method.";
pub const MEND_PASSES: &str =
    "With this change it passes every test here. That does not prove it right.";

pub const CLASS: ClassWords = ClassWords {
    headings: [
        "Program",
        "Verdict",
        "Mistake",
        "Line",
        "Warnings",
        "Failing input",
        "Right output",
        "Its output",
    ],
    verdict: |mark| match mark {
        Mark::Accepted => "Accepted",
        Mark::Rejected { symptom: kind, .. } => symptom(*kind),
        Mark::DoesNotCompile(_) => "Compile Error",
        Mark::NotChecked(_) => "Not checked",
    },
    mistake: |mistake| match mistake {
        Mistake::Cause(known) => cause(known).0,
        Mistake::Crash(kind) => crash(kind).0,
        Mistake::Sign(seen) => sign(seen).0,
        Mistake::Symptom(kind) => symptom(kind),
        Mistake::DoesNotCompile => "It does not compile",
    },
};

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
        Cause::IgnoresHoles => (
            "Takes holes for tiles",
            "It gives the answer for a board with no holes. Before placing a rook, test that the cell is '#'.",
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
            "Each answer is added to the one before, since the total is not set back to 0 for each case.",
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
        "A program with this mistake{with} prints the same as yours on {cases} case{plural}. Yours may go wrong in another way. In that program:"
    )
}

/// A name, and what goes wrong.
pub fn bug(bug: Bug) -> (&'static str, &'static str) {
    match bug {
        Bug::NoSkip => (
            "Never skips a row",
            "With fewer rooks than rows, some rows must stay empty. If the call that skips a row is missing, or its answer is not added, the rooks can only fill the top k rows.",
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

/// What follows the line to look at.
pub fn mend(fault: Fault) -> &'static str {
    match fault {
        Fault::Wrong => "A small change there makes it pass every test.",
        Fault::MissingBefore => "With one more statement just before it, it passes every test.",
        Fault::MissingAfter => "With one more statement just after it, it passes every test.",
    }
}
