//! Which of a program's calls put a rook down, and which of its variables say where.
//!
//! A line places a rook if some of the caller's variables name a tile at every call that it makes.

use super::{Sample, value};
use crate::board::{Board, Square};
use crate::teach::trace::{Call, Trace};

/// Fewer tiles than this could be named by accident.
const LEAST_TILES: usize = 3;

/// A line that makes a call. Two calls on one line differ in which arguments they pass on unchanged.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Site {
    line: usize,
    unchanged: Vec<bool>,
}

/// A number that can be read at a call.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Number {
    /// One of the caller's variables, less the number that it counts from.
    Variable(String, i64),
    /// The place of the one bit that is set in such a variable.
    Bit(String),
    /// The place of the one bit that the call changes in the argument at this place.
    NewBit(usize),
}

/// How the square of a new rook is given.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spot(Form);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Form {
    RowAndColumn(Number, Number),
    /// By its place among all the cells, or among the tiles, in reading order.
    Cell(Number),
    Tile(Number),
}

/// One call of one sample.
type Visit<'a> = (&'a Sample, &'a Call);

fn caller_of<'a>(trace: &'a Trace, call: &Call) -> Option<&'a Call> {
    Some(&trace.calls[call.caller?])
}

fn arguments(call: &Call) -> Vec<&str> {
    call.label
        .split_once('(')
        .map_or("", |(_, rest)| rest.trim_end_matches(')'))
        .split(", ")
        .collect()
}

impl Site {
    pub fn of(trace: &Trace, call: &Call) -> Option<Self> {
        let caller = caller_of(trace, call)?;
        let steps = trace.steps[..call.first as usize].iter().rev();
        let line = steps.into_iter().find(|step| Some(step.call) == call.caller)?.line;
        let pairs = arguments(caller).into_iter().zip(arguments(call));
        let is_recursive = caller.function() == call.function();
        Some(Self {
            line,
            unchanged: pairs.filter(|_| is_recursive).map(|(old, new)| old == new).collect(),
        })
    }

    /// Whether it changes only some of what `other` changes, as leaving a tile empty does.
    fn does_less_than(&self, other: &Self) -> bool {
        let pairs = || self.unchanged.iter().zip(&other.unchanged);
        pairs().all(|(own, other)| own >= other) && pairs().any(|(own, other)| own > other)
    }
}

impl Number {
    fn at(&self, trace: &Trace, call: &Call) -> Option<usize> {
        let caller = caller_of(trace, call)?;
        let variable = |name| value(trace, caller, name, call.first - 1)?.parse::<i64>().ok();
        let only_bit =
            |bits: i64| (bits.count_ones() == 1).then_some(bits.trailing_zeros() as usize);
        match self {
            Self::Variable(name, first) => variable(name)?.checked_sub(*first)?.try_into().ok(),
            Self::Bit(name) => only_bit(variable(name)?),
            Self::NewBit(place) => {
                let [old, new] =
                    [caller, call].map(|one| arguments(one).get(*place)?.parse::<i64>().ok());
                only_bit(old? ^ new?)
            }
        }
    }
}

impl Spot {
    /// It may be off the board.
    pub fn square(&self, trace: &Trace, call: &Call, board: &Board) -> Option<Square> {
        match &self.0 {
            Form::RowAndColumn(row, column) => {
                Some(Square { row: row.at(trace, call)?, column: column.at(trace, call)? })
            }
            Form::Cell(number) => {
                let cell = number.at(trace, call)?;
                Some(Square { row: cell / board.columns(), column: cell % board.columns() })
            }
            Form::Tile(number) => board.tiles().nth(number.at(trace, call)?),
        }
    }

    /// Whether `call` is told by its arguments to decide the row, column or cell of `square`.
    pub fn is_decided_by(&self, call: &Call, square: Square) -> bool {
        let Form::RowAndColumn(row, column) = &self.0 else { return false };
        let is_at = |number: &Number, line: usize| {
            let Number::Variable(name, first) = number else { return None };
            let given: i64 = call.variables.value(name, call.first)?.parse().ok()?;
            Some(given == line as i64 + first)
        };
        let tests = [is_at(row, square.row), is_at(column, square.column)];
        tests.contains(&Some(true)) && !tests.contains(&Some(false))
    }

    /// Whether some caller makes a call of each kind at the same square.
    fn is_decided_twice(&self, visits: &[Visit], others: &[Visit]) -> bool {
        let square = |(sample, call): &Visit| self.square(&sample.trace, call, &sample.case.0);
        let is_twin = |one: &Visit, other: &Visit| {
            one.1.caller == other.1.caller
                && one.0.case == other.0.case
                && square(one) == square(other)
        };
        visits.iter().any(|one| others.iter().any(|other| is_twin(one, other)))
    }

    /// How many different tiles it names in `visits`. `None` if it ever names anything else.
    fn tiles_named(&self, visits: &[Visit]) -> Option<usize> {
        let mut named = Vec::new();
        for (Sample { trace, case: (board, _), .. }, call) in visits {
            let square = self
                .square(trace, call, board)
                .filter(|&at| board.contains(at) && board.is_tile(at))?;
            if !named.contains(&(board, square)) {
                named.push((board, square));
            }
        }
        // A variable that the last loop left behind names one row or column for ever.
        let varies =
            |line: fn(Square) -> usize| named.iter().any(|(_, at)| line(*at) != line(named[0].1));
        (varies(|at| at.row) && varies(|at| at.column)).then_some(named.len())
    }
}

pub fn learn(samples: &[Sample], searches: &[String]) -> Vec<(Site, Option<Spot>)> {
    let mut visits: Vec<(Site, Vec<Visit>)> = Vec::new();
    for sample in samples {
        for call in sample
            .trace
            .calls
            .iter()
            .filter(|call| searches.iter().any(|name| name == call.function()))
        {
            let Some(site) = Site::of(&sample.trace, call) else { continue };
            match visits.iter_mut().find(|(known, _)| *known == site) {
                Some((_, list)) => list.push((sample, call)),
                None => visits.push((site, vec![(sample, call)])),
            }
        }
    }
    let spots = |is_in_list| -> Vec<(Site, Option<Spot>)> {
        let all: Vec<_> =
            visits.iter().map(|(site, list)| (site, list, best_spot(list, is_in_list))).collect();
        let is_skip = |site: &Site, list: &[Visit]| {
            all.iter().any(|(other, other_list, spot)| {
                let Some(spot) = spot.as_ref().filter(|_| site.does_less_than(other)) else {
                    return false;
                };
                // One call can pass for two, if an argument keeps its value only now and then.
                site.line != other.line || spot.is_decided_twice(list, other_list)
            })
        };
        all.iter()
            .map(|(site, list, spot)| {
                ((*site).clone(), spot.clone().filter(|_| !is_skip(site, list)))
            })
            .collect()
    };
    let on_board = spots(false);
    // Any small number names a tile in a list of them, so that is the last thing to suppose.
    if on_board.iter().any(|(_, spot)| spot.is_some()) { on_board } else { spots(true) }
}

fn best_spot(visits: &[Visit], is_in_list: bool) -> Option<Spot> {
    let numbers = numbers_at(visits[0]);
    let mut forms = Vec::new();
    for number in &numbers {
        if is_in_list {
            forms.push(Form::Tile(number.clone()));
        } else {
            forms.extend(
                numbers.iter().map(|column| Form::RowAndColumn(number.clone(), column.clone())),
            );
            forms.push(Form::Cell(number.clone()));
        }
    }
    let named =
        forms.into_iter().map(Spot).filter_map(|spot| Some((spot.tiles_named(visits)?, spot)));
    // A list of tiles is gone through to its end.
    let least = if is_in_list { visits[0].0.case.0.tiles().count() } else { LEAST_TILES };
    // Of several that do equally well, this takes the first.
    named
        .filter(|(tiles, _)| *tiles >= least)
        .rev()
        .max_by_key(|(tiles, _)| *tiles)
        .map(|(_, spot)| spot)
}

fn numbers_at((sample, call): Visit) -> Vec<Number> {
    let trace = &sample.trace;
    let Some(caller) = caller_of(trace, call) else { return Vec::new() };
    let mut variables = caller.variables.at(call.first - 1);
    // The loops at the top of a Python program use globals.
    if caller.depth == 0 {
        variables.extend(trace.globals.at(call.first - 1));
    }
    variables.retain(|variable| variable.value.parse::<i64>().is_ok());
    let names = || variables.iter().map(|variable| variable.name.to_owned());
    let mut numbers: Vec<Number> = names().map(|name| Number::Variable(name, 0)).collect();
    numbers.extend(names().map(|name| Number::Variable(name, 1)));
    numbers.extend(names().map(Number::Bit));
    numbers.extend((0..arguments(call).len()).map(Number::NewBit));
    numbers
}
