//! A step's question, and what is said of an answer.

use std::rc::Rc;

use rookery::state::Action;
use rookery::teach::lesson::{Key, Step};

use crate::components::buttons::toggle;
use crate::components::fields::{number_field, typed};
use crate::markup::*;
use crate::numbers::digits;
use crate::shell::use_shell;
use crate::text::text;

#[derive(PartialEq)]
pub struct Question {
    pub step: Step,
    pub key: Rc<Key>,
    pub is_passed: bool,
}
part!(Question, use_question);

#[hook]
fn use_question(props: &Question) -> Tag {
    let (words, shell, &Question { step, ref key, is_passed }) =
        (&text().lesson, use_shell(), props);
    let page = (words.page)(step, key);
    let draft = use_state(String::new);
    // The latest answer, which is `None` inside if it was no number.
    let given = use_state(|| is_passed.then_some(Some(key.answer)));
    let (right, set_given) = (key.answer, given.setter());
    let answer = Callback::from(move |answer: Option<u64>| {
        set_given.set(Some(answer));
        if answer == Some(right) {
            shell.act.emit(Action::Pass(step));
        }
    });

    let entry = if page.choices.is_empty() {
        let (typed_so_far, set_draft) = ((*draft).clone(), draft.setter());
        let field = number_field(words.your_answer)
            .attr("maxlength", "15")
            .value(typed_so_far.clone())
            .oninput(Callback::from(move |event: InputEvent| set_draft.set(typed(&event))));
        let onsubmit = answer.reform(move |event: SubmitEvent| {
            event.prevent_default();
            digits(&typed_so_far)?.parse().ok()
        });
        tag("form")
            .class("row")
            .onsubmit(onsubmit)
            .child(field)
            .child(tag("button").child(words.check))
    } else {
        div("stack choices").children(page.choices.iter().zip(0..).map(|(&choice, index)| {
            toggle(choice, *given == Some(Some(index)), answer.reform(move |_| Some(index)))
        }))
    };
    let reply = given.map(|given| {
        let (class, verdict, sentence) = match given {
            None => ("bad", "", words.type_a_number.to_owned()),
            Some(given) if given == right => ("good", words.right, page.why),
            Some(given) => ("bad", words.not_yet, (words.correction)(step, key, given)),
        };
        tag("p").child(tag("strong").class(class).child(verdict)).child(" ").child(sentence)
    });
    div("stack")
        .child(tag("h3").child(page.question))
        .child(entry)
        .child(div("reply").test_id("reply").attr("aria-live", "polite").child(reply))
}
