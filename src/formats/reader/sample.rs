//! Finding the sample in a problem's whole page.

use super::judge;
use super::line::{Line, Role};
use super::report::ReadError;
use super::source::Source;

/// Where a sample is, from the current line.
pub struct Sample {
    /// The number of lines before its heading.
    pub lines_above: usize,
    /// The line of its heading.
    pub heading: u64,
}

/// Finds the next input heading that has a board under it.
///
/// A statement has an “Input” heading too, but only words are under that one. The search stops at
/// a case, so that someone who types cases gets each answer at once.
pub fn find(source: &mut Source) -> Result<Option<Sample>, ReadError> {
    let mut heading = None;
    let mut is_found = false;
    source.preview(|lines| {
        let Some((line, above)) = lines.split_last() else { return false };
        let role = line.role();
        if role == Role::InputHeading || line.follows_heading() {
            heading = Some(Sample { lines_above: above.len(), heading: line.number });
        } else if role == Role::OutputHeading {
            heading = None;
        }
        let has_case = judge::opens_case(lines);
        // Further down, a lone `#` or `1` is more likely a formula of the statement.
        let is_near =
            heading.as_ref().is_some_and(|heading| above.len() <= heading.lines_above + 1);
        is_found = (heading.is_some() && has_case) || (is_near && line.is_row());
        let ends_input = line.is_end_marker() && above.last().is_none_or(Line::is_row);
        is_found || has_case || ends_input
    })?;
    Ok(heading.filter(|_| is_found))
}
