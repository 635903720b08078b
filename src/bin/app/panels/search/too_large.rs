//! The way on from a board that is too large to search.

use rookery::Board;
use rookery::state::{Edit, Setup};
use rookery::teach::examples::Example;
use rookery::teach::search::MAX_SIDE;
use yew::prelude::*;

use crate::context::{use_store, use_text};
use crate::ui::button::Button;
use crate::ui::notice::Notice;

pub fn is_too_large(board: &Board) -> bool {
    board.longer_side() > MAX_SIDE
}

#[derive(Properties, PartialEq)]
pub struct TooLargeProps {
    pub setup: Setup,
}

#[component]
pub fn TooLarge(props: &TooLargeProps) -> Html {
    let words = &use_text().search;
    let store = use_store();
    let setup = props.setup.clone();
    let crop = store.callback(move |()| Edit::Load(top_left_corner(&setup)));
    let load_small = store.callback(|()| Edit::Load(Example::Tiny.setup().into()));
    html! {
        <div class="card too-large">
            <Notice message={words.too_large} />
            <div class="row">
                <Button on_click={crop}>{ words.crop }</Button>
                <Button on_click={load_small}>{ words.load_small }</Button>
            </div>
        </div>
    }
}

fn top_left_corner(Setup { board, k }: &Setup) -> Setup {
    let rows = board.rows().min(MAX_SIDE);
    let columns = board.columns().min(MAX_SIDE);
    let corner = Board::clamped(rows, columns, |square| board.is_tile(square));
    let k = corner.shorter_side().min(*k);
    Setup::from((corner, k))
}
