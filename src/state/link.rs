//! The fragment of an address: `key=value` pairs joined by `&`.

use crate::Board;
use crate::formats::fragment::{escaped, pairs};
use crate::formats::link_board::{BadBoard, board_pair, packed_board, plain_board};
use crate::formats::reader::parse_k;
use crate::teach::lesson::Step;
use crate::teach::puzzle::{Kind, PuzzleId, parse_level};
use crate::teach::search::{Bug, Position, Program, Shape};

/// A key whose value could not be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadKey {
    Board,
    BoardTooLarge,
    K,
    View,
    /// The shape or one of its switches.
    Program,
    Step,
    Bug,
    /// The kind or the level.
    Puzzle,
    Lesson,
    /// One of `hide`, `embed` and `lang`.
    Display,
}

impl From<BadBoard> for BadKey {
    fn from(error: BadBoard) -> Self {
        match error {
            BadBoard::Damaged => Self::Board,
            BadBoard::TooLarge => Self::BoardTooLarge,
        }
    }
}

/// A screen of the app.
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
pub enum View {
    #[default]
    Count,
    Search,
    Bugs,
    Judge,
    Puzzles,
    Learn,
}

impl View {
    pub fn shows_own_board(self) -> bool {
        matches!(self, Self::Count | Self::Search | Self::Bugs)
    }
}

/// A language of the page.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Locale {
    #[default]
    English,
    Chinese,
}

impl Locale {
    pub fn name(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Chinese => "zh",
        }
    }

    /// From a tag such as `zh` or `en-GB`.
    pub fn named(tag: &str) -> Option<Self> {
        let name = tag.split('-').next()?;
        [Self::English, Self::Chinese]
            .into_iter()
            .find(|locale| name.eq_ignore_ascii_case(locale.name()))
    }
}

/// How any view is shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Display {
    pub hides_answer: bool,
    pub is_embedded: bool,
    pub locale: Option<Locale>,
}

/// What a link says. A key that is absent or bad has its default.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Link {
    pub board: Option<Board>,
    pub k: Option<usize>,
    pub view: View,
    pub program: Program,
    pub position: Position,
    pub puzzle: Option<PuzzleId>,
    pub lesson: Option<Step>,
    pub display: Display,
}

impl Link {
    /// Reads a fragment, with or without its `#`. Unknown keys are ignored.
    pub fn parse(fragment: &str) -> (Self, Vec<BadKey>) {
        let (mut link, mut bad) = (Self::default(), Vec::new());
        for (key, value) in pairs(fragment) {
            bad.extend(link.set(&key, value).err().filter(|key| !bad.contains(key)));
        }
        link.program = link.program.bug.map_or(link.program, Bug::program);
        (link, bad)
    }

    fn set(&mut self, key: &str, value: String) -> Result<(), BadKey> {
        let switch = |bad| matches!(&*value, "0" | "1").then_some(value == "1").ok_or(bad);
        let (program, display) = (&mut self.program, &mut self.display);
        match key {
            "board" => self.board = Some(plain_board(&value)?),
            "packed" => self.board = Some(packed_board(&value)?),
            "k" => self.k = Some(parse_k(&value).ok_or(BadKey::K)?),
            "view" => self.view = value.parse().or(Err(BadKey::View))?,
            "program" => program.shape = value.parse::<Shape>().ok().ok_or(BadKey::Program)?,
            "bug" => program.bug = Some(value.parse::<Bug>().ok().ok_or(BadKey::Bug)?),
            "prune" => program.prune = switch(BadKey::Program)?,
            "memo" => program.memo = switch(BadKey::Program)?,
            "step" if value == "end" => self.position = Position::End,
            "step" => self.position = Position::Step(value.parse().or(Err(BadKey::Step))?),
            "puzzle" => {
                self.puzzle.get_or_insert_default().kind =
                    value.parse::<Kind>().ok().ok_or(BadKey::Puzzle)?
            }
            "level" => {
                self.puzzle.get_or_insert_default().level =
                    parse_level(&value).ok_or(BadKey::Puzzle)?
            }
            "seed" => self.puzzle.get_or_insert_default().seed = value,
            "lesson" => {
                self.lesson = Some(parse_k(&value).and_then(Step::numbered).ok_or(BadKey::Lesson)?)
            }
            "hide" if value == "answer" => display.hides_answer = true,
            "hide" => return Err(BadKey::Display),
            "embed" => display.is_embedded = switch(BadKey::Display)?,
            "lang" => display.locale = Some(Locale::named(&value).ok_or(BadKey::Display)?),
            _ => {}
        }
        Ok(())
    }

    /// The fragment, without its `#`.
    pub fn fragment(&self) -> String {
        let mut text = self.board.as_ref().map(board_pair).unwrap_or_default();
        let mut add = |key: &str, value: Option<&str>| {
            if let Some(value) = value {
                text.extend([if text.is_empty() { "" } else { "&" }, key, "=", value]);
            }
        };
        let number = |number: Option<usize>| number.map(|number| number.to_string());
        // A bug implies the rest of its program.
        let bug = self.program.bug;
        let Program { shape, prune, memo, .. } = bug.map_or(self.program, |_| Program::default());
        add("k", number(self.k).as_deref());
        add("view", (self.view != View::default()).then(|| <&str>::from(self.view)));
        add("program", (shape != Shape::default()).then(|| <&str>::from(shape)));
        add("bug", bug.map(<&str>::from));
        add("prune", prune.then_some("1"));
        add("memo", memo.then_some("1"));
        match self.position {
            Position::Step(0) | Position::Finding(_) => {}
            Position::Step(step) => add("step", Some(&step.to_string())),
            Position::End => add("step", Some("end")),
        }
        if let Some(PuzzleId { kind, level, seed }) = &self.puzzle {
            add("puzzle", Some(<&str>::from(kind)));
            add("level", Some(&level.to_string()));
            add("seed", Some(&escaped(seed)));
        }
        add("lesson", number(self.lesson.map(Step::number)).as_deref());
        add("hide", self.display.hides_answer.then_some("answer"));
        add("embed", self.display.is_embedded.then_some("1"));
        add("lang", self.display.locale.map(Locale::name));
        text
    }
}
