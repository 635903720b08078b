//! The histogram of a group of rows' values, as one 64-bit key.
//!
//! A key has a field for each value near zero, holding how many rows have that value. It is found
//! by adding one weight for each row. A value too far out weighs nothing, and a full field carries
//! into the next. Either way the fields then add up to fewer than the rows, so such a key never
//! equals a sound one, and is recognised.

/// The width of the field for each value from -10 to 10. Most values are near zero.
const WIDTHS: [u32; 21] = [1, 1, 1, 2, 3, 3, 4, 4, 5, 5, 6, 5, 5, 4, 4, 3, 3, 2, 1, 1, 1];
const LOWEST: i64 = -10;
/// Rows whose weights are looked up together.
const BUNDLE: usize = 3;

/// What a row with `value` adds to a key.
fn weight(value: i64) -> u64 {
    let field = usize::try_from(value - LOWEST).ok().filter(|&field| field < WIDTHS.len());
    field.map_or(0, |field| 1 << WIDTHS[..field].iter().sum::<u32>())
}

/// Each value in `key`, as often as it occurs.
pub fn values(mut key: u64) -> impl Iterator<Item = i64> {
    (LOWEST..).zip(WIDTHS).flat_map(move |(value, width)| {
        let count = key & ((1 << width) - 1);
        key >>= width;
        std::iter::repeat_n(value, count as usize)
    })
}

/// Rows, each of which has the value `(row & set).count_ones() - offset` for a set of columns.
pub struct Group {
    rows: Vec<(u64, i64)>,
    bundles: Vec<Bundle>,
    radix: usize,
}

/// Overlaps with a set are the sums of those with its low and high columns. So a few rows' overlaps,
/// as the digits of one number, add up to an index into a table of their weights.
struct Bundle {
    low_indices: Vec<u16>,
    weights: Vec<u64>,
}

impl Group {
    /// For sets of `size` columns, at most 16, whose low parts are among `lows`.
    pub fn new(rows: Vec<(u64, i64)>, size: usize, lows: &[u64]) -> Self {
        let radix = size + 1;
        let bundle = |rows: &[(u64, i64)]| {
            let weights = rows.iter().fold(vec![0_u64], |sums, &(_, offset)| {
                let digits: Vec<u64> =
                    (0..radix as i64).map(|overlap| weight(overlap - offset)).collect();
                sums.iter()
                    .flat_map(|sum| digits.iter().map(|digit| sum.wrapping_add(*digit)))
                    .collect()
            });
            Bundle {
                low_indices: lows.iter().map(|&low| index(rows, low, radix) as u16).collect(),
                weights,
            }
        };
        Self { bundles: rows.chunks(BUNDLE).map(bundle).collect(), rows, radix }
    }

    pub fn len(&self) -> usize {
        self.rows.len()
    }

    /// Whether `key` accounts for every row.
    pub fn is_sound(&self, key: u64) -> bool {
        values(key).count() == self.len()
    }

    /// The rows' values for `set`, found the slow way.
    pub fn values_for(&self, set: u64) -> impl Iterator<Item = i64> {
        self.rows.iter().map(move |(row, offset)| i64::from((row & set).count_ones()) - offset)
    }

    /// Fills `keys` for the sets made of `high` and the low parts from position `first` on.
    pub fn keys(&self, high: u64, first: usize, keys: &mut [u64]) {
        keys.fill(0);
        let mut tables =
            (self.bundles.iter().zip(self.rows.chunks(BUNDLE))).map(|(bundle, rows)| {
                (&bundle.weights[index(rows, high, self.radix)..], &bundle.low_indices[first..])
            });
        // A carry out of the top field is lost, which makes the key unsound like any other.
        // Taking two bundles in a pass halves the writes.
        while let Some((weights, lows)) = tables.next() {
            if let Some((more_weights, more_lows)) = tables.next() {
                for ((key, &low), &more) in keys.iter_mut().zip(lows).zip(more_lows) {
                    *key = key
                        .wrapping_add(weights[usize::from(low)])
                        .wrapping_add(more_weights[usize::from(more)]);
                }
            } else {
                for (key, &low) in keys.iter_mut().zip(lows) {
                    *key = key.wrapping_add(weights[usize::from(low)]);
                }
            }
        }
    }
}

fn index(rows: &[(u64, i64)], set: u64, radix: usize) -> usize {
    rows.iter().fold(0, |index, (row, _)| index * radix + (row & set).count_ones() as usize)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_is_sound_exactly_when_it_spells_its_values() {
        assert_eq!(WIDTHS.iter().sum::<u32>(), 64);
        for (value, rows) in (-12..=12).flat_map(|value| (1..=64).map(move |rows| (value, rows))) {
            let group = Group::new(vec![(0, -value); rows], 1, &[0]);
            let mut key = [0];
            group.keys(0, 0, &mut key);
            let fits = value.abs() <= 10 && rows < 1 << WIDTHS[(value + 10) as usize];
            assert_eq!(group.is_sound(key[0]), fits);
            assert_eq!(values(key[0]).eq(group.values_for(0)), fits);
        }
    }
}
