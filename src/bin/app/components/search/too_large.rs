//! The way on from a board that is too large to search.

use rookery::Board;
use rookery::state::{Edit, Setup};
use rookery::teach::examples::Example;
use rookery::teach::search::MAX_SIDE;

use crate::components::buttons::button;
use crate::components::notice::notice;
use crate::markup::*;
use crate::shell::Shell;
use crate::text::text;

/// `None` if the board is small enough.
pub fn too_large(Setup { board, k }: &Setup, shell: &Shell) -> Option<Tag> {
    let words = &text().search;
    (board.longer_side() > MAX_SIDE).then(|| {
        let rows = &board.masks()[..board.rows().min(MAX_SIDE)];
        let corner = Board::from_masks(rows, board.columns().min(MAX_SIDE));
        let k = corner.shorter_side().min(*k);
        let choices = div("row")
            .child(button(words.crop, shell.on(Edit::Load((corner, k).into()))))
            .child(button(words.load_small, shell.on(Edit::Load(Example::Tiny.setup().into()))));
        div("card too-large").child(notice(words.too_large)).child(choices)
    })
}
