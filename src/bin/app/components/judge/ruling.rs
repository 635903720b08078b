//! Answering a whole input, as the judge would.

use std::rc::Rc;

use rookery::count_one;
use rookery::formats::reader::{MAX_TEXT_BYTES, read_paced};
use rookery::state::work::{Answer, Request};
use rookery::teach::judge::Question;
use rookery::{Case, Input};

use crate::answers::INSTANT_SIDE;
use crate::browser::jobs;
use crate::components::count::counting::SECOND;
use crate::task::sliced;
use crate::text::text;

/// A case that would take longer is left for the Count view, which shows progress.
const PATIENCE: u64 = 10 * SECOND;

/// The answers, as far as they go.
#[derive(Default)]
pub struct Ruling {
    pub input: Rc<Input>,
    /// The cases that were answered.
    pub questions: Vec<Question>,
    pub answers: Vec<String>,
    /// The answers, one a line.
    pub output: Option<Rc<str>>,
    /// The line where the answers stop short, and why.
    pub fault: Option<(u64, String)>,
}

pub async fn rule(typed: Rc<str>) -> Ruling {
    let mut ruling = Ruling::default();
    if typed.len() > MAX_TEXT_BYTES {
        ruling.fault = Some((1, text().import.too_large.to_owned()));
    }
    if ruling.fault.is_some() || typed.trim().is_empty() {
        return ruling;
    }
    let (input, error) = sliced(async |pace| read_paced(typed.as_bytes(), pace).await).await;
    ruling.fault = error.map(|error| (error.line(), (text().import.error)(&error)));
    while let Some(case) = input.cases.get(ruling.answers.len()) {
        if let Err(reason) = answer_some(&input.cases, &mut ruling).await {
            ruling.fault = Some((case.line, reason(case.line)));
            break;
        }
    }
    let lines: String = ruling.answers.iter().flat_map(|answer| [answer, "\n"]).collect();
    Ruling { input: Rc::new(input), output: (!lines.is_empty()).then(|| lines.into()), ..ruling }
}

/// Answers the next case in a worker if it is large, or else a run of small ones on this thread.
async fn answer_some(cases: &[Case], ruling: &mut Ruling) -> Result<(), fn(u64) -> String> {
    let (words, cases) = (&text().judge, &cases[ruling.answers.len()..]);
    let (board, k) = (&cases[0].board, cases[0].k.ok_or(words.no_k)?);
    if board.longer_side() > INSTANT_SIDE {
        let request = Request::Count { board: board.clone(), k: Some(k), patience: PATIENCE };
        let Some(Answer::Count(counted)) = jobs::ask(request).await else {
            return Err(words.too_slow);
        };
        ruling.questions.push((board.clone(), k));
        ruling.answers.push(counted.counts[0].to_string());
        return Ok(());
    }
    let before = ruling.answers.len();
    sliced(async |pace| {
        for Case { board, k, .. } in
            cases.iter().take_while(|case| case.board.longer_side() <= INSTANT_SIDE)
        {
            let count = count_one(board, (*k)?, pace).await.ok()?;
            ruling.questions.push((board.clone(), (*k)?));
            ruling.answers.push(count.to_string());
            pace.spend(10_000).await;
        }
        Some(())
    })
    .await;
    if ruling.answers.len() > before { Ok(()) } else { Err(words.too_slow) }
}
