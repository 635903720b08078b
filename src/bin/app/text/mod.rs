//! Every word on the page. A language is one value of [`Text`], so a missing entry does not compile.
//!
//! Entries that take a `&str` are given numbers already written out.

mod debugging;
mod en;
mod learning;
mod searching;
mod zh;

use std::cell::Cell;

use rookery::Method;
use rookery::state::link::{BadKey, Locale, View};
use rookery::teach::examples::Example;
use rookery::{Notice, ReadError, Square};

pub use self::debugging::{Judge, Lab};
pub use self::learning::{Lesson, LessonPage, Puzzles};
pub use self::searching::{Player, Search, Tree};

type Words = &'static str;

thread_local! {
    static LOCALE: Cell<Locale> = Cell::default();
}

/// The table for the page's language.
pub fn text() -> &'static Text {
    text_in(locale())
}

/// Anything that keeps words between renders must depend on this.
pub fn locale() -> Locale {
    LOCALE.get()
}

pub fn text_in(locale: Locale) -> &'static Text {
    match locale {
        Locale::English => &en::TEXT,
        Locale::Chinese => &zh::TEXT,
    }
}

/// Takes effect on whatever is drawn next.
pub fn set_locale(locale: Locale) {
    LOCALE.set(locale);
}

/// A wait as a round number of seconds, minutes or hours, with that one of the `units`.
fn rounded(seconds: u64, units: [Words; 3]) -> (u64, Words) {
    match seconds {
        ..55 => (seconds + 1, units[0]),
        55..5400 => ((seconds + 30) / 60, units[1]),
        _ => ((seconds + 1800) / 3600, units[2]),
    }
}

fn duration(ms: u64) -> String {
    if ms < 1000 { format!("{ms} ms") } else { format!("{}.{} s", ms / 1000, ms % 1000 / 100) }
}

pub struct Text {
    pub page: Page,
    pub help: Help,
    pub editor: Editor,
    pub import: Import,
    pub answer: Answer,
    pub chart: Chart,
    pub heat: Heat,
    pub gallery: Gallery,
    pub search: Search,
    pub player: Player,
    pub tree: Tree,
    pub lab: Lab,
    pub judge: Judge,
    pub puzzle: Puzzles,
    pub lesson: Lesson,
}

pub struct Page {
    pub name: Words,
    /// The language's tag for HTML, and its short name for itself.
    pub tag: Words,
    pub language: Words,
    pub views: Words,
    pub view: fn(View) -> Words,
    pub share: Words,
    pub share_link: Words,
    pub share_hidden: Words,
    pub share_embed: Words,
    pub open_full: Words,
    pub go_back: Words,
    pub link_copied: Words,
    pub copied: Words,
    pub copy_by_hand: Words,
    pub switch_theme: Words,
    pub close: Words,
    pub previous_page: Words,
    pub next_page: Words,
    pub fewer: fn(Words) -> String,
    pub more: fn(Words) -> String,
    pub number_from_to: fn(&str, &str) -> String,
    pub bad_link: fn(BadKey) -> Words,
    pub unreadable_save: Words,
    pub new_release: Words,
    pub reload: Words,
}

pub struct Help {
    pub title: Words,
    /// A heading, then keys separated by spaces, each set with what it does.
    pub groups: [(Words, &'static [(Words, Words)]); 3],
}

pub struct Editor {
    pub board: Words,
    pub cell: fn(Square) -> String,
    pub rook_here: Words,
    pub hole_here: Words,
    pub examples: Words,
    /// A name, and why the board is interesting.
    pub example: fn(Example) -> (Words, Words),
    pub size: fn(usize, usize) -> String,
    pub rows: Words,
    pub columns: Words,
    pub both_sides: Words,
    pub undo: Words,
    pub redo: Words,
    pub fill: Words,
    pub clear: Words,
    pub invert: Words,
    pub random: Words,
    pub zoom_in: Words,
    pub zoom_out: Words,
    pub pan: Words,
    pub as_text: Words,
    pub board_text: Words,
    pub text_hint: Words,
    pub copy_judge_input: Words,
    pub hint: Words,
    pub keys_hint: Words,
}

pub struct Import {
    pub open: Words,
    pub drop_here: Words,
    pub reading: Words,
    pub too_large: Words,
    pub unreadable: Words,
    pub no_cases: Words,
    pub error: fn(&ReadError) -> String,
    pub unchanged: Words,
    pub notice: fn(&Notice) -> String,
    pub more_notices: fn(usize) -> String,
    pub choose_case: fn(&str) -> String,
    pub case: fn(&str) -> String,
    pub page: Words,
}

pub struct Answer {
    pub region: Words,
    pub rooks: Words,
    /// From whether there is exactly one way, and k.
    pub ways: fn(bool, usize) -> String,
    pub counting: Words,
    pub hidden: Words,
    pub reveal: Words,
    /// From the method and the milliseconds that it took.
    pub how: fn(Method, u64) -> String,
    pub not_started: Words,
    /// From seconds, as is the next.
    pub would_take: fn(u64) -> String,
    pub time_left: fn(u64) -> String,
    pub start: Words,
    pub cancel: Words,
    pub waiting_for_k: Words,
    pub out_of_reach: Words,
    pub not_counted: fn(usize) -> String,
    /// From the largest k that would work.
    pub too_hard: fn(usize) -> String,
    pub at_most: fn(usize) -> String,
    pub use_k: fn(usize) -> String,
    pub copy: Words,
}

pub struct Chart {
    pub title: Words,
    pub bar: fn(usize, &str) -> String,
    pub log_scale: Words,
    pub table: Words,
    pub count: Words,
    pub export: Words,
    pub download_csv: Words,
    pub copy_csv: Words,
    pub copy_polynomial: Words,
    pub too_hard: Words,
}

pub struct Heat {
    pub switch: Words,
    pub legend: Words,
    pub share: fn(&str) -> String,
    pub working: Words,
    pub nothing: Words,
    pub too_hard: Words,
}

pub struct Gallery {
    pub title: Words,
    /// From the first and last numbers on the page, and the total if it is known.
    pub range: fn(&str, &str, Option<&str>) -> String,
    pub placement: fn(&str) -> String,
    pub no_rooks: Words,
    pub none: Words,
    pub too_hard: Words,
    pub finding: Words,
    pub go_to: Words,
    pub number: Words,
    pub go: Words,
    pub last: Words,
    pub first: Words,
    pub random: Words,
    pub watch: Words,
    pub hide: Words,
    pub show: Words,
}
