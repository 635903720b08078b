//! Whether an output is right, and if not, what is wrong with it.

use std::rc::Rc;

use rookery::state::link::View;
use rookery::state::{Action, Setup};
use rookery::teach::judge::Output;
use yew::prelude::*;

use super::run::JudgeRun;
use crate::context::{Store, use_store, use_text};
use crate::text::Text;
use crate::text::numbers::grouped;
use crate::ui::button::Button;
use crate::ui::thumbnail::Thumbnail;

/// No more of a wrong answer than this many characters is quoted.
const MAX_QUOTED: usize = 100;

#[derive(Properties, PartialEq)]
pub struct VerdictProps {
    pub output: Rc<Output>,
    pub run: Rc<JudgeRun>,
}

#[component]
pub fn Verdict(props: &VerdictProps) -> Html {
    let text = use_text();
    let words = &text.judge;
    let store = use_store();
    let output = &props.output;
    let expected = &props.run.answers;
    if output.is_accepted(expected) {
        return html! {
            <>
                <h3 class="title good">{ words.accepted }</h3>
                <p>{ (words.all_right)(expected.len()) }</p>
            </>
        };
    }

    let given = output.count;
    let wanted = expected.len();
    let first_wrong = output.first_difference(expected);
    let first_missing = (given < wanted).then_some(given);
    html! {
        <>
            <h3 class="title bad">{ words.rejected }</h3>
            if first_wrong.is_some() {
                <p>{ (words.wrong_count)(output.differences(expected).count(), wanted) }</p>
            } else if given > 0 {
                <p>{ (words.right_so_far)(given.min(wanted)) }</p>
            }
            if given != wanted {
                <p>{ (words.wrong_length)(given, wanted) }</p>
            }
            if let Some((line, stray)) = &output.stray {
                <p>{ (words.stray)(*line, stray) }</p>
            }
            if let Some(line) = output.crowded {
                <p>{ (words.crowded)(line) }</p>
            }
            if let Some(index) = first_wrong.or(first_missing) {
                { view_case(index, props, &store, text) }
            }
        </>
    }
}

fn view_case(index: usize, props: &VerdictProps, store: &Store, text: &Text) -> Html {
    let setup = Setup::from(props.run.question(index));
    let name = format!("{}, k = {}", (text.import.case)(&grouped(&(index + 1))), setup.k);
    let printed: Option<String> = props
        .output
        .answers
        .get(index)
        .map(|(answer, _)| answer.chars().take(MAX_QUOTED).collect());
    let board = setup.board.clone();
    html! {
        <Button class="pictured large" on_click={store.visit_callback(Action::to_open(setup, View::Count))}>
            <Thumbnail {board} />
            <span>
                <strong>{ name }</strong>
                <span>{ (text.judge.difference)(&props.run.answers[index], printed.as_deref()) }</span>
                <small>{ text.judge.open_case }</small>
            </span>
        </Button>
    }
}
