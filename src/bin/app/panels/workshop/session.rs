//! What is running, and what has come of the runs and checks. It outlasts the view.

use std::cell::{Ref, RefCell};
use std::collections::HashMap;
use std::rc::Rc;

use rookery::state::link::View;
use rookery::state::{Action, DraftEdit, Drafts, Edit, State};
use rookery::teach::course::Exercise;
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
    /// A check, and then whatever the course shows of its outcome.
    Exercise(Exercise),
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
    runner: Runner,
    store: Store,
    /// The course has a session of its own, which leaves the person's board alone.
    pub(super) is_for_course: bool,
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
            if matches!(job, Job::Check | Job::Exercise(_)) {
                results.checked.remove(&program.key);
                results.stories.remove(&program.key);
                results.opened.retain(|(key, _)| *key != program.key);
            }
        });
        let session = self.clone();
        self.runner.start(async move {
            let outcome = match job {
                Job::Run(mode) => session.run(program, mode, None).await,
                Job::FindStep(failure) => session.find_step_and_line(program, &failure).await,
                Job::FindLine => session.find_line(program.key).await,
                Job::Check => session.check_and_find_line(program).await,
                Job::Exercise(exercise) => session.exercise(program, exercise).await,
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
        let setup = self.bench().latest().setup().clone();
        let ran = work::run(program, setup, cases, mode, &self.teller()).await;
        let ran = ran.map_err(|Unavailable| language)?;
        self.player.dispatch(Action::Seek(Position::default()));
        self.change(|results| results.ran = Some(Rc::new(ran)));
        Ok(())
    }

    async fn find_step(&self, program: Program, failure: &Failure) -> Result<(), Language> {
        self.bench().dispatch(Edit::Load(failure.question().clone().into()));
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

    /// The search for the line, if this has cut it short, goes on afterwards.
    async fn find_step_and_line(
        &self,
        program: Program,
        failure: &Failure,
    ) -> Result<(), Language> {
        let key = program.key;
        self.find_step(program, failure).await?;
        self.find_line(key).await
    }

    /// It does nothing if that search has already ended.
    async fn find_line(&self, key: Key) -> Result<(), Language> {
        if self.results().stories.get(&key).is_some_and(|story| story.mend.is_some()) {
            return Ok(());
        }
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
        Ok(checked)
    }

    async fn check_and_find_line(&self, program: Program) -> Result<(), Language> {
        let checked = self.check(program).await?;
        self.find_line(checked.program.key).await
    }

    async fn exercise(&self, program: Program, exercise: Exercise) -> Result<(), Language> {
        let checked = self.check(program.clone()).await?;
        if let Some(failure) = checked.failure() {
            let miscounts = checking::find_miscounts(&program, failure).await;
            let story = Story { miscounts: miscounts.or(Err(program.language))?, mend: None };
            self.change(|results| _ = results.stories.insert(program.key, story));
            return self.find_step(program, failure).await;
        }
        if exercise == Exercise::Budget && checked.outcome.is_ok() {
            self.bench().dispatch(Edit::Load(Exercise::budget_case().into()));
            self.run(program, Mode::Count, None).await?;
        }
        Ok(())
    }

    /// Every verdict comes first, since the search for a line takes far longer.
    async fn mark(&self) -> Result<(), Language> {
        let class = self.results().class.clone().unwrap_or_default();
        for (name, program) in class.handed_in.iter().skip(class.rows.len()).cloned() {
            let row = if program.can_run_here() {
                self.check(program).await?.row(name)
            } else {
                Row::not_checked(name, (self.text.class.not_here)(program.language.name()))
            };
            self.change_rows(|rows| rows.push(row));
        }
        for (index, (_, program)) in class.handed_in.iter().enumerate() {
            // One that has been edited and checked again is no longer what was handed in.
            let is_as_handed_in =
                self.results().checked.get(&program.key).is_some_and(|one| one.program == *program);
            if is_as_handed_in {
                self.find_line(program.key).await?;
                let mend = self
                    .results()
                    .stories
                    .get(&program.key)
                    .and_then(|story| story.mend.clone()?);
                self.change_rows(|rows| rows[index] = rows[index].clone().blaming(mend.as_ref()));
            }
        }
        Ok(())
    }

    fn change_rows(&self, change: impl FnOnce(&mut Vec<Row>)) {
        self.change(|results| {
            if let Some(class) = &mut results.class {
                change(&mut Rc::make_mut(class).rows);
            }
        });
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
