//! The count in large print, and the k it is for.

use rookery::estimate::Estimate;
use rookery::state::work::Counted;
use rookery::state::{Edit, Setup};
use rookery::{BigUint, Piece, max_rooks};
use yew::prelude::*;

use super::counting::{Permission, Wait};
use super::estimating::EstimateFigure;
use super::waiting::Waiting;
use crate::context::{Clip, use_copy, use_hides_answer, use_store, use_text};
use crate::panels::editor::KStepper;
use crate::panels::reveal::RevealButton;
use crate::text::numbers::grouped;
use crate::ui::button::{Button, IconButton};
use crate::ui::icon::Icon;
use crate::ui::notice::Notice;

#[derive(Properties, PartialEq)]
pub struct CountPanelProps {
    pub setup: Setup,
    pub count: Result<Counted, Wait>,
    /// It stands in for a count that is not there.
    #[prop_or_default]
    pub estimate: Option<Estimate>,
    pub permit: Callback<Permission>,
    #[prop_or_default]
    pub offers_queens: bool,
}

#[component]
pub fn CountPanel(props: &CountPanelProps) -> Html {
    let words = &use_text().answer;
    let hides_answer = use_hides_answer();
    let k_is_invalid = use_state_eq(|| false);
    let on_invalid =
        use_callback(k_is_invalid.setter(), |is_invalid, setter| setter.set(is_invalid));
    let &Setup { ref board, piece, k } = &props.setup;
    let shown = (!*k_is_invalid && !hides_answer).then_some(&props.count);

    let estimate = props.estimate.clone().filter(|_| shown.is_some());
    let walks_found_nothing = estimate.as_ref().is_some_and(Estimate::is_blank);
    let estimate = estimate.filter(|_| !walks_found_nothing);
    let caption = match shown {
        None if *k_is_invalid => html! {
            <p class="field-error" data-testid="notice">{ words.waiting_for_k }</p>
        },
        Some(Ok(counted)) if counted.counts[0] == BigUint::ZERO && piece == Piece::Queen => {
            html! { <p>{ (words.no_room_for_queens)(k) }</p> }
        }
        Some(Ok(counted)) if counted.counts[0] == BigUint::ZERO => {
            let most = max_rooks(board);
            html! {
                <p>
                    { (words.at_most)(most) }{ " " }
                    if most > 0 {
                        <UseK k={most} />
                    }
                </p>
            }
        }
        Some(Ok(counted)) => {
            let is_one = counted.counts[0] == BigUint::from(1_u8);
            html! { <p>{ (words.ways)(is_one, piece, k) }</p> }
        }
        Some(Err(_)) if estimate.is_some() => html! { <p>{ (words.estimated_ways)(piece, k) }</p> },
        Some(Err(Wait::TooHard(_))) => html! { <p>{ (words.not_counted)(piece, k) }</p> },
        Some(Err(_)) | None => html! { <p>{ (words.ways)(false, piece, k) }</p> },
    };
    let how = match shown {
        Some(Err(Wait::TooHard(error))) => html! {
            <Notice message={(words.too_hard)(piece, error.reachable_k())}>
                <UseK k={error.reachable_k()} />
            </Notice>
        },
        Some(Err(wait)) => html! { <Waiting wait={*wait} permit={&props.permit} /> },
        Some(Ok(_)) | None => Html::default(),
    };

    html! {
        <section class="answer" aria-label={words.region}>
            <Figure count={shown.cloned()} {estimate} />
            <div class="caption">{ caption }</div>
            <KStepper setup={props.setup.clone()} offers_queens={props.offers_queens} {on_invalid} />
            <div class="how">
                if walks_found_nothing {
                    <p class="hint" data-testid="no-estimate">{ words.walks_found_nothing }</p>
                }
                { how }
            </div>
        </section>
    }
}

#[derive(Properties, PartialEq)]
struct FigureProps {
    /// `None` if it is not to be shown.
    count: Option<Result<Counted, Wait>>,
    estimate: Option<Estimate>,
}

#[component]
fn Figure(props: &FigureProps) -> Html {
    let words = &use_text().answer;
    let hides_answer = use_hides_answer();
    let figure = match &props.count {
        Some(Ok(counted)) => grouped(&counted.counts[0]),
        Some(Err(Wait::Working { .. })) => words.counting.to_owned(),
        Some(Err(Wait::NeedsPermission(_) | Wait::Cancelled)) => words.not_started.to_owned(),
        Some(Err(Wait::TooHard(_))) => words.out_of_reach.to_owned(),
        None => "?".to_owned(),
    };
    let is_exact = matches!(props.count, Some(Ok(_)));
    let is_working = matches!(props.count, Some(Err(Wait::Working { .. })));
    let digits = figure.replace(',', "");
    let copy = use_copy().reform(move |()| Clip::Text(digits.clone()));

    html! {
        <div class="figure" style={format!("--groups:{}", figure.split(',').count())}>
            if let Some(estimate) = props.estimate.clone() {
                <EstimateFigure {estimate} test_id="estimate" />
            }
            <output
                class={is_working.then_some("pending")}
                aria-live="polite"
                aria-atomic="true"
                aria-busy={(!is_exact).to_string()}
                data-testid="count"
            >
                // A long number breaks only after a comma.
                for (index, group) in figure.split_inclusive(',').enumerate() {
                    <key={index}>{ group }<wbr /></>
                }
            </output>
            if hides_answer {
                <RevealButton class="primary" />
            } else {
                <IconButton icon={Icon::COPY} label={words.copy} disabled={!is_exact} on_click={copy} />
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct UseKProps {
    k: usize,
}

#[component]
fn UseK(&UseKProps { k }: &UseKProps) -> Html {
    let text = use_text();
    let on_click = use_store().callback(move |()| Edit::SetK(k));
    html! { <Button {on_click}>{ (text.answer.use_k)(k) }</Button> }
}
