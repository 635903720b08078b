//! The fragment of an address: `key=value` pairs joined by `&`.

use strum::{Display, EnumIter, EnumString, IntoEnumIterator};

use crate::board::{Board, Piece, Square};
use crate::formats::fragment::{escaped, mended, pairs};
use crate::formats::link_board::{BadBoard, board_pair, packed_board, plain_board};
use crate::formats::reader::parse_k;
use crate::teach::course::{Lecture, Part, Step};
use crate::teach::puzzle::regions::RegionMap;
use crate::teach::puzzle::{Kind, PuzzleId};
use crate::teach::search::listing::Style;
use crate::teach::search::{Position, Program, Regions, Rung, Shape};

/// A key whose value could not be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadKey {
    Board,
    BoardTooLarge,
    K,
    Piece,
    Pins,
    View,
    /// The strategy, the shape, one of their switches, or the style.
    Program,
    Regions,
    Step,
    Bug,
    /// The kind, the level or the day.
    Puzzle,
    Lesson,
    /// The lecture or its part.
    Lecture,
    /// One of `hide`, `embed`, `present` and `lang`.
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
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumIter, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum View {
    #[default]
    Count,
    // Links know these two by older names.
    #[strum(to_string = "search")]
    Watch,
    Bugs,
    #[strum(to_string = "judge")]
    Debug,
    Code,
    Puzzles,
    Learn,
    Worksheet,
}

impl View {
    pub fn shows_own_board(self) -> bool {
        matches!(self, Self::Count | Self::Watch | Self::Bugs | Self::Code)
    }
}

/// A language of the page.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumIter)]
pub enum Locale {
    #[default]
    #[strum(to_string = "en")]
    English,
    #[strum(to_string = "zh")]
    Chinese,
}

impl Locale {
    /// From a tag such as `zh` or `en-GB`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let language = tag.split('-').next()?;
        Self::iter().find(|locale| language.eq_ignore_ascii_case(&locale.to_string()))
    }
}

/// How any view is shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DisplayOptions {
    pub hides_answer: bool,
    pub is_embedded: bool,
    pub is_presenting: bool,
    pub locale: Option<Locale>,
}

/// What a link says. A key that is absent or bad has its default.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Link {
    pub board: Option<Board>,
    pub k: Option<usize>,
    pub piece: Option<Piece>,
    /// They have not been checked against the board.
    pub pins: Vec<Square>,
    pub view: View,
    pub program: Program,
    /// They fit the link's board.
    pub regions: Option<Regions>,
    pub style: Option<Style>,
    pub position: Position,
    pub puzzle: Option<PuzzleId>,
    pub lesson: Option<Step>,
    pub lecture: Option<Part>,
    /// The seed of a worksheet.
    pub sheet: Option<String>,
    pub display: DisplayOptions,
}

impl Link {
    /// Reads a fragment, with or without its `#`. Unknown keys are ignored.
    pub fn parse(fragment: &str) -> (Self, Vec<BadKey>) {
        let mut link = Self::default();
        let mut bad_keys = Vec::new();
        for (key, value) in pairs(&mended(fragment)) {
            if let Err(bad_key) = link.set(&key, &value)
                && !bad_keys.contains(&bad_key)
            {
                bad_keys.push(bad_key);
            }
        }
        if let Some(bug) = link.program.bug {
            link.program = bug.program();
            link.regions = None;
        } else {
            link.program = link.program.on(link.program.rung());
        }
        // The parts depend on the lecture, which may come later in the link.
        let part = pairs(&mended(fragment)).filter(|(key, _)| key == "part").last();
        if let (Some(first), Some((_, number))) = (link.lecture, part) {
            match parse_k(&number).and_then(|number| first.lecture.part(number)) {
                Some(part) => link.lecture = Some(part),
                None if bad_keys.contains(&BadKey::Lecture) => {}
                None => bad_keys.push(BadKey::Lecture),
            }
        }
        // The view tells whose seed it is, and may come later in the link.
        if link.view == View::Worksheet {
            link.sheet = link.puzzle.take().map(|puzzle| puzzle.seed);
        }
        // The levels depend on the kind, which may come later in the link.
        if let Some(puzzle) = link.puzzle.as_mut().filter(|puzzle| !puzzle.has_valid_level()) {
            puzzle.level = 1;
            bad_keys.retain(|&key| key != BadKey::Puzzle);
            bad_keys.push(BadKey::Puzzle);
        }
        // A k, a piece, pins, regions and a step mean nothing without the board that they are for.
        let has_bad_board =
            bad_keys.iter().any(|key| matches!(key, BadKey::Board | BadKey::BoardTooLarge));
        if has_bad_board && link.board.is_none() {
            link.k = None;
            link.piece = None;
            link.pins.clear();
            link.regions = None;
            link.position = Position::default();
        }
        if let (Some(regions), None) = (&link.regions, &link.board) {
            let board = regions.full_board();
            link.k = link.k.or(Some(board.shorter_side()));
            link.board = Some(board);
        }
        if let Some(board) = &link.board
            && link.regions.take_if(|regions| !regions.fit(board)).is_some()
        {
            bad_keys.push(BadKey::Regions);
        }
        (link, bad_keys)
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), BadKey> {
        match key {
            "board" => self.board = Some(plain_board(value)?),
            "packed" => self.board = Some(packed_board(value)?),
            "k" => self.k = Some(parse_k(value).ok_or(BadKey::K)?),
            "piece" => self.piece = Some(value.parse().or(Err(BadKey::Piece))?),
            "pins" => self.pins = parse_pins(value).ok_or(BadKey::Pins)?,
            "view" => self.view = value.parse().or(Err(BadKey::View))?,
            "program" => self.program.shape = value.parse().or(Err(BadKey::Program))?,
            "strategy" => self.program.strategy = value.parse().or(Err(BadKey::Program))?,
            "first" => self.program.stops_at_first = parse_switch(value).ok_or(BadKey::Program)?,
            "regions" => self.regions = Some(Regions::from_letters(value).ok_or(BadKey::Regions)?),
            "style" => self.style = Some(value.parse().or(Err(BadKey::Program))?),
            "bug" => self.program.bug = Some(value.parse().or(Err(BadKey::Bug))?),
            "prune" => self.program.prune = parse_switch(value).ok_or(BadKey::Program)?,
            "memo" => self.program.memo = parse_switch(value).ok_or(BadKey::Program)?,
            "step" if value == "end" => self.position = Position::End,
            "step" => self.position = Position::Step(value.parse().or(Err(BadKey::Step))?),
            "puzzle" => self.puzzle_mut().kind = value.parse().or(Err(BadKey::Puzzle))?,
            "level" => self.puzzle_mut().level = value.parse().or(Err(BadKey::Puzzle))?,
            "seed" => self.puzzle_mut().seed = value.to_owned(),
            "day" => {
                self.view = View::Puzzles;
                self.puzzle = Some(PuzzleId::daily(value).ok_or(BadKey::Puzzle)?);
            }
            "lesson" => self.set_lesson(value).ok_or(BadKey::Lesson)?,
            "lecture" => {
                let named =
                    Lecture::iter().find(|lecture| Some(lecture.number()) == parse_k(value));
                self.lecture = named.ok_or(BadKey::Lecture)?.part(1);
                self.view = View::Learn;
            }
            "hide" if value == "answer" => self.display.hides_answer = true,
            "hide" => return Err(BadKey::Display),
            "embed" => self.display.is_embedded = parse_switch(value).ok_or(BadKey::Display)?,
            "present" => self.display.is_presenting = parse_switch(value).ok_or(BadKey::Display)?,
            "lang" => self.display.locale = Some(Locale::from_tag(value).ok_or(BadKey::Display)?),
            _ => {}
        }
        Ok(())
    }

    fn set_lesson(&mut self, value: &str) -> Option<()> {
        let named = value.parse().ok();
        // A number alone has never changed the view.
        if named.is_some() && self.view == View::default() {
            self.view = View::Learn;
        }
        self.lesson = Some(named.or_else(|| Step::numbered(parse_k(value)?))?);
        Some(())
    }

    /// The search that solves a puzzle: fewest first, to its first placement.
    pub fn to_solve(map: &RegionMap, display: DisplayOptions) -> Self {
        Self {
            k: Some(map.side()),
            board: Some(map.board()),
            view: View::Watch,
            program: Program { stops_at_first: true, ..Program::default() }.on(Rung::Fewest),
            regions: Some(map.regions()),
            display,
            ..Self::default()
        }
    }

    /// Whether it asks for a program or a step.
    pub(super) fn names_a_search(&self) -> bool {
        self.program != Program::default() || self.position != Position::default()
    }

    fn puzzle_mut(&mut self) -> &mut PuzzleId {
        // A link that names no kind has always meant this one.
        self.puzzle.get_or_insert_with(|| PuzzleId { kind: Kind::Unique, ..PuzzleId::default() })
    }

    /// The fragment, without its `#`. A key that has its default is left out.
    pub fn fragment(&self) -> String {
        let mut pairs = Vec::new();
        if let Some(board) = &self.board {
            pairs.push(board_pair(board));
        }
        if let Some(k) = self.k {
            pairs.push(format!("k={k}"));
        }
        if let Some(piece) = self.piece {
            pairs.push(format!("piece={piece}"));
        }
        if !self.pins.is_empty() {
            let pins: Vec<String> =
                self.pins.iter().map(|pin| pin.to_string().replace(',', ".")).collect();
            pairs.push(format!("pins={}", pins.join("-")));
        }
        if self.view != View::default() && self.lecture.is_none() {
            pairs.push(format!("view={}", self.view));
        }
        pairs.extend(program_pairs(self.program));
        if let Some(regions) = &self.regions {
            pairs.push(format!("regions={}", regions.letters()));
        }
        if let Some(style) = self.style {
            pairs.push(format!("style={style}"));
        }
        match self.position {
            Position::Step(0) | Position::Finding(_) => {}
            Position::Step(step) => pairs.push(format!("step={step}")),
            Position::End => pairs.push("step=end".to_owned()),
        }
        if let Some(PuzzleId { kind, level, seed }) = &self.puzzle {
            pairs.push(format!("puzzle={kind}&level={level}&seed={}", escaped(seed)));
        }
        if let Some(step) = self.lesson {
            pairs.push(format!("lesson={step}"));
        }
        if let Some(part) = self.lecture {
            pairs.push(format!("lecture={}&part={}", part.lecture.number(), part.number));
        }
        if let Some(seed) = &self.sheet {
            pairs.push(format!("seed={}", escaped(seed)));
        }
        if self.display.hides_answer {
            pairs.push("hide=answer".to_owned());
        }
        if self.display.is_embedded {
            pairs.push("embed=1".to_owned());
        }
        if self.display.is_presenting {
            pairs.push("present=1".to_owned());
        }
        if let Some(locale) = self.display.locale {
            pairs.push(format!("lang={locale}"));
        }
        pairs.join("&")
    }
}

fn parse_pins(value: &str) -> Option<Vec<Square>> {
    let parse_pin = |pin: &str| {
        let (row, column) = pin.split_once('.')?;
        Some(Square {
            row: parse_k(row)?.checked_sub(1)?,
            column: parse_k(column)?.checked_sub(1)?,
        })
    };
    value.split_terminator('-').map(parse_pin).collect()
}

fn parse_switch(value: &str) -> Option<bool> {
    match value {
        "0" => Some(false),
        "1" => Some(true),
        _ => None,
    }
}

fn program_pairs(program: Program) -> Vec<String> {
    // A bug implies the rest of its program.
    if let Some(bug) = program.bug {
        return vec![format!("bug={bug}")];
    }
    let mut pairs = Vec::new();
    if program.shape != Shape::default() {
        pairs.push(format!("program={}", program.shape));
    }
    if program.prune {
        pairs.push("prune=1".to_owned());
    }
    if program.memo {
        pairs.push("memo=1".to_owned());
    }
    if program.strategy.looks_ahead() {
        pairs.push(format!("strategy={}", program.strategy));
    }
    if program.stops_at_first {
        pairs.push("first=1".to_owned());
    }
    pairs
}
