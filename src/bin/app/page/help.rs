//! Help: what the open view is for, the keys, and the way to the guide for teachers.

use rookery::state::link::View;
use yew::prelude::*;

use super::teachers::TeachersGuide;
use crate::browser::dom;
use crate::context::use_text;
use crate::hooks::use_window_event;
use crate::ui::button::Button;
use crate::ui::dialog::Dialog;

#[derive(Clone, Copy)]
enum Topic {
    View,
    Teaching,
}

/// The way to open Help, which its key does too, and its dialog.
#[hook]
pub fn use_help(view: View) -> (Callback<()>, Html) {
    let words = &use_text().help;
    let topic = use_state(|| None);
    let open = use_callback(topic.setter(), |(), topic| topic.set(Some(Topic::View)));
    let open_guide = use_callback(topic.setter(), |(), topic| topic.set(Some(Topic::Teaching)));
    let close = use_callback(topic.setter(), |(), topic| topic.set(None));
    let on_key = use_callback(open.clone(), |event: KeyboardEvent, open| {
        if event.key() == "?"
            && !dom::is_within(&event, "input[type=text], textarea, .cm-editor, dialog")
        {
            open.emit(());
        }
    });
    use_window_event("keydown", on_key);

    let dialog = html! {
        <>
            if let Some(Topic::Teaching) = *topic {
                <Dialog key="teaching" title={words.teachers} on_close={close}>
                    <div class="stack help"><TeachersGuide /></div>
                </Dialog>
            } else if topic.is_some() {
                <Dialog key="view" title={words.title} on_close={close}>
                    <div class="stack help">
                        for (index, paragraph) in (words.about)(view).lines().enumerate() {
                            <p key={index}>{ paragraph }</p>
                        }
                        <div class="row"><Button on_click={open_guide}>{ words.teachers }</Button></div>
                        <details>
                            <summary>{ words.keys }</summary>
                            for (heading, rows) in words.groups {
                                <key={heading}>
                                    <h3>{ heading }</h3>
                                    { view_keys(rows) }
                                </>
                            }
                        </details>
                    </div>
                </Dialog>
            }
        </>
    };
    (open, dialog)
}

fn view_keys(rows: &[(&'static str, &'static str)]) -> Html {
    html! {
        <dl class="keys">
            for &(keys, effect) in rows {
                <key={keys}>
                    <dt>
                        for key in keys.split(' ') {
                            <kbd {key}>{ key }</kbd>
                        }
                    </dt>
                    <dd>{ effect }</dd>
                </>
            }
        </dl>
    }
}
