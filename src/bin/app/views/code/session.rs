//! What is running, and what has come of the runs and checks. It outlasts the view.

use std::cell::{Ref, RefCell};
use std::collections::HashMap;
use std::rc::Rc;

use rookery::state::link::View;
use rookery::state::{Action, DraftEdit, Edit, State};
use rookery::teach::judge::class::Row;
use rookery::teach::judge::{Failure, Question};
use rookery::teach::search::Position;
use rookery::teach::source::Language;
use yew::prelude::*;

use super::checking::{self, Checked, Story};
use super::program::{Class, Key, Program};
use super::work::{self, Activity, Ran};
use crate::browser::toolchain::Mode;
use crate::browser::workbench::{Handed, ReadFile, Unavailable};
use crate::context::{Store, use_new_store, use_store, use_text};
use crate::hooks::{Runner, use_runner};
use crate::text::Text;

#[derive(Clone)]
pub enum Job {
    /// On the board.
    Run(Mode),
    /// Watches the failing input, from the first step that goes astray.
    FindStep(Failure),
    /// The search for the wrong line follows it.
    Check,
    /// Only that search, where it was cut short.
    FindLine,
    /// Checks those of the class that have no row yet.
    Mark,
}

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
    /// The program of the class that is in the editor, with any edits.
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
    runner: Runner,
    store: Store,
    /// It holds the step that is being watched, which so stays out of the link and the Watch view.
    pub player: Store,
    text: &'static Text,
}

impl PartialEq for Session {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.render, &other.render)
    }
}

#[derive(Properties, PartialEq)]
pub struct SessionProviderProps {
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
    let session = Session {
        results,
        render: Rc::new(()),
        update: use_force_update(),
        runner: use_runner(),
        store: use_store(),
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
        visitor.unwrap_or_else(|| Program::of_open_draft(&self.store.latest()))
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
            Program { key: Key::Draft(_), .. } => self.store.dispatch(DraftEdit::Type(code)),
            visitor => self.change(|results| results.visitor = Some(Program { code, ..visitor })),
        }
    }

    pub fn set_language(&self, language: Language) {
        match self.program() {
            Program { key: Key::Draft(_), .. } => {
                self.store.dispatch(DraftEdit::SetLanguage(language))
            }
            visitor => {
                self.change(|results| results.visitor = Some(Program { language, ..visitor }))
            }
        }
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

    /// Does `job`, in place of any that is still going on.
    pub fn start(&self, job: Job) {
        let program = self.program();
        let is_marking = matches!(job, Job::Mark);
        if !is_marking && (program.is_blank() || !program.can_run_here()) {
            self.change(|results| results.activity = Activity::NoProgram);
            return;
        }
        self.change(|results| {
            results.job = job.clone();
            results.activity = Activity::Building;
            results.ran.take_if(|_| !matches!(job, Job::FindLine));
            if matches!(job, Job::Check) {
                results.checked.remove(&program.key);
                results.stories.remove(&program.key);
                results.opened.retain(|(key, _)| *key != program.key);
            }
        });
        let session = self.clone();
        self.runner.start(async move {
            let outcome = match job {
                Job::Run(mode) => session.run(program, mode, None).await,
                Job::FindStep(failure) => session.find_step(program, &failure).await,
                Job::FindLine => session.find_line(program.key).await,
                Job::Check => session.check(program).await.map(drop),
                Job::Mark => session.mark().await,
            };
            session.change(|results| {
                results.activity = outcome.map_or_else(Activity::Failed, |()| Activity::Idle);
            });
        });
    }

    pub fn stop(&self) {
        self.runner.cancel();
        self.change(|results| results.activity = Activity::Stopped);
    }

    fn show_view(&self) {
        if self.store.latest().view != View::Code {
            self.store.visit(vec![Action::Show(View::Code)]);
        }
    }

    fn teller(&self) -> Callback<Activity> {
        self.callback(|session, activity| session.change(|results| results.activity = activity))
    }

    /// Like those after it, it fails with the language that could not be had.
    async fn run(
        &self,
        program: Program,
        mode: Mode,
        cases: Option<(Vec<Question>, usize)>,
    ) -> Result<(), Language> {
        let language = program.language;
        let setup = self.store.latest().setup().clone();
        let ran = work::run(program, setup, cases, mode, &self.teller()).await;
        let ran = ran.map_err(|Unavailable| language)?;
        self.player.dispatch(Action::Seek(Position::default()));
        self.change(|results| results.ran = Some(Rc::new(ran)));
        Ok(())
    }

    async fn find_step(&self, program: Program, failure: &Failure) -> Result<(), Language> {
        self.store.dispatch(Edit::Load(failure.question().clone().into()));
        // A failure that needs several cases would not show on the board alone.
        let cases = &failure.attempt.cases;
        self.run(program, Mode::Trace, (cases.len() > 1).then(|| (cases.clone(), failure.case)))
            .await?;
        let ran = self.results().ran.clone();
        if let Some(Ok(observed)) = ran.as_ref().map(|ran| &ran.outcome) {
            let at_crash = observed.run.line.map(|_| Position::End);
            let position = observed.astray.as_ref().map(|astray| Position::Step(astray.step));
            self.player.dispatch(Action::Seek(position.or(at_crash).unwrap_or_default()));
        }
        Ok(())
    }

    async fn find_line(&self, key: Key) -> Result<(), Language> {
        let Some(checked) = self.results().checked.get(&key).cloned() else { return Ok(()) };
        let Some(failure) = checked.failure() else { return Ok(()) };
        let hear = |story| self.change(|results| _ = results.stories.insert(key, story));
        let told = checking::tell_story(&checked.program, failure, &self.teller(), hear).await;
        told.map_err(|Unavailable| checked.program.language)
    }

    async fn check(&self, program: Program) -> Result<Rc<Checked>, Language> {
        let Program { key, language, .. } = program;
        let checked = checking::check(program, &self.teller()).await;
        let checked = Rc::new(checked.map_err(|Unavailable| language)?);
        self.change(|results| _ = results.checked.insert(key, checked.clone()));
        self.find_line(key).await?;
        Ok(checked)
    }

    async fn mark(&self) -> Result<(), Language> {
        let class = self.results().class.clone().unwrap_or_default();
        for (name, program) in class.handed_in.iter().skip(class.rows.len()).cloned() {
            let row = if program.can_run_here() {
                let key = program.key;
                let row = self.check(program).await?.row(name);
                let story = self.results().stories.get(&key).cloned();
                row.blaming(story.and_then(|story| story.mend).flatten().as_ref())
            } else {
                Row::not_checked(name, (self.text.class.not_here)(program.language.name()))
            };
            self.change(|results| {
                if let Some(class) = &mut results.class {
                    Rc::make_mut(class).rows.push(row);
                }
            });
        }
        Ok(())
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
