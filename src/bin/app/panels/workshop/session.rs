//! What is running, and what has come of the runs and checks. It outlasts the view.

use std::cell::{Ref, RefCell};
use std::collections::HashMap;
use std::rc::Rc;

use rookery::state::link::View;
use rookery::state::{Action, DraftEdit, Drafts, State};
use rookery::teach::source::Language;
use yew::prelude::*;

use super::checking::{Checked, Story};
use super::jobs::Job;
use super::program::{Class, Key, Program};
use super::work::{Activity, Ran};
use crate::browser::workbench::{Handed, ReadFile};
use crate::context::{Store, use_new_store, use_store, use_text};
use crate::hooks::{Runner, use_runner};
use crate::text::Text;

#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    What,
    Where,
    How,
}

pub struct Results {
    pub activity: Activity,
    pub job: Job,
    pub ran: Option<Rc<Ran>>,
    pub checked: HashMap<Key, Rc<Checked>>,
    /// Each belongs to the check with its key.
    pub stories: HashMap<Key, Story>,
    /// The parts of the story that the person has opened, and whose it is.
    pub opened: Vec<(Key, Part)>,
    pub class: Option<Rc<Class>>,
    /// A program that is in the editor and is no draft, with any edits.
    pub visitor: Option<Program>,
    /// The names of the files last dropped, if none of them was a program.
    pub refused: Vec<String>,
}

#[derive(Clone)]
pub struct Session {
    results: Rc<RefCell<Results>>,
    /// Each render of the provider makes a new one, so that all who use it are drawn again.
    render: Rc<()>,
    update: UseForceUpdateHandle,
    pub(super) runner: Runner,
    store: Store,
    /// The course has a session of its own, which leaves the person's board alone.
    pub(super) is_for_course: bool,
    /// It holds the step that is being watched, which so stays out of the link and the Watch view.
    pub player: Store,
    pub(super) text: &'static Text,
}

impl PartialEq for Session {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.render, &other.render)
    }
}

#[derive(Properties, PartialEq)]
pub struct SessionProviderProps {
    #[prop_or_default]
    pub is_for_course: bool,
    pub children: Html,
}

#[component]
pub fn SessionProvider(props: &SessionProviderProps) -> Html {
    let results = use_mut_ref(|| Results {
        activity: Activity::Idle,
        job: Job::Check,
        ran: None,
        checked: HashMap::new(),
        stories: HashMap::new(),
        opened: Vec::new(),
        class: None,
        visitor: None,
        refused: Vec::new(),
    });
    // Asking for the page's session has this one drawn again whenever a draft changes.
    use_context::<Session>();
    let session = Session {
        results,
        render: Rc::new(()),
        update: use_force_update(),
        runner: use_runner(),
        store: use_store(),
        is_for_course: props.is_for_course,
        player: use_new_store(|| State::new(None, "")),
        text: use_text(),
    };
    html! { <ContextProvider<Session> context={session}>{ props.children.clone() }</ContextProvider<Session>> }
}

#[hook]
pub fn use_session() -> Session {
    use_context().expect("the page provides a session")
}

impl Session {
    pub fn results(&self) -> Ref<'_, Results> {
        self.results.borrow()
    }

    /// The one that is in the editor, with its latest text.
    pub fn program(&self) -> Program {
        let visitor = self.results().visitor.clone();
        let state = self.store.latest();
        let number = if self.is_for_course { Drafts::OF_COURSE } else { state.draft };
        visitor.unwrap_or_else(|| Program::of_draft(&state.kept.drafts, number))
    }

    /// Takes up a program that the course has made, and does not keep.
    pub fn set_exercise(&self, language: Language, code: String) {
        let program = Program { key: Key::Exercise, language, code: code.into() };
        self.change(|results| results.visitor = Some(program));
    }

    /// It holds the board that programs are run on.
    pub fn bench(&self) -> &Store {
        if self.is_for_course { &self.player } else { &self.store }
    }

    /// A handler that does something in this session.
    pub fn callback<E>(&self, action: impl Fn(&Self, E) + 'static) -> Callback<E> {
        let session = self.clone();
        Callback::from(move |event| action(&session, event))
    }

    pub fn change(&self, change: impl FnOnce(&mut Results)) {
        change(&mut self.results.borrow_mut());
        self.update.force_update();
    }

    pub fn type_code(&self, code: Rc<str>) {
        match self.program() {
            Program { key: Key::Draft(number), .. } => {
                self.edit_draft(number, DraftEdit::Type(code))
            }
            visitor => self.change(|results| results.visitor = Some(Program { code, ..visitor })),
        }
    }

    pub fn set_language(&self, language: Language) {
        match self.program() {
            Program { key: Key::Draft(number), .. } => {
                self.edit_draft(number, DraftEdit::SetLanguage(language))
            }
            visitor => {
                self.change(|results| results.visitor = Some(Program { language, ..visitor }))
            }
        }
    }

    fn edit_draft(&self, number: u32, edit: DraftEdit) {
        self.store.dispatch(DraftEdit::Choose(number));
        self.store.dispatch(edit);
    }

    /// Puts `code` in the editor, as a draft of its own.
    pub fn open_draft(&self, code: Rc<str>) {
        self.change(|results| results.visitor = None);
        self.store.dispatch(DraftEdit::Open(code));
        self.show_view();
    }

    /// One program becomes a draft. Several become a class, which is then marked.
    pub fn open_files(&self, handed: Handed) {
        self.show_view();
        let session = self.clone();
        yew::platform::spawn_local(async move {
            // Without the editor, the view itself says what is wrong.
            let Ok(files) = handed.read().await else { return };
            let class = class_of(&files);
            session.change(|results| results.refused.clear());
            match &class.handed_in[..] {
                [] => session.change(|results| results.refused = class.skipped),
                [(_, only)] if files.len() == 1 => {
                    session.open_draft(only.code.clone());
                    if Language::IN_PAGE.contains(&only.language) {
                        session.set_language(only.language);
                    }
                }
                _ => {
                    session.close_class();
                    session.change(|results| results.class = Some(Rc::new(class)));
                    session.start(Job::Mark);
                }
            }
        });
    }

    pub fn close_class(&self) {
        self.runner.cancel();
        self.change(|results| {
            results.activity = Activity::Idle;
            (results.class, results.visitor) = (None, None);
            results.checked.retain(|key, _| matches!(key, Key::Draft(_)));
            results.stories.retain(|key, _| matches!(key, Key::Draft(_)));
            results.opened.clear();
        });
    }

    fn show_view(&self) {
        if self.store.latest().view != View::Code {
            self.store.visit(vec![Action::Show(View::Code)]);
        }
    }
}

fn class_of(files: &[ReadFile]) -> Class {
    // The name of the one folder that holds them all says nothing.
    let first_name = files.first().map(ReadFile::name).unwrap_or_default();
    let folder = first_name.split_inclusive('/').next().filter(|folder| folder.ends_with('/'));
    let shared = folder.filter(|folder| files.iter().all(|file| file.name().starts_with(folder)));
    let mut class = Class::default();
    for file in files {
        let name = file.name().split_off(shared.map_or(0, str::len));
        let read = file.text().and_then(|code| Some((Language::of_file(&name, &code)?, code)));
        if let Some((language, code)) = read {
            let key = Key::OfClass(class.handed_in.len());
            class.handed_in.push((name, Program { key, language, code: code.into() }));
        } else {
            class.skipped.push(name);
        }
    }
    class
}
