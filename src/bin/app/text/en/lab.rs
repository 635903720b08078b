//! English for the Bug lab.

use std::cmp::Ordering;

use rookery::teach::judge::english::bug;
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
    predict: "What will it print on this board?",
    guess: |guess| match guess {
        Ordering::Less => "Too few",
        Ordering::Equal => "The right answer",
        Ordering::Greater => "Too many",
    },
    show_answers: "Show the answers",
    predicted: |guess, is_right| {
        format!(
            "You said “{guess}”. {}",
            if is_right { "That is right." } else { "Not on this board." }
        )
    },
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
