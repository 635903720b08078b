//! Placements of queens: in reading order where that is within reach, and otherwise in none.

use std::collections::BTreeSet;

use super::list::Direction;
use super::placement::Placement;
use super::queen_walk::{GaveUp, QueenWalk};
use crate::board::Board;
use crate::count::{FewestFirst, Halt};
use crate::job::Pace;
use crate::random::Random;

/// About two seconds.
const EFFORT_FOR_WALKING: f64 = 2e9;
/// About half a minute.
const EFFORT_FOR_SORTING: f64 = 3e10;
/// About four seconds.
const EFFORT_FOR_HUNTING: usize = 4_000_000_000;
/// What a hunt's first try may take.
const FIRST_TRY: usize = 1_000_000;

/// Consecutive placements.
#[derive(Default)]
pub struct Batch {
    pub placements: Vec<Placement>,
    /// Whether it is short because the search gave up, and not because there are no more.
    pub has_given_up: bool,
}

/// Where a batch of placements starts, and how long it may take.
#[derive(Clone, Copy)]
pub struct Wanted<'a> {
    /// It starts next to this placement, or else at the first.
    pub beside: Option<(&'a Placement, Direction)>,
    pub size: usize,
    /// Whether to take as long as it needs.
    pub is_patient: bool,
}

/// A walk in reading order is quick where placements are many. Where they are few it is lost, and
/// it is quicker to find them all and sort them.
pub async fn queens_in_order(board: &Board, k: usize, wanted: Wanted<'_>, pace: &Pace) -> Batch {
    let [for_walking, for_sorting] =
        if wanted.is_patient { [f64::MAX; 2] } else { [EFFORT_FOR_WALKING, EFFORT_FOR_SORTING] };
    let cost_of_sorting = FewestFirst::cost(board, k, for_sorting, pace).await;
    let effort = for_walking.min(cost_of_sorting.unwrap_or(f64::MAX)) as u64;
    let mut walk = match wanted.beside {
        Some((placement, direction)) => QueenWalk::beside(board, placement, direction, effort),
        None => QueenWalk::new(board, k, effort),
    };
    let mut placements = Vec::new();
    while placements.len() < wanted.size {
        match walk.next(pace).await {
            Ok(Some(placement)) => placements.push(placement),
            Ok(None) => break,
            Err(GaveUp) if cost_of_sorting.is_none() => {
                return Batch { placements, has_given_up: true };
            }
            Err(GaveUp) => {
                placements = sorted(board, k, wanted, pace).await;
                break;
            }
        }
    }
    Batch { placements, has_given_up: false }
}

async fn sorted(board: &Board, k: usize, wanted: Wanted<'_>, pace: &Pace) -> Vec<Placement> {
    let goes_back = matches!(wanted.beside, Some((_, Direction::Backward)));
    let mut nearest = BTreeSet::new();
    let keep_if_near = |search: &FewestFirst| {
        let found = placement_of(search);
        let is_ahead = |(start, _)| if goes_back { &found < start } else { &found > start };
        if wanted.beside.is_none_or(is_ahead) {
            nearest.insert(found);
        }
        if nearest.len() > wanted.size {
            if goes_back {
                nearest.pop_first()
            } else {
                nearest.pop_last()
            };
        }
    };
    FewestFirst::new(board, k).for_each(keep_if_near, pace).await;
    if goes_back { nearest.into_iter().rev().collect() } else { nearest.into_iter().collect() }
}

/// Up to `size` different placements, or as many as a few seconds find. They are the same each time.
///
/// An unlucky early choice can cost years, so a try that takes long is dropped for a longer one.
pub async fn queens_in_no_order(
    board: &Board,
    k: usize,
    size: usize,
    pace: &Pace,
) -> Vec<Placement> {
    let mut found = BTreeSet::new();
    let mut effort_left = EFFORT_FOR_HUNTING;
    let mut allowance = FIRST_TRY;
    for seed in 0.. {
        if found.len() >= size || effort_left == 0 {
            break;
        }
        let mut search = FewestFirst::new(board, k);
        search.random = Some(Random::new(seed));
        let mut spent = 0;
        let halt = loop {
            let halt = search.advance();
            let effort = search.take_effort();
            spent += effort;
            effort_left = effort_left.saturating_sub(effort);
            pace.spend(effort).await;
            let is_over = match halt {
                Halt::Found => found.insert(placement_of(&search)),
                Halt::Paused => spent >= allowance || effort_left == 0,
                Halt::Ended => true,
            };
            if is_over {
                break halt;
            }
        };
        allowance = match halt {
            Halt::Found => FIRST_TRY.max(allowance / 2),
            Halt::Paused => allowance.saturating_add(allowance / 2),
            Halt::Ended => break,
        };
    }
    found.into_iter().collect()
}

fn placement_of(search: &FewestFirst) -> Placement {
    let mut queens: Vec<_> = search.queens().collect();
    queens.sort_unstable();
    Placement(queens)
}
