//! The first two steps: getting the test input, and running a program on it.

use std::rc::Rc;

use rookery::state::JudgeEdit;
use rookery::teach::judge::TEST_CASES;
use yew::prelude::*;

use crate::browser::files::download;
use crate::context::{Clip, use_copy, use_store, use_text};
use crate::ui::button::{Button, IconButton};
use crate::ui::icon::Icon;

/// Each language, and the command that runs a program in it on the test file.
const COMMANDS: [(&str, &str); 5] = [
    ("C++", "g++ solution.cpp && ./a.out < test.in"),
    ("C", "gcc solution.c && ./a.out < test.in"),
    ("Python", "python3 -u solution.py < test.in"),
    ("Java", "java Main.java < test.in"),
    ("Rust", "rustc -O solution.rs && ./solution < test.in"),
];

#[derive(Properties, PartialEq)]
pub struct InputStepProps {
    pub test_input: Rc<str>,
}

#[component]
pub fn InputStep(props: &InputStepProps) -> Html {
    let words = &use_text().steps;
    let test_input = props.test_input.clone();
    // Whoever takes the file will paste its output next, so it becomes the input.
    let save = use_store().callback(move |()| {
        download("test.in", "text/plain", &test_input);
        JudgeEdit::LoadInput(test_input.clone())
    });
    html! {
        <li>
            <h3>{ words.get_input }</h3>
            <div class="row">
                <Button class="primary" on_click={save}>{ words.download_test }</Button>
                <p class="hint beside">{ (words.test_file)(TEST_CASES) }</p>
            </div>
        </li>
    }
}

#[derive(Properties, PartialEq)]
pub struct RunStepProps {
    pub test_input: Rc<str>,
}

#[component]
pub fn RunStep(props: &RunStepProps) -> Html {
    let words = &use_text().steps;
    let copy = use_copy();
    let chosen = use_state(|| COMMANDS[0].1);
    let command = *chosen;
    let copy_command = copy.reform(move |()| Clip::Text(command.to_owned()));
    let test_input = props.test_input.clone();
    let copy_input = use_store().callback(move |()| {
        copy.emit(Clip::Text(test_input.to_string()));
        JudgeEdit::LoadInput(test_input.clone())
    });
    let languages = COMMANDS.map(|(language, its_command)| {
        let chosen = chosen.setter();
        let on_click = move |()| chosen.set(its_command);
        html! { <Button key={language} pressed={its_command == command} {on_click}>{ language }</Button> }
    });
    html! {
        <li>
            <h3>{ words.run_it }</h3>
            <div class="row quiet languages" role="group" aria-label={words.language}>
                { Html::from_iter(languages) }
            </div>
            <div class="command quiet">
                <code>{ command }</code>
                <IconButton icon={Icon::COPY} label={words.copy_command} on_click={copy_command} />
            </div>
            <div class="row quiet">
                <Button on_click={copy_input}>{ words.copy_test }</Button>
                <p class="hint beside">{ words.online_compiler }</p>
            </div>
        </li>
    }
}
