//! English for My boards.

use rookery::state::{NotLoaded, Origin};

use super::plural::many;
use crate::text::entries::Boards;

pub const BOARDS: Boards = Boards {
    title: "My boards",
    empty: "Boards that you draw will be kept here.",
    how_many: |count| {
        format!(
            "Your last {count} drawings are kept. A board with a name stays until you delete it."
        )
    },
    numbered: |number| format!("Board {number}"),
    name: "Name",
    name_of: |number| format!("Name of board {number}"),
    delete: |title| format!("Delete {title}"),
    deleted: "Deleted",
    undelete: |title| format!("Bring back {title}"),
    backup_hint: "Boards and progress are kept in this browser only.",
    save: "Save to a file",
    load: "Load a file…",
    loaded: |added, known| match (added, known) {
        (_, 0) => format!("Loaded the progress and {}.", many(added as u64, "board")),
        (0, _) => "Loaded the progress. My boards already had every board in the file.".to_owned(),
        _ => format!(
            "Loaded the progress and {}. My boards already had the other {known}.",
            many(added as u64, "board")
        ),
    },
    cut_short: "That backup was cut short, so its end is missing. Look for a whole copy.",
    damaged_lines: |first, others| match others {
        0 => format!("Line {first} of that backup is damaged, and was left out."),
        _ => {
            format!("Line {first} of that backup and {others} more are damaged, and were left out.")
        }
    },
    not_loaded: |cause| match cause {
        NotLoaded::NotABackup => "That file was not made by “Save to a file”. Nothing was changed.",
        NotLoaded::FromLaterRelease => {
            "That backup comes from a newer Rookery. Nothing was changed."
        }
    },
    origin: |origin| match origin {
        Origin::Link => "This board came from a link.",
        Origin::Earlier => "This is an earlier board of yours.",
        Origin::OtherTab => "This board came from another tab.",
    },
    is_yours: "This is your own board.",
    earlier_is_kept: "Your earlier board is in My boards.",
    back_to_own: "Back to my board",
    hide_origin: "Hide this line",
};
