//! Running a program on cases, and never twice on the same ones.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::attempt::{Attempt, Run};
use super::question::{Question, written};

/// How long a run may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Patience {
    /// A second or two. Running out of it is a hint, and never a verdict.
    Brief,
    /// The time limit of this many cases.
    Cases(u32),
}

/// Which build of a program is run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Build {
    /// As a judge builds it. This one gives the answers, and is timed.
    Optimised,
    /// With the compiler's checks for undefined behaviour. All that counts is whether they stop it.
    Sanitised,
}

/// What a check is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    SmallBoards,
    ManyCases,
    DenseBoards,
    UndefinedBehaviour,
    LineEnds,
    Shrinking,
    Explaining,
    Mending,
}

/// The way to run the program that is being checked.
pub trait Runner {
    /// Why it could not be run at all.
    type Error;

    /// A sanitised run ends as [`Ending::Crashed`](super::Ending) only if a check has stopped it.
    fn run(
        &mut self,
        build: Build,
        input: &str,
        patience: Patience,
    ) -> impl Future<Output = Result<Run, Self::Error>>;

    fn has_sanitised_build(&self) -> bool;

    fn announce(&mut self, stage: Stage);
}

/// A failing attempt, if there was one.
pub type Found<R> = Result<Option<Rc<Attempt>>, <R as Runner>::Error>;

pub struct Tester<'a, R> {
    pub runner: &'a mut R,
    build: Build,
    attempts: FxHashMap<Vec<Question>, (Rc<Attempt>, Patience)>,
}

impl<'a, R: Runner> Tester<'a, R> {
    pub fn new(runner: &'a mut R, build: Build) -> Self {
        Self { runner, build, attempts: FxHashMap::default() }
    }

    pub fn is_failure(&self, attempt: &Attempt) -> bool {
        match self.build {
            Build::Optimised => attempt.fails(),
            Build::Sanitised => attempt.crashed(),
        }
    }

    pub async fn attempt(
        &mut self,
        cases: &[Question],
        patience: Patience,
    ) -> Result<Rc<Attempt>, R::Error> {
        if let Some((attempt, waited)) = self.attempts.get(cases)
            && (!attempt.timed_out() || *waited >= patience)
        {
            return Ok(attempt.clone());
        }
        let run = self.runner.run(self.build, &written(cases), patience).await?;
        let attempt = Rc::new(Attempt::new(cases, run));
        self.attempts.insert(cases.to_vec(), (attempt.clone(), patience));
        Ok(attempt)
    }

    /// Runs each `length` cases in a row as an input of their own, until one fails.
    pub async fn first_failing(&mut self, cases: &[Question], length: u32) -> Found<R> {
        for input in cases.windows(length as usize) {
            let attempt = self.attempt(input, Patience::Cases(length)).await?;
            if self.is_failure(&attempt) {
                return Ok(Some(attempt));
            }
        }
        Ok(None)
    }
}
