//! The jobs that a session does: runs, checks, searches for a line and the marking of a class.

use std::cell::RefCell;
use std::rc::Rc;

use rookery::state::{Action, Edit};
use rookery::teach::course::Exercise;
use rookery::teach::judge::class::Row;
use rookery::teach::judge::{Failure, Question};
use rookery::teach::search::Position;
use rookery::teach::source::Language;
use yew::Callback;

use super::checking::{self, Checked, Story};
use super::program::{Key, Program};
use super::session::Session;
use super::work::{self, Activity};
use crate::browser::toolchain::Mode;
use crate::browser::workbench::Unavailable;

thread_local! {
    /// All sessions share the languages' workers, and a worker does one task at a time.
    static LAST_TO_START: RefCell<Option<Session>> = const { RefCell::new(None) };
}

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

impl Session {
    /// Does `job`, in place of any that is still going on, in this session or another.
    pub fn start(&self, job: Job) {
        let program = self.program();
        let is_marking = matches!(job, Job::Mark);
        if !is_marking && (program.is_blank() || !program.can_run_here()) {
            self.change(|results| results.activity = Activity::NoProgram);
            return;
        }
        let earlier = LAST_TO_START.replace(Some(self.clone()));
        if let Some(earlier) = earlier.filter(Session::is_busy) {
            earlier.stop();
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
        if self.story(key).mend.is_some() {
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
                let mend = self.story(program.key).mend.flatten();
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
