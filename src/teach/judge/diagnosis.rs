//! Finding the known mistakes that would print the same wrong answers.

use strum::IntoEnumIterator;

use super::leftovers::{Overrun, SeenCase, with_old_marks, with_old_tiles};
use super::output::Output;
use super::question::Question;
use crate::job::Pace;
use crate::teach::search::{Bug, MAX_SIDE, Program, Search};

/// A cause is tried on this many cases at most. More would take long and prove little.
const MAX_CASES: usize = 200;

/// A mistake that explains an output.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Bug(Bug),
    /// Each answer is added to the one before.
    NotReset,
    /// The search reads what a larger, earlier board left behind.
    LeftBehind,
    BugAndNotReset(Bug),
}

/// The causes that fit.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Diagnosis {
    /// Each with the number of cases that it was run on. It printed the same on all of them.
    pub causes: Vec<(Cause, usize)>,
    /// Whether every wrong answer is for a board too large to run the bugs on.
    pub is_out_of_reach: bool,
}

/// Runs each known mistake on the `questions`, and keeps those that print what `output` holds.
pub async fn diagnose(
    questions: &[Question],
    expected: &[String],
    output: &Output,
    pace: &Pace,
) -> Diagnosis {
    let answers = output.answers.iter().take(expected.len());
    let printed: Vec<Option<u64>> = answers.map(|(answer, _)| answer.parse().ok()).collect();
    let gains = gains(&printed);
    let is_wrong = output.first_difference(expected).is_some();
    let gains_are_right = gains
        .iter()
        .zip(expected)
        .all(|(gain, right)| gain.is_some() && *gain == right.parse().ok());

    let mut causes = Vec::new();
    if is_wrong && gains_are_right {
        causes.push((Cause::NotReset, gains.len()));
    }
    let chosen = choose_cases(questions, expected, output);
    if chosen.is_empty() {
        return Diagnosis { is_out_of_reach: is_wrong && causes.is_empty(), causes };
    }
    let mut as_given = Vec::new();
    for &index in &chosen {
        let (board, k) = questions[index].clone();
        as_given.push(SeenCase { index, board, k });
    }

    for bug in Bug::iter() {
        if let Some(cases) = fits(bug.program(), &as_given, &printed, pace).await {
            causes.push((Cause::Bug(bug), cases));
        }
    }
    for overrun in Overrun::iter() {
        let as_seen = with_old_tiles(questions, &chosen, overrun);
        if let Some(cases) = fits(Program::default(), &as_seen, &printed, pace).await {
            causes.push((Cause::LeftBehind, cases));
            break;
        }
    }
    // Two mistakes at once are only suspected where one explains nothing.
    if causes.is_empty() {
        let as_seen = with_old_marks(questions, &chosen, pace).await;
        if let Some(cases) = fits(Bug::NoUnmark.program(), &as_seen, &printed, pace).await {
            causes.push((Cause::Bug(Bug::NoUnmark), cases));
        }
        for bug in Bug::iter() {
            if let Some(cases) = fits(bug.program(), &as_given, &gains, pace).await {
                causes.push((Cause::BugAndNotReset(bug), cases));
            }
        }
    }
    Diagnosis { causes, is_out_of_reach: false }
}

/// What each case would have printed alone, if each `printed` answer includes the one before.
fn gains(printed: &[Option<u64>]) -> Vec<Option<u64>> {
    let mut gains = Vec::new();
    let mut before = Some(0);
    for &now in printed {
        gains.push(match (before, now) {
            (Some(before), Some(now)) => now.checked_sub(before),
            _ => None,
        });
        before = now;
    }
    gains
}

/// The indices of the cases to try causes on. There are none unless a wrong answer is among them.
fn choose_cases(questions: &[Question], expected: &[String], output: &Output) -> Vec<usize> {
    // Wrong answers come first, since they rule out most causes at once.
    let wrong = output.differences(expected).filter(|&index| can_search(&questions[index]));
    let mut chosen: Vec<usize> = wrong.take(MAX_CASES / 2).collect();
    if chosen.is_empty() {
        return chosen;
    }
    let answered = output.answers.len().min(expected.len());
    for (index, question) in questions.iter().enumerate().take(answered) {
        if chosen.len() < MAX_CASES && can_search(question) && !chosen.contains(&index) {
            chosen.push(index);
        }
    }
    chosen
}

fn can_search((board, _): &Question) -> bool {
    board.longer_side() <= MAX_SIDE
}

/// The number of `cases` that `program` was run on, if it gave the `printed` answer each time.
async fn fits(
    program: Program,
    cases: &[SeenCase],
    printed: &[Option<u64>],
    pace: &Pace,
) -> Option<usize> {
    let mut matches = 0;
    for case in cases {
        let printed = printed[case.index]?;
        let search = Search::prepare(&case.board, case.k, program, pace).await?;
        match search.answer() {
            Some(answer) if answer == printed => matches += 1,
            Some(_) => return None,
            // It reached its work budget, and would only do so again.
            None => break,
        }
    }
    if matches == 0 { None } else { Some(matches) }
}
