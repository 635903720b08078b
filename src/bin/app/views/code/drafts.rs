//! The choice of what is in the editor: a draft, a skeleton, or files.

use std::rc::Rc;

use rookery::state::{DraftEdit, Drafts};
use rookery::teach::source::{Language, skeleton};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::browser::workbench::Handed;
use crate::context::{use_store, use_text};
use crate::panels::workshop::session::use_session;
use crate::ui::button::Button;
use crate::ui::menu::{Menu, MenuItem};
use crate::ui::notice::Notice;

#[derive(Properties, PartialEq)]
pub struct DraftMenuProps {
    pub drafts: Drafts,
    pub open: u32,
}

#[component]
pub fn DraftMenu(&DraftMenuProps { ref drafts, open }: &DraftMenuProps) -> Html {
    let words = &use_text().code;
    let store = use_store();
    let (ask_for_files, files_input) = use_chooser(false);
    let (ask_for_folder, folder_input) = use_chooser(true);
    let deleted = use_state(|| None::<Rc<str>>);
    let delete = store.callback({
        let (deleted, code) = (deleted.clone(), drafts.code(open));
        move |()| {
            deleted.set(code.clone());
            DraftEdit::DeleteOpen
        }
    });
    let forget = use_callback(deleted.setter(), |(), deleted| deleted.set(None));
    let bring_back = |code: Rc<str>| {
        let forget = forget.clone();
        store.callback(move |()| {
            forget.emit(());
            DraftEdit::Open(code.clone())
        })
    };
    let choose = |number| store.callback(move |()| DraftEdit::Choose(number));
    html! {
        <>
            <Menu caption={(words.draft)(open)} class="drafts">
                for draft in drafts.entries() {
                    <MenuItem key={draft.number} on_click={choose(draft.number)}>
                        <strong>{ (words.draft)(draft.number) }</strong>
                        <small>{ (words.lines)(draft.code.lines().count()) }</small>
                    </MenuItem>
                }
                <MenuItem starts_group={!drafts.entries().is_empty()} on_click={store.callback(|()| DraftEdit::Open("".into()))}>
                    { words.new_draft }
                </MenuItem>
                <MenuItem on_click={ask_for_files}>{ words.open_files }</MenuItem>
                <MenuItem on_click={ask_for_folder}>{ words.open_folder }</MenuItem>
                if drafts.code(open).is_some() {
                    <MenuItem starts_group=true on_click={delete}>{ words.delete_draft }</MenuItem>
                }
            </Menu>
            { files_input }
            { folder_input }
            if let Some(code) = &*deleted {
                <Notice message={words.deleted} on_dismiss={&forget}>
                    <Button on_click={bring_back(code.clone())}>{ words.bring_back }</Button>
                </Notice>
            }
        </>
    }
}

/// The way to ask for files or for a folder, and the hidden element that does so.
#[hook]
fn use_chooser(is_for_folder: bool) -> (Callback<()>, Html) {
    let node = use_node_ref();
    let ask = use_callback(node.clone(), move |(), node| {
        if let Some(input) = node.cast::<HtmlInputElement>() {
            input.set_webkitdirectory(is_for_folder);
            input.click();
        }
    });
    let onchange = use_session().callback(|session, event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        if let Some(files) = input.files().filter(|files| files.length() > 0) {
            session.open_files(Handed::chosen(&files));
        }
        // Otherwise choosing the same file again, after mending it, would do nothing.
        input.set_value("");
    });
    (ask, html! { <input ref={node} type="file" multiple=true hidden=true {onchange} /> })
}

/// For an empty editor.
#[component]
pub fn Skeletons() -> Html {
    let words = &use_text().code;
    let session = use_session();
    let write = |language| {
        session.callback(move |session, ()| {
            session.type_code(skeleton(language, words.to_do).into());
            session.set_language(language);
        })
    };
    html! {
        <div class="row quiet skeletons" role="group" aria-label={words.skeletons}>
            <span class="hint">{ words.skeletons }</span>
            for language in Language::IN_PAGE {
                <Button key={language as usize} on_click={write(language)}>{ language.name() }</Button>
            }
        </div>
    }
}
