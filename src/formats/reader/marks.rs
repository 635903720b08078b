//! The ways in which a table says which cells are tiles.

use super::report::Guess;

const CROSSES: &[&str] = &["x", "×", "✗", "✘", "✕", "✖", "❌", "☒"];
const TICKS: &[&str] = &["✓", "✔", "√", "☑", "✅", "🗸"];

/// A table keeps to one of these. So `x` is a tile among blanks, but a hole among ticks.
const KNOWN: [Marks; 6] = [
    Marks::Known { tiles: CROSSES, holes: &[&["0", ".", "-"]] },
    Marks::Known { tiles: TICKS, holes: &[CROSSES, &["-", "☐"]] },
    Marks::Known { tiles: &["1"], holes: &[&["0", "-"]] },
    Marks::Known { tiles: &["#"], holes: &[&["."]] },
    Marks::Known { tiles: &["true"], holes: &[&["false"]] },
    Marks::Known { tiles: &["yes", "y", "是"], holes: &[&["no", "n", "否", "-"]] },
];

#[derive(Clone, Copy)]
pub enum Marks {
    Known {
        tiles: &'static [&'static str],
        holes: &'static [&'static [&'static str]],
    },
    /// The person has said which mark is the tile. A table may leave its holes empty.
    Chosen {
        tile: char,
        hole: Option<char>,
    },
}

impl Marks {
    /// The known marks that explain the most `fields`.
    pub fn commonest<'a>(fields: impl Iterator<Item = &'a str> + Clone) -> Self {
        let count = |marks: &Self| fields.clone().filter(|field| marks.has(field)).count();
        // Of equals, the last is taken.
        KNOWN.into_iter().rev().max_by_key(count).unwrap_or(KNOWN[0])
    }

    pub fn is_tile(self, field: &str) -> bool {
        match self {
            Self::Known { tiles, .. } => is_one_of(tiles, field),
            Self::Chosen { tile, .. } => field.parse() == Ok(tile),
        }
    }

    pub fn is_hole(self, field: &str) -> bool {
        match self {
            Self::Known { holes, .. } => holes.iter().any(|words| is_one_of(words, field)),
            Self::Chosen { hole, .. } => hole.is_some_and(|hole| field.parse() == Ok(hole)),
        }
    }

    pub fn has(self, field: &str) -> bool {
        self.is_tile(field) || self.is_hole(field)
    }

    /// A tile and a hole, to name in a message.
    pub fn examples(self) -> (String, String) {
        match self {
            Self::Known { tiles, holes } => (tiles[0].to_owned(), holes[0][0].to_owned()),
            Self::Chosen { tile, hole } => (tile.into(), hole.unwrap_or('-').into()),
        }
    }

    /// What is assumed in reading `field`, if it could mean something else.
    pub fn guess(self, field: &str) -> Option<Guess> {
        if field.is_empty() {
            Some(Guess::EmptyIsHole)
        } else if matches!(self, Self::Known { .. }) && is_one_of(CROSSES, field) {
            Some(Guess::Cross { is_tile: self.is_tile(field) })
        } else {
            None
        }
    }
}

/// Whether `field` is a mark in any known kind of table.
pub fn is_any_mark(field: &str) -> bool {
    KNOWN.iter().any(|marks| marks.has(field))
}

pub fn is_one_of(words: &[&str], field: &str) -> bool {
    !field.is_empty() && words.iter().any(|word| word.eq_ignore_ascii_case(field))
}

/// The character that comes most often. Of equals, it is the first in Unicode.
pub fn commonest_character(characters: impl Iterator<Item = char>) -> Option<char> {
    let mut characters: Vec<char> = characters.collect();
    characters.sort_unstable();
    characters.chunk_by(char::eq).rev().max_by_key(|run| run.len()).map(|run| run[0])
}
