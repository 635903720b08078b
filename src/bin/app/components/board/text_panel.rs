//! The board as text, in step with the grid both ways.

use std::rc::Rc;

use rookery::internal::formats::export::judge_input;
use rookery::internal::state::{Action, Edit, Setup};
use rookery::{Board, Input};
use web_sys::{HtmlElement, HtmlTextAreaElement};
use yew::prelude::*;

use crate::components::buttons::button;
use crate::components::cases::{CasePicker, remarks, setup_of};
use crate::components::notice::Notice;
use crate::hooks::use_keyed;
use crate::numbers::grouped;
use crate::shell::{Source, use_shell};
use crate::text::text;

/// Longer text is read like a file, in slices.
const MAX_INSTANT_BYTES: usize = 1 << 16;

/// What was typed. It stays on screen until the board is changed in some other way.
#[derive(Clone)]
struct Draft {
    typed: AttrValue,
    /// The k that the text states, if it does.
    k: Option<usize>,
    remark: Option<String>,
    choices: Option<Rc<Input>>,
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub setup: Setup,
}

#[component]
pub fn TextPanel(props: &Props) -> Html {
    let (shell, words) = (use_shell(), &text().editor);
    let Setup { board, k } = props.setup.clone();
    let (draft, set_draft) = use_keyed::<Rc<Board>, Draft>(&board);
    let draft = draft.filter(|draft| draft.k.is_none_or(|stated| stated == k));
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| drop(node.cast::<HtmlElement>().map(|area| area.focus())));

    let oninput = {
        let (shell, set_draft, board) = (shell.clone(), set_draft.clone(), board.clone());
        move |event: InputEvent| {
            let typed = event.target_unchecked_into::<HtmlTextAreaElement>().value();
            let mut draft =
                Draft { typed: typed.clone().into(), k: None, remark: None, choices: None };
            let mut board = board.clone();
            match (typed.len() <= MAX_INSTANT_BYTES).then(|| rookery::read(&typed)) {
                None => shell.import.emit(Source::Text(typed)),
                Some(Err(error)) => draft.remark = Some((text().import.error)(&error)),
                Some(Ok(input)) => {
                    draft.remark = remarks(&input);
                    if let [case] = &input.cases[..] {
                        // Rows are typed one at a time, so the first must not pull k down to 1.
                        let setup = Setup { k: case.k.unwrap_or(k), ..setup_of(case, k) };
                        (board, draft.k) = (setup.board.clone(), case.k);
                        shell.edit(Edit::Type(setup));
                    } else if !input.cases.is_empty() {
                        draft.choices = Some(Rc::new(input));
                    }
                }
            }
            set_draft.emit(Some((board, draft)));
        }
    };
    // The text stays, so that another of its cases can be picked next.
    let on_pick = {
        let draft = draft.clone();
        shell.act.reform(move |setup: Setup| {
            set_draft.emit(draft.clone().map(|draft| (setup.board.clone(), draft)));
            Action::Edit(Edit::Load(setup))
        })
    };

    let Draft { typed, remark, choices, .. } = draft.unwrap_or_else(|| Draft {
        typed: board.to_string().into(),
        k: None,
        remark: None,
        choices: None,
    });
    let rows = typed.lines().take(8).count().max(3) + 1;
    let copy = shell.on_copy(text().page.copied, move || judge_input(&board, k));
    html! {
        <div class="stack">
            <textarea ref={node} value={typed} rows={rows.to_string()} wrap="off" spellcheck="false" autocomplete="off"
                autocapitalize="off" autocorrect="off" aria-label={words.board_text} {oninput} onblur={shell.on(Edit::Release)} />
            <div class="stack">
                if let Some(message) = remark {
                    <Notice key="remark" {message} />
                }
                if let Some(input) = choices {
                    <h2 key="title">{(text().import.choose_case)(&grouped(&input.cases.len()))}</h2>
                    <CasePicker key="cases" {input} {on_pick} />
                }
            </div>
            <div class="row spread">
                <p class="hint beside">{words.text_hint}</p>
                {button(words.copy_judge_input, Some(copy))}
            </div>
        </div>
    }
}
