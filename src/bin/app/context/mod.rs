//! What the page provides to every component, through Yew's contexts.

mod store;

use std::rc::Rc;

use rookery::Piece;
use rookery::state::link::Locale;
use rookery::teach::search::Program;
use rookery::teach::search::listing::{Language, Listing, Style};
use yew::prelude::*;

pub use self::store::{Store, use_new_store, use_store};
use crate::text::{Text, text_in};

#[hook]
pub fn use_locale() -> Locale {
    use_context().expect("the page provides a language")
}

/// The words of the page's language. The component is drawn again when that changes.
#[hook]
pub fn use_text() -> &'static Text {
    text_in(use_locale())
}

/// Whether counts, and all that gives them away, are to be kept from view.
#[derive(Clone, Copy, PartialEq)]
pub struct HidesAnswer(pub bool);

#[hook]
pub fn use_hides_answer() -> bool {
    let HidesAnswer(hides_answer) = use_context().expect("the page says whether to hide answers");
    hides_answer
}

/// Whether the page is laid out for a projector.
#[derive(Clone, Copy, PartialEq)]
pub struct IsPresenting(pub bool);

#[hook]
pub fn use_is_presenting() -> bool {
    let IsPresenting(is_presenting) =
        use_context().expect("the page says whether it is presenting");
    is_presenting
}

/// The number of a board's first row and column. Beside code it is 0, as in the code, and elsewhere 1.
#[derive(Clone, Copy, PartialEq)]
pub struct FirstNumber(pub usize);

impl FirstNumber {
    pub fn of(is_beside_code: bool) -> Self {
        Self(if is_beside_code { 0 } else { 1 })
    }
}

#[hook]
pub fn use_first_number() -> usize {
    let FirstNumber(first) = use_context().expect("the page says how rows are numbered");
    first
}

/// The piece that is drawn, and spoken of.
#[hook]
pub fn use_piece() -> Piece {
    use_context().expect("the page provides a piece")
}

/// How code is shown, and the ways to change that.
#[derive(Clone, PartialEq)]
pub struct ListingChoice {
    pub listing: Listing,
    pub set_language: Callback<Language>,
    pub set_style: Callback<Style>,
    /// Opens a program in the Code view.
    pub edit: Callback<(Program, Listing)>,
}

#[hook]
pub fn use_listing() -> ListingChoice {
    use_context().expect("the page provides a listing")
}

/// Something to put on the clipboard.
#[derive(Clone, PartialEq)]
pub enum Clip {
    Text(String),
    Link(String),
}

impl Clip {
    pub fn contents(&self) -> &str {
        match self {
            Self::Text(contents) | Self::Link(contents) => contents,
        }
    }
}

/// The way to copy, with a confirmation.
#[hook]
pub fn use_copy() -> Callback<Clip> {
    use_context().expect("the page provides a clipboard")
}

/// A text to read.
#[derive(Clone, PartialEq)]
pub enum Source {
    Text(String),
    File(web_sys::File),
    /// A text, and the mark that the person has said is its tile.
    Marked(Rc<str>, char),
}

/// Where a text goes.
#[derive(Clone, Copy, PartialEq)]
pub enum Target {
    Board,
    JudgeInput,
    /// The box for the output of the person's own program.
    OwnOutput,
    /// Whichever of those two the text is fit for.
    JudgeInputOrOutput,
    Editor,
}

/// The way to read a text of any size, and to report what went wrong with it.
#[hook]
pub fn use_import() -> Callback<(Source, Target)> {
    use_context().expect("the page provides a reader")
}
