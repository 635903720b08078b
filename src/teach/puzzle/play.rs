//! A puzzle of any kind, in the course of being solved.

use std::rc::Rc;

use super::attempt::Attempt;
use super::attempt::Turn;
use super::feedback::{Feedback, Goal, Hint, Score, Solution, Win};
use super::interface::Puzzle;
use super::regions::{Advice, Deduction, Note, Stage, Tiles};
use crate::board::Square;

/// What a puzzle has cost so far. Neither Undo nor Restart lowers it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Effort {
    /// Presses on the board that changed something.
    pub taps: usize,
    pub hints: usize,
    /// Guesses that were taken back.
    pub backtracks: usize,
    /// In a region puzzle, the tiles that were given a rook by a hint, or while one was shown.
    pub hinted: Tiles,
    /// The time for which a region puzzle was on screen and unsolved.
    pub milliseconds: usize,
}

/// All that it takes to go on with a puzzle later.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SavedPlay {
    /// The turns that changed the attempt, and have not been undone.
    pub turns: Vec<Turn>,
    pub effort: Effort,
    pub has_peeked: bool,
    pub shows_solution: bool,
}

#[derive(Clone, Debug)]
pub struct Play {
    pub puzzle: Rc<dyn Puzzle>,
    pub attempt: Rc<Attempt>,
    /// Each earlier attempt, with the turns that led on from it.
    past: Vec<(Rc<Attempt>, Vec<Turn>)>,
    pub effort: Effort,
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
            && self.effort == other.effort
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
            effort: Effort::default(),
            feedback: None,
            shows_solution: false,
            has_peeked: false,
        }
    }

    pub fn resume(puzzle: Rc<dyn Puzzle>, saved: &SavedPlay) -> Self {
        let mut play = Self::new(puzzle);
        for &turn in &saved.turns {
            play.take_alone(turn);
        }
        Self {
            // The first stored format did not count taps.
            effort: Effort { taps: saved.effort.taps.max(play.effort.taps), ..saved.effort },
            feedback: None,
            has_peeked: saved.has_peeked,
            shows_solution: saved.shows_solution,
            ..play
        }
    }

    pub fn saved(&self) -> SavedPlay {
        let turns = self.past.iter().flat_map(|(_, turns)| turns).copied().collect();
        SavedPlay {
            turns,
            effort: self.effort,
            has_peeked: self.has_peeked,
            shows_solution: self.shows_solution,
        }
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
        let before = self.attempt.clone();
        let is_helped = turn == Turn::Hint || self.awaits_hinted_move();
        self.take_alone(turn);
        if is_helped
            && self.puzzle.regions().is_some()
            && !matches!(turn, Turn::Undo | Turn::GoBack)
        {
            let placed = self.attempt.rook_tiles() - before.rook_tiles();
            self.effort.hinted = self.effort.hinted | placed;
        }
        if !matches!(turn, Turn::Press(_) | Turn::Note(_)) {
            return;
        }
        // They are saved as turns of their own, so a stored puzzle always plays out as it did.
        let feedback = self.feedback.take();
        for next in self.puzzle.turns_after(&before, &self.attempt) {
            self.take_alone(next);
            self.join();
        }
        self.feedback = feedback;
    }

    fn awaits_hinted_move(&self) -> bool {
        matches!(self.feedback, Some(Feedback::Hint(Hint::Staged(_, stage))) if stage != Stage::Move)
    }

    /// Whether a region puzzle is finished, and every one of its rooks came from a hint.
    pub fn is_finished_by_hints(&self) -> bool {
        let is_finished = self.puzzle.regions().is_some() && self.is_solved();
        is_finished && (self.attempt.rook_tiles() - self.effort.hinted).is_empty()
    }

    /// Whether the puzzle has been solved before, and restarted.
    pub fn is_replay(&self) -> bool {
        self.past.iter().any(|(earlier, _)| self.puzzle.win(earlier).is_some())
    }

    fn take_alone(&mut self, turn: Turn) {
        let was_showing_solution = self.shows_solution;
        self.shows_solution = false;
        let last_feedback = self.feedback.take();
        let is_guessing = self.attempt.notes.is_next_rook_a_guess;
        let tile_to_try = tile_to_try(last_feedback.as_ref()).filter(|_| !is_guessing);
        match turn {
            Turn::ToggleSolution => {
                self.shows_solution = !was_showing_solution;
                self.has_peeked |= !self.is_solved();
            }
            Turn::Undo => self.undo(),
            Turn::GoBack => self.go_back(),
            Turn::Restart => self.move_to(Attempt::new(self.puzzle.board()), turn),
            Turn::Join => self.join(),
            Turn::Hint => self.give_hint(last_feedback),
            // The board on screen was not the player's, so the press only brings theirs back.
            Turn::Press(_) | Turn::Choose(_) | Turn::Note(_) | Turn::Declare
                if was_showing_solution => {}
            // A rook on the tile that a hint says to try is a guess.
            Turn::Press(square) if tile_to_try == Some(square) => {
                self.take_as_one(&[Turn::Note(Note::ToggleGuess), turn]);
            }
            Turn::Press(square) => {
                self.make_move(turn, |puzzle, attempt| puzzle.press(attempt, square))
            }
            Turn::Choose(choice) => {
                self.make_move(turn, |puzzle, attempt| puzzle.choose(attempt, choice))
            }
            Turn::Declare => self.make_move(turn, |puzzle, attempt| puzzle.declare(attempt)),
            Turn::Note(Note::ToggleGuess) if tile_to_try.is_some() => {
                self.take(turn);
                self.feedback = last_feedback;
            }
            Turn::Note(note) => self.make_move(turn, |puzzle, attempt| puzzle.note(attempt, note)),
        }
    }

    fn undo(&mut self) {
        if let Some((earlier, _)) = self.past.pop() {
            self.attempt = earlier;
        }
    }

    /// Once a guess has been taken back, the way back leads to before it, and not into its dead end.
    fn go_back(&mut self) {
        let guesses = self.attempt.notes.guesses.len();
        let Some((earlier, turns)) = self.past.pop() else { return };
        self.attempt = earlier;
        if !turns.contains(&Turn::Note(Note::TakeBack)) {
            return;
        }
        while (self.attempt.notes.guesses.len() > guesses
            || self.attempt.notes.is_next_rook_a_guess)
            && let Some((earlier, _)) = self.past.pop()
        {
            self.attempt = earlier;
        }
    }

    fn join(&mut self) {
        if self.past.len() >= 2
            && let Some((_, later)) = self.past.pop()
            && let Some((_, earlier)) = self.past.last_mut()
        {
            earlier.extend(later);
            // It is saved too, so that the moves are joined again after a reload.
            earlier.push(Turn::Join);
        }
    }

    /// A hint that comes in stages goes on to its next.
    fn give_hint(&mut self, last_feedback: Option<Feedback>) {
        let hint = match last_feedback {
            _ if self.is_solved() => None,
            Some(Feedback::Hint(Hint::Staged(advice, Stage::WhereToLook))) => {
                Some(Hint::Staged(advice, Stage::Reason))
            }
            Some(Feedback::Hint(Hint::Staged(advice, Stage::Reason))) => {
                self.take_as_one(&self.puzzle.turns_for(&self.attempt, &advice));
                Some(Hint::Staged(advice, Stage::Move))
            }
            _ => {
                self.effort.hints += 1;
                self.puzzle.hint(&self.attempt)
            }
        };
        self.feedback = hint.map(Feedback::Hint);
    }

    fn take_as_one(&mut self, turns: &[Turn]) {
        let moves_before = self.past.len();
        for &turn in turns {
            self.take(turn);
            if self.past.len() > moves_before + 1 {
                self.join();
            }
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
            self.effort.taps += usize::from(matches!(turn, Turn::Press(_)));
            self.effort.backtracks += usize::from(turn == Turn::Note(Note::TakeBack));
            self.past.push((self.attempt.clone(), vec![turn]));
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
        if let Goal::Build { .. } = self.puzzle.goal() {
            scores.push((Score::Taps, self.effort.taps as u64));
        }
        if self.shows_solution {
            // That count would not be the count of the board on screen.
            scores.retain(|&(score, _)| score != Score::WaysNow);
        }
        scores
    }
}

fn tile_to_try(feedback: Option<&Feedback>) -> Option<Square> {
    let Feedback::Hint(Hint::Staged(advice, stage)) = feedback? else { return None };
    let Advice::Deduce(Deduction::Trial(trail)) = advice else { return None };
    (*stage != Stage::Move).then_some(trail.rooks[0])
}
