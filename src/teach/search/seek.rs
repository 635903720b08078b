//! Reaching a step without taking all those before it.

use super::machine::Search;
use super::moment::{Event, Moment, Stop, Tally};
use crate::board::Square;
use crate::placements::Placement;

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
                |moment, _| !self.leads_to(moment, placement),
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
        std::iter::successors(self.last_find(moment.tally), |find| {
            self.last_find(find.frame.entered)
        })
    }

    /// The latest moment that added to the count in `tally`.
    fn last_find(&self, tally: Tally) -> Option<Moment> {
        if tally.found == 0 { None } else { Some(self.at_found(tally.found)) }
    }

    /// The moment that entered the earlier call whose answer `moment` takes from the memo.
    pub fn remembered_call(&self, moment: &Moment) -> Option<Moment> {
        let (Event::Stop(Stop::Remembered) | Event::Return(Some(Stop::Remembered))) = moment.event
        else {
            return None;
        };
        Some(self.at_step(self.summary(moment)?.first.step))
    }

    /// The step that `action` leads to, or `None` if it leads nowhere new.
    pub fn after(&self, moment: &Moment, action: Move) -> Option<u64> {
        let Tally { step, found, .. } = moment.tally;
        let depth = moment.callers.len();
        let target = match (action, moment.event) {
            (Move::Start, _) => 0,
            (Move::Back, _) => step.checked_sub(1)?,
            (Move::Over, Event::Place(_) | Event::Skip) => self.step_of_return(moment, depth + 1),
            (Move::Over, Event::Enter) => self.step_of_return(moment, depth),
            (Move::Forward | Move::Over, _) => self.total().step.min(step + 1),
            (Move::Out, Event::Return(_)) => self.step_of_return(moment, depth.checked_sub(1)?),
            (Move::Out, _) => self.step_of_return(moment, depth),
            (Move::NextPlacement, _) if found == self.total().found => return None,
            (Move::NextPlacement, _) => self.at_found(found + 1).tally.step,
            (Move::End, _) => self.total().step,
        };
        if target == step { None } else { Some(target) }
    }

    fn step_of_return(&self, moment: &Moment, depth: usize) -> u64 {
        self.returning(moment.clone(), depth).tally.step
    }

    /// The next moment, from `moment` on, when a call with `depth` callers returns.
    pub(super) fn returning(&self, moment: Moment, depth: usize) -> Moment {
        self.run(
            moment,
            |moment| moment.callers.len() == depth && matches!(moment.event, Event::Return(_)),
            |_, _| true,
        )
    }

    /// Whether the call that `moment` enters will find `placement`.
    fn leads_to(&self, moment: &Moment, placement: &Placement) -> bool {
        let wanted = placement.squares();
        let stands = |tile: &Square| moment.rooks().any(|piece| piece == *tile);
        let is_open = |tile: &Square| tile.row >= moment.frame.row && self.is_open(*tile, moment);
        moment.rooks().all(|piece| wanted.contains(&piece))
            && wanted.iter().all(|tile| stands(tile) || is_open(tile))
    }

    /// Goes on from `moment` until it `is_there`, leaping over each call that `may_leap` accepts.
    fn run(
        &self,
        mut moment: Moment,
        is_there: impl Fn(&Moment) -> bool,
        may_leap: impl Fn(&Moment, Tally) -> bool,
    ) -> Moment {
        while !is_there(&moment) {
            if !self.leap_or_step(&mut moment, &may_leap) {
                break;
            }
        }
        moment
    }
}
