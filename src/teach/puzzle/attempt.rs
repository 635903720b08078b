//! How far a player has come.

use std::rc::Rc;

use super::feedback::Choice;
use super::feedback::Feedback;
use super::regions::Note;
use super::regions::{Notes, Tiles};
use crate::board::{Board, Square};
use crate::placements::Placement;

/// All that Undo takes back. Each kind of puzzle uses the fields that it needs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub board: Rc<Board>,
    /// In reading order.
    pub rooks: Vec<Square>,
    pub found: Vec<Placement>,
    /// How many moves of the search have been made.
    pub moves_made: usize,
    /// Whether the player has rightly said that nothing is left to find.
    pub is_declared: bool,
    pub notes: Notes,
}

impl Attempt {
    pub fn new(board: &Board) -> Self {
        Self {
            board: Rc::new(board.clone()),
            rooks: Vec::new(),
            found: Vec::new(),
            moves_made: 0,
            is_declared: false,
            notes: Notes::default(),
        }
    }

    pub fn rook_tiles(&self) -> Tiles {
        self.rooks.iter().copied().collect()
    }

    /// Lifts the rook on `square`, or places one there. The error says why none can stand there.
    pub fn toggle_rook(&mut self, square: Square) -> Result<(), Feedback> {
        if self.rooks.contains(&square) {
            self.rooks.retain(|&rook| rook != square);
        } else {
            self.check_is_free(square)?;
            self.rooks.insert(self.rooks.partition_point(|&rook| rook < square), square);
        }
        Ok(())
    }

    pub fn check_is_free(&self, square: Square) -> Result<(), Feedback> {
        if !self.board.is_tile(square) {
            return Err(Feedback::Hole);
        }
        match self.rooks.iter().find(|rook| rook.row == square.row || rook.column == square.column)
        {
            Some(&rook) => Err(Feedback::Attacked { tile: square, by: rook }),
            None => Ok(()),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    Press(Square),
    /// A move that needs no cell.
    Choose(Choice),
    Note(Note),
    /// Says that nothing is left to find.
    Declare,
    /// Makes the latest two moves one for Undo, as for the crosses of one drag.
    Join,
    Undo,
    /// As `Undo`, except that it never reopens a guess that was taken back.
    GoBack,
    Restart,
    Hint,
    ToggleSolution,
}
