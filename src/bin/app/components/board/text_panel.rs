//! The board as text, in step with the grid both ways.

use std::rc::Rc;

use crate::markup::*;
use rookery::formats::export::judge_input;
use rookery::state::{Action, Edit, Setup};
use rookery::{Board, Input};
use web_sys::HtmlElement;

use crate::components::buttons::button;
use crate::components::cases::{CasePicker, refusal, remarks, setup_of};
use crate::components::fields::{code_area, typed};
use crate::components::notice::notice;
use crate::hooks::use_keyed;
use crate::numbers::grouped;
use crate::shell::{Source, Target, use_shell};
use crate::task::Same;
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

#[derive(PartialEq)]
pub struct TextPanel(pub Setup);
part!(TextPanel, use_text_panel);

#[hook]
fn use_text_panel(props: &TextPanel) -> Tag {
    let (shell, words) = (use_shell(), &text().editor);
    let Setup { board, k } = props.0.clone();
    let (draft, set_draft) = use_keyed::<Rc<Board>, Draft>(&board);
    let draft = draft.filter(|draft| draft.k.is_none_or(|stated| stated == k));
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| drop(node.cast::<HtmlElement>().map(|area| area.focus())));

    let oninput = {
        let (shell, set_draft, board) = (shell.clone(), set_draft.clone(), board.clone());
        move |event: InputEvent| {
            let typed = typed(&event);
            let mut draft =
                Draft { typed: typed.clone().into(), k: None, remark: None, choices: None };
            let mut board = board.clone();
            match (typed.len() <= MAX_INSTANT_BYTES).then(|| rookery::read(typed.as_bytes())) {
                None => shell.import.emit((Source::Text(typed), Target::Board)),
                Some(Err(error)) => draft.remark = Some(refusal(&error)),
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
    let copy = shell.on_copy(text().page.copied, move || judge_input([(&*board, k)]));
    let area = code_area(words.board_text)
        .node(&node)
        .value(typed)
        .attr("rows", rows)
        .oninput(Callback::from(oninput))
        .onblur(shell.on(Edit::Release));
    let choices = choices.map(|input| {
        let title = tag("h2").child((text().import.choose_case)(&grouped(&input.cases.len())));
        fragment(title, CasePicker { input: Same(input), on_pick })
    });
    let foot = div("row spread")
        .child(hint(words.text_hint).class("beside"))
        .child(button(words.copy_judge_input, copy));
    div("stack").child(area).child(remark.map(notice)).child(choices).child(foot)
}
