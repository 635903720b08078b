//! Texts and files that are pasted onto the page, or dropped on it.

use rookery::teach::source::Language;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, DataTransfer};
use yew::prelude::*;

use crate::browser::dom;
use crate::browser::files::pasted_text;
use crate::browser::workbench::Handed;
use crate::context::{Source, Target};
use crate::hooks::use_window_event;

/// No small field takes more than this.
const MAX_FIELD_BYTES: usize = 1000;

/// Sends what is pasted outside a text box to `target`, if there is one.
#[hook]
pub fn use_paste(import: Callback<(Source, Target)>, target: Option<Target>) {
    let on_paste = Callback::from(move |event: Event| {
        if let Some(target) = target
            && let Some(source) = pasted(&event)
        {
            event.prevent_default();
            import.emit((source, target));
        }
    });
    use_window_event("paste", on_paste);
}

fn pasted(event: &Event) -> Option<Source> {
    if dom::is_within(event, "textarea, .cm-editor, dialog") {
        return None;
    }
    let text = pasted_text(event);
    // A small field has no use for a board.
    let is_board = text
        .as_ref()
        .is_some_and(|text| text.len() > MAX_FIELD_BYTES || text.trim().contains(['#', '\n']));
    if !is_board && dom::is_within(event, "input") {
        return None;
    }
    // Text comes first, since a spreadsheet also offers a picture of its cells.
    match text {
        Some(text) => Some(Source::Text(text)),
        None => first_file(&event.dyn_ref::<ClipboardEvent>()?.clipboard_data()?),
    }
}

/// Takes files dropped anywhere on the page. Returns whether one is being dragged over it.
#[hook]
pub fn use_drop(
    import: Callback<(Source, Target)>,
    open_programs: Callback<Handed>,
    target: Option<Target>,
) -> bool {
    let is_dragging = use_state_eq(|| false);
    let on_over = use_callback(is_dragging.setter(), |event: DragEvent, is_dragging| {
        if dragged_files(&event).is_some() {
            event.prevent_default();
            is_dragging.set(true);
        }
    });
    let on_leave = use_callback(is_dragging.setter(), |event: DragEvent, is_dragging| {
        let has_left_window = event.related_target().is_none();
        if has_left_window {
            is_dragging.set(false);
        }
    });
    let setter = is_dragging.setter();
    let on_drop = Callback::from(move |event: DragEvent| {
        setter.set(false);
        let Some(transfer) = dragged_files(&event) else { return };
        event.prevent_default();
        let target = if dom::is_within(&event, ".check-output") {
            Some(Target::OwnOutput)
        } else if dom::is_within(&event, ".judge-input") {
            Some(Target::JudgeInput)
        } else {
            target
        };
        let is_in_debug = target.is_some_and(|target| target != Target::Board);
        if target == Some(Target::Editor) || (is_in_debug && has_programs(&transfer)) {
            open_programs.emit(Handed::dropped(&transfer));
        } else if let (Some(file), Some(target)) = (first_file(&transfer), target) {
            import.emit((file, target));
        }
    });
    use_window_event("dragover", on_over);
    use_window_event("dragleave", on_leave);
    use_window_event("drop", on_drop);
    *is_dragging
}

fn dragged_files(event: &DragEvent) -> Option<DataTransfer> {
    event.data_transfer().filter(|transfer| transfer.types().includes(&"Files".into(), 0))
}

/// Whether a file has a program's name, or is a folder.
fn has_programs(transfer: &DataTransfer) -> bool {
    let list = transfer.items();
    (0..list.length()).filter_map(|index| list.get(index)).any(|item| {
        let entry = item.webkit_get_as_entry().ok().flatten();
        let file = item.get_as_file().ok().flatten();
        entry.is_some_and(|entry| entry.is_directory())
            || file.is_some_and(|file| Language::of_name(&file.name()).is_some())
    })
}

fn first_file(transfer: &DataTransfer) -> Option<Source> {
    transfer.files()?.get(0).map(Source::File)
}
