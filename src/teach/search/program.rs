//! The programs that can be watched.

use super::bugs::Bug;
use super::rules::{Rules, Shape};

/// A shape and its two switches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Program {
    pub shape: Shape,
    /// Give up when fewer rows are left than rooks.
    pub prune: bool,
    /// Remember the answer for each row and set of used columns.
    pub memo: bool,
    /// Set only by [`Bug::program`], since a bug is a change to one particular program.
    pub bug: Option<Bug>,
}

impl Program {
    /// The shape plain, pruned, memoised, and both.
    pub fn variants(shape: Shape) -> [Self; 4] {
        let plain = Self { shape, prune: false, memo: false, bug: None };
        [
            plain,
            Self { prune: true, ..plain },
            Self { memo: true, ..plain },
            Self { prune: true, memo: true, ..plain },
        ]
    }

    /// The same program without its bug.
    pub fn without_bug(self) -> Self {
        Self { bug: None, ..self }
    }

    pub(super) fn is_broken(self) -> bool {
        self.bug.is_some()
    }

    pub(super) fn rules(self) -> Rules {
        let rules = match self.bug {
            Some(bug) => bug.effect().rules,
            None => Rules::correct(self.shape),
        };
        Rules { shape: self.shape, prune: self.prune, memo: self.memo, ..rules }
    }
}

impl Bug {
    /// The one program that this is a change to, with the change made.
    pub fn program(self) -> Program {
        let Rules { shape, prune, memo, .. } = self.effect().rules;
        Program { shape, prune, memo, bug: Some(self) }
    }
}
