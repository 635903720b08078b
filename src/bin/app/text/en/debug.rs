//! English for the Debug view.

use super::plural::many;
use crate::text::entries::{Debug, Steps};

pub const DEBUG: Debug = Debug {
    seed: "Seed",
    use_test: "Test file",
    input: "Input",
    input_placeholder: "n k, then n rows of # and .",
    drop_here: "Drop your program’s output, or a file of judge input",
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
};

pub const STEPS: Steps = Steps {
    title: "Stuck on Wrong Answer?",
    problem: "The problem is POJ 1321. On an n × n board, # is a tile and . is a hole. Count the ways to stand k identical rooks on tiles, no two in one row or column.",
    format: "Each case is a line “n k”, with k ≤ n ≤ 8, and then the n rows. “-1 -1” ends the input. Print one count a line.",
    get_input: "Get the test input",
    download_test: "Download test file",
    test_file: |cases| format!("{cases} cases, the smallest first and the slow ones last."),
    run_it: "Run your program on it",
    language: "Language",
    copy_command: "Copy the command",
    copy_test: "Copy the test input",
    online_compiler: "For an IDE, or the input box of an online compiler.",
    paste_output: "Paste what it printed",
    printed: "Your output",
    printed_placeholder: "All of it, even if it crashed or you had to stop it",
    printed_nothing: "It printed nothing",
    any_input: "The input, and its right answers",
    any_input_hint: "Your output is checked against this input. You can type, paste or open any other.",
};
