//! The mistakes that a program can be given.

use super::{Program, Shape};

/// One change that breaks a correct program. `docs/bugs.md` describes each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Bug {
    #[default]
    NoSkip,
    SkipIfStuck,
    SkipInLoop,
    NoUnmark,
    NoColumnCheck,
    BaseOrder,
    RowEqualsK,
    NoReturn,
    Swapped,
    MemoWithoutColumns,
    WrongNextRow,
    Ordered,
}

impl Bug {
    pub const ALL: [Self; 12] = [
        Self::NoSkip,
        Self::SkipIfStuck,
        Self::SkipInLoop,
        Self::NoUnmark,
        Self::NoColumnCheck,
        Self::BaseOrder,
        Self::RowEqualsK,
        Self::NoReturn,
        Self::Swapped,
        Self::MemoWithoutColumns,
        Self::WrongNextRow,
        Self::Ordered,
    ];

    /// Its name in links and in the listings.
    pub fn name(self) -> &'static str {
        match self {
            Self::NoSkip => "no-skip",
            Self::SkipIfStuck => "skip-if-stuck",
            Self::SkipInLoop => "skip-in-loop",
            Self::NoUnmark => "no-unmark",
            Self::NoColumnCheck => "no-column-check",
            Self::BaseOrder => "base-order",
            Self::RowEqualsK => "row-equals-k",
            Self::NoReturn => "no-return",
            Self::Swapped => "swapped",
            Self::MemoWithoutColumns => "memo-without-columns",
            Self::WrongNextRow => "wrong-next-row",
            Self::Ordered => "ordered",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|bug| bug.name() == name)
    }

    /// The one program that this is a change to, with the change made.
    pub fn program(self) -> Program {
        let is_next = matches!(self, Self::WrongNextRow | Self::Ordered);
        Program {
            shape: if is_next { Shape::Next } else { Shape::Skip },
            prune: false,
            memo: self == Self::MemoWithoutColumns,
            bug: Some(self),
        }
    }
}
