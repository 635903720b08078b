//! The row under the board: changes to all of it, and the ways in for text.

use std::rc::Rc;

use rookery::Square;
use rookery::state::{Edit, Setup};
use yew::prelude::*;

use super::text_panel::TextPanel;
use crate::browser::clock::fresh_seed;
use crate::context::{Source, Target, use_import, use_store, use_text};
use crate::hooks::use_toggle;
use crate::panels::save_board::SaveBoard;
use crate::ui::button::Button;
use crate::ui::fields::OpenFile;
use crate::ui::menu::Menu;

#[derive(Properties, PartialEq)]
pub struct BoardToolsProps {
    pub setup: Setup,
    pub typing: Option<Rc<str>>,
    /// Those that are on the board.
    pub pieces: Vec<Square>,
}

#[component]
pub fn BoardTools(props: &BoardToolsProps) -> Html {
    let words = &use_text().editor;
    let store = use_store();
    let (shows_text, toggle_text) = use_toggle(false);
    let on_open = use_import().reform(|file| (Source::File(file), Target::Board));
    html! {
        <>
            <div class="row quiet board-tools">
                <Button on_click={store.callback(|()| Edit::Fill)}>{ words.fill }</Button>
                <Button on_click={store.callback(|()| Edit::Clear)}>{ words.clear }</Button>
                <Button on_click={store.callback(|()| Edit::Invert)}>{ words.invert }</Button>
                <Button on_click={store.callback(|()| Edit::Random { seed: fresh_seed() })}>
                    { words.random }
                </Button>
                <span class="gap" />
                <Button pressed={shows_text} on_click={toggle_text}>{ words.as_text }</Button>
                <OpenFile {on_open} />
                <Menu caption={words.save} class="upward">
                    <SaveBoard board={&props.setup.board} pieces={props.pieces.clone()} />
                </Menu>
            </div>
            if shows_text {
                <TextPanel setup={props.setup.clone()} typing={&props.typing} />
            }
        </>
    }
}
