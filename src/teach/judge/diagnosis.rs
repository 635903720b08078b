//! Finding the known mistakes that would print the same wrong answers.

use strum::IntoEnumIterator;

use super::{Output, Question};
use crate::job::Pace;
use crate::teach::search::{Bug, MAX_SIDE, Position, Program, Search};
use crate::{Board, bits};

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

/// How far past its own board a program reads.
#[derive(Clone, Copy)]
enum Overrun {
    OneRow,
    AllRows,
    AllColumns,
    RowsAndColumns,
}

/// Runs each known mistake on the `questions`, and keeps those that print what `output` holds.
pub async fn diagnose(
    questions: &[Question],
    expected: &[String],
    output: &Output,
    pace: &Pace,
) -> Diagnosis {
    let printed: Vec<Option<u64>> =
        output.answers.iter().take(expected.len()).map(|(answer, _)| answer.parse().ok()).collect();
    // What each case would have printed alone, if the total runs on.
    let before = std::iter::once(Some(0)).chain(printed.iter().copied());
    let gains: Vec<Option<u64>> =
        printed.iter().zip(before).map(|(now, before)| (*now)?.checked_sub(before?)).collect();

    // Wrong answers come first, since they rule out most causes at once.
    let can_run = |index: &usize| questions[*index].0.longer_side() <= MAX_SIDE;
    let mut chosen: Vec<usize> =
        output.differences(expected).filter(can_run).take(MAX_CASES / 2).collect();
    let is_out_of_reach = chosen.is_empty() && output.first_difference(expected).is_some();
    let mut causes = Vec::new();
    if gains.iter().zip(expected).all(|(gain, right)| gain.is_some() && *gain == right.parse().ok())
        && output.first_difference(expected).is_some()
    {
        causes.push((Cause::NotReset, gains.len()));
    }
    if chosen.is_empty() {
        return Diagnosis { is_out_of_reach: is_out_of_reach && causes.is_empty(), causes };
    }
    let others: Vec<usize> = (0..printed.len())
        .filter(|index| can_run(index) && !chosen.contains(index))
        .take(MAX_CASES - chosen.len())
        .collect();
    chosen.extend(others);

    let as_given: Vec<_> = chosen.iter().map(|&index| (index, questions[index].clone())).collect();
    for bug in Bug::iter() {
        let fit = fits(bug.program(), &as_given, &printed, pace).await;
        causes.extend(fit.map(|cases| (Cause::Bug(bug), cases)));
    }
    for overrun in [Overrun::OneRow, Overrun::AllRows, Overrun::AllColumns, Overrun::RowsAndColumns]
    {
        let as_read = left_behind(questions, &chosen, overrun);
        if let Some(cases) = fits(Program::default(), &as_read, &printed, pace).await {
            causes.push((Cause::LeftBehind, cases));
            break;
        }
    }
    if causes.is_empty() {
        let as_read = marks_left_behind(questions, &chosen, pace).await;
        let fit = fits(Bug::NoUnmark.program(), &as_read, &printed, pace).await;
        causes.extend(fit.map(|cases| (Cause::Bug(Bug::NoUnmark), cases)));
        for bug in Bug::iter() {
            let fit = fits(bug.program(), &as_given, &gains, pace).await;
            causes.extend(fit.map(|cases| (Cause::BugAndNotReset(bug), cases)));
        }
    }
    Diagnosis { causes, is_out_of_reach }
}

/// The number of `cases` that `program` was run on, if it gave the `printed` answer each time.
async fn fits(
    program: Program,
    cases: &[(usize, Question)],
    printed: &[Option<u64>],
    pace: &Pace,
) -> Option<usize> {
    let mut matches = 0;
    for (index, (board, k)) in cases {
        let printed = printed[*index]?;
        match Search::prepare(board, *k, program, pace).await?.answer() {
            Some(answer) if answer == printed => matches += 1,
            // It reached its work budget, and would only do so again.
            None => break,
            Some(_) => return None,
        }
    }
    Some(matches).filter(|&matches| matches > 0)
}

/// The `chosen` cases as seen by a program that keeps one array for them all.
fn left_behind(
    questions: &[Question],
    chosen: &[usize],
    overrun: Overrun,
) -> Vec<(usize, Question)> {
    let mut array = [0_u64; MAX_SIDE];
    let mut cases = Vec::new();
    for (index, (board, k)) in questions.iter().enumerate() {
        let own = bits::first(board.columns());
        array.iter_mut().zip(board.masks()).for_each(|(row, tiles)| *row = *row & !own | tiles);
        if chosen.contains(&index) {
            let (rows, columns) = match overrun {
                Overrun::OneRow => (MAX_SIDE.min(board.rows() + 1), board.columns()),
                Overrun::AllRows => (MAX_SIDE, board.columns()),
                Overrun::AllColumns => (board.rows(), MAX_SIDE),
                Overrun::RowsAndColumns => (MAX_SIDE, MAX_SIDE),
            };
            cases.push((index, (Board::from_masks(&array[..rows], columns), *k)));
        }
    }
    cases
}

/// The `chosen` cases as seen by a program that never unmarks a column, even between cases.
async fn marks_left_behind(
    questions: &[Question],
    chosen: &[usize],
    pace: &Pace,
) -> Vec<(usize, Question)> {
    let (mut marked, mut cases) = (0, Vec::new());
    for (index, (board, k)) in questions.iter().enumerate() {
        let open = board.redrawn(|at| board.is_tile(at) && !bits::contains(marked, at.column));
        let search = Search::prepare(&open, *k, Bug::NoUnmark.program(), pace).await;
        marked |= search.map_or(0, |search| search.at(&Position::End).used);
        if chosen.contains(&index) {
            cases.push((index, (open, *k)));
        }
    }
    cases
}
