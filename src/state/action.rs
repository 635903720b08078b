//! The things that can happen to the app.

use std::rc::Rc;

use super::drafts::DraftEdit;
use super::editor::Edit;
use super::judge_texts::JudgeEdit;
use super::kept::Kept;
use super::layout::Panel;
use super::link::View;
use super::my_boards::SavedBoard;
use super::setup::Setup;
use crate::placements::Placement;
use crate::teach::course::Step;
use crate::teach::puzzle::{PuzzleId, Turn};
use crate::teach::search::listing::Style;
use crate::teach::search::{Bug, Position, Program, Rung};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Edit(Edit),
    /// The address now has this fragment.
    Open(String),
    /// Back or Forward has led to an address that this page wrote.
    Return {
        fragment: String,
        /// Whether its board was one of the person's own, and not from a link.
        was_own: bool,
    },
    DismissBadLink,
    /// Storage has this now, since another tab has written to it.
    Follow(Kept),
    /// Takes in a backup.
    Restore(Kept),
    NameBoard(SavedBoard, String),
    DeleteBoard(SavedBoard),
    /// Puts a deleted board back, at this place in the list.
    UndeleteBoard(usize, SavedBoard),
    /// What stands in the Text panel, unless it has become the board.
    SetTyping(Option<Rc<str>>),
    EditJudge(JudgeEdit),
    EditDraft(DraftEdit),
    Show(View),
    /// Switches between editing tiles and pinning rooks.
    TogglePinning,
    /// Shows the answers that a link hid.
    Reveal,
    /// Starts or ends the projector layout.
    Present(bool),
    SetSheetSeed(Rc<str>),
    SetNames(Rc<str>),
    /// The person has chosen a language, which outranks that of a link.
    ForgetLinkLocale,
    SetPuzzle(PuzzleId),
    Play(Turn),
    /// So many more milliseconds have gone into a puzzle.
    SpendTime(PuzzleId, usize),
    /// Every task of this step of the course has been done.
    Pass(Step),
    /// Picks the bug in the Bug lab.
    SetBug(Bug),
    SetStyle(Style),
    /// Switches between a tree that grows and one that is all there from the start.
    ToggleFuture,
    ToggleAllMoves,
    TogglePanel(Panel),
    SetProgram(Program),
    SetRival(Rung),
    RemoveRegions,
    Seek(Position),
    /// Opens the Watch view at the step that finds this placement.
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

impl From<DraftEdit> for Action {
    fn from(edit: DraftEdit) -> Self {
        Self::EditDraft(edit)
    }
}

impl From<Turn> for Action {
    fn from(turn: Turn) -> Self {
        Self::Play(turn)
    }
}
