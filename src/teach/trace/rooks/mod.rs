//! Where a person's own program has its rooks, and where its run first goes astray.
//!
//! A [`Reading`] of the program is learnt from runs on two irregular boards, and is dropped unless
//! it agrees with what they printed. It then puts the rooks and the marks on any other run.

mod astray;
mod marks;
mod sites;

use std::rc::Rc;

pub use self::astray::{Astray, Slip};
pub use self::marks::{Axis, MarkArray};
use self::sites::{Site, Spot};
use super::{Call, Trace};
use crate::board::Square;
use crate::dfs::MAX_SIDE;
use crate::teach::blame::Flaw;
use crate::teach::examples::drawn;
use crate::teach::judge::{Question, right_answers};

/// A recorded run on one case.
pub struct Sample {
    pub trace: Rc<Trace>,
    pub case: Question,
    pub printed: String,
}

/// Neither is its own mirror image, and both have holes on their diagonals and their edges.
pub fn sample_cases() -> [Question; 2] {
    [
        (drawn(&[".#.##", "#.#..", "##..#", "..##.", "#.#.#"]), 3),
        (drawn(&["..#.#", "##.#.", ".#..#", "#.#..", ".#.#."]), 2),
    ]
}

/// What a program's calls and variables stand for.
#[derive(Debug, PartialEq, Eq)]
pub struct Reading {
    /// The functions that call themselves.
    searches: Vec<String>,
    /// Each line that calls one, with where it puts a rook if it does.
    sites: Vec<(Site, Option<Spot>)>,
    pub marks: Vec<MarkArray>,
    /// Some programs count a last rook without making a call for it.
    calls_when_full: bool,
}

/// The rooks of one run.
#[derive(Debug, PartialEq, Eq)]
pub struct Rooks {
    pub reading: Rc<Reading>,
    /// For each call, those that stand while it runs. It has none if it is of another case.
    of_calls: Vec<Rc<[Square]>>,
    /// The calls that belong to the case on the board.
    calls: std::ops::Range<usize>,
}

impl Reading {
    /// `None` if no reading agrees with the samples.
    pub fn learn(samples: &[Sample]) -> Option<Rc<Self>> {
        let mut searches = Vec::new();
        for Sample { trace, .. } in samples {
            let recursive = trace.calls.iter().filter(|call| trace.starts_recursion(call));
            searches.extend(recursive.map(|call| call.function().to_owned()));
        }
        searches.sort();
        searches.dedup();
        let sites = sites::learn(samples, &searches);
        sites.iter().find_map(|(_, spot)| spot.as_ref())?;
        let bare = Rc::new(Self { searches, sites, marks: Vec::new(), calls_when_full: false });

        let mut runs = Vec::new();
        for sample in samples {
            let cases = std::slice::from_ref(&sample.case);
            runs.push((sample, bare.rooks(&sample.trace, cases, 0, &sample.printed)?));
        }
        let is_ever_full = |(sample, rooks): &(&Sample, Rooks)| {
            rooks.of_calls.iter().any(|standing| standing.len() == sample.case.1)
        };
        let calls_when_full = runs.iter().any(is_ever_full);
        let marks = marks::learn(&runs);
        drop(runs);
        Some(Rc::new(Self { marks, calls_when_full, ..Rc::into_inner(bare)? }))
    }

    /// The rooks of the case at `index`, in a run on `cases`. `None` if they disagree with what it `printed`.
    pub fn rooks(
        self: &Rc<Self>,
        trace: &Trace,
        cases: &[Question],
        index: usize,
        printed: &str,
    ) -> Option<Rooks> {
        let calls = self.calls_of_case(trace, cases.len(), index)?;
        let (board, _) = &cases[index];
        let mut of_calls: Vec<Rc<[Square]>> = Vec::new();
        for (number, call) in trace.calls.iter().enumerate() {
            let mut standing = call.caller.map_or(Rc::from([]), |caller| of_calls[caller].clone());
            if calls.contains(&number) && self.is_search(call) {
                let site = Site::of(trace, call)?;
                if let Some((_, Some(spot))) = self.sites.iter().find(|(known, _)| *known == site) {
                    standing = [&standing[..], &[spot.square(trace, call, board)?]].concat().into();
                }
            }
            of_calls.push(standing);
        }
        let rooks = Rooks { reading: self.clone(), of_calls, calls };
        let answer = printed.split_whitespace().nth(index);
        rooks.agree(trace, &cases[index], answer).then_some(rooks)
    }

    fn is_search(&self, call: &Call) -> bool {
        call.depth > 0 && self.searches.iter().any(|name| name == call.function())
    }

    /// Of several cases, each must have one search for them to be told apart.
    fn calls_of_case(
        &self,
        trace: &Trace,
        cases: usize,
        index: usize,
    ) -> Option<std::ops::Range<usize>> {
        if cases == 1 {
            return Some(0..trace.calls.len());
        }
        let starts = self.outermost(trace);
        let end = starts.get(index + 1).copied().unwrap_or(trace.calls.len());
        (starts.len() == cases).then(|| starts[index]..end)
    }

    /// The calls that start a search.
    fn outermost(&self, trace: &Trace) -> Vec<usize> {
        let is_outermost = |&number: &usize| {
            let call = &trace.calls[number];
            self.is_search(call)
                && !trace.stack(call.first).skip(1).any(|caller| self.is_search(caller))
        };
        (0..trace.calls.len()).filter(is_outermost).collect()
    }
}

impl Rooks {
    /// Those that stand at `step`.
    pub fn at(&self, trace: &Trace, step: u64) -> &[Square] {
        &self.of_calls[trace.step(step).call]
    }

    /// Whether the call has just placed the last of its rooks.
    fn has_placed(&self, trace: &Trace, call: usize) -> bool {
        let before = trace.calls[call].caller.map_or(0, |caller| self.of_calls[caller].len());
        self.of_calls[call].len() > before
    }

    /// What the call itself adds to the count, apart from its own calls.
    fn own_count(&self, trace: &Trace, call: usize) -> Option<i128> {
        let searches = trace.calls[call]
            .children
            .iter()
            .filter(|&&child| self.reading.is_search(&trace.calls[child]));
        let below =
            searches.map(|&child| ways(trace, &trace.calls[child])).sum::<Option<i128>>()?;
        ways(trace, &trace.calls[call])?.checked_sub(below)
    }

    /// A right answer must come from true placements. A wrong one must be the sum of the calls.
    fn agree(&self, trace: &Trace, case: &Question, answer: Option<&str>) -> bool {
        let (board, k) = case;
        // A run that was cut short, or that crashed, is left to what the samples showed.
        let Some(answer) = answer.and_then(|answer| answer.parse::<i128>().ok()) else {
            return true;
        };
        let is_known = board.longer_side() <= MAX_SIDE;
        if !is_known || right_answers(std::slice::from_ref(case))[0] != answer.to_string() {
            let searches =
                self.reading.outermost(trace).into_iter().filter(|call| self.calls.contains(call));
            let sum = searches.map(|call| ways(trace, &trace.calls[call])).sum::<Option<i128>>();
            let left_over = self.left_over(trace).map_or(0, |(_, value)| value);
            return sum.is_none_or(|sum| sum.saturating_add(left_over) == answer);
        }
        let is_counted = |&call: &usize| {
            self.reading.is_search(&trace.calls[call]) && self.own_count(trace, call) > Some(0)
        };
        self.calls.clone().filter(is_counted).all(|call| {
            let standing = &self.of_calls[call];
            let is_on_tiles =
                standing.iter().all(|&rook| board.contains(rook) && board.is_tile(rook));
            is_on_tiles
                && standing.len() <= *k
                && Flaw::of_squares(standing, standing.len()).is_none()
        })
    }

    /// The first search of the case, and what the counter holds as it begins.
    fn left_over(&self, trace: &Trace) -> Option<(usize, i128)> {
        let first = self.calls.clone().find(|&call| self.reading.is_search(&trace.calls[call]))?;
        let (rise, end) = trace.rise(&trace.calls[first], trace.counter.as_deref()?)?;
        Some((first, end - rise))
    }
}

/// What `call` returns or adds to the counter.
fn ways(trace: &Trace, call: &Call) -> Option<i128> {
    match &trace.counter {
        Some(counter) => Some(trace.rise(call, counter)?.0),
        None => call.result.as_deref()?.parse::<i64>().ok().map(i128::from),
    }
}

/// The text of a variable, as `call` sees it at `step`.
fn value<'a>(trace: &'a Trace, call: &'a Call, name: &str, step: u64) -> Option<&'a str> {
    call.variables.value(name, step).or(trace.globals.value(name, step))
}
