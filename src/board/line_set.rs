//! A set of rows, or of columns.

use std::ops::{BitAnd, BitOr, Sub};

/// A set of row or column numbers, from 0 to 63. Each is one bit of a `u64`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "worker", derive(serde::Serialize, serde::Deserialize))]
pub struct LineSet(u64);

impl LineSet {
    pub const EMPTY: Self = Self(0);

    /// The set that has line `i` where bit `i` is 1.
    pub fn from_bits(bits: u64) -> Self {
        Self(bits)
    }

    pub fn contains(self, line: usize) -> bool {
        (self.0 >> line) & 1 == 1
    }

    pub fn insert(&mut self, line: usize) {
        self.0 |= 1 << line;
    }

    pub fn remove(&mut self, line: usize) {
        self.0 &= !(1 << line);
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The lines, lowest first.
    pub fn iter(self) -> impl Iterator<Item = usize> + Clone {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            if rest == 0 {
                return None;
            }
            let lowest = rest.trailing_zeros() as usize;
            // Subtracting 1 flips the lowest 1 and the zeros below it.
            rest &= rest - 1;
            Some(lowest)
        })
    }
}

impl FromIterator<usize> for LineSet {
    fn from_iter<I: IntoIterator<Item = usize>>(lines: I) -> Self {
        let mut set = Self::EMPTY;
        for line in lines {
            set.insert(line);
        }
        set
    }
}

/// The lines that are in either set.
impl BitOr for LineSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

/// The lines that are in both sets.
impl BitAnd for LineSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

/// The lines that are in the first set only.
impl Sub for LineSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
