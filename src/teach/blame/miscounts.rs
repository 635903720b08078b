//! Which placements a program miscounts, from its output alone.
//!
//! It is run on every subset of the failing board's tiles. A subset's weight is its answer less
//! the weights of its own subsets. A right program has weight 1 on each placement, and 0 elsewhere.

use crate::board::Square;
use crate::teach::judge::{Build, Ending, Failure, Patience, Question, Runner, written};

/// Each tile more doubles the cases.
const MAX_TILES: usize = 10;
const MAX_TILES_ALONE: usize = 6;

/// A set of tiles that is not counted as often as it should be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Miscount {
    pub squares: Vec<Square>,
    pub counted: u64,
    pub flaw: Flaw,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    Missed,
    Repeated,
    SharesColumn,
    SharesRow,
    /// It does not have k tiles.
    WrongNumber,
}

impl Flaw {
    /// What keeps `squares` from being a placement of `k` rooks.
    pub fn of_squares(squares: &[Square], k: usize) -> Option<Self> {
        let is_shared = |line: fn(&Square) -> usize| {
            let is_earlier =
                |at: usize| squares[..at].iter().any(|one| line(one) == line(&squares[at]));
            (0..squares.len()).any(is_earlier)
        };
        if is_shared(|square| square.column) {
            Some(Self::SharesColumn)
        } else if is_shared(|square| square.row) {
            Some(Self::SharesRow)
        } else {
            (squares.len() != k).then_some(Self::WrongNumber)
        }
    }
}

impl Miscount {
    pub fn is_placement(&self) -> bool {
        matches!(self.flaw, Flaw::Missed | Flaw::Repeated)
    }
}

/// Empty where the picture does not apply, as when one tile makes a program miss another.
pub async fn miscounts<R: Runner>(
    runner: &mut R,
    failure: &Failure,
) -> Result<Vec<Miscount>, R::Error> {
    let (board, k) = failure.question();
    let tiles: Vec<Square> = board.tiles().collect();
    if !failure.symptom.is_miscount() || failure.attempt.cases.len() > 1 || tiles.len() > MAX_TILES
    {
        return Ok(Vec::new());
    }
    let subset = |bits: usize| -> Vec<Square> {
        (0..tiles.len()).filter(|at| bits >> at & 1 == 1).map(|at| tiles[at]).collect()
    };
    let subsets: Vec<Vec<Square>> = (0..1 << tiles.len()).map(subset).collect();
    let case = |squares: &Vec<Square>| (board.redrawn(|square| squares.contains(&square)), *k);
    let cases: Vec<Question> = subsets.iter().map(case).collect();
    let Some(mut weights) = own_answers(runner, &cases).await? else { return Ok(Vec::new()) };
    if weights.last().map(i64::to_string).as_ref() != failure.attempt.output.answers.first() {
        return Ok(Vec::new());
    }

    for tile in 0..tiles.len() {
        for bits in (0..weights.len()).filter(|bits| bits >> tile & 1 == 1) {
            weights[bits] = weights[bits].saturating_sub(weights[bits ^ 1 << tile]);
        }
    }
    let mut found = Vec::new();
    for (squares, weight) in subsets.into_iter().zip(weights) {
        let Ok(counted) = u64::try_from(weight) else { return Ok(Vec::new()) };
        let flaw = match (Flaw::of_squares(&squares, *k), counted) {
            (Some(_), 0) | (None, 1) => continue,
            // One of these tiles only sets the fault off, and nothing says which.
            (Some(Flaw::SharesColumn | Flaw::SharesRow), _) if squares.len() > *k => {
                return Ok(Vec::new());
            }
            (Some(flaw), _) => flaw,
            (None, 0) => Flaw::Missed,
            (None, _) => Flaw::Repeated,
        };
        found.push(Miscount { squares, counted, flaw });
    }
    // Rooks that stand on holes are counted with no tile at all, and their placements seem to be missed.
    let needs_no_tile = found.iter().any(|one| one.squares.is_empty());
    if needs_no_tile && found.iter().any(|one| one.flaw == Flaw::Missed) {
        return Ok(Vec::new());
    }
    Ok(found)
}

/// The answer that each case gets on its own. One input will do if their order changes nothing.
async fn own_answers<R: Runner>(
    runner: &mut R,
    cases: &[Question],
) -> Result<Option<Vec<i64>>, R::Error> {
    let forwards = answers(runner, cases).await?;
    let reversed: Vec<Question> = cases.iter().rev().cloned().collect();
    let backwards = answers(runner, &reversed).await?;
    if forwards
        .as_ref()
        .zip(backwards)
        .is_some_and(|(one, other)| one.iter().eq(other.iter().rev()))
    {
        return Ok(forwards);
    }
    if cases.len() > 1 << MAX_TILES_ALONE {
        return Ok(None);
    }
    let mut all = Vec::new();
    for case in cases.chunks(1) {
        let Some(one) = answers(runner, case).await? else { return Ok(None) };
        all.extend(one);
    }
    Ok(Some(all))
}

async fn answers<R: Runner>(
    runner: &mut R,
    cases: &[Question],
) -> Result<Option<Vec<i64>>, R::Error> {
    let run = runner.run(Build::Optimised, &written(cases), Patience::Brief).await?;
    let numbers: Option<Vec<i64>> =
        run.printed.split_whitespace().map(|word| word.parse().ok()).collect();
    Ok(numbers.filter(|numbers| numbers.len() == cases.len() && run.ending == Ending::Finished))
}
