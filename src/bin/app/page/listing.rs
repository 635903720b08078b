//! How code is shown: in the language that the person last chose, and in the style of the state.

use rookery::state::link::View;
use rookery::state::{Action, DraftEdit, Edit};
use rookery::teach::search::Program;
use rookery::teach::search::listing::{Listing, Style, source};
use yew::prelude::*;

use crate::browser::preferences;
use crate::context::{ListingChoice, Store};

#[hook]
pub fn use_listing_choice(store: &Store, style: Style) -> ListingChoice {
    let language = use_state_eq(preferences::code_language);
    let set_language = use_callback(language.setter(), |choice, language| {
        preferences::save_code_language(choice);
        language.set(choice);
    });
    let set_style =
        use_callback(store.clone(), |style, store| store.dispatch(Action::SetStyle(style)));
    let edit = use_callback(store.clone(), |(program, listing): (Program, Listing), store| {
        let code = source(listing, program);
        store.visit(vec![
            Edit::SetPiece(program.piece).into(),
            DraftEdit::Open(code.into()).into(),
            Action::Show(View::Code),
        ]);
    });
    ListingChoice { listing: Listing { language: *language, style }, set_language, set_style, edit }
}
