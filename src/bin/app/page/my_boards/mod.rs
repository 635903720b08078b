//! My boards: the button in the header, and the list that it opens.

mod backup;
mod entry;

use rookery::state::{Action, Kept, MAX_UNNAMED, MyBoards, SavedBoard};
use yew::prelude::*;

use self::backup::BackupTools;
pub use self::backup::Loading;
use self::entry::Entry;
use crate::context::{use_store, use_text};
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
                    <BackupTools />
                </Dialog>
            }
        </>
    }
}

#[derive(Properties, PartialEq)]
struct ListProps {
    /// A change to these has the list drawn again.
    boards: MyBoards,
}

#[component]
fn List(_: &ListProps) -> Html {
    let words = &use_text().boards;
    let store = use_store();
    // A deleted board keeps its place while the list is open, so that it can be brought back.
    let places = use_mut_ref(Vec::<SavedBoard>::new);
    let rename = use_callback(store.clone(), {
        let places = places.clone();
        move |(index, name): (usize, String), store| {
            let saved = places.borrow()[index].clone();
            places.borrow_mut()[index].name = name.trim().to_owned();
            store.dispatch(Action::NameBoard(saved, name));
        }
    });
    let mut listed = places.borrow_mut();
    let mut is_kept = vec![false; listed.len()];
    // The props may be a keystroke behind a name that is being typed.
    for saved in store.latest().kept.boards.entries() {
        match (0..listed.len()).find(|&index| !is_kept[index] && listed[index].is_same(saved)) {
            Some(index) => is_kept[index] = true,
            None => {
                listed.push(saved.clone());
                is_kept.push(true);
            }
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
                        key={index}
                        {index}
                        saved={saved.clone()}
                        is_deleted={!is_kept[index]}
                        on_rename={rename.reform(move |name| (index, name))}
                    />
                }
            </ul>
        </>
    }
}
