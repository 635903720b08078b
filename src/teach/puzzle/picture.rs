//! A play as it is to be drawn.

use std::rc::Rc;

use super::attempt::Attempt;
use super::feedback::{Feedback, Hint, Solution};
use super::play::Play;
use super::regions::{Overlay, Position, RegionMap, Tiles, Unit};
use crate::board::{Board, Square};
use crate::teach::marks::{CellMark, Marks, RowMark};

pub struct Picture {
    pub board: Rc<Board>,
    pub rooks: Vec<Square>,
    pub marks: Marks,
}

/// What a region puzzle shows on its map.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RegionPicture {
    pub rooks: Tiles,
    /// Whether the rooks are the solution's, and not the player's.
    pub is_solution: bool,
    pub crosses: Tiles,
    /// The empty tiles that a rook attacks.
    pub attacked: Tiles,
    /// The tiles whose rook, cross or attack would go with the guesses.
    pub provisional: Tiles,
    pub guesses: Vec<Square>,
    /// A unit that the player has left with no tile.
    pub dead_end: Option<Unit>,
    /// Whether a wrong guess is open, so that a dead end calls for taking a guess back.
    pub blames_guess: bool,
    pub overlay: Overlay,
}

impl Play {
    pub fn picture(&self) -> Picture {
        let solution = self.shown_solution();
        let mut shown = Attempt::clone(&self.attempt);
        if let Some(Solution::Board(board)) = &solution {
            shown.board = Rc::new(board.clone());
        }
        let puzzle_marks = self.puzzle.marks(&shown);
        let mut marks = self.feedback_marks();
        marks.cells.extend(puzzle_marks.cells);
        marks.rows.extend(puzzle_marks.rows);
        marks.shows_attacks = puzzle_marks.shows_attacks && !self.is_solved();
        if let Some(Solution::Rooks(placement)) = &solution {
            shown.rooks = placement.squares().to_vec();
            marks.shows_attacks = false;
        }
        Picture { board: shown.board, rooks: shown.rooks, marks }
    }

    /// What the answer to the latest turn refers to.
    fn feedback_marks(&self) -> Marks {
        let mut marks = Marks::default();
        let found = |index: usize| self.attempt.found[index].squares();
        match self.feedback {
            Some(Feedback::Attacked { tile, by }) => {
                marks.cells.push((tile, CellMark::Blocked));
                marks.cells.push((by, CellMark::Holder));
            }
            Some(Feedback::New(index)) => marks.mark_cells(found(index), CellMark::JustFound),
            Some(Feedback::Repeat(index)) => marks.mark_cells(found(index), CellMark::FoundAgain),
            Some(Feedback::Hint(Hint::Missing { first, .. })) => {
                marks.cells.push((first, CellMark::Placed));
            }
            Some(Feedback::Hint(Hint::Forced(row) | Hint::Change { row, .. })) => {
                marks.rows.push((row, RowMark::Current));
            }
            Some(Feedback::Hint(Hint::Squeezed { rows, .. })) => {
                marks.rows.extend(rows.iter().map(|row| (row, RowMark::Current)));
            }
            _ => {}
        }
        marks
    }

    pub fn region_picture(&self, map: &RegionMap) -> RegionPicture {
        if let Some(Solution::Rooks(solution)) = self.shown_solution() {
            let rooks = solution.squares().iter().copied().collect();
            return RegionPicture { rooks, is_solution: true, ..RegionPicture::default() };
        }
        let rooks = self.attempt.rook_tiles();
        if self.is_solved() {
            return RegionPicture { rooks, ..RegionPicture::default() };
        }
        let notes = &self.attempt.notes;
        let position = Position::new(map, rooks, notes.crosses);
        let provisional = notes.guesses.first().map_or(Tiles::NONE, |first| {
            let crosses = first.crosses_before & notes.crosses;
            let settled = Position::new(map, first.rooks_before & rooks, crosses);
            (settled.free - position.free) | (rooks - first.rooks_before)
        });
        let solution = match self.puzzle.solution() {
            Solution::Rooks(placement) => placement.squares().to_vec(),
            _ => Vec::new(),
        };
        let overlay = self.overlay(position);
        // A hint's imagined rooks attack as a guess does.
        let imagined = overlay.ghosts.iter().copied().fold(position, Position::with_rook);
        let imagined = position.free - imagined.free;
        let attacked = map.tiles() - Position::new(map, rooks, Tiles::NONE).free;
        RegionPicture {
            rooks,
            is_solution: false,
            crosses: notes.crosses,
            attacked: (attacked | imagined) - rooks,
            provisional: provisional | imagined,
            guesses: notes.guesses.iter().map(|guess| guess.tile).collect(),
            dead_end: position.dead_end(),
            blames_guess: notes.guesses.iter().any(|guess| !solution.contains(&guess.tile)),
            overlay,
        }
    }

    fn overlay(&self, position: Position) -> Overlay {
        let plain = Overlay::default();
        match self.feedback {
            Some(Feedback::Hint(Hint::Staged(ref advice, stage))) => {
                Overlay::of_advice(advice, stage, position)
            }
            Some(Feedback::Attacked { tile, by } | Feedback::SharesRegion { tile, by }) => {
                Overlay { out: Tiles::of(tile) | Tiles::of(by), ..plain }
            }
            Some(Feedback::TookBack { tile, .. }) => Overlay { out: Tiles::of(tile), ..plain },
            _ => plain,
        }
    }
}
