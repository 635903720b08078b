//! What the sweep must remember between two rows.

use std::ops::RangeInclusive;

use crate::board::LineSet;

/// Columns that are identical on all the rows still to come, and so are interchangeable.
#[derive(Clone, Copy, Debug)]
pub struct Group {
    pub columns: LineSet,
    /// The most rooks that the rows so far can have put in these columns.
    pub capacity: usize,
    /// Where a state's key holds the number of rooks in this group.
    pub shift: u32,
}

impl Group {
    /// Selects this group's field once it is shifted down.
    pub fn mask(&self) -> u64 {
        (1 << field_width(self.capacity)) - 1
    }

    /// What one more rook in this group adds to a key.
    pub fn unit(&self) -> u64 {
        if self.capacity == 0 { 0 } else { 1 << self.shift }
    }
}

/// A field is never wider than its group, so all fields together fit 64 bits.
fn field_width(capacity: usize) -> u32 {
    usize::BITS - capacity.leading_zeros()
}

/// The shape of the states after some number of rows.
#[derive(Clone, Debug)]
pub struct Layer {
    /// The open columns: those with a tile in a row still to come. The rest are closed.
    pub groups: Vec<Group>,
    /// How many rooks can be in open columns, in a placement that is wanted.
    pub open: RangeInclusive<usize>,
    /// The same for closed columns. A state holds one number for each.
    pub closed: RangeInclusive<usize>,
}

impl Layer {
    /// The layers before each of `rows` and after the last, for placements of `ks` rooks.
    pub fn all(rows: &[LineSet], ks: &RangeInclusive<usize>) -> Vec<Self> {
        let mut classes = Vec::new();
        let mut layers = vec![Self::new(rows, rows.len(), &classes, ks)];
        for (done, &row) in rows.iter().enumerate().rev() {
            let opened = row - LineSet::union_of(&classes);
            // Each class splits into the columns that have a tile in this row, and those that do not.
            classes = classes.into_iter().flat_map(|class| [class & row, class - row]).collect();
            classes.push(opened);
            classes.retain(|class| !class.is_empty());
            layers.push(Self::new(rows, done, &classes, ks));
        }
        layers.reverse();
        layers
    }

    fn new(rows: &[LineSet], done: usize, classes: &[LineSet], ks: &RangeInclusive<usize>) -> Self {
        let touched = LineSet::union_of(&rows[..done]);
        let most = done.min(*ks.end());
        let mut shift = 0;
        let mut groups = Vec::with_capacity(classes.len());
        for &columns in classes {
            let capacity = (columns & touched).len().min(most);
            groups.push(Group { columns, capacity, shift });
            shift += field_width(capacity);
        }

        let open_columns = LineSet::union_of(classes);
        let most_open = groups.iter().map(|group| group.capacity).sum::<usize>().min(most);
        let most_closed = (touched - open_columns).len().min(most);
        let needed_by_now = ks.start().saturating_sub(rows.len() - done);
        let least_closed = (needed_by_now.saturating_sub(most_open))
            .max(ks.start().saturating_sub(open_columns.len()));
        Self {
            groups,
            // A state that has all its rooks is counted on the spot and not stored.
            open: needed_by_now.saturating_sub(most_closed)
                ..=most_open.min(ks.end().saturating_sub(1)),
            closed: least_closed..=most_closed,
        }
    }

    /// How many numbers each state holds.
    pub fn numbers(&self) -> usize {
        (self.closed.end() + 1).saturating_sub(*self.closed.start())
    }

    /// An upper bound on the number of states.
    pub fn states(&self) -> f64 {
        // Entry i is the number of ways to share i rooks among the groups so far.
        let mut shares = vec![0.0; self.open.end() + 1];
        shares[0] = 1.0;
        for group in self.groups.iter().filter(|group| group.capacity > 0) {
            for total in (1..shares.len()).rev() {
                let fewer = &shares[total.saturating_sub(group.capacity)..total];
                shares[total] += fewer.iter().sum::<f64>();
            }
        }
        shares.iter().skip(*self.open.start()).sum()
    }
}
