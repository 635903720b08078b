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
    /// Reads `text`, which should answer this many `cases`.
    ///
    /// A line with words is taken for a debugging message and skipped. But if the answers then fall
    /// short, and such lines make them up, each gives its last number, as in `Case 1: 2`.
    pub fn read(text: &str, cases: usize) -> Self {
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
                let last = line
                    .rsplit(|c: char| !c.is_ascii_digit() && c != '-')
                    .find(|word| is_number(word));
                with_labelled.extend(last.map(answer));
            }
        }
        if with_labelled.len().abs_diff(cases) < output.answers.len().abs_diff(cases) {
            output.answers = with_labelled;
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

/// A negative number is wrong, but it is an answer: an overflow prints one.
fn is_number(word: &str) -> bool {
    let digits = word.strip_prefix('-').unwrap_or(word);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}
