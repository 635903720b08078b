//! Everything that the app remembers, and how each action changes it.

mod editor;
mod judge_texts;
mod layout;
pub mod link;
mod progress;
pub mod saved;
pub mod work;

use std::rc::Rc;

pub use self::editor::{Edit, Editor, Setup};
pub use self::judge_texts::{JudgeEdit, JudgeTexts};
pub use self::layout::{Layout, Panel};
pub use self::progress::Progress;
use crate::state::link::{BadKey, Display, Link, Locale, View};
use crate::teach::examples::Example;
use crate::teach::lesson::Step;
use crate::teach::puzzle::{Play, Puzzle, PuzzleId, Turn};
use crate::teach::search::listing::Language;
use crate::teach::search::{Bug, Position, Program};
use crate::{Board, Placement};

/// Something that happens to the app.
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

/// The whole state of the app.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub editor: Editor,
    pub view: View,
    pub program: Program,
    pub position: Position,
    pub layout: Layout,
    pub bug: Bug,
    pub judge_texts: JudgeTexts,
    pub display: Display,
    pub progress: Progress,
    /// The puzzle that `progress` names.
    pub play: Play,
    /// Puzzles that were begun and left during this visit.
    set_aside: Vec<(PuzzleId, Play)>,
    /// The last search that an edit interrupted.
    left_off: Option<(Setup, Program, Position)>,
    /// What was wrong with the last link, until the person moves on.
    pub bad_link: Vec<BadKey>,
    /// The boards that came from links. Editing one makes a new board, which is the person's own.
    borrowed: Vec<Rc<Board>>,
}

impl State {
    /// As [`State::resume`], with no progress.
    pub fn new(saved: Option<Setup>, fragment: &str) -> Self {
        Self::resume(saved, Progress::default(), fragment)
    }

    /// The state on arrival. A link outranks the saved board, which is one undo away.
    pub fn resume(saved: Option<Setup>, progress: Progress, fragment: &str) -> Self {
        let is_first_visit = saved.is_none();
        let start = saved.unwrap_or_else(|| Example::Starter.setup().into());
        let mut state = Self {
            editor: Editor::new(start),
            view: View::default(),
            program: Program::default(),
            position: Position::default(),
            layout: Layout::default(),
            bug: Bug::default(),
            judge_texts: JudgeTexts::default(),
            display: Display::default(),
            play: Play::new(Puzzle::generate(&progress.puzzle)),
            progress,
            set_aside: Vec::new(),
            left_off: None,
            bad_link: Vec::new(),
            borrowed: Vec::new(),
        };
        state.open(fragment);
        if is_first_visit {
            state.editor = Editor::new(state.setup().clone());
        }
        state
    }

    pub fn setup(&self) -> &Setup {
        self.editor.setup()
    }

    /// The setup to keep for the next visit, if there is one.
    pub fn own(&self) -> Option<&Setup> {
        self.editor
            .history()
            .find(|setup| !self.borrowed.iter().any(|board| Rc::ptr_eq(board, &setup.board)))
    }

    /// The link that brings back what is on screen.
    pub fn link(&self) -> Link {
        self.link_to(self.view)
    }

    /// The link to `view`, as it would look now.
    pub fn link_to(&self, view: View) -> Link {
        let mut link = Link { view, display: self.display, ..Link::default() };
        if view.shows_own_board() {
            (link.board, link.k) = (Some((*self.setup().board).clone()), Some(self.setup().k));
        }
        match view {
            View::Count | View::Judge => {}
            View::Search => (link.program, link.position) = (self.program, self.position.clone()),
            View::Bugs => link.program = self.bug.program(),
            View::Puzzles => link.puzzle = Some(self.progress.puzzle.clone()),
            View::Learn => link.lesson = Some(self.progress.lesson),
        }
        link
    }

    pub fn apply(&mut self, action: Action) {
        match action {
            Action::Open(fragment) => return self.open(&fragment),
            Action::Edit(edit) => {
                if !self.edit(edit) {
                    return;
                }
            }
            Action::DismissBadLink => {}
            Action::EditJudge(edit) => self.judge_texts.apply(edit),
            Action::Show(view) => self.view = view,
            Action::Reveal => self.display.hides_answer = false,
            Action::SetLocale(locale) => self.display.locale = Some(locale),
            Action::SetPuzzle(id) => self.set_puzzle(id),
            Action::Play(turn) => {
                self.play.take(turn);
                if self.play.is_solved() && !self.play.has_peeked {
                    self.progress.solve(self.progress.puzzle.clone());
                }
            }
            Action::Pass(step) => self.progress.pass(step),
            Action::SetBug(bug) => self.bug = bug,
            Action::SetListing(language) => self.layout.listing = language,
            Action::TogglePanel(panel) => self.layout.toggle(panel),
            Action::SetProgram(program) => {
                (self.program, self.position) = (program, Position::default());
            }
            Action::Seek(position) => self.position = position,
            Action::Watch(placement) => {
                // A memoised search counts most placements without visiting them.
                self.program = Program { memo: false, ..self.program.without_bug() };
                (self.view, self.position) = (View::Search, Position::Finding(placement));
            }
        }
        self.bad_link.clear();
    }

    fn set_puzzle(&mut self, id: PuzzleId) {
        if id == self.progress.puzzle {
            return;
        }
        let begun = self.set_aside.iter().position(|(begun, _)| *begun == id);
        let play = begun.map_or_else(
            || Play::new(Puzzle::generate(&id)),
            |index| self.set_aside.remove(index).1,
        );
        let left = (
            std::mem::replace(&mut self.progress.puzzle, id),
            std::mem::replace(&mut self.play, play),
        );
        if (left.1.can_undo() || left.1.has_peeked) && !left.1.is_solved() {
            self.set_aside.push(left);
        }
    }

    /// Returns whether the board or k changed.
    fn edit(&mut self, edit: Edit) -> bool {
        let before = self.setup().clone();
        self.editor.apply(edit);
        let has_changed = *self.setup() != before;
        if has_changed {
            // Undoing a stray click finds the search where it was.
            let is_back = |(setup, program, _): &mut (Setup, Program, _)| {
                setup == self.editor.setup() && *program == self.program
            };
            let resumed = self.left_off.take_if(is_back).map(|(_, _, position)| position);
            let position = std::mem::replace(&mut self.position, resumed.unwrap_or_default());
            if position != Position::default() {
                self.left_off = Some((before, self.program, position));
            }
        }
        has_changed
    }

    fn open(&mut self, fragment: &str) {
        let (link, bad) = Link::parse(fragment);
        self.bad_link = bad;
        let mut setup = self.setup().clone();
        if let Some(board) = link.board.filter(|board| *board != *setup.board) {
            setup.k = setup.k.min(board.shorter_side());
            setup.board = Rc::new(board);
            self.borrowed.push(setup.board.clone());
        }
        setup.k = link.k.unwrap_or(setup.k);
        self.edit(Edit::Load(setup));
        self.view = link.view;
        self.display =
            Display { locale: link.display.locale.or(self.display.locale), ..link.display };
        self.progress.lesson = link.lesson.unwrap_or(self.progress.lesson);
        link.puzzle.into_iter().for_each(|id| self.set_puzzle(id));
        self.bug = link.program.bug.unwrap_or(self.bug);
        // A visit to another view and back finds the search where it was.
        if link.view == View::Search
            || link.view != View::Bugs
                && (link.program, &link.position) != (Program::default(), &Position::default())
        {
            (self.program, self.position) = (link.program, link.position);
        }
    }
}
