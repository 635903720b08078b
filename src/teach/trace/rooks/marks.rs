//! The arrays and bit masks in which a program marks its rows or its columns.

use super::{Rooks, Sample, value};
use crate::board::Square;
use crate::teach::trace::{Call, Trace};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    Rows,
    Columns,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MarkArray {
    pub name: String,
    pub axis: Axis,
    /// The index of the first line's mark.
    first: usize,
    is_mask: bool,
}

impl Axis {
    pub fn line_of(self, square: Square) -> usize {
        if self == Self::Rows { square.row } else { square.column }
    }
}

impl MarkArray {
    /// Whether the mark of each of so many `lines` is set at `step`.
    pub fn at(&self, trace: &Trace, step: u64, lines: usize) -> Option<Vec<bool>> {
        // A helper that is running may not see the array, but a call below it does.
        trace.stack(step).find_map(|call| self.as_seen_by(trace, call, step, lines))
    }

    pub(super) fn as_seen_by(
        &self,
        trace: &Trace,
        call: &Call,
        step: u64,
        lines: usize,
    ) -> Option<Vec<bool>> {
        let text = value(trace, call, &self.name, step)?;
        let indices = self.first..self.first + lines;
        if self.is_mask {
            let bits: u64 = text.parse().ok()?;
            return Some(
                indices
                    .map(|index| bits.checked_shr(index as u32).is_some_and(|rest| rest & 1 == 1))
                    .collect(),
            );
        }
        let items: Vec<&str> = text.strip_prefix('[')?.strip_suffix(']')?.split(", ").collect();
        let is_set = |index: usize| match *items.get(index)? {
            "0" | "false" | "False" => Some(false),
            "1" | "true" | "True" => Some(true),
            _ => None,
        };
        indices.map(is_set).collect()
    }

    /// The mark of one line, as the program would write it.
    pub fn entry(&self, line: usize) -> String {
        let Self { name, .. } = self;
        let index = line + self.first;
        if self.is_mask { format!("{name} & (1 << {index})") } else { format!("{name}[{index}]") }
    }

    /// It is clear at the start, and has each new rook's mark. A mask has just the rooks' marks.
    fn fits(&self, Sample { trace, case: (board, _), .. }: &Sample, rooks: &Rooks) -> bool {
        let marks = |call: usize| {
            self.as_seen_by(trace, &trace.calls[call], trace.calls[call].first, board.rows())
        };
        let searches =
            (0..trace.calls.len()).filter(|&call| rooks.reading.is_search(&trace.calls[call]));
        searches.enumerate().all(|(order, call)| {
            let Some(marks) = marks(call) else { return false };
            let standing = &rooks.of_calls[call];
            let has_rook = |line| standing.iter().any(|&rook| self.axis.line_of(rook) == line);
            if self.is_mask || order == 0 {
                return (0..marks.len()).all(|line| marks[line] == has_rook(line));
            }
            let newest = standing.last().filter(|_| rooks.has_placed(trace, call));
            newest.is_none_or(|&rook| marks.get(self.axis.line_of(rook)) == Some(&true))
        })
    }
}

/// At most one for the columns, and one for the rows.
pub fn learn(runs: &[(&Sample, Rooks)]) -> Vec<MarkArray> {
    let Some((Sample { trace, .. }, rooks)) = runs.first() else { return Vec::new() };
    let Some(search) = trace.calls.iter().find(|call| rooks.reading.is_search(call)) else {
        return Vec::new();
    };
    let variables = [search.variables.at(search.first), trace.globals.at(search.first)].concat();
    let mut found: Vec<MarkArray> = Vec::new();
    for axis in [Axis::Columns, Axis::Rows] {
        let unclaimed =
            variables.iter().filter(|variable| found.iter().all(|one| one.name != variable.name));
        let mut candidates = unclaimed.flat_map(|variable| {
            let is_mask = !variable.value.starts_with('[');
            [0, 1].map(|first| MarkArray { name: variable.name.to_owned(), axis, first, is_mask })
        });
        let fitting =
            candidates.find(|marks| runs.iter().all(|(sample, rooks)| marks.fits(sample, rooks)));
        found.extend(fitting);
    }
    found
}
