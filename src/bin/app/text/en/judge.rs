//! English for the Judge view.

use super::plural::many;
use crate::text::entries::Judge;
use crate::text::numbers::grouped;

pub const JUDGE: Judge = Judge {
    test_file: "Stuck on Wrong Answer?",
    test_file_hint: "Run your program on a test file that exposes the common bugs, and paste what it prints.",
    seed: "Seed",
    download_test: "Download test file",
    download_expected: "Download its answers",
    use_test: "Use it as input",
    input: "Input",
    input_placeholder: "n k, then n rows of # and .",
    drop_here: "Drop a file of judge input, or drop your program’s output on its box",
    copy_input: "Copy the input",
    save_input: "Download the input",
    sample: "Sample",
    take_back: "Bring back the previous input",
    excerpt: |line| {
        format!(
            "This text is long, so only a part from line {line} is shown. Editing all of it can be slow."
        )
    },
    edit_all: "Edit all of it",
    show_line: "Show line",
    no_k: |line| {
        format!(
            "Line {line}: this board has no header. Put a line “n k” before it, with its size and the number of rooks."
        )
    },
    too_slow: |line| {
        format!(
            "Line {line}: this case is too hard to count here. Open it on the board to see what can be done."
        )
    },
    output: "Judge’s output",
    copy_output: "Copy the output",
    save_output: "Download the output",
    answered: |count, stops_short| {
        format!(
            "{}{}",
            many(count as u64, "answer"),
            if stops_short { " before the error" } else { "" }
        )
    },
    first_answers: |count| {
        format!("The first {count} are shown. Copy or download to get them all.")
    },
    cancelled: "Counting was cancelled.",
    count_again: "Count again",
    cases: "Open a case on the board",
    printed: "Your output",
    printed_placeholder: "One answer a line",
    check_hint: "Paste what your program prints for this input. Rookery finds the first wrong answer, and tries the known bugs to see which would print the same.",
    mend_input: "There is nothing to check this against until the input has cases and no error.",
    accepted: "Accepted",
    all_right: |cases| {
        format!(
            "Right on {}.",
            if cases == 1 {
                "the one case".to_owned()
            } else {
                format!("all {} cases", grouped(&cases))
            }
        )
    },
    rejected: "Wrong Answer",
    wrong_count: |wrong, cases| {
        format!("Wrong on {} of {}.", grouped(&wrong), many(cases as u64, "case"))
    },
    wrong_length: |given, cases| {
        let hint = match given.checked_sub(cases) {
            None => "The program may have crashed, or stopped reading too early.",
            Some(1) => "It may be answering the end marker, “-1 -1”, as if it were a case.",
            Some(_) => {
                "It may be printing during the search, or it was run on another input. If that was the test file, choose “Use it as input”."
            }
        };
        format!(
            "The output has {} for {}. {hint}",
            many(given as u64, "answer"),
            many(cases as u64, "case")
        )
    },
    right_so_far: |count| format!("It begins with {}.", many(count as u64, "right answer")),
    stray: |line, text| {
        format!(
            "Line {line} is not just a number: “{text}”. The judge accepts no prompts, labels or messages."
        )
    },
    crowded: |line| {
        format!(
            "Line {line} has several numbers. The judge wants each answer on a line of its own."
        )
    },
    difference: |right, printed| {
        format!("Expected {right}, but found {}", printed.unwrap_or("nothing"))
    },
    open_case: "Open it on the board",
    diagnosing: "Trying the known bugs…",
    likely_cause: "Likely cause",
    several_causes: "These cases cannot tell the following apart. The whole test file can.",
    no_cause: "None of the known bugs prints these answers. Open the case above, and compare your program with the Search view, step by step.",
    out_of_reach: "The known bugs run on boards up to 12 × 12, and every wrong answer is for a larger one. Check whether your numbers overflow.",
    not_reset: (
        "The total is not reset",
        "Each answer is added to the one before. Set the total back to 0 at the start of every case.",
    ),
    left_behind: (
        "An earlier board is left behind",
        "After a large board, its extra rows or columns are still in the array, and the search reads them. Keep every loop and base case within n.",
    ),
    evidence: |cases| {
        format!("Run on {}, this prints the same as your program.", many(cases as u64, "case"))
    },
    to_lab: "See it in the Bug lab",
};
