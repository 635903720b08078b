//! The first step at which a run breaks a rule of backtracking.

use rustc_hash::FxHashSet;

use super::{MarkArray, Rooks};
use crate::board::Square;
use crate::placements::placements;
use crate::teach::blame::Flaw;
use crate::teach::judge::Question;
use crate::teach::trace::Trace;

/// A failing board is small. On a large one, the first placements will do.
const MAX_PLACEMENTS: usize = 2000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Astray {
    pub step: u64,
    pub slip: Slip,
}

/// Each text is a variable or a mark, in the program's own words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Slip {
    /// The counter holds this as the search of a case begins.
    LeftOver(String, i128),
    NotATile(Square),
    /// The new rook, and the one that it shares a line with.
    Clash(Square, Square),
    /// This mark is cleared while its rook stands.
    Cleared(String, Square),
    /// A call ends, and leaves this mark set.
    StillSet(String),
    /// A call counts with this many rooks, which is not k.
    CountsWith(usize),
    CountsAgain,
    /// A call has a placement, and does not count it.
    DoesNotCount,
    /// No call puts a rook on this square beside those that stand.
    NeverTries(Square),
}

impl Rooks {
    /// For a run that has printed a wrong answer to `case`.
    pub fn first_astray(&self, trace: &Trace, case: &Question) -> Option<Astray> {
        let searches: Vec<usize> =
            self.calls.clone().filter(|&call| self.reading.is_search(&trace.calls[call])).collect();
        let mut found: Vec<Astray> = self.left_over_count(trace).into_iter().collect();
        found.extend(searches.iter().find_map(|&call| self.bad_rook(trace, call, case)));
        found.extend(self.bad_count(trace, &searches, case.1));
        for marks in &self.reading.marks {
            found.extend(self.cleared_mark(trace, marks, case.0.rows()));
            found.extend(
                searches.iter().filter_map(|&call| stale_mark(trace, call, marks, case.0.rows())),
            );
        }
        found
            .into_iter()
            .min_by_key(|astray| astray.step)
            .or_else(|| self.missed(trace, &searches, case))
    }

    fn left_over_count(&self, trace: &Trace) -> Option<Astray> {
        let (call, value) = self.left_over(trace).filter(|&(_, value)| value != 0)?;
        Some(Astray {
            step: trace.calls[call].first,
            slip: Slip::LeftOver(trace.counter.clone()?, value),
        })
    }

    fn bad_rook(&self, trace: &Trace, call: usize, (board, _): &Question) -> Option<Astray> {
        let (&rook, others) =
            self.of_calls[call].split_last().filter(|_| self.has_placed(trace, call))?;
        let slip = if board.contains(rook) && board.is_tile(rook) {
            Slip::Clash(
                rook,
                *others
                    .iter()
                    .find(|other| other.row == rook.row || other.column == rook.column)?,
            )
        } else {
            Slip::NotATile(rook)
        };
        // Some programs place a rook first, and then give the call up if it clashes.
        let is_counted = super::ways(trace, &trace.calls[call]) != Some(0)
            || !trace.calls[call].children.is_empty();
        is_counted.then_some(Astray { step: trace.calls[call].first, slip })
    }

    fn bad_count(&self, trace: &Trace, searches: &[usize], k: usize) -> Option<Astray> {
        let mut counted = FxHashSet::default();
        // A memo that is kept from an earlier case answers those calls too.
        let earlier = &trace.calls[..self.calls.start];
        let mut labels: FxHashSet<_> = earlier.iter().map(|call| &call.label).collect();
        for &number in searches.iter().filter(|_| self.reading.calls_when_full) {
            let call = &trace.calls[number];
            let may_be_remembered = !labels.insert(&call.label) && trace.counter.is_none();
            let Some(count) = self.own_count(trace, number) else { continue };
            let mut standing = self.of_calls[number].to_vec();
            standing.sort_by_key(|rook| (rook.row, rook.column));
            let is_placement = Flaw::of_squares(&standing, k).is_none();
            let slip = match count {
                0 if is_placement
                    && super::ways(trace, call) == Some(0)
                    && !counted.contains(&standing) =>
                {
                    Slip::DoesNotCount
                }
                // Where a call adds up its own calls, a wrong sum is not a count of its own.
                _ if count <= 0 || (!call.children.is_empty() && trace.counter.is_none()) => {
                    continue;
                }
                _ if standing.len() != k && !may_be_remembered => Slip::CountsWith(standing.len()),
                _ if is_placement && !counted.insert(standing) => Slip::CountsAgain,
                _ => continue,
            };
            let counting = |&step: &u64| {
                trace.counter.as_ref().is_some_and(|name| is_changed(trace, name, step))
            };
            let step = (call.first + 1..=call.last)
                .find(|step| trace.step(*step - 1).call == number && counting(step));
            return Some(Astray { step: step.map_or(call.last, |after| after - 1), slip });
        }
        None
    }

    fn cleared_mark(&self, trace: &Trace, marks: &MarkArray, lines: usize) -> Option<Astray> {
        let steps = trace.calls[self.calls.start].first..trace.last_step();
        steps.filter(|&step| is_changed(trace, &marks.name, step + 1)).find_map(|step| {
            // What a line does shows at the next step, which may be in another call.
            let call = trace.innermost(step);
            let [before, after] =
                [step, step + 1].map(|at| marks.as_seen_by(trace, call, at, lines));
            let (before, after) = before.zip(after).filter(|_| step < call.last)?;
            let is_cleared = |rook: &&Square| {
                let line = marks.axis.line_of(**rook);
                before.get(line) == Some(&true) && after.get(line) == Some(&false)
            };
            let &rook = self.at(trace, step).iter().find(is_cleared)?;
            Some(Astray { step, slip: Slip::Cleared(marks.entry(marks.axis.line_of(rook)), rook) })
        })
    }

    /// Whether it was for an earlier call on the stack to put a rook on `square`.
    fn is_past(&self, trace: &Trace, call: usize, square: Square) -> bool {
        let spots = || self.reading.sites.iter().filter_map(|(_, spot)| spot.as_ref());
        let callers = trace.stack(trace.calls[call].first).skip(1);
        callers
            .filter(|caller| self.reading.is_search(caller))
            .any(|caller| spots().any(|spot| spot.is_decided_by(caller, square)))
    }

    /// The end of the last call that came nearest to the first placement that no call has.
    fn missed(&self, trace: &Trace, searches: &[usize], (board, k): &Question) -> Option<Astray> {
        for placement in
            placements(board, *k).take(MAX_PLACEMENTS).filter(|_| self.reading.calls_when_full)
        {
            let wanted = placement.squares();
            let is_on_the_way = |call: &&usize| {
                let standing = &self.of_calls[**call];
                let mut lacking = wanted.iter().filter(|square| !standing.contains(square));
                standing.iter().all(|rook| wanted.contains(rook))
                    && !lacking.any(|&square| self.is_past(trace, **call, square))
            };
            let &nearest = searches
                .iter()
                .filter(is_on_the_way)
                .max_by_key(|&&call| (self.of_calls[call].len(), trace.calls[call].depth))?;
            if let Some(&square) =
                wanted.iter().find(|square| !self.of_calls[nearest].contains(square))
            {
                // With a memo, most placements are counted and never reached.
                let is_remembered = self.own_count(trace, nearest) > Some(0);
                return (!is_remembered).then_some(Astray {
                    step: trace.calls[nearest].last,
                    slip: Slip::NeverTries(square),
                });
            }
        }
        None
    }
}

fn stale_mark(trace: &Trace, call: usize, marks: &MarkArray, lines: usize) -> Option<Astray> {
    let call = &trace.calls[call];
    call.result.as_ref()?;
    let before = marks.as_seen_by(trace, call, call.first, lines)?;
    let after = marks.as_seen_by(trace, call, call.last, lines)?;
    let line = (0..lines).find(|&line| after[line] && !before[line])?;
    Some(Astray { step: call.last, slip: Slip::StillSet(marks.entry(line)) })
}

fn is_changed(trace: &Trace, name: &str, step: u64) -> bool {
    let call = trace.innermost(step.saturating_sub(1));
    super::value(trace, call, name, step) != super::value(trace, call, name, step.saturating_sub(1))
}
