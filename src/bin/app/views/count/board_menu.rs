//! The menu of changes to the whole board, and of its ways in and out.

use std::rc::Rc;

use rookery::state::Edit;
use rookery::{Board, Square};
use yew::prelude::*;

use crate::browser::clock::fresh_seed;
use crate::context::{Source, Target, use_import, use_store, use_text};
use crate::panels::save_board::SaveBoard;
use crate::ui::fields::use_file_input;
use crate::ui::menu::{Menu, MenuItem};

#[derive(Properties, PartialEq)]
pub struct BoardMenuProps {
    pub board: Rc<Board>,
    /// Those that are on the board.
    pub pieces: Vec<Square>,
    pub shows_text: bool,
    pub toggle_text: Callback<()>,
}

#[component]
pub fn BoardMenu(props: &BoardMenuProps) -> Html {
    let text = use_text();
    let words = &text.editor;
    let store = use_store();
    let on_open = use_import().reform(|file| (Source::File(file), Target::Board));
    let (ask_for_file, file_input) = use_file_input(on_open);
    html! {
        <>
            <Menu caption={words.board}>
                <MenuItem on_click={store.callback(|()| Edit::Fill)}>{ words.fill }</MenuItem>
                <MenuItem on_click={store.callback(|()| Edit::Clear)}>{ words.clear }</MenuItem>
                <MenuItem on_click={store.callback(|()| Edit::Invert)}>{ words.invert }</MenuItem>
                <MenuItem on_click={store.callback(|()| Edit::Random { seed: fresh_seed() })}>
                    { words.random }
                </MenuItem>
                <MenuItem starts_group=true pressed={props.shows_text} on_click={&props.toggle_text}>
                    { words.as_text }
                </MenuItem>
                <MenuItem on_click={ask_for_file}>{ text.import.open }</MenuItem>
                <SaveBoard board={&props.board} pieces={props.pieces.clone()} />
            </Menu>
            { file_input }
        </>
    }
}
