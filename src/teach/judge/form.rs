//! The forms of program that each known mistake can be made in.

use strum::{EnumIter, IntoEnumIterator};

use crate::teach::search::{Bug, Cause, MemoKey, Pruning, Rules, Shape};

/// The ways in which correct programs differ. The same mistake prints other numbers in each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Form {
    pub shape: Shape,
    pub(super) pruning: Pruning,
    pub memo: bool,
    /// Whether it goes through the columns and marks the rows.
    pub by_columns: bool,
    /// Whether it marks the rows as well as the columns.
    pub row_marks: bool,
    pub(super) memo_key: MemoKey,
    pub(super) overrun: Overrun,
}

/// How far a program with [`Cause::LeftBehind`] reads past its own board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumIter)]
pub enum Overrun {
    #[default]
    OneRow,
    AllRows,
    AllColumns,
    RowsAndColumns,
}

impl Form {
    pub fn is_pruned(self) -> bool {
        self.pruning != Pruning::Nowhere
    }

    /// How far it is from the plainest program.
    pub(super) fn extras(self) -> usize {
        let extras = [self.is_pruned(), self.memo, self.by_columns, self.row_marks];
        extras.into_iter().filter(|&extra| extra).count()
    }

    pub(super) fn rules(self) -> Rules {
        let Self { shape, pruning, row_marks: marks_rows, .. } = self;
        let memo = self.memo.then_some(self.memo_key);
        Rules { shape, pruning, memo, marks_rows, ..Rules::default() }
    }

    fn all() -> Vec<Self> {
        let mut forms = Vec::new();
        for shape in Shape::iter() {
            for pruning in Pruning::iter() {
                let form = Self { shape, pruning, ..Self::default() };
                forms.extend([form, Self { memo: true, ..form }]);
            }
        }
        forms.retain(|form| form.pruning != Pruning::InTheLoop || form.shape == Shape::Next);
        forms.extend(forms.clone().into_iter().map(|form| Self { row_marks: true, ..form }));
        forms.extend(forms.clone().into_iter().map(|form| Self { by_columns: true, ..form }));
        forms
    }
}

impl Cause {
    /// The forms that this mistake can be made in, plainest first.
    pub fn forms(self) -> Vec<Form> {
        let mut forms = Vec::new();
        for form in Form::all().into_iter().filter(|&form| self.is_possible_in(form)) {
            match self {
                Self::LeftBehind => {
                    forms.extend(Overrun::iter().map(|overrun| Form { overrun, ..form }));
                }
                Self::MemoKept => {
                    forms.extend(MemoKey::iter().map(|memo_key| Form { memo_key, ..form }));
                }
                _ => forms.push(form),
            }
        }
        forms.sort_by_cached_key(|form| form.extras());
        forms
    }

    fn is_possible_in(self, form: Form) -> bool {
        match self {
            Self::Bug(bug) if let Some(shape) = bug.needs_shape() => form.shape == shape,
            Self::Bug(Bug::MemoWithoutColumns) => form.memo,
            Self::MemoKept => form.memo && !form.row_marks,
            Self::EagerPruning => form.is_pruned(),
            // These print the same in any form.
            Self::IgnoresHoles | Self::AnyTiles | Self::YesOrNo | Self::NotReset => {
                form == Form::default()
            }
            Self::LeftBehind => form == Form { by_columns: form.by_columns, ..Form::default() },
            Self::Bug(_) | Self::SameRowAgain | Self::EndsARowEarly | Self::MarksKept => true,
        }
    }
}
