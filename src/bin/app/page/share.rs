//! The menu's items for sharing: the link to what is on screen in several forms, and presenting.

use rookery::state::link::Link;
use yew::prelude::*;

use super::presenting::start_presenting;
use crate::browser::address;
use crate::context::{Clip, use_copy, use_store, use_text};
use crate::ui::menu::MenuItem;

#[derive(Properties, PartialEq)]
pub struct ShareItemsProps {
    pub link: Link,
}

#[component]
pub fn ShareItems(ShareItemsProps { link }: &ShareItemsProps) -> Html {
    let text = use_text();
    let words = &text.page;
    let store = use_store();
    let copy = use_copy();
    let copy_as = |form: fn(Link) -> Clip| {
        let link = link.clone();
        copy.reform(move |()| form(link.clone()))
    };
    html! {
        <>
            <MenuItem starts_group=true on_click={copy_as(plain_link)}>{ words.share_link }</MenuItem>
            if link.view.shows_own_board() {
                <MenuItem on_click={copy_as(link_without_answer)}>{ words.share_hidden }</MenuItem>
            }
            <MenuItem on_click={copy_as(embedding_code)}>{ words.share_embed }</MenuItem>
            <MenuItem on_click={move |()| start_presenting(&store)}>{ text.help.present }{ " (F)" }</MenuItem>
            if address::is_local_file() {
                <p class="menu-note" role="note">{ words.share_from_file }</p>
            }
        </>
    }
}

fn plain_link(link: Link) -> Clip {
    Clip::Link(address::with_fragment(&link.fragment()))
}

fn link_without_answer(mut link: Link) -> Clip {
    link.display.hides_answer = true;
    plain_link(link)
}

fn embedding_code(mut link: Link) -> Clip {
    link.display.is_embedded = true;
    let source = address::with_fragment(&link.fragment()).replace('&', "&amp;");
    let look = r#"title="Rookery" width="100%" height="720" style="border:0""#;
    Clip::Text(format!(r#"<iframe src="{source}" {look} allow="clipboard-write"></iframe>"#))
}
