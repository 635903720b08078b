//! A step's question, and what is said of an answer.

use std::rc::Rc;

use rookery::state::Action;
use rookery::teach::lesson::{Key, Step};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::context::{use_store, use_text};
use crate::text::numbers::parse_whole;
use crate::ui::button::Button;
use crate::ui::fields::on_enter;

#[derive(Properties, PartialEq)]
pub struct QuestionProps {
    pub step: Step,
    pub answer_key: Rc<Key>,
    pub is_passed: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Given {
    Nothing,
    NotANumber,
    /// A number, or the index of a choice.
    Answer(u64),
}

#[component]
pub fn Question(props: &QuestionProps) -> Html {
    let words = &use_text().lesson;
    let store = use_store();
    let step = props.step;
    let page = (words.page)(step, &props.answer_key);
    let right = Given::Answer(props.answer_key.answer);

    let given = use_state(|| if props.is_passed { right } else { Given::Nothing });
    let give = use_callback(given.setter(), move |answer, given| {
        given.set(answer);
        if answer == right {
            store.dispatch(Action::Pass(step));
        }
    });
    let field = use_node_ref();
    let check = use_callback((field.clone(), give.clone()), |(), (field, give)| {
        if let Some(field) = field.cast::<HtmlInputElement>() {
            give.emit(parse_whole(&field.value()).map_or(Given::NotANumber, Given::Answer));
        }
    });
    // A step that was passed before opens with its answer filled in.
    let earlier_answer = props.is_passed.then_some(props.answer_key.answer);
    use_effect_with(field.clone(), move |field| {
        if let Some(answer) = earlier_answer
            && let Some(field) = field.cast::<HtmlInputElement>()
        {
            field.set_value(&answer.to_string());
        }
    });

    let reply = match *given {
        Given::Nothing => Html::default(),
        Given::NotANumber => html! { <p>{ words.type_a_number }</p> },
        answer if answer == right => html! {
            <p><strong class="good">{ words.right }</strong>{ " " }{ page.why }</p>
        },
        Given::Answer(wrong) => html! {
            <p>
                <strong class="bad">{ words.not_yet }</strong>{ " " }
                { (words.correction)(step, &props.answer_key, wrong) }
            </p>
        },
    };
    html! {
        <div class="stack">
            <h3>{ page.question }</h3>
            if page.choices.is_empty() {
                <div class="entry row">
                    <input
                        ref={field}
                        type="text"
                        inputmode="numeric"
                        autocomplete="off"
                        enterkeyhint="go"
                        maxlength="15"
                        aria-label={words.your_answer}
                        onkeydown={on_enter(check.clone())}
                    />
                    <Button on_click={check}>{ words.check }</Button>
                </div>
            } else {
                <div class="stack choices">
                    for (index, &choice) in (0..).zip(page.choices) {
                        <Button
                            key={index}
                            pressed={*given == Given::Answer(index)}
                            on_click={give.reform(move |()| Given::Answer(index))}
                        >
                            { choice }
                        </Button>
                    }
                </div>
            }
            <div class="reply" aria-live="polite" data-testid="reply">{ reply }</div>
        </div>
    }
}
