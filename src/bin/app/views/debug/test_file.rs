//! The test file, and the field for its seed.

use std::rc::Rc;

use rookery::state::JudgeEdit;
use rookery::teach::judge::{test_file, written};
use yew::prelude::*;

use crate::context::{use_store, use_text};
use crate::ui::fields::typed;

#[hook]
pub fn use_test_input(seed: Rc<str>) -> Rc<str> {
    let input = use_memo(seed, |seed| Rc::<str>::from(written(&test_file(seed))));
    Rc::clone(&input)
}

#[derive(Properties, PartialEq)]
pub struct SeedFieldProps {
    pub seed: Rc<str>,
}

#[component]
pub fn SeedField(props: &SeedFieldProps) -> Html {
    let words = &use_text().debug;
    let oninput =
        use_store().callback(|event: InputEvent| JudgeEdit::SetSeed(typed(&event).into()));
    html! {
        <label class="row seed">
            { words.seed }
            <input
                type="text"
                autocomplete="off"
                maxlength="100"
                value={props.seed.clone()}
                aria-label={words.seed}
                {oninput}
            />
        </label>
    }
}
