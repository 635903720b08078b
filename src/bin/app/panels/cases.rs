//! Reading a text, and a choice among its cases.

use std::rc::Rc;

use rookery::formats::reader::read_paced;
use rookery::state::{Bookmark, Setup};
use rookery::{Case, Input, Piece, ReadError};
use yew::prelude::*;

use crate::browser::clock::in_slices;
use crate::browser::storage;
use crate::context::{use_piece, use_text};
use crate::text::numbers::grouped;
use crate::ui::button::Button;
use crate::ui::stepper::Stepper;
use crate::ui::thumbnail::Thumbnail;

const CASES_A_PAGE: usize = 8;

/// Reads `text` in slices, as the page does with every text. What comes before an error is kept.
pub async fn read_cases(text: &str, tile: Option<char>) -> (Rc<Input>, Option<ReadError>) {
    let (input, error) = in_slices(async |pace| read_paced(text, tile, pace).await).await;
    (Rc::new(input), error)
}

/// The case as a setup. A bare grid keeps the present `k`, as far as its size allows.
pub fn setup_of(case: &Case, piece: Piece, k: usize) -> Setup {
    let k = case.k.unwrap_or(k.min(case.board.shorter_side()));
    Setup { board: Rc::new(case.board.clone()), piece, k }
}

#[derive(Properties, PartialEq)]
pub struct CasePickerProps {
    pub input: Rc<Input>,
    pub on_pick: Callback<Setup>,
    /// A name to remember the page under, for a list that outlasts this component.
    #[prop_or_default]
    pub bookmark: Option<&'static str>,
}

#[component]
pub fn CasePicker(props: &CasePickerProps) -> Html {
    let text = use_text();
    let piece = use_piece();
    let cases = &props.input.cases;
    let pages = cases.len().div_ceil(CASES_A_PAGE).max(1);
    let list = format!("{} cases", cases.len());
    let name = props.bookmark;
    let wanted_page = use_state(|| left_at(name, &list).unwrap_or(1));
    let page = pages.min(*wanted_page);
    let turn_to = Callback::from(move |page: usize| {
        wanted_page.set(page);
        if let Some(name) = name {
            storage::save_bookmark(
                name,
                &Bookmark { list: list.clone(), index: (page - 1).into() },
            );
        }
    });

    let shown = cases.iter().enumerate().skip((page - 1) * CASES_A_PAGE).take(CASES_A_PAGE);
    let choices = shown.map(|(index, case)| {
        let setup = setup_of(case, piece, 0);
        let picked = setup.clone();
        let on_click = props.on_pick.reform(move |()| picked.clone());
        html! {
            <Button key={index % CASES_A_PAGE} class="choice" closes=true {on_click}>
                <Thumbnail board={&setup.board} />
                <strong>{ (text.import.case)(&grouped(&(index + 1))) }</strong>
                <small>{ format!("n = {}, k = {}", setup.board.rows(), setup.k) }</small>
            </Button>
        }
    });
    html! {
        <div class="stack">
            <div class="cases">{ for choices }</div>
            if pages > 1 {
                <div class="row">
                    <Stepper label={text.import.page} value={page} range={1..=pages} on_step={turn_to} />
                    { format!("/ {}", grouped(&pages)) }
                </div>
            }
        </div>
    }
}

fn left_at(bookmark: Option<&str>, list: &str) -> Option<usize> {
    let index = storage::load_bookmark(bookmark?, list)?;
    usize::try_from(index + 1_u8).ok()
}
