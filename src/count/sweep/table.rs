//! The states of one layer, each with its numbers of ways.

use rustc_hash::FxHashMap;

/// Maps a state's key to `stride` limbs, which start at zero.
pub struct Table {
    slots: FxHashMap<u64, u32>,
    keys: Vec<u64>,
    limbs: Vec<u64>,
    stride: usize,
}

impl Table {
    /// The most bytes that `states` states take. The map holds 17 bytes a bucket, and has up to
    /// 16/7 buckets a state.
    pub fn bytes(states: f64, stride: usize) -> f64 {
        states * (39 + 8 + 8 * stride) as f64
    }

    /// A table with room for `states` states, so that it never pauses to grow.
    pub fn new(states: usize, stride: usize) -> Self {
        Self {
            slots: FxHashMap::with_capacity_and_hasher(states, Default::default()),
            keys: Vec::with_capacity(states),
            limbs: Vec::with_capacity(states * stride),
            stride,
        }
    }

    /// The limbs of the state `key`, which is added if it is new.
    pub fn entry(&mut self, key: u64) -> &mut [u64] {
        let slot = *self.slots.entry(key).or_insert_with(|| {
            self.keys.push(key);
            self.limbs.resize(self.limbs.len() + self.stride, 0);
            self.keys.len() as u32 - 1
        });
        &mut self.limbs[slot as usize * self.stride..][..self.stride]
    }

    /// Frees the memory that only [`Table::entry`] needs.
    pub fn seal(&mut self) {
        self.slots = FxHashMap::default();
    }

    pub fn states(&self) -> impl ExactSizeIterator<Item = (u64, &[u64])> {
        self.keys.iter().copied().zip(self.limbs.chunks_exact(self.stride.max(1)))
    }
}
