//! A broken program beside the truth: what it miscounts, and where it first goes astray.

use rustc_hash::{FxHashMap, FxHashSet};

use super::machine::Search;
use super::moment::{Event, Moment, Stop};
use super::program::MAX_SIDE;
use crate::board::{LineSet, Square};
use crate::job::Pace;
use crate::placements::placements;

/// No more of a program's finds than this are examined.
pub const MAX_EXAMINED: usize = 50_000;
/// How many examples of each mistake are kept.
const EXAMPLES: usize = 6;

/// For each row, the columns that hold a rook. These are bare bits, a quarter the size of a
/// [`LineSet`], because there is one of these for each find.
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
        let finds = list_finds(self, pace).await;
        let mut times: FxHashMap<Rooks, u32> = FxHashMap::default();
        for rooks in &finds {
            *times.entry(*rooks).or_default() += 1;
            pace.spend(50).await;
        }
        let is_partial = self.answer() != Some(finds.len() as u64);
        let mut audit = Audit { is_partial, ..Audit::default() };
        let mut valid = 0;
        for rooks in &finds {
            pace.spend(100).await;
            // Leaving a 0 behind reports each set once, in the order that it was first found.
            let times = times.insert(*rooks, 0).unwrap_or(0);
            if times == 0 {
                continue;
            }
            if let Some(fault) = fault(self, rooks) {
                audit.invalid.add(rooks, fault, times);
            } else {
                valid += 1;
                if times > 1 {
                    audit.repeated.add(rooks, Fault::Repeated(times), times - 1);
                }
            }
        }
        if !is_partial && valid < right {
            audit.missed = missed(self, right - valid, &times, pace).await;
        }
        audit
    }
}

/// The rooks behind each 1 that is added to the answer, in order.
async fn list_finds(search: &Search, pace: &Pace) -> Vec<Rooks> {
    let mut moment = Moment::start();
    let mut finds = Vec::new();
    // Only a call that finds nothing may be leapt over.
    while finds.len() < MAX_EXAMINED
        && search.leap_or_step(&mut moment, |start, end| end.found == start.tally.found)
    {
        match moment.event {
            Event::Stop(Stop::Found) => finds.push(gather(moment.rooks())),
            // A memo hit counts the endings that the first such call found.
            Event::Stop(Stop::Remembered) => {
                let row = moment.frame.row;
                let first = search.summary(&moment).map_or(0, |summary| summary.first.found);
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

/// The true placements that are not among those `found`. There are `size` of them.
async fn missed(search: &Search, size: u64, found: &FxHashMap<Rooks, u32>, pace: &Pace) -> Group {
    let wanted = size.min(EXAMPLES as u64) as usize;
    let mut examples = Vec::new();
    for placement in placements(search.board(), search.k()) {
        if !found.contains_key(&gather(placement.squares().iter().copied())) {
            examples.push((placement.squares().to_vec(), Fault::Missed));
        }
        if examples.len() == wanted {
            break;
        }
        pace.spend(1000).await;
    }
    Group { size, effect: size, examples }
}

/// Whether the rooks on the board at `moment` are a true placement.
pub(super) fn is_placement(search: &Search, moment: &Moment) -> bool {
    fault(search, &gather(moment.rooks())).is_none()
}

/// Why `rooks` are not a true placement, if they are not.
fn fault(search: &Search, rooks: &Rooks) -> Option<Fault> {
    let mut number = 0;
    let mut rows = LineSet::EMPTY;
    let mut columns = LineSet::EMPTY;
    for rook in squares(rooks) {
        if !search.board().is_tile(rook) {
            return Some(Fault::OnHole);
        }
        number += 1;
        rows.insert(rook.row);
        columns.insert(rook.column);
    }
    if rows.len() < number {
        Some(Fault::SharedRow)
    } else if columns.len() < number {
        Some(Fault::SharedColumn)
    } else if number != search.k() {
        Some(Fault::WrongNumber(number))
    } else {
        None
    }
}

fn gather(squares: impl Iterator<Item = Square>) -> Rooks {
    let mut rooks = Rooks::default();
    for square in squares {
        rooks[square.row] |= 1 << square.column;
    }
    rooks
}

fn squares(rooks: &Rooks) -> impl Iterator<Item = Square> {
    rooks.iter().enumerate().flat_map(|(row, &columns)| {
        LineSet::from_bits(columns.into()).iter().map(move |column| Square { row, column })
    })
}

impl Search {
    /// This search and `other` at the first step where they differ, if there is one.
    pub async fn first_divergence(&self, other: &Self, pace: &Pace) -> Option<[Moment; 2]> {
        let mut ours = Moment::start();
        let mut theirs = Moment::start();
        let mut compared = FxHashSet::default();
        while look_alike(&ours, &theirs) {
            // Calls that went the same way once will do so again.
            let is_repeat = ours.event == Event::Enter
                && !compared.insert([self.model.key(&ours.frame), other.model.key(&theirs.frame)]);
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

/// Whether someone watching would see no difference between the two steps.
fn look_alike(ours: &Moment, theirs: &Moment) -> bool {
    ours.event == theirs.event
        && ours.used.columns == theirs.used.columns
        && ours.frame.row == theirs.frame.row
        && ours.frame.placed == theirs.frame.placed
        && ours.frame.ways == theirs.frame.ways
}
