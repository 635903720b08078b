//! The mistakes that a program can be given.

use super::{Program, Shape};

/// One change that breaks a correct program. `docs/bugs.md` describes each.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    strum::Display,
    strum::IntoStaticStr,
    strum::EnumIter,
    strum::EnumString,
)]
#[strum(serialize_all = "kebab-case")]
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
