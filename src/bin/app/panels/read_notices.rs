//! What is said of a text that has been read: what was left out, or which mark is in doubt.

use std::rc::Rc;

use rookery::formats::reader::Guess;
use rookery::state::Edit;
use rookery::{Input, Piece, ReadError};
use yew::prelude::*;

use crate::context::{use_piece, use_store, use_text};
use crate::text::Text;
use crate::ui::button::Button;
use crate::ui::notice::Notice;

const DETAILS_SHOWN: usize = 10;

/// Why a text did not become the board.
pub fn refusal(error: &ReadError, text: &Text) -> String {
    let words = &text.import;
    let sequel = if error.marks().is_empty() { words.unchanged } else { words.which_tile };
    format!("{} {sequel}", (words.error)(error))
}

#[derive(Properties, PartialEq)]
pub struct TileChoiceProps {
    pub marks: Vec<char>,
    pub on_pick: Callback<char>,
}

/// A button for each mark that could be the tile.
#[component]
pub fn TileChoice(props: &TileChoiceProps) -> Html {
    let words = &use_text().import;
    html! {
        for &mark in &props.marks {
            <Button
                key={mark}
                class="mark"
                label={(words.is_tile)(mark)}
                on_click={props.on_pick.reform(move |()| mark)}
            >
                { mark }
            </Button>
        }
    }
}

#[derive(Properties, PartialEq)]
pub struct AssumptionsProps {
    pub input: Rc<Input>,
    #[prop_or_default]
    pub on_dismiss: Option<Callback<()>>,
}

/// One short notice of what the reader assumed, with the details a click away. Often there is none.
#[component]
pub fn Assumptions(AssumptionsProps { input, on_dismiss }: &AssumptionsProps) -> Html {
    let text = use_text();
    let words = &text.import;
    let store = use_store();
    let is_judge_input = input.cases.iter().any(|case| case.k.is_some());
    let has_other_piece = use_piece() != Piece::Rook && is_judge_input;

    let mut sentences = Vec::new();
    let mut details = Vec::new();
    if input.cases.is_empty() {
        sentences.push(words.no_cases.to_owned());
    }
    if let [only] = &input.notices[..] {
        sentences.push((words.notice)(only));
    } else if !input.notices.is_empty() {
        sentences.extend(summary(input, text));
        details.extend(input.notices.iter().take(DETAILS_SHOWN).map(words.notice));
    }
    if input.notices.len() > DETAILS_SHOWN {
        let more = input.notices.len() + input.unlisted_notices - DETAILS_SHOWN;
        details.push((words.more_notices)(more));
    }
    if has_other_piece {
        sentences.push(words.counts_queens.to_owned());
    }
    html! {
        if !sentences.is_empty() {
            <Notice message={sentences.join(" ")} {details} {on_dismiss}>
                if has_other_piece {
                    <Button on_click={store.callback(|()| Edit::SetPiece(Piece::Rook))}>
                        { words.count_rooks }
                    </Button>
                }
            </Notice>
        }
    }
}

fn summary(input: &Input, text: &Text) -> Vec<String> {
    let words = &text.import;
    let has = |is_wanted: fn(&Guess) -> bool| {
        input.notices.iter().any(|notice| is_wanted(notice.guess()))
    };
    let has_labels =
        has(|guess| matches!(guess, Guess::ColumnLabels { .. } | Guess::RowLabels { .. }));
    let has_others = has(|guess| {
        matches!(
            guess,
            Guess::Skipped { .. }
                | Guess::AboveSample { .. }
                | Guess::OtherColumn { .. }
                | Guess::EmptyRow
                | Guess::EmptyColumn
        )
    });
    let mut sentences = vec![(words.left_out)(has_labels, has_others).to_owned()];
    // These two can change what is counted, so they are never hidden.
    sentences.extend(input.notices.iter().filter_map(|notice| match notice.guess() {
        &Guess::Cross { is_tile } => Some((words.cross)(is_tile).to_owned()),
        Guess::AfterEnd { .. } => Some((words.notice)(notice)),
        _ => None,
    }));
    sentences
}
