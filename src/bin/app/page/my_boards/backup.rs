//! Saving the boards and the progress to a file, and loading them from one.

use gloo::file::File;
use gloo::file::futures::read_as_text;
use rookery::formats::reader::MAX_TEXT_BYTES;
use rookery::state::{Action, Kept};
use yew::platform::spawn_local;
use yew::prelude::*;

use crate::browser::files;
use crate::context::{use_store, use_text};
use crate::ui::button::Button;
use crate::ui::fields::OpenFile;
use crate::ui::notice::Notice;

#[derive(Clone, Copy)]
enum Loading {
    Done { boards: usize },
    Refused,
}

#[component]
pub fn Backup() -> Html {
    let words = &use_text().boards;
    let store = use_store();
    let loading = use_state(|| None);
    let save = use_callback(store.clone(), |(), store| {
        files::download("rookery-backup.txt", "text/plain", &store.latest().kept.write_backup());
    });
    let load = use_callback((store, loading.setter()), |file: web_sys::File, handles| {
        let (store, loading) = handles.clone();
        spawn_local(async move {
            match read(file.into()).await {
                Some(backup) => {
                    loading.set(Some(Loading::Done { boards: backup.boards.entries().len() }));
                    store.dispatch(Action::Restore(backup));
                }
                None => loading.set(Some(Loading::Refused)),
            }
        });
    });

    html! {
        <div class="backup stack">
            if let Some(Loading::Refused) = *loading {
                <Notice message={words.not_a_backup} />
            }
            <div class="row quiet">
                <p class="hint beside" role="status">
                    if let Some(Loading::Done { boards }) = *loading {
                        { (words.loaded)(boards) }
                    } else {
                        { words.backup_hint }
                    }
                </p>
                <Button on_click={save}>{ words.save }</Button>
                <OpenFile label={words.load} on_open={load} />
            </div>
        </div>
    }
}

async fn read(file: File) -> Option<Kept> {
    if file.size() > MAX_TEXT_BYTES as u64 {
        return None;
    }
    Kept::read_backup(&read_as_text(&file).await.ok()?)
}
