//! A puzzle of any kind, in the course of being solved.

use std::rc::Rc;

use super::attempt::Attempt;
use super::feedback::{Choice, Feedback, Hint, Score, Solution, Win};
use super::interface::Puzzle;
use crate::board::{Board, Square};
use crate::teach::marks::{CellMark, Marks, RowMark};

/// Something that the player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    Press(Square),
    /// A move that needs no cell.
    Choose(Choice),
    Undo,
    Restart,
    Hint,
    ToggleSolution,
}

/// The board as it is to be drawn.
pub struct Picture {
    pub board: Rc<Board>,
    pub rooks: Vec<Square>,
    pub marks: Marks,
}

/// All that it takes to go on with a puzzle later.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SavedPlay {
    /// The turns that changed the attempt, and have not been undone.
    pub turns: Vec<Turn>,
    pub has_peeked: bool,
    pub shows_solution: bool,
}

#[derive(Clone, Debug)]
pub struct Play {
    pub puzzle: Rc<dyn Puzzle>,
    pub attempt: Rc<Attempt>,
    /// Each earlier attempt, with the turn that led on from it.
    past: Vec<(Rc<Attempt>, Turn)>,
    pub feedback: Option<Feedback>,
    pub shows_solution: bool,
    /// Whether the solution was seen before the puzzle was solved. Then it earns no credit.
    pub has_peeked: bool,
}

/// Rust cannot derive this for a field that is a trait object.
impl PartialEq for Play {
    fn eq(&self, other: &Self) -> bool {
        *self.puzzle == *other.puzzle
            && self.attempt == other.attempt
            && self.past == other.past
            && self.feedback == other.feedback
            && self.shows_solution == other.shows_solution
            && self.has_peeked == other.has_peeked
    }
}

impl Eq for Play {}

impl Play {
    pub fn new(puzzle: Rc<dyn Puzzle>) -> Self {
        Self {
            attempt: Rc::new(Attempt::new(puzzle.board())),
            puzzle,
            past: Vec::new(),
            feedback: None,
            shows_solution: false,
            has_peeked: false,
        }
    }

    pub fn resume(puzzle: Rc<dyn Puzzle>, saved: &SavedPlay) -> Self {
        let mut play = Self::new(puzzle);
        for &turn in &saved.turns {
            play.take(turn);
        }
        Self {
            feedback: None,
            has_peeked: saved.has_peeked,
            shows_solution: saved.shows_solution,
            ..play
        }
    }

    pub fn saved(&self) -> SavedPlay {
        let turns = self.past.iter().map(|&(_, turn)| turn).collect();
        SavedPlay { turns, has_peeked: self.has_peeked, shows_solution: self.shows_solution }
    }

    pub fn win(&self) -> Option<Win> {
        self.puzzle.win(&self.attempt)
    }

    pub fn is_solved(&self) -> bool {
        self.win().is_some()
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn take(&mut self, turn: Turn) {
        let was_showing_solution = self.shows_solution;
        self.shows_solution = false;
        self.feedback = None;
        match turn {
            Turn::ToggleSolution => {
                self.shows_solution = !was_showing_solution;
                self.has_peeked |= !self.is_solved();
            }
            Turn::Undo => self.undo(),
            Turn::Restart => self.move_to(Attempt::new(self.puzzle.board()), turn),
            Turn::Hint => self.give_hint(),
            // The board on screen was not the player's, so the press only brings theirs back.
            Turn::Press(_) | Turn::Choose(_) if was_showing_solution => {}
            Turn::Press(square) => {
                self.make_move(turn, |puzzle, attempt| puzzle.press(attempt, square))
            }
            Turn::Choose(choice) => {
                self.make_move(turn, |puzzle, attempt| puzzle.choose(attempt, choice))
            }
        }
    }

    fn undo(&mut self) {
        if let Some((earlier, _)) = self.past.pop() {
            self.attempt = earlier;
        }
    }

    fn give_hint(&mut self) {
        if !self.is_solved() {
            self.feedback = self.puzzle.hint(&self.attempt).map(Feedback::Hint);
        }
    }

    fn make_move(
        &mut self,
        turn: Turn,
        change: impl FnOnce(&dyn Puzzle, &mut Attempt) -> Option<Feedback>,
    ) {
        if !self.is_solved() {
            let mut next = Attempt::clone(&self.attempt);
            self.feedback = change(&*self.puzzle, &mut next);
            self.move_to(next, turn);
        }
    }

    /// A move that was refused changes nothing, and leaves nothing to undo.
    fn move_to(&mut self, next: Attempt, turn: Turn) {
        if next != *self.attempt {
            self.past.push((self.attempt.clone(), turn));
            self.attempt = Rc::new(next);
        }
    }

    /// The solution, while it is shown.
    pub fn shown_solution(&self) -> Option<Solution> {
        self.shows_solution.then(|| self.puzzle.solution())
    }

    pub fn scores(&self) -> Vec<(Score, u64)> {
        let mut scores = vec![(Score::Rooks, self.puzzle.k() as u64)];
        scores.extend(self.puzzle.scores(&self.attempt));
        if self.shows_solution {
            // That count would not be the count of the board on screen.
            scores.retain(|&(score, _)| score != Score::WaysNow);
        }
        scores
    }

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
            Some(Feedback::Hole | Feedback::Wrong(_) | Feedback::Hint(Hint::Rule(_))) | None => {}
        }
        marks
    }
}
