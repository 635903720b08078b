//! The entries for editing a board.

use rookery::Piece;
use rookery::teach::examples::Example;

pub struct Editor {
    pub board: &'static str,
    /// From the numbers of its row and column.
    pub cell: fn(usize, usize) -> String,
    pub piece_here: fn(Piece) -> &'static str,
    pub piece: &'static str,
    pub pieces: fn(Piece) -> &'static str,
    /// How the piece stands and attacks. It follows either hint.
    pub rule: fn(Piece) -> &'static str,
    pub hole_here: &'static str,
    pub examples: &'static str,
    /// A name, and why the board is interesting.
    pub example: fn(Example) -> (&'static str, &'static str),
    pub size: fn(usize, usize) -> String,
    pub rows: &'static str,
    pub columns: &'static str,
    pub both_sides: &'static str,
    pub undo: &'static str,
    pub redo: &'static str,
    pub fill: &'static str,
    pub clear: &'static str,
    pub invert: &'static str,
    pub random: &'static str,
    pub zoom_in: &'static str,
    pub zoom_out: &'static str,
    pub as_text: &'static str,
    /// From the name of a format.
    pub save_as: fn(&str) -> String,
    pub close_text: &'static str,
    pub board_text: &'static str,
    pub text_hint: &'static str,
    pub copy_judge_input: &'static str,
    pub hint: &'static str,
    pub touch_hint: &'static str,
    pub keys_hint: &'static str,
}
