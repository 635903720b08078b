//! The count, and the k it is for.

use rookery::internal::formats::reader::MAX_K;
use rookery::internal::state::{Action, Edit, Setup};
use rookery::internal::work::Counted;
use rookery::{BigUint, max_rooks};
use yew::prelude::*;

use super::counting::Wait;
use super::waiting::waiting;
use crate::components::buttons::{button, icon_button};
use crate::components::icon::Icon;
use crate::components::notice::Notice;
use crate::components::stepper::Stepper;
use crate::numbers::grouped;
use crate::shell::use_shell;
use crate::text::text;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub setup: Setup,
    pub count: Result<(BigUint, Counted), Wait>,
    pub allow: Callback<Option<u64>>,
}

#[component]
pub fn CountPanel(props: &Props) -> Html {
    let (shell, words) = (use_shell(), &text().answer);
    let Setup { board, k } = &props.setup;
    let k_is_invalid = use_state_eq(|| false);
    let count = Some(&props.count).filter(|_| !*k_is_invalid);
    let exact = count.and_then(|count| count.as_ref().ok()).map(|(count, _)| count);

    let figure = match count {
        Some(Ok((count, _))) => grouped(count),
        Some(Err(Wait::Working { .. })) => words.counting.to_owned(),
        Some(Err(Wait::Held(_))) => words.not_started.to_owned(),
        Some(Err(Wait::TooHard(_))) => words.out_of_reach.to_owned(),
        None => "?".to_owned(),
    };
    let use_k = |k| button((words.use_k)(k), Some(shell.on(Edit::SetK(k))));
    let caption = match exact {
        _ if *k_is_invalid => {
            html! { <p class="field-error" data-testid="notice">{words.waiting_for_k}</p> }
        }
        Some(count) if *count == BigUint::ZERO => {
            let most = max_rooks(board);
            html! { <p>{(words.at_most)(most)}{" "}{for (most > 0).then(|| use_k(most))}</p> }
        }
        _ if matches!(count, Some(Err(Wait::TooHard(_)))) => {
            html! { <p>{(words.not_counted)(*k)}</p> }
        }
        _ => html! { <p>{(words.ways)(exact.is_some_and(|count| count.bits() == 1), *k)}</p> },
    };
    let how = match count {
        Some(Ok((_, found))) => {
            html! { <p class="hint" data-microseconds={found.microseconds.to_string()}>{(words.how)(found.method, found.microseconds / 1000)}</p> }
        }
        Some(Err(Wait::TooHard(error))) => html! {
            <Notice message={(words.too_hard)(error.reachable_k())}>{use_k(error.reachable_k())}</Notice>
        },
        Some(Err(wait)) => waiting(*wait, &props.allow),
        None => html! { <span /> },
    };
    let copy =
        exact.cloned().map(|count| shell.on_copy(text().page.copied, move || count.to_string()));
    let groups = figure
        .split_inclusive(',')
        .enumerate()
        .map(|(index, group)| html! { <key={index}>{group}<wbr /></> });
    let on_invalid = Callback::from({
        let state = k_is_invalid.setter();
        move |is_invalid| state.set(is_invalid)
    });
    html! {
        <section class="answer" aria-label={words.region}>
            <div class="figure" style={format!("--groups:{}", figure.split(',').count())}>
                <output data-testid="count" aria-busy={exact.is_none().to_string()} class={classes!(matches!(count, Some(Err(Wait::Working { .. }))).then_some("pending"))}>
                    {for groups}
                </output>
                {icon_button(Icon::COPY, words.copy, copy)}
            </div>
            <div class="caption">{caption}</div>
            <KStepper setup={props.setup.clone()} {on_invalid} />
            <div class="how">{how}</div>
        </section>
    }
}

#[derive(Properties, PartialEq)]
pub struct KProps {
    pub setup: Setup,
    #[prop_or_default]
    pub on_invalid: Option<Callback<bool>>,
}

#[component]
pub fn KStepper(props: &KProps) -> Html {
    let shell = use_shell();
    html! {
        <div class="k" onfocusout={shell.on(Edit::Release)}>
            <Stepper label={text().answer.rooks} test_id="k" value={props.setup.k} range={0..=props.setup.board.shorter_side()}
                most_typed={MAX_K} on_invalid={props.on_invalid.clone()}
                on_step={shell.act.reform(|k| Action::Edit(Edit::SetK(k)))}
                on_type={shell.act.reform(|k| Action::Edit(Edit::TypeK(k)))} />
        </div>
    }
}
