//! The Share button. It copies the link at once, and offers other forms of it.

use rookery::state::link::{Display, Link};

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
    let embedded = Link { display: Display { is_embedded: true, ..display }, ..props.0.clone() };
    let snippet = shell.on_copy(words.copied, move || {
        let source = address::with_fragment(&embedded.fragment()).replace('&', "&amp;");
        let look = r#"title="Rookery" width="100%" height="720" style="border:0""#;
        format!(r#"<iframe src="{source}" {look} allow="clipboard-write"></iframe>"#)
    });
    let items = [
        Some(item(words.share_link, copy(display))),
        props.0.view.shows_own_board().then_some(hidden),
        Some(item(words.share_embed, snippet)),
    ];
    Menu { on_open: copy(display), ..Menu::new(words.share, "", list(items)) }
}
