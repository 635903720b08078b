//! Sets of rows or columns, held as the bits of a `u64`.

/// The set of the first `count` indices, for `count` up to 64.
pub fn first(count: usize) -> u64 {
    if count >= 64 { u64::MAX } else { (1 << count) - 1 }
}

/// The members of `set`, lowest first.
pub fn members(mut set: u64) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then_some(set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}

/// The number of members of `set`.
pub fn len(set: u64) -> usize {
    set.count_ones() as usize
}

/// Whether `index`, which is below 64, is in `set`.
pub fn contains(set: u64, index: usize) -> bool {
    set >> index & 1 == 1
}

/// Everything that is in any of `sets`.
pub fn union(sets: &[u64]) -> u64 {
    sets.iter().fold(0, |all, set| all | set)
}
