//! A set of rows, or of columns.

use std::ops::{BitAnd, BitOr, Sub};

/// A set of row or column numbers, from 0 to 63. Each is one bit of a `u64`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "worker", derive(serde::Serialize, serde::Deserialize))]
pub struct LineSet(u64);

impl LineSet {
    pub const EMPTY: Self = Self(0);
    pub const ALL: Self = Self(u64::MAX);

    /// The set that has line `i` where bit `i` is 1.
    pub fn from_bits(bits: u64) -> Self {
        Self(bits)
    }

    /// The lines before `end`, which is at most 64.
    pub fn before(end: usize) -> Self {
        if end >= 64 { Self::ALL } else { Self((1 << end) - 1) }
    }

    /// The lines that are in any of `sets`.
    pub fn union_of(sets: &[Self]) -> Self {
        sets.iter().fold(Self::EMPTY, |all, &set| all | set)
    }

    /// The opposite of [`LineSet::from_bits`].
    pub fn bits(self) -> u64 {
        self.0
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

    pub fn set(&mut self, line: usize, is_in: bool) {
        self.0 = (self.0 & !(1 << line)) | u64::from(is_in) << line;
    }

    /// The same set, less `line`.
    pub fn without(mut self, line: usize) -> Self {
        self.remove(line);
        self
    }

    /// Whether the two sets have a line in common.
    pub fn overlaps(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn lowest(self) -> Option<usize> {
        if self.is_empty() { None } else { Some(self.0.trailing_zeros() as usize) }
    }

    /// The lines, lowest first.
    pub fn iter(self) -> Lines {
        Lines { rest: self }
    }
}

/// The iterator over a [`LineSet`].
#[derive(Clone, Debug)]
pub struct Lines {
    rest: LineSet,
}

impl Iterator for Lines {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        let lowest = self.rest.lowest()?;
        // Subtracting 1 flips the lowest 1 and the zeros below it.
        self.rest.0 &= self.rest.0 - 1;
        Some(lowest)
    }
}

impl IntoIterator for LineSet {
    type Item = usize;
    type IntoIter = Lines;

    fn into_iter(self) -> Lines {
        self.iter()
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
