//! English for the Code view.

use rookery::state::Drafts;
use rookery::teach::judge::{Stage, english};
use rookery::teach::source::Language;
use rookery::teach::trace::{Event, Step, Trace};

use super::plural::many;
use crate::text::entries::{Class, Code};

pub const CODE: Code = Code {
    open_listing: "Edit and run",
    editor: "Your program",
    to_do: "Return the number of ways to finish from this row down,\nwith `placed` rooks standing in the rows above.\nboard[row][col] is '#' for a tile. used[col] marks a column.",
    keys: "Ctrl+Enter runs. Tab indents, and Esc then Tab leaves the editor.",
    credits: "Licences",
    draft: |number| match number {
        Drafts::OF_COURSE => "From the course".to_owned(),
        _ => format!("Draft {number}"),
    },
    lines: |lines| many(lines as u64, "line"),
    new_draft: "New draft",
    delete_draft: "Delete this draft",
    deleted: "The draft was deleted.",
    bring_back: "Bring it back",
    invitation: "Paste your program\n\nC, C++ or Python. You can drop a file here too,\nor the folder of a whole class.",
    skeletons: "Or start from a skeleton:",
    open_files: "Open files…",
    open_folder: "Open a class’s folder…",
    drop_here: "Drop a program, or the programs of a class",
    no_programs: |names| format!("There is no C, C++ or Python program in {}.", some_of(names)),
    no_program: "Paste a program into the box first.",
    fetching_editor: "Fetching the editor…",
    no_editor: "The editor could not be fetched. It needs a connection the first time.",
    fetching: |language, size| format!("Fetching {} ({size} MB, once)…", tool(language)),
    starting: |language| format!("Starting {}…", tool(language)),
    could_not_start: |language| {
        format!(
            "Rookery could not fetch or start {}. That needs a connection the first time, a recent browser, and about 1 GB of free memory.",
            tool(language)
        )
    },
    other_language: |name| format!("This looks like {name}. The page can run C, C++ and Python."),
    building: "Compiling…",
    compile_error: "Compile Error",
    does_not_compile: |line, words| format!("The program does not compile{}. {words}", place(line)),
    wide_mark: |wide, plain| format!("That line has {wide} where code needs the plain {plain}"),
    at_line: |line| format!("At line {line}: "),
    no_files: "This copy of Rookery cannot run programs. That needs the whole site, on a web server.",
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
    how_to: "Check tries 250 boards. Run tries yours, and Watch steps through it.",
    running: "Running…",
    stage: |stage| match stage {
        Stage::SmallBoards => "Trying small boards…",
        Stage::ManyCases => "Trying many cases in one input…",
        Stage::DenseBoards => "Trying dense boards…",
        Stage::UndefinedBehaviour => "Looking for undefined behaviour…",
        Stage::LineEnds => "Trying Windows line ends…",
        Stage::Shrinking => "Making the failing input smaller…",
        Stage::Mending => "Looking for the wrong line…",
        Stage::Explaining => "Looking for the cause…",
    },
    stopped: "Stopped.",
    board_is_input: "For Run and Watch, your program reads this board from standard input: the line “n k”, then n rows of # and ., then “-1 -1”.",
    check_is_for_rooks: "The right answer here is for queens. Check stays with rooks, as the judge does.",
    printed: "It printed",
    logged: "Standard error",
    right_answer: "Right answer",
    compared: |is_right| if is_right { "Right on this board." } else { "Not right on this board." },
    outdated: "This is from before your latest edit.",
    crashed: |line, complaint, meaning| {
        let stop = if meaning.is_empty() || complaint.ends_with('.') { "" } else { "." };
        format!("The program stopped{}. {complaint}{stop} {meaning}", place(line))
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
    smallest_input: "Smallest input",
    narration,
    program: "The program",
    variables: "Variables",
    globals: "Global",
};

pub const CLASS: Class = Class {
    title: "The class",
    table: english::CLASS,
    summary: |accepted, checked, all| {
        if checked == all {
            format!("{accepted} of {} accepted", many(all as u64, "program"))
        } else {
            format!("{checked} of {all} checked, and {accepted} accepted so far")
        }
    },
    go_on: "Check the rest",
    save: "Save as CSV",
    close: "Close the class",
    mistakes: "The mistakes, commonest first",
    group: |programs, mistake| format!("{}: {mistake}", many(programs as u64, "program")),
    output_of: |name| format!("{name} printed"),
    not_here: |name| format!("The page cannot run {name}. The command can."),
    skipped: |names| format!("Skipped, as no programs: {}.", some_of(names)),
    is_private: "A row opens its program. The browser keeps these programs away from your files, and they are not saved.",
    to_drafts: "Back to my drafts",
};

fn tool(language: Language) -> &'static str {
    if language == Language::Python { "Python" } else { "the C and C++ compiler" }
}

fn place(line: Option<usize>) -> String {
    line.map_or(String::new(), |line| format!(" at line {line}"))
}

fn some_of(names: &[String]) -> String {
    match names.split_at_checked(20) {
        Some((first, rest @ [_, ..])) => format!("{} and {} more", first.join(", "), rest.len()),
        _ => names.join(", "),
    }
}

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
        (Event::Return, _) => match trace.added(call) {
            Some((counter, amount)) => {
                ("Return.", format!("{label} returns. It added {amount} to {counter}."))
            }
            None if result.is_empty() => ("Return.", format!("{label} returns, with no value.")),
            None => ("Return.", format!("{label} returns {result}.")),
        },
        (Event::Raise, 0) => ("Stopped.", format!("{result} ends the program at line {line}.")),
        (Event::Raise, _) => ("Exception.", format!("{result} ends {label} at line {line}.")),
    }
}
