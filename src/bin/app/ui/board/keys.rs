//! Moving about the board by keyboard.

use rookery::{Board, Square};
use yew::prelude::*;

/// The cell that this key leads to from `from`, if it is a key that moves.
pub fn destination(board: &Board, from: Square, event: &KeyboardEvent) -> Option<Square> {
    if event.alt_key() {
        return None;
    }
    let Square { row, column } = from;
    let bottom = board.rows() - 1;
    let right = board.columns() - 1;
    let goes_far = event.ctrl_key() || event.meta_key();
    Some(match event.key().as_str() {
        "ArrowUp" => Square { row: row.saturating_sub(1), column },
        "ArrowDown" => Square { row: bottom.min(row + 1), column },
        "ArrowLeft" => Square { row, column: column.saturating_sub(1) },
        "ArrowRight" => Square { row, column: right.min(column + 1) },
        "Home" if goes_far => Square { row: 0, column: 0 },
        "Home" => Square { row, column: 0 },
        "End" if goes_far => Square { row: bottom, column: right },
        "End" => Square { row, column: right },
        _ => return None,
    })
}

/// Shift with an arrow makes the next cell like this one.
pub fn is_painting_key(event: &KeyboardEvent) -> bool {
    event.shift_key() && event.key().starts_with("Arrow")
}
