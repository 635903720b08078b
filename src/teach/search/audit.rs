//! What a broken program counts, checked against the true placements.

use rustc_hash::FxHashMap;

use super::{Event, MAX_SIDE, Moment, Search, Stop};
use crate::job::Pace;
use crate::{Square, bits, placements};

/// No more of a program's finds than this are examined.
pub const MAX_EXAMINED: usize = 50_000;
/// How many examples of each mistake are kept.
const EXAMPLES: usize = 6;

/// For each row, the columns that hold a rook.
type Rooks = [u16; MAX_SIDE];

/// What is wrong with the way that some rooks are counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Missed,
    /// Counted this many times.
    Repeated(u32),
    OnHole,
    SharedRow,
    SharedColumn,
    /// There are this many rooks, and not k.
    WrongNumber(usize),
}

/// One kind of mistake.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Group {
    /// How many different sets of rooks it concerns.
    pub size: u64,
    /// By how much it moves the answer.
    pub effect: u64,
    pub examples: Vec<(Vec<Square>, Fault)>,
}

impl Group {
    fn add(&mut self, rooks: &Rooks, fault: Fault, effect: u32) {
        self.size += 1;
        self.effect += u64::from(effect);
        if self.examples.len() < EXAMPLES {
            self.examples.push((squares(rooks).collect(), fault));
        }
    }
}

/// The difference between a program's answer and the right one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Audit {
    pub missed: Group,
    pub repeated: Group,
    pub invalid: Group,
    /// Whether there were too many finds to examine. Then nothing is known to be missed.
    pub is_partial: bool,
}

impl Search {
    /// Sorts what this program counts. `right` is the true number of placements.
    pub async fn audit(&self, right: u64, pace: &Pace) -> Audit {
        let finds = self.list_finds(pace).await;
        let mut times: FxHashMap<Rooks, u32> = FxHashMap::default();
        for rooks in &finds {
            *times.entry(*rooks).or_default() += 1;
            pace.spend(50).await;
        }
        let is_partial = self.answer() != Some(finds.len() as u64);
        let (mut audit, mut valid) = (Audit { is_partial, ..Audit::default() }, 0);
        for rooks in &finds {
            // Leaving a 0 behind reports each set once, in the order that it was first found.
            let times = times.get_mut(rooks).map_or(0, std::mem::take);
            match (times, self.flaw(rooks)) {
                (0, _) => {}
                (_, Some(flaw)) => audit.invalid.add(rooks, flaw, times),
                (1, None) => valid += 1,
                (_, None) => {
                    valid += 1;
                    audit.repeated.add(rooks, Fault::Repeated(times), times - 1);
                }
            }
            pace.spend(100).await;
        }
        if !is_partial && valid < right {
            for placement in placements(&self.board, self.k) {
                let rooks = gather(placement.squares().iter().copied());
                if !times.contains_key(&rooks) {
                    audit.missed.add(&rooks, Fault::Missed, 1);
                }
                if audit.missed.size == (right - valid).min(EXAMPLES as u64) {
                    break;
                }
                pace.spend(1000).await;
            }
            (audit.missed.size, audit.missed.effect) = (right - valid, right - valid);
        }
        audit
    }

    /// The rooks behind each 1 that is added to the answer, in order.
    async fn list_finds(&self, pace: &Pace) -> Vec<Rooks> {
        let (mut moment, mut finds) = (Moment::start(), Vec::<Rooks>::new());
        while finds.len() < MAX_EXAMINED
            && (self.leap(&mut moment, |from, end| end.found == from.tally.found)
                || self.step(&mut moment))
        {
            match (moment.event, moment.frame.row) {
                (Event::Stop(Stop::Found), _) => finds.push(gather(moment.rooks())),
                // A memo hit counts the endings that the first such call found.
                (Event::Stop(Stop::Remembered), row) => {
                    let first = self.summary(&moment).map_or(0, |summary| summary.first.found);
                    let room = (MAX_EXAMINED - finds.len()) as u64;
                    let mut rooks = gather(moment.rooks());
                    for index in first..first + moment.frame.ways.min(room) {
                        rooks[row..].copy_from_slice(&finds[index as usize][row..]);
                        finds.push(rooks);
                    }
                }
                _ => {}
            }
            pace.spend(30).await;
        }
        finds
    }

    /// Whether the rooks on the board at `moment` are a true placement.
    pub(super) fn is_placement(&self, moment: &Moment) -> bool {
        self.flaw(&gather(moment.rooks())).is_none()
    }

    fn flaw(&self, rooks: &Rooks) -> Option<Fault> {
        let number = squares(rooks).count();
        let columns = rooks.iter().fold(0, |columns, row| columns | row);
        if squares(rooks).any(|rook| !self.board.is_tile(rook)) {
            Some(Fault::OnHole)
        } else if rooks.iter().any(|row| row.count_ones() > 1) {
            Some(Fault::SharedRow)
        } else if bits::len(columns.into()) < number {
            Some(Fault::SharedColumn)
        } else {
            (number != self.k).then_some(Fault::WrongNumber(number))
        }
    }
}

fn gather(squares: impl Iterator<Item = Square>) -> Rooks {
    let mut rooks = Rooks::default();
    squares.for_each(|square| rooks[square.row] |= 1 << square.column);
    rooks
}

fn squares(rooks: &Rooks) -> impl Iterator<Item = Square> {
    rooks.iter().enumerate().flat_map(|(row, &columns)| {
        bits::members(columns.into()).map(move |column| Square { row, column })
    })
}
