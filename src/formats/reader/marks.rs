//! The ways in which a table says which cells are tiles.

use super::report::Guess;

const CROSSES: &[&str] = &["x", "×", "✗", "✘", "✕", "✖", "❌", "☒"];
const TICKS: &[&str] = &["✓", "✔", "√", "☑", "✅", "🗸"];

/// A table keeps to one of these. So `x` is a tile among blanks, but a hole among ticks.
const ALL: [Marks; 6] = [
    Marks { tiles: CROSSES, holes: &[&["0", ".", "-"]] },
    Marks { tiles: TICKS, holes: &[CROSSES, &["-", "☐"]] },
    Marks { tiles: &["1"], holes: &[&["0"]] },
    Marks { tiles: &["#"], holes: &[&["."]] },
    Marks { tiles: &["true"], holes: &[&["false"]] },
    Marks { tiles: &["yes", "y", "是"], holes: &[&["no", "n", "否", "-"]] },
];

#[derive(Clone, Copy)]
pub struct Marks {
    tiles: &'static [&'static str],
    holes: &'static [&'static [&'static str]],
}

impl Marks {
    /// The marks that explain the most `fields`.
    pub fn commonest<'a>(fields: impl Iterator<Item = &'a str> + Clone) -> Self {
        let count = |marks: &Self| fields.clone().filter(|field| marks.has(field)).count();
        // Of equals, the last is taken.
        ALL.into_iter().rev().max_by_key(count).unwrap_or(ALL[0])
    }

    pub fn is_tile(self, field: &str) -> bool {
        is_one_of(self.tiles, field)
    }

    pub fn is_hole(self, field: &str) -> bool {
        self.holes.iter().any(|words| is_one_of(words, field))
    }

    pub fn has(self, field: &str) -> bool {
        self.is_tile(field) || self.is_hole(field)
    }

    /// A tile and a hole, to name in a message.
    pub fn examples(self) -> (&'static str, &'static str) {
        (self.tiles[0], self.holes[0][0])
    }

    /// What is assumed in reading `field`, if it could mean something else.
    pub fn guess(self, field: &str) -> Option<Guess> {
        if field.is_empty() {
            Some(Guess::EmptyIsHole)
        } else if is_one_of(CROSSES, field) {
            Some(Guess::Cross { is_tile: self.is_tile(field) })
        } else {
            None
        }
    }
}

/// Whether `field` is a mark in any kind of table.
pub fn is_any_mark(field: &str) -> bool {
    ALL.iter().any(|marks| marks.has(field))
}

pub fn is_one_of(words: &[&str], field: &str) -> bool {
    !field.is_empty() && words.iter().any(|word| word.eq_ignore_ascii_case(field))
}
