//! The board as text, in step with the grid both ways.

use std::rc::Rc;

use rookery::formats::export::judge_input;
use rookery::formats::reader::MAX_TEXT_BYTES;
use rookery::state::{Action, Edit, Setup};
use rookery::{Board, Case, Input, ReadError};
use yew::prelude::*;

use crate::context::{Clip, Source, Store, Target, use_copy, use_import, use_store, use_text};
use crate::hooks::{KeyedState, use_keyed_state, use_runner};
use crate::panels::cases::{CasePicker, read_cases, setup_of};
use crate::panels::read_notices::{Assumptions, TileChoice, refusal};
use crate::text::numbers::grouped;
use crate::ui::button::Button;
use crate::ui::reading::Reading;
use crate::ui::text_box::{Edited, TextBox, is_blank};

/// What was typed. It stays on screen until the board is changed in some other way.
#[derive(Clone)]
struct Draft {
    typed: Rc<str>,
    /// `None` while it is being read.
    reading: Option<Result<Rc<Input>, ReadError>>,
}

impl Draft {
    fn only_case(&self) -> Option<&Case> {
        match &self.reading {
            Some(Ok(input)) if input.cases.len() == 1 => input.cases.first(),
            _ => None,
        }
    }

    fn states_other_k(&self, k: usize) -> bool {
        self.only_case().and_then(|case| case.k).is_some_and(|stated| stated != k)
    }
}

#[derive(Properties, PartialEq)]
pub struct TextPanelProps {
    pub setup: Setup,
    /// What was typed and has not become the board. It outlasts this panel.
    pub typing: Option<Rc<str>>,
    pub on_close: Callback<()>,
}

#[component]
pub fn TextPanel(props: &TextPanelProps) -> Html {
    let text = use_text();
    let store = use_store();
    let import = use_import();
    let Setup { board, k, .. } = props.setup.clone();

    let drafts = use_keyed_state::<Rc<Board>, Draft>(board.clone());
    let runner = use_runner();
    // Once the person has said which mark is the tile, that holds as they go on typing.
    let tile = use_mut_ref(|| None);
    let on_edit = {
        let store = store.clone();
        let drafts = drafts.clone();
        let runner = runner.clone();
        let tile = tile.clone();
        Callback::from(move |edited: Edited| {
            let draft = Draft { typed: edited.contents.clone(), reading: None };
            drafts.set_for(store.latest().setup().board.clone(), draft);
            runner.start(read_draft(edited, *tile.borrow(), drafts.clone(), store.clone()));
        })
    };
    // The panel has been opened again, or another tab has changed the board under it.
    let left_unread = props.typing.clone().filter(|_| drafts.get().is_none());
    use_effect_with(left_unread.clone(), {
        let on_edit = on_edit.clone();
        move |typing: &Option<Rc<str>>| {
            if let Some(contents) = typing.clone() {
                on_edit.emit(Edited { contents, is_pasted: false });
            }
        }
    });
    let on_replace = {
        let on_edit = on_edit.clone();
        move |pasted: String| {
            if pasted.len() > MAX_TEXT_BYTES {
                // It is refused there, as every text of that size is.
                import.emit((Source::Text(pasted), Target::Board));
            } else {
                on_edit.emit(Edited { contents: pasted.into(), is_pasted: true });
            }
        }
    };
    let on_cancel = {
        let drafts = drafts.clone();
        let store = store.clone();
        move |()| {
            runner.cancel();
            store.dispatch(Action::SetTyping(None));
            drafts.clear();
        }
    };
    let on_blur = store.callback(|_| Edit::Release);
    let draft = drafts.get().filter(|draft| !draft.states_other_k(k));
    // The text stays, so that another of its cases can be picked next.
    let on_pick = move |setup: Setup| {
        if let Some(draft) = drafts.get() {
            drafts.set_for(setup.board.clone(), draft);
        }
        store.dispatch(Edit::Load(setup));
    };

    let is_reading = draft.as_ref().is_some_and(|draft| draft.reading.is_none());
    let Draft { typed, reading } = draft.unwrap_or_else(|| Draft {
        typed: left_unread.unwrap_or_else(|| board.to_string().into()),
        reading: None,
    });
    let error = reading.as_ref().and_then(|reading| reading.as_ref().err());
    let fault = error.map(|error| (error.line(), refusal(error, text)));
    let remedies = error.map(ReadError::marks).filter(|marks| !marks.is_empty()).map(|marks| {
        let contents = typed.clone();
        let on_pick = on_edit.reform(move |mark| {
            tile.replace(Some(mark));
            Edited { contents: contents.clone(), is_pasted: true }
        });
        html! { <TileChoice marks={marks.to_vec()} {on_pick} /> }
    });
    let input = reading.and_then(Result::ok);
    let several_cases = input.clone().filter(|input| input.cases.len() > 1);
    let rows = typed.lines().take(8).count().max(3) + 1;
    let awaits_rows = is_only_a_header(&typed);
    let copy = use_copy().reform(move |()| Clip::Text(judge_input([(&*board, k)])));

    html! {
        <div class="stack">
            <TextBox
                contents={typed}
                label={text.editor.board_text}
                test_id="board-text"
                takes_focus=true
                is_whole={move |pasted: String| is_whole_input(&pasted, awaits_rows)}
                {rows}
                {fault}
                {remedies}
                {on_edit}
                {on_replace}
                {on_blur}
            />
            if is_reading {
                <Reading {on_cancel} />
            }
            if let Some(input) = input {
                <Assumptions {input} />
            }
            if let Some(input) = several_cases {
                <h2>{ (text.import.choose_case)(&grouped(&input.cases.len())) }</h2>
                <CasePicker {input} {on_pick} />
            }
            <div class="row spread quiet">
                <p class="hint beside">{ text.editor.text_hint }</p>
                <Button on_click={copy}>{ text.editor.copy_judge_input }</Button>
                <Button on_click={&props.on_close}>{ text.editor.close_text }</Button>
            </div>
        </div>
    }
}

/// Whether `pasted` is a case, or several rows that no typed header is waiting for.
fn is_whole_input(pasted: &str, awaits_rows: bool) -> bool {
    let has_case = pasted.contains('#') && pasted.contains(|c: char| c.is_ascii_digit());
    has_case || (pasted.trim().contains('\n') && !awaits_rows)
}

fn is_only_a_header(typed: &str) -> bool {
    let numbers = typed.trim_end().split_once(' ');
    numbers.is_some_and(|(n, k)| n.parse::<usize>().is_ok() && k.parse::<usize>().is_ok())
}

/// Reads what the box holds. If that is one board, it becomes the board.
async fn read_draft(
    edited: Edited,
    tile: Option<char>,
    drafts: KeyedState<Rc<Board>, Draft>,
    store: Store,
) {
    let (mut input, mut error) = read_cases(&edited.contents, None).await;
    if tile.is_some_and(|tile| error.as_ref().is_some_and(|error| error.marks().contains(&tile))) {
        (input, error) = read_cases(&edited.contents, tile).await;
    }
    let draft = Draft { typed: edited.contents, reading: Some(error.map_or(Ok(input), Err)) };
    if let Some(case) = draft.only_case() {
        let Setup { piece, k, .. } = *store.latest().setup();
        if edited.is_pasted {
            store.dispatch(Edit::Load(setup_of(case, piece, k)));
        } else {
            // Rows are typed one at a time, so the first must not pull k down to 1.
            store
                .dispatch(Edit::Type(Setup { k: case.k.unwrap_or(k), ..setup_of(case, piece, k) }));
        }
    }
    let is_unfinished = draft.only_case().is_none() && !is_blank(&draft.typed);
    store.dispatch(Action::SetTyping(is_unfinished.then(|| draft.typed.clone())));
    drafts.set_for(store.latest().setup().board.clone(), draft);
}
