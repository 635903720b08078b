//! English for the Code view.

use rookery::teach::judge::Stage;
use rookery::teach::trace::{Event, Step, Trace};

use super::plural::many;
use crate::text::entries::Code;

pub const CODE: Code = Code {
    open_listing: "Edit and run",
    write_here: "Write it here, in Python",
    editor: "Your Python program",
    to_do: "Return the number of ways to finish from this row down,\nwith `placed` rooks standing in the rows above.\nboard[row][col] is \"#\" for a tile. used[col] marks a column.",
    keys: "Ctrl+Enter runs. Tab indents, and Esc then Tab leaves the editor.",
    credits: "Licences",
    draft: |number| format!("Draft {number}"),
    lines: |lines| many(lines as u64, "line"),
    new_draft: "New draft",
    delete_draft: "Delete this draft",
    deleted: "The draft was deleted.",
    bring_back: "Bring it back",
    fetching: "Fetching Python (13 MB, once)…",
    starting: "Starting Python…",
    could_not_start: "Python could not be fetched or started. It needs a connection the first time, and a recent browser.",
    no_files: "This copy of Rookery cannot run Python. That needs the whole site, on a web server.",
    other_ways: "You can still run your program yourself and paste what it prints, or check it from a terminal:",
    paste_output: "Check a pasted output",
    try_again: "Try again",
    run: "Run",
    run_hint: "Run it on this board (Ctrl+Enter)",
    watch: "Watch",
    watch_hint: "Step through it on this board",
    check: "Check",
    check_hint: "Test it on hundreds of boards",
    stop: "Stop",
    how_to: "Run tries this board, Watch steps through it, and Check tries hundreds.",
    running: "Running…",
    stage: |stage| match stage {
        Stage::SmallBoards => "Trying small boards…",
        Stage::ManyCases => "Trying many cases in one input…",
        Stage::DenseBoards => "Trying dense boards…",
        Stage::UndefinedBehaviour => "Looking for undefined behaviour…",
        Stage::LineEnds => "Trying Windows line ends…",
        Stage::Shrinking => "Making the failing input smaller…",
        Stage::Explaining => "Looking for the cause…",
    },
    stopped: "Stopped.",
    board_is_input: "Your program reads this board from standard input: the line “n k”, then n rows of # and ., then “-1 -1”.",
    check_is_for_rooks: "The right answer here is for queens. Check stays with rooks, as the judge does.",
    printed: "It printed",
    logged: "Standard error",
    right_answer: "Right answer",
    compared: |is_right| if is_right { "Right on this board." } else { "Not right on this board." },
    outdated: "This is from before your latest edit.",
    crashed: |line, complaint| {
        let place = line.map_or(String::new(), |line| format!(" at line {line}"));
        format!("The program stopped{place}. {complaint}")
    },
    timed_out: |seconds| {
        format!(
            "The program was stopped, since it ran for more than {seconds} seconds. Look for a loop that never ends, or try a smaller board."
        )
    },
    flooded: "The program was stopped, since it printed too much.",
    too_many_steps: |steps| {
        format!(
            "Only the first {steps} steps were recorded. The board may be too large, or a loop may never end."
        )
    },
    watch_smaller: "Watch a small board",
    your_calls: "Calls of your functions: ",
    our_calls: |plain, pruned| {
        format!("Our plain search makes {plain}, and the pruned one {pruned}.")
    },
    fails_on_crlf: "It fails when lines end in CRLF, as some judges’ data does. Strip each line that you read.",
    smallest_input: "Smallest input",
    step_through: "Step through it",
    narration,
    program: "The program",
    variables: "Variables",
    globals: "Global",
};

fn narration(trace: &Trace, step: u64) -> (&'static str, String) {
    let Step { event, line, .. } = trace.step(step);
    let call = trace.innermost(step);
    let label = &call.label;
    let result = call.result.as_deref().unwrap_or_default();
    match (event, call.depth) {
        (Event::Call, 0) => ("Start.", "The program is about to run.".to_owned()),
        (Event::Call, _) => ("Call.", format!("{label} begins.")),
        (Event::Line, 0) => ("Next.", format!("Line {line} is about to run.")),
        (Event::Line, _) => ("Next.", format!("Line {line} is about to run, in {label}.")),
        (Event::Return, 0) => ("Done.", "The program has ended.".to_owned()),
        (Event::Return, _) => ("Return.", format!("{label} returns {result}.")),
        (Event::Raise, 0) => ("Stopped.", format!("{result} ends the program at line {line}.")),
        (Event::Raise, _) => ("Exception.", format!("{result} ends {label} at line {line}.")),
    }
}
