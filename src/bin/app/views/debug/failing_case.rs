//! The case to look at, beside its right placements.

use std::rc::Rc;

use rookery::state::link::View;
use rookery::state::{Action, Setup};
use rookery::teach::judge::{Question, Rejection, Symptom, written};
use rookery::{Placement, placements};
use yew::prelude::*;

use super::run::JudgeRun;
use crate::context::{Clip, use_copy, use_store, use_text};
use crate::hooks::INSTANT_SIDE;
use crate::text::Text;
use crate::text::numbers::grouped;
use crate::ui::button::Button;
use crate::ui::thumbnail::{Thumbnail, spelled};

/// The placements that are drawn have at most this many rows in all.
const MAX_ROWS: usize = 36;
/// No more of a wrong answer than this many characters is quoted.
const MAX_QUOTED: usize = 100;

#[derive(Properties, PartialEq)]
pub struct FailingCaseProps {
    pub run: Rc<JudgeRun>,
    pub rejection: Rejection,
    /// The program's answer to it, where that is known.
    pub printed: Option<String>,
}

#[component]
pub fn FailingCase(FailingCaseProps { run, rejection, printed }: &FailingCaseProps) -> Html {
    let text = use_text();
    let words = &text.verdict;
    let store = use_store();
    let copy = use_copy();
    let Rejection { case, needed, symptom, .. } = rejection;
    let setup = Setup::from(run.question(*case));
    let right = &run.answers[*case];
    let printed: Option<String> =
        printed.as_ref().map(|answer| answer.chars().take(MAX_QUOTED).collect());
    let copy_cases = |cases: Vec<usize>| {
        let run = run.clone();
        copy.reform(move |()| {
            let cases: Vec<Question> = cases.iter().map(|&index| run.question(index)).collect();
            Clip::Text(written(&cases))
        })
    };
    let open = store.visit_callback(Action::to_open(setup.clone(), View::Count));
    let earlier = needed.iter().filter(|&index| needed.len() <= 3 && index < case);
    let shows_placements = symptom.is_miscount() || *symptom == Symptom::State;

    html! {
        <div class="stack failing-case">
            <div class="pictures">
                for &earlier in earlier {
                    <div key={earlier} class="earlier">{ view_board(run, earlier, text) }</div>
                }
                { view_board(run, *case, text) }
                <div class="stack">
                    <strong>{ (words.difference)(right, printed.as_deref()) }</strong>
                    if shows_placements {
                        { view_placements(&setup, right, text) }
                    }
                </div>
            </div>
            <div class="row quiet">
                <Button class="primary" test_id="copy-failing" on_click={copy_cases(needed.clone())}>
                    { (words.copy_cases)(needed.len()) }
                </Button>
                <Button on_click={open}>{ words.open_case }</Button>
            </div>
            // One output cannot prove which earlier cases matter.
            if needed.len() <= *case {
                <p class="hint">
                    { words.if_right_there }{ " " }
                    <Button class="plain" on_click={copy_cases((0..=*case).collect())}>
                        { (words.copy_up_to)(&grouped(&(case + 1))) }
                    </Button>
                </p>
            }
        </div>
    }
}

fn view_board(run: &JudgeRun, index: usize, text: &Text) -> Html {
    let Setup { board, k, .. } = run.question(index).into();
    let name = format!("{}, k = {k}", (text.import.case)(&grouped(&(index + 1))));
    let style = format!("--side:{}", board.columns());
    html! {
        <figure>
            <div role="img" aria-label={board.spelled('#', '.', ' ')} {style}><Thumbnail {board} /></div>
            <figcaption>{ name }</figcaption>
        </figure>
    }
}

fn view_placements(setup: &Setup, right: &str, text: &Text) -> Html {
    if setup.board.longer_side() > INSTANT_SIDE {
        return Html::default();
    }
    let most = MAX_ROWS / setup.board.longer_side();
    let shown: Vec<Placement> = placements(&setup.board, setup.k).take(most).collect();
    let style = format!("--side:{}", setup.board.columns());
    html! {
        <>
            <p class="hint">{ (text.verdict.placements)(shown.len(), right == shown.len().to_string()) }</p>
            <div class="right-placements" {style}>
                for (index, placement) in shown.iter().enumerate() {
                    <div key={index} role="img" aria-label={spelled(placement.squares(), text)} data-testid="placement">
                        <Thumbnail board={&setup.board} rooks={placement.squares().to_vec()} />
                    </div>
                }
            </div>
        </>
    }
}
