//! Copying, with a confirmation. Where the clipboard is out of bounds, the text is shown selected.

use gloo::timers::callback::Timeout;
use wasm_bindgen_futures::JsFuture;
use web_sys::HtmlTextAreaElement;
use yew::platform::spawn_local;
use yew::prelude::*;

use crate::context::{Clip, use_text};
use crate::ui::dialog::Dialog;

const CONFIRMATION_MS: u32 = 2000;

#[derive(Properties, PartialEq)]
pub struct ClipboardProviderProps {
    pub children: Html,
}

#[component]
pub fn ClipboardProvider(props: &ClipboardProviderProps) -> Html {
    let words = &use_text().page;
    let copied = use_state(|| None::<Clip>);
    let refused = use_state(|| None::<Clip>);
    let timer = use_mut_ref(|| None::<Timeout>);

    let copy = use_callback((copied.setter(), refused.setter()), move |clip: Clip, setters| {
        let (copied, refused) = setters.clone();
        let timer = timer.clone();
        // Safari allows the write only during the click itself.
        let writing = start_writing(clip.contents());
        spawn_local(async move {
            if let Some(writing) = writing
                && writing.await.is_ok()
            {
                copied.set(Some(clip));
                *timer.borrow_mut() = Some(Timeout::new(CONFIRMATION_MS, move || copied.set(None)));
            } else {
                refused.set(Some(clip));
            }
        });
    });
    let close = use_callback(refused.setter(), |(), refused| refused.set(None));
    let select_all =
        |event: FocusEvent| event.target_unchecked_into::<HtmlTextAreaElement>().select();

    let confirmation = copied.as_ref().map(|clip| match clip {
        Clip::Text(_) => words.copied,
        Clip::Link(_) => words.link_copied,
    });
    html! {
        <ContextProvider<Callback<Clip>> context={copy}>
            { props.children.clone() }
            <p class="toast" role="status">{ confirmation }</p>
            if let Some(clip) = &*refused {
                <Dialog title={words.copy_by_hand} on_close={close}>
                    <textarea
                        class="wrapped"
                        readonly=true
                        rows="6"
                        value={clip.contents().to_owned()}
                        aria-label={words.copy_by_hand}
                        onfocus={select_all}
                    />
                </Dialog>
            }
        </ContextProvider<Callback<Clip>>>
    }
}

fn start_writing(contents: &str) -> Option<JsFuture> {
    let clipboard = gloo::utils::window().navigator().clipboard();
    // It is undefined on plain http.
    clipboard.is_truthy().then(|| clipboard.write_text(contents).into())
}
