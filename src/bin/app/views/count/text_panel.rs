//! The board as text, in step with the grid both ways.

use std::rc::Rc;

use rookery::formats::export::judge_input;
use rookery::state::{Edit, Setup};
use rookery::{Board, Case, Input, ReadError};
use yew::prelude::*;

use crate::browser::dom;
use crate::context::{Clip, Source, Target, use_copy, use_import, use_store, use_text};
use crate::hooks::use_keyed_state;
use crate::panels::cases::{CasePicker, assumptions, refusal, setup_of};
use crate::text::numbers::grouped;
use crate::ui::button::Button;
use crate::ui::fields::CodeArea;
use crate::ui::notice::Notice;

/// Longer text is read like a file, in slices.
const MAX_INSTANT_BYTES: usize = 1 << 16;

/// What was typed. It stays on screen until the board is changed in some other way.
#[derive(Clone)]
struct Draft {
    typed: AttrValue,
    /// `None` if it is too long to read here.
    reading: Option<Result<Rc<Input>, ReadError>>,
}

impl Draft {
    fn new(typed: String) -> Self {
        let is_short = typed.len() <= MAX_INSTANT_BYTES;
        let reading = is_short.then(|| rookery::read(typed.as_bytes()).map(Rc::new));
        Self { typed: typed.into(), reading }
    }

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
}

#[component]
pub fn TextPanel(props: &TextPanelProps) -> Html {
    let text = use_text();
    let store = use_store();
    let import = use_import();
    let Setup { board, k } = props.setup.clone();
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| dom::focus(node.cast()));

    let drafts = use_keyed_state::<Rc<Board>, Draft>(board.clone());
    let on_input = {
        let store = store.clone();
        let drafts = drafts.clone();
        move |typed: String| {
            let draft = Draft::new(typed);
            if let Some(case) = draft.only_case() {
                // Rows are typed one at a time, so the first must not pull k down to 1.
                let k = case.k.unwrap_or(k);
                store.dispatch(Edit::Type(Setup { k, ..setup_of(case, k) }));
            } else if draft.reading.is_none() {
                import.emit((Source::Text(draft.typed.to_string()), Target::Board));
            }
            drafts.set_for(store.latest().setup().board.clone(), draft);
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

    let Draft { typed, reading } =
        draft.unwrap_or_else(|| Draft { typed: board.to_string().into(), reading: None });
    let message = match &reading {
        Some(Ok(input)) => assumptions(input, text),
        Some(Err(error)) => Some(refusal(error, text)),
        None => None,
    };
    let several_cases = reading.and_then(Result::ok).filter(|input| input.cases.len() > 1);
    let rows = typed.lines().take(8).count().max(3) + 1;
    let copy = use_copy().reform(move |()| Clip::Text(judge_input([(&*board, k)])));

    html! {
        <div class="stack">
            <CodeArea label={text.editor.board_text} value={typed} {node} {rows} {on_input} {on_blur} />
            if let Some(message) = message {
                <Notice {message} />
            }
            if let Some(input) = several_cases {
                <h2>{ (text.import.choose_case)(&grouped(&input.cases.len())) }</h2>
                <CasePicker {input} {on_pick} />
            }
            <div class="row spread">
                <p class="hint beside">{ text.editor.text_hint }</p>
                <Button on_click={copy}>{ text.editor.copy_judge_input }</Button>
            </div>
        </div>
    }
}
