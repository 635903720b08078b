//! The third step: the box for the output of the person's own program.

use std::rc::Rc;

use rookery::state::JudgeEdit;
use rookery::teach::judge::{NO_OUTPUT, is_source};
use yew::prelude::*;

use crate::context::{Source, Target, use_import, use_store, use_text};
use crate::ui::button::Button;
use crate::ui::fields::OpenFile;
use crate::ui::text_box::{Edited, TextBox};

/// A paste of this many lines is a whole output, and not a part of what is in the box.
const WHOLE_LINES: usize = 20;

#[derive(Properties, PartialEq)]
pub struct PasteStepProps {
    pub printed: Rc<str>,
}

#[component]
pub fn PasteStep(PasteStepProps { printed }: &PasteStepProps) -> Html {
    let text = use_text();
    let words = &text.steps;
    let store = use_store();
    let import = use_import();
    let on_edit = {
        let (store, import) = (store.clone(), import.clone());
        move |Edited { contents, .. }| {
            if is_source(&contents) {
                import.emit((Source::Text(contents.to_string()), Target::Editor));
            } else {
                store.dispatch(JudgeEdit::SetPrinted(contents));
            }
        }
    };
    let set_printed =
        |contents: &'static str| store.callback(move |()| JudgeEdit::SetPrinted(contents.into()));
    html! {
        <li class="check-output">
            <h3>{ words.paste_output }</h3>
            <TextBox
                contents={printed}
                label={words.printed}
                placeholder={words.printed_placeholder}
                test_id="own-output"
                is_whole={|pasted: String| pasted.lines().count() >= WHOLE_LINES || is_source(&pasted)}
                {on_edit}
                on_replace={import.reform(|pasted| (Source::Text(pasted), Target::OwnOutput))}
            />
            <div class="row quiet">
                <OpenFile on_open={import.reform(|file| (Source::File(file), Target::OwnOutput))} />
                <Button disabled={!printed.is_empty()} on_click={set_printed(NO_OUTPUT)}>
                    { words.printed_nothing }
                </Button>
                <Button disabled={printed.is_empty()} on_click={set_printed("")}>
                    { text.editor.clear }
                </Button>
            </div>
        </li>
    }
}
