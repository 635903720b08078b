//! The entries for what surrounds the views, and for editing a board.

use rookery::state::link::{BadKey, View};
use rookery::teach::examples::Example;
use rookery::{Notice, ReadError, Square};

pub struct Page {
    pub name: &'static str,
    /// The language's tag for HTML, and its short name for itself.
    pub tag: &'static str,
    pub language: &'static str,
    pub views: &'static str,
    pub view: fn(View) -> &'static str,
    pub share: &'static str,
    pub share_link: &'static str,
    pub share_hidden: &'static str,
    pub share_embed: &'static str,
    pub open_full: &'static str,
    pub go_back: &'static str,
    pub link_copied: &'static str,
    pub copied: &'static str,
    pub copy_by_hand: &'static str,
    pub switch_theme: &'static str,
    pub close: &'static str,
    pub previous_page: &'static str,
    pub next_page: &'static str,
    pub fewer: fn(&'static str) -> String,
    pub more: fn(&'static str) -> String,
    pub number_from_to: fn(&str, &str) -> String,
    pub bad_link: fn(BadKey) -> &'static str,
    pub unreadable_save: &'static str,
    pub new_release: &'static str,
    pub reload: &'static str,
}

pub struct Help {
    pub title: &'static str,
    /// A heading, then keys separated by spaces, each set with what it does.
    pub groups: [(&'static str, &'static [(&'static str, &'static str)]); 3],
}

pub struct Editor {
    pub board: &'static str,
    pub cell: fn(Square) -> String,
    pub rook_here: &'static str,
    pub hole_here: &'static str,
    pub examples: &'static str,
    /// A name, and why the board is interesting.
    pub example: fn(Example) -> (&'static str, &'static str),
    pub size: fn(usize, usize) -> String,
    pub rows: &'static str,
    pub columns: &'static str,
    pub both_sides: &'static str,
    pub undo: &'static str,
    pub redo: &'static str,
    pub fill: &'static str,
    pub clear: &'static str,
    pub invert: &'static str,
    pub random: &'static str,
    pub zoom_in: &'static str,
    pub zoom_out: &'static str,
    pub pan: &'static str,
    pub as_text: &'static str,
    pub board_text: &'static str,
    pub text_hint: &'static str,
    pub copy_judge_input: &'static str,
    pub hint: &'static str,
    pub keys_hint: &'static str,
}

pub struct Import {
    pub open: &'static str,
    pub drop_here: &'static str,
    pub reading: &'static str,
    pub too_large: &'static str,
    pub unreadable: &'static str,
    pub no_cases: &'static str,
    pub error: fn(&ReadError) -> String,
    pub unchanged: &'static str,
    pub notice: fn(&Notice) -> String,
    pub more_notices: fn(usize) -> String,
    pub choose_case: fn(&str) -> String,
    pub case: fn(&str) -> String,
    pub page: &'static str,
}
