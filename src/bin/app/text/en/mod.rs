//! English.

mod judge;
mod lab;
mod lesson;
mod narration;
mod plural;
mod puzzle;
mod search;

use rookery::state::link::{BadKey, View};
use rookery::teach::examples::Example;
use rookery::{Engine, Method};

use self::plural::{many, rooks};
use super::entries::{Answer, Chart, Editor, Gallery, Heat, Help, Import, Page, Text};
use super::numbers::{duration, grouped, rounded_wait};

pub static TEXT: Text = Text {
    page: Page {
        name: "Rookery",
        tag: "en",
        language: "EN",
        views: "Views",
        view: |view| match view {
            View::Count => "Count",
            View::Search => "Search",
            View::Bugs => "Bug lab",
            View::Judge => "Judge",
            View::Puzzles => "Puzzles",
            View::Learn => "Learn",
        },
        share: "Share",
        share_link: "Copy the link",
        share_hidden: "Copy it with the answer hidden",
        share_embed: "Copy the code to embed it",
        open_full: "Open in Rookery",
        go_back: "Go back",
        link_copied: "Link copied",
        copied: "Copied",
        copy_by_hand: "Copy this text",
        switch_theme: "Switch between light and dark",
        close: "Close",
        previous_page: "Previous page",
        next_page: "Next page",
        fewer: |label| format!("{label}: one fewer"),
        more: |label| format!("{label}: one more"),
        number_from_to: |least, most| format!("Type a whole number from {least} to {most}."),
        bad_link: |key| match key {
            BadKey::Board => "The board in this link is damaged or cut short, so another is shown.",
            BadKey::BoardTooLarge => {
                "The board in this link is larger than the limit of 64 × 64, so another is shown."
            }
            BadKey::K => "The k in this link is not a whole number, so it was ignored.",
            BadKey::Program => {
                "This link names a program or a switch that does not exist, so that was ignored."
            }
            BadKey::Step => {
                "The step in this link is not a step number, so the search starts from the beginning."
            }
            BadKey::Bug => "This link names a bug that does not exist, so that was ignored.",
            BadKey::Puzzle => {
                "This link names a puzzle or a level that does not exist, so another is shown."
            }
            BadKey::Lesson => "The lesson has steps 1 to 10, and this link names none of them.",
            BadKey::Display => {
                "This link has a value for hide, embed or lang that does not exist, so that was ignored."
            }
            BadKey::View => {
                "This link asks for a view that does not exist, so it opens on the count."
            }
        },
        unreadable_save: "Your saved board or progress could not be read; it may come from a newer Rookery. It has been left as it was.",
        new_release: "A new version of Rookery is ready.",
        reload: "Reload",
    },
    help: Help {
        title: "Keys",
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
                "Anywhere",
                &[
                    ("Tab", "Go to the next control"),
                    ("Esc", "Close a menu or dialog"),
                    ("?", "Show this list"),
                ],
            ),
        ],
    },
    editor: Editor {
        board: "Board",
        cell: |square| format!("Tile at row {}, column {}", square.row + 1, square.column + 1),
        rook_here: "A rook stands here",
        hole_here: "This is a hole",
        examples: "Examples",
        example,
        size: |rows, columns| format!("Size: {rows} × {columns}"),
        rows: "Rows",
        columns: "Columns",
        both_sides: "Square sizes",
        undo: "Undo",
        redo: "Redo",
        fill: "Fill",
        clear: "Clear",
        invert: "Invert",
        random: "Random",
        zoom_in: "Enlarge the board",
        zoom_out: "Shrink the board",
        pan: "Drag to scroll",
        as_text: "Text",
        board_text: "The board as text",
        text_hint: "Type # and . here, or paste judge input or spreadsheet cells of 1 and 0.",
        copy_judge_input: "Copy as judge input",
        hint: "Click or drag to add and remove tiles. Rooks stand on tiles (#) and attack across holes (.).",
        keys_hint: "Arrows move, Space adds or removes a tile, and Shift with an arrow paints. Ctrl+Z undoes.",
    },
    import: Import {
        open: "Open…",
        drop_here: "Drop a file to open its board",
        reading: "Reading…",
        too_large: "That text is larger than the limit of 8 MiB. The rookery program reads input of any length.",
        unreadable: "That file could not be read.",
        no_cases: "That input ends before its first case.",
        error: |error| format!("Line {}: {}.", error.line(), error.problem()),
        unchanged: "The board is unchanged.",
        notice: |notice| format!("Line {}: {}.", notice.line(), notice.guess()),
        more_notices: |count| format!("And {} more like these.", grouped(&count)),
        choose_case: |count| format!("Choose one of {count} cases"),
        case: |number| format!("Case {number}"),
        page: "Page",
    },
    answer: Answer {
        region: "Count",
        rooks: "Rooks (k)",
        ways: |one, k| {
            format!(
                "{} to place {}, no two in one row or column",
                if one { "way" } else { "ways" },
                rooks(k)
            )
        },
        counting: "Counting…",
        hidden: "The answers are hidden.",
        reveal: "Reveal",
        how,
        not_started: "Not counted",
        would_take: |seconds| format!("This count would take {}.", roughly(seconds)),
        time_left: |seconds| format!("{} left", roughly(seconds)),
        start: "Count it",
        cancel: "Cancel",
        waiting_for_k: "Type a whole number of rooks, 0 or more.",
        out_of_reach: "Too hard",
        not_counted: |k| format!("to count the ways to place {}", rooks(k)),
        too_hard: |reachable| {
            format!(
                "No shortcut fits this board, and it is more than 32 on its shorter side. \
                 Up to {} would work, and so would a smaller or simpler board.",
                rooks(reachable)
            )
        },
        at_most: |most| match most {
            0 => "No rook fits, because the board has no tiles.".to_owned(),
            1 => "Only 1 rook fits on this board.".to_owned(),
            _ => format!("At most {most} rooks fit on this board."),
        },
        use_k: |k| format!("Use k = {k}"),
        copy: "Copy the count",
    },
    chart: Chart {
        title: "Ways for every k",
        bar: |k, count| format!("k = {k}: {count}"),
        log_scale: "Log scale",
        table: "Table",
        count: "Ways",
        export: "Export",
        download_csv: "Download as CSV",
        copy_csv: "Copy as CSV",
        copy_polynomial: "Copy the rook polynomial",
        too_hard: "The chart needs the count for every k, which is out of reach on this board.",
    },
    heat: Heat {
        switch: "Heat map",
        legend: "Darker tiles are in more of the placements. The numbers are percentages.",
        share: |percent| format!("In {percent}% of the placements"),
        working: "Working out each tile’s share…",
        nothing: "No placement uses any tile, so there is nothing to shade.",
        too_hard: "A heat map takes one count for each tile, which is too slow on this board.",
    },
    gallery: Gallery {
        title: "Placements",
        range: |first, last, total| {
            let range = if first == last {
                format!("Placement {first}")
            } else {
                format!("Placements {first}–{last}")
            };
            total.map_or(range.clone(), |total| format!("{range} of {total}"))
        },
        placement: |number| format!("Placement {number}"),
        no_rooks: "no rooks",
        none: "There are no placements to show.",
        too_hard: "That placement is too hard to find on this board.",
        finding: "Finding it…",
        go_to: "Go to",
        number: "Placement number",
        go: "Go",
        first: "First",
        last: "Last",
        random: "Random one",
        watch: "Watch the search find it",
        hide: "Hide",
        show: "Show",
    },
    search: search::SEARCH,
    player: search::PLAYER,
    tree: search::TREE,
    lab: lab::LAB,
    judge: judge::JUDGE,
    puzzle: puzzle::PUZZLES,
    lesson: lesson::LESSON,
};

fn roughly(seconds: u64) -> String {
    let (count, unit) = rounded_wait(seconds, ["second", "minute", "hour"]);
    format!("about {}", many(count, unit))
}

fn how(method: Method, ms: u64) -> String {
    let time = if ms == 0 { "under 1 ms".to_owned() } else { duration(ms) };
    let engine = match method.engine {
        Engine::None if method.uses_holes => {
            return format!("Counted in {time} by the formula for a full board.");
        }
        Engine::None => return format!("Counted in {time}, with nothing to search."),
        Engine::Dfs => "the memoised search",
        Engine::Flat => "the memoised search, a row at a time",
        Engine::Sweep => "the memoised search, merging columns",
        Engine::Dense => "Glynn’s formula",
    };
    let holes = if method.uses_holes { ", from the holes" } else { "" };
    let parts =
        if method.parts > 1 { format!(", in {} parts", method.parts) } else { String::new() };
    format!("Counted in {time} by {engine}{holes}{parts}.")
}

fn example(example: Example) -> (&'static str, &'static str) {
    match example {
        Example::Starter => {
            ("Irregular 5 × 5", "With fewer rooks than rows, some rows must stay empty.")
        }
        Example::Tiny => ("Tiny 3 × 3", "Small enough to follow its whole search, call by call."),
        Example::FirstSample => {
            ("Judge’s sample 1", "One rook, two tiles: the first case of POJ 1321.")
        }
        Example::SecondSample => {
            ("Judge’s sample 2", "Every rook is forced, so many wrong programs pass it.")
        }
        Example::Diagnostic => {
            ("Diagnostic", "Each bug in the Bug lab prints a different number here.")
        }
        Example::Chessboard => {
            ("Full 8 × 8", "Each placement of 8 rooks is a permutation: 8! in all.")
        }
        Example::Staircase => ("Staircase", "Counts the ways to split 7 things into 7 − k groups."),
        Example::Derangements => ("Derangements", "Six letters, and not one in its own envelope."),
        Example::Menage => {
            ("Ménage", "Seven couples at a round table, nobody beside their partner.")
        }
        Example::Bishops => {
            ("Bishops", "Turn a chessboard by 45° and its bishops move like rooks.")
        }
        Example::Dominoes => ("Dominoes", "Each placement pairs up the squares of a 6 × 6 floor."),
        Example::Disc => {
            ("Disc", "Far too many to list, yet its round shape makes it quick to count.")
        }
        Example::Largest => {
            ("Full 64 × 64", "The largest board, with counts of more than 90 digits.")
        }
    }
}
