//! My boards: the button in the header, and the list that it opens.

mod backup;
mod entry;

use rookery::state::{Kept, MAX_UNNAMED, MyBoards, SavedBoard};
use yew::prelude::*;

use self::backup::Backup;
use self::entry::{Entry, link_value};
use crate::context::use_text;
use crate::hooks::use_toggle;
use crate::ui::button::Button;
use crate::ui::dialog::Dialog;
use crate::ui::icon::Icon;

#[derive(Properties, PartialEq)]
pub struct MyBoardsButtonProps {
    pub kept: Kept,
}

#[component]
pub fn MyBoardsButton(MyBoardsButtonProps { kept }: &MyBoardsButtonProps) -> Html {
    let words = &use_text().boards;
    let (is_open, toggle) = use_toggle(false);
    html! {
        <>
            <Button class="my-boards" label={words.title} title={words.title} test_id="my-boards" on_click={&toggle}>
                { Icon::BOARDS.view() }
                <span>{ words.title }</span>
            </Button>
            if is_open {
                <Dialog title={words.title} on_close={toggle}>
                    <List boards={kept.boards.clone()} />
                    <Backup />
                </Dialog>
            }
        </>
    }
}

#[derive(Properties, PartialEq)]
struct ListProps {
    boards: MyBoards,
}

#[component]
fn List(ListProps { boards }: &ListProps) -> Html {
    let words = &use_text().boards;
    // A deleted board keeps its place while the list is open, so that it can be brought back.
    let listed = use_mut_ref(Vec::new);
    let mut listed = listed.borrow_mut();
    for saved in boards.entries() {
        let is_same = |other: &SavedBoard| other.setup.board == saved.setup.board;
        match listed.iter().position(is_same) {
            Some(index) => listed[index] = saved.clone(),
            None => listed.push(saved.clone()),
        }
    }

    if listed.is_empty() {
        return html! { <p class="empty">{ words.empty }</p> };
    }
    html! {
        <>
            <p class="hint">{ (words.how_many)(MAX_UNNAMED) }</p>
            <ul class="saved-boards">
                for (index, saved) in listed.iter().enumerate() {
                    <Entry
                        key={link_value(&saved.setup.board)}
                        {index}
                        saved={saved.clone()}
                        is_deleted={boards.find(&saved.setup.board).is_none()}
                    />
                }
            </ul>
        </>
    }
}
