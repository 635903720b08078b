//! A question that is answered with a number or a choice.

use rookery::teach::course::{Question, Task, bit_mask_excerpt};
use rookery::teach::puzzle::Picture;
use yew::prelude::*;

use super::desk::use_work;
use super::parts::{Panel, Reply, SmallBoard, use_language, view_smaller, view_snippet};
use super::walks::Walks;
use crate::context::use_text;
use crate::text::Text;
use crate::text::numbers::parse_whole;
use crate::ui::board::Grid;
use crate::ui::button::Button;
use crate::ui::fields::{on_enter, typed};

#[derive(Clone, Copy, PartialEq)]
enum Given {
    Nothing,
    NotANumber,
    /// A number, or the index of a choice.
    Answer(u64),
}

/// The controls that take an answer, and the reply to it.
#[hook]
pub fn use_answer(question: Question) -> (Html, Reply) {
    let words = &use_text().course;
    let right = *use_memo(question, |question| question.answer());
    let work = use_work(Task::Ask(question), || (String::new(), Given::Nothing));
    let (text, given) = work.get();
    let is_right = given == Given::Answer(right);
    let on_input = work.callback(|work, event: InputEvent| *work = (typed(&event), Given::Nothing));
    let check = work.callback(|(text, given), ()| {
        *given = parse_whole(text).map_or(Given::NotANumber, Given::Answer)
    });
    let give = work.callback(|(_, given), answer| *given = answer);

    let controls = html! {
        if question.choices().is_empty() {
            <div class="entry row">
                <input
                    value={text}
                    type="text"
                    inputmode="numeric"
                    autocomplete="off"
                    enterkeyhint="go"
                    maxlength="15"
                    readonly={is_right}
                    aria-label={words.your_answer}
                    oninput={on_input}
                    onkeydown={on_enter(check.clone())}
                />
                <Button class={classes!((!is_right).then_some("primary"))} disabled={is_right} on_click={check}>{ words.check }</Button>
            </div>
        } else {
            <div class="choices">
                for (index, &choice) in (0..).zip(question.choices()) {
                    <Button
                        key={index}
                        pressed={given == Given::Answer(index)}
                        disabled={is_right && index != right}
                        on_click={give.reform(move |()| Given::Answer(index))}
                    >
                        <code>{ choice }</code>
                    </Button>
                }
            </div>
        }
    };
    let reply = match given {
        Given::Nothing => Reply::Nothing,
        Given::NotANumber => Reply::Note(words.type_a_number.to_owned()),
        Given::Answer(_) if is_right => Reply::Right,
        Given::Answer(wrong) => Reply::Wrong((words.correction)(question, wrong)),
    };
    (controls, reply)
}

#[derive(Properties, PartialEq)]
pub struct AskingProps {
    pub question: Question,
    pub on_done: Callback<()>,
}

#[component]
pub fn Asking(&AskingProps { question, ref on_done }: &AskingProps) -> Html {
    let text = use_text();
    let language = use_language();
    let (controls, reply) = use_answer(question);
    let picture = match question {
        Question::Mask => view_snippet(&bit_mask_excerpt(language), language),
        Question::Guess if reply == Reply::Right => html! { <Walks /> },
        _ => view_position(question, reply == Reply::Right, text),
    };
    html! { <Panel task={Task::Ask(question)} {picture} {reply} {on_done}>{ controls }</Panel> }
}

fn view_position(question: Question, is_answered: bool, text: &Text) -> Html {
    let Picture { board, rooks, marks } = question.picture();
    let has_marks = matches!(question, Question::CallToPlace | Question::CallToSkip);
    let is_used = |column| rooks.iter().any(|rook| rook.column == column);
    html! {
        <>
            <Grid board={&board} rooks={rooks.clone()} {marks} on_press={Callback::noop()}>
                if has_marks {
                    <div class="used">
                        for column in 0..board.columns() {
                            <span key={column} class={is_used(column).then_some("set")}>{ u8::from(is_used(column)) }</span>
                        }
                    </div>
                    <code class="used-name">{ "used[ ]" }</code>
                }
            </Grid>
            if question == Question::AddUp {
                <div class="figures">{ for question.smaller_boards().iter().map(|smaller| view_smaller(smaller, text)) }</div>
            } else if question == Question::TopRow && is_answered {
                <div class="figures">
                    for (index, smaller) in question.smaller_boards().into_iter().enumerate() {
                        <figure key={index}>
                            <figcaption>{ (text.course.top_row)(smaller.rook.map(|rook| rook.column)) }</figcaption>
                            <SmallBoard board={&board} rooks={Vec::from_iter(smaller.rook)} />
                        </figure>
                    }
                </div>
            }
        </>
    }
}
