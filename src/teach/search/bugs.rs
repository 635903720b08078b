//! The twelve bugs. Each is one change to a correct program's rules, and a way to tell the steps
//! where that change shows. The templates in `listings` have the same changes as source code.

use strum::{Display, EnumIter, EnumString};

use super::moment::{Event, Moment, Stop};
use super::narration::Narration;
use super::rules::{Attack, Rules, Shape, Skipping, Success};

/// One change that breaks a correct program. `docs/bugs.md` describes each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumIter, EnumString)]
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

/// What a bug does.
pub struct BugEffect {
    /// The rules of the broken program.
    pub rules: Rules,
    /// What to say of a step, where what is said of a correct program would be untrue.
    pub narrate: fn(&Moment, Size) -> Option<Narration>,
}

/// The size of the problem that is being searched.
#[derive(Clone, Copy)]
pub struct Size {
    pub rows: usize,
    pub k: usize,
}

const SKIP: Rules = Rules::correct(Shape::Skip);
const NEXT: Rules = Rules::correct(Shape::Next);

impl Bug {
    pub(super) fn effect(self) -> BugEffect {
        match self {
            Self::NoSkip => BugEffect {
                rules: Rules { skipping: Skipping::Never, ..SKIP },
                narrate: |moment, _| match moment.event {
                    Event::Return(None) => Some(Narration::NeverSkipped),
                    _ => None,
                },
            },
            Self::SkipIfStuck => BugEffect {
                rules: Rules { skipping: Skipping::IfStuck, ..SKIP },
                narrate: |moment, _| match moment.event {
                    Event::Return(None) if moment.frame.places > 0 => Some(Narration::NotStuck),
                    _ => None,
                },
            },
            Self::SkipInLoop => BugEffect {
                rules: Rules { skipping: Skipping::AfterEachColumn, ..SKIP },
                narrate: |moment, _| match moment.event {
                    Event::Skip => Some(Narration::SkipInLoop),
                    _ => None,
                },
            },
            Self::NoUnmark => BugEffect {
                rules: Rules { unmarks: false, ..SKIP },
                narrate: |moment, _| match moment.event {
                    Event::Undo(_) => Some(Narration::StaysMarked),
                    Event::Blocked(tile) if moment.holder(tile.column).is_none() => {
                        Some(Narration::StaleMark)
                    }
                    _ => None,
                },
            },
            Self::NoColumnCheck => BugEffect {
                rules: Rules { attack: Attack::Nothing, ..SKIP },
                narrate: |moment, _| match moment.event {
                    Event::Place(tile) if moment.holder(tile.column) != Some(tile) => {
                        Some(Narration::SharedColumn)
                    }
                    Event::Undo(tile) if moment.holder(tile.column).is_some() => {
                        Some(Narration::UnmarkedEarly)
                    }
                    _ => None,
                },
            },
            Self::BaseOrder => BugEffect {
                rules: Rules { success: Success::AllPlacedWithARowLeft, ..SKIP },
                narrate: |moment, Size { k, .. }| match moment.event {
                    Event::Stop(Stop::DeadEnd) if moment.frame.placed == k => Some(Narration::Lost),
                    _ => None,
                },
            },
            Self::RowEqualsK => BugEffect {
                rules: Rules { success: Success::RowEqualsK, ..SKIP },
                narrate: |moment, Size { k, .. }| match moment.event {
                    Event::Stop(Stop::Found) if moment.frame.placed != k => {
                        Some(Narration::FoundByRow)
                    }
                    _ => None,
                },
            },
            Self::NoReturn => BugEffect {
                rules: Rules { returns_on_success: false, ..SKIP },
                narrate: |moment, Size { rows, k }| match moment.event {
                    Event::Stop(Stop::Found) if moment.frame.row < rows => {
                        Some(Narration::FoundAndOn)
                    }
                    Event::Place(_) if moment.frame.placed >= k => Some(Narration::OneTooMany),
                    Event::Enter if moment.frame.placed > k => Some(Narration::CallWithTooMany),
                    Event::Stop(Stop::DeadEnd) if moment.frame.placed > k => {
                        Some(Narration::EndWithTooMany)
                    }
                    _ => None,
                },
            },
            Self::Swapped => BugEffect {
                rules: Rules { stands_on_holes: true, ..SKIP },
                narrate: |moment, _| match moment.event {
                    Event::Place(_) => Some(Narration::OnHole),
                    Event::Blocked(_) => Some(Narration::HoleBlocked),
                    Event::Skip => Some(Narration::NoHoleLeft),
                    _ => None,
                },
            },
            Self::MemoWithoutColumns => BugEffect {
                rules: Rules { memo: true, memo_has_columns: false, ..SKIP },
                narrate: |moment, _| match moment.event {
                    Event::Stop(Stop::Remembered) => Some(Narration::Misremembered),
                    _ => None,
                },
            },
            Self::WrongNextRow => BugEffect {
                rules: Rules { calls_below_rook: false, ..NEXT },
                narrate: |moment, _| match moment.event {
                    Event::Enter if has_rook_from(moment, moment.frame.row) => {
                        Some(Narration::CallAboveRook)
                    }
                    _ => None,
                },
            },
            Self::Ordered => BugEffect {
                rules: Rules { tries_every_row: true, ..NEXT },
                narrate: |moment, Size { k, .. }| match moment.event {
                    Event::Enter if (1..k).contains(&moment.frame.placed) => {
                        Some(Narration::CallFromTop)
                    }
                    Event::Place(tile) => {
                        Some(Narration::PlaceAnywhere { is_above: has_rook_from(moment, tile.row) })
                    }
                    _ => None,
                },
            },
        }
    }
}

/// Whether the callers have stood a rook in `row` or below it.
fn has_rook_from(moment: &Moment, row: usize) -> bool {
    moment.frame.taken_rows.iter().any(|taken| taken >= row)
}
