//! English for My boards.

use rookery::state::Origin;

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
    loaded: |count| format!("Loaded the progress and {}.", many(count as u64, "board")),
    not_a_backup: "That file was not made by “Save to a file”, or is damaged, or comes from a newer Rookery. Nothing was changed.",
    origin: |origin| match origin {
        Origin::Link => "This board came from a link.",
        Origin::Earlier => "This is an earlier board of yours.",
        Origin::OtherTab => "This board came from another tab.",
    },
    is_yours: "This is your own board.",
    back_to_own: "Back to my board",
    hide_origin: "Hide this line",
};
