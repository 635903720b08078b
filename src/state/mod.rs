//! Everything that the app remembers, and how each action changes it.

mod editor;
pub mod saved;

pub use self::editor::{Edit, Editor, Setup};
use crate::examples::Example;
use crate::formats::link::{BadKey, Link};

/// Something that happens to the app.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Edit(Edit),
    /// The address now has this fragment.
    Open(String),
    DismissBadLink,
}

/// The whole state of the app.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub editor: Editor,
    /// What was wrong with the last link, until the person moves on.
    pub bad_link: Vec<BadKey>,
    /// What belongs in storage. A board that came from a link does not, until it is edited.
    own: Option<Setup>,
    borrowed: Option<std::rc::Rc<crate::Board>>,
}

impl State {
    /// The state on arrival. A link outranks the saved board, which is one undo away.
    pub fn new(saved: Option<Setup>, fragment: &str) -> Self {
        let start = saved.clone().unwrap_or_else(|| Example::Starter.setup().into());
        let is_first_visit = saved.is_none();
        let mut state =
            Self { editor: Editor::new(start), bad_link: Vec::new(), own: saved, borrowed: None };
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
        self.own.as_ref()
    }

    /// The link that brings back what is on screen.
    pub fn link(&self) -> Link {
        let Setup { board, k } = self.setup();
        Link { board: Some((**board).clone()), k: Some(*k) }
    }

    pub fn apply(&mut self, action: Action) {
        match action {
            Action::Edit(edit) => {
                let before = self.setup().clone();
                self.editor.apply(edit);
                if *self.setup() != before {
                    self.bad_link.clear();
                    if self.borrowed.as_ref() != Some(&self.setup().board) {
                        self.own = Some(self.setup().clone());
                    }
                }
            }
            Action::Open(fragment) => self.open(&fragment),
            Action::DismissBadLink => self.bad_link.clear(),
        }
    }

    fn open(&mut self, fragment: &str) {
        let (link, bad) = Link::parse(fragment);
        self.bad_link = bad;
        let mut setup = self.setup().clone();
        if let Some(board) = link.board {
            setup.k = setup.k.min(board.shorter_side());
            setup.board = board.into();
            let is_own = self.own.as_ref().is_some_and(|own| own.board == setup.board);
            self.borrowed = (!is_own).then(|| setup.board.clone());
        }
        setup.k = link.k.unwrap_or(setup.k);
        self.editor.apply(Edit::Load(setup));
    }
}
