//! Answering a whole input, as the judge would.

use std::rc::Rc;

use rookery::Piece;
use rookery::formats::reader::MAX_TEXT_BYTES;
use rookery::job::Pace;
use rookery::state::work::{Answer, Request};
use rookery::teach::judge::Question;
use rookery::{Case, Input, ReadError, count_one};
use yew::prelude::*;

use crate::browser::clock::in_slices;
use crate::browser::jobs;
use crate::hooks::{INSTANT_SIDE, use_keyed_state, use_task};
use crate::panels::cases::read_cases;
use crate::panels::count::SECOND;
use crate::text::Text;
use crate::ui::text_box::is_blank;

/// A case that would take longer is left for the Count view, which shows progress.
const PATIENCE: u64 = 10 * SECOND;

/// Why the answers stop short.
#[derive(Clone, PartialEq, Eq)]
pub enum Fault {
    TooLarge,
    Unreadable(ReadError),
    NoK { line: u64 },
    TooSlow { line: u64 },
}

impl Fault {
    pub fn line(&self) -> u64 {
        match self {
            Self::TooLarge => 1,
            Self::Unreadable(error) => error.line(),
            Self::NoK { line } | Self::TooSlow { line } => *line,
        }
    }

    pub fn message(&self, text: &Text) -> String {
        match self {
            Self::TooLarge => text.import.too_large.to_owned(),
            Self::Unreadable(error) => (text.import.error)(error),
            Self::NoK { line } => (text.debug.no_k)(*line),
            Self::TooSlow { line } => (text.debug.too_slow)(*line),
        }
    }
}

/// The answers, as far as they go.
#[derive(Default, PartialEq, Eq)]
pub struct JudgeRun {
    /// The text of the input.
    pub typed: Rc<str>,
    pub input: Rc<Input>,
    pub answers: Vec<String>,
    pub fault: Option<Fault>,
    pub is_cancelled: bool,
}

/// The run for `input`, once it has ended, and the way to cancel it or to start it again.
#[hook]
pub fn use_run(input: Rc<str>) -> (Option<Rc<JudgeRun>>, Callback<()>) {
    let cancelled = use_keyed_state::<Rc<str>, ()>(input.clone());
    let is_cancelled = cancelled.get().is_some();
    let run = use_task((input, is_cancelled), async |(input, is_cancelled)| {
        if is_cancelled {
            JudgeRun { is_cancelled, ..JudgeRun::default() }
        } else {
            JudgeRun::answer(input).await
        }
    });
    let stop_or_start = move |()| if is_cancelled { cancelled.clear() } else { cancelled.set(()) };
    (run, stop_or_start.into())
}

impl JudgeRun {
    pub async fn answer(typed: Rc<str>) -> Self {
        if typed.len() > MAX_TEXT_BYTES {
            return Self { fault: Some(Fault::TooLarge), ..Self::default() };
        }
        if is_blank(&typed) {
            return Self::default();
        }
        let (input, error) = read_cases(&typed, None).await;
        let answers = Vec::with_capacity(input.cases.len());
        let mut run = Self { typed, input: input.clone(), answers, ..Self::default() };
        run.fault = match run.answer_cases(&input.cases).await {
            Ok(()) => error.map(Fault::Unreadable),
            Err(fault) => Some(fault),
        };
        run
    }

    /// The answers, one a line.
    pub fn output(&self) -> String {
        self.answers.iter().flat_map(|answer| [answer, "\n"]).collect()
    }

    /// The case that has the answer at `index`.
    pub fn question(&self, index: usize) -> Question {
        let case = &self.input.cases[index];
        (case.board.clone(), case.k.unwrap_or_default())
    }

    /// Whether an output can be checked against it.
    pub fn is_complete(&self) -> bool {
        self.fault.is_none() && !self.answers.is_empty()
    }

    /// A large case goes to a worker. Small ones are answered here, as many as fit in each slice.
    async fn answer_cases(&mut self, cases: &[Case]) -> Result<(), Fault> {
        for batch in cases.chunk_by(|a, b| is_small(a) && is_small(b)) {
            if is_small(&batch[0]) {
                in_slices(async |pace| self.answer_here(batch, pace).await).await?;
            } else {
                self.answer_in_worker(&batch[0]).await?;
            }
        }
        Ok(())
    }

    async fn answer_here(&mut self, cases: &[Case], pace: &Pace) -> Result<(), Fault> {
        for case in cases {
            let k = case.k.ok_or(Fault::NoK { line: case.line })?;
            let count = count_one(&case.board, Piece::Rook, k, pace).await;
            let count = count.or(Err(Fault::TooSlow { line: case.line }))?;
            self.answers.push(count.to_string());
            pace.spend(10_000).await;
        }
        Ok(())
    }

    async fn answer_in_worker(&mut self, case: &Case) -> Result<(), Fault> {
        let k = case.k.ok_or(Fault::NoK { line: case.line })?;
        let request = Request::Count {
            board: case.board.clone(),
            piece: Piece::Rook,
            k: Some(k),
            patience: PATIENCE,
        };
        let Some(Answer::Count(counted)) = jobs::ask(request).await else {
            return Err(Fault::TooSlow { line: case.line });
        };
        self.answers.push(counted.counts[0].to_string());
        Ok(())
    }
}

fn is_small(case: &Case) -> bool {
    case.board.longer_side() <= INSTANT_SIDE
}
