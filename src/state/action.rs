//! The things that can happen to the app.

use super::editor::{Edit, Setup};
use super::judge_texts::JudgeEdit;
use super::layout::Panel;
use super::link::{Locale, View};
use crate::placements::Placement;
use crate::teach::lesson::Step;
use crate::teach::puzzle::{PuzzleId, Turn};
use crate::teach::search::listing::Language;
use crate::teach::search::{Bug, Position, Program};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Edit(Edit),
    /// The address now has this fragment.
    Open(String),
    DismissBadLink,
    EditJudge(JudgeEdit),
    Show(View),
    /// Shows the answers that a link hid.
    Reveal,
    SetLocale(Locale),
    SetPuzzle(PuzzleId),
    Play(Turn),
    /// The lesson's question at this step has been answered rightly.
    Pass(Step),
    /// Picks the bug in the Bug lab.
    SetBug(Bug),
    SetListing(Language),
    TogglePanel(Panel),
    SetProgram(Program),
    Seek(Position),
    /// Opens the Search view at the step that finds this placement.
    Watch(Placement),
}

impl Action {
    /// The actions that put `setup` on the board and show it in `view`.
    pub fn to_open(setup: Setup, view: View) -> Vec<Self> {
        vec![Self::Edit(Edit::Load(setup)), Self::Show(view)]
    }
}

impl From<Edit> for Action {
    fn from(edit: Edit) -> Self {
        Self::Edit(edit)
    }
}

impl From<JudgeEdit> for Action {
    fn from(edit: JudgeEdit) -> Self {
        Self::EditJudge(edit)
    }
}

impl From<Turn> for Action {
    fn from(turn: Turn) -> Self {
        Self::Play(turn)
    }
}
