//! English for the verdict on a program.

use rookery::teach::judge::Weakness;
use rookery::teach::judge::english::{caught, cause, crash, evidence, sign, symptom, warning};

use super::plural::many;
use crate::text::entries::Verdict;
use crate::text::numbers::grouped;

pub const VERDICT: Verdict = Verdict {
    title: "Verdict",
    waiting: "The verdict appears here, with the smallest board that your program gets wrong, and what kind of wrong it is.",
    command_line: "If you have installed Rookery’s command, it does all three steps:",
    mend_input: "There is nothing to check this against until the input below has cases and no error.",
    examining: "Checking…",
    accepted: "Accepted",
    all_right: |cases| match cases {
        1 => "Right on the one case.".to_owned(),
        _ => format!("Right on all {} cases.", grouped(&cases)),
    },
    untested: "Right so far",
    weakness: |weakness| match weakness {
        Weakness::Passes(known) => format!(
            "But this input is too weak to prove much: a program with the mistake “{}” would pass it too.",
            cause(known).0
        ),
        Weakness::NoDenseBoard => {
            "But this input has no dense board, so it tests neither speed nor overflow.".to_owned()
        }
        Weakness::FewCases => {
            "But this input is short, and some programs fail only after many cases.".to_owned()
        }
    },
    other_seed: [
        "This output seems to be for another test file",
        "It is right on the cases that every test file has, and not on those that come from the seed. Type the seed that you used below, or get the test file again.",
    ],
    try_test_file: "Run your program on the test file from step 1.",
    checked_against: |is_test_file, cases| {
        let input = if is_test_file { "the test file" } else { "the input below" };
        format!("Checked against {input}, which has {}.", many(cases as u64, "case"))
    },
    check_against_test: "Check it against the test file",
    remark: |line| format!("Lines such as “{line}” were taken for your console’s, and left aside."),
    echo: "A copy of the input was left aside too. If your program prints that itself, the judge will refuse it.",
    symptom,
    wrong_count: |wrong, answers| {
        format!("Wrong on {} of {}.", grouped(&wrong), many(answers as u64, "case"))
    },
    wrong_length: |given, cases| {
        format!(
            "The output has {} for {}.",
            many(given as u64, "answer"),
            many(cases as u64, "case")
        )
    },
    right_so_far: |count| {
        format!(
            "The first {} right.",
            if count == 1 {
                "answer is".to_owned()
            } else {
                format!("{} answers are", grouped(&count))
            }
        )
    },
    stray: |line, text| format!("Line {line} is not just a number: “{text}”."),
    crowded: |line| format!("Line {line} has several numbers."),
    difference: |right, printed| match printed {
        Some(printed) if printed != right => format!("Expected {right}, but found {printed}"),
        _ => format!("Expected {right}"),
    },
    placements: |shown, is_all| match shown {
        0 => "No placement is possible.".to_owned(),
        1 => "The one right placement:".to_owned(),
        _ if is_all => "The right placements:".to_owned(),
        _ => format!("The first {shown} right placements:"),
    },
    copy_cases: |cases| match cases {
        1 => "Copy it as input".to_owned(),
        2 => "Copy both cases as input".to_owned(),
        _ => format!("Copy the {} cases as input", grouped(&cases)),
    },
    open_case: "Open it on the board",
    if_right_there: "If your program is right on that, earlier cases matter.",
    copy_up_to: |case| format!("Copy cases 1 to {case}"),
    sign,
    crash,
    warning,
    caught,
    likely_causes: |count| if count == 1 { "Likely cause" } else { "Possible causes" },
    no_cause: "None of the known bugs prints exactly these answers.",
    cause,
    evidence,
    to_lab: "See it in the Bug lab",
};
