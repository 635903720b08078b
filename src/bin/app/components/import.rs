//! Boards that are opened, dropped on the page or pasted onto it.

use std::rc::Rc;

use gloo::file::futures::read_as_bytes;
use gloo::timers::future::TimeoutFuture;
use rookery::Input;
use rookery::internal::formats::reader::{self, MAX_TEXT_BYTES, Reader};
use rookery::internal::state::{Action, Edit, Setup};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{ClipboardEvent, DataTransfer};
use yew::prelude::*;

use super::cases::{CasePicker, remarks, setup_of};
use super::dialog::Dialog;
use super::notice::Notice;
use crate::browser;
use crate::callbacks::{Pick, setter};
use crate::hooks::{use_keyed, use_window_event};
use crate::numbers::grouped;
use crate::shell::Source;
use crate::text::text;

const SLICE_MS: f64 = 12.0;

#[derive(Clone)]
enum Outcome {
    Reading,
    Remark(String),
    Choice(Rc<Input>),
}

/// The action, and what it shows. An edit dismisses that.
#[hook]
pub fn use_import(setup: &Setup, act: Callback<Action>) -> (Callback<Source>, Html) {
    let (outcome, set_outcome) = use_keyed::<Setup, Outcome>(setup);
    let current = use_mut_ref(|| setup.clone());
    *current.borrow_mut() = setup.clone();
    let attempts = use_mut_ref(|| 0_u32);
    let load = act.reform(|setup| Action::Edit(Edit::Load(setup)));

    let captured = (set_outcome.clone(), load.clone(), current, attempts);
    let import = use_callback((), move |source, ()| {
        let (set_outcome, load, current, attempts) = captured.clone();
        let attempt = attempts.replace_with(|count| count.wrapping_add(1)).wrapping_add(1);
        set_outcome.emit(Some((current.borrow().clone(), Outcome::Reading)));
        spawn_local(async move {
            let result = read(source).await;
            if *attempts.borrow() != attempt {
                return;
            }
            let mut setup = current.borrow().clone();
            let outcome = match result {
                Err(message) => Some(Outcome::Remark(message)),
                Ok(input) if input.cases.len() > 1 => Some(Outcome::Choice(Rc::new(input))),
                Ok(input) => {
                    if let Some(case) = input.cases.first() {
                        setup = setup_of(case, setup.k);
                        load.emit(setup.clone());
                    }
                    remarks(&input).map(Outcome::Remark)
                }
            };
            set_outcome.emit(outcome.map(|outcome| (setup, outcome)));
        });
    });
    use_window_event("paste", import.pick(|event: Event| pasted(&event)));
    let is_dragging = use_drop(import.clone());

    let dismiss = set_outcome.reform(|()| None);
    let words = &text().import;
    let view = match outcome {
        _ if is_dragging => html! { <div class="drop-target">{words.drop_here}</div> },
        None => html! { <span /> },
        Some(Outcome::Reading) => html! { <p class="toast late" role="status">{words.reading}</p> },
        Some(Outcome::Remark(message)) => {
            html! { <div class="floating"><Notice {message} on_dismiss={dismiss} /></div> }
        }
        Some(Outcome::Choice(input)) => html! {
            <Dialog title={(words.choose_case)(&grouped(&input.cases.len()))} on_close={dismiss}>
                if let Some(message) = remarks(&input) {
                    <Notice {message} />
                }
                <CasePicker {input} on_pick={load} />
            </Dialog>
        },
    };
    (import, view)
}

/// Takes files dropped anywhere on the page. Returns whether one is being dragged over it.
#[hook]
fn use_drop(import: Callback<Source>) -> bool {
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
            first_file(&files(&event)?)
        }),
    );
    *is_dragging
}

fn first_file(transfer: &DataTransfer) -> Option<Source> {
    transfer.files()?.get(0).map(Source::File)
}

fn pasted(event: &Event) -> Option<Source> {
    let transfer = event.dyn_ref::<ClipboardEvent>()?.clipboard_data()?;
    // Text comes first, since a spreadsheet also offers a picture of its cells.
    let text = transfer.get_data("text/plain").ok().filter(|text| !text.is_empty());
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

/// Reads in slices, so that a file of many cases does not freeze the page.
async fn read(source: Source) -> Result<Input, String> {
    let words = &text().import;
    let bytes = match source {
        Source::Text(text) if text.len() <= MAX_TEXT_BYTES => text.into_bytes(),
        Source::File(file) if file.size() <= MAX_TEXT_BYTES as f64 => {
            read_as_bytes(&gloo::file::File::from(file)).await.map_err(|_| words.unreadable)?
        }
        _ => return Err(words.too_large.to_owned()),
    };
    let mut input = Input::default();
    let mut pause_at = browser::now() + SLICE_MS;
    for (index, event) in Reader::new(bytes.iter().copied()).enumerate() {
        reader::collect(&mut input, event.map_err(|error| (words.error)(&error))?);
        if index % 32 == 0 && browser::now() > pause_at {
            TimeoutFuture::new(0).await;
            pause_at = browser::now() + SLICE_MS;
        }
    }
    Ok(input)
}
