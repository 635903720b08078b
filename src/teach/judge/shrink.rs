//! Making a failing input smaller, until nothing more can go.

use std::ops::Range;
use std::rc::Rc;

use super::attempt::Attempt;
use super::question::{Question, is_quick, is_within_limits};
use super::test_file::{diagonal, one_tile};
use super::tester::{Patience, Runner, Tester};
use crate::board::{Board, Square};

/// The least input that could be found on which the program still fails.
pub async fn shrink<R: Runner>(
    tester: &mut Tester<'_, R>,
    failing: Rc<Attempt>,
) -> Result<Rc<Attempt>, R::Error> {
    let is_all_quick = failing.cases.iter().all(is_quick);
    if failing.timed_out() && !is_all_quick {
        // It would end on a case at the very edge of the time limit, which fails only now and then.
        return Ok(failing);
    }
    let patience = if is_all_quick { Patience::Brief } else { Patience::Cases(1) };
    let mut shrinker = Shrinker { tester, patience, least: failing.clone() };
    loop {
        let before = shrinker.least.clone();
        shrinker.shrink_list().await?;
        shrinker.shrink_boards().await?;
        if shrinker.least == before {
            break;
        }
    }
    // A timeout counts only once the program has had its full time.
    let least = shrinker.least;
    let full_time = Patience::Cases(least.cases.len().min(2) as u32);
    let confirmed = tester.attempt(&least.cases, full_time).await?;
    Ok(if tester.is_failure(&confirmed) { confirmed } else { failing })
}

struct Shrinker<'a, 'b, R> {
    tester: &'a mut Tester<'b, R>,
    patience: Patience,
    least: Rc<Attempt>,
}

impl<R: Runner> Shrinker<'_, '_, R> {
    /// Takes out halves of the list, then quarters, and so on. Cases that must stay for the sake
    /// of their number are made as small as can be.
    async fn shrink_list(&mut self) -> Result<(), R::Error> {
        let mut length = self.least.cases.len();
        while length > 1 {
            length = length.div_ceil(2);
            let mut start = 0;
            while start < self.least.cases.len() {
                let part = start..self.least.cases.len().min(start + length);
                if !self.try_replacing(part.clone(), Vec::new()).await? {
                    self.try_replacing(part.clone(), vec![one_tile(); part.len()]).await?;
                    start = part.end;
                }
            }
        }
        Ok(())
    }

    async fn shrink_boards(&mut self) -> Result<(), R::Error> {
        for index in 0..self.least.cases.len() {
            // After a gain, the changes that have just failed are not tried again in this pass.
            let mut next = 0;
            while let Some(smaller) = smaller_cases(&self.least.cases[index]).get(next).cloned() {
                if !self.try_replacing(index..index + 1, vec![smaller]).await? {
                    next += 1;
                }
            }
        }
        Ok(())
    }

    /// Puts `others` in place of a `part` of the cases, if the program then still fails.
    async fn try_replacing(
        &mut self,
        part: Range<usize>,
        others: Vec<Question>,
    ) -> Result<bool, R::Error> {
        let mut cases = self.least.cases.clone();
        cases.splice(part, others);
        if cases.is_empty() || cases == self.least.cases {
            return Ok(false);
        }
        let attempt = self.tester.attempt(&cases, self.patience).await?;
        let is_new_timeout = attempt.timed_out() && !self.least.timed_out();
        let still_fails = self.tester.is_failure(&attempt) && !is_new_timeout;
        if still_fails {
            self.least = attempt;
        }
        Ok(still_fails)
    }
}

/// The cases within the judge's limits that are a step smaller, the boldest steps first.
fn smaller_cases((board, k): &Question) -> Vec<Question> {
    let side = board.rows();
    let mut cases = vec![one_tile()];
    if board.tiles().count() > side {
        cases.push((diagonal(side), *k));
    }
    if side > 1 {
        for square in board.squares() {
            let rest = without_lines(board, square);
            cases.extend([(rest.clone(), k - 1), (rest, *k)]);
        }
    }
    cases.push((board.clone(), k - 1));
    for tile in board.tiles() {
        cases.push((board.redrawn(|square| board.is_tile(square) && square != tile), *k));
    }
    cases.retain(is_within_limits);
    cases
}

/// `board` less the row and the column of `gone`.
fn without_lines(board: &Board, gone: Square) -> Board {
    Board::clamped(board.rows() - 1, board.columns() - 1, |Square { row, column }| {
        let row = row + usize::from(row >= gone.row);
        let column = column + usize::from(column >= gone.column);
        board.is_tile(Square { row, column })
    })
}
