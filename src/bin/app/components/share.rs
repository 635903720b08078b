//! The Share button. It copies the link at once, and offers other forms of it.

use rookery::internal::formats::link::{Display, Link};

use super::menu::{Menu, item};
use crate::browser::address;
use crate::markup::*;
use crate::shell::use_shell;
use crate::text::text;

#[derive(PartialEq)]
pub struct Share(pub Link);
part!(Share, use_share);

#[hook]
fn use_share(props: &Share) -> Menu {
    let (words, shell, display) = (&text().page, use_shell(), props.0.display);
    let copy = |display: Display| {
        let link = Link { display, ..props.0.clone() };
        shell.on_copy(words.link_copied, move || address::with_fragment(&link.fragment()))
    };
    let hidden = item(words.share_hidden, copy(Display { hides_answer: true, ..display }));
    let items = [
        Some(item(words.share_link, copy(display))),
        props.0.view.shows_own_board().then_some(hidden),
    ];
    Menu { on_open: copy(display), ..Menu::new(words.share, "", list(items)) }
}
