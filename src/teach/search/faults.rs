//! The faults: each known mistake, as the one change that it makes to a correct program's rules.
//!
//! The Bug lab steps through twelve of them, and the checker tries them all on what a program printed.

use strum::{Display, EnumIter, EnumString, IntoEnumIterator};

use super::strategy::{NextRow, Rules, Shape, Skipping, Success};

/// A mistake that the Bug lab shows. `docs/bugs.md` describes each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumIter, EnumString)]
#[cfg_attr(feature = "cli", derive(serde::Serialize, serde::Deserialize))]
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
    /// The shape that it can be made in, if it cannot be made in all.
    pub fn needs_shape(self) -> Option<Shape> {
        match self {
            Self::NoSkip | Self::SkipIfStuck | Self::SkipInLoop => Some(Shape::Skip),
            Self::WrongNextRow | Self::Ordered => Some(Shape::Next),
            _ => None,
        }
    }
}

/// A known mistake. Scripts rely on these names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumIter)]
#[cfg_attr(feature = "cli", derive(serde::Serialize, serde::Deserialize))]
#[strum(serialize_all = "kebab-case")]
pub enum Cause {
    /// One of the Bug lab's.
    #[strum(to_string = "{0}")]
    Bug(Bug),
    SameRowAgain,
    EagerPruning,
    EndsARowEarly,
    IgnoresHoles,
    AnyTiles,
    YesOrNo,
    NotReset,
    LeftBehind,
    MemoKept,
    MarksKept,
}

impl Cause {
    pub fn all() -> impl Iterator<Item = Self> {
        let others = Self::iter().filter(|cause| !matches!(cause, Self::Bug(_)));
        Bug::iter().map(Self::Bug).chain(others)
    }

    /// A correct program's `rules`, with this mistake made.
    pub fn made_in(self, mut rules: Rules) -> Rules {
        match self {
            Self::Bug(Bug::NoSkip) => rules.skipping = Skipping::Never,
            Self::Bug(Bug::SkipIfStuck) => rules.skipping = Skipping::IfStuck,
            Self::Bug(Bug::SkipInLoop) => rules.skipping = Skipping::AfterEachColumn,
            Self::Bug(Bug::NoUnmark) | Self::MarksKept => rules.keeps_marks = true,
            Self::Bug(Bug::NoColumnCheck) => rules.ignores_columns = true,
            Self::Bug(Bug::BaseOrder) => rules.success = Success::AllPlacedWithARowLeft,
            Self::Bug(Bug::RowEqualsK) => rules.success = Success::RowEqualsK,
            Self::Bug(Bug::NoReturn) => rules.goes_on_after_success = true,
            Self::Bug(Bug::Swapped) => rules.stands_on_holes = true,
            Self::Bug(Bug::MemoWithoutColumns) => rules.memo_forgets_columns = true,
            Self::Bug(Bug::WrongNextRow) => rules.next_row = NextRow::BelowTheCaller,
            Self::Bug(Bug::Ordered) => {
                rules.tries_every_row = true;
                rules.marks_rows = true;
            }
            Self::SameRowAgain => rules.next_row = NextRow::AtThePiece,
            Self::EagerPruning => rules.prunes_a_row_early = true,
            Self::EndsARowEarly => rules.ends_a_row_early = true,
            // These are made around the search, in reading a case or in printing its answer.
            Self::IgnoresHoles
            | Self::AnyTiles
            | Self::YesOrNo
            | Self::NotReset
            | Self::LeftBehind
            | Self::MemoKept => {}
        }
        rules
    }

    /// Whether it lets one case change the answer to the next.
    pub fn leaks(self) -> bool {
        matches!(self, Self::NotReset | Self::LeftBehind | Self::MemoKept | Self::MarksKept)
    }

    /// The Bug lab's program that shows the same mistake.
    pub fn in_lab(self) -> Option<Bug> {
        match self {
            Self::Bug(bug) => Some(bug),
            Self::MarksKept => Some(Bug::NoUnmark),
            _ => None,
        }
    }
}
