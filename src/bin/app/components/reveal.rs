//! What stands in for an answer that is hidden.

use rookery::state::Action;

use super::buttons::button;
use crate::markup::*;
use crate::shell::Shell;
use crate::text::text;

pub fn reveal(shell: &Shell) -> Tag {
    button(text().answer.reveal, shell.on_action(Action::Reveal)).class("reveal")
}

/// A card in place of one that would give the answer away.
pub fn hidden_card(shell: &Shell) -> Tag {
    div("card")
        .child(div("row spread").child(tag("p").child(text().answer.hidden)).child(reveal(shell)))
}
