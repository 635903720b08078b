//! What is amiss with a program, but does not decide its verdict.

use super::checker::Report;
use crate::teach::source::Dialect;

/// Scripts rely on these names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[cfg_attr(feature = "cli", derive(serde::Serialize, serde::Deserialize))]
#[strum(serialize_all = "kebab-case")]
pub enum Warning {
    Crlf,
    /// It left other processes running.
    Children,
    /// It has some, besides the failure that is reported.
    UndefinedBehaviour,
    #[strum(to_string = "{0}")]
    Needs(Dialect),
}

impl Warning {
    /// Those of a program that was built in these `dialects`.
    pub fn all(report: &Report, dialects: &[Dialect]) -> Vec<Self> {
        let mut warnings = Vec::new();
        match report {
            Report::Accepted { fails_on_crlf: true } => warnings.push(Self::Crlf),
            Report::Rejected(failure) if failure.also_undefined.is_some() => {
                warnings.push(Self::UndefinedBehaviour);
            }
            _ => {}
        }
        warnings.extend(dialects.iter().copied().map(Self::Needs));
        warnings
    }
}
