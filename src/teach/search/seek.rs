//! Reaching a step without taking all those before it.

use super::{Event, Moment, Search, Tally};
use crate::Placement;

/// A place in a search, which can be named before the search is prepared.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Position {
    Step(u64),
    End,
    /// The step that finds this placement.
    Finding(Placement),
}

impl Default for Position {
    fn default() -> Self {
        Self::Step(0)
    }
}

/// A way to move through a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Start,
    Back,
    Forward,
    /// As `Forward`, except that a call about to be made, or just entered, runs to its return.
    Over,
    /// To the return of the innermost call that has not reached it.
    Out,
    NextPlacement,
    End,
}

impl Search {
    /// The moment at `position`, or the last one if the search ends before that.
    pub fn at(&self, position: &Position) -> Moment {
        match position {
            Position::Step(step) => self.at_step(*step),
            Position::End => self.at_step(u64::MAX),
            Position::Finding(placement) => self.run(
                Moment::start(),
                |moment| moment.placement().as_ref() == Some(placement),
                |moment, _| {
                    let wanted = placement.squares();
                    let placed = moment.frame.placed;
                    !(moment.rooks().eq(wanted.iter().copied().take(placed))
                        && wanted.get(placed).is_some_and(|next| next.row >= moment.frame.row))
                },
            ),
        }
    }

    pub fn at_step(&self, step: u64) -> Moment {
        self.run(Moment::start(), |moment| moment.tally.step == step, |_, end| end.step <= step)
    }

    /// The first moment when at least `found` placements have been counted.
    pub fn at_found(&self, found: u64) -> Moment {
        self.run(Moment::start(), |moment| moment.tally.found >= found, |_, end| end.found < found)
    }

    /// The moments up to `moment` that added to the count, latest first. Each found a placement
    /// or took some from the memo.
    pub fn finds(&self, moment: &Moment) -> impl Iterator<Item = Moment> + '_ {
        let reaching = |found: u64| (found > 0).then(|| self.at_found(found));
        std::iter::successors(reaching(moment.tally.found), move |find| {
            reaching(find.frame.entered.found)
        })
    }

    /// The step that `action` leads to, or `None` if it leads nowhere new.
    pub fn after(&self, moment: &Moment, action: Move) -> Option<u64> {
        let Tally { step, found, .. } = moment.tally;
        let depth = moment.callers.len();
        let returning = |depth| self.returning(moment.clone(), depth).tally.step;
        let target = match (action, moment.event) {
            (Move::Start, _) => 0,
            (Move::Back, _) => step.checked_sub(1)?,
            (Move::Over, Event::Place(_) | Event::Skip) => returning(depth + 1),
            (Move::Over, Event::Enter) => returning(depth),
            (Move::Forward | Move::Over, _) => self.total.step.min(step + 1),
            (Move::Out, Event::Return(_)) => returning(depth.checked_sub(1)?),
            (Move::Out, _) => returning(depth),
            (Move::NextPlacement, _) if found == self.total.found => return None,
            (Move::NextPlacement, _) => self.at_found(found + 1).tally.step,
            (Move::End, _) => self.total.step,
        };
        (target != step).then_some(target)
    }

    /// The next moment, from `moment` on, when a call with `depth` callers returns.
    pub(super) fn returning(&self, moment: Moment, depth: usize) -> Moment {
        let is_there = |moment: &Moment| {
            moment.callers.len() == depth && matches!(moment.event, Event::Return(_))
        };
        self.run(moment, is_there, |_, _| true)
    }

    fn run(
        &self,
        mut moment: Moment,
        is_there: impl Fn(&Moment) -> bool,
        may_leap: impl Fn(&Moment, Tally) -> bool,
    ) -> Moment {
        while !is_there(&moment) && (self.leap(&mut moment, &may_leap) || self.step(&mut moment)) {}
        moment
    }
}
