//! English for what surrounds the views.

use rookery::state::link::{BadKey, View};

use crate::text::entries::Page;

pub const PAGE: Page = Page {
    name: "Rookery",
    tag: "en",
    language: "English",
    views: "Views",
    view: |view| match view {
        View::Count => "Count",
        View::Watch => "Watch",
        View::Bugs => "Bug lab",
        View::Debug => "Debug",
        View::Code => "Your program",
        View::Puzzles => "Puzzles",
        View::Learn => "Learn",
        View::Worksheet => "Worksheet",
    },
    tagline: "Learn backtracking: in how many ways can rooks share this board?",
    watch_the_search: "Watch the search",
    stop_presenting: "Stop presenting",
    paste_output: "Paste its output",
    menu: "Menu",
    share_link: "Copy the link",
    share_hidden: "Copy it with the answer hidden",
    share_embed: "Copy the code to embed it",
    share_from_file: "This copy of Rookery is a file on your computer, so its links open only there. To share, use a copy on a website.",
    open_full: "Open in Rookery",
    go_back: "Go back",
    link_copied: "Link copied",
    copied: "Copied",
    copy_by_hand: "Copy this text",
    switch_theme: "Switch between light and dark",
    close: "Close",
    details: "Details",
    previous_page: "Previous page",
    next_page: "Next page",
    fewer: |label| format!("{label}: one fewer"),
    more: |label| format!("{label}: one more"),
    number_from_to: |least, most| format!("Type a whole number from {least} to {most}."),
    rooks_only: |view| match view {
        View::Debug => "The judge’s problem is about rooks, so this stays with them.",
        View::Puzzles => "The puzzles stay with rooks. Your own board keeps its queens.",
        _ => "The broken programs stay with rooks, so that is what stands on your board here.",
    },
    bad_link: |key| match key {
        BadKey::Board => "The board in this link is damaged or cut short, so another is shown.",
        BadKey::BoardTooLarge => {
            "The board in this link is larger than the limit of 64 × 64, so another is shown."
        }
        BadKey::Pins => {
            "The pins in this link cannot all stand on its board, so they were ignored."
        }
        BadKey::K => "The k in this link is not a whole number, so it was ignored.",
        BadKey::Piece => "The piece in this link is neither rook nor queen, so it was ignored.",
        BadKey::Program => {
            "This link names a program or a switch that does not exist, so that was ignored."
        }
        BadKey::Regions => {
            "The regions in this link need one letter for each cell of its board, so they were ignored."
        }
        BadKey::Step => {
            "The step in this link is not a step number, so the search starts from the beginning."
        }
        BadKey::Bug => "This link names a bug that does not exist, so that was ignored.",
        BadKey::Puzzle => {
            "This link names a puzzle or a level that does not exist, so another is shown."
        }
        BadKey::Lesson => "The course has no step of that name.",
        BadKey::Lecture => {
            "There are two lectures, 1 and 2, and this link names no part of either."
        }
        BadKey::Display => {
            "This link has a value for hide, embed, present or lang that does not exist, so that was ignored."
        }
        BadKey::View => "This link asks for a view that does not exist, so it opens on the count.",
    },
    unreadable_save: "Some of your saved boards or progress could not be read: it is damaged, or comes from a newer Rookery. That has been left as it was, and the rest is here.",
    not_kept: "This browser’s storage is full or blocked, so your boards, drafts and progress are not being kept. “My boards” can save them to a file.",
    texts_not_kept: "The texts in the Debug tab will not survive a reload: they are too long for this browser’s storage, or it is blocked.",
    new_release: "A new version of Rookery is ready.",
    reload: "Reload",
};
