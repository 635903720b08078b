//! The whole state of the app, and how each action changes it.

mod board;
mod learning;
mod links;
mod opening;

use std::rc::Rc;

use super::action::Action;
use super::collected::Collected;
use super::editor::Editor;
use super::judge_texts::JudgeTexts;
use super::keeper::Keeper;
use super::kept::Kept;
use super::layout::Handout;
use super::layout::Layout;
use super::link::{BadKey, DisplayOptions, Link, View};
use super::my_boards::MyBoards;
use super::origin::{Origin, Origins};
use super::setup::Setup;
use crate::board::{Board, Piece};
use crate::teach::course::{Part, Step};
use crate::teach::examples::Example;
use crate::teach::puzzle::{Play, PuzzleId};
use crate::teach::search::listing::Style;
use crate::teach::search::{Bug, Position, Program, Regions};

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
    pub is_pinning: bool,
    pub collected: Collected,
    /// Text for the board that has not become it, such as half a board. Only the person replaces it.
    pub typing: Option<Rc<str>>,
    pub view: View,
    pub program: Program,
    /// Those of the Watch view. They wait while the board has another size.
    regions: Option<Regions>,
    pub position: Position,
    pub layout: Layout,
    pub bug: Bug,
    pub judge_texts: JudgeTexts,
    /// The number of the draft that is open in this tab.
    pub draft: u32,
    pub handout: Handout,
    pub display: DisplayOptions,
    /// The course's step in this tab. Another tab may show another, as it may another puzzle.
    pub lesson: Step,
    /// While there is one, the Learn view shows it in place of the course.
    pub lecture: Option<Part>,
    pub puzzle: PuzzleId,
    pub play: Play,
    /// The daily puzzle of the day on which the visit began.
    today: Option<PuzzleId>,
    pub kept: Kept,
    /// What was wrong with the last link, until the person moves on.
    pub bad_link: Vec<BadKey>,
    /// Whether no board has been changed or asked for in this tab.
    is_untouched: bool,
    keeper: Keeper,
    origins: Origins,
    interrupted: Option<Interrupted>,
}

impl State {
    /// As [`State::resume`], for someone who has at most one board and no progress.
    pub fn new(saved: Option<Setup>, fragment: &str) -> Self {
        let boards = saved.map(MyBoards::of).unwrap_or_default();
        Self::resume(Kept { boards, ..Kept::default() }, fragment)
    }

    /// The state on arrival. A link outranks the person's own board, which is one undo away.
    pub fn resume(kept: Kept, fragment: &str) -> Self {
        Self::arrive(kept, fragment, Origin::Link)
    }

    /// As [`State::resume`], at an address where the page once showed a board of the person's own.
    pub fn reload(kept: Kept, fragment: &str) -> Self {
        Self::arrive(kept, fragment, Origin::Earlier)
    }

    fn arrive(kept: Kept, fragment: &str, origin: Origin) -> Self {
        let start = kept.boards.latest().cloned().unwrap_or_else(|| Example::Starter.into());
        let puzzle = kept.progress.puzzle.clone();
        let mut state = Self {
            editor: Editor::new(start),
            is_pinning: false,
            collected: Collected::default(),
            typing: None,
            view: View::default(),
            program: Program::default(),
            regions: None,
            position: Position::default(),
            layout: Layout::default(),
            bug: Bug::default(),
            judge_texts: JudgeTexts::default(),
            draft: kept.drafts.latest(),
            handout: Handout::default(),
            display: DisplayOptions::default(),
            lesson: kept.progress.lesson,
            lecture: None,
            play: Play::resume(puzzle.generate(), &kept.puzzles.get(&puzzle)),
            puzzle,
            today: None,
            kept,
            bad_link: Vec::new(),
            is_untouched: true,
            keeper: Keeper::default(),
            origins: Origins::default(),
            interrupted: None,
        };
        state.open(fragment, origin);
        // Someone has sent this search, so its board goes along to the other views.
        let names_a_board = Link::parse(fragment).0.board.is_some();
        if origin == Origin::Link && state.view == View::Watch && names_a_board {
            state.is_untouched = false;
        }
        if state.own().is_none() {
            let pins = state.editor.pins().clone();
            state.editor = Editor::new(state.setup().clone());
            state.editor.start_with(pins);
        }
        state
    }

    pub fn setup(&self) -> &Setup {
        self.editor.setup()
    }

    /// The program that the Watch view shows.
    pub fn watched_program(&self) -> Program {
        self.program.for_piece(self.setup().piece).with_regions(self.watched_regions().is_some())
    }

    pub fn watched_regions(&self) -> Option<&Regions> {
        let regions = self.regions.as_ref().filter(|_| self.program.bug.is_none());
        regions.filter(|regions| regions.fit(&self.setup().board))
    }

    /// The piece that the open view places. The judge, the bugs and the puzzles stay with rooks.
    pub fn piece_in_view(&self) -> Piece {
        match self.view {
            View::Count | View::Code => self.setup().piece,
            View::Watch => self.watched_program().piece,
            _ => Piece::Rook,
        }
    }

    /// The person's latest board, which the next visit opens on.
    pub fn own(&self) -> Option<&Setup> {
        self.kept.boards.latest()
    }

    /// Where the board on screen came from, unless the person put it there.
    pub fn origin(&self) -> Option<Origin> {
        let board = &self.setup().board;
        let is_latest = self.own().is_some_and(|own| own.board == *board);
        self.origins.of(board).filter(|&origin| origin == Origin::OtherTab || !is_latest)
    }

    /// Whether the board is only being looked at. So is any board in someone else's page.
    fn is_visiting(&self) -> bool {
        matches!(self.origin(), Some(Origin::Link | Origin::Earlier)) || self.display.is_embedded
    }

    /// The link that brings back what is on screen.
    pub fn link(&self) -> Link {
        self.link_to(self.view)
    }

    /// The link to `view`, as it would look now.
    pub fn link_to(&self, view: View) -> Link {
        let mut link = Link { view, display: self.display, ..Link::default() };
        if view.shows_own_board() {
            let Setup { board, k, piece } = self.setup_in(view);
            link.board = Some(Board::clone(&board));
            link.k = Some(k);
            link.piece = Some(piece).filter(|&piece| piece != Piece::default());
        }
        if matches!(view, View::Watch | View::Bugs) {
            link.style = Some(self.layout.style).filter(|&style| style != Style::default());
        }
        match view {
            View::Count => link.pins = self.editor.pins().squares().to_vec(),
            View::Debug | View::Code => {}
            View::Watch => {
                link.program = self.program;
                link.regions = self.watched_regions().cloned();
                link.position = self.position.clone();
            }
            View::Bugs => link.program = self.bug.program(),
            View::Puzzles => link.puzzle = Some(self.puzzle.clone()),
            View::Worksheet => link.sheet = Some(self.handout.seed.trim().to_owned()),
            View::Learn if self.lecture.is_some() => link.lecture = self.lecture,
            View::Learn => link.lesson = Some(self.lesson),
        }
        link
    }

    pub fn apply(&mut self, action: Action) {
        // Whatever the person does next shows that they have moved on from a bad link.
        if !matches!(action, Action::Edit(_) | Action::Follow(_)) {
            self.bad_link.clear();
        }
        match action {
            Action::Open(fragment) => self.open(&fragment, Origin::Link),
            Action::Return { fragment, was_own } => self.return_to(&fragment, was_own),
            Action::Edit(edit) => self.edit(edit),
            Action::DismissBadLink => {}
            Action::Follow(kept) => self.follow(kept),
            Action::Restore(backup) => {
                self.kept.restore(backup);
                self.catch_up_on_learning();
            }
            Action::NameBoard(saved, name) => self.kept.boards.rename(&saved, &name),
            Action::DeleteBoard(saved) => self.kept.boards.remove(&saved),
            Action::UndeleteBoard(index, saved) => self.kept.boards.insert(index, saved),
            Action::SetTyping(text) => self.typing = text,
            Action::EditJudge(edit) => self.judge_texts.apply(edit),
            Action::EditDraft(edit) => self.draft = self.kept.drafts.apply(edit, self.draft),
            Action::Show(view) => {
                self.is_untouched &= !view.shows_own_board();
                self.view = view;
            }
            Action::TogglePinning => self.is_pinning = !self.is_pinning,
            Action::Reveal => self.display.hides_answer = false,
            Action::Present(is_on) => self.display.is_presenting = is_on,
            Action::SetSheetSeed(seed) => self.handout.seed = seed,
            Action::SetNames(names) => self.handout.names = names,
            Action::ForgetLinkLocale => self.display.locale = None,
            Action::SetPuzzle(id) => self.set_puzzle(id),
            Action::Play(turn) => self.take(turn),
            Action::SpendTime(id, milliseconds) => self.spend_time(&id, milliseconds),
            Action::Pass(step) => self.kept.progress.pass(step),
            Action::SetBug(bug) => self.bug = bug,
            Action::SetStyle(style) => self.layout.style = style,
            Action::ToggleFuture => self.layout.shows_future = !self.layout.shows_future,
            Action::ToggleAllMoves => self.layout.shows_all_moves = !self.layout.shows_all_moves,
            Action::TogglePanel(panel) => self.layout.toggle(panel),
            Action::SetProgram(program) => {
                // The piece and the regions are the board's to say.
                self.program = program.for_piece(Piece::Rook).with_regions(false);
                self.position = Position::default();
            }
            Action::SetRival(rung) => self.layout.rival = Some(rung),
            Action::RemoveRegions => {
                self.regions = None;
                self.position = Position::default();
            }
            Action::Seek(position) => self.position = position,
            Action::Watch(placement) => {
                // A memoised search counts most placements without visiting them.
                let Program { shape, prune, strategy, .. } = self.program;
                // Without pruning, few searches for queens are small enough to follow.
                let prune = prune || strategy.looks_ahead() || self.setup().piece == Piece::Queen;
                self.program = Program { shape, prune, ..Program::default() };
                self.regions = None;
                self.position = Position::Finding(placement);
                self.apply(Action::Show(View::Watch));
            }
        }
    }
}
