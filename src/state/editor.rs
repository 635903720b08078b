//! The setup and its pins, with their undo history.

use std::collections::VecDeque;
use std::mem::discriminant;
use std::rc::Rc;

use super::setup::Setup;
use crate::board::{Board, Piece, Square};
use crate::placements::{Pins, Refusal};
use crate::random::Random;

const MAX_HISTORY: usize = 500;
const RANDOM_TILE_PERCENT: u32 = 60;

/// A change that a person makes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    /// Flips a cell and starts a stroke from it.
    Toggle(Square),
    /// Extends the stroke in a straight line, painting what its first cell became.
    PaintTo(Square),
    /// The stroke has left the board, so no line leads to where it comes back.
    LeaveBoard,
    Resize {
        rows: usize,
        columns: usize,
    },
    Fill,
    Clear,
    Invert,
    Random {
        seed: u64,
    },
    SetPiece(Piece),
    SetK(usize),
    /// As `SetK`, from one keystroke of several.
    TypeK(usize),
    Load(Setup),
    /// As `Load`, from one keystroke of several.
    Type(Setup),
    /// Pins a piece here, or lifts the one that is.
    Pin(Square),
    SetPins(Pins),
    /// Ends a stroke or a run of keystrokes.
    Release,
    /// Takes back the stroke in hand, which turned out to be the start of a scroll.
    Abandon,
    Undo,
    Redo,
}

/// A run of edits that are undone together.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Gesture {
    Stroke {
        tile: bool,
        last: Option<Square>,
    },
    /// Holds the cells that shrinking cut off, so that growing brings them back.
    Resize(Rc<Board>),
    TypingK,
    Typing,
}

/// The current setup, and the way back and forward from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Editor {
    setup: Setup,
    pins: Pins,
    /// Why the latest pin was turned down.
    refusal: Option<Refusal>,
    past: VecDeque<(Setup, Pins)>,
    future: Vec<(Setup, Pins)>,
    gesture: Option<Gesture>,
}

impl Editor {
    pub fn new(setup: Setup) -> Self {
        Self {
            setup,
            pins: Pins::default(),
            refusal: None,
            past: VecDeque::new(),
            future: Vec::new(),
            gesture: None,
        }
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn pins(&self) -> &Pins {
        &self.pins
    }

    pub fn refusal(&self) -> Option<Refusal> {
        self.refusal
    }

    /// Gives the current setup these `pins`, as part of the step that brought it.
    pub(super) fn start_with(&mut self, pins: Pins) {
        self.pins = pins;
    }

    /// The current setup, then each that Undo would bring back.
    pub fn history(&self) -> impl Iterator<Item = &Setup> {
        std::iter::once(&self.setup).chain(self.past.iter().rev().map(|(setup, _)| setup))
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    /// Whether more of the same stroke may follow.
    pub fn is_painting(&self) -> bool {
        matches!(self.gesture, Some(Gesture::Stroke { .. }))
    }

    pub fn apply(&mut self, edit: Edit) {
        let Setup { board, piece, k } = self.setup.clone();
        self.refusal = None;
        match edit {
            Edit::Toggle(square) => self.begin_stroke(square),
            Edit::PaintTo(square) => self.extend_stroke(square),
            Edit::LeaveBoard => {
                if let Some(Gesture::Stroke { last, .. }) = &mut self.gesture {
                    *last = None;
                }
            }
            Edit::Resize { rows, columns } => self.resize(rows, columns),
            Edit::Fill => self.change(self.with_board(board.redrawn(|_| true))),
            Edit::Clear => self.change(self.with_board(board.redrawn(|_| false))),
            Edit::Invert => self.change(self.with_board(board.inverted())),
            Edit::Random { seed } => {
                let mut random = Random::new(seed);
                self.change(self.with_board(board.redrawn(|_| random.chance(RANDOM_TILE_PERCENT))));
            }
            Edit::SetPiece(piece) => self.change(Setup { board, piece, k }),
            Edit::SetK(k) => self.change(Setup { board, piece, k }),
            Edit::TypeK(k) => self.change_in(Gesture::TypingK, Setup { board, piece, k }),
            Edit::Load(setup) => {
                self.change(setup);
                if self.setup.board != board {
                    self.pins = Pins::default();
                }
            }
            Edit::Pin(square) => match self.pins.toggled(&board, piece, k, square) {
                Ok(pins) => self.step_to(self.setup.clone(), pins),
                Err(refusal) => self.refusal = Some(refusal),
            },
            Edit::SetPins(pins) => self.step_to(self.setup.clone(), pins.kept_on(&board, piece)),
            Edit::Type(setup) => self.change_in(Gesture::Typing, setup),
            Edit::Release => self.gesture = None,
            Edit::Abandon => {
                if self.is_painting()
                    && let Some(earlier) = self.past.pop_back()
                {
                    self.swap(earlier);
                }
                self.gesture = None;
            }
            Edit::Undo => {
                if let Some(earlier) = self.past.pop_back() {
                    let undone = self.swap(earlier);
                    self.future.push(undone);
                }
                self.gesture = None;
            }
            Edit::Redo => {
                if let Some(later) = self.future.pop() {
                    let earlier = self.swap(later);
                    self.past.push_back(earlier);
                }
                self.gesture = None;
            }
        }
    }

    fn with_board(&self, board: Board) -> Setup {
        Setup { board: Rc::new(board), ..self.setup }
    }

    fn begin_stroke(&mut self, square: Square) {
        let tile = !self.setup.board.is_tile(square);
        let board = painted(&self.setup.board, square, square, tile);
        self.gesture = None;
        self.change_in(Gesture::Stroke { tile, last: Some(square) }, self.with_board(board));
    }

    fn extend_stroke(&mut self, square: Square) {
        if let Some(Gesture::Stroke { tile, last }) = self.gesture
            && self.setup.board.contains(square)
        {
            let board = painted(&self.setup.board, last.unwrap_or(square), square, tile);
            self.change_in(Gesture::Stroke { tile, last: Some(square) }, self.with_board(board));
        }
    }

    /// New cells are tiles.
    fn resize(&mut self, rows: usize, columns: usize) {
        let original = match &self.gesture {
            Some(Gesture::Resize(original)) => original.clone(),
            _ => self.setup.board.clone(),
        };
        let board = Board::clamped(rows, columns, |square| {
            original.is_tile(square) || !original.contains(square)
        });
        self.change_in(Gesture::Resize(original), self.with_board(board));
    }

    /// Moves to `setup`, as an undo step of its own.
    fn change(&mut self, setup: Setup) {
        let pins = self.pins.kept_on(&setup.board, setup.piece);
        self.step_to(setup, pins);
    }

    fn step_to(&mut self, setup: Setup, pins: Pins) {
        self.gesture = None;
        if setup == self.setup && pins == self.pins {
            return;
        }
        if self.past.len() == MAX_HISTORY {
            self.past.pop_front();
        }
        let earlier = self.swap((setup, pins));
        self.past.push_back(earlier);
        self.future.clear();
    }

    /// Puts another setup and its pins in place, and gives those that were there.
    fn swap(&mut self, (setup, pins): (Setup, Pins)) -> (Setup, Pins) {
        (std::mem::replace(&mut self.setup, setup), std::mem::replace(&mut self.pins, pins))
    }

    /// Moves to `setup`. If a `gesture` of this kind is under way, that joins its undo step.
    fn change_in(&mut self, gesture: Gesture, setup: Setup) {
        let is_under_way = self.gesture.as_ref().map(discriminant) == Some(discriminant(&gesture));
        let is_change = setup != self.setup;
        if !is_under_way {
            self.change(setup);
        } else if is_change {
            self.pins = self.pins.kept_on(&setup.board, setup.piece);
            self.setup = setup;
        }
        // A gesture that has changed nothing yet has no undo step to join.
        if is_under_way || is_change {
            self.gesture = Some(gesture);
        }
    }
}

/// `board` with a line from `from` to `to`. A fast pointer skips cells, which the line fills in.
fn painted(board: &Board, from: Square, to: Square, tile: bool) -> Board {
    let mut board = board.clone();
    board.set(to, tile);
    let steps = from.row.abs_diff(to.row).max(from.column.abs_diff(to.column));
    for step in 0..steps {
        let row = (from.row * (steps - step) + to.row * step + steps / 2) / steps;
        let column = (from.column * (steps - step) + to.column * step + steps / 2) / steps;
        board.set(Square { row, column }, tile);
    }
    board
}
