//! The broad kinds of failure.

use std::cmp::Ordering;

/// How a program fails. Scripts rely on these names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[cfg_attr(feature = "cli", derive(serde::Serialize, serde::Deserialize))]
#[strum(serialize_all = "kebab-case")]
pub enum Symptom {
    TooMany,
    TooFew,
    /// A case is right alone and wrong after others.
    State,
    Crash,
    Timeout,
    /// The output is not one number a case.
    Output,
}

impl Symptom {
    /// Of an answer that is not the `right` one. Either may be too long for any integer type.
    pub fn of_answer(printed: &str, right: &str) -> Self {
        if printed.contains('.') {
            return Self::Output;
        }
        if printed.starts_with('-') {
            return Self::TooFew;
        }
        let printed = printed.trim_start_matches('0');
        let right = right.trim_start_matches('0');
        match (printed.len(), printed).cmp(&(right.len(), right)) {
            Ordering::Greater => Self::TooMany,
            Ordering::Less => Self::TooFew,
            Ordering::Equal => Self::Output,
        }
    }

    pub fn is_miscount(self) -> bool {
        matches!(self, Self::TooMany | Self::TooFew)
    }
}

/// How a run of a program ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ending {
    /// A pasted output often does not say.
    #[default]
    Unknown,
    Finished,
    Crashed,
    TimedOut,
    /// It was stopped for printing too much.
    Flooded,
}

impl Ending {
    /// The symptom that this is, whatever was printed.
    pub fn symptom(self) -> Option<Symptom> {
        match self {
            Self::Unknown | Self::Finished => None,
            Self::Crashed => Some(Symptom::Crash),
            Self::TimedOut => Some(Symptom::Timeout),
            Self::Flooded => Some(Symptom::Output),
        }
    }
}
