//! English for reading a text.

use crate::text::entries::Import;
use crate::text::numbers::grouped;

pub const IMPORT: Import = Import {
    open: "Open…",
    drop_here: "Drop a file to open its board",
    reading: "Reading…",
    too_large: "That text is larger than the limit of 8 MiB. The rookery program reads input of any length.",
    unreadable: "That file could not be read.",
    lone_word: "What you pasted is one number or word, not a board. The board is unchanged.",
    no_cases: "That input ends before its first case.",
    error: |error| format!("Line {}: {}.", error.line(), error.problem()),
    unchanged: "The board is unchanged.",
    which_tile: "Which mark is the tile?",
    is_tile: |mark| format!("“{mark}” is the tile"),
    left_out: |has_labels, has_others| match (has_labels, has_others) {
        (true, false) => "The labels were left out.",
        (true, true) => "The labels and some extras were left out.",
        (false, true) => "What is not part of a board was left out.",
        (false, false) => "Some things were assumed in reading this.",
    },
    cross: |is_tile| if is_tile { "Each x is a tile." } else { "Each x is a hole." },
    counts_queens: "The judge’s problem is about rooks, but Queens is on.",
    count_rooks: "Count rooks",
    notice: |notice| format!("Line {}: {}.", notice.line(), notice.guess()),
    more_notices: |count| format!("And {} more like these.", grouped(&count)),
    choose_case: |count| format!("Choose one of {count} cases"),
    case: |number| format!("Case {number}"),
    page: "Page",
};
