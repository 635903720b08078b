//! The hint for a player's own position.

use super::deduction::{Deduction, Technique, Trail, easiest_deduction, trail_from};
use super::map::{RegionMap, Unit};
use super::notes::Notes;
use super::position::Position;
use super::tiles::Tiles;
use crate::board::Square;

/// How much of a hint has been given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    WhereToLook,
    Reason,
    /// The move has been made.
    Move,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Advice {
    /// With the way that it fails, where that is short enough to show.
    WrongRook {
        tile: Square,
        trail: Option<Trail>,
        /// Whether a later guess has to go with it.
        drops_guess: bool,
    },
    WrongCross {
        tile: Square,
        drops_guess: bool,
    },
    /// The latest guess has left this unit with no tile.
    TakeBack {
        dead_end: Unit,
    },
    Deduce(Deduction),
}

impl Advice {
    pub fn drops_guess(&self) -> bool {
        matches!(
            self,
            Self::WrongRook { drops_guess: true, .. } | Self::WrongCross { drops_guess: true, .. }
        )
    }
}

/// `None` once the puzzle is solved.
///
/// A wrong guess is no mistake. The hints follow it to its dead end, as the player meant to.
pub fn advise(map: &RegionMap, solution: Tiles, rooks: Tiles, notes: &Notes) -> Option<Advice> {
    let wrong_guess = notes.guesses.iter().find(|guess| !solution.contains(guess.tile));
    let (settled_rooks, settled_crosses) = match wrong_guess {
        // Some of what stood before the guess may have been taken off since.
        Some(guess) => (guess.rooks_before & rooks, guess.crosses_before & notes.crosses),
        None => (rooks, notes.crosses),
    };
    let drops_guess = wrong_guess.is_some();
    let wrong_rook = |tile| {
        let sound = Position::new(map, settled_rooks & solution, settled_crosses - solution);
        Advice::WrongRook { tile, trail: trail_from(sound, tile), drops_guess }
    };
    if let Some(tile) = (settled_rooks - solution).first() {
        return Some(wrong_rook(tile));
    }
    if let Some(tile) = (settled_crosses & solution).first() {
        return Some(Advice::WrongCross { tile, drops_guess });
    }
    let position = Position::new(map, rooks, notes.crosses);
    if let Some(dead_end) = position.dead_end() {
        return Some(Advice::TakeBack { dead_end });
    }
    match easiest_deduction(position, Technique::Trial) {
        Some(deduction) => Some(Advice::Deduce(deduction)),
        None => wrong_guess.map(|guess| wrong_rook(guess.tile)),
    }
}
