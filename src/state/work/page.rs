//! Finding one page of placements.

use num_bigint::BigUint;

use super::answer::Page;
use crate::board::{Board, Piece};
use crate::count::TooHard;
use crate::job::Pace;
use crate::placements::{
    Batch, Direction, Placement, Wanted, neighbour, nth, placements, queens_in_no_order,
    queens_in_order,
};

/// On a board past this side a count may be slow or out of reach, so an early page is walked to.
const MAX_QUICKLY_COUNTED_SIDE: usize = 12;
const MAX_WALKED: usize = 2000;

/// Where a page of placements begins.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "worker", derive(serde::Serialize, serde::Deserialize))]
pub enum Anchor {
    #[default]
    First,
    /// Right after this placement. This needs no count, so it works on any board.
    After(Placement),
    /// So that it ends right before this placement.
    Before(Placement),
    Index(BigUint),
}

/// Up to `size` consecutive placements.
pub async fn page(
    board: &Board,
    piece: Piece,
    k: usize,
    anchor: &Anchor,
    size: usize,
    pace: &Pace,
) -> Result<Page, TooHard> {
    let mut to_pass = 0;
    let mut first = None;
    let beside = match anchor {
        Anchor::First => None,
        Anchor::After(placement) => Some((placement, Direction::Forward)),
        Anchor::Before(placement) => Some((placement, Direction::Backward)),
        Anchor::Index(index) => match usize::try_from(index) {
            Ok(index) if index < MAX_WALKED && board.longer_side() > MAX_QUICKLY_COUNTED_SIDE => {
                to_pass = index;
                None
            }
            _ => {
                first = nth(board, piece, k, index, pace).await?;
                let Some(first) = &first else {
                    return Ok(Page { is_last: true, ..Page::default() });
                };
                Some((first, Direction::Forward))
            }
        },
    };
    // One more is looked for only to tell whether this page is the last.
    let extra = to_pass + usize::from(first.is_none());
    let wanted = Wanted { beside, size: size.saturating_add(extra), is_patient: false };
    let batch = match piece {
        Piece::Rook => rooks_in_order(board, k, wanted, pace).await,
        Piece::Queen => queens_in_order(board, k, wanted, pace).await,
    };
    let is_short = batch.placements.len() < wanted.size;
    let mut placements: Vec<Placement> =
        first.into_iter().chain(batch.placements).skip(to_pass).take(size).collect();

    if batch.has_given_up && placements.is_empty() && *anchor == Anchor::First {
        let placements = queens_in_no_order(board, k, size, pace).await;
        let is_unordered = !placements.is_empty();
        return Ok(Page { placements, is_last: false, is_cut_short: true, is_unordered });
    }
    let goes_back = matches!(anchor, Anchor::Before(_));
    if goes_back {
        placements.reverse();
    }
    Ok(Page {
        is_last: is_short && !batch.has_given_up && !goes_back,
        is_cut_short: batch.has_given_up && placements.len() < size,
        is_unordered: false,
        placements,
    })
}

async fn rooks_in_order(board: &Board, k: usize, wanted: Wanted<'_>, pace: &Pace) -> Batch {
    let direction = wanted.beside.map_or(Direction::Forward, |(_, direction)| direction);
    let mut next = match wanted.beside {
        Some((placement, _)) => neighbour(board, placement, direction),
        None => placements(board, k).next(),
    };
    let mut batch = Batch::default();
    while batch.placements.len() < wanted.size
        && let Some(placement) = next
    {
        next = neighbour(board, &placement, direction);
        batch.placements.push(placement);
        pace.spend(board.rows() * board.columns() * 20).await;
    }
    batch
}
