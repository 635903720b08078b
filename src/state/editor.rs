//! The board and k, with their undo history.

use std::collections::VecDeque;
use std::rc::Rc;

use crate::random::Random;
use crate::{Board, Square};

const MAX_HISTORY: usize = 500;

/// A question: how many ways are there to put `k` rooks on `board`?
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub board: Rc<Board>,
    pub k: usize,
}

impl From<(Board, usize)> for Setup {
    fn from((board, k): (Board, usize)) -> Self {
        Self { board: Rc::new(board), k }
    }
}

/// A change that a person makes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    /// Flips a cell and starts a stroke from it.
    Toggle(Square),
    /// Extends the stroke in a straight line, painting what its first cell became.
    PaintTo(Square),
    /// The stroke has left the board, so no line leads to where it comes back.
    Lift,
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
    SetK(usize),
    /// As `SetK`, from one keystroke of several.
    TypeK(usize),
    Load(Setup),
    /// As `Load`, from one keystroke of several.
    Type(Setup),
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
    past: VecDeque<Setup>,
    future: Vec<Setup>,
    gesture: Option<Gesture>,
}

impl Editor {
    pub fn new(setup: Setup) -> Self {
        Self { setup, past: VecDeque::new(), future: Vec::new(), gesture: None }
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The current setup, then each that Undo would bring back.
    pub fn history(&self) -> impl Iterator<Item = &Setup> {
        std::iter::once(&self.setup).chain(self.past.iter().rev())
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
        let Setup { board, k } = self.setup.clone();
        let with_board = |board: Board| Setup::from((board, k));
        let with_k = |k| Setup { board: board.clone(), k };
        match (edit, self.gesture.take()) {
            (Edit::Toggle(square), _) => {
                let tile = !board.is_tile(square);
                let stroke = Gesture::Stroke { tile, last: Some(square) };
                self.change(with_board(painted(&board, square, square, tile)), false, Some(stroke));
            }
            (Edit::PaintTo(square), Some(Gesture::Stroke { tile, last }))
                if board.contains(square) =>
            {
                let stroke = Gesture::Stroke { tile, last: Some(square) };
                self.change(
                    with_board(painted(&board, last.unwrap_or(square), square, tile)),
                    true,
                    Some(stroke),
                );
            }
            (Edit::Lift, Some(Gesture::Stroke { tile, .. })) => {
                self.gesture = Some(Gesture::Stroke { tile, last: None })
            }
            (Edit::PaintTo(_) | Edit::Lift, gesture) => self.gesture = gesture,
            (Edit::Resize { rows, columns }, gesture) => {
                let (source, continues) = match gesture {
                    Some(Gesture::Resize(source)) => (source, true),
                    _ => (board.clone(), false),
                };
                let resized = Board::clamped(rows, columns, |square| {
                    source.is_tile(square) || !source.contains(square)
                });
                self.change(with_board(resized), continues, Some(Gesture::Resize(source)));
            }
            (Edit::Fill, _) => self.change(with_board(board.redrawn(|_| true)), false, None),
            (Edit::Clear, _) => self.change(with_board(board.redrawn(|_| false)), false, None),
            (Edit::Invert, _) => self.change(with_board(board.inverted()), false, None),
            (Edit::Random { seed }, _) => {
                let mut random = Random::new(seed);
                self.change(with_board(board.redrawn(|_| random.chance(60))), false, None);
            }
            (Edit::SetK(k), _) => self.change(with_k(k), false, None),
            (Edit::TypeK(k), gesture) => {
                self.change(with_k(k), gesture == Some(Gesture::TypingK), Some(Gesture::TypingK));
            }
            (Edit::Load(setup), _) => self.change(setup, false, None),
            (Edit::Type(setup), gesture) => {
                self.change(setup, gesture == Some(Gesture::Typing), Some(Gesture::Typing));
            }
            (Edit::Abandon, Some(Gesture::Stroke { .. })) => {
                if let Some(setup) = self.past.pop_back() {
                    self.setup = setup;
                }
            }
            (Edit::Release | Edit::Abandon, _) => {}
            (Edit::Undo, _) => {
                if let Some(setup) = self.past.pop_back() {
                    self.future.push(std::mem::replace(&mut self.setup, setup));
                }
            }
            (Edit::Redo, _) => {
                if let Some(setup) = self.future.pop() {
                    self.past.push_back(std::mem::replace(&mut self.setup, setup));
                }
            }
        }
    }

    /// Moves to `setup`. If that `continues` a gesture, it joins the gesture's undo step.
    fn change(&mut self, setup: Setup, continues: bool, gesture: Option<Gesture>) {
        if setup == self.setup {
            // A gesture that has changed nothing yet has no undo step to join.
            self.gesture = gesture.filter(|_| continues);
            return;
        }
        let before = std::mem::replace(&mut self.setup, setup);
        self.gesture = gesture;
        self.future.clear();
        if !continues {
            if self.past.len() == MAX_HISTORY {
                self.past.pop_front();
            }
            self.past.push_back(before);
        }
    }
}

/// `board` with a line from `from` to `to`. A fast pointer skips cells, which the line fills in.
fn painted(board: &Board, from: Square, to: Square, tile: bool) -> Board {
    let mut board = board.clone();
    board.set(to, tile);
    let steps = from.row.abs_diff(to.row).max(from.column.abs_diff(to.column));
    for step in 0..steps {
        let between =
            |from: usize, to: usize| (from * (steps - step) + to * step + steps / 2) / steps;
        board.set(
            Square { row: between(from.row, to.row), column: between(from.column, to.column) },
            tile,
        );
    }
    board
}
