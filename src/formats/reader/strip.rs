//! A row or a column at the edge of a table, and whether it is cells.
//!
//! One that could be cells is never dropped on a guess, and a doubtful one is never taken in.

use super::line::is_separator;
use super::marks::{Marks, is_any_mark, is_one_of};

const TOTALS: [&str; 13] = [
    "total",
    "totals",
    "subtotal",
    "sum",
    "合计",
    "总计",
    "总数",
    "总人数",
    "总和",
    "小计",
    "共计",
    "汇总",
    "Σ",
];
/// These may head sums, but may as well be a job or a person.
const PERHAPS_TOTALS: [&str; 2] = ["count", "all"];
const KEYS: [&str; 3] = ["key", "legend", "图例"];
const ASIDES: [&str; 11] = [
    "key", "legend", "note", "notes", "remark", "remarks", "comment", "comments", "图例", "备注",
    "说明",
];
/// A word up to this long, such as `ok` or `maybe`, may be somebody's own mark.
const MAX_MARK_BYTES: usize = 5;
/// With fewer strips before it, one that equals their sums has most likely done so by chance.
const MIN_SUMMED: usize = 3;

pub struct Strip<'a> {
    /// Its place among the sheet's records, or among a record's fields.
    pub index: usize,
    /// `None` if this side of the table has no labels.
    pub label: Option<&'a str>,
    pub entries: Vec<&'a str>,
    /// Whether an empty row or column comes just before it.
    pub is_set_apart: bool,
    /// Whether it is laid out as the cells are. Then words in it are bad cells, and never labels.
    pub looks_like_cells: bool,
}

/// A strip that can be neither taken in nor left out.
pub struct Doubt {
    /// Its place among the strips.
    pub position: usize,
    pub is_sums: bool,
}

/// How one table writes its cells.
#[derive(Clone, Copy)]
pub struct Style {
    pub marks: Marks,
    /// Whether holes have a mark, and are not just left empty.
    pub has_holes: bool,
    /// A table with no labels at all is taken as it stands.
    pub has_labels: bool,
}

impl Style {
    /// Takes off the end of `strips` whatever is not the board.
    pub fn trim(self, strips: &mut Vec<Strip>) -> Result<(), Doubt> {
        while strips.len() > 1 {
            let gap = strips.iter().rposition(|strip| strip.is_set_apart).filter(|&gap| gap > 0);
            if let Some(gap) = gap.filter(|&gap| self.is_aside(&strips[gap..])) {
                strips.truncate(gap);
            } else if self.ends_with_extra(strips) {
                strips.pop();
            } else {
                break;
            }
        }
        self.doubt(strips).map_or(Ok(()), Err)
    }

    /// Whether what lies beyond a gap is plainly a key or a note.
    fn is_aside(self, block: &[Strip]) -> bool {
        let entries = || block.iter().flat_map(Strip::filled);
        let is_unlabelled = block.iter().all(|strip| strip.label == Some(""));
        let has_words = entries().any(|entry| !self.could_be_cell(entry));
        let has_marks = entries().any(|entry| self.marks.has(entry));
        block[0].is_named(&ASIDES)
            || (is_unlabelled && has_words)
            || (!has_marks && !block.iter().any(|strip| self.has_own_mark(&strip.entries)))
    }

    fn ends_with_extra(self, strips: &[Strip]) -> bool {
        let Some((last, others)) = strips.split_last() else { return false };
        if last.filled().next().is_none() {
            // With a label, it is a person who can do nothing, or a job that nobody can do.
            let has_label = last.label.is_some_and(|label| !label.is_empty());
            let is_holes = has_label && (last.looks_like_cells || !self.has_holes);
            return !is_holes || last.label.is_some_and(names_an_extra);
        }
        let has_tile = last.filled().any(|entry| self.marks.is_tile(entry));
        let has_only_marks = last.filled().all(|entry| self.marks.has(entry));
        let is_called_sums = last.speaks_of(&TOTALS) || last.is_named(&PERHAPS_TOTALS);
        let is_plainly_sums = self.has_labels && (is_called_sums || !has_only_marks);
        let cannot_be_cells = !has_tile || (!has_only_marks && last.filled().all(is_number));
        (last.label.is_some_and(names_totals) && cannot_be_cells)
            || (last.is_named(&ASIDES) && !has_tile)
            || (is_plainly_sums && self.are_sums(last, others))
            || (!last.looks_like_cells && self.is_labels(&last.entries))
    }

    fn doubt(self, strips: &[Strip]) -> Option<Doubt> {
        let (last, others) = strips.split_last()?;
        let count = |strip: &Strip, is_mark: fn(Marks, &str) -> bool| {
            strip.filled().filter(|entry| is_mark(self.marks, entry)).count()
        };
        // A key shows each mark once.
        let could_be_key = |strip: &Strip| {
            strip.label.is_some() && strip.entries.len() > 1 && count(strip, Marks::has) == 1
        };
        let gap = strips.iter().rposition(|strip| strip.is_set_apart).filter(|&gap| gap > 0);
        if let Some(gap) = gap.filter(|&gap| strips[gap..].iter().all(could_be_key)) {
            return Some(Doubt { position: gap, is_sums: false });
        }
        if last.is_named(&ASIDES) {
            return Some(Doubt { position: others.len(), is_sums: false });
        }
        let is_key = |strip: &Strip| strip.speaks_of(&KEYS) && count(strip, Marks::is_tile) == 1;
        if let Some(position) = strips.iter().position(is_key) {
            return Some(Doubt { position, is_sums: false });
        }
        let is_subtotal = |strip: &Strip| {
            strip.speaks_of(&TOTALS)
                && count(strip, Marks::is_tile) > 0
                && strip.filled().all(is_number)
        };
        let summed = others.iter().filter(|strip| count(strip, Marks::is_tile) > 0).count();
        let could_be_sums = self.has_labels
            && (summed >= MIN_SUMMED || last.label == Some(""))
            && self.are_sums(last, others);
        let position =
            strips.iter().position(is_subtotal).or(could_be_sums.then_some(others.len()));
        position.map(|position| Doubt { position, is_sums: true })
    }

    /// Whether each entry of `strip` is the number of tiles that the `others` have there.
    fn are_sums(self, strip: &Strip, others: &[Strip]) -> bool {
        let value = |entry: &str| {
            if self.marks.is_tile(entry) { 1 } else { entry.parse::<u32>().map_or(0, u64::from) }
        };
        let is_sum = |(place, entry): (usize, &&str)| {
            value(entry) == others.iter().map(|other| value(other.entries[place])).sum::<u64>()
        };
        strip.filled().all(is_number) && strip.entries.iter().enumerate().all(is_sum)
    }

    /// Whether `entries` cannot be cells: they count 1, 2, 3, or none of them could be a cell.
    pub fn is_labels(self, entries: &[&str]) -> bool {
        let filled = without_empty(entries);
        if filled.len() > 2 && is_series(&filled) {
            return true;
        }
        // Where holes are left empty, a word among empty entries is likelier to be a bad cell.
        let is_full = self.has_holes || 2 * filled.len() > entries.len();
        is_full && !filled.is_empty() && !self.has_own_mark(entries)
    }

    /// Whether any of `entries` could be a cell, or is a short word that comes again and again.
    fn has_own_mark(self, entries: &[&str]) -> bool {
        let is_repeated = |entry: &&str| {
            entries.len() == 1 || entries.iter().filter(|other| *other == entry).count() > 1
        };
        let filled = without_empty(entries);
        filled
            .iter()
            .any(|entry| self.could_be_cell(entry) || (is_short(entry) && is_repeated(entry)))
    }

    pub fn could_be_cell(self, entry: &str) -> bool {
        let is_small_number = is_number(entry) && entry.parse::<f64>().is_ok_and(|n| n < 10.0);
        // A tick in an older encoding is read as one of these.
        let is_lost = entry.parse() == Ok(char::REPLACEMENT_CHARACTER);
        // As in `x?`, `(x)` and `?`.
        let bare = entry.trim_matches(['?', '!', '*', '(', ')']);
        self.marks.has(entry)
            || (bare.is_empty() && !entry.is_empty())
            || is_any_mark(bare)
            || is_small_number
            || is_lost
            || is_several_cells(entry)
    }
}

impl Strip<'_> {
    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.entries.iter().copied().filter(|entry| !entry.is_empty())
    }

    fn is_named(&self, names: &[&str]) -> bool {
        self.label.is_some_and(|label| is_one_of(names, label.trim_end_matches(':')))
    }

    /// Whether one of `names` is a word of its label. Chinese has no spaces between its words.
    fn speaks_of(&self, names: &[&str]) -> bool {
        let label = self.label.unwrap_or_default();
        let unspaced = label.replace(' ', "");
        label.split(|c: char| !c.is_alphanumeric()).any(|word| is_one_of(names, word))
            || names.iter().any(|name| !name.is_ascii() && unspaced.contains(name))
    }
}

fn names_totals(label: &str) -> bool {
    let label = label.trim_end_matches(':');
    is_one_of(&TOTALS, label)
        || is_one_of(&PERHAPS_TOTALS, label)
        || is_one_of(&["grand total"], label)
}

/// Whether `label` says that its row or column is no part of the board.
pub fn names_an_extra(label: &str) -> bool {
    names_totals(label) || is_one_of(&ASIDES, label.trim_end_matches(':'))
}

pub fn without_empty<'a>(entries: &[&'a str]) -> Vec<&'a str> {
    entries.iter().copied().filter(|entry| !entry.is_empty()).collect()
}

pub fn are_all_different(entries: &[&str]) -> bool {
    let mut sorted = entries.to_vec();
    sorted.sort_unstable();
    sorted.dedup();
    sorted.len() == entries.len()
}

/// Whether `entries` are all one short word, as a row of `off` is.
pub fn is_one_short_word(entries: &[&str]) -> bool {
    entries.len() > 1 && is_short(entries[0]) && entries.iter().all(|entry| *entry == entries[0])
}

pub fn is_short(word: &str) -> bool {
    word.len() <= MAX_MARK_BYTES && !word.contains(|c: char| c.is_ascii_digit())
}

/// Whether `entries` go up or down by one, as `1, 2, 3` and `x, y, z` do.
pub fn is_series(entries: &[&str]) -> bool {
    let value = |entry: &&str| {
        let letter = entry.parse::<char>().ok().filter(char::is_ascii_alphabetic);
        letter.map(u32::from).or_else(|| entry.parse().ok()).map(i64::from)
    };
    let Some(values) = entries.iter().map(value).collect::<Option<Vec<i64>>>() else {
        return false;
    };
    let goes_by = |step: i64| values.windows(2).all(|pair| pair[1] - pair[0] == step);
    values.len() > 1 && (goes_by(1) || goes_by(-1))
}

/// Whether `field` is such as `1;0`.
pub fn is_several_cells(field: &str) -> bool {
    field.contains(is_separator) && field.chars().all(|c| "01#.".contains(c) || is_separator(c))
}

pub fn is_number(field: &str) -> bool {
    field.contains(|c: char| c.is_ascii_digit())
        && field.chars().all(|c| c.is_ascii_digit() || c == '.')
}
