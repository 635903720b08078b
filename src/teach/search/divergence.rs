//! Where two programs first do something different.

use rustc_hash::FxHashSet;

use super::{Event, Moment, Search};
use crate::job::Pace;

impl Search {
    /// This search and `other` at the first step where they differ, if there is one.
    pub async fn first_divergence(&self, other: &Self, pace: &Pace) -> Option<[Moment; 2]> {
        let outline = |Moment { event, frame, used, .. }: &Moment| {
            (*event, frame.row, frame.placed, frame.ways, *used)
        };
        let (mut ours, mut theirs) = (Moment::start(), Moment::start());
        let mut compared = FxHashSet::default();
        while outline(&ours) == outline(&theirs) {
            // Calls that went the same way once will do so again.
            let is_repeat = ours.event == Event::Enter
                && !compared.insert([self.memo_key(&ours), other.memo_key(&theirs)]);
            if is_repeat && self.leap(&mut ours, |_, _| true) {
                other.leap(&mut theirs, |_, _| true);
            } else if !(self.step(&mut ours) && other.step(&mut theirs)) {
                return None;
            }
            pace.spend(50).await;
        }
        Some([ours, theirs])
    }
}
