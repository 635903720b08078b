//! Numbers with their nouns.

use crate::text::numbers::grouped;

/// A number and its noun: `1 way`, `2 ways`.
pub fn many(count: u64, noun: &str) -> String {
    format!("{} {noun}{}", grouped(&count), if count == 1 { "" } else { "s" })
}

pub fn rooks(count: usize) -> String {
    many(count as u64, "rook")
}
