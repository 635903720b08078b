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
    notice: |notice| format!("Line {}: {}.", notice.line(), notice.guess()),
    more_notices: |count| format!("And {} more like these.", grouped(&count)),
    choose_case: |count| format!("Choose one of {count} cases"),
    case: |number| format!("Case {number}"),
    page: "Page",
};
