//! “Regions”: one rook in each row, column and region. Its logic is in `puzzle/regions`.

use std::rc::Rc;

use crate::board::{Board, Square};
use crate::placements::Placement;
use crate::random::Random;
use crate::teach::marks::Marks;
use crate::teach::puzzle::attempt::Attempt;
use crate::teach::puzzle::attempt::Turn;
use crate::teach::puzzle::feedback::{Feedback, Goal, Hint, Score, Solution, Win};
use crate::teach::puzzle::interface::Puzzle;
use crate::teach::puzzle::regions::{
    Advice, Deduction, Note, Position, RegionMap, Stage, Tiles, advise, generate,
};

#[derive(Debug)]
pub struct Regions {
    board: Board,
    map: Rc<RegionMap>,
    solution: Tiles,
}

impl Regions {
    pub fn generate(level: usize, random: &mut Random) -> Self {
        let (map, solution) = generate(level, random);
        Self { board: map.board(), map: Rc::new(map), solution }
    }

    /// A wrong guess is withdrawn before a mistake that came before it can be mended.
    fn leave_wrong_guesses(&self, attempt: &Attempt) -> Option<Turn> {
        let guesses = &attempt.notes.guesses;
        let wrong = guesses.iter().find(|guess| !self.solution.contains(guess.tile))?;
        Some(Turn::Press(wrong.tile))
    }

    /// Whether there is a dead end that none of the open guesses is the cause of.
    fn is_stuck_despite_guesses(&self, attempt: &Attempt) -> bool {
        let position = Position::new(&self.map, attempt.rook_tiles(), attempt.notes.crosses);
        position.dead_end().is_some() && self.leave_wrong_guesses(attempt).is_none()
    }
}

impl Puzzle for Regions {
    fn board(&self) -> &Board {
        &self.board
    }

    fn k(&self) -> usize {
        self.map.side()
    }

    fn goal(&self) -> Goal {
        Goal::Regions
    }

    fn regions(&self) -> Option<&Rc<RegionMap>> {
        Some(&self.map)
    }

    /// Lifting a guess withdraws all that was done under it, and rules nothing out.
    fn press(&self, attempt: &mut Attempt, square: Square) -> Option<Feedback> {
        if let Some(depth) = attempt.notes.guesses.iter().position(|guess| guess.tile == square) {
            attempt.rooks = attempt.notes.unwind(depth).iter().collect();
            return None;
        }
        let rooks = attempt.rook_tiles();
        let is_lifting = rooks.contains(square);
        let rival = self.map.region_of(square).and_then(|region| (region.squares & rooks).first());
        if let Some(by) = rival.filter(|_| !is_lifting) {
            return Some(Feedback::SharesRegion { tile: square, by });
        }
        let refusal = attempt.toggle_rook(square).err();
        if refusal.is_none() && !is_lifting {
            attempt.notes.place(square, rooks);
        }
        refusal
    }

    fn note(&self, attempt: &mut Attempt, note: Note) -> Option<Feedback> {
        let empty_tiles = self.map.tiles() - attempt.rook_tiles();
        let position = Position::new(&self.map, attempt.rook_tiles(), attempt.notes.crosses);
        let is_cleared = self.is_stuck_despite_guesses(attempt);
        let notes = &mut attempt.notes;
        match note {
            Note::Cross(square) => {
                notes.crosses = notes.crosses | (Tiles::of(square) & empty_tiles)
            }
            Note::Uncross(square) => notes.crosses = notes.crosses - Tiles::of(square),
            Note::ToggleGuess => notes.is_next_rook_a_guess = !notes.is_next_rook_a_guess,
            Note::TakeBack => {
                let guess = *notes.guesses.last()?;
                attempt.rooks = notes.unwind(notes.guesses.len() - 1).iter().collect();
                notes.crosses = notes.crosses | Tiles::of(guess.tile);
                if is_cleared {
                    return Some(Feedback::GuessWasNotTheCause);
                }
                return Some(Feedback::TookBack {
                    tile: guess.tile,
                    was_stuck: position.dead_end().is_some(),
                });
            }
        }
        None
    }

    fn win(&self, attempt: &Attempt) -> Option<Win> {
        (attempt.rooks.len() == self.k()).then_some(Win::OnlyWay)
    }

    fn hint(&self, attempt: &Attempt) -> Option<Hint> {
        let advice = advise(&self.map, self.solution, attempt.rook_tiles(), &attempt.notes)?;
        Some(Hint::Staged(advice, Stage::WhereToLook))
    }

    /// Leaving a guess goes back to the board as it was, but brings back nothing that was taken off.
    fn turns_after(&self, before: &Attempt, after: &Attempt) -> Vec<Turn> {
        let Some(guess) = before.notes.guesses.get(after.notes.guesses.len()) else {
            return Vec::new();
        };
        let lifted = after.rook_tiles() - before.rook_tiles();
        let mut rubbed_out = after.notes.crosses - before.notes.crosses;
        if !self.is_stuck_despite_guesses(before) {
            rubbed_out = rubbed_out - Tiles::of(guess.tile);
        }
        let uncrossings = rubbed_out.iter().map(|tile| Turn::Note(Note::Uncross(tile)));
        lifted.iter().map(Turn::Press).chain(uncrossings).collect()
    }

    fn turns_for(&self, attempt: &Attempt, advice: &Advice) -> Vec<Turn> {
        let mut turns = Vec::new();
        // The advice is no guess, whatever the player was about to do.
        if attempt.notes.is_next_rook_a_guess {
            turns.push(Turn::Note(Note::ToggleGuess));
        }
        match *advice {
            Advice::WrongRook { tile, .. } => {
                turns.extend(self.leave_wrong_guesses(attempt));
                if !turns.contains(&Turn::Press(tile)) {
                    turns.push(Turn::Press(tile));
                }
                turns.push(Turn::Note(Note::Cross(tile)));
            }
            Advice::WrongCross { tile, .. } => {
                turns.extend(self.leave_wrong_guesses(attempt));
                turns.push(Turn::Note(Note::Uncross(tile)));
            }
            Advice::TakeBack { .. } => turns.push(Turn::Note(Note::TakeBack)),
            Advice::Deduce(Deduction::LastTile { tile, .. }) => turns.push(Turn::Press(tile)),
            Advice::Deduce(Deduction::Trial(ref trail)) => {
                turns.push(Turn::Note(Note::ToggleGuess));
                turns.extend(trail.rooks.iter().copied().map(Turn::Press));
            }
            Advice::Deduce(ref deduction) => {
                turns.extend(deduction.out().iter().map(|tile| Turn::Note(Note::Cross(tile))));
            }
        }
        turns
    }

    fn solution(&self) -> Solution {
        Solution::Rooks(Placement(self.solution.iter().collect()))
    }

    fn scores(&self, attempt: &Attempt) -> Vec<(Score, u64)> {
        vec![(Score::Placed, attempt.rooks.len() as u64)]
    }

    fn marks(&self, _attempt: &Attempt) -> Marks {
        Marks::default()
    }
}
