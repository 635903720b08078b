//! The entries for what surrounds the views.

use rookery::state::link::{BadKey, View};

pub struct Page {
    pub name: &'static str,
    /// The language's tag for HTML, and its name for itself.
    pub tag: &'static str,
    pub language: &'static str,
    pub views: &'static str,
    pub view: fn(View) -> &'static str,
    /// What the whole page is for.
    pub tagline: &'static str,
    pub watch_the_search: &'static str,
    pub stop_presenting: &'static str,
    /// The part of the Debug tab that takes a pasted output.
    pub paste_output: &'static str,
    pub menu: &'static str,
    pub share_link: &'static str,
    pub share_hidden: &'static str,
    pub share_embed: &'static str,
    pub share_from_file: &'static str,
    pub open_full: &'static str,
    pub go_back: &'static str,
    pub link_copied: &'static str,
    pub copied: &'static str,
    pub copy_by_hand: &'static str,
    pub switch_theme: &'static str,
    pub close: &'static str,
    pub details: &'static str,
    pub previous_page: &'static str,
    pub next_page: &'static str,
    pub fewer: fn(&'static str) -> String,
    pub more: fn(&'static str) -> String,
    pub number_from_to: fn(&str, &str) -> String,
    /// For a view that places rooks although the board is set to queens.
    pub rooks_only: fn(View) -> &'static str,
    pub bad_link: fn(BadKey) -> &'static str,
    pub unreadable_save: &'static str,
    pub not_kept: &'static str,
    pub texts_not_kept: &'static str,
    pub new_release: &'static str,
    pub reload: &'static str,
}

pub struct Help {
    pub title: &'static str,
    /// One paragraph a line, as is the guide.
    pub about: fn(View) -> &'static str,
    pub teachers: &'static str,
    pub for_teachers: &'static str,
    pub present: &'static str,
    pub worksheet: &'static str,
    pub keys: &'static str,
    /// A heading, then keys separated by spaces, each set with what it does.
    pub groups: [(&'static str, &'static [(&'static str, &'static str)]); 4],
}
