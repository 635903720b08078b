//! English for Help, and for the guide for teachers.

use rookery::state::link::View;

use crate::text::entries::Help;

pub const HELP: Help = Help {
    title: "Help",
    about,
    teachers: "For teachers",
    for_teachers: "Present makes any view large enough for a projector, and a presenter’s remote steps the search. The F key starts and ends it.\nThe menu can copy a link with the answer hidden. Under it a class can guess, and collect the placements by hand, until you press Reveal.\nEvery view prints, and the Board menu saves the board as a picture for your slides.\nIn a lecture, a remote goes from part to part. Its notes and answers are never shown: choose Print the notes.",
    present: "Present",
    worksheet: "Make a worksheet",
    keys: "Keys",
    groups: [
        (
            "On the board",
            &[
                ("← ↑ → ↓ Home End", "Move between cells"),
                ("Space Enter", "Switch the cell, or in a puzzle place or lift a rook"),
                ("Shift+→", "Paint, in any direction"),
                ("Ctrl+Z Ctrl+Y", "Undo, redo"),
                ("Ctrl+V", "Paste a board or judge input"),
            ],
        ),
        (
            "In a search",
            &[
                ("→ ← PgDn PgUp", "One step on or back"),
                ("Home End", "Go to the start or the end"),
                ("O U", "Step over a call, or out of one"),
                ("N G", "Go to the next placement, or to a step"),
                ("P + −", "Play or pause, faster, slower"),
                ("Shift+→", "Pan the focused tree, in any direction"),
            ],
        ),
        (
            "In a region puzzle",
            &[("X", "Cross the tile out"), ("G T", "Guess, undo the guess"), ("H", "Hint")],
        ),
        (
            "Anywhere",
            &[
                ("Tab", "Go to the next control"),
                ("Esc", "Close a menu or dialog"),
                ("F", "Start or stop presenting"),
                ("?", "Show Help"),
            ],
        ),
    ],
};

fn about(view: View) -> &'static str {
    match view {
        View::Count => {
            "Rooks stand on tiles (#), and attack along their row and column, even across holes (.). The number is how many ways k of them can stand with none attacking another.\nClick or tap a cell to switch it, and the count follows. Drag to paint; with a finger, hold first. Place rooks lets you try your own, and shows which tiles lead to a dead end. The switch beside k makes them queens."
        }
        View::Watch => {
            "This is backtracking, one step at a time: place a rook, search the rows below, take it back, and try the next tile.\nPress Step, and try to say what comes next. The board, the tree of calls and the code all show the same moment. Rows and columns count from 0, as in the code. The list of strategies runs from plain to clever.\nDrag the tree to move it; with a finger, hold first, and pinch to zoom."
        }
        View::Learn => {
            "Three chapters of about twenty minutes: think the method out, write your own program, and make it fast. Your progress and your program stay in this browser."
        }
        View::Puzzles => {
            "Place one rook in each row, column and region. To cross tiles out, drag over them, or hold or right-click one. A tap rubs a cross out.\nWhen nothing is forced, make a Guess and follow it. If it leads to a dead end, undo it. Hint shows where to look, then why, then the move."
        }
        View::Debug => {
            "Stuck on Wrong Answer? Run your own program, in any language, on the test file, and paste what it prints. You get a small board that it fails on, and what kind of mistake that points to."
        }
        View::Code => {
            "Paste your program, in C, C++ or Python. Check tries 250 boards and finds the smallest that fails. Run tries your board, and Watch steps through your own lines. Drop a folder to mark a class.\nIt all runs in your browser, and your drafts stay there."
        }
        View::Bugs => {
            "Each of these twelve programs has one classic mistake. See what it prints on your board, which placements it gets wrong, and the first step where it goes astray."
        }
        View::Worksheet => {
            "Print gives one page for each student, and then the key. The same seed always gives the same sheet. With a list of names, each gets a sheet of their own."
        }
    }
}
