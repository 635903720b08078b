//! The list of keys.

use wasm_bindgen::JsCast;

use super::buttons::icon_button;
use super::dialog::Dialog;
use super::icon::Icon;
use crate::browser;
use crate::callbacks::{Pick, setter};
use crate::hooks::use_window_event;
use crate::markup::*;
use crate::text::text;

#[derive(PartialEq)]
pub struct Help;
part!(Help, use_help);

#[hook]
fn use_help(_props: &Help) -> Html {
    let (words, is_open) = (&text().help, use_state(|| false));
    let asks = |event: Event| {
        let is_typing = browser::is_within(&event, "input[type=text], textarea, dialog");
        (event.dyn_ref::<KeyboardEvent>()?.key() == "?" && !is_typing).then_some(())
    };
    use_window_event("keydown", setter(&is_open, true).pick(asks));
    let dialog = is_open.then(|| {
        let groups = words.groups.iter().map(|&(heading, rows)| {
            let rows = rows.iter().map(|&(keys, effect)| {
                let keys = keys.split(' ').map(|key| tag("kbd").child(key));
                fragment(tag("dt").children(keys), tag("dd").child(effect))
            });
            fragment(tag("h3").child(heading), tag("dl").class("keys").children(rows))
        });
        Dialog::new(words.title, setter(&is_open, false), list(groups))
    });
    fragment(icon_button(Icon::HELP, words.title, setter(&is_open, true)), dialog)
}
