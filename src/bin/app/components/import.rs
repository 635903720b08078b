//! Texts that are opened, dropped on the page or pasted onto it.

use std::rc::Rc;

use crate::markup::*;
use gloo::file::futures::read_as_bytes;
use rookery::Input;
use rookery::formats::reader::{MAX_TEXT_BYTES, decode, read_paced};
use rookery::state::{Action, Edit, JudgeEdit, Setup};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{ClipboardEvent, DataTransfer};

use super::cases::{CasePicker, refusal, remarks, setup_of};
use super::dialog::Dialog;
use super::notice::{dismissible, notice};
use crate::browser;
use crate::callbacks::{Pick, setter};
use crate::hooks::{use_keyed, use_window_event};
use crate::numbers::grouped;
use crate::shell::{Source, Target};
use crate::task::{Same, sliced};
use crate::text::text;

#[derive(Clone)]
enum Outcome {
    Reading,
    Remark(String),
    Choice(Rc<Input>),
}

/// The action, and what it shows. An edit dismisses that. What is dropped or pasted goes to `target`, if there is one.
#[hook]
pub fn use_import(
    setup: &Setup,
    target: Option<Target>,
    act: Callback<Action>,
) -> (Callback<(Source, Target)>, Html) {
    let (outcome, set_outcome) = use_keyed::<Setup, Outcome>(setup);
    let current = use_mut_ref(|| setup.clone());
    *current.borrow_mut() = setup.clone();
    let attempts = use_mut_ref(|| 0_u32);
    let load = act.reform(|setup| Action::Edit(Edit::Load(setup)));

    let captured = (set_outcome.clone(), act, current, attempts);
    let import = use_callback((), move |(source, target), ()| {
        let (set_outcome, act, current, attempts) = captured.clone();
        let attempt = attempts.replace_with(|count| count.wrapping_add(1)).wrapping_add(1);
        set_outcome.emit(Some((current.borrow().clone(), Outcome::Reading)));
        spawn_local(async move {
            let result = read(source, target).await;
            if *attempts.borrow() != attempt {
                return;
            }
            let mut setup = current.borrow().clone();
            let outcome = match result {
                Err(message) => Some(Outcome::Remark(message)),
                Ok(Read::Text(edit)) => {
                    act.emit(Action::EditJudge(edit));
                    None
                }
                Ok(Read::Boards(input)) if input.cases.len() > 1 => {
                    Some(Outcome::Choice(Rc::new(input)))
                }
                Ok(Read::Boards(input)) => {
                    if let Some(case) = input.cases.first() {
                        setup = setup_of(case, setup.k);
                        act.emit(Action::Edit(Edit::Load(setup.clone())));
                    }
                    remarks(&input).map(Outcome::Remark)
                }
            };
            set_outcome.emit(outcome.map(|outcome| (setup, outcome)));
        });
    });
    use_window_event(
        "paste",
        import.pick(move |event: Event| target.and_then(|target| Some((pasted(&event)?, target)))),
    );
    let is_dragging = use_drop(import.clone(), target) && target.is_some();

    let dismiss = set_outcome.reform(|()| None);
    let words = &text().import;
    let view = match outcome {
        _ if is_dragging => div("drop-target")
            .child(if target == Some(Target::Board) {
                words.drop_here
            } else {
                text().judge.drop_here
            })
            .into_html(),
        None => Html::default(),
        Some(Outcome::Reading) => {
            tag("p").class("toast late").role("status").child(words.reading).into_html()
        }
        Some(Outcome::Remark(message)) => {
            div("floating").child(dismissible(message, dismiss)).into_html()
        }
        Some(Outcome::Choice(input)) => {
            let title = (words.choose_case)(&grouped(&input.cases.len()));
            let remark = remarks(&input).map(notice);
            let picker = CasePicker { input: Same(input), on_pick: load };
            Dialog::new(title, dismiss, fragment(remark, picker)).into_html()
        }
    };
    (import, view)
}

/// Takes files dropped anywhere on the page. Returns whether one is being dragged over it.
#[hook]
fn use_drop(import: Callback<(Source, Target)>, target: Option<Target>) -> bool {
    let is_dragging = use_state_eq(|| false);
    let files = |event: &Event| {
        let transfer = event.dyn_ref::<DragEvent>()?.data_transfer()?;
        transfer.types().includes(&"Files".into(), 0).then(|| {
            event.prevent_default();
            transfer
        })
    };
    use_window_event("dragover", setter(&is_dragging, true).pick(move |event| files(&event)));
    use_window_event(
        "dragleave",
        setter(&is_dragging, false).pick(|event: Event| {
            event.dyn_ref::<DragEvent>()?.related_target().is_none().then_some(())
        }),
    );
    let stop_dragging = setter(&is_dragging, false);
    use_window_event(
        "drop",
        import.pick(move |event| {
            stop_dragging.emit(());
            let is_output = browser::is_within(&event, ".check-output");
            Some((first_file(&files(&event)?)?, if is_output { Target::Printed } else { target? }))
        }),
    );
    *is_dragging
}

fn first_file(transfer: &DataTransfer) -> Option<Source> {
    transfer.files()?.get(0).map(Source::File)
}

pub fn pasted_text(event: &Event) -> Option<String> {
    let transfer = event.dyn_ref::<ClipboardEvent>()?.clipboard_data()?;
    transfer.get_data("text/plain").ok().filter(|text| !text.is_empty())
}

fn pasted(event: &Event) -> Option<Source> {
    let transfer = event.dyn_ref::<ClipboardEvent>()?.clipboard_data()?;
    // Text comes first, since a spreadsheet also offers a picture of its cells.
    let text = pasted_text(event);
    let is_board = text.as_ref().is_some_and(|text| text.trim().contains(['#', '\n']));
    if browser::is_within(
        event,
        if is_board { "textarea, dialog" } else { "textarea, dialog, input" },
    ) {
        return None;
    }
    event.prevent_default();
    text.map(Source::Text).or_else(|| first_file(&transfer))
}

/// The contents of `source`, or why they cannot be had.
async fn contents(source: Source) -> Result<Vec<u8>, &'static str> {
    let words = &text().import;
    match source {
        Source::Text(text) if text.len() <= MAX_TEXT_BYTES => Ok(text.into_bytes()),
        Source::File(file) if file.size() <= MAX_TEXT_BYTES as f64 => {
            read_as_bytes(&gloo::file::File::from(file)).await.or(Err(words.unreadable))
        }
        _ => Err(words.too_large),
    }
}

enum Read {
    Boards(Input),
    Text(JudgeEdit),
}

async fn read(source: Source, target: Target) -> Result<Read, String> {
    let bytes = contents(source).await?;
    let edit = match target {
        Target::JudgeInput => JudgeEdit::LoadInput,
        Target::Printed => JudgeEdit::SetPrinted,
        Target::Board => {
            let (input, error) = sliced(async |pace| read_paced(&bytes, pace).await).await;
            return error.map_or(Ok(Read::Boards(input)), |error| Err(refusal(&error)));
        }
    };
    let decoded = sliced(async |pace| decode(&bytes, pace).await).await;
    Ok(Read::Text(edit(decoded.map_err(|error| (text().import.error)(&error))?.into())))
}
