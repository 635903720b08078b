//! The box for judge input, and what is wrong with it.

use std::rc::Rc;

use rookery::state::{JudgeEdit, JudgeTexts};
use rookery::teach::judge::sample;
use yew::prelude::*;

use super::copy_and_save::CopyAndSave;
use super::run::JudgeRun;
use super::test_file::SeedField;
use crate::context::{Source, Target, use_import, use_store, use_text};
use crate::panels::read_notices::Assumptions;
use crate::ui::button::{Button, IconButton};
use crate::ui::fields::OpenFile;
use crate::ui::icon::Icon;
use crate::ui::text_box::{Edited, TextBox};

#[derive(Properties, PartialEq)]
pub struct InputCardProps {
    pub texts: JudgeTexts,
    pub test_input: Rc<str>,
    pub run: Option<Rc<JudgeRun>>,
}

#[component]
pub fn InputCard(props: &InputCardProps) -> Html {
    let text = use_text();
    let words = &text.debug;
    let store = use_store();
    let import = use_import();
    let run = props.run.as_deref();
    let fault = run.and_then(|run| run.fault.as_ref());
    let fault = fault.map(|fault| (fault.line(), fault.message(text)));
    let read = run.map(|run| run.input.clone()).filter(|input| !input.cases.is_empty());
    let input = props.texts.input.clone();
    let test_input = props.test_input.clone();
    let use_test_file = store.callback(move |()| JudgeEdit::LoadInput(test_input.clone()));

    html! {
        <section class="card judge-input" aria-label={words.input}>
            <div class="row quiet">
                <h3>{ words.input }</h3>
                <span class="gap" />
                <CopyAndSave
                    contents={move |()| input.to_string()}
                    file_name="rookery.in"
                    copy_label={words.copy_input}
                    save_label={words.save_input}
                />
            </div>
            <TextBox
                contents={&props.texts.input}
                label={words.input}
                placeholder={words.input_placeholder}
                test_id="judge-input"
                {fault}
                is_whole={|pasted: String| pasted.contains("-1") && pasted.contains(['#', '.'])}
                on_edit={store.callback(|edited: Edited| JudgeEdit::TypeInput(edited.contents))}
                on_replace={import.reform(|pasted| (Source::Text(pasted), Target::JudgeInput))}
            />
            if let Some(input) = read {
                <Assumptions {input} />
            }
            <div class="row quiet">
                <OpenFile on_open={import.reform(|file| (Source::File(file), Target::JudgeInput))} />
                <Button on_click={store.callback(|()| JudgeEdit::LoadInput(sample().into()))}>
                    { words.sample }
                </Button>
                <Button on_click={store.callback(|()| JudgeEdit::LoadInput("".into()))}>
                    { text.editor.clear }
                </Button>
                <Button test_id="use-test-file" on_click={use_test_file}>{ words.use_test }</Button>
                <SeedField seed={&props.texts.seed} />
                <span class="gap" />
                <IconButton
                    icon={Icon::UNDO}
                    label={words.take_back}
                    is_once=true
                    disabled={props.texts.replaced.is_none()}
                    on_click={store.callback(|()| JudgeEdit::TakeBack)}
                />
            </div>
        </section>
    }
}
