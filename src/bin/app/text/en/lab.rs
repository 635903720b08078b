//! English for the Bug lab.

use rookery::teach::search::Bug;
use rookery::teach::search::audit::Fault;

use super::plural::{many, rooks};
use crate::text::entries::Lab;
use crate::text::numbers::grouped;

pub const LAB: Lab = Lab {
    pick: "Pick a bug",
    previous: "Previous bug",
    next: "Next bug",
    bug,
    sample: |profile| {
        let [(first, first_right), (second, second_right)] = profile.sample;
        if profile.passes_sample() {
            (
                "Passes the sample",
                format!("It prints {first} and {second} there, so nothing warns you."),
            )
        } else {
            (
                "Fails the sample",
                format!(
                    "It prints {first} and {second} instead of {first_right} and {second_right}."
                ),
            )
        }
    },
    smallest: "Smallest board that exposes it",
    on_this_board: "Answers on this board",
    prints: "It prints",
    right: "The right answer",
    running: "Running…",
    no_answer: "No answer",
    compared: |wrong, right| match grouped(&wrong.abs_diff(right)) {
        gap if wrong < right => format!("That is {gap} too few on this board."),
        gap if wrong > right => format!("That is {gap} too many on this board."),
        _ => "This board does not expose the bug at this k. Another k may.".to_owned(),
    },
    over_budget: |tally| {
        format!(
            "It reached its work budget after {}, having counted {}. A smaller board or k lets it finish.",
            many(tally.calls, "call"),
            grouped(&tally.found)
        )
    },
    divergence: "Where it goes wrong",
    diverges_at: |step| format!("It parts from the correct program at step {step}"),
    never_diverges: "On this board it takes exactly the same steps as the correct program.",
    correct: "Correct",
    broken: "Broken",
    go_to_divergence: "Go to the first wrong step",
    watch: "Step through it from the start",
    mistakes: "What it gets wrong",
    group: |fault, size| match fault {
        Fault::Missed => format!("It misses {}", many(size, "placement")),
        Fault::Repeated(_) => format!("It counts {} more than once", many(size, "placement")),
        _ => format!("It counts {} that it should not", many(size, "arrangement")),
    },
    fault: |fault| {
        Some(match fault {
            Fault::Missed => return None,
            Fault::Repeated(2) => "twice".to_owned(),
            Fault::Repeated(times) => format!("{} times", grouped(&times)),
            Fault::OnHole => "on holes".to_owned(),
            Fault::SharedRow => "same row".to_owned(),
            Fault::SharedColumn => "same column".to_owned(),
            Fault::WrongNumber(number) => rooks(number),
        })
    },
    and_more: |count| format!("and {count} more"),
    partial: |limit| {
        format!(
            "There is too much to check here, so this covers at most the first {limit} that it counts. A smaller board or k shows everything, including what it misses."
        )
    },
    no_mistakes: "Nothing, on this board: it counts each placement once.",
};

fn bug(bug: Bug) -> (&'static str, &'static str) {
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
