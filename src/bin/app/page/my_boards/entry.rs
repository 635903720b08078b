//! One of My boards, to reopen, name or delete.

use rookery::state::link::View;
use rookery::state::{Action, Edit, SavedBoard, Setup};
use rookery::{Board, Piece};
use yew::prelude::*;

use crate::context::{Store, use_store, use_text};
use crate::ui::button::IconButton;
use crate::ui::fields::typed;
use crate::ui::icon::Icon;
use crate::ui::thumbnail::Thumbnail;

#[derive(Properties, PartialEq)]
pub struct EntryProps {
    pub index: usize,
    pub saved: SavedBoard,
    pub is_deleted: bool,
    pub on_rename: Callback<String>,
}

/// The board as the `board` key of a link has it.
fn link_value(board: &Board) -> String {
    board.spelled('1', '0', '-')
}

#[component]
pub fn Entry(props: &EntryProps) -> Html {
    let text = use_text();
    let words = &text.boards;
    let store = use_store();
    let &EntryProps { index, is_deleted, .. } = props;
    let SavedBoard { setup, name, .. } = &props.saved;
    let mut size = format!("{} × {}, k = {}", setup.board.rows(), setup.board.columns(), setup.k);
    if setup.piece != Piece::Rook {
        size += &format!(" · {}", (text.editor.pieces)(setup.piece));
    }
    let title = if name.is_empty() { (words.numbered)(index + 1) } else { name.clone() };

    // The list trims a name, which would swallow each space as it is typed.
    let draft = use_state(String::new);
    let shown_name = if draft.trim() == name { draft.to_string() } else { name.clone() };
    let oninput = props.on_rename.reform(move |event: InputEvent| {
        draft.set(typed(&event));
        typed(&event)
    });
    let saved = props.saved.clone();
    let delete_or_undo = store.callback(move |()| {
        if is_deleted {
            Action::UndeleteBoard(index, saved.clone())
        } else {
            Action::DeleteBoard(saved.clone())
        }
    });
    let onclick = use_callback((setup.clone(), store), |_, (setup, store)| open(setup, store));

    html! {
        <li class={is_deleted.then_some("deleted")}>
            if is_deleted {
                <div class="choice" role="status">
                    <Thumbnail board={&setup.board} />
                    <small>{ words.deleted }</small>
                </div>
            } else {
                <button
                    type="button"
                    class="choice"
                    aria-label={format!("{title}: {size}")}
                    data-closes=""
                    data-board={link_value(&setup.board)}
                    data-testid="my-board"
                    {onclick}
                >
                    <Thumbnail board={&setup.board} />
                    <small>{ size }</small>
                </button>
            }
            <input
                type="text"
                autocomplete="off"
                maxlength="60"
                value={shown_name}
                placeholder={words.name}
                disabled={is_deleted}
                aria-label={(words.name_of)(index + 1)}
                {oninput}
            />
            <IconButton
                icon={if is_deleted { Icon::UNDO } else { Icon::DELETE }}
                label={if is_deleted { (words.undelete)(&title) } else { (words.delete)(&title) }}
                is_once=true
                on_click={delete_or_undo}
            />
        </li>
    }
}

fn open(setup: &Setup, store: &Store) {
    if store.latest().view.shows_own_board() {
        store.dispatch(Edit::Load(setup.clone()));
    } else {
        store.visit(Action::to_open(setup.clone(), View::Count));
    }
}
