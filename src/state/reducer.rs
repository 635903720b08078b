//! The whole state of the app, and how each action changes it.

use std::rc::Rc;

use super::action::Action;
use super::editor::{Edit, Editor, Setup};
use super::judge_texts::JudgeTexts;
use super::layout::Layout;
use super::link::{BadKey, DisplayOptions, Link, View};
use super::progress::Progress;
use crate::board::Board;
use crate::teach::examples::Example;
use crate::teach::puzzle::{Play, PuzzleId};
use crate::teach::search::{Bug, Position, Program};

/// A search that an edit cut off.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Interrupted {
    setup: Setup,
    program: Program,
    position: Position,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub editor: Editor,
    pub view: View,
    pub program: Program,
    pub position: Position,
    pub layout: Layout,
    pub bug: Bug,
    pub judge_texts: JudgeTexts,
    pub display: DisplayOptions,
    pub progress: Progress,
    /// The puzzle that `progress` names.
    pub play: Play,
    /// Puzzles that were begun and left during this visit.
    set_aside: Vec<(PuzzleId, Play)>,
    interrupted: Option<Interrupted>,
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
            display: DisplayOptions::default(),
            play: Play::new(progress.puzzle.generate()),
            progress,
            set_aside: Vec::new(),
            interrupted: None,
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
        self.editor.history().find(|setup| !self.is_borrowed(&setup.board))
    }

    fn is_borrowed(&self, board: &Rc<Board>) -> bool {
        self.borrowed.iter().any(|borrowed| Rc::ptr_eq(borrowed, board))
    }

    /// The link that brings back what is on screen.
    pub fn link(&self) -> Link {
        self.link_to(self.view)
    }

    /// The link to `view`, as it would look now.
    pub fn link_to(&self, view: View) -> Link {
        let mut link = Link { view, display: self.display, ..Link::default() };
        if view.shows_own_board() {
            link.board = Some(Board::clone(&self.setup().board));
            link.k = Some(self.setup().k);
        }
        match view {
            View::Count | View::Judge => {}
            View::Search => {
                link.program = self.program;
                link.position = self.position.clone();
            }
            View::Bugs => link.program = self.bug.program(),
            View::Puzzles => link.puzzle = Some(self.progress.puzzle.clone()),
            View::Learn => link.lesson = Some(self.progress.lesson),
        }
        link
    }

    pub fn apply(&mut self, action: Action) {
        // Whatever the person does next shows that they have moved on from a bad link.
        if !matches!(action, Action::Edit(_)) {
            self.bad_link.clear();
        }
        match action {
            Action::Open(fragment) => self.open(&fragment),
            Action::Edit(edit) => self.edit(edit),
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
                self.program = program;
                self.position = Position::default();
            }
            Action::Seek(position) => self.position = position,
            Action::Watch(placement) => {
                // A memoised search counts most placements without visiting them.
                self.program = Program { memo: false, ..self.program.without_bug() };
                self.position = Position::Finding(placement);
                self.view = View::Search;
            }
        }
    }

    fn set_puzzle(&mut self, id: PuzzleId) {
        if id == self.progress.puzzle {
            return;
        }
        let was_begun = self.play.can_undo() || self.play.has_peeked;
        if was_begun && !self.play.is_solved() {
            self.set_aside.push((self.progress.puzzle.clone(), self.play.clone()));
        }
        self.play = match self.set_aside.iter().position(|(begun, _)| *begun == id) {
            Some(index) => self.set_aside.remove(index).1,
            None => Play::new(id.generate()),
        };
        self.progress.puzzle = id;
    }

    fn edit(&mut self, edit: Edit) {
        let before = self.setup().clone();
        self.editor.apply(edit);
        if *self.setup() != before {
            self.bad_link.clear();
            self.restart_search(before);
        }
    }

    /// A new board starts the search again. But undoing a stray click finds it where it was.
    fn restart_search(&mut self, before: Setup) {
        let position = std::mem::take(&mut self.position);
        if let Some(interrupted) = &self.interrupted
            && interrupted.setup == *self.setup()
            && interrupted.program == self.program
        {
            self.position = interrupted.position.clone();
            self.interrupted = None;
        }
        if position != Position::default() {
            self.interrupted = Some(Interrupted { setup: before, program: self.program, position });
        }
    }

    fn open(&mut self, fragment: &str) {
        let (link, bad_keys) = Link::parse(fragment);
        let mut setup = self.setup().clone();
        if let Some(board) = link.board
            && board != *setup.board
        {
            setup.k = setup.k.min(board.shorter_side());
            setup.board = Rc::new(board);
            self.borrowed.push(setup.board.clone());
        }
        setup.k = link.k.unwrap_or(setup.k);
        self.edit(Edit::Load(setup));

        self.bad_link = bad_keys;
        self.view = link.view;
        let locale = link.display.locale.or(self.display.locale);
        self.display = DisplayOptions { locale, ..link.display };
        if let Some(step) = link.lesson {
            self.progress.lesson = step;
        }
        if let Some(id) = link.puzzle {
            self.set_puzzle(id);
        }
        if let Some(bug) = link.program.bug {
            self.bug = bug;
        }
        // A visit to another view and back finds the search where it was.
        let names_a_search =
            link.program != Program::default() || link.position != Position::default();
        if link.view == View::Search || (names_a_search && link.view != View::Bugs) {
            self.program = link.program;
            self.position = link.position;
        }
    }
}
