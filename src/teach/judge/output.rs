//! Reading what someone's program printed.

/// The answers in a program's output, and what else is there.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Output {
    /// Each as it was printed, with its line, counting from 1.
    pub answers: Vec<(String, usize)>,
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
        let mut output = Self::default();
        let mut with_labelled = Vec::new();
        for (line, number) in text.split('\n').zip(1..) {
            let line = line.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
            let words: Vec<&str> = line.split_whitespace().collect();
            if words.iter().all(|word| is_number(word)) {
                if words.len() > 1 && output.crowded.is_none() {
                    output.crowded = Some(number);
                }
                for word in words {
                    output.answers.push((word.to_owned(), number));
                    with_labelled.push((word.to_owned(), number));
                }
            } else {
                if output.stray.is_none() {
                    output.stray = Some((number, line.chars().take(40).collect()));
                }
                let label = line.trim_end_matches(|c: char| c.is_ascii_digit());
                let digits = &line[label.len()..];
                if !digits.is_empty() {
                    with_labelled.push((digits.to_owned(), number));
                }
            }
        }
        if with_labelled.len() == expected.len() {
            output.answers = with_labelled;
        }
        // The right answers with nothing between them are one long number.
        if let [(only, line)] = &output.answers[..]
            && expected.len() > 1
            && *only == expected.concat()
        {
            output.crowded = Some(*line);
            output.answers = expected.iter().map(|answer| (answer.clone(), *line)).collect();
        }
        output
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
        is_tidy && self.answers.len() == expected.len() && self.first_difference(expected).is_none()
    }
}

/// A negative number or a fraction is wrong, but it is an answer.
fn is_number(word: &str) -> bool {
    let mut parts = word.strip_prefix('-').unwrap_or(word).splitn(2, '.');
    parts.all(|digits| !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()))
}
