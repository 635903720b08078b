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
            let words = || line.split_whitespace();
            let answer = |word: &str| (word.to_owned(), number);
            if words().all(is_number) {
                output.answers.extend(words().map(answer));
                with_labelled.extend(words().map(answer));
                output.crowded = output.crowded.or(words().nth(1).map(|_| number));
            } else {
                output.stray.get_or_insert_with(|| (number, line.chars().take(40).collect()));
                let label = line.trim_end_matches(|c: char| c.is_ascii_digit());
                with_labelled
                    .extend(Some(&line[label.len()..]).filter(|last| !last.is_empty()).map(answer));
            }
        }
        if with_labelled.len() == expected.len() {
            output.answers = with_labelled;
        }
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

    pub fn differences(&self, expected: &[String]) -> impl Iterator<Item = usize> {
        let pairs = self.answers.iter().zip(expected).enumerate();
        pairs.filter(|(_, ((printed, _), expected))| printed != *expected).map(|(index, _)| index)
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
