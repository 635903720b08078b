//! English for the story of a failed check.

use rookery::Square;
use rookery::teach::judge::english::{MEND_PASSES, NO_MEND, mend, miscount};
use rookery::teach::trace::rooks::Slip;

use super::plural::many;
use crate::text::entries::Story;

pub const STORY: Story = Story {
    what: "What goes wrong",
    when: "When: go to the first wrong step",
    where_: "Where: show the line",
    how: "How: show a change",
    miscount,
    right_placement: "A right placement.",
    and_more: "There are more.",
    slip,
    to_astray: "Go to the first wrong step",
    no_astray: "No step was seen to break a rule of backtracking, so this starts at the beginning.",
    search: "Look for the line",
    no_mend: NO_MEND,
    look_at: |line, fault| format!("Look at line {line}. {}", mend(fault)),
    passes: MEND_PASSES,
    apply: "Apply the change",
    undo: "Undo the change",
};

fn at(Square { row, column }: &Square) -> String {
    format!("row {row}, column {column}")
}

fn slip(slip: &Slip, k: usize) -> String {
    match slip {
        Slip::LeftOver(name, value) => {
            format!("{name} is already {value} as the search of this case begins.")
        }
        Slip::NotATile(rook) => {
            format!("This call has a new rook at {}, where this board has no tile.", at(rook))
        }
        Slip::Clash(rook, other) => {
            let line = if rook.column == other.column { "column" } else { "row" };
            format!(
                "This call has a new rook at {}, but another rook is already in that {line}.",
                at(rook)
            )
        }
        Slip::Cleared(mark, rook) => {
            format!("{mark} is cleared here, but its rook is still on the board, at {}.", at(rook))
        }
        Slip::StillSet(mark) => format!(
            "This call set {mark} and ends without clearing it, though no rook is there now."
        ),
        Slip::CountsWith(rooks) => format!(
            "This counts a placement with {} on the board, but k is {k}.",
            many(*rooks as u64, "rook")
        ),
        Slip::CountsAgain => "This counts a placement that has been counted already.".to_owned(),
        Slip::DoesNotCount => {
            "The rooks on the board are a right placement, but this call ends without counting it."
                .to_owned()
        }
        Slip::NeverTries(square) => format!(
            "A right placement goes on from here with a rook at {}. This call ends, and no call ever tries that.",
            at(square)
        ),
    }
}
