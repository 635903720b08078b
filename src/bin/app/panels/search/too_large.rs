//! The way on from a search that is too large to follow.

use rookery::state::{Action, Edit, Setup};
use rookery::teach::examples::Example;
use rookery::teach::search::{MAX_SIDE, Program, Rung};
use rookery::{Board, Piece};
use yew::prelude::*;

use crate::context::{use_store, use_text};
use crate::ui::button::Button;
use crate::ui::notice::Notice;

/// Every search for queens on a board with this side is well within the limit on calls.
const SIDE_FOR_QUEENS: usize = 8;

#[derive(Properties, PartialEq)]
pub struct TooLargeProps {
    pub setup: Setup,
    pub program: Program,
}

#[component]
pub fn TooLarge(props: &TooLargeProps) -> Html {
    let words = &use_text().watch;
    let store = use_store();
    let program = props.program;
    let piece = program.piece;
    let fits = program.fits(&props.setup.board);
    let switch_to = |program: Program| store.callback(move |()| Action::SetProgram(program));
    let setup = props.setup.clone();
    let side = if piece == Piece::Rook { MAX_SIDE } else { SIDE_FOR_QUEENS };
    let crop = store.callback(move |()| Edit::Load(top_left_corner(&setup, side)));
    let small = if piece == Piece::Rook { Example::Tiny } else { Example::EightQueens };
    html! {
        <div class="card too-large">
            <Notice message={(words.too_large)((!fits).then_some(program.max_side()))} />
            <div class="row">
                if program.bug.is_none() {
                    if fits && !program.prune {
                        <Button class="primary" on_click={switch_to(program.on(Rung::Prune))}>
                            { words.try_pruning }
                        </Button>
                    } else {
                        <Button class="primary" on_click={switch_to(Program { stops_at_first: true, ..program.on(Rung::Fewest) })}>
                            { words.try_fewest }
                        </Button>
                    }
                }
                <Button on_click={crop}>{ words.crop }</Button>
                <Button on_click={store.callback(move |()| Edit::Load(small.into()))}>{ words.load_small }</Button>
            </div>
        </div>
    }
}

fn top_left_corner(Setup { board, piece, k }: &Setup, side: usize) -> Setup {
    let rows = board.rows().min(side);
    let columns = board.columns().min(side);
    let corner = Board::clamped(rows, columns, |square| board.is_tile(square));
    let k = corner.shorter_side().min(*k);
    Setup::from((corner, k)).with_piece(*piece)
}
