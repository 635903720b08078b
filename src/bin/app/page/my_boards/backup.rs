//! Saving everything that is kept to a file, and loading it from one.

use gloo::file::File;
use gloo::file::futures::read_as_text;
use rookery::formats::reader::MAX_TEXT_BYTES;
use rookery::state::{Action, Backup, NotLoaded};
use yew::platform::spawn_local;
use yew::prelude::*;

use crate::browser::files;
use crate::context::{Store, use_store, use_text};
use crate::text::Text;
use crate::ui::button::Button;
use crate::ui::fields::OpenFile;
use crate::ui::notice::Notice;

/// What came of loading a backup.
#[derive(Clone)]
pub enum Loading {
    Done { boards: usize, new_boards: usize, damaged_lines: Vec<usize>, is_cut_short: bool },
    Refused(NotLoaded),
}

impl Loading {
    /// Adds what the backup in `text` holds to what is kept.
    pub fn of(text: &str, store: &Store) -> Self {
        let Backup { kept, damaged_lines, is_cut_short } = match Backup::read(text) {
            Ok(backup) => backup,
            Err(cause) => return Self::Refused(cause),
        };
        let boards = kept.boards.entries().len();
        let new_boards = store.latest().kept.boards.count_new(&kept.boards);
        store.dispatch(Action::Restore(kept));
        Self::Done { boards, new_boards, damaged_lines, is_cut_short }
    }

    fn is_whole(&self) -> bool {
        matches!(self, Self::Done { damaged_lines, is_cut_short: false, .. } if damaged_lines.is_empty())
    }

    pub fn message(&self, text: &Text) -> String {
        let words = &text.boards;
        match self {
            Self::Refused(cause) => (words.not_loaded)(*cause).to_owned(),
            Self::Done { boards, new_boards, damaged_lines, is_cut_short } => {
                let mut sentences = Vec::new();
                if *is_cut_short {
                    sentences.push(words.cut_short.to_owned());
                }
                if let [first, others @ ..] = &damaged_lines[..] {
                    sentences.push((words.damaged_lines)(*first, others.len()));
                }
                sentences.push((words.loaded)(*new_boards, boards - new_boards));
                sentences.join(" ")
            }
        }
    }
}

#[component]
pub fn BackupTools() -> Html {
    let text = use_text();
    let words = &text.boards;
    let store = use_store();
    let loading = use_state(|| None);
    let save = use_callback(store.clone(), |(), store| {
        files::download("rookery-backup.txt", "text/plain", &Backup::write(&store.latest().kept));
    });
    let load = use_callback((store, loading.setter()), |file: web_sys::File, handles| {
        let (store, loading) = handles.clone();
        spawn_local(async move {
            let contents = read(file.into()).await.unwrap_or_default();
            loading.set(Some(Loading::of(&contents, &store)));
        });
    });
    let (whole, faulty): (Option<&Loading>, _) = match &*loading {
        Some(loading) if loading.is_whole() => (Some(loading), None),
        other => (None, other.as_ref()),
    };

    html! {
        <div class="backup stack">
            if let Some(loading) = faulty {
                <Notice message={loading.message(text)} />
            }
            <div class="row quiet">
                <p class="hint beside" role="status">
                    { whole.map_or(words.backup_hint.to_owned(), |loading| loading.message(text)) }
                </p>
                <Button on_click={save}>{ words.save }</Button>
                <OpenFile label={words.load} on_open={load} />
            </div>
        </div>
    }
}

async fn read(file: File) -> Option<String> {
    if file.size() > MAX_TEXT_BYTES as u64 {
        return None;
    }
    read_as_text(&file).await.ok()
}
