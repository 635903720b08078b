//! What a program's wrong numbers have in common.

use super::answered::Answered;
use super::question::Question;
use super::sign::Sign;
use crate::board::{Board, Square};

/// The least count that some integer type cannot hold.
const LEAST_OVERFLOW: i128 = 128;
const LEAST_LARGE_SIDE: usize = 6;

/// The signs in `answers`, each of which must depend on its own case only. They will stand beside
/// the `shown` case, and must not seem to contradict it.
pub fn count_signs(answers: &[Answered], shown: &Question) -> Vec<Sign> {
    if !answers.iter().any(Answered::is_wrong) {
        return Vec::new();
    }
    if answers.iter().all(counts_each_order) {
        return vec![Sign::CountsOrders];
    }
    if is_wrong_only_on_large_counts(answers) {
        return vec![Sign::Overflows];
    }
    if is_wrong_only_on_large_boards(answers) {
        return vec![Sign::OnlyLargeBoards];
    }
    let is_ever_high = answers.iter().any(|answer| answer.printed > answer.right);
    let is_ever_low = answers.iter().any(|answer| answer.printed < answer.right);
    match (is_ever_high, is_ever_low) {
        (true, true) => [vec![Sign::HighAndLow], shared_lines(answers)].concat(),
        (true, false) => signs_of_too_many(answers, shown),
        (false, _) => vec![sign_of_too_few(answers)],
    }
}

fn counts_each_order(answer: &Answered) -> bool {
    // Beyond the board's side the answer is 0, however large k is.
    let rooks = answer.question.1.min(Board::MAX_SIDE) as i128;
    (1..=rooks).try_fold(answer.right, i128::checked_mul) == Some(answer.printed)
}

fn is_wrong_only_on_large_counts(answers: &[Answered]) -> bool {
    let right = answers.iter().filter(|answer| !answer.is_wrong());
    let Some(most_right) = right.map(|answer| answer.right).max() else { return false };
    let mut wrong = answers.iter().filter(|answer| answer.is_wrong());
    wrong.all(|answer| answer.right >= LEAST_OVERFLOW && answer.right > most_right)
}

fn is_wrong_only_on_large_boards(answers: &[Answered]) -> bool {
    let is_large = |answer: &Answered| answer.question.0.longer_side() >= LEAST_LARGE_SIDE;
    let small: Vec<&Answered> = answers.iter().filter(|answer| !is_large(answer)).collect();
    // A few right answers would prove little.
    small.len() >= 20 && small.iter().all(|answer| !answer.is_wrong())
}

fn signs_of_too_many(answers: &[Answered], shown: &Question) -> Vec<Sign> {
    let mut without_clash = answers.iter().filter(|answer| cannot_clash(&answer.question));
    if without_clash.any(Answered::is_wrong) {
        return vec![if cannot_clash(shown) { Sign::TooManyWithoutClash } else { Sign::TooHigh }];
    }
    let shared = shared_lines(answers);
    if !shared.is_empty() {
        shared
    } else if is_right_on(answers, |answer| is_scattered(&answer.question.0)) {
        vec![Sign::TooManyWithClash]
    } else {
        vec![Sign::TooHigh]
    }
}

/// The lines that it lets two rooks share, as far as its answers for k = 2 show.
fn shared_lines(answers: &[Answered]) -> Vec<Sign> {
    let in_columns = |board: &Board| pairs_in_a_row(&board.transposed());
    let shares_column = excess_with_two_rooks_is(answers, in_columns);
    let shares_row = excess_with_two_rooks_is(answers, pairs_in_a_row);
    let shares_both =
        excess_with_two_rooks_is(answers, |board| in_columns(board) + pairs_in_a_row(board));
    match (shares_column, shares_row) {
        (true, false) => vec![Sign::SharesColumn],
        (false, true) => vec![Sign::SharesRow],
        _ if shares_both => vec![Sign::SharesColumn, Sign::SharesRow],
        _ => Vec::new(),
    }
}

/// Whether every answer for k = 2 is too high by just `excess`, which is not always 0.
fn excess_with_two_rooks_is(answers: &[Answered], excess: impl Fn(&Board) -> i128) -> bool {
    holds_for_k(answers, 2, |answer| answer.right.saturating_add(excess(&answer.question.0)))
}

fn sign_of_too_few(answers: &[Answered]) -> Sign {
    type IsOnEdge = fn(&Board, Square) -> bool;
    let edges: [(Sign, IsOnEdge); 4] = [
        (Sign::MissesLastRow, |board, tile| tile.row + 1 == board.rows()),
        (Sign::MissesLastColumn, |board, tile| tile.column + 1 == board.columns()),
        (Sign::MissesFirstRow, |_, tile| tile.row == 0),
        (Sign::MissesFirstColumn, |_, tile| tile.column == 0),
    ];
    let mut missed = Vec::new();
    for (sign, is_on_edge) in edges {
        let tiles_elsewhere = |answer: &Answered| {
            let board = &answer.question.0;
            board.tiles().filter(|&tile| !is_on_edge(board, tile)).count() as i128
        };
        if holds_for_k(answers, 1, tiles_elsewhere) {
            missed.push(sign);
        }
    }
    // If several edges fit, these cases cannot tell which it is.
    if let [sign] = missed[..] {
        sign
    } else if is_right_on(answers, |answer| answer.question.1 == answer.question.0.rows()) {
        Sign::MissesEmptyRows
    } else if is_right_on(answers, |answer| is_scattered(&answer.question.0)) {
        Sign::TooFewWithClash
    } else {
        Sign::TooLow
    }
}

/// Whether `predicted` gives every answer for this `k`, a wrong one among them.
fn holds_for_k(answers: &[Answered], k: usize, predicted: impl Fn(&Answered) -> i128) -> bool {
    let mut with_k = answers.iter().filter(|answer| answer.question.1 == k);
    with_k.clone().any(Answered::is_wrong)
        && with_k.all(|answer| answer.printed == predicted(answer))
}

/// Whether the program is right on all cases of a kind, one of them with several rooks.
fn is_right_on(answers: &[Answered], is_of_kind: impl Fn(&Answered) -> bool) -> bool {
    let mut of_kind = answers.iter().filter(|answer| is_of_kind(answer));
    of_kind.clone().any(|answer| answer.question.1 > 1 && answer.right > 0)
        && of_kind.all(|answer| !answer.is_wrong())
}

fn cannot_clash((board, k): &Question) -> bool {
    *k == 1 || is_scattered(board)
}

/// Whether no two tiles share a row or a column.
fn is_scattered(board: &Board) -> bool {
    pairs_in_a_row(board) == 0 && pairs_in_a_row(&board.transposed()) == 0
}

/// The pairs of tiles that share a row.
fn pairs_in_a_row(board: &Board) -> i128 {
    let tiles = board.tiles_by_row().iter().map(|row| row.len() as i128);
    tiles.map(|tiles| tiles * (tiles - 1) / 2).sum()
}
