//! Reading what someone's program printed.

use crate::job::{Pace, finish};

/// A longer line is taken in parts, so that there can be a pause between them.
const MAX_PART_BYTES: usize = 1 << 14;

/// The answers in a program's output, and what else is there.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Output {
    /// Each as it was printed, with its line, counting from 1. At most one more than
    /// expected is kept, since a flood would take far more memory than its text.
    pub answers: Vec<(String, usize)>,
    /// How many answers were printed.
    pub count: usize,
    /// The first line that is not just numbers, and the start of its text.
    pub stray: Option<(usize, String)>,
    /// The first line that holds several numbers.
    pub crowded: Option<usize>,
}

impl Output {
    /// Reads `text`, which should hold the `expected` answers.
    ///
    /// A line with words is taken for a debugging message and skipped. But if each answer is there
    /// only with the numbers that end such lines, as in `Case 1: 2`, then those count.
    pub fn read(text: &str, expected: &[String]) -> Self {
        finish(async |pace| Self::read_paced(text, expected, pace).await)
    }

    /// [`Output::read`], as work that can be paused.
    pub async fn read_paced(text: &str, expected: &[String], pace: &Pace) -> Self {
        let mut output = Self::collect(text, expected.len(), false, pace).await;
        if output.stray.is_some() && output.count < expected.len() {
            let with_labelled = Self::collect(text, expected.len(), true, pace).await;
            if with_labelled.count == expected.len() {
                output = with_labelled;
            }
        }
        // The right answers with nothing between them are one long number.
        if let [(only, line)] = &output.answers[..]
            && expected.len() > 1
            && only.bytes().eq(expected.iter().flat_map(|answer| answer.bytes()))
        {
            output.crowded = Some(*line);
            output.count = expected.len();
            output.answers = expected.iter().map(|answer| (answer.clone(), *line)).collect();
        }
        output
    }

    async fn collect(text: &str, wanted: usize, takes_labelled: bool, pace: &Pace) -> Self {
        let mut output = Self::default();
        for (line, number) in text.split('\n').zip(1..) {
            let line = line.trim_start_matches('\u{feff}');
            let count_before = output.count;
            let mut is_numbers = true;
            for part in parts(line) {
                for word in part.split_whitespace() {
                    is_numbers = is_numbers && is_number(word);
                    if !is_numbers {
                        break;
                    }
                    output.add(word, number, wanted);
                }
                pace.spend(200 + 20 * part.len()).await;
            }
            if !is_numbers {
                output.count = count_before;
                output.answers.truncate(count_before);
                let line = line.trim();
                output.stray.get_or_insert_with(|| (number, line.chars().take(40).collect()));
                let label = line.trim_end_matches(|c: char| c.is_ascii_digit());
                if takes_labelled && label.len() < line.len() {
                    output.add(&line[label.len()..], number, wanted);
                }
            } else if output.count > count_before + 1 {
                output.crowded.get_or_insert(number);
            }
        }
        output
    }

    fn add(&mut self, answer: &str, line: usize, wanted: usize) {
        if self.count <= wanted {
            self.answers.push((answer.to_owned(), line));
        }
        self.count += 1;
    }

    /// The index of the first answer that is not the `expected` one, among those that both have.
    pub fn first_difference(&self, expected: &[String]) -> Option<usize> {
        self.differences(expected).next()
    }

    /// The index of each such answer.
    pub fn differences(&self, expected: &[String]) -> impl Iterator<Item = usize> {
        let both_have = self.answers.len().min(expected.len());
        (0..both_have).filter(|&index| self.answers[index].0 != expected[index])
    }

    /// Whether the judge would accept it.
    pub fn is_accepted(&self, expected: &[String]) -> bool {
        let is_tidy = self.stray.is_none() && self.crowded.is_none();
        is_tidy && self.count == expected.len() && self.first_difference(expected).is_none()
    }
}

/// `line` in one or more short parts, cut between words where it has any.
fn parts(line: &str) -> impl Iterator<Item = &str> {
    let mut rest = Some(line);
    std::iter::from_fn(move || {
        let text = rest.take()?;
        if text.len() <= MAX_PART_BYTES {
            return Some(text);
        }
        let reach = text.floor_char_boundary(MAX_PART_BYTES);
        let end = text[..reach].rfind([' ', '\t', '\r']).map_or(reach, |space| space + 1);
        rest = Some(&text[end..]);
        Some(&text[..end])
    })
}

/// A negative number or a fraction is wrong, but it is an answer.
fn is_number(word: &str) -> bool {
    let mut parts = word.strip_prefix('-').unwrap_or(word).splitn(2, '.');
    parts.all(|digits| !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()))
}
