//! The bugs, as entries of a list to choose from.

use rookery::teach::search::Bug;
use strum::IntoEnumIterator;
use yew::prelude::*;

use crate::context::use_text;

#[component]
pub fn BugOptions() -> Html {
    let text = use_text();
    let options = Bug::iter().map(|bug| {
        let (name, _) = (text.lab.bug)(bug);
        html! { <option key={bug as usize} value={bug.to_string()}>{ name }</option> }
    });
    options.collect()
}
