//! The tasks in which a program is made, and then really run.

use strum::IntoEnumIterator;

use crate::board::Board;
use crate::teach::examples::full;
use crate::teach::search::listing::{self, Language, Listing, Style};
use crate::teach::search::{Bug, Program};
use crate::teach::source::around_dfs;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumIter)]
pub enum Exercise {
    Order,
    Fill,
    Write,
    /// Mending someone else's program.
    Bug,
    /// Getting one's own under [`BUDGET`].
    Budget,
}

/// The most calls allowed on [`Exercise::budget_case`]. Pruning alone is not enough, and a memo is.
pub const BUDGET: u32 = 5000;

impl Exercise {
    /// Whether it is done on the program that the learner keeps.
    pub fn is_own_program(self) -> bool {
        matches!(self, Self::Write | Self::Budget)
    }

    pub fn budget_case() -> (Board, usize) {
        (full(7), 7)
    }

    /// It has another shape and style than the course's, so that it has to be read.
    pub fn buggy_program(language: Language) -> String {
        listing::source(Listing { language, style: Style::Counter }, Bug::WrongNextRow.program())
    }

    /// Whether `code` is that program with a few lines changed, and not another.
    pub fn is_still_the_buggy_program(language: Language, code: &str) -> bool {
        let is_gone = |line: &&str| code.lines().all(|kept| kept.trim() != line.trim());
        Self::buggy_program(language).lines().filter(is_gone).count() <= 3
    }
}

/// The search with a memo, and the used columns as the bits of a number.
pub fn bit_mask_program(language: Language) -> &'static str {
    match language {
        Language::Cpp => include_str!("bit-mask/cpp.txt"),
        Language::Python | Language::Rust => include_str!("bit-mask/python.txt"),
    }
}

/// Its `dfs`, and the few other lines that the memo needs.
pub fn bit_mask_excerpt(language: Language) -> Vec<String> {
    let is_needed = |line: &&str| ["map", "memo", "dfs("].iter().any(|word| line.contains(word));
    let mut excerpt = Vec::new();
    for paragraph in bit_mask_program(language).split("\n\n") {
        if paragraph.contains("placed") {
            excerpt.extend(paragraph.trim().lines());
            excerpt.push("…");
        } else {
            excerpt.extend(paragraph.lines().filter(is_needed).map(str::trim));
        }
    }
    excerpt.into_iter().map(String::from).collect()
}

/// A line that [`Exercise::Fill`] leaves out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumIter)]
#[strum(serialize_all = "kebab-case")]
pub enum Gap {
    Found,
    Undo,
    Skip,
}

/// A line of `dfs`, or a test and its `return`, which move as one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Piece {
    /// Its place in the right order.
    pub id: usize,
    /// With their indents.
    pub lines: Vec<String>,
    /// If its first line is one that can be left out.
    pub gap: Option<Gap>,
    /// How far it is indented.
    pub depth: usize,
    opens_block: bool,
}

/// Why pieces in some order make no function at all. Each has the piece's place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Misfit {
    /// It is indented, but the piece above opens no block for it.
    Stray(usize),
    /// It opens a block, and nothing is inside.
    Hollow(usize),
}

/// `dfs` in pieces, in Python or C++.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Function {
    pub language: Language,
    pub pieces: Vec<Piece>,
}

const INDENT: &str = "    ";
/// No piece is in its place, or after the one that it should follow.
const SHUFFLED: [usize; 10] = [3, 9, 7, 1, 6, 8, 4, 0, 5, 2];

impl Function {
    pub fn whole(language: Language) -> Self {
        let mut pieces: Vec<Piece> = Vec::new();
        for line in listing::function(language.into(), Program::default(), true).iter().skip(1) {
            let code = line.code.trim_start();
            let depth = (line.code.len() - code.len()) / INDENT.len();
            match pieces.last_mut() {
                _ if code == "}" => {}
                Some(test) if depth > 1 && code.starts_with("return") => {
                    test.lines.push(line.code.clone());
                    test.opens_block = false;
                }
                _ => pieces.push(Piece {
                    id: pieces.len(),
                    lines: vec![line.code.clone()],
                    gap: Gap::iter().find(|gap| line.has_label(&gap.to_string())),
                    depth,
                    opens_block: code.ends_with([':', '{']),
                }),
            }
        }
        Self { language, pieces }
    }

    pub fn shuffled(language: Language) -> Self {
        let pieces = Self::whole(language).pieces;
        Self { language, pieces: SHUFFLED.map(|id| pieces[id].clone()).into() }
    }

    pub fn fill(&mut self, gap: Gap, code: &str) {
        for piece in self.pieces.iter_mut().filter(|piece| piece.gap == Some(gap)) {
            piece.lines[0] = INDENT.repeat(piece.depth) + code.trim();
        }
    }

    pub fn has_empty_gap(&self) -> bool {
        self.pieces.iter().any(|piece| piece.lines[0].trim().is_empty())
    }

    pub fn place_of(&self, id: usize) -> usize {
        self.pieces.iter().position(|piece| piece.id == id).unwrap_or(0)
    }

    /// Those in between move up or down to make room.
    pub fn move_piece(&mut self, id: usize, place: usize) {
        let piece = self.pieces.remove(self.place_of(id));
        self.pieces.insert(place.min(self.pieces.len()), piece);
    }

    pub fn misfit(&self) -> Option<Misfit> {
        let mut deepest = 1;
        for (place, piece) in self.pieces.iter().enumerate() {
            if piece.depth > deepest {
                return Some(Misfit::Stray(place));
            }
            if piece.opens_block && self.depth_after(place) <= piece.depth {
                return Some(Misfit::Hollow(place));
            }
            deepest = piece.depth + usize::from(piece.opens_block);
        }
        None
    }

    fn depth_after(&self, place: usize) -> usize {
        self.pieces.get(place + 1).map_or(1, |next| next.depth)
    }

    /// The lines that close blocks after the piece at `place`. They follow from the indents.
    pub fn braces_after(&self, place: usize) -> Vec<String> {
        if self.language == Language::Python || self.misfit().is_some() {
            return Vec::new();
        }
        let depths = self.depth_after(place)..self.pieces[place].depth;
        depths.rev().map(|depth| INDENT.repeat(depth) + "}").collect()
    }

    /// The line that `dfs` begins with.
    pub fn heading(&self) -> String {
        listing::function(self.language.into(), Program::default(), true).remove(0).code
    }

    /// The number in [`Function::program`] of the first line of the piece at `place`.
    pub fn line_of(&self, place: usize) -> usize {
        around_dfs(self.language).0.lines().count() + self.body(place).lines().count() + 1
    }

    /// The text of the pieces before `end`.
    fn body(&self, end: usize) -> String {
        let lines =
            (0..end).flat_map(|place| [self.pieces[place].lines.clone(), self.braces_after(place)]);
        lines.flatten().map(|line| line + "\n").collect()
    }

    /// A whole program for the judge.
    pub fn program(&self) -> String {
        let (before, after) = around_dfs(self.language);
        before + &self.body(self.pieces.len()) + &after
    }
}
