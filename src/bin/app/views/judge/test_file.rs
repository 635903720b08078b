//! The way to a test file.

use std::rc::Rc;

use rookery::state::JudgeEdit;
use rookery::teach::judge::test_file;
use yew::prelude::*;

use crate::browser::files::download;
use crate::context::{use_store, use_text};
use crate::ui::button::Button;
use crate::ui::fields::typed;

#[derive(Properties, PartialEq)]
pub struct TestFileCardProps {
    pub seed: Rc<str>,
}

#[derive(Clone, Copy)]
enum Download {
    Input,
    Answers,
    Nothing,
}

#[component]
pub fn TestFileCard(props: &TestFileCardProps) -> Html {
    let words = &use_text().judge;
    let store = use_store();
    let oninput = store.callback(|event: InputEvent| JudgeEdit::SetSeed(typed(&event).into()));
    let take = Callback::from(move |wanted| {
        let file = test_file(&store.latest().judge_texts.seed);
        match wanted {
            Download::Input => download("test.in", "text/plain", &file.input),
            Download::Answers => download("test.out", "text/plain", &file.output),
            Download::Nothing => {}
        }
        // Whichever is pressed, the file becomes the input, so that an output is checked against it.
        store.dispatch(JudgeEdit::LoadInput(file.input.into()));
    });
    html! {
        <section class="card test-file" aria-label={words.test_file}>
            <div>
                <h2 class="title">{ words.test_file }</h2>
                <p>{ words.test_file_hint }</p>
            </div>
            <div class="row quiet">
                <Button class="primary" on_click={take.reform(|()| Download::Input)}>
                    { words.download_test }
                </Button>
                <Button on_click={take.reform(|()| Download::Answers)}>{ words.download_expected }</Button>
                <Button on_click={take.reform(|()| Download::Nothing)}>{ words.use_test }</Button>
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
            </div>
        </section>
    }
}
