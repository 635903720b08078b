//! Reading a text of any size, and saying what came of it.

use std::rc::Rc;

use gloo::file::futures::read_as_bytes;
use rookery::formats::reader::{MAX_TEXT_BYTES, decode, is_lone_word};
use rookery::state::link::View;
use rookery::state::{Backup, Edit, JudgeEdit, Setup};
use rookery::teach::judge::{is_input, is_source};
use rookery::{Input, ReadError};
use yew::prelude::*;

use super::incoming::{use_drop, use_paste};
use super::my_boards::Loading;
use crate::browser::clock::in_slices;
use crate::context::{Source, Store, Target, use_store, use_text};
use crate::hooks::{use_keyed_state, use_runner};
use crate::panels::cases::{CasePicker, read_cases, setup_of};
use crate::panels::read_notices::{Assumptions, TileChoice, refusal};
use crate::panels::workshop::session::{Session, use_session};
use crate::text::Text;
use crate::text::numbers::grouped;
use crate::ui::dialog::Dialog;
use crate::ui::notice::Notice;
use crate::ui::reading::Reading;

#[derive(Clone)]
enum Outcome {
    Reading,
    Failed(Failure),
    /// What was read for the board.
    Boards(Rc<Input>),
    Backup(Loading),
    /// The text is in its box, and there is nothing to say.
    Delivered,
}

#[derive(Clone)]
enum Failure {
    TooLarge,
    UnreadableFile,
    LoneWord,
    NotText(ReadError),
    /// With the text, which can be read again once its tile is known.
    NotABoard(ReadError, Rc<str>),
}

impl Failure {
    fn message(&self, text: &Text) -> String {
        match self {
            Self::TooLarge => text.import.too_large.to_owned(),
            Self::UnreadableFile => text.import.unreadable.to_owned(),
            Self::LoneWord => text.import.lone_word.to_owned(),
            Self::NotText(error) => (text.import.error)(error),
            Self::NotABoard(error, _) => refusal(error, text),
        }
    }
}

#[derive(Properties, PartialEq)]
pub struct ImportProviderProps {
    /// A change to this dismisses whatever was said.
    pub setup: Setup,
    pub view: View,
    pub children: Html,
}

#[component]
pub fn ImportProvider(props: &ImportProviderProps) -> Html {
    let text = use_text();
    let store = use_store();
    let outcome = use_keyed_state::<Setup, Outcome>(props.setup.clone());
    let runner = use_runner();
    let session = use_session();
    let open_draft = session.callback(|session, code: String| session.open_draft(code.into()));
    let import = use_callback(store.clone(), {
        let outcome = outcome.clone();
        let runner = runner.clone();
        move |(source, target), store: &Store| {
            let store = store.clone();
            let outcome = outcome.clone();
            let open_draft = open_draft.clone();
            outcome.set_for(store.latest().setup().clone(), Outcome::Reading);
            let work = async move {
                let result = deliver(source, target, &store, &open_draft).await;
                outcome.set_for(
                    store.latest().setup().clone(),
                    result.unwrap_or_else(Outcome::Failed),
                );
            };
            runner.start(work);
        }
    });

    let target = match props.view {
        View::Debug => Some(Target::JudgeInputOrOutput),
        View::Code => Some(Target::Editor),
        view => view.shows_own_board().then_some(Target::Board),
    };
    use_paste(import.clone(), target);
    let is_dragging = use_drop(import.clone(), session.callback(Session::open_files), target);
    let shown = outcome.get();
    let dismiss = Callback::from(move |()| {
        runner.cancel();
        outcome.clear();
    });

    html! {
        <ContextProvider<Callback<(Source, Target)>> context={import.clone()}>
            { props.children.clone() }
            if is_dragging && target.is_some() {
                <div class="drop-target">
                    { match target {
                        Some(Target::Board) => text.import.drop_here,
                        Some(Target::Editor) => text.code.drop_here,
                        _ => text.debug.drop_here,
                    } }
                </div>
            } else if let Some(outcome) = shown {
                { view_outcome(outcome, dismiss, import, &store, text) }
            }
        </ContextProvider<Callback<(Source, Target)>>>
    }
}

fn view_outcome(
    outcome: Outcome,
    dismiss: Callback<()>,
    import: Callback<(Source, Target)>,
    store: &Store,
    text: &Text,
) -> Html {
    let notice = match outcome {
        Outcome::Delivered => return Html::default(),
        Outcome::Reading => return html! { <Reading on_cancel={dismiss} /> },
        Outcome::Boards(input) if input.cases.len() > 1 => {
            let title = (text.import.choose_case)(&grouped(&input.cases.len()));
            return html! {
                <Dialog {title} on_close={dismiss}>
                    <Assumptions input={&input} />
                    <CasePicker input={&input} on_pick={store.callback(Edit::Load)} />
                </Dialog>
            };
        }
        Outcome::Boards(input) => html! { <Assumptions {input} on_dismiss={dismiss} /> },
        Outcome::Backup(loading) => {
            html! { <Notice message={loading.message(text)} on_dismiss={dismiss} /> }
        }
        Outcome::Failed(failure) => html! {
            <Notice message={failure.message(text)} on_dismiss={dismiss}>
                if let Failure::NotABoard(error, contents) = failure {
                    <TileChoice
                        marks={error.marks().to_vec()}
                        on_pick={import.reform(move |tile| (Source::Marked(contents.clone(), tile), Target::Board))}
                    />
                }
            </Notice>
        },
    };
    html! { <div class="floating">{ notice }</div> }
}

/// Reads `source`, and puts it where it belongs. Of several boards, none is loaded yet.
async fn deliver(
    source: Source,
    target: Target,
    store: &Store,
    open_draft: &Callback<String>,
) -> Result<Outcome, Failure> {
    let is_lone_word = matches!(&source, Source::Text(pasted) if is_lone_word(pasted));
    let tile = if let Source::Marked(_, tile) = source { Some(tile) } else { None };
    let text = text_of(source).await?;
    match target {
        _ if Backup::is_one(&text) => return Ok(Outcome::Backup(Loading::of(&text, store))),
        // It is most likely the count, and “1” would make a board.
        Target::Board if is_lone_word => return Err(Failure::LoneWord),
        Target::Board => return load_board(text, tile, store).await,
        Target::Editor => open_draft.emit(text),
        _ if is_source(&text) => open_draft.emit(text),
        Target::JudgeInput => store.dispatch(JudgeEdit::LoadInput(text.into())),
        Target::JudgeInputOrOutput if is_input(&text) => {
            store.dispatch(JudgeEdit::LoadInput(text.into()))
        }
        Target::OwnOutput | Target::JudgeInputOrOutput => {
            store.dispatch(JudgeEdit::SetPrinted(text.into()))
        }
    }
    Ok(Outcome::Delivered)
}

async fn text_of(source: Source) -> Result<String, Failure> {
    match source {
        Source::Text(text) if text.len() <= MAX_TEXT_BYTES => Ok(text),
        Source::Marked(text, _) => Ok(text.to_string()),
        Source::File(file) if file.size() <= MAX_TEXT_BYTES as f64 => {
            let bytes = read_as_bytes(&gloo::file::File::from(file)).await;
            let bytes = bytes.or(Err(Failure::UnreadableFile))?;
            in_slices(async |pace| decode(&bytes, pace).await).await.map_err(Failure::NotText)
        }
        Source::Text(_) | Source::File(_) => Err(Failure::TooLarge),
    }
}

async fn load_board(text: String, tile: Option<char>, store: &Store) -> Result<Outcome, Failure> {
    let (input, error) = read_cases(&text, tile).await;
    if let Some(error) = error {
        return Err(Failure::NotABoard(error, text.into()));
    }
    if let [case] = &input.cases[..] {
        let state = store.latest();
        store.dispatch(Edit::Load(setup_of(case, state.piece_in_view(), state.setup().k)));
    }
    Ok(Outcome::Boards(input))
}
